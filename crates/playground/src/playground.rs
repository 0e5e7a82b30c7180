//! Takes requests in turn, and cuts long steps into slices.

use std::rc::Rc;

use schedlab_cluster::Budget;
use schedlab_message::message;
use schedlab_protocol::{
    Action, GridQuery, Notice, Outcome, Progress, Request, Response, Scenario, Severity, Step, Update, Viewport,
};
use schedlab_scenario::ScriptError;
use schedlab_session::{Goal, Session};

use crate::action::{self, Continuation, Report, Stage};
use crate::convert::engine_cursor;
use crate::follow::Followed;
use crate::question::Questions;
use crate::view::{Frame, Views};
use crate::what_if::Drill;
use crate::{figure, fixes, preview, release, share, typing};

/// The work in one slice, in a cluster budget's units: about 30 ms in a browser.
const SLICE: u64 = 15_000;

/// Answers the page.
pub struct Playground {
    session: Session,
    /// The scenario as the page knows it.
    known: Scenario,
    /// Why the page's script cannot be read. The page keeps its text, and sees an empty cluster until it is replaced.
    script_error: Option<ScriptError>,
    unfinished: Option<Unfinished>,
    was_at_limit: bool,
    views: Views,
    drill: Option<Drill>,
    questions: Questions,
}

impl Default for Playground {
    fn default() -> Playground {
        let session = Session::default();
        let known = scenario_of(&session);
        Playground {
            session,
            known,
            script_error: None,
            unfinished: None,
            was_at_limit: false,
            views: Views::default(),
            drill: None,
            questions: Questions::default(),
        }
    }
}

/// A step that is under way.
struct Unfinished {
    revision: u32,
    cursor: schedlab_protocol::Cursor,
    viewport: Viewport,
    /// The user is dragging along the track, which must not move under the pointer.
    is_scrubbing: bool,
    /// The session has not gone to `cursor`, since the action was expected to replace the scenario.
    has_skipped_cursor: bool,
    /// The selected pod, if the script may change.
    followed: Option<Followed>,
    /// What to do once the session's work is done.
    continuation: Continuation,
}

impl Playground {
    /// The response to `request`. It takes about one slice of work at most.
    pub fn handle(&mut self, request: Request) -> Response {
        match request {
            Request::Step(step) => {
                let step = self.begin(*step);
                self.resume(step)
            }
            Request::Continue => self.unfinished.take().map_or_else(out_of_turn, |step| self.resume(step)),
            Request::Cancel => self.unfinished.take().map_or_else(out_of_turn, |step| self.cancel(step)),
            Request::Check { document, text } => Response::Checked(typing::check(&self.session, &document, &text)),
            Request::Complete { document, text, offset } => {
                Response::Completions(typing::complete(self.session.run(), &document, &text, offset))
            }
            Request::Hover { text, offset } => Response::Hover(typing::hover(self.session.run(), &text, offset)),
            Request::Preview(click) => {
                Response::Preview(preview::evictions(self.session.run(), &click).unwrap_or_default())
            }
            Request::Share(query) => Response::Link(match &self.unfinished {
                Some(step) => share::link(&self.known, &query, engine_cursor(step.cursor), None),
                None => share::link(&self.known, &query, self.session.run().cursor(), Some(self.session.run())),
            }),
            Request::Figure(query) => Response::Figure(figure::figure(&query)),
            Request::Shrink(asked) => {
                let session = self.unfinished.is_none().then_some(&self.session);
                Response::Search(self.questions.advance(asked, session, self.drill.as_ref()))
            }
            Request::Fixes(_) if self.unfinished.is_some() => out_of_turn(),
            Request::Fixes(subject) => Response::Fixes(fixes::tried(self.session.run().cluster(), &subject)),
            Request::Search => Response::Searched(self.unfinished.is_some() || self.views.search(&self.session)),
            Request::Lesson(query) => crate::lesson::answer(query),
            Request::Grid(query) => self.grid(&query),
            Request::OpenFault(name) => {
                self.drill.as_ref().and_then(|drill| drill.open(&name)).map_or_else(drill_is_lost, Response::Fault)
            }
        }
    }

    fn grid(&mut self, query: &GridQuery) -> Response {
        match &query.start {
            Some(_) if self.unfinished.is_some() => return out_of_turn(),
            Some(label) => self.drill = Some(Drill::new(&self.session, label)),
            None => {}
        }
        let Some(drill) = &mut self.drill else { return drill_is_lost() };
        Response::Grid(Box::new(drill.answer(query, &mut Budget::new(SLICE))))
    }

