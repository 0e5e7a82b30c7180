//! The parts of a pod that decide where it goes, read once and shared between the pods of a template.

use std::rc::Rc;

use schedlab_api::labels::Labels;
use schedlab_api::object::Object;
use schedlab_api::release::changes::control_plane::SIDECARS_TAKE_HOST_PORTS;
use schedlab_api::selector::Selector;
use schedlab_api::taint::{Taint, Toleration};
use schedlab_api::{Release, Value};

use crate::plugins::volume_restrictions::DISKS;
use crate::storage::{ClaimSource, InTree};
use crate::{DEFAULT_SCHEDULER, NodeTerm, Resources};

/// The field that holds an affinity's requirements.
pub const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
/// The field that holds an affinity's preferences.
pub const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";

const HOST_NAME: &str = "/hostname";
/// The fields in which the pods of one StatefulSet, indexed Job or DaemonSet differ, as JSON pointers.
const PERSONAL: [&str; 2] = [
    HOST_NAME,
    "/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchFields/0/values/0",
];

/// Pods of one shape are interchangeable to the scheduler, which shares its work between them.
#[derive(Debug)]
pub struct Shape {
    /// Unique within a cluster.
    pub id: u64,
    pub namespace: Rc<str>,
    pub labels: Labels,
    pub spec: Rc<PodSpec>,
}

impl Shape {
    /// Whether one of its volumes gives this claim as its `claimName`.
    pub(crate) fn names_claim(&self, namespace: &str, claim: &str) -> bool {
        *self.namespace == *namespace && self.spec.named_claims().any(|name| **name == *claim)
    }
}

/// A typed view of a defaulted pod spec.
#[derive(Clone, Debug)]
pub struct PodSpec {
    /// Every field, as stored, except that a personal one may be a sibling's. See [`Self::to_json`].
    pub json: Rc<Value>,
    /// The personal field in which it differs from `json`, and its own value there.
    personal: Option<(&'static str, Box<str>)>,
    pub tolerations: Rc<[Toleration]>,
    pub node_selector: Labels,
    /// Alternatives, one of which must hold. `None` when the pod has no required node affinity.
    pub required_node_terms: Option<Vec<NodeTerm>>,
    pub preferred_node_terms: Vec<(i32, NodeTerm)>,
    pub pod_terms: Vec<PodTerm>,
    pub spread: Vec<SpreadConstraint>,
    pub requests: Resources,
    pub host_ports: Vec<HostPort>,
    pub claims: Box<[ClaimSource]>,
    /// It names a disk itself, without a claim.
    pub(crate) has_disks: bool,
    pub priority: i32,
    pub may_preempt: bool,
    pub is_gated: bool,
    /// `None` for the default one.
    scheduler_name: Option<Box<str>>,
    pub(crate) scored: Resources,
    pub(crate) scored_as_assigned: Resources,
    pub(crate) images: Vec<String>,
}

impl PodSpec {
    /// Reads the `spec` of a Pod or of a pod template.
    pub fn new(json: Value) -> Self {
        let node_affinity = &json["affinity"]["nodeAffinity"];
        let requests = Resources::of_pod(&json, "requests");
        let containers = || json["initContainers"].items().iter().chain(json["containers"].items());
        let is_disk = |volume: &Value| {
            InTree::of(volume).is_some() || DISKS.iter().any(|(source, _)| volume.get(source).is_some())
        };
        Self {
            tolerations: json["tolerations"].items().iter().map(Toleration::from_value).collect(),
            node_selector: Labels::from_value(&json["nodeSelector"]),
            required_node_terms: NodeTerm::required(node_affinity),
            preferred_node_terms: NodeTerm::preferred(node_affinity),
            pod_terms: PodTerm::all(&json["affinity"]),
            spread: json["topologySpreadConstraints"].items().iter().map(SpreadConstraint::new).collect(),
            host_ports: HostPort::all(&json),
            claims: ClaimSource::all(&json),
            has_disks: json["volumes"].items().iter().any(is_disk),
            priority: json["priority"].int() as i32,
            may_preempt: json["preemptionPolicy"] != "Never",
            is_gated: !json["schedulingGates"].items().is_empty(),
            scheduler_name: json["schedulerName"]
                .as_str()
                .filter(|name| !matches!(*name, "" | DEFAULT_SCHEDULER))
                .map(Box::from),
            scored: Resources::scored(&json),
            scored_as_assigned: Resources::scored_as_assigned(&json, &requests),
            images: containers().map(|container| with_tag(container["image"].text())).collect(),
            requests,
            json: Rc::new(json),
            personal: None,
        }
    }

