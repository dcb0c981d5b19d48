//! The script on the board: its settings, and how drags and commands become found words.

use super::{
    Action, CapsuleLook, HIDE_TIMER, NAME, Sounds,
    game::{News, WordSearchGame},
    layout::Layout,
    library::{self, Library},
    tile::Dragged,
    view::{Selection, bounce},
    worksheet,
};
use crate::{
    draw::palette::rgb,
    kit::{
        BoardScript, Choice, Command, Drag, Fault, Keyed, MAIN_VARIANT, Opening, Outputs, Report,
        Request, Step,
    },
};
use fyrox::{
    core::{
        color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    gui::font::FontResource,
    plugin::error::GameResult,
    scene::{graph::Graph, node::Node},
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use quintet_rules::{
    Rules,
    link::{Link, LinkError},
    word_search::{Refusal, Span},
};

/// In cells. A finger that rolls no farther than this is tapping, even across a tile's edge.
const SLOP: f32 = 0.45;

/// Runs Word Search on the [`super::LetterTile`]s of the scene, which must form a square.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[visit(optional)]
#[type_uuid(id = "a7e04b29-d815-4f36-9c7a-3e52f8b1d604")]
pub struct WordSearchBoard {
    /// The folder of the themes' text files.
    pub theme_folder: InheritableVariable<String>,
    /// The themes' file names without `.txt`, in the picker's order.
    pub themes: InheritableVariable<Vec<String>>,
    /// Whether the folder's other themes follow those.
    pub other_themes: InheritableVariable<bool>,
    /// How many of a theme's words a grid hides.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    pub words: InheritableVariable<u8>,
    /// The most of a player's own words that a grid hides. A longer list plays in rounds.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    pub own_words: InheritableVariable<u8>,
    /// Whether a theme's words also run leftwards and straight up.
    pub backwards: InheritableVariable<bool>,
    /// Scenes with different variants keep separate games and records.
    pub variant: InheritableVariable<String>,
    /// The distance from one tile to the next.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub spacing: InheritableVariable<f32>,
    /// The most that a tall screen stretches a tile, as its height over its width.
    #[reflect(min_value = 1.0, max_value = 1.5, step = 0.01)]
    pub tallest_tile: InheritableVariable<f32>,
    /// The font of the letters.
    pub font: InheritableVariable<Option<FontResource>>,
    /// The colour of the letters.
    pub letter_color: InheritableVariable<Color>,
    /// The top of the background, for a theme with no colours of its own.
    pub top_color: InheritableVariable<Color>,
    /// The bottom of that background.
    pub bottom_color: InheritableVariable<Color>,
    /// How selections and found words are marked.
    pub capsules: InheritableVariable<CapsuleLook>,
    /// Music and effects.
    pub sounds: InheritableVariable<Sounds>,
    /// Milliseconds of vibration each time the selection reaches a tile.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub vibration: InheritableVariable<u32>,
    /// Seconds that a new grid takes to appear.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub wave_seconds: InheritableVariable<f32>,
    /// How much confetti each letter of a found word throws.
    #[reflect(min_value = 0.0, max_value = 12.0)]
    pub confetti_per_letter: InheritableVariable<u32>,
    /// Seconds that a hint pulses for.
    #[reflect(min_value = 0.0, max_value = 8.0, step = 0.1)]
    pub hint_seconds: InheritableVariable<f32>,
    /// Seconds from the last word to the Level Complete card.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
    pub card_delay: InheritableVariable<f32>,
    /// The shape that fills the screen behind the tiles.
    pub backdrop: InheritableVariable<Handle<Node>>,
    /// The shape that is stamped for each letter.
    pub letter: InheritableVariable<Handle<Node>>,
    /// The shape that is stamped along a word.
    pub capsule: InheritableVariable<Handle<Node>>,
    /// The shape that glows around the selection.
    pub glow: InheritableVariable<Handle<Node>>,
    /// The shape that marks where a hint points.
    pub hint_ring: InheritableVariable<Handle<Node>>,
    /// The particles of a found word.
    pub confetti: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    library: Option<Library>,
    #[visit(skip)]
    #[reflect(hidden)]
    game: Option<WordSearchGame>,
}

impl Default for WordSearchBoard {
    fn default() -> Self {
        Self {
            theme_folder: String::new().into(),
            themes: Vec::new().into(),
            other_themes: false.into(),
            words: 10.into(),
            own_words: 40.into(),
            backwards: true.into(),
            variant: MAIN_VARIANT.to_owned().into(),
            spacing: 1.0.into(),
            tallest_tile: 1.35.into(),
            font: None.into(),
            letter_color: rgb(0x0b2a5b).into(),
            top_color: rgb(0x0a6cff).into(),
            bottom_color: rgb(0x19b8ff).into(),
            capsules: CapsuleLook::default().into(),
            sounds: Sounds::default().into(),
            vibration: 10.into(),
            wave_seconds: 0.3.into(),
            confetti_per_letter: 5.into(),
            hint_seconds: 2.4.into(),
            card_delay: 1.3.into(),
            backdrop: Handle::NONE.into(),
            letter: Handle::NONE.into(),
            capsule: Handle::NONE.into(),
            glow: Handle::NONE.into(),
            hint_ring: Handle::NONE.into(),
            confetti: Handle::NONE.into(),
            library: None,
            game: None,
        }
    }
}

impl WordSearchBoard {
    /// A drag selects a word by itself. A tap does so together with the tap before it.
    fn release(&self, game: &mut WordSearchGame, selection: &Selection, out: &mut Outputs) {
        let (anchor, tapped) = (game.marks.anchor.take(), selection.span.from);
        let grid = &game.layout.grid;
        let (span, path) = match anchor {
            _ if selection.stretched => {
                (Some(selection.span), [selection.touched, selection.finger])
            }
            Some(anchor) => (
                Span::between(anchor, tapped),
                [grid.centre(anchor), selection.touched],
            ),
            None => (None, [selection.touched; 2]),
        };
        // A key presses a tile's very middle, and never misses.
        let is_finger = selection.stretched || selection.touched != grid.centre(tapped);
        let reach = game.layout.reach(&out.services.stage.framing);
        let is_word = span.is_some_and(|span| game.board().play(&span).is_ok());
        let reach = reach.filter(|_| !is_word && is_finger && anchor != Some(tapped));
        let [from, to] = path.map(|point| grid.locate(point));
        let meant = reach.and_then(|reach| game.board().nearest(from, to, reach));
        let span = meant.or(span);
        let outcome = (span.filter(|span| span.from != span.to))
            .map(|span| (span, game.select(span, out.services)));
        match outcome {
            Some((_, Ok(word))) => {
                game.marks.hint = None;
                return self.show_found(game, word, out);
            }
            Some((_, Err(Refusal::AlreadyFound(word)))) => self.show_found_before(game, word, out),
            Some((span, Err(Refusal::NotListed | Refusal::Elsewhere(_)))) => {
                self.show_wrong(game, span, out)
            }
            None if selection.stretched => game.news.0 = News::None,
            None => game.news.0 = News::Anchored,
        }
        // The tap before may have been a stray one, and this the first letter of a word.
        game.marks.anchor = (!selection.stretched).then_some(tapped);
    }
}

impl BoardScript for WordSearchBoard {
    type Play = WordSearchGame;

    fn play_mut(&mut self) -> &mut Option<WordSearchGame> {
        &mut self.game
    }

    fn music(&self) -> &str {
        &self.sounds.music
    }

    fn open(
        &self,
        mut choice: Choice,
        previous: Option<WordSearchGame>,
        out: &mut Outputs,
    ) -> Result<WordSearchGame, Fault> {
        let layout = match previous {
            Some(mut previous) => {
                previous.timer.save(out.services);
                if previous.is_won() || out.services.stage.opening == Opening::Anew {
                    previous.name_list(&mut choice);
                }
                previous.layout
            }
            None => Layout::read(out.graph, *self.spacing)?,
        };
        let library = (self.library.as_ref()).ok_or("the themes have not been read")?;
        let mut game = WordSearchGame::open(self, library, &choice, layout, out.services)?;
        game.layout.resize(game.board().side(), out.graph)?;
        self.deal_tiles(&mut game, out);
        Ok(game)
    }

    fn hear(
        &self,
        game: &mut WordSearchGame,
        message: &dyn ScriptMessagePayload,
        out: &mut Outputs,
    ) -> bool {
        let Some(&Dragged(node, drag)) = message.downcast_ref() else {
            return false;
        };
        match (drag, &game.marks.selection) {
            (Drag::Began(point), _) => {
                let Some(&tile) = game.layout.grid.tile_of(node) else {
                    return false;
                };
                game.menus.close();
                game.marks.is_keyed = false;
                game.marks.selection = Some(Selection::at(tile.cell, tile.centre, point));
                out.services.audio.play(&self.sounds.touch, 1.0);
                bounce(game, tile.cell, 0.8, out);
            }
            (Drag::Moved(point), Some(selection))
                if selection.stretched
                    || (point - selection.touched).norm() > SLOP * game.layout.grid.spacing() =>
            {
                let span = game
                    .board()
                    .snap(selection.span.from, game.layout.grid.locate(point));
                self.stretch(game, span, point, out);
            }
            (Drag::Released, Some(selection)) => self.release(game, &selection.clone(), out),
            _ => {}
        }
        if matches!(drag, Drag::Released | Drag::Cancelled) {
            game.marks.selection = None;
        }
        drag == Drag::Released
    }

    /// A press is a tap, so two of them select a word.
    fn key(&self, game: &mut WordSearchGame, key: Keyed, out: &mut Outputs) {
        match key {
            Keyed::Press(node, centre) => {
                let was_anchored = game.marks.is_keyed && game.marks.anchor.is_some();
                let before = game.marks.anchor;
                for drag in [Drag::Began(centre), Drag::Released] {
                    self.hear(game, &Dragged(node, drag), out);
                }
                // No key is pressed by a slip, so a second press lets go unless it starts afresh.
                if was_anchored && (game.news.0 != News::Anchored || game.marks.anchor == before) {
                    game.marks.anchor = None;
                }
                game.marks.is_keyed = true;
            }
            Keyed::LetGo => (game.marks.anchor, game.news.0) = (None, News::None),
            Keyed::Visit(..) | Keyed::Arrow(_) => {}
        }
    }

    fn share(
        &self,
        game: &WordSearchGame,
        scene: Option<&str>,
        _: &Graph,
    ) -> Result<Link, LinkError> {
        Link::new(&game.shared(), scene)
    }

    fn step(&self, game: &mut WordSearchGame, step: Step, out: &mut Outputs) {
        if game.session.step(&mut out.services.saves, step) {
            (game.marks.hint, game.marks.anchor, game.news.0) = (None, None, News::None);
            let sound = if step == Step::Reset {
                &self.sounds.reset
            } else {
                &self.sounds.touch
            };
            out.services.audio.play(sound, 1.0);
        }
    }

    fn hint(&self, game: &mut WordSearchGame, out: &mut Outputs) {
        let Some(word) = game.board().hint() else {
            return;
        };
        game.session.note_hint(&mut out.services.saves);
        let span = game.board().words()[word].span;
        // First its first letter, and then which way it runs.
        let to = span
            .cells()
            .nth(game.marks.hint.is_some().into())
            .unwrap_or(span.to);
        game.marks.hint = Some((
            Span { to, ..span },
            out.services.tweens.pulses(3, *self.hint_seconds),
        ));
        out.services.audio.play(&self.sounds.hint, 1.0);
    }

    fn skip(&self, game: &mut WordSearchGame, out: &mut Outputs) {
        out.scripts.send_global(Command::Renew(game.choice()));
    }

    fn press(&self, game: &mut WordSearchGame, id: &str, value: Option<i64>, out: &mut Outputs) {
        match id.parse() {
            Ok(Action::ShowTimer) => {
                game.timer_is_shown = !game.timer_is_shown;
                let note = if game.timer_is_shown { "" } else { "yes" };
                out.services.saves.set_note(NAME, HIDE_TIMER, note);
            }
            Ok(Action::Worksheet) => worksheet::print(&game.shared(), out.services),
            Ok(Action::NextRound) => {
                if let Some(choice) = game.next_round() {
                    out.services.stage.ask(Request::SwitchTo(choice));
                }
            }
            Ok(action) => {
                let value = value.unwrap_or(0) as usize;
                game.menus.press(action, value, out.services);
                game.menus.refresh(self, out.services);
            }
            Err(_) => {}
        }
    }

    fn take_text(&self, game: &mut WordSearchGame, text: &str, out: &mut Outputs) {
        game.menus.take_typed(text, out.services);
        game.menus.refresh(self, out.services);
    }

    fn take_offer(&self, game: &mut WordSearchGame, text: &str, out: &mut Outputs) {
        game.menus.take_offer(text, out.services);
        game.menus.refresh(self, out.services);
    }

    fn report(&self, game: &WordSearchGame) -> Report {
        game.report(self)
    }
}

impl ScriptTrait for WordSearchBoard {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Dragged>(ctx.handle);
        let io = ctx.resource_manager.resource_io();
        let themes = library::read(io, self);
        Self::begin_after(
            themes,
            |script, library| script.library = Some(library),
            ctx,
        );
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        self.receive(message, ctx);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.change(&mut Outputs::of(ctx), |script, game, out| {
            let framing = &out.services.stage.framing;
            let is_reshaped = game.layout.follow(framing, *script.tallest_tile, out.graph);
            script.draw(game, out);
            let has_pictures = game.menus.take_pictures(script, out.services);
            (!game.is_won() && game.timer.tick(out.services)) | is_reshaped | has_pictures
        });
        Ok(())
    }
}
