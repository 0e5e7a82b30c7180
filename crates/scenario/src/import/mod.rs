//! Reduces a dump of a real cluster to what scheduling needs.
//!
//! A script ends up in links and autosaves, so a dump must pass through [`sanitize`] before its text enters one.

mod aliases;
mod allow_list;
mod dump;
mod origin;
mod packed;
mod refusals;
mod stream;
pub(crate) mod times;

pub use dump::Dump;
pub(crate) use dump::heading;
pub use origin::Origin;
pub use packed::is_packed;
use schedlab_api::compact::BTreeSet;
use schedlab_api::{Kind, Object, Value};
use schedlab_message::Message;
pub use stream::{Fault, Reader};

use crate::disk::file_name;
use crate::script::{Command, Pipeline, Script};

/// A dump that is safe to share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sanitized {
    /// The text for `lab import`. Sanitizing it again changes nothing.
    pub text: String,
    /// Its release, if its nodes say.
    pub origin: Option<Origin>,
}

/// Keeps only what scheduling needs of a dump.
pub fn sanitize(text: &str) -> Result<Sanitized, Message> {
    let dump = Dump::read_to_share(text)?.unless_empty()?;
    Ok(Sanitized { text: dump.text(), origin: dump.origin })
}

/// Whether a document is a List with Nodes in it, or has an object with a uid, which only a server gives.
pub(crate) fn is_dump(document: &Value) -> bool {
    let is_list = document["items"].is_array();
    members(document).iter().any(|object| (is_list && is_node(object)) || !object["metadata"]["uid"].text().is_empty())
}

/// Whether a text is a dump that has nodes, and so can start a scenario. One that is damaged further on counts too.
pub fn is_cluster_dump(text: &str) -> bool {
    let mut reader = Reader::default();
    let mut has_nodes = || {
        reader.push(text).and_then(|()| reader.finish()).map_or_else(|_| reader.is_cluster(), |dump| dump.is_cluster)
    };
    text.contains("Node") && (is_packed(text) || has_nodes())
}

fn is_node(object: &Value) -> bool {
    object["kind"] == *Kind::NODE.name
}

/// The files that the script's `lab import` commands may read, directly or through a pipe.
pub fn imported_files(script: &Script) -> BTreeSet<String> {
    files_named(script, &imports)
}

/// Those of them that no other command names or adds to. Only they may be packed.
pub(crate) fn files_only_imported(script: &Script) -> BTreeSet<String> {
    let (mut names, others) = (imported_files(script), files_named(script, &|pipeline| !only_imports(pipeline)));
    names.retain(|name| !others.contains(name));
    names
}

fn files_named(script: &Script, counts: &dyn Fn(&Pipeline) -> bool) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for pipeline in script.commands().iter().flat_map(Command::pipelines).filter(|pipeline| counts(pipeline)) {
        let appended = pipeline.output.as_ref().filter(|output| output.append && !imports(pipeline));
        let words = pipeline.stages.iter().flat_map(|stage| &stage.args).chain(&pipeline.input_file);
        names.extend(words.chain(appended.map(|output| &output.file)).map(|word| file_name(word).to_owned()));
    }
    names
}

pub(crate) fn only_imports(pipeline: &Pipeline) -> bool {
    pipeline.stages.len() == 1 && imports(pipeline)
}

pub(crate) fn imports(pipeline: &Pipeline) -> bool {
    pipeline.stages.iter().any(|stage| stage.is_lab("import"))
}

/// The items of a List, or else the document itself.
pub fn members(document: &Value) -> &[Value] {
    match document {
        Value::Null => &[],
        _ if document["kind"].text().ends_with("List") && document["items"].is_array() => document["items"].items(),
        _ => std::slice::from_ref(document),
    }
}
