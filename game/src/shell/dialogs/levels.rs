//! The picker of numbered levels.

use super::{Desk, Dialog};
use crate::{
    kit::{Choice, Report},
    shell::intent::Intent,
    ui::{Facts, State},
};
use quintet_rules::save::Progress;
use strum::VariantNames;
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

const PAGE: u32 = 20;

pub struct Levels {
    page: u32,
}

#[derive(EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Earlier,
    Later,
    PickLevel,
}

#[derive(IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Part {
    Rating,
    Tick,
}

impl Dialog for Levels {
    const NAME: &'static str = "levels";
    const PARTS: &'static [&'static str] = Part::VARIANTS;
    const NEEDS: &'static [(&'static str, usize)] = &[("pick-level", PAGE as usize)];
    type Action = Action;

    fn open(desk: &mut Desk) -> Self {
        let level = desk.board.and_then(|board| board.choice().level);
        Self {
            page: page_of(level.unwrap_or(1)),
        }
    }

    fn facts(&self, desk: &mut Desk) -> Facts {
        let last = desk.services.stage.last_level.unwrap_or(u32::MAX);
        let Some((report, progress)) = standing(desk) else {
            return Facts::default();
        };
        let current = report.choice.level.unwrap_or(1);
        page_facts(&progress, current, last, self.page, report.rated)
    }

    fn act(&mut self, action: Action, level: u32, desk: &mut Desk) -> Option<Intent> {
        match action {
            Action::Earlier => self.page = earlier_page(&standing(desk)?.1, self.page),
            Action::Later => self.page += 1,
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

fn standing<'a>(desk: &mut Desk<'a>) -> Option<(&'a Report, Progress)> {
    let (puzzle, report) = (desk.board?.puzzle, desk.board?.report.as_ref()?);
    Some((
        report,
        desk.services.saves.progress(puzzle.name, &report.variant),
    ))
}

fn page_of(level: u32) -> u32 {
    level.saturating_sub(1) / PAGE
}

/// The page before `page` that has something to play. After a link to a far level, most have not.
fn earlier_page(progress: &Progress, page: u32) -> u32 {
    let before = page.saturating_sub(1);
    let mut levels = before * PAGE + 1..=page * PAGE;
    if levels.any(|level| progress.is_open(level)) {
        before
    } else {
        page_of(progress.reached()).min(before)
    }
}

fn page_facts(progress: &Progress, current: u32, last: u32, page: u32, rated: bool) -> Facts {
    let first = page * PAGE + 1;
    let last_page = page_of(progress.reached().max(current).min(last));
    let facts = Facts::default()
        .number("first", first)
        .number("last", first.saturating_add(PAGE - 1).min(last))
        .part(Action::Earlier, State::enabled_if(page > 0))
        .part(Action::Later, State::enabled_if(page < last_page));
    (0..PAGE).fold(facts, |facts, offset| {
        let Some(level) = first.checked_add(offset).filter(|level| *level <= last) else {
            return facts.part(Action::PickLevel, State::Hidden);
        };
        let state = if level == current {
            State::Selected
        } else {
            State::enabled_if(progress.is_open(level))
        };
        let stars = progress.record(level).map_or(0, |record| record.stars);
        let button = Facts::from(state)
            .number("value", level)
            .number("stars", stars)
            .text(
                "progress",
                match (progress.record(level), rated) {
                    (None, _) => "unsolved",
                    (Some(_), true) => "rated",
                    (Some(_), false) => "solved",
                },
            )
            .part(Part::Rating, State::shown_if(rated))
            .part(
                Part::Tick,
                State::shown_if(!rated && progress.record(level).is_some()),
            );
        facts.part(Action::PickLevel, button)
    })
}
