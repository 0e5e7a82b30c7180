//! What the page has room for, and what the engine puts there.

use schedlab_message::Message;
use serde::{Deserialize, Serialize};

use crate::{
    Cursor, Draft, File, Goal, GoalStatus, NodeQuery, NodesView, Panel, PanelQuery, PodName, ReleaseMenu, Subject,
};

/// The part of a long list that is on screen. The engine clamps it to the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    pub start: u32,
    pub count: u32,
}

/// The items of a list that fall in a window.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slice<T> {
    /// The index of the first item.
    pub start: u32,
    /// The length of the whole list.
    pub total: u32,
    pub items: Vec<T>,
}

impl<T> Default for Slice<T> {
    fn default() -> Self {
        Self { start: 0, total: 0, items: Vec::new() }
    }
}

/// What the page is looking at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Viewport {
    /// The pod that Why explains. It lights the nodes, unless there is a draft.
    pub selected: Option<PodName>,
    /// What Why explains when no pod is selected: a workload, a budget, a claim or a node.
    pub subject: Option<Subject>,
    /// The clock plays, so what is dear to work out may lag behind.
    pub is_playing: bool,
    /// The draft being typed, whose first pod or workload lights the nodes.
    pub draft: Option<File>,
    /// Every file's draft, when the action or the open tab has a use for them.
    pub drafts: Vec<Draft>,
    /// How many times the track is zoomed in.
    pub zoom: u32,
    pub nodes: NodeQuery,
    pub panel: PanelQuery,
    /// The file in the editor. When absent, the first.
    pub file: Option<String>,
    /// The digest of the file text that the page holds, which need not be sent again.
    pub known_digest: Option<u64>,
    /// How many of the terminal's latest entries to send.
    pub terminal_entries: u32,
    /// The lesson's goal to check.
    pub goal: Option<Goal>,
}

/// The cluster at one moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub revision: u32,
    pub cursor: Cursor,
    pub release: ReleaseMenu,
    pub timeline: Timeline,
    pub nodes: NodesView,
    pub panel: Panel,
    /// For the Advice tab's name, whichever panel is open.
    pub advice_count: u32,
    /// The files at the cursor, then those that the script only writes later, in order of first writing.
    pub files: Vec<FileTab>,
    /// The text of the viewport's file, if there is such a file and its digest is not the known one.
    pub file: Option<File>,
    pub terminal: Slice<TerminalEntry>,
    /// Commands that are blocked, the foreground one first.
    pub waiting: Vec<Waiting>,
    /// How many commands lie after the cursor.
    pub future_commands: u32,
    /// Those of them that fail, as far as the engine has looked.
    pub future_failures: Vec<Failure>,
    /// How the viewport's goal stands.
    pub goal: Option<GoalStatus>,
    /// What the latest import said, if there was one.
    pub import_report: Vec<ReportPart>,
}

/// A sentence of a report, and the list that it leads to, if any.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReportPart {
    pub lead: Message,
    pub items: Vec<Message>,
}

/// A file's name, and a digest of its text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FileTab {
    pub name: String,
    pub digest: u64,
}

/// The clock and its track.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    /// The cursor's time, such as "0:28".
    pub clock: String,
    /// Where the track starts: at zero, unless it is zoomed in.
    pub start: i64,
    /// Where it ends. Zoomed out, that is a round time past the cursor, the script's end and the marks.
    pub end: i64,
    /// How many times it can be zoomed in.
    pub max_zoom: u32,
    /// In order of time, one of a kind for each instant, and at most about a hundred.
    pub marks: Vec<Mark>,
    /// Round times from `start` to `end`, about six.
    pub ticks: Vec<Tick>,
    /// No timer and no command lies ahead.
    pub idle: bool,
}

/// A labelled time on an axis.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tick {
    pub at: i64,
    pub clock: String,
}

/// Something that happened or will happen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// The moment just after it.
    pub cursor: Cursor,
    pub clock: String,
    pub kind: MarkKind,
    /// A few words, such as "taint worker-1" or "eviction due".
    pub label: Message,
}

/// What a mark stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkKind {
    #[default]
    Command,
    /// A command that fails.
    Failure,
    /// A taint that a command or a controller put on a node.
    Taint,
    /// Past or coming.
    Eviction,
    /// The same, by a kubelet that is short of memory or disk.
    PressureEviction,
}

/// A command that has started, with its output so far. Sleeps are left out, and very long output is cut.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TerminalEntry {
    pub clock: String,
    /// Without the body of a here-document.
    pub command: String,
    /// In the order in which it was printed.
    pub output: Vec<Output>,
    /// Absent while it runs.
    pub exit_code: Option<i32>,
}

/// Text from one of a command's two streams.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Output {
    pub is_stderr: bool,
    /// Verbatim, or else a note that some output is not shown.
    pub text: Message,
}

/// A blocked command.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    pub command: String,
    /// A sentence that says what it waits for.
    pub reason: Message,
    pub background: bool,
}

/// A later command that fails.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    /// Its line in the script.
    pub line: u32,
    pub command: String,
    /// The first line of its error.
    pub message: String,
}
