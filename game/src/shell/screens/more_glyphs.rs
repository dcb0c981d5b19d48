//! Fetches the rarer letters, once a screen is to show one.

use crate::ui::Facts;
use fyrox::{
    gui::font::{Font, FontResource},
    plugin::PluginContext,
};

const TEXT_FONT: &str = "data/shell/fonts/text.ttf";
const MORE_FONT: &str = "data/shell/fonts/text-more.ttf";

#[derive(Default)]
pub enum MoreGlyphs {
    #[default]
    Unneeded,
    Loading(FontResource),
    Settled,
}

impl MoreGlyphs {
    pub fn is_loading(&self) -> bool {
        matches!(self, Self::Loading(_))
    }

    pub fn look_at(&mut self, facts: &Facts, ctx: &PluginContext) {
        if matches!(self, Self::Unneeded)
            && facts.has_text(&|text| !text.is_ascii())
            && lacks_a_glyph(&ctx.resource_manager.request(TEXT_FONT), facts)
        {
            *self = Self::Loading(ctx.resource_manager.request(MORE_FONT));
        }
    }

    /// Says whether they have just arrived, so that text must be set again.
    pub fn take_arrival(&mut self, ctx: &PluginContext) -> bool {
        let more = match self {
            Self::Loading(more) if !more.is_loading() => more.clone(),
            _ => return false,
        };
        *self = Self::Settled;
        let font = ctx.resource_manager.request::<Font>(TEXT_FONT);
        let mut font = font.data_ref();
        let Some(font) = font.as_loaded_mut().filter(|_| more.is_ok()) else {
            return false;
        };
        font.fallbacks.push(Some(more));
        // The engine remembers that it drew a box for each letter that was missing.
        for atlas in font.atlases.values_mut() {
            let has_glyph = |letter| font.inner.as_ref().is_some_and(|own| own.has_glyph(letter));
            atlas.char_map.retain(|letter, _| has_glyph(*letter));
        }
        true
    }
}

/// A request looks into every resource, so none can be made while this holds the font.
fn lacks_a_glyph(font: &FontResource, facts: &Facts) -> bool {
    let font = font.data_ref();
    let outlines = font.as_loaded_ref().and_then(|font| font.inner.as_ref());
    outlines.is_some_and(|outlines| {
        let is_missing = |letter: char| !letter.is_ascii() && !outlines.has_glyph(letter);
        facts.has_text(&|text| text.contains(is_missing))
    })
}
