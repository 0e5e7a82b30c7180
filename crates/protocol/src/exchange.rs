//! Requests, and the response that each one gets.

use std::rc::Rc;

use schedlab_message::Message;
use serde::{Deserialize, Serialize};

use crate::lesson::{LessonQuery, Remark};
use crate::question::{Asked, Search};
use crate::{
    Action, CellName, Checked, Click, Completions, Document, Drafts, FaultScenario, Figure, FigureQuery, Grid,
    GridQuery, Offer, PodName, Severity, Subject, View, Viewport,
};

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
    Check {
        document: Document,
        text: Rc<str>,
    },
    /// Answered by `Completions`. The offset counts UTF-16 units.
    Complete {
        document: Document,
        text: Rc<str>,
        offset: u32,
    },
    /// Answered by `Hover`, for a YAML file.
    Hover {
        text: Rc<str>,
        offset: u32,
    },
    /// Answered by `Preview`: which pods a click would evict, and when.
    Preview(Click),
    /// Answered by `Link`.
    Share(ShareQuery),
    /// Answered by `Figure`.
    Figure(FigureQuery),
    /// Answered by `Search`. It does a slice of the search for a short link, which starts at the moment last shown.
    /// `None` ends that search.
    Shrink(Option<Asked>),
    /// Answered by `Fixes`. Each is tried on a copy of the cluster, which takes more than a slice on a large one.
    Fixes(Subject),
    /// Answered by `Searched`. On a large cluster, a view leaves the search for all that is wrong to these slices.
    Search,
    /// Answered by `Grid`. The drill works on a copy, so it outlasts any step.
    Grid(GridQuery),
    /// Answered by `Fault`.
    OpenFault(CellName),
    Lesson(LessonQuery),
}

/// What a link is to hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShareQuery {
    pub keeps_dumps: bool,
    pub omits_secrets: bool,
    /// For an embed's way to the playground. That link has these drafts, and no moment: the page adds the one that it
    /// is showing. Any other link is to the moment last shown.
    pub drafts: Option<Drafts>,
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
    Hover(Option<Message>),
    /// Sentences. There are none if the click cannot be carried out.
    Preview(Vec<Message>),
    Link(Link),
    Figure(Figure),
    Search(Search),
    Fixes(Vec<Offer>),
    /// Whether that was the last slice.
    Searched(bool),
    Grid(Box<Grid>),
    Fault(FaultScenario),
    /// The lesson in a link. Its `id` is the same for every link that holds this text.
    Unpacked {
        id: String,
        text: String,
    },
    Remarks(Vec<Remark>),
    /// The request could not be read, or came out of turn.
    Failed(Message),
}

/// The end of a step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// The new scenario, when the action changed it.
    pub scenario: Option<Scenario>,
    pub outcome: Outcome,
    /// Something to tell the user: a command's error, an import's summary, a link's changed outcome.
    pub notice: Option<Notice>,
    /// The pod that now stands for the selected one, when another seed or an edit has renamed it.
    pub select: Option<PodName>,
    /// The drafts that a typed command has written into the script.
    pub written: Vec<File>,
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
    /// `kubectl edit` was typed: the page opens the file as a draft, and puts the rest of the paste at the prompt.
    Edit { file: File, rest: String },
    /// A `kubectl edit` could not open. It and the rest of the paste go back to the prompt.
    Stopped(String),
    /// The commands have run, and ask for these tabs. The first comes to the front.
    Tabs(Vec<OpenedTab>),
    /// A link was opened, and has these drafts.
    Opened(Drafts),
    /// A lesson's commands have run. `departure` says why the lesson's words about them may not hold.
    Ran { output: String, departure: Option<Message> },
}

/// A file to show in the editor, as a new empty one if there is none of that name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenedTab {
    pub name: String,
    /// The `http` or `https` address from which the user can copy its text.
    pub address: Option<String>,
}

/// What happened, where, and what to do next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub severity: Severity,
    pub text: Message,
    /// Such as `replace --force` for an immutable field.
    pub offers: Vec<Offer>,
}

/// How far a long step has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Such as "Simulated 1:20:00 of 24:00:00".
    pub text: Message,
    /// Absent when the end is not known.
    pub percent: Option<u8>,
}

/// A share link, less the page's address.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// Without the `#`. Empty when no link can be made.
    pub fragment: String,
    /// Says that the link is too long for chat tools, or why there is none.
    pub warning: Option<Message>,
    /// The script that it holds. Embed code must use this one too.
    pub script: Rc<str>,
    /// Where the scenario has dumps of a real cluster.
    pub dumps: Vec<Message>,
    /// The other Secrets and environment values in it.
    pub secrets: Vec<Message>,
    /// With what was left out, it shows another outcome than the page does.
    pub changes_outcome: bool,
}
