//! One puzzle's figures and charts.

use super::{Desk, Dialog};
use crate::{
    kit::{Measure, Puzzle, Services},
    motion::minutes_and_seconds,
    shell::intent::Intent,
    ui::{Facts, State},
};
use quintet_rules::{Day, save::Outcome};
use strum::VariantNames;
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

const DAYS: i32 = 14;
/// As many as have room for their numbers on the narrowest screen.
const LATEST_GAMES: usize = 9;

pub struct Statistics {
    /// By its place in the list.
    puzzle: usize,
}

#[derive(EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Earlier,
    Later,
    PlayPuzzle,
}

#[derive(IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Part {
    Figure,
    Chart,
    Empty,
    /// These two are shown after the first finished game, and before it.
    Played,
    Unplayed,
}

impl Dialog for Statistics {
    const NAME: &'static str = "statistics";
    const PARTS: &'static [&'static str] = Part::VARIANTS;
    type Action = Action;

    fn open(_: &mut Desk) -> Self {
        Self { puzzle: 0 }
    }

    fn facts(&self, desk: &mut Desk) -> Facts {
        let (services, puzzle) = (&mut *desk.services, &desk.puzzles[self.puzzle]);
        let has_played = services.saves.boards_finished(puzzle.name) > 0;
        let invitation = Facts::from(State::shown_if(!has_played))
            .message("about", &format!("{}-statistics", puzzle.name))
            .and(super::emblem(puzzle, desk.puzzles));
        let facts = Facts::default()
            .message("puzzle", puzzle.name)
            .part(Part::Played, State::shown_if(has_played))
            .part(Part::Unplayed, invitation);
        (figures(services, puzzle).into_iter())
            .fold(facts, |facts, figure| facts.part(Part::Figure, figure))
            .part(Part::Chart, days(services, puzzle, desk.device.today()))
            .part(Part::Chart, latest_games(services, puzzle))
    }

    fn act(&mut self, action: Action, _: u32, desk: &mut Desk) -> Option<Intent> {
        let step = match action {
            Action::Earlier => desk.puzzles.len() - 1,
            Action::Later => 1,
            Action::PlayPuzzle => return Some(Intent::Resume(&desk.puzzles[self.puzzle])),
        };
        self.puzzle = (self.puzzle + step) % desk.puzzles.len();
        None
    }
}

fn figures(services: &mut Services, puzzle: &Puzzle) -> [Facts; 3] {
    let saves = &mut services.saves;
    let figure = |caption| Facts::default().message("caption", caption);
    let count = |caption, count: u32| figure(caption).number("figure", count);
    let finished = saves.boards_finished(puzzle.name);
    let games = saves.journal().games(puzzle.name).iter();
    let dailies = games.filter(|game| game.daily.is_some()).count() as u32;
    let [first, second] = match puzzle.measure {
        Measure::Moves => [
            count("statistics-solved", finished),
            count("statistics-at-par", saves.boards_at_par(puzzle.name)),
        ],
        Measure::Time(counts) => {
            let time =
                (saves.top_time(puzzle.name, counts)).map_or("–".into(), minutes_and_seconds);
            [
                count("statistics-solved", finished),
                figure("statistics-best-time").text("figure", time),
            ]
        }
        Measure::Score(counts) => [
            count("statistics-played", finished),
            count(
                "statistics-best-score",
                saves.top_score(puzzle.name, counts).unwrap_or(0),
            ),
        ],
    };
    let third = match puzzle.has_daily {
        true => count("statistics-dailies", dailies),
        false => State::Hidden.into(),
    };
    [first, second, third]
}

fn days(services: &mut Services, puzzle: &Puzzle, today: Day) -> Facts {
    let journal = services.saves.journal();
    let text = &services.text;
    let bars = (1 - DAYS..=0)
        .filter_map(|back| today.plus(back))
        .map(|day| {
            let count = journal.finished_on(puzzle.name, day);
            let mut bar = Facts::default().number("value", count);
            // Every other day, or the dates would run together.
            if day.number() % 2 == today.number() % 2 {
                bar = bar.text("name", day.day().to_string());
            }
            if count == 0 {
                return bar;
            }
            let date = text.format("day-of-month", &[&Facts::default().date(day)]);
            bar.text("text", count.to_string())
                .text("spoken", format!("{date}, {count}"))
        });
    let caption = text.format("chart-days", &[&Facts::default().number("count", DAYS)]);
    chart(caption, bars)
}

fn latest_games(services: &mut Services, puzzle: &Puzzle) -> Facts {
    let (journal, text) = (services.saves.journal(), &services.text);
    let games = journal.games(puzzle.name);
    let bar = |game: &Outcome| {
        let value = game.score.or(game.seconds).unwrap_or(game.moves);
        let shown = match puzzle.measure {
            Measure::Time(_) => minutes_and_seconds(value),
            _ => value.to_string(),
        };
        let bar = Facts::default().number("value", value).text("text", &shown);
        let Some(par) = game.par else {
            return bar.text("spoken", shown);
        };
        let against = Facts::default().number("moves", value).number("par", par);
        (bar.number("mark", par)).text("spoken", text.format("chart-against", &[&against]))
    };
    let caption = match puzzle.measure {
        Measure::Moves => "chart-moves",
        Measure::Time(_) => "chart-times",
        Measure::Score(_) => "chart-scores",
    };
    let bars = games[games.len().saturating_sub(LATEST_GAMES)..]
        .iter()
        .map(bar);
    let vacant = std::iter::repeat(Facts::default());
    chart(
        text.format(caption, &[]),
        bars.chain(vacant).take(LATEST_GAMES),
    )
}

fn chart(caption: String, bars: impl Iterator<Item = Facts>) -> Facts {
    let bars: Vec<_> = bars.collect();
    let spoken: Vec<_> = bars
        .iter()
        .filter_map(|bar| bar.get_text("spoken"))
        .collect();
    let facts = Facts::default()
        .text("caption", caption)
        .text("values", spoken.join("; "))
        .part(Part::Empty, State::shown_if(spoken.is_empty()));
    bars.into_iter()
        .fold(facts, |facts, bar| facts.part("bar", bar))
}
