//! The clipboard's text.

use crate::java::{Activity, call, call_static, service, to_string};

/// Android shows the clipboard only to the app that has the focus.
pub fn text(activity: &Activity) -> Option<String> {
    activity.attempt("read the clipboard", |env, activity| {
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
pub fn copy(activity: &Activity, text: &str) -> bool {
    let outcome = activity.attempt("write to the clipboard", |env, activity| {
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
