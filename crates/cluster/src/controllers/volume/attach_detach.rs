//! The attach/detach controller: attaches each disk to the nodes whose pods need it, and detaches it when that is safe.
//! It also keeps each node's `volumesInUse`, which is the kubelet's word on what is safe.
//!
//! Upstream: `pkg/controller/volume/attachdetach/reconciler/reconciler.go`.

use std::rc::Rc;

use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_api::taint::OUT_OF_SERVICE;
use schedlab_api::{Kind, Object, Time, Value, json};
use schedlab_scheduler::chance::mix_text;

use super::attachment_name::attachment_name;
use crate::agenda::{Key, Uid, WorkQueue, tick_after};
use crate::controllers::{Controller, WatchedPods};
use crate::object::Stored;
use crate::pairs::Pairs;
use crate::pod::Binding;
use crate::storage::{Disk, claims_of, volume_of};
use crate::store::{Change, Store};
use crate::{Cascade, Node, Phase, Pod, server};

const SOURCE: &str = "attachdetach-controller";
/// How long a node that is not Ready keeps a disk that no pod wants there.
const UNMOUNT_SECONDS: i64 = 360;
/// How often the controller checks that its attachments still exist.
const VERIFY_SECONDS: i64 = 60;
/// Set in the keys of links, which so come after those of pods.
const LINK: Key = 1 << 63;

/// One disk on one node.
#[derive(Clone)]
struct Link {
    disk: Disk,
    place: Binding,
    /// The pods there that mount it and have not finished.
    pods: BTreeSet<Uid>,
    /// Its VolumeAttachment, while it is attached.
    attachment: Option<Uid>,
    /// What the kubelet last said.
    is_in_use: bool,
    /// While it is attached: since when no pod wants it.
    unwanted_since: Option<Time>,
    /// When the controller finds out that someone has deleted the VolumeAttachment.
    missed_at: Option<Time>,
    has_reported_conflict: bool,
}

/// A node's hold on a disk that another node waits for.
pub(crate) struct Grip<'a> {
    pub node: &'a str,
    /// The pods that want it there.
    pub pods: Vec<&'a Rc<Pod>>,
    /// When it is detached without a word from the node, if that is settled.
    pub ends: Option<Time>,
}

/// Its keys are pods and links.
#[derive(Clone, Default)]
pub(crate) struct AttachDetachController {
    links: BTreeMap<Key, Rc<Link>>,
    by_pod: Pairs,
    by_disk: Pairs,
    by_slot: Pairs,
    by_attachment: BTreeMap<Uid, Key>,
}

fn disk_key(disk: &Disk) -> u64 {
    mix_text(mix_text(0, &disk.driver), &disk.handle)
}

/// A deleted pod wants its disks only while its containers run.
fn wants_disks(pod: &Pod) -> bool {
    pod.phase == Phase::Running || pod.is_active()
}

fn is_out_of_service(node: &Node) -> bool {
    node.taints().iter().any(|taint| taint.key == OUT_OF_SERVICE)
}

impl Link {
    fn node<'a>(&self, store: &'a Store) -> Option<&'a Rc<Node>> {
        store.nodes().at(self.place.slot)
    }

    fn wanting<'a>(&self, store: &'a Store) -> impl Iterator<Item = &'a Rc<Pod>> {
        self.pods.iter().filter_map(|uid| store.pods().get(*uid)).filter(|pod| wants_disks(pod))
    }

    /// When the disk will be detached, unless something else changes.
    fn detach_time(&self, store: &Store) -> Option<Time> {
        let node = self.node(store);
        let allowed = self.unwanted_since.and_then(|since| {
            if !self.is_in_use || node.is_some_and(|node| is_out_of_service(node)) {
                return Some(since);
            }
            node.is_none_or(|node| !node.is_ready()).then(|| since.plus_seconds(UNMOUNT_SECONDS))
        });
        allowed.into_iter().chain(self.missed_at).min()
    }

    fn write_node_status(&self, store: &mut Store) {
        let Some(node) = self.node(store) else { return };
        let name = self.disk.unique_name();
        let lists = [
            ("volumesAttached", json!({"name": name, "devicePath": ""}), self.attachment.is_some()),
            ("volumesInUse", Value::from(name.as_str()), self.is_in_use),
        ];
        let mut edited = None;
        for (field, entry, belongs) in lists {
            let list = node.object["status"][field].items();
            let is_other = |each: &&Value| **each != name && each["name"] != name;
            if belongs == list.iter().all(|each| is_other(&each)) {
                let list: Vec<_> = list.iter().filter(is_other).cloned().chain(belongs.then_some(entry)).collect();
                let status = &mut edited.get_or_insert_with(|| Node::clone(node)).object_mut()["status"];
                match list.is_empty() {
                    true => _ = status.as_object_mut().map(|status| status.remove(field)),
                    false => status[field] = list.into(),
                }
            }
        }
        edited.into_iter().for_each(|node| store.put_node(node));
    }
}

