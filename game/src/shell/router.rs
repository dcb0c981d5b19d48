//! Passes each intent, and each request of a board, to the part of the shell that it is for.

use super::{
    Shell,
    buttons::{self, Meaning},
    daily::{self, Streak},
    dialogs::{Dialogs, backup, renew, today::Today},
    errands::Replies,
    inbox,
    intent::Intent,
    journal, links,
    notices::Message,
    travel::{Astray, Route},
};
use crate::{
    audio::Cue,
    kit::{Action, Choice, Command, Request, Sharing, Step, Tool},
    platform::{Answer, Errand},
    ui::Facts,
};
use fyrox::{core::log::Log, plugin::PluginContext};
use quintet_rules::Phase;

impl Shell {
    /// Carries out `intent`, and whatever follows from it.
    pub(super) fn carry_out(&mut self, intent: impl Into<Option<Intent>>, ctx: &PluginContext) {
        let mut next = intent.into();
        while let Some(intent) = next {
            self.window.rest.stir();
            next = self.route(intent, ctx);
        }
    }

    pub(super) fn take_requests(&mut self, must_wait: fn(&Request) -> bool, ctx: &PluginContext) {
        while let Some(request) = self.services.stage.take_request(must_wait) {
            let intent = self.grant(request);
            self.carry_out(intent, ctx);
        }
    }

    fn grant(&mut self, request: Request) -> Option<Intent> {
        match request {
            Request::Show(report) => {
                let board = self.travel.board_mut()?;
                let saves = &mut self.services.saves;
                if board.is_ended_by(&report) {
                    let today = self.device.today();
                    let before = saves.journal().streak(today);
                    journal::record(board.puzzle, &report, today, saves);
                    if saves.journal().streak(today) > before {
                        self.streak = Streak::Due(before);
                    }
                    let stars = (board.puzzle.stars)(saves);
                    let before = std::mem::replace(&mut board.stars, stars);
                    if let Some(news) = board.outfit.news(before, stars, &self.services) {
                        self.notices.hold(news);
                    }
                } else if report.phase == Phase::Playing {
                    self.streak = Streak::Steady;
                }
                if report.outcome.moves > 0 {
                    self.safekeeping.note_progress(&self.device);
                }
                board.report = Some(*report);
                self.access.invalidate();
                self.window.rest.owe_frame();
            }
            // The player has left before the next level could follow.
            Request::SwitchTo(_) if self.travel.is_under_way() => {}
            Request::SwitchTo(choice) => return Some(Intent::Play(choice)),
            Request::Remark(message) => self.notices.post(Message::plain(message)),
            Request::Refuse(reason) => return Some(Intent::TurnBack(reason)),
            Request::Share(sharing, link) => {
                let (site, text) = (&self.services.site, &self.services.text);
                return links::share(sharing, link, self.travel.board()?, site, text);
            }
            Request::FillText(text) => self.input.text.fill(text),
            Request::OpenDialog(name) => self.open_puzzle_dialog(name),
            Request::CloseDialog => return Some(Intent::Close),
            Request::Print { name, html } => {
                return Some(Intent::Send(Errand::Print { name, html }, Replies::PRINT));
            }
        }
        None
    }

