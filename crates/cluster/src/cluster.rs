//! A cluster as its clients see it. Each method passes a request on to the part that answers it.

use std::rc::Rc;

use schedlab_api::{ApiError, Kind, Release, Time, Value};
use schedlab_explanation::why::{Explanation, NodeVerdict};
use schedlab_message::Message;
use schedlab_scheduler::{Configuration, PodSpec, Profile, Shape, Snapshot};

use crate::bootstrap::standard_objects;
use crate::control_plane::ControlPlane;
use crate::controllers::disruption::DisruptionController;
use crate::controllers::kubelet::manifests;
use crate::controllers::missing::MissingPods;
use crate::controllers::node_lifecycle::NodeLifecycleController;
use crate::controllers::scheduler::SchedulerController;
use crate::controllers::taint_eviction::TaintEvictionController;
use crate::explain::{self, Explainer};
use crate::machine::{self, Machine, SchedulerProcess};
use crate::store::Store;
use crate::{
    Budget, Caveats, DeleteOptions, Event, Eviction, ImageFault, ImportReport, Log, Node, NodeHealth, OutOfBudget, Pod,
    PodChange, Pressure, Query, TaintChange, Usage, WriteOptions, Written, caveats, import, server, usage,
};

/// How much work an import may spend on seeing what the controllers make of it.
const TRIAL_WORK: u64 = 2_000_000;

/// A cluster at one moment. Cloning shares nearly everything.
#[derive(Clone)]
pub struct Cluster {
    store: Store,
    control_plane: ControlPlane,
    context_namespace: Rc<str>,
}

/// The clock.
impl Cluster {
    /// An empty cluster: the standard namespaces and priority classes, and no nodes.
    pub fn new(seed: u64) -> Self {
        Self::of_release(seed, Release::default())
    }

    /// The same, on a release of one's choice.
    pub fn of_release(seed: u64, release: Release) -> Self {
        let (store, control_plane) = (Store::new(seed, release), ControlPlane::new(release));
        let mut cluster = Self { store, control_plane, context_namespace: "default".into() };
        for (kind, object) in standard_objects() {
            let created = cluster.create(&kind, object, WriteOptions::default());
            debug_assert!(created.is_ok(), "{created:?}");
        }
        cluster
    }

    /// The Kubernetes release that it runs.
    pub fn release(&self) -> Release {
        self.store.release
    }

    /// What decides its ties and generated names.
    pub fn seed(&self) -> u64 {
        self.store.seed
    }

    /// The simulated time.
    pub fn now(&self) -> Time {
        self.store.now
    }

    /// When something is next due: now if the cluster has not settled, and `None` if it is idle for ever.
    pub fn next_due(&self) -> Option<Time> {
        self.control_plane.next_due(self.store.now)
    }

    /// Does everything that is due up to and including `until`. The outcome does not depend on the budget.
    pub fn advance(&mut self, until: Time, budget: &mut Budget) -> Result<(), OutOfBudget> {
        self.control_plane.advance(&mut self.store, until, budget)
    }

    /// The units of work done so far.
    pub fn work(&self) -> u64 {
        self.store.work()
    }

    /// The units spent on answering reads. They are apart from [`Self::work`], since looking changes nothing.
    pub fn read_work(&self) -> u64 {
        self.store.read_work()
    }

    /// Adds to [`Self::read_work`].
    pub fn charge_read(&self, units: usize) {
        self.store.charge_read(units);
    }

    /// Names the first of the simulator's own limits that the scenario ran into.
    pub fn limit_reached(&self) -> Option<&str> {
        self.store.limit_reached.as_deref()
    }

    #[cfg(test)]
    pub(crate) fn parts(&mut self) -> (&Store, &mut ControlPlane) {
        (&self.store, &mut self.control_plane)
    }
}

/// The API.
impl Cluster {
    fn write<T>(&mut self, request: impl FnOnce(&mut Store) -> T) -> T {
        let answer = request(&mut self.store);
        self.control_plane.follow_request(&mut self.store);
        answer
    }

    /// Creates an object. A Binding binds its pod.
    pub fn create(&mut self, kind: &Kind, object: Value, options: WriteOptions) -> Result<Written, ApiError> {
        let written = self.write(|store| server::create(store, kind, object, options))?;
        if *kind == Kind::POD && !options.dry_run {
            // The real scheduler has dealt with a pod before kubectl sends the next, whatever their priorities.
            self.control_plane.step::<SchedulerController>(&mut self.store);
        }
        Ok(written)
    }

