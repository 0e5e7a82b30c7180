//! Binds imported claims and volumes to each other again, and makes up those that the dump lacks.

use std::rc::Rc;

use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_api::{Kind, Object, Value, json};
use schedlab_scheduler::storage::BIND_COMPLETED;

use super::{Assumption, Import};
use crate::Pod;
use crate::names::uid_text;
use crate::object::{FOREIGN, Owner};
use crate::storage::{ClaimStatus, VolumeStatus};
use crate::store::Store;
use crate::typed::Status;

const ZONE: &str = "topology.kubernetes.io/zone";
/// The name of a made-up default class.
const ASSUMED_CLASS: &str = "assumed-default";

/// A claim that names a volume is bound to it, unless its status says otherwise.
pub(super) fn restore_claim(claim: &mut Value, status: &Value) -> Rc<dyn Status> {
    let mut status = ClaimStatus::from_value(&if status["phase"].is_null()
        && !claim["spec"]["volumeName"].text().is_empty()
    {
        json!({"phase": "Bound", "accessModes": claim["spec"]["accessModes"], "capacity": claim["spec"]["resources"]["requests"]})
    } else {
        status.clone()
    });
    if claim["spec"]["volumeName"].text().is_empty() {
        status = ClaimStatus::default();
    } else if status != ClaimStatus::default() {
        claim["metadata"]["annotations"][BIND_COMPLETED] = "yes".into();
    }
    claim["metadata"]["finalizers"] = json!(["kubernetes.io/pvc-protection"]);
    Rc::new(status)
}

/// Gives a volume's `claimRef` the uid that its claim has here.
pub(super) fn restore_volume(volume: &mut Value, status: &Value, store: &Store) -> Rc<dyn Status> {
    let reference = &volume["spec"]["claimRef"];
    let claim =
        store.objects().named(&Kind::PERSISTENT_VOLUME_CLAIM, reference["namespace"].text(), reference["name"].text());
    let uid = match claim.filter(|claim| claim.body()["spec"]["volumeName"] == volume.name()) {
        Some(claim) => Some(claim.uid),
        None => matches!(status["phase"].text(), "Released" | "Failed").then_some(FOREIGN),
    };
    if let Some(uid) = uid.filter(|_| reference.is_object()) {
        volume["spec"]["claimRef"]["uid"] = uid_text(uid).into();
    }
    volume["metadata"]["finalizers"] = json!(["kubernetes.io/pv-protection"]);
    Rc::new(VolumeStatus::from_value(status, store.now))
}

fn zone_affinity(zone: &str) -> Value {
    let term = json!({"matchExpressions": [{"key": ZONE, "operator": "In", "values": [zone]}]});
    json!({"required": {"nodeSelectorTerms": [term]}})
}