    fn route(&mut self, intent: Intent, ctx: &PluginContext) -> Option<Intent> {
        match intent {
            Intent::Press(id, value) => {
                let (playing, open) = (self.travel.puzzle(), self.dialogs.kind());
                match buttons::meaning(&id, self.puzzles, playing, open) {
                    Some(meaning) => return Some(Intent::Act(meaning, value)),
                    None => Log::err(format!("No action, puzzle or mode is named {id}")),
                }
            }
            Intent::Act(meaning, value) => return self.act(meaning, value),
            Intent::Slide(id, percent) => {
                let (dialogs, mut desk) = self.dialogs_with_desk();
                return dialogs.press(&id, Some(percent.into()), &mut desk);
            }
            Intent::Back => return self.step_back(),
            Intent::BackTo(depth) => return self.back_to(depth),
            Intent::Reread => self.reread_saves(),
            Intent::FollowLanguage => self.device.read_languages(),
            Intent::Visit(address) => {
                // The page waits for an answer, even if the address changes nothing.
                self.access.invalidate();
                let route = Route::parse(&address, self.puzzles, self.device.today());
                if let Err(astray) = route {
                    self.notices.reply(links::explain_address(astray));
                }
                return match route {
                    Ok(route) => Some(Intent::Go(route)),
                    Err(Astray::Unknown) => Some(Intent::Go(Route::Hub)),
                    // Somebody else's broken link is no reason to leave a game.
                    Err(Astray::Link(_)) => None,
                };
            }
            Intent::Go(route) => {
                if route.puzzle() != self.travel.puzzle() {
                    self.notices.leave_behind();
                }
                return match route.day().filter(|day| *day > self.device.latest_day()) {
                    Some(day) => Some(Intent::Reply(Message::new(
                        "notice-early",
                        Facts::default().date(day),
                    ))),
                    None => self.travel.go(route, &mut self.services, ctx),
                };
            }
            Intent::Resume(puzzle) => {
                self.notices.leave_behind();
                return self.travel.resume(puzzle, &mut self.services, ctx);
            }
            Intent::Restage => self.travel.reload(&mut self.services, ctx),
            Intent::Play(choice) => return Some(Intent::Go(self.travel.board()?.route_to(choice))),
            Intent::TurnBack(refusal) => {
                if let Some(route) = self.travel.way_round(&refusal) {
                    return Some(Intent::Go(route));
                }
                self.notices.post(links::explain_refusal(refusal));
                self.travel.leave_for_hub(&mut self.services);
            }
            Intent::Command(command) => {
                self.let_all_go().close_all();
                self.travel.board()?.command(command);
            }
            Intent::Open(dialog) => {
                self.input.text.offer(dialog.offer());
                self.let_all_go().open(dialog);
            }
            Intent::OpenDailies(day) => {
                self.dialogs.close_all();
                return Some(Intent::open(Today::of(day, self.device.today())));
            }
            Intent::Close => self.let_all_go().close(),
            Intent::Return(dialog) => {
                self.let_all_go().close();
                self.dialogs.open(dialog);
            }
            Intent::CloseAll => self.let_all_go().close_all(),
            Intent::PasteTyped => {
                self.let_all_go().close();
                return Some(Intent::Answer(Answer::Pasted(
                    self.input.text.typed().to_owned(),
                )));
            }
            Intent::EditText => self.input.text.edit(&self.services.text, &self.device),
            Intent::Reply(message) => self.notices.reply(message),
            Intent::Send(errand, replies) => {
                return (self.errands.send(errand, replies, &mut self.device)).map(Intent::Answer);
            }
            Intent::Answer(answer) => return Some(self.take_answer(answer)),
            Intent::FollowLink(text) => match links::find(&text, self.puzzles, self.device.today())
            {
                Ok(route) => {
                    self.notices.drop_reply();
                    return Some(Intent::Go(route));
                }
                Err(why) => self.notices.reply(why),
            },
            Intent::Receive(bytes) => return self.inbox.receive(bytes, self.puzzles, &self.travel),
            Intent::Present(dialog, text) => {
                self.let_all_go().close_all();
                self.open_puzzle_dialog(dialog);
                return Some(Intent::Offer(text));
            }
            Intent::Offer(text) => self.travel.board()?.command(Command::Offer(text)),
            Intent::GiveUp(reason) => self.device.platform.give_up(&reason),
        }
        None
    }

    fn act(&mut self, meaning: Meaning, value: Option<i64>) -> Option<Intent> {
        if meaning.clicks() {
            self.services.audio.cue(Cue::Tap);
        }
        if !matches!(meaning, Meaning::Action(Action::Dismiss)) {
            self.notices.drop_reply();
        }
        let (dialogs, mut desk) = self.dialogs_with_desk();
        match meaning {
            Meaning::Tool(tool) => Some(Intent::Command(self.command_for(tool))),
            Meaning::Action(action) => self.take_action(action),
            Meaning::InDialog(id) => dialogs.press(id, value, &mut desk),
            Meaning::Dialog(kind) => Some(Intent::Open((kind.open)(&mut desk))),
            Meaning::Puzzle(puzzle) => Some(Intent::Resume(puzzle)),
            Meaning::Mode(mode) => Some(Intent::Play(Choice::mode(Some(mode)))),
            Meaning::Board(id) => {
                if (self.travel.puzzle()?.dialogs.iter()).any(|own| own.name == id) {
                    self.open_puzzle_dialog(id);
                }
                self.travel.board()?.command(Command::Button(id, value));
                None
            }
        }
    }

