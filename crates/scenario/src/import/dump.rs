//! What is kept of a dump, and how it is gathered one object at a time.

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Kind, Object, Time, Value, yaml};
use schedlab_explanation::dump_command;
use schedlab_message::{Message, message, sentences};

use super::aliases::Aliases;
use super::packed::{Packed, is_packed};
use super::stream::{Fault, Reader};
use super::{Origin, allow_list, is_node, members, refusals, times};

const TEMPLATE_HASH: &str = "pod-template-hash";

/// Marks an old ReplicaSet's template that differed from its Deployment's only in what was dropped.
const DROPPED_DIFFERENCE: &str = "schedlab/dropped-difference";

/// About 600 lines. More than that is no longer a file that someone reads.
const MOST_PLAIN_BYTES: usize = 16 << 10;

/// The general reader needs many times a text's size in memory.
const MOST_BYTES_READ_WHOLE: usize = 16 << 20;

/// The kept parts of a dump's objects.
#[derive(Default)]
pub struct Dump {
    objects: Packed,
    kept: Tally,
    left_out: Tally,
    /// Its release, if its nodes say.
    pub origin: Option<Origin>,
    /// Whether it has nodes that come from a real cluster, and so can start a scenario.
    pub is_cluster: bool,
    /// The last time at which something happened in it.
    pub(crate) newest: Option<Time>,
}

impl Dump {
    /// Reads YAML, JSON or a packed dump. It is an error if nothing of it is kept.
    pub fn read(text: &str) -> Result<Dump, Message> {
        Dump::read_any(text)?.unless_empty()
    }

    pub fn unless_empty(self) -> Result<Dump, Message> {
        if self.is_empty() { Err(message!("dump-empty", command = dump_command!())) } else { Ok(self) }
    }

    pub(crate) fn read_any(text: &str) -> Result<Dump, Message> {
        if is_packed(text) {
            let (objects, left_out) = Packed::read(text)?;
            let mut dump = Dump { objects, left_out: Tally(left_out), ..Dump::default() };
            for index in 0..dump.len() {
                dump.note(&dump.object(index));
            }
            return Ok(Dump { is_cluster: dump.kept.has(&Kind::NODE), ..dump });
        }
        let mut reader = Reader::default();
        let fault = match reader.push(text).and_then(|()| reader.finish()) {
            Ok(dump) => return Ok(dump),
            Err(fault) => fault,
        };
        // An item may be sound only with the rest, as when it has an alias to an anchor in another.
        let needs_others = matches!(&fault, Fault::Syntax(error) if error.message.contains("anchor"));
        if matches!(fault, Fault::CutOff { .. }) || (text.len() > MOST_BYTES_READ_WHOLE && !needs_others) {
            return Err(fault.into());
        }
        let mut collector = Collector::default();
        for document in yaml::load(text).map_err(Fault::Syntax)? {
            let is_listed = document.value["items"].is_array();
            members(&document.value).iter().try_for_each(|object| collector.add(object.clone(), is_listed))?;
        }
        collector.finish()
    }

    /// Cuts objects down. That changes nothing in those which come from a [`Dump`], except the numbers of aliases.
    pub fn of(objects: &mut dyn Iterator<Item = Value>) -> Result<Dump, Message> {
        let mut collector = Collector::default();
        for object in objects {
            collector.add(object, true)?;
        }
        collector.finish()
    }

    /// Reads a dump to pass it on. Anyone can write a packed one, so that is cut down again.
    pub(crate) fn read_to_share(text: &str) -> Result<Dump, Message> {
        let dump = Dump::read_any(text)?;
        if !is_packed(text) {
            return Ok(dump);
        }
        let again = Dump::of(&mut dump.objects())?;
        Ok(Dump { left_out: dump.left_out, ..again })
    }

