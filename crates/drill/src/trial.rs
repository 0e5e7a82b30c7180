//! One fault, played on a copy of the baseline until the cluster is at rest or plainly stuck.

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Kind, Object, Time};
use schedlab_cluster::{Budget, Cluster, OutOfBudget};
use schedlab_explanation::answer::Subject;
use schedlab_explanation::drill::{Fault, Row, Verdict};

use schedlab_scenario::{quote, seconds};

use crate::Baseline;
use crate::cause::{self, Hold};
use crate::delays::Delays;
use crate::outcome::{Lead, Outcome};
use crate::player::Player;
use crate::watch::Key;

/// A toleration that lasts longer than this many seconds counts as lasting for ever.
const LONGEST_COUNTDOWN: i64 = 24 * 60 * 60;

/// What a trial is run for. Asking Why takes longer than the trial itself, so it asks only what is needed.
#[derive(PartialEq)]
pub(crate) enum Purpose {
    /// Rows with their causes.
    Explain,
    /// Verdicts alone.
    Judge,
    /// What Why would try for these workloads.
    Suggest(Vec<Subject>),
}

#[derive(Clone)]
enum Step {
    /// Commands that end by themselves.
    Run(String),
    Drain(String),
}

/// The drain in progress.
struct Drain {
    node: String,
    command: String,
    started: Time,
    /// The uids of the pods that it found there.
    pods: Vec<u64>,
}

/// A fault being played.
pub struct Trial {
    baseline: Baseline,
    fault: Fault,
    player: Player,
    /// The steps to come, the next one last.
    steps: Vec<Step>,
    drain: Option<Drain>,
    lost: Vec<String>,
    script: String,
    /// When the latest command ended.
    script_end: Time,
    holds: BTreeMap<Key, Hold>,
    delays: Delays,
    purpose: Purpose,
}

impl Trial {
    /// A trial that has not begun.
    pub fn new(baseline: &Baseline, fault: &Fault) -> Trial {
        let nodes = baseline.cluster().nodes().filter(|node| node.is_connected());
        let (mut steps, mut lost) = (Vec::new(), Vec::new());
        match fault {
            Fault::LoseNode(node) => {
                lost.push(node.clone());
                steps.push(Step::Run(format!("lab stop node {}\n", quote(node))));
            }
            Fault::LoseGroup { label, value } => {
                lost.extend(nodes.filter(|node| node.labels().get(label) == Some(value)).map(|it| it.name().into()));
                steps.push(Step::Run(format!("lab stop node -l {}\n", quote(&format!("{label}={value}")))));
            }
            Fault::Drain(node) => steps.push(Step::Drain(node.clone())),
            Fault::Upgrade => {
                for node in nodes {
                    steps.push(Step::Drain(node.name().to_owned()));
                    // Someone had a reason to cordon it, which an upgrade does not end.
                    let uncordon = || Step::Run(format!("kubectl uncordon {}\n", quote(node.name())));
                    steps.extend((!node.is_cordoned()).then(uncordon));
                }
                steps.reverse();
            }
        }
        let mut player = Player::new(&baseline.run, baseline.census.clone());
        lost.iter().for_each(|node| player.watch.lose_node(baseline.cluster(), node));
        let (start, (holds, delays)) = (baseline.cluster().now(), Default::default());
        let (baseline, fault, script) = (baseline.clone(), fault.clone(), sleep(baseline.origin, start));
        Trial {
            baseline,
            fault,
            player,
            steps,
            drain: None,
            lost,
            script,
            script_end: start,
            holds,
            delays,
            purpose: Purpose::Explain,
        }
    }

    /// A trial for a fix's sake, with commands that follow the fault.
    pub(crate) fn of_fix(baseline: &Baseline, fault: &Fault, sequel: &str, purpose: Purpose) -> Trial {
        let mut trial = Trial { purpose, ..Trial::new(baseline, fault) };
        trial.steps.splice(..0, (!sequel.is_empty()).then(|| Step::Run(sequel.to_owned())));
        trial
    }

