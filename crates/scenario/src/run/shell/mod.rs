//! A compound command in progress. Its place, its loops and its variables are plain data, so a checkpoint holds them.
//!
//! A turn runs at most one pipeline, and the cluster settles between turns, as it does between the lines of a script.

mod arithmetic;
mod expand;
mod test;
mod variables;

use std::mem;
use std::rc::Rc;

use schedlab_api::Time;

use super::drive::TIMED_OUT;
use super::job::{Job, Printed, World};
use super::{Fault, Run};
use crate::script::builtins::{check_words, is_builtin};
use crate::script::code::{Code, Op};
use crate::script::parser::{MAX_TIME, MAX_YEARS, Shape};
use crate::script::{Command, CommandKind, Program, Stage};
use expand::{Answer, Expander, Stop};
pub(super) use variables::Variables;

/// The most commands that one line or loop may run, with those in its substitutions.
const MAX_STEPS: usize = 100_000;

/// What copying one variable costs, in bytes of text handled.
const BYTES_PER_VARIABLE: usize = 10;

const NOT_FOUND: i32 = 127;

impl Run {
    /// The one program that a command would start now, if its words can be told without running anything.
    pub fn lone_stage(&self, command: &Command) -> Option<Stage> {
        let kind = match &command.kind {
            CommandKind::Compound(compound) => {
                let [Op::Run(pipe)] = compound.code.as_slice() else { return None };
                let shape = Expander::new(self.variables_now().clone(), self.status, &[]).pipeline(pipe).ok()?;
                shape.understand().ok()?.0
            }
            other => other.clone(),
        };
        let CommandKind::Pipeline(pipeline) = kind else { return None };
        pipeline.stages.first().filter(|_| pipeline.stages.len() == 1).cloned()
    }
}

#[derive(Clone)]
pub(super) struct Shell {
    code: Code,
    place: usize,
    loops: Vec<Loop>,
    pub variables: Variables,
    status: i32,
    activity: Activity,
    /// The results of the substitutions of the command at `place`, so far.
    answers: Vec<Answer>,
    steps: usize,
    missed_goals: usize,
    /// The first failure that no `&&`, `||`, `!`, `if` or `while` looked at.
    untested_fault: Option<Fault>,
    latest_fault: Option<Fault>,
}

#[derive(Clone)]
struct Loop {
    /// The place of its `Enter`.
    start: usize,
    end: usize,
    items: Rc<Vec<String>>,
    turns: usize,
    /// That of its body's last command.
    status: i32,
}

#[derive(Clone)]
enum Activity {
    Ready,
    Running(Job),
    Sleeping { until: Time },
    Substituting { inner: Box<Shell>, output: String },
}

impl Shell {
    pub fn new(code: Code, variables: Variables, status: i32) -> Shell {
        Shell {
            code,
            place: 0,
            loops: Vec::new(),
            variables,
            status,
            activity: Activity::Ready,
            answers: Vec::new(),
            steps: 0,
            missed_goals: 0,
            untested_fault: None,
            latest_fault: None,
        }
    }

    /// Takes a turn. Returns the exit code at the end. An error in an expansion ends the whole command, as in bash.
    pub fn poll(&mut self, world: &mut World, printed: &mut Printed) -> Option<i32> {
        world.is_first_command = false;
        self.take_turn(world, printed).unwrap_or_else(|message| {
            printed.stderr.push_str(&format!("error: {message}\n"));
            (self.missed_goals, self.untested_fault) = (self.missed_goals(), Some(Fault::Exited));
            self.activity = Activity::Ready;
            Some(1)
        })
    }

    fn take_turn(&mut self, world: &mut World, printed: &mut Printed) -> Result<Option<i32>, String> {
        if matches!(self.activity, Activity::Ready) {
            self.start(world, printed)?;
        }
        let now = world.cluster.now();
        match &mut self.activity {
            Activity::Running(job) => {
                if let Some(status) = job.poll(world, printed).or(job.is_overdue(now).then_some(TIMED_OUT)) {
                    let fault = job.fault(status);
                    self.missed_goals += job.missed_goals();
                    self.end_command(status, fault);
                }
            }
            Activity::Sleeping { until } if *until <= now => self.end_command(0, None),
            Activity::Substituting { inner, output } => {
                let status = inner.take_turn(world, printed)?;
                output.push_str(&printed.take_output());
                if output.len() > expand::MAX_BYTES {
                    return Err(expand::too_much_text());
                }
                if let Some(status) = status {
                    self.answers.push((output.trim_end_matches('\n').into(), status));
                    (self.steps, self.missed_goals) = (inner.steps, self.missed_goals + inner.missed_goals);
                    self.activity = Activity::Ready;
                }
            }
            Activity::Ready | Activity::Sleeping { .. } => {}
        }
        Ok((self.place >= self.code.len()).then_some(self.status))
    }

