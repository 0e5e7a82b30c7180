//! Gives a sketch neutral names. Whatever is not in the vocabulary is replaced, and equal texts stay equal.

use std::rc::Rc;

use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_api::{Effect, Object, Time, Value, yaml};
use schedlab_explanation::answer::Subject;
use schedlab_explanation::drill::Fault;

use crate::Question;
use crate::sketch::{Sketch, Step, is_among};
use crate::vocabulary::{Vocabulary, is_amount, is_reserved, known_parts};

/// Maps whose keys and values are both the user's.
const LABEL_MAPS: &str = "annotations data labels matchLabels nodeSelector parameters selector volumeAttributes";
const KEY_FIELDS: &str = "driver finalizers key matchLabelKeys mismatchLabelKeys provisioner topologyKey topologyKeys";

pub(crate) struct Renamer {
    vocabulary: Vocabulary,
    names: BTreeMap<String, String>,
    /// The stem of each name that has been made.
    stems: Vec<&'static str>,
}

/// The sketch with neutral names, and what renames other texts in the same way.
pub(crate) fn renamed(sketch: &Sketch) -> (Sketch, Renamer) {
    let mut renamer = Renamer { vocabulary: Vocabulary::of(sketch.release), names: BTreeMap::new(), stems: Vec::new() };
    // An upgrade drains the nodes in the order of their names, which must stay.
    let nodes = sketch.steps.iter().filter(|step| step.kind() == "Node").map(|step| step.owner.name.clone());
    BTreeSet::from_iter(nodes).iter().for_each(|node| _ = renamer.name(node, "node"));
    // Budgets and Services often have their workload's name.
    for later in ["pdb pvc service", "pvc"] {
        let owners = [&sketch.owner].into_iter().chain(sketch.steps.iter().map(|step| &*step.owner));
        owners.filter(|owner| !is_among(&owner.kind, later)).for_each(|owner| _ = renamer.subject(owner));
    }
    // A StatefulSet's claim is named after its template and its pod.
    for template in sketch.steps.iter().flat_map(|step| step.body()["spec"]["volumeClaimTemplates"].items()) {
        renamer.name(template.name(), "data");
    }
    let objects: Vec<_> =
        sketch.steps.iter().map(|step| step.object.as_ref().map(|it| Rc::new(renamer.value(it, "")))).collect();
    let steps = sketch.steps.iter().zip(objects).map(|(step, object)| {
        let words = step.words.iter().enumerate().map(|(index, word)| renamer.argument(word, index)).collect();
        Step { words, object, owner: Rc::new(renamer.subject(&step.owner)), time: step.time }
    });
    let steps = steps.collect();
    let fault = sketch.question.fault.as_ref().map(|fault| match fault {
        Fault::LoseNode(node) => Fault::LoseNode(renamer.name(node, "node")),
        Fault::Drain(node) => Fault::Drain(renamer.name(node, "node")),
        Fault::LoseGroup { label, value } => {
            Fault::LoseGroup { label: renamer.key(label), value: renamer.name(value, "value") }
        }
        Fault::Upgrade => Fault::Upgrade,
    });
    let (subject, owner) = (renamer.subject(&sketch.question.subject), renamer.subject(&sketch.owner));
    (Sketch { steps, question: Question { subject, fault }, owner, ..*sketch }, renamer)
}

/// What the names of a kind, or those in a field, begin with.
fn stem(kind_or_field: &str) -> Option<&'static str> {
    Some(match kind_or_field {
        "node" | "nodeName" | "nominatedNodeName" => "node",
        "namespace" | "namespaces" => "team",
        "pod" | "generateName" => "pod",
        "deployment" | "statefulset" | "daemonset" | "replicaset" | "replicationcontroller" | "serviceName" => "app",
        "job" | "cronjob" => "job",
        "pdb" => "budget",
        "pvc" | "claimName" => "claim",
        "persistentvolume" | "volumeName" | "volumes" => "volume",
        "priorityclass" | "runtimeclass" | "storageclass" => "class",
        "priorityClassName" | "runtimeClassName" | "storageClassName" => "class",
        "containers" | "initContainers" => "container",
        "image" => "image",
        "value" | "values" => "value",
        "schedulerName" => "scheduler",
        "name" | "handler" => "name",
        _ => return None,
    })
}

