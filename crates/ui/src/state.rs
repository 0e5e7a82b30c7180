//! The page's state and its one reducer. Nothing here knows any rule of Kubernetes, or touches the browser.

mod clock;
mod editing;
mod history;
mod learning;
mod looking;
mod prompt;
mod steps;
#[cfg(test)]
mod tests;
mod working;

use schedlab_protocol::{Cursor, Link, Notice, Response, Scenario, Severity, View, Viewport};

pub use self::clock::SPEEDS;
pub use self::steps::Origin;
pub use self::working::Tour;
use crate::lesson::OpenLesson;
use crate::message::{Console, Dialog, Effect, Message, Question, Sharing};
use crate::options::Options;

/// All that the page knows.
#[derive(Default)]
pub struct State {
    pub options: Options,
    pub title: String,
    pub scenario: Scenario,
    pub cursor: Cursor,
    pub history: history::History,
    /// The engine's latest view, which is empty until `has_view`.
    pub view: View,
    pub has_view: bool,
    pub viewport: Viewport,
    pub steps: steps::Steps,
    pub clock: clock::Clock,
    pub editors: editing::Editors,
    pub prompt: prompt::PromptState,
    pub saving: working::Saving,
    pub tour: Tour,
    pub lesson: Option<OpenLesson>,
    pub console: Console,
    pub dialog: Option<Dialog>,
    /// Shown where the action that it answers came from.
    pub notice: Option<(Origin, Notice)>,
    /// A node, and the taint or the label key on it that a reason points at.
    pub spotlight: Option<(String, String)>,
    /// Why shows the nodes as they are now.
    pub why_now: bool,
    pub link: Link,
    /// Whether the browser let the page copy the link.
    pub copied: bool,
    effects: Vec<Effect>,
}

impl State {
    /// Applies a message, and returns what the browser must now do.
    pub fn reduce(&mut self, message: Message) -> Vec<Effect> {
        match message {
            Message::Act(action) => {
                self.dialog = None;
                self.act(action, Origin::Page);
            }
            Message::Submit(action) => self.act(action, Origin::Form),
            Message::Answered(question, answer) => self.answered(question, answer),
            Message::Cancel => self.cancel(),
            Message::Undo => self.travel(history::Direction::Back),
            Message::Redo => self.travel(history::Direction::Forward),

            Message::TogglePlay => self.toggle_play(),
            Message::SetSpeed(speed) => self.clock.speed = speed,
            Message::Tick(now) => self.tick(now),
            Message::Scrubbing(held) => self.scrub(held),

            Message::Look(look) => self.change_viewport(look),
            Message::Edit(edit) => self.edit(edit),
            Message::Prompt(input) => self.prompt_input(input),
            Message::Lesson(message) => self.learn(message),
            Message::Jump(place) => self.jump(place),
            Message::Spotlight { node, subject } => self.point_out(node, subject),
            Message::ShowConsole(console) => self.console = console,
            Message::Show(dialog) => {
                self.dialog = dialog;
                self.notice.take_if(|(origin, _)| *origin == Origin::Form);
            }
            Message::Notify(severity, text) => self.notify(severity, text),
            Message::DismissNotice => self.notice = None,

            Message::Open { title, script } => self.open_script(title, script),
            Message::Resume(id) => {
                self.save();
                self.effects.push(Effect::Resume(id));
            }
            Message::Resumed(work) => self.resume(work),
            Message::Forget(id) => self.effects.push(Effect::Forget(id)),
            Message::OpenLink(fragment) => self.open_link(fragment),
            Message::Share(purpose) => self.share(purpose),
            Message::Copied(copied) => self.copied = copied,
            Message::PickFiles => {
                self.dialog.take_if(|dialog| *dialog != Dialog::Import);
                self.effects.push(Effect::PickFiles);
            }
            Message::FileArrived(file) => self.file_arrived(file),
            Message::DownloadScript => self.download_script(),
            Message::DownloadFile => self.download(self.editors.shown()),
            Message::ToggleTheme => {
                self.dialog = None;
                self.effects.push(Effect::ToggleTheme);
            }
            Message::Save => self.save(),
            Message::Saved(saved) => self.saving.failing = !saved,
            Message::StartTour => self.start_tour(),
            Message::EndTour => self.tour = Tour::Over,
        }
        self.take_effects()
    }

    /// The notice to show at one place on the page.
    pub fn notice_at(&self, place: Origin) -> Option<&Notice> {
        self.notice.as_ref().filter(|(origin, _)| *origin == place).map(|(_, notice)| notice)
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        // A check goes first: it is quick, and the user is waiting for it with their eyes on the text.
        self.send_check();
        self.send_step();
        std::mem::take(&mut self.effects)
    }

    fn answered(&mut self, question: Question, answer: Result<Response, String>) {
        if answer.is_err() {
            self.steps.engine_holds_scenario = false;
        }
        match (question, answer) {
            (Question::Step, Ok(Response::Updated(update))) => self.updated(*update),
            (Question::Step, Ok(Response::Working(progress))) => self.working(progress),
            (Question::Step, Ok(Response::Failed(problem)) | Err(problem)) => self.crashed(problem),
            (Question::Check(document, text), Ok(Response::Checked(checked))) => {
                self.checked(document, text, Some(checked));
            }
            (Question::Check(document, text), _) => self.checked(document, text, None),
            (Question::Complete(before), Ok(Response::Completions(found))) => self.prompt.complete(&before, found),
            (Question::Share(purpose), Ok(Response::Link(link))) => self.linked(purpose, link),
            (Question::Share(Sharing::Copy | Sharing::Embed), Ok(Response::Failed(problem)) | Err(problem)) => {
                self.notify(Severity::Error, problem);
                self.look();
            }
            _ => {}
        }
    }

    fn notify(&mut self, severity: Severity, text: String) {
        // An open dialog hides the page behind it, so it has to show the notice itself.
        let origin = if self.dialog == Some(Dialog::Import) { Origin::Form } else { Origin::Page };
        self.notice = Some((origin, Notice { severity, text, offers: Vec::new() }));
    }
}
