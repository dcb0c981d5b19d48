//! Quintet's plugin and scripts, in layers. Each uses only those listed before it:
//!
//! 1. [`platform`]: what an executor supplies.
//! 2. `motion`, then [`audio`], [`draw`] and [`ui`]: what replaces the engine's defaults.
//! 3. [`kit`]: all that a puzzle is made with.
//! 4. `study`: the editor's checks and solutions, behind the feature of that name.
//! 5. [`puzzles`], the scripts that live in a scene, and [`shell`], the plugin that outlives one.
//!    Neither uses the other: this file hands the one to the other.

pub mod audio;
pub mod draw;
pub mod kit;
#[cfg(test)]
mod layers;
mod motion;
pub mod platform;
pub mod puzzles;
pub mod shell;
#[cfg(feature = "study")]
pub mod study;
pub mod ui;

pub use platform::Platform;
pub use shell::QuintetPlugin;

use fyrox::{engine::executor::Executor, event_loop::EventLoop, window::WindowAttributes};
use puzzles::PUZZLES;

/// The game, storing, vibrating and sounding through `platform`.
pub fn plugin(platform: impl Platform + 'static) -> QuintetPlugin {
    QuintetPlugin::new(PUZZLES, Box::new(platform))
}

/// An executor with the game in it, ready to run. With no event loop it runs without a window.
pub fn executor(
    event_loop: Option<EventLoop<()>>,
    window: WindowAttributes,
    platform: impl Platform + 'static,
) -> Executor {
    shell::launch(event_loop, window, plugin(platform))
}

/// The same for a browser: it reads the first screen's files until it is run.
pub async fn executor_reading_ahead(
    event_loop: EventLoop<()>,
    window: WindowAttributes,
    platform: impl Platform + 'static,
) -> Executor {
    shell::launch_ahead(event_loop, window, plugin(platform)).await
}

/// Whether `address` has the form of a route, such as `#/blue/7` or `blue/7`.
pub fn is_route(address: &str) -> bool {
    shell::is_route(address, PUZZLES)
}

#[cfg(test)]
mod tests {
    use super::{PUZZLES, platform::Day, shell::Route};

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("", Some("#/")),
            ("#", Some("#/")),
            ("#/", Some("#/")),
            ("#/lights-out", Some("#/lights-out")),
            ("#lights-out/", Some("#/lights-out")),
            ("#/Lights-Out/012", Some("#/lights-out/12")),
            ("#/lights-out/4294967295", Some("#/lights-out/4294967295")),
            ("#/lights-out/4294967296", None),
            ("#/lights-out/0", None),
            ("#/lights-out/-3", None),
            ("#/lights-out/Diamond/3", Some("#/lights-out/diamond/3")),
            ("#/lights-out/diamond/7x7", None),
            ("#/lights-out/..%2Fblue", None),
            ("#/blue/twelve", None),
            (
                "#/fill-the-gap/small/fair",
                Some("#/fill-the-gap/small/fair"),
            ),
            ("#/lights-out/1/2", None),
            ("#/fill-the-gap/Fair", Some("#/fill-the-gap/fair")),
            ("#/fill-the-gap/standard", Some("#/fill-the-gap")),
            ("#/fill-the-gap/3", None),
            ("#/word-search/Fruits/DE", Some("#/word-search/fruits/de")),
            (
                "#/word-search/music/ru/12x12",
                Some("#/word-search/music/ru/12x12"),
            ),
            ("#/word-search/music/ru/13x13/14x14", None),
            ("#/chess", None),
            ("#/Daily/", Some("#/daily")),
            ("#/daily/lights-out", Some("#/daily/lights-out/2026-12-25")),
            (
                "#/daily/word-search/2028-02-29/DE",
                Some("#/daily/word-search/2028-02-29/de"),
            ),
            ("#/daily/lights-out/2027-02-29", None),
            ("#/daily/lights-out/2026-12-25/de", None),
            ("#/daily/blue", Some("#/daily/blue/2026-12-25")),
            ("#/shared/lights-out/1/AAAA", None),
        ] {
            let today = Day::new(2026, 12, 25).unwrap();
            let read = Route::parse(typed, PUZZLES, today)
                .ok()
                .map(|route| route.to_string());
            assert_eq!(read.as_deref(), meant, "{typed}");
        }
    }
}
