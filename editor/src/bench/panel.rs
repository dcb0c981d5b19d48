//! The Puzzle panel's window. It shows what it is told, and says what was clicked.

use super::widgets::{
    self, Widget, button, column, label, plain_button, refill, row, spaced, text,
};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{
        Orientation, UserInterface,
        brush::Brush,
        dock::{DockingManagerMessage, config::*},
        message::UiMessage,
        numeric::NumericUpDown,
        scroll_viewer::ScrollViewerBuilder,
        text::TextMessage,
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowBuilder, WindowTitle},
    },
};
use fyroxed_base::Editor;
use quintet_game::study::{Offer, Problem, Suggester};

const NAME: &str = "Puzzle";
const GOOD: Color = Color::opaque(140, 230, 140);
const BAD: Color = Color::opaque(255, 150, 130);

pub struct Panel {
    pub window: Handle<Window>,
    verdict: Widget,
    stepper: Widget,
    caption: Widget,
    suggest: Widget,
    difficulty: Handle<NumericUpDown<u32>>,
    offers: Widget,
}

pub enum Request {
    Select(usize),
    SelectBoard,
    Step(isize),
    CheckAgain,
    PlayersView,
    AddToGame,
    Suggest(u32),
    /// The mouse has come to an offer, or left it.
    Show(Option<usize>),
    Take(usize),
}

impl Panel {
    pub fn new(editor: &mut Editor) -> Self {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let [verdict, suggest, offers] = [(); 3].map(|()| column([], ctx));
        let caption = text(spaced(), "", ctx);
        let steps = [
            ("Back", "Show the move before"),
            ("Step", "Show the solution's next move in the viewport"),
        ];
        let stepper = column(
            [
                row(steps.map(|(name, tip)| plain_button(name, tip, ctx)), ctx),
                caption,
            ],
            ctx,
        );
        let tools = [
            (
                "Select board",
                "Its fields are at the foot of the inspector, under Scripts",
            ),
            (
                "Check again",
                "After a change to a level pack, a theme or a HUD",
            ),
            (
                "Player's view",
                "Look through the game's camera. Amber is the phone's screen and green its safe area",
            ),
        ];
        let tools = row(tools.map(|(name, tip)| plain_button(name, tip, ctx)), ctx);
        let content = ScrollViewerBuilder::new(WidgetBuilder::new())
            .with_content(column([tools, verdict, stepper, suggest, offers], ctx))
            .build(ctx);
        let window = WindowBuilder::new(
            WidgetBuilder::new()
                .with_name(NAME)
                .with_width(320.0)
                .with_height(360.0),
        )
        .with_title(WindowTitle::text(NAME))
        .with_content(content)
        .build(ctx);
        dock(editor);
        Self {
            window,
            verdict,
            stepper,
            caption,
            suggest,
            difficulty: Handle::NONE,
            offers,
        }
    }

    /// `unlisted` offers to add the scene to the game.
    pub fn show_verdict(
        &self,
        summary: &str,
        problems: &[Problem],
        unlisted: bool,
        ui: &mut UserInterface,
    ) {
        let ctx = &mut ui.build_ctx();
        let tinted = |color| spaced().with_foreground(Brush::Solid(color).into());
        let mut lines =
            Vec::from_iter((!summary.is_empty()).then(|| text(tinted(GOOD), summary, ctx)));
        for (index, problem) in problems.iter().enumerate() {
            let words = text(tinted(BAD), &problem.text, ctx);
            lines.push(button(
                &format!("Problem {index}"),
                words,
                "Select the node at fault",
                ctx,
            ));
        }
        if unlisted {
            lines.push(plain_button(
                "Add to the game",
                "Players cannot reach this scene until its puzzle's list names it",
                ctx,
            ));
        }
        refill(self.verdict, lines, ui);
    }

    /// With no caption there is nothing to step through.
    pub fn show_step(&self, caption: Option<String>, ui: &UserInterface) {
        ui.send(self.stepper, WidgetMessage::Visibility(caption.is_some()));
        ui.send(self.caption, TextMessage::Text(caption.unwrap_or_default()));
    }

