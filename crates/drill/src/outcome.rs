//! What one trial found.

use schedlab_explanation::answer::TriedFix;
use schedlab_explanation::drill::{Fault, Row};

/// A fault's rows, and how to see them again. It is plain data, so it can leave the thread that made it.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub fault: Fault,
    /// One for each workload that the fault touches, by namespace, kind and name.
    pub rows: Vec<Row>,
    /// The commands that replay the trial when they follow the scenario at the moment that was drilled: a `sleep` if
    /// the cluster had to settle, the fault, and a `sleep` until it is over. Each ends in a line end.
    pub script: String,
    /// One for each row.
    pub(crate) leads: Vec<Lead>,
    /// The work that the trial took, in the units of a budget.
    pub(crate) work: u64,
}

/// What a trial knows that helps to find a row's fix.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lead {
    /// The workload's kind, as a manifest spells it.
    pub kind: String,
    /// Where it lost a pod, or held up the drain.
    pub node: String,
    /// What Why would try, if it was asked.
    pub suggestions: Vec<TriedFix>,
}
