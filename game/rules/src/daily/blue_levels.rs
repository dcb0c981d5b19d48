//! A new arrangement of one of Blue's rules. Each is built from a win, forwards or backwards.

use crate::{
    Day, Phase, Rules,
    blue::{Direction, Gesture, Move, Part, Position, Role, SharedBoard, SharedFigure, Spot},
    random::Random,
};

const PURPOSE: u32 = u32::from_be_bytes(*b"Dblu");

/// Tries once to lay out a level.
type Arrange = fn(&mut Random) -> Option<Vec<Part>>;

/// They take turns. Each is a mechanic, its levels, and the seconds in a beat.
const RULES: [(&str, Arrange, f32); 5] = [
    ("roller", roller, 0.11),
    ("darts", darts, 0.19),
    ("cross", cross, 0.34),
    ("merge", merge, 0.19),
    ("tilt", tilt, 0.11),
];

/// A solvable level, with all that is needed to draw it.
pub fn blue(day: Day) -> SharedBoard {
    let (name, arrange, beat_seconds) = RULES[day.number() as usize % RULES.len()];
    let mut random = Random::new(PURPOSE, day.number());
    let start = loop {
        let start = arrange(&mut random).and_then(|parts| Position::start(name, parts).ok());
        if let Some(start) = start {
            break start;
        }
    };
    let parts = start.layout().parts().iter();
    SharedBoard {
        figures: parts.map(|part| figure(name, part)).collect(),
        start,
        spacing: 1.0,
        nudge: format!("blue-daily-{name}"),
        tune: String::new(),
        beat_seconds,
        payoff_seconds: 1.5,
    }
}

fn figure(mechanic: &str, part: &Part) -> SharedFigure {
    let (form, size, ink) = match (mechanic, part.role) {
        (_, Role::Backdrop) => ("Tile", [5.2; 2], "Hollow"),
        (_, Role::Wall) => ("Tile", [0.84; 2], "Outlined"),
        (_, Role::Actor) => ("Round", [0.8; 2], "Outlined"),
        ("roller", _) => ("Tile", [0.94; 2], "White"),
        ("cross", _) => ("Tile", [0.86; 2], "White"),
        ("darts", _) => ("Triangle", [0.56, 0.72], "White"),
        ("merge", _) => ("Round", [0.95; 2], "White"),
        (_, Role::Tile) => ("Round", [0.07; 2], "White"),
        _ => ("Round", [0.6; 2], "White"),
    };
    SharedFigure {
        name: format!("{:?} {},{}", part.role, part.at.y, part.at.x),
        form: form.into(),
        ink: ink.into(),
        at: [part.at.x.into(), part.at.y.into()],
        size,
        angle: 0.0,
    }
}

fn part(role: Role, at: Spot, value: i8) -> Part {
    Part {
        role,
        at,
        value,
        pattern: String::new(),
    }
}

fn shuffled_square(side: i16, random: &mut Random) -> Vec<Spot> {
    let mut spots = Vec::from_iter((0..side * side).map(|at| Spot::new(at % side, at / side)));
    random.shuffle(&mut spots);
    spots
}

/// A tray of 5x5 with `walls`, and its free spots in a random order.
fn tray(walls: usize, random: &mut Random) -> (Vec<Part>, Vec<Spot>) {
    let mut floor = shuffled_square(5, random);
    let mut parts = Vec::from_iter(floor.drain(..walls).map(|at| part(Role::Wall, at, 0)));
    parts.extend(floor.iter().map(|at| part(Role::Tile, *at, 0)));
    parts.push(part(Role::Backdrop, Spot::new(2, 2), 0));
    (parts, floor)
}

/// Every tile is white, and a random walk has crossed them all.
fn roller(random: &mut Random) -> Option<Vec<Part>> {
    let (mut parts, floor) = tray(6, random);
    let first = floor[0];
    for tile in parts.iter_mut().filter(|part| part.role == Role::Tile) {
        tile.value = (tile.at != first).into();
    }
    parts.push(part(Role::Actor, first, 0));
    let start = Position::start("roller", parts.clone()).ok()?;
    is_won_by_chance(&start, 60, random).then_some(parts)
}

