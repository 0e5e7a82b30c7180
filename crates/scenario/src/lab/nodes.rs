//! The verbs that add nodes and make them fail.

use schedlab_api::taint::CONTROL_PLANE;
use schedlab_api::{ApiError, Effect, Kind, Map, Quantity, Selector, Taint, Value, json, names};
use schedlab_cluster::{Cluster, WriteOptions};

use super::{Call, DONE, Outcome, SELECTOR, Verb, bare_name};
use crate::options::Flag;
use crate::script::did_you_mean;

const DEFAULT_CAPACITY: [(&str, &str); 4] =
    [("cpu", "4"), ("memory", "16Gi"), ("ephemeral-storage", "100Gi"), ("pods", "110")];
const CONDITIONS: [&str; 5] = ["Ready", "MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"];
const STATUSES: [&str; 3] = ["True", "False", "Unknown"];

pub(super) const ADD: Verb = Verb {
    words: &["add", "node"],
    usage: "NAME… [--control-plane] [--static-pods] [--labels=…] [--taints=…] [--capacity=…]",
    help: "Add Ready nodes, with 4 CPUs, 16Gi of memory and room for 110 pods unless told otherwise.

  --labels=KEY=VALUE,…
  --taints=KEY=VALUE:EFFECT,…
  --capacity=cpu=8,memory=32Gi,nvidia.com/gpu=2
  --control-plane   add kubeadm's control-plane label and taint
  --static-pods     with --control-plane: run kubeadm's four pods, in kube-system",
    flags: &[
        Flag::switch("control-plane"),
        Flag::switch("static-pods"),
        Flag::valued("labels"),
        Flag::valued("taints"),
        Flag::valued("capacity"),
    ],
    run: add,
};

pub(super) const STOP: Verb = Verb {
    words: &["stop", "node"],
    usage: "NAME… | -l SELECTOR",
    help: "Cut nodes off from the control plane, which notices when their heartbeats stay away.

To cut off a zone: lab stop node -l topology.kubernetes.io/zone=a",
    flags: &[SELECTOR],
    run: |call| for_each_node(call, "stopped", &|cluster, name| cluster.stop_node(name)),
};

pub(super) const START: Verb = Verb {
    words: &["start", "node"],
    usage: "NAME… | -l SELECTOR",
    help: "Reconnect nodes.",
    flags: &[SELECTOR],
    run: |call| for_each_node(call, "started", &|cluster, name| cluster.start_node(name)),
};

pub(super) const SET_CONDITION: Verb = Verb {
    words: &["set", "condition"],
    usage: "(NAME… | -l SELECTOR) TYPE=STATUS,…",
    help: "Have nodes report conditions, as in DiskPressure=True,Ready=False.

Kubernetes acts on Ready, MemoryPressure, DiskPressure, PIDPressure and NetworkUnavailable.",
    flags: &[SELECTOR],
    run: set_condition,
};

pub(super) const SET_CAPACITY: Verb = Verb {
    words: &["set", "capacity"],
    usage: "(NAME… | -l SELECTOR) RESOURCE=QUANTITY,…",
    help: "Change what nodes can hold, as in cpu=8,memory=32Gi. Other resources stay as they are.",
    flags: &[SELECTOR],
    run: set_capacity,
};

fn add(mut call: Call) -> Outcome {
    let options = std::mem::take(&mut call.options);
    if options.operands.is_empty() {
        return Err(ADD.misused("name the nodes to add"));
    }
    let mut labels = json!({"kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64"});
    let mut taints = Vec::new();
    if options.is_on("control-plane") {
        labels[CONTROL_PLANE] = "".into();
        taints
            .push(Taint { key: CONTROL_PLANE.to_owned(), value: String::new(), effect: Effect::NoSchedule }.to_value());
    } else if options.is_on("static-pods") {
        return Err(ADD.misused("--static-pods needs --control-plane"));
    }
    for (key, value) in options.list("labels").map(split_pair) {
        labels[key] = value.into();
    }
    for taint in options.list("taints") {
        taints.push(Taint::parse(taint)?.to_value());
    }
    let mut capacity: Map<String, Value> =
        DEFAULT_CAPACITY.iter().map(|&(name, size)| (name.into(), size.into())).collect();
    capacity.extend(read_capacity(&options.list("capacity").collect::<Vec<_>>())?);
    let template = json!({
        "apiVersion": "v1", "kind": "Node",
        "metadata": {"labels": labels}, "spec": {"taints": taints}, "status": {"capacity": capacity},
    });
    // A name that may be refused is tried before any node is added, so that it leaves the cluster as it was. Any other
    // fault is one of every node, the first included.
    let is_safe = |name: &str| names::dns_label(name).is_empty() && call.world.cluster.node(name).is_none();
    let doubtful: Vec<_> = options.operands.iter().filter(|name| !is_safe(name)).cloned().collect();
    for (dry_run, names) in [(true, &doubtful), (false, &options.operands)] {
        for name in names {
            let mut node = template.clone();
            node["metadata"]["name"] = name.as_str().into();
            let hostname = &mut node["metadata"]["labels"]["kubernetes.io/hostname"];
            if hostname.is_null() {
                *hostname = name.as_str().into();
            }
            call.world.cluster.create(&Kind::NODE, node, WriteOptions { dry_run, strict: true }).map_err(message)?;
            if !dry_run {
                if options.is_on("static-pods") {
                    call.world.cluster.add_static_pods(name).map_err(message)?;
                }
                call.say(&format!("node/{name} added"));
            }
        }
    }
    DONE
}

