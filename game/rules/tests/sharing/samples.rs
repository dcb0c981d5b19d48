//! Boards of every puzzle.

use quintet_rules::{
    Day,
    blue::{self, Part, Position, SharedFigure, designs},
    fill_the_gap::{self, Dealer, Mode, PieceSet, standard_families},
    lights_out, lines_to_fill,
    word_search::{self, Language, Plan, WordList},
};

use crate::common::{board, rectangle};

pub fn day(text: &str) -> Day {
    text.parse().unwrap()
}

pub fn lights(text: &str) -> lights_out::SharedBoard {
    lights_out::SharedBoard { start: board(text) }
}

pub fn lines(level: &str) -> lines_to_fill::SharedBoard {
    let start = lines_to_fill::Board::new(level.parse().unwrap());
    lines_to_fill::SharedBoard { start }
}

pub fn words(list: &str, language: Language, side: u8) -> word_search::SharedBoard {
    let list = WordList::parse(list, language, side).unwrap();
    let plan = Plan {
        side,
        words: u8::MAX,
        backwards: true,
    };
    let start = word_search::generate(list.words(), language, plan, 7).unwrap();
    word_search::SharedBoard { start, title: None }
}

pub fn german_words() -> word_search::SharedBoard {
    let list = "Apfel, Bär, Brücke, Eichhörnchen, Frühling, Käse, Löwe, Straße, Süßkirsche, Wolke";
    words(list, Language::German, 14)
}

pub fn dealer(shared: &fill_the_gap::SharedBoard) -> Dealer {
    Dealer {
        set: PieceSet::new(&shared.families, shared.start.shape()).unwrap(),
        mode: if shared.fair {
            Mode::Fair
        } else {
            Mode::Standard
        },
    }
}

pub fn gap(rows: u8, cols: u8) -> fill_the_gap::SharedBoard {
    let shape = fill_the_gap::Shape::new(rectangle(rows, cols)).unwrap();
    let families = standard_families();
    let set = PieceSet::new(&families, &shape).unwrap();
    let start = Dealer {
        set,
        mode: Mode::Fair,
    }
    .start(&shape, [], 7);
    fill_the_gap::SharedBoard {
        start,
        families,
        fair: true,
    }
}

pub fn blue(mechanic: &str) -> blue::SharedBoard {
    blue_of(mechanic, designs::parts(mechanic).unwrap())
}

pub fn blue_of(mechanic: &str, parts: Vec<Part>) -> blue::SharedBoard {
    let figure = |(number, part): (u32, &Part)| SharedFigure {
        name: format!("{:?} {number}", part.role),
        form: "Round".into(),
        ink: "White".into(),
        at: [part.at.x.into(), part.at.y.into()],
        size: [0.95; 2],
        angle: 0.0,
    };
    blue::SharedBoard {
        figures: (1..).zip(&parts).map(figure).collect(),
        start: Position::start(mechanic, parts).unwrap(),
        spacing: 1.0,
        nudge: "Like joins like.".into(),
        tune: "0 3 7".into(),
        beat_seconds: 0.2,
        payoff_seconds: 1.5,
    }
}
