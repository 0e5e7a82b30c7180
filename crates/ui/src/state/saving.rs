//! Autosave.

use super::State;
use crate::event::Effect;
use crate::work::Slot;
use crate::work::bases::Transfer;
use crate::work::keeper::Errand;

impl State {
    /// Sends the keeper on an errand. An embed leaves storage and the history alone.
    pub(super) fn keep(&mut self, errand: Errand) {
        if !self.options.embedded {
            self.effects.push(Effect::Keep(Box::new(errand)));
        }
    }

    /// Whether a save should come soon. A playing clock alone does not call for one, until the page is left.
    pub fn is_save_due(&self) -> bool {
        !self.options.embedded && self.work.is_unsaved(!self.clock.is_playing())
    }

    pub(super) fn save(&mut self) {
        if self.work.is_owned() && self.saving_turn.replace(self.turn) != Some(self.turn) {
            self.keep(Errand::Save { turn: self.turn, slot: self.work.slot.clone(), work: self.work.to_saved() });
        }
    }

    pub(super) fn save_in_a_hurry(&mut self) {
        self.save();
        self.keep(Errand::Hurry);
    }

    pub(super) fn transferred(&mut self, transfer: Transfer) {
        // The keeper would move a save whose slot has been taken meanwhile, and the open work must move with its own.
        self.rescue();
        self.keep(Errand::Finish(transfer));
    }

    /// Moving at once to a new slot keeps this tab's version, even if it is never edited again.
    pub(super) fn rescue(&mut self) {
        if let Some(slot) = self.work.slot.clone() {
            self.keep(Errand::Rescue { turn: self.turn, slot, work: self.work.to_saved() });
        }
    }

    pub(super) fn saved(&mut self, turn: u32, slot: Slot, is_failing: bool) {
        self.is_saving_failing = is_failing;
        self.saving_turn.take_if(|saving| *saving == turn);
        if turn == self.turn {
            self.work.title.clone_from(&slot.saved.title);
            self.work.slot = Some(slot);
            self.show_own_address();
        } else if let Some(home) = self.drill.home.as_mut().filter(|home| home.turn == turn) {
            home.work.slot = Some(slot);
        }
    }

    pub(super) fn rename(&mut self, title: String) {
        self.screen.dialog = None;
        if !title.is_empty() && title != self.work.title {
            self.work.title = title;
            self.work.own();
        }
    }
}
