//! A web server for trying the site on this computer.

use crate::process::step;
use anyhow::{Context, Result};
use axum::Router;
use axum::http::{HeaderValue, header::CACHE_CONTROL};
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use tower_http::{services::ServeDir, set_header::SetResponseHeaderLayer};

/// Takes `port`, on loopback only.
pub fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("could not listen on port {port} (--port chooses another)"))
}

/// Serves `folder` until the program is stopped.
pub fn run(listener: TcpListener, folder: &Path) -> Result<()> {
    let address = listener.local_addr()?;
    step(&format!("Serving http://{address}/ (Ctrl+C stops it)"));

    // A reload must always show the latest build.
    let no_cache = HeaderValue::from_static("no-cache");
    let site = Router::new()
        .fallback_service(ServeDir::new(folder))
        .layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, no_cache));

    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        Ok(axum::serve(listener, site).await?)
    })
}
