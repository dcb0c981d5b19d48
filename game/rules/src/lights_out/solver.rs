//! The exact solver.
//!
//! The order of presses does not matter, and pressing a button once for each state cancels. So a
//! solution is a number for each button, and solving is linear algebra modulo 2 or 3. Gaussian
//! elimination finds one solution. It also finds the *quiet patterns*, presses that change nothing,
//! which span the null space. Every other solution is the first plus some quiet patterns, so
//! trying their combinations finds the shortest.

use super::{Shape, States, cell_set::CellSet, tally::Tally};
use crate::Cell;

/// The work that depends only on the shape, done once for any number of boards.
pub(super) struct Solver {
    states: States,
    /// Each recipe comes with its pivot: a light that it changes by one, and no later recipe does.
    recipes: Vec<(Cell, Recipe)>,
    quiet_groups: Vec<QuietGroup>,
}

/// Pressing `presses` takes away exactly `lights`.
#[derive(Clone, Copy)]
struct Recipe {
    presses: Tally,
    lights: Tally,
}

/// Quiet patterns that are connected by shared buttons.
///
/// Groups share no button, so each is searched alone: twenty islands with one pattern each cost
/// 20 x 2 trials rather than 2^20. The same goes for distant corners of one island.
struct QuietGroup {
    buttons: CellSet,
    patterns: Vec<Tally>,
}

impl Solver {
    pub(super) fn new(shape: &Shape) -> Self {
        let states = shape.wiring().states;
        let mut solver = Self {
            states,
            recipes: Vec::new(),
            quiet_groups: Vec::new(),
        };
        for button in shape.buttons().cells() {
            let mut recipe = solver.eliminate(Recipe {
                presses: Tally::only(button),
                lights: shape.toggled_by(button),
            });
            let Some(pivot) = recipe.lights.members().first() else {
                solver.add_quiet_pattern(recipe.presses);
                continue;
            };
            if recipe.lights.get(pivot) == 2 {
                recipe.presses = recipe.presses.negated(states);
                recipe.lights = recipe.lights.negated(states);
            }
            solver.recipes.push((pivot, recipe));
        }
        solver
    }

    /// The fewest presses that turn off `lit`, if any do.
    pub(super) fn solve(&self, lit: Tally) -> Option<Tally> {
        let rest = self.eliminate(Recipe {
            presses: Tally::ZERO,
            lights: lit,
        });
        (rest.lights == Tally::ZERO).then(|| self.shorten(rest.presses.negated(self.states)))
    }

    /// The fewest presses that have the same effect as `presses`.
    pub(super) fn shorten(&self, presses: Tally) -> Tally {
        let groups = self.quiet_groups.iter();
        groups.fold(presses, |presses, group| {
            group.shorten(presses, self.states)
        })
    }

    /// How many combinations one call of [`Self::shorten`] tries.
    pub(super) fn trials(&self) -> u64 {
        let trials = self
            .quiet_groups
            .iter()
            .map(|group| group.combinations(self.states));
        trials.fold(0, u64::saturating_add).max(1)
    }

    /// Takes known recipes from `recipe` until it changes none of their pivots.
    fn eliminate(&self, mut recipe: Recipe) -> Recipe {
        for (pivot, known) in &self.recipes {
            for _ in 0..recipe.lights.get(*pivot) {
                recipe.presses = recipe.presses.minus(known.presses, self.states);
                recipe.lights = recipe.lights.minus(known.lights, self.states);
            }
        }
        recipe
    }

    fn add_quiet_pattern(&mut self, pattern: Tally) {
        let mut joined = QuietGroup {
            buttons: pattern.members(),
            patterns: vec![pattern],
        };
        let touches = |group: &mut QuietGroup| group.buttons.overlaps(pattern.members());
        for group in self.quiet_groups.extract_if(.., touches) {
            joined.buttons = joined.buttons | group.buttons;
            joined.patterns.extend(group.patterns);
        }
        self.quiet_groups.push(joined);
    }
}

impl QuietGroup {
    fn combinations(&self, states: States) -> u64 {
        u64::from(states.count()).saturating_pow(self.patterns.len() as u32)
    }

    fn shorten(&self, mut presses: Tally, states: States) -> Tally {
        let (mut shortest, mut fewest) = (presses, presses.sum());
        // Gray code order reaches every combination by adding one pattern at a time.
        for combination in 1..self.combinations(states) {
            presses = presses.plus(self.patterns[trailing_zeros(combination, states)], states);
            if presses.sum() < fewest {
                (shortest, fewest) = (presses, presses.sum());
            }
        }
        shortest
    }
}

/// Of a `number` above zero, written in base 2 or 3.
fn trailing_zeros(number: u64, base: States) -> usize {
    match base {
        States::Two => number.trailing_zeros() as usize,
        States::Three if number.is_multiple_of(3) => 1 + trailing_zeros(number / 3, base),
        States::Three => 0,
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
        let mut presses = Tally::ZERO;
        let mut counts = [0; 16];
        counts[0] = 1;
        for combination in 1..1_u32 << 23 {
            let index = combination.trailing_zeros() as u8;
            presses = presses.plus(Tally::only(Cell::new(index / 5, index % 5)), States::Two);
            counts[solver.shorten(presses).sum() as usize] += 1;
        }
        let expected = [
            1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446,
            1004934, 383670, 82614, 7350,
        ];
        assert_eq!(counts, expected);
    }
}