impl Controller for AttachDetachController {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::WithClaims
    }

    fn pod_changed(&mut self, change: &Change<Pod>, _: &Store, queue: &mut WorkQueue) {
        let pod = change.subject();
        let needs = |pod: &Pod| (pod.residence(), wants_disks(pod));
        if pod.template.has_claims && pod.binding.is_some() && change.alters(needs) {
            queue.add(pod.uid);
        }
    }

    fn node_changed(&mut self, change: &Change<Node>, _: &Store, queue: &mut WorkQueue) {
        let state = |node: &Node| (node.is_connected(), node.is_ready(), is_out_of_service(node));
        if !self.links.is_empty() && change.alters(state) {
            self.by_slot.with(change.subject().slot.index() as u64).for_each(|key| queue.add(key));
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        let object = change.subject();
        if object.is(&Kind::PERSISTENT_VOLUME_CLAIM) {
            store.pods().using_claim(&object.namespace, &object.name).for_each(|pod| queue.add(pod.uid));
        } else if object.is(&Kind::CSI_DRIVER) {
            store.pods().with_claims().for_each(|pod| queue.add(pod.uid));
        } else if change.new.is_none()
            && let Some(key) = self.by_attachment.remove(&object.uid)
            && let Some(link) = self.links.get_mut(&key)
        {
            Rc::make_mut(link).missed_at = Some(tick_after(store.now, VERIFY_SECONDS));
            queue.add(key);
        }
    }

    fn reconcile(&mut self, key: Key, store: &mut Store, queue: &mut WorkQueue) {
        store.charge(5);
        if key < LINK { self.follow_pod(key, store, queue) } else { self.sync(key, store, queue) }
    }
}

impl AttachDetachController {
    /// The other node that holds a disk, if only one may.
    pub fn grip<'a>(&'a self, disk: &Disk, node: &str, store: &'a Store) -> Option<Grip<'a>> {
        let rivals = disk.is_exclusive.then(|| self.by_disk.with(disk_key(disk)))?;
        let mut links = rivals.filter_map(|key| self.links.get(&key));
        let link = links.find(|link| link.attachment.is_some() && *link.place.node != *node)?;
        Some(Grip { node: &link.place.node, pods: link.wanting(store).collect(), ends: link.detach_time(store) })
    }

    /// Files a pod under the links that it needs. It keeps a disk whose claim or volume is taken from under it.
    fn follow_pod(&mut self, uid: Uid, store: &mut Store, queue: &mut WorkQueue) {
        let pod = store.pods().get(uid).filter(|pod| pod.residence().is_some()).cloned();
        for key in self.by_pod.with(uid).collect::<Vec<_>>() {
            let stays = |link: &Link| pod.is_some() && link.disk.needs_attaching(store);
            if let Some(link) = self.links.get_mut(&key).filter(|link| !stays(link)) {
                Rc::make_mut(link).pods.remove(&uid);
                self.by_pod.remove((uid, key));
            }
            queue.add(key);
        }
        let Some((pod, place)) = pod.as_ref().and_then(|pod| Some((pod, pod.binding.as_ref()?))) else { return };
        for used in claims_of(pod) {
            let claim = used.claim(pod, store).filter(|claim| !used.is_ephemeral() || claim.owner_uid() == uid);
            let disk = claim.and_then(|claim| Disk::of(volume_of(claim, store)?));
            let Some(disk) = disk.filter(|disk| disk.needs_attaching(store)) else { continue };
            let key = mix_text(disk_key(&disk), &place.node) | LINK;
            if !self.by_pod.insert((uid, key)) {
                continue;
            }
            self.by_disk.insert((disk_key(&disk), key));
            self.by_slot.insert((place.slot.index() as u64, key));
            let mut link = self.links.remove(&key).map_or_else(|| new_link(disk, place), Rc::unwrap_or_clone);
            link.pods.insert(uid);
            // A pod that runs already came in an import, and so has its disks.
            if pod.phase == Phase::Running && link.attachment.is_none() {
                link.is_in_use = true;
                self.attach(key, &mut link, store);
            }
            self.links.insert(key, Rc::new(link));
            queue.add(key);
        }
    }

