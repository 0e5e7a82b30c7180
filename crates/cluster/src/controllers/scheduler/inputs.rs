//! What the scheduler reads from the store beside pods and nodes.

use std::rc::Rc;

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
    services.sort_unstable_by_key(|service| &service.name);
    let spread_kinds = [Kind::REPLICA_SET, Kind::REPLICATION_CONTROLLER, Kind::STATEFUL_SET];
    let controller = store.objects().get(owner).filter(|owner| spread_kinds.iter().any(|kind| owner.is(kind)));
    let requirements = services.into_iter().chain(controller).flat_map(|object| object.selector.requirements());
    requirements.cloned().fold(Selector::everything(), Selector::with)
}

/// Every budget's allowance, for preemption.
pub(super) fn allowances(store: &Store) -> Vec<DisruptionAllowance> {
    let allowance = |budget: &Rc<Stored>| DisruptionAllowance {
        name: budget.name.clone(),
        namespace: budget.namespace.clone(),
        selector: (*budget.selector).clone(),
        allowed: budget.status::<BudgetStatus>().map_or(0, |status| status.disruptions_allowed),
    };
    store.objects().of_kind(&Kind::POD_DISRUPTION_BUDGET).map(allowance).collect()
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
