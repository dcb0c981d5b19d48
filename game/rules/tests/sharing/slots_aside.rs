use quintet_rules::{History, lights_out::Board, save::Saves};

use crate::{
    common::played,
    common::unfinished,
    device::{Device, LIGHTS},
};

fn unplayed() -> History<Board> {
    played("xx", &[])
}

fn has(saves: &mut Saves, slot: &str) -> bool {
    saves.resume(LIGHTS, slot, unplayed().start()).is_some()
}

#[test]
fn the_hub_looks_past_slots_aside() {
    let mut saves = Device::default().launch();
    saves.store(LIGHTS, "@daily/2026-12-25", &unplayed());
    assert_eq!(unfinished(&mut saves, LIGHTS), None);
    saves.store(LIGHTS, "classic/1", &unplayed());
    saves.store(LIGHTS, "@shared/1", &played("xx", &[(0, 0)]));
    assert_eq!(unfinished(&mut saves, LIGHTS).as_deref(), Some("classic/1"));
}

#[test]
fn slots_aside_have_their_own_quota() {
    let device = Device::default();
    let names = |prefix: &'static str| (0..12).map(move |number| format!("{prefix}/{number}"));
    for name in names("classic").chain(names("@shared")) {
        device.launch().store(LIGHTS, &name, &unplayed());
    }
    for prefix in ["classic", "@shared"] {
        let kept = names(prefix).filter(|name| has(&mut device.launch(), name));
        assert!(kept.eq(names(prefix).skip(4)), "{prefix}");
    }
}
