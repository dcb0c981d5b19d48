//! The exact solver.
//!
//! The order of presses does not matter and pressing twice cancels, so a solution is a set of
//! buttons, and solving is linear algebra over GF(2), where adding is XOR. Gaussian elimination
//! finds one solution. It also finds the *quiet patterns*, sets of presses that change nothing,
//! which span the null space. Every other solution is the first plus some quiet patterns, so
//! trying their combinations finds the shortest.

use super::{Shape, cell_set::CellSet};
use crate::Cell;

/// The work that depends only on the shape, done once for any number of boards.
pub(super) struct Solver {
    /// Each recipe comes with its pivot: a light that it toggles and no later recipe does.
    recipes: Vec<(Cell, Recipe)>,
    quiet_groups: Vec<QuietGroup>,
}

/// Pressing `presses` toggles exactly `lights`.
#[derive(Clone, Copy)]
struct Recipe {
    presses: CellSet,
    lights: CellSet,
}

/// Quiet patterns that are connected by shared buttons.
///
/// Groups share no button, so each is searched alone: twenty islands with one pattern each cost
/// 20 x 2 trials rather than 2^20. The same goes for distant corners of one island.
struct QuietGroup {
    buttons: CellSet,
    patterns: Vec<CellSet>,
}

impl Solver {
    pub(super) fn new(shape: &Shape) -> Self {
        let mut solver = Self {
            recipes: Vec::new(),
            quiet_groups: Vec::new(),
        };
        for button in shape.buttons().cells() {
            let recipe = solver.eliminate(Recipe {
                presses: CellSet::only(button),
                lights: shape.toggled_by(button),
            });
            match recipe.lights.first() {
                Some(pivot) => solver.recipes.push((pivot, recipe)),
                None => solver.add_quiet_pattern(recipe.presses),
            }
        }
        solver
    }

    /// The fewest presses that turn off `lit`, if any do.
    pub(super) fn solve(&self, lit: CellSet) -> Option<CellSet> {
        let rest = self.eliminate(Recipe {
            presses: CellSet::EMPTY,
            lights: lit,
        });
        rest.lights.is_empty().then(|| self.shorten(rest.presses))
    }

    /// The fewest presses that have the same effect as `presses`.
    pub(super) fn shorten(&self, presses: CellSet) -> CellSet {
        let groups = self.quiet_groups.iter();
        groups.fold(presses, |presses, group| group.shorten(presses))
    }

    /// How many combinations one call of [`Self::shorten`] tries.
    pub(super) fn trials(&self) -> u64 {
        let trials = self.quiet_groups.iter().map(QuietGroup::combinations);
        trials.sum::<u64>().max(1)
    }

    /// Adds known recipes to `recipe` until it toggles none of their pivots.
    fn eliminate(&self, mut recipe: Recipe) -> Recipe {
        for (pivot, known) in &self.recipes {
            if recipe.lights.contains(*pivot) {
                recipe.presses ^= known.presses;
                recipe.lights ^= known.lights;
            }
        }
        recipe
    }

    fn add_quiet_pattern(&mut self, pattern: CellSet) {
        let mut joined = QuietGroup {
            buttons: pattern,
            patterns: vec![pattern],
        };
        let touches = |group: &mut QuietGroup| group.buttons.overlaps(pattern);
        for group in self.quiet_groups.extract_if(.., touches) {
            joined.buttons = joined.buttons | group.buttons;
            joined.patterns.extend(group.patterns);
        }
        self.quiet_groups.push(joined);
    }
}

impl QuietGroup {
    fn combinations(&self) -> u64 {
        1 << self.patterns.len()
    }

    fn shorten(&self, mut presses: CellSet) -> CellSet {
        let (mut shortest, mut fewest) = (presses, presses.len());
        // Gray code order reaches every combination by changing one pattern at a time.
        for combination in 1..self.combinations() {
            presses ^= self.patterns[combination.trailing_zeros() as usize];
            if presses.len() < fewest {
                (shortest, fewest) = (presses, presses.len());
            }
        }
        shortest
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lights_out::Board;

    fn square(side: u8) -> Solver {
        let cells = (0..side * side).map(|index| Cell::new(index / side, index % side));
        Solver::new(&Shape::new(cells).unwrap())
    }

    fn group_sizes(solver: &Solver) -> impl Iterator<Item = usize> {
        solver.quiet_groups.iter().map(|group| group.patterns.len())
    }

    #[test]
    fn the_nullity_of_squares_is_oeis_a159257() {
        let nullity = |side| group_sizes(&square(side)).sum::<usize>();
        let nullities: Vec<usize> = (1..=9).map(nullity).collect();
        assert_eq!(nullities, [0, 0, 0, 4, 2, 0, 0, 0, 8]);
    }

    /// Simulated annealing over shapes found the last two, so worse ones may exist.
    #[test]
    fn the_worst_known_shapes_need_few_trials() {
        // (shape, nullity, trials)
        let cases = [
            ("..#..#../########/..#..#../########/..#..#..", 9, 18),
            (
                "..#..#..#/##.##.##./.#..#.##./.#...#..#/#####.##./.#..#..#./..###...#/..#..###./#.###..#.",
                18,
                64,
            ),
            (
                "#...#...#/.....#.../..#..##../.###.#.../#.......#/...#.###./..##..#../...#...../#...#...#",
                15,
                1 << 15,
            ),
        ];
        for (text, nullity, trials) in cases {
            let solver = Solver::new(text.parse::<Board>().unwrap().shape());
            assert_eq!(group_sizes(&solver).sum::<usize>(), nullity, "{text}");
            assert!(solver.trials() <= trials, "{text}: {}", solver.trials());
        }
    }

    #[test]
    fn five_by_five_boards_by_shortest_solution() {
        // Each solvable board has exactly one solution that leaves the last two buttons alone.
        let solver = square(5);
        let mut presses = CellSet::EMPTY;
        let mut counts = [0; 16];
        counts[0] = 1;
        for combination in 1..1_u32 << 23 {
            let index = combination.trailing_zeros() as u8;
            presses ^= CellSet::only(Cell::new(index / 5, index % 5));
            counts[solver.shorten(presses).len() as usize] += 1;
        }
        let expected = [
            1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446,
            1004934, 383670, 82614, 7350,
        ];
        assert_eq!(counts, expected);
    }
}
