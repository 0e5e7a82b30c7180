//! Carries out what the user asked for.
//!
//! An action is done in stages, since the session may need many slices of work between one and the next. Each stage
//! starts the session on its way and names the [`Sequel`] that follows once it has arrived.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use schedlab_api::limits::MAX_PAGE_FILE_BYTES;
use schedlab_api::yaml;
use schedlab_protocol::{Action, Click, File, Notice, Offer, Outcome, PodName, Remedy, Severity, Viewport};
use schedlab_scenario::{Cursor, Entry, Program, Script, ScriptError, import, quote, split_paste, write_file_command};
use schedlab_session::link::Link;
use schedlab_session::{Goal, Session};

use crate::click;
use crate::reseed::Reseeding;

/// The files that `kubectl edit` opens begin with this. They hold a whole live object, so saving one replaces it.
const EDIT_PREFIX: &str = "kubectl-edit-";

/// The file that an imported cluster is kept in.
const IMPORT_FILE: &str = "cluster.yaml";

/// How much of a command's standard error a notice repeats. The terminal has the rest.
const MAX_NOTICE_CHARACTERS: usize = 2_000;

/// How an action ended.
#[derive(Default)]
pub(crate) struct Report {
    pub(crate) outcome: Outcome,
    pub(crate) notice: Option<Notice>,
    /// The pod that now stands for the selected one.
    pub(crate) select: Option<PodName>,
}

impl Report {
    pub(crate) fn saying(severity: Severity, text: String) -> Report {
        Report { notice: Some(Notice { severity, text, offers: Vec::new() }), ..Report::default() }
    }
}

/// Why an action was not taken.
struct Refusal(String);

impl From<ScriptError> for Refusal {
    fn from(error: ScriptError) -> Refusal {
        Refusal(format!("Line {}, column {}: {}", error.line, error.column, error.message))
    }
}

impl Refusal {
    fn report(self, outcome: Outcome) -> Sequel {
        Sequel::Report(Report { outcome, ..Report::saying(Severity::Error, self.0) })
    }
}

/// What is left to do when the session arrives.
pub(crate) enum Sequel {
    Act(Action),
    /// These commands have just been put in.
    Inserted {
        commands: Range<usize>,
        was_in_past: bool,
        on_failure: OnFailure,
    },
    /// The file was rewritten by the command with this index, and the script replayed.
    Replayed {
        writer: usize,
        file: String,
    },
    /// A cluster has been imported, and this is what was kept of it.
    Imported(String),
    Opened(Link),
    Reseeding(Reseeding),
    Report(Report),
}

impl Default for Sequel {
    fn default() -> Sequel {
        Sequel::Report(Report::default())
    }
}

/// What to do about inserted commands that fail.
pub(crate) enum OnFailure {
    /// The user typed them, and is looking at their output.
    Nothing,
    Tell,
    /// Tell, and offer to replace the file's objects if they cannot be updated.
    OfferReplace(File),
    /// Go back to this script and cursor, as if nothing had been asked.
    Revert(Rc<str>, Cursor),
}

/// Whether an action needs the session to go somewhere else first.
pub(crate) enum Stage {
    Next(Sequel),
    Done(Report),
}

/// Does the next stage of an action, in a session whose work is done.
pub(crate) fn advance(session: &mut Session, sequel: Sequel, viewport: &Viewport) -> Stage {
    let next = match sequel {
        Sequel::Act(action) => perform(session, action, viewport),
        Sequel::Inserted { commands, was_in_past, on_failure } => review(session, commands, was_in_past, on_failure),
        Sequel::Replayed { writer, file } => Ok(Sequel::Report(review_replay(session, writer, &file))),
        Sequel::Imported(summary) => Ok(Sequel::Report(review_import(session, summary))),
        Sequel::Opened(link) => {
            let warning = link.outcome_warning(session.run());
            return Stage::Done(warning.map(|text| Report::saying(Severity::Warning, text)).unwrap_or_default());
        }
        Sequel::Reseeding(reseeding) => Ok(reseeding.advance(session)),
        Sequel::Report(report) => return Stage::Done(report),
    };
    Stage::Next(next.unwrap_or_else(|refusal| refusal.report(Outcome::Refused)))
}

/// The report on a step that the user cancelled before `sequel`.
pub(crate) fn cancelled(sequel: &Sequel, session: &Session) -> Report {
    let clock = session.run().cursor().at.clock();
    match sequel {
        Sequel::Act(action) if !matches!(action, Action::Look | Action::Seek(_)) => Report {
            outcome: Outcome::Refused,
            ..Report::saying(Severity::Info, format!("Stopped at {clock}, before anything was changed."))
        },
        _ => Report::saying(Severity::Info, format!("Stopped at {clock}.")),
    }
}

/// While the page's script cannot be read, only an action that replaces it goes ahead.
pub(crate) fn despite_unreadable_script(action: Action, error: &ScriptError) -> Sequel {
    match action {
        Action::SetScript(_) | Action::OpenLink(_) | Action::Import(_) => Sequel::Act(action),
        _ => {
            Refusal(format!("The script cannot be read: {error}. Mend it in the Script tab.")).report(Outcome::Refused)
        }
    }
}

