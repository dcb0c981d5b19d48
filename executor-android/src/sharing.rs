//! Text or a file that goes to another app, and links and word lists that come from one.

use crate::{
    documents,
    java::{self, Activity, call, call_static, to_string},
    mailbox, text_field,
};
use jni::{Env, EnvUnowned, errors::Result, objects::JObject};
use quintet_game::platform::News;

const SEND: &str = "android.intent.action.SEND";
const VIEW: &str = "android.intent.action.VIEW";
const TEXT: &str = "android.intent.extra.TEXT";
const STREAM: &str = "android.intent.extra.STREAM";
/// `Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY`
const FROM_HISTORY: i32 = 0x0010_0000;
/// `Intent.FLAG_GRANT_READ_URI_PERMISSION`
const GRANT_READ: i32 = 1;

/// Whether the share sheet has been opened for `text`.
pub fn share(activity: &Activity, text: &str) -> bool {
    let outcome = activity.attempt("share", |env, activity| {
        let intent = java::intent(env, SEND, "text/plain")?;
        java::put_extra(env, &intent, TEXT, text)?;
        open_sheet(env, activity, &intent)
    });
    outcome.is_some()
}

/// Whether the share sheet has been opened for the file at `uri`.
pub fn share_file(activity: &Activity, uri: &JObject, mime_type: &str) -> bool {
    let outcome = activity.attempt("share the file", |env, activity| {
        let intent = java::intent(env, SEND, mime_type)?;
        let stream = env.new_string(STREAM)?;
        call!(
            env,
            &intent,
            "putExtra",
            "(Ljava/lang/String;Landroid/os/Parcelable;)Landroid/content/Intent;",
            &stream,
            uri
        )?;
        // A grant covers an intent's clip, and not its extras.
        let clip = call_static!(
            env,
            "android/content/ClipData",
            "newRawUri",
            "(Ljava/lang/CharSequence;Landroid/net/Uri;)Landroid/content/ClipData;",
            &JObject::null(),
            uri
        )?
        .l()?;
        call!(
            env,
            &intent,
            "setClipData",
            "(Landroid/content/ClipData;)V",
            &clip
        )?;
        call!(
            env,
            &intent,
            "addFlags",
            "(I)Landroid/content/Intent;",
            GRANT_READ
        )?;
        open_sheet(env, activity, &intent)
    });
    outcome.is_some()
}

fn open_sheet(env: &mut Env, activity: &JObject, intent: &JObject) -> Result<()> {
    let chooser = call_static!(
        env,
        "android/content/Intent",
        "createChooser",
        "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
        intent,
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
}

/// Passes the game whatever `intent` carries.
pub fn receive(env: &mut Env, activity: &JObject, intent: &JObject) -> Result<()> {
    // Recents repeats the intent that began the task, however long ago that was.
    if call!(env, intent, "getFlags", "()I")?.i()? & FROM_HISTORY != 0 {
        return Ok(());
    }
    let action = call!(env, intent, "getAction", "()Ljava/lang/String;")?.l()?;
    let action = to_string(env, &action)?;
    if [VIEW, SEND].contains(&action.as_str()) {
        // Left open, it would cover what comes, and then replace it.
        text_field::close(env)?;
    }
    match action.as_str() {
        VIEW => {
            let link = call!(env, intent, "getDataString", "()Ljava/lang/String;")?.l()?;
            if let Some((_, route)) = to_string(env, &link)?.split_once('#') {
                mailbox::deliver(|mailbox| mailbox.address = Some(format!("#{route}")));
            }
            Ok(())
        }
        SEND => receive_text(env, activity, intent),
        _ => Ok(()),
    }
}

/// A file comes before the text beside it, which is often only its name.
fn receive_text(env: &mut Env, activity: &JObject, intent: &JObject) -> Result<()> {
    let (stream, text) = (env.new_string(STREAM)?, env.new_string(TEXT)?);
    let file = call!(
        env,
        intent,
        "getParcelableExtra",
        "(Ljava/lang/String;)Landroid/os/Parcelable;",
        &stream
    )?
    .l()?;
    // Any app can send anything under that name.
    if !file.is_null() && env.is_instance_of(&file, jni::jni_str!("android/net/Uri"))? {
        return documents::work_on(env, activity, &file, "r", News::Unreadable, |file| {
            documents::read(file).map(News::Received)
        });
    }
    let text = call!(
        env,
        intent,
        "getCharSequenceExtra",
        "(Ljava/lang/String;)Ljava/lang/CharSequence;",
        &text
    )?
    .l()?;
    mailbox::report(News::Received(to_string(env, &text)?.into_bytes()));
    Ok(())
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_quintet_game_GameActivity_onNewIntent(
    env: EnvUnowned,
    activity: JObject,
    intent: JObject,
) {
    java::answer(env, "take what was shared", |env| {
        receive(env, &activity, &intent)
    });
}
