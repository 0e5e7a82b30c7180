//! The advisor's findings, for the editor and for the Advice tab.

use schedlab_advisor::{self as advisor, Fix};
use schedlab_cluster::Cluster;
use schedlab_message::message;
use schedlab_protocol::{
    Action, Advice, Diagnostic, Draft, File, Finding, Offer, Remedy, Severity, Slice, TextEdit, Window,
};
use schedlab_scenario::command_line;

use crate::convert::{count, slice, utf16_offset};
use crate::files::Lines;
use crate::release;

const MAX_DIAGNOSTICS: usize = 100;

/// What is wrong with a text and what would happen if it were applied now, the worst first.
pub(crate) fn on_draft(cluster: &Cluster, text: &str) -> Vec<Diagnostic> {
    let findings = advisor::review(cluster, &[text]);
    let with_severity = |wanted| findings.iter().filter(move |found| severity(found.severity) == wanted);
    let diagnostic = |found: &advisor::Finding| {
        let span = found.place?.span;
        let mut finding = finding(found, &|edits, _| Some(Remedy::Edit(text_edits(text, edits))));
        finding.offers.extend(found.wanted_release.map(|wanted| release::offer(cluster.release(), wanted)));
        Some(Diagnostic {
            from: utf16_offset(text, span.start),
            to: utf16_offset(text, span.end),
            line: count(span.line),
            column: count(span.column),
            finding,
        })
    };
    let worst_first = [Severity::Error, Severity::Warning, Severity::Info].into_iter().flat_map(with_severity);
    worst_first.filter_map(diagnostic).take(MAX_DIAGNOSTICS).collect()
}

/// The way to a release that would accept a text which this one refuses.
pub(crate) fn release_offer(cluster: &Cluster, text: &str) -> Option<Offer> {
    let wanted = schedlab_assist::check(text, cluster.release()).into_iter().find_map(|found| found.wanted_release)?;
    Some(release::offer(cluster.release(), wanted))
}

/// The findings on the objects in a cluster, and the files that they point into.
pub(crate) struct Findings {
    findings: Vec<advisor::Finding>,
    files: Vec<File>,
}

impl Findings {
    pub(crate) fn on(cluster: &Cluster, files: Vec<File>) -> Findings {
        let texts: Vec<&str> = files.iter().map(|file| &*file.text).collect();
        Findings { findings: advisor::advise(cluster, &texts), files }
    }

    pub(crate) fn count(&self) -> u32 {
        count(self.findings.len())
    }

    /// The tab's rows. An offer to fix a file applies the fixed text at once.
    pub(crate) fn rows(&self, window: Window, drafts: &[Draft]) -> Slice<Advice> {
        slice(&self.findings, window, |found| {
            let written = found.place.and_then(|place| Some((self.files.get(place.source)?, place.span.line)));
            let mut finding = finding(found, &|edits, needs_replace| {
                let (file, _) = written?;
                let fix = schedlab_assist::Fix { title: Default::default(), edits: edits.to_vec(), is_safe: true };
                let fixed = File { name: file.name.clone(), text: fix.apply(&file.text).into() };
                Some(Remedy::Act(if needs_replace { Action::Replace(fixed) } else { Action::Apply(fixed) }))
            });
            finding.text = message!("panel-advice-about", object = found.object, advice = finding.text);
            Advice { finding, place: written.map(|(file, line)| Lines::of(&file.name, &file.text, drafts).place(line)) }
        })
    }
}

/// Makes the remedy for edits of a text, given whether its object must then be replaced.
type FixWith<'a> = &'a dyn Fn(&[advisor::TextEdit], bool) -> Option<Remedy>;

fn finding(found: &advisor::Finding, fix_with: FixWith) -> Finding {
    let offer = |fix: &Fix| {
        let remedy = match &fix.remedy {
            advisor::Remedy::Edit { edits, needs_replace } => fix_with(edits, *needs_replace)?,
            advisor::Remedy::Run(words) => Remedy::Act(Action::Run(command_line(words))),
        };
        Some(Offer { label: fix.title.clone().into(), remedy })
    };
    Finding {
        severity: severity(found.severity),
        title: found.title.to_owned().into(),
        text: found.text.clone().into(),
        offers: found.fixes.iter().filter_map(offer).collect(),
    }
}

fn severity(severity: advisor::Severity) -> Severity {
    match severity {
        advisor::Severity::Info => Severity::Info,
        advisor::Severity::Warning => Severity::Warning,
        advisor::Severity::Error => Severity::Error,
    }
}

/// The edits in order of position. A fix may touch every line, so each offset is counted from the one before it.
fn text_edits(text: &str, edits: &[advisor::TextEdit]) -> Vec<TextEdit> {
    let mut ordered: Vec<&advisor::TextEdit> = Vec::new();
    for edit in edits {
        ordered.insert(ordered.partition_point(|other| other.range.start <= edit.range.start), edit);
    }
    let (mut bytes, mut units) = (0, 0);
    let mut convert = |offset: usize| {
        units += utf16_offset(text.get(bytes..).unwrap_or_default(), offset.saturating_sub(bytes));
        bytes = bytes.max(offset);
        units
    };
    let edit = |edit: &advisor::TextEdit| TextEdit {
        from: convert(edit.range.start),
        to: convert(edit.range.end),
        insert: edit.text.clone(),
    };
    ordered.into_iter().map(edit).collect()
}
