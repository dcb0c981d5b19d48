//! From spelling to tiles.

use quintet_rules::word_search::{
    Language::{self, *},
    WordFault,
};
use unicode_normalization::UnicodeNormalization;

#[test]
fn each_language_follows_its_rule_with_composed_or_decomposed_accents() {
    let table = [
        (English, "Jalapeño café", "JALAPENOCAFE"),
        (English, "St. John’s-wort", "STJOHNSWORT"),
        (English, "Łódź ﬁg Ærø", "LODZFIGAERO"),
        (Spanish, "Piña pingüino limón", "PIÑAPINGUINOLIMON"),
        (French, "Œuf cœur maïs français", "OEUFCOEURMAISFRANCAIS"),
        (German, "Süßkirsche Öl Bär GROẞ", "SÜSSKIRSCHEÖLBÄRGROSS"),
        (Italian, "Perù caffè", "PERUCAFFE"),
        (Portuguese, "Maçã", "MACA"),
        (Turkish, "incir ılık İzmir Irak", "İNCİRILIKİZMİRIRAK"),
        (Turkish, "çğöşü kâğıt millî web", "ÇĞÖŞÜKAĞITMİLLİWEB"),
        (Russian, "Ёжик чайка соба\u{301}ка", "ЕЖИКЧАЙКАСОБАКА"),
        (Dutch, "IJsbeer b\u{133} België", "IJSBEERBIJBELGIE"),
        (Polish, "Zażółć gęślą jaźń", "ZAŻÓŁĆGĘŚLĄJAŹŃ"),
        (Polish, "quiz Vanuatu café", "QUIZVANUATUCAFE"),
        (
            Ukrainian,
            "Ґава їжак єнот кі\u{301}т чай",
            "ҐАВАЇЖАКЄНОТКІТЧАЙ",
        ),
        (Ukrainian, "м'яч м’яч м\u{2bc}яч", "МЯЧМЯЧМЯЧ"),
        (Greek, "Ήλιος μαϊμού ταΐζω ᾠδή", "ΗΛΙΟΣΜΑΙΜΟΥΤΑΙΖΩΩΙΔΗ"),
    ];
    for (language, spelling, tiles) in table {
        for form in [spelling.to_owned(), spelling.nfd().collect()] {
            assert_eq!(language.tiles(&form).as_deref(), Ok(tiles));
        }
    }
}

#[test]
fn a_character_with_no_tile_is_named_as_typed() {
    assert_eq!(English.tiles("mp3"), Err(WordFault::Letter('3')));
    assert_eq!(English.tiles("Lego™"), Err(WordFault::Letter('™')));
    assert_eq!(English.tiles("ёж"), Err(WordFault::Letter('ё')));
    assert_eq!(Russian.tiles("кoт"), Err(WordFault::Letter('o')));
    assert_eq!(Ukrainian.tiles("сыр"), Err(WordFault::Letter('ы')));
    assert_eq!(Greek.tiles("νερo"), Err(WordFault::Letter('o')));
}

#[test]
fn codes_and_alphabets_are_their_own() {
    let codes = [
        "en", "es", "fr", "de", "it", "pt", "tr", "ru", "nl", "pl", "uk", "el",
    ];
    assert_eq!(codes.map(Language::from_code), Language::ALL.map(Some));
    assert_eq!(Language::from_code("xx"), None);
    for language in Language::ALL {
        let alphabet: String = language.alphabet().collect();
        assert_eq!(language.tiles(&alphabet), Ok(alphabet));
        assert_eq!(serde_json::to_value(language).unwrap(), language.code());
    }
}
