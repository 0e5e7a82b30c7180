//! Nodes and pods as the page draws them.

use schedlab_message::Message;
use serde::{Deserialize, Serialize};

use crate::PodState;
use crate::why::Outcome;
use crate::{Offer, Slice, Window};

/// With more matching nodes than this, the view is a map of tiles and not cards.
pub const MAX_CARDS: usize = 24;

/// Names a pod.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PodName {
    pub namespace: String,
    pub name: String,
}

/// Which nodes to show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NodeQuery {
    /// Matches part of a node's name, label or taint, or of a pod's name, namespace or workload.
    pub search: String,
    pub filter: NodeFilter,
    /// A label key.
    pub group_by: Option<String>,
    /// Which groups to show.
    pub groups: Window,
    /// The node whose card is open beside the map, or whose card shows all its pods.
    pub opened: Option<String>,
    /// The most pods on any other card. Those due for eviction, and the selected one, are never the ones left out.
    pub pods_per_card: u32,
    pub pending: Window,
    /// The rows of the workloads view, when that is shown in place of the nodes.
    pub workloads: Option<Window>,
}

/// Narrows the nodes by their state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum NodeFilter {
    #[default]
    All,
    /// Cut off or not Ready.
    Unhealthy,
    Tainted,
    Cordoned,
    /// With a pod that is due for eviction.
    Evicting,
    /// Open to the selected pod or the draft.
    Feasible,
}

/// The left half of the page.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NodesView {
    pub node_count: u32,
    pub pod_count: u32,
    /// How many nodes pass the search and the filter.
    pub matching: u32,
    /// The keys that nodes can be grouped by: all but the hostname.
    pub label_keys: Vec<String>,
    /// The pod or the workload that the verdicts are about.
    pub lit_for: Option<String>,
    /// One group without a value when nodes are not grouped. Each has cards or tiles, never both.
    pub groups: Slice<NodeGroup>,
    /// The opened node's card, when the groups have tiles.
    pub opened: Option<NodeCard>,
    pub workloads: Slice<WorkloadRow>,
    /// The pods without a node that the search finds.
    pub pending: Slice<PodChip>,
    /// How many pods have no node, whatever the search.
    pub pending_count: u32,
    /// A sentence on the selected Pending pod, or else the first: which node is closest, and what it lacks.
    pub pending_hint: Option<Message>,
    /// Ways to give that pod's claims a class.
    pub pending_offers: Vec<Offer>,
    /// The first few workloads that the search finds, of those that lack pods.
    pub missing: Slice<MissingRow>,
}

/// Pods that a controller could not create.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MissingRow {
    pub namespace: String,
    /// Such as `deployment/api`.
    pub title: String,
    /// As on its pods' chips.
    pub owner: u32,
    pub count: u32,
    /// The API server's refusal, and when the controller tries again.
    pub reason: Message,
}

/// A workload, or a pod that has none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WorkloadRow {
    pub namespace: String,
    /// Such as `deployment/api`.
    pub title: String,
    pub ready: u32,
    /// How many pods it asks for.
    pub wanted: u32,
    /// Its first few pods, those that are not ready first.
    pub pods: Vec<PodChip>,
    pub pod_count: u32,
}

/// Nodes that share a value of the grouping label.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NodeGroup {
    /// Absent for the nodes that lack the label.
    pub value: Option<String>,
    /// Every node of the group is cut off.
    pub cut_off: bool,
    pub cards: Vec<NodeCard>,
    pub tiles: Vec<NodeTile>,
}

/// How a node is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Health {
    #[default]
    Ready,
    /// Cut off, but the control plane has not noticed yet.
    Silent,
    NotReady,
}

/// A node on the compact map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NodeTile {
    pub name: String,
    pub health: Health,
    pub pod_count: u32,
    /// The fuller of CPU and memory.
    pub percent: u8,
    pub tainted: bool,
    pub evicting: bool,
    pub outcome: Option<Outcome>,
}

/// A node in full.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NodeCard {
    pub name: String,
    /// A long name without the start and the end that the nodes share.
    pub short_name: String,
    pub zone: Option<String>,
    pub health: Health,
    pub cut_off: bool,
    pub cordoned: bool,
    /// The conditions that it reports as unhealthy: `Ready` when that is False, `DiskPressure` when that is True.
    pub bad_conditions: Vec<String>,
    pub taints: Vec<TaintChip>,
    pub labels: Vec<LabelChip>,
    pub cpu: Usage,
    pub memory: Usage,
    /// As `cpu=4,memory=16Gi,pods=110`, with every resource.
    pub capacity: String,
    /// Oldest first, so that a pod keeps its place.
    pub pods: Vec<PodChip>,
    pub pod_count: u32,
    /// For a failing node: last heartbeat, NotReady, tainted, pods evicted. Otherwise empty.
    pub chain: Vec<ChainLink>,
    /// What the scheduler makes of it for the selected pod or the draft.
    pub verdict: Option<CardVerdict>,
}

/// How much of a resource the node's pods request.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Usage {
    pub percent: u8,
    /// Such as "1.5 of 4".
    pub text: Message,
}

/// A label on a card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LabelChip {
    /// As `key=value`.
    pub label: String,
    pub shown: LabelShown,
}

/// Whether a label is in view before the user asks for all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum LabelShown {
    #[default]
    Yes,
    /// Nearly every node has it, or the card shows it elsewhere.
    Usual,
    /// It is one of many, and no rule reads it.
    Folded,
}

/// A taint on a card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TaintChip {
    /// As `key=value:Effect`.
    pub taint: String,
    /// Whether the selected pod or the draft tolerates it.
    pub tolerated: Option<bool>,
}

/// One stage of a node's failure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ChainLink {
    /// Such as "Last heartbeat 0:10" or "NotReady in 32 s".
    pub text: Message,
    pub reached: bool,
}

/// The line at the foot of a card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardVerdict {
    pub outcome: Outcome,
    pub headline: Message,
}

/// A pod on a card or in the tray.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PodChip {
    /// Tells a pod from an earlier one of the same name.
    pub uid: String,
    pub pod: PodName,
    /// Numbers the pod's workload, from 0 in order of first appearance. The page picks a colour by it.
    pub owner: u32,
    pub state: PodState,
    /// A short line, such as "Running", "eviction due at 0:40", "tolerates for ever" or "0 of 4 nodes fit".
    pub status: Message,
    pub countdown: Option<Countdown>,
    /// A container crashes, or its image cannot be pulled.
    pub is_faulty: bool,
    /// For a pod with claims, such as "1 volume, tied to zone a".
    pub volumes: Option<Message>,
    /// The search names it.
    pub found: bool,
}

/// The eviction controller's timer for a pod.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub started: i64,
    pub due: i64,
}
