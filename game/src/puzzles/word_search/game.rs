//! One grid in play: joins the scene, the rules and the saves, and says how things stand.

use super::{
    Action, LetterTile, NAME, Part, WordSearchBoard,
    library::{self, Library},
    mode_of, notes,
    picker::Picker,
    source::{Source, Topic},
    timer::Timer,
    view::Marks,
};
use crate::{
    kit::{
        Choice, Fault, Gesture, Grid, Hold, Occasion, Outcome, Report, Services, Session, Target,
    },
    motion::minutes_and_seconds,
    ui::{Facts, State},
};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    scene::graph::Graph,
};
use quintet_rules::{
    Cell, Phase, Rules,
    word_search::{self as rules, Board, MAX_SIDE, SharedBoard, Span},
};

#[derive(Clone, Debug)]
pub struct WordSearchGame {
    pub grid: Grid,
    pub session: Session<Board>,
    pub timer: Timer,
    pub timer_is_shown: bool,
    pub picker: Picker,
    /// What the text box for a player's own words holds.
    pub typed: String,
    pub marks: Marks,
    pub topic: Topic,
    pub library: Library,
    /// The top and bottom of the background, if the theme has its own.
    pub colors: Option<[Color; 2]>,
    /// None for a player's own words.
    pub title: Option<String>,
    /// What a screen reader says about the last selection, and its letters.
    pub news: (&'static str, String),
    occasion: Occasion,
    /// The record when this grid was opened.
    best: Option<u32>,
}

/// Records are by theme and size, whatever the language.
pub fn record_name(variant: &str, theme: &str, side: u8) -> String {
    format!("{variant}/{theme}/{side}x{side}")
}

impl WordSearchGame {
    pub fn open(
        script: &WordSearchBoard,
        library: Library,
        choice: &Choice,
        graph: &Graph,
        services: &mut Services,
    ) -> Result<Self, Fault> {
        let grid = Grid::read::<LetterTile>(graph, *script.spacing, MAX_SIDE)?;
        let side = grid.tiles().len().isqrt() as u8;
        if grid.cells().any(|cell| cell.row.max(cell.col) >= side) {
            return Err("the tiles must form a full square".into());
        }
        let Source {
            grid: SharedBoard {
                start: fresh,
                title,
            },
            topic,
            slot,
        } = Source::find(script, &library, choice, side, services)?;
        let (name, saves) = (&topic.theme, &mut services.saves);
        if choice.occasion.is_usual() {
            saves.set_note(
                NAME,
                notes::TOPIC,
                &format!("{name}/{}", topic.language.code()),
            );
            let own = || services.text.format("own-words", &[]);
            saves.set_note(NAME, notes::TITLE, &title.clone().unwrap_or_else(own));
        }
        let session = Session::open_random(saves, NAME, slot.clone(), fresh, |saved, fresh| {
            saved.side() == fresh.side()
        });
        let colors = library::find(&library, name).and_then(|theme| theme.colors());
        Ok(Self {
            best: saves.best_time(NAME, &record_name(&script.variant, name, side)),
            timer_is_shown: saves.note(NAME, notes::HIDE_TIMER).is_none(),
            timer: Timer::open(&slot, session.was_resumed(), services),
            picker: Picker::new(&topic, side, &library),
            typed: services.saves.note(NAME, notes::DRAFT).unwrap_or_default(),
            marks: Marks::default(),
            colors: colors
                .map(|pair| pair.map(|[red, green, blue]| Color::opaque(red, green, blue))),
            grid,
            session,
            topic,
            library,
            title,
            news: ("none", String::new()),
            occasion: choice.occasion.clone(),
        })
    }

    pub fn board(&self) -> &Board {
        self.session.position()
    }

    pub fn is_won(&self) -> bool {
        self.board().phase() == Phase::Won
    }

