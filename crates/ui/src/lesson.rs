//! Lessons. Their menu and their panel are drawn by `web/src/lesson/`, which is loaded on demand, so that a visitor who
//! takes no lesson downloads none of it. This is the page's side: where they are mounted, and what they may ask for.

mod host;
mod mount;

use std::rc::Rc;

use schedlab_protocol::Goal;
use yew::prelude::*;

pub use self::host::{open, show_address};
use self::mount::{Content, Mount};
use crate::components::Ui;
use crate::state::State;

/// A lesson's address is the page's, then `#`, then this, then the lesson's id.
pub const FRAGMENT_PREFIX: &str = "lesson=";

/// The lesson that the present work belongs to.
#[derive(Default)]
pub struct OpenLesson {
    /// Its file's path without `.md`, as it stands in an address.
    pub id: String,
    /// Such as "goal 2 of 3".
    pub progress: String,
    /// The terminal's first entry for the latest Run button.
    pub first_entry: Option<u32>,
}

/// What a lesson asks of the page.
#[derive(Clone)]
pub enum LessonMessage {
    /// Leave the present work in its own save, and start on the lesson's set-up.
    Begin {
        id: String,
        title: String,
        setup: Rc<str>,
    },
    /// Check this goal from now on.
    Watch {
        goal: Option<Goal>,
        progress: String,
    },
    Run(String),
    Play,
    /// Keep the scenario, and close the lesson.
    Leave,
}

/// The body of the Lessons dialog.
pub fn menu(ui: &Ui) -> Html {
    let content = Content::Menu { current: ui.state.lesson.as_ref().map(|lesson| lesson.id.clone()) };
    html! { <Mount {content} dispatch={ui.dispatch.clone()} /> }
}

/// The open lesson, if there is one.
pub fn panel(ui: &Ui) -> Html {
    let Some(lesson) = &ui.state.lesson else { return Html::default() };
    let output = lesson.first_entry.filter(|_| ui.state.steps.is_idle()).map(|first| output_from(ui.state, first));
    let content = Content::Panel { id: lesson.id.clone(), status: ui.state.view.goal.clone(), output };
    html! { <Mount {content} dispatch={ui.dispatch.clone()} /> }
}

/// What follows the title in the header.
pub fn heading(ui: &Ui) -> Html {
    match ui.state.lesson.as_ref().filter(|lesson| !lesson.progress.is_empty()) {
        Some(lesson) => html! { <span class="muted title">{"· "}{&lesson.progress}</span> },
        None => Html::default(),
    }
}

/// A narrow screen has the terminal far below the lesson, so the lesson repeats what its commands printed.
fn output_from(state: &State, first: u32) -> String {
    let terminal = &state.view.terminal;
    let entries = terminal.items.iter().skip(first.saturating_sub(terminal.start) as usize);
    entries.flat_map(|entry| [entry.stdout.as_str(), entry.stderr.as_str()]).collect()
}
