//! Undo, redo and reset, shown on a game small enough to follow by eye.

mod common;

use proptest::prelude::*;
use quintet_rules::{History, Phase, Rules, history::MoveError};
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Add numbers to reach exactly ten. Going past it loses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Total(u32);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("zero adds nothing")]
struct Zero;

impl Rules for Total {
    type Move = u32;
    type Event = ();
    type Refusal = Zero;

    fn play(&self, &number: &u32) -> Result<(Self, ()), Zero> {
        match number {
            0 => Err(Zero),
            _ => Ok((Self(self.0 + number), ())),
        }
    }

    fn phase(&self) -> Phase {
        match self.0 {
            ..10 => Phase::Playing,
            10 => Phase::Won,
            _ => Phase::Lost,
        }
    }
}

/// A digit is a move, `<` undo, `>` redo and `!` reset. Returns whether it was accepted.
fn act(game: &mut History<Total>, action: char) -> bool {
    match action {
        '<' => game.undo(),
        '>' => game.redo(),
        '!' => game.reset(),
        digit => game.play(digit.to_digit(10).unwrap()).is_ok(),
    }
}

fn after(actions: &str) -> History<Total> {
    let mut game = History::new(Total(0));
    for action in actions.chars() {
        act(&mut game, action);
    }
    game
}

#[test]
fn steps_are_undone_and_redone() {
    // (actions, total, moves, what is allowed next)
    let cases = [
        ("", 0, 0, ""),
        ("12", 3, 2, "<!"),
        ("12<", 1, 1, "<>!"),
        ("12<<<", 0, 0, ">"),
        ("12<<>>>", 3, 2, "<!"),
        ("12<4", 5, 2, "<!"),
        ("12<0", 1, 1, "<>!"),
        ("12!", 0, 0, "<"),
        ("12!!<", 3, 2, "<>!"),
        ("12!<>", 0, 0, "<"),
        ("12!4", 4, 1, "<!"),
        ("55<!1", 10, 2, ""),
        ("99<!1", 18, 2, ""),
    ];
    for (actions, total, moves, allowed) in cases {
        let game = after(actions);
        assert_eq!(
            (game.current().0, game.moves()),
            (total, moves),
            "{actions}"
        );
        assert_eq!(
            [game.can_undo(), game.can_redo(), game.can_reset()],
            ['<', '>', '!'].map(|action| allowed.contains(action)),
            "{actions}"
        );
    }
}

#[test]
fn a_refused_move_says_why() {
    assert_eq!(after("").play(0), Err(MoveError::Refused(Zero)));
    assert_eq!(after("55").play(1), Err(MoveError::GameOver));
}

#[test]
fn a_game_is_stored_as_its_start_steps_and_cursor() {
    let expected = json!({"start": 0, "steps": [{"play": 1}, "reset", {"play": 2}], "cursor": 2});
    assert_eq!(serde_json::to_value(after("1!2<")).unwrap(), expected);
}

#[test]
fn a_game_that_could_not_have_been_played_does_not_load() {
    let cases = [
        ("refused move", json!([{"play": 0}]), 1),
        ("refused move to redo", json!([{"play": 0}]), 0),
        ("move after the end", json!([{"play": 10}, {"play": 1}]), 2),
        ("undone game over", json!([{"play": 11}]), 0),
        ("reset of nothing", json!(["reset"]), 1),
        ("cursor past the end", json!([{"play": 1}]), 2),
    ];
    for (case, steps, cursor) in cases {
        let stored = json!({"start": 0, "steps": steps, "cursor": cursor});
        assert!(History::<Total>::deserialize(stored).is_err(), "{case}");
    }
}

proptest! {
    #![proptest_config(common::seeded())]

    #[test]
    fn any_game_loads_as_it_was_saved(actions in "[0-4<>!]{0,40}") {
        let game = after(&actions);
        let text = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(serde_json::from_str::<History<Total>>(&text).unwrap(), game);
    }

    #[test]
    fn an_action_is_refused_whole_or_can_be_undone(
        actions in "[0-4<>!]{0,40}",
        last in proptest::sample::select(&['0', '1', '>', '!']),
    ) {
        let before = after(&actions);
        let mut game = before.clone();
        if !act(&mut game, last) {
            prop_assert_eq!(game, before);
        } else if game.phase() == Phase::Playing {
            prop_assert!(game.undo());
            prop_assert_eq!((game.current(), game.moves()), (before.current(), before.moves()));
        }
    }
}
