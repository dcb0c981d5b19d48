//! What the script that runs a board does the same way in every puzzle.

use super::{
    Choice, Command, Fault, Keyed, Opening, Outputs, Refusal, Report, Request, Services, Step,
};
use fyrox::{
    core::task::{AsyncTask, AsyncTaskResult},
    scene::graph::Graph,
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use quintet_rules::link::{Link, LinkError};

/// A board's script. It calls [`Self::begin`] from `on_start` and [`Self::receive`] from
/// `on_message`; in return the shell's commands reach it, and every change is reported.
pub trait BoardScript {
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

    /// Only a board that reports an introduction is asked to.
    fn skip(&self, _play: &mut Self::Play, _out: &mut Outputs) {}

    /// A board whose targets are all tapped needs no more.
    fn key(&self, _play: &mut Self::Play, _key: Keyed, _out: &mut Outputs) {}

    /// A link to the start of the game in play.
    fn share(
        &self,
        play: &Self::Play,
        scene: Option<&str>,
        graph: &Graph,
    ) -> Result<Link, LinkError>;

    /// Takes one of the puzzle's own actions, with the number that its button showed.
    fn press(&self, _play: &mut Self::Play, _id: &str, _value: Option<i64>, _out: &mut Outputs) {}

    /// Takes the text of a dialog that has a text box, whenever it changes.
    fn take_text(&self, _play: &mut Self::Play, _text: &str, _out: &mut Outputs) {}

    /// Takes text for that dialog from a file or another app.
    fn take_offer(&self, _play: &mut Self::Play, _text: &str, _out: &mut Outputs) {}

    fn report(&self, play: &Self::Play) -> Report;

    fn begin(&mut self, ctx: &mut ScriptContext) {
        ctx.message_dispatcher.subscribe_to::<Command>(ctx.handle);
        let out = &mut Outputs::of(ctx);
        out.services.audio.play_music(Some(self.music()));
        self.reopen(out.services.stage.choice.clone(), Opening::First, out);
    }

    /// Begins once `files` have been read, and handed to the script by `keep`.
    fn begin_after<T: AsyncTaskResult + Send>(
        files: impl AsyncTask<Result<T, Refusal>>,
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
                    Err(refusal) => Services::of(&mut ctx.plugins).stage.refuse(refusal),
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
            Some(Command::Open(choice)) => self.reopen(choice.clone(), Opening::Later, out),
            Some(Command::Renew(choice)) => self.reopen(choice.clone(), Opening::Anew, out),
            Some(command) => self.change(out, |script, play, out| script.obey(play, command, out)),
            None => self.change(out, |script, play, out| script.hear(play, message, out)),
        }
    }

    /// Says whether the report may have changed.
    fn obey(&self, play: &mut Self::Play, command: &Command, out: &mut Outputs) -> bool {
        match command {
            Command::Step(step) => self.step(play, *step, out),
            Command::Hint => self.hint(play, out),
            Command::Skip => self.skip(play, out),
            Command::Key(key) => self.key(play, *key, out),
            Command::Button(id, value) => self.press(play, id, *value, out),
            Command::Typed(text) => self.take_text(play, text, out),
            Command::Offer(text) => self.take_offer(play, text, out),
            Command::Share(sharing, scene) => {
                let link = self.share(play, scene.as_deref(), out.graph);
                out.services.stage.ask(Request::Share(*sharing, link));
            }
            Command::Open(_) | Command::Renew(_) => {}
        }
        !matches!(command, Command::Share(..))
    }

    fn reopen(&mut self, choice: Choice, opening: Opening, out: &mut Outputs) {
        let previous = self.play_mut().take();
        (out.services.stage.choice, out.services.stage.opening) = (choice.clone(), opening);
        match self.open(choice, previous, out) {
            Ok(play) => {
                out.services.stage.show(self.report(&play));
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
                out.services.stage.show(self.report(&play));
            }
            *self.play_mut() = Some(play);
        }
    }
}
