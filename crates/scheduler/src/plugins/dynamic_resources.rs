//! DynamicResources. Resource claims are not simulated, but the plugin has its say in every FailedScheduling message.
//!
//! Upstream: `plugins/dynamicresources/dynamicresources.go`.

use std::rc::Rc;

use schedlab_api::{FieldError, Object, Value};

use crate::Point::{Filter, PostFilter as AtPostFilter, PreBind, PreEnqueue, PreFilter, Reserve};
use crate::Registration;
use crate::diagnosis::{Diagnosis, PostFilter};
use crate::framework::Plugin;

/// The error when it reads the state of a PreFilter that did not run.
const NO_STATE: &str = "not found";

pub(super) const PLUGIN: Registration = Registration {
    new,
    without_pre_filter: Some(NO_STATE),
    ..Registration::new("DynamicResources", &[PreEnqueue, PreFilter, Filter, AtPostFilter, Reserve, PreBind])
};

struct DynamicResources;

fn new(args: &Value, errors: &mut Vec<FieldError>) -> Rc<dyn Plugin> {
    if args["filterTimeout"].text().starts_with('-') {
        errors.push(FieldError::invalid("filterTimeout", &args["filterTimeout"], "must be zero or positive"));
    }
    Rc::new(DynamicResources)
}

impl Plugin for DynamicResources {
    fn post_filter(&self, diagnosis: &mut Diagnosis) -> PostFilter {
        let has_state = diagnosis.plan.pre_filtered.ran.contains(&PLUGIN);
        let remark = if has_state { "no new claims to deallocate" } else { NO_STATE };
        PostFilter { remark: Some(remark.to_owned()), is_final: !has_state, ..PostFilter::default() }
    }
}
