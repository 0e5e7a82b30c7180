//! `schedlab run`.

use std::path::PathBuf;

use clap::ValueHint;
use schedlab_lesson::Step;
use schedlab_scenario::{Halt, Run, Script, Stage};

use crate::failure::Failure;
use crate::input::{Setting, parse_script};
use crate::report::{Format, Report, Showing};
use crate::source::Source;
use crate::{lesson, seeds};

/// The exit code of a command that was still waiting when the run ended, as if SIGTERM had ended it.
const TERMINATED: i32 = 143;

const MAX_SEEDS: i64 = 1_000_000;

const EXAMPLES: &str = "\
Examples:
  schedlab run drain.sh
  schedlab run --json --seed 2 drain.sh
  schedlab run --kubernetes=1.36 drain.sh
  schedlab run --strict --quiet test.sh    for CI: fail on any failed command, and print only those
  schedlab run --seeds 40 test.sh          see whether it passes by luck
  schedlab run lesson.md                   play a lesson's solution, and check its goals
  schedlab run -f web.yaml test.sh         the script can `kubectl apply -f web.yaml`
  schedlab run 'https://example.org/schedlab/#v=1&…'
  schedlab run link.txt                    a link that is too long for a command line";

/// Run a script and print what each command printed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Print one JSON object a line for each command: line, exitCode, stdout and stderr
    #[arg(long)]
    pub json: bool,
    /// Exit with 1 if any command fails, also in a pipe or in the background
    #[arg(long)]
    pub strict: bool,
    /// Print only what went wrong, with its line
    #[arg(short, long)]
    pub quiet: bool,
    /// Run on N seeds, counting up from --seed, and say on how many it fails. With --json, print a line for each seed
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_SEEDS))]
    seeds: Option<u32>,
    #[command(flatten)]
    pub setting: Setting,
    /// A script, a lesson's .md file, a link to either, a file that holds such a link, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub script: PathBuf,
}

/// What is to be run, parsed.
pub enum Plan {
    Script(Script),
    /// Never empty: the set-up comes first.
    Lesson(Vec<Step>),
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let source = Source::read(&arguments.script)?;
    let plan = match source.is_lesson() {
        true => Plan::parse(&source.name, &source.text, true)?,
        false => Plan::Script(source.open_script()?),
    };
    if let Some(count) = arguments.seeds {
        return seeds::run(arguments, &source, &plan, count);
    }
    let format = if arguments.json { Format::JsonLines } else { Format::Transcript };
    let showing = if arguments.quiet { Showing::Failures } else { Showing::Everything };
    let mut run = arguments.setting.start(plan.opening(), source.seed())?;
    let outcome =
        plan.play(&source.name, &mut run, Report::new(format).judging(&source.name, showing, arguments.strict));
    // The process is about to end, and freeing a large cluster piece by piece takes a noticeable time.
    std::mem::forget(run);
    outcome
}

impl Plan {
    pub fn parse(name: &str, text: &str, is_lesson: bool) -> Result<Plan, Failure> {
        if is_lesson {
            lesson::read(name, text).map(|(_, steps)| Plan::Lesson(steps))
        } else {
            parse_script(name, text).map(Plan::Script)
        }
    }

    /// The script that runs first.
    pub fn opening(&self) -> &Script {
        match self {
            Plan::Script(script) => script,
            Plan::Lesson(steps) => &steps[0].script,
        }
    }

    pub fn has_goals(&self) -> bool {
        let has_one =
            |script: &Script| script.commands().iter().flat_map(|it| it.possible_stages()).any(Stage::is_goal);
        match self {
            Plan::Script(script) => has_one(script),
            Plan::Lesson(steps) => steps.iter().any(|step| has_one(&step.script)),
        }
    }

    pub fn play(&self, name: &str, run: &mut Run, mut report: Report) -> Result<(), Failure> {
        let outcome = match self {
            Plan::Script(script) => {
                let outcome = run.finish(script, &mut report);
                conclude(name, script, run, &mut report, outcome)
            }
            Plan::Lesson(steps) => lesson::play(name, steps, run.clone(), &mut report),
        };
        // A command that failed is often why a later goal was missed, so both are told.
        match (outcome, report.complaint()) {
            (Ok(()), Some(complaint)) => Err(Failure::Unmet(complaint)),
            (Err(Failure::Unmet(miss)), Some(complaint)) => Err(Failure::Unmet(format!("{complaint}\n{miss}"))),
            (outcome, _) => outcome,
        }
    }
}

/// Ends the commands that still wait, and says what went wrong in the run, if anything.
pub fn conclude(
    name: &str,
    script: &Script,
    run: &mut Run,
    report: &mut Report,
    outcome: Result<(), Halt>,
) -> Result<(), Failure> {
    run.abandon(script, TERMINATED, "This command was still waiting when the run ended.\n", report);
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