    /// Replaces an object. Its status stays as it is.
    pub fn update(&mut self, kind: &Kind, object: Value, options: WriteOptions) -> Result<Written, ApiError> {
        self.write(|store| server::update(store, kind, object, options))
    }

    /// Deletes an object. Pods, namespaces and objects with finalizers take time to go.
    pub fn delete(&mut self, kind: &Kind, namespace: &str, name: &str, options: DeleteOptions) -> Result<(), ApiError> {
        self.write(|store| server::delete(store, kind, (namespace, name), options))
    }

    /// Deletes a pod unless that would overdraw its disruption budget.
    pub fn evict(&mut self, namespace: &str, name: &str, options: DeleteOptions) -> Result<(), ApiError> {
        // Each eviction counts against the budgets before the next is judged.
        while self.control_plane.step::<DisruptionController>(&mut self.store) {}
        self.write(|store| server::evict(store, namespace, name, options))
    }

    /// Stores a dump's objects with their status, and compares them with what the simulator would decide. The dump's
    /// clock was `clock_lead` seconds ahead of the simulated one.
    pub fn import(&mut self, count: usize, object: &dyn Fn(usize) -> Value, clock_lead: i64) -> ImportReport {
        let deliver = &mut |store: &mut Store| self.control_plane.follow_request(store);
        let (problems, first_new) = import::import(&mut self.store, count, object, clock_lead, deliver);
        let mut trial = self.clone();
        // A cluster that does not settle within the budget is compared as far as it got.
        let _ = trial.advance(self.now(), &mut Budget::new(TRIAL_WORK));
        self.store.charge((trial.work() - self.work()) as usize);
        ImportReport { problems, ..import::check(&self.explainer(), &trial.store, first_new) }
    }

    /// The built-in kinds, and the custom ones that have been defined or used.
    pub fn kinds(&self) -> Vec<Kind> {
        self.store.kinds().all(self.release())
    }

    /// The kind that a manifest names. A kind of a group that Kubernetes does not own needs no definition.
    pub fn kind_of(&self, api_version: &str, kind: &str) -> Option<Kind> {
        self.store.kinds().resolve(api_version, kind, self.release())
    }

    /// One object.
    pub fn get(&self, kind: &Kind, namespace: &str, name: &str) -> Result<Value, ApiError> {
        server::get(&self.store, kind, namespace, name)
    }

    /// The objects that a query selects, by namespace and name.
    pub fn list(&self, kind: &Kind, query: &Query) -> Result<Vec<Value>, ApiError> {
        server::list(&self.store, kind, query)
    }

    /// The pods that a query selects, by namespace and name, without turning them into JSON.
    pub fn select_pods(&self, query: &Query) -> Result<Vec<&Pod>, ApiError> {
        server::select_pods(&self.store, query)
    }

    /// A pod as JSON.
    pub fn pod_object(&self, pod: &Pod) -> Value {
        server::pod_object(&self.store, pod)
    }

    /// The namespace of kubectl's current context.
    pub fn context_namespace(&self) -> &str {
        &self.context_namespace
    }

    /// Changes the namespace of kubectl's current context.
    pub fn set_context_namespace(&mut self, namespace: &str) {
        self.context_namespace = namespace.into();
    }
}

/// What `lab` does to the machines.
impl Cluster {
    fn change_machine(&mut self, name: &str, edit: &dyn Fn(&mut Machine)) -> Result<(), ApiError> {
        self.write(|store| machine::change(store, name, edit))
    }

    /// Cuts a node off from the control plane. Its pods keep running, and nobody can tell.
    pub fn stop_node(&mut self, name: &str) -> Result<(), ApiError> {
        let now = self.now();
        self.change_machine(name, &|machine| _ = machine.cut_off.get_or_insert(now))
    }

    /// Reconnects a node.
    pub fn start_node(&mut self, name: &str) -> Result<(), ApiError> {
        let now = self.now();
        self.change_machine(name, &|machine| (machine.connected, machine.cut_off) = (now, None))
    }

    /// Has a node report a condition, now or when it is next connected.
    pub fn set_condition(&mut self, name: &str, kind: &str, status: &str) -> Result<(), ApiError> {
        self.change_machine(name, &|machine| {
            machine.conditions.retain(|(reported, _)| reported != kind);
            machine.conditions.push((kind.to_owned(), status.to_owned()));
        })
    }

    /// Has a node run kubeadm's four static pods.
    pub fn add_static_pods(&mut self, name: &str) -> Result<(), ApiError> {
        self.change_machine(name, &|machine| machine.has_static_pods = true)
    }

