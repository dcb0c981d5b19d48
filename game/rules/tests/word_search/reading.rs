//! A player's own list, in the forms that people have. The lists are model-written.

use std::collections::BTreeSet;

use proptest::prelude::*;
use quintet_rules::text_file::decode;
use quintet_rules::word_search::*;

use crate::{common::seeded, lists::many_words};

fn guessed(text: &str) -> OwnList {
    OwnList::read(text, Reading::default()).unwrap()
}

fn laid_out(text: &str, layout: Layout) -> OwnList {
    let reading = Reading {
        layout: Some(layout),
        ..Reading::default()
    };
    OwnList::read(text, reading).unwrap()
}

/// As in `<Title> TILES=clue | TILES | -text:Reason`.
fn summary(list: &OwnList) -> String {
    let words = list.words.iter().map(|word| match &word.clue {
        Some(clue) => format!("{}={clue}", word.tiles),
        None => word.tiles.clone(),
    });
    let left_out = list
        .left_out
        .iter()
        .map(|entry| format!("-{}:{:?}", entry.text, entry.reason));
    let title = list.title.as_ref().map(|title| format!("<{title}> "));
    title.unwrap_or_default() + &words.chain(left_out).collect::<Vec<_>>().join(" | ")
}

fn assert_read(cases: &[(&str, &str)]) {
    let misread = |&(text, expected): &(&str, &str)| {
        let list = guessed(text);
        assert_eq!(OwnList::read(text, list.reading).as_ref(), Ok(&list));
        let found = summary(&list);
        (found != expected).then(|| format!("{text:?}\n   gave {found}\n    not {expected}\n"))
    };
    let faults: String = cases.iter().filter_map(misread).collect();
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
#[rustfmt::skip]
fn words_are_parted_by_lines_separators_or_spaces() {
    assert_read(&[
        ("", ""),
        ("cat dog pig hen", "CAT | DOG | PIG | HEN"),
        ("ice cream\nhot dog\ntea", "ICECREAM | HOTDOG | TEA"),
        ("New Zealand", "NEWZEALAND"),
        ("apple,pear\nplum,lime", "APPLE | PEAR | PLUM | LIME"),
        ("cat, dog, ice cream.", "CAT | DOG | ICECREAM"),
        ("paint, brush, art.", "PAINT | BRUSH | ART"),
        ("cat,\ndog,\npig", "CAT | DOG | PIG"),
        ("an, and, away,\nbig, blue, can, come,\nfor, go", "AN | AND | AWAY | BIG | BLUE | CAN | COME | FOR | GO"),
        ("the to and he it\nyou of in was said", "THE | TO | AND | HE | IT | YOU | OF | IN | WAS | SAID"),
        ("cat dog pig\nhen fox owl", "CAT | DOG | PIG | HEN | FOX | OWL"),
        ("cat\tdog\tpig\nhen\tfox\towl", "CAT | DOG | PIG | HEN | FOX | OWL"),
        ("red fox   dog   pig\nhen   elk   owl", "REDFOX | DOG | PIG | HEN | ELK | OWL"),
        ("piece of cake\nbreak a leg\nhit the road", "PIECEOFCAKE | BREAKALEG | HITTHEROAD"),
        ("con mèo\nxe đạp điện\nbánh mì", "CONMÈO | XEĐẠPĐIỆN | BÁNHMÌ"),
        ("der Hund\ndie Katze\ndas Pferd", "DERHUND | DIEKATZE | DASPFERD"),
        ("1. cat\n2) dog\n3 - pig\n4\then\n#5 fox", "CAT | DOG | PIG | HEN | FOX"),
        ("1. cat 2. dog 3. pig", "CAT | DOG | PIG"),
        ("1,cat\n2,dog", "CAT | DOG"),
        ("- [ ] **cat**\n- *dog*\n- 🐷 pig\n- [hen](https://example.org/)", "CAT | DOG | PIG | HEN"),
        ("[\"cat\", \"dog\"]", "CAT | DOG"),
        ("the 5021\nof 3107\nand 2954", "THE | OF | AND"),
        ("Apollo 11\nApollo 13", "APOLLO11 | APOLLO13"),
        ("\u{feff}cat\r\nice\u{a0}cream\rdog，pig、hen", "CAT | ICECREAM | DOG | PIG | HEN"),
    ]);
}

#[test]
#[rustfmt::skip]
fn two_columns_are_words_and_clues() {
    for mark in [" = ", "=", " - ", "- ", " – ", "—", ":", ": ", "：", "\t", ";", " ; ", " | ", " -> ", " → "] {
        let text = format!("perro{mark}dog, hound\ngato{mark}cat");
        assert_read(&[(&text, "PERRO=dog, hound | GATO=cat")]);
    }
    assert_read(&[
        ("perro = dog", "PERRO=dog"),
        ("perro = dog; gato = cat", "PERRO=dog | GATO=cat"),
        ("1. perro - dog\n2.\tgato: cat\n3. pez = fish", "PERRO=dog | GATO=cat | PEZ=fish"),
        ("la ola ; wave\nel pez – fish;\nel mar ; sea\nla sal ; salt", "LAOLA=wave | ELPEZ=fish | ELMAR=sea | LASAL=salt"),
        ("uno = 1\ndos = 2", "UNO=1 | DOS=2"),
        ("dog,Hund\ncat,Katze\npig,Schwein\nhen,Huhn", "DOG=Hund | CAT=Katze | PIG=Schwein | HEN=Huhn"),
        ("moon,Shines at night\ncomet,Icy, with a tail", "MOON=Shines at night | COMET=Icy, with a tail"),
        ("moon,\"Says \"\"hi\"\"\nat night\"\nsun,Shines by day", "MOON=Says \"hi\" at night | SUN=Shines by day"),
        ("It shines at night\tmoon\nIt has a long tail\tcomet", "MOON=It shines at night | COMET=It has a long tail"),
        ("der Hund, -e - dog\ndie Frau, -en - woman", "DERHUND=dog | DIEFRAU=woman"),
        ("rex, regis, m. - king\nde repente/a la vez - at once", "REX=king | REGIS=king | DEREPENTE=at once | ALAVEZ=at once"),
        ("big, large - groß\nsmall - klein", "BIG=groß | LARGE=groß | SMALL=klein"),
        ("leave v. go away; quit\nable adj. having skill; apt", "LEAVE=v. go away; quit | ABLE=adj. having skill; apt"),
        ("moon\nshines at night\nsun\nshines by day, and is hot\ncomet\nhas a tail", "MOON=shines at night | SUN=shines by day, and is hot | COMET=has a tail"),
        ("猫\tcat\n犬\tdog", "CAT=猫 | DOG=犬"),
        ("猫,ねこ,cat\n犬,いぬ,dog", "CAT=猫 | DOG=犬"),
        ("水\tshuǐ\twater\n火\thuǒ\tfire", "WATER=水 | FIRE=火"),
        ("apple 苹果\nice cream 冰淇淋", "APPLE=苹果 | ICECREAM=冰淇淋"),
        ("1,run,verb,to move fast\n2,cat,noun,a small pet", "RUN=to move fast | CAT=a small pet"),
        ("cat\t/kæt/\tchat\ndog\t/dɒɡ/\tchien", "CAT=chat | DOG=chien"),
        ("sep=;\ncat;a pet, often\ndog;", "CAT=a pet, often | DOG"),
        (
            "#separator:tab\n#deck column:1\nPets\t<b>cat</b>[sound:a.mp3]\tle&nbsp;chat<br>m.\nFarm\tpig\tle porc",
            "CAT=le chat m. | PIG=le porc | -#separator:tab:Header | -#deck column:1:Header",
        ),
    ]);
}

#[test]
#[rustfmt::skip]
fn titles_headers_and_headings_are_not_played() {
    for header in [
        "Word,Clue", "Wort,Bedeutung", "Mot,Définition", "Palabra,Significado", "Parola,Traduzione",
        "Palavra,Dica", "Kelime,Anlamı", "Слово,Перевод", "Słowo,Tłumaczenie", "Woord,Betekenis",
        "Слово,Переклад", "Λέξη,Σημασία", "Slovo,Překlad", "Ord,Betydning", "Từ vựng,Nghĩa",
        "Deutsch,Englisch", "İngilizce,Türkçe", "Tiếng Anh,Tiếng Việt", "DE,EN", "Front,Back",
        "german_word,English meaning",
    ] {
        let expected = format!("HUND=dog | KATZE=cat | -{}:Header", header.replace(',', ", "));
        assert_read(&[(&format!("{header}\nHund,dog\nKatze,cat"), &expected)]);
    }
    assert_read(&[
        ("Word,Clue\nmoon,Shines at night\ncomet,\"Icy, with a tail\"", "MOON=Shines at night | COMET=Icy, with a tail | -Word, Clue:Header"),
        ("Clue;Word\npet;cat\nfarm;pig", "CAT=pet | PIG=farm | -Clue, Word:Header"),
        ("Week 4 spelling:\n\nbecause\nfriend\nschool", "<Week 4 spelling> BECAUSE | FRIEND | SCHOOL"),
        ("Fruits\n\nApple\nPear", "<Fruits> APPLE | PEAR"),
        ("Fruits\n1. Apple\n2. Pear", "<Fruits> APPLE | PEAR"),
        ("Fruits\napple, pear, plum", "<Fruits> APPLE | PEAR | PLUM"),
        ("Sight words\nthe\nand", "<Sight words> THE | AND"),
        ("Animals\nperro = dog\ngato = cat", "<Animals> PERRO=dog | GATO=cat"),
        ("Word\ncat\ndog", "CAT | DOG | -Word:Header"),
        ("English\nFrench\nGerman", "ENGLISH | FRENCH | GERMAN"),
        ("Space,,\nClass 4,,\n,,\n#,Word,Clue\n1,moon,night\n2,sun,day", "<Space> MOON=night | SUN=day | -Class 4:Header | -Word, Clue:Header"),
        ("sana,määrä\nkissa,12\nkoira,9", "KISSA | KOIRA | -sana, määrä:Header"),
        ("word,part of speech,frequency\nrun,verb,12\ncat,noun,9", "RUN | CAT | -word, part of speech, frequency:Header"),
        ("id,mandarin,pinyin,english\n1,水,shuǐ,water\n2,火,huǒ,fire", "WATER=水 | FIRE=火 | -id, mandarin, pinyin, english:Header"),
        (
            "# Pets\n\n| Elain | Nimi |\n|---|:-:|\n| **cat** | kissa |\n\n## Farm\n| Elain | Nimi |\n|---|---|\n| pig | sika |",
            "<Pets> CAT=kissa | PIG=sika | -Elain, Nimi:Header | -Farm:Header | -Elain, Nimi:Header",
        ),
        ("cat\ndog\nWeek 2:\npig\n# hard, these\nhen\nUnit 3\nfox", "CAT | DOG | PIG | HEN | FOX | -Week 2:Header | -hard, these:Header | -Unit 3:Header"),
        ("Week 1: cat, dog\nWeek 2: pig, hen", "CAT | DOG | PIG | HEN | -Week 1:Header | -Week 2:Header"),
        ("Pets: cat, dog, rat, fish\nFarm: pig, hen, cow, ox", "CAT | DOG | RAT | FISH | PIG | HEN | COW | OX | -Pets:Header | -Farm:Header"),
        ("perro = dog\ngato = cat\n\nFood\npan = bread", "PERRO=dog | GATO=cat | PAN=bread | -Food:Header"),
        ("Name: ____\nSpelling List 4\n1. cat\n2. dog", "<Spelling List 4> CAT | DOG | -Name: ____:Header"),
        ("Unit 3, Pets\nperro = dog\ngato = cat", "<Unit 3, Pets> PERRO=dog | GATO=cat"),
        ("Animal,Noise\ncow,moo\npig,oink", "COW=moo | PIG=oink | -Animal, Noise:Header"),
        ("sun,sol\nword,palabra\ncat,gato\nsea,mar", "SUN=sol | WORD=palabra | CAT=gato | SEA=mar"),
        ("cat:\ndog:\npig:", "CAT | DOG | PIG"),
    ]);
}

#[test]
#[rustfmt::skip]
fn tiles_come_from_the_lists_own_letters() {
    use {Language::*, Lettering::{Own, Plain}};
    for (text, tiles, language, lettering) in [
        ("γάτα\nσκύλος\nπρωτεΐνη", "ΓΑΤΑ | ΣΚΥΛΟΣ | ΠΡΩΤΕΙΝΗ", Greek, Own),
        ("їжак\nґанок\nсім'я", "ЇЖАК | ҐАНОК | СІМЯ", Ukrainian, Own),
        ("ёжик\nча\u{301}йка", "ЁЖИК | ЧАЙКА", Russian, Own),
        ("żółw\nłoś\ngęś", "ŻÓŁW | ŁOŚ | GĘŚ", Polish, Own),
        ("Tür\nStraße", "TÜR | STRASSE", German, Own),
        ("mp3\nhtml5\nox", "MP3 | HTML5 | OX", English, Own),
        ("e\u{301}lève\ncœur\nforêt", "ELEVE | COEUR | FORET", French, Plain),
        ("¿qué?\n¡niño!\npingüino", "QUE | NIÑO | PINGUINO", Spanish, Plain),
        ("maçã\npão", "MACA | PAO", Portuguese, Plain),
        ("kedi\nkayısı\nİnek", "KEDİ | KAYISI | İNEK", Turkish, Lettering::Turkish),
        ("ﬁsh\nｃａｔ", "FISH | CAT", English, Own),
    ] {
        let list = guessed(text);
        assert_eq!((&*summary(&list), list.language, list.reading.lettering), (tiles, language, Some(lettering)));
    }
    assert_read(&[
        ("blåbær\nrødkål", "BLÅBÆR | RØDKÅL"),
        ("kůň\nžába", "KŮŇ | ŽÁBA"),
        ("kávé\ntükör", "KÁVÉ | TÜKÖR"),
        ("şcoală\npâine", "ŞCOALĂ | PÂINE"),
        ("mèo\ncá\nchó\ngà", "MÈO | CÁ | CHÓ | GÀ"),
        ("run (verb)\ncat [kæt]\ncolour/color\namigo/a\nhello!\nsun\nsea", "RUN | CAT | COLOUR | COLOR | AMIGO | HELLO | SUN | SEA"),
    ]);
    assert_eq!(guessed("run (verb)").words[0].spelling, "run (verb)");
}

#[test]
#[rustfmt::skip]
fn what_is_left_out_has_its_reason_and_line() {
    assert_read(&[
        ("cat\nCat\nI\nC++\npneumonoultramicroscopic", "CAT | -Cat:Repeated | -I:TooShort | -C++:Symbol('+') | -pneumonoultramicroscopic:TooLong"),
        ("고양이\nقطة", "-고양이:Script(\"Hangul\") | -قطة:Script(\"Arabic\")"),
        ("猫\n食べる", "-猫:Script(\"Japanese\") | -食べる:Script(\"Japanese\")"),
        ("猫", "-猫:Script(\"Han\")"),
    ]);
    assert_eq!(guessed("cat\r\n\r\ndog\r\ncat").left_out[0].line, 4);
    assert_eq!(foreign_script("żółw, γάτα, ёж 12…"), None);
}

#[test]
fn other_readings_are_offered_and_obeyed() {
    use Layout::*;
    assert_eq!(guessed("cat\ndog\npig").layouts, [Phrases]);
    assert_eq!(guessed("cat, dog, pig").layouts, [Phrases]);
    for (text, layout, expected) in [
        ("New Zealand", Spaces, "NEW | ZEALAND"),
        ("cat dog pig", Phrases, "CATDOGPIG"),
        (
            "apple,pear\nplum,lime",
            WordThenClue,
            "APPLE=pear | PLUM=lime",
        ),
        (
            "perro - dog\ngato - cat",
            ClueThenWord,
            "DOG=perro | CAT=gato",
        ),
        (
            "perro - dog\ngato - cat",
            Phrases,
            "PERRO | DOG | GATO | CAT",
        ),
        (
            "perro (dog)\ngato (cat)",
            WordThenClue,
            "PERRO=dog | GATO=cat",
        ),
        ("perro-dog\ngato-cat", WordThenClue, "PERRO=dog | GATO=cat"),
        ("perro dog\ngato cat", WordThenClue, "PERRO=dog | GATO=cat"),
        (
            "Hastings,1066\nWaterloo,1815",
            WordThenClue,
            "HASTINGS=1066 | WATERLOO=1815",
        ),
    ] {
        assert!(guessed(text).layouts.contains(&layout), "{text}");
        assert_eq!(summary(&laid_out(text, layout)), expected);
    }
    assert_eq!(guessed("cat\ndog").first_lines, [FirstLine::Words]);
    assert_eq!(
        guessed("cat\ndog\npig").first_lines,
        [FirstLine::Words, FirstLine::Title]
    );
    assert_eq!(guessed("pig\nhen").letterings, [Lettering::Own]);
    assert_eq!(guessed("niño").letterings, [Lettering::Own]);
    assert_eq!(
        guessed("café").letterings,
        [Lettering::Own, Lettering::Plain]
    );
    let plain = Reading {
        lettering: Some(Lettering::Plain),
        ..Reading::default()
    };
    assert_eq!(
        summary(&OwnList::read("ёжик, йод, żółw", plain).unwrap()),
        "ЕЖИК | ЙОД | ZOLW"
    );
}

#[test]
fn a_reading_is_saved_without_its_guesses() {
    let reading = laid_out("a = b", Layout::WordThenClue).reading;
    let saved = r#"{"layout":"word-then-clue","first-line":"words","lettering":"own"}"#;
    assert_eq!(serde_json::to_string(&reading).unwrap(), saved);
    assert_eq!(serde_json::from_str::<Reading>(saved).unwrap(), reading);
    assert_eq!(serde_json::to_string(&Reading::default()).unwrap(), "{}");
}

#[test]
fn files_are_utf_8_or_marked_utf_16() {
    assert_eq!(decode("\u{feff}żółw".as_bytes()).as_deref(), Some("żółw"));
    assert_eq!(decode(b"\xff\xfeo\0x\0").as_deref(), Some("ox"));
    assert_eq!(decode(b"caf\xe9"), None);
}

#[test]
fn the_limits_count_words_and_bytes() {
    let read = |text: &str| OwnList::read(text, Reading::default());
    let full = format!("Word\n{}", many_words(MAX_WORDS).repeat(2));
    assert_eq!(guessed(&full).words.len(), MAX_WORDS);
    assert_eq!(
        read(&many_words(MAX_WORDS + 9)),
        Err(ListError::TooMany { line: 5001 })
    );
    assert_eq!(
        read(&" ".repeat(MAX_LIST_BYTES + 1)),
        Err(ListError::TooLarge)
    );
    let one_line = many_words(MAX_WORDS).replace('\n', " ");
    assert_eq!(guessed(&one_line).words.len(), MAX_WORDS);
}

const ANY_TEXT: &str =
    "([a-zA-ZßñéİıёйÄς猫\u{301}]{1,6}|[-,;\t\r\n\n \"'.()1•=:#/|<>&\\[\\]]{1,3}|\n|Word|.){0,40}";

fn any_reading() -> impl Strategy<Value = Reading> {
    use {
        Layout::*,
        prop::{option::of, sample::select},
    };
    let layouts = of(select(&[Phrases, Spaces, WordThenClue, ClueThenWord]));
    let first_lines = of(select(&[
        FirstLine::Words,
        FirstLine::Title,
        FirstLine::Header,
    ]));
    let letterings = of(select(&[
        Lettering::Own,
        Lettering::Plain,
        Lettering::Turkish,
    ]));
    (layouts, first_lines, letterings).prop_map(|(layout, first_line, lettering)| Reading {
        layout,
        first_line,
        lettering,
        ..Reading::default()
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_gives_distinct_words_that_a_board_takes(text in ANY_TEXT, reading in any_reading()) {
        let list = OwnList::read(&text, reading).unwrap();
        let is_line = |text: &str, most| (1..=most).contains(&text.chars().count()) && !text.contains(char::is_control);
        let mut seen = BTreeSet::new();
        for Word { spelling, tiles, clue } in &list.words {
            prop_assert!(seen.insert(tiles) && tiles.chars().all(is_tile));
            prop_assert!((MIN_TILES.into()..=MAX_SIDE.into()).contains(&tiles.chars().count()));
            prop_assert!(is_line(spelling, 60));
            prop_assert!(clue.iter().all(|clue| is_line(clue, MAX_CLUE_CHARS)));
        }
        prop_assert!(list.title.iter().all(|title| is_line(title, MAX_TITLE_CHARS)));
        prop_assert!(list.left_out.is_sorted_by_key(|entry| entry.line));
        prop_assert!(list.layouts.contains(&list.reading.layout.unwrap()));
        prop_assert!(list.first_lines.contains(&list.reading.first_line.unwrap()));
        prop_assert!(list.letterings.contains(&list.reading.lettering.unwrap()));
        prop_assert_eq!(reading.layout.or(list.reading.layout), list.reading.layout);
        prop_assert_eq!(OwnList::read(&text, list.reading), Ok(list));
    }

    #[test]
    fn version_1_has_the_entries_of_a_word_list(text in ANY_TEXT) {
        // With no room for any word, every entry is listed once among the rejected.
        let old = WordList::parse(&text, Language::English, 0).unwrap();
        let new = OwnList::read(&text, Reading::VERSION_1).unwrap();
        let old: BTreeSet<_> = old.rejected().iter().map(|entry| &entry.text).collect();
        let spellings = new.words.iter().map(|word| &word.spelling);
        let new: BTreeSet<_> = spellings.chain(new.left_out.iter().map(|entry| &entry.text)).collect();
        prop_assume!(old.iter().all(|entry| entry.chars().count() <= 60 && !entry.contains(char::is_control)));
        prop_assert_eq!(new, old);
    }

    #[test]
    fn no_word_of_a_plain_list_is_lost(
        words in prop::collection::btree_set("q[a-z]{3,7}", 1..12),
        marks in prop::collection::vec(prop::sample::select(&["\n", "\n\n", ", ", ";", "\t", " = "]), 12),
    ) {
        let text: String = words.iter().zip(marks).flat_map(|(word, mark)| [word, mark]).collect();
        let reading = Reading { layout: Some(Layout::Phrases), first_line: Some(FirstLine::Words), ..Reading::default() };
        let found = summary(&OwnList::read(&text, reading).unwrap());
        let expected: Vec<_> = words.iter().map(|word| word.to_uppercase()).collect();
        prop_assert_eq!(found, expected.join(" | "), "{:?}", text);
    }
}
