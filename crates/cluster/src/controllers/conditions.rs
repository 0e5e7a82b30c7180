//! The `conditions` list of a workload's status.

use schedlab_api::{Object, Time, Value, json};

pub(super) struct Conditions(Vec<Value>);

impl Conditions {
    pub fn of(status: &Value) -> Self {
        Self(status["conditions"].items().to_vec())
    }

    /// The condition of a type, or null.
    pub fn get(&self, kind: &str) -> &Value {
        self.0.iter().find(|condition| condition["type"] == kind).unwrap_or(&Value::Null)
    }

    /// Sets a condition and returns it, unless it already has this status and reason.
    pub fn set(
        &mut self,
        kind: &str,
        status: &str,
        reason: &str,
        message: &dyn Fn() -> String,
        now: Time,
    ) -> Option<&mut Value> {
        let current = self.get(kind);
        if current["status"] == status && current["reason"] == reason {
            return None;
        }
        let since =
            if current["status"] == status { current["lastTransitionTime"].clone() } else { now.timestamp().into() };
        self.remove(kind);
        self.0.push(json!({"type": kind, "status": status, "reason": reason, "message": message(), "lastTransitionTime": since}));
        self.0.last_mut()
    }

    pub fn get_mut(&mut self, kind: &str) -> Option<&mut Value> {
        self.0.iter_mut().find(|condition| condition["type"] == kind)
    }

    pub fn remove(&mut self, kind: &str) {
        self.0.retain(|condition| condition["type"] != kind);
    }

    pub fn into_value(self) -> Value {
        self.0.into()
    }
}
