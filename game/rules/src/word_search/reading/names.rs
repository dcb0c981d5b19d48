//! The words that name columns, sections and parts of speech. The lists are model-written.

use std::{collections::HashMap, sync::LazyLock};

/// What a header says that its column holds. Of several words in a name, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// A code or a side, which is as often a word of the list.
    Side,
    Language,
    Word,
    Clue,
    /// Neither a word nor a clue.
    Other,
}

const SIDES: &str = "en es fr de it pt tr ru nl pl uk ua el cs cz da vi vn ja jp zh ko eng ger \
    state capital country element symbol infinitive past participle singular \
    front back question answer source target name item text entry original foreign native \
    vorderseite rückseite frage antwort recto verso réponse pregunta respuesta";

const WORDS: &str = "word words term terms vocab vocabulary headword lemma keyword phrase \
    expression spelling spellings palabra palabras término vocabulario mot mots terme vocabulaire \
    wort wörter begriff vokabel vokabeln parola parole termine vocabolo palavra palavras termo \
    kelime kelimeler sözcük terim слово слова термин термін woord woorden begrip słowo słowa \
    słówko słówka wyraz hasło pojęcie λέξη λέξεις όρος slovo slova slovíčko výraz pojem ord glose \
    begreb từ vựng 単語 单词 單字 词语 단어";

const CLUES: &str = "clue clues hint hints meaning meanings definition definitions def translation \
    translations description explanation gloss pista significado definición traducción \
    descripción indice sens signification définition traduction hinweis bedeutung übersetzung \
    erklärung beschreibung indizio significato definizione traduzione dica definição tradução \
    ipucu anlam anlamı tanım çeviri подсказка значение определение перевод підказка значення \
    визначення переклад betekenis vertaling definitie omschrijving aanwijzing znaczenie \
    tłumaczenie definicja podpowiedź opis σημασία μετάφραση ορισμός ερμηνεία význam překlad \
    definice nápověda betydning oversættelse forklaring ledetråd nghĩa dịch 意味 訳 释义 意思 翻译 뜻 의미";

const OTHERS: &str = "# № n° nº id no nr num number index rank stt lp pos part speech type class \
    category topic theme subject tag tags level cefr unit lesson chapter week grade frequency freq \
    count example examples sentence context note notes comment pronunciation ipa phonetic \
    phonetics transcription reading pinyin romaji kana furigana gender article plural synonym \
    synonyms antonym antonyms audio sound image picture difficulty date length número ejemplo \
    categoría tipo frecuencia nivel pronunciación numéro exemple catégorie genre nature fréquence \
    prononciation nummer beispiel beispielsatz wortart artikel kategorie lektion häufigkeit \
    aussprache numero esempio categoria exemplo sıra örnek tür номер пример транскрипция частота \
    приклад транскрипція voorbeeld woordsoort przykład wymowa kategoria παράδειγμα příklad \
    výslovnost eksempel ordklasse loại phiên âm ví dụ 品詞 例文 読み 词性 音标 例句 拼音 序号";

const LANGUAGES: &str = "english spanish french german italian portuguese turkish russian dutch \
    polish ukrainian greek czech danish vietnamese japanese chinese mandarin korean arabic hebrew \
    hindi thai latin swedish norwegian finnish hungarian romanian indonesian welsh irish kanji hanzi \
    inglés ingles español castellano francés alemán italiano portugués ruso \
    anglais espagnol français allemand italien portugais russe néerlandais \
    englisch spanisch französisch deutsch italienisch türkisch russisch polnisch latein \
    inglese spagnolo francese tedesco inglês espanhol francês alemão português \
    ingilizce ispanyolca fransızca almanca türkçe rusça \
    английский испанский французский немецкий русский англійська німецька польська українська \
    engels spaans frans duits nederlands angielski hiszpański francuski niemiecki polski \
    angielsku polsku αγγλικά γαλλικά γερμανικά ελληνικά anglicky německy česky angličtina němčina \
    čeština engelsk spansk fransk tysk dansk norsk engelska svenska suomi magyar angol română \
    anh việt 日本語 英語 中文 英文 英语 汉语 한국어 영어";

