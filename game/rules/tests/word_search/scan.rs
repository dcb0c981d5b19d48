//! Reads grids in all eight directions as plain text, sharing no search with the generator.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use quintet_rules::{
    Cell,
    word_search::{Board, Language},
};

/// Blocked words as tiles, by their first two.
pub struct Blocked(BTreeMap<[char; 2], Vec<Vec<char>>>);

impl Blocked {
    pub fn of(language: Language) -> Self {
        let mut lists = vec![(language.code(), language)];
        match language {
            Language::Russian => lists.push(("ru-extra", language)),
            Language::Ukrainian => lists.extend([("ru", language), ("ru-extra", language)]),
            Language::Greek => {}
            Language::Polish => lists.extend([("en", language), ("pl", Language::English)]),
            _ => lists.extend([("en", Language::English), ("en", language)]),
        }
        let mut words = BTreeMap::<_, Vec<_>>::new();
        for (name, spelled_in) in lists {
            let root = env!("CARGO_MANIFEST_DIR");
            let text = fs::read_to_string(format!("{root}/src/word_search/blocked/{name}.txt"));
            for tiles in text
                .unwrap()
                .lines()
                .flat_map(|entry| spelled_in.tiles(entry))
            {
                let word: Vec<char> = tiles.chars().collect();
                words.entry([word[0], word[1]]).or_default().push(word);
            }
        }
        assert!(words.values().flatten().count() > 40);
        Self(words)
    }
}

/// Checks that each word is in its place and nowhere else, and that nothing else is rude.
pub fn check(board: &Board, blocked: &Blocked) {
    let tiles: Vec<Vec<char>> = board
        .words()
        .iter()
        .map(|w| w.tiles.chars().collect())
        .collect();
    let homes: Vec<Vec<Cell>> = board
        .words()
        .iter()
        .map(|w| w.span.cells().collect())
        .collect();
    let mut seen = BTreeSet::new();
    for line in lines(board) {
        let letters: Vec<char> = line.iter().map(|&cell| board.letter(cell)).collect();
        for start in 1..letters.len() {
            let (letters, cells) = (&letters[start - 1..], &line[start - 1..]);
            for (index, (word, home)) in tiles.iter().zip(&homes).enumerate() {
                if word[0] == letters[0] && letters.starts_with(word) {
                    let place = &cells[..word.len()];
                    assert!(is_within(place, home), "{word:?} twice in {board:?}");
                    seen.extend((place == home).then_some(index));
                }
            }
            let rude = blocked
                .0
                .get(&[letters[0], letters[1]])
                .into_iter()
                .flatten();
            for word in rude.filter(|word| letters.starts_with(word)) {
                let is_excused = homes
                    .iter()
                    .any(|home| is_within(&cells[..word.len()], home));
                assert!(is_excused, "{word:?} in {board:?}");
            }
        }
    }
    assert_eq!(seen.len(), tiles.len(), "a word is missing from {board:?}");
    let different: BTreeSet<BTreeSet<_>> = homes.iter().map(BTreeSet::from_iter).collect();
    assert_eq!(different.len(), homes.len(), "two words share a place");
}

fn is_within(part: &[Cell], whole: &[Cell]) -> bool {
    part.iter().all(|cell| whole.contains(cell))
}

/// Every line from edge to edge, in each direction.
fn lines(board: &Board) -> Vec<Vec<Cell>> {
    let side = i32::from(board.side());
    let cell = |row: i32, col: i32| {
        let is_inside = (0..side).contains(&row) && (0..side).contains(&col);
        is_inside.then_some(Cell::new(row as u8, col as u8))
    };
    let mut lines = Vec::new();
    for (down, right) in (0..9).map(|n| (n / 3 - 1, n % 3 - 1)) {
        for (row, col) in (0..side * side).map(|n| (n / side, n % side)) {
            if cell(row - down, col - right).is_none() {
                lines.push(
                    (0..)
                        .map_while(|n| cell(row + n * down, col + n * right))
                        .collect(),
                );
            }
        }
    }
    lines
}
