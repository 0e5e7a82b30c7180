//! The queue of steps for the engine. One runs at a time, so each starts from the result of the one before.

use std::collections::VecDeque;

use schedlab_protocol::{Action, Outcome, Progress, Request, Severity, Step, Update, Viewport};

use super::State;
use crate::message::{Effect, Question, Sharing};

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
pub(super) struct Job {
    pub action: Action,
    pub origin: Origin,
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
    pub halted: Option<String>,
}

impl Steps {
    /// Whether the view is the answer to everything asked so far.
    pub fn is_idle(&self) -> bool {
        self.running.is_none() && self.queue.is_empty()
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
    matches!(action, Look | Seek(_) | Advance(_) | NextEvent | PreviousEvent | ToEnd | FinishWaiting | OpenLink(_))
}

impl State {
    /// Does what the user asked, unless the page is read-only and it would change the scenario.
    pub(super) fn act(&mut self, action: Action, origin: Origin) {
        if self.options.read_only && !only_looks(&action) {
            return;
        }
        if !only_looks(&action) {
            self.notice = None;
        }
        if matches!(action, Action::Seek(_) | Action::NextEvent | Action::PreviousEvent) {
            self.clock.pause();
        }
        self.steps.halted = None;
        self.enqueue(action, origin);
    }

    pub(super) fn enqueue(&mut self, action: Action, origin: Origin) {
        // Every step shows the latest viewport, and only the last of several seeks matters.
        match (self.steps.queue.back().map(|job| &job.action), &action) {
            (Some(_), Action::Look) => return,
            (Some(Action::Look), _) | (Some(Action::Seek(_)), Action::Seek(_)) => drop(self.steps.queue.pop_back()),
            _ => {}
        }
        self.steps.queue.push_back(Job { action, origin });
    }

    /// Asks for a fresh view.
    pub(super) fn look(&mut self) {
        if self.steps.halted.is_none() {
            self.enqueue(Action::Look, Origin::Page);
        }
    }

    /// Forgets what was asked about the old scenario, and shows the one that the page now holds.
    pub(super) fn scenario_replaced(&mut self) {
        self.steps.queue.clear();
        self.steps.superseded = self.steps.running.is_some();
        self.steps.engine_holds_scenario = false;
        self.steps.halted = None;
        self.notice = None;
        self.clock.pause();
        self.look();
    }

    pub(super) fn cancel(&mut self) {
        self.steps.cancelling = self.steps.running.is_some();
        self.clock.pause();
    }

    pub(super) fn send_step(&mut self) {
        if self.steps.running.is_some() {
            return;
        }
        let Some(job) = self.steps.queue.pop_front() else { return };
        self.steps.revision = self.steps.revision.wrapping_add(1);
        let step = Step {
            revision: self.steps.revision,
            scenario: (!self.steps.engine_holds_scenario).then(|| self.scenario.clone()),
            cursor: self.cursor,
            action: job.action.clone(),
            viewport: Viewport {
                draft: self.editors.preview(),
                file: self.editors.open.clone(),
                known_digest: self.editors.known_digest(&self.view),
                ..self.viewport.clone()
            },
        };
        self.steps.engine_holds_scenario = true;
        self.steps.running = Some(job);
        self.effects.push(Effect::Ask(Question::Step, Request::Step(Box::new(step))));
    }

    pub(super) fn working(&mut self, progress: Progress) {
        let is_seek = |job: Option<&Job>| job.is_some_and(|job| matches!(job.action, Action::Seek(_)));
        if self.steps.superseded || (is_seek(self.steps.running.as_ref()) && is_seek(self.steps.queue.front())) {
            self.finish_job();
            return;
        }
        self.steps.progress = Some(progress);
        let request = if self.steps.cancelling { Request::Cancel } else { Request::Continue };
        self.effects.push(Effect::Ask(Question::Step, request));
    }

    /// Takes the running job, unless its answer no longer applies.
    fn finish_job(&mut self) -> Option<Job> {
        self.steps.progress = None;
        self.steps.cancelling = false;
        let superseded = std::mem::take(&mut self.steps.superseded);
        self.steps.running.take().filter(|_| !superseded)
    }

    pub(super) fn updated(&mut self, update: Update) {
        let Some(job) = self.finish_job().filter(|_| update.view.revision == self.steps.revision) else { return };
        let Update { scenario, outcome, notice, select, view } = update;
        let accepted = !matches!(outcome, Outcome::Refused | Outcome::Incomplete);
        let failed = notice.as_ref().is_some_and(|notice| notice.severity == Severity::Error);
        if std::mem::take(&mut self.steps.retrying) {
            self.notify(Severity::Warning, "The engine stopped and was restarted. Nothing was lost.".into());
        }
        if let Some(scenario) = scenario {
            self.take_scenario(scenario, &job.action);
        }
        if select.is_some() {
            self.viewport.selected = select;
        }
        self.move_cursor(view.cursor);
        self.view = view;
        if accepted {
            self.editors.committed(&job.action);
        }
        self.files_updated(&job.action);
        if job.origin == Origin::Form && accepted && !failed {
            self.dialog = None;
        }
        if let Some(notice) = notice {
            let form_is_gone = job.origin == Origin::Form && self.dialog.is_none();
            self.notice = Some((if form_is_gone { Origin::Page } else { job.origin }, notice));
        }
        if let (Action::Run(text), Origin::Terminal) = (job.action, job.origin) {
            self.prompt_answered(text, &outcome);
        }
        if let Outcome::Edit(file) = outcome {
            self.start_draft(file);
        }
        self.prompt.entries_changed(self.view.terminal.total);
        self.follow_tour();
        if !std::mem::replace(&mut self.has_view, true) {
            self.first_view_shown();
        }
        if self.options.embedded && !self.clock.is_playing() {
            self.share(Sharing::Playground);
        }
    }

    /// The engine is restarted once for a job. If that fails too, the scenario or the action is the cause.
    pub(super) fn crashed(&mut self, problem: String) {
        self.steps.engine_holds_scenario = false;
        self.editors.previewing = false;
        let Some(job) = self.finish_job() else { return };
        if std::mem::take(&mut self.steps.retrying) {
            if let (Action::Run(text), Origin::Terminal) = (job.action, job.origin) {
                self.prompt_answered(text, &Outcome::Refused);
            }
            self.steps.queue.clear();
            self.steps.halted = Some(problem);
            self.clock.pause();
            self.dialog = None;
        } else {
            self.steps.retrying = true;
            self.steps.queue.push_front(job);
        }
    }
}
