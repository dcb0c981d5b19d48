//! Files that the player chooses in the system's picker, which needs no permission.

use crate::{
    java::{self, Activity, call, to_string},
    mailbox,
};
use fyrox::core::log::Log;
use jni::{Env, EnvUnowned, errors::Result, objects::JObject, sys::jint};
use quintet_game::platform::{Answer, MAX_BACKUP_BYTES, News};
use std::{
    fs::{self, File},
    io::{self, Read, Write},
    os::fd::BorrowedFd,
    path::{Path, PathBuf},
    thread,
};

/// Our request codes.
const SAVE: jint = 1;
const OPEN: jint = 2;
/// `Activity.RESULT_OK`
const CHOSEN: jint = -1;

/// Lets the player choose where `text` goes.
pub fn save(activity: &Activity, name: String, text: &str) {
    let waiting_room = activity.attempt("find the cache", waiting_room);
    if waiting_room
        .and_then(|path| logged(fs::write(path, text)))
        .is_none()
    {
        return mailbox::report(News::Answer(Answer::Refused));
    }
    pick(activity, SAVE, move |env| {
        let intent = java::intent(
            env,
            "android.intent.action.CREATE_DOCUMENT",
            "application/json",
        )?;
        java::put_extra(env, &intent, "android.intent.extra.TITLE", &name)?;
        Ok(intent)
    });
}

/// Offers every file, since mail and chat apps mislabel JSON.
pub fn open(activity: &Activity) {
    pick(activity, OPEN, |env| {
        java::intent(env, "android.intent.action.OPEN_DOCUMENT", "*/*")
    });
}

fn pick(
    activity: &Activity,
    request: jint,
    intent: impl for<'a> FnOnce(&mut Env<'a>) -> Result<JObject<'a>> + Send + 'static,
) {
    activity.post("open the file picker", move |env, activity| {
        let intent = intent(env)?;
        call!(
            env,
            activity,
            "startActivityForResult",
            "(Landroid/content/Intent;I)V",
            &intent,
            request
        )
        .inspect_err(|_| mailbox::report(News::Answer(Answer::Refused)))?
        .v()
    });
}

/// Where the text waits. Android may kill the game while the picker is up, and answer the next.
fn waiting_room(env: &mut Env, activity: &JObject) -> Result<PathBuf> {
    let cache = call!(env, activity, "getCacheDir", "()Ljava/io/File;")?.l()?;
    Ok(Path::new(&to_string(env, &cache)?).join("outgoing"))
}

/// Opens `uri` and reports what `work` makes of it, or else `failure`. That is on a thread of its
/// own: the file may be in a cloud.
pub fn work_on(
    env: &mut Env,
    activity: &JObject,
    uri: &JObject,
    mode: &'static str,
    failure: News,
    work: impl FnOnce(File) -> io::Result<News> + Send + 'static,
) -> Result<()> {
    let resolver = resolver(env, activity)?;
    let (resolver, uri) = (env.new_global_ref(resolver)?, env.new_global_ref(uri)?);
    let machine = env.get_java_vm()?;
    thread::spawn(move || {
        let news = java::attempt(&machine, "use the file", move |env| {
            with_file(env, &resolver, &uri, mode, work)
        });
        mailbox::report(news.flatten().unwrap_or(failure));
    });
    Ok(())
}

pub fn resolver<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    call!(
        env,
        activity,
        "getContentResolver",
        "()Landroid/content/ContentResolver;"
    )?
    .l()
}

/// Opens `uri` for `work`, whose failure is logged.
pub fn with_file<T>(
    env: &mut Env,
    resolver: &JObject,
    uri: &JObject,
    mode: &str,
    work: impl FnOnce(File) -> io::Result<T>,
) -> Result<Option<T>> {
    let mode = env.new_string(mode)?;
    let opened = call!(
        env,
        resolver,
        "openFileDescriptor",
        "(Landroid/net/Uri;Ljava/lang/String;)Landroid/os/ParcelFileDescriptor;",
        uri,
        &mode
    )?
    .l()?;
    let descriptor = call!(env, &opened, "getFd", "()I")?.i()?;
    // SAFETY: it is open until it is closed below.
    let copy = unsafe { BorrowedFd::borrow_raw(descriptor) }.try_clone_to_owned();
    let outcome = logged(copy.map(File::from).and_then(work));
    // A cloud uploads the file only once Java closes it, and discards one that is detached.
    call!(env, &opened, "close", "()V")?;
    Ok(outcome)
}

/// Enough of `file` to tell that it is past any of the game's limits.
pub fn read(file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_BACKUP_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn write(mut file: File, waiting_room: &Path) -> io::Result<()> {
    let text = fs::read(waiting_room)?;
    // Mode `w` may leave the end of a longer file, and not every provider knows `wt`. This fails
    // only for a pipe, which has no end to leave.
    let _ = file.set_len(0);
    file.write_all(&text)
}

fn logged<T>(result: io::Result<T>) -> Option<T> {
    result
        .inspect_err(|error| Log::err(format!("Could not use the file: {error}")))
        .ok()
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_quintet_game_GameActivity_onActivityResult(
    env: EnvUnowned,
    activity: JObject,
    request: jint,
    result: jint,
    intent: JObject,
) {
    if result != CHOSEN || intent.is_null() {
        return;
    }
    java::answer(env, "take the chosen file", |env| {
        let uri = call!(env, &intent, "getData", "()Landroid/net/Uri;")?.l()?;
        let refused = News::Answer(Answer::Refused);
        if request == OPEN {
            return work_on(env, &activity, &uri, "r", refused, |file| {
                Ok(News::Answer(Answer::Opened(read(file)?)))
            });
        }
        let waiting_room = waiting_room(env, &activity)?;
        work_on(env, &activity, &uri, "w", refused, move |file| {
            write(file, &waiting_room).map(|()| News::Answer(Answer::Saved))
        })
    });
}
