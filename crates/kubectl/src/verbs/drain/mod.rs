//! `kubectl drain`: cordons every node named, then empties them one at a time.

mod eviction;
mod selection;

use std::rc::Rc;
use std::time::Duration;

use schedlab_api::{Selector, Time};
use schedlab_cluster::Cluster;
use schedlab_message::Message;

use crate::args::Args;
use crate::awaiting::deadline;
use crate::command::Command;
use crate::failure::{Failure, aggregate, quoted};
use crate::flags::{self, Flag};
use crate::session::Session;
use crate::waiter::{Outcome, Step, Task, proceed};
use crate::writer::DryRun;
use eviction::Evictions;

pub static COMMAND: Command = Command {
    path: "drain",
    summary: "Cordon nodes and evict their pods, within their disruption budgets",
    examples: "node01 --ignore-daemonsets\nnode01 --ignore-daemonsets --force --delete-emptydir-data --timeout=60s",
    flags: &[&[
        Flag::switch("ignore-daemonsets", "Leave the pods of DaemonSets, instead of refusing"),
        Flag::switch("force", "Evict pods that no controller will replace"),
        Flag::switch("delete-emptydir-data", "Evict pods that have emptyDir volumes"),
        Flag::switch("disable-eviction", "Delete the pods, which no disruption budget can block"),
        Flag::text("pod-selector", "Only pods with these labels"),
        Flag::integer("skip-wait-for-delete-timeout", "Pass over pods that have been terminating this many seconds"),
        flags::GRACE_PERIOD,
        flags::TIMEOUT,
        flags::SELECTOR,
        flags::DRY_RUN,
        flags::CHUNK_SIZE,
    ]],
    run,
    ..Command::GROUP
};

#[derive(Clone)]
struct Options {
    ignore_daemon_sets: bool,
    force: bool,
    delete_empty_dirs: bool,
    disable_eviction: bool,
    pod_selector: Selector,
    skip_after_seconds: Option<i64>,
    grace_seconds: Option<i64>,
    timeout: Option<Duration>,
    dry_run: DryRun,
}

fn run(args: &Args, session: &mut Session) -> Outcome {
    let options = Options {
        ignore_daemon_sets: args.is_on("ignore-daemonsets"),
        force: args.is_on("force"),
        delete_empty_dirs: args.is_on("delete-emptydir-data"),
        disable_eviction: args.is_on("disable-eviction"),
        pod_selector: Selector::parse(args.text("pod-selector"))
            .map_err(|_| "--pod-selector=<pod_selector> must be a valid label selector")?,
        skip_after_seconds: args.integer("skip-wait-for-delete-timeout").filter(|seconds| *seconds > 0),
        grace_seconds: args.integer("grace-period").filter(|seconds| *seconds >= 0),
        timeout: args.timeout(),
        dry_run: DryRun::from_args(args),
    };
    let nodes = super::cordon::set_unschedulable(true, args, session)?.into();
    proceed(
        Box::new(Drain { options, nodes, next: 0, evictions: None, undrained: Vec::new(), errors: Vec::new() }),
        session,
    )
}

#[derive(Clone)]
struct Drain {
    options: Options,
    nodes: Rc<[String]>,
    next: usize,
    /// The work on `nodes[next]`, once it has begun.
    evictions: Option<Evictions>,
    undrained: Vec<String>,
    errors: Vec<String>,
}

impl Drain {
    /// Works on one node. The errors are those for which it cannot be drained.
    fn drain(&mut self, node: &str, session: &mut Session) -> Result<Step, Vec<String>> {
        let evictions = match &mut self.evictions {
            Some(evictions) => evictions,
            None => {
                let pods = selection::pods_to_evict(node, &self.options, session)?;
                let now = session.cluster.now();
                self.evictions.insert(Evictions::new(pods, now, deadline(self.options.timeout, now)))
            }
        };
        evictions.poll(node, &self.options, session)
    }
}

impl Task for Drain {
    fn poll(&mut self, session: &mut Session) -> Result<Step, Failure> {
        let nodes = self.nodes.clone();
        while let Some(node) = nodes.get(self.next) {
            match self.drain(node, session) {
                Ok(Step::Waiting) => return Ok(Step::Waiting),
                Ok(Step::Done) => session.say(&format!("node/{node} drained{}", self.options.dry_run.suffix())),
                Err(errors) => {
                    let (name, error) = (quoted(node), aggregate(&errors));
                    session.note(&format!(
                        "error: unable to drain node {name} due to error: {error}, continuing command..."
                    ));
                    self.undrained.push(node.clone());
                    self.errors.extend(errors);
                }
            }
            self.evictions = None;
            self.next += 1;
        }
        if self.undrained.is_empty() {
            return Ok(Step::Done);
        }
        session.note(&format!("There are pending nodes to be drained:\n {}", self.undrained.join("\n ")));
        Err(Failure::bare(self.errors.join("\n")))
    }

    fn wake_at(&self) -> Option<Time> {
        self.evictions.as_ref()?.wake_at()
    }

    fn deadline(&self) -> Option<Time> {
        self.evictions.as_ref()?.deadline
    }

    fn waiting_for(&self, cluster: &Cluster) -> Message {
        self.evictions.as_ref().map(|evictions| evictions.waiting_for(cluster)).unwrap_or_default()
    }
}
