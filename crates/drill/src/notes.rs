//! What a drill assumes, leaves out, or cannot simulate.

use schedlab_api::taint::CONTROL_PLANE;
use schedlab_cluster::{Caveats, Node};
use schedlab_message::{Message, message, names};

use crate::Baseline;
use crate::watch::Key;

pub(crate) fn of(baseline: &Baseline, label: &str) -> Vec<Message> {
    let cluster = baseline.cluster();
    let nodes = |test: &dyn Fn(&Node) -> bool| -> Vec<String> {
        cluster.nodes().filter(|node| test(node)).map(|node| node.name().to_owned()).collect()
    };
    let mut notes = vec![message!("drill-no-autoscaler")];
    let mut note = |all: Vec<String>, say: &dyn Fn(usize, Message) -> Message| {
        notes.extend((!all.is_empty()).then(|| say(all.len(), names(&all))));
    };
    let unlabelled = nodes(&|node| node.labels().get(label).is_none());
    if unlabelled.len() == cluster.node_count() {
        note(unlabelled, &|_, _| message!("drill-label-unused", label));
    } else {
        note(unlabelled, &|count, nodes| message!("drill-label-missing", count, nodes, label));
    }
    note(nodes(&|node| !node.is_connected()), &|count, nodes| message!("drill-already-down", count, nodes));
    note(nodes(&|node| node.labels().get(CONTROL_PLANE).is_some()), &|_, _| message!("drill-control-plane"));
    note(short_workloads(baseline), &|count, workloads| message!("drill-already-short", count, workloads));
    note(baseline.restless.iter().map(full_name).collect(), &|count, workloads| {
        message!("drill-restless", count, workloads)
    });
    let seconds = cluster.now().since(baseline.origin).as_secs();
    notes.extend((seconds > 0).then(|| message!("drill-settled", seconds)));
    notes.extend((baseline.workload_count() == 0).then(|| message!("drill-no-workloads")));
    let mut caveats = Caveats::default();
    cluster.pods().filter(|pod| !pod.is_finished()).for_each(|pod| cluster.add_pod_caveats(pod, &mut caveats));
    cluster.add_absence_caveats(None, &mut caveats);
    notes.extend(caveats.into_sentences());
    notes
}

/// Those with a pod that does not serve, or one that could not be made.
fn short_workloads(baseline: &Baseline) -> Vec<String> {
    let cluster = baseline.cluster();
    let idle = cluster.pods().filter(|pod| pod.is_active() && !pod.is_ready()).map(Key::of);
    let missing = cluster.missing_pods().into_iter().map(|it| Key { namespace: it.namespace, workload: it.workload });
    let short: schedlab_api::compact::BTreeSet<Key> = idle.chain(missing).collect();
    let is_told = |key: &&Key| !key.is_batch() && !key.is("Node") && !baseline.restless.contains(key);
    short.iter().filter(is_told).map(full_name).collect()
}

fn full_name(key: &Key) -> String {
    match &*key.namespace {
        "default" => key.subject().to_string(),
        namespace => format!("{} -n {namespace}", key.subject()),
    }
}
