//! DynamicResources. Resource claims are not simulated, but the plugin has its say in FailedScheduling.
//!
//! Upstream: `plugins/dynamicresources/dynamicresources.go`.

use std::rc::Rc;

use schedlab_api::release::changes::control_plane::{
    BINDING_TIMEOUT, DYNAMIC_RESOURCES_IS_OFF, DYNAMIC_RESOURCES_ONLY_FILTERS, DYNAMIC_RESOURCES_SCORES,
    NO_NEW_CLAIMS_REMARK,
};
use schedlab_api::time::parse_duration;
use schedlab_api::{FieldError, Object, Release, Value};

use crate::Point::{Filter, PostFilter as AtPostFilter, PreBind, PreEnqueue, PreFilter, Reserve, Score};
use crate::Registration;
use crate::diagnosis::{Diagnosis, PostFilter};
use crate::framework::Plugin;

/// The error when it reads the state of a PreFilter that did not run.
const NO_STATE: &str = "not found";

pub(super) const PLUGIN: Registration = Registration {
    releases: Some(DYNAMIC_RESOURCES_ONLY_FILTERS),
    new,
    without_pre_filter: Some(NO_STATE),
    ..Registration::new("DynamicResources", &[PreEnqueue, PreFilter, Filter, AtPostFilter, Reserve, PreBind])
};

pub(super) const SWITCHED_OFF: Registration = Registration {
    releases: Some(DYNAMIC_RESOURCES_IS_OFF),
    is_default: false,
    new: |_, _, _| Rc::new(SwitchedOff),
    without_pre_filter: None,
    ..PLUGIN
};

/// It gives every node 0 for a pod without claims.
pub(super) const SCORING: Registration = Registration {
    releases: Some(DYNAMIC_RESOURCES_SCORES),
    points: &[PreEnqueue, PreFilter, Filter, AtPostFilter, Score, Reserve, PreBind],
    weight: 2,
    ..PLUGIN
};

struct SwitchedOff;

impl Plugin for SwitchedOff {
    fn post_filter(&self, _: &mut Diagnosis) -> PostFilter {
        PostFilter { remark: Some("plugin disabled".to_owned()), ..PostFilter::default() }
    }
}

struct DynamicResources {
    /// What it says of a pod without claims.
    remark: Option<&'static str>,
}

fn new(args: &Value, release: Release, errors: &mut Vec<FieldError>) -> Rc<dyn Plugin> {
    if args["filterTimeout"].text().starts_with('-') {
        errors.push(FieldError::invalid("filterTimeout", &args["filterTimeout"], "must be zero or positive"));
    }
    let timeout = &args["bindingTimeout"];
    if !timeout.is_null() && !release.has(BINDING_TIMEOUT) {
        let why = "DRADeviceBindingConditions or DRAResourceClaimDeviceStatus feature gate is disabled";
        errors.push(FieldError::forbidden("bindingTimeout", why));
    } else if timeout.text().starts_with('-') || parse_duration(timeout.text()).is_some_and(|time| time.as_secs() < 1) {
        errors.push(FieldError::invalid("bindingTimeout", timeout, "must be at least 1 second"));
    }
    Rc::new(DynamicResources { remark: release.has(NO_NEW_CLAIMS_REMARK).then_some("no new claims to deallocate") })
}

impl Plugin for DynamicResources {
    fn post_filter(&self, diagnosis: &mut Diagnosis) -> PostFilter {
        let has_state = diagnosis.plan.pre_filtered.ran.contains(&PLUGIN);
        let remark = if has_state { self.remark } else { Some(NO_STATE) };
        PostFilter { remark: remark.map(str::to_owned), is_final: !has_state, ..PostFilter::default() }
    }
}
