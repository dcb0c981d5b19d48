//! Parts that make no level, and what their designer is told.

use crate::sketch::{part, parts};
use quintet_rules::blue::{
    LayoutError, MAX_PARTS, Part, Position,
    Role::{self, Actor, Backdrop, Control, Number, Piece, Socket, Tile},
    Spot, designs,
};

fn error(mechanic: &str, parts: Vec<Part>) -> LayoutError {
    Position::start(mechanic, parts).unwrap_err()
}

#[test]
fn a_fault_of_the_whole_level_is_named() {
    let row = |count| {
        (0..count)
            .map(|index| part(Tile, index % 20, index / 20, 1, ""))
            .collect()
    };
    assert!(Position::start("cross", row(MAX_PARTS as i16)).is_ok());
    let errors = [
        (error("chess", row(1)), "no mechanic is named chess"),
        (
            error("cross", row(129)),
            "the level has 129 shapes; the limit is 128",
        ),
        (
            error("cross", Vec::new()),
            "this mechanic needs a shape whose role is Tile",
        ),
        (
            error("keys", parts(&[(Control, "0")])),
            "this mechanic needs a shape whose role is Tile",
        ),
        (
            error("cross", parts(&[(Tile, "00")])),
            "the level is already solved",
        ),
    ];
    for (error, message) in errors {
        assert_eq!(error.to_string(), message);
    }
}

/// What is done to the last part with some role.
#[derive(Clone, Copy, Debug)]
enum Edit {
    MoveTo(i16, i16),
    CopyTo(i16, i16),
    Value(i8),
    Pattern(&'static str),
}
use Edit::{CopyTo, MoveTo, Pattern, Value};

const FAULTS: &[(&str, Role, Edit, &str)] = &[
    ("cross", Tile, MoveTo(41, 0), "past the limit"),
    ("cross", Tile, MoveTo(0, i16::MIN), "past the limit"),
    ("cross", Tile, Value(i8::MIN), "past the limit"),
    ("cross", Tile, MoveTo(0, 0), "same cell as another"),
    ("cross", Tile, Pattern("#x"), "a pattern like ##/.#"),
    ("cross", Tile, Pattern("300"), "a pattern like ##/.#"),
    ("cross", Tile, Pattern("1 2"), "needs no pattern"),
    ("inward", Control, MoveTo(3, 3), "amid four pieces"),
    ("inward", Piece, CopyTo(9, 9), "beside one control"),
    ("roller", Backdrop, CopyTo(9, 9), "second backdrop"),
    ("roller", Actor, CopyTo(2, 2), "second actor"),
    ("roller", Actor, MoveTo(0, 0), "stand on a tile"),
    ("weave", Piece, Value(2), "0 or 1"),
    ("weave", Control, MoveTo(9, 9), "end of a row"),
    ("weave", Control, MoveTo(2, 2), "end of a row"),
    ("beam", Actor, CopyTo(-1, 0), "second actor"),
    ("stack", Piece, CopyTo(1, 0), "one column"),
    ("stack", Piece, MoveTo(0, -2), "no gap"),
    ("fans", Control, Pattern(""), "hours"),
    ("fans", Control, Pattern("13"), "hours"),
    ("fans", Socket, Pattern("##"), "hours"),
    ("ten", Piece, Value(2), "0 or 1"),
    ("ten", Number, MoveTo(1, 1), "same cell as a piece"),
    ("pinch", Socket, MoveTo(1, 1), "same cell as a piece"),
    ("fold", Control, Value(7), "four edges"),
    ("fold", Piece, MoveTo(6, 0), "off the sheet"),
    ("tilt", Piece, MoveTo(1, 0), "stand on a tile"),
    ("whiteout", Piece, Pattern(".."), "a pattern like"),
    ("whiteout", Piece, MoveTo(0, 0), "outside the hole"),
    ("twins", Actor, Value(4), "0 to 3"),
    ("twins", Actor, MoveTo(9, 9), "stand on a tile"),
    ("sprout", Actor, MoveTo(0, 0), "no tile"),
    ("scales", Piece, MoveTo(0, 9), "row above"),
    ("keys", Control, Pattern(""), "a pattern like"),
    ("knot", Piece, Pattern("9"), "ties"),
    ("ruler", Piece, CopyTo(0, 0), "value of its own"),
    ("ruler", Piece, MoveTo(0, 0), "beside the piece"),
    ("feast", Actor, MoveTo(0, 1), "same cell as a piece"),
    ("feast", Number, MoveTo(0, 1), "same cell as a piece"),
    ("balloon", Piece, Value(1), "the value 0"),
    ("zip", Actor, MoveTo(9, 9), "stand on a tile"),
    ("rewind", Control, Value(0), "above 0"),
    ("dive", Actor, Pattern("1 2"), "odd number"),
    ("screws", Control, Value(0), "above 0"),
    ("sling", Piece, MoveTo(1, 1), "rows above"),
    ("chimes", Piece, Value(9), "value of a control"),
    ("airbed", Piece, Value(4), "0 to 3"),
    ("mixup", Piece, Value(9), "value of a socket"),
    ("flock", Piece, MoveTo(9, 9), "stand on a tile"),
    ("odd", Piece, Value(1), "one of its own"),
    ("thaw", Piece, MoveTo(1, 3), "two columns"),
    ("gears", Piece, Value(0), "a radius"),
    ("dial", Actor, Pattern("9"), "controls' values"),
    ("tickle", Socket, MoveTo(9, 9), "stand on a tile"),
    ("blackout", Piece, Value(9), "value of a wall"),
    ("fuse", Tile, Pattern("1"), "one of its ends"),
    ("tiptoe", Piece, Value(0), "1 or 3"),
    ("lasso", Tile, Value(1), "the value 0"),
    ("safe", Piece, Value(2), "within 1"),
    ("fifty", Control, Value(5), "1 to 4"),
];

#[test]
fn a_wrong_part_is_blamed() {
    for &(mechanic, role, edit, words) in FAULTS {
        let mut parts = designs::parts(mechanic).unwrap();
        let mut edited = parts.iter().rposition(|part| part.role == role).unwrap();
        if let CopyTo(..) = edit {
            parts.push(parts[edited].clone());
            edited = parts.len() - 1;
        }
        match edit {
            MoveTo(x, y) | CopyTo(x, y) => parts[edited].at = Spot::new(x, y),
            Value(value) => parts[edited].value = value,
            Pattern(text) => parts[edited].pattern = text.to_owned(),
        }
        let found = Position::start(mechanic, parts).err();
        let is_right = |part, why: &str| part == edited && why.contains(words);
        assert!(
            matches!(found, Some(LayoutError::Part(part, why)) if is_right(part, why)),
            "{mechanic}, {edit:?} on {edited}: {found:?}"
        );
    }
}

#[test]
fn a_gap_in_a_rectangle_is_a_fault() {
    let found = error("twist", parts(&[(Piece, "11/1")]));
    assert_eq!(
        found.to_string(),
        "shape 0 must be part of a full rectangle"
    );
}
