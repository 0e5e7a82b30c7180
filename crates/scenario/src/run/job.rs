//! A pipeline in progress. Text moves through it as it is printed, so `get -w | grep` shows lines as time passes.

use std::mem;
use std::rc::Rc;

use schedlab_api::Time;
use schedlab_api::limits::MAX_FILE_BYTES;
use schedlab_cluster::Cluster;
use schedlab_kubectl::{Io, Progress, Waiter};
use schedlab_message::Message;

use super::fault::{self, BROKEN_PIPE, Fault};
use super::xargs::Xargs;
use super::{Call, Finding, Stream};
use crate::disk::Disk;
use crate::lab::{self, expect::Watch};
use crate::script::{Errors, Pipeline, Program, Stage};
use crate::tools::{self, Filter};

/// Appending copies the whole file, but copying is this much faster than any other handling of text.
const COPYING_SPEEDUP: usize = 20;

/// A command may walk over the pods and nodes as it starts, which costs a unit of work for this many.
const OBJECTS_PER_WORK_UNIT: usize = 20;

/// What programs act on.
pub(crate) struct World<'a> {
    pub cluster: &'a mut Cluster,
    pub disk: &'a mut Disk,
    /// Where calls are noted, if anyone has asked for them.
    pub calls: Option<&'a mut Vec<Call>>,
    /// Whether nothing has run on this cluster before.
    pub is_first_command: bool,
}

/// What a program or a pipeline printed in one turn.
#[derive(Default)]
pub(crate) struct Printed {
    pub stdout: String,
    pub stderr: String,
    /// The lengths that the two streams had each time that standard error had spoken. The rest has output first.
    turns: Vec<(usize, usize)>,
    /// The text that was read, piped and written, as a measure of the work done.
    pub bytes_handled: usize,
    pub finding: Option<Finding>,
}

impl Printed {
    fn io<'a>(&'a mut self, disk: &'a Disk, stdin: Option<&'a str>) -> Io<'a> {
        Io { files: disk.files(), stdin, stdout: &mut self.stdout, stderr: &mut self.stderr, turns: &mut self.turns }
    }

    /// Prints a line on standard error, ahead of any output that is still to come.
    pub(super) fn announce(&mut self, line: &str) {
        self.stderr.extend([line, "\n"]);
        self.turns.push((self.stdout.len(), self.stderr.len()));
    }

    /// Takes away the standard output.
    pub(super) fn take_output(&mut self) -> String {
        self.turns.clear();
        mem::take(&mut self.stdout)
    }

    /// The text of both streams, in the order in which it was printed.
    pub(super) fn in_order(&self) -> impl Iterator<Item = (Stream, &str)> {
        let ends = self.turns.iter().copied().chain([(self.stdout.len(), self.stderr.len())]);
        let pieces = std::iter::once((0, 0)).chain(ends.clone()).zip(ends).flat_map(|(from, to)| {
            [(Stream::Stdout, &self.stdout[from.0..to.0]), (Stream::Stderr, &self.stderr[from.1..to.1])]
        });
        pieces.filter(|(_, text)| !text.is_empty())
    }
}

/// The state of one program.
#[derive(Clone)]
pub(crate) enum Process {
    /// Not started. kubectl and lab stay so until they have all their input.
    Pending(String),
    Filter(Box<Filter>),
    Kubectl(Waiter),
    Expect(Watch),
    Xargs(Box<Xargs>),
    Exited(i32),
}

/// The text that has reached a program since its last turn.
struct Input<'a> {
    text: &'a str,
    /// Whether no more will come.
    is_closed: bool,
    /// Whether a pipe, a file or a here-document feeds the program at all.
    is_connected: bool,
}

#[derive(Clone)]
pub(crate) struct Job {
    /// When `timeout` ends it.
    deadline: Option<Time>,
    pipeline: Rc<Pipeline>,
    /// One for each stage, from the first turn on.
    processes: Vec<Process>,
    selected_nothing: bool,
}

impl Job {
    pub fn new(pipeline: Rc<Pipeline>, deadline: Option<Time>) -> Job {
        Job { deadline, pipeline, processes: Vec::new(), selected_nothing: false }
    }

    /// Gives every program a turn. Returns the last one's exit code when all have ended.
    pub fn poll(&mut self, world: &mut World, printed: &mut Printed) -> Option<i32> {
        self.pump(world, printed).unwrap_or_else(|message| {
            printed.stderr.push_str(&format!("error: {message}\n"));
            Some(1)
        })
    }

