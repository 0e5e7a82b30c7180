//! The drill as a table for people: the worst first, with like results merged.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use schedlab_drill::{Fault, Fix, Verdict};
use schedlab_protocol::printable;
use schedlab_scenario::command_line;

use super::Finding;
use super::trials::badness;

/// A table that would have more entries than this merges workloads too, and then stops here.
const MAX_ENTRIES: usize = 20;
const MAX_NOTES: usize = 10;
/// A cell lists names while it is no wider than this, and counts the rest.
const CELL_WIDTH: usize = 44;
const TEXT_WIDTH: usize = 116;
/// A longer command is left to --all and --json.
const COMMAND_WIDTH: usize = 400;
const HEADINGS: [&str; 6] = ["VERDICT", "FAULT", "WORKLOAD", "READY", "DOWN", "BACK AFTER"];
const VERDICTS: [Verdict; 4] = [Verdict::Stuck, Verdict::Blocks, Verdict::Outage, Verdict::Degraded];

pub struct Table<'a> {
    pub findings: &'a [Finding],
    pub seeds: Option<u32>,
    pub is_whole: bool,
}

/// Findings with the same result, the worst first. Never empty.
type Entry<'a> = Vec<&'a Finding>;

impl Table<'_> {
    pub fn print(
        &self,
        out: &mut impl Write,
        faults: &[Fault],
        workloads: usize,
        notes: &[impl ToString],
    ) -> io::Result<()> {
        let mut entries = self.merge(false);
        if entries.len() > MAX_ENTRIES && !self.is_whole {
            entries = self.merge(true);
        }
        let hidden = if self.is_whole { 0 } else { entries.len().saturating_sub(MAX_ENTRIES) };
        let mut lines = self.lines(&entries[..entries.len() - hidden]);
        lines.extend((hidden > 0).then(|| format!("… and {}. --all prints them.", count(hidden, "more result"))));
        lines.extend((!lines.is_empty()).then(String::new));
        lines.extend(wrap("", &self.summary(faults, workloads)));
        let hidden = if self.is_whole { 0 } else { notes.len().saturating_sub(MAX_NOTES) };
        lines.extend(notes[..notes.len() - hidden].iter().flat_map(|note| wrap("", &note.to_string())));
        lines.extend((hidden > 0).then(|| format!("… and {}. --all prints them.", count(hidden, "more note"))));
        lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line.trim_end())))
    }

    /// Merges the faults of one sort that do the same to a workload or, `across_workloads`, to any.
    fn merge(&self, across_workloads: bool) -> Vec<Entry<'_>> {
        let mut sorted: Entry = self.findings.iter().collect();
        sorted.sort_by_key(|finding| Reverse(badness(&finding.row)));
        let (mut entries, mut places) = (Vec::<Entry>::new(), BTreeMap::new());
        for finding in sorted {
            let row = &finding.row;
            // Across workloads, there is nothing to learn from the details of those that stay up.
            let is_brief = across_workloads && row.verdict == Verdict::Degraded;
            let codes: Vec<&str> = row.cause.iter().map(|sentence| sentence.code()).collect();
            let details = (!is_brief).then_some((codes, row.lowest_ready.min(1), row.down.is_none()));
            let own = (!across_workloads).then_some((&row.workload, row.lowest_ready));
            let place = *places.entry((row.verdict, verb(&finding.fault), details, own)).or_insert(entries.len());
            entries.resize_with(entries.len().max(place + 1), Vec::new);
            entries[place].push(finding);
        }
        entries
    }

    fn lines(&self, entries: &[Entry]) -> Vec<String> {
        let has_namespaces = self.findings.iter().any(|finding| finding.row.workload.namespace != "default");
        let rows: Vec<[String; 6]> = entries.iter().map(|entry| self.cells(entry, has_namespaces)).collect();
        let headings = HEADINGS.map(str::to_owned);
        let width = |column: usize| rows.iter().chain([&headings]).map(|row| row[column].chars().count()).max();
        let widths: [usize; 6] = std::array::from_fn(|column| width(column).unwrap_or(0) + 2);
        let line =
            |cells: &[String; 6]| cells.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        let mut lines: Vec<String> = Vec::from_iter((!rows.is_empty()).then(|| line(&headings)));
        for (entry, cells) in entries.iter().zip(&rows) {
            lines.push(line(cells));
            if self.is_whole || entry[0].row.verdict > Verdict::Degraded {
                lines.extend(self.explanation(entry));
            }
        }
        lines
    }

    fn cells(&self, entry: &Entry, has_namespaces: bool) -> [String; 6] {
        let width = if self.is_whole { usize::MAX } else { CELL_WIDTH };
        let list = |names: Vec<String>, noun, taken: usize| list(&names, noun, width.saturating_sub(taken));
        let workload = |finding: &&Finding| match &finding.row.workload {
            workload if has_namespaces => format!("{}/{workload}", workload.namespace),
            workload => workload.to_string(),
        };
        let targets = distinct(entry.iter().map(|finding| target(&finding.fault).to_owned()));
        let fault = match &entry[0].fault {
            Fault::Upgrade => Fault::Upgrade.to_string(),
            fault => match (list(targets, noun(fault), fault.to_string().len() - target(fault).len()), fault) {
                (Err(counted), _) => format!("{} {counted}", verb(fault).0),
                (Ok(names), Fault::LoseGroup { label, .. }) => format!("lose {label}={names}"),
                (Ok(names), _) => format!("{} node/{names}", verb(fault).0),
            },
        };
        let (worst, workloads) = (&entry[0].row, list(distinct(entry.iter().map(workload)), "workload", 0));
        let is_alike = entry
            .iter()
            .all(|it| (it.row.lowest_ready, it.row.ready_before) == (worst.lowest_ready, worst.ready_before));
        let ready = match entry.iter().map(|finding| finding.row.lowest_ready).min().unwrap_or(0) {
            lowest if is_alike => format!("{lowest} of {}", worst.ready_before),
            0 => "0".to_owned(),
            lowest => format!("{lowest} or more"),
        };
        [
            worst.verdict.as_str().to_owned(),
            fault,
            workloads.unwrap_or_else(|counted| counted),
            ready,
            span(entry.iter().map(|finding| finding.row.down), "for ever"),
            span(entry.iter().map(|finding| finding.row.recovered), "never"),
        ]
    }

    /// The cause and the fix of one of an entry's findings: the worst that has a fix.
    fn explanation(&self, entry: &Entry) -> Vec<String> {
        let shown = entry.iter().find(|finding| finding.fix.is_some()).unwrap_or(&entry[0]);
        let Finding { fault, row, fix, seed, seeds_showing } = shown;
        let cause = row.cause.iter().map(|sentence| sentence.english()).collect::<Vec<_>>().join(" ");
        let is_shared = entry.iter().any(|finding| finding.row.workload != row.workload);
        let example = format!("For example, {} -n {} on \"{fault}\":", row.workload, row.workload.namespace);
        let mut lines = Vec::from_iter(is_shared.then(|| format!("    {example}")));
        lines.extend(wrap("    ", &cause));
        if let Some(seeds) = self.seeds {
            lines.push(format!(
                "    \"{fault}\" does this on {seeds_showing} of {}, such as --seed {seed}.",
                count(seeds as usize, "seed")
            ));
        }
        if let Some(fix) = fix {
            let place = if entry.len() > 1 && !is_shared { format!(" on \"{fault}\"") } else { String::new() };
            lines.extend(wrap("    ", &format!("Fix: {} {}", fix.title, result(fix, &place))));
            lines.extend(fix.commands.iter().map(|words| match command_line(words) {
                line if line.len() <= COMMAND_WIDTH || self.is_whole => format!("      {line}"),
                _ => format!("      {} … (--all prints the rest)", command_line(&words[..words.len().min(4)])),
            }));
        }
        lines
    }

    fn summary(&self, faults: &[Fault], workloads: usize) -> String {
        let mut worst = BTreeMap::new();
        for Finding { row, .. } in self.findings {
            worst.entry(&row.workload).and_modify(|known| *known = row.verdict.max(*known)).or_insert(row.verdict);
        }
        let tally = VERDICTS.map(|verdict| (worst.values().filter(|own| **own == verdict).count(), verdict.as_str()));
        let tally = tally.into_iter().chain([(workloads.saturating_sub(worst.len()), "untouched")]);
        let tally: Vec<_> =
            tally.filter(|(count, _)| *count > 0).map(|(count, word)| format!("{count} {word}")).collect();
        let seeds = self.seeds.map(|seeds| format!(", on {}", count(seeds as usize, "seed"))).unwrap_or_default();
        let tried = format!("Tried {} on {}{seeds}.", count(faults.len(), "fault"), count(workloads, "workload"));
        if tally.is_empty() { tried } else { format!("{tried} By their worst verdict: {}.", tally.join(", ")) }
    }
}

