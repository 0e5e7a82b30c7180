//! A large dump on its way in: the browser reads it, and then the engine imports it.

use schedlab_message::message;
use schedlab_protocol::{Action, File, Progress};

use super::{Origin, State};
use crate::event::{Dialog, Effect};

impl State {
    /// How far the browser has come with a file. `None` means that it has stopped.
    pub(super) fn dump_progressed(&mut self, file: String, percent: Option<u8>) {
        if self.options.read_only {
            return self.effects.extend(percent.map(|_| Effect::StopReadingDump));
        }
        if self.dump_progress.is_none() {
            self.screen.notice = None;
        }
        self.dump_progress = percent.map(|_| Progress { text: message!("dump-reading", file), percent });
    }

    pub(super) fn import(&mut self, dump: File) {
        self.dump_progress = None;
        let origin = if self.screen.dialog == Some(Dialog::Import) { Origin::Form } else { Origin::Page };
        self.act(Action::Import(dump), origin);
    }

    /// The long work that Cancel would stop.
    pub fn progress(&self) -> Option<&Progress> {
        self.dump_progress.as_ref().or(self.steps.progress.as_ref())
    }
}
