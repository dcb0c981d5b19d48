//! Calling Java, and being called by it. A call that fails is logged and has no effect.

use fyrox::{core::log::Log, platform::android::activity::AndroidApp};
use jni::{
    Env, EnvUnowned, JavaVM,
    errors::{Error, LogErrorAndDefault, Result},
    objects::{JObject, JString},
    refs::Global,
};

/// Calls a Java method, given its name and JNI signature.
macro_rules! call {
    ($env:expr, $object:expr, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_method(
            $object,
            jni::jni_str!($name),
            jni::jni_sig!($signature),
            &[$($argument.into()),*],
        )
    };
}

/// Calls a static method, given its class, name and JNI signature.
macro_rules! call_static {
    ($env:expr, $class:literal, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_static_method(
            jni::jni_str!($class),
            jni::jni_str!($name),
            jni::jni_sig!($signature),
            &[$($argument.into()),*],
        )
    };
}

/// Makes an object, given its class and its constructor's JNI signature.
macro_rules! new {
    ($env:expr, $class:literal, $signature:literal $(, $argument:expr)*) => {
        $env.new_object(jni::jni_str!($class), jni::jni_sig!($signature), &[$($argument.into()),*])
    };
}

pub(crate) use {call, call_static, new};

/// The `GameActivity`.
#[derive(Clone, Debug)]
pub struct Activity(pub AndroidApp);

impl Activity {
    /// Runs `calls` now, and passes them the activity. `purpose` follows "Could not" in the log.
    pub fn attempt<T>(
        &self,
        purpose: &str,
        calls: impl FnOnce(&mut Env, &JObject) -> Result<T>,
    ) -> Option<T> {
        // SAFETY: this is the process's one virtual machine.
        let machine = unsafe { JavaVM::from_raw(self.0.vm_as_ptr().cast()) };
        let activity = self.0.activity_as_ptr().cast();
        attempt(&machine, purpose, |env| {
            // SAFETY: `self.0` holds this global reference, and the cast only borrows it.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&activity)? };
            calls(env, &activity)
        })
    }

    /// Runs `calls` later, on Java's main thread, which views belong to. Waiting for them could
    /// deadlock: that thread waits for ours at every step of the lifecycle.
    pub fn post(
        &self,
        purpose: &'static str,
        calls: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static,
    ) {
        let this = self.clone();
        (self.0).run_on_java_main_thread(Box::new(move || _ = this.attempt(purpose, calls)));
    }
}

/// Runs `calls` in a native method, so that no exception reaches the Java that called it.
pub fn answer(mut env: EnvUnowned, purpose: &str, calls: impl FnOnce(&mut Env) -> Result<()>) {
    env.with_env(|env| Ok::<_, Error>(attempt(&env.get_java_vm()?, purpose, calls)))
        .resolve::<LogErrorAndDefault>();
}

pub fn attempt<T>(
    machine: &JavaVM,
    purpose: &str,
    calls: impl FnOnce(&mut Env) -> Result<T>,
) -> Option<T> {
    // This frees the local references, and clears an exception and returns it as the error.
    (machine.attach_current_thread(calls))
        .inspect_err(|error| Log::err(format!("Could not {purpose}: {error}")))
        .ok()
}

pub fn service<'a>(env: &mut Env<'a>, activity: &JObject, name: &str) -> Result<JObject<'a>> {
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

/// Null is the empty string.
pub fn to_string(env: &mut Env, object: &JObject) -> Result<String> {
    if object.is_null() {
        return Ok(String::new());
    }
    let text = call!(env, object, "toString", "()Ljava/lang/String;")?.l()?;
    env.cast_local::<JString>(text)?.try_to_string(env)
}

pub fn window<'a>(env: &mut Env<'a>, owner: &JObject) -> Result<JObject<'a>> {
    call!(env, owner, "getWindow", "()Landroid/view/Window;")?.l()
}

pub fn intent<'a>(env: &mut Env<'a>, action: &str, mime_type: &str) -> Result<JObject<'a>> {
    let (action, mime_type) = (env.new_string(action)?, env.new_string(mime_type)?);
    let intent = new!(
        env,
        "android/content/Intent",
        "(Ljava/lang/String;)V",
        &action
    )?;
    call!(
        env,
        intent,
        "setType",
        "(Ljava/lang/String;)Landroid/content/Intent;",
        &mime_type
    )?
    .l()
}

pub fn put_extra(env: &mut Env, intent: &JObject, name: &str, text: &str) -> Result<()> {
    let (name, text) = (env.new_string(name)?, env.new_string(text)?);
    call!(
        env,
        intent,
        "putExtra",
        "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
        &name,
        &text
    )
    .map(drop)
}