    fn pump(&mut self, world: &mut World, printed: &mut Printed) -> Result<Option<i32>, String> {
        let source = if self.processes.is_empty() { self.open(world.disk)? } else { None };
        let mut piped = String::new();
        let mut upstream_has_exited = true;
        for (index, stage) in self.pipeline.stages.iter().enumerate() {
            let reader_has_gone = matches!(self.processes.get(index + 1), Some(Process::Exited(_)));
            let Some(process) = self.processes.get_mut(index) else { break };
            let text = if index == 0 { source.as_deref().unwrap_or_default() } else { &piped };
            let input = Input { text, is_closed: upstream_has_exited, is_connected: index > 0 || source.is_some() };
            let (mut own, is_new) = (Printed::default(), matches!(process, Process::Pending(_)));
            *process = take_turn(mem::replace(process, Process::Exited(0)), stage, &input, world, &mut own);
            self.selected_nothing |= is_new && fault::selects_nothing(stage, process, &own.stdout);
            printed.bytes_handled += text.len() + own.bytes_handled + own.stdout.len() + own.stderr.len();
            printed.finding = own.finding.take().or(printed.finding.take());
            match stage.errors {
                Errors::Shown => {
                    let is_on_terminal = index + 1 == self.pipeline.stages.len() && self.pipeline.output.is_none();
                    if is_on_terminal {
                        printed
                            .turns
                            .extend(own.turns.iter().map(|(out, errors)| (*out, printed.stderr.len() + errors)));
                    }
                    printed.stderr.push_str(&own.stderr);
                }
                Errors::Merged => own.stdout = own.in_order().map(|(_, text)| text).collect(),
                Errors::Dropped => {}
            }
            if reader_has_gone && !own.stdout.is_empty() && !matches!(process, Process::Exited(_)) {
                *process = Process::Exited(BROKEN_PIPE);
            }
            upstream_has_exited = matches!(process, Process::Exited(_));
            piped = own.stdout;
        }
        match &self.pipeline.output {
            Some(_) if piped.is_empty() => {}
            Some(redirect) => printed.bytes_handled += world.disk.append(&redirect.file, &piped)? / COPYING_SPEEDUP,
            None => printed.stdout = piped,
        }
        printed.stderr.push_str(&world.disk.take_warning());
        Ok(self.processes.iter().try_fold(0, |_, process| match process {
            Process::Exited(exit_code) => Some(*exit_code),
            _ => None,
        }))
    }

    /// Sets up the redirections, as the shell does before any program starts, and returns the first program's input.
    fn open(&mut self, disk: &mut Disk) -> Result<Option<Rc<str>>, String> {
        self.processes = vec![Process::Pending(String::new()); self.pipeline.stages.len()];
        if let Some(redirect) = &self.pipeline.output
            && !(redirect.append && disk.read(&redirect.file).is_ok())
        {
            disk.write(&redirect.file, "".into())?;
        }
        match &self.pipeline.input_file {
            Some(name) => disk.read(name).map(Some),
            None => Ok(self.pipeline.here_document.clone()),
        }
    }

    /// When it needs a turn even if the cluster is idle.
    pub fn wake_at(&self) -> Option<Time> {
        self.earliest(Waiter::wake_at)
    }

    /// When time alone will end it, if it ever does.
    pub fn deadline(&self) -> Option<Time> {
        self.earliest(Waiter::deadline)
    }

    /// The first of its own deadline, its goals' deadlines, and this time of each waiting kubectl.
    fn earliest(&self, time_of: fn(&Waiter) -> Option<Time>) -> Option<Time> {
        let own_times = self.processes.iter().filter_map(|process| match process {
            Process::Kubectl(waiter) => time_of(waiter),
            Process::Expect(watch) => Some(watch.deadline()),
            Process::Xargs(xargs) => xargs.running()?.earliest(time_of),
            _ => None,
        });
        own_times.chain(self.deadline).min()
    }

    /// Whether it has another program to start in this instant.
    pub fn is_ready(&self) -> bool {
        self.processes.iter().any(|process| matches!(process, Process::Xargs(xargs) if xargs.is_ready()))
    }

