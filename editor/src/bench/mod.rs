//! The level designer's bench: the Puzzle panel, and the menu of templates.

mod background;
mod commands;
mod menu;
mod panel;
mod widgets;

pub use menu::Templates;

use self::{
    background::Background,
    panel::{Panel, Request},
};
use crate::{listing, rooms::Rooms, viewport};
use fyrox::{
    core::log::Log,
    engine::{ApplicationLoopController, GraphicsContext},
    gui::message::UiMessage,
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin, scene::GameScene};
use quintet_game::{
    puzzles::SUBJECTS,
    study::{self, Offer, Problem, Solution, Study},
};

const UPDATES_TO_SHOW: u8 = 4;

/// Studies the open scene after each edit, and shows what it finds.
#[derive(Default)]
pub struct Bench {
    panel: Option<Panel>,
    rooms: Option<Rooms>,
    is_stale: bool,
    /// Whether the viewport has yet to be turned to the player's view.
    wants_view: bool,
    study: Study,
    solving: Background<Result<Solution, String>>,
    solution: Option<Solution>,
    /// The step on show, from 1. At 0 the scene shows as it is.
    step: usize,
    suggesting: Background<Vec<Offer>>,
    offers: Vec<Offer>,
    hovered: Option<usize>,
    /// Counts rounds of suggestions, so that each is new.
    seed: u32,
    /// The updates that the editor still needs in order to show what was last found.
    updates_owed: u8,
}

fn open_scene(editor: &Editor) -> Option<&GameScene> {
    editor.scenes.current_scene_controller_ref().downcast_ref()
}

impl Bench {
    /// Whether the panel has yet to catch up with the scene.
    fn is_busy(&self) -> bool {
        self.is_stale || self.solving.is_busy() || self.suggesting.is_busy()
    }

    fn restudy(&mut self, editor: &mut Editor) {
        self.study = Study::default();
        self.solving.cancel();
        self.suggesting.cancel();
        (self.solution, self.step, self.hovered) = (None, 0, None);
        self.offers.clear();
        if let Some((scene, root)) =
            open_scene(editor).map(|open| (open.scene, open.scene_content_root))
        {
            let rooms = self
                .rooms
                .get_or_insert_with(|| Rooms::measure(&editor.engine));
            let path = editor.scenes.current_scene_entry_ref().path.as_deref();
            self.study = Study::of(
                SUBJECTS,
                &mut editor.engine.scenes[scene].graph,
                root,
                path,
                |puzzle| rooms.of(puzzle),
            );
        }
        if let Some(solver) = self.study.solver.take() {
            self.solving.start(solver);
        }
        // Taking the selection from a designer would send their next keystroke to another node.
        let is_free = editor.scenes.current_scene_entry_ref().selection.is_empty();
        if let Some(problem) = self.study.problems.first().filter(|_| is_free) {
            commands::select(problem.node, editor);
        }
        if let Some(panel) = &mut self.panel {
            let ui = editor.engine.user_interfaces.first_mut();
            panel.show_suggester(self.study.suggester.as_ref(), ui);
            panel.show_offers(&[], "", ui);
        }
        self.show_verdict(editor);
    }

    fn show_verdict(&self, editor: &mut Editor) {
        let Some(panel) = &self.panel else { return };
        let summary = match (&self.solution, self.study.puzzle) {
            (Some(solution), _) => &solution.summary,
            _ if self.solving.is_busy() => "solving…",
            (_, None) if self.study.problems.is_empty() => {
                "No board is open. The Quintet menu makes one."
            }
            _ => "",
        };
        let path = editor.scenes.current_scene_entry_ref().path.as_deref();
        let unlisted = self
            .study
            .puzzle
            .zip(path)
            .is_some_and(|(puzzle, path)| !listing::is_in_game(puzzle, path));
        let caption = self
            .solution
            .as_ref()
            .map(|Solution { steps, .. }| match self.step {
                0 => "The scene as it is".to_owned(),
                step => format!("{step} of {}. {}", steps.len(), steps[step - 1].0),
            });
        let ui = editor.engine.user_interfaces.first_mut();
        panel.show_verdict(summary, &self.study.problems, unlisted, ui);
        panel.show_step(caption, ui);
    }

