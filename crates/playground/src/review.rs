//! Looks at what an action's commands printed, and decides what to tell the user.

use std::ops::Range;
use std::rc::Rc;

use schedlab_message::{Message, message, sentences};
use schedlab_protocol::{Action, File, LessonRun, Notice, Offer, Outcome, Remedy, Severity};
use schedlab_scenario::import::Origin;
use schedlab_scenario::{Cursor, Entry};
use schedlab_session::{Goal, Session};

use crate::action::{Continuation, Refusal, Report};
use crate::convert::{lines, listed};
use crate::typed::Typed;
use crate::{advice, apply, import_report};

/// How much of a command's output is repeated outside the terminal.
const MAX_REPEATED_CHARACTERS: usize = 2_000;
const MAX_REPEATED_PROBLEMS: usize = 10;

/// Says what is special about some pods.
type Consequence = fn(Message) -> Message;

/// The flags that a refused drain asks for, each with what is special about the pods that need it.
const DRAIN_OVERRIDES: [(&str, Consequence); 2] = [
    ("--force", |pods| message!("notice-drain-unmanaged", pods)),
    ("--delete-emptydir-data", |pods| message!("notice-drain-local-data", pods)),
];

/// What to do once inserted commands have run.
pub(crate) enum Afterwards {
    /// The user typed them, and is looking at their output.
    Typed(Typed),
    /// Repeat their errors and warnings.
    Tell,
    /// The same, or else say this.
    TellOr(Message),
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
        (Afterwards::Typed(typed), _) => return Ok(Continuation::Report(typed.report(session, &entries))),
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
                notice.text = message!("notice-needs-feature", release = cluster.release().name(), file = file.name);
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
    let (mut text, mut flags) = (message!("notice-drain-refused"), String::new());
    for (flag, consequence) in DRAIN_OVERRIDES {
        let Some((_, rest)) = entry.stderr.rsplit_once(&format!("(use {flag} to override): ")) else { continue };
        let pods = rest.lines().next()?.split(", ").map(|pod| pod.strip_prefix("default/").unwrap_or(pod));
        text = sentences(&[text, consequence(listed(&pods.collect::<Vec<_>>()))]);
        flags += &format!(" {flag}");
    }
    let remedy = Remedy::Act(Action::Run(format!("{}{flags}", entry.head)));
    let offers = vec![Offer { label: message!("offer-drain-anyway", flags = flags.trim()), remedy }];
    (!flags.is_empty()).then_some(Notice { severity: Severity::Warning, text, offers })
}

/// After Skip ahead: says so if the command is still blocked.
pub(crate) fn skipped(session: &Session, command: usize) -> Report {
    let notice = session.run().blocked().pop().filter(|blocked| blocked.command == command).map(|blocked| Notice {
        severity: Severity::Warning,
        text: sentences(&[
            message!("notice-endless-wait"),
            blocked.waiting_for,
            message!("notice-endless-wait-advice"),
        ]),
        offers: vec![Offer { label: message!("offer-interrupt"), remedy: Remedy::Act(Action::Interrupt) }],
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
    let name = release.to_string();
    let runs = match origin.map(|origin| origin.note(release)) {
        None => message!("dump-runs-default-release", release = name),
        Some(None) => message!("dump-runs-own-release", release = name),
        // The command's own warning says that this is only the nearest.
        Some(Some(_)) => message!("dump-runs-release", release = name),
    };
    // The notice lies over the nodes, so the details stay in the report.
    let imported = import_report::latest(session.run());
    let mut parts = vec![message!("dump-imported"), runs];
    parts.extend(imported.map(import_report::gist));
    let mut all = vec![sentences(&parts)];
    let severity = match imported {
        Some(imported) => {
            let problems = imported.problems.iter().take(MAX_REPEATED_PROBLEMS);
            all.extend(imported.origin.clone());
            all.extend(problems.map(|problem| message!("dump-warning", problem)));
            if all.len() > 1 { Severity::Warning } else { Severity::Info }
        }
        None => {
            all.extend(complaints(&Vec::from_iter(session.run().transcript().entries())).map(|notice| notice.text));
            Severity::Error
        }
    };
    let text = lines(&all);
    let offers = vec![Offer { label: message!("offer-read-report"), remedy: Remedy::ShowImportReport }];
    Report { notice: Some(Notice { severity, text, offers }), ..Report::default() }
}

/// What the commands that have ended wrote to standard error, if anything.
fn complaints(entries: &[&Entry]) -> Option<Notice> {
    let ended = entries.iter().filter(|entry| entry.exit_code.is_some());
    let stderr = ended.clone().flat_map(|entry| entry.stderr.chars());
    let text: String = stderr.take(MAX_REPEATED_CHARACTERS).collect();
    let severity =
        if ended.clone().all(|entry| entry.exit_code == Some(0)) { Severity::Warning } else { Severity::Error };
    (!text.is_empty()).then(|| Notice { severity, text: Message::verbatim(text.trim_end()), offers: Vec::new() })
}
