//! The fields that an import keeps. Whatever is not named here is dropped, so a new field can never leak.
//!
//! Addresses and the names of disks are named here, and then [replaced](super::aliases).

use schedlab_api::{Kind, Map, Object, Value};

/// What to keep of a value. A rule for an object applies to each item of a list.
pub(super) enum Keep {
    /// These fields whole, named with spaces between them, and parts of those others. A name may end in `*`.
    Fields(&'static str, &'static [(&'static str, &'static Keep)]),
    /// Only the items of a list that have one of these fields.
    ItemsWith(&'static str, &'static Keep),
}

const fn only(names: &'static str) -> Keep {
    Keep::Fields(names, &[])
}

const ANNOTATIONS: Keep = only(
    "deployment.kubernetes.io/revision deployment.kubernetes.io/desired-replicas deployment.kubernetes.io/max-replicas \
     controller.kubernetes.io/pod-deletion-cost kubernetes.io/config.mirror kubectl.kubernetes.io/restartedAt schedlab/* \
     batch.kubernetes.io/job-completion-index batch.kubernetes.io/job-index-failure-count \
     batch.kubernetes.io/job-index-ignored-failure-count storageclass.kubernetes.io/is-default-class \
     storageclass.beta.kubernetes.io/is-default-class volume.beta.kubernetes.io/storage-class \
     pv.kubernetes.io/bind-completed pv.kubernetes.io/bound-by-controller pv.kubernetes.io/provisioned-by \
     volume.kubernetes.io/selected-node volume.kubernetes.io/storage-provisioner \
     storage.alpha.kubernetes.io/migrated-plugins",
);

const METADATA: Keep = Keep::Fields(
    "name generateName namespace labels creationTimestamp deletionTimestamp deletionGracePeriodSeconds",
    &[("annotations", &ANNOTATIONS), ("ownerReferences", &only("apiVersion kind name controller"))],
);

const CONTAINER: Keep = Keep::Fields(
    "name image resources resizePolicy restartPolicy",
    &[("ports", &only("containerPort hostPort hostIP protocol"))],
);

const CLAIM_SPEC: Keep = only("accessModes resources selector storageClassName volumeMode volumeName");

const CLAIM_TEMPLATE: Keep = Keep::Fields(
    "",
    &[("metadata", &Keep::Fields("name labels", &[("annotations", &ANNOTATIONS)])), ("spec", &CLAIM_SPEC)],
);

const EBS_DISK: Keep = only("volumeID readOnly");
const GCE_DISK: Keep = only("pdName readOnly");

/// The volumes that tie a pod to nodes, and `emptyDir`, which stops a drain.
const VOLUMES: Keep = Keep::ItemsWith(
    "persistentVolumeClaim ephemeral emptyDir awsElasticBlockStore gcePersistentDisk",
    &Keep::Fields(
        "name",
        &[
            ("persistentVolumeClaim", &only("claimName readOnly")),
            ("ephemeral", &Keep::Fields("", &[("volumeClaimTemplate", &CLAIM_TEMPLATE)])),
            ("emptyDir", &only("medium sizeLimit")),
            ("awsElasticBlockStore", &EBS_DISK),
            ("gcePersistentDisk", &GCE_DISK),
        ],
    ),
);

/// Of its source, only the type and the driver. Paths, servers, attributes and secrets are private.
const PERSISTENT_VOLUME_SPEC: Keep = Keep::Fields(
    "accessModes capacity nodeAffinity persistentVolumeReclaimPolicy storageClassName volumeMode",
    &[
        ("claimRef", &only("apiVersion kind namespace name")),
        ("csi", &only("driver volumeHandle")),
        ("awsElasticBlockStore", &EBS_DISK),
        ("gcePersistentDisk", &GCE_DISK),
        ("local", &only("path")),
        ("hostPath", &only("path")),
        ("nfs", &only("server path")),
    ],
);

const POD_SPEC: Keep = Keep::Fields(
    "nodeName nodeSelector affinity tolerations topologySpreadConstraints schedulerName schedulingGates priority \
     priorityClassName preemptionPolicy resources resourceClaims overhead runtimeClassName hostNetwork os restartPolicy \
     terminationGracePeriodSeconds activeDeadlineSeconds",
    &[("containers", &CONTAINER), ("initContainers", &CONTAINER), ("volumes", &VOLUMES)],
);

const TEMPLATE: Keep =
    Keep::Fields("", &[("metadata", &Keep::Fields("labels", &[("annotations", &ANNOTATIONS)])), ("spec", &POD_SPEC)]);

/// Messages are dropped: a container's can hold anything that it printed. For the scheduler's, see [`super::refusals`].
const CONDITION: Keep = only("type status reason lastTransitionTime lastHeartbeatTime");

const CONTAINER_STATE: Keep = only("reason exitCode startedAt finishedAt");

