//! The open puzzle's looks, each as a picture.

use super::{Desk, Dialog, boards};
use crate::{
    shell::{intent::Intent, notices::Message, places, wardrobe},
    ui::{Facts, Pages, State},
};
use strum::VariantNames;
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

pub struct Looks {
    turns: usize,
}

#[derive(EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    PickLook,
    MoreLooks,
}

#[derive(IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Part {
    /// The stars that a look still needs.
    Price,
    Tick,
}

impl Dialog for Looks {
    const NAME: &'static str = "looks";
    const PARTS: &'static [&'static str] = Part::VARIANTS;
    const NEEDS: &'static [(&'static str, usize)] = &[("pick-look", 1), ("more-looks", 1)];
    type Action = Action;

    fn open(_: &mut Desk) -> Self {
        Self { turns: 0 }
    }

    fn facts(&self, desk: &mut Desk) -> Facts {
        let (Some(board), services) = (desk.board, &mut *desk.services) else {
            return Facts::default();
        };
        let earned = (board.puzzle.stars)(&mut services.saves);
        let sketch = boards::sketch(board.puzzle, board.puzzle.name, services);
        let buttons = (0u32..)
            .zip(&board.outfit.looks.looks)
            .map(|(index, look)| {
                let (is_worn, is_earned) =
                    (board.outfit.worn() == Some(look), look.stars <= earned);
                Facts::from(State::selected_if(is_worn))
                    .number("value", index)
                    .number("needed", if is_earned { 0 } else { look.stars })
                    .text(
                        "title",
                        places::translated("look", &look.title, &services.text),
                    )
                    .text("sketch", look.swaps.in_text(&sketch))
                    .part(Part::Price, State::shown_if(!is_earned))
                    .part(Part::Tick, State::shown_if(is_worn))
            });
        let pages = Pages::new(Action::PickLook, Action::MoreLooks, buttons);
        (Facts::default().number("earned", earned)).list(pages.turned(self.turns))
    }

    fn act(&mut self, action: Action, index: u32, desk: &mut Desk) -> Option<Intent> {
        let (board, saves) = (desk.board?, &mut desk.services.saves);
        match action {
            Action::MoreLooks => self.turns += 1,
            Action::PickLook => {
                let look = board.outfit.looks.looks.get(index as usize)?;
                let missing = look.stars.saturating_sub((board.puzzle.stars)(saves));
                if missing > 0 {
                    let facts = Facts::default().number("count", missing);
                    return Some(Intent::Reply(Message::new("notice-stars", facts)));
                }
                wardrobe::choose(board.puzzle, look, saves);
                return Some(Intent::Restage);
            }
        }
        None
    }
}
