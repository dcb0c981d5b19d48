//! Word Search for the editor: every theme in every language must make a grid.

use super::{
    CapsuleLook, PUZZLE, Sounds, WordSearchBoard, game::WordSearchGame, layout::Layout,
    letters::Atlas, library, source::Topic,
};
use crate::{
    draw::{Shape, Stamp, palette::pick},
    kit::{Choice, Grid, Services},
    study::{self, Opened, Picture, Solution, Subject, count},
};
use fyrox::{
    asset::io::FsResourceIo,
    core::{futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    gui::inspector::editors::inherit::InheritablePropertyEditorDefinition,
    scene::{graph::Graph, node::Node},
};
use quintet_rules::word_search::{Board, Plan, generate};
use std::sync::Arc;

pub const SUBJECT: Subject = Subject {
    puzzle: &PUZZLE,
    register_editors: |editors| {
        // The engine has an editor for a list of strings, but not for one that a prefab hands down.
        editors.insert(InheritablePropertyEditorDefinition::<Vec<String>>::new());
        editors.register_inheritable_inspectable::<CapsuleLook>();
        editors.register_inheritable_inspectable::<Sounds>();
    },
    preview,
    open,
    suggest: |_, _| None,
};

/// The side of a tile that the editor's letters are drawn for.
const TILE_PIXELS: f32 = 64.0;

/// Gives the backdrop its lower colour.
fn preview(graph: &mut Graph) {
    study::light(graph, |board: &WordSearchBoard| {
        vec![(*board.backdrop, *board.bottom_color)]
    });
}

fn open(graph: &mut Graph, node: Handle<Node>, services: &mut Services) -> Opened {
    let script: WordSearchBoard = study::script(graph, node)?;
    let library = block_on(library::read(Arc::new(FsResourceIo), &script))?;
    let layout = Layout::read(graph, *script.spacing)?;
    let game = WordSearchGame::open(&script, &library, &Choice::default(), layout, services)?;
    let font = script
        .font
        .as_ref()
        .filter(|font| font.is_ok())
        .ok_or("the board has no font")?;
    let atlas = Atlas::new(
        game.board().language().alphabet().collect(),
        font,
        TILE_PIXELS,
    );
    let letter = graph
        .try_get_mut_of_type::<Shape>(*script.letter)
        .map_err(|_| "the board has no letter shape")?;
    atlas.paint(font, letter);

    let report = game.report(&script);
    let plan = Plan {
        side: game.board().side(),
        words: *script.words,
        backwards: *script.backwards,
    };
    let (grid, Topic { theme, language }) = (game.layout.grid, game.topic);
    let solver = move || {
        let mut fewest = usize::MAX;
        for (name, theme) in library.iter() {
            for language in theme.outline.languages() {
                let words = theme.words(language).map_err(|fault| fault.to_string())?;
                let board = generate(&words, language, plan, 0);
                let board = board
                    .map_err(|error| format!("the theme {name} in {}: {error}", language.code()))?;
                fewest = fewest.min(board.words().len());
            }
        }
        let words = library::find(&library, &theme).and_then(|theme| theme.words(language).ok());
        let sample = generate(&words.unwrap_or_default(), language, plan, 0)
            .map_err(|error| error.to_string())?;
        let show = |found| picture(&script, &grid, &atlas, &sample, found);
        let steps = (1..)
            .zip(sample.words())
            .map(|(found, word)| (format!("A sample grid: {}", word.spelling), show(found)));
        Ok(Solution {
            summary: format!(
                "solvable; each of {} hides at least {}",
                count(library.len(), "theme"),
                count(fewest, "word")
            ),
            at_rest: Some(show(0)),
            steps: steps.collect(),
        })
    };
    Ok((report, Box::new(solver)))
}

/// The grid's letters, with the first `found` words marked.
fn picture(
    script: &WordSearchBoard,
    grid: &Grid,
    atlas: &Atlas,
    board: &Board,
    found: usize,
) -> Picture {
    let tiles = grid.tiles().iter();
    let letters = tiles.filter_map(|tile| {
        atlas.stamp(
            board.letter(tile.cell),
            tile.centre,
            grid.spacing(),
            *script.letter_color,
        )
    });
    let capsules = (0..).zip(&board.words()[..found]).map(|(index, word)| {
        Stamp::between(
            grid.centre(word.span.from),
            grid.centre(word.span.to),
            grid.spacing(),
            pick(&script.capsules.found, index),
        )
    });
    study::picture(
        Vec::new(),
        vec![
            (*script.letter, letters.collect()),
            (*script.capsule, capsules.collect()),
        ],
    )
}
