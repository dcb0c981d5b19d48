//! Lists that may be longer than their screen has room for.

use super::{Facts, State};

/// A list whose page is as long as the screen has panels for it, so the `.ui` file alone decides.
#[derive(Clone, Debug, PartialEq)]
pub struct Pages {
    item: &'static str,
    more: &'static str,
    items: Vec<Facts>,
    first: usize,
    turns: usize,
}

impl Pages {
    /// `items` go to the panels with the id `item`. The button `more` shows if some are left over.
    pub fn new(
        item: impl Into<&'static str>,
        more: impl Into<&'static str>,
        items: impl IntoIterator<Item = Facts>,
    ) -> Self {
        Self {
            item: item.into(),
            more: more.into(),
            items: items.into_iter().collect(),
            first: 0,
            turns: 0,
        }
    }

    /// Opens on the page that holds this item.
    pub fn opening_at(self, first: usize) -> Self {
        Self { first, ..self }
    }

    /// After this many presses of `more`. The first page follows the last.
    pub fn turned(self, turns: usize) -> Self {
        Self { turns, ..self }
    }

    pub(super) fn items(&self) -> &[Facts] {
        &self.items
    }

    /// Panels that `facts` has parts for already are on every page.
    pub(super) fn add_page(self, facts: Facts, room: &dyn Fn(&str) -> usize) -> Facts {
        let length = room(self.item).saturating_sub(facts.parts(self.item).count());
        if length == 0 {
            return facts;
        }
        let pages = self.items.len().div_ceil(length).max(1);
        let page = (self.first / length + self.turns) % pages;
        let vacant = std::iter::repeat(State::Hidden.into());
        let shown = self.items.into_iter().skip(page * length).chain(vacant);
        (shown.take(length))
            .fold(facts, |facts, item| facts.part(self.item, item))
            .part(self.more, State::shown_if(pages > 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_as_long_as_the_screen_has_room() {
        for (count, room, first, turns, page, has_more) in [
            (4, 4, 0, 0, "0 1 2 3", false),
            (3, 4, 0, 1, "0 1 2 -", false),
            (0, 2, 0, 0, "- -", false),
            (5, 4, 0, 0, "0 1 2 3", true),
            (5, 4, 0, 1, "4 - - -", true),
            (5, 4, 0, 2, "0 1 2 3", true),
            (7, 3, 4, 0, "3 4 5", true),
            (7, 3, 4, 1, "6 - -", true),
        ] {
            let items = (0..count).map(|index| Facts::default().number("value", index));
            let list = Pages::new("item", "more", items);
            let inner = Facts::default().list(list.opening_at(first).turned(turns));
            let outer = Facts::default().part("inner", inner).paged(&|_| room);
            let facts = outer.parts("inner").next().unwrap();
            let value = |item: &Facts| item.get("value").map_or("-".into(), |n| n.to_string());
            let shown: Vec<_> = facts.parts("item").map(value).collect();
            assert_eq!(shown.join(" "), page);
            let more = facts.parts("more").next().unwrap().state();
            assert_eq!(more, State::shown_if(has_more), "{page}");
        }
    }
}
