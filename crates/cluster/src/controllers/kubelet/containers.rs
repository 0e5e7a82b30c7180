//! Starts and restarts the containers of a pod that has met a faulty image.
//!
//! Upstream: `SyncPod` in `pkg/kubelet/kuberuntime/kuberuntime_manager.go`.

use std::rc::Rc;

use schedlab_api::{Object, Time, Value};

use crate::pod::{Container, Containers, Course, Exit, Retries, Role};
use crate::store::Store;
use crate::{ImageFault, Phase, Pod};

/// Brings the containers up to date. Returns the pod's phase, and when they next need the kubelet.
pub(super) fn sync(pod: &mut Pod, store: &mut Store) -> (Phase, Option<Time>) {
    let mut containers = pod.containers.as_deref().cloned().unwrap_or_else(|| Containers::of(pod));
    let (mut is_blocked, mut next) = (false, None);
    store.charge(containers.all.len());
    for (container, (spec, _)) in containers.all.iter_mut().zip(pod.container_specs()) {
        if is_blocked && container.course == Course::Waiting {
            continue;
        }
        let before = container.retries();
        next = next.into_iter().chain(Turn { container, pod, store }.take(spec["image"].text())).min();
        is_blocked |= container.blocks();
        for event in pod.repeated_events(container).into_iter().filter(|_| container.retries() != before) {
            match event.is_warning {
                true => store.warn((&*pod).into(), "kubelet", event.reason, event.message.into()),
                false => store.report((&*pod).into(), "kubelet", event.reason, event.message.into()),
            }
        }
    }
    containers.unheard_since = None;
    let phase = containers.phase();
    if pod.containers.as_deref() != Some(&containers) {
        pod.containers = Some(Rc::new(containers));
    }
    (phase, next)
}

/// The kubelet's look at one container.
struct Turn<'a> {
    container: &'a mut Container,
    pod: &'a Pod,
    store: &'a Store,
}

impl Turn<'_> {
    fn take(mut self, image: &str) -> Option<Time> {
        let now = self.store.now;
        let is_new_image = *self.container.image != *image;
        if is_new_image {
            self.container.image = image.into();
        }
        let fault = self.store.images().at_start(image, self.pod);
        match self.container.course {
            Course::Exited(_) => {}
            Course::Waiting => self.start(fault, now),
            Course::Running { since, .. } if is_new_image => {
                self.container.last_exit = Some(Exit { started: since, finished: now, code: 0 });
                self.start(fault, now);
            }
            Course::Running { since, is_ready } => match self.store.images().everywhere(image) {
                Some(ImageFault::Crash(code)) => self.crash(Exit { started: since, finished: now, code }),
                Some(ImageFault::NeverReady) => self.container.course = Course::Running { since, is_ready: false },
                _ => {
                    let is_ready = is_ready || fault != Some(ImageFault::NeverReady);
                    self.container.course = Course::Running { since, is_ready };
                }
            },
            // The back-off belongs to the image, so another image is tried at once.
            Course::Pulling(_) | Course::Crashing(..) if is_new_image => self.retry(fault, now, now),
            Course::Pulling(_) | Course::Crashing(..) if fault == self.container.fault() => self.container.turns = None,
            Course::Pulling(retries) | Course::Crashing(retries, _) => {
                let due = *self.container.turns.get_or_insert(retries.latest(now).next());
                if now < due {
                    return Some(due);
                }
                self.retry(fault, retries.before(due).at, due);
            }
        }
        self.finish_work()
    }

    /// Leaves a series of tries, as it stood at `last`, and starts anew.
    fn retry(&mut self, fault: Option<ImageFault>, last: Time, at: Time) {
        let container = &mut *self.container;
        (container.restarts, container.last_exit) = (container.restarts_at(last), container.exit_at(last));
        container.turns = None;
        self.start(fault, at);
    }

    fn start(&mut self, fault: Option<ImageFault>, at: Time) {
        if fault == Some(ImageFault::PullError) {
            return self.container.course = Course::Pulling(Retries { first: at, step: 1 });
        }
        self.container.restarts += i64::from(self.container.last_exit.is_some());
        let exit = |code| Exit { started: at, finished: at, code };
        match fault {
            Some(ImageFault::Crash(code)) => self.crash(exit(code)),
            _ if self.container.role == Role::Init => self.container.course = Course::Exited(exit(0)),
            _ => self.container.course = Course::Running { since: at, is_ready: fault.is_none() },
        }
    }

    fn crash(&mut self, exit: Exit) {
        let is_final = self.container.role != Role::Sidecar && self.pod.spec_json()["restartPolicy"] == "Never";
        let retries = Retries { first: exit.finished, step: 0 };
        self.container.course = if is_final { Course::Exited(exit) } else { Course::Crashing(retries, exit) };
    }

    /// Ends a container whose work is done, or says when it will be.
    fn finish_work(self) -> Option<Time> {
        let (Role::Main, Course::Running { since, .. }) = (self.container.role, self.container.course) else {
            return None;
        };
        let finished = since.plus_seconds(self.pod.template.run_seconds?);
        if self.store.now < finished {
            return Some(finished);
        }
        self.container.course = Course::Exited(Exit { started: since, finished, code: 0 });
        None
    }
}