    fn command_for(&mut self, tool: Tool) -> Command {
        match tool {
            Tool::Hint => {
                self.access.expect_hint();
                Command::Hint
            }
            Tool::Undo => Command::Step(Step::Undo),
            Tool::Redo => Command::Step(Step::Redo),
            Tool::Reset => Command::Step(Step::Reset),
        }
    }

    fn take_action(&mut self, action: Action) -> Option<Intent> {
        let (board, choice) = (self.travel.board(), self.travel.choice());
        match action {
            Action::Back => return Some(Intent::Go(Route::Hub)),
            Action::Dailies => return Some(Intent::Go(Route::Dailies(choice.occasion.day()))),
            Action::NextDaily => {
                return daily::play_next(choice.occasion.day()?, &mut self.dialogs_with_desk().1);
            }
            Action::ShareDay => {
                let day = choice.occasion.day().unwrap_or(self.device.today());
                return Some(daily::share(day, &mut self.dialogs_with_desk().1));
            }
            Action::Next => return Some(Intent::Play(choice.next_level())),
            Action::Again => return Some(Intent::Command(Command::Open(choice))),
            Action::Skip => return Some(Intent::Command(Command::Skip)),
            Action::NewGame => return board.map(renew::ask),
            Action::ViewBoard => self.screens.put_result_aside(true),
            Action::ViewResult => self.screens.put_result_aside(false),
            Action::Share => return Some(links::ask(Sharing::Board, choice)),
            Action::ShareResult => return Some(links::ask(Sharing::Result, choice)),
            Action::Paste => {
                if !(self.input.text).paste(&mut self.screens, board, &self.device) {
                    self.notices.post(Message::plain("paste-nothing"));
                }
            }
            Action::OpenFile => return Some(Intent::Send(Errand::OpenFile, Replies::FILE)),
            Action::Menu | Action::Help => self.open_puzzle_dialog(action.into()),
            Action::Close => return Some(Intent::Close),
            Action::Dismiss => self.notices.dismiss(),
        }
        None
    }

    fn take_answer(&mut self, answer: Answer) -> Intent {
        match answer {
            Answer::Copied | Answer::Saved => self.errands.done(),
            Answer::Refused => self.errands.refused(),
            Answer::Opened(file) if self.input.text.is_puzzles() => {
                inbox::text_of(&file).map_or_else(|why| why, Intent::Offer)
            }
            Answer::Opened(file) => backup::restore(&file, &mut self.dialogs_with_desk().1),
            Answer::Pasted(text) => {
                let (dialogs, mut desk) = self.dialogs_with_desk();
                dialogs.take_paste(text, &mut desk)
            }
        }
    }

    /// Backs out of whatever is innermost.
    fn step_back(&mut self) -> Option<Intent> {
        match self.travel.board() {
            Some(board) if board.hold().is_some() => board.let_go(),
            _ if self.notices.is_showing() => self.notices.dismiss(),
            _ if self.dialogs.is_open() => return Some(Intent::Close),
            Some(_) => return Some(Intent::Go(Route::Hub)),
            None => self.device.platform.leave(),
        }
        None
    }

    fn back_to(&mut self, depth: usize) -> Option<Intent> {
        // The page waits for an answer, even if nothing changes.
        self.access.invalidate();
        let under_dialogs = usize::from(!self.travel.is_bound_for_hub());
        if depth < under_dialogs {
            return Some(Intent::Go(Route::Hub));
        }
        while under_dialogs + self.dialogs.depth() > depth {
            self.let_all_go().close();
        }
        None
    }

    fn open_puzzle_dialog(&mut self, name: &'static str) {
        if let Some(puzzle) = self.travel.puzzle() {
            self.let_all_go().open_of(puzzle, name);
        }
    }

    /// Nothing stays held across a change of dialog.
    fn let_all_go(&mut self) -> &mut Dialogs {
        self.let_fingers_go();
        if let Some(board) = self.travel.board() {
            board.let_go();
        }
        &mut self.dialogs
    }
}
