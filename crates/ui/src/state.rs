//! The page's state and its one reducer. Nothing here knows any rule of Kubernetes, or touches the browser.

mod answer;
mod clock;
mod editing;
mod fixes;
mod importing;
mod layout;
mod learning;
mod looking;
mod opening;
mod prompt;
mod saving;
mod sharing;
mod steps;
mod tour;
mod what_if;
mod writing;

use schedlab_message::{Message, message};
use schedlab_protocol::{Action, Click, Cursor, Notice, Panel, PodName, Request, Response, Severity, View, Viewport};

use self::answer::Answer;
pub use self::clock::SPEEDS;
#[cfg(test)]
pub use self::editing::{apply_edits, free_name};
pub use self::fixes::Fixes;
pub use self::steps::Origin;
pub use self::tour::Tour;
use crate::event::{Console, Dialog, Effect, Event, Look, Question, Topic};
use crate::options::Options;
use crate::work::keeper::{Errand, SavedWork};
use crate::work::{Direction, Move, Work};

/// All that the page knows.
#[derive(Default)]
pub struct State {
    pub options: Options,
    pub work: Work,
    /// Counts the pieces of work that have been opened. It is zero until the first.
    pub turn: u32,
    /// It is replaced along with the work, so nothing that was about one piece of work is ever shown with another.
    pub screen: Screen,
    pub steps: steps::Steps,
    pub clock: clock::Clock,
    pub prompt: prompt::PromptState,
    pub layout: layout::Layout,
    pub console: Console,
    pub drill: what_if::Drill,
    pub writing: writing::Writing,
    pub navigation: opening::Navigation,
    /// Set while the browser reads a large dump.
    dump_progress: Option<schedlab_protocol::Progress>,
    /// Storage is full or denied.
    pub is_saving_failing: bool,
    /// The turn whose save the keeper has yet to report. A second one meanwhile would take a second slot.
    saving_turn: Option<u32>,
    effects: Vec<Effect>,
}

/// What the page shows of the open work.
#[derive(Default)]
pub struct Screen {
    /// The engine's latest view, which is empty until `has_view`.
    pub view: View,
    pub has_view: bool,
    /// A slice of the search for all that is wrong has been asked for.
    is_searching: bool,
    /// It is then not tried again.
    has_search_crashed: bool,
    /// Counts the views in which the cluster may have changed. What was worked out under another count is stale.
    stamp: u32,
    pub viewport: Viewport,
    pub editors: editing::Editors,
    pub reading: learning::Reading,
    pub sharing: sharing::Links,
    pub tour: Tour,
    pub dialog: Option<Dialog>,
    /// The user's work, as it was when a dialog that lists it opened.
    pub saved: SavedWork,
    /// What the open form would do, and what that would evict.
    form_click: Option<Click>,
    preview: Answer<(Click, u32), Vec<Message>>,
    /// Shown where the action that it answers came from.
    pub notice: Option<(Origin, Notice)>,
    /// A node, and the taint or the label key on it that a reason points at.
    pub spotlight: Option<(String, String)>,
    /// Why shows the nodes as they are now.
    pub why_now: bool,
    fixes: fixes::Search,
    /// The lead that was last put on the clipboard.
    pub copied_lead: Option<String>,
    /// Selectors to scroll to, once the next view is drawn.
    to_reveal: Vec<&'static str>,
    /// The next pod that replaces another is brought into sight.
    follows_replacement: bool,
}

impl Screen {
    /// The notice to show at one place on the page.
    pub fn notice_at(&self, place: Origin) -> Option<&Notice> {
        self.notice.as_ref().filter(|(origin, _)| *origin == place).map(|(_, notice)| notice)
    }

    /// Which pods the open form would evict, and when.
    pub fn evictions(&self) -> &[Message] {
        if self.form_click.is_some() && self.preview.about().is_some() { self.preview.value() } else { &[] }
    }

    fn notify(&mut self, severity: Severity, text: Message) {
        // An open dialog hides the page behind it, so it has to show the notice itself.
        let origin = if self.dialog == Some(Dialog::Import) { Origin::Form } else { Origin::Page };
        self.notice = Some((origin, Notice { severity, text, offers: Vec::new() }));
    }
}

impl State {
    /// A page that has opened nothing yet. [`Event::Navigated`] tells it what to open.
    pub fn new(options: Options) -> State {
        let console = if options.panels.terminal { Console::Terminal } else { Console::Script };
        State { screen: Screen::first(options.panels), console, options, ..State::default() }
    }

