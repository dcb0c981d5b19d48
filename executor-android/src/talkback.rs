//! Shows the mirror to TalkBack, through AccessKit.

use crate::{
    java::{self, Activity, call},
    mailbox,
};
use accesskit_android::{InjectingAdapter, jni as their_jni};
use fyrox::core::parking_lot::Mutex;
use jni::errors::Error;
use quintet_game::platform::{Reader, mirror::Mirror};
use std::sync::Arc;

/// `android.R.id.content`
const CONTENT: i32 = 0x0102_0002;

pub struct TalkBack {
    reader: Reader,
    /// None until Java's main thread has found the view.
    adapter: Arc<Mutex<Option<InjectingAdapter>>>,
}

impl TalkBack {
    pub fn new(activity: &Activity) -> Self {
        let this = Self {
            reader: Reader::new(mailbox::report),
            adapter: Arc::default(),
        };
        let (reader, adapter) = (this.reader.clone(), this.adapter.clone());
        activity.post("reach TalkBack", move |env, activity| {
            // Otherwise the view is moved in from the bars, and its areas are off from the picture's.
            let window = java::window(env, activity)?;
            call!(env, window, "setDecorFitsSystemWindows", "(Z)V", false)?;
            let content = call!(
                env,
                activity,
                "findViewById",
                "(I)Landroid/view/View;",
                CONTENT
            )?
            .l()?;
            let view = call!(env, content, "getChildAt", "(I)Landroid/view/View;", 0)?.l()?;
            // SAFETY: these are this thread's environment and a reference that outlives the call,
            // for AccessKit's older version of the `jni` crate.
            let (env, view) = unsafe {
                (
                    their_jni::JNIEnv::from_raw(env.get_raw().cast()),
                    their_jni::objects::JObject::from_raw(view.as_raw().cast()),
                )
            };
            let mut env = env.map_err(|_| Error::NullPtr("JNIEnv"))?;
            let injected = InjectingAdapter::new(&mut env, &view, reader.clone(), reader);
            *adapter.lock() = Some(injected);
            Ok(())
        });
        this
    }

    pub fn show(&self, mirror: &Mirror) {
        self.reader.show(mirror);
        if let Some(adapter) = &mut *self.adapter.lock() {
            adapter.update_if_active(|| self.reader.tree());
        }
    }
}