/// Each dart is put where it flies into the one before it.
fn darts(random: &mut Random) -> Option<Vec<Part>> {
    let mut free = shuffled_square(4, random);
    let mut chain = vec![part(Role::Piece, free.pop()?, random.in_range(0..=3) as i8)];
    while chain.len() < 13 {
        let target = chain.last()?.at;
        let mut shots = Vec::new();
        for value in 0..4 {
            let behind = target.ray(Direction::of((value + 2) % 4));
            shots.extend(
                behind
                    .take_while(|at| free.contains(at))
                    .map(|at| (at, value)),
            );
        }
        let (at, value) = (!shots.is_empty()).then(|| random.pick(&shots))?;
        free.retain(|spot| *spot != at);
        chain.push(part(Role::Piece, at, value));
    }
    // Or the order of the mirror would give the answer away.
    chain.sort_by_key(|dart| (dart.at.y, dart.at.x));
    Some(chain)
}

/// Four taps on a blue board.
fn cross(random: &mut Random) -> Option<Vec<Part>> {
    let spots = shuffled_square(4, random);
    let is_near = |a: Spot, b: Spot| (a.x - b.x).abs() + (a.y - b.y).abs() <= 1;
    let flips = |at| spots[..4].iter().filter(|tap| is_near(**tap, at)).count();
    let mut tiles = Vec::from_iter(
        spots
            .iter()
            .map(|at| part(Role::Tile, *at, flips(*at) as i8 % 2)),
    );
    tiles.sort_by_key(|tile| (tile.at.y, tile.at.x));
    (tiles.iter().filter(|tile| tile.value == 1).count() >= 7).then_some(tiles)
}

/// One large disc, split again and again.
fn merge(random: &mut Random) -> Option<Vec<Part>> {
    let mut free = shuffled_square(4, random);
    let mut discs = vec![part(Role::Piece, free.pop()?, 5)];
    for _ in 0..40 {
        let disc = random.index(&discs);
        let at = discs[disc].at + random.pick(&Direction::ALL).step();
        if discs[disc].value > 1 && free.contains(&at) && discs.len() < 10 {
            free.retain(|spot| *spot != at);
            discs[disc].value -= 1;
            discs.push(part(Role::Piece, at, discs[disc].value));
        }
    }
    discs.sort_by_key(|disc| (disc.at.y, disc.at.x));
    (discs.len() == 10 && discs.iter().all(|disc| disc.value <= 3)).then_some(discs)
}

/// Two pairs that take at least five swipes.
fn tilt(random: &mut Random) -> Option<Vec<Part>> {
    let (mut parts, floor) = tray(6, random);
    parts.extend(
        (0..4)
            .zip(floor)
            .map(|(piece, at)| part(Role::Piece, at, piece / 2)),
    );
    let start = Position::start("tilt", parts.clone()).ok()?;
    (is_won_by_chance(&start, 20, random) && !is_won_within(&start, 4)).then_some(parts)
}

/// Whether a random walk of `swipes` wins. A full search would hold up the board.
fn is_won_by_chance(start: &Position, swipes: usize, random: &mut Random) -> bool {
    let (mut position, tray) = (start.clone(), start.only(Role::Backdrop));
    (0..swipes).any(|_| {
        let gesture = Gesture::Swipe(random.pick(&Direction::ALL));
        if let Some(next) = tray.and_then(|part| position.after(Move { part, gesture })) {
            position = next;
        }
        position.phase() == Phase::Won
    })
}

fn is_won_within(position: &Position, moves: u32) -> bool {
    let wins = |mv| (position.after(mv)).is_some_and(|next| is_won_within(&next, moves - 1));
    position.phase() == Phase::Won || moves > 0 && position.moves().into_iter().any(wins)
}
