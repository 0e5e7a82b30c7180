//! Carries out what the user asked for.
//!
//! An action is done in stages, since the session may need many slices of work between one and the next. Each stage
//! starts the session on its way and names the [`Continuation`] that follows once it has arrived.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use schedlab_api::Release;
use schedlab_api::limits::MAX_PAGE_FILE_BYTES;
use schedlab_message::{Message, message};
use schedlab_protocol::{Action, Click, File, LessonRun, Notice, Offer, Outcome, PodName, Severity, Viewport};
use schedlab_scenario::import::{self, Origin};
use schedlab_scenario::{Cursor, Paste, ScriptError, with_release, write_file_command};
use schedlab_session::link::{Link, LinkError};
use schedlab_session::{Goal, Session};

use crate::convert::{engine_cursor, lines};
use crate::release::{self, Switch};
use crate::reseed::Reseeding;
use crate::review::{self, Afterwards};
use crate::{apply, click, typed};

/// The file that an imported cluster is kept in.
const IMPORT_FILE: &str = "cluster.yaml";
/// The same for a packed one, which `kubectl apply -f .` must pass over.
const PACKED_IMPORT_FILE: &str = "cluster.dump";

/// How an action ended.
#[derive(Default)]
pub(crate) struct Report {
    pub(crate) outcome: Outcome,
    pub(crate) notice: Option<Notice>,
    /// The pod that now stands for the selected one.
    pub(crate) select: Option<PodName>,
    /// The drafts that were written into the script.
    pub(crate) written: Vec<File>,
}

impl Report {
    pub(crate) fn saying(severity: Severity, text: Message) -> Report {
        Report { notice: Some(Notice { severity, text, offers: Vec::new() }), ..Report::default() }
    }
}

/// Why an action was not taken.
pub(crate) struct Refusal {
    pub(crate) text: Message,
    pub(crate) offers: Vec<Offer>,
}

impl From<Message> for Refusal {
    fn from(text: Message) -> Refusal {
        Refusal { text, offers: Vec::new() }
    }
}

impl From<ScriptError> for Refusal {
    fn from(error: ScriptError) -> Refusal {
        message!("notice-script-error", line = error.line, column = error.column, problem = error.message).into()
    }
}

impl Refusal {
    pub(crate) fn report(self, outcome: Outcome) -> Continuation {
        let notice = Notice { severity: Severity::Error, text: self.text, offers: self.offers };
        Continuation::Report(Report { outcome, notice: Some(notice), ..Report::default() })
    }
}

/// What is left to do when the session arrives.
pub(crate) enum Continuation {
    Act(Action),
    /// These commands have just been put in.
    Inserted {
        commands: Range<usize>,
        was_in_past: bool,
        afterwards: Afterwards,
    },
    /// The session is at the script's end, and a lesson's commands are next.
    AtEnd(Box<LessonRun>),
    /// It is at the moment where they go in.
    InPresent(Box<LessonRun>),
    /// Time has passed for the blocked command with this index, if that could end it.
    Skipped(usize),
    /// The file was rewritten by the command with this index, and the script replayed.
    Replayed {
        writer: usize,
        file: String,
    },
    /// A cluster has been imported, from this release if its nodes say.
    Imported(Option<Origin>),
    Opened(Link),
    Reseeding(Reseeding),
    Switch(Box<Switch>),
    /// The release is the one that a paste names, and its other commands are next.
    Paste(Paste),
    /// Say this at the end, before whatever the rest has to say.
    Noted(Notice, Box<Continuation>),
    Report(Report),
}

impl Default for Continuation {
    fn default() -> Continuation {
        Continuation::Report(Report::default())
    }
}

/// Whether an action needs the session to go somewhere else first.
pub(crate) enum Stage {
    Next(Continuation),
    Done(Report),
}

