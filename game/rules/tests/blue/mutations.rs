//! Designs whose parts were moved, copied, deleted and retuned at random.

use crate::walks::{Dice, check_allowed_moves, walk};
use quintet_rules::blue::{
    LayoutError, MAX_REACH, Part, Position, Role, Search, Spot, Verdict, designs, mechanics::NAMES,
};

const LAYOUTS_PER_DESIGN: usize = 120;

const ROLES: [Role; 8] = [
    Role::Tile,
    Role::Wall,
    Role::Socket,
    Role::Piece,
    Role::Actor,
    Role::Control,
    Role::Number,
    Role::Backdrop,
];
const PLACES: [i16; 10] = [-MAX_REACH, -2, -1, 0, 1, 2, 3, 4, 6, MAX_REACH];
const VALUES: [i8; 9] = [-40, -1, 0, 1, 2, 3, 4, 13, 40];
const PATTERNS: [&str; 8] = ["", "#", ".", "#/###/.#", "..#", "1", "12 3", "-128 127"];

fn mutate(parts: &mut Vec<Part>, dice: &mut Dice) {
    let chosen = dice.below(parts.len());
    let spot = Spot::new(dice.pick(&PLACES), dice.pick(&PLACES));
    match dice.below(7) {
        0 => drop(parts.remove(chosen)),
        1 => parts.push(Part {
            at: spot,
            ..parts[chosen].clone()
        }),
        2 => parts[chosen].at = spot,
        3 => parts[chosen].value = dice.pick(&VALUES),
        4 => parts[chosen].pattern = dice.pick(&PATTERNS).to_owned(),
        5 => parts[chosen].role = dice.pick(&ROLES),
        _ => parts.rotate_left(chosen),
    }
}

fn check_play(start: &Position, dice: &mut Dice) {
    let positions = walk(start, 4, dice);
    check_allowed_moves(&dice.pick(&positions));
    let mut search = Search::new(start);
    search.advance(2_000);
    for position in &positions {
        let is_solvable = matches!(search.verdict(position), Verdict::Solvable(_));
        assert_eq!(
            search.next_move(position).is_some(),
            is_solvable,
            "{position:?}"
        );
    }
}

#[test]
fn a_changed_design_plays_or_is_rejected() {
    let mut dice = Dice::new();
    for name in NAMES {
        let mut accepted = 0;
        for _ in 0..LAYOUTS_PER_DESIGN {
            let mut parts = designs::parts(name).unwrap();
            for _ in 0..=dice.below(4) {
                mutate(&mut parts, &mut dice);
            }
            let count = parts.len();
            match Position::start(name, parts) {
                Ok(start) => {
                    check_play(&start, &mut dice);
                    accepted += 1;
                }
                Err(LayoutError::Part(part, _)) => assert!(part < count, "{name}"),
                Err(_) => {}
            }
        }
        assert!(accepted >= 5, "{name}: only {accepted} layouts were played");
    }
}
