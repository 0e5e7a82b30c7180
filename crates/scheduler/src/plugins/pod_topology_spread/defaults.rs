//! The constraints that a profile gives to pods that have none.

use std::rc::Rc;

use schedlab_api::{FieldError, Object, Selector, Value, json, names};

use super::HOSTNAME;
use crate::SpreadConstraint;

pub(super) struct Defaults {
    constraints: Vec<SpreadConstraint>,
    /// They are the built-in ones, which also score a node that lacks one of their keys.
    pub are_system: bool,
}

impl Defaults {
    pub fn new(args: &Value, errors: &mut Vec<FieldError>) -> Self {
        let (kind, listed) = (args["defaultingType"].text(), args["defaultConstraints"].items());
        let are_system = matches!(kind, "" | "System");
        if !are_system && kind != "List" {
            errors.push(FieldError::unsupported("defaultingType", kind, &["System", "List"]));
        } else if are_system && !listed.is_empty() {
            errors.push(FieldError::invalid(
                "defaultingType",
                &"System".into(),
                "when .defaultConstraints are not empty",
            ));
        }
        (0..listed.len()).for_each(|index| check(listed, index, errors));
        let system = [(HOSTNAME, 3), ("topology.kubernetes.io/zone", 5)]
            .map(|(key, skew)| json!({"topologyKey": key, "maxSkew": skew}));
        let constraints = if are_system { &system } else { listed };
        Self { constraints: constraints.iter().map(SpreadConstraint::new).collect(), are_system }
    }

    /// A pod that has neither a Service nor a controller gets none.
    pub fn for_siblings(&self, siblings: &Rc<Selector>) -> Vec<SpreadConstraint> {
        let constraints = self.constraints.iter().filter(|_| !siblings.is_everything());
        constraints.map(|constraint| SpreadConstraint { selector: siblings.clone(), ..constraint.clone() }).collect()
    }

    pub fn has_hard(&self) -> bool {
        self.constraints.iter().any(|constraint| constraint.is_hard)
    }
}

fn check(listed: &[Value], index: usize, errors: &mut Vec<FieldError>) {
    let (constraint, path) = (&listed[index], format!("defaultConstraints[{index}]"));
    let at = |field: &str| format!("{path}.{field}");
    let identity = |constraint: &Value| {
        format!("{{{}, {}}}", constraint["topologyKey"].text(), constraint["whenUnsatisfiable"].text())
    };
    let skew = constraint["maxSkew"].int();
    if skew <= 0 {
        errors.push(FieldError::invalid(&at("maxSkew"), &skew.into(), "not in valid range (0, inf)"));
    }
    match constraint["topologyKey"].text() {
        "" => errors.push(FieldError::required(&at("topologyKey"), "can not be empty")),
        key => errors
            .extend(names::label_key(key).iter().map(|why| FieldError::invalid(&at("topologyKey"), &key.into(), why))),
    }
    let actions = ["DoNotSchedule", "ScheduleAnyway"];
    match constraint["whenUnsatisfiable"].text() {
        "" => errors.push(FieldError::required(&at("whenUnsatisfiable"), "can not be empty")),
        action if !actions.contains(&action) => {
            errors.push(FieldError::unsupported(&at("whenUnsatisfiable"), action, &actions))
        }
        _ => {}
    }
    if !constraint["labelSelector"].is_null() {
        let why = "constraint must not define a selector, as they deduced for each pod";
        errors.push(FieldError::forbidden(&at("labelSelector"), why));
    }
    if listed[..index].iter().any(|earlier| identity(earlier) == identity(constraint)) {
        errors.push(FieldError::duplicate(&path, &identity(constraint).into()));
    }
}
