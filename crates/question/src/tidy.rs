//! Takes out of an object what no script needs: the server's bookkeeping, defaults of nodes, and the environment.

use schedlab_api::{Kind, Object, Value, json};

use crate::sketch::{is_among, remove, retain};

const BOOKKEEPING: &str = "uid resourceVersion generation managedFields blockOwnerDeletion lastProbeTime \
    lastHeartbeatTime imageID podIP podIPs qosClass observedGeneration kubernetes.io/metadata.name \
    kubectl.kubernetes.io/last-applied-configuration schedlab/assumed schedlab/assumption";
/// Maps that say nothing while they are empty. An empty selector says much.
const QUIET_WHEN_EMPTY: &str = "annotations labels lastState metadata resources securityContext spec status strategy";
/// The kinds whose status an import reads.
const WITH_STATUS: &str = "CronJob Job Node PersistentVolume PersistentVolumeClaim Pod StatefulSet";

/// What `lab add node` gives a node by itself.
const NODE_DEFAULTS: &str = "kubernetes.io/os=linux kubernetes.io/arch=amd64 beta.kubernetes.io/os=linux \
    beta.kubernetes.io/arch=amd64 cpu=4 memory=16Gi ephemeral-storage=100Gi pods=110";

/// Stands for a template's environment, so that two templates which differed only there still differ.
const DROPPED_DIFFERENCE: &str = "schedlab/dropped-difference";

/// Tidies the objects of one sketch.
#[derive(Default)]
pub(crate) struct Tidier {
    environments: Vec<Vec<Value>>,
}

impl Tidier {
    pub fn tidy(&mut self, mut object: Value) -> Value {
        if !is_among(object["kind"].text(), WITH_STATUS) {
            remove(&mut object, "", "status");
        }
        if object["kind"] == "Node" {
            tidy_node(&mut object);
        }
        let kind = Kind::builtin(object["apiVersion"].text(), object["kind"].text());
        if let Some(template) = kind.and_then(|kind| object.pointer_mut(kind.template_pointer()?)) {
            self.drop_environment(template);
        }
        for condition in object.pointer_mut("/status/conditions").and_then(Value::as_array_mut).into_iter().flatten() {
            remove(condition, "", "message");
        }
        drop_noise(&mut object);
        object
    }

    fn drop_environment(&mut self, template: &mut Value) {
        let mut dropped = Vec::new();
        for list in ["/spec/initContainers", "/spec/containers"] {
            for container in template.pointer_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
                dropped.extend(remove(container, "", "env"));
            }
        }
        let annotations = &template["metadata"]["annotations"];
        if !dropped.is_empty() && template["metadata"].is_object() && (annotations.is_null() || annotations.is_object())
        {
            let known = self.environments.iter().position(|other| *other == dropped);
            let number = known.unwrap_or(self.environments.len()) + 1;
            self.environments.extend(known.is_none().then_some(dropped));
            template["metadata"]["annotations"][DROPPED_DIFFERENCE] = number.to_string().into();
        }
    }
}

/// Leaves what `lab add node` can say, and any condition that is not healthy.
fn tidy_node(node: &mut Value) {
    let status = remove(node, "", "status").unwrap_or_default();
    let is_unusual =
        |condition: &&Value| condition["status"] != if condition["type"] == "Ready" { "True" } else { "False" };
    let conditions: Vec<Value> = status["conditions"].items().iter().filter(is_unusual).cloned().collect();
    let room = if status["allocatable"].is_null() { &status["capacity"] } else { &status["allocatable"] };
    node["status"] = json!({"capacity": room, "conditions": (!conditions.is_empty()).then_some(conditions)});
    let own_name = format!("kubernetes.io/hostname={}", node.name());
    let is_news = |key: &str, value: &Value| {
        let pair = format!("{key}={}", value.text());
        pair != own_name && !is_among(&pair, NODE_DEFAULTS)
    };
    retain(node, "/metadata/labels", &is_news);
    retain(node, "/status/capacity", &|key, value| is_news(key, value) && !key.starts_with("attachable-volumes-"));
}

fn drop_noise(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_noise),
        Value::Object(fields) => {
            fields.retain(|key, value| {
                // These hold the user's own keys, and a namespace may be selected by its name.
                if !is_among(key, "matchLabels nodeSelector") {
                    drop_noise(value);
                }
                let is_empty = value.as_object().is_some_and(|map| map.is_empty()) && is_among(key, QUIET_WHEN_EMPTY);
                !(value.is_null() || is_empty || is_among(key, BOOKKEEPING))
            });
        }
        _ => {}
    }
}
