//! The editor's buttons: Apply now, Replay with this edit, and the offer to delete and recreate.

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Object, Value, yaml};
use schedlab_cluster::Cluster;
use schedlab_cluster::scheduler::configuration::is_configuration;
use schedlab_kubectl::{Io, rebase_edit};
use schedlab_message::message;
use schedlab_protocol::{Action, Draft, File, Offer, Remedy};
use schedlab_scenario::import::{imported_files, members};
use schedlab_scenario::{Files, quote, write_file_command};
use schedlab_session::Session;

use crate::action::{Continuation, Refusal, check_file_size, insert};
use crate::review::Afterwards;
use crate::workload_tabs;

/// The files that `kubectl edit` opens begin with this. They hold a whole live object, so saving one replaces it.
pub(crate) const EDIT_PREFIX: &str = "kubectl-edit-";

pub(crate) fn apply(session: &mut Session, mut file: File, drafts: &[Draft]) -> Result<Continuation, Refusal> {
    check_yaml(&file)?;
    let written = session.run().files().get(&file.name).cloned();
    if let Some(dump) = written.as_ref().filter(|_| imported_files(session.script()).contains(&file.name)) {
        return apply_to_import(session, dump, &file);
    }
    if configures_scheduler(&file.text) {
        return insert(session, &submission(session, &file, "lab set scheduler"), Afterwards::Tell);
    }
    let is_edit = file.name.starts_with(EDIT_PREFIX) || workload_tabs::is_one(&file.name, session.run());
    let base = drafts.iter().find(|draft| draft.name == file.name).and_then(|draft| draft.base.clone());
    if let Some(original) = base.or(written).filter(|_| is_edit) {
        file.text = rebase_edit(&original, &file.text, session.run().cluster()).into();
    }
    let commands = submission(session, &file, if is_edit { "kubectl replace" } else { "kubectl apply" });
    insert(session, &commands, Afterwards::OfferReplace(file))
}

pub(crate) fn replace(session: &mut Session, file: &File) -> Result<Continuation, Refusal> {
    check_yaml(file)?;
    insert(session, &submission(session, file, "kubectl replace --force"), Afterwards::Tell)
}

pub(crate) fn replay(session: &mut Session, file: File, drafts: &[Draft]) -> Result<Continuation, Refusal> {
    check_yaml(&file)?;
    match session.rewrite_file(&file.name, &file.text)? {
        Some(writer) => Ok(Continuation::Replayed { writer, file: file.name }),
        None => apply(session, file, drafts),
    }
}

/// The scheduler reads only a file's first document.
fn configures_scheduler(text: &str) -> bool {
    let first = yaml::examine(text).find_map(|examined| examined.loaded.ok()?);
    first.is_some_and(|document| is_configuration(&document.value))
}

/// The commands that write the file, unless it has this text already, and hand it to `command`.
fn submission(session: &Session, file: &File, command: &str) -> String {
    let is_written = session.run().files().get(&file.name).is_some_and(|text| text.lines().eq(file.text.lines()));
    let write = if is_written { String::new() } else { write_file_command(&file.name, &file.text) };
    format!("{write}{command} -f {}\n", file_word(&file.name))
}

/// A dump is a record of a cluster, which kubectl cannot apply whole. So only what the user changed in it is applied.
fn apply_to_import(session: &mut Session, dump: &str, file: &File) -> Result<Continuation, Refusal> {
    let [before, after] = [dump, &file.text].map(|text| yaml::load(text).unwrap_or_default());
    let [before, after] = [&before, &after].map(|documents| {
        let objects = documents.iter().flat_map(|document| members(&document.value));
        objects
            .map(|object| ((object["kind"].text(), object.namespace(), object.name()), object))
            .collect::<BTreeMap<_, _>>()
    });
    let (mut originals, mut changed, mut added) = (String::new(), String::new(), String::new());
    let document = |object: &Value| format!("---\n{}", yaml::to_string(object));
    for (identity @ (kind, _, name), object) in &after {
        match before.get(identity) {
            Some(original) if original == object => {}
            Some(original) if original["status"] != object["status"] => {
                return Err(message!("notice-status-is-fixed", kind, name).into());
            }
            Some(original) => (originals, changed) = (originals + &document(original), changed + &document(object)),
            None => added += &document(object),
        }
    }
    let mut commands = String::new();
    let changed = rebase_edit(&originals, &changed, session.run().cluster());
    for (prefix, command, text) in [(EDIT_PREFIX, "kubectl replace", changed), ("added-to-", "kubectl apply", added)] {
        if !text.is_empty() {
            commands +=
                &submission(session, &File { name: format!("{prefix}{}", file.name), text: text.into() }, command);
        }
    }
    for (kind, namespace, name) in before.keys().filter(|identity| !after.contains_key(identity)) {
        let namespace = if namespace.is_empty() { String::new() } else { format!(" -n {}", quote(namespace)) };
        commands += &format!("kubectl delete {} {}{namespace}\n", quote(&kind.to_lowercase()), quote(name));
    }
    let name = &file.name;
    let summary = if commands.is_empty() {
        message!("notice-dump-unchanged", name)
    } else {
        message!("notice-dump-changes-applied", name)
    };
    insert(session, &commands, Afterwards::TellOr(summary))
}

/// Whether the API server would refuse to apply this text because of a field that is fixed at creation.
pub(crate) fn needs_replacing(cluster: &Cluster, text: &str) -> bool {
    let (mut stdout, mut stderr, files) = (String::new(), String::new(), Files::new());
    let mut io =
        Io { files: &files, stdin: Some(text), stdout: &mut stdout, stderr: &mut stderr, turns: &mut Vec::new() };
    let arguments = ["apply", "--dry-run=server", "-f", "-"].map(str::to_owned);
    schedlab_kubectl::start(&arguments, &mut cluster.clone(), &mut io);
    cannot_be_updated(&stderr)
}

pub(crate) fn replace_offer(file: File) -> Offer {
    Offer { label: message!("offer-replace"), remedy: Remedy::Act(Action::Replace(file)) }
}

/// Whether an error is the API server's refusal to change a field that is fixed at creation.
pub(crate) fn cannot_be_updated(error: &str) -> bool {
    [
        "immutable",
        "may not change",
        "may not be changed",
        "updates to statefulset spec",
        "only additions",
        "existing toleration",
    ]
    .iter()
    .any(|phrase| error.contains(phrase))
}

/// A file's name as an argument that no program takes for a flag.
pub(crate) fn file_word(name: &str) -> String {
    quote(&if name.starts_with('-') { format!("./{name}") } else { name.to_owned() })
}

fn check_yaml(file: &File) -> Result<(), Refusal> {
    check_file_size(file)?;
    match yaml::load(&file.text) {
        Ok(_) => Ok(()),
        Err(error) => Err(Refusal::from(message!(
            "notice-yaml-error",
            file = file.name,
            line = error.line,
            column = error.column,
            problem = error.message
        ))),
    }
}
