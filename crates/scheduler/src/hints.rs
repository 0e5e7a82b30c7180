//! Queueing hints: which changes to the cluster are worth another attempt for a pod that found no node.

use schedlab_api::Release;
use schedlab_api::release::changes::control_plane::{EARLY_RETRY_FIXES, RETRY_AFTER_BLOCKER_GOES};

use crate::plugins::{REGISTRY, inter_pod_affinity};
use crate::storage::Item;
use crate::{Candidate, NodeSpec, Registration, Shape, Snapshot};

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
    Storage {
        old: Option<&'a Item>,
        new: Option<&'a Item>,
    },
}

impl ClusterEvent<'_> {
    /// A real node starts with a not-ready taint. So for the plugins that do not judge taints themselves, upstream takes
    /// any change of taints as a sign of a new node.
    pub(crate) fn may_be_new_node(self) -> bool {
        matches!(self, Self::Node { old, new: Some(new) } if old.is_none_or(|old| old.taints != new.taints))
    }

    pub(crate) fn may_be_new_or_relabelled_node(self) -> bool {
        self.may_be_new_node()
            || matches!(self, Self::Node { old: Some(old), new: Some(new) } if old.labels != new.labels)
    }
}

/// A set of plugins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PluginSet(u32);

const _: () = assert!(REGISTRY.len() <= u32::BITS as usize);

impl PluginSet {
    pub(crate) fn of(plugin: &Registration) -> Self {
        Self(REGISTRY.iter().position(|known| known == plugin).map_or(0, |index| 1 << index))
    }

    pub(crate) fn insert(&mut self, other: Self) {
        self.0 |= other.0;
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether the plugin is in the set.
    pub fn contains(self, plugin: &Registration) -> bool {
        self.overlaps(Self::of(plugin))
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = &'static Registration> {
        REGISTRY.iter().enumerate().filter(move |(index, _)| self.0 & 1 << index != 0).map(|(_, plugin)| plugin)
    }

    /// Whether a pod's arrival on a node can ever help a pod that these plugins turned down.
    pub fn watches_added_pods(self) -> bool {
        self.0 == 0 || self.iter().any(|plugin| plugin.watches_added_pods)
    }

    /// Whether a change to storage can ever help a pod that these plugins turned down.
    pub fn watches_storage(self) -> bool {
        self.iter().any(|plugin| plugin.judges_storage)
    }

    /// Whether a pod that these plugins turned down goes on waiting when its own labels change, although that may help.
    pub fn overlooks_relabelling(self, release: Release) -> bool {
        self == Self::of(&inter_pod_affinity::PLUGIN)
            && !release.has(RETRY_AFTER_BLOCKER_GOES)
            && !release.has(EARLY_RETRY_FIXES)
    }

    /// Whether the event is worth another attempt for a pod that these plugins turned down. If none did, there were no
    /// nodes or there was an error. Upstream retries such a pod without end, and only a change can give another result.
    pub fn queueing_hint(self, candidate: &Candidate, event: ClusterEvent, snapshot: &Snapshot) -> bool {
        if matches!(event, ClusterEvent::Storage { .. }) && !self.watches_storage() {
            return false;
        } else if self.0 == 0 {
            return snapshot.node_count() > 0 || matches!(event, ClusterEvent::Node { .. });
        }
        let mut objectors = candidate.profile.members.iter().filter(|member| self.overlaps(member.id));
        objectors.any(|member| member.plugin.queueing_hint(candidate, event, snapshot))
    }
}
