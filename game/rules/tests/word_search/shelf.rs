//! The kept lists.

use quintet_rules::{
    save::{MemoryStorage, Saves},
    word_search::{Language, ListId, ListLabel, ListPlace, MAX_LISTS, RoundName, Shelf, ShelfFull},
};

fn saves() -> Saves {
    Saves::new(Box::new(MemoryStorage::default()))
}

fn texts(shelf: &mut Shelf) -> Vec<String> {
    let labels = shelf.labels().into_iter();
    let mut texts: Vec<_> = labels.filter_map(|(id, _)| shelf.text(id)).collect();
    texts.sort();
    texts
}

#[test]
fn an_edit_replaces_its_list_unless_it_is_another_altogether() {
    for (edit, expected) in [
        ("cat\ndog", &["cat\ndog"][..]),
        ("cat\ndog\nhen", &["cat\ndog\nhen"]),
        ("cat\noak\nelm", &["cat\ndog", "cat\noak\nelm"]),
        ("oak\nelm", &["cat\ndog", "oak\nelm"]),
    ] {
        let (mut saves, label) = (saves(), ListLabel::default());
        let mut shelf = Shelf(&mut saves);
        let old = shelf.keep("cat\ndog", &label, None).ok();
        shelf.set_draft(old, edit);
        shelf.keep(edit, &label, old).unwrap();
        assert_eq!(texts(&mut shelf), expected);
        assert_eq!(shelf.draft(old), None);
    }
}

#[test]
fn past_its_limits_the_shelf_refuses_and_loses_nothing() {
    for (count, bytes) in [(MAX_LISTS, 10), (4, 249_000)] {
        let (mut saves, label) = (saves(), ListLabel::default());
        let mut shelf = Shelf(&mut saves);
        let text = |number: usize| format!("w{number}{}", " ".repeat(bytes));
        let ids = (0..count).map(|number| shelf.keep(&text(number), &label, None).unwrap());
        let last = ids.last();
        assert_eq!(shelf.keep(&text(count), &label, None), Err(ShelfFull));
        assert!(
            shelf
                .keep(&(text(count - 1) + "\nox"), &label, last)
                .is_ok()
        );
        assert_eq!(shelf.labels().len(), count);
    }
}

#[test]
fn version_1s_list_is_on_the_shelf_under_its_old_name() {
    let mut saves = saves();
    saves.set_note("word-search", "own-words", "otter\nheron\nbadger");
    let mut shelf = Shelf(&mut saves);
    assert_eq!(shelf.last(), Some(ListId::OF_VERSION_1.first()));
    let alias = shelf.alias_of_version_1(Language::English, 8).unwrap();
    assert_eq!(alias.first().to_string(), "own-96f7d381");

    let list = shelf.keep("cat", &ListLabel::default(), None).unwrap();
    let (round, record) = (2, String::new());
    shelf.set_place(list, &ListPlace { round, record });
    let name = RoundName { list, round };
    assert_eq!(shelf.last(), Some(name));
    assert_eq!(name.to_string().parse(), Ok(name));
    assert_eq!(texts(&mut shelf), ["cat", "otter\nheron\nbadger"]);
}