    /// Follows the jumps to the next command, and starts it, or a substitution that it needs.
    fn start(&mut self, world: &mut World, printed: &mut Printed) -> Result<(), String> {
        let code = Rc::clone(&self.code);
        while code.get(self.place).is_some_and(|op| !matches!(op, Op::Run(_) | Op::Enter { .. })) {
            printed.bytes_handled += (self.variables.count() + 1) * BYTES_PER_VARIABLE;
            self.follow(&code[self.place])?;
        }
        let Some(op) = code.get(self.place) else { return Ok(()) };
        self.count_step()?;
        let answers = mem::take(&mut self.answers);
        let mut expander = Expander::new(self.variables.clone(), self.status, &answers);
        let expanded = match op {
            Op::Run(pipe) => expander.pipeline(pipe).map(|shape| (Some(shape), Vec::new())),
            Op::Enter { words, .. } => expander.items(words, world.disk.files()).map(|items| (None, items)),
            _ => return Ok(()),
        };
        let Expander { variables, status, bytes, handled, .. } = expander;
        printed.bytes_handled += bytes + handled + variables.count() * BYTES_PER_VARIABLE;
        match (expanded, op) {
            (Err(Stop::Failed(message)), _) => return Err(message),
            (Err(Stop::Needs(code)), _) => {
                let status = if code.is_empty() { 0 } else { status };
                let inner = Box::new(Shell { steps: self.steps, ..Shell::new(code, variables, status) });
                (self.activity, self.answers) = (Activity::Substituting { inner, output: String::new() }, answers);
            }
            (Ok((_, items)), Op::Enter { end, .. }) => {
                self.variables = variables;
                self.loops.push(Loop { start: self.place, end: *end, items: Rc::new(items), turns: 0, status: 0 });
                self.next_turn(0)?;
            }
            (Ok((shape, _)), _) => {
                self.variables = variables;
                self.run(shape.unwrap_or_default(), if answers.is_empty() { 0 } else { status }, world, printed)?;
            }
        }
        Ok(())
    }

    fn count_step(&mut self) -> Result<(), String> {
        self.steps += 1;
        if self.steps > MAX_STEPS {
            return Err(format!("this line or loop has run {MAX_STEPS} commands, which is the limit"));
        }
        Ok(())
    }

    fn follow(&mut self, op: &Op) -> Result<(), String> {
        self.place += 1;
        match *op {
            Op::Jump(to) => self.place = to,
            Op::JumpIf { succeeded, to } if succeeded == (self.status == 0) => self.place = to,
            Op::Not => (self.status, self.latest_fault) = ((self.status == 0).into(), Some(Fault::Exited)),
            Op::Succeed => self.status = 0,
            Op::Again => self.next_turn(self.status)?,
            Op::Continue => {
                self.count_step()?;
                self.status = 0;
                self.next_turn(0)?;
            }
            Op::Break => {
                if let Some(innermost) = self.loops.last_mut() {
                    (self.place, innermost.status) = (innermost.end, 0);
                }
            }
            Op::Leave => self.status = self.loops.pop().map_or(0, |left| left.status),
            Op::JumpIf { .. } | Op::Run(_) | Op::Enter { .. } => {}
        }
        Ok(())
    }

    /// Goes to the top of the innermost loop, whose last turn ended with `status`, or to its end if it has no more items.
    fn next_turn(&mut self, status: i32) -> Result<(), String> {
        let Some(innermost) = self.loops.last_mut() else { return Ok(()) };
        (self.place, innermost.status) = (innermost.start + 1, status);
        if let Some(Op::Enter { variable: Some(name), .. }) = self.code.get(innermost.start) {
            match innermost.items.get(innermost.turns) {
                Some(item) => self.variables.set(name, item)?,
                None => self.place = innermost.end,
            }
            innermost.turns += 1;
        }
        Ok(())
    }

