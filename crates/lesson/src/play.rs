//! Plays a lesson as a learner would who presses every Run button and takes every solution.

use schedlab_message::Message;
use schedlab_scenario::{Halt, Listener, Run, Script, ScriptError, Stage};

use crate::trial::attempt;
use crate::{Lesson, Role, Snippet};

/// A snippet whose commands have been read. Their lines are the lesson's.
pub struct Step {
    pub role: Role,
    pub line: usize,
    pub script: Script,
}

/// The set-up and then every other snippet, in the order in which they are played.
pub fn steps(lesson: &Lesson) -> Result<Vec<Step>, ScriptError> {
    read_steps(&lesson.snippets())
}

/// The same, from a lesson's snippets.
pub fn read_steps(snippets: &[Snippet]) -> Result<Vec<Step>, ScriptError> {
    snippets.iter().map(Step::read).collect()
}

impl Step {
    fn read(&Snippet { role, line, ref text, .. }: &Snippet) -> Result<Step, ScriptError> {
        let script = Script::parse(&("\n".repeat(line - 1) + text))?;
        if role != Role::Setup {
            script.check_as_sequel()?;
        }
        let has_goal = script.commands().iter().flat_map(|command| command.possible_stages()).any(Stage::is_goal);
        if role == Role::Goal && !has_goal {
            let message = "this goal checks nothing. Add a `lab expect` to it".to_owned();
            return Err(ScriptError { line, column: 1, message, incomplete: false });
        }
        Ok(Step { role, line, script })
    }
}

/// What became of a step.
pub enum Played {
    /// Its commands were added to the scenario, whether or not they succeeded.
    Ran,
    /// A goal or a check passed.
    Met,
    /// A goal or a check failed, and this was found.
    Missed(Message),
}

/// A lesson's scenario, as far as it has been played.
#[derive(Clone)]
pub struct Player {
    pub script: Script,
    pub run: Run,
}

impl Player {
    /// A player that has played nothing on `run`.
    pub fn new(run: Run) -> Player {
        Player { script: Script::default(), run }
    }

    /// Plays the next step. The listener hears the scenario's commands, and not those that are only tried.
    pub fn play(&mut self, step: &Step, listener: &mut dyn Listener) -> Result<Played, Halt> {
        if matches!(step.role, Role::Goal | Role::Check) {
            return Ok(attempt(&step.script, &self.run).map_or_else(Played::Missed, |()| Played::Met));
        }
        self.script.append(step.script.clone());
        self.run.finish(&self.script, listener).map(|()| Played::Ran)
    }
}
