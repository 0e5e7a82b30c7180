//! A piece of work: the one document that holds a scenario and all that the user has made around it.
//!
//! Its script, drafts, undo history, lesson progress, save and address belong together, and are replaced together. The
//! page has one open at a time, and can change no other.

mod address;
pub mod bases;
mod history;
pub mod keeper;
pub mod progress;
mod saved;
mod slots;
pub mod stored;

use std::rc::Rc;

use schedlab_protocol::lines::merge;
use schedlab_protocol::{Cursor, Draft, Drafts, File, Scenario, ScriptDraft};

pub use self::address::{Address, Move, Sample, Wanted};
use self::history::Revision;
pub use self::history::{Direction, History};
use self::progress::Attempt;
pub use self::saved::{Saved, Slot};

#[derive(Default)]
pub struct Work {
    pub title: String,
    scenario: Scenario,
    pub cursor: Cursor,
    drafts: Drafts,
    pub lesson: Option<Attempt>,
    pub history: History,
    /// Where it came from, which is also its address until it is saved.
    origin: Address,
    /// Its save, as this tab last read or wrote it.
    pub slot: Option<Slot>,
    /// The user has changed it. Until then it is a link's or a sample's, and there is nothing to save.
    is_owned: bool,
}

impl Work {
    /// Work that the user has not changed yet.
    pub fn new(title: &str, scenario: Scenario, drafts: Drafts, origin: Address) -> Work {
        Work { title: title.to_owned(), scenario, drafts, origin, ..Work::default() }
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn drafts(&self) -> &Drafts {
        &self.drafts
    }

    /// The script in its editor, with the user's changes.
    pub fn script_text(&self) -> Rc<str> {
        self.drafts.script.as_ref().map_or(&self.scenario.script, |draft| &draft.text).clone()
    }

    /// What a reload or the Back button needs to come back to it.
    pub fn address(&self) -> Address {
        let Some(slot) = &self.slot else { return self.origin.clone() };
        let lesson = self.lesson.as_ref().map(|attempt| Address::of_lesson(&attempt.id));
        Address { work: Some(slot.id.clone()), ..lesson.unwrap_or_default() }
    }

    pub fn is_owned(&self) -> bool {
        self.is_owned
    }

    /// Makes it the user's own, to be saved from now on.
    pub fn own(&mut self) {
        self.is_owned = true;
    }

    /// A copy that is no part of any lesson, and has no save yet.
    pub fn without_lesson(&self) -> Work {
        let work = Work::new(&self.title, self.scenario.clone(), self.drafts.clone(), Address::default());
        Work { cursor: self.cursor, is_owned: self.is_owned, ..work }
    }

    /// Makes a change that Undo can take back.
    pub fn revise(&mut self, change: impl FnOnce(&mut Work)) {
        let before = self.snapshot();
        change(self);
        let after = self.snapshot();
        if before != after {
            self.history.push(Revision { other: before, drafts_here: after.drafts });
            self.own();
        }
    }

    /// Takes the script that an action has made. A draft of the script takes in the same commands.
    pub fn set_scenario(&mut self, scenario: Scenario) {
        self.scenario = scenario;
        let script = &self.scenario.script;
        if let Some(draft) = self.drafts.script.as_mut().filter(|draft| draft.base != *script) {
            let merged = merge(&draft.base, &draft.text, script);
            if !merged.has_conflict {
                *draft = ScriptDraft { text: merged.text.into(), base: Rc::clone(script) };
            }
        }
        self.drafts.script.take_if(|draft| draft.text == *script);
    }

    /// The script's editor now has this text.
    pub fn type_script(&mut self, text: Rc<str>) {
        let base = self.drafts.script.take().map_or_else(|| Rc::clone(&self.scenario.script), |draft| draft.base);
        self.drafts.script = (text != self.scenario.script).then_some(ScriptDraft { text, base });
        self.own();
    }

    pub fn discard_script_draft(&mut self) {
        self.drafts.script = None;
    }

    /// A file's editor now has this text. `base` is what it had before, if this begins a draft.
    pub fn type_file(&mut self, file: File, base: Option<Rc<str>>) {
        match self.drafts.files.iter_mut().find(|draft| draft.name == file.name) {
            Some(draft) => draft.text = file.text,
            None => self.drafts.files.push(Draft { name: file.name, text: file.text, base }),
        }
        self.own();
    }

    pub fn discard_draft(&mut self, name: &str) {
        self.drafts.files.retain(|draft| draft.name != name);
    }

    pub fn rename_draft(&mut self, name: &str, new_name: String) {
        if let Some(draft) = self.drafts.files.iter_mut().find(|draft| draft.name == name) {
            draft.name = new_name;
        }
    }

    /// Gives a draft that has none, as in an old save, the file's text for a base.
    pub fn anchor_draft(&mut self, file: &File) {
        if let Some(draft) = self.drafts.files.iter_mut().find(|draft| draft.name == file.name) {
            draft.base.get_or_insert_with(|| Rc::clone(&file.text));
        }
    }

    /// A file has been written into the script. Its draft ends, unless the user has typed on since.
    pub fn draft_was_written(&mut self, file: &File) {
        self.drafts.files.retain(|draft| draft.to_file() != *file);
        if let Some(draft) = self.drafts.files.iter_mut().find(|draft| draft.name == file.name) {
            draft.base = Some(Rc::clone(&file.text));
        }
    }

    /// A fix has rewritten a file. Its draft gets the same fix, and keeps the user's other changes.
    pub fn file_was_fixed(&mut self, file: &File) {
        if let Some(Draft { text, base: Some(base), .. }) =
            self.drafts.files.iter_mut().find(|draft| draft.name == file.name)
        {
            *text = merge(base, text, &file.text).text.into();
        }
        self.draft_was_written(file);
    }
}
