//! What the user declares that pods and nodes use, of the two resources that a kubelet evicts for.

use std::rc::Rc;

use schedlab_api::{ApiError, Kind, Quantity, StatusReason};
use schedlab_scheduler::Resources;

use crate::store::Store;
use crate::{Phase, Pod};

/// A resource that a node can run short of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressure {
    Memory,
    Disk,
}

impl Pressure {
    /// In the order in which a kubelet reclaims them.
    pub const ALL: [Self; 2] = [Self::Memory, Self::Disk];

    /// The resource's name.
    pub fn resource(self) -> &'static str {
        ["memory", "ephemeral-storage"][self as usize]
    }

    /// The node condition that it brings.
    pub fn condition(self) -> &'static str {
        ["MemoryPressure", "DiskPressure"][self as usize]
    }
}

/// Bytes, for each [`Pressure`] that has been declared.
pub(crate) type Declared = [Option<i64>; 2];

impl Pod {
    pub(crate) fn declared_use(&self, pressure: Pressure) -> Option<i64> {
        self.usage.as_ref()?[pressure as usize]
    }

    pub(crate) fn request_of(&self, pressure: Pressure) -> i64 {
        self.spec().requests.get(pressure.resource())
    }

    /// The bytes that it uses while it runs: what was declared, or else what it requests.
    pub fn use_of(&self, pressure: Pressure) -> i64 {
        if self.phase == Phase::Running { self.declared_use(pressure).unwrap_or(self.request_of(pressure)) } else { 0 }
    }

    /// The sum of its containers' limits, if any has one.
    pub(crate) fn limit_of(&self, pressure: Pressure) -> Option<i64> {
        Some(Resources::of_pod(self.spec_json(), "limits").get(pressure.resource())).filter(|limit| *limit > 0)
    }

    /// The most memory that the kernel lets it have. One container without a limit leaves the pod without one.
    pub fn memory_ceiling(&self) -> Option<i64> {
        let is_limited = |holder: &schedlab_api::Value| !holder["resources"]["limits"]["memory"].is_null();
        let is_capped = is_limited(self.spec_json()) || self.container_specs().all(|(spec, _)| is_limited(spec));
        self.limit_of(Pressure::Memory).filter(|_| is_capped)
    }
}

pub(crate) fn set_for_pod(
    store: &mut Store,
    (namespace, name): (&str, &str),
    pressure: Pressure,
    bytes: i64,
) -> Result<(), ApiError> {
    let pod = store.pods().named(namespace, name).ok_or_else(|| ApiError::not_found(&Kind::POD, name))?;
    if let Some(limit) = pod.memory_ceiling().filter(|limit| pressure == Pressure::Memory && bytes > *limit) {
        let message = format!(
            "pod {name} cannot use more memory than its limit of {}: the kernel would kill its container, which is no \
             eviction. `lab set image IMAGE crash --exit-code=137` stands in for that",
            Quantity::from_bytes(limit)
        );
        return Err(ApiError::new(StatusReason::BadRequest, message));
    }
    let mut usage = pod.usage.as_deref().copied().unwrap_or_default();
    usage[pressure as usize] = Some(bytes);
    store.put_pod(Pod { usage: Some(Rc::new(usage)), ..Pod::clone(pod) });
    Ok(())
}
