//! Slow work on another thread, where only the latest matters.

use std::{
    sync::mpsc::{Receiver, Sender, TryRecvError, channel},
    thread,
};

type Task<T> = (Box<dyn FnOnce() -> T + Send>, Sender<T>);

pub struct Background<T> {
    tasks: Sender<Task<T>>,
    answer: Option<Receiver<T>>,
}

impl<T: Send + 'static> Default for Background<T> {
    fn default() -> Self {
        let (tasks, inbox) = channel::<Task<T>>();
        thread::spawn(move || {
            while let Ok(task) = inbox.recv() {
                let (work, reply) = inbox.try_iter().last().unwrap_or(task);
                // No one is waiting if newer work has been started.
                let _ = reply.send(work());
            }
        });
        Self {
            tasks,
            answer: None,
        }
    }
}

impl<T> Background<T> {
    pub fn start(&mut self, work: impl FnOnce() -> T + Send + 'static) {
        let (reply, answer) = channel();
        self.answer = self
            .tasks
            .send((Box::new(work), reply))
            .ok()
            .map(|()| answer);
    }

    pub fn cancel(&mut self) {
        self.answer = None;
    }

    pub fn is_busy(&self) -> bool {
        self.answer.is_some()
    }

    /// The result of the latest work, once.
    pub fn take(&mut self) -> Option<T> {
        let answer = self.answer.as_ref()?.try_recv();
        if !matches!(answer, Err(TryRecvError::Empty)) {
            self.answer = None;
        }
        answer.ok()
    }
}
