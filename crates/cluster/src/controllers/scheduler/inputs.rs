//! What the scheduler reads from the store beside pods and nodes.

use std::rc::Rc;

use schedlab_api::compact::Sort;
use schedlab_api::{Kind, Selector, Value};
use schedlab_scheduler::storage::{Attachment, Capacity, Claim, Class, CsiNode, Driver, Item, Volume};
use schedlab_scheduler::{DisruptionAllowance, Shape};

use crate::agenda::Uid;
use crate::controllers::disruption::BudgetStatus;
use crate::object::Stored;
use crate::store::Store;

/// Selects the pods that share a pod's Services and its controller, for the default spreading.
pub(crate) fn siblings_of(shape: &Shape, owner: Uid, store: &Store) -> Selector {
    let mut services = store.objects().selecting(&Kind::SERVICE, shape);
    services.order_by_key(|service| &service.name);
    let spread_kinds = [Kind::REPLICA_SET, Kind::REPLICATION_CONTROLLER, Kind::STATEFUL_SET];
    let controller = store.objects().get(owner).filter(|owner| spread_kinds.iter().any(|kind| owner.is(kind)));
    let requirements = services.into_iter().chain(controller).flat_map(|object| object.selector.requirements());
    requirements.cloned().fold(Selector::everything(), Selector::with)
}

/// The allowances of the budgets that cover a pod, for preemption.
pub(super) fn allowances(shape: &Shape, store: &Store) -> Vec<DisruptionAllowance> {
    let allowance = |budget: &Rc<Stored>| DisruptionAllowance {
        uid: budget.uid,
        name: budget.name.clone(),
        has_empty_selector: budget.selector.is_everything(),
        allowed: disruptions_allowed(budget),
    };
    store.objects().selecting(&Kind::POD_DISRUPTION_BUDGET, shape).into_iter().map(allowance).collect()
}

pub(super) fn disruptions_allowed(budget: &Stored) -> i64 {
    budget.status::<BudgetStatus>().map_or(0, |status| status.disruptions_allowed)
}

/// The scheduler's view of an object, if it is of a storage kind. `controller` is the uid of the object's controller.
pub(crate) fn storage_item(kind: &Kind, object: &dyn Fn() -> Value, controller: Option<Uid>) -> Option<Item> {
    Some(match (&*kind.group, &*kind.name) {
        ("", "PersistentVolumeClaim") => Item::Claim(Rc::new(Claim { controller, ..Claim::new(&object()) })),
        ("", "PersistentVolume") => Item::Volume(Rc::new(Volume::new(&object()))),
        ("storage.k8s.io", name) => match name {
            "StorageClass" => Item::Class(Rc::new(Class::new(&object()))),
            "CSINode" => Item::CsiNode(Rc::new(CsiNode::new(&object()))),
            "CSIDriver" => Item::Driver(Rc::new(Driver::new(&object()))),
            "CSIStorageCapacity" => Item::Capacity(Rc::new(Capacity::new(&object()))),
            "VolumeAttachment" => Item::Attachment(Rc::new(Attachment::new(&object()))),
            _ => return None,
        },
        _ => return None,
    })
}
