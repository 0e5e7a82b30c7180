//! The plugins that a configuration can name, and that have nothing to decide here.

use schedlab_api::release::changes::control_plane;

use crate::Point::*;
use crate::Registration;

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