    /// Leaves out what a release overlooks.
    pub fn seen_by(mut self, release: Release) -> Self {
        self.host_ports
            .retain(|port| release.has(SIDECARS_TAKE_HOST_PORTS) || port.field.starts_with("spec.containers"));
        self
    }

    /// Shares a sibling's JSON, which is most of a pod's memory, if the two differ only in one personal field.
    pub fn sharing_with(mut self, sibling: &Self) -> Self {
        for field in PERSONAL {
            let Some(theirs) = sibling.json.pointer(field) else { continue };
            let Some(place) = Rc::make_mut(&mut self.json).pointer_mut(field).filter(|own| own.is_string()) else {
                continue;
            };
            let own = std::mem::replace(place, theirs.clone());
            if self.json == sibling.json {
                let (json, tolerations) = (sibling.json.clone(), sibling.tolerations.clone());
                return Self { json, tolerations, personal: Some((field, own.text().into())), ..self };
            }
            set(Rc::make_mut(&mut self.json), field, own);
        }
        self
    }

    /// The same daemon for another node. `None` if this is its node already, or if it is pinned to none.
    pub fn pinned_to(&self, node: &str) -> Option<Self> {
        let mut spec = self.clone();
        let field = spec.required_node_terms.as_mut()?.first_mut()?.fields.first_mut()?;
        node.clone_into(field.values.first_mut().filter(|pinned| *pinned != node)?);
        Some(Self { personal: Some((PERSONAL[1], node.into())), ..spec })
    }

    /// Every field, as stored.
    pub fn to_json(&self) -> Value {
        let mut json = Value::clone(&self.json);
        self.personal.iter().for_each(|(field, own)| set(&mut json, field, (**own).into()));
        json
    }

    /// Whether this is what [`Self::to_json`] gives.
    pub fn is(&self, json: &Value) -> bool {
        match &self.personal {
            None => *self.json == *json,
            Some((field, own)) => json.pointer(field).is_some_and(|other| *other == **own) && self.to_json() == *json,
        }
    }

    /// The profile that it asks for.
    pub fn scheduler_name(&self) -> &str {
        self.scheduler_name.as_deref().unwrap_or(DEFAULT_SCHEDULER)
    }

    /// The first toleration that matches a taint, with its index. It alone sets the time allowed.
    pub fn toleration_for(&self, taint: &Taint) -> Option<(usize, &Toleration)> {
        self.tolerations.iter().enumerate().find(|(_, toleration)| toleration.tolerates(taint))
    }

    /// Whether the volume plugins have anything to say of it.
    pub fn has_storage(&self) -> bool {
        self.has_disks || !self.claims.is_empty()
    }

    /// Its claims, apart from those of ephemeral volumes.
    pub(crate) fn named_claims(&self) -> impl Iterator<Item = &Rc<str>> {
        self.claims.iter().filter_map(|source| source.claim.as_ref())
    }

    pub(crate) fn differs_only_in_host_name_and_claims(&self, other: &Self) -> bool {
        fn unclaimed(spec: &PodSpec) -> impl Iterator<Item = Option<&Value>> {
            spec.json["volumes"]
                .items()
                .iter()
                .map(|volume| volume.get("persistentVolumeClaim").is_none().then_some(volume))
        }
        let is_compared = |(field, _): &(&String, &Value)| *field != "hostname" && *field != "volumes";
        let [own, theirs] = [self, other].map(|spec| spec.personal.as_ref().filter(|(field, _)| *field != HOST_NAME));
        own == theirs
            && (Rc::ptr_eq(&self.json, &other.json)
                || self.json.entries().filter(is_compared).eq(other.json.entries().filter(is_compared))
                    && unclaimed(self).eq(unclaimed(other)))
    }
}

fn set(json: &mut Value, pointer: &str, value: Value) {
    if let Some(place) = json.pointer_mut(pointer) {
        *place = value;
    }
}

pub(crate) fn with_tag(image: &str) -> String {
    if image.rfind(':') > image.rfind('/') { image.to_owned() } else { format!("{image}:latest") }
}

/// Which list of `affinity` a pod term stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermKind {
    RequiredAffinity,
    RequiredAntiAffinity,
    PreferredAffinity,
    PreferredAntiAffinity,
}

