//! The game's real mix, rendered without a device and measured.

use fyrox::event::WindowEvent;
use quintet_game::puzzles::PUZZLES;
use quintet_harness::{Device, Player, Screen, enter_project};
use std::{f32::consts::TAU, fs};

const RATE: f32 = 44_100.0;

fn play(address: &str, music: u8, effects: u8) -> (Device, Player) {
    enter_project();
    let device = Device::default();
    fs::create_dir(device.saves()).unwrap();
    let settings = format!(r#"{{"version":1,"music":{music},"effects":{effects}}}"#);
    fs::write(device.saves().join("settings.json"), settings).unwrap();
    let player = Player::start(&device, address);
    (device, player)
}

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The strongest frequency from 200 Hz to 4 kHz.
fn pitch(stereo: &[f32]) -> u16 {
    let strength = |hertz: u16| {
        let left = stereo.iter().step_by(2).enumerate();
        let (real, imaginary) = left.fold((0.0, 0.0), |(real, imaginary), (index, sample)| {
            let (sin, cos) = (TAU * f32::from(hertz) * index as f32 / RATE).sin_cos();
            (real + sample * cos, imaginary + sample * sin)
        });
        f32::hypot(real, imaginary)
    };
    let spectrum = (200..4000)
        .step_by(10)
        .map(|hertz| (hertz, strength(hertz)));
    spectrum.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

#[test]
fn the_click_is_higher_for_on_than_for_off_and_starts_in_the_first_block() {
    let (_device, player) = play("#/lights-out/30", 0, 100);
    let screen = player.screen();
    let mut cells = screen.cells().into_iter().map(|(cell, _)| cell);
    let dark = cells.find(|cell| !screen.board().is_lit(*cell)).unwrap();
    let [on, off] = [(); 2].map(|()| {
        player.tap_cell(dark);
        let click = player.listen(0.2);
        assert!(peak(&click[..2 * 512]) > 0.1);
        pitch(&click)
    });
    assert!(
        f32::from(on) > 1.1 * f32::from(off),
        "on {on} Hz, off {off} Hz"
    );
}

#[test]
fn each_event_has_a_sound_and_the_effects_volume_silences_them() {
    for (volume, audible) in [(100, true), (0, false)] {
        let (_device, player) = play("#/lights-out/30", 0, volume);
        player.tap_cell(player.screen().solution()[0]);
        player.listen(1.0);
        for control in ["undo", "redo", "hint", "reset", "menu", "close", "back"] {
            player.tap(control);
            assert_eq!(
                peak(&player.listen(1.0)) > 0.01,
                audible,
                "{control} at {volume}"
            );
        }
    }
}

#[test]
fn the_music_gives_way_to_another_apps_and_the_effects_stay() {
    let (device, player) = play("#/lights-out/30", 100, 100);
    for (others, audible) in [(true, false), (false, true)] {
        device.set_others_play_music(others);
        player.wake();
        player.listen(3.0);
        assert_eq!(peak(&player.listen(1.0)) > 0.001, audible);
        player.tap_cell(player.screen().solution()[0]);
        assert!(peak(&player.listen(0.2)) > 0.1);
    }
}

#[test]
fn a_whole_level_heard_at_once_at_full_volume_does_not_clip() {
    let (_device, player) = play("#/lights-out/30", 100, 100);
    player.listen(3.0);
    player.solve();
    let loudest = peak(&player.listen(2.0));
    assert!((0.75..1.0).contains(&loudest), "{loudest}");
}

#[test]
fn every_loop_repeats_exactly_and_has_no_seam() {
    for puzzle in PUZZLES {
        let (_device, player) = play(&format!("#/{}", puzzle.name), 100, 0);
        let file = fs::read(format!("data/{}/sounds/music.ogg", puzzle.name)).unwrap();
        let header = String::from_utf8_lossy(&file[..1000]);
        let digits = header.split("LOOPLENGTH=").nth(1).unwrap();
        let frames: usize = digits
            .split(|c: char| !c.is_ascii_digit())
            .next()
            .unwrap()
            .parse()
            .unwrap();
        assert!(frames as f32 >= 45.0 * RATE);

        let mix = player.listen(frames as f32 / RATE + 4.0);
        assert!((0.1..0.75).contains(&peak(&mix)), "{}", puzzle.name);
        // Music starts on a block.
        let first_sound = mix.iter().position(|sample| *sample != 0.0).unwrap();
        let start = first_sound / 1024 * 1024;
        let seam = start + 2 * frames;
        let second = 2 * RATE as usize;
        assert!(mix[start + second..][..second] == mix[seam + second..][..second]);

        let step = |index: usize| (mix[index] - mix[index - 2]).abs();
        let usual = (seam - 2000..seam)
            .chain(seam + 2..seam + 2000)
            .map(step)
            .fold(0.0, f32::max);
        assert!(
            step(seam).max(step(seam + 1)) <= usual,
            "{} clicks",
            puzzle.name
        );
    }
}

#[test]
fn a_hidden_game_is_silent_and_the_music_comes_back_until_the_hub() {
    let (_device, player) = play("#/lights-out", 100, 0);
    assert!(peak(&player.listen(2.0)) > 0.05);
    player.send([WindowEvent::Occluded(true)]);
    assert_eq!(peak(&player.listen(1.0)), 0.0);
    player.send([WindowEvent::Occluded(false)]);
    assert!(peak(&player.listen(1.0)) > 0.05);
    player.tap("back");
    player.listen(1.0);
    assert_eq!(peak(&player.listen(1.0)), 0.0);
}

#[test]
fn a_desktop_window_that_has_lost_the_focus_is_silent() {
    let (device, player) = play("#/lights-out", 100, 0);
    device.silence_unfocused();
    // The first is all that a window gets where there is no window manager.
    for (focused, audible) in [(false, true), (true, true), (false, false), (true, true)] {
        player.send([WindowEvent::Focused(focused)]);
        assert_eq!(peak(&player.listen(2.0)) > 0.05, audible);
    }
}