impl Renamer {
    /// The neutral name for a text, which starts with `stem` if it is new.
    fn name(&mut self, text: &str, stem: &'static str) -> String {
        if is_reserved(text) {
            return text.to_owned();
        } else if let Some(known) = self.names.get(text) {
            return known.clone();
        }
        // A toleration may miss its taint only by the case of a letter.
        let twin = self.names.iter().find(|(other, _)| stem == "key" && other.eq_ignore_ascii_case(text));
        let twin = twin.map(|(_, name)| name.to_uppercase()).filter(|name| self.names.values().all(|it| it != name));
        if let Some(name) = twin {
            self.names.insert(text.to_owned(), name.clone());
            return name;
        }
        // Controllers find their pods and claims by name: `web-0`, `data-web-0`.
        let mut splits = text.rmatch_indices('-').filter(|_| is_among(stem, "claim name pod value x"));
        let name = match splits.find_map(|(at, _)| Some((self.names.get(&text[..at])?.clone(), &text[at + 1..]))) {
            Some((start, rest)) => format!("{start}-{}", self.name(rest, "x")),
            None => {
                self.stems.push(stem);
                let number = self.stems.iter().filter(|other| **other == stem).count();
                if is_among(stem, "x Custom") { format!("{stem}{number}") } else { format!("{stem}-{number}") }
            }
        };
        self.names.insert(text.to_owned(), name.clone());
        name
    }

    fn subject(&mut self, Subject { kind, namespace, name }: &Subject) -> Subject {
        let (stem, namespace) = (
            stem(kind).unwrap_or(if self.vocabulary.has_word(kind) { "object" } else { "app" }),
            self.name(namespace, "team"),
        );
        Subject { kind: self.kind(kind).to_lowercase(), namespace, name: self.name(name, stem) }
    }

    /// A subject has its kind in lower case.
    fn kind(&mut self, kind: &str) -> String {
        if kind.is_empty() || self.vocabulary.has_word(kind) {
            return kind.to_owned();
        }
        self.name(&format!("kind {}", kind.to_lowercase()), "Custom")
    }

    /// The key of a label or a taint, or the name of a resource or a driver.
    fn key(&mut self, key: &str) -> String {
        let Some((domain, name)) = key.split_once('/') else { return self.name(key, "key") };
        if let Some(resource) = key.strip_prefix("requests.") {
            return format!("requests.{}", self.key(resource));
        }
        match known_parts(domain, name) {
            (true, true) => key.to_owned(),
            (true, false) => format!("{domain}/{}", self.name(key, "key")),
            (false, true) => {
                format!("{}.example.com/{name}", self.name(key, if domain.contains("csi") { "csi" } else { "agent" }))
            }
            (false, false) => format!("example.com/{}", self.name(key, "key")),
        }
    }

    /// The value of a field.
    fn value(&mut self, value: &Value, field: &str) -> Value {
        match value {
            Value::String(text) => self.text(text, field).into(),
            Value::Array(items) => items.iter().map(|item| self.value(item, field)).collect(),
            Value::Object(fields) => {
                let mut map = schedlab_api::Map::new();
                for (key, inner) in fields {
                    let (key, inner) = match inner.as_str() {
                        Some(text) if is_among(field, LABEL_MAPS) => (
                            self.key(key),
                            self.name(text, if key.ends_with("zone") { "zone" } else { "value" }).into(),
                        ),
                        // A snapshot keeps only the scheduler's fixed phrases there.
                        Some(_) if key == "message" && field == "conditions" => (key.clone(), inner.clone()),
                        Some(text) if key == "name" && stem(field).is_some() => {
                            (key.clone(), self.text(text, field).into())
                        }
                        _ if is_among(field, LABEL_MAPS) && inner.is_null() => (self.key(key), Value::Null),
                        _ if self.vocabulary.has_field(key) => (key.clone(), self.value(inner, key)),
                        _ => (self.key(key), self.value(inner, "")),
                    };
                    map.insert(key, inner);
                }
                map.into()
            }
            _ => value.clone(),
        }
    }

