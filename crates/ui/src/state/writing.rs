//! Writing a lesson. The draft belongs to no piece of work, so it stays while the author tries it or builds a scenario.

use std::rc::Rc;

use schedlab_message::message;
use schedlab_protocol::File;
use schedlab_protocol::lesson::Lesson;

use super::State;
use crate::event::{Dialog, Effect, Write};
use crate::language::words;
use crate::lesson::{Examination, Inquiry};

const FIRST_SETUP: &str = "lab use kubernetes 1.36\nlab add node worker-1 worker-2\n";

/// The lesson editor.
#[derive(Default)]
pub struct Writing {
    /// The draft, and what is to be found out about it.
    pub inquiry: Inquiry,
    /// The draft that this one replaced.
    pub earlier: Option<Rc<str>>,
    /// The draft may hold the author's own words, so it is kept when it is replaced.
    is_own: bool,
    /// Storage is full or denied.
    pub is_unstored: bool,
    /// The inquiry whose answer is on its way. There is one at a time, however fast the author types.
    asked: Option<Inquiry>,
    answered: Option<Inquiry>,
    pub found: Rc<Examination>,
    /// The latest text that was a lesson, which stays in sight while a mistake is being typed.
    pub preview: Option<Rc<Lesson>>,
    /// A line for the editor to move to.
    pub jump: Option<u32>,
}

impl Writing {
    pub fn is_examining(&self) -> bool {
        self.asked.is_some()
    }

    /// The link to the draft as it is now.
    pub fn fragment(&self) -> Option<&str> {
        let is_current = self.answered.as_ref() == Some(&self.inquiry);
        Some(self.found.link.fragment.as_str()).filter(|fragment| is_current && !fragment.is_empty())
    }
}

impl State {
    pub(super) fn write(&mut self, event: Write) {
        let writing = &mut self.writing;
        match event {
            Write::Open(text) => self.effects.push(Effect::LoadLessonDrafts(text)),
            Write::Loaded(stored, text) => self.open_editor(stored, text),
            Write::Stored(is_stored) => writing.is_unstored = !is_stored,
            Write::Typed(text) => {
                writing.is_own = true;
                self.set_draft(text);
            }
            Write::StartFromScenario => self.replace_draft(outline(&self.work.scenario().script)),
            Write::BringBack => {
                if let Some(earlier) = writing.earlier.take() {
                    (writing.earlier, writing.is_own) = (Some(writing.inquiry.text.clone()), true);
                    self.set_draft(earlier);
                }
            }
            Write::Examined(found) => {
                writing.answered = writing.asked.take();
                writing.preview = found.lesson.clone().or(writing.preview.take());
                writing.found = found;
                // The engine may have been started afresh.
                if writing.found.failure.is_some() {
                    self.steps.engine_holds_scenario = false;
                    self.look();
                }
            }
            Write::Rehearse => (writing.inquiry.rehearses, writing.answered) = (true, None),
            Write::ShareWith(query) => (writing.inquiry.query, self.screen.sharing.is_copied) = (query, None),
            Write::CopyLink => self.effects.extend(writing.fragment().map(|link| Effect::CopyLink(link.to_owned()))),
            Write::Download => {
                let text = writing.inquiry.text.clone();
                self.effects.push(Effect::Download(File { name: "lesson.md".into(), text }));
            }
            Write::GoToLine(line) => writing.jump = line,
        }
    }

    fn open_editor(&mut self, stored: Vec<String>, text: Option<Rc<str>>) {
        let (writing, mut stored) = (&mut self.writing, stored.into_iter().map(Rc::from));
        // Another tab may have gone on with the draft.
        if let Some(draft) = stored.next().filter(|draft| !writing.is_unstored && *draft != writing.inquiry.text) {
            (writing.inquiry.text, writing.earlier, writing.is_own) = (draft, stored.next(), true);
        }
        (writing.answered, writing.inquiry.rehearses, writing.inquiry.query.keeps_dumps) = (None, false, false);
        self.screen.sharing.is_copied = None;
        match text {
            Some(text) => self.replace_draft(text),
            None if writing.inquiry.text.trim().is_empty() => {
                (writing.inquiry.text, writing.is_own) = (outline(FIRST_SETUP), false);
            }
            None => {}
        }
        self.pause();
        self.show(Some(Dialog::LessonEditor));
    }

    fn replace_draft(&mut self, text: Rc<str>) {
        let writing = &mut self.writing;
        if text != writing.inquiry.text {
            if std::mem::take(&mut writing.is_own) {
                writing.earlier = Some(writing.inquiry.text.clone());
            }
            (writing.preview, writing.inquiry.query.keeps_dumps) = (None, false);
            self.set_draft(text);
        }
    }

    fn set_draft(&mut self, text: Rc<str>) {
        self.effects.push(Effect::StoreLessonDrafts(text.clone(), self.writing.earlier.clone()));
        (self.writing.inquiry.text, self.writing.inquiry.rehearses) = (text, false);
        self.screen.sharing.is_copied = None;
    }

    pub(super) fn send_inquiry(&mut self) {
        let Writing { inquiry, asked, answered, .. } = &mut self.writing;
        if self.screen.dialog == Some(Dialog::LessonEditor) && asked.is_none() && answered.as_ref() != Some(inquiry) {
            self.effects.push(Effect::Examine(asked.insert(inquiry.clone()).clone()));
        }
    }
}

/// A lesson on this set-up, with one of each part for the author to write over.
fn outline(setup: &str) -> Rc<str> {
    // A fence must be longer than any run of backticks inside it.
    let fence = "`".repeat(setup.split(|c| c != '`').fold(2, |longest, run| longest.max(run.len())) + 1);
    let mut text = String::new();
    let parts = [
        ("<!-- schedlab lesson 1 -->\n\n# ", message!("writing-outline-title")),
        ("\n\n", message!("writing-outline-opening")),
        (
            &["\n\n", &fence, "sh setup\n", setup.trim_end(), "\n", &fence, "\n\n"].concat(),
            message!("writing-outline-question"),
        ),
        ("\n\n- [ ] ", message!("writing-outline-wrong")),
        ("\n- [ ] ", message!("writing-outline-right")),
        (" <!-- correct -->\n\n```sh run\nkubectl get nodes\n```\n\n", message!("writing-outline-goal")),
        (
            "\n\n```sh goal\nlab expect pod my-pod --ready\n```\n\n<details><summary>",
            message!("writing-outline-solution"),
        ),
    ];
    for (markdown, prose) in parts {
        text.extend([markdown, &words(&prose)]);
    }
    (text + "</summary>\n\n```sh solution\nkubectl run my-pod --image=nginx\nsleep 5\n```\n\n</details>\n").into()
}
