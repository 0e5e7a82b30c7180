//! What a plugin can do. Every method has a default that does nothing, so a plugin writes only those that it needs.

use schedlab_api::Selector;
use schedlab_explanation::why::{NodeVerdict, Reason};

use crate::batch::keep;
use crate::diagnosis::{Diagnosis, PostFilter};
use crate::snapshot::{Count, NodeView};
use crate::storage::Reservation;
use crate::{Candidate, ClusterEvent, NodeSpec, PodSpec, Shape, Slot, Snapshot};

/// The best score that a plugin gives, before its weight.
pub(crate) const MAX_SCORE: i32 = 100;

/// A plugin with its arguments. It never changes, and every cycle shares it.
pub(crate) trait Plugin {
    /// Whether the pod may enter the queue.
    fn pre_enqueue(&self, _pod: &PodSpec) -> bool {
        true
    }

    fn pre_filter(&self, _candidate: &Candidate, _snapshot: &Snapshot) -> PreFilter {
        PreFilter::AllNodes
    }

    /// What it needs to filter and score nodes for this pod. `None` if the pod is no concern of its.
    fn prepare(&self, _candidate: &Candidate, _snapshot: &Snapshot) -> Option<Box<dyn State>> {
        None
    }

    /// Runs when no node fits.
    fn post_filter(&self, _diagnosis: &mut Diagnosis) -> PostFilter {
        PostFilter::default()
    }

    /// An error if it cannot score nodes for this pod.
    fn pre_score(&self, _pod: &PodSpec) -> Result<(), String> {
        Ok(())
    }

    /// What must be done before the pod is bound to the node that was chosen.
    fn reserve(&self, _candidate: &Candidate, _node: &NodeSpec, _snapshot: &Snapshot) -> Option<Reservation> {
        None
    }

    /// Whether the event is worth another attempt for a pod that it turned down.
    fn queueing_hint(&self, _candidate: &Candidate, _event: ClusterEvent, _snapshot: &Snapshot) -> bool {
        false
    }

    /// Why it scored the winner above the runner-up, as a sentence.
    fn advantage(&self, _pod: &PodSpec, _runner_up: &NodeVerdict) -> Option<Reason> {
        None
    }

    /// Whether its arguments let through a node that it would refuse without them.
    fn is_lenient(&self) -> bool {
        false
    }
}

/// A plugin's answer before it has seen any node.
pub(crate) enum PreFilter {
    AllNodes,
    /// No other node is worth a look.
    Only(Vec<Slot>),
    /// No node can take the pod, whatever is preempted. The text is upstream's.
    Refuse(String),
}

/// What a plugin's answer on one node depends on, and so how long the answer may be kept.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    /// That node and its pods. Its verdict and score are kept until one of them changes.
    Node,
    /// Pods on other nodes too. It is told of each pod that comes or goes, and asked again in every cycle.
    Cluster,
    /// The pod's own claims, and the storage behind them. It is prepared afresh in every cycle, so its plugin must
    /// prepare a state either for all the pods that have claims or for none.
    Pod,
}

/// What a plugin has worked out for one shape of pod. It serves successive cycles, until a node changes.
pub(crate) trait State: CloneState {
    fn scope(&self) -> Scope {
        Scope::Node
    }

    /// With [`Scope::Node`]: whether it would say the same of every node if it had been prepared for that pod. If so,
    /// one workload can take over the verdicts and scores of another.
    fn holds_for(&self, _pod: &PodSpec) -> bool {
        false
    }

    /// False if it is sure to pass every node.
    fn filters(&self) -> bool {
        true
    }

    /// False if its filter reads only a node's spec and allocation, which spares a trial the copying of its pods.
    fn reads_pods(&self) -> bool {
        true
    }

    /// Its first objection to a node.
    fn filter(&self, _node: NodeView) -> Option<Objection> {
        None
    }

    /// [`Self::filter`] for a batch: moves the nodes that pass to the front, in order, and returns how many they are.
    fn keep_feasible(&self, slots: &mut [Slot], snapshot: &Snapshot) -> usize {
        keep(slots, |slot| self.filter(snapshot.view(slot)).is_none())
    }

    /// An objection, as FailedScheduling words it.
    fn phrases(&self, objection: Objection) -> Vec<String> {
        vec![objection.phrase.to_owned()]
    }

    /// All of its objections to a node, in full sentences.
    fn reasons(&self, _node: NodeView, _snapshot: &Snapshot) -> Vec<Reason> {
        Vec::new()
    }

    /// Whether it scores nodes for this pod.
    fn scores(&self) -> bool {
        false
    }

    /// One node's score, from 0 to [`MAX_SCORE`] unless there is a [`Self::normalizer`].
    fn score(&self, _node: NodeView) -> i32 {
        0
    }

    /// [`Self::score`] for a batch. With [`Scope::Cluster`], the batch is every feasible node.
    fn score_all(&mut self, slots: &[Slot], snapshot: &Snapshot, scores: &mut [i32]) {
        scores.iter_mut().zip(slots).for_each(|(score, slot)| *score = self.score(snapshot.view(*slot)));
    }

    /// With [`Scope::Node`]: what brings the feasible nodes' scores into range.
    fn normalizer(&self) -> Option<fn(&mut [i32])> {
        None
    }

    /// With [`Scope::Cluster`]: the selectors by which it looks for other pods.
    fn selectors(&self) -> Vec<&Selector> {
        Vec::new()
    }

    /// With [`Scope::Cluster`]: counts pods of the shape `other` in, or out when their number is negative. Returns
    /// whether pods of that shape matter to it.
    fn observe(&mut self, _other: &Shape, _places: Places, _snapshot: &Snapshot) -> bool {
        false
    }
}

pub(crate) trait CloneState {
    fn clone_boxed(&self) -> Box<dyn State>;
}

impl<S: State + Clone + 'static> CloneState for S {
    fn clone_boxed(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn State> {
    fn clone(&self) -> Self {
        (**self).clone_boxed()
    }
}

/// How many pods of one shape came to which nodes.
#[derive(Clone, Copy)]
pub(crate) enum Places<'a> {
    One(Slot, Count),
    Many(&'a [(Slot, Count)]),
}

impl Places<'_> {
    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(Slot, Count)) {
        match self {
            Self::One(slot, count) => visit(slot, count),
            Self::Many(nodes) => nodes.iter().for_each(|(slot, count)| visit(*slot, *count)),
        }
    }
}

/// Upstream's status codes for a filter that does not pass a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Code {
    Unschedulable,
    /// Removing pods from the node would not help.
    Unresolvable,
    Error,
}

/// Why a filter turned a node down, in a form that is quick to tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Objection {
    pub code: Code,
    /// For the plugin's own [`State::phrases`].
    pub details: u32,
    pub phrase: &'static str,
}

impl Objection {
    pub const fn unschedulable(phrase: &'static str) -> Self {
        Self { code: Code::Unschedulable, details: 0, phrase }
    }

    pub const fn unresolvable(phrase: &'static str) -> Self {
        Self { code: Code::Unresolvable, details: 0, phrase }
    }
}
