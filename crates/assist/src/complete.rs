//! Completing field names and values from the schema, and taints and labels from the cluster.

use schedlab_api::compact::BTreeSet;
use schedlab_api::schema::{self, Field, Shape};
use schedlab_api::{Kind, Release, Taint, taint, yaml};
use schedlab_message::{Message, message};
use schedlab_scheduler::Point;
use schedlab_scheduler::plugins;

use crate::caret::Caret;

const MOST_OPTIONS: usize = 200;
const RESOURCES: [&str; 3] = ["cpu", "memory", "ephemeral-storage"];
const USUAL_TOPOLOGY_KEYS: [&str; 2] = ["kubernetes.io/hostname", "topology.kubernetes.io/zone"];
const USUAL_TAINT_KEYS: [&str; 4] = [taint::NOT_READY, taint::UNREACHABLE, taint::UNSCHEDULABLE, taint::CONTROL_PLANE];

/// The words that are in use in a cluster. They may repeat.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    /// Its release, which decides the fields that there are.
    pub release: Release,
    /// The taints on its nodes.
    pub taints: Vec<Taint>,
    /// The keys and values of its nodes' labels.
    pub node_labels: Vec<(String, String)>,
    /// The keys and values of its pods' labels.
    pub pod_labels: Vec<(String, String)>,
    /// The names of its nodes.
    pub node_names: Vec<String>,
    /// The names of its namespaces.
    pub namespaces: Vec<String>,
    /// The names of its priority classes.
    pub priority_classes: Vec<String>,
}

/// What could replace the text from `start` to the caret.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completions {
    /// The offset at which the word under the caret begins.
    pub start: usize,
    /// Those that contain what has been typed, in any case.
    pub options: Vec<Completion>,
}

/// A word that could go at the caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    /// The word, in quotes if YAML needs them.
    pub label: String,
    /// A field's type, or where the word comes from. It may be empty.
    pub detail: Message,
}

/// The words that could go at a byte offset in a file of manifests.
pub fn complete(text: &str, offset: usize, vocabulary: &Vocabulary) -> Completions {
    let Some(caret) = Caret::at(text, offset, vocabulary.release) else {
        return Completions { start: offset, options: Vec::new() };
    };
    let typed = text[caret.word_start..offset].to_ascii_lowercase();
    let is_quoted = text[..caret.word_start].ends_with(['"', '\'']);
    let (mut options, mut seen) = (Vec::new(), BTreeSet::new());
    let mut offer = |word: &str, detail: &Message| {
        let is_taken = caret.is_on_key && caret.siblings.iter().any(|(key, _)| *key == word);
        let is_wanted = !word.is_empty() && !is_taken && word.to_ascii_lowercase().contains(&typed);
        if is_wanted && options.len() < MOST_OPTIONS && seen.insert(word.to_owned()) {
            let needs_no_quotes = is_quoted || caret.inside.shape() == Shape::Bool;
            let label = if needs_no_quotes { word.to_owned() } else { yaml::inline(&word.into()) };
            options.push(Completion { label, detail: detail.clone() });
        }
    };
    match (caret.inside.shape(), caret.fields.last()) {
        (Shape::Struct(fields), _) if caret.is_on_key => {
            // The fields that bear on scheduling, which are the ones with descriptions, come first.
            for is_described in [true, false] {
                let fields = fields.iter().filter(|field| field.description().is_some() == is_described);
                fields.for_each(|field| offer(field.name, &Message::verbatim(field.value_type.name())));
            }
        }
        (Shape::Bool, _) => ["true", "false"].iter().for_each(|word| offer(word, &Message::default())),
        (Shape::Map(_), Some(_)) if !caret.is_on_key => {}
        (Shape::Map(_) | Shape::String, Some(field)) => words(&caret, field, vocabulary, &mut offer),
        _ => {}
    }
    Completions { start: caret.word_start, options }
}

