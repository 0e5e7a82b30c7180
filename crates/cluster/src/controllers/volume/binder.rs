//! The persistent volume controller: binds claims to volumes, asks drivers for new ones, and releases old ones.
//!
//! Upstream: `pkg/controller/volume/persistentvolume/pv_controller.go`.

use std::rc::Rc;

use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_api::{Kind, Object, Value, json};
use schedlab_scheduler::storage::{
    BIND_COMPLETED, BOUND_BY_CONTROLLER, Binder, Claim, Class, InTree, Volume, best_match,
};

use super::reclaim::reclaim;
use super::{PROVISIONED_BY, STORAGE_PROVISIONER};
use crate::Pod;
use crate::agenda::{Key, Uid, WorkQueue, tick_after};
use crate::controllers::{Controller, WatchedPods};
use crate::names::uid_text;
use crate::object::Stored;
use crate::pairs::Pairs;
use crate::storage::{ClaimPhase, ClaimStatus, VolumePhase, VolumeStatus, claim_key, claims_of, default_class};
use crate::store::{Change, Store};

pub(super) const SOURCE: &str = "persistentvolume-controller";
/// A claim that waits hears of a new volume or class only when the controller goes over all claims again.
const RESYNC_SECONDS: i64 = 15;
/// The key for that pass. It is scheduled only when it could find something.
const RESYNC: Key = 0;
/// Set in the keys of claims, which so come after those of volumes.
const CLAIM: Key = 1 << 63;

/// Its keys are volumes and claims.
#[derive(Clone, Default)]
pub(in crate::controllers) struct PersistentVolumeController {
    /// The volumes that name no claim.
    free: BTreeMap<Uid, Rc<Volume>>,
    /// The others, by the name of their claim.
    by_claim: Pairs,
    /// The claims that are not bound.
    waiting: BTreeSet<Uid>,
}

fn claim_ref(volume: &Stored) -> &Value {
    &volume.body()["spec"]["claimRef"]
}

fn key_of_claim(volume: &Stored) -> Option<u64> {
    let reference = claim_ref(volume);
    reference.is_object().then(|| claim_key(reference["namespace"].text(), reference["name"].text()))
}

fn named_claim<'a>(volume: &Stored, store: &'a Store) -> Option<&'a Rc<Stored>> {
    let reference = claim_ref(volume);
    store.objects().named(&Kind::PERSISTENT_VOLUME_CLAIM, reference["namespace"].text(), reference["name"].text())
}

/// A volume's `claimRef` to this claim.
pub(super) fn reference_to(claim: &Stored) -> Value {
    json!({
        "apiVersion": "v1", "kind": claim.kind.name, "namespace": *claim.namespace, "name": *claim.name,
        "uid": uid_text(claim.uid),
    })
}

impl Controller for PersistentVolumeController {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::WithClaims
    }

    /// The event of a claim that waits for its first consumer names the pods that have no node yet.
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        let pod = change.subject();
        if change.old.is_none() && !self.waiting.is_empty() {
            for claim in claims_of(pod).filter_map(|used| used.claim(pod, store)) {
                if self.waiting.contains(&claim.uid) {
                    queue.no_later_than(claim.uid | CLAIM, tick_after(store.now, RESYNC_SECONDS));
                }
            }
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        let object = change.subject();
        if object.is(&Kind::PERSISTENT_VOLUME_CLAIM) {
            if change.current().is_some_and(|claim| ClaimPhase::of(claim) != ClaimPhase::Bound) {
                self.waiting.insert(object.uid);
            } else if self.waiting.remove(&object.uid) {
                queue.set_timer(object.uid | CLAIM, None);
            }
            if !change.is_status_only() {
                queue.add(object.uid | CLAIM);
                self.by_claim.with(claim_key(&object.namespace, &object.name)).for_each(|uid| queue.add(uid));
            }
        } else if object.is(&Kind::PERSISTENT_VOLUME) {
            self.volume_changed(change, store, queue);
        } else if object.is(&Kind::STORAGE_CLASS) {
            self.resync_soon(store, queue);
        }
    }

    fn reconcile(&mut self, key: Key, store: &mut Store, queue: &mut WorkQueue) {
        store.charge(10);
        match store.objects().get(key & !CLAIM).cloned() {
            None if key == RESYNC => self.waiting.iter().for_each(|claim| queue.add(claim | CLAIM)),
            None => {}
            Some(volume) if key < CLAIM => sync_volume(&volume, store, queue),
            Some(claim) => self.sync_claim(&claim, store),
        }
    }
}

