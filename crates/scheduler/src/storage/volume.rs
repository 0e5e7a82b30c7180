//! A typed view of a PersistentVolume.

use std::rc::Rc;

use schedlab_api::{Labels, Object, Operator, Quantity, Requirement, Value};

use super::{AccessModes, BETA_CLASS, Claim, InTree};
use crate::NodeTerm;
use crate::plugins::volume_zone;

/// The labels that say where a volume is: two of today, then their old forms.
pub(crate) const ZONE_LABELS: [&str; 4] = [
    "topology.kubernetes.io/zone",
    "topology.kubernetes.io/region",
    "failure-domain.beta.kubernetes.io/zone",
    "failure-domain.beta.kubernetes.io/region",
];

/// The claim that a volume is bound to, or kept for.
#[derive(Clone, Debug, PartialEq)]
pub struct ClaimRef {
    pub namespace: Rc<str>,
    pub name: Rc<str>,
    /// Empty if any claim of that name may have the volume.
    pub uid: String,
}

/// What a volume offers, and where.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Volume {
    pub name: Rc<str>,
    pub labels: Labels,
    /// Empty if it has none.
    pub class: Rc<str>,
    pub capacity: Quantity,
    pub modes: AccessModes,
    pub is_block: bool,
    pub attributes_class: String,
    pub claim: Option<ClaimRef>,
    /// Alternatives, one of which a node must meet. `None` if every node can reach it.
    pub node_terms: Option<Rc<[NodeTerm]>>,
    /// Its CSI driver, and its handle there.
    pub csi: Option<(Rc<str>, Rc<str>)>,
    /// Its in-tree plugin and its disk there, if a CSI driver can stand in for that plugin.
    pub in_tree: Option<(&'static InTree, Rc<str>)>,
    pub is_terminating: bool,
    /// Its phase is `Available`.
    pub is_available: bool,
}

impl Volume {
    /// Reads a PersistentVolume, with its metadata and its status.
    pub fn new(volume: &Value) -> Self {
        let spec = &volume["spec"];
        let terms = |required: &Value| required["nodeSelectorTerms"].items().iter().map(NodeTerm::new).collect();
        Self {
            name: volume.name().into(),
            labels: volume.labels(),
            class: volume.annotation(BETA_CLASS).unwrap_or(spec["storageClassName"].text()).into(),
            capacity: Quantity::from_value(&spec["capacity"]["storage"]).unwrap_or_default(),
            modes: AccessModes::new(&spec["accessModes"]),
            is_block: spec["volumeMode"] == "Block",
            attributes_class: spec["volumeAttributesClassName"].text().to_owned(),
            claim: spec.get("claimRef").map(|claim| ClaimRef {
                namespace: claim["namespace"].text().into(),
                name: claim["name"].text().into(),
                uid: claim["uid"].text().to_owned(),
            }),
            node_terms: spec["nodeAffinity"].get("required").map(terms),
            csi: spec.get("csi").map(|csi| (csi["driver"].text().into(), csi["volumeHandle"].text().into())),
            in_tree: InTree::of(spec).map(|(plugin, disk)| (plugin, disk.into())),
            is_terminating: !volume["metadata"]["deletionTimestamp"].is_null(),
            is_available: volume["status"]["phase"] == "Available",
        }
    }

    /// Whether its `claimRef` names this claim.
    pub fn is_for(&self, claim: &Claim) -> bool {
        self.claim.as_ref().is_some_and(|own| {
            own.name == claim.name && own.namespace == claim.namespace && (own.uid.is_empty() || own.uid == claim.uid)
        })
    }

    /// The zones and regions that its labels name. One label lists several with `__` between them.
    pub fn zones(&self) -> Vec<Requirement> {
        let read = |key: &&str| {
            let values: Vec<_> = self.labels.get(key)?.split("__").map(str::to_owned).collect();
            let is_valid = values.iter().all(|value| !value.is_empty());
            is_valid.then(|| Requirement { key: (*key).to_owned(), operator: Operator::In, values })
        };
        ZONE_LABELS.iter().filter_map(read).collect()
    }

    /// Whether both its node affinity and its labels let a node use it.
    pub fn serves(&self, node: &Labels) -> bool {
        self.is_reachable_from(node) && volume_zone::unmet(&self.zones(), node).is_none()
    }

    /// Whether a node with these labels meets its node affinity. Upstream ignores `matchFields` here.
    pub fn is_reachable_from(&self, node: &Labels) -> bool {
        let holds = |term: &NodeTerm| {
            !(term.expressions.is_empty() && term.fields.is_empty())
                && term.errors.is_empty()
                && term.expressions.iter().all(|each| each.admits(node.get(&each.key)))
        };
        self.node_terms.as_ref().is_none_or(|terms| terms.iter().any(holds))
    }
}