const CONTAINER_STATUS: Keep = Keep::Fields(
    "name ready started restartCount",
    &[
        (
            "state",
            &Keep::Fields(
                "",
                &[("waiting", &CONTAINER_STATE), ("running", &CONTAINER_STATE), ("terminated", &CONTAINER_STATE)],
            ),
        ),
        ("lastState", &Keep::Fields("", &[("terminated", &CONTAINER_STATE)])),
    ],
);

const POD_STATUS: Keep = Keep::Fields(
    "phase reason startTime nominatedNodeName",
    &[
        ("conditions", &CONDITION),
        ("containerStatuses", &CONTAINER_STATUS),
        ("initContainerStatuses", &CONTAINER_STATUS),
    ],
);

const NODE_STATUS: Keep = Keep::Fields(
    "capacity allocatable",
    &[("conditions", &CONDITION), ("images", &only("names sizeBytes")), ("nodeInfo", &only("kubeletVersion"))],
);

const WORKLOAD_SPEC: Keep = Keep::Fields(
    "replicas selector strategy updateStrategy minReadySeconds paused progressDeadlineSeconds revisionHistoryLimit \
     podManagementPolicy serviceName ordinals completions parallelism completionMode backoffLimit manualSelector suspend \
     activeDeadlineSeconds backoffLimitPerIndex maxFailedIndexes podFailurePolicy podReplacementPolicy successPolicy \
     ttlSecondsAfterFinished managedBy persistentVolumeClaimRetentionPolicy",
    &[("template", &TEMPLATE), ("volumeClaimTemplates", &CLAIM_TEMPLATE)],
);

const JOB_STATUS: Keep = Keep::Fields(
    "succeeded failed completedIndexes failedIndexes startTime completionTime",
    &[("conditions", &CONDITION)],
);

const CRON_JOB_SPEC: Keep = Keep::Fields(
    "schedule timeZone suspend concurrencyPolicy startingDeadlineSeconds successfulJobsHistoryLimit failedJobsHistoryLimit",
    &[("jobTemplate", &Keep::Fields("", &[("spec", &WORKLOAD_SPEC)]))],
);

const WORKLOAD: Keep = Keep::Fields("", &[("spec", &WORKLOAD_SPEC)]);

/// The kinds that are kept, each with its fields beside `apiVersion`, `kind` and `metadata`.
static KINDS: [(Kind, &Keep); 24] = [
    (Kind::NODE, &Keep::Fields("", &[("spec", &only("taints unschedulable")), ("status", &NODE_STATUS)])),
    (Kind::NAMESPACE, &only("")),
    (Kind::POD, &Keep::Fields("", &[("spec", &POD_SPEC), ("status", &POD_STATUS)])),
    (Kind::DEPLOYMENT, &WORKLOAD),
    (Kind::REPLICA_SET, &WORKLOAD),
    (Kind::REPLICATION_CONTROLLER, &WORKLOAD),
    (Kind::DAEMON_SET, &WORKLOAD),
    (
        Kind::STATEFUL_SET,
        &Keep::Fields("", &[("spec", &WORKLOAD_SPEC), ("status", &only("currentRevision updateRevision"))]),
    ),
    (
        Kind::CONTROLLER_REVISION,
        &Keep::Fields(
            "revision",
            &[("data", &Keep::Fields("", &[("spec", &Keep::Fields("", &[("template", &TEMPLATE)]))]))],
        ),
    ),
    (Kind::HORIZONTAL_POD_AUTOSCALER, &Keep::Fields("", &[("spec", &only("scaleTargetRef minReplicas maxReplicas"))])),
    (Kind::RESOURCE_QUOTA, &Keep::Fields("", &[("spec", &only("hard scopes scopeSelector"))])),
    (Kind::PERSISTENT_VOLUME, &Keep::Fields("", &[("spec", &PERSISTENT_VOLUME_SPEC), ("status", &only("phase"))])),
    (
        Kind::PERSISTENT_VOLUME_CLAIM,
        &Keep::Fields("", &[("spec", &CLAIM_SPEC), ("status", &only("phase accessModes capacity"))]),
    ),
    (Kind::STORAGE_CLASS, &only("provisioner volumeBindingMode reclaimPolicy allowedTopologies allowVolumeExpansion")),
    (Kind::CSI_DRIVER, &Keep::Fields("", &[("spec", &only("attachRequired storageCapacity volumeLifecycleModes"))])),
    (
        Kind::CSI_NODE,
        &Keep::Fields(
            "",
            &[("spec", &Keep::Fields("", &[("drivers", &only("name nodeID allocatable topologyKeys"))]))],
        ),
    ),
    (Kind::CSI_STORAGE_CAPACITY, &only("storageClassName nodeTopology capacity maximumVolumeSize")),
    (Kind::JOB, &Keep::Fields("", &[("spec", &WORKLOAD_SPEC), ("status", &JOB_STATUS)])),
    (
        Kind::CRON_JOB,
        &Keep::Fields("", &[("spec", &CRON_JOB_SPEC), ("status", &only("lastScheduleTime lastSuccessfulTime"))]),
    ),
    (
        Kind::POD_DISRUPTION_BUDGET,
        &Keep::Fields("", &[("spec", &only("selector minAvailable maxUnavailable unhealthyPodEvictionPolicy"))]),
    ),
    (Kind::PRIORITY_CLASS, &only("value globalDefault preemptionPolicy")),
    (Kind::RUNTIME_CLASS, &only("handler overhead scheduling")),
    (Kind::LIMIT_RANGE, &Keep::Fields("", &[("spec", &only("limits"))])),
    // The scheduler spreads the pods that a Service selects.
    (
        Kind::SERVICE,
        &Keep::Fields("", &[("spec", &Keep::Fields("selector", &[("ports", &only("name port protocol"))]))]),
    ),
];