impl Import<'_> {
    pub(super) fn complete_storage(&mut self) {
        let kinds = [Kind::PERSISTENT_VOLUME_CLAIM, Kind::PERSISTENT_VOLUME, Kind::STORAGE_CLASS];
        let [lacks_claims, lacks_volumes, lacks_classes] = kinds.map(|kind| self.imported(&kind).is_empty());
        let (pods, mut users) = (self.pods(), BTreeMap::<_, Vec<&Pod>>::new());
        for pod in pods.iter().filter(|pod| !pod.is_finished()) {
            for volume in pod.spec_json()["volumes"].items() {
                let own = volume["ephemeral"].is_object().then(|| format!("{}-{}", pod.name(), volume["name"].text()));
                if let Some(name) =
                    own.or_else(|| volume["persistentVolumeClaim"]["claimName"].as_str().map(str::to_owned))
                {
                    users.entry((pod.namespace(), name)).or_default().push(pod);
                }
            }
        }
        for ((namespace, name), pods) in &users {
            let is_said_missing =
                |pod: &&Pod| pod.real_refusal.as_ref().is_some_and(|it| it.gist.contains("not found"));
            if pods.iter().any(|pod| pod.binding.is_some()) || (lacks_claims && !pods.iter().any(is_said_missing)) {
                self.make_up_claim(namespace, name, pods);
            }
        }
        for claim in self.imported(&Kind::PERSISTENT_VOLUME_CLAIM) {
            let pods = users.get(&(&*claim.namespace, claim.name.to_string())).map_or(&[][..], Vec::as_slice);
            let owning_pod = claim.owner.as_ref().filter(|owner| owner.is(&Kind::POD));
            if let Some((owner, pod)) =
                owning_pod.and_then(|owner| Some((owner, self.store.pods().named(&claim.namespace, owner.name())?)))
            {
                let mut reference = owner.reference.clone();
                reference["uid"] = uid_text(pod.uid).into();
                self.store.edit_object(&claim, |claim| claim.owner = Some(Owner::new(reference)));
            }
            if claim.body().annotation(BIND_COMPLETED).is_none() {
                continue;
            }
            let (spec, name) = (&claim.body()["spec"], claim.body()["spec"]["volumeName"].text());
            let reference = json!({
                "apiVersion": "v1", "kind": "PersistentVolumeClaim", "namespace": *claim.namespace, "name": *claim.name,
                "uid": uid_text(claim.uid),
            });
            match self.store.objects().named(&Kind::PERSISTENT_VOLUME, "", name).cloned() {
                Some(volume) if volume.body()["spec"]["claimRef"].is_null() => {
                    self.store.edit_body(&volume, &|body| body["spec"]["claimRef"] = reference.clone());
                }
                None if lacks_volumes || !pods.is_empty() => {
                    let zone = self.zone_of(pods);
                    let affinity = zone.as_deref().map(zone_affinity);
                    let volume = json!({"status": {"phase": "Bound"}, "spec": {
                        "claimRef": reference, "accessModes": spec["accessModes"], "capacity": spec["resources"]["requests"],
                        "storageClassName": spec["storageClassName"], "volumeMode": spec["volumeMode"], "nodeAffinity": affinity,
                    }});
                    let assumption = match crate::caveats::assumption(&claim) {
                        Some(_) => Assumption::Claim(&claim.name, zone.as_deref()),
                        None => Assumption::Volume(&claim.name, zone.as_deref()),
                    };
                    self.make_up(&Kind::PERSISTENT_VOLUME, ("", name), volume, assumption);
                }
                _ => {}
            }
        }
        if lacks_claims && lacks_volumes && lacks_classes {
            self.infer_claim_templates();
            self.make_up_classes();
        }
    }

    fn make_up_claim(&mut self, namespace: &str, name: &str, pods: &[&Pod]) {
        let mode = if pods.len() > 1 { "ReadWriteMany" } else { "ReadWriteOnce" };
        let mut claim = json!({"spec": {
            "accessModes": [mode], "resources": {"requests": {"storage": "1Gi"}}, "storageClassName": "",
            "volumeName": format!("assumed-{namespace}-{name}"),
        }});
        let is_own = |pod: &&&Pod| {
            let mut ephemeral = pod.spec_json()["volumes"].items().iter().filter(|each| each["ephemeral"].is_object());
            ephemeral.any(|volume| name == format!("{}-{}", pod.name(), volume["name"].text()))
        };
        if let Some(pod) = pods.iter().find(is_own) {
            claim["metadata"]["ownerReferences"] =
                json!([{"apiVersion": "v1", "kind": "Pod", "name": pod.name(), "controller": true}]);
        }
        let zone = self.zone_of(pods);
        self.make_up(
            &Kind::PERSISTENT_VOLUME_CLAIM,
            (namespace, name),
            claim,
            Assumption::Claim(name, zone.as_deref()),
        );
    }

    /// Most disks belong to a zone. This is the one that all of a volume's pods are in.
    fn zone_of(&self, pods: &[&Pod]) -> Option<String> {
        let zones: BTreeSet<_> =
            pods.iter().filter_map(|pod| self.store.node_of(pod)).map(|node| node.labels().get(ZONE)).collect();
        zones.first().copied().flatten().filter(|_| zones.len() == 1).map(str::to_owned)
    }

    /// A dump may have been cut down without `volumeClaimTemplates`. The names of a set's claims give them away.
    fn infer_claim_templates(&mut self) {
        for set in self.imported(&Kind::STATEFUL_SET) {
            let lacks_them = set.body()["spec"]["volumeClaimTemplates"].items().is_empty();
            let Some(pod) = self.store.pods().owned_by(set.uid).next().filter(|_| lacks_them) else { continue };
            let is_own = |volume: &&Value| {
                volume["persistentVolumeClaim"]["claimName"] == format!("{}-{}", volume["name"].text(), pod.name())
            };
            let spec = json!({"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}});
            let own = pod.spec_json()["volumes"].items().iter().filter(is_own);
            let templates: Vec<_> = own.map(|each| json!({"metadata": {"name": each["name"]}, "spec": spec})).collect();
            if !templates.is_empty() {
                self.store.edit_body(&set, &|body| body["spec"]["volumeClaimTemplates"] = templates.clone().into());
            }
        }
    }

    /// The classes from which the imported workloads will ask for new volumes.
    fn make_up_classes(&mut self) {
        let mut names = BTreeSet::new();
        for object in self.store.objects().all().filter(|object| object.uid > self.first_new) {
            let ephemeral = object.template()["spec"]["volumes"]
                .items()
                .iter()
                .map(|each| &each["ephemeral"]["volumeClaimTemplate"]);
            let templates = object.body()["spec"]["volumeClaimTemplates"].items().iter().chain(ephemeral);
            let class =
                |template: &Value| template["spec"]["storageClassName"].as_str().unwrap_or(ASSUMED_CLASS).to_owned();
            names.extend(templates.filter(|template| template.is_object()).map(class));
        }
        for name in names.iter().filter(|name| !name.is_empty()) {
            let mut class = json!({"provisioner": "assumed.schedlab", "volumeBindingMode": "WaitForFirstConsumer"});
            if name == ASSUMED_CLASS {
                class["metadata"]["annotations"]["storageclass.kubernetes.io/is-default-class"] = "true".into();
            }
            let assumption = Assumption::StorageClass((name != ASSUMED_CLASS).then_some(name));
            self.make_up(&Kind::STORAGE_CLASS, ("", name), class, assumption);
        }
    }
}
