//! The queue of steps for the engine. One runs at a time, so each starts from the result of the one before.

use std::collections::VecDeque;

use schedlab_message::{Message, message};
use schedlab_protocol::{
    Action, Draft, Outcome, Progress, Request, Response, Severity, Step, Tab, Update, View, Viewport,
};

use super::{Screen, State};
use crate::event::{Dialog, Effect, Question};
use crate::work::Work;

/// A draft that is longer than this is not sent with every view just to keep links to its lines right.
const MOST_BYTES_FOR_LINKS: usize = 128 << 10;

/// Where an action came from, and so where its result is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Page,
    Form,
    Editor,
    Terminal,
    Script,
}

/// An action that waits for the engine, or that the engine is working on.
struct Job {
    action: Action,
    origin: Origin,
    /// The key of the lesson's Run button that it came from.
    block: Option<String>,
}

/// The page's side of its talk with the engine.
#[derive(Default)]
pub struct Steps {
    queue: VecDeque<Job>,
    running: Option<Job>,
    revision: u32,
    cancelling: bool,
    /// The running job has already been tried on an engine that then crashed.
    retrying: bool,
    pub(super) engine_holds_scenario: bool,
    /// The page has moved to another scenario since the running job was sent, so its answer no longer applies.
    superseded: bool,
    /// Set while a job takes more than one slice.
    pub progress: Option<Progress>,
    /// Why the engine cannot show this scenario. The page stops asking until the user acts.
    pub halted: Option<Message>,
    /// The job that it halted on.
    failed: Option<Job>,
    /// The running job gave the engine its scenario.
    has_sent_scenario: bool,
}

impl Steps {
    /// Whether the view is the answer to everything asked so far.
    pub fn is_idle(&self) -> bool {
        self.running.is_none() && self.queue.is_empty()
    }

    /// Whether a lesson's Run button is waiting for the engine.
    pub(super) fn has_block(&self, key: &str) -> bool {
        self.running.iter().chain(&self.queue).any(|job| job.block.as_deref() == Some(key))
    }

    pub(super) fn forget_queue(&mut self) {
        self.queue.clear();
    }

    fn push(&mut self, job: Job) {
        // Every step shows the latest viewport, and only the last of several seeks matters.
        match (self.queue.back().map(|job| &job.action), &job.action) {
            (Some(_), Action::Look) => return,
            (Some(Action::Look), _) | (Some(Action::Seek(_)), Action::Seek(_)) => drop(self.queue.pop_back()),
            _ => {}
        }
        self.queue.push_back(job);
    }

    /// Takes the running job, unless its answer no longer applies.
    fn finish_job(&mut self) -> Option<Job> {
        (self.progress, self.cancelling) = (None, false);
        let superseded = std::mem::take(&mut self.superseded);
        self.running.take().filter(|_| !superseded)
    }

    /// The time that the latest unanswered seek goes to.
    pub fn seeking(&self) -> Option<i64> {
        match self.queue.back().or(self.running.as_ref())?.action {
            Action::Seek(cursor) => Some(cursor.at),
            _ => None,
        }
    }
}

/// Whether an action leaves the scenario as it is, or opens one.
fn only_looks(action: &Action) -> bool {
    use Action::{Advance, FinishWaiting, Look, NextEvent, OpenLink, PreviousEvent, Seek, ToEnd};
    matches!(action, Look | Seek(_) | Advance(_) | NextEvent | PreviousEvent | ToEnd | FinishWaiting | OpenLink(..))
}

/// Carries out in the work what the engine says that a job has done.
fn record(work: &mut Work, job: &Job, update: &Update) {
    match &job.action {
        _ if matches!(update.outcome, Outcome::Refused | Outcome::Incomplete) => {}
        Action::Apply(file) | Action::Replace(file) if job.origin == Origin::Page => work.file_was_fixed(file),
        Action::Apply(file) | Action::Replace(file) | Action::Replay(file) => work.draft_was_written(file),
        Action::SetScript(script) if work.script_text() == *script => work.discard_script_draft(),
        _ => update.written.iter().for_each(|file| work.draft_was_written(file)),
    }
    if let Some(scenario) = &update.scenario {
        work.set_scenario(scenario.clone());
    }
    if let (Outcome::Ran { departure, .. }, Some(key), Some(attempt)) = (&update.outcome, &job.block, &mut work.lesson)
    {
        attempt.progress.record_run(key.clone(), departure.clone());
    }
}

impl State {
    /// Does what the user asked, unless the page is read-only and it would change the scenario.
    pub(super) fn act(&mut self, action: Action, origin: Origin) {
        self.start(Job { action, origin, block: None });
    }

    pub(super) fn act_for_block(&mut self, action: Action, key: String) {
        self.start(Job { action, origin: Origin::Page, block: Some(key) });
    }

