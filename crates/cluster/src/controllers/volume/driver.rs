//! Stands in for every CSI driver: it makes, attaches and deletes volumes that hold no data.

use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Kind, Object, Time, Value, json};
use schedlab_scheduler::storage::{Claim, SELECTED_NODE};

use super::binder::reference_to;
use super::{PROVISIONED_BY, STORAGE_PROVISIONER};
use crate::agenda::{Key, Uid, WorkQueue};
use crate::controllers::{Controller, WatchedPods};
use crate::object::Stored;
use crate::storage::{AttachmentStatus, Disk, VolumePhase};
use crate::store::{Change, Store};
use crate::{Cascade, Node, WriteOptions, server};

const PROVISION_SECONDS: i64 = 1;
/// On a class: the node label that its volumes are pinned by.
const TOPOLOGY_KEY: &str = "schedlab/topology-key";
const ZONE: &str = "topology.kubernetes.io/zone";

/// Its keys are claims, volumes and attachments.
#[derive(Clone, Default)]
pub(in crate::controllers) struct Drivers {
    /// The claims that ask for a volume, each with the time at which it is made. `None` once it has been.
    orders: BTreeMap<Uid, Option<Time>>,
    /// For a label, the first value that any node has. It is kept only for speed.
    first_domains: BTreeMap<Rc<str>, Option<Rc<str>>>,
}

fn asks_for_volume(claim: &Stored) -> bool {
    claim.body().annotation(STORAGE_PROVISIONER).is_some() && claim.body()["spec"]["volumeName"].text().is_empty()
}

fn is_unwanted(volume: &Stored) -> bool {
    VolumePhase::of(volume) == VolumePhase::Released
        && volume.body()["spec"]["persistentVolumeReclaimPolicy"] == "Delete"
        && Disk::of(volume).is_some()
}

impl Controller for Drivers {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::None
    }

    fn node_changed(&mut self, change: &Change<Node>, _: &Store, _: &mut WorkQueue) {
        if !self.first_domains.is_empty() && change.alters(Node::labels) {
            self.first_domains.clear();
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        let object = change.subject();
        if object.is(&Kind::PERSISTENT_VOLUME_CLAIM) {
            if change.current().is_some_and(asks_for_volume) {
                let due = self.orders.entry(object.uid).or_insert(Some(store.now.plus_seconds(PROVISION_SECONDS)));
                queue.set_timer(object.uid, *due);
            } else if self.orders.remove(&object.uid).is_some() {
                queue.set_timer(object.uid, None);
            }
        } else if object.is(&Kind::STORAGE_CLASS) {
            self.orders.iter().for_each(|(claim, due)| queue.set_timer(*claim, *due));
        } else if object.is(&Kind::VOLUME_ATTACHMENT) || object.is(&Kind::PERSISTENT_VOLUME) && is_unwanted(object) {
            queue.add(object.uid);
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, _: &mut WorkQueue) {
        let Some(object) = store.objects().get(uid).cloned() else { return };
        if object.is(&Kind::VOLUME_ATTACHMENT) {
            store.set_status(&object, AttachmentStatus);
        } else if object.is(&Kind::PERSISTENT_VOLUME_CLAIM) {
            self.provision(&object, store);
        } else if is_unwanted(&object) {
            server::delete_object(store, uid, Cascade::Background);
        }
    }

    #[cfg(test)]
    fn forget_caches(&mut self) {
        self.first_domains.clear();
    }
}

impl Drivers {
    fn provision(&mut self, claim: &Stored, store: &mut Store) {
        let class = store.objects().named(&Kind::STORAGE_CLASS, "", Claim::new(claim.body()).class_name());
        let Some(class) = class.cloned() else { return };
        if self.orders.get_mut(&claim.uid).and_then(Option::take).is_none() {
            return;
        }
        let name = loop {
            let name = store.names.volume(&claim.namespace, &claim.name);
            if !server::exists(store, &Kind::PERSISTENT_VOLUME, "", &name) {
                break name;
            }
        };
        let (asked, driver) = (&claim.body()["spec"], claim.body().annotation(STORAGE_PROVISIONER));
        let mut spec = json!({
            "capacity": {"storage": asked["resources"]["requests"]["storage"]},
            "storageClassName": *class.name, "persistentVolumeReclaimPolicy": class.body()["reclaimPolicy"],
            "claimRef": reference_to(claim), "csi": {"driver": driver, "volumeHandle": name},
        });
        for field in ["accessModes", "volumeMode", "volumeAttributesClassName"] {
            if !asked[field].is_null() && asked[field] != "" {
                spec[field] = asked[field].clone();
            }
        }
        let key = class.body().annotation(TOPOLOGY_KEY).unwrap_or(ZONE);
        if let Some(domain) = self.domain(claim, class.body(), key, store) {
            let term = json!({"matchExpressions": [{"key": key, "operator": "In", "values": [*domain]}]});
            spec["nodeAffinity"] = json!({"required": {"nodeSelectorTerms": [term]}});
        }
        let volume = json!({"metadata": {"name": name, "annotations": {PROVISIONED_BY: driver}}, "spec": spec});
        if let Err(error) = server::create(store, &Kind::PERSISTENT_VOLUME, volume, WriteOptions::default()) {
            store.warn(claim.into(), "schedlab", "ProvisioningFailed", error.message.into());
        }
    }

    /// The selected node's value of the label. Without such a node: the first allowed value, or else the first of all.
    fn domain(&mut self, claim: &Stored, class: &Value, key: &str, store: &Store) -> Option<Rc<str>> {
        if let Some(selected) = claim.body().annotation(SELECTED_NODE) {
            return store.nodes().get(selected)?.labels().get(key).map(Rc::from);
        }
        let mut rules =
            class["allowedTopologies"].items().iter().flat_map(|term| term["matchLabelExpressions"].items());
        let allowed = rules.find(|rule| rule["key"] == key).and_then(|rule| rule["values"][0].as_str());
        let first = || store.nodes().values().filter_map(|node| node.labels().get(key)).min().map(Rc::from);
        allowed.map(Rc::from).or_else(|| self.first_domains.entry(key.into()).or_insert_with(first).clone())
    }
}
