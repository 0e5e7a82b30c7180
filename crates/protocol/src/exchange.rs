//! Requests, and the response that each one gets.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{Action, Checked, Completions, Document, Offer, PodName, Severity, View, Viewport};

/// All that decides what happens in the cluster.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub script: Rc<str>,
    pub seed: u64,
}

/// A moment in a scenario.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cursor {
    /// Simulated milliseconds since the scenario began, as are all times in this crate.
    pub at: i64,
    /// How many commands have started in that millisecond.
    pub step: u32,
}

impl Cursor {
    /// The moment when everything due at `at` has happened.
    pub const fn after(at: i64) -> Self {
        Self { at, step: u32::MAX }
    }
}

/// One of the scenario's files, or a draft of one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    pub text: Rc<str>,
}

/// What the page asks. Only a step changes anything; the questions may come between its slices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Answered by `Updated`, or by `Working` when one slice of work was not enough. It replaces an unfinished step.
    Step(Box<Step>),
    /// Do another slice of the unfinished step.
    Continue,
    /// End the unfinished step with `Updated`, at a moment already reached. Its edit of the script is kept.
    Cancel,
    /// Answered by `Checked`.
    Check { document: Document, text: Rc<str> },
    /// Answered by `Completions`. The offset counts UTF-16 units.
    Complete { document: Document, text: Rc<str>, offset: u32 },
    /// Answered by `Hover`, for a YAML file.
    Hover { text: Rc<str>, offset: u32 },
    /// Answered by `Link`, for the moment last shown.
    Share,
}

/// Do something at a moment, then show the result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// Comes back in the view, so that the page can tell which step a view answers.
    pub revision: u32,
    /// Sent only when the engine does not hold it already: at the start, on undo and after a crash.
    pub scenario: Option<Scenario>,
    pub cursor: Cursor,
    pub action: Action,
    pub viewport: Viewport,
}

/// What the engine answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Response {
    Updated(Box<Update>),
    Working(Progress),
    Checked(Checked),
    Completions(Completions),
    /// Sentences about the field under the pointer.
    Hover(Option<String>),
    Link(Link),
    /// The request could not be read, or came out of turn.
    Failed(String),
}

/// The end of a step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// The new scenario, when the action changed it.
    pub scenario: Option<Scenario>,
    pub outcome: Outcome,
    /// Something to tell the user: a command's error, an import's summary, a link's changed outcome.
    pub notice: Option<Notice>,
    /// The pod that now stands for the selected one, when another seed has renamed it.
    pub select: Option<PodName>,
    pub view: View,
}

/// What became of a step's action.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    #[default]
    Done,
    /// Nothing changed, for the reason in the notice. The page keeps the user's text.
    Refused,
    /// The typed text ends inside a here-document, a quote or a continuation, so the terminal asks for more.
    Incomplete,
    /// `kubectl edit` was typed: the page opens this as a draft.
    Edit(File),
}

/// What happened, where, and what to do next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub severity: Severity,
    pub text: String,
    /// Such as `replace --force` for an immutable field.
    pub offers: Vec<Offer>,
}

/// How far a long step has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Such as "Simulated 1:20:00 of 24:00:00".
    pub text: String,
    /// Absent when the end is not known.
    pub percent: Option<u8>,
}

/// A share link, less the page's address.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// Without the `#`. Empty when the scenario is past the limit for links.
    pub fragment: String,
    /// Says that the link is too long for chat tools, or to be opened at all.
    pub warning: Option<String>,
}
