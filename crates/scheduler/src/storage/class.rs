//! A typed view of a StorageClass.

use std::rc::Rc;

use schedlab_api::{Labels, Object, Operator, Requirement, Value};

/// The provisioner of a class whose volumes are all made by hand.
pub const NO_PROVISIONER: &str = "kubernetes.io/no-provisioner";

/// When and where a class makes volumes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    pub name: Rc<str>,
    pub provisioner: Rc<str>,
    /// `WaitForFirstConsumer` rather than `Immediate`.
    pub waits_for_consumer: bool,
    /// `allowedTopologies`: alternatives, one of which a node must meet. Empty if any node will do.
    pub topologies: Vec<Vec<Requirement>>,
}

impl Class {
    /// Reads a StorageClass.
    pub fn new(class: &Value) -> Self {
        let requirement = |each: &Value| Requirement {
            key: each["key"].text().to_owned(),
            operator: Operator::In,
            values: each["values"].items().iter().map(|value| value.text().to_owned()).collect(),
        };
        let term = |term: &Value| term["matchLabelExpressions"].items().iter().map(requirement).collect();
        Self {
            name: class.name().into(),
            provisioner: class["provisioner"].text().into(),
            waits_for_consumer: class["volumeBindingMode"] == "WaitForFirstConsumer",
            topologies: class["allowedTopologies"].items().iter().map(term).collect(),
        }
    }

    /// Whether it makes volumes.
    pub fn provisions(&self) -> bool {
        !matches!(&*self.provisioner, "" | NO_PROVISIONER)
    }

    /// Whether it may make a volume for a node with these labels.
    pub fn allows(&self, node: &Labels) -> bool {
        let holds =
            |term: &Vec<Requirement>| !term.is_empty() && term.iter().all(|each| each.admits(node.get(&each.key)));
        self.topologies.is_empty() || self.topologies.iter().any(holds)
    }
}
