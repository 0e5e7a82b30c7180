//! What `lab import` printed, as sentences and lists.

use schedlab_protocol::ReportPart;
use schedlab_scenario::Run;

/// The report of the latest import that the transcript still holds.
pub(crate) fn of(run: &Run) -> Vec<ReportPart> {
    let mut imports = run.transcript().entries().filter(|entry| entry.head.starts_with("lab import "));
    let Some(entry) = imports.rfind(|entry| entry.exit_code == Some(0)) else { return Vec::new() };
    let mut parts: Vec<ReportPart> = Vec::new();
    for line in entry.stdout.lines().filter(|line| !line.is_empty()) {
        match line.strip_prefix("  ").zip(parts.last_mut()) {
            Some((item, part)) => part.items.push(item.to_owned()),
            None => parts.push(ReportPart { lead: line.to_owned(), items: Vec::new() }),
        }
    }
    let items: Vec<_> = entry.stderr.lines().map(|line| line.trim_start_matches("Warning: ").to_owned()).collect();
    parts.extend((!items.is_empty()).then(|| ReportPart { lead: "Warnings:".to_owned(), items }));
    parts
}

/// One sentence on what there is to read.
pub(crate) fn gist(parts: &[ReportPart]) -> &'static str {
    let lists = |lead: &str| parts.iter().any(|part| part.lead.starts_with(lead) && !part.items.is_empty());
    match (lists("Compared"), lists("Assumed")) {
        (true, true) => "The simulator disagrees with the real cluster in places, and some things are assumed.",
        (true, false) => "The simulator disagrees with the real cluster in places.",
        (false, true) => "Some things are assumed, or not simulated.",
        (false, false) => "The import's check found no disagreement.",
    }
}