    /// Starts an expanded command. One without words ends with `empty_status`.
    fn run(&mut self, shape: Shape, empty_status: i32, world: &mut World, printed: &mut Printed) -> Result<(), String> {
        let name = shape.segments.first().and_then(|first| first.words.first()).map(|(_, name)| name.clone());
        let (name, is_alone) = (name.unwrap_or_default(), shape.segments.len() == 1);
        let now = world.cluster.now();
        let outcome = match shape.segments.as_slice() {
            [only] if only.words.is_empty() => Ok(empty_status),
            [only] if is_builtin(&name) => {
                let args: Vec<String> = only.words.iter().skip(1).map(|(_, word)| word.clone()).collect();
                self.run_builtin(&name, &args, world).map_err(|message| (2, format!("{name}: {message}")))
            }
            _ => match shape.understand() {
                Ok((CommandKind::Pipeline(pipeline), timeout)) => {
                    self.activity = Activity::Running(Job::new(pipeline, timeout.map(|limit| now.plus(limit))));
                    return Ok(());
                }
                Ok((CommandKind::Sleep(length), _)) if now.since(Time::ZERO) + length > MAX_TIME => {
                    return Err(format!("the script sleeps for more than {MAX_YEARS} years, which is the limit"));
                }
                Ok((CommandKind::Sleep(length), _)) => {
                    self.activity = Activity::Sleeping { until: now.plus(length) };
                    return Ok(());
                }
                Ok((CommandKind::WriteFile { name, text }, _)) => {
                    world.disk.write(&name, text).map(|()| 0).map_err(|message| (1, format!("cat: {message}")))
                }
                Ok(_) => Err((2, "error: `wait` must stand alone on its line".to_owned())),
                Err(fault) => {
                    // A goal that cannot be read has not been met.
                    self.missed_goals += usize::from(self.is_at_goal());
                    let is_known = Program::first_words().contains(&name.as_str());
                    Err((if is_known && is_alone { 1 } else { NOT_FOUND }, format!("error: {}", fault.message)))
                }
            },
        };
        printed.stderr.push_str(&world.disk.take_warning());
        let status = outcome.unwrap_or_else(|(status, message)| {
            printed.stderr.extend([&message, "\n"]);
            status
        });
        self.end_command(status, (status != 0).then_some(Fault::Exited));
        Ok(())
    }

    fn is_at_goal(&self) -> bool {
        matches!(self.code.get(self.place), Some(Op::Run(pipe)) if pipe.sketch().stages.iter().any(|stage| stage.is_goal()))
    }

    fn run_builtin(&mut self, name: &str, args: &[String], world: &World) -> Result<i32, String> {
        check_words(name, args)?;
        let args: Vec<&str> = args.iter().map(String::as_str).collect();
        match (name, args.as_slice()) {
            ("unset", names) => names.iter().for_each(|name| self.variables.unset(name)),
            ("[", [test @ .., "]"]) | ("test", test) => return Ok((!test::holds(test, world.disk)?).into()),
            ("[", _) => return Err("missing `]`, with a space before it".to_owned()),
            _ => {}
        }
        Ok(0)
    }

    fn end_command(&mut self, status: i32, fault: Option<Fault>) {
        self.place += 1;
        (self.status, self.latest_fault, self.activity) = (status, fault, Activity::Ready);
        if !matches!(self.code.get(self.place), Some(Op::JumpIf { .. } | Op::Not)) {
            self.untested_fault = self.untested_fault.or(fault);
        }
    }

    /// What it does now, inside any substitutions.
    fn innermost(&self) -> &Activity {
        match &self.activity {
            Activity::Substituting { inner, .. } => inner.innermost(),
            other => other,
        }
    }

    /// The pipeline that it waits for.
    pub fn job(&self) -> Option<&Job> {
        if let Activity::Running(job) = self.innermost() { Some(job) } else { None }
    }

    pub fn sleep_end(&self) -> Option<Time> {
        if let Activity::Sleeping { until } = self.innermost() { Some(*until) } else { None }
    }

    pub fn missed_goals(&self) -> usize {
        self.missed_goals
            + match &self.activity {
                Activity::Running(job) => job.missed_goals(),
                Activity::Substituting { inner, .. } => inner.missed_goals(),
                Activity::Ready | Activity::Sleeping { .. } => 0,
            }
    }

    /// How it failed, now that it has ended or been stopped with this exit code.
    pub fn fault(&self, exit_code: i32) -> Option<Fault> {
        if self.missed_goals() > 0 {
            return Some(Fault::MissedGoal);
        }
        self.untested_fault.or(match &self.activity {
            Activity::Ready => self.latest_fault.filter(|_| exit_code != 0),
            Activity::Running(job) => job.fault(exit_code),
            Activity::Sleeping { .. } | Activity::Substituting { .. } => Some(Fault::Unfinished),
        })
    }
}
