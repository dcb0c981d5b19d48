//! Plays on from any position that a reader accepted, and checks that the game saves.

use quintet_rules::{
    Cell, History, Phase, Rules, blue,
    fill_the_gap::{self, Dealer, Family, Mode, PieceSet},
    lights_out, lines_to_fill,
    save::Saves,
    word_search,
};

use crate::{device::Device, dice::Dice};

pub trait Puzzle: Rules {
    const NAME: &str;

    /// How many times the player acts: fewer where a hint is dear.
    const TURNS: usize = 8;

    /// A move that the position must allow, from its hint where it has one.
    fn advice(&self, dice: &mut Dice) -> Option<Self::Move>;
}

impl Puzzle for lights_out::Board {
    const NAME: &str = "lights-out";

    fn advice(&self, dice: &mut Dice) -> Option<Cell> {
        let cells: Vec<Cell> = self.shape().cells().collect();
        Some(self.hint().unwrap_or(*dice.pick(&cells)))
    }
}

impl Puzzle for lines_to_fill::Board {
    const NAME: &str = "lines-to-fill";
    const TURNS: usize = 4;

    fn advice(&self, _: &mut Dice) -> Option<Self::Move> {
        Some(self.hint()?.stroke(self))
    }
}

impl Puzzle for word_search::Board {
    const NAME: &str = "word-search";

    fn advice(&self, _: &mut Dice) -> Option<Self::Move> {
        Some(self.words()[self.hint()?].span)
    }
}

impl Puzzle for fill_the_gap::Board {
    const NAME: &str = "fill-the-gap";

    fn advice(&self, _: &mut Dice) -> Option<Self::Move> {
        let fits_any_board = Family {
            piece: "#".parse().unwrap(),
            weight: 1,
            turns: false,
            color: 0,
        };
        let dealer = Dealer {
            set: PieceSet::new(&[fits_any_board], self.shape()).unwrap(),
            mode: Mode::Fair,
        };
        Some(dealer.make_move(self, self.hint()?))
    }
}

impl Puzzle for blue::Position {
    const NAME: &str = "blue";
    const TURNS: usize = 16;

    fn advice(&self, dice: &mut Dice) -> Option<Self::Move> {
        let hinted = dice.one_in(8).then(|| {
            let mut search = blue::Search::new(self);
            search.advance(300);
            search.next_move(self)
        });
        hinted.flatten().or_else(|| {
            let mut moves = self.moves();
            let first = dice.below(moves.len().max(1));
            moves.rotate_left(first);
            moves.into_iter().find(|mv| self.play(mv).is_ok())
        })
    }
}

pub fn play_on<R: Puzzle>(game: &mut History<R>, dice: &mut Dice) {
    for _ in 0..R::TURNS {
        if game.phase() != Phase::Playing {
            return;
        }
        match dice.below(12) {
            0 => assert_eq!(game.can_undo(), game.undo()),
            1 => assert_eq!(game.can_redo(), game.redo()),
            2 => assert_eq!(game.can_reset(), game.reset()),
            _ => match game.current().advice(dice) {
                Some(mv) => assert!(game.play(mv).is_ok(), "the advice is refused"),
                None => return,
            },
        }
    }
}

pub fn resume<R: Puzzle>(saves: &mut Saves, slot: &str) -> Option<History<R>> {
    saves.resume_if(R::NAME, slot, |_| true)
}

/// Plays on, and checks that the next run on `device` finds the game as it was left.
pub fn play_and_save<R: Puzzle>(
    mut game: History<R>,
    device: &Device,
    slot: &str,
    dice: &mut Dice,
) {
    let mut saves = device.launch();
    saves.store(R::NAME, slot, &game);
    play_on(&mut game, dice);
    saves.store(R::NAME, slot, &game);
    let mut next_run = device.launch();
    let unfinished = Some(game).filter(|game| game.phase() == Phase::Playing);
    assert_eq!(resume(&mut next_run, slot), unfinished);
    assert_eq!(next_run.take_notices(), []);
}

pub fn play_from<R: Puzzle>(start: R, dice: &mut Dice) {
    play_and_save(History::new(start), &Device::default(), "new", dice);
}
