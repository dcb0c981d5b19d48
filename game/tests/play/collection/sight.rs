use super::device;
use quintet_harness::{Player, Screen};

#[test]
fn reduced_motion_follows_the_system_until_the_switch_says_otherwise() {
    let device = device();
    let player = Player::start(&device, "");
    player.tap("settings");
    for (system, flip, reduced) in [
        (false, false, 0),
        (true, false, 1),
        (true, true, 0),
        (false, false, 0),
        (true, true, 1),
        (false, false, 0),
    ] {
        device.set_reduced_motion(system);
        player.wake();
        if flip {
            player.tap("reduced-motion");
        }
        assert_eq!(player.screen().value("reduced-motion"), reduced);
    }
}
