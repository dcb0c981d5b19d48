//! A board as a page to print, with its answer key on a second.

mod entry;
mod grid;
mod layout;
mod list;
mod qr;
mod text;

use self::{
    entry::Entry,
    layout::{Content, Layout, QrPlace},
    qr::Qr,
    text::escaped,
};
use super::Board;

const STYLES: &str = include_str!("worksheet.css");

/// At four bytes each, these stay within the 255 bytes of a file's name.
const MAX_NAME_CHARS: usize = 50;

/// What to print.
#[derive(Clone, Debug)]
pub struct Worksheet<'a> {
    /// Whether its words are found makes no difference.
    pub board: &'a Board,
    /// Heads both pages.
    pub title: &'a str,
    /// A whole address. Its QR code is left out if it would not scan at a size that fits the page.
    pub link: Option<&'a str>,
    /// The rest of its text.
    pub wording: Wording,
}

/// A worksheet's own text, in the language of the interface.
#[derive(Clone, Debug)]
pub struct Wording {
    /// That language's code.
    pub language: &'static str,
    /// Before the line for the pupil's name.
    pub name: String,
    /// Before the line for the date.
    pub date: String,
    /// What to do.
    pub instruction: String,
    /// Marks the second page as the answer key.
    pub answers: String,
    /// The QR code's caption.
    pub scan: String,
}

impl Worksheet<'_> {
    /// A document that runs no script and fetches nothing. It takes two pages of A4 or Letter,
    /// unless its list is too long for them in the smallest type.
    pub fn html(&self) -> String {
        format!(
            r#"<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLES}</style>
</head>
<body>
{puzzle}
{key}
</body>
</html>
"#,
            language = escaped(self.wording.language),
            title = escaped(self.title),
            puzzle = self.puzzle_page(),
            key = self.key_page(),
        )
    }

    /// The title's letters and digits, as a name that any file system takes.
    pub fn file_name(&self) -> String {
        text::file_stem(self.title, MAX_NAME_CHARS) + ".html"
    }

    fn puzzle_page(&self) -> String {
        let wording = &self.wording;
        let entries = Entry::prompts(self.board);
        let qr = self.link.and_then(Qr::of);
        let layout = Layout::of(&Content {
            side: self.board.side(),
            title: self.title,
            instruction: Some(&wording.instruction),
            entries: &entries,
            qr_mm: qr.as_ref().map(Qr::side_mm),
        });
        let qr_at = |place| match &qr {
            Some(qr) if layout.qr == Some(place) => qr.figure(&wording.scan),
            _ => String::new(),
        };
        format!(
            r#"<section class="puzzle" style="{sizes}">
<header><div>
<h1 dir="auto">{title}</h1>
<p class="pupil"><span>{name}</span><span>{date}</span></p>
<p class="instruction">{instruction}</p>
</div>{qr_in_header}</header>
<div class="middle"><div class="grid">{grid}</div>{qr_beside_grid}</div>
<footer>{list}{qr_beside_list}</footer>
</section>"#,
            sizes = layout.css_variables(),
            title = escaped(self.title),
            name = escaped(&wording.name),
            date = escaped(&wording.date),
            instruction = escaped(&wording.instruction),
            qr_in_header = qr_at(QrPlace::InHeader),
            grid = grid::unsolved(self.board),
            qr_beside_grid = qr_at(QrPlace::BesideGrid),
            qr_beside_list = qr_at(QrPlace::BesideList),
            list = layout.columns.html(&entries),
        )
    }

    fn key_page(&self) -> String {
        let entries = Entry::answers(self.board);
        let layout = Layout::of(&Content {
            side: self.board.side(),
            title: self.title,
            instruction: None,
            entries: &entries,
            qr_mm: None,
        });
        format!(
            r#"<section class="key" style="{sizes}">
<header><div>
<p class="label">{answers}</p>
<h1 dir="auto">{title}</h1>
</div></header>
<div class="middle"><div class="grid">{grid}</div></div>
<footer>{list}</footer>
</section>"#,
            sizes = layout.css_variables(),
            answers = escaped(&self.wording.answers),
            title = escaped(self.title),
            grid = grid::solved(self.board),
            list = layout.columns.html(&entries),
        )
    }
}
