//! Finishes a pack of Fill the Gap levels, and prints it with the easiest first.
//!
//! A level that has no `pieces` is given some, and a `par`. The further down the file it is, the
//! less often the bot is meant to win it. No run is taken unless the search wins with it.
//!
//! ```sh
//! cargo run -p quintet-rules --example deal_journey draft.txt > data/fill-the-gap/journey.txt
//! ```

use std::{cmp::Reverse, env, error::Error, fs};

use quintet_rules::fill_the_gap::{
    BOT_PLAYS, Board, DOCK_PLACES, Dealer, Family, Mode, Pack, PieceSet,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Piece, weight and colour.
const FAMILIES: [(&str, u32, u8); 11] = [
    ("#", 3, 0),
    ("##", 8, 3),
    ("###", 10, 4),
    ("#./##", 10, 5),
    ("##/##", 10, 0),
    ("####", 8, 1),
    ("#../###", 10, 2),
    ("###/.#.", 7, 3),
    (".##/##.", 4, 4),
    ("###/###", 3, 1),
    ("#../#../###", 3, 5),
];
/// The share of plays that the bot should win at the top and at the bottom of the file.
const WINS: [f32; 2] = [1.03, 0.06];
/// How many deals a level should have, likewise.
const DEALS: [f32; 2] = [3.5, 8.0];
const RUNS_TRIED: u32 = 150;

fn main() -> Result<()> {
    let path = env::args().nth(1).ok_or("name the file of levels")?;
    let text = format!("\n{}", fs::read_to_string(path)?);
    let mut sections = text.split("\nlevel ");
    println!("{}", sections.next().unwrap_or_default().trim());
    let drafts: Vec<_> = (sections.filter_map(|section| section.split_once('\n')))
        .map(|(_, body)| body.trim())
        .collect();
    let mut levels = Vec::new();
    for (index, &draft) in drafts.iter().enumerate() {
        let body = match draft.lines().any(|line| line.starts_with("pieces")) {
            true => Ok(draft.to_owned()),
            false => deal(draft, index as u32, index as f32 / drafts.len() as f32),
        };
        let rated = body.and_then(|body| Ok((start(&body)?.bot_wins(), body)));
        levels.push(rated.map_err(|error| format!("level {}: {error}", index + 1))?);
    }
    levels.sort_by_key(|(wins, _)| Reverse(*wins));
    for (number, (wins, body)) in (1..).zip(levels) {
        println!("\nlevel {number}   # the bot wins {wins} of {BOT_PLAYS}\n{body}");
    }
    Ok(())
}

fn start(body: &str) -> Result<Board> {
    let pack = Pack::parse(&format!("level 1\n{body}"))?;
    let level = &pack.levels()[0];
    Ok(level.start(&level.shape())?)
}

/// `draft` with the run that comes nearest to the difficulty of its place, from 0 to 1.
fn deal(draft: &str, seed: u32, place: f32) -> Result<String> {
    let along = |[first, last]: [f32; 2]| first + (last - first) * place;
    let wanted = along(WINS).min(0.99);
    let pack = Pack::parse(&format!("level 1\n{draft}\npieces 0\npar 1"))?;
    let (painted, shape) = (pack.levels()[0].draft(), pack.levels()[0].shape());
    let families = FAMILIES.map(|(piece, weight, color)| Family {
        piece: piece.parse().expect("the pieces are valid"),
        weight,
        turns: true,
        color,
    });
    let dealer = Dealer {
        set: PieceSet::new(&families, &shape)?,
        mode: Mode::Standard,
    };
    let mut best = (f32::MAX, None);
    for attempt in 0..RUNS_TRIED {
        let deals = (along(DEALS) as u32 + attempt % 4).max(3) - 1;
        let Some(dealing) = painted.deal(&dealer, &shape, deals, seed * RUNS_TRIED + attempt)
        else {
            continue;
        };
        let miss = (dealing.bot_wins as f32 / BOT_PLAYS as f32 - wanted).abs();
        if miss < best.0 {
            best = (miss, Some(dealing));
        }
        if best.0 < 0.015 {
            break;
        }
    }
    let dealing = best.1.ok_or("no run that was tried wins it")?;
    let run = Vec::from_iter(dealing.pieces.split(' '));
    let lines = (run.chunks(3 * DOCK_PLACES)).map(|run| format!("pieces {}\n", run.join(" ")));
    Ok(format!(
        "{draft}\n{}par {}",
        String::from_iter(lines),
        dealing.par
    ))
}
