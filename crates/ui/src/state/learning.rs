//! Taking a lesson. Its work is saved like any other, with the lesson's id.

use schedlab_protocol::Action;

use super::history::History;
use super::{Origin, State};
use crate::lesson::{LessonMessage, OpenLesson};
use crate::message::{Console, Effect};

impl State {
    pub(super) fn learn(&mut self, message: LessonMessage) {
        match message {
            LessonMessage::Begin { id, title, setup } => {
                self.open_script(title, setup);
                self.enter_lesson(id);
            }
            LessonMessage::Watch { goal, progress } => {
                let Some(lesson) = &mut self.lesson else { return };
                lesson.progress = progress;
                self.viewport.goal = goal;
                self.view.goal = None;
                // The lesson has moved on, and there is more to read.
                self.clock.pause();
                self.look();
            }
            LessonMessage::Run(commands) => {
                let Some(lesson) = &mut self.lesson else { return };
                lesson.first_entry = Some(self.view.terminal.total + self.view.future_commands);
                self.console = Console::Terminal;
                // The text describes what the commands do after all that came before them.
                if self.view.future_commands > 0 {
                    self.act(Action::ToEnd, Origin::Page);
                }
                self.act(Action::Run(commands), Origin::Page);
            }
            LessonMessage::Play => self.clock.play(),
            LessonMessage::Leave => {
                // The lesson's save stays as it is, so that opening the lesson again resumes it.
                self.save();
                self.effects.push(Effect::StartNewWork);
                self.close_lesson();
                self.saving.touch();
                self.effects.push(Effect::ClearFragment);
            }
        }
    }

    pub(super) fn open_lesson(&mut self, id: &str) {
        self.dialog = None;
        if self.lesson.as_ref().is_none_or(|lesson| lesson.id != id) {
            self.effects.push(Effect::OpenLesson(id.to_owned()));
        }
    }

    pub(super) fn enter_lesson(&mut self, id: String) {
        self.lesson = Some(OpenLesson { id, ..OpenLesson::default() });
        // Undo must not lead from the lesson into other work, unless that work could not be saved.
        if !self.saving.failing {
            self.history = History::default();
        }
    }

    pub(super) fn close_lesson(&mut self) {
        self.lesson = None;
        self.viewport.goal = None;
        self.view.goal = None;
    }
}
