//! Takes in a node, and makes its machine report what the dump shows.

use schedlab_api::{ApiError, Kind, Object, Time, Value};

use crate::Node;
use crate::admission::{self, Admitted, Request};
use crate::machine::{HEALTHY, fill_in, report_node};
use crate::store::Store;

/// A node that the dump shows as Unknown has been silent for at least the grace period.
const SILENCE_SECONDS: i64 = 55;

pub(super) fn import_node(store: &mut Store, mut object: Value, created: Time) -> Result<(), ApiError> {
    let request = Request { kind: &Kind::NODE, namespace: "", name: object.name(), old: None };
    admission::count(request, Admitted::Other(&object), store)?;
    fill_in(&mut object, store.release);
    let mut node = Node::new(store.next_uid(), store.slot(&object.name().into()), object, store.now);
    node.created = created;
    if node.condition("Ready") == "Unknown" {
        let silent_since = store.now.plus_seconds(-SILENCE_SECONDS);
        (node.machine.connected, node.machine.cut_off) = (silent_since, Some(silent_since));
    } else {
        let reported =
            node.object["status"]["conditions"].items().iter().map(|each| (each["type"].text(), each["status"].text()));
        let unusual = reported.filter(|condition| !HEALTHY.contains(condition));
        node.machine.conditions = unusual.map(|(kind, status)| (kind.to_owned(), status.to_owned())).collect();
        report_node(&mut node, store.now);
    }
    store.put_node(node);
    Ok(())
}
