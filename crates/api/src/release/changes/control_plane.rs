//! Changes in the scheduler and the controllers.

use super::Change;

// The scheduler's plugins and their configuration.

/// DynamicResources is switched off, and runs only in a profile that names it.
pub const DYNAMIC_RESOURCES_IS_OFF: Change = Change::since(33).until(33);
/// DynamicResources runs by default, and does not score.
pub const DYNAMIC_RESOURCES_ONLY_FILTERS: Change = Change::since(34).until(34);
/// DynamicResources is a score plugin too.
pub const DYNAMIC_RESOURCES_SCORES: Change = Change::since(35);
/// DynamicResources accepts a `bindingTimeout`.
pub const BINDING_TIMEOUT: Change = Change::since(36);
/// NodeDeclaredFeatures is switched off, and runs only in a profile that names it.
pub const NODE_DECLARED_FEATURES_IS_OFF: Change = Change::since(35).until(35);
/// NodeDeclaredFeatures runs by default.
pub const NODE_DECLARED_FEATURES: Change = Change::since(36);
/// VolumeBinding accepts a `shape`.
pub const STORAGE_CAPACITY_SCORING: Change = Change::since(37);
/// A fault in a configuration does not repeat the name of its field.
pub const SHORT_CONFIGURATION_FAULTS: Change = Change::since(34);
/// `requestedToCapacityRatio` must be there for the strategy of that name, and for no other.
pub const RATIO_MUST_SUIT_STRATEGY: Change = Change::since(36);
/// The fault about weights that overflow starts with `score plugins:`.
pub const OVERFLOW_NAMES_SCORE_PLUGINS: Change = Change::since(36);

// Filters and scores.

/// BalancedAllocation scores what the pod does to a node's balance, and not the balance that results.
pub const BALANCE_SCORES_IMPROVEMENT: Change = Change::since(36);
/// ImageLocality adds the images of image volumes to those that a node holds.
pub const IMAGE_VOLUMES_SCORE: Change = Change::since(36);
/// An image volume also raises the size that gets the best score, as a container does.
pub const IMAGE_VOLUMES_WEIGH_AS_CONTAINERS: Change = Change::since(37);
/// The scheduler and the kubelet count a sidecar's host ports.
pub const SIDECARS_TAKE_HOST_PORTS: Change = Change::since(34);
/// Preemption does not look at a node that is too small for the pod even when empty.
pub const SMALL_NODE_IS_UNRESOLVABLE: Change = Change::since(34);

// FailedScheduling.

/// FailedScheduling names each node's first untolerated taint.
pub const FAILURE_NAMES_TAINT: Change = Change::since(33).until(33);
/// FailedScheduling says `no new claims to deallocate` of a pod that has no claims.
pub const NO_NEW_CLAIMS_REMARK: Change = Change::since(34).until(36);
/// FailedScheduling names the node that preemption chose, and counts the victims.
pub const PREEMPTION_REMARK: Change = Change::since(37);
/// A pod's conditions have an `observedGeneration`.
pub const CONDITIONS_OBSERVE_GENERATION: Change = Change::since(34);

// The queue and nominations.

/// A pod is retried when its labels change, or when a pod goes whose anti-affinity kept it out.
pub const RETRY_AFTER_BLOCKER_GOES: Change = Change::since(36);
/// One anti-affinity term that stops matching is enough for a retry. Before, every term had to have matched.
pub const RETRY_ON_ANY_TERM: Change = Change::since(37);
/// The simulated 1.34 has both of those fixes, although the real one has neither. Stored scripts rely on that.
pub const EARLY_RETRY_FIXES: Change = Change::since(34).until(34);
/// Every failure ends a nomination, unless a PostFilter plugin keeps it.
pub const FAILURE_ENDS_NOMINATION: Change = Change::since(35);

// Admission and the controllers.

/// The labels that a bound pod gains are under `topology.kubernetes.io`. Before, they were under `topology.k8s.io`.
pub const WELL_KNOWN_TOPOLOGY_LABELS: Change = Change::since(34);
/// A silent node is queued for its NoExecute taint one pass after it is found.
pub const LATE_UNREACHABLE_TAINT: Change = Change::since(33).until(33);
/// A Deployment's name is cut if its ReplicaSets' names would be too long.
pub const REPLICA_SET_NAMES_ARE_CUT: Change = Change::since(34);
/// The API server refuses the status of a Job that ran, was suspended and is resumed.
pub const RESUMED_JOB_STATUS_IS_REFUSED: Change = Change::since(33).until(33);
/// A parallel StatefulSet's update waits for `minReadySeconds`.
pub const PARALLEL_UPDATE_AWAITS_AVAILABILITY: Change = Change::since(34);
/// A StatefulSet's events start with a capital letter.
pub const CAPITALIZED_STATEFUL_SET_EVENTS: Change = Change::since(35);
/// A parallel StatefulSet replaces its outdated pods that are unavailable, whatever `maxUnavailable` is.
pub const BROKEN_PODS_UPDATE_AT_ONCE: Change = Change::since(37);
/// With `OnDelete`, a StatefulSet's `currentRevision` catches up once every pod is replaced.
pub const ON_DELETE_COMPLETES_UPDATE: Change = Change::since(37);
