//! The shipped pack, the bot's rates and a player's positions. The benchmark uses these too.

use quintet_rules::{
    Cell, Rules,
    lines_to_fill::{Board, Level, LineOrder, Pack, Stroke, beyond, casual_wins},
};
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

pub const SHIPPED: &str = include_str!("../../../../../data/lines-to-fill/levels.txt");

pub const BRIDGES: &str = include_str!("../../../../../data/lines-to-fill/bridges.txt");
pub const CHECKPOINTS: &str = include_str!("../../../../../data/lines-to-fill/checkpoints.txt");
pub const PICTURES: &str = include_str!("../../../../../data/lines-to-fill/pictures.txt");

/// Far from the seeds that the levels were chosen with.
const FRESH_SEED: u32 = 1_000_000;

pub fn shipped() -> Pack {
    Pack::parse(SHIPPED).unwrap_or_else(|error| panic!("levels.txt, {error}"))
}

/// The percentage of its plays that the bot wins on each level.
pub fn bot_rates(levels: &[Level], order: LineOrder, plays: u32) -> Vec<f64> {
    let wins = (FRESH_SEED..).zip(levels);
    let wins = wins.map(|(seed, level)| casual_wins(level, order, plays, seed));
    wins.map(|wins| 100.0 * f64::from(wins) / f64::from(plays))
        .collect()
}

pub fn mean(rates: &[f64]) -> f64 {
    rates.iter().sum::<f64>() / rates.len() as f64
}

/// Where a player might ask for a hint: some lines drawn some way, mostly hugging walls, with a
/// careless step now and then. Most of these positions are lost.
pub fn played_position(level: &Level, seed: u64) -> Board {
    let mut random = Pcg32::seed_from_u64(seed);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut board = Board::new(level.clone());
    let share = board.tiles() as usize / level.starts().len();
    for start in level.starts() {
        let (color, mut from) = (start.color, start.cell);
        for _ in 0..below(share + share / 4 + 1) {
            let mut choices = free_neighbours(&board, from);
            choices.retain(|&next| board.play(&stride(level, color, from, next)).is_ok());
            if choices.is_empty() {
                break;
            }
            let turn = below(choices.len());
            choices.rotate_left(turn);
            if below(8) > 0 {
                choices.sort_by_key(|&cell| free_neighbours(&board, cell).len());
            }
            board = board
                .play(&stride(level, color, from, choices[0]))
                .unwrap()
                .0;
            from = *board.line(color).last().unwrap();
        }
    }
    board
}

fn stride(level: &Level, color: u8, from: Cell, next: Cell) -> Stroke {
    let landing = level.is_bridge(next).then(|| beyond(from, next));
    let cells = [next].into_iter().chain(landing).collect();
    Stroke { color, from, cells }
}

fn free_neighbours(board: &Board, Cell { row, col }: Cell) -> Vec<Cell> {
    let step = |(down, right)| {
        Cell::new(
            row.wrapping_add_signed(down),
            col.wrapping_add_signed(right),
        )
    };
    let is_free = |&cell: &Cell| {
        let level = board.level();
        level.is_bridge(cell) || level.is_floor(cell) && board.line_at(cell).is_none()
    };
    let cells = [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter().map(step);
    cells.filter(is_free).collect()
}
