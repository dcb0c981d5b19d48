//! One grid in play: joins the scene, the rules and the saves, and says how things stand.

use super::{
    Action, HIDE_TIMER, NAME, Part, WordSearchBoard,
    layout::Layout,
    library::{self, Library},
    menus::Menus,
    mode_of,
    own::{self, Playing},
    picker::Picker,
    records,
    source::{Source, Topic},
    timer::Timer,
    view::Marks,
    word_list,
};
use crate::{
    kit::{
        self, Choice, Fault, Gesture, Hold, Occasion, Outcome, Report, Services, Session, Target,
    },
    motion::minutes_and_seconds,
    ui::{Facts, State},
};
use fyrox::core::color::Color;
use quintet_rules::{
    Cell, Phase, Rules,
    save::Saves,
    word_search::{
        self as rules, Board, ListPlace, MAX_TITLE_CHARS, Refusal, SharedBoard, Shelf, Span,
    },
};
use strum_macros::IntoStaticStr;

/// The key of a note that holds the fingerprint of a new player's first grid.
const INTRO: &str = "first-grid";

#[derive(Clone, Debug)]
pub struct WordSearchGame {
    pub layout: Layout,
    pub session: Session<Board>,
    pub timer: Timer,
    pub timer_is_shown: bool,
    pub menus: Menus,
    pub marks: Marks,
    pub topic: Topic,
    /// The top and bottom of the background, if the theme has its own.
    pub colors: Option<[Color; 2]>,
    /// What came of the last selection, and its letters.
    pub news: (News, String),
    /// Whether it is a new player's first grid. That is easier, so it sets no best time.
    is_intro: bool,
    /// None for a list that has none.
    title: Option<String>,
    list: Option<Playing>,
    /// The key of its records.
    record: String,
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
    /// It was selected as a part of another word.
    Elsewhere,
    Anchored,
}

impl WordSearchGame {
    pub fn open(
        script: &WordSearchBoard,
        library: &Library,
        choice: &Choice,
        layout: Layout,
        services: &mut Services,
    ) -> Result<Self, Fault> {
        let Source {
            grid: SharedBoard { start, title },
            topic,
            records,
            slot,
            list,
        } = Source::find(script, library, choice, layout.scene_side, services)?;
        // A list's grid may grow by chance, but a theme's changes size only with its scene.
        let alike = |saved: &Board, fresh: &Board| list.is_some() || saved.side() == fresh.side();
        let session = Session::open_random(services, NAME, slot, start, alike);
        let fingerprint = session.history().fingerprint().to_string();
        if choice.is_first && list.is_none() {
            services.saves.set_note(NAME, INTRO, &fingerprint);
        }
        let record = records::key(&script.variant, &records, session.position().side());
        if let Some(Playing { name, .. }) = list {
            let (round, record) = (name.round, record.clone());
            Shelf(&mut services.saves).set_place(name.list, &ListPlace { round, record });
        }
        let colors = library::find(library, &topic.theme).and_then(|theme| theme.outline.colors());
        let mut picked = topic.clone();
        picked.theme = list.map_or(picked.theme, |list| list.name.list.first().to_string());
        Ok(Self {
            is_intro: services.saves.note(NAME, INTRO) == Some(fingerprint),
            best: services.saves.best_time(NAME, &record),
            timer_is_shown: services.saves.note(NAME, HIDE_TIMER).is_none(),
            timer: Timer::open(session.slot(), services),
            menus: Menus::new(Picker::new(picked, layout.scene_side, library)),
            marks: Marks::new(session.position()),
            colors: colors
                .map(|pair| pair.map(|[red, green, blue]| Color::opaque(red, green, blue))),
            layout,
            session,
            topic,
            list,
            record,
            title,
            news: Default::default(),
            occasion: choice.occasion.clone(),
        })
    }

    /// The grid for a link or a worksheet. A round's title has its number.
    pub fn shared(&self) -> SharedBoard {
        let title = match self.list.filter(|list| list.rounds > 1) {
            Some(Playing { name, rounds }) => {
                let number = format!(" ({}/{rounds})", name.round + 1);
                let room = MAX_TITLE_CHARS - number.len();
                (self.title.as_ref())
                    .map(|title| String::from_iter(title.chars().take(room)) + &number)
            }
            None => self.title.clone(),
        };
        let start = self.session.history().start().clone();
        SharedBoard { start, title }
    }

    /// Has a new grid be of this list, though the address names only whichever was last played.
    pub fn name_list(&self, choice: &mut Choice) {
        if let (Some(list), Some(theme)) = (self.list, choice.topic.first_mut())
            && theme == own::OWN
        {
            *theme = list.name.to_string();
        }
    }

    pub fn next_round(&self) -> Option<Choice> {
        let theme = self.list?.next().to_string();
        Some(
            Topic {
                theme,
                ..self.topic
            }
            .choice(self.choice().mode),
        )
    }

    pub fn board(&self) -> &Board {
        self.session.position()
    }

    pub fn is_won(&self) -> bool {
        self.board().phase() == Phase::Won
    }

