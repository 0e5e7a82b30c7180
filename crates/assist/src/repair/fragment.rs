//! Giving a Pod to a fragment such as a bare `tolerations:`, which is how blogs and documentation show them.

use schedlab_api::{Kind, schema, yaml};
use schedlab_message::message;

use super::{Faults, Patient, Trials, reindent};
use crate::diagnostic::{Diagnostic, Fix, TextEdit};

const CONTAINER: &str = "  containers:\n  - name: main\n    image: nginx\n";

/// Where in a pod a fragment may belong: the path, the lines between `spec:` and the fragment, and its indentation.
const HOMES: [(&str, &str, usize); 7] = [
    ("spec.containers", "", 4),
    ("spec", "", 2),
    ("spec.affinity", "  affinity:\n", 4),
    ("spec.affinity.nodeAffinity", "  affinity:\n    nodeAffinity:\n", 6),
    ("spec.tolerations", "  tolerations:\n", 2),
    ("spec.topologySpreadConstraints", "  topologySpreadConstraints:\n", 2),
    ("", "", 0),
];

/// Replaces the error about a document that has no kind, if the document is part of a pod.
pub(crate) fn fragment(patient: &Patient, error: &Diagnostic, trials: &mut Trials) -> Option<Diagnostic> {
    let lines =
        (matches!(error.code, "not-an-object" | "syntax") && trials.can_afford(patient)).then(|| patient.lines())?;
    let first = lines.first()?;
    let first_key = first.content.trim_start_matches(['-', ' ']).split(':').next()?;
    if lines.iter().any(|line| {
        line.indent <= first.indent
            && ["kind:", "apiVersion:", "metadata:"].iter().any(|key| line.content.starts_with(key))
    }) {
        return None;
    }
    let mut best: Option<(Faults, Vec<TextEdit>)> = None;
    for (path, lead, indent) in HOMES {
        let holder = schema::lookup(&Kind::POD, path).map(|field| field.value_type).or(schema::root(&Kind::POD))?;
        let is_list = holder != holder.element() && !lead.is_empty();
        if holder.element().field(first_key).is_none() || first.is_item() != is_list {
            continue;
        }
        let as_written = lines.iter().map(|line| (line.indent.saturating_sub(first.indent), "")).collect();
        let is_flat = lines.iter().all(|line| line.indent == first.indent);
        let restored = if is_flat {
            reindent::readings(&lines, if is_list { holder } else { holder.element() }).0
        } else {
            Vec::new()
        };
        for reading in std::iter::once(as_written).chain(restored.into_iter().take(1)) {
            let mut edits: Vec<TextEdit> =
                lines.iter().zip(&reading).map(|(line, (inner, _))| line.indented_to(indent + inner)).collect();
            add_pod(patient, &lines, path, lead, &mut edits);
            let (faults, _) = trials.judge(patient, &edits)?;
            if faults.unparsed == 0 && best.as_ref().is_none_or(|(least, _)| faults < *least) {
                best = Some((faults, edits));
            }
        }
    }
    let fix = Fix { title: message!("assist-fix-fragment"), edits: best?.1, is_safe: true };
    Some(Diagnostic::error("fragment", patient.first_line(), message!("assist-fragment")).with_fixes([fix]))
}

/// Adds the rest of a Pod to the edits that indent each of the lines.
fn add_pod(patient: &Patient, lines: &[super::Line], path: &str, lead: &str, edits: &mut [TextEdit]) {
    let has_containers = lines.iter().any(|line| line.content.starts_with("containers:"));
    let container = if has_containers { "" } else { CONTAINER };
    // Two fragments in one file must not get the same name.
    let name = if patient.span.line == 1 { "example".to_owned() } else { format!("example-{}", patient.span.line) };
    let head = format!("apiVersion: v1\nkind: Pod\nmetadata:\n  name: {name}\n");
    let ending = if yaml::lines(patient.text).any(|line| line.ends_with("\r\n")) { "\r\n" } else { "\n" };
    let mut prepend = |index: usize, text: &str| {
        edits.get_mut(index).map(|edit| edit.text.insert_str(0, &text.replace('\n', ending)))
    };
    if path.is_empty() {
        // The fragment starts with "spec:" itself, so the container lines up with the fragment's first field.
        let inner = lines.get(1).zip(lines.first()).map_or(0, |(field, spec)| field.indent.saturating_sub(spec.indent));
        let margin = " ".repeat(inner.saturating_sub(2));
        prepend(1, &container.split_inclusive('\n').map(|line| margin.clone() + line).collect::<String>());
        prepend(0, &head);
    } else {
        prepend(0, &format!("{head}spec:\n{container}{lead}"));
    }
}
