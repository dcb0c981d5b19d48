//! One grid in play: joins the scene, the rules and the saves, and says how things stand.

use super::{
    Action, LetterTile, NAME, Part, WordSearchBoard,
    library::{self, Library},
    mode_of, notes,
    picker::Picker,
    records,
    source::{Source, Topic},
    timer::Timer,
    view::Marks,
};
use crate::{
    kit::{
        self, Choice, Fault, Gesture, Grid, Hold, Occasion, Outcome, Report, Services, Session,
        Target,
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
    save::Saves,
    word_search::{self as rules, Board, MAX_SIDE, Refusal, SharedBoard, Span},
};
use strum_macros::IntoStaticStr;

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
    /// What came of the last selection, and its letters.
    pub news: (News, String),
    list: String,
    occasion: Occasion,
    /// The best time of its list and size.
    best: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum News {
    #[default]
    None,
    Found,
    /// The word had been found before.
    Again,
    Wrong,
    Anchored,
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
            list,
            slot,
        } = Source::find(script, &library, choice, side, services)?;
        let alike = |saved: &Board, fresh: &Board| saved.side() == fresh.side();
        let session = Session::open_random(services, NAME, slot, fresh, alike);
        let colors = library::find(&library, &topic.theme).and_then(|theme| theme.colors());
        Ok(Self {
            best: (services.saves).best_time(NAME, &records::key(&script.variant, &list, side)),
            timer_is_shown: services.saves.note(NAME, notes::HIDE_TIMER).is_none(),
            timer: Timer::open(session.slot(), services),
            picker: Picker::new(&topic, side, &library),
            typed: services.saves.note(NAME, notes::DRAFT).unwrap_or_default(),
            marks: Marks::default(),
            colors: colors
                .map(|pair| pair.map(|[red, green, blue]| Color::opaque(red, green, blue))),
            grid,
            session,
            topic,
            list,
            library,
            title,
            news: Default::default(),
            occasion: choice.occasion.clone(),
        })
    }

    pub fn board(&self) -> &Board {
        self.session.position()
    }

    pub fn is_won(&self) -> bool {
        self.board().phase() == Phase::Won
    }

    /// Returns which word `span` is.
    pub fn select(
        &mut self,
        span: Span,
        variant: &str,
        services: &mut Services,
    ) -> Result<usize, Refusal> {
        let spelling = |game: &Self, word: usize| game.board().words()[word].spelling.clone();
        let outcome = self.board().play(&span).map(|(_, word)| word);
        self.news = match outcome {
            Ok(word) => (News::Found, spelling(self, word)),
            Err(Refusal::AlreadyFound(word)) => (News::Again, spelling(self, word)),
            Err(Refusal::NotListed) => (
                News::Wrong,
                span.cells().map(|cell| self.board().letter(cell)).collect(),
            ),
        };
        if self.session.play(&mut services.saves, span).is_some() {
            self.timer.save(services);
            if self.is_won() && self.occasion.is_usual() {
                self.record_win(variant, &mut services.saves);
            }
        }
        outcome
    }

    fn record_win(&mut self, variant: &str, saves: &mut Saves) {
        let (side, seconds) = (self.board().side(), self.timer.seconds);
        records::record_stars(saves, variant, &self.list, side, self.stars());
        let key = records::key(variant, &self.list, side);
        let is_faster = saves
            .best_time(NAME, &key)
            .is_none_or(|best| seconds < best);
        if is_faster && !self.session.is_hinted() {
            saves.record_time(NAME, &key, seconds);
            self.session.note_record(saves);
        }
        self.best = saves.best_time(NAME, &key);
    }

    fn stars(&self) -> u8 {
        (self
            .session
            .record(rules::stars(self.timer.seconds, self.board())))
        .stars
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
            outcome: Outcome {
                seconds: Some(self.timer.seconds),
                stars: Some(self.stars()),
                ..self.session.outcome()
            },
            facts: self.facts(),
            remark: (self.news.0 == News::Again).then_some("word-search-again"),
            result_delay: *script.card_delay,
            outline: vec![
                self.grid.centre(Cell::default()) - half,
                self.grid.centre(last) + half,
            ],
            targets: targets.collect(),
            ..self.session.report()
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

        let facts = match &self.title {
            Some(title) => self.session.facts().text("theme", title),
            None => self.session.facts().message("theme", "own-words"),
        };
        // No new grid can be made of a list that has since been changed.
        let is_earlier_list =
            self.topic.theme != library::OWN && library::is_own(&self.topic.theme);
        let facts = match is_earlier_list {
            true => facts.part(kit::Action::NewGame, State::Hidden),
            false => facts,
        };
        facts
            .text("event", <&str>::from(self.news.0))
            .text("word", &self.news.1)
            .part(
                Part::Record,
                State::shown_if(self.occasion.is_usual() && !self.session.is_hinted()),
            )
            .number("first", self.best.is_none())
            .number("found", found)
            .number("total", total)
            .text("best", minutes_and_seconds(self.best.unwrap_or(seconds)))
            .number("record", self.session.is_record())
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