    /// Applies an event, and returns what the browser must now do.
    pub fn reduce(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Act(action) => {
                self.screen.dialog = None;
                self.act(action, Origin::Page);
            }
            Event::Submit(action) => self.act(action, Origin::Form),
            Event::Answered(question, answer) => self.answered(question, answer),
            Event::Preview(click) => self.screen.form_click = Some(click),
            Event::Cancel if self.dump_progress.is_some() => self.effects.push(Effect::StopReadingDump),
            Event::Cancel => self.cancel(),
            Event::Retry => self.retry(),
            Event::Undo => self.travel(Direction::Back),
            Event::Redo => self.travel(Direction::Forward),

            Event::TogglePlay => self.toggle_play(),
            Event::SetSpeed(speed) => self.clock.speed = speed,
            Event::Tick(now) => self.tick(now),
            Event::Scrubbing(held) => self.scrub(held),

            Event::Look(look) => self.change_viewport(look),
            Event::Edit(edit) => self.edit(edit),
            Event::Prompt(input) => self.prompt_input(input),
            Event::Learn(event) => self.learn(event),
            Event::Write(event) => self.write(event),
            Event::WhatIf(event) => self.what_if(event),
            Event::TryFixes => self.want_fixes(),
            Event::Jump(place) => self.jump(place),
            Event::Explain(pod, cursor) => self.explain(pod, cursor),
            Event::Spotlight { node, subject } => self.point_out(node, subject),
            Event::ShowConsole(console) => self.show_console(console),
            Event::Resize(pane, size) => self.layout.toggle(pane, size),
            Event::Show(dialog) => self.show(dialog),
            Event::Notify(severity, text) => self.screen.notify(severity, text),
            Event::DismissNotice => (self.screen.notice, self.navigation.failed) = (None, None),

            Event::Open(wanted) => self.open(vec![wanted], Move::Push),
            Event::Navigated(address) => self.navigated(address),
            Event::Kept(report) => self.kept(*report),
            Event::StorageChanged => self.rescue(),
            Event::Transferred(transfer) => self.transferred(transfer),
            Event::Tidy => self.keep(Errand::Tidy),
            Event::Rename(title) => self.rename(title),
            Event::Delete(id) => self.keep(Errand::Delete(id)),
            Event::Restore(id) => self.keep(Errand::Restore(id)),
            Event::Save => self.save(),
            Event::Leaving => self.save_in_a_hurry(),

            Event::Share(purpose) => self.share(purpose, true),
            Event::ShareWith(query) => self.share_with(query),
            Event::CopyLink => self.copy_link(),
            Event::Copied(copied) => self.screen.sharing.is_copied = Some(copied),
            Event::CopyLead(text) => self.effects.push(Effect::CopyLead(text)),
            Event::LeadCopied(text, true) => self.screen.copied_lead = Some(text),
            Event::LeadCopied(_, false) => self.screen.notify(Severity::Warning, message!("inquiry-not-copied")),
            Event::PickFiles => {
                self.screen.dialog.take_if(|dialog| *dialog != Dialog::Import);
                self.effects.push(Effect::PickFiles);
            }
            Event::FileArrived(file) => self.file_arrived(file),
            Event::DumpProgressed(name, percent) => self.dump_progressed(name, percent),
            Event::DumpArrived(dump) => self.import(dump),
            Event::DownloadScript => self.download_script(self.work.script_text()),
            Event::DownloadShared => self.download_script(self.screen.sharing.link.script.clone()),
            Event::DownloadFile => self.download(self.shown_file()),
            Event::ChooseLanguage(tag) => {
                self.screen.dialog = None;
                self.effects.push(Effect::ChooseLanguage(tag));
            }
            // The page is drawn anew, and the menu's button with it.
            Event::LanguageChosen(true) => self.effects.push(Effect::Focus(".header .more")),
            Event::LanguageChosen(false) => self.screen.notify(Severity::Error, message!("language-unavailable")),
            Event::ToggleTheme => {
                self.screen.dialog = None;
                self.effects.push(Effect::ToggleTheme);
            }
            Event::StartTour => self.start_tour(),
            Event::EndTour => self.screen.tour = Tour::Over,
        }
        self.take_effects()
    }

    /// Whether something that the page shows is still on its way.
    pub fn is_busy(&self) -> bool {
        let awaits_lesson = self.work.lesson.is_some() && self.screen.reading.course.is_none();
        !self.screen.has_view
            || !self.steps.is_idle()
            || self.dump_progress.is_some()
            || self.navigation.is_opening()
            || self.screen.is_searching
            || awaits_lesson
            || self.writing.is_examining()
            || self.drill.is_opening()
    }

    /// Asks for whatever the state now lacks. Deriving that here, once, means that no change can forget to.
    fn take_effects(&mut self) -> Vec<Effect> {
        // The first save gives the work its address, which Back must find even a moment later.
        if self.work.slot.is_none() && self.is_save_due() {
            self.save();
        }
        let can_ask =
            |state: &State| state.screen.has_view && state.steps.engine_holds_scenario && state.steps.halted.is_none();
        // A check goes before a step: it is quick, and the user is waiting for it with their eyes on the text.
        if can_ask(self) {
            self.send_checks();
            self.send_preview();
        }
        if self.has_old_answer() && self.steps.is_idle() {
            match self.screen.view.panel {
                Panel::Wrong(..) if can_ask(self) => self.send_search(),
                _ => self.look(),
            }
        }
        self.send_step();
        self.send_inquiry();
        if can_ask(self) {
            self.send_way_out();
        }
        // These take long, so whatever the user has asked for goes first.
        if can_ask(self) && self.steps.is_idle() {
            self.send_fixes();
            self.send_grid();
        }
        std::mem::take(&mut self.effects)
    }

    fn ask(&mut self, topic: Topic, request: Request) {
        self.effects.push(Effect::Ask(Question::Aside(self.turn, topic), request));
    }

    /// Whether the clock stands still, and the Why tab is still about an earlier moment.
    fn has_old_answer(&self) -> bool {
        matches!(self.screen.view.panel, Panel::Answer(_, Some(_)) | Panel::Wrong(_, Some(_)))
            && !self.clock.is_playing()
    }

    fn send_search(&mut self) {
        if !self.screen.has_search_crashed && !std::mem::replace(&mut self.screen.is_searching, true) {
            self.ask(Topic::Search, Request::Search);
        }
    }

    fn send_preview(&mut self) {
        if let Some(click) = self.screen.form_click.clone()
            && self.screen.preview.ask((click.clone(), self.screen.stamp))
        {
            self.ask(Topic::Preview, Request::Preview(click));
        }
    }

    fn answered(&mut self, question: Question, answer: Result<Response, Message>) {
        let topic = match question {
            Question::Step => return self.step_answered(answer),
            Question::Aside(turn, topic) => Some(topic).filter(|_| turn == self.turn),
        };
        if answer.is_err() {
            self.steps.engine_holds_scenario = false;
            self.look();
        }
        match (topic, answer) {
            (Some(topic @ (Topic::FileCheck | Topic::ScriptCheck)), answer) => {
                self.screen.editors.checked(&topic, answer)
            }
            (Some(Topic::Complete(before)), Ok(Response::Completions(found))) => self.prompt.complete(&before, found),
            (Some(Topic::Preview), Ok(Response::Preview(sentences))) => self.screen.preview.receive(sentences),
            (Some(Topic::Preview), _) => (self.screen.form_click, self.screen.preview) = Default::default(),
            (Some(Topic::Share { purpose, is_first }), Ok(Response::Link(link))) => {
                self.linked(purpose, is_first, link)
            }
            (Some(Topic::Share { .. }), Ok(Response::Failed(problem)) | Err(problem)) => {
                self.screen.notify(Severity::Error, problem);
            }
            (Some(Topic::Fixes), answer) => self.screen.fixes.answered(answer),
            (Some(Topic::Search), answer) => {
                (self.screen.is_searching, self.screen.has_search_crashed) = (false, answer.is_err());
                if matches!(answer, Ok(Response::Searched(true))) {
                    self.look();
                }
            }
            (Some(Topic::Grid), answer) => self.drill.answered(answer),
            (Some(Topic::Fault), answer) => self.fault_arrived(answer),
            (Some(Topic::WayOut), answer) => self.screen.sharing.way_out_answered(answer),
            _ => {}
        }
    }

    fn show(&mut self, dialog: Option<Dialog>) {
        if matches!(dialog, Some(Dialog::EarlierWork | Dialog::Lessons)) {
            self.save();
            self.keep(Errand::List);
        }
        if dialog == Some(Dialog::ImportReport) {
            // The report says all that the notice which leads to it does.
            self.screen.notice.take_if(|(origin, _)| *origin == Origin::Page);
        }
        if matches!(dialog, Some(Dialog::Question(_))) {
            self.pause();
        }
        if dialog == Some(Dialog::Lessons) {
            self.fetch_chapters();
        }
        let screen = &mut self.screen;
        (screen.dialog, screen.form_click) = (dialog, None);
        screen.preview.forget();
        screen.notice.take_if(|(origin, _)| *origin == Origin::Form);
    }

    fn explain(&mut self, pod: PodName, cursor: Cursor) {
        // The notice lies over the nodes, so it stays only if it leads to other pods too.
        self.screen.notice.take_if(|(origin, notice)| *origin == Origin::Page && notice.offers.len() == 1);
        if self.work.cursor < cursor {
            self.act(Action::Seek(cursor), Origin::Page);
        }
        self.change_viewport(Look::Select(Some(pod)));
    }

    fn travel(&mut self, direction: Direction) {
        if self.work.travel(direction) {
            self.screen.notice = None;
            self.stay_on_work();
            self.scenario_replaced();
        } else if matches!(direction, Direction::Back) {
            self.leave_fault();
        }
    }
}