    pub fn show_suggester(&mut self, suggester: Option<&Suggester>, ui: &mut UserInterface) {
        let chosen = self.chosen_difficulty(ui);
        let ctx = &mut ui.build_ctx();
        let controls = suggester.map(|Suggester { measure, range, .. }| {
            self.difficulty =
                widgets::number("Difficulty", chosen.unwrap_or(range.end() / 3), range, ctx);
            let label = label(measure, ctx);
            row(
                [
                    label,
                    self.difficulty.to_base(),
                    plain_button("Suggest", "Make starts for this outline", ctx),
                ],
                ctx,
            )
        });
        refill(self.suggest, Vec::from_iter(controls), ui);
    }

    /// `otherwise` is shown if there are none.
    pub fn show_offers(&self, offers: &[Offer], otherwise: &str, ui: &mut UserInterface) {
        let ctx = &mut ui.build_ctx();
        let mut lines = Vec::from_iter((offers.is_empty()).then(|| text(spaced(), otherwise, ctx)));
        for (index, offer) in offers.iter().enumerate() {
            let words = text(spaced(), &offer.caption, ctx);
            lines.push(button(
                &format!("Offer {index}"),
                words,
                "Take this start. Undo takes it back",
                ctx,
            ));
        }
        refill(self.offers, lines, ui);
    }

    pub fn hear(&self, message: &UiMessage, ui: &UserInterface) -> Option<Request> {
        let hovered = |offer: &Widget| {
            *offer == message.destination() || ui.is_node_child_of(message.destination(), *offer)
        };
        match message.data() {
            Some(WidgetMessage::MouseEnter) => {
                return Some(Request::Show(Some(
                    ui[self.offers].children().iter().position(hovered)?,
                )));
            }
            Some(WidgetMessage::MouseLeave) if hovered(&self.offers) => {
                return Some(Request::Show(None));
            }
            _ => {}
        }
        let name = widgets::clicked(message, self.window.to_base(), ui)?;
        Some(match name.split_once(' ').unwrap_or((&name, "")) {
            ("Problem", index) => Request::Select(index.parse().ok()?),
            ("Offer", index) => Request::Take(index.parse().ok()?),
            ("Select", _) => Request::SelectBoard,
            ("Back", _) => Request::Step(-1),
            ("Step", _) => Request::Step(1),
            ("Check", _) => Request::CheckAgain,
            ("Player's", _) => Request::PlayersView,
            ("Add", _) => Request::AddToGame,
            ("Suggest", _) => Request::Suggest(self.chosen_difficulty(ui)?),
            _ => return None,
        })
    }

    fn chosen_difficulty(&self, ui: &UserInterface) -> Option<u32> {
        Some(*ui.try_get(self.difficulty).ok()?.value)
    }
}

/// Gives the panel the lower half of the World Viewer's place, unless the designer has placed it.
fn dock(editor: &mut Editor) {
    let ui = editor.engine.user_interfaces.first();
    let neighbour = ui[editor.world_viewer.window].name.clone();
    if let Some(root) = &mut editor.default_layout.root_tile_descriptor {
        split(root, &neighbour);
    }
    let saved = editor.settings.windows.layout.clone().filter(|layout| {
        layout.has_window(NAME)
            || layout
                .floating_windows
                .iter()
                .any(|window| window.name.as_str() == NAME)
    });
    let window = ui.find_handle(ui.root(), &mut |node| node.name() == NAME);
    ui.send(
        editor.docking_manager,
        DockingManagerMessage::AddFloatingWindow(window.to_variant()),
    );
    let layout = saved.unwrap_or_else(|| editor.default_layout.clone());
    ui.send(
        editor.docking_manager,
        DockingManagerMessage::Layout(layout),
    );
}

fn split(tile: &mut TileDescriptor, neighbour: &str) {
    match &mut tile.content {
        TileContentDescriptor::SplitTiles(halves) => halves
            .children
            .iter_mut()
            .for_each(|half| split(half, neighbour)),
        TileContentDescriptor::Window(name) if name.as_str() == neighbour => {
            let content = TileContentDescriptor::Window(NAME.into());
            tile.content = TileContentDescriptor::SplitTiles(SplitTilesDescriptor {
                splitter: 0.5,
                orientation: Orientation::Vertical,
                children: [Box::new(tile.clone()), Box::new(TileDescriptor { content })],
            });
        }
        _ => {}
    }
}