    fn start(&mut self, job: Job) {
        if self.options.read_only && !only_looks(&job.action) {
            return;
        }
        if !only_looks(&job.action) {
            (self.screen.notice, self.navigation.failed) = (None, None);
        }
        if matches!(job.action, Action::Seek(_) | Action::NextEvent | Action::PreviousEvent) {
            self.pause();
        }
        self.screen.follows_replacement = !matches!(job.action, Action::Seek(_) | Action::PreviousEvent);
        (self.steps.halted, self.steps.failed) = (None, None);
        self.steps.push(job);
    }

    pub(super) fn enqueue(&mut self, action: Action, origin: Origin) {
        self.steps.push(Job { action, origin, block: None });
    }

    /// Asks for a fresh view.
    pub(super) fn look(&mut self) {
        if self.steps.halted.is_none() && self.turn > 0 {
            self.enqueue(Action::Look, Origin::Page);
        }
    }

    /// Does again whatever has failed: the engine's job, or a download.
    pub(super) fn retry(&mut self) {
        if let Some(job) = self.steps.failed.take() {
            if matches!(&job.action, Action::Run(text) if *text == self.prompt.text) {
                self.prompt.text.clear();
            }
            self.start(job);
        } else if self.screen.dialog == Some(Dialog::Lessons) {
            self.fetch_chapters();
        } else if let Some((wanted, movement)) = self.navigation.failed.take() {
            self.screen.notice = None;
            self.open(vec![wanted], movement);
        } else if let Some(attempt) = &self.work.lesson {
            self.screen.reading.course.take_if(|course| course.is_err());
            self.effects.push(Effect::FetchLesson(attempt.id.clone()));
        }
    }

    /// Forgets what was asked about the old scenario, and shows the one that the page now holds.
    pub(super) fn scenario_replaced(&mut self) {
        self.steps.forget_queue();
        self.steps.superseded = self.steps.running.is_some();
        self.steps.engine_holds_scenario = false;
        (self.steps.halted, self.steps.failed) = (None, None);
        self.pause();
        self.look();
    }

    pub(super) fn cancel(&mut self) {
        // An import is one command, which cannot stop halfway. So the page stays on its work, and ignores the answer.
        if self.steps.running.as_ref().is_some_and(|job| matches!(job.action, Action::Import(_))) {
            self.steps.progress = None;
            return self.scenario_replaced();
        }
        self.steps.cancelling = self.steps.running.is_some();
        self.pause();
    }

    pub(super) fn send_step(&mut self) {
        if self.steps.running.is_some() {
            return;
        }
        let Some(job) = self.steps.queue.pop_front() else { return };
        let viewport = match job.action {
            // What was selected or sought in the old work means nothing in the new.
            Action::OpenLink(..) | Action::Import(_) => Screen::first(self.options.panels).viewport,
            _ => Viewport {
                draft: self.previewed_draft(),
                drafts: self.drafts_for(&job),
                file: self.screen.editors.open.clone(),
                known_digest: self.known_digest(),
                goal: self.goal(),
                is_playing: self.clock.is_playing(),
                ..self.screen.viewport.clone()
            },
        };
        let steps = &mut self.steps;
        steps.revision = steps.revision.wrapping_add(1);
        steps.has_sent_scenario = !std::mem::replace(&mut steps.engine_holds_scenario, true);
        let scenario = steps.has_sent_scenario.then(|| self.work.scenario().clone());
        let step =
            Step { revision: steps.revision, scenario, cursor: self.work.cursor, action: job.action.clone(), viewport };
        if let Action::Import(dump) = &job.action {
            steps.progress = Some(Progress { text: message!("dump-importing", file = dump.name), percent: None });
        }
        steps.running = Some(job);
        self.effects.push(Effect::Ask(Question::Step, Request::Step(Box::new(step))));
    }

    fn drafts_for(&self, job: &Job) -> Vec<Draft> {
        let Viewport { selected, subject, panel, .. } = &self.screen.viewport;
        let may_write = matches!(job.origin, Origin::Terminal | Origin::Editor);
        let has_links = selected.is_some() || subject.is_some() || panel.tab == Tab::Advice;
        let is_needed = |draft: &&Draft| may_write || (has_links && draft.text.len() <= MOST_BYTES_FOR_LINKS);
        self.work.drafts().files.iter().filter(is_needed).cloned().collect()
    }

    pub(super) fn step_answered(&mut self, answer: Result<Response, Message>) {
        match answer {
            Ok(Response::Updated(update)) => self.updated(*update),
            Ok(Response::Working(progress)) => self.working(progress),
            Ok(Response::Failed(problem)) | Err(problem) => self.crashed(problem),
            Ok(_) => {}
        }
    }

