//! The plugins that a configuration can name, and that have nothing to decide here.

use std::rc::Rc;

use schedlab_api::release::changes::control_plane::{self, STORAGE_CAPACITY_SCORING};
use schedlab_api::{FieldError, Object, Release, Value};

use crate::Point::*;
use crate::Registration;
use crate::framework::Plugin;
use crate::registration::Inert;

/// It is the only order of the queue that there is, and a profile must have one.
pub(super) const PRIORITY_SORT: Registration = Registration::new("PrioritySort", &[QueueSort]);
/// It is the only way to bind that there is, and a profile must have one.
pub(super) const DEFAULT_BINDER: Registration = Registration::new("DefaultBinder", &[Bind]);
/// A pod that names its node never reaches the scheduler.
pub(super) const NODE_NAME: Registration = Registration::new("NodeName", &[Filter]);

/// Every node counts as having every feature.
pub(super) const NODE_DECLARED_FEATURES: Registration = Registration {
    releases: Some(control_plane::NODE_DECLARED_FEATURES),
    without_pre_filter: Some("error reading \"PreFilterNodeDeclaredFeatures\" from cycle-state: not found"),
    ..Registration::new("NodeDeclaredFeatures", &[PreFilter, Filter])
};
pub(super) const NODE_DECLARED_FEATURES_SWITCHED_OFF: Registration = Registration {
    releases: Some(control_plane::NODE_DECLARED_FEATURES_IS_OFF),
    is_default: false,
    without_pre_filter: None,
    ..NODE_DECLARED_FEATURES
};

// Volumes are not simulated.
pub(super) const VOLUME_RESTRICTIONS: Registration = Registration {
    without_pre_filter: Some("cannot read \"PreFilterVolumeRestrictions\" from cycleState"),
    ..Registration::new("VolumeRestrictions", &[PreFilter, Filter])
};
pub(super) const NODE_VOLUME_LIMITS: Registration = Registration::new("NodeVolumeLimits", &[PreFilter, Filter]);
pub(super) const VOLUME_ZONE: Registration = Registration::new("VolumeZone", &[PreFilter, Filter]);
pub(super) const VOLUME_BINDING: Registration = Registration {
    new: volume_binding,
    without_pre_filter: Some("not found"),
    ..Registration::new("VolumeBinding", &[PreFilter, Filter, PreScore, Score, Reserve, PreBind])
};

fn volume_binding(args: &Value, release: Release, errors: &mut Vec<FieldError>) -> Rc<dyn Plugin> {
    if args["bindTimeoutSeconds"].int() < 0 {
        let why = "invalid BindTimeoutSeconds, should not be a negative value";
        errors.push(FieldError::invalid("bindTimeoutSeconds", &args["bindTimeoutSeconds"], why));
    }
    if !args["shape"].is_null() && !release.has(STORAGE_CAPACITY_SCORING) {
        let why = "unexpected field `shape`, remove it or turn on the feature gate StorageCapacityScoring";
        errors.push(FieldError::invalid("shape", &args["shape"], why));
    }
    Rc::new(Inert)
}
