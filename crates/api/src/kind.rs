//! The kinds of object, and the names by which kubectl knows them.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use crate::Release;
use crate::release::changes::api_server::{CLAIM_KINDS, DEVICE_TAINT_AND_TRUST_KINDS, MUTATING_POLICY_KINDS};

/// A kind of object in one version of an API group.
#[derive(Clone, Debug, Eq, PartialOrd, Ord)]
pub struct Kind {
    /// Such as `apps`; empty for the core group.
    pub group: Cow<'static, str>,
    /// Such as `v1`.
    pub version: Cow<'static, str>,
    /// Such as `Deployment`.
    pub name: Cow<'static, str>,
    /// Such as `deployments`.
    pub plural: Cow<'static, str>,
    /// Such as `deploy`.
    pub short_names: &'static [&'static str],
    /// Whether its objects live in namespaces.
    pub namespaced: bool,
}

/// Kinds are compared very often, and most differ in the length of their name.
impl PartialEq for Kind {
    #[inline]
    fn eq(&self, other: &Kind) -> bool {
        self.name.len() == other.name.len() && self.has_same_details(other)
    }
}

impl Hash for Kind {
    fn hash<State: Hasher>(&self, state: &mut State) {
        self.name.hash(state);
    }
}

impl Kind {
    /// The scheduler's settings. It is a file, so the API server does not serve it and it is not among the builtins.
    pub const SCHEDULER_CONFIGURATION: Kind =
        namespaced("kubescheduler.config.k8s.io", "KubeSchedulerConfiguration", "kubeschedulerconfigurations", &[]);
    /// A request to put a pod on a node.
    pub const BINDING: Kind = namespaced("", "Binding", "bindings", &[]);
    /// A report of something that happened to an object.
    pub const EVENT: Kind = namespaced("", "Event", "events", &["ev"]);
    /// Default and permitted resources in a namespace.
    pub const LIMIT_RANGE: Kind = namespaced("", "LimitRange", "limitranges", &["limits"]);
    /// A scope for names.
    pub const NAMESPACE: Kind = cluster_wide("", "Namespace", "namespaces", &["ns"]);
    /// A machine that runs pods.
    pub const NODE: Kind = cluster_wide("", "Node", "nodes", &["no"]);
    /// Containers that are scheduled together.
    pub const POD: Kind = namespaced("", "Pod", "pods", &["po"]);
    /// The forerunner of the ReplicaSet.
    pub const REPLICATION_CONTROLLER: Kind = namespaced("", "ReplicationController", "replicationcontrollers", &["rc"]);
    /// An address for a set of pods.
    pub const SERVICE: Kind = namespaced("", "Service", "services", &["svc"]);
    /// The declaration of a custom kind.
    pub const CUSTOM_RESOURCE_DEFINITION: Kind =
        cluster_wide("apiextensions.k8s.io", "CustomResourceDefinition", "customresourcedefinitions", &["crd", "crds"]);
    /// A past template of a DaemonSet or StatefulSet.
    pub const CONTROLLER_REVISION: Kind = namespaced("apps", "ControllerRevision", "controllerrevisions", &[]);
    /// One pod on each node.
    pub const DAEMON_SET: Kind = namespaced("apps", "DaemonSet", "daemonsets", &["ds"]);
    /// Replicas with rolling updates.
    pub const DEPLOYMENT: Kind = namespaced("apps", "Deployment", "deployments", &["deploy"]);
    /// A number of identical pods.
    pub const REPLICA_SET: Kind = namespaced("apps", "ReplicaSet", "replicasets", &["rs"]);
    /// Replicas with lasting names.
    pub const STATEFUL_SET: Kind = namespaced("apps", "StatefulSet", "statefulsets", &["sts"]);
    /// Jobs on a schedule.
    pub const CRON_JOB: Kind = namespaced("batch", "CronJob", "cronjobs", &["cj"]);
    /// Pods that run to completion.
    pub const JOB: Kind = namespaced("batch", "Job", "jobs", &[]);
    /// A container runtime, with its overhead and its nodes.
    pub const RUNTIME_CLASS: Kind = cluster_wide("node.k8s.io", "RuntimeClass", "runtimeclasses", &[]);
    /// A limit on voluntary evictions.
    pub const POD_DISRUPTION_BUDGET: Kind =
        namespaced("policy", "PodDisruptionBudget", "poddisruptionbudgets", &["pdb"]);
    /// A named priority.
    pub const PRIORITY_CLASS: Kind = cluster_wide("scheduling.k8s.io", "PriorityClass", "priorityclasses", &["pc"]);
    /// A request for storage.
    pub const PERSISTENT_VOLUME_CLAIM: Kind =
        namespaced("", "PersistentVolumeClaim", "persistentvolumeclaims", &["pvc"]);
    /// A piece of storage that outlives pods.
    pub const PERSISTENT_VOLUME: Kind = cluster_wide("", "PersistentVolume", "persistentvolumes", &["pv"]);
    /// A limit on what a namespace may use in total.
    pub const RESOURCE_QUOTA: Kind = namespaced("", "ResourceQuota", "resourcequotas", &["quota"]);
    /// A rule that changes a workload's number of replicas.
    pub const HORIZONTAL_POD_AUTOSCALER: Kind =
        builtin("autoscaling", "v2", "HorizontalPodAutoscaler", "horizontalpodautoscalers", &["hpa"], true);
    /// What a storage driver needs from the cluster.
    pub const CSI_DRIVER: Kind = cluster_wide("storage.k8s.io", "CSIDriver", "csidrivers", &[]);
    /// The storage drivers on a node, and their limits.
    pub const CSI_NODE: Kind = cluster_wide("storage.k8s.io", "CSINode", "csinodes", &[]);
    /// The room that a class has left in a part of the cluster.
    pub const CSI_STORAGE_CAPACITY: Kind =
        namespaced("storage.k8s.io", "CSIStorageCapacity", "csistoragecapacities", &[]);
    /// A way to make volumes.
    pub const STORAGE_CLASS: Kind = cluster_wide("storage.k8s.io", "StorageClass", "storageclasses", &["sc"]);
    /// A volume that is attached to a node.
    pub const VOLUME_ATTACHMENT: Kind = cluster_wide("storage.k8s.io", "VolumeAttachment", "volumeattachments", &[]);

