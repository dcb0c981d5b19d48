//! The picker of numbered levels.

use super::{
    Desk, Dialog,
    packs::{self, Packs},
};
use crate::{
    kit::{
        Choice,
        levels::{self, OpenLevels},
    },
    shell::intent::Intent,
    ui::{Facts, State},
};
use quintet_rules::save::Progress;
use strum::VariantNames;
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

const PAGE: u32 = 20;

/// The pages in a leap of 100 levels.
const LEAP: u32 = 5;

pub struct Levels {
    page: u32,
}

#[derive(EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Earlier,
    Later,
    LeapEarlier,
    LeapLater,
    PickLevel,
}

#[derive(IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Part {
    Rating,
    Tick,
    InProgress,
    /// The title of a board whose levels are in no packs.
    Unpacked,
}

/// How the player stands with the levels of the open board.
struct Standing {
    progress: Progress,
    half_played: Vec<u32>,
    current: u32,
    last: u32,
    rated: bool,
    open: Option<OpenLevels>,
}

impl Levels {
    pub(super) fn at(level: u32) -> Self {
        Self {
            page: page_of(level),
        }
    }
}

impl Dialog for Levels {
    const NAME: &'static str = "levels";
    const PARTS: &'static [&'static str] = Part::VARIANTS;
    const NEEDS: &'static [(&'static str, usize)] = &[("pick-level", PAGE as usize)];
    type Action = Action;

    fn open(desk: &mut Desk) -> Self {
        let level = desk.board.and_then(|board| board.choice().level);
        Self::at(level.unwrap_or(1))
    }

    fn facts(&self, desk: &mut Desk) -> Facts {
        let facts =
            Standing::of(desk).map_or(Facts::default(), |standing| standing.facts(self.page));
        let pack = packs::of_board(desk)
            .into_iter()
            .find(|pack| pack.has(self.page * PAGE + 1));
        let banner = pack.and_then(|pack| packs::facts(&pack, desk));
        (facts.part(Part::Unpacked, State::shown_if(banner.is_none())))
            .part(Packs::NAME, banner.unwrap_or(State::Hidden.into()))
    }

    fn act(&mut self, action: Action, level: u32, desk: &mut Desk) -> Option<Intent> {
        match action {
            Action::Earlier => self.page = Standing::of(desk)?.page_before(self.page),
            Action::Later => self.page = Standing::of(desk)?.page_after(self.page)?,
            Action::LeapEarlier => self.page = self.page.saturating_sub(LEAP),
            Action::LeapLater => {
                self.page = (self.page + LEAP).min(page_of(Standing::of(desk)?.last));
            }
            Action::PickLevel => {
                let level = Some(level).filter(|level| *level > 0);
                return Some(Intent::Play(Choice {
                    level,
                    ..desk.board?.choice()
                }));
            }
        }
        None
    }
}

fn page_of(level: u32) -> u32 {
    level.saturating_sub(1) / PAGE
}

impl Standing {
    fn of(desk: &mut Desk) -> Option<Self> {
        let (name, report) = (desk.board?.puzzle.name, desk.board?.report.as_ref()?);
        let saves = &mut desk.services.saves;
        Some(Self {
            progress: saves.progress(name, &report.variant),
            half_played: levels::in_progress(saves, name, &report.variant),
            current: report.choice.level.unwrap_or(1),
            last: packs::last_level(desk).unwrap_or(u32::MAX),
            open: report.open_levels,
            rated: report.rated,
        })
    }

    /// After a link to a far level, most pages have nothing to play.
    fn pages(&self) -> impl Iterator<Item = u32> {
        let far = (self
            .progress
            .levels()
            .chain(self.half_played.iter().copied()))
        .chain([self.current]);
        (far.filter(|level| *level <= self.last).map(page_of))
            .chain(0..=page_of(self.progress.reached().min(self.last)))
    }

    fn page_before(&self, page: u32) -> u32 {
        if self.open.is_some() {
            return page.saturating_sub(1);
        }
        self.pages()
            .filter(|other| *other < page)
            .max()
            .unwrap_or(0)
    }

    fn page_after(&self, page: u32) -> Option<u32> {
        match self.open {
            Some(_) => (page < page_of(self.last)).then_some(page + 1),
            None => self.pages().filter(|other| *other > page).min(),
        }
    }

    fn facts(&self, page: u32) -> Facts {
        let first = page * PAGE + 1;
        let (has_earlier, has_later) = (page > 0, self.page_after(page).is_some());
        let leap = |has_more| match self.open {
            Some(_) if page_of(self.last) >= LEAP => State::enabled_if(has_more),
            _ => State::Hidden,
        };
        let is_endless = (self.open).is_some_and(|open| (1..first).contains(&open.packed));
        let facts = Facts::default()
            .number("endless", is_endless)
            .number("first", first)
            .number("last", first.saturating_add(PAGE - 1).min(self.last))
            .part(Action::Earlier, State::enabled_if(has_earlier))
            .part(Action::Later, State::enabled_if(has_later))
            .part(Action::LeapEarlier, leap(has_earlier))
            .part(Action::LeapLater, leap(has_later));
        (0..PAGE).fold(facts, |facts, offset| {
            let level = first
                .checked_add(offset)
                .filter(|level| *level <= self.last);
            facts.part(
                Action::PickLevel,
                level.map_or(State::Hidden.into(), |level| self.button(level)),
            )
        })
    }

    fn button(&self, level: u32) -> Facts {
        let (record, is_begun) = (
            self.progress.record(level),
            self.half_played.contains(&level),
        );
        let state = match level == self.current {
            true => State::Selected,
            false => {
                State::enabled_if(self.open.is_some() || is_begun || self.progress.is_open(level))
            }
        };
        let progress = match (record, self.rated) {
            (None, _) => "unsolved",
            (Some(_), true) => "rated",
            (Some(_), false) => "solved",
        };
        Facts::from(state)
            .number("value", level)
            .number("stars", record.map_or(0, |record| record.stars))
            .text("progress", progress)
            .number("playing", is_begun)
            .part(Part::Rating, State::shown_if(self.rated))
            .part(Part::Tick, State::shown_if(!self.rated && record.is_some()))
            .part(Part::InProgress, State::shown_if(is_begun))
    }
}
