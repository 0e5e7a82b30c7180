//! The containers of a pod that has met a faulty image. Those of any other pod simply follow its phase.
//!
//! Upstream: `getPhase` in `pkg/kubelet/kubelet_pods.go`, and `printPod` in `pkg/printers/internalversion/printers.go`.

use std::rc::Rc;

use schedlab_api::{Object, Time, Value};

use super::retries::Retries;
use super::{Phase, Pod};
use crate::ImageFault;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Init,
    Sidecar,
    Main,
}

/// The end of one run of a container.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Exit {
    pub started: Time,
    pub finished: Time,
    pub code: u8,
}

/// What a container does until its kubelet next writes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Course {
    /// For the init containers before it.
    Waiting,
    Pulling(Retries),
    /// The exit is that of the first try.
    Crashing(Retries, Exit),
    Running {
        since: Time,
        is_ready: bool,
    },
    Exited(Exit),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Container {
    pub name: Rc<str>,
    pub image: Rc<str>,
    pub role: Role,
    pub course: Course,
    /// Its restart count and its last exit when the course began.
    pub restarts: i64,
    pub last_exit: Option<Exit>,
    /// The try that will go differently, since the image's mark has changed.
    pub turns: Option<Time>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Containers {
    /// The init containers, then the others.
    pub all: Vec<Container>,
    /// When its node was cut off. The status stands still from then.
    pub unheard_since: Option<Time>,
}

impl Container {
    pub fn retries(&self) -> Option<Retries> {
        match self.course {
            Course::Pulling(retries) | Course::Crashing(retries, _) => Some(retries),
            _ => None,
        }
    }

    /// The fault that shows in its course.
    pub fn fault(&self) -> Option<ImageFault> {
        match self.course {
            Course::Pulling(_) => Some(ImageFault::PullError),
            Course::Crashing(_, exit) | Course::Exited(exit) if exit.code != 0 => Some(ImageFault::Crash(exit.code)),
            Course::Running { is_ready: false, .. } => Some(ImageFault::NeverReady),
            _ => None,
        }
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.course, Course::Running { is_ready: true, .. })
    }

    /// Whether the containers after it have to wait.
    pub fn blocks(&self) -> bool {
        self.role != Role::Main && !matches!(self.course, Course::Running { .. } | Course::Exited(Exit { code: 0, .. }))
    }

    pub fn restarts_at(&self, now: Time) -> i64 {
        match self.course {
            Course::Crashing(retries, _) => self.restarts + retries.latest(now).index,
            _ => self.restarts,
        }
    }

    /// The latest exit of a crash loop, or else the last one before its course.
    pub fn exit_at(&self, now: Time) -> Option<Exit> {
        let Course::Crashing(retries, first) = self.course else { return self.last_exit };
        let latest = retries.latest(now);
        Some(if latest.index == 0 { first } else { Exit { started: latest.at, finished: latest.at, ..first } })
    }

    pub fn is_backing_off(&self, now: Time) -> bool {
        self.retries().is_some_and(|retries| now >= retries.latest(now).backs_off())
    }

    /// `lastState`. While the state shows an exit, this is the one before.
    pub fn last_state(&self, now: Time) -> Option<Exit> {
        match self.course {
            Course::Crashing(retries, _) if !self.is_backing_off(now) => match retries.latest(now) {
                latest if latest.index == 0 => self.last_exit,
                latest => self.exit_at(retries.before(latest.at).at),
            },
            _ => self.exit_at(now),
        }
    }

    /// The reason in its state, with `Init:` in front.
    fn init_reason(&self, now: Time) -> Option<&'static str> {
        Some(match (self.course, self.is_backing_off(now)) {
            (Course::Pulling(_), false) => "Init:ErrImagePull",
            (Course::Pulling(_), true) => "Init:ImagePullBackOff",
            (Course::Crashing(..), true) => "Init:CrashLoopBackOff",
            (Course::Crashing(..) | Course::Exited(Exit { code: 1.., .. }), _) => "Init:Error",
            _ => return None,
        })
    }

    /// The reason in its state, if something is wrong.
    pub fn reason(&self, now: Time) -> Option<&'static str> {
        self.init_reason(now)?.strip_prefix("Init:")
    }
}

