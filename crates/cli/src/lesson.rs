//! `schedlab run LESSON.md`.

use std::io::{self, Write};

use schedlab_lesson::{Played, Player, Role, Step};
use serde_json::json;

use crate::failure::Failure;
use crate::input::Setting;
use crate::report::{Format, Report, printable};
use crate::run::conclude;

/// Plays the set-up, every Run block and every solution, and tries each goal after its solution.
pub fn play(name: &str, text: &str, setting: &Setting, format: Format) -> Result<(), Failure> {
    let lesson = schedlab_lesson::read_lesson(text).map_err(|error| Failure::Unreadable(format!("{name}: {error}")))?;
    let steps = schedlab_lesson::steps(&lesson).map_err(|error| Failure::in_script(name, text, &error))?;
    let setup = steps.first().map(|setup| setup.script.clone()).unwrap_or_default();
    let mut player = Player::new(setting.start(&setup, 0)?);
    let mut report = Report::new(format);
    let mut first_miss = None;
    let mut outcome = Ok(());
    for step in &steps {
        let miss = match player.play(step, &mut report) {
            Ok(Played::Ran) => continue,
            Ok(Played::Met) => None,
            Ok(Played::Missed(found)) => Some(format!("{} missed: {found}", noun(step))),
            Err(halt) => {
                outcome = Err(halt);
                break;
            }
        };
        report.flush()?;
        print_verdict(step, miss.as_deref(), format)?;
        first_miss = first_miss.or(miss.map(|miss| format!("{name}: line {}: {miss}", step.line)));
    }
    conclude(name, &player.script, &mut player.run, report, outcome)?;
    first_miss.map_or(Ok(()), |miss| Err(Failure::Unmet(miss)))
}

fn noun(step: &Step) -> &'static str {
    if step.role == Role::Goal { "goal" } else { "check" }
}

/// In JSON, a goal has the shape of a command that succeeds or fails.
fn print_verdict(step: &Step, miss: Option<&str>, format: Format) -> io::Result<()> {
    let met = format!("{} met", noun(step));
    let line = match (format, miss) {
        (Format::JsonLines, None) => {
            json!({"line": step.line, "exitCode": 0, "stdout": met + "\n", "stderr": ""}).to_string()
        }
        (Format::JsonLines, Some(miss)) => {
            json!({"line": step.line, "exitCode": 1, "stdout": "", "stderr": format!("{miss}\n")}).to_string()
        }
        _ => format!("[line {}: {}]", step.line, printable(miss.unwrap_or(&met))),
    };
    writeln!(io::stdout(), "{line}")
}
