use quintet_rules::save::{Preferences, Saves};

use crate::device::Device;

pub fn prefer(saves: &mut Saves, change: impl FnOnce(&mut Preferences)) {
    let mut preferences = saves.preferences();
    change(&mut preferences);
    saves.set_preferences(preferences);
}

#[test]
fn following_the_system_again_survives_another_window() {
    let device = Device::default();
    let (mut left, mut right) = (device.launch(), device.launch());
    prefer(&mut left, |it| {
        (it.language, it.reduced_motion) = (Some("de".into()), Some(false))
    });
    assert_eq!(right.preferences(), left.preferences());
    prefer(&mut left, |it| {
        (it.language, it.reduced_motion) = (None, None)
    });
    prefer(&mut right, |it| it.symbols = true);

    let expected = r#"{"version":1,"language":null,"reduced_motion":null,"symbols":true}"#;
    assert_eq!(device.texts()["settings"], expected);
    let now = right.preferences();
    assert_eq!(
        (now.language, now.symbols, now.reduced_motion),
        (None, true, None)
    );
}

#[test]
fn a_preference_of_the_wrong_type_spoils_nothing() {
    let text = r#"{"version":1,"music":5,"language":3,"symbols":"yes"}"#;
    let mut saves = Device::holding(&[("settings", text)]).launch();
    assert_eq!(saves.preferences(), Preferences::default());
    assert_eq!(saves.settings().music, 5);
}
