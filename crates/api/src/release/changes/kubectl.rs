//! Changes in kubectl, and in the tables that the API server prints for it.

use super::Change;

/// Metadata without a creation time, such as a pod template's, is written with `creationTimestamp: null`.
pub const NULL_CREATION_TIMESTAMP: Change = Change::since(33).until(33);
/// `delete` says which namespace an object was in.
pub const DELETE_NAMES_NAMESPACE: Change = Change::since(34);
/// `describe` gives the names of a container's ports.
pub const DESCRIBE_PORT_NAMES: Change = Change::since(34);
/// `describe service` has `Traffic Distribution`.
pub const DESCRIBE_TRAFFIC_DISTRIBUTION: Change = Change::since(34);
/// `drain` takes an owner of kind DaemonSet for one only if it is in `apps/v1`.
pub const DRAIN_CHECKS_OWNER_GROUP: Change = Change::since(34);
/// `api-resources` refuses an unknown format in the words of the other verbs.
pub const API_RESOURCES_PRINTERS: Change = Change::since(34);
/// kubectl comes with Kustomize 5.7.1, and not 5.6.0.
pub const KUSTOMIZE_5_7: Change = Change::since(34);

/// `-o kyaml` needs no opt-in.
pub const KYAML: Change = Change::since(35);
/// `scale` of a missing object gives the server's error alone.
pub const SCALE_PLAIN_NOT_FOUND: Change = Change::since(35);
/// `get` and `describe` show a service account's secrets.
pub const SERVICE_ACCOUNT_SECRETS: Change = Change::since(33).until(34);
/// `describe` puts the field that an event is about before its message.
pub const DESCRIBE_EVENT_FIELD: Change = Change::since(35);

/// `describe` leaves out events unless it was asked for exactly one object.
pub const DESCRIBE_EVENTS_OF_ONE: Change = Change::since(36);
/// `describe node` counts pod-level resources.
pub const DESCRIBE_POD_LEVEL_RESOURCES: Change = Change::since(36);
/// `describe node` has `Kube-Proxy Version`.
pub const DESCRIBE_KUBE_PROXY: Change = Change::since(33).until(35);
/// `describe cronjob` has `Time Zone`.
pub const DESCRIBE_TIME_ZONE: Change = Change::since(36);
/// `describe service` has each port's `AppProtocol`.
pub const DESCRIBE_APP_PROTOCOL: Change = Change::since(36);
/// `get nodes -o wide` puts the architecture after the kernel's version.
pub const KERNEL_ARCHITECTURE: Change = Change::since(36);
/// `drain` says `cannot delete` twice of pods that have no controller.
pub const DRAIN_DOUBLED_WORDS: Change = Change::since(33).until(35);
/// `label` chooses its word by what it added and removed, and says `modified` for both.
pub const LABEL_MODIFIED: Change = Change::since(36);
/// `wait` waits for every `--for`, and not only the last.
pub const WAIT_SEVERAL_CONDITIONS: Change = Change::since(36);
/// `rollout undo` warns of an object that was applied.
pub const UNDO_WARNS_OF_APPLY: Change = Change::since(36);
/// `apply --dry-run=client` merges the file with the live object.
pub const APPLY_MERGES_LOCALLY: Change = Change::since(36);
/// kubectl comes with Kustomize 5.8.1.
pub const KUSTOMIZE_5_8: Change = Change::since(36);

/// `describe` writes a probe's `successThreshold` and `failureThreshold` in full.
pub const DESCRIBE_THRESHOLD_NAMES: Change = Change::since(37);
/// `describe statefulset` has the service's name, and the policies for pods and claims.
pub const DESCRIBE_STATEFUL_SET_POLICIES: Change = Change::since(37);
/// `get` refuses `--label-columns` with custom columns.
pub const LABEL_COLUMNS_NEED_TABLE: Change = Change::since(37);
/// `run` words its errors anew, and lists the restart policies.
pub const RUN_REWORDED_ERRORS: Change = Change::since(37);
/// `get jobs` has the status `SuccessCriteriaMet`.
pub const JOB_SUCCESS_CRITERIA_STATUS: Change = Change::since(34);
