//! The shaders as Android compiles them: as OpenGL ES 3.0.

use crate::window::{Window, eventually};
use quintet_game::puzzles::PUZZLES;
use std::{collections::HashSet, fs};
use tempfile::TempDir;

/// The share of the window that may differ: a clock, and rounding at edges.
const TOLERANCE: f32 = 0.003;
const WINDOW_PIXELS: f32 = 430.0 * 800.0;

fn difference(one: &[[u8; 3]], other: &[[u8; 3]]) -> f32 {
    let differs = |(a, b): &(&[u8; 3], &[u8; 3])| (0..3).any(|at| a[at].abs_diff(b[at]) > 4);
    one.iter().zip(other).filter(differs).count() as f32 / WINDOW_PIXELS
}

#[test]
fn every_puzzle_looks_the_same_in_opengl_es() {
    for puzzle in PUZZLES {
        // A daily is the same board in both windows.
        let route = match puzzle.name {
            "blue" => "blue/6".to_owned(),
            name => format!("daily/{name}/2026-01-15"),
        };
        let homes = [(); 2].map(|()| TempDir::new().unwrap());
        let desktop = Window::open(homes[0].path(), &[&route]);
        let phone = Window::open_as_phone(homes[1].path(), &[&route]);

        eventually(|| {
            let (expected, drawn) = (desktop.picture(), phone.picture());
            let is_drawn = HashSet::<&[u8; 3]>::from_iter(&drawn).len() > 100;
            (is_drawn && difference(&expected, &drawn) < TOLERANCE).then_some(())
        });
        let shaders = fs::read_dir(homes[1].path().join("shaders"))
            .unwrap()
            .map(|file| fs::read_to_string(file.unwrap().path()));
        let versions: HashSet<_> = shaders
            .filter_map(|source| Some(source.unwrap().lines().next()?.to_owned()))
            .collect();
        assert_eq!(Vec::from_iter(versions), ["#version 300 es"], "{route}");
    }
}
