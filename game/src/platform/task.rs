//! Work that goes on between frames, such as reading a file.

use fyrox::{
    core::task::{AsyncTask, AsyncTaskResult},
    plugin::PluginContext,
};
use std::sync::mpsc::{Receiver, channel};

/// A result that is on its way. Dropping this throws the result away when it comes.
///
/// The engine's own tasks hand their result to the whole plugin. This one comes back to its owner.
pub struct Task<T>(Receiver<T>);

impl<T: AsyncTaskResult> Task<T> {
    pub fn spawn(work: impl AsyncTask<T>, ctx: &PluginContext) -> Self {
        let (sender, receiver) = channel();
        let pool = ctx.task_pool.inner();
        pool.spawn_task(async move { drop(sender.send(work.await)) });
        Self(receiver)
    }

    /// The result, once.
    pub fn finished(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}
