//! The tabs under the clock. Only the open one is computed.

use schedlab_message::Message;
use serde::{Deserialize, Serialize};

use crate::why::{Outcome, Score};
use crate::{Finding, Mark, Place, PodDetails, PodName, PodState, Slice, Subject, Window};

/// The open tab, and the rows that it has room for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PanelQuery {
    pub tab: Tab,
    pub rows: Window,
    /// Narrows events by their object, reason or message, and lanes by their pod's name.
    pub search: String,
}

/// Names a tab.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Why,
    Events,
    PodTimeline,
    Advice,
    WhatIf,
}

/// The open tab's content.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Panel {
    /// Why, when what is selected does not exist at this moment. What if is not part of a view either.
    #[default]
    Empty,
    Why(Box<WhyView>),
    /// Why, for the viewport's subject.
    Answer(Box<AnswerView>, AsOf),
    /// Why, when nothing is selected: all that is wrong, each with only its lead.
    Wrong(Slice<AnswerView>, AsOf),
    /// Newest first.
    Events(Slice<EventRow>),
    PodTimeline(PodTimeline),
    Advice(Slice<Advice>),
}

/// The earlier time that an answer is from, if it has been left as it was so as not to slow a playing clock.
pub type AsOf = Option<String>;

/// Why anything but a pod is as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AnswerView {
    pub subject: Subject,
    pub is_wrong: bool,
    /// At most three lines that stand alone.
    pub lead: Vec<Sentence>,
    pub details: Vec<Sentence>,
    pub related: Vec<Subject>,
}

/// An explanation whose fields have been traced to lines of YAML.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WhyView {
    pub pod: PodName,
    pub gone: bool,
    /// It should be ready, and is not.
    pub is_unready: bool,
    pub summary: Vec<Sentence>,
    /// How many of the summary's first sentences stand alone.
    pub lead_length: u32,
    /// Its workload and its node.
    pub related: Vec<Subject>,
    /// The time of the scheduler's latest attempt, if it made one.
    pub attempt_clock: Option<String>,
    /// The nodes at that attempt, best first.
    pub then: Slice<WhyRow>,
    /// The nodes as they are now.
    pub now: Slice<WhyRow>,
    /// How many nodes the seed chose the winner from. Zero if there was no tie.
    pub tied: u32,
    pub replaced_by: Option<PodName>,
    /// Empty for a pod that is gone.
    pub details: PodDetails,
}

/// A sentence with links to the things that it is about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sentence {
    pub text: Message,
    pub place: Option<Place>,
    /// As `key=value:Effect`, on the row's node or else the pod's.
    pub taint: Option<String>,
    /// The key of a label of that node.
    pub label: Option<String>,
    pub pod: Option<PodName>,
}

/// A node in an explanation, and the others that have the same verdict.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WhyRow {
    pub node: String,
    /// As on the node's card.
    pub short_name: String,
    /// The first few of the others, each with its short name.
    pub others: Vec<(String, String)>,
    /// How many more there are.
    pub unnamed: u32,
    pub outcome: Outcome,
    /// The scheduler chose it.
    pub chosen: bool,
    pub reasons: Vec<Sentence>,
    pub scores: Vec<Score>,
    pub total: i32,
}

/// One line of the event log.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EventRow {
    pub at: i64,
    pub clock: String,
    pub warning: bool,
    pub reason: String,
    /// As `pod/api-7c9f-x2k4q`.
    pub object: String,
    /// Set when the object is a pod.
    pub pod: Option<PodName>,
    /// As Kubernetes words it.
    pub message: String,
}

/// Every pod's life, on the same axis as the clock's track.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PodTimeline {
    /// Commands and taints.
    pub marks: Vec<Mark>,
    /// Each workload, followed by its pods from oldest to newest.
    pub rows: Slice<TimelineRow>,
    /// How far the history is known: the cursor, or later if the engine has been there.
    pub until: i64,
}

/// A row of the pod timeline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TimelineRow {
    /// A workload, such as "deployment/api", with at most a few hundred changes in its count of ready pods.
    Workload {
        name: Message,
        subject: Subject,
        owner: u32,
        ready: Vec<ReadyCount>,
    },
    Pod {
        pod: PodName,
        spans: Vec<Span>,
    },
}

/// The number of ready pods from a time on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadyCount {
    pub at: i64,
    pub count: u32,
}

/// A stretch of time that a pod spent in one state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub from: i64,
    pub to: i64,
    pub state: PodState,
    /// Such as "Running on worker-1, 0:02 to 0:40".
    pub text: Message,
}

/// A finding about the whole scenario. Its offers act at once: to fix a file, they apply the fixed text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub finding: Finding,
    pub place: Option<Place>,
}
