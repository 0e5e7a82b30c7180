//! The text of `kubectl describe`, one family of kinds a file.

mod container;
mod generic;
mod node;
mod others;
mod page;
mod pod;
mod quota;
mod storage;
mod volumes;
mod workloads;

use schedlab_api::compact::BTreeMap;
use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::selector::FieldTerm;
use schedlab_api::{Kind, Object, Release, Time, Value};
use schedlab_cluster::{Cluster, Query};

use crate::fields::{Fields, or};
use crate::print::table::event_interval;
use crate::print::{sort, tabs};
use crate::resource::Target;
use page::Page;

/// Every recent event, by what it is about. They are read once for all the objects that a command describes.
pub struct Events(BTreeMap<String, Vec<Value>>);

fn subject(kind: &str, namespace: &str, name: &str) -> String {
    format!("{kind}/{namespace}/{name}")
}

impl Events {
    pub fn read(targets: &[Target], cluster: &Cluster) -> Events {
        let mut query = Query::default();
        if let [only] = targets {
            query.fields.terms.push(FieldTerm {
                field: "involvedObject.name".into(),
                value: only.name().into(),
                equal: true,
            });
        }
        let events = cluster.list(&Kind::EVENT, &query).unwrap_or_default();
        let events = events.into_iter().map(|object| Target { kind: Kind::EVENT, object }).collect();
        let mut by_subject: BTreeMap<String, Vec<Value>> = BTreeMap::new();
        for Target { object, .. } in sort::by_last_seen(events) {
            let about = object.at("involvedObject");
            let key = subject(about.text_at("kind"), about.text_at("namespace"), about.text_at("name"));
            by_subject.entry(key).or_default().push(object);
        }
        Events(by_subject)
    }

    fn write(&self, target: &Target, now: Time, page: &mut Page) {
        let events = self.0.get(&subject(&target.kind.name, target.namespace(), target.name())).into_iter().flatten();
        // An earlier object of the same name had events of its own.
        let mut events =
            events.filter(|event| ["", target.object.uid()].contains(&event.text_at("involvedObject.uid"))).peekable();
        if events.peek().is_none() {
            return page.field(0, "Events", "<none>");
        }
        page.line(0, "Events:");
        page.line(1, "Type\tReason\tAge\tFrom\tMessage\n  ----\t------\t----\t----\t-------");
        for event in events {
            let from = or(event.text_at("source.component"), event.text_at("reportingComponent"));
            let age = event_interval(event, now);
            let message = match (event.text_at("involvedObject.fieldPath"), event.text_at("message").trim()) {
                (field, message) if field.is_empty() || !page.has(changes::DESCRIBE_EVENT_FIELD) => message.to_owned(),
                (field, message) => format!("{field}: {message}"),
            };
            page.row(1, &[event.text_at("type"), event.text_at("reason"), &age, from, &message]);
        }
    }
}

/// The whole description of an object.
pub fn describe(target: &Target, events: Option<&Events>, cluster: &Cluster) -> String {
    let (object, page) = (&target.object, &mut Page::new(cluster.release()));
    let name = if Kind::builtins().contains(&target.kind) { &*target.kind.name } else { "" };
    let write: fn(&Value, &Cluster, &mut Page) = match name {
        "Pod" => pod::pod,
        "Node" => node::node,
        "Deployment" => workloads::deployment,
        "ReplicaSet" | "ReplicationController" => workloads::replica_set,
        "DaemonSet" => workloads::daemon_set,
        "StatefulSet" => workloads::stateful_set,
        "Job" => workloads::job,
        "CronJob" => workloads::cron_job,
        "PodDisruptionBudget" => others::disruption_budget,
        "PriorityClass" => others::priority_class,
        "Namespace" => others::namespace,
        "LimitRange" => others::limit_range,
        "ResourceQuota" => quota::quota,
        "PersistentVolumeClaim" => storage::claim,
        "PersistentVolume" => storage::volume,
        "StorageClass" => storage::class,
        "CSINode" => storage::node,
        "Service" => others::service,
        "ConfigMap" => others::config_map,
        "Secret" => others::secret,
        "ServiceAccount" => others::service_account,
        _ => generic::object,
    };
    write(object, cluster, page);
    if let Some(events) = events.filter(|_| !["Namespace", "LimitRange", "ResourceQuota", "Secret"].contains(&name)) {
        events.write(target, cluster.now(), page);
    }
    tabs::align_blocks(page.text())
}

/// A pod template with its tabs left in, as `rollout history` prints it.
pub fn unaligned_template(template: &Value, release: Release) -> String {
    let mut page = Page::new(release);
    pod::template(template, &mut page);
    page.text().into()
}
