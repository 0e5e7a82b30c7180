//! `kubectl rollout status`: prints a line whenever the rollout moves on, until it is done.

use std::rc::Rc;

use schedlab_api::{Kind, Object, Time, Value};
use schedlab_cluster::Cluster;
use schedlab_message::{Message, message, sentences};

use super::revisions::REVISION;
use super::{SELECTOR, workloads};
use crate::args::Args;
use crate::awaiting::deadline;
use crate::command::Command;
use crate::failure::Failure;
use crate::fields::{Fields, condition};
use crate::flags::{self, Flag};
use crate::resource::{Identity, Target};
use crate::session::Session;
use crate::waiter::{Outcome, Step, Task, proceed};

pub static COMMAND: Command = Command {
    path: "rollout status",
    summary: "Wait until a rollout is done",
    examples: "deployment/web\ndaemonset/agent --timeout=60s",
    flags: &[
        &[
            flags::TIMEOUT,
            Flag::switch("watch", "With =false, print the present state and do not wait").short('w'),
            Flag::integer("revision", "Fail if another revision is rolling out"),
        ],
        SELECTOR,
        flags::FILES,
    ],
    run,
    ..Command::GROUP
};

fn unsupported(target: &Target) -> Failure {
    format!("no status viewer has been implemented for {}", super::group_kind(target)).into()
}

fn run(args: &Args, session: &mut Session) -> Outcome {
    let following = Following {
        workloads: workloads(args, session, &unsupported)?.iter().map(Identity::of).collect(),
        done: 0,
        revision: args.integer("revision").filter(|number| *number > 0),
        watches: !args.is_off("watch"),
        deadline: deadline(args.timeout(), session.cluster.now()),
        last_line: String::new(),
    };
    proceed(Box::new(following), session)
}

#[derive(Clone)]
struct Following {
    workloads: Rc<[Identity]>,
    done: usize,
    revision: Option<i64>,
    watches: bool,
    deadline: Option<Time>,
    last_line: String,
}

impl Task for Following {
    fn poll(&mut self, session: &mut Session) -> Result<Step, Failure> {
        while let Some(identity) = self.workloads.get(self.done) {
            let workload = identity.fetch(session.cluster).ok_or("object has been deleted")?;
            let (step, line) = progress(&workload, self.revision)?;
            if line != self.last_line {
                session.say(&line);
                self.last_line = line;
            }
            if step == Step::Waiting && self.watches {
                let is_late = self.deadline.is_some_and(|deadline| session.cluster.now() >= deadline);
                return if is_late { Err("timed out waiting for the condition".into()) } else { Ok(Step::Waiting) };
            }
            self.done += 1;
            self.last_line.clear();
        }
        Ok(Step::Done)
    }

    fn deadline(&self) -> Option<Time> {
        self.deadline
    }

    fn waiting_for(&self, cluster: &Cluster) -> Message {
        // kubectl's own line, which is never translated.
        let line = Message::verbatim(self.last_line.trim_end_matches('.').replacen("waiting", "Waiting", 1) + ".");
        let Some(identity) = self.workloads.get(self.done) else { return line };
        let is_own = |pod: &&schedlab_cluster::Pod| {
            pod.namespace() == identity.namespace && *pod.workload().name == *identity.name
        };
        match cluster.pods().filter(is_own).find(|pod| pod.node().is_none()) {
            Some(pod) => sentences(&[line, message!("waiting-pending-pod", pod = pod.name())]),
            None if identity.fetch(cluster).is_some_and(|target| target.object.at("spec.paused").flag()) => {
                sentences(&[line, message!("waiting-paused")])
            }
            None => line,
        }
    }
}

fn progress(workload: &Target, revision: Option<i64>) -> Result<(Step, String), Failure> {
    let object = &workload.object;
    if workload.kind == Kind::DEPLOYMENT {
        let running = object.annotation(REVISION).unwrap_or("0");
        if let Some(wanted) = revision.filter(|wanted| wanted.to_string() != running) {
            return Err(
                format!("desired revision ({wanted}) is different from the running revision ({running})").into()
            );
        }
        if condition(object, "Progressing").text_at("reason") == "ProgressDeadlineExceeded" {
            return Err(format!("deployment \"{}\" exceeded its progress deadline", object.name()).into());
        }
        return Ok(finish("deployment", object, deployment(object)));
    }
    if object.text_at("spec.updateStrategy.type") != "RollingUpdate" {
        return Err("rollout status is only available for RollingUpdate strategy type".into());
    }
    Ok(if workload.kind == Kind::DAEMON_SET {
        finish("daemon set", object, daemon_set(object))
    } else {
        stateful_set(object)
    })
}

fn finish(noun: &str, object: &Value, lack: Option<String>) -> (Step, String) {
    match lack {
        Some(lack) => (Step::Waiting, format!("Waiting for {noun} \"{}\" rollout to finish: {lack}...", object.name())),
        None => (Step::Done, format!("{noun} \"{}\" successfully rolled out", object.name())),
    }
}

fn deployment(object: &Value) -> Option<String> {
    let [desired, total, updated, available] =
        ["spec.replicas", "status.replicas", "status.updatedReplicas", "status.availableReplicas"]
            .map(|path| object.int_at(path));
    if updated < desired {
        Some(format!("{updated} out of {desired} new replicas have been updated"))
    } else if total > updated {
        Some(format!("{} old replicas are pending termination", total - updated))
    } else {
        (available < updated).then(|| format!("{available} of {updated} updated replicas are available"))
    }
}

fn daemon_set(object: &Value) -> Option<String> {
    let [desired, updated, available] = ["desiredNumberScheduled", "updatedNumberScheduled", "numberAvailable"]
        .map(|field| object.at("status").int_at(field));
    if updated < desired {
        Some(format!("{updated} out of {desired} new pods have been updated"))
    } else {
        (available < desired).then(|| format!("{available} of {desired} updated pods are available"))
    }
}

fn stateful_set(object: &Value) -> (Step, String) {
    let [desired, ready, updated, current] =
        ["spec.replicas", "status.readyReplicas", "status.updatedReplicas", "status.currentReplicas"]
            .map(|path| object.int_at(path));
    let (revision, rolling) = (object.text_at("status.updateRevision"), object.at("spec.updateStrategy.rollingUpdate"));
    let to_update = desired - rolling.int_at("partition");
    if ready < desired {
        (Step::Waiting, format!("Waiting for {} pods to be ready...", desired - ready))
    } else if !rolling.is_null() && updated < to_update {
        let lack = format!("{updated} out of {to_update} new pods have been updated");
        (Step::Waiting, format!("Waiting for partitioned roll out to finish: {lack}..."))
    } else if !rolling.is_null() {
        (Step::Done, format!("partitioned roll out complete: {updated} new pods have been updated..."))
    } else if revision != object.text_at("status.currentRevision") {
        (
            Step::Waiting,
            format!("waiting for statefulset rolling update to complete {updated} pods at revision {revision}..."),
        )
    } else {
        (Step::Done, format!("statefulset rolling update complete {current} pods at revision {revision}..."))
    }
}
