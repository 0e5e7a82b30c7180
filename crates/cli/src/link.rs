//! `schedlab link`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueHint;
use schedlab_api::Time;
use schedlab_message::Message;
use schedlab_protocol::printable;
use schedlab_scenario::import::{Origin, imported_files, is_cluster_dump};
use schedlab_scenario::privacy::Choices;
use schedlab_scenario::{
    Cursor, Files, HaltCause, Run, Script, parse_time, with_opening, with_release, write_file_command,
};
use schedlab_session::lesson_link::{self, SharedLesson};
use schedlab_session::link::{length_warning, url_at};
use schedlab_session::share::{Refusal, Shared};

use crate::failure::{Failure, tell};
use crate::input::{Setting, parse_script};
use crate::source::Source;
use crate::{lesson, question};

const EXAMPLES: &str = "\
Examples:
  schedlab link drain.sh
  schedlab link lesson.md                  the link holds the whole lesson
  schedlab link dump.yaml                  import a real cluster, on the release of its nodes
  schedlab link --why deployment/web --neutral-names dump.yaml      only what gives the same answer
  schedlab link --why deployment/web --fault 'drain node/a1' dump.yaml
  schedlab link --base https://example.org/schedlab/ --at 1m30s -f web.yaml drain.sh

The link holds the script and the files. A dump of a real cluster is first cut down to what scheduling needs, and any
other Secret or environment value is named in a warning.";

/// Print the URL that opens a script or a lesson in the playground
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    setting: Setting,
    /// Where the playground is hosted
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/", value_hint = ValueHint::Url)]
    #[arg(env = "SCHEDLAB_URL")]
    base: String,
    /// The moment at which it opens, such as 90, 1m30s or 1:30 [default: the script's end]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    at: Option<Duration>,
    /// Keep dumps whole, with their Secrets and environment values
    #[arg(long)]
    keep_dumps: bool,
    /// Leave out the values of the other Secrets and environment variables
    #[arg(long)]
    omit_secrets: bool,
    #[command(flatten)]
    question: question::Arguments,
    /// A script, a lesson's .md file, a dump of a real cluster, a link to make again, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    script: PathBuf,
}

pub fn link(arguments: &Arguments) -> Result<(), Failure> {
    let source = Source::read(&arguments.script)?;
    let choices = Choices { keeps_dumps: arguments.keep_dumps, omits_secrets: arguments.omit_secrets };
    if source.is_lesson() {
        return link_lesson(&source.name, &source.text, arguments, choices);
    }
    let seed = arguments.setting.seed.unwrap_or(source.seed());
    let given_moment = arguments.at.map(|time| Cursor::end_of(Time::ZERO.plus(time)));
    let moment = given_moment.or_else(|| source.link()?.cursor);
    let Source { name, text, .. } = source;
    let (own_text, own_script) = read_script(&name, text, arguments)?;
    let files = arguments.setting.load_files(&own_script)?;
    let writing: String = files.iter().map(|(name, text)| write_file_command(name, text)).collect();
    let mut whole = with_opening(&own_text, &writing);
    let added_release = arguments.setting.kubernetes.filter(|_| own_script.release().is_none());
    if let Some(release) = added_release {
        whole = with_release(&whole, release);
    }
    // From here on, lines are counted in the text that the link holds.
    let name = match (files.is_empty(), added_release) {
        (true, None) => name,
        (true, Some(_)) => format!("{name}, with its release named before it"),
        (false, _) => format!("{name}, with its files written before it"),
    };
    let screen = || Shared::new(&whole, &Default::default(), seed, choices).map_err(|refusal| refused(&name, refusal));
    // A question's link holds a script of its own, so the whole one may be of any size.
    let shared = arguments.question.why.is_none().then(screen).transpose()?;

    let script = parse_script(&name, &whole)?;
    let mut run = Run::new(seed, Files::new()).with_work_limit(arguments.setting.limit.work);
    let outcome = match moment {
        Some(cursor) => run.reach(&script, cursor),
        None => run.finish(&script, &mut ()),
    };
    match outcome {
        Ok(()) => {}
        Err(halt) if halt.cause == HaltCause::Stuck => {
            tell(&format!("note: {name}: line {} never finishes, so the link opens while it waits", halt.line));
        }
        Err(halt) => return Err(Failure::halted(&name, &halt)),
    }
    let Some(mut shared) = shared else { return question::link(&arguments.question, script, run, &arguments.base) };
    shared.open_at(&run);
    let origin = imported_files(&script).iter().filter_map(|name| Origin::of_text(run.files().get(name)?)).max();
    if let Some(note) = origin.and_then(|origin| origin.note(run.cluster().release())) {
        tell(&format!("note: {note}"));
    }
    tell_what_is_private(&shared.dumps, &shared.secrets, shared.changes_outcome, choices);
    let url = shared.link.to_url(&arguments.base);
    if let Some(warning) = length_warning(&url) {
        tell(&format!("warning: {warning}"));
    }
    Ok(writeln!(io::stdout(), "{}", printable(&url))?)
}

