//! The default profile's plugins, one a file, under their upstream names.

pub(crate) mod image_locality;
pub mod inter_pod_affinity;
pub mod node_affinity;
pub mod node_ports;
pub(crate) mod node_resources_balanced_allocation;
pub mod node_resources_fit;
pub mod node_unschedulable;
pub mod pod_topology_spread;
pub mod taint_toleration;

use schedlab_protocol::why::Reason;

use crate::{NodeSpec, Shape, Slot, Snapshot};

/// The best score that a plugin gives, before its weight.
pub(crate) const MAX_SCORE: i32 = 100;

/// A plugin of the default profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plugin {
    NodeUnschedulable,
    TaintToleration,
    NodeAffinity,
    NodePorts,
    NodeResourcesFit,
    PodTopologySpread,
    InterPodAffinity,
    NodeResourcesBalancedAllocation,
    ImageLocality,
}

impl Plugin {
    /// The plugins that score, in upstream's order.
    pub(crate) const SCORING: [Self; 7] = [
        Self::TaintToleration,
        Self::NodeAffinity,
        Self::NodeResourcesFit,
        Self::PodTopologySpread,
        Self::InterPodAffinity,
        Self::NodeResourcesBalancedAllocation,
        Self::ImageLocality,
    ];

    /// Upstream's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::NodeUnschedulable => "NodeUnschedulable",
            Self::TaintToleration => "TaintToleration",
            Self::NodeAffinity => "NodeAffinity",
            Self::NodePorts => "NodePorts",
            Self::NodeResourcesFit => "NodeResourcesFit",
            Self::PodTopologySpread => "PodTopologySpread",
            Self::InterPodAffinity => "InterPodAffinity",
            Self::NodeResourcesBalancedAllocation => "NodeResourcesBalancedAllocation",
            Self::ImageLocality => "ImageLocality",
        }
    }

    pub(crate) fn weight(self) -> i32 {
        match self {
            Self::TaintToleration => 3,
            Self::NodeAffinity | Self::PodTopologySpread | Self::InterPodAffinity => 2,
            _ => 1,
        }
    }

    pub(crate) fn reason(self, text: String, field: Option<String>) -> Reason {
        Reason { text, plugin: Some(self.name().to_owned()), field, ..Reason::default() }
    }
}

/// A change to the cluster that might let a waiting pod in. `None` stands for "did not exist" or "is gone".
#[derive(Clone, Copy)]
pub enum ClusterEvent<'a> {
    Node {
        old: Option<&'a NodeSpec>,
        new: Option<&'a NodeSpec>,
    },
    /// A pod on a node arrived, left or was relabelled.
    Pod {
        old: Option<&'a Shape>,
        new: Option<&'a Shape>,
    },
}

/// A set of plugins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PluginSet(u16);

impl FromIterator<Plugin> for PluginSet {
    fn from_iter<I: IntoIterator<Item = Plugin>>(plugins: I) -> Self {
        Self(plugins.into_iter().fold(0, |set, plugin| set | 1 << plugin as u16))
    }
}

impl PluginSet {
    /// Whether the plugin is in the set.
    pub fn contains(self, plugin: Plugin) -> bool {
        self.0 & 1 << plugin as u16 != 0
    }

    /// Whether a pod's arrival on a node can ever lift these plugins' rejections.
    pub fn heeds_arrivals(self) -> bool {
        self.contains(Plugin::PodTopologySpread) || self.contains(Plugin::InterPodAffinity)
    }

    /// Whether the event is worth another attempt for a pod that these plugins turned down.
    pub fn could_relent(self, pod: &Shape, event: ClusterEvent, snapshot: &Snapshot) -> bool {
        use Plugin::*;
        // A real node starts with a not-ready taint, and upstream takes any change of taints as a sign of a new node
        // for the plugins that do not judge taints themselves.
        let changes_taints = matches!(event, ClusterEvent::Node { old, new: Some(new) } if old.is_none_or(|old| old.taints != new.taints));
        (changes_taints && [NodeAffinity, NodePorts, NodeResourcesFit, InterPodAffinity].iter().any(|&plugin| self.contains(plugin)))
            // With no rejection at all there were no nodes.
            || (self.0 == 0 && matches!(event, ClusterEvent::Node { .. }))
            || (self.contains(NodeUnschedulable) && node_unschedulable::could_relent(event))
            || (self.contains(TaintToleration) && taint_toleration::could_relent(&pod.spec, event))
            || (self.contains(NodeAffinity) && node_affinity::could_relent(&pod.spec, event))
            || (self.contains(NodePorts) && node_ports::could_relent(&pod.spec, event))
            || (self.contains(NodeResourcesFit) && node_resources_fit::could_relent(&pod.spec, event))
            || (self.contains(PodTopologySpread) && pod_topology_spread::could_relent(pod, event))
            || (self.contains(InterPodAffinity) && inter_pod_affinity::could_relent(pod, event, snapshot))
    }
}

/// Moves the nodes that pass to the front, in order, and returns how many they are.
#[inline]
pub(crate) fn keep(slots: &mut [Slot], mut passes: impl FnMut(Slot) -> bool) -> usize {
    let mut kept = 0;
    for index in 0..slots.len() {
        // Writing every node spares the processor a branch that it could not predict.
        let slot = slots[index];
        slots[kept] = slot;
        kept += usize::from(passes(slot));
    }
    kept
}

/// Scales raw scores so that the greatest becomes [`MAX_SCORE`]. Zeros stay zeros.
pub(crate) fn scale_to_best(scores: &mut [i32]) {
    let best = scores.iter().copied().max().unwrap_or(0);
    if best > 0 {
        rescale(scores, (0, best), |score| (i64::from(MAX_SCORE) * i64::from(score) / i64::from(best)) as i32);
    }
}

/// Maps scores that lie between two bounds. Hundreds of nodes share a few values, so each is worked out once.
#[inline]
pub(crate) fn rescale(scores: &mut [i32], (least, most): (i32, i32), scale: impl Fn(i32) -> i32) {
    let mut known = [0; 128];
    if least.abs_diff(most) as usize >= known.len().min(scores.len()) {
        return scores.iter_mut().for_each(|score| *score = scale(*score));
    }
    known.iter_mut().zip(least..=most).for_each(|(scaled, score)| *scaled = scale(score));
    for score in scores {
        *score = known[score.wrapping_sub(least) as usize % known.len()];
    }
}