    /// Returns which word `span` is.
    pub fn select(&mut self, span: Span, services: &mut Services) -> Result<usize, Refusal> {
        let spelling = |game: &Self, word: usize| game.board().words()[word].spelling.clone();
        let outcome = self.board().play(&span).map(|(_, word)| word);
        self.news = match outcome {
            Ok(word) => (News::Found, spelling(self, word)),
            Err(Refusal::AlreadyFound(word)) => (News::Again, spelling(self, word)),
            Err(Refusal::Elsewhere(word)) => (News::Elsewhere, spelling(self, word)),
            Err(Refusal::NotListed) => (News::Wrong, self.board().faces(span)),
        };
        if self.session.play(&mut services.saves, span).is_some() {
            self.timer.save(services);
            if self.is_won() && self.occasion.is_usual() {
                self.record_win(&mut services.saves);
            }
        }
        outcome
    }

    fn record_win(&mut self, saves: &mut Saves) {
        let (key, seconds) = (&self.record, self.timer.seconds);
        records::record_stars(saves, key, self.board().side(), self.stars());
        let is_faster = saves.best_time(NAME, key).is_none_or(|best| seconds < best);
        if is_faster && self.sets_record() {
            saves.record_time(NAME, key, seconds);
            self.session.note_record(saves);
        }
        self.best = saves.best_time(NAME, key);
    }

    fn sets_record(&self) -> bool {
        self.occasion.is_usual() && !self.session.is_hinted() && !self.is_intro
    }

    fn stars(&self) -> u8 {
        (self
            .session
            .record(rules::stars(self.timer.seconds, self.board())))
        .stars
    }

    pub fn report(&self, script: &WordSearchBoard) -> Report {
        let (board, grid) = (self.board(), &self.layout.grid);
        let half = grid.pitch() / 2.0;
        let last = Cell::new(board.side() - 1, board.side() - 1);
        let hinted = self.marks.hint.map(|(span, _)| span);
        let targets = grid.tiles().iter().map(|tile| {
            let letter = board.face(tile.cell).to_string();
            let cell = Target::cell(tile, 0.0, Gesture::Drag, "word-search-tile", &letter);
            Target {
                size: grid.pitch().xz(),
                ..cell
            }
            .flag(
                "hint",
                hinted.is_some_and(|span| [span.from, span.to].contains(&tile.cell)),
            )
            .flag("anchor", self.marks.anchor == Some(tile.cell))
        });
        let anchor = self.marks.anchor.filter(|_| self.marks.is_keyed);
        Report {
            hold: (grid.cells().position(|cell| Some(cell) == anchor)).map(Hold::at),
            variant: (*script.variant).clone(),
            choice: self.choice(),
            rated: true,
            outcome: Outcome {
                seconds: Some(self.timer.seconds),
                stars: Some(self.stars()),
                ..self.session.outcome()
            },
            facts: self.facts(script),
            remark: match self.news.0 {
                News::Again => Some("word-search-again"),
                News::Elsewhere => Some("word-search-elsewhere"),
                _ => self.is_intro.then_some("word-search-intro"),
            },
            is_introduction: self.is_intro && !self.is_won(),
            landmarks: &["board"],
            result_delay: *script.card_delay,
            outline: vec![
                grid.centre(Cell::default()) - half,
                grid.centre(last) + half,
            ],
            targets: targets.collect(),
            ..self.session.report()
        }
    }

    /// The address of a daily grid names only its language, and that of a link nothing.
    pub fn choice(&self) -> Choice {
        let side = match self.occasion {
            Occasion::Usual => self.layout.scene_side,
            _ => self.board().side(),
        };
        let mut choice = self.topic.clone().choice(mode_of(side));
        match self.occasion {
            Occasion::Usual => {}
            Occasion::Daily(_) => _ = choice.topic.remove(0),
            Occasion::Shared(_) => choice.topic.clear(),
        }
        choice
    }

    fn facts(&self, script: &WordSearchBoard) -> Facts {
        let marked = |word| {
            let facts = Facts::default().color("color", script.color_of(word).to_opaque());
            match self.marks.launch.filter(|(found, _)| *found == word) {
                Some((_, [x, y])) => facts.number("x", x).number("y", y),
                None => facts,
            }
        };
        let (board, seconds) = (self.board(), self.timer.seconds);
        let (found, total) = (board.found_count() as u32, board.words().len() as u32);
        let legible = |title: &&String| rules::foreign_script(title).is_none();
        let facts = match self.title.as_ref().filter(legible) {
            Some(title) => self.session.facts().text("theme", title),
            None => self.session.facts().message("theme", "own-words"),
        };
        // No new grid can be made of a list that has since been changed.
        let facts = match self.list.is_none() && own::is_own(&self.topic.theme) {
            true => facts.part(kit::Action::NewGame, State::Hidden),
            false => facts,
        };
        let (round, rounds) = (self.list).map_or((1, 1), |list| (list.name.round + 1, list.rounds));
        facts
            .text("event", <&str>::from(self.news.0))
            .text("word", &self.news.1)
            .part(Part::Record, State::shown_if(self.sets_record()))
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
            .number("round", round as u32)
            .number("rounds", rounds as u32)
            .part(Action::NextRound, State::shown_if(rounds > 1))
            .part(Part::OneRound, State::shown_if(rounds == 1))
            .and(word_list::facts(board, marked))
            .and(self.menus.facts.clone())
    }
}
