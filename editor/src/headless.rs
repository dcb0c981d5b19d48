//! Drives the real editor with no window, so that files are saved exactly as a designer's are.

use anyhow::{Context, Result, anyhow};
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
        self.step("send a message".into(), move |editor| {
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
        .step("save".into(), |editor| {
            Ok(!editor.scenes.current_scene_entry_ref().has_unsaved_changes)
        })
    }

    /// Does the whole job, stopping at the first step that fails.
    pub fn run(self) -> Result<()> {
        Log::set_log_info(false);
        let outcome = Rc::new(RefCell::new(Ok(())));
        let mut editor = crate::with_game(Vec::new());
        editor.add_editor_plugin(Runner {
            job: self,
            deadline: Instant::now() + PATIENCE,
            outcome: outcome.clone(),
        });
        editor.run_headless();
        outcome.replace(Ok(()))
    }

    /// Sends a message that opens `path`, and waits until it is open.
    pub(crate) fn open_with(
        self,
        path: PathBuf,
        make: impl FnOnce(&mut Editor) -> Result<Message> + 'static,
    ) -> Self {
        self.send(make)
            .step(format!("open {}", path.display()), move |editor| {
                Ok(editor.scenes.current_scene_entry_ref().path.as_ref() == Some(&path))
            })
    }

    fn step(
        mut self,
        name: String,
        step: impl FnMut(&mut Editor) -> Result<bool> + 'static,
    ) -> Self {
        self.steps.push_back((name, Box::new(step)));
        self
    }
}

struct Runner {
    job: Job,
    deadline: Instant,
    outcome: Rc<RefCell<Result<()>>>,
}

impl EditorPlugin for Runner {
    /// After the update, in which the editor has dealt with the last step's message.
    fn on_post_update(&mut self, editor: &mut Editor, control: ApplicationLoopController) {
        let Some((name, step)) = self.job.steps.front_mut() else {
            return control.exit();
        };
        let failure = match step(editor) {
            Ok(true) => {
                self.job.steps.pop_front();
                self.deadline = Instant::now() + PATIENCE;
                return;
            }
            Ok(false) if Instant::now() < self.deadline => return,
            Ok(false) => anyhow!("the editor could not {name}"),
            Err(error) => error,
        };
        *self.outcome.borrow_mut() = Err(failure);
        self.job.steps.clear();
    }
}
