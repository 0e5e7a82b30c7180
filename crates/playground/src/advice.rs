//! The advisor's findings, for the editor and for the Advice tab.

use std::cell::RefCell;

use schedlab_advisor::{self as advisor, Effort, Fix};
use schedlab_cluster::Cluster;
use schedlab_message::{message, sentences};
use schedlab_protocol::{
    Action, Advice, Diagnostic, Draft, File, Finding, Offer, Remedy, Severity, Slice, TextEdit, Window,
};
use schedlab_scenario::command_line;

use crate::convert::{count, slice, utf16_offset, window_range};
use crate::files::Lines;
use crate::release;

const MAX_DIAGNOSTICS: usize = 100;

/// What is wrong with a text and what would happen if it were applied now, the worst first.
pub(crate) fn on_draft(cluster: &Cluster, text: &str) -> Vec<Diagnostic> {
    let mut advice = advisor::Advice::on_drafts(cluster, &[text]);
    let all = advice.findings();
    let with_severity = |wanted| (0..all.len()).filter(move |position| severity(all[*position].severity) == wanted);
    let worst_first = [Severity::Error, Severity::Warning, Severity::Info].into_iter().flat_map(with_severity);
    let shown: Vec<usize> = worst_first.take(MAX_DIAGNOSTICS).collect();
    advice.try_fixes(&shown, Effort::KEYSTROKE);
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
    shown.iter().filter_map(|position| diagnostic(&advice.findings()[*position])).collect()
}

/// The way to a release that would accept a text which this one refuses.
pub(crate) fn release_offer(cluster: &Cluster, text: &str) -> Option<Offer> {
    let wanted = schedlab_assist::check(text, cluster.release()).into_iter().find_map(|found| found.wanted_release)?;
    Some(release::offer(cluster.release(), wanted))
}

/// The findings on the objects in a cluster, and the files that they point into.
pub(crate) struct Findings {
    /// It keeps the fixes that have been tried for the rows that were shown.
    advice: RefCell<advisor::Advice>,
    files: Vec<File>,
}

impl Findings {
    pub(crate) fn on(cluster: &Cluster, files: Vec<File>) -> Findings {
        let texts: Vec<&str> = files.iter().map(|file| &*file.text).collect();
        Findings { advice: RefCell::new(advisor::Advice::on_cluster(cluster, &texts)), files }
    }

    pub(crate) fn count(&self) -> u32 {
        count(self.advice.borrow().findings().len())
    }

    /// The tab's rows. An offer to fix a file applies the fixed text at once.
    pub(crate) fn rows(&self, window: Window, drafts: &[Draft]) -> Slice<Advice> {
        let mut advice = self.advice.borrow_mut();
        let shown = Vec::from_iter(window_range(window, advice.findings().len()));
        advice.try_fixes(&shown, Effort::PAGE);
        slice(advice.findings(), window, |found| {
            let written = found.place.and_then(|place| Some((self.files.get(place.source)?, place.span.line)));
            let mut finding = finding(found, &|edits, needs_replace| {
                let (file, _) = written?;
                let fixed =
                    File { name: file.name.clone(), text: schedlab_assist::apply_edits(&file.text, edits).into() };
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
            advisor::Remedy::Run(commands) => {
                Remedy::Act(Action::Run(Vec::from_iter(commands.iter().map(|words| command_line(words))).join("\n")))
            }
        };
        Some(Offer { label: fix.title.clone(), remedy })
    };
    let mut text = vec![found.text.clone()];
    text.extend(found.has_untried_fixes().then(|| message!("advice-untried")));
    Finding {
        severity: severity(found.severity),
        title: found.title.clone(),
        text: sentences(&text),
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
