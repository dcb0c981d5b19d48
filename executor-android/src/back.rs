//! Back, which is a key before Android 13 and a callback from then on.

use crate::{
    java::{Activity, call},
    mailbox,
};
use fyrox::platform::android::activity::AndroidApp;
use jni::{
    EnvUnowned, JValue, jni_sig,
    objects::{JClass, JObject},
    refs::Global,
};
use quintet_game::platform::{Key, News};
use std::{mem, sync::Arc};

const FIRST_LEVEL_WITH_CALLBACK: i32 = 33;
/// `OnBackInvokedDispatcher.PRIORITY_DEFAULT`
const PRIORITY: i32 = 0;

pub fn is_a_callback() -> bool {
    AndroidApp::sdk_version() >= FIRST_LEVEL_WITH_CALLBACK
}

pub struct Back {
    activity: Activity,
    /// An `org.quintet.game.Back`.
    callback: Option<Arc<Global<JObject<'static>>>>,
    is_claimed: bool,
}

impl Back {
    pub fn new(activity: Activity) -> Self {
        Self {
            callback: is_a_callback()
                .then(|| callback(&activity))
                .flatten()
                .map(Arc::new),
            activity,
            is_claimed: false,
        }
    }

    /// Unclaimed, Back is the system's, which shows the home screen under the gesture.
    pub fn claim(&mut self, claimed: bool) {
        let is_change = mem::replace(&mut self.is_claimed, claimed) != claimed;
        let Some(callback) = self.callback.clone().filter(|_| is_change) else {
            return;
        };
        self.activity.post("claim Back", move |env, activity| {
            let dispatcher = call!(
                env,
                activity,
                "getOnBackInvokedDispatcher",
                "()Landroid/window/OnBackInvokedDispatcher;"
            )?
            .l()?;
            match claimed {
                true => call!(
                    env,
                    dispatcher,
                    "registerOnBackInvokedCallback",
                    "(ILandroid/window/OnBackInvokedCallback;)V",
                    PRIORITY,
                    JValue::Object(&callback)
                ),
                false => call!(
                    env,
                    dispatcher,
                    "unregisterOnBackInvokedCallback",
                    "(Landroid/window/OnBackInvokedCallback;)V",
                    JValue::Object(&callback)
                ),
            }?
            .v()
        });
    }

    /// Leaves the screen and stays alive, as Back does in any app since Android 12.
    pub fn leave(&self) {
        self.activity.attempt("leave", |env, activity| {
            call!(env, activity, "moveTaskToBack", "(Z)Z", true)?.z()
        });
    }
}

fn callback(activity: &Activity) -> Option<Global<JObject<'static>>> {
    activity.attempt("listen for Back", |env, activity| {
        // `FindClass` knows only the system's classes on a thread that Java did not start.
        let loader = call!(env, activity, "getClassLoader", "()Ljava/lang/ClassLoader;")?.l()?;
        let name = env.new_string("org.quintet.game.Back")?;
        let class = call!(
            env,
            loader,
            "loadClass",
            "(Ljava/lang/String;)Ljava/lang/Class;",
            &name
        )?
        .l()?;
        let class = env.cast_local::<JClass>(class)?;
        let callback = env.new_object(&class, jni_sig!("()V"), &[])?;
        env.new_global_ref(callback)
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_quintet_game_Back_onBackInvoked(_: EnvUnowned, _callback: JObject) {
    mailbox::report(News::Key(Key::Back));
}
