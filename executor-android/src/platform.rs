//! The phone, as the game sees it.

use crate::{
    back::Back, clipboard, documents, downloads, java::Activity, lifecycle::OPEN_ROUTE,
    mailbox::MAILBOX, recent::Recent, sharing, speakers::Playing, system, talkback::TalkBack,
    text_field,
};
use quintet_game::{
    Platform,
    platform::{
        Answer, Errand, FolderStorage, Insets, Moment, News, Output, Render, Speakers, Storage,
        Typing, mirror::Mirror,
    },
};
use std::{path::PathBuf, time::UNIX_EPOCH};

pub struct Android {
    activity: Activity,
    saves: PathBuf,
    back: Back,
    talkback: TalkBack,
    utc_offset: Recent<i32>,
    reduced_motion: Recent<bool>,
}

impl Android {
    pub fn new(activity: Activity, saves: PathBuf) -> Self {
        Self {
            back: Back::new(activity.clone()),
            talkback: TalkBack::new(&activity),
            activity,
            saves,
            utc_offset: Recent::default(),
            reduced_motion: Recent::default(),
        }
    }
}

impl Platform for Android {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(FolderStorage::open(self.saves.clone()))
    }

    fn has_whole_engine(&self) -> bool {
        false
    }

    fn is_paused(&self) -> bool {
        MAILBOX.lock().is_paused
    }

    fn speakers(&self) -> Option<Speakers> {
        Some(Speakers::NATIVE)
    }

    fn play(&self, render: Render) -> Option<Output> {
        Some(Box::new(Playing::start(&self.activity, render)))
    }

    fn others_play_music(&self) -> bool {
        MAILBOX.lock().others_play_music
    }

    fn vibrate(&self, milliseconds: u32) {
        system::vibrate(&self.activity, milliseconds);
    }

    fn safe_area(&self) -> Insets {
        MAILBOX.lock().insets
    }

    fn take_address(&mut self) -> Option<String> {
        MAILBOX.lock().address.take()
    }

    fn typing(&self) -> Typing {
        Typing::Apart
    }

    fn edit_text(&self, title: &str, text: &str) {
        text_field::edit(&self.activity, title.to_owned(), text.to_owned());
    }

    fn clipboard_text(&self) -> Option<String> {
        clipboard::text(&self.activity)
    }

    fn now(&self) -> Moment {
        let unix_seconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64;
        Moment {
            unix_seconds,
            utc_offset: (self.utc_offset).get(|| system::utc_offset(&self.activity, unix_seconds)),
        }
    }

    fn languages(&self) -> Vec<String> {
        system::languages(&self.activity)
    }

    fn prefers_reduced_motion(&self) -> bool {
        (self.reduced_motion).get(|| system::prefers_reduced_motion(&self.activity))
    }

    fn has_files(&self) -> bool {
        true
    }

    fn run(&mut self, errand: Errand) -> Option<Answer> {
        let activity = &self.activity;
        match errand {
            // The sheet says nothing of what the player does there.
            Errand::Share(text) if sharing::share(activity, &text) => {}
            Errand::Copy(text) | Errand::Share(text) => {
                return Some(match clipboard::copy(activity, &text) {
                    true => Answer::Copied,
                    false => Answer::Refused,
                });
            }
            Errand::Paste => {
                return Some(Answer::Pasted(self.clipboard_text().unwrap_or_default()));
            }
            Errand::SaveFile { name, text } => documents::save(activity, name, &text),
            Errand::OpenFile => documents::open(activity),
            Errand::Print { name, html } => downloads::share_page(activity, name, html),
        }
        None
    }

    fn take_news(&mut self) -> Option<News> {
        MAILBOX.lock().news.pop_front()
    }

    fn leave(&self) {
        self.back.leave();
    }

    fn show_mirror(&mut self, mirror: &Mirror) {
        // Behind the curtain, the address is still that of the screen that was left.
        if !mirror.data.contains_key("busy") {
            OPEN_ROUTE.lock().clone_from(&mirror.address);
        }
        self.back.claim(mirror.depth > 0);
        self.talkback.show(mirror);
    }
}
