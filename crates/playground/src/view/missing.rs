//! The pods that controllers could not create, for the Pending tray.

use schedlab_cluster::MissingPods;
use schedlab_message::{Message, message};
use schedlab_protocol::{MissingRow, Slice, Window};

use super::card::Painter;
use crate::convert::{count, object_title, slice};

const SHOWN: Window = Window { start: 0, count: 12 };

pub(super) fn rows(painter: &mut Painter) -> Slice<MissingRow> {
    let title = |pods: &MissingPods| object_title(&pods.workload.kind, &pods.workload.name);
    let mut missing = painter.cluster.missing_pods();
    missing.retain(|pods| painter.search.finds(&pods.namespace) || painter.search.finds(&title(pods)));
    slice(&missing, SHOWN, |pods| MissingRow {
        namespace: pods.namespace.to_string(),
        title: title(pods),
        owner: count(painter.owners.number(painter.cluster, &pods.namespace, &pods.workload)),
        count: count(pods.count),
        reason: reason(pods),
    })
}

fn reason(pods: &MissingPods) -> Message {
    // The refusal starts with the name of an object that was never made, which changes at each try.
    let cause = pods.refusal.split_once(" is forbidden: ").map_or(&*pods.refusal, |(_, cause)| cause);
    message!("nodes-missing-reason", refusal = cause.trim_end_matches('.'), clock = pods.retry.clock())
}
