//! The goal that a learner is working on, and how it stands.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// One of a lesson's goals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    /// Its place in the lesson, from 0. It comes back in the status, so that a late answer ticks no other goal.
    pub number: u32,
    /// Commands that all succeed, on a copy of the cluster, when the goal is met.
    pub script: Rc<str>,
}

/// How a goal stands at the cursor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoalStatus {
    pub number: u32,
    pub state: GoalState,
    /// What stands in the way, if anything does.
    pub found: String,
}

/// Whether a goal is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum GoalState {
    Met,
    /// Only a little time has to pass.
    Coming,
    Unmet,
    /// Commands lie after the cursor. Rewinding to before a fault does not mend it, so nothing is checked.
    Rewound,
}
