//! What keeps a pod off a node, as typed data: for ranking nodes, and for following a cause further than the pod.

use crate::why::{Reason, Source};

/// The kind of thing that a reason objects to.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Obstacle {
    #[default]
    Other,
    /// A taint or a cordon, which is the reason's `taint`.
    Taint {
        key: String,
        /// Its effect is NoExecute.
        evicts: bool,
        /// The pod has a toleration that was meant for it.
        is_near_miss: bool,
        /// It is a well-known taint that should go away, so a toleration is the wrong fix.
        is_temporary: bool,
    },
    /// Too little of a resource, which may be `pods`. CPU is in thousandths, and the rest in whole units.
    Resource { name: String, asked: i64, free: i64, allocatable: i64 },
    /// The node's labels do not meet a selector or node affinity, or lack a topology key.
    Label,
    /// The pod is meant for another node by name, as a DaemonSet's is.
    OtherNode,
    /// Anti-affinity, in either direction, with the reason's `pod`.
    AntiAffinity,
    /// The reason's `pod` has a host port, a disk or a claim that cannot be shared.
    Taken,
    /// Required pod affinity finds no pod.
    Affinity,
    /// A spread constraint over the reason's `label`. It has no emptiest domain while `minDomains` is not met.
    Skew { emptiest: Option<String>, honors_taints: bool },
    /// A claim that no node can use yet.
    Claim { name: String },
    /// A bound volume that the node cannot reach.
    VolumeElsewhere,
}

/// Why a Pending pod is not on the node that came closest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Blockage {
    pub node: String,
    /// The largest first. Never empty.
    pub blockers: Vec<Blocker>,
}

/// One objection to that node, followed to its cause.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Blocker {
    /// Its `obstacle` says what kind it is.
    pub reason: Reason,
    /// The pods that hold the resource, the largest first, or the one pod that is in the way.
    pub holders: Vec<Holder>,
    /// Where the pod's request or selector came from, as far as the user did not write it.
    pub origins: Vec<Origin>,
    /// Sentences on what lies behind it, the root cause first.
    pub causes: Vec<Reason>,
}

/// A pod that has what another one needs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Holder {
    pub namespace: String,
    pub name: String,
    /// The top of its owner chain, or itself.
    pub workload: Source,
    /// How much of the resource it requests. 1 for a place among the node's pods, and for anything but a resource.
    pub amount: i64,
    /// It belongs to the waiting pod's own workload, and has an earlier template.
    pub is_older_replica: bool,
    pub is_terminating: bool,
}

/// What put a value in a pod.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// The container set a limit and no request.
    Limit { container: String },
    /// The default request of this LimitRange.
    LimitRange { name: String, container: String },
    /// The node selector or the overhead of this RuntimeClass.
    RuntimeClass { name: String },
}
