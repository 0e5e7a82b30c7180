//! The cluster before any fault: at rest, with its serving pods counted.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_api::compact::BTreeSet;
use schedlab_cluster::{Budget, Cluster, OutOfBudget};
use schedlab_explanation::drill::Fault;
use schedlab_message::Message;
use schedlab_scenario::Run;

use crate::notes;
use crate::player::Player;
use crate::watch::{Census, Key};

/// The label whose values are lost together, unless the user names another.
pub const ZONE_LABEL: &str = "topology.kubernetes.io/zone";

/// A cluster that had to settle waits for a multiple of this. Nodes mostly send a heartbeat then, so a loss takes the
/// full time to notice.
const HEARTBEAT_MILLISECONDS: i64 = 10_000;

/// What every trial starts from. A clone is cheap.
#[derive(Clone)]
pub struct Baseline {
    pub(crate) run: Rc<Run>,
    pub(crate) census: Rc<Census>,
    /// The workloads that lose pods with no fault at all, so that no fault can be blamed.
    pub(crate) restless: Rc<BTreeSet<Key>>,
    /// When the scenario itself stopped.
    pub(crate) origin: Time,
}

impl Baseline {
    /// The cluster at rest.
    pub fn cluster(&self) -> &Cluster {
        self.run.cluster()
    }

    /// Each node's loss, the loss of each value of `label`, each node's drain, and the upgrade. Nodes that are down
    /// already are left out.
    pub fn faults(&self, label: &str) -> Vec<Fault> {
        let nodes = self.cluster().nodes().filter(|node| node.is_connected());
        let values: BTreeSet<&str> = nodes.clone().filter_map(|node| node.labels().get(label)).collect();
        let mut faults: Vec<Fault> = nodes.clone().map(|node| Fault::LoseNode(node.name().to_owned())).collect();
        faults.extend(values.into_iter().map(|value| Fault::LoseGroup { label: label.into(), value: value.into() }));
        faults.extend(nodes.map(|node| Fault::Drain(node.name().to_owned())));
        faults.extend((!faults.is_empty()).then_some(Fault::Upgrade));
        faults
    }

    /// How many workloads have pods.
    pub fn workload_count(&self) -> usize {
        self.census.workloads.len()
    }

    /// What the reader of the rows must know: what is assumed, left out or not simulated.
    pub fn notes(&self, label: &str) -> Vec<Message> {
        notes::of(self, label)
    }
}

/// Lets a copy of a cluster come to rest.
pub struct Settling {
    start: Rc<Run>,
    census: Rc<Census>,
    commands: String,
    /// It looks ahead for the last change. If it has gone past that, another takes its place and goes only so far.
    player: Player,
    /// Known once the last change is.
    restless: Option<BTreeSet<Key>>,
}

impl Settling {
    /// Starts from the run's present moment. Its waiting commands are left behind.
    pub fn new(run: &Run) -> Settling {
        Settling::starting(Rc::new(run.branch()), Rc::new(Census::of(run.cluster())), "")
    }

    /// Starts from a baseline, with some commands that do not wait.
    pub(crate) fn after(baseline: &Baseline, commands: &str) -> Settling {
        Settling::starting(baseline.run.clone(), baseline.census.clone(), commands)
    }

    fn starting(start: Rc<Run>, census: Rc<Census>, commands: &str) -> Settling {
        let mut player = Player::new(&start, census.clone());
        player.start(commands);
        Settling { start, census, commands: commands.to_owned(), player, restless: None }
    }

    /// Goes on until the cluster is at rest, or plainly never will be.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<Baseline, OutOfBudget> {
        while self.restless.is_none() {
            self.player.play(budget)?;
            // After a fix, only the changes that it sets off are in question.
            let is_over = !self.commands.is_empty() && self.player.is_calm();
            match self.player.next_instant(&|_| None).filter(|_| !is_over) {
                Some(instant) => self.player.move_to(instant),
                None => self.choose_moment(),
            }
        }
        self.player.play(budget)?;
        let census = Census::of(self.player.cluster());
        budget.spend(census.work());
        let mut restless = self.restless.clone().unwrap_or_default();
        restless.extend(census.workloads.iter().filter(|(_, count)| count.has_countdown).map(|(key, _)| key.clone()));
        let (run, origin) = (self.player.run().clone(), self.start.cluster().now());
        Ok(Baseline { run, census: Rc::new(census), restless: Rc::new(restless), origin })
    }

    /// Whether one of its commands was refused.
    pub(crate) fn has_failed_command(&self) -> bool {
        self.player.run().transcript().entries().any(|entry| entry.exit_code != Some(0))
    }

    fn choose_moment(&mut self) {
        let origin = self.start.cluster().now();
        let (mut rest, mut restless) = (origin, BTreeSet::new());
        for (key, course) in &self.player.watch.courses {
            if key.is_batch() {
                // A Job is drilled while it runs, so only its first pods are waited for.
                let is_starting = self.census.workloads.get(key).is_some_and(|it| it.serving < it.pods);
                rest = rest.max(course.first_ready.filter(|_| is_starting).unwrap_or(rest));
            } else if course.is_looping() {
                restless.insert(key.clone());
            } else {
                rest = rest.max(course.last_progress);
            }
        }
        if rest > origin {
            rest = Time(rest.0.saturating_add((-rest.0).rem_euclid(HEARTBEAT_MILLISECONDS)));
        }
        if self.player.cluster().now() > rest {
            self.player = Player::new(&self.start, self.census.clone());
            self.player.start(&self.commands);
        }
        self.player.move_to(rest);
        self.restless = Some(restless);
    }
}
