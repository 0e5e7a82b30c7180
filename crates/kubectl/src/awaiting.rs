//! Waiting for objects, one after another, to meet a condition: the heart of `wait`, `delete` and `scale`.

use std::rc::Rc;
use std::time::Duration;

use schedlab_api::{Time, Value};
use schedlab_cluster::Cluster;
use schedlab_message::{Message, message};

use crate::failure::Failure;
use crate::fields::{Fields, condition, plain};
use crate::jsonpath::JsonPath;
use crate::resource::{Identity, Target};
use crate::session::Session;
use crate::waiter::{Step, Task};
use crate::writer::Writer;

/// What an object must come to.
#[derive(Clone)]
pub enum Condition {
    Gone,
    Exists,
    /// An entry of `status.conditions` has this status.
    Status {
        kind: String,
        status: String,
    },
    /// A field has this value, or any if none is given.
    Field {
        path: JsonPath,
        text: String,
        value: Option<String>,
    },
    /// A workload has as many pods as it asks for.
    Scaled,
}

/// The moment at which a timeout ends. Zero, like no timeout, means never.
pub fn deadline(timeout: Option<Duration>, now: Time) -> Option<Time> {
    timeout.filter(|timeout| !timeout.is_zero()).map(|timeout| now.plus(timeout))
}

/// A wait in progress.
#[derive(Clone)]
pub struct Awaiting {
    objects: Rc<[Identity]>,
    /// How many of the objects are done with.
    met: usize,
    /// Each object must meet them in turn.
    conditions: Rc<[Condition]>,
    /// How many of them the next object has met.
    conditions_met: usize,
    deadline: Option<Time>,
    /// What is said of an object that has not met the condition by then.
    complaint: &'static str,
    /// Reports each object as it meets the condition.
    reporter: Option<Writer>,
}

impl Awaiting {
    pub fn new(objects: Vec<Identity>, conditions: Vec<Condition>, deadline: Option<Time>) -> Awaiting {
        let complaint = "timed out waiting for the condition on";
        Awaiting {
            objects: objects.into(),
            met: 0,
            conditions: conditions.into(),
            conditions_met: 0,
            deadline,
            complaint,
            reporter: None,
        }
    }

    /// One look at the objects, as `wait --timeout=0` takes.
    pub fn once(objects: Vec<Identity>, conditions: Vec<Condition>, now: Time) -> Awaiting {
        Awaiting { complaint: "condition not met for", ..Awaiting::new(objects, conditions, Some(now)) }
    }

    pub fn reporting(self, reporter: Writer) -> Awaiting {
        Awaiting { reporter: Some(reporter), ..self }
    }
}

impl Condition {
    fn is_met(&self, identity: &Identity, cluster: &Cluster) -> Result<bool, Failure> {
        if matches!(self, Condition::Gone) {
            return Ok(identity.is_gone(cluster));
        }
        let Some(Target { object, .. }) = identity.fetch(cluster) else { return Ok(false) };
        Ok(match self {
            Condition::Gone | Condition::Exists => true,
            Condition::Status { kind, status } => has_status(&object, kind, status),
            Condition::Field { path, value, .. } => has_field(&object, path, value.as_deref())?,
            Condition::Scaled => object.int_at("status.replicas") == object.int_at("spec.replicas"),
        })
    }
}

fn has_status(object: &Value, kind: &str, status: &str) -> bool {
    let found = condition(object, kind);
    let observed = found.at("observedGeneration").as_i64().or(object.at("status.observedGeneration").as_i64());
    let is_stale = observed.is_some_and(|observed| observed < object.int_at("metadata.generation"));
    !is_stale && found.text_at("status").eq_ignore_ascii_case(status)
}

fn has_field(object: &Value, path: &JsonPath, expected: Option<&str>) -> Result<bool, Failure> {
    match (path.find(object)?.concat().as_slice(), expected) {
        ([], _) => Ok(false),
        ([_], None) => Ok(true),
        ([Value::Array(_) | Value::Object(_)], _) => {
            Err("jsonpath leads to a nested object or list which is not supported".into())
        }
        ([value], Some(expected)) => Ok(plain(value).trim() == expected.trim()),
        _ => Err("given jsonpath expression matches more than one value".into()),
    }
}

impl Task for Awaiting {
    fn poll(&mut self, session: &mut Session) -> Result<Step, Failure> {
        let is_late = self.deadline.is_some_and(|deadline| session.cluster.now() >= deadline);
        while let (Some(identity), Some(condition)) =
            (self.objects.get(self.met), self.conditions.get(self.conditions_met))
        {
            if condition.is_met(identity, session.cluster)? {
                if let Some(reporter) = &mut self.reporter {
                    let mut object = Value::Null;
                    object.put("metadata.name", identity.name.as_str());
                    let target =
                        identity.fetch(session.cluster).unwrap_or(Target { kind: identity.kind.clone(), object });
                    reporter.report(&target, "condition met", session)?;
                }
                self.conditions_met += 1;
                if self.conditions_met < self.conditions.len() {
                    continue;
                }
            } else if is_late {
                session.fail(format!("{} {}/{}", self.complaint, identity.kind.plural, identity.name));
            } else {
                return Ok(Step::Waiting);
            }
            (self.met, self.conditions_met) = (self.met + 1, 0);
        }
        Ok(Step::Done)
    }

    fn deadline(&self) -> Option<Time> {
        self.deadline
    }

    fn waiting_for(&self, cluster: &Cluster) -> Message {
        let Some(identity) = self.objects.get(self.met) else { return Message::default() };
        let object = identity.reference();
        match &self.conditions[self.conditions_met] {
            Condition::Gone => identity.waiting_to_go(cluster),
            Condition::Exists => message!("waiting-created", object),
            Condition::Status { kind, status } => message!("waiting-condition", object, kind, status),
            Condition::Field { text, .. } => message!("waiting-field", object, field = text),
            Condition::Scaled => message!("waiting-replicas", object),
        }
    }
}
