//! Fill the Gap's shapes, pieces and piece sets.

mod gap;

use std::collections::BTreeMap;

use gap::{
    bot::{even_82, even_tetrominoes, median_pieces},
    dealer, family, square,
};
use quintet_rules::{
    Cell,
    fill_the_gap::{
        Family, Mode, ParsePieceError, Piece, PieceSet, SetError, Shape, ShapeError,
        standard_families,
    },
};

fn piece(text: &str) -> Piece {
    text.parse().unwrap()
}

/// The share of each piece in many first deals.
fn shares(families: &[Family]) -> BTreeMap<String, f64> {
    const DEALS: u32 = 10_000;
    let shape = square(10);
    let dealer = dealer(families, &shape, Mode::Standard);
    let mut shares = BTreeMap::new();
    for block in (0..DEALS).flat_map(|seed| dealer.start(&shape, [], seed).dock()) {
        *shares.entry(block.unwrap().piece.to_string()).or_default() += 1.0 / f64::from(3 * DEALS);
    }
    shares
}

#[test]
fn a_shape_has_a_slot_and_stays_within_the_limit() {
    assert_eq!(Shape::new([]), Err(ShapeError::Empty));
    assert!(Shape::new([Cell::new(15, 15)]).is_ok());
    for cell in [Cell::new(16, 0), Cell::new(0, 255)] {
        let error = Shape::new([cell]).unwrap_err();
        assert_eq!(error, ShapeError::TooLarge(cell));
        assert!(error.to_string().contains("16x16"));
    }
}

#[test]
fn piece_text_forgives_spaces_and_margins() {
    for (text, tidy, rows, cols) in [
        ("##./.##", "##./.##", 2, 3),
        (" # # . / . # # ", "##./.##", 2, 3),
        ("/#./##/", "#./##", 2, 2),
        ("#.\r\n##\r\n", "#./##", 2, 2),
        ("......./.#####./.......", "#####", 1, 5),
        ("..#/.../#..", "..#/.../#..", 3, 3),
    ] {
        let piece = piece(text);
        assert_eq!(
            (piece.to_string().as_str(), piece.rows(), piece.cols()),
            (tidy, rows, cols)
        );
        assert_eq!(serde_json::to_value(piece).unwrap(), tidy);
    }
    let cells: Vec<Cell> = piece(".#/#.").cells().collect();
    assert_eq!(cells, [Cell::new(0, 1), Cell::new(1, 0)]);
}

#[test]
fn bad_piece_text_is_refused() {
    for (text, error) in [
        ("", ParsePieceError::Empty),
        ("../..", ParsePieceError::Empty),
        ("#x", ParsePieceError::UnknownCharacter('x')),
        (" #/##", ParsePieceError::UnevenRows),
        ("######", ParsePieceError::TooLarge),
        ("#/./././.#", ParsePieceError::UnevenRows),
        ("#/././././#", ParsePieceError::TooLarge),
        (&format!("#{}#", ".".repeat(255)), ParsePieceError::TooLarge),
    ] {
        assert_eq!(text.parse::<Piece>(), Err(error), "{text}");
    }
}

#[test]
fn a_set_that_cannot_be_dealt_is_refused() {
    let strip = Shape::new((0..4).map(|col| Cell::new(0, col))).unwrap();
    let error = |families: &[Family]| PieceSet::new(families, &strip).err();
    assert_eq!(error(&[]), Some(SetError::Empty));
    assert_eq!(error(&[family("#", 0, true)]), Some(SetError::NoWeight));
    for (text, turns, named) in [("#####", false, "#####"), ("###", true, "#/#/#")] {
        let message = error(&[family(text, 1, turns)]).unwrap().to_string();
        assert!(message.contains(named), "{message}");
    }
    assert_eq!(
        error(&[family("###", 1, false), family("#####", 0, true)]),
        None
    );
}

#[test]
fn orientations_share_their_familys_weight() {
    let most = u32::MAX;
    let shares = shares(&[
        family("##", most, true),
        family("#", 0, true),
        family("#./##", most, false),
    ]);
    assert_eq!(shares.len(), 3);
    for (piece, share) in [("##", 0.25), ("#/#", 0.25), ("#./##", 0.5)] {
        assert!((shares[piece] - share).abs() < 0.01, "{shares:?}");
    }
}

#[test]
fn turning_gives_every_fixed_polyomino() {
    assert_eq!(shares(&even_tetrominoes()).len(), 19);
    let all = shares(&even_82());
    assert_eq!(all.len(), 82);
    assert!(all.values().all(|share| (share * 82.0 - 1.0).abs() < 0.25));
}

#[test]
fn the_standard_set_deals_every_tetromino_and_a_fifth_pentominoes() {
    let shares = shares(&standard_families());
    let of_size = |size| {
        shares
            .iter()
            .filter(move |(text, _)| piece(text).cells().count() == size)
    };
    assert_eq!(of_size(4).count(), 19);
    assert_eq!(of_size(4).count() + of_size(5).count(), shares.len());
    assert!(of_size(5).map(|(_, share)| share).sum::<f64>() >= 0.2);

    let mut color_weights = [0; 6];
    for family in standard_families() {
        color_weights[usize::from(family.color)] += family.weight;
    }
    assert!(
        color_weights
            .iter()
            .all(|weight| (10..=25).contains(weight))
    );
}

#[test]
fn the_greedy_bot_lasts_50_pieces_on_the_standard_set() {
    assert!(median_pieces(&standard_families(), Mode::Standard, 200) >= 50);
}

/// A stronger bot would flatter the standard set. A separate one measured 28 and 62.
#[test]
fn the_greedy_bot_is_as_strong_as_its_model() {
    for (families, expected) in [(even_82(), 25..=31), (even_tetrominoes(), 54..=72)] {
        let median = median_pieces(&families, Mode::Standard, 300);
        assert!(expected.contains(&median), "{median}");
    }
}
