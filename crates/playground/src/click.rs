//! Turns the controls on the cards into the commands that do the same.

use schedlab_api::{Effect, names};
use schedlab_cluster::Cluster;
use schedlab_message::{Message, message};
use schedlab_protocol::{Action, Click, ImageBehaviour, NodeChange, Offer, PodName, Remedy};
use schedlab_scenario::quote;

use crate::action::Refusal;

/// The command line for `click`, or what is wrong with the text that was typed into it.
pub(crate) fn command(click: &Click, cluster: &Cluster) -> Result<String, Refusal> {
    if let Click::Node { node, change } = click {
        check_is_new(node, change, cluster).map_or(Ok(()), Err)?;
    }
    let line = match click {
        Click::AddNode { name, labels, control_plane } => add_node(name.trim(), labels.trim(), *control_plane, cluster),
        Click::Node { node, change } => change_node(&quote(node), change),
        Click::ConnectGroup { key, value, connected } => {
            let members = cluster.nodes().filter(|node| node.labels().get(key) == Some(value));
            let names: Vec<String> = members.map(|node| quote(node.name())).collect();
            if names.is_empty() {
                return Err(message!("click-no-such-label", key, value).into());
            }
            Ok(connect(&names.join(" "), *connected))
        }
        Click::DeletePod(pod) => Ok(format!("kubectl delete pod {}", pod_words(pod, cluster))),
        Click::MarkImage(image, behaviour) => Ok(format!("lab set image {} {}", quote(image), mark_word(*behaviour))),
        Click::UseMemory(pod, amount) => {
            Ok(format!("lab set usage pod {} {}", pod_words(pod, cluster), quote(&format!("memory={}", amount.trim()))))
        }
    };
    Ok(line?)
}

/// A pod's name, and its namespace unless that is the current one.
fn pod_words(PodName { namespace, name }: &PodName, cluster: &Cluster) -> String {
    match namespace == cluster.context_namespace() {
        true => quote(name),
        false => format!("{} -n {}", quote(name), quote(namespace)),
    }
}

fn mark_word(behaviour: ImageBehaviour) -> &'static str {
    match behaviour {
        ImageBehaviour::Healthy => "healthy",
        ImageBehaviour::PullError => "pull-error",
        ImageBehaviour::Crash => "crash",
        ImageBehaviour::NeverReady => "never-ready",
    }
}

pub(crate) fn is_drain(click: &Click) -> bool {
    matches!(click, Click::Node { change: NodeChange::Drain, .. })
}

/// Refuses a taint or a label that would take the place of another one unasked. kubectl's own error speaks of a flag.
fn check_is_new(name: &str, change: &NodeChange, cluster: &Cluster) -> Option<Refusal> {
    let node = cluster.node(name)?;
    let (is_taint, old, new, read, present): (_, _, _, Reader, Vec<String>) = match change {
        NodeChange::Taint { old, new } => {
            (true, old, new, read_taint, node.taints().iter().map(ToString::to_string).collect())
        }
        NodeChange::Label { old, new } => {
            (false, old, new, read_label, node.labels().iter().map(|(key, value)| format!("{key}={value}")).collect())
        }
        _ => return None,
    };
    let identity = |text: &str| Some(read(text.trim()).ok()?.identity);
    let wanted = identity(new.as_ref()?).filter(|wanted| old.as_deref().and_then(identity).as_ref() != Some(wanted))?;
    let clash = present.into_iter().find(|text| identity(text).as_ref() == Some(&wanted))?;
    let change = |old: &Option<String>, new: &Option<String>| {
        let (old, new) = (old.clone(), new.clone());
        let change = if is_taint { NodeChange::Taint { old, new } } else { NodeChange::Label { old, new } };
        Click::Node { node: name.to_owned(), change }
    };
    let mut clicks = vec![change(&Some(clash.clone()), new)];
    clicks.extend(old.is_some().then(|| change(old, &None)));
    let (label, text) = match is_taint {
        true => (message!("offer-replace-taint"), message!("click-has-taint", node = name, taint = clash)),
        false => (message!("offer-replace-label"), message!("click-has-label", node = name, label = clash)),
    };
    let offer = Offer { label, remedy: Remedy::Act(Action::Click(clicks)) };
    let offers = Vec::from_iter((new.as_ref() != Some(&clash)).then_some(offer));
    Some(Refusal { text, offers })
}

