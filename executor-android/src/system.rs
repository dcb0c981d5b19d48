//! The phone's vibrator, clock and settings.

use crate::java::{Activity, call, call_static, service, to_string};

/// `VibrationEffect.DEFAULT_AMPLITUDE`
const DEFAULT_AMPLITUDE: i32 = -1;

pub fn vibrate(activity: &Activity, milliseconds: u32) {
    activity.attempt("vibrate", |env, activity| {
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

/// In seconds, at that time.
pub fn utc_offset(activity: &Activity, unix_seconds: i64) -> i32 {
    let milliseconds = activity.attempt("read the time zone", |env, _| {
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

pub fn languages(activity: &Activity) -> Vec<String> {
    let tags = activity.attempt("read the languages", |env, _| {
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
pub fn prefers_reduced_motion(activity: &Activity) -> bool {
    let animated = activity.attempt("read the animation setting", |env, _| {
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
