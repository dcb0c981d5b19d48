//! The edges of the window that bars, cut-outs and gestures take.

use crate::{
    java::{Activity, call, window},
    mailbox::{self, MAILBOX},
};
use jni::{Env, errors::Result, jni_sig, jni_str, objects::JObject};
use quintet_game::platform::Insets;

/// Measures them again, and wakes the game if the answer is new.
pub fn refresh(activity: &Activity) {
    activity.post("measure the safe area", |env, activity| {
        let known = MAILBOX.lock().insets;
        if let Some(insets) = insets(env, activity)?.filter(|insets| *insets != known) {
            mailbox::deliver(|mailbox| mailbox.insets = insets);
        }
        Ok(())
    });
}

/// There are none until there is a window.
fn insets(env: &mut Env, activity: &JObject) -> Result<Option<Insets>> {
    let window = window(env, activity)?;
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
