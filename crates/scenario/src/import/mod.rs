//! Reduces a dump of a real cluster to what scheduling needs.
//!
//! A script ends up in links and autosaves, so a dump must pass through [`sanitize`] before its text enters one.

mod aliases;
mod allow_list;
mod origin;
mod refusals;

use std::collections::{BTreeMap, BTreeSet};

use schedlab_api::{Kind, Object, Value, yaml};
use schedlab_explanation::dump_command;
use schedlab_message::{Message, message, sentences};

use crate::disk::file_name;
use crate::script::{Command, Pipeline, Script};
pub use origin::Origin;

fn what_is_kept() -> [Message; 2] {
    [message!("dump-kept"), message!("dump-dropped")]
}

const TEMPLATE_HASH: &str = "pod-template-hash";

/// Marks an old ReplicaSet's template that differed from its Deployment's only in what was dropped.
const DROPPED_DIFFERENCE: &str = "schedlab/dropped-difference";

/// A dump that is safe to share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sanitized {
    /// YAML for `lab import`. Sanitizing it again changes nothing.
    pub text: String,
    /// What was kept and what was dropped, in sentences.
    pub summary: String,
    /// Its release, if its nodes say.
    pub origin: Option<Origin>,
}

/// Keeps only what scheduling needs of a dump in YAML or JSON.
pub fn sanitize(dump: &str) -> Result<Sanitized, String> {
    let Dump { objects, summary } = Dump::read(dump)?;
    Ok(Sanitized {
        text: written(&objects),
        summary: summary.iter().map(Message::english).collect::<Vec<_>>().join("\n"),
        origin: Origin::of(&objects),
    })
}

/// The text of a dump of which these objects are kept.
pub(crate) fn written(objects: &[Value]) -> String {
    let [kept, dropped] = what_is_kept();
    let mut text = format!("# {kept}\n# {dropped}\n");
    for object in objects {
        text.extend(["---\n", &yaml::to_string(object)]);
    }
    text
}

/// Whether a document is a List with Nodes in it, or has an object with a uid, which only a server gives.
pub(crate) fn is_dump(document: &Value) -> bool {
    let is_list = document["items"].is_array();
    members(document).iter().any(|object| (is_list && is_node(object)) || !object["metadata"]["uid"].text().is_empty())
}

/// Whether a text is a dump that has nodes, and so can start a scenario.
pub fn is_cluster_dump(text: &str) -> bool {
    let has_nodes = |document: &Value| is_dump(document) && members(document).iter().any(is_node);
    text.contains("Node") && yaml::load_prefix(text).0.iter().any(|document| has_nodes(&document.value))
}

fn is_node(object: &Value) -> bool {
    object["kind"] == *Kind::NODE.name
}

/// The files that the script's `lab import` commands may read, directly or through a pipe.
pub fn imported_files(script: &Script) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for pipeline in script.commands().iter().flat_map(Command::pipelines).filter(|pipeline| imports(pipeline)) {
        let words = pipeline.stages.iter().flat_map(|stage| &stage.args).chain(&pipeline.input_file);
        names.extend(words.map(|word| file_name(word).to_owned()));
    }
    names
}

pub(crate) fn imports(pipeline: &Pipeline) -> bool {
    pipeline.stages.iter().any(|stage| stage.is_lab("import"))
}

/// The kept parts of a dump's objects.
pub(crate) struct Dump {
    pub objects: Vec<Value>,
    pub summary: Vec<Message>,
}

impl Dump {
    pub fn read(text: &str) -> Result<Dump, String> {
        let dump = Dump::of(&yaml::load(text).map_err(|error| error.to_string())?);
        if dump.objects.is_empty() {
            return Err(format!("there are no nodes, pods or workloads in it. Take a dump with `{}`", dump_command!()));
        }
        Ok(dump)
    }