/// Gives an imported pod, whose phase is set, the crash loops, failing pulls and restart counts in its `status`. The
/// containers that its workload starts later meet the same faults.
///
/// Of each container status it reads `name`, `ready`, `restartCount`, `state.waiting.reason`, and the `exitCode` and
/// `finishedAt` of `state.terminated` and `lastState.terminated`.
pub(crate) fn resume(pod: &mut Pod, status: &Value, store: &mut Store) {
    let statuses = || ["initContainerStatuses", "containerStatuses"].into_iter().flat_map(|list| status[list].items());
    if pod.is_finished() || statuses().all(|each| each["restartCount"].int() == 0 && fault_in(each).is_none()) {
        return;
    }
    let (mut containers, now) = (Containers::of(pod), store.now);
    for container in &mut containers.all {
        let Some(seen) = statuses().find(|each| each["name"] == *container.name) else { continue };
        let ended = [&seen["state"]["terminated"], &seen["lastState"]["terminated"]];
        let ended = ended.into_iter().find(|ended| ended.is_object());
        let finished = ended.and_then(|ended| Time::from_timestamp(ended["finishedAt"].text()));
        let finished = finished.map_or(now, |finished| finished.min(now));
        let exit = |code| Exit { started: finished, finished, code };
        container.restarts = seen["restartCount"].int().clamp(0, i32::MAX.into());
        container.last_exit = (container.restarts > 0).then(|| exit(exit_code_in(seen).unwrap_or(1)));
        let Some(fault) = fault_in(seen) else {
            // A container that starts here has not restarted by that.
            container.last_exit.take_if(|_| container.course == Course::Waiting);
            continue;
        };
        // The back-off has just begun, whenever the dump was made.
        let retries = |step| Retries { first: now.plus_seconds(-2), step };
        container.course = match fault {
            ImageFault::Crash(code)
                if container.role != Role::Sidecar && pod.spec_json()["restartPolicy"] == "Never" =>
            {
                container.course = Course::Exited(exit(code));
                continue;
            }
            ImageFault::Crash(code) => Course::Crashing(retries(container.restarts.max(1) as usize), exit(code)),
            _ => Course::Pulling(retries(usize::MAX)),
        };
        store.edit_images(|images| images.mark_for_workload(&container.image, pod, fault));
    }
    // A fault that is simulated accounts for its not being ready, and can be cured.
    pod.is_unhealthy &= containers.all.iter().all(|each| each.fault().is_none());
    pod.containers = Some(Rc::new(containers));
}

fn exit_code_in(status: &Value) -> Option<u8> {
    let code = ["state", "lastState"].iter().find_map(|state| status[*state]["terminated"]["exitCode"].as_i64());
    code?.try_into().ok()
}

fn fault_in(status: &Value) -> Option<ImageFault> {
    let crash = ImageFault::Crash(exit_code_in(status).filter(|code| *code != 0).unwrap_or(1));
    match status["state"]["waiting"]["reason"].text() {
        "ErrImagePull" | "ImagePullBackOff" | "ErrImageNeverPull" | "InvalidImageName" => Some(ImageFault::PullError),
        "CrashLoopBackOff" | "RunContainerError" => Some(crash),
        _ => (status["state"]["terminated"]["exitCode"].int() != 0).then_some(crash),
    }
}
