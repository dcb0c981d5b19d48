//! Every word on screen, through Fluent.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fyrox::core::log::Log;

use super::ui::facts::{Facts, Value};

/// Built in, so that a message can be shown when nothing else will load.
const ENGLISH: &str = include_str!("../../../data/shell/text/en.ftl");

/// The interface's messages in one language.
pub struct Text {
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    /// The messages of `en.ftl`. A line that does not parse is logged and left out.
    pub fn english() -> Self {
        let resource =
            FluentResource::try_new(ENGLISH.to_owned()).unwrap_or_else(|(rest, errors)| {
                Log::err(format!("en.ftl has errors: {errors:?}"));
                rest
            });
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap_or_default()]);
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Self { bundle }
    }

    /// Message `id`, with the values in `scopes` as its arguments. Later scopes win.
    pub fn format(&self, id: &str, scopes: &[&Facts]) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|found| found.value()) else {
            Log::err(format!("en.ftl has no message named {id}"));
            return id.to_owned();
        };
        let mut args = FluentArgs::new();
        for (name, value) in scopes.iter().flat_map(|facts| facts.values()) {
            match value {
                Value::Number(number) => args.set(*name, *number),
                Value::Text(text) => args.set(*name, text.as_str()),
            }
        }
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&args), &mut errors);
        if !errors.is_empty() {
            Log::err(format!("Message {id} has errors: {errors:?}"));
        }
        text.into_owned()
    }
}
