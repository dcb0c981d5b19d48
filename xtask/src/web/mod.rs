//! `cargo xtask web`: compile the game, make its [`bindings`], lay out the [`site`], [`serve`] it.

mod archives;
mod bindings;
mod bundler;
mod first_files;
mod icons;
mod packing;
mod page_text;
mod release;
mod scenes;
mod serve;
mod site;

use crate::cuts;
use crate::process::{Run, step};
use crate::project::Project;
use crate::setup::cross::{self, Toolchain};
use crate::setup::node::Node;
use crate::setup::wasm_opt::WasmOpt;
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Then serve it to this computer, until Ctrl+C
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8080, requires = "serve")]
    port: u16,
    /// Skip the slow size optimisations
    #[arg(long)]
    quick: bool,
}

pub fn run(project: &Project, args: &Args) -> Result<()> {
    // A port that is taken should be reported before the build, not minutes later.
    let listener = args.serve.then(|| serve::listen(args.port)).transpose()?;
    Builder::set_up(project, Profile::quick_if(args.quick))?.build()?;
    match listener {
        Some(listener) => serve::run(listener, &project.root.join(site::FOLDER)),
        None => Ok(()),
    }
}

/// How hard to work at making the download small.
#[derive(Clone, Copy)]
pub enum Profile {
    /// What players get.
    Small,
    /// No link-time optimisation, no cuts, no `wasm-opt`, and the scripts as they are written.
    Quick,
}

impl Profile {
    pub fn quick_if(quick: bool) -> Self {
        if quick { Self::Quick } else { Self::Small }
    }

    /// Its name in the workspace's `Cargo.toml`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "web",
            Self::Quick => "web-quick",
        }
    }
}

/// The tools that build the site.
pub struct Builder<'a> {
    project: &'a Project,
    profile: Profile,
    toolchain: Toolchain<'a>,
    wasm_opt: Option<WasmOpt>,
    node: Option<Node<'a>>,
}

impl<'a> Builder<'a> {
    pub fn set_up(project: &'a Project, profile: Profile) -> Result<Self> {
        let is_small = matches!(profile, Profile::Small);
        Ok(Self {
            project,
            profile,
            toolchain: Toolchain::set_up(project, &[cross::WEB])?,
            wasm_opt: is_small.then(|| WasmOpt::set_up(project)).transpose()?,
            node: is_small.then(|| Node::set_up(project)).transpose()?,
        })
    }

    /// Writes `dist/web`.
    pub fn build(&self) -> Result<()> {
        let bindings = self.compile()?;
        step(&format!("Writing {}", site::FOLDER));
        site::write(&self.project.root, &bindings, self.node.as_ref())
    }

    /// Returns the folder of the module and its bindings.
    pub fn compile(&self) -> Result<PathBuf> {
        let profile = self.profile.name();

        cuts::check(&self.project.root)?;
        step("Compiling the game for the web (this can take several minutes)");
        self.toolchain
            .cargo()?
            .args(["rustc", "-p", "executor-wasm"])
            .args(["--target", cross::WEB, "--profile", profile])
            // These say which function or datum each one refers to, for the cuts.
            .args(["--", "-Clink-arg=--emit-relocs"])
            .run()?;
        let output = self.toolchain.target_folder().join(cross::WEB);
        let compiled = output.join(profile).join("executor_wasm.wasm");

        let bindings = self.project.target.join("web-bindings").join(profile);
        bindings::update(
            &compiled,
            &self.project.root,
            &bindings,
            self.wasm_opt.as_ref(),
        )?;
        Ok(bindings)
    }
}
