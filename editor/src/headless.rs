//! Drives the real editor with no window, so that files are saved exactly as a designer's are.

use anyhow::{Context, Result, ensure};
use fyrox::{core::log::Log, engine::ApplicationLoopController};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use std::{
    cell::RefCell,
    collections::VecDeque,
    path::PathBuf,
    rc::Rc,
    time::{Duration, Instant},
};

/// The editor only logs a file that it cannot open, so a step would otherwise wait for ever.
const PATIENCE: Duration = Duration::from_secs(60);

/// Tried on each of the editor's updates until it says that it is done.
type Step = Box<dyn FnMut(&mut Editor) -> Result<bool>>;

/// A list of things for the editor to do, in the working folder's project.
#[derive(Default)]
pub struct Job {
    steps: VecDeque<(String, Step)>,
    /// When the present step was first tried.
    began: Option<Instant>,
}

impl Job {
    /// Opens a scene or a `.ui` file.
    pub fn open(self, path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        self.open_with(path.clone(), |_| Ok(Message::LoadScene(path)))
    }

    /// Sends the message that `make` returns, such as a command for the open scene.
    pub fn send(self, make: impl FnOnce(&mut Editor) -> Result<Message> + 'static) -> Self {
        let mut make = Some(make);
        self.until("send a message", move |editor| {
            if let Some(make) = make.take() {
                let message = make(editor)?;
                editor.message_sender.send(message);
            }
            Ok(true)
        })
    }

    /// Saves the open scene or screen.
    pub fn save(self) -> Self {
        self.send(|editor| {
            let entry = editor.scenes.current_scene_entry_mut();
            // Only a save that worked clears this.
            entry.has_unsaved_changes = true;
            let path = entry.path.clone().context("nothing is open")?;
            Ok(Message::SaveScene { id: entry.id, path })
        })
        .until("save", |editor| {
            Ok(!editor.scenes.current_scene_entry_ref().has_unsaved_changes)
        })
    }

    /// Closes the open scene or screen, without saving it.
    pub fn close(self) -> Self {
        self.send(|editor| {
            Ok(Message::CloseScene(
                editor.scenes.current_scene_entry_ref().id,
            ))
        })
    }

    /// Does the whole job, stopping at the first step that fails.
    pub fn run(self) -> Result<()> {
        self.run_in(crate::with_game)
    }

    /// Like [`Self::run`], with the Puzzle panel and the menu of templates at work.
    pub fn run_at_bench(self) -> Result<()> {
        self.run_in(crate::with_bench)
    }

    fn run_in(self, make: fn(Vec<PathBuf>) -> Editor) -> Result<()> {
        Log::set_log_info(false);
        let mut editor = make(Vec::new());
        let outcome = Rc::new(RefCell::new(Ok(())));
        editor.add_editor_plugin(Runner {
            job: self,
            outcome: outcome.clone(),
        });
        editor.run_headless();
        outcome.replace(Ok(()))
    }

    /// Tries the next step, and says whether the job is done. Call it after an update, in which
    /// the editor has dealt with the last step's message.
    pub(crate) fn advance(&mut self, editor: &mut Editor) -> Result<bool> {
        let Some((name, step)) = self.steps.front_mut() else {
            return Ok(true);
        };
        let began = *self.began.get_or_insert_with(Instant::now);
        if step(editor)? {
            self.steps.pop_front();
            self.began = None;
        } else {
            ensure!(began.elapsed() < PATIENCE, "the editor could not {name}");
        }
        Ok(false)
    }

    /// Sends a message that opens `path`, and waits until it is open.
    pub(crate) fn open_with(
        self,
        path: PathBuf,
        make: impl FnOnce(&mut Editor) -> Result<Message> + 'static,
    ) -> Self {
        self.send(make)
            .until(&format!("open {}", path.display()), move |editor| {
                Ok(editor.scenes.current_scene_entry_ref().path.as_ref() == Some(&path))
            })
    }

    /// Tries `step` after each update, until it says that it is done. `name` says what it does.
    pub fn until(
        mut self,
        name: &str,
        step: impl FnMut(&mut Editor) -> Result<bool> + 'static,
    ) -> Self {
        self.steps.push_back((name.to_owned(), Box::new(step)));
        self
    }
}

struct Runner {
    job: Job,
    outcome: Rc<RefCell<Result<()>>>,
}

impl EditorPlugin for Runner {
    fn on_post_update(&mut self, editor: &mut Editor, control: ApplicationLoopController) {
        match self.job.advance(editor) {
            Ok(false) => {}
            Ok(true) => control.exit(),
            Err(failure) => {
                *self.outcome.borrow_mut() = Err(failure);
                self.job.steps.clear();
            }
        }
    }
}