    pub fn of(documents: &[yaml::Document]) -> Dump {
        let originals: Vec<&Value> = documents.iter().flat_map(|document| members(&document.value)).collect();
        let deployments = index_deployments(&originals);
        let (mut objects, mut kept, mut left_out) = (Vec::new(), Tally::default(), Tally::default());
        for original in originals {
            let Some(mut object) = allow_list::kept_part(original) else {
                left_out.count(original);
                continue;
            };
            if let Some(deployment) = owning_deployment(original, &deployments) {
                keep_old_template_distinct(&mut object, original, deployment);
            }
            refusals::keep_known_phrases(&mut object, original);
            kept.count(original);
            objects.push(object);
        }
        aliases::disguise(&mut objects);
        let (count, kinds) = kept.totals();
        let mut parts = vec![message!("dump-read", count, kinds)];
        let (count, kinds) = left_out.totals();
        parts.extend((count > 0).then(|| message!("dump-left-out", count, kinds)));
        Dump { objects, summary: [sentences(&parts)].into_iter().chain(what_is_kept()).collect() }
    }
}

/// The items of a List, or else the document itself.
pub fn members(document: &Value) -> &[Value] {
    match document {
        Value::Null => &[],
        _ if document["kind"].text().ends_with("List") && document["items"].is_array() => document["items"].items(),
        _ => std::slice::from_ref(document),
    }
}

/// Deployments by `namespace/name`.
fn index_deployments<'a>(objects: &[&'a Value]) -> BTreeMap<String, &'a Value> {
    let mut deployments = BTreeMap::new();
    for object in objects.iter().filter(|object| object["kind"] == *Kind::DEPLOYMENT.name) {
        deployments.insert(format!("{}/{}", object.namespace(), object.name()), *object);
    }
    deployments
}

fn owning_deployment<'a>(object: &Value, deployments: &BTreeMap<String, &'a Value>) -> Option<&'a Value> {
    let owners = object["metadata"]["ownerReferences"].items();
    let owner = owners.iter().find(|owner| owner["kind"] == *Kind::DEPLOYMENT.name)?;
    deployments.get(&format!("{}/{}", object.namespace(), owner["name"].text())).copied()
}

/// A Deployment takes the oldest ReplicaSet with its template for the current one. If an old one differed only in, say,
/// an environment value, dropping that would start a rollout back to it.
fn keep_old_template_distinct(kept: &mut Value, original: &Value, deployment: &Value) -> Option<()> {
    let is_old = unhashed_template(original) != unhashed_template(deployment);
    if is_old && unhashed_template(kept) == unhashed_template(&allow_list::kept_part(deployment)?) {
        let metadata = kept.pointer_mut("/spec/template/metadata")?.as_object_mut()?;
        let annotations = metadata.entry("annotations").or_insert(Value::Object(Default::default())).as_object_mut()?;
        annotations.insert(DROPPED_DIFFERENCE.to_owned(), original.name().into());
    }
    Some(())
}

fn unhashed_template(workload: &Value) -> Value {
    let mut template = workload["spec"]["template"].clone();
    if let Some(labels) = template.pointer_mut("/metadata/labels").and_then(Value::as_object_mut) {
        labels.remove(TEMPLATE_HASH);
    }
    template
}

/// How many objects there are of each kind, in the order in which the kinds came.
#[derive(Default)]
struct Tally(Vec<(String, usize)>);

impl Tally {
    fn count(&mut self, object: &Value) {
        // Other kinds share one entry, which keeps the list short and the dump's own text out of it.
        let kind = Kind::builtin(object["apiVersion"].text(), object["kind"].text());
        let name = kind.map_or("other".to_owned(), |kind| kind.name.into_owned());
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some((_, count)) => *count += 1,
            None => self.0.push((name, 1)),
        }
    }

    fn totals(&self) -> (usize, String) {
        let total: usize = self.0.iter().map(|(_, count)| count).sum();
        let parts: Vec<String> = self.0.iter().map(|(kind, count)| format!("{kind} {count}")).collect();
        (total, parts.join(", "))
    }
}
