//! The back-off of a Job, for whoever asks why it makes no pod.

use schedlab_api::Time;

use super::{JobController, JobSpec, start_time};
use crate::control_plane::ControlPlane;
use crate::object::Stored;

/// A delay after failed pods.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JobBackoff {
    pub until: Time,
    /// The failures since the last success, ignored ones included. `None` if each index has a delay of its own.
    pub failures: Option<u32>,
}

pub(crate) fn backoff_of(job: &Stored, control_plane: &ControlPlane, now: Time) -> Option<JobBackoff> {
    let (record, spec) = (control_plane.get::<JobController>().records.get(&job.uid)?, job.spec::<JobSpec>());
    if spec.backoff_limit_per_index.is_none() {
        return Some(JobBackoff { until: record.backoff.end(now)?, failures: Some(record.backoff.failures) });
    }
    let deadline = start_time(job).zip(spec.active_deadline_seconds).map(|(start, most)| start.plus_seconds(most));
    let until = record.wake_up.filter(|time| *time > now && Some(*time) != deadline)?;
    Some(JobBackoff { until, failures: None })
}