/// What the fix's trial showed.
fn result(fix: &Fix, place: &str) -> String {
    let company = match fix.tried_with as usize {
        0 => String::new(),
        others => format!(" beside {}", count(others, "other change")),
    };
    match fix.verdict {
        Some(verdict) => format!("Tried{place}{company}, the verdict becomes {}.", verdict.as_str()),
        None => format!("Tried{place}{company}, the workload loses no pod."),
    }
}

/// A fault's first word, and what tells the two sorts of loss apart.
fn verb(fault: &Fault) -> (&'static str, bool) {
    match fault {
        Fault::LoseNode(_) => ("lose", false),
        Fault::LoseGroup { .. } => ("lose", true),
        Fault::Drain(_) => ("drain", false),
        Fault::Upgrade => ("upgrade", false),
    }
}

fn target(fault: &Fault) -> &str {
    match fault {
        Fault::LoseNode(name) | Fault::Drain(name) | Fault::LoseGroup { value: name, .. } => name,
        Fault::Upgrade => "",
    }
}

fn noun(fault: &Fault) -> &'static str {
    match fault {
        Fault::LoseGroup { label, .. } if label == schedlab_drill::ZONE_LABEL => "zone",
        Fault::LoseGroup { .. } => "group",
        _ => "node",
    }
}

fn distinct(names: impl Iterator<Item = String>) -> Vec<String> {
    names.collect::<BTreeSet<_>>().into_iter().collect()
}

/// The names if there is one or they fit, and otherwise their number.
fn list(names: &[String], noun: &str, width: usize) -> Result<String, String> {
    let joined = names.join(if noun == "workload" { ", " } else { " or " });
    match noun {
        _ if names.len() == 1 || joined.len() <= width => Ok(joined),
        "workload" => Err(count(names.len(), noun)),
        _ => Err(format!("any one of {}", count(names.len(), noun))),
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The range of some times, of which all or none never end.
fn span(times: impl Iterator<Item = Option<i64>>, endless: &str) -> String {
    let Some(times) = times.collect::<Option<Vec<i64>>>() else { return endless.to_owned() };
    let seconds = |time: Option<&i64>| time.map_or(0, |time| time.saturating_add(999) / 1000);
    match (seconds(times.iter().min()), seconds(times.iter().max())) {
        (_, 0) => "-".to_owned(),
        (least, most) if least == most => format!("{most} s"),
        (least, most) => format!("{least}-{most} s"),
    }
}

fn wrap(indent: &str, text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < TEXT_WIDTH) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(format!("{indent}{word}")),
        }
    }
    lines
}