    /// Has a node run the Pod in a manifest. Returns the name of its mirror pod.
    pub fn add_static_pod(&mut self, node: &str, manifest: Value) -> Result<String, ApiError> {
        self.write(|store| manifests::add(store, node, manifest))
    }

    /// Takes a static pod's manifest off a node. Returns the name of its mirror pod.
    pub fn remove_static_pod(&mut self, node: &str, name: &str) -> Result<String, ApiError> {
        self.write(|store| manifests::remove(store, node, name))
    }

    /// Declares what is wrong with an image, in every pod. `None` makes it healthy.
    pub fn set_image_fault(&mut self, image: &str, fault: Option<ImageFault>) {
        self.write(|store| store.mark_image(image, fault));
    }

    /// Declares how many bytes a pod uses.
    pub fn set_pod_usage(&mut self, namespace: &str, name: &str, of: Pressure, bytes: i64) -> Result<(), ApiError> {
        self.write(|store| usage::set_for_pod(store, (namespace, name), of, bytes))
    }

    /// Declares how many bytes a node uses besides its pods.
    pub fn set_node_usage(&mut self, name: &str, of: Pressure, bytes: i64) -> Result<(), ApiError> {
        self.change_machine(name, &|machine| machine.usage[of as usize] = Some(bytes))
    }

    /// Changes some of a node's capacity, given as a map of quantities. Pods that are there stay.
    pub fn set_capacity(&mut self, name: &str, capacity: &Value) -> Result<(), ApiError> {
        self.write(|store| machine::set_capacity(store, name, capacity))
    }

    /// Stops or starts the scheduler. When it starts, it tries every waiting pod afresh.
    pub fn set_scheduler_running(&mut self, is_running: bool) {
        if self.store.scheduler().is_running != is_running {
            self.write(|store| store.put_scheduler(SchedulerProcess { is_running, ..store.scheduler().clone() }));
        }
    }

    /// Restarts the scheduler with another configuration.
    pub fn configure_scheduler(&mut self, configuration: Configuration) {
        self.write(|store| {
            store.put_scheduler(SchedulerProcess {
                is_running: true,
                configuration: Rc::new(configuration),
                ..store.scheduler().clone()
            })
        });
    }
}

/// Typed views.
impl Cluster {
    /// A number that grows whenever any object changes.
    pub fn version(&self) -> u64 {
        self.store.version()
    }

    /// When a crash loop or a failing pull next shows in some pod's status. That takes no write, so the version stays.
    pub fn next_status_change(&self) -> Option<Time> {
        self.store.charge_read(self.store.pods().retrying().count() / 10);
        self.store.pods().retrying().filter_map(|pod| pod.next_status_change(self.now())).min()
    }

    /// What is wrong with an image, for a container of this pod that starts now.
    pub fn image_fault(&self, image: &str, pod: &Pod) -> Option<ImageFault> {
        self.store.images().at_start(image, pod)
    }

    /// The nodes, by name.
    pub fn nodes(&self) -> impl Iterator<Item = &Node> + Clone {
        self.store.nodes().values().map(Rc::as_ref)
    }

    /// One node.
    pub fn node(&self, name: &str) -> Option<&Node> {
        self.store.nodes().get(name).map(Rc::as_ref)
    }

    /// How many nodes there are.
    pub fn node_count(&self) -> usize {
        self.store.nodes().len()
    }

    /// The node that a pod is bound to, if it exists.
    pub fn node_of(&self, pod: &Pod) -> Option<&Node> {
        self.store.node_of(pod).map(Rc::as_ref)
    }

    /// The pods, oldest first.
    pub fn pods(&self) -> impl Iterator<Item = &Pod> + Clone {
        self.store.pods().all().map(Rc::as_ref)
    }

    /// One pod.
    pub fn pod(&self, namespace: &str, name: &str) -> Option<&Pod> {
        self.store.pods().named(namespace, name).map(Rc::as_ref)
    }

    /// How many pods there are.
    pub fn pod_count(&self) -> usize {
        self.store.pods().len()
    }

    /// The pods bound to a node name, finished ones included, oldest first.
    pub fn pods_on(&self, node: &str) -> impl Iterator<Item = &Pod> {
        self.store.pods_on(node).map(Rc::as_ref)
    }

    /// The scheduler profile that a pod asks for, if there is one of that name.
    pub fn profile_for(&self, pod: &PodSpec) -> Option<&Profile> {
        self.store.scheduler().profile_for(pod).map(Rc::as_ref)
    }

    /// Recent events, oldest first.
    pub fn events(&self) -> &Log<Event> {
        &self.store.history().events
    }