impl TermKind {
    const ALL: [Self; 4] =
        [Self::RequiredAffinity, Self::RequiredAntiAffinity, Self::PreferredAffinity, Self::PreferredAntiAffinity];

    fn place(self) -> (&'static str, &'static str) {
        match self {
            Self::RequiredAffinity => ("podAffinity", REQUIRED),
            Self::RequiredAntiAffinity => ("podAntiAffinity", REQUIRED),
            Self::PreferredAffinity => ("podAffinity", PREFERRED),
            Self::PreferredAntiAffinity => ("podAntiAffinity", PREFERRED),
        }
    }
}

/// One term of pod affinity or anti-affinity.
#[derive(Clone, Debug)]
pub struct PodTerm {
    pub kind: TermKind,
    /// The position in its own list.
    pub index: usize,
    /// Zero for a required term.
    pub weight: i32,
    pub topology_key: String,
    pub selector: Selector,
    pub namespaces: Vec<String>,
    pub namespace_selector: Option<Selector>,
}

impl PodTerm {
    fn all(affinity: &Value) -> Vec<Self> {
        let mut terms = Vec::new();
        for kind in TermKind::ALL {
            let (side, list) = kind.place();
            for (index, entry) in affinity[side][list].items().iter().enumerate() {
                let term = entry.get("podAffinityTerm").unwrap_or(entry);
                terms.push(Self {
                    kind,
                    index,
                    weight: entry["weight"].int() as i32,
                    topology_key: term["topologyKey"].text().to_owned(),
                    selector: Selector::from_value(&term["labelSelector"]),
                    namespaces: term["namespaces"].items().iter().map(|name| name.text().to_owned()).collect(),
                    namespace_selector: term.get("namespaceSelector").map(Selector::from_value),
                });
            }
        }
        terms
    }

    /// The term's path in a Pod.
    pub fn field(&self) -> String {
        let (side, list) = self.kind.place();
        format!("spec.affinity.{side}.{list}[{}]", self.index)
    }
}

/// One topology spread constraint.
#[derive(Clone, Debug)]
pub struct SpreadConstraint {
    pub max_skew: i32,
    pub topology_key: String,
    /// `DoNotSchedule` rather than `ScheduleAnyway`.
    pub is_hard: bool,
    pub selector: Rc<Selector>,
    pub match_label_keys: Vec<String>,
    pub min_domains: i32,
    pub honors_affinity: bool,
    pub honors_taints: bool,
}

impl SpreadConstraint {
    pub(crate) fn new(constraint: &Value) -> Self {
        Self {
            max_skew: constraint["maxSkew"].int() as i32,
            topology_key: constraint["topologyKey"].text().to_owned(),
            is_hard: constraint["whenUnsatisfiable"] == "DoNotSchedule",
            selector: Rc::new(Selector::from_value(&constraint["labelSelector"])),
            match_label_keys: constraint["matchLabelKeys"].items().iter().map(|key| key.text().to_owned()).collect(),
            min_domains: (constraint["minDomains"].int() as i32).max(1),
            honors_affinity: constraint["nodeAffinityPolicy"] != "Ignore",
            honors_taints: constraint["nodeTaintsPolicy"] == "Honor",
        }
    }
}

/// A port that a pod takes on its node.
#[derive(Clone, Debug)]
pub struct HostPort {
    pub port: i64,
    pub protocol: String,
    /// `None` for every address.
    pub address: Option<String>,
    /// The port's path in a Pod.
    pub field: String,
}

impl HostPort {
    fn all(spec: &Value) -> Vec<Self> {
        let mut ports = Vec::new();
        for list in ["initContainers", "containers"] {
            let containers = spec[list].items().iter().enumerate();
            for (index, container) in containers.filter(|(_, c)| list == "containers" || c["restartPolicy"] == "Always")
            {
                for (position, port) in container["ports"].items().iter().enumerate() {
                    if port["hostPort"].int() > 0 {
                        ports.push(Self {
                            port: port["hostPort"].int(),
                            protocol: port["protocol"].as_str().unwrap_or("TCP").to_owned(),
                            address: port["hostIP"]
                                .as_str()
                                .filter(|ip| !matches!(*ip, "" | "0.0.0.0"))
                                .map(str::to_owned),
                            field: format!("spec.{list}[{index}].ports[{position}]"),
                        });
                    }
                }
            }
        }
        ports
    }

    /// Whether the two cannot share a node.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let same_address = self.address.is_none() || other.address.is_none() || self.address == other.address;
        self.port == other.port && self.protocol == other.protocol && same_address
    }
}