const JOINERS: &str = "of in the du na po w tiếng định язык мова";

const SECTIONS: &str = "week unit lesson list chapter level day set group part section grade year \
    term module stage phase page semana unidad lección tema lista capítulo semaine unité leçon \
    liste chapitre woche lektion kapitel einheit settimana unità lezione capitolo unidade lição \
    hafta ünite ders неделя урок тема тиждень les hoofdstuk tydzień lekcja rozdział εβδομάδα \
    ενότητα μάθημα týden lekce uge tuần bài";

const TITLES: &str = "words spelling spellings vocabulary vocab wordlist glossary palabras \
    vocabulario mots vocabulaire wörter lernwörter vokabeln wortschatz wortliste parole \
    vocabolario palavras vocabulário kelimeler слова словарь словник woorden woordenlijst słówka \
    słownictwo λέξεις λεξιλόγιο slovíčka ordliste gloser";

const ABBREVIATIONS: &str = "n v vt vi adj adv prep conj pron det num int interj exclam \
    aux modal phr pl m f nm nf";

const GRAMMAR: &str = "noun verb adjective adverb preposition pronoun conjunction article phrase \
    art der die das el la le il het";

/// The words that hold a phrase together, which a row of separate words seldom has.
const LINKS: &str = "a an the of to in on at and for up you de del la el le les du di da do en \
    un une der die das zu sich het van się";

static ROLES: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| {
    let lists = [
        (SIDES, Role::Side),
        (LANGUAGES, Role::Language),
        (WORDS, Role::Word),
        (CLUES, Role::Clue),
        (OTHERS, Role::Other),
    ];
    let named =
        |(names, role): (&'static str, Role)| names.split(' ').map(move |name| (name, role));
    lists.into_iter().flat_map(named).collect()
});

/// What a cell names, if all its words are ones that headers have.
pub(super) fn role(cell: &str) -> Option<Role> {
    let name = cell
        .split(['(', '（'])
        .next()?
        .replace('İ', "i")
        .to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric() && !"#№°".contains(c));
    let mut found = None;
    for word in words.filter(|word| !word.chars().all(char::is_numeric)) {
        match ROLES.get(word) {
            Some(&role) => found = found.max(Some(role)),
            None if has(JOINERS, word) => {}
            None => return None,
        }
    }
    found
}

/// What follows a section's name and number, as in `Week 2`.
pub(super) fn after_section(line: &str) -> Option<&str> {
    let (name, rest) = line.split_once(' ')?;
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    (after.len() < rest.len() && has(SECTIONS, &name.to_lowercase())).then_some(after)
}

/// Whether a line of several words says that it is a list's name.
pub(super) fn is_title(line: &str) -> bool {
    line.trim().contains(' ') && has_any(TITLES, line)
}

/// Whether a line is a worksheet's `Name: ____`.
pub(super) fn is_blank_to_fill(line: &str) -> bool {
    let label = line.split_once("___").map(|(label, _)| label);
    label.is_some_and(|label| role(label).is_some())
}

/// Whether `text` is a part of speech, written short and without its full stop.
pub(super) fn is_abbreviation(text: &str) -> bool {
    has(ABBREVIATIONS, text)
}

/// Whether a cell is a part of speech or an article.
pub(super) fn is_grammar(cell: &str) -> bool {
    let name = cell.trim_matches(['(', ')', '.', '"']).to_lowercase();
    is_abbreviation(&name) || has(GRAMMAR, &name)
}

/// Whether `text` has a word like "of" or "the".
pub(super) fn has_link(text: &str) -> bool {
    has_any(LINKS, text)
}

fn has_any(list: &str, text: &str) -> bool {
    text.to_lowercase()
        .split_whitespace()
        .any(|word| has(list, word))
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}
