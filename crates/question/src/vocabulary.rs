//! The words that are Kubernetes' own, and so say nothing about whose cluster it is.

use schedlab_api::compact::BTreeSet;
use schedlab_api::schema::{self, Type};
use schedlab_api::time::parse_duration;
use schedlab_api::{Kind, Quantity, Release};
use schedlab_cluster::scheduler::{KnownTaint, plugins};

use crate::sketch::is_among;

/// Names and values that mean the same in every cluster.
const RESERVED: &str = "* amd64 app arm64 controller-revision-hash controller-uid cpu default default-scheduler \
    ephemeral-storage false job-name kube-node-lease kube-public kube-system linux memory no pod-template-hash run \
    system-cluster-critical system-node-critical true windows yes";
/// Values that the schema does not list, and the words of commands.
const WORDS: &str = "Complete Completed ContainerCreating ContainersReady CrashLoopBackOff DiskPressure DisruptionTarget \
    DoesNotExist ErrImagePull Error Evicted Exists Failed False ImagePullBackOff In Initialized MemoryPressure \
    NetworkUnavailable NoExecute NoSchedule NotIn OOMKilled PIDPressure PodScheduled PreferNoSchedule Ready True Unknown \
    Unschedulable Container Delete Retain LeastAllocated MostAllocated RequestedToCapacityRatio List System \
    add annotate apply background capacity condition cordon crash create delete drain env foreground healthy image import \
    in json kubectl lab label merge never-ready notin orphan patch pause pull-error remove replace resources restart resume \
    rollout scale scheduler set sleep start static-pod stop storage strategic taint uncordon undo usage";
/// What the domains of Kubernetes' own keys are made of.
const DOMAIN_PARTS: &str = "alpha app apps batch beta cloudprovider cluster-autoscaler controller deployment failure-domain \
    ignore-taint kubectl node node-restriction node-role pv readiness startup-taint statefulset storage storageclass \
    topology volume";
/// What follows the slash in Kubernetes' own keys, and in the simulator's.
const KEY_NAMES: &str = "arch aws-ebs bind-completed bound-by-controller clock-lead-seconds component config.mirror \
    controller-uid desired-replicas dropped-difference exclude-disruption gce-pd hostname instance instance-type \
    is-default-class job-completion-index job-name managed-by max-replicas metadata.name name no-provisioner os part-of \
    pod-deletion-cost pod-index pod-name provisioned-by pv-protection pvc-protection region restartedAt revision \
    selected-node shutdown-seconds startup-seconds storage-class storage-provisioner topology-key version zone";

pub(crate) struct Vocabulary {
    /// Kinds in every spelling, API versions, plugins, and the values of the schema's enums.
    words: BTreeSet<String>,
    fields: BTreeSet<String>,
}

impl Vocabulary {
    pub fn of(release: Release) -> Vocabulary {
        let mut known = Vocabulary { words: BTreeSet::new(), fields: BTreeSet::new() };
        let mut types: Vec<Type> = Vec::new();
        for kind in Kind::builtins().iter().chain([&Kind::SCHEDULER_CONFIGURATION]) {
            known.words.extend([
                kind.name.to_string(),
                kind.name.to_lowercase(),
                kind.plural.to_string(),
                kind.api_version(),
            ]);
            known.words.extend(kind.short_names.iter().map(|name| (*name).to_owned()));
            types.extend(schema::root(kind));
        }
        for plugin in plugins::all(release) {
            known.words.extend([plugin.name.to_owned(), format!("{}Args", plugin.name)]);
            types.extend(schema::plugin_arguments(plugin.name));
        }
        let mut next = 0;
        while let Some(fields) = types.get(next).map(|each| each.fields()) {
            for field in fields {
                known.fields.insert(field.name.to_owned());
                known.words.extend(field.enum_values().map(str::to_owned));
                let inner = field.value_type.element();
                types.extend((!types.contains(&inner)).then_some(inner));
            }
            next += 1;
        }
        known
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.words.contains(word) || is_among(word, WORDS)
    }

    /// Whether it is a field of some object, or a resource such as `requests.cpu`.
    pub fn has_field(&self, name: &str) -> bool {
        let is_known = |part: &str| self.fields.contains(part) || self.has_word(part) || is_reserved(part);
        name == "$patch" || name.split(['.', '/']).all(|part| is_known(part) || is_among(part, "count from op"))
    }
}

/// Whether a name or a value stays as it is. A short number does, since `Gt` and `Lt` compare it.
pub(crate) fn is_reserved(text: &str) -> bool {
    let digits = text.trim_start_matches('-').trim_start_matches("hugepages-");
    text.is_empty()
        || is_among(text, RESERVED)
        || !text.contains('/') && KnownTaint::of(text).is_some()
        || digits.len() <= 5 && is_amount(digits) && digits.bytes().filter(u8::is_ascii_digit).count() <= 4
}

/// Such as `500m`, `25%` or `30s`.
pub(crate) fn is_amount(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
        && (Quantity::parse(text.trim_end_matches('%')).is_ok() || parse_duration(text).is_some())
}

/// Which parts of the key `domain/name` are well known.
pub(crate) fn known_parts(domain: &str, name: &str) -> (bool, bool) {
    let prefix = domain.strip_suffix("kubernetes.io").or(domain.strip_suffix("k8s.io"));
    let is_kubernetes = domain == "schedlab"
        || prefix.is_some_and(|it| it.split_terminator('.').all(|part| is_among(part, DOMAIN_PARTS)));
    let meaning = |domain, name| KnownTaint::of(&format!("{domain}/{name}"));
    match meaning(domain, name) {
        None => (is_kubernetes, is_kubernetes && is_among(name, KEY_NAMES)),
        // Some taints are known by one part, and the other is the user's.
        Some(_) if meaning("example.com", name).is_some() && meaning("example.com", name) == meaning(domain, name) => {
            (false, true)
        }
        Some(KnownTaint::CsiDriver) => (false, true),
        Some(_) => (true, meaning(domain, "other").is_none()),
    }
}