    pub fn len(&self) -> usize {
        self.objects.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each object is built when it is asked for, since all together would take many times the memory.
    pub fn objects(&self) -> impl Iterator<Item = Value> {
        (0..self.len()).map(|index| self.object(index))
    }

    pub(crate) fn object(&self, index: usize) -> Value {
        self.objects.get(index)
    }

    /// The text for `lab import`: YAML if that is short, and otherwise packed.
    pub fn text(&self) -> String {
        self.plain_text(MOST_PLAIN_BYTES).unwrap_or_else(|| self.packed_text())
    }

    /// A YAML document for each object, unless that takes more bytes than `limit`.
    pub fn plain_text(&self, limit: usize) -> Option<String> {
        let mut text = heading();
        for object in self.objects() {
            text.extend(["---\n", &yaml::to_string(&object)]);
            if text.len() > limit {
                return None;
            }
        }
        Some(text)
    }

    pub fn packed_text(&self) -> String {
        let mut text = heading();
        self.objects.write(&self.left_out.0, &mut text);
        text
    }

    /// What was read, kept and dropped.
    pub(crate) fn summary(&self) -> Vec<Message> {
        let (count, kinds) = self.kept.totals();
        let mut parts = vec![message!("dump-read", count, kinds)];
        let (count, kinds) = self.left_out.totals();
        parts.extend((count > 0).then(|| message!("dump-left-out", count, kinds)));
        vec![sentences(&parts), message!("dump-kept"), message!("dump-dropped")]
    }

    fn note(&mut self, object: &Value) {
        self.kept.count(object);
        self.origin = self.origin.max(Origin::of(std::slice::from_ref(object)));
        self.newest = self.newest.max(times::newest(object));
    }
}

/// The comment that every cut-down dump begins with.
pub(crate) fn heading() -> String {
    format!("# {}\n# {}\n", message!("dump-kept"), message!("dump-dropped"))
}

/// Takes a dump's objects in their order.
#[derive(Default)]
pub(super) struct Collector {
    dump: Dump,
    aliases: Aliases,
    /// The objects that have a template, by `kind/namespace/name`.
    owners: BTreeMap<String, usize>,
    /// The objects that came before their owners, each with its owner's key.
    early: Vec<(usize, String)>,
    /// For each Deployment and ReplicaSet, digests of its template as it came and as it is kept.
    templates: BTreeMap<usize, [u64; 2]>,
    /// The ReplicaSets of Deployments, each with its Deployment's key.
    replica_sets: Vec<(usize, String)>,
    /// Whether there was a List with a Node in it, or an object with a uid, which only a server gives.
    pub is_dump: bool,
}

impl Collector {
    pub fn add(&mut self, mut object: Value, is_listed: bool) -> Result<(), Message> {
        self.is_dump |= (is_listed && is_node(&object)) || !object.uid().is_empty();
        let is_rolled_out = allow_list::needs_whole_template(object["kind"].text());
        let original = is_rolled_out.then(|| template_digest(&object));
        let gist = refusals::known_phrases(&object);
        if !allow_list::cut_down(&mut object) {
            self.dump.left_out.count(&object);
            return Ok(());
        }
        refusals::keep(&mut object, gist);
        let index = self.dump.len();
        if let Some(original) = original {
            self.templates.insert(index, [original, template_digest(&object)]);
        }
        self.aliases.disguise(&mut object);
        self.dump.note(&object);
        let mut owner = None;
        if let Some(key) = owner_key(&object) {
            owner = self.owners.get(&key).copied();
            if is_rolled_out {
                self.replica_sets.push((index, key));
            } else if owner.is_none() {
                self.early.push((index, key));
            }
        }
        if object["spec"]["template"].is_object() {
            self.owners.insert(key_of(object["kind"].text(), &object, object.name()), index);
        }
        self.dump.objects.set(index, &object, owner)
    }

    pub fn finish(mut self) -> Result<Dump, Message> {
        let objects = &mut self.dump.objects;
        for (index, key) in self.replica_sets.iter().chain(&self.early) {
            let Some(&owner) = self.owners.get(key) else { continue };
            // A Deployment takes the oldest ReplicaSet with its template for the current one. If an old one differed
            // only in, say, an environment value, dropping that would start a rollout back to it.
            let needs_mark = matches!(
                (self.templates.get(index), self.templates.get(&owner)),
                (Some(own), Some(other)) if own[0] != other[0] && own[1] == other[1]
            );
            if needs_mark || owner > *index {
                let mut object = objects.get(*index);
                if needs_mark {
                    mark_as_different(&mut object);
                }
                objects.set(*index, &object, Some(owner))?;
            }
        }
        Ok(Dump { is_cluster: self.is_cluster(), ..self.dump })
    }

    pub fn is_cluster(&self) -> bool {
        self.is_dump && self.dump.kept.has(&Kind::NODE)
    }
}

/// The owner whose template a Pod or a ReplicaSet was made from.
fn owner_key(object: &Value) -> Option<String> {
    let mut owners = object["metadata"]["ownerReferences"].items().iter();
    let owner = match object["kind"].text() {
        "Pod" => owners.next(),
        "ReplicaSet" => owners.find(|owner| owner["kind"] == *Kind::DEPLOYMENT.name),
        _ => None,
    }?;
    Some(key_of(owner["kind"].text(), object, owner["name"].text()))
}

fn key_of(kind: &str, neighbour: &Value, name: &str) -> String {
    format!("{kind}/{}/{name}", neighbour.namespace())
}

fn mark_as_different(replica_set: &mut Value) -> Option<()> {
    let name = replica_set.name().into();
    let metadata = replica_set.pointer_mut("/spec/template/metadata")?.as_object_mut()?;
    let annotations = metadata.entry("annotations").or_insert(Value::Object(Default::default())).as_object_mut()?;
    annotations.insert(DROPPED_DIFFERENCE.to_owned(), name).map(drop)
}

/// FNV-1a of a workload's template, without the label in which a ReplicaSet's differs from its Deployment's.
fn template_digest(workload: &Value) -> u64 {
    let mut template = workload["spec"]["template"].clone();
    if let Some(labels) = template.pointer_mut("/metadata/labels").and_then(Value::as_object_mut) {
        labels.remove(TEMPLATE_HASH);
    }
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    template.to_string().bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

/// How many objects there are of each kind, in the order in which the kinds came.
#[derive(Default)]
struct Tally(Vec<(String, usize)>);

impl Tally {
    fn count(&mut self, object: &Value) {
        // Other kinds share one entry, which keeps the list short and the dump's own text out of it.
        let kind = Kind::builtin(object["apiVersion"].text(), object["kind"].text());
        let name = kind.as_ref().map_or("other", |kind| &kind.name);
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some((_, count)) => *count += 1,
            None => self.0.push((name.to_owned(), 1)),
        }
    }

    fn has(&self, kind: &Kind) -> bool {
        self.0.iter().any(|(name, _)| *name == kind.name)
    }

    fn totals(&self) -> (usize, String) {
        let total = self.0.iter().fold(0, |total: usize, (_, count)| total.saturating_add(*count));
        let parts: Vec<String> = self.0.iter().map(|(kind, count)| format!("{kind} {count}")).collect();
        (total, parts.join(", "))
    }
}
