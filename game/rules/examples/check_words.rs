//! Shows the tiles of each word in a Word Search list or theme, and names what cannot be used:
//! `cargo run -p quintet-rules --example check_words FILE LANGUAGE`, with a code such as `de` for
//! a list, or `theme` for a theme.

use std::{env, error::Error, fs, process::ExitCode};

use quintet_rules::word_search::{Language, MAX_SIDE, Theme, Word, WordList};

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let (path, checked) = match args.as_slice() {
        [path, kind] if kind == "theme" => (path, check_theme(path)),
        [path, code] => match Language::from_code(code) {
            Some(language) => (path, check_list(path, language)),
            None => return usage(),
        },
        _ => return usage(),
    };
    match checked {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{path}: {error}");
            ExitCode::FAILURE
        }
    }
}

fn usage() -> ExitCode {
    let codes = Language::ALL.map(Language::code).join("|");
    eprintln!("usage: check_words FILE {codes}|theme");
    ExitCode::FAILURE
}

fn check_list(path: &str, language: Language) -> Result<(), Box<dyn Error>> {
    let list = WordList::parse(&fs::read_to_string(path)?, language, MAX_SIDE)?;
    print_words(list.words());
    for rejected in list.rejected() {
        eprintln!("{:?} cannot be used: {}", rejected.text, rejected.fault);
    }
    match (list.words(), list.rejected()) {
        ([], _) => Err("there is no word to play".into()),
        (_, []) => Ok(()),
        _ => Err("some words cannot be used".into()),
    }
}

fn check_theme(path: &str) -> Result<(), Box<dyn Error>> {
    let theme = Theme::parse(&fs::read_to_string(path)?)?;
    if theme.languages().next().is_none() {
        return Err("there is no word to play".into());
    }
    if let Some(colors) = theme.colors() {
        println!("colors: {colors:02X?}");
    }
    for language in theme.languages() {
        let (title, words) = (theme.title(language).unwrap_or(""), theme.words(language));
        println!("[{}] {title}: {} words", language.code(), words.len());
        print_words(words);
    }
    Ok(())
}

fn print_words(words: &[Word]) {
    for word in words {
        println!("{:<22}{}", word.tiles, word.spelling);
    }
}