    fn working(&mut self, progress: Progress) {
        let is_seek = |job: Option<&Job>| job.is_some_and(|job| matches!(job.action, Action::Seek(_)));
        if self.steps.superseded || (is_seek(self.steps.running.as_ref()) && is_seek(self.steps.queue.front())) {
            self.screen.stamp += 1;
            self.steps.finish_job();
            return;
        }
        self.steps.progress = Some(progress);
        let request = if self.steps.cancelling { Request::Cancel } else { Request::Continue };
        self.effects.push(Effect::Ask(Question::Step, request));
    }

    fn updated(&mut self, mut update: Update) {
        let Some(job) = self.steps.finish_job().filter(|_| update.view.revision == self.steps.revision) else { return };
        let was_restarted = std::mem::take(&mut self.steps.retrying);
        let is_revised = match (&job.action, update.scenario.clone(), &update.outcome) {
            (Action::OpenLink(fragment, _), Some(scenario), Outcome::Opened(drafts)) => {
                self.link_opened(fragment, scenario, drafts.clone());
                false
            }
            (Action::Import(dump), Some(scenario), _) => {
                self.imported(dump, scenario);
                false
            }
            (Action::OpenLink(..), ..) => {
                self.look();
                return self.opening_failed(update.notice.unwrap_or_default());
            }
            (action, scenario, _) => {
                if !only_looks(action) {
                    self.work.revise(|work| record(work, &job, &update));
                }
                scenario.is_some()
            }
        };
        if was_restarted {
            self.screen.notify(Severity::Warning, message!("page-engine-restarted"));
        }
        if update.select.is_some() {
            self.screen.viewport.selected = update.select.take();
        }
        self.take_view(&job, std::mem::take(&mut update.view));
        self.report(job, update);
        self.check_goal();
        self.follow_tour(is_revised);
    }

    fn take_view(&mut self, job: &Job, view: View) {
        // While the clock plays, the open file is checked against the cluster about once a real second.
        let is_frame = self.clock.is_playing() && matches!(job.action, Action::Advance(_));
        let is_put_off = is_frame && i64::from(view.revision) % self.clock.speed.min(20) != 0;
        self.screen.stamp += u32::from(self.steps.has_sent_scenario || !(job.action == Action::Look || is_put_off));
        self.work.cursor = view.cursor;
        let before = std::mem::replace(&mut self.screen.view, view);
        self.reveal(&before.nodes);
        self.files_updated();
        self.prompt.entries_changed(self.screen.view.terminal.total);
        if !std::mem::replace(&mut self.screen.has_view, true) && self.options.embedded {
            self.effects.push(Effect::ReportToHost { has_failed: false });
        }
        // An embed that opens at a time of its own gets there first.
        if self.options.autoplay && self.steps.is_idle() {
            self.options.autoplay = false;
            self.clock.play();
        }
    }

    /// Shows the result where the job came from.
    fn report(&mut self, job: Job, Update { outcome, notice, .. }: Update) {
        let has_failed = notice.as_ref().is_some_and(|notice| notice.severity == Severity::Error);
        if job.origin == Origin::Form && outcome != Outcome::Refused && !has_failed {
            self.screen.dialog = None;
        }
        if let (Action::Run(text), Origin::Terminal) = (job.action, job.origin) {
            self.prompt_answered(text, &outcome);
        }
        match (outcome, job.block) {
            (Outcome::Edit { file, .. }, _) => self.start_draft(file.clone(), Some(file.text)),
            (Outcome::Tabs(tabs), _) => self.open_tabs(tabs),
            (Outcome::Ran { output, .. }, Some(key)) => self.block_ran(key, output),
            _ => {}
        }
        if let Some(notice) = notice {
            let form_is_gone = job.origin == Origin::Form && self.screen.dialog.is_none();
            self.screen.notice = Some((if form_is_gone { Origin::Page } else { job.origin }, notice));
        }
    }

    /// The engine is restarted once for a job. If that fails too, the scenario or the action is the cause.
    fn crashed(&mut self, problem: Message) {
        self.steps.engine_holds_scenario = false;
        self.screen.editors.previewing = false;
        let Some(job) = self.steps.finish_job() else { return };
        if !std::mem::replace(&mut self.steps.retrying, true) {
            return self.steps.queue.push_front(job);
        }
        if let (Action::Run(text), Origin::Terminal) = (&job.action, job.origin) {
            self.prompt_answered(text.clone(), &Outcome::Refused);
        }
        self.steps.forget_queue();
        (self.steps.retrying, self.steps.halted, self.steps.failed) = (false, Some(problem), Some(job));
        self.pause();
        self.screen.dialog = None;
        if self.options.embedded && !self.screen.has_view {
            self.effects.push(Effect::ReportToHost { has_failed: true });
        }
    }
}
