//! `schedlab run`.

use std::path::PathBuf;

use clap::ValueHint;
use schedlab_scenario::{Halt, Run, Script};

use crate::failure::Failure;
use crate::input::{Setting, parse_script, read_text};
use crate::report::{Format, Report};
use crate::{lesson, link};

/// The exit code of a command that was still waiting when the run ended, as if SIGTERM had ended it.
const TERMINATED: i32 = 143;

const EXAMPLES: &str = "\
Examples:
  schedlab run drain.sh
  schedlab run --json --seed 2 drain.sh
  schedlab run --kubernetes=1.36 drain.sh
  schedlab run lesson.md                   play a lesson's solution, and check its goals
  schedlab run -f web.yaml test.sh         the script can `kubectl apply -f web.yaml`
  schedlab run 'https://example.org/schedlab/#v=1&…'";

/// Run a script and print what each command printed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Print one JSON object a line for each command: line, exitCode, stdout and stderr
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setting: Setting,
    /// A script, a lesson's .md file, a share link, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    script: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let given = arguments.script.display().to_string();
    let format = if arguments.json { Format::JsonLines } else { Format::Transcript };
    let (name, script, seed) = if link::is_url(&given) {
        let (script, seed) = link::open(&given)?;
        (link::NAME.to_owned(), script, seed)
    } else if given.ends_with(".md") {
        return lesson::play(&given, &read_text(&arguments.script)?, &arguments.setting, format);
    } else {
        let script = parse_script(&given, &read_text(&arguments.script)?)?;
        (given, script, 0)
    };
    let mut run = arguments.setting.start(&script, seed)?;
    let outcome = play(&name, &script, &mut run, format);
    // The process is about to end, and freeing a large cluster piece by piece takes a noticeable time.
    std::mem::forget(run);
    outcome
}

fn play(name: &str, script: &Script, run: &mut Run, format: Format) -> Result<(), Failure> {
    let mut report = Report::new(format);
    let outcome = run.finish(script, &mut report);
    conclude(name, script, run, report, outcome)
}

/// Ends the commands that still wait, and says what went wrong in the run, if anything.
pub fn conclude(
    name: &str,
    script: &Script,
    run: &mut Run,
    mut report: Report,
    outcome: Result<(), Halt>,
) -> Result<(), Failure> {
    run.abandon(script, TERMINATED, "This command was still waiting when the run ended.\n", &mut report);
    report.flush()?;
    outcome.map_err(|halt| Failure::halted(name, &halt))?;
    if let Some(limit) = run.cluster().limit_reached() {
        return Err(Failure::Unmet(format!("{name}: a limit was reached: {limit}")));
    }
    let Some(first) = run.first_missed_goal().and_then(|index| script.commands().get(index)) else { return Ok(()) };
    let others = match run.missed_goals() - 1 {
        0 => String::new(),
        more => format!(" (and {more} more)"),
    };
    Err(Failure::Unmet(format!("{name}: line {}: a goal was missed{others}: {}", first.line, first.head)))
}
