//! A piece of work as the browser stores it. Every later release must read it, so fields are only ever added.

use std::rc::Rc;

use schedlab_protocol::{Cursor, Draft, Drafts, Scenario, ScriptDraft};
use serde::{Deserialize, Serialize};

use super::Work;
use super::progress::{Attempt, FirstProgress, Progress};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    pub title: String,
    pub script: Rc<str>,
    /// In decimal, since JavaScript's numbers cannot hold every seed.
    pub seed: String,
    pub at: i64,
    pub step: u32,
    pub drafts: Vec<Draft>,
    pub script_draft: Option<Rc<str>>,
    /// The draft's base, if that is not the script.
    pub script_base: Option<Rc<str>>,
    /// The id of the lesson that it was done for.
    pub lesson: Option<String>,
    /// The first release kept this apart from the work, as a [`FirstProgress`].
    pub progress: Option<Progress>,
}

/// A place in the browser's storage, and what is in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub id: String,
    /// As in [`Stored`](super::stored::Stored).
    pub revision: String,
    pub saved: Saved,
}

impl Saved {
    /// Whether the two differ in nothing but the moment shown.
    pub fn is_same_work(&self, other: &Saved) -> bool {
        let (mut own, mut other) = (self.clone(), Saved { at: self.at, step: self.step, ..other.clone() });
        // This is asked after every event, and `==` would read all of a text even to compare it with itself.
        for (own, other) in own.texts().into_iter().zip(other.texts()).filter(|(own, other)| Rc::ptr_eq(own, other)) {
            (*own, *other) = Default::default();
        }
        own == other
    }

    /// All that can be large, with the script first. Stored splices rely on this order.
    pub fn texts(&mut self) -> Vec<&mut Rc<str>> {
        let mut texts = vec![&mut self.script];
        texts.extend(&mut self.script_draft);
        texts.extend(&mut self.script_base);
        for draft in &mut self.drafts {
            texts.push(&mut draft.text);
            texts.extend(&mut draft.base);
        }
        texts
    }
}

impl Work {
    pub fn from_slot(slot: Slot, first_progress: Option<FirstProgress>) -> Work {
        let Saved { title, script, seed, at, step, drafts, script_draft, script_base, lesson, progress } =
            slot.saved.clone();
        let script_draft =
            script_draft.map(|text| ScriptDraft { text, base: script_base.unwrap_or_else(|| script.clone()) });
        Work {
            title,
            scenario: Scenario { script, seed: seed.parse().unwrap_or_default() },
            cursor: Cursor { at, step },
            drafts: Drafts { files: drafts, script: script_draft },
            lesson: lesson.map(|id| Attempt { id, progress: progress.unwrap_or_default(), first_progress }),
            slot: Some(slot),
            is_owned: true,
            ..Work::default()
        }
    }

    pub fn to_saved(&self) -> Saved {
        let script_draft = self.drafts.script.as_ref();
        let is_other = |base: &Rc<str>| !Rc::ptr_eq(base, &self.scenario.script) && *base != self.scenario.script;
        Saved {
            title: self.title.clone(),
            script: self.scenario.script.clone(),
            seed: self.scenario.seed.to_string(),
            at: self.cursor.at,
            step: self.cursor.step,
            drafts: self.drafts.files.clone(),
            script_draft: script_draft.map(|draft| draft.text.clone()),
            script_base: script_draft.map(|draft| draft.base.clone()).filter(is_other),
            lesson: self.lesson.as_ref().map(|attempt| attempt.id.clone()),
            progress: (self.lesson.as_ref().filter(|attempt| attempt.first_progress.is_none()))
                .map(|attempt| attempt.progress.clone()),
        }
    }

    /// Whether it has changed since its last save. The moment shown counts only if `with_cursor`.
    pub fn is_unsaved(&self, with_cursor: bool) -> bool {
        let is_current = |Slot { saved, .. }: &Slot| {
            saved.is_same_work(&self.to_saved())
                && (!with_cursor || Cursor { at: saved.at, step: saved.step } == self.cursor)
        };
        self.is_owned && !self.slot.as_ref().is_some_and(is_current)
    }
}
