//! With `restartPolicy: OnFailure` a pod does not fail, so its restarts count against the `backoffLimit`.
//!
//! Upstream: `pastBackoffLimitOnFailure` in `pkg/controller/job/job_controller.go`.

use schedlab_api::Time;
use schedlab_api::compact::BTreeSet;

use crate::agenda::Uid;
use crate::pod::LONGEST_DELAY_SECONDS;
use crate::store::Store;

/// When the restarts of these pods reach the limit, if they go on as they are. It is now if they have reached it.
pub(super) fn limit_reached(pods: &BTreeSet<Uid>, backoff_limit: i64, store: &Store) -> Option<Time> {
    let limit = backoff_limit.max(1);
    let is_reached = |time: Time| {
        store.charge(pods.len() / 8);
        let pods = pods.iter().filter_map(|uid| store.pods().get(*uid));
        let counts =
            pods.flat_map(|pod| pod.tracked_containers().iter().map(move |it| it.restarts_at(pod.reported_at(time))));
        counts.sum::<i64>() >= limit
    };
    let (mut earliest, mut latest) = (store.now, store.now.plus_seconds(limit.saturating_mul(LONGEST_DELAY_SECONDS)));
    if !is_reached(latest) {
        return None;
    }
    while earliest < latest {
        let middle = Time(earliest.0 + (latest.0 - earliest.0) / 2);
        if is_reached(middle) { latest = middle } else { earliest = Time(middle.0 + 1) }
    }
    Some(latest)
}
