//! A cycle that found no node: what the filters said, what PostFilter can do, and the FailedScheduling message.

use std::rc::Rc;

use schedlab_api::compact::Sort;
use schedlab_api::release::changes::control_plane::FAILURE_ENDS_NOMINATION;

use crate::framework::{Code, Objection};
use crate::plan::Plan;
use crate::tenants::Tenants;
use crate::{Budgets, Candidate, PluginSet, Point, Slot, Snapshot};

/// A cycle that found no node.
#[derive(Debug, PartialEq)]
pub struct Failure {
    /// How many nodes there were.
    pub nodes: usize,
    /// The FailedScheduling message.
    pub message: String,
    /// The plugins that turned nodes down. They say which changes are worth another attempt.
    pub plugins: PluginSet,
    /// The scheduler could not finish, whether or not the pod fits.
    pub is_error: bool,
}

impl Failure {
    /// A cycle among so many nodes that ended in an error.
    pub fn error(nodes: usize, message: String) -> Self {
        Self { nodes, message, plugins: PluginSet::default(), is_error: true }
    }

    /// The reason in the pod's PodScheduled condition.
    pub fn reason(&self) -> &'static str {
        if self.is_error { "SchedulerError" } else { "Unschedulable" }
    }
}

/// What becomes of the nominated node of a pod that fits nowhere.
#[derive(Clone, Debug, Default)]
pub enum Nomination {
    #[default]
    Keep,
    Clear,
    /// Remove these pods, and nominate their node. The budgets are those that bore on the choice.
    Preempt(Slot, Vec<u64>, Vec<BudgetUse>),
}

/// How a preemption treated a PodDisruptionBudget.
#[derive(Clone, Debug, PartialEq)]
pub struct BudgetUse {
    pub name: Rc<str>,
    /// How many disruptions it allowed then.
    pub allowed: i64,
    /// The victims that it covers.
    pub victims: Vec<u64>,
}

impl BudgetUse {
    /// Whether the preemption took more than it allowed.
    pub fn is_overridden(&self) -> bool {
        self.victims.len() as i64 > self.allowed.max(0)
    }
}

/// The first objection to a node, which is all that upstream reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rejection {
    /// The step of the plan that raised it.
    pub step: usize,
    pub objection: Objection,
}

/// A PostFilter plugin's answer.
#[derive(Default)]
pub(crate) struct PostFilter {
    pub nomination: Nomination,
    /// What FailedScheduling says of it.
    pub remark: Option<String>,
    /// No later plugin runs, and only this remark is shown.
    pub is_final: bool,
}

/// What a PostFilter plugin has to work with.
pub(crate) struct Diagnosis<'a> {
    pub plan: &'a mut Plan,
    pub candidate: &'a Candidate,
    pub snapshot: &'a Snapshot,
    /// The nodes that were filtered, in order.
    pub rejected: &'a [(Slot, Rejection)],
    pub budgets: Budgets<'a>,
    pub tenants: &'a mut Tenants,
    /// How many nodes and pods have been looked at.
    pub cost: &'a mut u64,
}

impl Diagnosis<'_> {
    /// Runs the PostFilter plugins, and words the failure.
    pub fn conclude(mut self) -> (Failure, Nomination) {
        let nodes = self.snapshot.node_count();
        if let Some(&(_, rejection)) = self.rejected.iter().find(|(_, each)| each.objection.code == Code::Error) {
            let (plugin, error) = (self.plan.objector(rejection).registration.name, rejection.objection.phrase);
            return (Failure::error(nodes, format!("running \"{plugin}\" filter plugin: {error}")), Nomination::Clear);
        }
        let (mut tally, pre_filtered) = (Tally::default(), &self.plan.pre_filtered);
        self.rejected.iter().for_each(|(_, rejection)| tally.add(*rejection));
        let mut plugins = pre_filtered.objectors;
        tally.rejections.iter().for_each(|(rejection, _)| plugins.insert(self.plan.objector(*rejection).id));
        let mut message = match &pre_filtered.refusal {
            Some(refusal) => format!("0/{nodes} nodes are available: {refusal}."),
            None => {
                tally.add_phrase(pre_filtered.phrase(), nodes - self.rejected.len());
                tally.sentence(nodes, self.plan)
            }
        };
        let (mut nomination, mut remarks) = (Nomination::Keep, Vec::new());
        let profile = &self.candidate.profile;
        if profile.release.has(FAILURE_ENDS_NOMINATION) && profile.at(Point::PostFilter).next().is_none() {
            nomination = Nomination::Clear;
        }
        for (_, member) in profile.at(Point::PostFilter) {
            let answer = member.plugin.post_filter(&mut self);
            if answer.is_final {
                (nomination, remarks) = (answer.nomination, answer.remark.into_iter().collect());
                break;
            }
            remarks.extend(answer.remark);
            if !matches!(answer.nomination, Nomination::Keep) {
                nomination = answer.nomination;
            }
        }
        if !remarks.is_empty() {
            message = format!("{message} {}", remarks.join(", "));
        }
        (Failure { nodes, message, plugins, is_error: false }, nomination)
    }
}

/// How many nodes gave each rejection.
#[derive(Default)]
pub(crate) struct Tally {
    rejections: Vec<(Rejection, usize)>,
    phrases: Vec<(String, usize)>,
}

fn count<T: PartialEq>(counts: &mut Vec<(T, usize)>, item: T, nodes: usize) {
    match counts.iter_mut().find(|(counted, _)| *counted == item) {
        Some((_, count)) => *count += nodes,
        None if nodes > 0 => counts.push((item, nodes)),
        None => {}
    }
}

impl Tally {
    pub fn add(&mut self, rejection: Rejection) {
        count(&mut self.rejections, rejection, 1);
    }

    pub fn add_phrase(&mut self, phrase: String, nodes: usize) {
        count(&mut self.phrases, phrase, nodes);
    }

    pub fn sentence(mut self, nodes: usize, plan: &Plan) -> String {
        for (rejection, nodes) in self.rejections {
            plan.phrases(rejection).into_iter().for_each(|phrase| count(&mut self.phrases, phrase, nodes));
        }
        // Upstream sorts the finished phrases as text, so "10 …" comes before "2 …".
        let mut parts: Vec<_> = self.phrases.iter().map(|(phrase, count)| format!("{count} {phrase}")).collect();
        parts.order();
        format!("0/{nodes} nodes are available: {}.", parts.join(", "))
    }
}
