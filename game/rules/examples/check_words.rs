//! Shows the tiles of each word in a Word Search list or theme, and names what cannot be used:
//! `cargo run -p quintet-rules --example check_words FILE`, followed by `theme` for a theme.

use std::{env, error::Error, fs, process::ExitCode};

use quintet_rules::{
    text_file::decode,
    word_search::{Language, OwnList, Reading, Reason, Theme, Word},
};

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let (path, checked) = match args.as_slice() {
        [path, kind] if kind == "theme" => (path, check_theme(path)),
        [path] => (path, check_list(path)),
        // A list's alphabet comes from the list, so a language is allowed but not used.
        [path, code] if Language::from_code(code).is_some() => (path, check_list(path)),
        _ => {
            eprintln!("usage: check_words FILE [theme]");
            return ExitCode::FAILURE;
        }
    };
    match checked {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{path}: {error}");
            ExitCode::FAILURE
        }
    }
}

fn check_list(path: &str) -> Result<(), Box<dyn Error>> {
    let text = decode(&fs::read(path)?).ok_or("save it as UTF-8")?;
    let list = OwnList::read(&text, Reading::default())?;
    if let Some(title) = &list.title {
        eprintln!("title: {title}");
    }
    eprintln!(
        "read in {:?} as {}",
        list.language,
        serde_json::to_string(&list.reading)?
    );
    print_words(&list.words);
    for entry in &list.left_out {
        eprintln!(
            "line {}: {:?} is left out: {:?}",
            entry.line, entry.text, entry.reason
        );
    }
    let is_harmless = |reason| matches!(reason, Reason::Header | Reason::Repeated);
    if list.words.is_empty() {
        Err("there is no word to play".into())
    } else if list.left_out.iter().all(|entry| is_harmless(entry.reason)) {
        Ok(())
    } else {
        Err("some words cannot be used".into())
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
        let clue = word.clue.as_ref().map(|clue| format!(" = {clue}"));
        println!(
            "{:<22}{}{}",
            word.tiles,
            word.spelling,
            clue.unwrap_or_default()
        );
    }
}
