//! Help while the user types: diagnostics, completion and hover.

use schedlab_api::{Kind, Labels, Object};
use schedlab_assist::Vocabulary;
use schedlab_cluster::{Cluster, Query};
use schedlab_message::{Message, message};
use schedlab_protocol::why::Outcome;
use schedlab_protocol::{
    Checked, Completion, Completions, Diagnostic, Document, File, Finding, Offer, Remedy, Severity,
};
use schedlab_scenario::import::{imported_files, is_cluster_dump, is_packed};
use schedlab_scenario::{Run, Script, ScriptError};
use schedlab_session::Session;

use crate::convert::{byte_offset, count, utf16_offset};
use crate::draft::{Draft, MAX_CHECKED_BYTES};
use crate::{advice, apply};

const MAX_COMPLETIONS: usize = 200;

pub(crate) fn check(session: &Session, document: &Document, text: &str) -> Checked {
    match document {
        Document::File(name) => check_file(session, name, text),
        Document::Script | Document::Terminal => {
            let diagnostics = Script::parse(text).err().map(|error| script_diagnostic(text, error));
            Checked { diagnostics: diagnostics.into_iter().collect(), fit: None }
        }
    }
}

fn check_file(session: &Session, name: &str, text: &str) -> Checked {
    let cluster = session.run().cluster();
    let is_imported = imported_files(session.script()).contains(name);
    // A long text is too slow to parse at each key.
    let is_dump = || match text.len() {
        ..=MAX_CHECKED_BYTES => is_cluster_dump(text),
        _ if is_packed(text) => true,
        _ => ["kind: Node\n", "\"kind\": \"Node\"", "\"kind\":\"Node\""].iter().any(|mark| text.contains(mark)),
    };
    if !is_imported && is_dump() {
        let text = message!("editor-is-dump");
        let offers = vec![Offer { label: message!("offer-import"), remedy: Remedy::Import }];
        return Checked { diagnostics: vec![about_file(Severity::Warning, text, offers)], fit: None };
    }
    if text.len() > MAX_CHECKED_BYTES {
        let limit = MAX_CHECKED_BYTES >> 20;
        let text = message!("editor-too-large-to-check", limit);
        return Checked { diagnostics: vec![about_file(Severity::Info, text, Vec::new())], fit: None };
    }
    let mut diagnostics = advice::on_draft(cluster, text);
    if is_imported {
        return Checked { diagnostics, fit: None };
    }
    if diagnostics.iter().all(|found| found.finding.severity != Severity::Error)
        && apply::needs_replacing(cluster, text)
    {
        let offers = vec![apply::replace_offer(File { name: name.to_owned(), text: text.into() })];
        let text = message!("editor-needs-replacing");
        diagnostics.insert(0, about_file(Severity::Warning, text, offers));
    }
    let fit = Draft::read(text).and_then(|draft| draft.verdicts(cluster)).map(|verdicts| {
        let feasible = verdicts.iter().filter(|verdict| verdict.outcome == Outcome::Feasible).count();
        message!("editor-fits", feasible, nodes = verdicts.len())
    });
    Checked { diagnostics, fit }
}

/// A finding that has no line.
fn about_file(severity: Severity, text: Message, offers: Vec<Offer>) -> Diagnostic {
    Diagnostic { finding: Finding { severity, title: Message::default(), text, offers }, ..Diagnostic::default() }
}

/// Marks the word at which a script goes wrong.
fn script_diagnostic(text: &str, error: ScriptError) -> Diagnostic {
    let line_start: usize = text.split_inclusive('\n').take(error.line - 1).map(str::len).sum();
    let mut rest = text.get(line_start..).unwrap_or_default().chars();
    rest.by_ref().take(error.column - 1).for_each(drop);
    let start = text.len() - rest.as_str().len();
    let word_length: usize = rest.take_while(|c| !c.is_whitespace()).map(char::len_utf8).sum();
    Diagnostic {
        from: utf16_offset(text, start),
        to: utf16_offset(text, start + word_length),
        line: count(error.line),
        column: count(error.column),
        finding: Finding { severity: Severity::Error, text: Message::verbatim(error.message), ..Finding::default() },
    }
}

pub(crate) fn complete(run: &Run, document: &Document, text: &str, offset: u32) -> Completions {
    let caret = byte_offset(text, offset);
    let (start, mut options): (usize, Vec<Completion>) = match document {
        Document::File(_) => {
            let found = schedlab_assist::complete(text, caret, &vocabulary(run.cluster()));
            (
                found.start,
                found
                    .options
                    .into_iter()
                    .map(|option| Completion { label: option.label, detail: option.detail })
                    .collect(),
            )
        }
        Document::Script | Document::Terminal => {
            let found = schedlab_scenario::complete(text.get(..caret).unwrap_or_default(), run);
            (
                found.start,
                found.candidates.into_iter().map(|label| Completion { label, detail: Message::default() }).collect(),
            )
        }
    };
    // The terminal completes as far as the first and the last option agree, so the last must stay.
    if options.len() > MAX_COMPLETIONS {
        options.drain(MAX_COMPLETIONS - 1..options.len() - 1);
    }
    Completions { from: utf16_offset(text, start), options }
}

fn vocabulary(cluster: &Cluster) -> Vocabulary {
    let names = |kind: &Kind| {
        let objects = cluster.list(kind, &Query::default()).unwrap_or_default();
        objects.iter().map(|object| object.name().to_owned()).collect()
    };
    let mut vocabulary = Vocabulary {
        release: cluster.release(),
        namespaces: names(&Kind::NAMESPACE),
        priority_classes: names(&Kind::PRIORITY_CLASS),
        ..Vocabulary::default()
    };
    let owned = |(key, value): (&str, &str)| (key.to_owned(), value.to_owned());
    for node in cluster.nodes() {
        vocabulary.node_names.push(node.name().to_owned());
        vocabulary.taints.extend_from_slice(node.taints());
        vocabulary.node_labels.extend(node.labels().iter().map(owned));
    }
    let mut previous: Option<&Labels> = None;
    for labels in cluster.pods().map(|pod| pod.labels()) {
        if previous.replace(labels) != Some(labels) {
            vocabulary.pod_labels.extend(labels.iter().map(owned));
        }
    }
    vocabulary
}

pub(crate) fn hover(run: &Run, text: &str, offset: u32) -> Option<Message> {
    schedlab_assist::hover(text, byte_offset(text, offset), run.cluster().release())
        .map(|hover| message!("editor-hover", field = hover.title, meaning = hover.text))
}
