//! SchedulingGates: a pod with a gate stays out of the queue.
//!
//! Upstream: `plugins/schedulinggates/scheduling_gates.go`.

use std::rc::Rc;

use crate::framework::Plugin;
use crate::{PodSpec, Point, Registration};

pub(super) const PLUGIN: Registration = Registration {
    new: |_, _, _| Rc::new(SchedulingGates),
    ..Registration::new("SchedulingGates", &[Point::PreEnqueue])
};

struct SchedulingGates;

impl Plugin for SchedulingGates {
    fn pre_enqueue(&self, pod: &PodSpec) -> bool {
        !pod.is_gated
    }
}