/// Does the next stage of an action, in a session whose work is done.
pub(crate) fn advance(session: &mut Session, continuation: Continuation, viewport: &Viewport) -> Stage {
    let next = match continuation {
        Continuation::Act(action) => perform(session, action, viewport),
        Continuation::Inserted { commands, was_in_past, afterwards } => {
            review::inserted(session, commands, was_in_past, afterwards)
        }
        Continuation::AtEnd(block) => {
            session.seek(Goal::Cursor(session.run().cursor().max(engine_cursor(block.not_before))));
            Ok(Continuation::InPresent(block))
        }
        Continuation::InPresent(block) => insert(session, &block.commands.clone(), Afterwards::Judge(block)),
        Continuation::Skipped(command) => Ok(Continuation::Report(review::skipped(session, command))),
        Continuation::Replayed { writer, file } => Ok(Continuation::Report(review::replayed(session, writer, &file))),
        Continuation::Imported(origin) => Ok(Continuation::Report(review::imported(session, origin))),
        Continuation::Opened(link) => {
            let warning = link.outcome_warning(session.run());
            let report = warning.map(|text| Report::saying(Severity::Warning, text)).unwrap_or_default();
            return Stage::Done(Report { outcome: Outcome::Opened(link.drafts), ..report });
        }
        Continuation::Reseeding(reseeding) => Ok(reseeding.advance(session)),
        Continuation::Switch(switch) => switch.advance(session),
        Continuation::Paste(paste) => typed::run_paste(session, paste, &viewport.drafts),
        Continuation::Noted(mut notice, rest) => match advance(session, *rest, viewport) {
            Stage::Next(rest) => Ok(Continuation::Noted(notice, Box::new(rest))),
            Stage::Done(report) => {
                if let Some(Notice { severity, text, offers }) = report.notice {
                    (notice.severity, notice.text) = (severity, lines(&[notice.text, text]));
                    notice.offers.extend(offers);
                }
                return Stage::Done(Report { notice: Some(notice), ..report });
            }
        },
        Continuation::Report(report) => return Stage::Done(report),
    };
    Stage::Next(next.unwrap_or_else(|refusal| refusal.report(Outcome::Refused)))
}

/// The report on a step that the user cancelled before `continuation`.
pub(crate) fn cancelled(continuation: &Continuation, session: &Session) -> Report {
    let clock = session.run().cursor().at.clock();
    let stopped = Report::saying(Severity::Info, message!("notice-stopped", clock));
    match continuation {
        Continuation::Act(Action::Look | Action::Seek(_)) => stopped,
        Continuation::Switch(switch) if switch.has_changed_script() => stopped,
        Continuation::Act(_) | Continuation::AtEnd(_) | Continuation::InPresent(_) | Continuation::Switch(_) => {
            Report {
                outcome: Outcome::Refused,
                ..Report::saying(Severity::Info, message!("notice-stopped-unchanged", clock))
            }
        }
        Continuation::Opened(link) => Report { outcome: Outcome::Opened(link.drafts.clone()), ..stopped },
        _ => stopped,
    }
}

/// While the page's script cannot be read, only an action that replaces it goes ahead.
pub(crate) fn despite_unreadable_script(action: Action, error: &ScriptError) -> Continuation {
    match action {
        Action::SetScript(_) | Action::OpenLink(..) | Action::Import(_) => Continuation::Act(action),
        _ => Refusal::from(message!("notice-fix-script", problem = error.to_string())).report(Outcome::Refused),
    }
}

fn perform(session: &mut Session, action: Action, viewport: &Viewport) -> Result<Continuation, Refusal> {
    match action {
        Action::Look | Action::Seek(_) => {}
        Action::Advance(milliseconds) => {
            let elapsed = Duration::from_millis(milliseconds.try_into().unwrap_or(0));
            session.seek(Goal::Cursor(Cursor::end_of(session.run().cursor().at.plus(elapsed))));
        }
        Action::NextEvent => session.seek(Goal::NextEvent),
        Action::PreviousEvent => session.seek(Goal::PreviousEvent),
        Action::ToEnd => session.seek(session.end_goal()),
        Action::FinishWaiting => {
            let command = session.run().next_command().saturating_sub(1);
            session.seek(Goal::Finish(command));
            return Ok(Continuation::Skipped(command));
        }
        Action::Run(text) => return typed::run(session, &text, &viewport.drafts),
        Action::RunBlock(block) => {
            session.seek(session.end_goal());
            return Ok(Continuation::AtEnd(block));
        }
        Action::Interrupt => session.interrupt()?,
        Action::Click(clicks) => return run_clicks(session, &clicks),
        Action::Apply(file) => return apply::apply(session, file, &viewport.drafts),
        Action::Replace(file) => return apply::replace(session, &file),
        Action::Replay(file) => return apply::replay(session, file, &viewport.drafts),
        Action::RemoveFile(name) => {
            return insert(session, &format!("rm {}", apply::file_word(&name)), Afterwards::Tell);
        }
        Action::Import(dump) => return import_cluster(session, &dump),
        Action::SetScript(text) => set_script(session, text)?,
        Action::DiscardFailing => session.discard_broken()?,
        Action::DiscardFuture => session.discard_future()?,
        Action::Reseed => return Ok(Reseeding::begin(session, viewport.selected.as_ref())),
        Action::OpenLink(fragment, release) => return open_link(session, &fragment, release.as_deref()),
    }
    Ok(Continuation::default())
}

