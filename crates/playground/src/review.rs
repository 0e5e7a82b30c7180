//! Looks at what an action's commands printed, and decides what to tell the user.

use std::ops::Range;
use std::rc::Rc;

use schedlab_protocol::{Action, File, LessonRun, Notice, Offer, Outcome, Remedy, Severity};
use schedlab_scenario::import::Origin;
use schedlab_scenario::{Cursor, Entry};
use schedlab_session::{Goal, Session};

use crate::action::{Continuation, Refusal, Report};
use crate::convert::listed;
use crate::typed::Typed;
use crate::{advice, apply, import_report};

/// How much of a command's output is repeated outside the terminal.
const MAX_REPEATED_CHARACTERS: usize = 2_000;

/// The flags that a refused drain asks for, each with what is special about the pods that need it.
const DRAIN_OVERRIDES: [(&str, &str); 2] =
    [("--force", "No controller would replace"), ("--delete-emptydir-data", "It would delete the emptyDir data of")];

/// What to do once inserted commands have run.
pub(crate) enum Afterwards {
    /// The user typed them, and is looking at their output.
    Typed(Typed),
    /// Repeat their errors and warnings.
    Tell,
    /// The same, or else say this.
    TellOr(String),
    /// Tell, and offer to replace the file's objects if they cannot be updated, or the release that they need.
    OfferReplace(File),
    /// If they fail, go back to this script and cursor, as if nothing had been asked.
    RevertOnFailure(Rc<str>, Cursor),
    /// Compare the result with what the lesson says.
    Judge(Box<LessonRun>),
}

pub(crate) fn inserted(
    session: &mut Session,
    commands: Range<usize>,
    was_in_past: bool,
    afterwards: Afterwards,
) -> Result<Continuation, Refusal> {
    if was_in_past && session.run().free_since().is_none() && session.run().next_command() == commands.end {
        session.release_future()?;
        return Ok(Continuation::Inserted { commands, was_in_past: false, afterwards });
    }
    let entries: Vec<&Entry> = commands.clone().filter_map(|index| session.run().transcript().entry(index)).collect();
    let (mut outcome, mut notice) = (Outcome::Done, complaints(&entries));
    match (afterwards, &mut notice) {
        (Afterwards::Typed(typed), _) => return Ok(Continuation::Report(typed.report(session))),
        (Afterwards::Judge(block), _) => {
            let printed = entries.iter().flat_map(|entry| entry.in_order()).flat_map(|(_, text)| text.chars());
            let output = printed.take(MAX_REPEATED_CHARACTERS).collect();
            let departure = schedlab_lesson::departure(&block, commands, session.run(), session.seed());
            (outcome, notice) = (Outcome::Ran { output, departure }, None);
        }
        (Afterwards::TellOr(text), None) => return Ok(Continuation::Report(Report::saying(Severity::Info, text))),
        (Afterwards::OfferReplace(file), Some(notice)) if apply::cannot_be_updated(&notice.text) => {
            notice.offers.push(apply::replace_offer(file));
        }
        (Afterwards::OfferReplace(file), Some(notice)) if notice.severity == Severity::Error => {
            let cluster = session.run().cluster();
            if let Some(offer) = advice::release_offer(cluster, &file.text) {
                // The whole error would push the button out of sight.
                notice.text = format!(
                    "Kubernetes {} refuses `{}`: it needs a feature that is off or missing. The terminal has the error.",
                    cluster.release().name(),
                    file.name
                );
                notice.offers.push(offer);
            }
        }
        (Afterwards::RevertOnFailure(script, cursor), Some(notice)) if notice.severity == Severity::Error => {
            session.set_script(script)?;
            session.seek(Goal::Cursor(cursor));
            outcome = Outcome::Refused;
        }
        _ => notice = entries.iter().find_map(|entry| refused_drain(entry)).or(notice),
    }
    Ok(Continuation::Report(Report { outcome, notice, ..Report::default() }))
}

/// Says in plain words why a drain would not begin, and offers the flags that it asks for.
fn refused_drain(entry: &Entry) -> Option<Notice> {
    let (mut text, mut flags) = ("The node is cordoned, but the drain did not begin.".to_owned(), String::new());
    for (flag, consequence) in DRAIN_OVERRIDES {
        let Some((_, rest)) = entry.stderr.rsplit_once(&format!("(use {flag} to override): ")) else { continue };
        let pods = rest.lines().next()?.split(", ").map(|pod| pod.strip_prefix("default/").unwrap_or(pod));
        text += &format!(" {consequence} {}.", listed(&pods.collect::<Vec<_>>()));
        flags += &format!(" {flag}");
    }
    let remedy = Remedy::Act(Action::Run(format!("{}{flags}", entry.head)));
    let offers = vec![Offer { label: format!("Drain anyway, with `{}`", flags.trim()), remedy }];
    (!flags.is_empty()).then_some(Notice { severity: Severity::Warning, text, offers })
}

/// After Skip ahead: says so if the command is still blocked.
pub(crate) fn skipped(session: &Session, command: usize) -> Report {
    let notice = session.run().blocked().pop().filter(|blocked| blocked.command == command).map(|blocked| Notice {
        severity: Severity::Warning,
        text: format!(
            "There is no end to skip to: this command would still be waiting an hour from now. {} Change what it waits \
             for, or interrupt it.",
            blocked.waiting_for
        ),
        offers: vec![Offer { label: "Interrupt it".to_owned(), remedy: Remedy::Act(Action::Interrupt) }],
    });
    Report { notice, ..Report::default() }
}

/// Reports on the first command after the file's new text that names it, or applies a whole directory.
pub(crate) fn replayed(session: &Session, writer: usize, file: &str) -> Report {
    let reads_file = |entry: &&Entry| entry.head.split([' ', '=']).any(|word| word == "." || word.contains(file));
    let mut later = session.run().transcript().entries().filter(|entry| entry.command > writer);
    Report { notice: later.find(reads_file).and_then(|entry| complaints(&[entry])), ..Report::default() }
}

pub(crate) fn imported(session: &Session, origin: Option<Origin>) -> Report {
    let release = session.run().cluster().release();
    let reason = match origin.map(|origin| origin.note(release)) {
        None => ", since its nodes name no release",
        Some(None) => ", as its nodes do",
        // The command's own warning says that this is only the nearest.
        Some(Some(_)) => "",
    };
    // The notice lies over the nodes, so the details stay in the report.
    let gist = import_report::gist(&import_report::of(session.run()));
    let summary =
        format!("Imported, without Secrets or environment values. It runs Kubernetes {release}{reason}. {gist}");
    let entries: Vec<&Entry> = session.run().transcript().entries().collect();
    let (severity, text) = match complaints(&entries) {
        Some(notice) => (notice.severity, format!("{summary}\n{}", notice.text)),
        None => (Severity::Info, summary),
    };
    let offers = vec![Offer { label: "Read the report".to_owned(), remedy: Remedy::ShowImportReport }];
    Report { notice: Some(Notice { severity, text, offers }), ..Report::default() }
}

/// What the commands that have ended wrote to standard error, if anything.
fn complaints(entries: &[&Entry]) -> Option<Notice> {
    let ended = entries.iter().filter(|entry| entry.exit_code.is_some());
    let stderr = ended.clone().flat_map(|entry| entry.stderr.chars());
    let text: String = stderr.take(MAX_REPEATED_CHARACTERS).collect();
    let severity =
        if ended.clone().all(|entry| entry.exit_code == Some(0)) { Severity::Warning } else { Severity::Error };
    (!text.is_empty()).then(|| Notice { severity, text: text.trim_end().to_owned(), offers: Vec::new() })
}
