//! The Quintet menu, whose items start a scene from a template.

use super::widgets::{self, Widget, column, number, plain_button, row, spaced, text};
use crate::{
    headless::Job,
    listing,
    templates::{self, Template},
};
use anyhow::{Context, Result, ensure};
use fyrox::{
    core::{Uuid, color::Color, log::Log, pool::Handle},
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        UserInterface,
        brush::Brush,
        dropdown_list::{DropdownList, DropdownListBuilder},
        menu::{MenuItem, MenuItemMessage, MenuItemPlacement},
        message::UiMessage,
        numeric::NumericUpDown,
        text::TextMessage,
        text_box::{TextBox, TextBoxBuilder, TextCommitMode},
        utils::make_dropdown_list_option,
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};
use fyroxed_base::{
    Editor,
    menu::{create_menu_item, create_root_menu_item},
    plugin::EditorPlugin,
};
use quintet_game::{kit::is_board_name, puzzles::PUZZLES};
use quintet_rules::{self as rules, blue::mechanics::NAMES};
use std::{env, ops::RangeInclusive, path::PathBuf};

/// One item of the menu.
struct Kind {
    label: &'static str,
    puzzle: &'static str,
    /// The name, usual value and range of each number that it asks for.
    numbers: &'static [(&'static str, u32, RangeInclusive<u32>)],
    template: fn(PathBuf, &[u8], &str) -> Template,
}

const LIGHTS: RangeInclusive<u32> = 1..=rules::lights_out::MAX_SIDE as u32;
const SLOTS: RangeInclusive<u32> =
    templates::LEAST_SIDE as u32..=rules::fill_the_gap::MAX_SIDE as u32;
const LETTERS: RangeInclusive<u32> =
    templates::LEAST_SIDE as u32..=rules::word_search::MAX_SIDE as u32;

const KINDS: [Kind; 5] = [
    Kind {
        label: "New Lights Out Board",
        puzzle: "lights-out",
        numbers: &[("Rows", 5, LIGHTS), ("Columns", 5, LIGHTS)],
        template: |path, size, _| Template::LightsOut {
            path,
            rows: size[0],
            cols: size[1],
        },
    },
    Kind {
        label: "New Blue Level",
        puzzle: "blue",
        numbers: &[],
        template: |path, _, mechanic| Template::Blue {
            path,
            mechanic: mechanic.into(),
        },
    },
    Kind {
        label: "New Lines to Fill Level",
        puzzle: "lines-to-fill",
        numbers: &[],
        template: |path, _, _| Template::LinesLevel { path },
    },
    Kind {
        label: "New Word Search Board",
        puzzle: "word-search",
        numbers: &[("Side", 10, LETTERS)],
        template: |path, size, _| Template::WordSearch {
            path,
            side: size[0],
        },
    },
    Kind {
        label: "New Fill the Gap Board",
        puzzle: "fill-the-gap",
        numbers: &[("Rows", 10, SLOTS), ("Columns", 10, SLOTS)],
        template: |path, size, _| Template::FillTheGap {
            path,
            rows: size[0],
            cols: size[1],
        },
    },
];

#[derive(Default)]
pub struct Templates {
    items: Vec<Handle<MenuItem>>,
    panel_item: Handle<MenuItem>,
    form: Option<Form>,
    job: Option<Job>,
}

/// The dialog that asks about a new scene.
struct Form {
    kind: &'static Kind,
    window: Handle<Window>,
    title: Handle<TextBox>,
    numbers: Vec<Handle<NumericUpDown<u32>>>,
    mechanic: Handle<DropdownList>,
    complaint: Widget,
}

const CENTRED: fn(bool) -> WindowMessage = |modal| WindowMessage::Open {
    alignment: WindowAlignment::Center,
    modal,
    focus_content: false,
};