fn words(caret: &Caret, field: &Field, cluster: &Vocabulary, offer: &mut dyn FnMut(&str, &Message)) {
    let sibling = |name: &str| caret.siblings.iter().find(|(key, _)| *key == name).map(|(_, value)| *value);
    let is_about_nodes =
        field.owner == "NodeSelectorRequirement" || field.name == "nodeSelector" || field.name == "topologyKey";
    let (labels, source) = if is_about_nodes {
        (&cluster.node_labels, &message!("assist-from-node-label"))
    } else {
        (&cluster.pod_labels, &message!("assist-from-pod-label"))
    };
    let values_of = |key: Option<&str>, offer: &mut dyn FnMut(&str, &Message)| {
        labels.iter().filter(|(known, _)| Some(known.as_str()) == key).for_each(|(_, value)| offer(value, source));
    };
    let is_in = |name: &str| caret.fields.iter().any(|field| field.name == name);
    let mut all = |words: &[String], detail: &Message| words.iter().for_each(|word| offer(word, detail));
    match (field.owner, field.name) {
        (_, "nodeName") => all(&cluster.node_names, &message!("assist-from-node")),
        (_, "values") if is_in("matchFields") => all(&cluster.node_names, &message!("assist-from-node")),
        (_, "namespace" | "namespaces") => all(&cluster.namespaces, &message!("assist-from-namespace")),
        (_, "priorityClassName") => all(&cluster.priority_classes, &message!("assist-from-priority-class")),
        (_, "key") if is_in("matchFields") => offer("metadata.name", &Message::default()),
        ("Plugin", "name") => {
            let is_extended = |point: &Point| is_in("multiPoint") || is_in(point.field());
            let plugins = plugins::all(cluster.release).filter(|plugin| plugin.points.iter().any(is_extended));
            plugins.for_each(|plugin| offer(plugin.name, &message!("assist-from-plugin")));
        }
        ("PluginConfig", "name") => {
            let plugins =
                plugins::all(cluster.release).filter(|plugin| schema::plugin_arguments(plugin.name).is_some());
            plugins.for_each(|plugin| offer(plugin.name, &message!("assist-from-plugin")));
        }
        ("ResourceSpec", "name") => RESOURCES.iter().for_each(|name| offer(name, &message!("assist-from-resource"))),
        (_, "kind") if caret.fields.len() == 1 => {
            Kind::builtins()
                .iter()
                .chain([&Kind::SCHEDULER_CONFIGURATION])
                .filter(|kind| schema::root(kind).is_some())
                .for_each(|kind| offer(&kind.name, &Message::verbatim(kind.api_version())));
        }
        (_, "apiVersion") if caret.fields.len() == 1 => match &caret.kind {
            Some(kind) => offer(&kind.api_version(), &Message::verbatim(&*kind.name)),
            None => Kind::builtins()
                .iter()
                .filter(|kind| schema::root(kind).is_some())
                .for_each(|kind| offer(&kind.api_version(), &Message::default())),
        },
        ("Toleration" | "Taint", "key") => {
            cluster.taints.iter().for_each(|taint| offer(&taint.key, &Message::verbatim(taint.to_string())));
            USUAL_TAINT_KEYS.iter().for_each(|key| offer(key, &message!("assist-from-kubernetes")));
        }
        ("Toleration" | "Taint", "value") => {
            let taints = cluster.taints.iter().filter(|taint| sibling("key").is_none_or(|key| key == taint.key));
            taints.for_each(|taint| offer(&taint.value, &Message::verbatim(taint.to_string())));
        }
        (_, "requests" | "limits" | "capacity" | "allocatable") if caret.is_on_key => {
            RESOURCES.iter().for_each(|name| offer(name, &message!("assist-from-resource")))
        }
        (_, "nodeSelector" | "matchLabels" | "labels" | "selector") if !caret.is_on_key => {
            values_of(caret.siblings.last().map(|(key, _)| *key), offer)
        }
        ("NodeSelectorRequirement" | "LabelSelectorRequirement", "values") => values_of(sibling("key"), offer),
        ("NodeSelectorRequirement" | "LabelSelectorRequirement", "key")
        | (
            _,
            "nodeSelector" | "matchLabels" | "labels" | "selector" | "topologyKey" | "matchLabelKeys"
            | "mismatchLabelKeys",
        ) => {
            labels.iter().for_each(|(key, _)| offer(key, source));
            USUAL_TOPOLOGY_KEYS.iter().filter(|_| is_about_nodes).for_each(|key| offer(key, source));
        }
        _ => field.enum_values().for_each(|value| offer(value, &Message::default())),
    }
}
