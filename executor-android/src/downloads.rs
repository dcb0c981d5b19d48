//! A page that goes to another app by way of the phone's Downloads, which needs no permission.

use crate::{
    documents,
    java::{Activity, call, call_static, new},
    mailbox, sharing,
};
use jni::{
    Env,
    errors::{Error, Result},
    objects::JObject,
    refs::Global,
};
use quintet_game::platform::{Answer, News};
use std::{io::Write, thread, time::UNIX_EPOCH};

const HTML: &str = "text/html";

/// Stores `html` and opens the share sheet for it, on a thread of its own.
pub fn share_page(activity: &Activity, name: String, html: String) {
    let activity = activity.clone();
    thread::spawn(move || {
        // Android numbers the files of one name, but only so far.
        let seconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let spare_name = format!("{seconds}-{name}");
        if !share_as(&activity, &name, &html) && !share_as(&activity, &spare_name, &html) {
            mailbox::report(News::Answer(Answer::Refused));
        }
    });
}

/// Whether it has worked. If not, no file is left.
fn share_as(activity: &Activity, name: &str, html: &str) -> bool {
    let Some(uri) = activity.attempt("add a download", |env, activity| add(env, activity, name))
    else {
        return false;
    };
    let stored = activity.attempt("store the download", |env, activity| {
        store(env, activity, &uri, html)
    });
    let is_shared = stored == Some(true) && sharing::share_file(activity, &uri, HTML);
    if !is_shared {
        activity.attempt("remove the download", |env, activity| {
            remove(env, activity, &uri)
        });
    }
    is_shared
}

/// It is pending: hidden from other apps, and deleted in time if the game is killed now.
fn add(env: &mut Env, activity: &JObject, name: &str) -> Result<Global<JObject<'static>>> {
    let values = pending(env, true)?;
    for (column, text) in [("_display_name", name), ("mime_type", HTML)] {
        let (column, text) = (env.new_string(column)?, env.new_string(text)?);
        call!(
            env,
            &values,
            "put",
            "(Ljava/lang/String;Ljava/lang/String;)V",
            &column,
            &text
        )?;
    }
    let downloads = env
        .get_static_field(
            jni::jni_str!("android/provider/MediaStore$Downloads"),
            jni::jni_str!("EXTERNAL_CONTENT_URI"),
            jni::jni_sig!("Landroid/net/Uri;"),
        )?
        .l()?;
    let resolver = documents::resolver(env, activity)?;
    let uri = call!(
        env,
        &resolver,
        "insert",
        "(Landroid/net/Uri;Landroid/content/ContentValues;)Landroid/net/Uri;",
        &downloads,
        &values
    )?
    .l()?;
    if uri.is_null() {
        return Err(Error::NullPtr("the download's address"));
    }
    env.new_global_ref(uri)
}

/// Whether it is written, and no longer pending.
fn store(env: &mut Env, activity: &JObject, uri: &JObject, html: &str) -> Result<bool> {
    let resolver = documents::resolver(env, activity)?;
    let written = documents::with_file(env, &resolver, uri, "w", |mut file| {
        file.write_all(html.as_bytes())
    })?;
    if written.is_none() {
        return Ok(false);
    }
    let values = pending(env, false)?;
    let rows = call!(
        env,
        &resolver,
        "update",
        "(Landroid/net/Uri;Landroid/content/ContentValues;Ljava/lang/String;[Ljava/lang/String;)I",
        uri,
        &values,
        &JObject::null(),
        &JObject::null()
    )?;
    Ok(rows.i()? > 0)
}

fn remove(env: &mut Env, activity: &JObject, uri: &JObject) -> Result<()> {
    let resolver = documents::resolver(env, activity)?;
    call!(
        env,
        &resolver,
        "delete",
        "(Landroid/net/Uri;Ljava/lang/String;[Ljava/lang/String;)I",
        uri,
        &JObject::null(),
        &JObject::null()
    )
    .map(drop)
}

/// `ContentValues` that say whether a download is still being written.
fn pending<'a>(env: &mut Env<'a>, is_pending: bool) -> Result<JObject<'a>> {
    let values = new!(env, "android/content/ContentValues", "()V")?;
    let column = env.new_string("is_pending")?;
    let flag = call_static!(
        env,
        "java/lang/Integer",
        "valueOf",
        "(I)Ljava/lang/Integer;",
        i32::from(is_pending)
    )?
    .l()?;
    call!(
        env,
        &values,
        "put",
        "(Ljava/lang/String;Ljava/lang/Integer;)V",
        &column,
        &flag
    )?;
    Ok(values)
}