    /// Returns which word `span` is, if it is one still to be found.
    pub fn select(&mut self, span: Span, variant: &str, services: &mut Services) -> Option<usize> {
        let letters = span.cells().map(|cell| self.board().letter(cell));
        self.news = ("wrong", letters.collect());
        let word = self.session.play(&mut services.saves, span)?;
        self.news = ("found", self.board().words()[word].spelling.clone());
        if self.is_won() && self.occasion.is_usual() {
            let name = record_name(variant, &self.topic.theme, self.board().side());
            services.saves.record_time(NAME, &name, self.timer.seconds);
        }
        self.timer.save(services);
        Some(word)
    }

    pub fn report(&self, script: &WordSearchBoard) -> Report {
        let board = self.board();
        let half = Vector3::new(0.5, 0.0, 0.5) * self.grid.spacing();
        let last = Cell::new(board.side() - 1, board.side() - 1);
        let hinted = self.marks.hint.map(|(span, _)| span);
        let targets = self.grid.tiles().iter().map(|tile| {
            let letter = board.letter(tile.cell).to_string();
            Target::cell(
                tile,
                self.grid.spacing(),
                Gesture::Drag,
                "word-search-tile",
                &letter,
            )
            .flag(
                "hint",
                hinted.is_some_and(|span| [span.from, span.to].contains(&tile.cell)),
            )
            .flag("anchor", self.marks.anchor == Some(tile.cell))
        });
        let anchor = self.marks.anchor.filter(|_| self.marks.is_keyed);
        Report {
            hold: (self.grid.cells().position(|cell| Some(cell) == anchor)).map(Hold::at),
            variant: (*script.variant).clone(),
            choice: self.choice(),
            rated: true,
            phase: board.phase(),
            outcome: Outcome {
                seconds: Some(self.timer.seconds),
                stars: Some(rules::stars(self.timer.seconds, board)),
                ..self.session.outcome()
            },
            facts: self.facts(),
            result_delay: *script.card_delay,
            outline: vec![
                self.grid.centre(Cell::default()) - half,
                self.grid.centre(last) + half,
            ],
            targets: targets.collect(),
            ..Report::default()
        }
    }

    /// The address of a daily grid names only its language, and that of a link nothing.
    fn choice(&self) -> Choice {
        let mut choice = self.topic.clone().choice(mode_of(self.board().side()));
        match self.occasion {
            Occasion::Usual => {}
            Occasion::Daily(_) => _ = choice.topic.remove(0),
            Occasion::Shared(_) => choice.topic.clear(),
        }
        choice
    }

    fn facts(&self) -> Facts {
        let (board, seconds) = (self.board(), self.timer.seconds);
        let (found, total) = (board.found_count() as u32, board.words().len() as u32);
        let list =
            board
                .words()
                .iter()
                .enumerate()
                .fold(Facts::default(), |list, (index, word)| {
                    let item = Facts::from(State::selected_if(board.is_found(index)));
                    list.part(
                        "item",
                        item.text("text", &word.spelling).text("word", &word.tiles),
                    )
                });
        let best = self.best.map_or(seconds, |best| best.min(seconds));
        let facts = match &self.title {
            Some(title) => self.session.facts().text("theme", title),
            None => self.session.facts().message("theme", "own-words"),
        };
        let event = if self.marks.anchor.is_some() {
            "anchored"
        } else {
            self.news.0
        };
        facts
            .text("event", event)
            .text("word", &self.news.1)
            .part(Part::Record, State::shown_if(self.occasion.is_usual()))
            .number("first", self.best.is_none())
            .number("found", found)
            .number("total", total)
            .text("best", minutes_and_seconds(best))
            .number("record", self.best.is_none_or(|best| seconds < best))
            .part(Part::Clock, State::shown_if(self.timer_is_shown))
            .part(
                Action::ShowTimer,
                Facts::default().number("value", self.timer_is_shown),
            )
            .part(
                Part::Progress,
                Facts::default().number("value", 100 * found / total),
            )
            .part(Part::Words, list)
            .part(Part::Choices, self.picker.facts.clone())
    }
}
