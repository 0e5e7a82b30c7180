//! Every object of the cluster, and a log of how they changed.
//!
//! A write calls nobody. It adds to the log, which the control plane delivers to the controllers between tasks.

mod change;
mod history;
mod kinds;
mod nodes;
mod objects;
mod pods;
mod selections;
mod tally;

use std::cell::Cell;
use std::rc::Rc;

pub(crate) use change::{Change, Notice};
pub(crate) use history::History;
use kinds::CustomKinds;
use nodes::Nodes;
use objects::Objects;
pub(crate) use pods::Pods;
use schedlab_api::{Release, Time, Value};
pub(crate) use tally::Tally;

use crate::agenda::Uid;
use crate::events::{Message, Source, Subject};
use crate::images::Images;
use crate::machine::SchedulerProcess;
use crate::names::Names;
use crate::object::{Stored, write_server_fields};
use crate::quota::QuotaTotals;
use crate::typed::Status;
use crate::{Event, ImageFault, Node, Pod};

#[derive(Clone)]
pub(crate) struct Store {
    pub seed: u64,
    pub release: Release,
    pub now: Time,
    pub names: Names,
    /// What the quotas have used.
    pub quota_totals: QuotaTotals,
    pods: Pods,
    nodes: Nodes,
    objects: Objects,
    kinds: CustomKinds,
    scheduler: SchedulerProcess,
    images: Rc<Images>,
    history: History,
    undelivered: Vec<Notice>,
    version: u64,
    last_uid: Uid,
    work: Cell<u64>,
    read_work: Cell<u64>,
    /// The first of the simulator's own limits that the scenario ran into.
    pub limit_reached: Option<Rc<str>>,
}

impl Store {
    pub fn new(seed: u64, release: Release) -> Self {
        Self {
            seed,
            release,
            now: Time::ZERO,
            names: Names::new(seed),
            quota_totals: QuotaTotals::default(),
            pods: Pods::default(),
            nodes: Nodes::default(),
            objects: Objects::default(),
            kinds: CustomKinds::default(),
            scheduler: SchedulerProcess::new(release),
            images: Rc::default(),
            history: History::default(),
            undelivered: Vec::new(),
            version: 0,
            last_uid: 0,
            work: Cell::new(0),
            read_work: Cell::new(0),
            limit_reached: None,
        }
    }

    pub fn pods(&self) -> &Pods {
        &self.pods
    }

    pub fn nodes(&self) -> &Nodes {
        &self.nodes
    }

    /// Every object that is neither a pod nor a node.
    pub fn objects(&self) -> &Objects {
        &self.objects
    }

    pub fn kinds(&self) -> &CustomKinds {
        &self.kinds
    }

    pub fn scheduler(&self) -> &SchedulerProcess {
        &self.scheduler
    }

    pub fn images(&self) -> &Images {
        &self.images
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// A number that grows with every write.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// The node that a pod is bound to, if it exists.
    pub fn node_of(&self, pod: &Pod) -> Option<&Rc<Node>> {
        self.nodes.at(pod.binding.as_ref()?.slot)
    }

    /// The pods bound to a node name, finished ones included, oldest first.
    pub fn pods_on(&self, node: &str) -> impl Iterator<Item = &Rc<Pod>> + use<'_> {
        self.nodes.find_slot(node).into_iter().flat_map(|slot| self.pods.on(slot))
    }

    /// Counts work towards the clock's budget. A unit is about a microsecond.
    pub fn charge(&self, units: usize) {
        self.work.set(self.work.get() + units as u64);
    }

    /// Counts the work of answering a client's read, which is kept apart since looking changes nothing.
    pub fn charge_read(&self, units: usize) {
        self.read_work.set(self.read_work.get() + units as u64);
    }

    pub fn work(&self) -> u64 {
        self.work.get()
    }

    pub fn read_work(&self) -> u64 {
        self.read_work.get()
    }

    /// Hands over the writes since the last call, oldest first, and takes an empty list in exchange.
    pub fn exchange_notices(&mut self, notices: &mut Vec<Notice>) {
        std::mem::swap(&mut self.undelivered, notices);
    }

    pub fn next_uid(&mut self) -> Uid {
        self.last_uid += 1;
        self.last_uid
    }

    fn next_version(&mut self) -> u64 {
        self.version += 1;
        self.version
    }

    /// The slot of a node name, which need not be a node's yet.
    pub fn slot(&mut self, node: &Rc<str>) -> schedlab_scheduler::Slot {
        self.nodes.slot(node)
    }

    /// Records an Event of the type Normal.
    pub fn report(&mut self, subject: Subject, source: impl Into<Source>, reason: &'static str, message: Message) {
        self.history.events.push(Event::new(self.now, subject, source.into(), reason, message));
    }

    /// Records an Event of the type Warning.
    pub fn warn(&mut self, subject: Subject, source: impl Into<Source>, reason: &'static str, message: Message) {
        self.history.events.push(Event::new(self.now, subject, source.into(), reason, message).into_warning());
    }

