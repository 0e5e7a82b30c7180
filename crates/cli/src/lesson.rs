//! `schedlab run LESSON.md`, and the reading of a lesson for `schedlab link`.

use schedlab_lesson::{Lesson, Played, Player, Role, Step};
use schedlab_protocol::lesson::lesson_stem;
use schedlab_scenario::Run;

use crate::failure::Failure;
use crate::report::Report;
use crate::run::conclude;

/// Whether a file is a lesson. Standard input has no extension, but no script begins as a lesson does.
pub fn is_lesson(name: &str, text: &str) -> bool {
    lesson_stem(name).is_some() || text.trim_start_matches('\u{feff}').starts_with("<!-- schedlab lesson ")
}

/// The lesson called `name`, and its steps.
pub fn read(name: &str, text: &str) -> Result<(Lesson, Vec<Step>), Failure> {
    let lesson = schedlab_lesson::read_lesson(text).map_err(|error| Failure::Unreadable(format!("{name}: {error}")))?;
    let steps = schedlab_lesson::steps(&lesson).map_err(|error| Failure::in_script(name, text, &error))?;
    Ok((lesson, steps))
}

/// Plays the set-up, every Run block and every solution, and tries each goal after its solution.
pub fn play(name: &str, steps: &[Step], run: Run, report: &mut Report) -> Result<(), Failure> {
    let mut player = Player::new(run);
    let mut first_miss = None;
    let mut outcome = Ok(());
    for step in steps {
        let miss = match player.play(step, report) {
            Ok(Played::Ran) => continue,
            Ok(Played::Met) => None,
            Ok(Played::Missed(found)) => Some(format!("{} missed: {found}", noun(step))),
            Err(halt) => {
                outcome = Err(halt);
                break;
            }
        };
        report.print_verdict(step.line, miss.as_deref().map_or(Ok(&format!("{} met", noun(step))), Err))?;
        first_miss = first_miss.or(miss.map(|miss| format!("{name}: line {}: {miss}", step.line)));
    }
    conclude(name, &player.script, &mut player.run, report, outcome)?;
    first_miss.map_or(Ok(()), |miss| Err(Failure::Unmet(miss)))
}

fn noun(step: &Step) -> &'static str {
    if step.role == Role::Goal { "goal" } else { "check" }
}