    /// Every kind that some release serves by default, in the order of `kubectl api-resources`.
    pub fn builtins() -> &'static [Kind] {
        BUILTINS
    }

    /// Whether a release serves this built-in kind by default.
    pub fn is_served_in(&self, release: Release) -> bool {
        match (&*self.group, &*self.name) {
            (_, "DeviceTaintRule" | "ClusterTrustBundle" | "PodCertificateRequest" | "StorageVersionMigration") => {
                release.has(DEVICE_TAINT_AND_TRUST_KINDS)
            }
            (_, "MutatingAdmissionPolicy" | "MutatingAdmissionPolicyBinding") => release.has(MUTATING_POLICY_KINDS),
            ("resource.k8s.io", _) | (_, "VolumeAttributesClass") => release.has(CLAIM_KINDS),
            _ => true,
        }
    }

    /// The later release that brought this built-in kind, if `release` lacks it.
    pub fn later_release(&self, release: Release) -> Option<Release> {
        release.first_later(|later| self.is_served_in(later)).filter(|_| !self.is_served_in(release))
    }

    /// The built-in kind with this `apiVersion` and `kind`.
    pub fn builtin(api_version: &str, kind: &str) -> Option<Kind> {
        let (group, version) = split_api_version(api_version);
        // Autoscalers are the one kind that is still served in an older version too.
        let version = if (group, version) == ("autoscaling", "v1") { "v2" } else { version };
        BUILTINS.iter().find(|known| known.name == kind && known.group == group && known.version == version).cloned()
    }

    /// A kind that is not built in. It is taken to be namespaced, with a regular English plural.
    pub fn custom(api_version: &str, kind: &str) -> Kind {
        let (group, version) = split_api_version(api_version);
        let singular = kind.to_ascii_lowercase();
        let plural = match singular.strip_suffix('y') {
            Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
            _ if ["s", "x", "ch", "sh"].iter().any(|ending| singular.ends_with(ending)) => singular + "es",
            _ => singular + "s",
        };
        Kind {
            group: group.to_owned().into(),
            version: version.to_owned().into(),
            name: kind.to_owned().into(),
            plural: plural.into(),
            short_names: &[],
            namespaced: true,
        }
    }

    /// Such as `apps/v1`, or `v1`.
    pub fn api_version(&self) -> String {
        if self.group.is_empty() { self.version.to_string() } else { format!("{}/{}", self.group, self.version) }
    }

    /// Such as `deployments.apps`, or `pods`.
    pub fn qualified_plural(&self) -> String {
        self.qualified(&self.plural)
    }

    /// Such as `deployment.apps`, or `pod`.
    pub fn qualified_name(&self) -> String {
        self.qualified(&self.name.to_ascii_lowercase())
    }

    /// The JSON pointer to the part that has a pod's `metadata` and `spec`, for pods and the kinds that make them.
    pub fn template_pointer(&self) -> Option<&'static str> {
        match (&*self.group, &*self.name) {
            ("", "Pod") => Some(""),
            ("", "ReplicationController")
            | ("apps", "Deployment" | "ReplicaSet" | "DaemonSet" | "StatefulSet")
            | ("batch", "Job") => Some("/spec/template"),
            ("batch", "CronJob") => Some("/spec/jobTemplate/spec/template"),
            _ => None,
        }
    }

    fn has_same_details(&self, other: &Kind) -> bool {
        // The words of two copies of a built-in kind are mostly the same memory.
        let same = |own: &str, theirs: &str| std::ptr::eq(own, theirs) || own == theirs;
        same(&self.name, &other.name)
            && same(&self.group, &other.group)
            && same(&self.version, &other.version)
            && same(&self.plural, &other.plural)
            && self.short_names == other.short_names
            && self.namespaced == other.namespaced
    }

    pub(crate) fn qualified(&self, word: &str) -> String {
        if self.group.is_empty() { word.to_owned() } else { format!("{word}.{}", self.group) }
    }
}

