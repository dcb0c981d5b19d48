//! `editor screen`: reads and changes a `.ui` file with no window. The real editor saves it.

mod fields;
mod outline;

use crate::{headless::Job, rooms::load_screen};
use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use fyrox::{
    core::pool::Handle,
    core::uuid::Uuid,
    engine::Engine,
    graph::{SceneGraph, SceneGraphNode},
    gui::{UiNode, UserInterface},
};
use fyroxed_base::ui_scene::UiScene;
use outline::find;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// A WIDGET is an id, a message, a name, or a number from `show`.
#[derive(Subcommand)]
pub enum Edit {
    /// List the widgets, or the fields of one
    Show { widget: Option<String> },
    /// Set fields of a widget, such as id=hint, plate.top=#ffb21e or margin=8,0,8,0
    Set {
        widget: String,
        #[arg(value_name = "FIELD=VALUE", required = true)]
        fields: Vec<String>,
    },
    /// Copy a widget and all inside it
    Copy {
        widget: String,
        /// Take it from another screen
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
        #[command(flatten)]
        place: Place,
        /// Fields to set on the copy
        #[arg(value_name = "FIELD=VALUE")]
        fields: Vec<String>,
    },
    /// Move a widget
    Move {
        widget: String,
        #[command(flatten)]
        place: Place,
    },
    /// Remove widgets and all inside them
    Remove {
        #[arg(value_name = "WIDGET", required = true)]
        widgets: Vec<String>,
    },
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Place {
    /// As the last child of this widget
    #[arg(long, value_name = "WIDGET")]
    into: Option<String>,
    /// Just before this widget
    #[arg(long, value_name = "WIDGET")]
    before: Option<String>,
}

/// Relative paths start from `here`. A command that fails leaves the file as it was.
pub fn run(file: &Path, edit: Edit, here: &Path) -> Result<()> {
    let (given, here) = (here.join(file), here.to_owned());
    let file = fs::canonicalize(&given)
        .with_context(|| format!("there is no file at {}", given.display()))?;
    // The editor knows a file by its path from the project.
    let file = file
        .strip_prefix(fs::canonicalize(".")?)
        .context("the screen must be inside the project")?
        .to_owned();
    let is_show = matches!(edit, Edit::Show { .. });
    let (source, mut edit) = (file.clone(), Some(edit));
    let job = Job::default()
        // The editor would only log a file that it cannot read.
        .until("read the screen", move |editor| {
            read(&source, &editor.engine).map(|_| true)
        })
        .open(file)
        .until("change the screen", move |editor| {
            let open = editor.scenes.current_scene_controller_mut();
            let screen: &mut UiScene = open.downcast_mut().context("that is no screen")?;
            if let Some(edit) = edit.take() {
                edit.apply(&mut screen.ui, &editor.engine, &here)?;
            }
            Ok(true)
        });
    if is_show { job } else { job.save() }.run()
}

fn read(path: &Path, engine: &Engine) -> Result<UserInterface> {
    load_screen(path, engine)
        .with_context(|| format!("{} could not be read as a screen", path.display()))
}

impl Edit {
    fn apply(self, ui: &mut UserInterface, engine: &Engine, here: &Path) -> Result<()> {
        match self {
            Self::Show { widget: None } => print!("{}", outline::of(ui)),
            Self::Show {
                widget: Some(widget),
            } => print!("{}", fields::list(&ui[find(ui, &widget)?])),
            Self::Set { widget, fields } => {
                let widget = find(ui, &widget)?;
                fields::set(&mut ui[widget], &fields)?;
            }
            Self::Copy {
                widget,
                from,
                place,
                fields,
            } => {
                let place = place.find(ui)?;
                let copy = match from {
                    None => ui.copy_node(find(ui, &widget)?),
                    Some(from) => {
                        let other = read(&here.join(from), engine)?;
                        let mut renew = |_, _, copy: &mut UiNode| copy.id = Uuid::new_v4();
                        other.copy_node_to(find(&other, &widget)?, ui, &mut renew).0
                    }
                };
                fields::set(&mut ui[copy], &fields)?;
                put(copy, place, ui)?;
            }
            Self::Move { widget, place } => put(find(ui, &widget)?, place.find(ui)?, ui)?,
            Self::Remove { widgets } => {
                // All are found first, since each removal renumbers the rest.
                let widgets = widgets.iter().map(|widget| find(ui, widget));
                ui.remove_nodes(&widgets.collect::<Result<Vec<_>>>()?);
            }
        }
        Ok(())
    }
}

/// A parent, and the child of it to go before, if any.
type Spot = (Handle<UiNode>, Option<Handle<UiNode>>);

impl Place {
    fn find(&self, ui: &UserInterface) -> Result<Spot> {
        let name = self.into.as_ref().or(self.before.as_ref());
        let widget = find(ui, name.context("say where, with --into or --before")?)?;
        Ok(match self.into {
            Some(_) => (widget, None),
            None => (ui[widget].parent(), Some(widget)),
        })
    }
}

fn put(widget: Handle<UiNode>, (parent, next): Spot, ui: &mut UserInterface) -> Result<()> {
    ensure!(
        next != Some(widget)
            && ui
                .traverse_handle_iter(widget)
                .all(|inside| inside != parent),
        "a widget cannot go inside or before itself"
    );
    ui.link_nodes(widget, parent, false);
    if let Some(position) = next.and_then(|next| ui[parent].child_position(next)) {
        ui[parent].set_child_position(widget, position);
    }
    Ok(())
}
