//! Help while the user types: diagnostics, completion and hover.

use schedlab_api::{Kind, Labels, Object};
use schedlab_assist::Vocabulary;
use schedlab_cluster::{Cluster, Query};
use schedlab_protocol::why::Outcome;
use schedlab_protocol::{Checked, Completion, Completions, Diagnostic, Document, Finding, Severity};
use schedlab_scenario::{Run, Script, ScriptError};

use crate::advice;
use crate::convert::{byte_offset, count, share_of_nodes, utf16_offset};
use crate::draft::{Draft, MAX_CHECKED_BYTES};

const MAX_COMPLETIONS: usize = 200;

pub(crate) fn check(run: &Run, document: &Document, text: &str) -> Checked {
    match document {
        Document::File(_) => check_file(run.cluster(), text),
        Document::Script | Document::Terminal => {
            let diagnostics = Script::parse(text).err().map(|error| script_diagnostic(text, error));
            Checked { diagnostics: diagnostics.into_iter().collect(), fit: None }
        }
    }
}

fn check_file(cluster: &Cluster, text: &str) -> Checked {
    if text.len() > MAX_CHECKED_BYTES {
        let text = format!(
            "This file is over {} MiB, so it is checked when it is applied, not as you type.",
            MAX_CHECKED_BYTES >> 20
        );
        let note =
            Diagnostic { line: 1, column: 1, finding: Finding { text, ..Finding::default() }, ..Diagnostic::default() };
        return Checked { diagnostics: vec![note], fit: None };
    }
    let fit = Draft::read(text).and_then(|draft| draft.verdicts(cluster)).map(|verdicts| {
        let feasible = verdicts.iter().filter(|verdict| verdict.outcome == Outcome::Feasible).count();
        format!("Fits {}", share_of_nodes(feasible, verdicts.len()))
    });
    Checked { diagnostics: advice::on_draft(cluster, text), fit }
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
        finding: Finding { severity: Severity::Error, text: error.message, ..Finding::default() },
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
                found.candidates.into_iter().map(|label| Completion { label, detail: String::new() }).collect(),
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

pub(crate) fn hover(text: &str, offset: u32) -> Option<String> {
    schedlab_assist::hover(text, byte_offset(text, offset)).map(|hover| format!("`{}` {}", hover.title, hover.text))
}
