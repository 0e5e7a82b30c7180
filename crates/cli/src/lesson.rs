//! `schedlab run LESSON.md`.

use schedlab_lesson::{Played, Player, Role, Step};
use schedlab_scenario::Run;

use crate::failure::Failure;
use crate::report::Report;
use crate::run::conclude;

/// The steps of the lesson called `name`.
pub fn read(name: &str, text: &str) -> Result<Vec<Step>, Failure> {
    let lesson = schedlab_lesson::read_lesson(text).map_err(|error| Failure::Unreadable(format!("{name}: {error}")))?;
    schedlab_lesson::steps(&lesson).map_err(|error| Failure::in_script(name, text, &error))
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