fn set_condition(mut call: Call) -> Outcome {
    let settings = take_settings(&mut call, &SET_CONDITION)?;
    let conditions: Vec<(&str, &str)> = settings.iter().map(|setting| split_pair(setting)).collect();
    for (kind, status) in &conditions {
        if !STATUSES.contains(status) {
            let suggestion = did_you_mean(status, &STATUSES);
            return Err(format!(
                "the status of {kind} must be True, False or Unknown, and not `{status}`.{suggestion}"
            ));
        }
        // Other types are allowed, as from a node problem detector, unless they look like a slip.
        let suggestion = if CONDITIONS.contains(kind) { String::new() } else { did_you_mean(kind, &CONDITIONS) };
        if !suggestion.is_empty() || !names::label_key(kind).is_empty() {
            return Err(format!("`{kind}` is not a node condition.{suggestion} Known: {}", CONDITIONS.join(", ")));
        }
    }
    for_each_node(call, &format!("reports {}", settings.join(",")), &|cluster, name| {
        conditions.iter().try_for_each(|(kind, status)| cluster.set_condition(name, kind, status))
    })
}

pub(super) fn condition_settings() -> Vec<String> {
    CONDITIONS.iter().flat_map(|kind| ["True", "False"].map(|status| format!("{kind}={status}"))).collect()
}

fn set_capacity(mut call: Call) -> Outcome {
    let settings = take_settings(&mut call, &SET_CAPACITY)?;
    let capacity = Value::Object(read_capacity(&settings.iter().map(String::as_str).collect::<Vec<_>>())?);
    for_each_node(call, &format!("has {}", settings.join(",")), &|cluster, name| cluster.set_capacity(name, &capacity))
}

fn read_capacity(settings: &[&str]) -> Result<Map<String, Value>, String> {
    let mut capacity = Map::new();
    for (resource, written) in settings.iter().copied().map(split_pair) {
        let standard = DEFAULT_CAPACITY.map(|(name, _)| name);
        let is_other = resource.contains('/') || resource.starts_with("hugepages-");
        if !(standard.contains(&resource) || is_other && names::label_key(resource).is_empty()) {
            return Err(format!(
                "`{resource}` is not a resource.{} Use {}, hugepages-SIZE, or a name with a domain such as nvidia.com/gpu",
                did_you_mean(resource, &standard),
                standard.join(", "),
            ));
        }
        let Some(quantity) = Quantity::parse(written).ok().filter(|quantity| quantity.milli() >= 0) else {
            return Err(format!("`{written}` is not an amount of {resource}. Write one such as 8, 500m or 32Gi"));
        };
        capacity.insert(resource.to_owned(), quantity.to_string().into());
    }
    Ok(capacity)
}

/// Takes the `KEY=VALUE` items out of the operands, which leaves the names.
pub(super) fn take_settings(call: &mut Call, verb: &Verb) -> Result<Vec<String>, String> {
    let lists = call.options.operands.iter().filter(|operand| operand.contains('='));
    let settings: Vec<String> = lists.flat_map(|list| list.split_terminator(',')).map(str::to_owned).collect();
    call.options.operands.retain(|operand| !operand.contains('='));
    if settings.is_empty() { Err(verb.misused("say what to set")) } else { Ok(settings) }
}

type NodeAction<'a> = &'a dyn Fn(&mut Cluster, &str) -> Result<(), ApiError>;

fn for_each_node(mut call: Call, done: &str, act: NodeAction) -> Outcome {
    for name in chosen_nodes(&call)? {
        act(call.world.cluster, &name).map_err(message)?;
        call.say(&format!("node/{name} {done}"));
    }
    DONE
}

/// The nodes that are named or selected, once all are known to exist.
pub(super) fn chosen_nodes(call: &Call) -> Result<Vec<String>, String> {
    let cluster = &*call.world.cluster;
    match (call.options.value("selector"), call.options.operands.as_slice()) {
        (Some(written), []) => {
            let selector = Selector::parse(written)?;
            let selected = cluster.nodes().filter(|node| selector.matches(node.labels()));
            let names: Vec<String> = selected.map(|node| node.name().to_owned()).collect();
            if names.is_empty() {
                return Err(format!("no node matches `{written}`. `kubectl get nodes --show-labels` shows the labels"));
            }
            Ok(names)
        }
        (None, operands @ [_, ..]) => {
            let names: Vec<String> =
                operands.iter().map(|operand| bare_name(operand, &Kind::NODE).to_owned()).collect();
            let Some(missing) = names.iter().find(|name| cluster.node(name).is_none()) else { return Ok(names) };
            let suggestion = did_you_mean(missing, &cluster.nodes().map(|node| node.name()).collect::<Vec<_>>());
            Err(format!("{}.{suggestion}", ApiError::not_found(&Kind::NODE, missing).message))
        }
        _ => Err("either name the nodes or select them with -l".to_owned()),
    }
}

pub(super) fn split_pair(pair: &str) -> (&str, &str) {
    pair.split_once('=').unwrap_or((pair, ""))
}

pub(super) fn message(error: ApiError) -> String {
    error.message
}