    fn collect_results(&mut self, editor: &mut Editor) {
        if let Some(solved) = self.solving.take() {
            match solved {
                Ok(solution) => self.solution = Some(solution),
                Err(text) => self.study.problems.push(Problem {
                    node: self.study.board,
                    text,
                }),
            }
            self.show_verdict(editor);
        }
        if let (Some(offers), Some(panel)) = (self.suggesting.take(), &self.panel) {
            let ui = editor.engine.user_interfaces.first_mut();
            panel.show_offers(
                &offers,
                "No start that can be solved was found for this outline.",
                ui,
            );
            self.offers = offers;
        }
    }

    fn dress_viewport(&mut self, editor: &mut Editor) {
        if let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context {
            viewport::install(&mut graphics.renderer);
        }
        let Some(open) = editor
            .scenes
            .current_scene_controller_mut()
            .downcast_mut::<GameScene>()
        else {
            return;
        };
        let scene = &mut editor.engine.scenes[open.scene];
        // Scripts do not run in the editor, so nothing else would show what is painted.
        study::preview(SUBJECTS, &mut scene.graph);
        let offered = self
            .hovered
            .and_then(|offer| Some(&self.offers.get(offer)?.picture));
        let stepped = self.solution.as_ref().and_then(|solution| match self.step {
            0 => solution.at_rest.as_ref(),
            step => Some(&solution.steps[step - 1].1),
        });
        if let Some(picture) = offered.or(stepped) {
            picture(&mut scene.graph);
        }
        if let Some(phone) = &self.study.phone {
            viewport::outline(phone, scene);
            if std::mem::take(&mut self.wants_view) {
                viewport::take_players_view(phone, &mut open.camera_controller, &mut scene.graph);
            }
        }
    }

    fn grant(&mut self, request: Request, editor: &mut Editor) -> Option<()> {
        match request {
            Request::Select(problem) => {
                commands::select(self.study.problems.get(problem)?.node, editor)
            }
            Request::SelectBoard => commands::select(self.study.board, editor),
            Request::Step(by) => {
                let stops = self.solution.as_ref()?.steps.len() as isize + 1;
                self.step = (self.step as isize + by).rem_euclid(stops) as usize;
                self.show_verdict(editor);
            }
            Request::CheckAgain => (self.rooms, self.is_stale) = (None, true),
            Request::PlayersView => self.wants_view = true,
            Request::AddToGame => {
                Log::verify(listing::add(
                    self.study.puzzle?,
                    editor.scenes.current_scene_entry_ref().path.as_ref()?,
                    "",
                ));
                self.show_verdict(editor);
            }
            Request::Suggest(difficulty) => {
                let (offers, seed) = (self.study.suggester.as_ref()?.offers.clone(), self.seed);
                self.seed += 1;
                self.suggesting.start(move || offers(difficulty, seed));
                self.panel.as_ref()?.show_offers(
                    &[],
                    "Looking…",
                    editor.engine.user_interfaces.first_mut(),
                );
            }
            Request::Show(offer) => self.hovered = offer,
            Request::Take(offer) => {
                let graph = &editor.engine.scenes[open_scene(editor)?.scene].graph;
                editor
                    .message_sender
                    .do_command(commands::together(&self.offers.get(offer)?.edits, graph));
            }
        }
        Some(())
    }
}

impl EditorPlugin for Bench {
    fn on_start(&mut self, editor: &mut Editor) {
        self.panel = Some(Panel::new(editor));
        self.is_stale = true;
    }

    fn on_scene_changed(&mut self, _: &mut Editor) {
        self.study = Study::default();
        (self.is_stale, self.wants_view) = (true, true);
    }

    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        self.is_stale |= match message {
            Message::DoCommand(command) => command.is_significant(),
            Message::UndoCurrentSceneCommand
            | Message::RedoCurrentSceneCommand
            | Message::SaveScene { .. } => true,
            _ => false,
        };
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        if let Some(request) = self
            .panel
            .as_ref()
            .and_then(|panel| panel.hear(message, ui))
        {
            self.grant(request, editor);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.updates_owed = if self.is_busy() {
            UPDATES_TO_SHOW
        } else {
            self.updates_owed.saturating_sub(1)
        };
        if std::mem::take(&mut self.is_stale) {
            self.restudy(editor);
        }
        self.collect_results(editor);
        self.dress_viewport(editor);
    }

    /// The editor stops updating when it is left alone, unless something is being previewed.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.is_busy() || self.updates_owed > 0
    }
}
