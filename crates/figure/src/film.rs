//! Plays a script one command or one instant at a time, and keeps a frame whenever there is something new to see.

use schedlab_api::{Kind, Time};
use schedlab_cluster::{Budget, Cause};
use schedlab_message::{Message, message, names};
use schedlab_scenario::{CommandKind, Cursor, Ending, Entry, HaltCause, Run, Script};

use crate::picture::Picture;
use crate::{Options, Refusal, Selection};

const MAX_FRAMES: usize = 150;
/// For the passing of time and for looking at the cluster, in the units of a [`Budget`].
const MAX_WORK: u64 = 500_000;
const WORK_PER_LOOK: u64 = 50;
const OBJECTS_PER_WORK_UNIT: usize = 10;
/// Enough to find out that a command waits in vain in an idle cluster.
const PROBE_WORK: u64 = 100_000;
/// A cluster that still changes this long after the last command may never come to rest.
const SECONDS_TO_REST: i64 = 600;
/// How many earlier commands the first frame recalls.
const RECALLED: usize = 3;

/// A line under the cluster.
pub enum Caption {
    Command(String),
    Error(Message),
    /// What the cluster did by itself.
    News(Message),
}

pub struct Frame {
    pub at: Time,
    pub picture: Picture,
    /// Those that are new in this frame.
    pub captions: Vec<(Time, Caption)>,
}

pub struct Film {
    /// Never empty.
    pub frames: Vec<Frame>,
    pub is_stuck: bool,
    pub failed_lines: Vec<usize>,
    pub limit_reached: Option<String>,
}

pub fn shoot(mut run: Run, script: &Script, options: &Options) -> Result<Film, Refusal> {
    let mut is_stuck = false;
    let start = match (options.is_still, options.to.or(options.from)) {
        (false, _) => run.reach(script, Cursor { at: options.from.unwrap_or(Time::ZERO), step: 0 }),
        (true, Some(time)) => run.reach(script, Cursor::end_of(time)),
        (true, None) => run.finish(script, &mut ()),
    };
    match start {
        Err(halt) if halt.cause == HaltCause::Stuck => is_stuck = true,
        other => other.map_err(Refusal::Halted)?,
    }
    let mut camera = Camera::new(run, script, &options.selection)?;
    match (options.is_still, options.to) {
        (false, Some(to)) => camera.play_to(to)?,
        (false, None) => is_stuck = camera.play_to_end()? == Ending::Stuck,
        (true, _) => {}
    }
    let limit_reached = camera.run.cluster().limit_reached().map(str::to_owned);
    let inspector = camera.run.cluster().inspect();
    let is_unknown = |name: &&String| inspector.object(&Kind::NAMESPACE, "", name).is_none();
    if camera.frames.iter().all(|frame| frame.picture.pods.is_empty())
        && let Some(name) = options.selection.namespaces.iter().find(is_unknown)
    {
        return Err(Refusal::UnknownNamespace(name.clone()));
    }
    camera.keep_time();
    if let Some(last) = camera.frames.last_mut().filter(|_| is_stuck) {
        last.captions.extend(camera.run.blocked().pop().map(|blocked| (last.at, Caption::News(blocked.waiting_for))));
    }
    let is_open_ended = options.to.is_none() && !(options.is_still && options.from.is_some());
    let ends_in_sleep = script.commands().last().is_some_and(|last| matches!(last.kind, CommandKind::Sleep(_)));
    if is_open_ended && !is_stuck && !ends_in_sleep {
        camera.play_to_rest();
    }
    if let (false, None, Some(end), [only]) = (options.is_still, options.to, camera.run.free_since(), &*camera.frames)
        && end < only.at
    {
        return Err(Refusal::StartsAfterEnd(end));
    }
    let Camera { mut frames, failed_lines, .. } = camera;
    if options.is_still
        && let Some(mut last) = frames.pop()
    {
        let earlier: Vec<_> = frames.drain(..).flat_map(|frame| frame.captions).collect();
        last.captions.splice(..0, earlier);
        frames.push(last);
    }
    Ok(Film { frames, is_stuck, failed_lines, limit_reached })
}

