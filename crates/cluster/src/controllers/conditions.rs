//! The `conditions` list of a status.

use std::rc::Rc;

use schedlab_api::{Time, Value, json};

use crate::typed::whole_second;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Condition {
    pub kind: &'static str,
    /// `True`, `False` or `Unknown`.
    pub status: &'static str,
    pub reason: &'static str,
    pub message: Rc<str>,
    /// `lastTransitionTime`.
    pub since: Time,
    /// `lastUpdateTime`, which only a Deployment's have.
    pub updated: Option<Time>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Conditions(Vec<Condition>);

impl Conditions {
    pub fn get(&self, kind: &str) -> Option<&Condition> {
        self.0.iter().find(|condition| condition.kind == kind)
    }

    pub fn get_mut(&mut self, kind: &str) -> Option<&mut Condition> {
        self.0.iter_mut().find(|condition| condition.kind == kind)
    }

    /// Sets a condition and returns it, unless it already has this status and reason.
    pub fn set(
        &mut self,
        (kind, status, reason): (&'static str, &'static str, &'static str),
        message: &dyn Fn() -> String,
        now: Time,
    ) -> Option<&mut Condition> {
        let unchanged = self.get(kind).filter(|current| current.status == status);
        if unchanged.is_some_and(|current| current.reason == reason) {
            return None;
        }
        let since = unchanged.map_or(whole_second(now), |current| current.since);
        self.remove(kind);
        self.0.push(Condition { kind, status, reason, message: message().into(), since, updated: None });
        self.0.last_mut()
    }

    pub fn remove(&mut self, kind: &str) {
        self.0.retain(|condition| condition.kind != kind);
    }

    pub fn to_value(&self) -> Value {
        let to_value = |Condition { kind, status, reason, message, since, updated }: &Condition| {
            let mut condition = json!({
                "type": kind, "status": status, "reason": reason, "message": **message, "lastTransitionTime": since.timestamp(),
            });
            updated.iter().for_each(|updated| condition["lastUpdateTime"] = updated.timestamp().into());
            condition
        };
        self.0.iter().map(to_value).collect()
    }
}
