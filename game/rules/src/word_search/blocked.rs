//! The rude words that a grid must not spell by chance. `blocked/README.md` gives the credit.

use std::sync::OnceLock;

use super::{Language, trie::Trie};

/// The blocked words of a language, and those of English that its tiles can spell.
pub(super) fn blocked(language: Language) -> &'static Trie {
    static TRIES: [OnceLock<Trie>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    TRIES[language as usize].get_or_init(|| build(language))
}

fn build(language: Language) -> Trie {
    let mut trie = Trie::new();
    let mut block = |list: Language, spelled_in: Language| {
        // Entries with digits or in another script can never be on the grid.
        let spellable = |entry| spelled_in.tiles(entry).ok();
        for tiles in entries(list).lines().filter_map(spellable) {
            trie.insert_both_ways(&tiles);
        }
    };
    block(language, language);
    if language != Language::English && language.has_tile('Z') {
        block(Language::English, Language::English);
    }
    match language {
        // An English word is as easily read with İ as with I.
        Language::Turkish => block(Language::English, Language::Turkish),
        // Polish is often typed without its accents.
        Language::Polish => block(Language::Polish, Language::English),
        // Most who read Ukrainian know these too.
        Language::Ukrainian => block(Language::Russian, Language::Ukrainian),
        _ => {}
    }
    trie
}

fn entries(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("blocked/en.txt"),
        Language::Spanish => include_str!("blocked/es.txt"),
        Language::French => include_str!("blocked/fr.txt"),
        Language::German => include_str!("blocked/de.txt"),
        Language::Italian => include_str!("blocked/it.txt"),
        Language::Portuguese => include_str!("blocked/pt.txt"),
        Language::Turkish => include_str!("blocked/tr.txt"),
        Language::Russian => concat!(
            include_str!("blocked/ru.txt"),
            include_str!("blocked/ru-extra.txt")
        ),
        Language::Dutch => include_str!("blocked/nl.txt"),
        Language::Polish => include_str!("blocked/pl.txt"),
        Language::Ukrainian => include_str!("blocked/uk.txt"),
        Language::Greek => include_str!("blocked/el.txt"),
    }
}
