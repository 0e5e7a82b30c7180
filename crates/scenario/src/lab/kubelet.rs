//! The verbs that declare what happens on the nodes: faulty images, what pods use, and static pods.

use schedlab_api::{Kind, Quantity, Selector, yaml};
use schedlab_cluster::{ImageFault, Pressure, Query};

use super::nodes::{chosen_nodes, message, split_pair, take_settings};
use super::{Call, DONE, NAMESPACE, Outcome, SELECTOR, Verb, bare_name, names_kind};
use crate::options::Flag;
use crate::script::did_you_mean;

pub(super) const BEHAVIOURS: [&str; 4] = ["pull-error", "crash", "never-ready", "healthy"];

pub(super) const SET_IMAGE: Verb = Verb {
    words: &["set", "image"],
    usage: "IMAGE pull-error|crash|never-ready|healthy [--exit-code=N]",
    help: "Say how the containers of an image behave, in every pod.

  pull-error    the image cannot be pulled. Containers that run already go on
  crash         they exit at once, with code 1 or the one in --exit-code
  never-ready   they run, and are not ready
  healthy       they recover, at the kubelet's next try",
    flags: &[Flag::valued("exit-code")],
    run: set_image,
};

pub(super) const SET_USAGE: Verb = Verb {
    words: &["set", "usage"],
    usage: "pod|node (NAME… | -l SELECTOR) [-n NAMESPACE] memory=QUANTITY,ephemeral-storage=QUANTITY",
    help:
        "Say how much memory or disk pods use, or a node uses besides its pods. A kubelet that runs short evicts pods.

Other pods use what they request. A kubelet evicts below 100Mi of free memory, or 15% of free disk.",
    flags: &[SELECTOR, NAMESPACE],
    run: set_usage,
};

pub(super) const ADD_STATIC_POD: Verb = Verb {
    words: &["add", "static-pod"],
    usage: "NODE -f FILE",
    help: "Have a node's kubelet run the Pod in a file. `-f -` reads a pipe or a here-document.

Its mirror pod is called NAME-NODE. A file with the same name and namespace replaces the earlier one.",
    flags: &[Flag::valued("filename").short('f')],
    run: add_static_pod,
};

pub(super) const REMOVE_STATIC_POD: Verb = Verb {
    words: &["remove", "static-pod"],
    usage: "NODE NAME",
    help: "Take a static pod's file off a node, which stops the pod.",
    flags: &[],
    run: remove_static_pod,
};

fn set_image(mut call: Call) -> Outcome {
    let options = std::mem::take(&mut call.options);
    let [image, behaviour] = options.operands.as_slice() else {
        return Err(SET_IMAGE.misused("name one image, and say how it behaves"));
    };
    let fault = match (behaviour.as_str(), options.value("exit-code")) {
        ("crash", written) => {
            let code = written.unwrap_or("1").parse().ok().filter(|code| *code != 0);
            Some(ImageFault::Crash(code.ok_or("--exit-code must be a number from 1 to 255")?))
        }
        ("pull-error", None) => Some(ImageFault::PullError),
        ("never-ready", None) => Some(ImageFault::NeverReady),
        ("healthy", None) => None,
        (known, _) if BEHAVIOURS.contains(&known) => return Err(SET_IMAGE.misused("--exit-code goes with crash")),
        (other, _) => {
            let suggestion = did_you_mean(other, &BEHAVIOURS);
            return Err(SET_IMAGE.misused(&format!("`{other}` is not something that an image does.{suggestion}")));
        }
    };
    call.world.cluster.set_image_fault(image, fault);
    call.say(&format!("image {image} marked {behaviour}"));
    DONE
}

fn read_amount(setting: &str) -> Result<(Pressure, i64), String> {
    let (resource, written) = split_pair(setting);
    let pressure = Pressure::ALL.into_iter().find(|pressure| pressure.resource() == resource);
    let pressure =
        pressure.ok_or_else(|| format!("a kubelet evicts for memory and ephemeral-storage, not for `{resource}`"))?;
    let amount = Quantity::parse(written).ok().filter(|amount| amount.milli() >= 0);
    let amount = amount.ok_or_else(|| format!("`{written}` is not an amount of {resource}. Write one such as 3Gi"))?;
    Ok((pressure, amount.value()))
}

