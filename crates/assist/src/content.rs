//! What the API server would say of a document that parses, put at the places that it concerns.

use schedlab_api::decode::{self, Fault, Problem};
use schedlab_api::error::quoted;
use schedlab_api::schema::{Shape, Type};
use schedlab_api::yaml::{self, Document, Node, Span, Style};
use schedlab_api::{FieldError, Release, Value, defaults, hints, validate};
use schedlab_message::{Message, message, sentences};
use schedlab_scheduler::configuration::is_configuration;

use crate::diagnostic::{Diagnostic, Fix, MOST_DIAGNOSTICS, mark, source};
use crate::manifest::{Manifest, candidates};
use crate::{configuration, identity, wording};

pub(crate) const UNKNOWN_FIELD: &str = "unknown-field";
pub(crate) const INVALID_VALUE: &str = "invalid-value";
/// How many entries around a field are searched for the value that an error quotes.
const MOST_NEIGHBOURS: usize = 200;

/// The errors and warnings of every object in a document of `text`.
pub(crate) fn check(text: &str, document: &Document, release: Release) -> Vec<Diagnostic> {
    let of_candidate = |candidate| match identity::check(text, &candidate, release) {
        _ if is_configuration(candidate.value) => configuration::check(text, &candidate, release),
        Some(diagnostic) => vec![diagnostic],
        None => check_object(text, &candidate.manifest(), release),
    };
    let (mut errors, mut warnings) = (Vec::new(), Vec::new());
    for diagnostic in candidates(document).into_iter().flat_map(of_candidate) {
        let list = if diagnostic.severity == crate::Severity::Error { &mut errors } else { &mut warnings };
        if list.len() < MOST_DIAGNOSTICS {
            list.push(diagnostic);
        } else if errors.len() >= MOST_DIAGNOSTICS {
            break;
        }
    }
    errors.append(&mut warnings);
    errors
}

fn check_object(text: &str, manifest: &Manifest, release: Release) -> Vec<Diagnostic> {
    let mut object = manifest.value.clone();
    let problems = decode::normalize(&manifest.kind, &mut object, release);
    // As on the server, validation waits until every field can be read; it would only complain of what was dropped.
    if !problems.is_empty() {
        return problems.iter().map(|problem| unreadable(text, manifest, problem, release)).collect();
    }
    let dropped = defaults::dropped(&manifest.kind, &object, release).into_iter().map(|field| {
        let warning = Diagnostic::warning(
            "api-warning",
            mark(manifest.node.nearest(&field.path).0),
            Message::verbatim(field.message),
        );
        Diagnostic { wanted_release: field.wanted_release, ..warning }
    });
    defaults::apply(&manifest.kind, &mut object, release);
    // An import keeps an object's age and drops every uid, since it links owners by name.
    let is_imported = object["metadata"]["creationTimestamp"].is_string() && object["metadata"]["uid"].is_null();
    let is_real = |error: &FieldError| !(is_imported && error.path.ends_with("ownerReferences.uid"));
    let errors: Vec<_> = validate::create(&manifest.kind, &object, release).into_iter().filter(is_real).collect();
    // A warning would only repeat an error at the same place.
    let is_news = |warning: &validate::Warning| errors.iter().all(|error| error.path != warning.path);
    let warnings = validate::warnings_with_paths(&manifest.kind, &object, release)
        .into_iter()
        .take(MOST_DIAGNOSTICS)
        .filter(is_news);
    let errors = errors.iter().map(|error| invalid(text, manifest.node, error));
    let warnings = warnings.map(|warning| {
        Diagnostic::warning(
            "api-warning",
            mark(manifest.node.nearest(&warning.path).0),
            Message::verbatim(warning.message),
        )
    });
    errors.chain(warnings).chain(dropped).collect()
}