fn add_node(name: &str, labels: &str, control_plane: bool, cluster: &Cluster) -> Result<String, Message> {
    let name = if name.is_empty() { free_name(control_plane, cluster) } else { name.to_owned() };
    if !names::dns_subdomain(&name).is_empty() {
        return Err(message!("click-bad-node-name", name));
    }
    if cluster.node(&name).is_some() {
        return Err(message!("click-node-exists", name));
    }
    tidy_list(labels).split_terminator(',').try_for_each(|label| read_label(label).map(drop))?;
    let mut line = format!("lab add node {name}");
    if control_plane {
        line += " --control-plane";
    }
    if !labels.is_empty() {
        line += &format!(" --labels={}", quote(&tidy_list(labels)));
    }
    Ok(line)
}

fn free_name(control_plane: bool, cluster: &Cluster) -> String {
    let prefix = if control_plane { "control-plane" } else { "worker" };
    let mut candidates = (1..=cluster.node_count() + 1).map(|number| format!("{prefix}-{number}"));
    candidates.find(|name| cluster.node(name).is_none()).unwrap_or_default()
}

fn change_node(node: &str, change: &NodeChange) -> Result<String, Message> {
    Ok(match change {
        NodeChange::Taint { old, new } => format!("kubectl taint node {node} {}", swap(old, new, read_taint)?),
        NodeChange::Label { old, new } => format!("kubectl label node {node} {}", swap(old, new, read_label)?),
        NodeChange::Capacity(capacity) => format!("lab set capacity {node} {}", quote(&tidy_list(capacity))),
        NodeChange::Condition { kind, status } => {
            format!("lab set condition {node} {}={}", quote(kind), if *status { "True" } else { "False" })
        }
        NodeChange::Cordon(true) => format!("kubectl cordon {node}"),
        NodeChange::Cordon(false) => format!("kubectl uncordon {node}"),
        NodeChange::Connect(connected) => connect(node, *connected),
        NodeChange::Drain => format!("kubectl drain {node} --ignore-daemonsets"),
        NodeChange::Delete => format!("kubectl delete node {node}"),
    })
}

fn connect(nodes: &str, connected: bool) -> String {
    format!("lab {} node {nodes}", if connected { "start" } else { "stop" })
}

/// A list as people type it, without the spaces that they put after commas.
fn tidy_list(list: &str) -> String {
    list.split(',').map(str::trim).filter(|item| !item.is_empty()).collect::<Vec<_>>().join(",")
}

/// A taint or a label, as kubectl takes it.
struct Setting {
    /// The word that sets it.
    whole: String,
    /// The part that a node can have only once. With `-` after it, it removes the setting.
    identity: String,
}

type Reader = fn(&str) -> Result<Setting, Message>;

/// The arguments that take `old` off a node and put `new` on, in one command so that nothing happens in between.
fn swap(old: &Option<String>, new: &Option<String>, read: Reader) -> Result<String, Message> {
    let read = |text: &Option<String>| text.as_deref().map(str::trim).map(read).transpose();
    let removal = |old: Setting| quote(&format!("{}-", old.identity));
    match (read(old)?, read(new)?) {
        (Some(old), Some(new)) if old.identity == new.identity => Ok(format!("{} --overwrite", quote(&new.whole))),
        (Some(old), Some(new)) => Ok(format!("{} {}", removal(old), quote(&new.whole))),
        (Some(old), None) => Ok(removal(old)),
        (None, Some(new)) => Ok(quote(&new.whole)),
        (None, None) => Err(message!("click-nothing")),
    }
}

fn read_taint(text: &str) -> Result<Setting, Message> {
    let (pair, effect) = text.rsplit_once(':').unwrap_or((text, ""));
    if Effect::parse(effect).is_none() {
        return Err(message!("click-no-effect", text));
    }
    let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
    check_pair(key, value)?;
    Ok(Setting { whole: text.to_owned(), identity: format!("{key}:{effect}") })
}

fn read_label(text: &str) -> Result<Setting, Message> {
    let Some((key, value)) = text.split_once('=') else {
        return Err(message!("click-no-equals-sign", text));
    };
    check_pair(key, value)?;
    Ok(Setting { whole: text.to_owned(), identity: key.to_owned() })
}

/// The API server's own message quotes a regular expression, which is too much for a small form.
fn check_pair(key: &str, value: &str) -> Result<(), Message> {
    if !names::label_key(key).is_empty() {
        Err(message!("click-bad-key", key))
    } else if !names::label_value(value).is_empty() {
        Err(message!("click-bad-value", value))
    } else {
        Ok(())
    }
}
