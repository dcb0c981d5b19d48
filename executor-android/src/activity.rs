//! Every call into Java. All of these methods exist at API level 30.

use fyrox::{core::log::Log, platform::android::activity::AndroidApp};
use jni::{
    Env, JavaVM,
    errors::Result,
    jni_sig, jni_str,
    objects::{JObject, JString},
    refs::Global,
};
use quintet_game::platform::Insets;

/// `VibrationEffect.DEFAULT_AMPLITUDE`
const DEFAULT_AMPLITUDE: i32 = -1;

/// Calls a Java method, given its name and JNI signature.
macro_rules! call {
    ($env:expr, $object:expr, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_method($object, jni_str!($name), jni_sig!($signature), &[$($argument.into()),*])
    };
}

/// Calls a static method, given its class, name and JNI signature.
macro_rules! call_static {
    ($env:expr, $class:literal, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_static_method(
            jni_str!($class),
            jni_str!($name),
            jni_sig!($signature),
            &[$($argument.into()),*],
        )
    };
}

/// The `NativeActivity`. A call that fails is logged and has no effect.
#[derive(Clone, Debug)]
pub struct Activity(AndroidApp);

impl Activity {
    pub fn new(app: AndroidApp) -> Self {
        Self(app)
    }

    pub fn vibrate(&self, milliseconds: u32) {
        self.attempt("vibrate", |env, activity| {
            let vibrator = service(env, activity, "vibrator")?;
            let effect = call_static!(
                env,
                "android/os/VibrationEffect",
                "createOneShot",
                "(JI)Landroid/os/VibrationEffect;",
                i64::from(milliseconds),
                DEFAULT_AMPLITUDE
            )?
            .l()?;
            call!(
                env,
                vibrator,
                "vibrate",
                "(Landroid/os/VibrationEffect;)V",
                &effect
            )?
            .v()
        });
    }

    /// Android shows the clipboard only to the app that has the focus.
    pub fn clipboard_text(&self) -> Option<String> {
        self.attempt("read the clipboard", |env, activity| {
            let clipboard = service(env, activity, "clipboard")?;
            let clip = call!(
                env,
                clipboard,
                "getPrimaryClip",
                "()Landroid/content/ClipData;"
            )?
            .l()?;
            if clip.is_null() {
                return Ok(None);
            }
            let item = call!(
                env,
                clip,
                "getItemAt",
                "(I)Landroid/content/ClipData$Item;",
                0i32
            )?
            .l()?;
            let text = call!(
                env,
                item,
                "coerceToText",
                "(Landroid/content/Context;)Ljava/lang/CharSequence;",
                activity
            )?
            .l()?;
            to_string(env, &text).map(Some)
        })?
    }

    /// Whether `text` is now on the clipboard. Android refuses one of about a megabyte.
    pub fn copy(&self, text: &str) -> bool {
        let outcome = self.attempt("write to the clipboard", |env, activity| {
            let label = env.new_string("Quintet")?;
            let text = env.new_string(text)?;
            let clip = call_static!(
                env,
                "android/content/ClipData",
                "newPlainText",
                "(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Landroid/content/ClipData;",
                &label,
                &text
            )?
            .l()?;
            let clipboard = service(env, activity, "clipboard")?;
            call!(
                env,
                clipboard,
                "setPrimaryClip",
                "(Landroid/content/ClipData;)V",
                &clip
            )?
            .v()
        });
        outcome.is_some()
    }

    /// Whether the share sheet has been opened for `text`.
    pub fn share(&self, text: &str) -> bool {
        let outcome = self.attempt("share", |env, activity| {
            let action = env.new_string("android.intent.action.SEND")?;
            let intent = env.new_object(
                jni_str!("android/content/Intent"),
                jni_sig!("(Ljava/lang/String;)V"),
                &[(&action).into()],
            )?;
            let kind = env.new_string("text/plain")?;
            call!(
                env,
                &intent,
                "setType",
                "(Ljava/lang/String;)Landroid/content/Intent;",
                &kind
            )?;
            let (name, text) = (
                env.new_string("android.intent.extra.TEXT")?,
                env.new_string(text)?,
            );
            call!(
                env,
                &intent,
                "putExtra",
                "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
                &name,
                &text
            )?;
            let chooser = call_static!(
                env,
                "android/content/Intent",
                "createChooser",
                "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
                &intent,
                &JObject::null()
            )?
            .l()?;
            call!(
                env,
                activity,
                "startActivity",
                "(Landroid/content/Intent;)V",
                &chooser
            )?
            .v()
        });
        outcome.is_some()
    }

    /// In seconds, at that time.
    pub fn utc_offset(&self, unix_seconds: i64) -> i32 {
        let milliseconds = self.attempt("read the time zone", |env, _| {
            let zone = call_static!(
                env,
                "java/util/TimeZone",
                "getDefault",
                "()Ljava/util/TimeZone;"
            )?
            .l()?;
            call!(env, zone, "getOffset", "(J)I", unix_seconds * 1000)?.i()
        });
        milliseconds.unwrap_or(0) / 1000
    }