impl PersistentVolumeController {
    fn resync_soon(&self, store: &Store, queue: &mut WorkQueue) {
        if !self.waiting.is_empty() {
            queue.no_later_than(RESYNC, tick_after(store.now, RESYNC_SECONDS));
        }
    }

    fn volume_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        let uid = change.subject().uid;
        self.free.remove(&uid);
        change.old().and_then(key_of_claim).map(|claim| self.by_claim.remove((claim, uid)));
        if let Some(volume) = change.current() {
            match key_of_claim(volume) {
                Some(claim) => _ = self.by_claim.insert((claim, uid)),
                None => _ = self.free.insert(uid, Rc::new(Volume::new(&volume.to_value()))),
            }
            if VolumePhase::of(volume) == VolumePhase::Available {
                self.resync_soon(store, queue);
            }
        }
        if !change.is_status_only() {
            queue.add(uid);
            if let Some(claim) = change.old().and_then(|volume| named_claim(volume, store)) {
                let delay = if change.new.is_some() { tick_after(store.now, RESYNC_SECONDS) } else { store.now };
                queue.no_later_than(claim.uid | CLAIM, delay);
            }
        }
    }

    fn sync_claim(&self, object: &Rc<Stored>, store: &mut Store) {
        let claim = Claim::new(&object.to_value());
        let named = |name: &str| store.objects().named(&Kind::PERSISTENT_VOLUME, "", name).cloned();
        let volume = claim.volume.as_deref().and_then(named);
        if claim.is_bind_completed {
            return keep_bound(object, volume.as_ref(), store);
        }
        store.set_status(object, ClaimStatus::default());
        match volume {
            Some(volume) => bind_by_name(object, &claim, &volume, store),
            None if claim.volume.is_some() => {}
            None => self.find_volume(object, &claim, store),
        }
    }

    fn find_volume(&self, object: &Rc<Stored>, claim: &Claim, store: &mut Store) {
        let class = store.objects().named(&Kind::STORAGE_CLASS, "", claim.class_name());
        let class = class.map(|class| Class::new(class.body()));
        let is_delayed = class.as_ref().is_some_and(|class| class.waits_for_consumer);
        let kept = self.by_claim.with(claim_key(&claim.namespace, &claim.name));
        let kept: Vec<_> = kept.filter_map(|uid| Some(Volume::new(&store.objects().get(uid)?.to_value()))).collect();
        let found = if is_delayed {
            best_match(claim, &kept, Binder::Delayed)
        } else {
            store.charge(self.free.len() / 20);
            best_match(claim, kept.iter().chain(self.free.values().map(Rc::as_ref)), Binder::Immediate)
        };
        let found = found.and_then(|volume| store.objects().named(&Kind::PERSISTENT_VOLUME, "", &volume.name));
        if let Some(volume) = found.cloned() {
            bind(object, &volume, store);
        } else if let Some(default) = claim.class.is_none().then(|| default_class(store).cloned()).flatten() {
            store.edit_body(object, &|body| body["spec"]["storageClassName"] = (*default.name).into());
        } else if is_delayed && claim.selected_node.is_none() {
            report_delay(object, store);
        } else if claim.class_name().is_empty() {
            let message = "no persistent volumes available for this claim and no storage class is set";
            store.report((&**object).into(), SOURCE, "FailedBinding", message.into());
        } else if let Err(why) = ask_driver(object, claim, class.as_ref(), store) {
            store.warn((&**object).into(), SOURCE, "ProvisioningFailed", why.into());
        }
    }
}

