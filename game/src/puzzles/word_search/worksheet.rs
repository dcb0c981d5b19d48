//! Hands the grid in play to the platform, as a page to print.

use crate::kit::{Request, Services};
use quintet_rules::{
    link::Link,
    word_search::{SharedBoard, Shows, Wording, Worksheet},
};

pub fn print(grid: &SharedBoard, services: &mut Services) {
    let say = |message| services.text.format(message, &[]);
    // A camera cannot open a link that begins at its `#`.
    let link = Link::new(grid, None)
        .ok()
        .filter(|_| !services.site.is_empty());
    let link = link.map(|link| format!("{}{link}", services.site));
    let title = grid.title.clone().unwrap_or_else(|| say("word-search"));
    let sheet = Worksheet {
        board: &grid.start,
        title: &title,
        link: link.as_deref(),
        wording: Wording {
            language: services.text.language().code,
            name: say("worksheet-name"),
            date: say("worksheet-date"),
            instruction: say(match grid.start.style().shows {
                Shows::Words => "worksheet-words",
                Shows::Clues => "worksheet-clues",
                Shows::Lengths => "worksheet-lengths",
            }),
            answers: say("worksheet-answers"),
            scan: say("worksheet-scan"),
        },
    };
    let (name, html) = (sheet.file_name(), sheet.html());
    services.stage.ask(Request::Print { name, html });
}