    pub fn languages(&self) -> Vec<String> {
        let tags = self.attempt("read the languages", |env, _| {
            let list = call_static!(
                env,
                "android/os/LocaleList",
                "getDefault",
                "()Landroid/os/LocaleList;"
            )?
            .l()?;
            let tags = call!(env, list, "toLanguageTags", "()Ljava/lang/String;")?.l()?;
            to_string(env, &tags)
        });
        tags.map(|tags| tags.split(',').map(str::to_owned).collect())
            .unwrap_or_default()
    }

    /// Whether **Remove animations** is on.
    pub fn prefers_reduced_motion(&self) -> bool {
        let animated = self.attempt("read the animation setting", |env, _| {
            call_static!(
                env,
                "android/animation/ValueAnimator",
                "areAnimatorsEnabled",
                "()Z"
            )?
            .z()
        });
        animated == Some(false)
    }

    /// Leaves the screen and stays alive, as Back does in any app since Android 12.
    pub fn move_to_back(&self) {
        self.attempt("leave", |env, activity| {
            call!(env, activity, "moveTaskToBack", "(Z)Z", true)?.z()
        });
    }

    pub fn is_destroyed(&self) -> bool {
        let answer = self.attempt("follow the activity", |env, activity| {
            call!(env, activity, "isDestroyed", "()Z")?.z()
        });
        answer == Some(true)
    }

    /// Passes `receive` the edges that bars, cut-outs and gestures take, if there is a window.
    ///
    /// Views belong to Java's main thread, so it is called there and later. Waiting for it could
    /// deadlock: that thread waits for ours at every step of the lifecycle.
    pub fn measure_insets(&self, receive: impl FnOnce(Insets) + Send + 'static) {
        let this = self.clone();
        self.0.run_on_java_main_thread(Box::new(move || {
            if let Some(Some(insets)) = this.attempt("measure the safe area", insets) {
                receive(insets);
            }
        }));
    }

    fn attempt<T>(
        &self,
        purpose: &str,
        calls: impl FnOnce(&mut Env, &JObject) -> Result<T>,
    ) -> Option<T> {
        // SAFETY: this is the process's one virtual machine.
        let machine = unsafe { JavaVM::from_raw(self.0.vm_as_ptr().cast()) };
        let activity = self.0.activity_as_ptr().cast();
        // This frees the local references, and clears an exception and returns it as the error.
        let result = machine.attach_current_thread(|env| {
            // SAFETY: `self.0` holds this global reference, and the cast only borrows it.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&activity)? };
            calls(env, &activity)
        });
        result
            .inspect_err(|error| Log::err(format!("Could not {purpose}: {error}")))
            .ok()
    }
}

fn service<'a>(env: &mut Env<'a>, activity: &JObject, name: &str) -> Result<JObject<'a>> {
    let name = env.new_string(name)?;
    call!(
        env,
        activity,
        "getSystemService",
        "(Ljava/lang/String;)Ljava/lang/Object;",
        &name
    )?
    .l()
}

fn to_string(env: &mut Env, object: &JObject) -> Result<String> {
    let text = call!(env, object, "toString", "()Ljava/lang/String;")?.l()?;
    env.cast_local::<JString>(text)?.try_to_string(env)
}

fn insets(env: &mut Env, activity: &JObject) -> Result<Option<Insets>> {
    let window = call!(env, activity, "getWindow", "()Landroid/view/Window;")?.l()?;
    let view = call!(env, window, "getDecorView", "()Landroid/view/View;")?.l()?;
    let all = call!(
        env,
        &view,
        "getRootWindowInsets",
        "()Landroid/view/WindowInsets;"
    )?
    .l()?;
    if all.is_null() {
        return Ok(None);
    }
    let mut kinds = 0;
    for kind in [
        jni_str!("systemBars"),
        jni_str!("displayCutout"),
        jni_str!("systemGestures"),
    ] {
        let class = jni_str!("android/view/WindowInsets$Type");
        kinds |= env
            .call_static_method(class, kind, jni_sig!("()I"), &[])?
            .i()?;
    }
    let pixels = call!(env, all, "getInsets", "(I)Landroid/graphics/Insets;", kinds)?.l()?;

    let resources = call!(
        env,
        activity,
        "getResources",
        "()Landroid/content/res/Resources;"
    )?
    .l()?;
    let metrics = call!(
        env,
        resources,
        "getDisplayMetrics",
        "()Landroid/util/DisplayMetrics;"
    )?
    .l()?;
    let density = env
        .get_field(metrics, jni_str!("density"), jni_sig!("F"))?
        .f()?;
    let mut edge = |name| -> Result<f32> {
        Ok(env.get_field(&pixels, name, jni_sig!("I"))?.i()? as f32 / density)
    };
    Ok(Some(Insets {
        top: edge(jni_str!("top"))?,
        right: edge(jni_str!("right"))?,
        bottom: edge(jni_str!("bottom"))?,
        left: edge(jni_str!("left"))?,
    }))
}