fn report_delay(claim: &Stored, store: &mut Store) {
    let pods = store.pods().using_claim(&claim.namespace, &claim.name);
    let names: Vec<_> = pods.filter(|pod| pod.is_active() && pod.binding.is_none()).map(|pod| pod.name()).collect();
    let (reason, message) = match names[..] {
        [] => ("WaitForFirstConsumer", "waiting for first consumer to be created before binding".to_owned()),
        [pod] => ("WaitForPodScheduled", format!("waiting for pod {pod} to be scheduled")),
        _ => ("WaitForPodScheduled", format!("waiting for pods {} to be scheduled", names.join(","))),
    };
    store.report(claim.into(), SOURCE, reason, message.into());
}

fn ask_driver(object: &Rc<Stored>, claim: &Claim, class: Option<&Class>, store: &mut Store) -> Result<(), String> {
    let class = class.ok_or_else(|| format!("storageclass.storage.k8s.io \"{}\" not found", claim.class_name()))?;
    let (provisioner, mut keys) =
        (&*class.provisioner, vec![STORAGE_PROVISIONER, "volume.beta.kubernetes.io/storage-provisioner"]);
    let driver = match provisioner.strip_prefix("kubernetes.io/") {
        None => provisioner,
        Some(_) => {
            keys.push("pv.kubernetes.io/migrated-to");
            InTree::of_provisioner(provisioner)
                .ok_or_else(|| format!("no volume plugin matched name: {provisioner}"))?
                .driver
        }
    };
    if object.body().annotation(STORAGE_PROVISIONER) != Some(driver) {
        store.edit_body(object, &|body| {
            keys.iter().for_each(|key| body["metadata"]["annotations"][key] = driver.into())
        });
    }
    let message = format!(
        "Waiting for a volume to be created either by the external provisioner '{driver}' or manually by the system \
         administrator. If volume creation is delayed, please verify that the provisioner is running and correctly \
         registered."
    );
    store.report((&**object).into(), SOURCE, "ExternalProvisioning", message.into());
    Ok(())
}

/// A claim that names its volume gets it whatever its own selector and its class's binding mode say.
fn bind_by_name(object: &Rc<Stored>, claim: &Claim, stored: &Rc<Stored>, store: &mut Store) {
    let (volume, name) = (Volume::new(&stored.to_value()), &stored.name);
    let faults = [
        (volume.is_terminating, &*format!("the volume is marked for deletion \"{name}\"")),
        (volume.capacity < claim.request, "requested PV is too small"),
        (*volume.class != *claim.class_name(), "storageClassName does not match"),
        (volume.attributes_class != claim.attributes_class, "volumeAttributesClassName does not match"),
        (volume.is_block != claim.is_block, "incompatible volumeMode"),
        (!volume.modes.contains(claim.modes), "incompatible accessMode"),
    ];
    let (reason, message) = match faults.iter().find(|(applies, _)| *applies) {
        _ if volume.is_for(claim) => return bind(object, stored, store),
        _ if volume.claim.is_some() => {
            ("FailedBinding", format!("volume \"{name}\" already bound to a different claim."))
        }
        Some((_, fault)) => ("VolumeMismatch", format!("Cannot bind to requested volume \"{name}\": {fault}")),
        None => return bind(object, stored, store),
    };
    store.warn((&**object).into(), SOURCE, reason, message.into());
}

/// A claim that has been bound is Lost while its volume is gone, or is another claim's.
fn keep_bound(claim: &Rc<Stored>, volume: Option<&Rc<Stored>>, store: &mut Store) {
    let (reason, message) = match volume {
        Some(volume) if claim_ref(volume).is_null() || claim_ref(volume)["uid"] == uid_text(claim.uid) => {
            return bind(claim, volume, store);
        }
        Some(_) => ("ClaimMisbound", "Two claims are bound to the same volume, this one is bound incorrectly"),
        None if claim.body()["spec"]["volumeName"].text().is_empty() => {
            ("ClaimLost", "Bound claim has lost reference to PersistentVolume. Data on the volume is lost!")
        }
        None => ("ClaimLost", "Bound claim has lost its PersistentVolume. Data on the volume is lost!"),
    };
    if ClaimPhase::of(claim) != ClaimPhase::Lost {
        store.set_status(claim, ClaimStatus { phase: ClaimPhase::Lost, ..ClaimStatus::default() });
        store.warn((&**claim).into(), SOURCE, reason, message.into());
    }
}