fn link_lesson(name: &str, text: &str, arguments: &Arguments, choices: Choices) -> Result<(), Failure> {
    let Setting { seed, kubernetes, paths, .. } = &arguments.setting;
    let misfits = [
        (arguments.at.is_some(), "--at. A lesson opens at the end of its set-up"),
        (arguments.question.why.is_some(), "--why. Give it a script or a dump"),
        (seed.is_some(), "--seed. The page plays every lesson on seed 0"),
        (kubernetes.is_some(), "--kubernetes. Begin the set-up with `lab use kubernetes`"),
        (!paths.is_empty(), "-f. Write the files in the set-up, with `cat > NAME <<'EOF'`"),
    ];
    if let Some((_, misfit)) = misfits.iter().find(|(is_given, _)| *is_given) {
        return Err(Failure::Unreadable(format!("{name}: a lesson's link cannot take {misfit}")));
    }
    let (lesson, _) = lesson::read(name, text)?;
    let shared = SharedLesson::new(text, &lesson.snippets(), choices).map_err(|refusal| refused(name, refusal))?;
    tell_what_is_private(&shared.dumps, &shared.secrets, shared.changes_outcome, choices);
    let url = url_at(&arguments.base, &shared.fragment);
    if let Some(warning) = lesson_link::length_warning(&url) {
        tell(&format!("warning: {warning}"));
    }
    Ok(writeln!(io::stdout(), "{}", printable(&url))?)
}

fn refused(name: &str, refusal: Refusal) -> Failure {
    match refusal {
        Refusal::Script(message) => Failure::Unreadable(format!("{name}: {message}")),
        Refusal::Dump { message, .. } => Failure::Unreadable(format!("{name}: {message}. Fix it, or add --keep-dumps")),
        Refusal::Link(error) => Failure::Unmet(format!("{name}: {error}")),
    }
}

/// The script that was given, or for a dump a new one that imports it on its own release.
fn read_script(name: &str, text: String, arguments: &Arguments) -> Result<(String, Script), Failure> {
    match parse_script(name, &text) {
        Err(_) if is_cluster_dump(&text) => {}
        parsed => return parsed.map(|script| (text, script)),
    }
    let mut importing = write_file_command("dump.yaml", &text) + "lab import dump.yaml\n";
    if let Some(release) = arguments.setting.kubernetes.or_else(|| Origin::of_text(&text).map(Origin::release)) {
        importing = with_release(&importing, release);
    }
    parse_script(name, &importing).map(|script| (importing, script))
}

fn tell_what_is_private(dumps: &[Message], secrets: &[Message], changes_outcome: bool, choices: Choices) {
    for dump in dumps {
        tell(&if choices.keeps_dumps {
            format!("warning: {dump} comes from a real cluster, and the link holds all of it, with any Secrets")
        } else {
            format!(
                "note: {dump} comes from a real cluster, so the link holds only what scheduling needs of it: no \
                 Secret, environment value or command line. Add --keep-dumps to keep it whole"
            )
        });
    }
    if !secrets.is_empty() {
        let secrets = secrets.iter().map(|secret| secret.english()).collect::<Vec<_>>().join(", ");
        tell(&if choices.omits_secrets {
            format!("note: the link leaves out {secrets}")
        } else {
            format!("warning: anyone with the link can read {secrets}. Add --omit-secrets to leave the values out")
        });
    }
    if changes_outcome {
        tell("warning: without what was left out, the outcome is different. Run the link to see it before you send it");
    }
}
