//! From positions in the editor to cells.

mod common;

use common::{rectangle, seeded};
use proptest::{collection::vec, prelude::*};
use quintet_rules::{
    Cell,
    grid::{GridError, cells_from_positions},
};

fn cells(positions: &[[f32; 2]]) -> Result<Vec<[u8; 2]>, GridError> {
    let cells = cells_from_positions(positions, 1.0, 9)?;
    Ok(cells.into_iter().map(Into::into).collect())
}

#[test]
fn positions_become_cells_in_the_same_order() {
    assert_eq!(cells(&[[-7.5, 3.2]]).unwrap(), [[0, 0]]);
    let with_holes = [[2.0, 1.0], [-1.0, -1.0]];
    assert_eq!(cells(&with_holes).unwrap(), [[2, 3], [0, 0]]);
    let on_half_steps = [[-0.51, -0.49], [0.49, -0.51], [-0.49, 0.51], [0.51, 0.49]];
    let pulled_apart = [[-0.3, 0.0], [0.7, 0.0], [0.3, 1.0], [1.3, 1.0]];
    for square in [on_half_steps, pulled_apart] {
        assert_eq!(cells(&square).unwrap(), [[0, 0], [0, 1], [1, 0], [1, 1]]);
    }
}

#[test]
fn bad_input_is_refused() {
    let too_large = |rows, cols| GridError::TooLarge {
        rows,
        cols,
        max_side: 9,
    };
    let shared = |first, second| GridError::SharedCell { first, second };
    let cases: [(&[[f32; 2]], GridError); 6] = [
        (&[], GridError::Empty),
        (&[[0.0, 0.0], [9.0, 1.0]], too_large(2, 10)),
        (&[[0.0, f32::MIN], [0.0, f32::MAX]], too_large(u32::MAX, 1)),
        (&[[0.0, 0.0], [1.0, 0.0], [0.1, 0.1]], shared(0, 2)),
        (
            &[[0.0, 0.0], [f32::NAN, 0.0]],
            GridError::NotFinite { index: 1 },
        ),
        (&[[0.0, f32::INFINITY]], GridError::NotFinite { index: 0 }),
    ];
    for (positions, error) in cases {
        assert_eq!(cells(positions), Err(error));
    }
    for spacing in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        let result = cells_from_positions(&[[0.0, 0.0]], spacing, 9);
        assert_eq!(result, Err(GridError::BadSpacing));
    }
    assert!(too_large(2, 10).to_string().contains("the limit is 9x9"));
}

#[test]
fn a_cell_is_saved_as_row_then_column() {
    assert_eq!(serde_json::to_string(&Cell::new(1, 2)).unwrap(), "[1,2]");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn tiles_dropped_by_hand_find_their_cells(
        (rows, cols) in (1..=9_u8, 1..=9_u8),
        origin in [-50.0..50.0_f32, -50.0..50.0_f32],
        spacing in 0.1..20.0_f32,
        errors in vec([-0.3..0.3_f32, -0.3..0.3_f32], 81),
    ) {
        let expected = rectangle(rows, cols);
        let place = |(cell, error): (&Cell, [f32; 2])| [
            origin[0] + (f32::from(cell.col) + error[0]) * spacing,
            origin[1] + (f32::from(cell.row) + error[1]) * spacing,
        ];
        let positions: Vec<_> = expected.iter().zip(errors).map(place).collect();
        prop_assert_eq!(cells_from_positions(&positions, spacing, 9), Ok(expected));
    }
}
