//! A tab with an engine. Answers, downloads and transfers come only when the test lets them.

use std::collections::VecDeque;
use std::rc::Rc;

use schedlab_message::Message;
use schedlab_playground::Playground;
use schedlab_protocol::lesson::{LessonQuery, Listing};
use schedlab_protocol::{Action, Document, Request, Response, Scenario, ShareQuery, Step};

use super::browser::{FakeBrowser, Storage};
use crate::event::{Edit, Effect, Event, Learn, Prompt, Question};
use crate::lesson::Course;
use crate::options::Options;
use crate::state::State;
use crate::tab::BrowserTab;
use crate::work::{Address, Slot};

pub const LESSON: &str = "<!-- schedlab lesson 1 -->\n# Taints\n
```sh setup\nlab add node a\nkubectl run web --image=x\nsleep 5\n```\n
Is it evicted?\n\n- [ ] Yes <!-- correct -->\n- [ ] No\n
```sh run\nkubectl taint node a k:NoExecute\nsleep 5\n```\n
<details><summary>Why</summary>\n\n<!-- check: lab expect pods --count=0 -->\n\n</details>\n
Cordon it.\n\n```sh goal\nlab expect node a --cordoned\n```\n";

pub struct Page {
    tab: BrowserTab<FakeBrowser>,
    pub browser: FakeBrowser,
    engine: Playground,
    pub questions: VecDeque<(Question, Request)>,
    pub downloads: VecDeque<String>,
    /// Every step that has been sent.
    pub steps: Vec<Step>,
    /// Every save that the open work has had.
    pub slots: Vec<Slot>,
}

impl Page {
    /// A new tab at this address, which has had no answer yet.
    pub fn load(storage: &Rc<Storage>, address: Address, options: Options) -> Page {
        let browser = FakeBrowser { storage: Rc::clone(storage), ..FakeBrowser::default() };
        browser.session.borrow_mut().push(address);
        Page::start(browser, options)
    }

    fn start(browser: FakeBrowser, options: Options) -> Page {
        let tab = BrowserTab::new(options, browser.clone());
        let (questions, downloads, steps, slots) = Default::default();
        let mut page = Page { tab, browser, engine: Playground::default(), questions, downloads, steps, slots };
        page.send(Event::Navigated(page.browser.address()));
        page
    }

    /// A page in a browser of its own that shows this script.
    pub fn open(script: &str) -> Page {
        let mut page = Page::load(&Rc::default(), link(script), Options::default());
        page.settle();
        page
    }

    pub fn state(&self) -> &State {
        &self.tab.state
    }

    pub fn script(&self) -> &str {
        &self.state().work.scenario().script
    }

    pub fn send(&mut self, event: Event) {
        for effect in self.tab.handle(event) {
            match effect {
                Effect::Ask(question, request) => {
                    if let Request::Step(step) = &request {
                        self.steps.push(Step::clone(step));
                    }
                    self.questions.push_back((question, request));
                }
                Effect::FetchLesson(id) => self.downloads.push_back(id),
                _ => {}
            }
        }
        self.slots.extend(self.tab.state.work.slot.clone().filter(|slot| self.slots.last() != Some(slot)));
    }

    /// Sends an event, and waits for all that follows from it.
    pub fn perform(&mut self, event: Event) {
        self.send(event);
        self.settle();
    }

    pub fn answer(&mut self) {
        if let Some((question, request)) = self.questions.pop_front() {
            let response = self.engine.handle(request);
            self.send(Event::Answered(question, Ok(response)));
        }
    }

    pub fn crash(&mut self) {
        self.engine = Playground::default();
        for (question, _) in std::mem::take(&mut self.questions) {
            self.send(Event::Answered(question, Err(Message::verbatim("It stopped."))));
        }
    }

    pub fn finish_download(&mut self) {
        if let Some(id) = self.downloads.pop_front() {
            let (own_id, linked_text) = match self.engine.handle(Request::Lesson(LessonQuery::Unpack(id.clone()))) {
                Response::Unpacked { id, text } => (id, Some(Rc::from(text))),
                _ => (id.clone(), None),
            };
            let lesson = schedlab_lesson::read_lesson(linked_text.as_deref().unwrap_or(LESSON)).unwrap();
            let course =
                Course { listing: Listing { id: own_id, ..Listing::default() }, lesson, next: None, linked_text };
            self.send(Event::Learn(Learn::Arrived(id, Ok(Rc::new(course)))));
        }
    }

    pub fn finish_transfer(&mut self) {
        if let Some(transfer) = self.browser.transfer() {
            self.send(Event::Transferred(transfer));
        }
    }

    pub fn is_waiting(&self) -> bool {
        !self.questions.is_empty() || !self.downloads.is_empty() || !self.browser.transfers.borrow().is_empty()
    }

    pub fn settle(&mut self) {
        while self.is_waiting() {
            self.answer();
            self.finish_download();
            self.finish_transfer();
        }
    }

    /// Whatever is still being written is lost.
    pub fn reload(&mut self) {
        self.send(Event::Leaving);
        self.browser.transfers.take();
        *self = Page::start(self.browser.clone(), Options::default());
    }

    /// Back for -1, and Forward for 1.
    pub fn go(&mut self, by: isize) {
        let mut session = self.browser.session.borrow_mut();
        let Some(position) = session.position.checked_add_signed(by).filter(|to| *to < session.entries.len()) else {
            return;
        };
        session.position = position;
        drop(session);
        self.send(Event::Navigated(self.browser.address()));
    }

    /// As if pasted into the address bar.
    pub fn visit(&mut self, address: Address) {
        self.browser.session.borrow_mut().push(address.clone());
        self.send(Event::Navigated(address));
    }

    pub fn enter(&mut self, text: &str) {
        self.send(Event::Prompt(Prompt::Typed(text.into())));
        self.send(Event::Prompt(Prompt::Enter));
    }

    pub fn run(&mut self, text: &str) {
        self.enter(text);
        self.settle();
    }

    pub fn type_in(&mut self, file: &str, text: &str) {
        self.send(Event::Edit(Edit::Typed(Document::File(file.into()), text.into())));
    }
}

/// The address of a link to the end of a script.
pub fn link(script: &str) -> Address {
    let (mut engine, scenario) = (Playground::default(), Some(Scenario { script: script.into(), seed: 0 }));
    let (cursor, viewport) = Default::default();
    engine.handle(Request::Step(Box::new(Step { revision: 0, scenario, cursor, action: Action::ToEnd, viewport })));
    let Response::Link(link) = engine.handle(Request::Share(ShareQuery::default())) else { panic!("no link") };
    Address::of_link(&link.fragment)
}
