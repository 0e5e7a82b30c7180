//! The calls between the page and `web/src/lesson/`.

use schedlab_protocol::{Action, Goal, Severity};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::{FRAGMENT_PREFIX, LessonMessage};
use crate::components::Dispatch;
use crate::message::Message;
use crate::state::State;

#[wasm_bindgen(raw_module = "#bridge")]
extern "C" {
    #[wasm_bindgen(js_name = openLesson)]
    fn open_lesson(id: &str, host: LessonHost);
    #[wasm_bindgen(js_name = showMenu)]
    pub fn show_menu(parent: &Element, current: Option<&str>, host: LessonHost);
    #[wasm_bindgen(js_name = showLesson)]
    pub fn show_lesson(parent: &Element, id: &str, host: LessonHost);
    #[wasm_bindgen(js_name = updateLesson)]
    pub fn update_lesson(status: JsValue, output: Option<&str>);
    #[wasm_bindgen(js_name = showFragment)]
    fn show_fragment(fragment: &str);
}

/// Fetches a lesson, which then asks the page to begin it or to resume the work that was done on it.
pub fn open(id: &str, dispatch: &Dispatch) {
    open_lesson(id, LessonHost(dispatch.clone()));
}

/// Puts the open lesson's address in the address bar, if there is one.
pub fn show_address(state: &State) {
    if let Some(lesson) = &state.lesson {
        show_fragment(&[FRAGMENT_PREFIX, &lesson.id].concat());
    }
}

/// All that a lesson can do to the page.
#[wasm_bindgen]
pub struct LessonHost(pub(super) Dispatch);

#[wasm_bindgen]
impl LessonHost {
    /// Starts new work on a lesson's set-up.
    pub fn begin(&self, id: String, title: String, setup: String) {
        self.send(LessonMessage::Begin { id, title, setup: setup.into() });
    }

    /// Goes back to saved work.
    pub fn resume(&self, slot: String) {
        self.0.send(Message::Resume(slot));
    }

    /// Has the engine check a goal in every view, or none if there is no script.
    pub fn watch(&self, number: u32, script: Option<String>, progress: String) {
        self.send(LessonMessage::Watch { goal: script.map(|script| Goal { number, script: script.into() }), progress });
    }

    /// Adds commands at the script's end.
    pub fn run(&self, commands: String) {
        self.send(LessonMessage::Run(commands));
    }

    /// Starts the clock.
    pub fn play(&self) {
        self.send(LessonMessage::Play);
    }

    /// Moves the clock to the script's end.
    pub fn forward(&self) {
        self.0.send(Message::Act(Action::ToEnd));
    }

    /// Closes the lesson.
    pub fn leave(&self) {
        self.send(LessonMessage::Leave);
    }

    /// Tells the user why a lesson cannot be opened.
    pub fn fail(&self, problem: String) {
        self.0.send(Message::Notify(Severity::Error, problem));
    }

    fn send(&self, message: LessonMessage) {
        self.0.send(Message::Lesson(message));
    }
}