struct Camera<'a> {
    run: Run,
    script: &'a Script,
    selection: &'a Selection,
    frames: Vec<Frame>,
    /// The commands that have a caption and have not ended.
    running: Vec<usize>,
    failed_lines: Vec<usize>,
    work: u64,
}

impl<'a> Camera<'a> {
    fn new(run: Run, script: &'a Script, selection: &'a Selection) -> Result<Camera<'a>, Refusal> {
        let mut camera = Camera {
            run,
            script,
            selection,
            frames: Vec::new(),
            running: Vec::new(),
            failed_lines: Vec::new(),
            work: 0,
        };
        let captions = camera.latest_commands(RECALLED);
        let picture = Picture::of(camera.run.cluster(), selection)?;
        camera.frames.push(Frame { at: camera.now(), picture, captions });
        Ok(camera)
    }

    fn now(&self) -> Time {
        self.run.cluster().now()
    }

    fn play_to(&mut self, end: Time) -> Result<(), Refusal> {
        while self.start_command()? || self.pass_time(Some(end))? {}
        Ok(())
    }

    fn play_to_end(&mut self) -> Result<Ending, Refusal> {
        let mut probed = None;
        loop {
            while self.start_command()? {}
            let next_command = self.run.next_command();
            let is_free = self.run.free_since().is_some();
            if is_free && next_command >= self.script.commands().len() {
                return Ok(Ending::Finished);
            }
            let state = Some((next_command, self.run.cluster().version()));
            if !is_free && self.run.cluster().next_due().is_none() && std::mem::replace(&mut probed, state) != state {
                let mut probe = self.run.clone();
                let ending = probe.run_to_end(self.script, &mut Budget::new(PROBE_WORK));
                if ending == Ok(Ending::Stuck) && probe.next_command() == next_command {
                    return self.play_to(probe.cluster().now()).map(|()| Ending::Stuck);
                }
            }
            if !self.pass_time(None)? {
                return Ok(Ending::Stuck);
            }
        }
    }

    /// Adds what follows from the last command, unless that goes on and on.
    fn play_to_rest(&mut self) {
        let (length, deadline) = (self.frames.len(), self.now().plus_seconds(SECONDS_TO_REST));
        let outcome = self.play_to(deadline.plus_seconds(SECONDS_TO_REST));
        if outcome.is_err() || self.frames.last().is_some_and(|last| last.at > deadline) {
            self.frames.truncate(length);
        }
    }

    /// Adds a frame for the present, if time has passed since the last one.
    fn keep_time(&mut self) {
        let at = self.now();
        if let Some(picture) = self.frames.last().filter(|last| last.at < at).map(|last| last.picture.clone()) {
            self.frames.push(Frame { at, picture, captions: Vec::new() });
        }
    }

    /// Starts the next command if it is ready, and says whether it was.
    fn start_command(&mut self) -> Result<bool, Refusal> {
        let before = self.run.cursor();
        let target = Cursor { step: before.step.saturating_add(1), ..before };
        self.run.reach(self.script, target).map_err(Refusal::Halted)?;
        if self.run.cursor() == before {
            return Ok(false);
        }
        let captions = self.latest_commands(1);
        self.look(captions).map(|()| true)
    }

    /// Goes on to the next instant at which anything happens, and says whether there was one.
    fn pass_time(&mut self, end: Option<Time>) -> Result<bool, Refusal> {
        let now = self.now();
        let due = [self.run.next_due(self.script), self.run.cluster().next_status_change()];
        let next = due.into_iter().flatten().map(|time| time.max(Time(now.0.saturating_add(1)))).chain(end).min();
        let Some(at) = next.filter(|next| *next > now) else { return Ok(false) };
        let work_before = self.run.work();
        self.run.reach(self.script, Cursor { at, step: 0 }).map_err(Refusal::Halted)?;
        self.work = self.work.saturating_add(self.run.work() - work_before);
        self.look(Vec::new()).map(|()| true)
    }

    fn latest_commands(&mut self, count: usize) -> Vec<(Time, Caption)> {
        let is_sleep = |entry: &Entry| {
            self.script.commands().get(entry.command).is_some_and(|it| matches!(it.kind, CommandKind::Sleep(_)))
        };
        let latest: Vec<&Entry> =
            self.run.transcript().entries().rev().filter(|it| !is_sleep(it)).take(count).collect();
        let mut captions = Vec::new();
        for entry in latest.into_iter().rev() {
            let lines: Vec<&str> = entry.head.lines().map(str::trim).collect();
            captions.push((entry.started, Caption::Command(lines.join(" ↵ "))));
            match entry.exit_code {
                None => self.running.push(entry.command),
                Some(_) => captions.extend(failure(entry, &mut self.failed_lines)),
            }
        }
        captions
    }

    fn look(&mut self, mut captions: Vec<(Time, Caption)>) -> Result<(), Refusal> {
        let (at, cluster) = (self.now(), self.run.cluster());
        self.running.retain(|command| {
            let Some(entry) = self.run.transcript().entries().rfind(|it| it.command == *command) else { return false };
            captions.extend(failure(entry, &mut self.failed_lines));
            entry.exit_code.is_none()
        });
        let picture = Picture::of(cluster, self.selection)?;
        self.work += WORK_PER_LOOK + ((cluster.pod_count() + cluster.node_count()) / OBJECTS_PER_WORK_UNIT) as u64;
        if let Some(last) = self.frames.last().filter(|last| last.picture != picture || !captions.is_empty()) {
            captions.extend(self.removals(&last.picture, &picture).into_iter().map(|news| (at, Caption::News(news))));
            self.frames.push(Frame { at, picture, captions });
        }
        if self.frames.len() > MAX_FRAMES || self.work > MAX_WORK { Err(Refusal::TooBusy(at)) } else { Ok(()) }
    }

    /// Says which pods a taint or a preemption has just removed, since no command does.
    fn removals(&self, before: &Picture, after: &Picture) -> Vec<Message> {
        let (cluster, inspector) = (self.run.cluster(), self.run.cluster().inspect());
        let (mut evicted, mut preempted) = (Vec::new(), Vec::new());
        for seen in before.pods.iter().filter(|it| !it.is_faded && after.pod(it.uid).is_none_or(|it| it.is_faded)) {
            let pod = cluster.pods().chain(inspector.departed()).find(|pod| pod.uid() == seen.uid);
            let (groups, culprit): (&mut Vec<(String, Vec<&str>)>, _) = match pod.and_then(|it| inspector.deletion(it))
            {
                Some((_, Cause::Taint(eviction))) => (&mut evicted, eviction.taint.to_string()),
                Some((_, Cause::Preemption { by, .. })) => (&mut preempted, by.to_string()),
                _ => continue,
            };
            match groups.iter_mut().find(|(other, _)| *other == culprit) {
                Some((_, pods)) => pods.push(&seen.name),
                None => groups.push((culprit, vec![&seen.name])),
            }
        }
        let evictions = evicted.into_iter().map(|(taint, pods)| message!("figure-evicted", taint, pods = names(pods)));
        let preemptions = preempted.into_iter().map(|(by, pods)| message!("figure-preempted", by, pods = names(pods)));
        evictions.chain(preemptions).collect()
    }
}

/// The caption for a command that has failed. Its line is added to `lines`.
fn failure(entry: &Entry, lines: &mut Vec<usize>) -> Option<(Time, Caption)> {
    let code = i64::from(entry.exit_code.filter(|code| *code != 0)?);
    lines.push(entry.line);
    let said = entry.stderr.lines().find(|line| !line.trim().is_empty() && !line.starts_with("Warning:"));
    let error = said.map_or_else(|| message!("figure-failed", code), Message::verbatim);
    Some((entry.finished?, Caption::Error(error)))
}