fn perform(session: &mut Session, action: Action, viewport: &Viewport) -> Result<Sequel, Refusal> {
    match action {
        Action::Look | Action::Seek(_) => {}
        Action::Advance(milliseconds) => {
            let elapsed = Duration::from_millis(milliseconds.try_into().unwrap_or(0));
            session.seek(Goal::Cursor(Cursor::end_of(session.run().cursor().at.plus(elapsed))));
        }
        Action::NextEvent => session.seek(Goal::NextEvent),
        Action::PreviousEvent => session.seek(Goal::PreviousEvent),
        Action::ToEnd => session.seek(session.end_goal()),
        Action::FinishWaiting => session.seek(Goal::Finish(session.run().next_command().saturating_sub(1))),
        Action::Run(text) => return run_typed(session, &text),
        Action::Interrupt => session.interrupt()?,
        Action::Click(clicks) => return run_clicks(session, &clicks),
        Action::Apply(file) => return apply(session, file),
        Action::Replace(file) => return submit(session, &file, "replace --force", OnFailure::Tell),
        Action::Replay(file) => {
            check_yaml(&file)?;
            return match session.rewrite_file(&file.name, &file.text)? {
                Some(writer) => Ok(Sequel::Replayed { writer, file: file.name }),
                None => apply(session, file),
            };
        }
        Action::RemoveFile(name) => return insert(session, &format!("rm {}", file_word(&name)), OnFailure::Tell),
        Action::Import(dump) => return import_cluster(session, &dump),
        Action::SetScript(text) => set_script(session, text)?,
        Action::DiscardFailing => session.discard_broken()?,
        Action::DiscardFuture => session.discard_future()?,
        Action::Reseed => return Ok(Reseeding::begin(session, viewport.selected.as_ref())),
        Action::OpenLink(fragment) => return open_link(session, &fragment),
    }
    Ok(Sequel::default())
}

fn insert(session: &mut Session, commands: &str, on_failure: OnFailure) -> Result<Sequel, Refusal> {
    let was_in_past = session.run().next_command() < session.script().commands().len();
    Ok(Sequel::Inserted { commands: session.insert(commands)?, was_in_past, on_failure })
}

fn run_typed(session: &mut Session, typed: &str) -> Result<Sequel, Refusal> {
    check_size("The pasted text", typed)?;
    let commands = split_paste(typed).join("\n");
    let script = match Script::parse(&commands) {
        Err(error) if error.incomplete => return Ok(Refusal::from(error).report(Outcome::Incomplete)),
        parsed => parsed?,
    };
    if let [command] = script.commands()
        && let [stage] = command.stages()
        && stage.program == Program::Kubectl
        && let Some(target) = schedlab_kubectl::edit_target(&stage.args, session.run().cluster())
    {
        let (name, text) = target.map_err(Refusal)?;
        let file = File { name: format!("{EDIT_PREFIX}{name}"), text: text.into() };
        return Ok(Sequel::Report(Report { outcome: Outcome::Edit(file), ..Report::default() }));
    }
    insert(session, &commands, OnFailure::Nothing)
}

fn run_clicks(session: &mut Session, clicks: &[Click]) -> Result<Sequel, Refusal> {
    let cluster = session.run().cluster();
    let lines: Result<Vec<String>, String> = clicks.iter().map(|click| click::command(click, cluster)).collect();
    let on_failure = if clicks.iter().any(click::is_kept_on_failure) {
        OnFailure::Tell
    } else {
        OnFailure::Revert(Rc::clone(session.text()), session.run().cursor())
    };
    insert(session, &lines.map_err(Refusal)?.join("\n"), on_failure)
}

fn apply(session: &mut Session, file: File) -> Result<Sequel, Refusal> {
    let verb = if file.name.starts_with(EDIT_PREFIX) { "replace" } else { "apply" };
    submit(session, &file, verb, OnFailure::OfferReplace(file.clone()))
}

/// Writes the file, unless it has this text already, and hands it to kubectl.
fn submit(session: &mut Session, file: &File, verb: &str, on_failure: OnFailure) -> Result<Sequel, Refusal> {
    check_yaml(file)?;
    let is_written = session.run().files().get(&file.name).is_some_and(|text| text.lines().eq(file.text.lines()));
    let write = if is_written { String::new() } else { write_file_command(&file.name, &file.text) };
    insert(session, &format!("{write}kubectl {verb} -f {}", file_word(&file.name)), on_failure)
}

/// A file's name as an argument that no program takes for a flag.
fn file_word(name: &str) -> String {
    quote(&if name.starts_with('-') { format!("./{name}") } else { name.to_owned() })
}

fn check_size(what: &str, text: &str) -> Result<(), Refusal> {
    if text.len() <= MAX_PAGE_FILE_BYTES {
        return Ok(());
    }
    let limit = MAX_PAGE_FILE_BYTES >> 20;
    Err(Refusal(format!("{what} is over {limit} MiB, the limit in the page. Use the `schedlab` command for it.")))
}