    pub fn put_pod(&mut self, mut pod: Pod) -> Rc<Pod> {
        pod.version = self.next_version();
        let pod = Rc::new(pod);
        let old = self.pods.set(pod.uid, Some(&pod));
        self.history.note_pod(old.as_deref(), &pod, Some(pod.state()), self.now);
        self.log_pod(old, Some(pod.clone()));
        pod
    }

    /// Removes a pod, given in its last state. Watchers see that it was deleted before they see that it is gone.
    pub fn remove_pod(&mut self, last: Pod) {
        self.next_version();
        let last = Rc::new(last);
        let old = self.pods.set(last.uid, None);
        self.history.note_pod(old.as_deref(), &last, None, self.now);
        self.history.departed.push(last.clone());
        if !old.as_deref().is_some_and(Pod::is_terminating) {
            self.log_pod(old, Some(last.clone()));
        }
        self.log_pod(Some(last), None);
    }

    fn log_pod(&mut self, old: Option<Rc<Pod>>, new: Option<Rc<Pod>>) {
        // The more pods there are, the less of them and their indexes the processor has at hand.
        self.charge(1 + self.pods.len().max(1).ilog2() as usize / 3);
        self.quota_totals.note_pod(old.as_deref(), new.as_deref());
        self.undelivered.push(Notice::Pod(Change { old, new }));
    }

    pub fn put_node(&mut self, mut node: Node) {
        self.charge(15);
        let (uid, created, version) = (node.uid, node.created, self.next_version());
        write_server_fields(&mut node.object_mut()["metadata"], uid, version, created);
        node.read_object();
        let node = Rc::new(node);
        let old = self.nodes.insert(node.clone());
        old.iter().for_each(|old| self.history.note_taints(old, &node, self.now));
        self.undelivered.push(Notice::Node(Change { old, new: Some(node) }));
    }

    pub fn remove_node(&mut self, name: &str) {
        if let Some(old) = self.nodes.remove(name) {
            self.next_version();
            self.undelivered.push(Notice::Node(Change { old: Some(old), new: None }));
        }
    }

    pub fn put_object(&mut self, mut object: Stored) -> Rc<Stored> {
        self.charge(3);
        object.version = self.next_version();
        let object = Rc::new(object);
        let old = self.objects.insert(object.clone());
        if old.is_none() {
            self.kinds.learn_from(&object);
        }
        self.quota_totals.note_object(old.as_deref(), Some(&object));
        self.undelivered.push(Notice::Object(Change { old, new: Some(object.clone()) }));
        object
    }

    /// Changes a stored object, and returns it as it then is. One that is gone stays gone.
    pub fn edit_object(&mut self, object: &Rc<Stored>, edit: impl FnOnce(&mut Stored)) -> Rc<Stored> {
        let Some(current) = self.objects.get(object.uid) else { return object.clone() };
        let mut edited = Stored::clone(current);
        edit(&mut edited);
        self.put_object(edited)
    }

    /// Changes an object's spec or metadata.
    pub fn edit_body(&mut self, object: &Rc<Stored>, edit: &dyn Fn(&mut Value)) -> Rc<Stored> {
        self.charge(10);
        self.edit_object(object, |object| {
            let mut body = Value::clone(object.body());
            edit(&mut body);
            object.set_body(body);
        })
    }

    /// Writes a status, unless the object has it already.
    pub fn set_status<S: Status + PartialEq>(&mut self, object: &Rc<Stored>, status: S) {
        if self.objects.get(object.uid).is_some_and(|current| current.status() != Some(&status)) {
            self.replace_status(object, Rc::new(status));
        }
    }

    fn replace_status(&mut self, object: &Rc<Stored>, status: Rc<dyn Status>) {
        self.edit_object(object, |object| object.status = Some(status));
    }

    pub fn remove_object(&mut self, uid: Uid) {
        if let Some(old) = self.objects.remove(uid) {
            self.next_version();
            self.quota_totals.note_object(Some(&old), None);
            self.undelivered.push(Notice::Object(Change { old: Some(old), new: None }));
        }
    }

    /// Changes the marks on images, for the containers that start later.
    pub fn edit_images(&mut self, edit: impl FnOnce(&mut Images)) {
        edit(Rc::make_mut(&mut self.images));
    }

    /// Marks an image, and has the kubelets look at the pods that they run.
    pub fn mark_image(&mut self, image: &str, fault: Option<ImageFault>) {
        self.next_version();
        self.edit_images(|images| images.mark(image, fault));
        self.undelivered.push(Notice::Images);
    }

    /// Stops the scheduler, or starts it afresh.
    pub fn put_scheduler(&mut self, scheduler: SchedulerProcess) {
        self.next_version();
        self.scheduler = scheduler;
        self.undelivered.push(Notice::Scheduler);
    }
}
