//! The named packs of the open board's levels, each with its picture and stars.

use super::{Desk, Dialog, levels::Levels};
use crate::{
    shell::{intent::Intent, places},
    ui::{Facts, Pages, State},
};
use quintet_rules::level_packs::LevelPack;
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

pub struct Packs {
    turns: usize,
}

#[derive(EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    PickPack,
    MorePacks,
}

impl Dialog for Packs {
    const NAME: &'static str = "packs";
    const NEEDS: &'static [(&'static str, usize)] = &[("pick-pack", 1), ("more-packs", 1)];
    type Action = Action;

    fn open(_: &mut Desk) -> Self {
        Self { turns: 0 }
    }

    fn facts(&self, desk: &mut Desk) -> Facts {
        let level = desk
            .board
            .and_then(|board| board.choice().level)
            .unwrap_or(1);
        let packs = of_board(desk);
        let buttons = packs.iter().filter_map(|pack| {
            Some(Facts::from(State::selected_if(pack.has(level))).and(facts(pack, desk)?))
        });
        let pages = Pages::new(Action::PickPack, Action::MorePacks, buttons);
        let current = packs.iter().position(|pack| pack.has(level));
        Facts::default().list(pages.opening_at(current.unwrap_or(0)).turned(self.turns))
    }

    fn act(&mut self, action: Action, first: u32, _: &mut Desk) -> Option<Intent> {
        match action {
            Action::MorePacks => self.turns += 1,
            Action::PickPack => return Some(Intent::Return(Box::new(Levels::at(first)))),
        }
        None
    }
}

/// A board with no packs of its own has the puzzle's, as far as its levels go.
pub(super) fn of_board(desk: &mut Desk) -> Vec<LevelPack> {
    let Some(board) = desk.board else {
        return Vec::new();
    };
    let (puzzle, end) = (board.puzzle.name, last_level(desk));
    let mut read = |name: &str| {
        desk.services
            .lists
            .get(format!("data/{puzzle}/{name}.packs"), LevelPack::parse_all)
    };
    let usual = read(puzzle);
    let packs = board.list.open().and_then(|name| read(&name)).or(usual);
    let is_played = |pack: &LevelPack| end.is_none_or(|end| pack.first <= end);
    packs
        .iter()
        .flat_map(|packs| packs.iter().cloned())
        .filter(is_played)
        .collect()
}

pub(super) fn last_level(desk: &Desk) -> Option<u32> {
    let open = desk.board?.report.as_ref()?.open_levels;
    open.and_then(|open| open.last)
        .or(desk.services.stage.last_level)
}

/// What a button shows of `pack`. An endless one has `$needed` as 0.
pub(super) fn facts(pack: &LevelPack, desk: &mut Desk) -> Option<Facts> {
    let last = pack.last.into_iter().chain(last_level(desk)).min();
    let (board, services) = (desk.board?, &mut *desk.services);
    let report = board.report.as_ref()?;
    let levels = last.map_or(0, |last| last + 1 - pack.first);
    let progress = services.saves.progress(board.puzzle.name, &report.variant);
    let facts = Facts::default()
        .number("value", pack.first)
        .number("earned", pack.stars(&progress))
        .number(
            "needed",
            levels.saturating_mul(if report.rated { 3 } else { 1 }),
        )
        .text(
            "title",
            places::translated("pack", &pack.title, &services.text),
        )
        .text("sketch", board.outfit.own().in_text(&pack.sketch));
    Some(facts)
}