    /// Recent changes of the taints of existing nodes, oldest first.
    pub fn taint_changes(&self) -> &Log<TaintChange> {
        &self.store.history().taints
    }

    /// Recent changes of pods' states, oldest first.
    pub fn history(&self) -> &Log<PodChange> {
        &self.store.history().pods
    }
}

/// What the controllers know.
impl Cluster {
    /// The running countdown to a pod's eviction by a taint.
    pub fn eviction(&self, pod: &Pod) -> Option<&Eviction> {
        self.control_plane.get::<TaintEvictionController>().timer(pod)
    }

    /// The pods that controllers want and the API server has refused, whatever the reason.
    pub fn missing_pods(&self) -> Vec<MissingPods> {
        self.control_plane.controllers().flat_map(|controller| controller.missing_pods(&self.store)).collect()
    }

    /// Where a node is in the chain from its last heartbeat to its NoExecute taint.
    pub fn node_health(&self, name: &str) -> Option<NodeHealth> {
        self.control_plane.get::<NodeLifecycleController>().health(self.node(name)?, &self.store)
    }

    /// A closer look at the objects and their controllers.
    pub fn inspect(&self) -> crate::Inspector<'_> {
        crate::Inspector { store: &self.store, control_plane: &self.control_plane }
    }

    /// The scheduler's view of the nodes and their pods.
    pub fn snapshot(&self) -> &Snapshot {
        self.control_plane.get::<SchedulerController>().snapshot()
    }

    /// What is requested of a node, and what it has.
    pub fn usage(&self, name: &str) -> Usage {
        self.node(name).map(|node| Usage::of(self.snapshot().node(node.slot))).unwrap_or_default()
    }

    fn explainer(&self) -> Explainer<'_> {
        Explainer {
            store: &self.store,
            scheduler: self.control_plane.get(),
            attachments: self.control_plane.get(),
            evictions: self.control_plane.get(),
        }
    }

    /// Explains the pod of this name, or the last one that had it. `None` if there was none, or it went long ago.
    pub fn explain(&self, namespace: &str, name: &str) -> Option<Explanation> {
        self.explainer().pod_named(namespace, name)
    }

    /// Explains one pod, among several that may have had its name.
    pub fn explain_uid(&self, uid: u64) -> Option<Explanation> {
        self.explainer().pod_with_uid(uid)
    }

    /// A Pod, or a pod of a workload, as the scheduler would see it if it were created now.
    pub fn pod_shape(&self, kind: &Kind, object: &Value) -> Result<Rc<Shape>, ApiError> {
        explain::pod_shape(&self.store, kind, object)
    }

    /// The name of the class that a new claim gets if it names none.
    pub fn default_storage_class(&self) -> Option<&str> {
        crate::storage::default_class(&self.store).map(|class| &*class.name)
    }

    /// A pod's volumes that come from claims, in the order of its spec.
    pub fn volumes_of(&self, pod: &Pod) -> Vec<explain::PodVolume> {
        self.explainer().mounts(pod).into_iter().map(Into::into).collect()
    }

    /// Where a Pod, or a pod of a workload, could go if it were created now, with the claims, volumes and classes
    /// among `companions`.
    pub fn preview(
        &self,
        kind: &Kind,
        object: &Value,
        companions: &[(Kind, Value)],
    ) -> Result<Vec<NodeVerdict>, ApiError> {
        let mut object = object.clone();
        let future = explain::with_draft_storage(self, kind, &mut object, companions);
        self.explainer().preview(kind, &object, future.as_ref().unwrap_or(self).snapshot())
    }
}

/// What bears on an answer and is not simulated.
impl Cluster {
    /// Adds a pod's caveats to those of an answer.
    pub fn add_pod_caveats(&self, pod: &Pod, caveats: &mut Caveats) {
        caveats.add_pod(pod, &self.store);
    }

    /// Adds those of any object, which may be a draft.
    pub fn add_caveats(&self, kind: &Kind, object: &Value, caveats: &mut Caveats) {
        caveats.add_object(kind, object, &self.store);
        if *kind == Kind::POD_DISRUPTION_BUDGET {
            caveats.add_budget(object, &self.store);
        }
    }

    /// Adds those of an answer that found no pod or workload in a namespace, or in any.
    pub fn add_absence_caveats(&self, namespace: Option<&str>, caveats: &mut Caveats) {
        caveats.add_absence(namespace, &self.store);
    }

    /// The caveat of a custom resource that seems to make pods.
    pub fn custom_resource_caveat(&self, kind: &Kind, object: &Value) -> Option<Message> {
        caveats::of_custom_resource(kind, object)
    }
}