fn check_yaml(file: &File) -> Result<(), Refusal> {
    check_size(&format!("`{}`", file.name), &file.text)?;
    match yaml::load(&file.text) {
        Ok(_) => Ok(()),
        Err(error) => {
            Err(Refusal(format!("`{}`, line {}, column {}: {}", file.name, error.line, error.column, error.message)))
        }
    }
}

fn import_cluster(session: &mut Session, dump: &File) -> Result<Sequel, Refusal> {
    check_size(&format!("`{}`", dump.name), &dump.text)?;
    let clean = import::sanitize(&dump.text).map_err(|problem| Refusal(format!("`{}`: {problem}", dump.name)))?;
    let script = format!("{}lab import {IMPORT_FILE}\n", write_file_command(IMPORT_FILE, &clean.text));
    *session = Session::new(script.into(), session.seed())?;
    session.seek(session.end_goal());
    Ok(Sequel::Imported(clean.summary))
}

fn set_script(session: &mut Session, text: Rc<str>) -> Result<(), Refusal> {
    check_size("The script", &text)?;
    let was_at_end = session.run().next_command() == session.script().commands().len();
    session.set_script(text)?;
    if was_at_end {
        session.seek(Goal::Cursor(Cursor::default()));
        session.seek(session.end_goal());
    }
    Ok(())
}

fn open_link(session: &mut Session, fragment: &str) -> Result<Sequel, Refusal> {
    let link = Link::parse(fragment).map_err(|error| Refusal(error.to_string()))?;
    *session = Session::new(link.script.as_str().into(), link.seed).map_err(|error| {
        Refusal(format!("The script in this link cannot be read: {error}. Ask the sender for a new link."))
    })?;
    session.seek(link.cursor.map_or(session.end_goal(), Goal::Cursor));
    Ok(Sequel::Opened(link))
}

fn review(
    session: &mut Session,
    commands: Range<usize>,
    was_in_past: bool,
    on_failure: OnFailure,
) -> Result<Sequel, Refusal> {
    if was_in_past && session.run().free_since().is_none() && session.run().next_command() == commands.end {
        session.release_future()?;
        return Ok(Sequel::Inserted { commands, was_in_past: false, on_failure });
    }
    let entries: Vec<&Entry> = commands.filter_map(|command| session.run().transcript().entry(command)).collect();
    let Some(mut notice) = complaints(&entries) else { return Ok(Sequel::default()) };
    let mut outcome = Outcome::Done;
    match on_failure {
        OnFailure::Nothing => return Ok(Sequel::default()),
        OnFailure::OfferReplace(file) if cannot_be_updated(&notice.text) => notice.offers.push(Offer {
            label: "Delete and recreate with `replace --force`".to_owned(),
            remedy: Remedy::Act(Action::Replace(file)),
        }),
        OnFailure::Revert(script, cursor) if notice.severity == Severity::Error => {
            session.set_script(script)?;
            session.seek(Goal::Cursor(cursor));
            outcome = Outcome::Refused;
        }
        _ => {}
    }
    Ok(Sequel::Report(Report { outcome, notice: Some(notice), select: None }))
}

/// Reports on the first command after the file's new text that names it, or applies a whole directory.
fn review_replay(session: &Session, writer: usize, file: &str) -> Report {
    let reads_file = |entry: &&Entry| entry.head.split([' ', '=']).any(|word| word == "." || word.contains(file));
    let mut later = session.run().transcript().entries().filter(|entry| entry.command > writer);
    Report { notice: later.find(reads_file).and_then(|entry| complaints(&[entry])), ..Report::default() }
}

fn review_import(session: &Session, summary: String) -> Report {
    let entries: Vec<&Entry> = session.run().transcript().entries().collect();
    match complaints(&entries) {
        Some(notice) => Report::saying(notice.severity, format!("{summary}\n{}", notice.text)),
        None => Report::saying(Severity::Info, summary),
    }
}

/// What the commands that have ended wrote to standard error, if anything.
fn complaints(entries: &[&Entry]) -> Option<Notice> {
    let ended = entries.iter().filter(|entry| entry.exit_code.is_some());
    let stderr = ended.clone().flat_map(|entry| entry.stderr.chars());
    let text: String = stderr.take(MAX_NOTICE_CHARACTERS).collect();
    let severity =
        if ended.clone().all(|entry| entry.exit_code == Some(0)) { Severity::Warning } else { Severity::Error };
    (!text.is_empty()).then(|| Notice { severity, text: text.trim_end().to_owned(), offers: Vec::new() })
}

/// Whether an error is the API server's refusal to change a field that is fixed at creation.
fn cannot_be_updated(error: &str) -> bool {
    [
        "immutable",
        "may not change",
        "may not be changed",
        "updates to statefulset spec",
        "only additions",
        "existing toleration",
    ]
    .iter()
    .any(|phrase| error.contains(phrase))
}
