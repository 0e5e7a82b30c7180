//! Why a filter turned a node down, and the FailedScheduling message that adds those up.

use crate::plugins::node_resources_fit::Shortfall;
use crate::{Plugin, PluginSet, PodSpec};

/// The first objection to a node, which is all that upstream reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rejection {
    Cordoned,
    Taint,
    /// The pod's affinity names other nodes, so this one is never looked at.
    NotNamed,
    NodeAffinity,
    Ports,
    Resources(Shortfall),
    SpreadLabel,
    SpreadSkew,
    PodAffinity,
    PodAntiAffinity,
    ExistingAntiAffinity,
    /// Preemption found no pod of lower priority.
    NoVictims,
    /// Preemption did not look, because removing pods cannot change the answer.
    Unhelpful,
}

impl Rejection {
    pub fn plugin(self) -> Option<Plugin> {
        Some(match self {
            Self::Cordoned => Plugin::NodeUnschedulable,
            Self::Taint => Plugin::TaintToleration,
            Self::NotNamed | Self::NodeAffinity => Plugin::NodeAffinity,
            Self::Ports => Plugin::NodePorts,
            Self::Resources(_) => Plugin::NodeResourcesFit,
            Self::SpreadLabel | Self::SpreadSkew => Plugin::PodTopologySpread,
            Self::PodAffinity | Self::PodAntiAffinity | Self::ExistingAntiAffinity => Plugin::InterPodAffinity,
            Self::NoVictims | Self::Unhelpful => return None,
        })
    }

    /// Whether removing pods from the node could lift it.
    pub fn is_resolvable(self) -> bool {
        match self {
            Self::Resources(shortfall) => !shortfall.exceeds_node,
            _ => matches!(self, Self::Ports | Self::SpreadSkew | Self::PodAntiAffinity | Self::ExistingAntiAffinity),
        }
    }

    fn phrases(self, pod: &PodSpec) -> Vec<String> {
        let phrase = match self {
            Self::Resources(shortfall) => return shortfall.phrases(pod),
            Self::Cordoned => "node(s) were unschedulable",
            Self::Taint => "node(s) had untolerated taint(s)",
            Self::NotNamed => "node(s) didn't satisfy plugin(s) [NodeAffinity]",
            Self::NodeAffinity => "node(s) didn't match Pod's node affinity/selector",
            Self::Ports => "node(s) didn't have free ports for the requested pod ports",
            Self::SpreadLabel => "node(s) didn't match pod topology spread constraints (missing required label)",
            Self::SpreadSkew => "node(s) didn't match pod topology spread constraints",
            Self::PodAffinity => "node(s) didn't match pod affinity rules",
            Self::PodAntiAffinity => "node(s) didn't match pod anti-affinity rules",
            Self::ExistingAntiAffinity => "node(s) didn't satisfy existing pods anti-affinity rules",
            Self::NoVictims => "No preemption victims found for incoming pod",
            Self::Unhelpful => "Preemption is not helpful for scheduling",
        };
        vec![phrase.to_owned()]
    }
}

/// How many nodes gave each rejection.
#[derive(Default)]
pub(crate) struct Tally(Vec<(Rejection, usize)>);

impl Tally {
    pub fn add(&mut self, rejection: Rejection, nodes: usize) {
        match self.0.iter_mut().find(|(counted, _)| *counted == rejection) {
            Some((_, count)) => *count += nodes,
            None if nodes > 0 => self.0.push((rejection, nodes)),
            None => {}
        }
    }

    pub fn plugins(&self) -> PluginSet {
        self.0.iter().filter_map(|(rejection, _)| rejection.plugin()).collect()
    }

    pub fn sentence(&self, pod: &PodSpec) -> String {
        let mut counts: Vec<(String, usize)> = Vec::new();
        for (rejection, nodes) in &self.0 {
            for phrase in rejection.phrases(pod) {
                match counts.iter_mut().find(|(counted, _)| *counted == phrase) {
                    Some((_, count)) => *count += nodes,
                    None => counts.push((phrase, *nodes)),
                }
            }
        }
        // Upstream sorts the finished phrases as text, so "10 …" comes before "2 …".
        let mut parts: Vec<_> = counts.iter().map(|(phrase, count)| format!("{count} {phrase}")).collect();
        parts.sort_unstable();
        let nodes: usize = self.0.iter().map(|(_, nodes)| nodes).sum();
        format!("0/{nodes} nodes are available: {}.", parts.join(", "))
    }
}

/// A cycle that found no node.
#[derive(Debug, PartialEq)]
pub struct Failure {
    /// How many nodes there were.
    pub nodes: usize,
    /// The FailedScheduling message.
    pub message: String,
    /// The plugins that turned nodes down. They say which changes are worth another attempt.
    pub plugins: PluginSet,
}
