//! The controllers, with the kubelets and the scheduler: all that watches the store and acts on it.

mod adoption;
mod autoscaler;
mod cache;
mod conditions;
mod coverage;
pub(crate) mod cron_job;
pub(crate) mod daemon_set;
pub(crate) mod deployment;
pub(crate) mod disruption;
mod garbage_collector;
pub(crate) mod job;
pub(crate) mod journal;
pub(crate) mod kubelet;
pub(crate) mod missing;
mod namespace;
mod node_conditions;
pub(crate) mod node_lifecycle;
mod operator;
mod partly_labelled;
mod pod_control;
mod pod_garbage_collector;
mod prototypes;
mod replica_set;
mod resource_quota;
mod retries;
pub(crate) mod revisions;
mod scale_down;
pub(crate) mod scheduler;
pub(crate) mod stateful_set;
mod static_pods;
pub(crate) mod taint_eviction;
#[cfg(test)]
mod tests;
mod ttl_after_finished;
pub(crate) mod volume;

use std::any::Any;
use std::time::Duration;

use schedlab_api::Release;

use crate::agenda::{Key, WorkQueue};
use crate::object::Stored;
use crate::store::{Change, Store};
use crate::{Node, Pod};

/// Every controller. Within one instant, an earlier one does all of its work before a later one does any.
pub(crate) fn registry(release: Release) -> Vec<Box<dyn Controller>> {
    vec![
        Box::<node_conditions::NodeConditionsController>::default(),
        Box::<node_lifecycle::NodeLifecycleController>::default(),
        Box::<kubelet::Kubelets>::default(),
        Box::<kubelet::EvictionManagers>::default(),
        Box::<kubelet::MirrorPods>::default(),
        Box::<static_pods::StaticPods>::default(),
        Box::<taint_eviction::TaintEvictionController>::default(),
        Box::<pod_garbage_collector::PodGarbageCollector>::default(),
        Box::<garbage_collector::GarbageCollector>::default(),
        Box::<namespace::NamespaceController>::default(),
        Box::<volume::PersistentVolumeController>::default(),
        Box::<volume::ProtectionController>::default(),
        Box::<volume::EphemeralVolumeController>::default(),
        Box::<volume::AttachDetachController>::default(),
        Box::<volume::Drivers>::default(),
        Box::<volume::VolumeManagers>::default(),
        Box::<cron_job::CronJobController>::default(),
        Box::<autoscaler::Autoscalers>::default(),
        Box::<operator::Operators>::default(),
        Box::<deployment::DeploymentController>::default(),
        Box::<replica_set::ReplicaSetController>::default(),
        Box::<daemon_set::DaemonSetController>::default(),
        Box::<stateful_set::StatefulSetController>::default(),
        Box::<job::JobController>::default(),
        Box::<ttl_after_finished::TtlAfterFinishedController>::default(),
        Box::<resource_quota::ResourceQuotaController>::default(),
        Box::<disruption::DisruptionController>::default(),
        Box::new(scheduler::SchedulerController::new(release)),
        Box::<journal::Journal>::default(),
    ]
}

/// How long it takes to get rid of a pod that has only just landed. Real components need a few round trips for it,
/// and without it a workload whose pods are thrown out on arrival would loop for ever within one instant.
const REACTION_TIME: Duration = Duration::from_millis(250);

/// The changes of pods that a controller is told of. They are by far the commonest, and most controllers need few.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum WatchedPods {
    All,
    WithClaims,
    /// Those that have finished, are terminating or are gone.
    Ending,
    None,
}

/// A struct with private state, which watches some of the store's changes and reconciles a key at a time.
///
/// The event handlers are called between tasks, with every change in order, the controller's own included. They may
/// update its state and its queue, and cannot write to the store.
pub(crate) trait Controller: Any + CloneController {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::All
    }

    fn pod_changed(&mut self, _change: &Change<Pod>, _store: &Store, _queue: &mut WorkQueue) {}

    fn node_changed(&mut self, _change: &Change<Node>, _store: &Store, _queue: &mut WorkQueue) {}

    fn object_changed(&mut self, _change: &Change<Stored>, _store: &Store, _queue: &mut WorkQueue) {}

    fn scheduler_changed(&mut self, _store: &Store, _queue: &mut WorkQueue) {}

    fn images_changed(&mut self, _store: &Store, _queue: &mut WorkQueue) {}

    fn reconcile(&mut self, key: Key, store: &mut Store, queue: &mut WorkQueue);

    /// Whether it acts between two requests of one command. The others wait until the command has ended.
    fn keeps_up_with_clients(&self) -> bool {
        false
    }

    /// The pods that it wants and was refused.
    fn missing_pods(&self, _store: &Store) -> Vec<missing::MissingPods> {
        Vec::new()
    }

    /// Drops whatever it keeps only for speed.
    #[cfg(test)]
    fn forget_caches(&mut self) {}
}

pub(crate) trait CloneController {
    fn clone_boxed(&self) -> Box<dyn Controller>;
}

impl<C: Controller + Clone> CloneController for C {
    fn clone_boxed(&self) -> Box<dyn Controller> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Controller> {
    fn clone(&self) -> Self {
        (**self).clone_boxed()
    }
}
