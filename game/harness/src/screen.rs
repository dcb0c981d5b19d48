//! Reading the mirror.

use quintet_game::platform::mirror::{Element, Mirror};
use quintet_rules::{
    Cell,
    lights_out::{Board, Pattern, Shape, States, Wiring},
    word_search::Span,
};

/// Questions that tests ask of the screen. Those that return no `Option` panic if it is missing.
pub trait Screen {
    /// The element with this `data-id`.
    fn find(&self, id: &str) -> Option<&Element>;

    /// The cells of the board, in reading order.
    fn cells(&self) -> Vec<(Cell, &Element)>;

    /// The elements that have the `data-` attribute `name`.
    fn having(&self, name: &str) -> Vec<&Element>;

    /// The cells whose `data-state` is `state`.
    fn cells_in(&self, state: &str) -> Vec<Cell> {
        let cells = self.cells().into_iter();
        cells
            .filter_map(|(cell, element)| (element.data["state"] == state).then_some(cell))
            .collect()
    }

    /// The cells that have the `data-` attribute `name`.
    fn cells_having(&self, name: &str) -> Vec<Cell> {
        let cells = self.cells().into_iter();
        cells
            .filter_map(|(cell, element)| element.data.contains_key(name).then_some(cell))
            .collect()
    }

    /// The middle of a cell.
    fn at(&self, row: u8, col: u8) -> [f32; 2] {
        self.cell(Cell::new(row, col)).centre()
    }

    fn control(&self, id: &str) -> &Element {
        self.find(id)
            .unwrap_or_else(|| panic!("{id} is not on screen"))
    }

    fn value(&self, id: &str) -> u32 {
        self.control(id).data["value"].parse().expect("a number")
    }

    fn is_enabled(&self, id: &str) -> bool {
        !self.control(id).aria.contains_key("disabled")
    }

    /// The text of the notice, if one is showing.
    fn notice(&self) -> Option<&str> {
        self.find("dismiss").map(|notice| notice.label.as_str())
    }

    fn cell(&self, cell: Cell) -> &Element {
        let found = self.cells().into_iter().find(|(found, _)| *found == cell);
        found
            .unwrap_or_else(|| panic!("{cell:?} is not on screen"))
            .1
    }

    /// The Blue shape with this name.
    fn shape(&self, name: &str) -> &Element {
        let mut shapes = self.having("shape").into_iter();
        let found = shapes.find(|shape| shape.data["shape"] == name);
        found.unwrap_or_else(|| panic!("{name} is not on screen"))
    }

    /// The element with this `data-id` and label.
    fn labelled(&self, id: &str, label: &str) -> &Element {
        let mut all = self.having("id").into_iter();
        let found = all.find(|element| element.data["id"] == id && element.label == label);
        found.unwrap_or_else(|| panic!("no {id} is labelled {label}"))
    }

    /// The cells that spell `word` in a Word Search grid.
    fn cells_of(&self, word: &str) -> Vec<Cell> {
        let cells = self.cells();
        let letter = |cell| Some(&cells.iter().find(|(found, _)| *found == cell)?.1.data["state"]);
        let spans = cells
            .iter()
            .flat_map(|(from, _)| cells.iter().filter_map(|(to, _)| Span::between(*from, *to)));
        let mut paths = spans.map(|span| span.cells().collect::<Vec<_>>());
        let spells = |path: &Vec<Cell>| {
            path.len() == word.chars().count()
                && path
                    .iter()
                    .filter_map(|cell| letter(*cell))
                    .cloned()
                    .collect::<String>()
                    == word
        };
        paths
            .find(spells)
            .unwrap_or_else(|| panic!("{word} is not in the grid"))
    }

    /// The Lights Out board.
    fn board(&self) -> Board {
        let cells = self.cells();
        let shape = Shape::new(cells.iter().map(|(cell, _)| *cell)).expect("a board");
        let patterns = cells.iter().filter_map(|(cell, element)| {
            let name = element.data.get("pattern")?;
            Some((
                *cell,
                *Pattern::ALL.iter().find(|kind| kind.name() == name)?,
            ))
        });
        let wiring = Wiring {
            states: if self.having("three").is_empty() {
                States::Two
            } else {
                States::Three
            },
            wraps: !self.having("wraps").is_empty(),
            patterns: patterns.collect(),
        };
        let lights = [("on", 1), ("double", 2)]
            .into_iter()
            .flat_map(|(state, light)| {
                self.cells_in(state)
                    .into_iter()
                    .map(move |cell| (cell, light))
            });
        Board::with_lights(
            &shape.wired(wiring).expect("rules that allow a par"),
            lights,
        )
    }

    fn solution(&self) -> Vec<Cell> {
        self.board().shortest_solution().expect("a solvable board")
    }
}

impl Screen for Mirror {
    fn having(&self, name: &str) -> Vec<&Element> {
        self.elements
            .iter()
            .filter(|element| element.data.contains_key(name))
            .collect()
    }

    fn find(&self, id: &str) -> Option<&Element> {
        let named = |element: &&Element| element.data.get("id").is_some_and(|found| found == id);
        self.elements.iter().find(named)
    }

    fn cells(&self) -> Vec<(Cell, &Element)> {
        let cells = self.elements.iter().filter_map(|element| {
            let number = |name| element.data.get(name)?.parse().ok();
            Some((Cell::new(number("row")?, number("col")?), element))
        });
        cells.collect()
    }
}
