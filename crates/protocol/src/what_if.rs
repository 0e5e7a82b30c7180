//! The What if tab: a grid of faults by workloads.

use schedlab_message::Message;
use serde::{Deserialize, Serialize};

use crate::{Cursor, DrillVerdict, Offer, Scenario, Slice, Subject, Window};

/// The part of the drill that the page wants to see, and what to do first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GridQuery {
    /// Begin a new drill at the moment last shown. The nodes with each value of this label are lost together.
    pub start: Option<String>,
    /// Do a slice of the trials that are left.
    pub goes_on: bool,
    pub columns: Window,
    /// Narrows the workloads by their name or namespace.
    pub search: String,
    /// The cell whose cause and fix are wanted. The search for its fix goes before the other trials.
    pub detail: Option<CellName>,
}

/// A fault, by its place among the drill's, and a workload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CellName {
    pub fault: u32,
    pub workload: Subject,
}

/// What a drill has found so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    /// The time that was drilled.
    pub clock: String,
    pub is_finished: bool,
    pub tried: u32,
    /// Zero while the cluster is still coming to rest.
    pub faults: u32,
    /// The workloads that some fault touches, the worst first.
    pub columns: Slice<Subject>,
    /// The faults that touch those in the window, the worst first.
    pub rows: Vec<GridRow>,
    pub detail: Option<CellDetail>,
    /// What is assumed, left out or not simulated. The first is that there is no autoscaler.
    pub notes: Vec<Message>,
}

/// Faults of one sort that do the same to each of the workloads in the window.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GridRow {
    /// The one that stands for them.
    pub fault: u32,
    pub title: Message,
    /// Their nodes or zones, if there are several.
    pub members: Option<Message>,
    /// One for each column. `None` where the workload is not touched.
    pub cells: Vec<Option<Cell>>,
}

/// How one workload fares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub verdict: DrillVerdict,
    /// Such as "Down for 5:52".
    pub figure: Message,
}

/// A cell's cause and fix.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CellDetail {
    pub name: CellName,
    pub title: Message,
    pub cause: Vec<Message>,
    pub is_seeking_fix: bool,
    /// What the search for a fix found. A workload that stays up needs none.
    pub result: Option<Message>,
    /// Makes the fix, if it is one to make in advance.
    pub offer: Option<Offer>,
    pub commands: String,
}

/// A fault as a scenario of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FaultScenario {
    pub title: Message,
    pub scenario: Scenario,
    /// The moment when it hurts.
    pub cursor: Cursor,
    pub workload: Subject,
}