    fn sync(&mut self, key: Key, store: &mut Store, queue: &mut WorkQueue) {
        let Some(mut link) = self.links.remove(&key).map(Rc::unwrap_or_clone) else { return };
        if link.node(store).is_some_and(|node| node.is_connected()) {
            link.is_in_use = !link.pods.is_empty();
        }
        let is_wanted = link.wanting(store).next().is_some();
        link.has_reported_conflict &= is_wanted;
        link.unwanted_since =
            (link.attachment.is_some() && !is_wanted).then(|| link.unwanted_since.unwrap_or(store.now));
        if link.detach_time(store).is_some_and(|time| time <= store.now) {
            self.detach(&mut link, store, queue);
        }
        if is_wanted && link.attachment.is_none() && link.node(store).is_some() {
            self.attach_or_report(key, &mut link, store);
        }
        link.write_node_status(store);
        queue.set_timer(key, link.detach_time(store));
        if link.pods.is_empty() && link.attachment.is_none() && !link.is_in_use {
            self.by_disk.remove((disk_key(&link.disk), key));
            self.by_slot.remove((link.place.slot.index() as u64, key));
        } else {
            self.links.insert(key, Rc::new(link));
        }
    }

    fn attach_or_report(&mut self, key: Key, link: &mut Link, store: &mut Store) {
        let (pods, volume): (Vec<_>, _) = (link.wanting(store).cloned().collect(), link.disk.volume.clone());
        let Some(grip) = self.grip(&link.disk, &link.place.node, store) else {
            self.attach(key, link, store);
            let message = format!("AttachVolume.Attach succeeded for volume \"{volume}\" ");
            for pod in pods {
                store.report((&*pod).into(), SOURCE, "SuccessfulAttachVolume", message.as_str().into());
            }
            return;
        };
        // A disk that is free to go is detached within this instant.
        if grip.ends.is_some_and(|time| time <= store.now) || std::mem::replace(&mut link.has_reported_conflict, true) {
            return;
        }
        let users: Vec<_> = grip.pods.into_iter().cloned().collect();
        for pod in pods {
            let message = format!("Multi-Attach error for volume \"{volume}\" {}", conflict(&pod, &users));
            store.warn((&*pod).into(), SOURCE, "FailedAttachVolume", message.into());
        }
    }

    fn attach(&mut self, key: Key, link: &mut Link, store: &mut Store) {
        store.charge(15);
        let (kind, disk, node) = (Kind::VOLUME_ATTACHMENT, &link.disk, &*link.place.node);
        let name = attachment_name(disk, node);
        let uid = store.objects().named(&kind, "", &name).map(|attachment| attachment.uid).unwrap_or_else(|| {
            let body = json!({
                "apiVersion": kind.api_version(), "kind": kind.name, "metadata": {"name": name},
                "spec": {"attacher": *disk.driver, "nodeName": node, "source": {"persistentVolumeName": *disk.volume}},
            });
            let attachment = Stored::new(&kind, store.next_uid(), body, store.now);
            store.put_object(attachment).uid
        });
        link.attachment = Some(uid);
        self.by_attachment.insert(uid, key);
    }

    fn detach(&mut self, link: &mut Link, store: &mut Store, queue: &mut WorkQueue) {
        (link.unwanted_since, link.missed_at) = (None, None);
        if let Some(attachment) = link.attachment.take() {
            self.by_attachment.remove(&attachment);
            server::delete_object(store, attachment, Cascade::Background);
        }
        if link.disk.is_exclusive {
            self.by_disk.with(disk_key(&link.disk)).for_each(|key| queue.add(key));
        }
    }
}

fn new_link(disk: Disk, place: &Binding) -> Link {
    Link {
        disk,
        place: place.clone(),
        pods: BTreeSet::new(),
        attachment: None,
        is_in_use: false,
        unwanted_since: None,
        missed_at: None,
        has_reported_conflict: false,
    }
}

/// Tells a pod who has its disk. Pods of other namespaces are only counted.
fn conflict(pod: &Pod, users: &[Rc<Pod>]) -> String {
    let near: Vec<_> =
        users.iter().filter(|user| user.namespace() == pod.namespace()).map(|user| user.name()).collect();
    let far = users.len() - near.len();
    let groups = [
        (!near.is_empty()).then(|| format!("pod(s) {}", near.join(", "))),
        (far > 0).then(|| format!("{far} pod(s) in different namespaces")),
    ];
    match users {
        [] => "Volume is already exclusively attached to one node and can't be attached to another".to_owned(),
        _ => format!("Volume is already used by {}", Vec::from_iter(groups.into_iter().flatten()).join(" and ")),
    }
}