    /// Goes on until the cluster is at rest or plainly stuck.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<Outcome, OutOfBudget> {
        loop {
            self.player.play(budget)?;
            if !self.player.is_waiting() {
                self.end_drain(false);
                if let Some(step) = self.steps.pop() {
                    self.start(step);
                    continue;
                }
            }
            if self.player.is_calm() && !self.has_pods_to_evict() {
                return Ok(self.outcome());
            }
            let (lost, horizon) = (&self.lost, self.baseline.cluster().now().plus_seconds(LONGEST_COUNTDOWN));
            match self.player.next_instant(&|cluster| last_countdown(cluster, lost, horizon)) {
                Some(instant) => {
                    if self.purpose == Purpose::Explain {
                        let (cluster, watch) = self.player.parts();
                        self.delays.look(cluster, watch, instant);
                    }
                    self.player.move_to(instant);
                }
                None if self.drain.is_some() => {
                    self.end_drain(true);
                    self.player.give_up();
                }
                None => return Ok(self.outcome()),
            }
        }
    }

    fn has_pods_to_evict(&self) -> bool {
        let cluster = self.player.cluster();
        self.lost.iter().flat_map(|node| cluster.pods_on(node)).any(|pod| cluster.eviction(pod).is_some())
    }

    fn start(&mut self, step: Step) {
        let cluster = self.player.cluster();
        match step {
            Step::Run(commands) => {
                self.script.push_str(&commands);
                self.player.start(&commands);
            }
            Step::Drain(node) => {
                let command = format!("kubectl drain {} --ignore-daemonsets --delete-emptydir-data\n", quote(&node));
                let (started, pods) = (cluster.now(), cluster.pods_on(&node).map(|pod| pod.uid()).collect());
                self.player.start(&command);
                self.drain = Some(Drain { node, command, started, pods });
            }
        }
    }

    fn end_drain(&mut self, is_given_up: bool) {
        let Some(Drain { node, command, started, pods }) = self.drain.take() else { return };
        let (cluster, at) = (self.player.cluster(), self.player.last_progress());
        self.script_end = cluster.now();
        if is_given_up {
            self.script.push_str(&format!("timeout {} ", seconds(cluster.now().since(started))));
        }
        self.script.push_str(&command);
        if is_given_up || self.player.has_failed() {
            for pod in cause::holders(cluster, &node, &pods) {
                self.holds.entry(Key::of(pod)).or_insert_with(|| Hold::new(cluster, pod, at, &self.purpose));
            }
        }
    }

    fn outcome(&mut self) -> Outcome {
        let (end, start) = (self.player.last_progress(), self.baseline.cluster().now());
        let work = self.player.run().work() - self.baseline.cluster().work();
        let script = format!("{}{}", self.script, sleep(self.script_end, end));
        let mut outcome = Outcome { fault: self.fault.clone(), rows: Vec::new(), script, leads: Vec::new(), work };
        let (cluster, watch) = self.player.parts();
        self.holds.keys().for_each(|key| _ = watch.course(key.clone(), cluster.now()));
        for (key, course) in &mut watch.courses {
            if course.is_short() && has_completed(cluster, key) {
                course.wanted = course.serving;
            }
            course.note_low();
            let hold = self.holds.get(key);
            let low = course.low.as_ref().filter(|_| !self.baseline.restless.contains(key));
            let verdict = match low {
                _ if hold.is_some() => Verdict::Blocks,
                None => continue,
                Some(_) if course.is_short() => Verdict::Stuck,
                Some(low) if low.serving == 0 => Verdict::Outage,
                Some(_) => Verdict::Degraded,
            };
            let hurts_at = match (hold, low) {
                (Some(hold), _) => hold.at,
                // Until Kubernetes notices a dead node, there is nothing to see.
                (_, Some(low)) if verdict != Verdict::Stuck => low.at.max(course.noticed.unwrap_or(low.at)),
                _ => course.last_progress.max(start),
            };
            let mut row = Row {
                workload: key.subject(),
                verdict,
                ready_before: low.map_or(course.wanted, |low| low.wanted),
                lowest_ready: low.map_or(course.wanted, |low| low.serving),
                down: Some(low.map_or(0, |_| course.down))
                    .filter(|_| low.is_none() || course.serving > 0 || !course.is_short()),
                recovered: (verdict < Verdict::Blocks).then_some(course.recovered.0 - start.0),
                cause: Vec::new(),
                hurts_at: hurts_at.0,
            };
            let mut lead = Lead { kind: key.workload.kind.clone(), ..Lead::default() };
            if let Some(hold) = hold {
                (row.cause, lead.node, lead.suggestions) =
                    (hold.cause.clone(), hold.node.clone(), hold.suggestions.clone());
            } else if let Purpose::Suggest(workloads) = &self.purpose {
                if workloads.contains(&row.workload) {
                    lead.suggestions = schedlab_diagnosis::candidate_fixes(cluster, &row.workload);
                }
            } else if self.purpose == Purpose::Explain {
                lead.node = low.and_then(|low| low.loss.as_ref()).map(|loss| loss.node.to_string()).unwrap_or_default();
                row.cause = cause::of_shortage(&self.baseline, &self.fault, key, course);
                if verdict == Verdict::Stuck {
                    row.cause.extend(cause::of_no_return(cluster, key, &lead.node));
                } else {
                    row.cause.extend(cause::of_return(course, self.delays.cause(key)));
                }
            }
            outcome.rows.push(row);
            outcome.leads.push(lead);
        }
        outcome
    }
}

fn sleep(from: Time, until: Time) -> String {
    if until > from { format!("sleep {}\n", seconds(until.since(from))) } else { String::new() }
}

/// The last time before `horizon` at which one of these nodes is due to be tainted, or to have a pod evicted.
fn last_countdown(cluster: &Cluster, nodes: &[String], horizon: Time) -> Option<Time> {
    let taints = nodes.iter().filter_map(|node| cluster.node_health(node)?.tainted_at);
    let pods = nodes.iter().flat_map(|node| cluster.pods_on(node));
    taints.chain(pods.filter_map(|pod| Some(cluster.eviction(pod)?.due))).filter(|time| *time <= horizon).max()
}

/// Whether it is a Job that has succeeded, and so misses no pod.
fn has_completed(cluster: &Cluster, key: &Key) -> bool {
    let job = key.is("Job").then(|| cluster.get(&Kind::JOB, &key.namespace, &key.workload.name).ok()).flatten();
    job.is_some_and(|job| job["status"]["conditions"].items().iter().any(|it| it["type"] == "Complete"))
}