    pub fn is_overdue(&self, now: Time) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now) && !self.is_ready()
    }

    /// How many of its programs are a `lab expect` that has not succeeded. A pipe cannot hide one.
    pub fn missed_goals(&self) -> usize {
        let stages = self.pipeline.stages.iter().zip(&self.processes);
        stages.filter(|(stage, process)| stage.is_goal() && !matches!(process, Process::Exited(0))).count()
    }

    /// How it failed, now that it has ended with this exit code.
    pub fn fault(&self, exit_code: i32) -> Option<Fault> {
        if self.missed_goals() > 0 {
            return Some(Fault::MissedGoal);
        }
        let fault = fault::of_pipeline(&self.pipeline.stages, &self.processes, exit_code);
        fault.or(self.selected_nothing.then_some(Fault::NothingSelected))
    }

    pub fn waiting_for(&self, cluster: &Cluster) -> Option<Message> {
        self.processes.iter().find_map(|process| match process {
            Process::Kubectl(waiter) => Some(waiter.waiting_for(cluster)),
            Process::Expect(watch) => Some(watch.waiting_for(cluster)),
            Process::Xargs(xargs) => xargs.running()?.waiting_for(cluster),
            _ => None,
        })
    }
}

fn take_turn(process: Process, stage: &Stage, input: &Input, world: &mut World, printed: &mut Printed) -> Process {
    match process {
        Process::Pending(mut gathered) if matches!(stage.program, Program::Kubectl | Program::Lab) => {
            gathered.push_str(input.text);
            let stdin = input.is_connected.then_some(gathered.as_str());
            if input.is_closed {
                world.cluster.charge_read(object_count(world.cluster) / OBJECTS_PER_WORK_UNIT);
            }
            let before = world.calls.is_some().then(|| world.cluster.clone());
            let process = match stage.program {
                _ if gathered.len() > MAX_FILE_BYTES => return fail(stage, &tools::too_much_text(), printed),
                _ if !input.is_closed => return Process::Pending(gathered),
                Program::Lab => lab::start(&stage.args, stdin, world, printed),
                _ => schedlab_kubectl::start(&stage.args, world.cluster, &mut printed.io(world.disk, stdin)).into(),
            };
            if let Some((calls, before)) = world.calls.as_mut().zip(before) {
                let (stdin, disk, after) = (stdin.map(str::to_owned), world.disk.clone(), world.cluster.clone());
                calls.push(Call { stage: stage.clone(), stdin, disk, before, after });
            }
            process
        }
        Process::Pending(_) if stage.program == Program::Xargs => match Xargs::parse(&stage.args) {
            Ok(xargs) => take_turn(Process::Xargs(Box::new(xargs)), stage, input, world, printed),
            Err(message) => fail(stage, &message, printed),
        },
        Process::Xargs(mut xargs) => match xargs.poll(input.text, input.is_closed, world, printed) {
            Ok(exit_code) => exit_code.map_or(Process::Xargs(xargs), Process::Exited),
            Err(message) => fail(stage, &message, printed),
        },
        Process::Pending(_) => match tools::start(stage, input.is_connected, world.disk, printed) {
            Ok(started) => take_turn(started, stage, input, world, printed),
            Err(message) => fail(stage, &message, printed),
        },
        Process::Filter(mut filter) => match filter.feed(input.text, input.is_closed, printed) {
            Ok(Some(exit_code)) => Process::Exited(exit_code),
            Ok(None) => Process::Filter(filter),
            Err(message) => fail(stage, &message, printed),
        },
        Process::Kubectl(waiter) => waiter.poll(world.cluster, &mut printed.io(world.disk, None)).into(),
        Process::Expect(watch) => watch.poll(world.cluster, printed),
        Process::Exited(_) => process,
    }
}

pub(super) fn object_count(cluster: &Cluster) -> usize {
    cluster.pod_count() + cluster.node_count()
}

impl From<Progress> for Process {
    fn from(progress: Progress) -> Process {
        match progress {
            Progress::Done(exit_code) => Process::Exited(exit_code),
            Progress::Waiting(waiter) => Process::Kubectl(waiter),
        }
    }
}

fn fail(stage: &Stage, message: &str, printed: &mut Printed) -> Process {
    printed.stderr.push_str(&format!("{}: {message}\n", stage.program.name()));
    // For these, 1 has another meaning or none.
    Process::Exited(if matches!(stage.program, Program::Grep | Program::Ls | Program::Sort) { 2 } else { 1 })
}