    fn text(&mut self, text: &str, field: &str) -> String {
        let is_word = self.vocabulary.has_word(text);
        let sleep = text
            .split_once("sleep ")
            .and_then(|(_, rest)| rest.split([' ', ';', '&']).next())
            .filter(|it| is_amount(it));
        match (field, stem(field)) {
            // No name of an object has a capital, but a plugin's has.
            _ if is_word && text.starts_with(char::is_uppercase) => text.to_owned(),
            _ if is_among(field, KEY_FIELDS) => self.key(text),
            ("name", _) if text.contains('/') => self.key(text),
            (_, Some(stem)) => self.name(text, stem),
            ("kind", _) => self.kind(text),
            ("apiVersion", _) if !is_word => "example.com/v1".to_owned(),
            ("schedule" | "timeZone", _) => text.to_owned(),
            ("hostIP", _) if text == "0.0.0.0" => text.to_owned(),
            ("hostIP", _) => self.name(text, "address").replace("address-", "198.18.0."),
            ("path", _) => {
                let mut part = |part: &str| {
                    if self.vocabulary.has_field(part) { part.to_owned() } else { self.name(part, "path") }
                };
                text.split('/').map(&mut part).collect::<Vec<_>>().join("/")
            }
            // It says how long a Job's pod runs.
            ("command" | "args", _) if sleep.is_some() => format!("sleep {}", sleep.unwrap_or_default()),
            _ if is_word || is_amount(text) || Time::from_timestamp(text).is_some() => text.to_owned(),
            _ => self.name(text, "name"),
        }
    }

    /// The word at this place in a command.
    fn argument(&mut self, word: &str, index: usize) -> String {
        let flag = match word {
            _ if index <= 2 && self.vocabulary.has_word(word) => word.len(),
            _ if word.starts_with("--") => word.find('=').map_or(word.len(), |at| at + 1),
            _ if word.starts_with('-') && word.is_char_boundary(2) => 2,
            _ => 0,
        };
        word[..flag].to_owned() + &self.word(&word[flag..])
    }

    /// Whatever a command may hold: a name, `KIND/NAME`, a taint, a selector, settings or a patch.
    pub fn word(&mut self, word: &str) -> String {
        let is_patch = word.starts_with(['{', '[']) || word.contains('\n');
        if let Some(patch) = is_patch.then(|| yaml::load(word).ok()?.pop()).flatten() {
            self.value(&patch.value, "").to_string()
        } else if let Some(at) = word.find([',', '=', '!', ' ', '(', ')']) {
            [&self.word(&word[..at]), &word[at..=at], &self.word(&word[at + 1..])].concat()
        } else if let Some(removed) = word.strip_suffix('-') {
            self.word(removed) + "-"
        } else if let Some((taint, effect)) = word.rsplit_once(':').filter(|(_, it)| Effect::parse(it).is_some()) {
            format!("{}:{effect}", self.word(taint))
        } else if ["requests.", "limits.", "count/"].iter().any(|it| word.starts_with(it))
            && self.vocabulary.has_field(word)
        {
            word.to_owned()
        } else if let Some((kind, name)) = word.split_once('/').filter(|_| !word.contains(':')) {
            let kind = kind.trim_end_matches(".apps").trim_end_matches(".batch");
            if self.vocabulary.has_word(kind) { format!("{kind}/{}", self.name(name, "name")) } else { self.key(word) }
        } else if let Some(kind) =
            self.names.get(&format!("kind {}", word.to_lowercase())).filter(|_| word.starts_with(char::is_uppercase))
        {
            kind.clone()
        } else if !self.names.contains_key(word)
            && (self.vocabulary.has_word(word) || is_amount(word) && word.len() <= 8)
        {
            word.to_owned()
        } else {
            self.name(word, if word.contains(':') { "image" } else { "name" })
        }
    }
}
