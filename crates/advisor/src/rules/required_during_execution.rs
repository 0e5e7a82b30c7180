//! Finds the `…RequiredDuringExecution` types of affinity.
//!
//! Courses still list them, but they were planned and never built. The API server refuses the field as unknown.

use schedlab_api::Object;
use schedlab_assist::Severity;
use schedlab_assist::TextEdit;
use schedlab_message::message;

use super::{Check, Rule};
use crate::subject::{Written, label};
use crate::{Finding, Fix, Place, Remedy};

pub(super) const RULE: Rule = Rule {
    name: "required-during-execution",
    title: || message!("advice-planned-title"),
    severity: Severity::Error,
    check: Check::Text(check),
};

const PLANNED: &str = "RequiredDuringExecution";
const BUILT: &str = "IgnoredDuringExecution";

fn check(written: &Written, findings: &mut Vec<Finding>) {
    let (kind, object) = (&written.manifest.kind, written.manifest.value);
    let affinity = kind.template_pointer().and_then(|template| written.find(&format!("{template}/spec/affinity")));
    for side in affinity.iter().flat_map(|affinity| affinity.children()) {
        for field in side.children() {
            let (Some(key), Some(span)) = (field.key().filter(|key| key.ends_with(PLANNED)), field.key_span()) else {
                continue;
            };
            let meant = key.replace(PLANNED, BUILT);
            let start = written.text[span.start..span.end].find(PLANNED).filter(|_| side.find(&meant).is_none());
            let fix = start.map(|start| span.start + start).map(|start| Fix {
                title: message!("advice-fix-change-to", value = format!("…{BUILT}")),
                remedy: Remedy::Edit {
                    edits: vec![TextEdit { range: start..start + PLANNED.len(), text: BUILT.to_owned() }],
                    needs_replace: false,
                },
            });
            findings.push(Finding {
                text: message!("advice-planned"),
                object: label(kind, object),
                namespace: object.namespace().to_owned(),
                place: Some(Place { source: written.source, span }),
                proposals: fix.into_iter().map(|fix| vec![fix]).collect(),
                ..RULE.finding()
            });
        }
    }
}