impl Containers {
    /// The containers of a pod that has been healthy so far.
    pub fn of(pod: &Pod) -> Self {
        let since = pod.phase_since;
        let all = pod.container_specs().map(|(spec, role)| Container {
            name: spec["name"].text().into(),
            image: spec["image"].text().into(),
            role,
            course: match role {
                _ if pod.phase == Phase::Pending => Course::Waiting,
                Role::Init => Course::Exited(Exit { started: since, finished: since, code: 0 }),
                Role::Sidecar | Role::Main => Course::Running { since, is_ready: true },
            },
            restarts: 0,
            last_exit: None,
            turns: None,
        });
        Self { all: all.collect(), unheard_since: None }
    }

    fn main(&self) -> impl Iterator<Item = &Container> + Clone {
        self.all.iter().filter(|each| each.role == Role::Main)
    }

    pub fn is_initialized(&self) -> bool {
        self.main().any(|each| each.course != Course::Waiting)
    }

    pub fn phase(&self) -> Phase {
        let has_failed = |each: &Container| matches!(each.course, Course::Exited(Exit { code: 1.., .. }));
        let has_never_run =
            |each: &Container| matches!(each.course, Course::Waiting | Course::Pulling(_)) && each.last_exit.is_none();
        if self.all.iter().any(|each| each.role == Role::Init && has_failed(each)) {
            Phase::Failed
        } else if self.main().any(has_never_run) {
            Phase::Pending
        } else if !self.main().all(|each| matches!(each.course, Course::Exited(_))) {
            Phase::Running
        } else if self.main().any(has_failed) {
            Phase::Failed
        } else {
            Phase::Succeeded
        }
    }
}

impl Pod {
    /// The init containers, then the others.
    pub(crate) fn container_specs(&self) -> impl Iterator<Item = (&Value, Role)> {
        let role = |spec: &Value| if spec["restartPolicy"] == "Always" { Role::Sidecar } else { Role::Init };
        let init = self.spec_json()["initContainers"].items().iter().map(move |spec| (spec, role(spec)));
        init.chain(self.spec_json()["containers"].items().iter().map(|spec| (spec, Role::Main)))
    }

    /// Empty unless it has met a faulty image.
    pub(crate) fn tracked_containers(&self) -> &[Container] {
        self.containers.as_ref().map_or(&[], |containers| &containers.all)
    }

    /// When the tries stopped, or the news of them did.
    fn last_report(&self) -> Option<Time> {
        let deleted = self.deletion.as_ref().map(|deletion| deletion.at);
        let ends = [self.containers.as_ref()?.unheard_since, deleted, self.is_finished().then_some(self.phase_since)];
        ends.into_iter().flatten().min()
    }

    /// The moment that its container statuses show.
    pub(crate) fn reported_at(&self, now: Time) -> Time {
        self.last_report().map_or(now, |last| last.min(now))
    }

    /// What the STATUS column says of a faulty container.
    pub fn trouble(&self, now: Time) -> Option<&'static str> {
        let (containers, now) = (self.containers.as_ref()?, self.reported_at(now));
        let of_main = containers.main().find_map(|each| each.reason(now));
        of_main.or_else(|| containers.all.iter().find_map(|each| each.init_reason(now)))
    }

    /// The RESTARTS column: the count, and when a container last exited.
    pub fn restarts(&self, now: Time) -> (i64, Option<Time>) {
        let Some(containers) = &self.containers else { return (0, None) };
        let (now, is_initialized) = (self.reported_at(now), containers.is_initialized());
        let counted = containers.all.iter().filter(|each| each.role != Role::Init || !is_initialized);
        let last = counted.clone().filter_map(|each| Some(each.last_state(now)?.finished)).max();
        (counted.map(|each| each.restarts_at(now)).sum(), last)
    }

    /// When a crash loop or a failing pull next shows in its status. That takes no write, so its version stays.
    pub fn next_status_change(&self, now: Time) -> Option<Time> {
        let tries = self.tracked_containers().iter().filter_map(|each| Some(each.retries()?.latest(now)));
        let changes = tries.map(|latest| if now < latest.backs_off() { latest.backs_off() } else { latest.next() });
        changes.min().filter(|_| self.last_report().is_none())
    }
}
