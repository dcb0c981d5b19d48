//! Writes the mirror for the page, which remembers the one before.

use quintet_game::platform::mirror::{Element, Lettering, Mirror};
use serde::Serialize;
use std::{cell::RefCell, collections::BTreeMap};

/// The `MirrorUpdate` of `site/quintet.d.ts`.
#[derive(Serialize)]
struct Update<'a> {
    address: &'a str,
    depth: usize,
    data: &'a BTreeMap<String, String>,
    /// None where the element in that place is as it was.
    elements: Vec<Option<&'a Element>>,
    language: &'a str,
    title: &'a str,
    focus: Option<&'a str>,
    announcement: &'a (u32, String),
    lettering: &'a [Lettering],
}

thread_local! {
    static SENT: RefCell<Vec<Element>> = RefCell::default();
}

pub fn update(mirror: &Mirror) -> serde_json::Result<String> {
    let elements = SENT.with_borrow_mut(|sent| {
        sent.resize_with(mirror.elements.len(), Element::default);
        Vec::from_iter(mirror.elements.iter().zip(sent).map(|(element, sent)| {
            (element != sent).then(|| {
                sent.clone_from(element);
                element
            })
        }))
    });
    serde_json::to_string(&Update {
        address: &mirror.address,
        depth: mirror.depth,
        data: &mirror.data,
        elements,
        language: &mirror.language,
        title: &mirror.title,
        focus: mirror.focus.as_deref(),
        announcement: &mirror.announcement,
        lettering: &mirror.lettering,
    })
}