pub(crate) fn insert(session: &mut Session, commands: &str, afterwards: Afterwards) -> Result<Continuation, Refusal> {
    let was_in_past = session.run().next_command() < session.script().commands().len();
    Ok(Continuation::Inserted { commands: session.insert(commands)?, was_in_past, afterwards })
}

fn run_clicks(session: &mut Session, clicks: &[Click]) -> Result<Continuation, Refusal> {
    let cluster = session.run().cluster();
    let lines = clicks.iter().map(|click| click::command(click, cluster)).collect::<Result<Vec<_>, _>>()?;
    // A drain that refuses has still cordoned its node, and has something to teach. A mistyped label has neither.
    let afterwards = if clicks.iter().any(click::is_drain) {
        Afterwards::Tell
    } else {
        Afterwards::RevertOnFailure(Rc::clone(session.text()), session.run().cursor())
    };
    insert(session, &lines.join("\n"), afterwards)
}

/// Refuses a text that is too large. `refusal` is given the limit in MiB.
pub(crate) fn check_size(text: &str, refusal: &dyn Fn(usize) -> Message) -> Result<(), Refusal> {
    if text.len() <= MAX_PAGE_FILE_BYTES { Ok(()) } else { Err(refusal(MAX_PAGE_FILE_BYTES >> 20).into()) }
}

pub(crate) fn check_file_size(file: &File) -> Result<(), Refusal> {
    check_size(&file.text, &|limit| message!("notice-file-too-large", file = file.name, limit))
}

fn import_cluster(session: &mut Session, dump: &File) -> Result<Continuation, Refusal> {
    check_file_size(dump)?;
    let clean =
        import::sanitize(&dump.text).map_err(|problem| message!("notice-bad-dump", file = dump.name, problem))?;
    let name = if import::is_packed(&clean.text) { PACKED_IMPORT_FILE } else { IMPORT_FILE };
    let script = format!("{}lab import {name}\n", write_file_command(name, &clean.text));
    let release = clean.origin.map_or_else(Release::recommended, Origin::release);
    *session = Session::new(with_release(&script, release).into(), session.seed())?;
    session.seek(session.end_goal());
    Ok(Continuation::Imported(clean.origin))
}

fn set_script(session: &mut Session, text: Rc<str>) -> Result<(), Refusal> {
    check_size(&text, &|limit| message!("notice-script-too-large", limit))?;
    let was_at_end = session.run().next_command() == session.script().commands().len();
    session.set_script(text)?;
    if was_at_end {
        session.seek(Goal::Cursor(Cursor::default()));
        session.seek(session.end_goal());
    }
    Ok(())
}

fn open_link(session: &mut Session, fragment: &str, release: Option<&str>) -> Result<Continuation, Refusal> {
    let mut link = Link::parse(fragment).map_err(LinkError::message)?;
    if let Some(words) = release {
        release::set_default(&mut link, words)?;
    }
    *session = Session::new(link.script.as_str().into(), link.seed)
        .map_err(|error| message!("notice-unreadable-link-script", problem = error.to_string()))?;
    session.seek(link.cursor.map_or(session.end_goal(), Goal::Cursor));
    Ok(Continuation::Opened(link))
}
