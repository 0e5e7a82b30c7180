//! What a click would evict, found by trying it on a copy of the cluster.

use schedlab_api::Time;
use schedlab_api::compact::BTreeMap;
use schedlab_cluster::{Budget, Pod};
use schedlab_message::{Message, message};
use schedlab_protocol::Click;
use schedlab_scenario::{Run, Script};

use crate::click;
use crate::convert::listed;

/// The work that the copy may do, in a budget's units. It is tried at every key.
const ALLOWANCE: u64 = 100_000;

/// One sentence for each moment at which pods would go, or none if the click cannot be tried.
pub(crate) fn evictions(run: &Run, click: &Click) -> Option<Vec<Message>> {
    let Click::Node { node, .. } = click else { return None };
    let script = Script::parse(&click::command(click, run.cluster()).ok()?).ok()?;
    let mut copy = run.branch();
    copy.run_to_end(&script, &mut Budget::new(ALLOWANCE)).ok()?;
    copy.transcript().entry(0).filter(|entry| entry.exit_code == Some(0))?;

    let now = run.cluster().now();
    let mut doomed: BTreeMap<Time, Vec<&str>> = BTreeMap::new();
    for pod in run.cluster().pods_on(node).filter(|pod| !pod.is_terminating()) {
        let after = copy.cluster().pod(pod.namespace(), pod.name()).filter(|after| after.uid() == pod.uid());
        let staying = after.filter(|after| !after.is_terminating());
        if let Some(due) = staying.map_or(Some(now), |pod: &Pod| Some(copy.cluster().eviction(pod)?.due)) {
            doomed.entry(due).or_default().push(pod.name());
        }
    }
    let sentence = |(due, pods): (&Time, &Vec<&str>)| match due.since(now).as_secs() {
        0 => message!("click-evicts-now", pods = listed(pods), count = pods.len()),
        seconds => {
            message!("click-evicts-later", pods = listed(pods), seconds, clock = due.clock(), count = pods.len())
        }
    };
    Some(if doomed.is_empty() { vec![message!("click-evicts-nothing")] } else { doomed.iter().map(sentence).collect() })
}