impl Form {
    fn open(kind: &'static Kind, ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let field = |name| spaced().with_name(name).with_width(220.0).with_height(22.0);
        let title = TextBoxBuilder::new(field("Title"))
            .with_text_commit_mode(TextCommitMode::Immediate)
            .build(ctx);
        let mut fields = vec![("Title", title.to_base())];
        let numbers: Vec<_> = kind
            .numbers
            .iter()
            .map(|(name, usual, range)| number(name, *usual, range, ctx))
            .collect();
        fields.extend(
            kind.numbers
                .iter()
                .zip(&numbers)
                .map(|((name, ..), number)| (*name, number.to_base())),
        );
        let mut mechanic = Handle::NONE;
        if kind.puzzle == "blue" {
            let names = NAMES
                .iter()
                .map(|name| make_dropdown_list_option(ctx, name))
                .collect();
            mechanic = DropdownListBuilder::new(field("Mechanic"))
                .with_items(names)
                .with_selected(0)
                .with_close_on_selection(true)
                .build(ctx);
            fields.push(("Mechanic", mechanic.to_base()));
        }
        let labelled =
            |(name, field)| row([text(spaced().with_width(70.0), name, ctx), field], ctx);
        let mut lines: Vec<_> = fields.into_iter().map(labelled).collect();
        let complaint = text(
            spaced().with_foreground(Brush::Solid(Color::ORANGE).into()),
            "",
            ctx,
        );
        lines.extend([
            row(
                [plain_button(
                    "Create",
                    "Save the scene, and add it to the game",
                    ctx,
                )],
                ctx,
            ),
            complaint,
        ]);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(330.0).with_height(210.0))
            .with_title(WindowTitle::text(kind.label))
            .with_content(column(lines, ctx))
            .can_minimize(false)
            .with_remove_on_close(true)
            .open(false)
            .build(ctx);
        ui.send(window, CENTRED(true));
        ui.send(title, WidgetMessage::Focus);
        Self {
            kind,
            window,
            title,
            numbers,
            mechanic,
            complaint,
        }
    }

    fn job(&self, ui: &UserInterface) -> Result<Job> {
        let title = ui[self.title].text().trim().to_owned();
        let name = file_name(&title);
        ensure!(
            is_board_name(&name),
            "The title needs a letter from a to z, since it also names the file."
        );
        ensure!(
            !title.contains('#'),
            "A title cannot hold a #, which starts a comment in the list of boards."
        );
        let puzzle = PUZZLES
            .iter()
            .find(|puzzle| puzzle.name == self.kind.puzzle)
            .context("There is no such puzzle.")?;
        let path = PathBuf::from(puzzle.listed_path(&name));
        ensure!(
            !path.exists() && !puzzle.opens_unlisted(&name),
            "The name {name} is taken. Choose another title."
        );
        let numbers: Vec<_> = self
            .numbers
            .iter()
            .map(|number| *ui[*number].value as u8)
            .collect();
        let mechanic = ui
            .try_get(self.mechanic)
            .ok()
            .and_then(|list| *list.selection);
        let template = (self.kind.template)(path.clone(), &numbers, NAMES[mechanic.unwrap_or(0)]);
        let (job, _) = templates::plan(template, &env::current_dir()?, false)?;
        Ok(job.until("list the scene", move |editor| {
            listing::add(puzzle, &path, &title)?;
            editor.plugins.get_mut::<super::Bench>().is_stale = true;
            Ok(true)
        }))
    }
}

/// "Wide 7×4" gives `wide-7x4`.
fn file_name(title: &str) -> String {
    let title = title.to_lowercase().replace('×', "x");
    let words = title
        .split(|mark: char| !mark.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

impl EditorPlugin for Templates {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let mut item = |label: &str| {
            let item = create_menu_item(label, Uuid::new_v4(), Vec::new(), ctx);
            ctx[item].set_name(label);
            item
        };
        self.items = KINDS.iter().map(|kind| item(kind.label)).collect();
        self.panel_item = item("Puzzle Panel");
        let items = self
            .items
            .iter()
            .copied()
            .chain([self.panel_item])
            .collect();
        let menu = create_root_menu_item("Quintet", Uuid::new_v4(), items, ctx);
        *ui[menu].placement = MenuItemPlacement::Bottom;
        let bar = ui[editor.menu.help_menu.menu].parent();
        ui.send(menu, WidgetMessage::LinkWith(bar));
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(MenuItemMessage::Click) = message.data() {
            if let Some(index) = self
                .items
                .iter()
                .position(|item| message.destination() == *item)
            {
                self.form = Some(Form::open(&KINDS[index], ui));
            } else if let (true, Some(panel)) = (
                message.destination() == self.panel_item,
                &editor.plugins.get::<super::Bench>().panel,
            ) {
                ui.send(panel.window, CENTRED(false));
            }
        } else if let Some(form) = &self.form
            && widgets::clicked(message, form.window.to_base(), ui)
                .is_some_and(|name| name == "Create")
        {
            match form.job(ui) {
                Ok(job) => {
                    ui.send(form.window, WindowMessage::Close);
                    (self.job, self.form) = (Some(job), None);
                }
                Err(error) => ui.send(form.complaint, TextMessage::Text(error.to_string())),
            }
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(mut job) = self.job.take() {
            match job.advance(editor) {
                Ok(true) => {}
                Ok(false) => self.job = Some(job),
                Err(error) => Log::err(format!("The scene could not be made: {error:#}")),
            }
        }
    }

    /// Keeps the editor updating until the job is done.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.job.is_some()
    }
}
