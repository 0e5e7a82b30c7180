//! Help while the user types: diagnostics, completion and hover.

use schedlab_api::{Kind, Labels, Object};
use schedlab_assist::Vocabulary;
use schedlab_cluster::{Cluster, Query};
use schedlab_protocol::why::Outcome;
use schedlab_protocol::{
    Checked, Completion, Completions, Diagnostic, Document, Finding, Offer, Remedy, Severity, TextEdit,
};
use schedlab_scenario::{Run, Script, ScriptError};

use crate::convert::{byte_offset, count, share_of_nodes, utf16_offset};
use crate::draft::Draft;

const MAX_DIAGNOSTICS: usize = 100;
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
    let found = schedlab_assist::check(text);
    let by_severity =
        [schedlab_assist::Severity::Error, schedlab_assist::Severity::Warning, schedlab_assist::Severity::Info]
            .into_iter()
            .flat_map(|severity| found.iter().filter(move |diagnostic| diagnostic.severity == severity));
    let fit = Draft::read(text).and_then(|draft| draft.verdicts(cluster)).map(|verdicts| {
        let feasible = verdicts.iter().filter(|verdict| verdict.outcome == Outcome::Feasible).count();
        format!("Fits {}", share_of_nodes(feasible, verdicts.len()))
    });
    Checked { diagnostics: by_severity.take(MAX_DIAGNOSTICS).map(|found| file_diagnostic(text, found)).collect(), fit }
}

fn file_diagnostic(text: &str, found: &schedlab_assist::Diagnostic) -> Diagnostic {
    let offer =
        |fix: &schedlab_assist::Fix| Offer { label: fix.title.clone(), remedy: Remedy::Edit(text_edits(text, fix)) };
    Diagnostic {
        from: utf16_offset(text, found.span.start),
        to: utf16_offset(text, found.span.end),
        line: count(found.span.line),
        column: count(found.span.column),
        finding: Finding {
            severity: severity(found.severity),
            title: String::new(),
            text: found.message.clone(),
            offers: found.fixes.iter().map(offer).collect(),
        },
    }
}

fn severity(severity: schedlab_assist::Severity) -> Severity {
    match severity {
        schedlab_assist::Severity::Info => Severity::Info,
        schedlab_assist::Severity::Warning => Severity::Warning,
        schedlab_assist::Severity::Error => Severity::Error,
    }
}

/// A fix may touch every line, so each offset is counted from the one before it.
fn text_edits(text: &str, fix: &schedlab_assist::Fix) -> Vec<TextEdit> {
    let (mut bytes, mut units) = (0, 0);
    let mut convert = |offset: usize| {
        units += utf16_offset(text.get(bytes..).unwrap_or_default(), offset.saturating_sub(bytes));
        bytes = bytes.max(offset);
        units
    };
    let edit = |edit: &schedlab_assist::TextEdit| TextEdit {
        from: convert(edit.range.start),
        to: convert(edit.range.end),
        insert: edit.text.clone(),
    };
    fix.edits.iter().map(edit).collect()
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
