//! What the script that runs a board does the same way in every puzzle.

use super::{
    draw::{Particles, Shape, Stamp},
    services::Services,
    stage::{Choice, Command, Keyed, Report, Step},
};
use fyrox::{
    asset::io::ResourceIo,
    core::{
        algebra::Vector3,
        color::Color,
        log::Log,
        pool::Handle,
        reflect::prelude::*,
        task::{AsyncTask, AsyncTaskResult},
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::{
        ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptMessageSender, ScriptTrait,
    },
};
use quintet_rules::link::{Link, LinkError};
use std::{error::Error, fmt::Display, sync::Arc};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Where a board's starting position comes from.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "0a5d3c71-96be-4f82-a4d7-6c18e2b9f035")]
pub enum Start {
    /// Endless numbered levels.
    #[default]
    Levels,
    /// One board, as it is painted on the tiles.
    Painted,
}

/// Why a scene cannot be played. The player sees it as a notice.
pub(crate) type Fault = Box<dyn Error>;

/// A fault that lies with one node, which the editor selects.
#[derive(Debug, thiserror::Error)]
#[error("{1}")]
pub(crate) struct Blame(pub Handle<Node>, pub String);

/// A board's script. It calls [`Self::begin`] from `on_start` and [`Self::receive`] from
/// `on_message`; in return the shell's commands reach it, and every change is reported.
pub(crate) trait BoardScript {
    /// All that exists only while the game runs.
    type Play;

    fn play_mut(&mut self) -> &mut Option<Self::Play>;

    /// The path of its music.
    fn music(&self) -> &str;

    /// Sets up a game. `previous` is the one that it replaces.
    fn open(
        &self,
        choice: Choice,
        previous: Option<Self::Play>,
        out: &mut Outputs,
    ) -> Result<Self::Play, Fault>;

    /// Takes a message from the puzzle's other scripts. Says whether the report has changed.
    fn hear(
        &self,
        play: &mut Self::Play,
        message: &dyn ScriptMessagePayload,
        out: &mut Outputs,
    ) -> bool;

    fn step(&self, play: &mut Self::Play, step: Step, out: &mut Outputs);

    fn hint(&self, play: &mut Self::Play, out: &mut Outputs);

    /// A board whose targets are all tapped needs no more.
    fn key(&self, _play: &mut Self::Play, _key: Keyed, _out: &mut Outputs) {}

    /// A link to the start of the game in play.
    fn share(
        &self,
        play: &Self::Play,
        scene: Option<&str>,
        graph: &Graph,
    ) -> Result<Link, LinkError>;

    /// Takes a button of the puzzle's own screens, with the number that it showed.
    fn press(&self, _play: &mut Self::Play, id: &str, _value: Option<i64>, _out: &mut Outputs) {
        Log::err(format!("No action, puzzle or mode is named {id}"));
    }

    fn report(&self, play: &Self::Play) -> Report;

    fn begin(&mut self, ctx: &mut ScriptContext) {
        ctx.message_dispatcher.subscribe_to::<Command>(ctx.handle);
        let out = &mut Outputs::of(ctx);
        out.services.audio.play_music(Some(self.music()));
        self.reopen(out.services.stage.opening.clone(), out);
    }

    /// Begins once `files` have been read, and handed to the script by `keep`.
    fn begin_after<T: AsyncTaskResult + Send>(
        files: impl AsyncTask<Result<T, String>>,
        keep: fn(&mut Self, T),
        ctx: &mut ScriptContext,
    ) where
        Self: ScriptTrait + Sized,
    {
        let (scene, node, index) = (ctx.scene_handle, ctx.handle, ctx.script_index);
        ctx.task_pool.spawn_script_task(
            scene,
            node,
            index,
            files,
            move |files, script: &mut Self, ctx| {
                match files {
                    Ok(files) => {
                        keep(script, files);
                        script.begin(ctx);
                    }
                    Err(reason) => Services::of(&mut ctx.plugins).stage.refuse(reason),
                }
                Ok(())
            },
        );
    }

    fn receive(&mut self, message: &dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) {
        let out = &mut Outputs {
            services: Services::of(&mut ctx.plugins),
            graph: &mut ctx.scene.graph,
            scripts: ctx.message_sender,
        };
        match message.downcast_ref::<Command>() {
            Some(Command::Open(choice)) => self.reopen(choice.clone(), out),
            Some(Command::Step(step)) => self.change(out, |script, play, out| {
                script.step(play, *step, out);
                true
            }),
            Some(Command::Button(id, value)) => self.change(out, |script, play, out| {
                script.press(play, id, *value, out);
                true
            }),
            Some(Command::Hint) => self.change(out, |script, play, out| {
                script.hint(play, out);
                true
            }),
            Some(Command::Key(key)) => self.change(out, |script, play, out| {
                script.key(play, *key, out);
                true
            }),
            Some(Command::Share(scene)) => self.change(out, |script, play, out| {
                out.services.stage.link = Some(script.share(play, scene.as_deref(), out.graph));
                false
            }),
            None => self.change(out, |script, play, out| script.hear(play, message, out)),
        }
    }

    fn reopen(&mut self, choice: Choice, out: &mut Outputs) {
        let previous = self.play_mut().take();
        out.services.stage.occasion = choice.occasion.clone();
        match self.open(choice, previous, out) {
            Ok(play) => {
                out.services.stage.report(self.report(&play));
                *self.play_mut() = Some(play);
            }
            Err(fault) => out.services.stage.refuse(fault),
        }
    }

    /// Runs `change` on the game in play, and reports again if it says so.
    fn change(
        &mut self,
        out: &mut Outputs,
        change: impl FnOnce(&Self, &mut Self::Play, &mut Outputs) -> bool,
    ) {
        if let Some(mut play) = self.play_mut().take() {
            if change(self, &mut play, out) {
                out.services.stage.report(self.report(&play));
            }
            *self.play_mut() = Some(play);
        }
    }
}

/// A designer's text file, as `parse` reads it. An error names the file.
pub(crate) async fn read_file<T, E: Display>(
    io: Arc<dyn ResourceIo>,
    path: String,
    parse: fn(&str) -> Result<T, E>,
) -> Result<T, String> {
    let bytes = io.load_file(path.as_ref()).await;
    let bytes = bytes.map_err(|error| format!("{path}: it could not be read ({error})"))?;
    parse(&String::from_utf8_lossy(&bytes)).map_err(|error| format!("{path}, {error}"))
}

/// What a script needs in order to show something, whichever of its methods is running.
pub(crate) struct Outputs<'a> {
    pub services: &'a mut Services,
    pub graph: &'a mut Graph,
    pub scripts: &'a ScriptMessageSender,
}

/// A node that a designer has deleted, or never assigned, is simply not shown.
impl<'a> Outputs<'a> {
    pub fn of(ctx: &'a mut ScriptContext) -> Self {
        Self {
            services: Services::of(&mut ctx.plugins),
            graph: &mut ctx.scene.graph,
            scripts: ctx.message_sender,
        }
    }

    pub fn shape(&mut self, node: Handle<Node>) -> Option<&mut Shape> {
        self.graph.try_get_mut_of_type(node).ok()
    }

    /// Draws the shape `node` once for each stamp, and not where it stands.
    pub fn stamp(&mut self, node: Handle<Node>, stamps: impl IntoIterator<Item = Stamp>) {
        if let Some(shape) = self.shape(node) {
            shape.set_stamps(stamps.into_iter().collect());
        }
    }

    /// Throws `count` of the particles `node` from `origin`, after `delay` seconds.
    pub fn burst(
        &mut self,
        node: Handle<Node>,
        origin: Vector3<f32>,
        color: Color,
        count: u32,
        delay: f32,
    ) {
        if let Ok(particles) = self.graph.try_get_mut_of_type::<Particles>(node) {
            particles.burst(origin, color, count, delay, &mut self.services.tweens);
        }
    }
}