fn rule_for(fields: &Map) -> Option<&'static Keep> {
    let (name, api_version) = (fields.get("kind")?.text(), fields.get("apiVersion")?.text());
    let (group, version) =
        api_version.split_once('/').filter(|(group, _)| !group.is_empty()).unwrap_or(("", api_version));
    KINDS
        .iter()
        .find(|(kind, _)| kind.name == name && kind.group == group && kind.version == version)
        .map(|entry| entry.1)
}

/// Drops what is not kept of an object. Returns false if its kind plays no part in scheduling.
pub(super) fn cut_down(object: &mut Value) -> bool {
    let Value::Object(fields) = object else { return false };
    let Some(keep) = rule_for(fields).filter(|_| fields.get("metadata").is_some_and(Value::is_object)) else {
        return false;
    };
    fields.retain(|field, value| match field.as_str() {
        "apiVersion" | "kind" => true,
        "metadata" => METADATA.apply(value),
        _ => keep.apply_to_field(field, value),
    });
    true
}

/// Whether it matters if two templates of this kind differ in what is dropped.
pub(super) fn needs_whole_template(kind: &str) -> bool {
    matches!(kind, "Deployment" | "ReplicaSet")
}

/// What a reader must build of a value: what is kept, and what decides how it is kept.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    /// It is an object of any kind, or a List.
    Object,
    Part(&'static Keep),
    Whole,
}

impl Wanted {
    /// What is wanted of a field that comes after the fields `before`.
    pub fn field(self, field: &str, before: &Map) -> Option<Wanted> {
        match (self, field) {
            (Wanted::Whole, _) | (Wanted::Part(_), "uid" | "message") => Some(Wanted::Whole),
            (Wanted::Part(keep), _) => keep.field(field),
            (Wanted::Object, "metadata") => Some(Wanted::Part(&METADATA)),
            (Wanted::Object, "apiVersion" | "kind" | "items") => Some(Wanted::Whole),
            (Wanted::Object, _) => match before.get("kind").filter(|_| before.contains_key("apiVersion")) {
                Some(kind) if field != "spec" || !needs_whole_template(kind.text()) => rule_for(before)?.field(field),
                _ => Some(Wanted::Whole),
            },
        }
    }
}

impl Keep {
    fn field(&self, field: &str) -> Option<Wanted> {
        let (whole, parts) = match self {
            Keep::Fields(whole, parts) => (whole, parts),
            Keep::ItemsWith(_, keep) => return keep.field(field),
        };
        let is_named = |name: &[u8]| match name {
            [start @ .., b'*'] => field.as_bytes().starts_with(start),
            _ => name == field.as_bytes() && !name.is_empty(),
        };
        match parts.iter().find(|(name, _)| *name == field) {
            Some((_, keep)) => Some(Wanted::Part(keep)),
            None => whole.as_bytes().split(|byte| *byte == b' ').any(is_named).then_some(Wanted::Whole),
        }
    }

    /// Drops what is not kept of a value, and returns whether the rest is kept.
    fn apply(&self, value: &mut Value) -> bool {
        match (self, value) {
            (Keep::ItemsWith(fields, keep), Value::Array(items)) => {
                items.retain_mut(|item| {
                    fields.split(' ').any(|field| item.get(field).is_some_and(|it| !it.is_null())) && keep.apply(item)
                });
                return !items.is_empty();
            }
            (Keep::Fields(..), Value::Array(items)) => items.retain_mut(|item| self.apply(item)),
            (Keep::Fields(..), Value::Object(fields)) => {
                fields.retain(|field, value| self.apply_to_field(field, value))
            }
            _ => return false,
        }
        true
    }

    fn apply_to_field(&self, field: &str, value: &mut Value) -> bool {
        match self.field(field) {
            // An emptied map of annotations must equal an absent one, or two equal templates would differ.
            Some(Wanted::Part(keep)) => {
                keep.apply(value) && !(field == "annotations" && value.as_object().is_some_and(Map::is_empty))
            }
            wanted => wanted.is_some(),
        }
    }
}
