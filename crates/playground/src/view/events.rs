//! The Events tab.

use schedlab_cluster::{Cluster, Event};
use schedlab_protocol::{EventRow, PanelQuery, Slice};

use crate::convert::{Search, object_title, pod_name, slice};

/// The events that the query finds, newest first.
pub(super) fn rows(cluster: &Cluster, query: &PanelQuery) -> Slice<EventRow> {
    let search = Search::new(&query.search);
    let is_found = |event: &&Event| {
        search.finds(event.reason)
            || search.finds(&object_title(event.kind, &event.name))
            || search.finds(&event.message())
    };
    let events: Vec<&Event> = cluster.events().iter().rev().filter(is_found).collect();
    slice(&events, query.rows, |event| EventRow {
        at: event.at.0,
        clock: event.at.clock(),
        warning: event.warning,
        reason: event.reason.to_owned(),
        object: object_title(event.kind, &event.name),
        pod: (event.kind == "Pod").then(|| pod_name(&event.namespace, &event.name)),
        message: event.message().into_owned(),
    })
}