pub(crate) fn unreadable(text: &str, manifest: &Manifest, problem: &Problem, release: Release) -> Diagnostic {
    let (node, missing) = manifest.node.nearest(&problem.path);
    // What came from an alias or a merge key is not written here, so it cannot be edited here.
    let written = missing.is_empty().then_some(node);
    match &problem.fault {
        Fault::Unknown { name, holder } => {
            let hint = wording::unknown_field(&manifest.kind, name, *holder, release);
            let parent = problem.path.strip_suffix(name.as_str()).unwrap_or("");
            let wanted_release = hints::release_with_field(name, *holder, release);
            let meant = hints::meant_field(name, *holder)
                .filter(|_| wanted_release.is_none())
                .filter(|meant| manifest.node.find(&format!("{parent}{meant}")).is_none());
            let fix = meant
                .zip(written.and_then(Node::key_span))
                .map(|(meant, span)| respell(text, span, meant, !name.contains("RequiredDuringExecution")));
            let message = sentences(&[message!("assist-unknown-field", path = quoted(&problem.path)), hint]);
            let diagnostic = Diagnostic::error(UNKNOWN_FIELD, node.key_span().unwrap_or(mark(node)), message);
            Diagnostic { wanted_release, ..diagnostic.with_fixes(fix) }
        }
        Fault::Unreadable { found, expected, .. } => {
            let message = sentences(&[
                message!("assist-unreadable", path = problem.path),
                wording::unreadable_value(found, *expected),
            ]);
            let fix = written.and_then(|node| retype(text, node, found, *expected));
            Diagnostic::error("wrong-type", mark(node), message).with_fixes(fix)
        }
    }
}

/// Replaces a word, and keeps any quotes around it, which JSON needs.
fn respell(text: &str, span: Span, word: &str, is_safe: bool) -> Fix {
    let is_quoted = source(text, span).starts_with(['"', '\'']) && span.end >= span.start + 2;
    let inner = if is_quoted { Span { start: span.start + 1, end: span.end - 1, ..span } } else { span };
    Fix::change_to(inner, word, is_safe)
}

fn retype(text: &str, node: Node, found: &Value, expected: Type) -> Option<Fix> {
    let span = node.value_span();
    if expected.shape() == Shape::String && node.style() == Style::Plain {
        return Some(Fix::change_to(span, &quoted(source(text, span)), true));
    }
    let meant = hints::meant_value(found, expected).filter(|_| matches!(node.style(), Style::Plain | Style::Quoted))?;
    // "1GB" may mean 1G or 1Gi.
    Some(Fix::change_to(span, &yaml::inline(&meant), expected.shape() != Shape::Quantity))
}

fn invalid(text: &str, object: Node, error: &FieldError) -> Diagnostic {
    // The server reports a few fields at other paths than they are written at.
    let path = [
        ("metadata.taints", "spec.taints"),
        ("template.labels", "template.metadata.labels"),
        ("template.annotations", "template.metadata.annotations"),
    ]
    .iter()
    .fold(error.path.clone(), |path, (reported, written)| path.replacen(reported, written, 1));
    let node = object.nearest(&path).0;
    let parent = object.nearest(path.rsplit_once('.').map_or("", |(parent, _)| parent)).0;
    let is_blamed = |span: &Span| {
        let word = source(text, *span).trim_matches(['"', '\'']);
        !word.is_empty() && error.blamed.as_deref() == Some(word)
    };
    // It also blames a whole map for one entry, and a toleration's operator for its value.
    let nearby = std::iter::once(node).chain(node.children()).chain(parent.children()).take(MOST_NEIGHBOURS);
    let culprit = nearby.flat_map(|node| [Some(mark(node)), node.key_span()]).flatten().find(is_blamed);
    let fix = error.suggestion.as_deref().zip(culprit).map(|(meant, span)| {
        respell(text, span, meant, source(text, span).trim_matches(['"', '\'']).eq_ignore_ascii_case(meant))
    });
    let diagnostic =
        Diagnostic::error(INVALID_VALUE, culprit.unwrap_or(mark(node)), Message::verbatim(error.to_string()));
    Diagnostic { wanted_release: error.wanted_release, ..diagnostic.with_fixes(fix) }
}
