//! Holds the target of an imported HorizontalPodAutoscaler within its bounds, which takes no metrics.
//!
//! Upstream: `reconcileAutoscaler` in `pkg/controller/podautoscaler/horizontal.go`.

use std::rc::Rc;

use schedlab_api::compact::BTreeSet;
use schedlab_api::{Kind, Object};

use super::{Controller, WatchedPods};
use crate::agenda::{Key, Uid, WorkQueue, tick_after};
use crate::caveats::assumption;
use crate::object::Stored;
use crate::store::{Change, Store};

const SYNC_PERIOD: i64 = 15;
const SCALABLE: [Kind; 4] = [Kind::DEPLOYMENT, Kind::STATEFUL_SET, Kind::REPLICA_SET, Kind::REPLICATION_CONTROLLER];

/// Its keys are autoscalers.
#[derive(Clone, Default)]
pub(super) struct Autoscalers {
    /// Each after the name of its target.
    by_target: BTreeSet<(Rc<str>, Uid)>,
}

fn target<'a>(autoscaler: &Stored, store: &'a Store) -> Option<&'a Rc<Stored>> {
    let reference = &autoscaler.body()["spec"]["scaleTargetRef"];
    let kind = SCALABLE.into_iter().find(|kind| reference["kind"] == *kind.name)?;
    store.objects().named(&kind, &autoscaler.namespace, reference["name"].text())
}

impl Controller for Autoscalers {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::None
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        let mut name = change.subject().name.clone();
        if change.is_of(&Kind::HORIZONTAL_POD_AUTOSCALER) {
            let entry = |it: &Stored| (Rc::from(it.body()["spec"]["scaleTargetRef"]["name"].text()), it.uid);
            change.old().map(|old| self.by_target.remove(&entry(old)));
            self.by_target.extend(change.current().filter(|it| assumption(it).is_some()).map(entry));
            name = entry(change.subject()).0;
        }
        if !self.by_target.is_empty() && !change.is_status_only() {
            for (_, uid) in self.by_target.range((name.clone(), 0)..=(name, Uid::MAX)) {
                queue.no_later_than(*uid, tick_after(store.now, SYNC_PERIOD));
            }
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, _: &mut WorkQueue) {
        let Some(autoscaler) = store.objects().get(uid).cloned() else { return };
        let Some(target) = target(&autoscaler, store).cloned() else { return };
        let (spec, replicas) = (&autoscaler.body()["spec"], target.body()["spec"]["replicas"].int());
        let wanted = replicas.min(spec["maxReplicas"].int()).max(spec["minReplicas"].as_i64().unwrap_or(1));
        // Scaling to zero switches an autoscaler off.
        if replicas != 0 && wanted != replicas {
            store.edit_body(&target, &|body| body["spec"]["replicas"] = wanted.into());
            let side = if wanted > replicas { "below Spec.MinReplicas" } else { "above Spec.MaxReplicas" };
            let message = format!("New size: {wanted}; reason: Current number of replicas {side}");
            store.report((&*autoscaler).into(), "horizontal-pod-autoscaler", "SuccessfulRescale", message.into());
        }
    }
}
