//! Takes turns at the speakers with calls and with other apps.

use crate::java::{Activity, call, new, service};
use jni::{Env, JValue, errors::Result, objects::JObject, refs::Global};

/// `AudioManager`'s `AUDIOFOCUS_` constants.
const GAIN: i32 = 1;
const LOSS: i32 = -1;
const LOSS_TRANSIENT: i32 = -2;
const REQUEST_GRANTED: i32 = 1;

/// What the game may play.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Everything,
    /// Another app plays music.
    Effects,
    /// A call, or an alarm.
    Nothing,
}

/// The game's place in the queue, which it leaves as this is dropped.
pub struct Focus {
    activity: Activity,
    request: Option<Global<JObject<'static>>>,
    pub turn: Turn,
}

impl Focus {
    /// Asks only if that would stop nobody's music. Our own stream must be closed, or it would count.
    pub fn take(activity: &Activity) -> Self {
        let answer = activity.attempt("ask for the speakers", |env, activity| {
            let manager = service(env, activity, "audio")?;
            if call!(env, &manager, "isMusicActive", "()Z")?.z()? {
                return Ok((None, Turn::Effects));
            }
            let request = request(env, activity)?;
            let answer = call!(
                env,
                &manager,
                "requestAudioFocus",
                "(Landroid/media/AudioFocusRequest;)I",
                &request
            )?
            .i()?;
            let turn = match answer {
                REQUEST_GRANTED => Turn::Everything,
                _ => Turn::Nothing,
            };
            Ok((Some(env.new_global_ref(request)?), turn))
        });
        let (request, turn) = answer.unwrap_or((None, Turn::Everything));
        Self {
            activity: activity.clone(),
            request,
            turn,
        }
    }

    /// Takes what `onAudioFocusChange` was told. Android itself lowers us for a short sound.
    pub fn follow(&mut self, change: i32) {
        match change {
            GAIN => self.turn = Turn::Everything,
            LOSS => self.turn = Turn::Effects,
            LOSS_TRANSIENT => self.turn = Turn::Nothing,
            _ => {}
        }
    }
}

impl Drop for Focus {
    fn drop(&mut self) {
        let Some(request) = self.request.take() else {
            return;
        };
        self.activity
            .attempt("give up the speakers", move |env, activity| {
                let manager = service(env, activity, "audio")?;
                call!(
                    env,
                    manager,
                    "abandonAudioFocusRequest",
                    "(Landroid/media/AudioFocusRequest;)I",
                    JValue::Object(&request)
                )?
                .i()
            });
    }
}

/// One that is made during a call is granted as the call ends.
fn request<'a>(env: &mut Env<'a>, listener: &JObject) -> Result<JObject<'a>> {
    let builder = new!(env, "android/media/AudioFocusRequest$Builder", "(I)V", GAIN)?;
    call!(
        env,
        &builder,
        "setAcceptsDelayedFocusGain",
        "(Z)Landroid/media/AudioFocusRequest$Builder;",
        true
    )?;
    call!(
        env,
        &builder,
        "setOnAudioFocusChangeListener",
        "(Landroid/media/AudioManager$OnAudioFocusChangeListener;)Landroid/media/AudioFocusRequest$Builder;",
        listener
    )?;
    call!(
        env,
        &builder,
        "build",
        "()Landroid/media/AudioFocusRequest;"
    )?
    .l()
}
