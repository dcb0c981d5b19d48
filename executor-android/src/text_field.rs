//! The platform's own text field, with the on-screen keyboard.
//!
//! It is in a dialog, because a `NativeActivity` neither draws its own views nor lets them be touched.

use crate::{
    java::{self, Activity, call, new, to_string},
    mailbox,
};
use fyrox::core::parking_lot::Mutex;
use jni::{Env, EnvUnowned, errors::Result, objects::JObject, refs::Global};
use quintet_game::platform::News;

/// `InputType`'s `TYPE_CLASS_TEXT` and `TYPE_TEXT_FLAG_MULTI_LINE`.
const MANY_LINES: i32 = 0x1 | 0x2_0000;
/// `Gravity`'s `TOP` and `START`.
const TOP_START: i32 = 0x30 | 0x80_0003;
/// `WindowManager.LayoutParams`' `SOFT_INPUT_STATE_ALWAYS_VISIBLE` and `SOFT_INPUT_ADJUST_RESIZE`.
const WITH_KEYBOARD: i32 = 0x5 | 0x10;
/// `android.R.string.ok`
const OK: i32 = 0x0104_000a;
const LINES: i32 = 5;

struct Open {
    dialog: Global<JObject<'static>>,
    field: Global<JObject<'static>>,
}

static OPEN: Mutex<Option<Open>> = Mutex::new(None);

pub fn edit(activity: &Activity, title: String, text: String) {
    activity.post("show the text field", move |env, activity| {
        if OPEN.lock().is_some() {
            return Ok(());
        }
        let builder = new!(
            env,
            "android/app/AlertDialog$Builder",
            "(Landroid/content/Context;)V",
            activity
        )?;
        let field = field(env, &builder, &text)?;
        let title = env.new_string(&title)?;
        call!(
            env,
            &builder,
            "setTitle",
            "(Ljava/lang/CharSequence;)Landroid/app/AlertDialog$Builder;",
            &title
        )?;
        call!(
            env,
            &builder,
            "setView",
            "(Landroid/view/View;)Landroid/app/AlertDialog$Builder;",
            &field
        )?;
        call!(
            env,
            &builder,
            "setPositiveButton",
            "(ILandroid/content/DialogInterface$OnClickListener;)Landroid/app/AlertDialog$Builder;",
            OK,
            &JObject::null()
        )?;
        let dialog = call!(env, &builder, "create", "()Landroid/app/AlertDialog;")?.l()?;
        call!(
            env,
            &dialog,
            "setOnDismissListener",
            "(Landroid/content/DialogInterface$OnDismissListener;)V",
            activity
        )?;
        let window = java::window(env, &dialog)?;
        call!(env, window, "setSoftInputMode", "(I)V", WITH_KEYBOARD)?;
        call!(env, &dialog, "show", "()V")?;
        *OPEN.lock() = Some(Open {
            dialog: env.new_global_ref(&dialog)?,
            field: env.new_global_ref(&field)?,
        });
        call!(env, &field, "requestFocus", "()Z").map(drop)
    });
}

/// Holds `text`, with the cursor at its end.
fn field<'a>(env: &mut Env<'a>, builder: &JObject, text: &str) -> Result<JObject<'a>> {
    let themed = call!(env, builder, "getContext", "()Landroid/content/Context;")?.l()?;
    let field = new!(
        env,
        "android/widget/EditText",
        "(Landroid/content/Context;)V",
        &themed
    )?;
    call!(env, &field, "setInputType", "(I)V", MANY_LINES)?;
    call!(env, &field, "setMinLines", "(I)V", LINES)?;
    call!(env, &field, "setGravity", "(I)V", TOP_START)?;
    let (end, text) = (text.encode_utf16().count() as i32, env.new_string(text)?);
    call!(env, &field, "setText", "(Ljava/lang/CharSequence;)V", &text)?;
    call!(env, &field, "setSelection", "(I)V", end)?;
    Ok(field)
}

/// Gives the game the text, and takes the dialog down if it is still up.
pub fn close(env: &mut Env) -> Result<()> {
    let Some(Open { dialog, field }) = OPEN.lock().take() else {
        return Ok(());
    };
    let text = call!(env, &field, "getText", "()Landroid/text/Editable;")?.l()?;
    mailbox::report(News::Edited(to_string(env, &text)?));
    call!(env, &dialog, "dismiss", "()V")?.v()
}

/// Back and a tap outside keep the text as OK does, so that no slip loses a list.
#[unsafe(no_mangle)]
extern "system" fn Java_org_quintet_game_GameActivity_onDismiss(
    env: EnvUnowned,
    _activity: JObject,
    _dialog: JObject,
) {
    java::answer(env, "read the text field", close);
}
