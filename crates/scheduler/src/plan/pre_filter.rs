//! What the plugins say of a pod before they have seen any node.

use std::rc::Rc;

use schedlab_api::compact::Sort;
use schedlab_explanation::why::Reason;
use schedlab_message::message;

use crate::framework::{Code, Objection, PreFilter, State};
use crate::profile::Member;
use crate::snapshot::NodeView;
use crate::{Candidate, PluginSet, Point, Registration, Slot, Snapshot};

#[derive(Clone, Default)]
pub(crate) struct PreFiltered {
    /// The only nodes worth a look, if that is not all of them.
    pub nodes: Option<Rc<[Slot]>>,
    /// Upstream's words, if a plugin ruled out every node.
    pub refusal: Option<String>,
    /// The plugins that ruled nodes out.
    pub objectors: PluginSet,
    /// The plugins whose PreFilter ran. A refusal ends the round.
    pub ran: PluginSet,
}

impl PreFiltered {
    pub fn new(candidate: &Candidate, snapshot: &Snapshot) -> Self {
        let mut outcome = Self::default();
        for (_, member) in candidate.profile.at(Point::PreFilter) {
            outcome.ran.insert(member.id);
            match member.plugin.pre_filter(candidate, snapshot) {
                PreFilter::AllNodes => {}
                PreFilter::Only(mut slots) => {
                    slots.retain(|slot| outcome.nodes.as_ref().is_none_or(|earlier| earlier.contains(slot)));
                    outcome.nodes = Some(slots.into());
                    outcome.objectors.insert(member.id);
                }
                PreFilter::Refuse(why) => {
                    return Self { nodes: Some(Rc::new([])), refusal: Some(why), objectors: member.id, ..outcome };
                }
            }
        }
        outcome
    }

    /// What FailedScheduling says of the nodes that were ruled out.
    pub fn phrase(&self) -> String {
        let mut names: Vec<_> = self.objectors.iter().map(|plugin| plugin.name).collect();
        names.order();
        format!("node(s) didn't satisfy plugin(s) [{}]", names.join(" "))
    }
}

/// Stands in for a filter that cannot work, because the profile leaves out its PreFilter.
pub(super) fn broken_filter(member: &Member) -> Option<Box<dyn State>> {
    let error = member.registration.without_pre_filter?;
    let is_broken = member.runs_at(Point::Filter) && !member.runs_at(Point::PreFilter);
    is_broken.then(|| Box::new(Broken { plugin: member.registration, error }) as _)
}

#[derive(Clone)]
struct Broken {
    plugin: &'static Registration,
    error: &'static str,
}

impl State for Broken {
    fn filter(&self, _: NodeView) -> Option<Objection> {
        Some(Objection { code: Code::Error, details: 0, phrase: self.error })
    }

    fn reasons(&self, _: NodeView, _: &Snapshot) -> Vec<Reason> {
        vec![self.plugin.reason(message!("filter-without-pre-filter", plugin = self.plugin.name), None)]
    }
}
