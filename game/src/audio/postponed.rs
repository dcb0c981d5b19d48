//! Puts off fetching the longer effects until sound may start, as a browser is silent till then.
//!
//! A WAV file comes with its scene, so that the very first touch is heard. An Ogg file loads as
//! silence, and again in earnest.

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
    },
    core::{SafeLock, log::Log, uuid::Uuid},
};
use fyrox_sound::buffer::{DataSource, SoundBuffer, loader::SoundBufferLoader};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

struct Loader {
    inner: SoundBufferLoader,
    is_waiting: bool,
}

pub fn begin(resources: &ResourceManager) {
    let inner = SoundBufferLoader {
        default_import_options: Default::default(),
    };
    let loader = Loader {
        inner,
        is_waiting: true,
    };
    (resources.state().loaders.safe_lock()).try_replace::<SoundBufferLoader, _>(loader);
}

pub fn end(resources: &ResourceManager) {
    let mut state = resources.state();
    if let Some(loader) = state.loaders.safe_lock().find_mut::<Loader>() {
        loader.is_waiting = false;
    }
    for resource in state.resources() {
        if (state.resource_path(&resource)).is_some_and(|path| is_long(&path)) {
            state.reload_resource(resource);
        }
    }
}

fn is_long(path: &Path) -> bool {
    (path.extension()).is_some_and(|ending| ending.eq_ignore_ascii_case("ogg"))
}

fn silence() -> LoaderPayload {
    let source = DataSource::Raw {
        sample_rate: 44_100,
        channel_count: 1,
        samples: vec![0.0; 2],
    };
    LoaderPayload::new(SoundBuffer::raw_generic(source).expect("whole frames"))
}

impl ResourceLoader for Loader {
    fn extensions(&self) -> &[&str] {
        self.inner.extensions()
    }

    fn data_type_uuid(&self) -> Uuid {
        self.inner.data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        if !is_long(&path) {
            return self.inner.load(path, io);
        }
        let loading = (!self.is_waiting).then(|| self.inner.load(path.clone(), io));
        Box::pin(async move {
            let Some(loading) = loading else {
                return Ok(silence());
            };
            // By now the game is being played, and goes on without it.
            loading.await.or_else(|error| {
                Log::err(format!("Playing without {}: {error}", path.display()));
                Ok(silence())
            })
        })
    }
}
