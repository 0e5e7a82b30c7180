//! `kubectl edit`. The terminal that has an editor asks [`edit_target`] for the text, and saves it with `replace`.

use schedlab_api::{Object, Value, yaml};
use schedlab_cluster::Cluster;

use crate::args::Args;
use crate::command::{self, Command};
use crate::failure::Failure;
use crate::fields::Fields;
use crate::patch;
use crate::resource::{self, BareType};

pub static COMMAND: Command = Command {
    path: "edit",
    summary: "Open objects in the editor",
    examples: "deployment web\nnode/node01",
    run: |_, _| {
        Err(Failure::new("kubectl edit needs an editor, and a script has none")
            .hint("use kubectl patch, or kubectl get -o yaml > FILE and then kubectl replace -f FILE"))
    },
    ..Command::GROUP
};

/// Fields that the server owns. Left in, they would go stale while the text is being edited.
const SERVER_FIELDS: [&str; 4] = ["creationTimestamp", "generation", "resourceVersion", "uid"];

/// For `kubectl edit`, a file name and the YAML to edit, or the error to print. For any other command, nothing.
///
/// `kubectl replace -f` saves the edited text.
pub fn edit_target(args: &[String], cluster: &Cluster) -> Option<Result<(String, String), String>> {
    if !std::ptr::eq(command::find(args).0, &COMMAND) {
        return None;
    }
    match command::parse(args) {
        Ok(args) if args.is_on("help") => None,
        parsed => Some(parsed.and_then(|args| name_and_text(&args, cluster)).map_err(|failure| failure.text())),
    }
}

fn name_and_text(args: &Args, cluster: &Cluster) -> Result<(String, String), Failure> {
    let mut targets = Vec::new();
    for request in resource::requests_from_words(args, &args.words, BareType::Lists, cluster)? {
        targets.extend(request.fetch(cluster).map_err(|error| request.failure(error, cluster))?);
    }
    let name = match targets.as_slice() {
        [] => return Err("edit cancelled, no objects found".into()),
        [only] => format!("{}-{}.yaml", only.kind.name.to_ascii_lowercase(), only.name()),
        [first, ..] => format!("{}.yaml", first.kind.plural),
    };
    Ok((name, text_of(targets.into_iter().map(|target| editable(target.object)))))
}

fn editable(mut object: Value) -> Value {
    object.remove_key("", "status");
    SERVER_FIELDS.iter().for_each(|field| drop(object.remove_key("metadata", field)));
    object
}

fn text_of(objects: impl Iterator<Item = Value>) -> String {
    objects.map(|object| yaml::to_string(&object)).collect::<Vec<_>>().join("---\n")
}

/// The text to save when `original` has been edited into `edited`: the user's changes, made to the objects as they are
/// now. Like kubectl's own patch, it keeps whatever else has changed since the editor opened.
pub fn rebase_edit(original: &str, edited: &str, cluster: &Cluster) -> String {
    let [originals, changed] = [original, edited]
        .map(|text| yaml::load(text).into_iter().flatten().map(|document| document.value).collect::<Vec<_>>());
    let rebase = |object: &Value| {
        let is_same = |other: &&Value| {
            (&other["kind"], other.namespace(), other.name()) == (&object["kind"], object.namespace(), object.name())
        };
        let kind = cluster.kind_of(object["apiVersion"].text(), object["kind"].text())?;
        let live = editable(cluster.get(&kind, object.namespace(), object.name()).ok()?);
        Some(patch::rebase(originals.iter().find(is_same)?, object, &live))
    };
    let rebased: Vec<Value> = changed.iter().map(|object| rebase(object).unwrap_or_else(|| object.clone())).collect();
    // When nothing else has changed, the user's own layout and comments stay.
    if rebased == changed { edited.to_owned() } else { text_of(rebased.into_iter()) }
}