fn set_usage(mut call: Call) -> Outcome {
    let settings = take_settings(&mut call, &SET_USAGE)?;
    let amounts = settings.iter().map(|setting| read_amount(setting)).collect::<Result<Vec<_>, _>>()?;
    let first = call.options.operands.first().cloned().unwrap_or_default();
    let word = first.split('/').next().unwrap_or_default();
    let kind = [Kind::POD, Kind::NODE].into_iter().find(|kind| names_kind(word, kind));
    let kind = kind.ok_or_else(|| SET_USAGE.misused("say whether it is a pod or a node"))?;
    if word == first {
        call.options.operands.remove(0);
    }
    let namespace = call.options.value("namespace").unwrap_or(call.world.cluster.context_namespace()).to_owned();
    let names = if kind == Kind::NODE { chosen_nodes(&call)? } else { chosen_pods(&call, &namespace)? };
    // A refusal leaves the cluster as it was.
    let mut cluster = call.world.cluster.clone();
    for (name, &(pressure, bytes)) in names.iter().flat_map(|name| amounts.iter().map(move |amount| (name, amount))) {
        let outcome = match kind == Kind::NODE {
            true => cluster.set_node_usage(name, pressure, bytes),
            false => cluster.set_pod_usage(&namespace, name, pressure, bytes),
        };
        outcome.map_err(message)?;
    }
    *call.world.cluster = cluster;
    for name in names {
        call.say(&format!("{}/{name} uses {}", kind.qualified_name(), settings.join(",")));
    }
    DONE
}

fn chosen_pods(call: &Call, namespace: &str) -> Result<Vec<String>, String> {
    match (call.options.value("selector"), call.options.operands.as_slice()) {
        (Some(written), []) => {
            let query =
                Query { namespace: Some(namespace.to_owned()), labels: Selector::parse(written)?, ..Query::default() };
            let pods = call.world.cluster.select_pods(&query).map_err(message)?;
            let names: Vec<_> = pods.iter().filter(|pod| pod.is_active()).map(|pod| pod.name().to_owned()).collect();
            if names.is_empty() { Err(format!("no pod in {namespace} matches `{written}`")) } else { Ok(names) }
        }
        (None, names @ [_, ..]) => Ok(names.iter().map(|name| bare_name(name, &Kind::POD).to_owned()).collect()),
        _ => Err("either name the pods or select them with -l".to_owned()),
    }
}

fn add_static_pod(mut call: Call) -> Outcome {
    let paths: Vec<&str> = call.options.values("filename").collect();
    let (node, file, text) = match (call.options.operands.as_slice(), paths.as_slice()) {
        ([node], ["-"]) => (node, "STDIN", call.stdin.ok_or("there is no pipe or here-document to read")?.into()),
        ([node], [path]) => (node, *path, call.world.disk.read(path)?),
        _ => return Err(ADD_STATIC_POD.misused("name one node, and one file with -f")),
    };
    call.printed.bytes_handled += text.len();
    let (documents, error) = yaml::load_prefix(&text);
    if let Some(error) = error {
        return Err(format!("yaml: line {0}: {1}\n  at {file}:{0}:{2}", error.line, error.message, error.column));
    }
    let [document] = documents.as_slice() else { return Err(format!("{file} must hold exactly one Pod")) };
    let added = call.world.cluster.add_static_pod(bare_name(node, &Kind::NODE), document.value.clone());
    let name = added.map_err(|error| format!("{file}: {}", error.message))?;
    call.say(&format!("static pod {name} added"));
    DONE
}

fn remove_static_pod(mut call: Call) -> Outcome {
    let [node, name] = call.options.operands.as_slice() else {
        return Err(REMOVE_STATIC_POD.misused("name the node and the pod"));
    };
    let removed = call.world.cluster.remove_static_pod(bare_name(node, &Kind::NODE), bare_name(name, &Kind::POD));
    call.say(&format!("static pod {} removed", removed.map_err(message)?));
    DONE
}
