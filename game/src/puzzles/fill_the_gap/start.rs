//! Which position a game begins from, and the save that it goes on in.

use super::{NAME, PUZZLE, layout::Layout, save_name};
use crate::kit::{Fault, Refusal, Services, Session, levels};
use fyrox::core::uuid::Uuid;
use quintet_rules::fill_the_gap::{Board, Dealer, Draft, Pack};

/// An endless game in `slot`. It begins with the scene's lesson, if any, until there is a best.
pub fn endless(
    variant: &str,
    slot: String,
    layout: &Layout,
    dealer: &Dealer,
    services: &mut Services,
) -> Result<Session<Board>, Fault> {
    if layout.blocks().count() == layout.grid.tiles().len() {
        return Err("every slot is painted filled".into());
    } else if (layout.paint.iter()).any(|(_, paint)| paint.gem || paint.ice > 0) {
        return Err("gems and ice need the Journey prefab, with no pack".into());
    }
    let (extras, seed) = (&layout.extras, Uuid::new_v4().as_fields().0);
    let usual = extras.apply(dealer.start(&layout.shape, layout.blocks(), seed))?;
    let lesson =
        (extras.lesson.as_ref()).map(|lesson| extras.apply(lesson.start(&layout.shape, seed)?));
    let lesson = lesson.transpose()?;
    let is_new =
        (PUZZLE.modes.iter()).all(|mode| services.saves.best(NAME, &save_name(variant, mode)) == 0);
    let fresh = lesson.as_ref().filter(|_| is_new).unwrap_or(&usual).clone();
    let is_ours = |saved: &Board, _: &Board| {
        (lesson.iter().chain([&usual])).any(|start| saved.same_ground(start))
    };
    Ok(Session::open_random(services, NAME, slot, fresh, is_ours))
}

/// The level on the slots, if the scene has a Journey with no pack.
pub fn painted_pack(layout: &Layout) -> Result<Option<Pack>, Fault> {
    let (Some((journey, _)), None) = (&layout.extras.journey, layout.extras.pack_path()) else {
        return Ok(None);
    };
    let draft = Draft::new(layout.paint.iter().copied(), *journey.score)?;
    Ok(Some(
        draft.with_run(&journey.pieces, (*journey.par).into())?,
    ))
}

/// The level that is `wanted`, or the one where play stopped, with its number.
pub fn level(
    variant: &str,
    wanted: Option<u32>,
    pack: &Pack,
    layout: &Layout,
    services: &mut Services,
) -> Result<(u32, Session<Board>), Fault> {
    let resumed = levels::to_resume(&mut services.saves, NAME, variant);
    // Whoever has solved them all stays at the last.
    let number = wanted.unwrap_or(resumed.min(pack.last()));
    let start = level_start(pack, number, layout)?;
    services.stage.last_level = Some(pack.last());
    let slot = levels::slot(variant, Some(number));
    Ok((number, Session::open(services, NAME, slot, start)))
}

/// Level `number` under the scene's rules.
pub fn level_start(pack: &Pack, number: u32, layout: &Layout) -> Result<Board, Fault> {
    let level =
        (pack.level(number)).ok_or_else(|| Refusal::missing("missing-level", pack.last()))?;
    let start = level.start(&layout.shape);
    (layout.extras).apply(start.map_err(|error| format!("level {number}: {error}"))?)
}