fn split_api_version(api_version: &str) -> (&str, &str) {
    api_version.split_once('/').unwrap_or(("", api_version))
}

type Word = &'static str;

const fn builtin(
    group: Word,
    version: Word,
    name: Word,
    plural: Word,
    short_names: &'static [Word],
    namespaced: bool,
) -> Kind {
    Kind {
        group: Cow::Borrowed(group),
        version: Cow::Borrowed(version),
        name: Cow::Borrowed(name),
        plural: Cow::Borrowed(plural),
        short_names,
        namespaced,
    }
}

const fn namespaced(group: Word, name: Word, plural: Word, short_names: &'static [Word]) -> Kind {
    builtin(group, "v1", name, plural, short_names, true)
}

const fn cluster_wide(group: Word, name: Word, plural: Word, short_names: &'static [Word]) -> Kind {
    builtin(group, "v1", name, plural, short_names, false)
}

static BUILTINS: &[Kind] = &[
    Kind::BINDING,
    cluster_wide("", "ComponentStatus", "componentstatuses", &["cs"]),
    namespaced("", "ConfigMap", "configmaps", &["cm"]),
    namespaced("", "Endpoints", "endpoints", &["ep"]),
    Kind::EVENT,
    Kind::LIMIT_RANGE,
    Kind::NAMESPACE,
    Kind::NODE,
    Kind::PERSISTENT_VOLUME_CLAIM,
    Kind::PERSISTENT_VOLUME,
    Kind::POD,
    namespaced("", "PodTemplate", "podtemplates", &[]),
    Kind::REPLICATION_CONTROLLER,
    Kind::RESOURCE_QUOTA,
    namespaced("", "Secret", "secrets", &[]),
    namespaced("", "ServiceAccount", "serviceaccounts", &["sa"]),
    Kind::SERVICE,
    cluster_wide("admissionregistration.k8s.io", "MutatingAdmissionPolicy", "mutatingadmissionpolicies", &[]),
    cluster_wide(
        "admissionregistration.k8s.io",
        "MutatingAdmissionPolicyBinding",
        "mutatingadmissionpolicybindings",
        &[],
    ),
    cluster_wide("admissionregistration.k8s.io", "MutatingWebhookConfiguration", "mutatingwebhookconfigurations", &[]),
    cluster_wide("admissionregistration.k8s.io", "ValidatingAdmissionPolicy", "validatingadmissionpolicies", &[]),
    cluster_wide(
        "admissionregistration.k8s.io",
        "ValidatingAdmissionPolicyBinding",
        "validatingadmissionpolicybindings",
        &[],
    ),
    cluster_wide(
        "admissionregistration.k8s.io",
        "ValidatingWebhookConfiguration",
        "validatingwebhookconfigurations",
        &[],
    ),
    Kind::CUSTOM_RESOURCE_DEFINITION,
    cluster_wide("apiregistration.k8s.io", "APIService", "apiservices", &[]),
    Kind::CONTROLLER_REVISION,
    Kind::DAEMON_SET,
    Kind::DEPLOYMENT,
    Kind::REPLICA_SET,
    Kind::STATEFUL_SET,
    cluster_wide("authentication.k8s.io", "SelfSubjectReview", "selfsubjectreviews", &[]),
    cluster_wide("authentication.k8s.io", "TokenReview", "tokenreviews", &[]),
    namespaced("authorization.k8s.io", "LocalSubjectAccessReview", "localsubjectaccessreviews", &[]),
    cluster_wide("authorization.k8s.io", "SelfSubjectAccessReview", "selfsubjectaccessreviews", &[]),
    cluster_wide("authorization.k8s.io", "SelfSubjectRulesReview", "selfsubjectrulesreviews", &[]),
    cluster_wide("authorization.k8s.io", "SubjectAccessReview", "subjectaccessreviews", &[]),
    Kind::HORIZONTAL_POD_AUTOSCALER,
    Kind::CRON_JOB,
    Kind::JOB,
    cluster_wide("certificates.k8s.io", "CertificateSigningRequest", "certificatesigningrequests", &["csr"]),
    cluster_wide("certificates.k8s.io", "ClusterTrustBundle", "clustertrustbundles", &[]),
    namespaced("certificates.k8s.io", "PodCertificateRequest", "podcertificaterequests", &[]),
    namespaced("coordination.k8s.io", "Lease", "leases", &[]),
    namespaced("discovery.k8s.io", "EndpointSlice", "endpointslices", &[]),
    namespaced("events.k8s.io", "Event", "events", &["ev"]),
    cluster_wide("flowcontrol.apiserver.k8s.io", "FlowSchema", "flowschemas", &[]),
    cluster_wide("flowcontrol.apiserver.k8s.io", "PriorityLevelConfiguration", "prioritylevelconfigurations", &[]),
    cluster_wide("networking.k8s.io", "IngressClass", "ingressclasses", &[]),
    namespaced("networking.k8s.io", "Ingress", "ingresses", &["ing"]),
    cluster_wide("networking.k8s.io", "IPAddress", "ipaddresses", &["ip"]),
    namespaced("networking.k8s.io", "NetworkPolicy", "networkpolicies", &["netpol"]),
    cluster_wide("networking.k8s.io", "ServiceCIDR", "servicecidrs", &[]),
    Kind::RUNTIME_CLASS,
    Kind::POD_DISRUPTION_BUDGET,
    cluster_wide("rbac.authorization.k8s.io", "ClusterRoleBinding", "clusterrolebindings", &[]),
    cluster_wide("rbac.authorization.k8s.io", "ClusterRole", "clusterroles", &[]),
    namespaced("rbac.authorization.k8s.io", "RoleBinding", "rolebindings", &[]),
    namespaced("rbac.authorization.k8s.io", "Role", "roles", &[]),
    cluster_wide("resource.k8s.io", "DeviceClass", "deviceclasses", &[]),
    cluster_wide("resource.k8s.io", "DeviceTaintRule", "devicetaintrules", &[]),
    namespaced("resource.k8s.io", "ResourceClaim", "resourceclaims", &[]),
    namespaced("resource.k8s.io", "ResourceClaimTemplate", "resourceclaimtemplates", &[]),
    cluster_wide("resource.k8s.io", "ResourceSlice", "resourceslices", &[]),
    Kind::PRIORITY_CLASS,
    Kind::CSI_DRIVER,
    Kind::CSI_NODE,
    Kind::CSI_STORAGE_CAPACITY,
    Kind::STORAGE_CLASS,
    Kind::VOLUME_ATTACHMENT,
    cluster_wide("storage.k8s.io", "VolumeAttributesClass", "volumeattributesclasses", &["vac"]),
    cluster_wide("storagemigration.k8s.io", "StorageVersionMigration", "storageversionmigrations", &[]),
];
