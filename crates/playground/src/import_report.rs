//! What `lab import` found, as sentences and lists.

use schedlab_message::{Message, message};
use schedlab_protocol::ReportPart;
use schedlab_scenario::{Finding, Imported, Run};

/// The latest import that the transcript still holds.
pub(crate) fn latest(run: &Run) -> Option<&Imported> {
    run.transcript().entries().rev().find_map(|entry| match &entry.finding {
        Some(Finding::Imported(imported)) => Some(&**imported),
        _ => None,
    })
}

pub(crate) fn of(run: &Run) -> Vec<ReportPart> {
    let Some(imported) = latest(run) else { return Vec::new() };
    let mut parts: Vec<_> =
        imported.parts().into_iter().map(|(lead, items)| ReportPart { lead, items: items.to_vec() }).collect();
    let items: Vec<_> = imported.origin.iter().chain(&imported.problems).cloned().collect();
    parts.extend((!items.is_empty()).then(|| ReportPart { lead: message!("dump-warnings"), items }));
    parts
}

/// One sentence on what there is to read.
pub(crate) fn gist(imported: &Imported) -> Message {
    match (imported.disagreements.is_empty(), imported.caveats.is_empty()) {
        (false, false) => message!("dump-gist-disagrees-and-assumes"),
        (false, true) => message!("dump-gist-disagrees"),
        (true, false) => message!("dump-gist-assumes"),
        (true, true) => message!("dump-gist-agrees"),
    }
}
