//! Evicting one node's pods side by side, each retried until its budget allows it or time runs out.

use schedlab_api::{ApiError, Kind, Object, Selector, StatusReason, Time};
use schedlab_cluster::{Cluster, DeleteOptions};
use schedlab_message::{Message, message};

use super::Options;
use super::selection::skip_time;
use crate::failure::{aggregate, quoted};
use crate::fields::Fields;
use crate::print::age;
use crate::resource::{Identity, in_namespace};
use crate::session::Session;
use crate::waiter::Step;
use crate::writer::DryRun;

const RETRY_SECONDS: i64 = 5;

#[derive(Clone, Copy)]
enum Stage {
    /// The eviction is to be tried at this time.
    Due(Time),
    /// It was accepted. The drain gives up waiting for the pod at this time, if it has one.
    Terminating(Option<Time>),
}

#[derive(Clone)]
pub struct Evictions {
    pods: Vec<(Identity, Stage)>,
    pub deadline: Option<Time>,
    errors: Vec<String>,
    left_behind: Vec<String>,
}

impl Evictions {
    pub fn new(pods: Vec<Identity>, now: Time, deadline: Option<Time>) -> Evictions {
        let pods = pods.into_iter().map(|pod| (pod, Stage::Due(now))).collect();
        Evictions { pods, deadline, errors: Vec::new(), left_behind: Vec::new() }
    }

    pub fn poll(&mut self, node: &str, options: &Options, session: &mut Session) -> Result<Step, Vec<String>> {
        let is_late = self.deadline.is_some_and(|deadline| session.cluster.now() >= deadline);
        for (pod, stage) in std::mem::take(&mut self.pods) {
            match advance(&pod, stage, is_late, options, session) {
                Ok(Some(stage)) => self.pods.push((pod, stage)),
                Ok(None) => {}
                Err(error) => {
                    self.errors.push(error);
                    self.left_behind.push(format!("pod/{}", pod.name));
                }
            }
        }
        if !self.pods.is_empty() {
            return Ok(Step::Waiting);
        }
        if self.errors.is_empty() {
            return Ok(Step::Done);
        }
        let (node, error, pods) = (quoted(node), aggregate(&self.errors), self.left_behind.join("\n"));
        session.note(&format!("There are pending pods in node {node} when an error occurred: {error}\n{pods}"));
        Err(std::mem::take(&mut self.errors))
    }

    pub fn wake_at(&self) -> Option<Time> {
        let times = self.pods.iter().flat_map(|(_, stage)| match *stage {
            Stage::Due(time) => [Some(time), None],
            Stage::Terminating(skip) => [skip, self.deadline],
        });
        times.flatten().min()
    }

    pub fn waiting_for(&self, cluster: &Cluster) -> Message {
        match self.pods.iter().find(|(_, stage)| matches!(stage, Stage::Due(_))) {
            Some((pod, _)) => blocked_by_budget(pod, cluster),
            None => self.pods.first().map(|(pod, _)| pod.waiting_to_go(cluster)).unwrap_or_default(),
        }
    }
}

/// Takes one pod as far as it can go now. It has no next stage once the drain is done with it.
fn advance(
    pod: &Identity,
    stage: Stage,
    is_late: bool,
    options: &Options,
    session: &mut Session,
) -> Result<Option<Stage>, String> {
    let now = session.cluster.now();
    let named = || format!("{} -n {}", quoted(&pod.name), quoted(&pod.namespace));
    let timeout = || format!("global timeout reached: {}", age::human(options.timeout.unwrap_or_default().as_secs()));
    let skip = match stage {
        Stage::Due(time) if time > now => return Ok(Some(stage)),
        Stage::Due(_) => {
            if !options.disable_eviction || options.dry_run == DryRun::Client {
                session.say(&format!("evicting pod {}/{}{}", pod.namespace, pod.name, options.dry_run.suffix()));
            }
            if is_late {
                return Err(format!("error when evicting pods/{}: {}", named(), timeout()));
            }
            match request(pod, options, session.cluster) {
                Ok(()) if options.dry_run != DryRun::None => return Ok(None),
                Ok(()) => pod.fetch(session.cluster).and_then(|pod| skip_time(&pod.object, options)),
                Err(error) if error.reason == StatusReason::NotFound => return Ok(None),
                Err(error) if error.reason == StatusReason::TooManyRequests => {
                    session.note(&format!(
                        "error when evicting pods/{} (will retry after 5s): {}",
                        named(),
                        error.message
                    ));
                    return Ok(Some(Stage::Due(now.plus_seconds(RETRY_SECONDS))));
                }
                Err(error) => return Err(format!("error when evicting pods/{}: {}", named(), error.message)),
            }
        }
        Stage::Terminating(skip) => skip,
    };
    if pod.is_gone(session.cluster) {
        session.say(&format!("pod/{} {}", pod.name, if options.disable_eviction { "deleted" } else { "evicted" }));
        Ok(None)
    } else if skip.is_some_and(|skip| skip <= now) {
        Ok(None)
    } else if is_late {
        Err(format!("error when waiting for pod {} to terminate: {}", named(), timeout()))
    } else {
        Ok(Some(Stage::Terminating(skip)))
    }
}

fn request(pod: &Identity, options: &Options, cluster: &mut Cluster) -> Result<(), ApiError> {
    let dry_run = options.dry_run == DryRun::Server;
    let delete_options = DeleteOptions { grace_seconds: options.grace_seconds, dry_run, ..DeleteOptions::default() };
    match options.dry_run {
        DryRun::Client => Ok(()),
        _ if options.disable_eviction => cluster.delete(&Kind::POD, &pod.namespace, &pod.name, delete_options),
        _ => cluster.evict(&pod.namespace, &pod.name, delete_options),
    }
}

fn blocked_by_budget(pod: &Identity, cluster: &Cluster) -> Message {
    let labels = cluster.pod(&pod.namespace, &pod.name).map(|pod| pod.labels().clone()).unwrap_or_default();
    let budgets = cluster.list(&Kind::POD_DISRUPTION_BUDGET, &in_namespace(&pod.namespace)).unwrap_or_default();
    let budget = budgets.iter().find(|budget| Selector::from_value(budget.at("spec.selector")).matches(&labels));
    match budget.filter(|budget| budget.int_at("status.disruptionsAllowed") == 0) {
        Some(budget) => message!(
            "waiting-budget",
            pod = pod.name,
            budget = budget.name(),
            needed = budget.int_at("status.desiredHealthy"),
            healthy = budget.int_at("status.currentHealthy")
        ),
        None => message!("waiting-eviction", pod = pod.name),
    }
}