    fn begin(&mut self, step: Step) -> Unfinished {
        let Step { revision, scenario, cursor, action, viewport } = step;
        let is_scrubbing = matches!(action, Action::Seek(_));
        // These actions do not depend on where the cursor was, so going there first would be wasted work.
        let has_skipped_cursor = scenario.is_some() && matches!(action, Action::OpenLink(..) | Action::Import(_));
        let start = match action {
            Action::Seek(target) => target,
            _ if has_skipped_cursor => Default::default(),
            _ => cursor,
        };
        if scenario.is_some() || matches!(action, Action::OpenLink(..) | Action::Import(_) | Action::SetScript(_)) {
            self.views = Views::default();
        }
        let may_rename = scenario.is_some()
            || matches!(action, Action::Replay(_) | Action::SetScript(_))
            || matches!(&action, Action::Run(text) if text.contains("use kubernetes"));
        let selected = viewport.selected.as_ref().filter(|_| may_rename);
        let followed = selected.and_then(|pod| Followed::of(self.session.run().cluster(), pod));
        if let Some(scenario) = scenario {
            self.adopt(scenario);
        }
        let continuation = match &self.script_error {
            Some(error) => action::despite_unreadable_script(action, error),
            None => Continuation::Act(action),
        };
        self.session.seek(Goal::Cursor(engine_cursor(start)));
        Unfinished { revision, cursor, viewport, is_scrubbing, has_skipped_cursor, followed, continuation }
    }

    fn adopt(&mut self, scenario: Scenario) {
        self.script_error = self.session.set_script(scenario.script).err();
        if self.script_error.is_some() {
            self.session = Session::default();
        }
        self.session.set_seed(scenario.seed);
        self.known = scenario_of(&self.session);
    }

    fn resume(&mut self, mut step: Unfinished) -> Response {
        while self.session.work(SLICE).is_ok() {
            if release::leave_beginning(&mut self.session) {
                continue;
            }
            match action::advance(&mut self.session, std::mem::take(&mut step.continuation), &step.viewport) {
                Stage::Next(continuation) => step.continuation = continuation,
                Stage::Done(report) if step.has_skipped_cursor && report.outcome == Outcome::Refused => {
                    // The old scenario stays, so it must be shown where the user left it.
                    self.session.seek(Goal::Cursor(engine_cursor(step.cursor)));
                    (step.continuation, step.has_skipped_cursor) = (Continuation::Report(report), false);
                }
                Stage::Done(report) => return self.finish(&step, report),
            }
        }
        self.unfinished = Some(step);
        Response::Working(self.progress())
    }

    fn cancel(&mut self, step: Unfinished) -> Response {
        self.session.cancel(SLICE);
        let report = action::cancelled(&step.continuation, &self.session);
        self.finish(&step, report)
    }

    fn finish(&mut self, step: &Unfinished, mut report: Report) -> Response {
        let current = scenario_of(&self.session);
        let is_changed = !Rc::ptr_eq(&current.script, &self.known.script)
            || current.seed != self.known.seed
            || (self.script_error.is_some() && matches!(report.outcome, Outcome::Done | Outcome::Opened(_)));
        if is_changed {
            (self.known, self.script_error) = (current.clone(), None);
        }
        report.select = report.select.or_else(|| step.followed.as_ref()?.successor(self.session.run().cluster()));
        let reselected = report.select.clone().map(|pod| Viewport { selected: Some(pod), ..step.viewport.clone() });
        let viewport = reselected.as_ref().unwrap_or(&step.viewport);
        let frame = Frame { revision: step.revision, viewport, is_scrubbing: step.is_scrubbing };
        let view = self.views.render(&mut self.session, &frame);
        let Report { outcome, notice, select, written } = report;
        let notice = notice.or_else(|| self.limit_notice());
        Response::Updated(Box::new(Update {
            scenario: is_changed.then_some(current),
            outcome,
            notice,
            select,
            written,
            view,
        }))
    }

    /// Names the simulator's limit that the cluster has run into, once.
    fn limit_notice(&mut self) -> Option<Notice> {
        let limit = self.session.run().cluster().limit_reached();
        let is_news = !std::mem::replace(&mut self.was_at_limit, limit.is_some());
        let text = message!("notice-limit", limit = limit.filter(|_| is_news)?);
        Report::saying(Severity::Warning, text).notice
    }

    fn progress(&self) -> Progress {
        let run = self.session.run();
        let now = run.cursor().at;
        let percent = |done: f64, all: f64| Some((100.0 * done / all) as u8);
        let pods = run.cluster().pod_count();
        match self.session.destination().filter(|end| *end > now) {
            Some(end) if now.0 > 0 => Progress {
                text: message!("notice-progress-time", now = now.clock(), end = end.clock()),
                percent: percent(now.seconds(), end.seconds()),
            },
            _ => {
                let (started, all) = (run.next_command(), self.session.script().commands().len());
                Progress {
                    text: message!("notice-progress-commands", clock = now.clock(), started, all, pods),
                    percent: percent(started as f64, all as f64).filter(|_| started < all),
                }
            }
        }
    }
}

fn scenario_of(session: &Session) -> Scenario {
    Scenario { script: Rc::clone(session.text()), seed: session.seed() }
}

fn out_of_turn() -> Response {
    Response::Failed(message!("notice-out-of-turn"))
}

fn drill_is_lost() -> Response {
    Response::Failed(message!("whatif-lost"))
}
