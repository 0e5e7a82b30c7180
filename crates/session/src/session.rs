//! One scenario with a cursor in it.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_cluster::OutOfBudget;
use schedlab_scenario::{Cursor, Files, Run, Script, ScriptError};

use crate::checkpoints::{Allowance, Change, Checkpoints};
use crate::future::Future;
use crate::seek::{Goal, Seek, moment_before, time_after};

/// A script, a seed, and the run at the cursor.
///
/// Seeking and editing only say where the cursor is to go. [`Session::work`] takes it there, and until that returns
/// `Ok` the run is somewhere on the way and must be neither shown nor edited.
pub struct Session {
    text: Rc<str>,
    script: Script,
    seed: u64,
    run: Run,
    seek: Option<Seek>,
    checkpoints: Checkpoints,
    future: Future,
}

impl Default for Session {
    fn default() -> Session {
        Session::at_beginning("".into(), Script::default(), 0)
    }
}

impl Session {
    /// A session at the very beginning of `text`.
    pub fn new(text: Rc<str>, seed: u64) -> Result<Session, ScriptError> {
        Script::parse(&text).map(|script| Session::at_beginning(text, script, seed))
    }

    fn at_beginning(text: Rc<str>, script: Script, seed: u64) -> Session {
        let run = Run::new(seed, Files::new());
        let (checkpoints, future) = (Checkpoints::new(run.clone()), Future::new(run.clone(), &script));
        Session { text, script, seed, run, seek: None, checkpoints, future }
    }

    /// The script as the user sees it.
    pub fn text(&self) -> &Rc<str> {
        &self.text
    }

    /// The script's commands.
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// The seed behind generated names and ties.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The run at the cursor.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// What is known of the time after the cursor. [`Session::look_ahead`] adds to it.
    pub fn future(&self) -> &Future {
        &self.future
    }

    /// When the script ends, as far as is known.
    pub fn script_end(&self) -> Time {
        time_after(self.future.run(), &self.script, usize::MAX)
    }

    /// The goal of playing the whole script.
    pub fn end_goal(&self) -> Goal {
        Goal::Finish(self.script.commands().len().saturating_sub(1))
    }

    /// About when the seek under way will end, if that is known.
    pub fn destination(&self) -> Option<Time> {
        self.seek.as_ref()?.destination(&self.run, &self.script)
    }

    /// Sets out for `goal`, in place of any seek under way. A goal that is relative counts from where that was heading.
    pub fn seek(&mut self, goal: Goal) {
        self.seek = Some(Seek::new(self.heading(), goal));
    }

    /// Takes `text` as the script, and sets out for the same cursor in it. All that was computed before the first
    /// changed command is kept. Text that cannot be read changes nothing.
    pub fn set_script(&mut self, text: Rc<str>) -> Result<(), ScriptError> {
        if text == self.text {
            return Ok(());
        }
        let script = self.script.revised(&self.text, &text)?;
        self.seek(Goal::Cursor(self.heading()));
        let change = Change::between(&self.script, &script);
        self.checkpoints.keep_valid(&change);
        self.future.revise(&change, script.commands().len(), &self.checkpoints);
        if !change.spares(&self.run) {
            self.run = self.checkpoints.latest(&|_| true).clone();
        }
        (self.text, self.script) = (text, script);
        Ok(())
    }

    /// Takes another seed, and sets out for the same cursor.
    pub fn set_seed(&mut self, seed: u64) {
        if seed != self.seed {
            let cursor = self.heading();
            *self = Session::at_beginning(Rc::clone(&self.text), std::mem::take(&mut self.script), seed);
            self.seek(Goal::Cursor(cursor));
        }
    }

    /// Does about `units` of work, in the units of a cluster's budget, towards the goal.
    pub fn work(&mut self, units: u64) -> Result<(), OutOfBudget> {
        if let Some(seek) = &mut self.seek {
            seek.work(&mut self.run, &self.script, &mut self.checkpoints, &mut Allowance(units))?;
            self.seek = None;
        }
        Ok(())
    }

    /// Ends the seek under way at the moment that it has reached, or just before it if `units` of work do not finish
    /// that moment: half a moment is never shown, since no link or replay could give it again.
    pub fn cancel(&mut self, units: u64) {
        let reached = self.run.cursor();
        self.seek(Goal::Cursor(reached));
        if self.work(units).is_err() {
            self.seek(Goal::Cursor(moment_before(reached)));
            // The run has passed that moment once, so a checkpoint lies not far before it.
            while self.work(units).is_err() {}
        }
    }

    /// Spends about `units` of work on finding out what happens up to `until`.
    pub fn look_ahead(&mut self, until: Time, units: u64) {
        self.future.explore(&self.run, &self.script, until, &mut self.checkpoints, Allowance(units));
    }

    fn heading(&self) -> Cursor {
        self.seek.as_ref().map_or(self.run.cursor(), Seek::stop)
    }
}