/// Writes whatever the two still lack of being bound to each other.
fn bind(claim: &Rc<Stored>, volume: &Rc<Stored>, store: &mut Store) {
    if claim_ref(volume)["uid"] != uid_text(claim.uid) {
        store.edit_body(volume, &|body| {
            if body["spec"]["claimRef"].is_null() {
                body["metadata"]["annotations"][BOUND_BY_CONTROLLER] = "yes".into();
            }
            body["spec"]["claimRef"] = reference_to(claim);
        });
    }
    set_phase(volume, VolumePhase::Bound, store);
    if claim.body().annotation(BIND_COMPLETED).is_none() {
        store.edit_body(claim, &|body| {
            if body["spec"]["volumeName"] != *volume.name {
                body["spec"]["volumeName"] = (*volume.name).into();
                body["metadata"]["annotations"][BOUND_BY_CONTROLLER] = "yes".into();
            }
            body["metadata"]["annotations"][BIND_COMPLETED] = "yes".into();
        });
    }
    let spec = &volume.body()["spec"];
    let earlier = claim.status::<ClaimStatus>().filter(|status| status.phase == ClaimPhase::Bound);
    let capacity = earlier.map_or(&spec["capacity"], |status| &status.capacity).clone();
    store.set_status(
        claim,
        ClaimStatus { phase: ClaimPhase::Bound, access_modes: spec["accessModes"].clone(), capacity },
    );
}

fn sync_volume(volume: &Rc<Stored>, store: &mut Store, queue: &mut WorkQueue) {
    let (spec, uid) = (&volume.body()["spec"], claim_ref(volume)["uid"].text());
    if uid.is_empty() {
        return set_phase(volume, VolumePhase::Available, store);
    }
    let Some(claim) = named_claim(volume, store).filter(|claim| uid_text(claim.uid) == uid).cloned() else {
        return reclaim(volume, store);
    };
    let is_disposable =
        volume.body().annotation(PROVISIONED_BY).is_some() && spec["persistentVolumeReclaimPolicy"] == "Delete";
    match claim.body()["spec"]["volumeName"].text() {
        "" if claim.body()["spec"]["volumeMode"] != spec["volumeMode"] => {
            let (requested, why) = ("to requested PersistentVolumeClaim", "due to incompatible volumeMode.");
            let to_volume = format!("Cannot bind PersistentVolume {requested} \"{}\" {why}", claim.name);
            let to_claim = format!("Cannot bind PersistentVolume \"{}\" {requested} {why}", volume.name);
            store.warn((&**volume).into(), SOURCE, "VolumeMismatch", to_volume.into());
            store.warn((&*claim).into(), SOURCE, "VolumeMismatch", to_claim.into());
        }
        "" => queue.add(claim.uid | CLAIM),
        name if *name == *volume.name => set_phase(volume, VolumePhase::Bound, store),
        _ if is_disposable => reclaim(volume, store),
        _ => unbind(volume, store),
    }
}

/// Makes a volume Available. One that a user has kept for a claim stays kept for that name.
pub(super) fn unbind(volume: &Rc<Stored>, store: &mut Store) {
    store.edit_body(volume, &|body| {
        let annotations = body["metadata"].get_mut("annotations").and_then(Value::as_object_mut);
        match annotations.and_then(|annotations| annotations.remove(BOUND_BY_CONTROLLER)) {
            Some(_) => body["spec"].as_object_mut().map(|spec| spec.remove("claimRef")),
            None => body["spec"]["claimRef"].as_object_mut().map(|reference| reference.remove("uid")),
        };
    });
    set_phase(volume, VolumePhase::Available, store);
}

pub(super) fn set_phase(volume: &Rc<Stored>, phase: VolumePhase, store: &mut Store) {
    if store.objects().get(volume.uid).is_some_and(|volume| VolumePhase::of(volume) != phase) {
        store.set_status(volume, VolumeStatus { phase, message: None, since: store.now });
    }
}
