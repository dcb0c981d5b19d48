//! One grid in play: joins the scene, the rules and the saves, and says how things stand.

use super::{
    LetterTile, NAME, WordSearchBoard,
    library::{self, Library, OWN},
    mode_of, notes,
    picker::Picker,
    timer::{Timer, minutes_and_seconds},
    view::Marks,
};
use crate::shell::{
    board::Fault,
    grid::Grid,
    services::Services,
    session::Session,
    stage::{Choice, Gesture, Report, Target},
    ui::facts::{Facts, State},
};
use fyrox::{
    core::{algebra::Vector3, color::Color, uuid::Uuid},
    scene::graph::Graph,
};
use quintet_rules::{
    Cell, Phase, Rules,
    word_search::{self as rules, Board, Language, MAX_SIDE, Plan, Span, Word, WordList},
};

/// What a grid is about.
#[derive(Clone, Debug)]
pub struct Topic {
    pub theme: String,
    pub language: Language,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub grid: Grid,
    pub session: Session<Board>,
    pub timer: Timer,
    pub timer_is_shown: bool,
    pub picker: Picker,
    pub marks: Marks,
    pub topic: Topic,
    pub library: Library,
    /// The top and bottom of the background, if the theme has its own.
    pub colors: Option<[Color; 2]>,
    title: String,
    /// The record when this grid was opened.
    best: Option<u32>,
}

impl Topic {
    /// What `names` leaves out is as it was last time.
    fn named(
        names: &[String],
        side: u8,
        library: &Library,
        services: &mut Services,
    ) -> Result<Self, Fault> {
        let last = services.saves.note(NAME, notes::TOPIC).unwrap_or_default();
        let (theme, language) = last.split_once('/').unwrap_or_default();
        let language = match names.get(1) {
            Some(code) => {
                Language::from_code(code).ok_or_else(|| format!("there is no language {code}"))?
            }
            None => Language::from_code(language).unwrap_or_default(),
        };
        let asked = names.first().map(String::as_str);
        let theme = asked.unwrap_or(theme);
        let stands = match theme {
            OWN => !own_words(language, side, services).is_empty(),
            // A theme that is asked for and missing is refused by name, not swapped for another.
            _ if asked.is_some() => true,
            _ => library::find(library, theme).is_some_and(|theme| theme.title(language).is_some()),
        };
        let theme = if stands { theme } else { &library[0].0 };
        Ok(Self {
            theme: theme.to_owned(),
            language,
        })
    }

    pub fn choice(self, mode: Option<&'static str>) -> Choice {
        Choice {
            topic: vec![self.theme, self.language.code().into()],
            ..Choice::mode(mode)
        }
    }
}

/// Records are by theme and size, whatever the language.
pub fn record_name(variant: &str, theme: &str, side: u8) -> String {
    format!("{variant}/{theme}/{side}x{side}")
}

fn own_words(language: Language, side: u8, services: &mut Services) -> Vec<Word> {
    let text = services
        .saves
        .note(NAME, notes::OWN_WORDS)
        .unwrap_or_default();
    WordList::parse(&text, language, side).map_or(Vec::new(), |list| list.words().to_vec())
}

/// Tells one list from another, so that a changed list starts a new grid.
fn fingerprint(words: &[Word]) -> u32 {
    let bytes = words
        .iter()
        .flat_map(|word| word.spelling.bytes().chain([0]));
    bytes.fold(0, |hash: u32, byte| {
        hash.wrapping_mul(31).wrapping_add(byte.into())
    })
}

impl Game {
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
        let topic = Topic::named(&choice.topic, side, &library, services)?;
        let (name, language) = (&topic.theme, topic.language);
        let (title, words, count, list) = if name == OWN {
            let words = own_words(language, side, services);
            let list = format!("{OWN}-{:08x}", fingerprint(&words));
            (
                services.text.format("own-words", &[]),
                words,
                *script.own_words,
                list,
            )
        } else {
            let theme =
                library::find(&library, name).ok_or_else(|| format!("there is no theme {name}"))?;
            let title = (theme.title(language))
                .ok_or_else(|| format!("the theme {name} has no words in {}", language.code()))?;
            (
                title.to_owned(),
                theme.words(language).to_vec(),
                *script.words,
                name.clone(),
            )
        };
        let plan = Plan {
            side,
            words: count,
            backwards: *script.backwards,
        };
        let fresh = rules::generate(&words, language, plan, Uuid::new_v4().as_fields().0)?;

        let saves = &mut services.saves;
        saves.set_note(NAME, notes::TOPIC, &format!("{name}/{}", language.code()));
        saves.set_note(NAME, notes::TITLE, &title);
        let slot = format!(
            "{}/{list}/{}/{side}x{side}",
            *script.variant,
            language.code()
        );
        let session = Session::open_random(saves, NAME, slot.clone(), fresh, |saved, fresh| {
            saved.side() == fresh.side()
        });
        let colors = library::find(&library, name).and_then(|theme| theme.colors());
        Ok(Self {
            best: saves.best_time(NAME, &record_name(&script.variant, name, side)),
            timer_is_shown: saves.note(NAME, notes::HIDE_TIMER).is_none(),
            timer: Timer::open(&slot, session.was_resumed(), services),
            picker: Picker::new(&topic, side, &library),
            marks: Marks::default(),
            colors: colors
                .map(|pair| pair.map(|[red, green, blue]| Color::opaque(red, green, blue))),
            grid,
            session,
            topic,
            library,
            title,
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
        let word = self.session.play(&mut services.saves, span)?;
        if self.is_won() {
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
        Report {
            variant: (*script.variant).clone(),
            choice: self.topic.clone().choice(mode_of(board.side())),
            rated: true,
            phase: board.phase(),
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
        (self.session.facts())
            .text("theme", &self.title)
            .number("first", self.best.is_none())
            .number("found", found)
            .number("total", total)
            .number("timer", seconds)
            .text("time", minutes_and_seconds(seconds))
            .text("best", minutes_and_seconds(best))
            .number("record", self.best.is_none_or(|best| seconds < best))
            .number("stars", rules::stars(seconds, board))
            .part("clock", State::shown_if(self.timer_is_shown))
            .part(
                "show-timer",
                Facts::default().number("value", self.timer_is_shown),
            )
            .part(
                "progress",
                Facts::default().number("value", 100 * found / total),
            )
            .part("words", list)
            .part("choices", self.picker.facts.clone())
    }
}
