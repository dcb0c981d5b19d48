//! A history keeps few positions and reuses its saved text, and neither may show.

use proptest::prelude::*;
use quintet_rules::{Cell, History, Rules};
use serde_json::Value;

use crate::{
    common::{self, board},
    support::*,
};

/// The presses never reach the lone light, so nobody wins.
const ENDLESS: &str = "...#x/...##/...##";

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..common::seeded() })]

    /// A digit is a press, `<` undo, `>` redo, `!` reset and `s` a save.
    #[test]
    fn every_position_comes_back_and_is_saved(
        actions in "([0-8]{1,40}|<{1,40}|>{1,40}|!|s){20}s",
    ) {
        let disk = Disk::default();
        let (mut saves, mut game) = (disk.launch(), History::new(board(ENDLESS)));
        let (mut positions, mut cursor) = (vec![(board(ENDLESS), 0)], 0);
        for action in actions.bytes() {
            let mut reached = None;
            match action {
                b'<' => cursor -= usize::from(game.undo()),
                b'>' => cursor += usize::from(game.redo()),
                b'!' => reached = game.reset().then(|| positions[0].clone()),
                b's' => {
                    saves.store(PUZZLE, "a", &game);
                    let stored: Value = disk.text(PUZZLE).unwrap().parse().unwrap();
                    prop_assert_eq!(&stored["slots"][0]["game"], &serde_json::to_value(&game)?);
                    let resumed = disk.launch().resume(PUZZLE, "a", game.start());
                    prop_assert_eq!(resumed.as_ref(), Some(&game));
                }
                digit => {
                    let cell = Cell::new((digit - b'0') / 3, (digit - b'0') % 3);
                    let (position, moves) = &positions[cursor];
                    reached = Some((position.play(&cell)?.0, moves + 1));
                    game.play(cell)?;
                }
            }
            if let Some(reached) = reached {
                cursor += 1;
                positions.splice(cursor.., [reached]);
            }
            prop_assert_eq!(&(game.current().clone(), game.moves()), &positions[cursor]);
            prop_assert_eq!(game.can_redo(), cursor + 1 < positions.len());
        }
    }
}
