//! Copies a link to the board, or a result.

use super::{
    Shell,
    occasion::Occasion,
    outcome,
    platform::Errand,
    route::Route,
    stage::{Choice, Command},
    ui::facts::Facts,
};
use fyrox::plugin::PluginContext;
use quintet_rules::link::{Link, LinkError, MAX_LINK_BYTES};

/// What the board's link is wanted for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Sharing {
    #[default]
    Board,
    Result,
}

impl Shell {
    /// Asks the board for its link, which [`Self::pass_link_on`] picks up.
    pub(super) fn share(&mut self, sharing: Sharing, ctx: &PluginContext) {
        let Choice { board, mode, .. } = self.choice();
        self.sharing = sharing;
        self.command(Command::Share(board.or(mode.map(str::to_owned))), ctx);
    }

    pub(super) fn pass_link_on(&mut self, ctx: &mut PluginContext) {
        let Some(link) = self.services.stage.link.take() else {
            return;
        };
        let site = self.services.platform.site();
        match (link, self.sharing) {
            (Err(error), _) => self.explain_link(error),
            (Ok(link), Sharing::Board) => {
                self.send(Errand::Copy(format!("{site}{link}")), "copied-link", ctx)
            }
            (Ok(link), Sharing::Result) => {
                let text = self.result_text(&site, link).unwrap_or_default();
                self.send(Errand::Copy(text), "copied-result", ctx);
            }
        }
        self.rest.stir();
    }

    pub(super) fn explain_link(&mut self, error: LinkError) {
        let message = match error {
            LinkError::Damaged => "link-damaged",
            LinkError::Newer => "link-newer",
            LinkError::TooLong => "link-too-long",
        };
        self.reply(
            message,
            &Facts::default().number("limit", (MAX_LINK_BYTES / 1000) as u32),
        );
    }

    /// A heading, how it went, and a link. A daily links to its date, so that it counts as one.
    fn result_text(&self, site: &str, link: Link) -> Option<String> {
        let (puzzle, choice, text) = (self.director.puzzle()?, self.choice(), &self.services.text);
        let result = outcome::of(self.services.stage.report.as_ref()?);
        let facts = Facts::default().message("puzzle", puzzle.name);
        let (facts, route) = match (choice.occasion.day(), choice.level) {
            (Some(day), _) => (
                facts.text("occasion", "daily").date(day),
                Route::Puzzle(puzzle, choice),
            ),
            (None, level) => (
                (facts.text("occasion", level.map_or("other", |_| "level")))
                    .number("level", level.unwrap_or(0)),
                Route::on(Occasion::Shared(link), puzzle),
            ),
        };
        let stars = result.stars.map(|stars| {
            (0..3)
                .map(move |star| if star < stars { '★' } else { '☆' })
                .chain([' '])
        });
        let stars: String = stars.into_iter().flatten().collect();
        Some(format!(
            "{}\n{stars}{}\n{site}{route}",
            text.format("shared-heading", &[&facts]),
            outcome::in_words(puzzle, &result, text),
        ))
    }
}
