//! What recordings of real Kubernetes cannot check: the simulator's own hints, limits, completion and waiting.
//! The verbs' output is held to real kubectl by the cases in `tests/conformance`.

mod completion;
mod errors;
mod help;
mod releases;
mod templates;
mod waiting;

use std::time::Duration;

use schedlab_api::{Kind, json};
use schedlab_cluster::{Budget, Cluster, WriteOptions};
use schedlab_kubectl::{Files, Io, Progress, Waiter};

/// A cluster with two nodes, and what commands have printed since it was last read.
#[derive(Clone)]
struct Terminal {
    cluster: Cluster,
    files: Files,
    stdout: String,
    stderr: String,
}

fn words(line: &str) -> Vec<String> {
    line.split_whitespace().map(String::from).collect()
}

impl Terminal {
    fn new() -> Terminal {
        let mut cluster = Cluster::new(0);
        for name in ["node01", "node02"] {
            let capacity = json!({"cpu": "4", "memory": "16Gi", "pods": "110"});
            let node = json!({"metadata": {"name": name}, "status": {"capacity": capacity}});
            cluster.create(&Kind::NODE, node, WriteOptions { dry_run: false, strict: true }).unwrap();
        }
        Terminal { cluster, files: Files::new(), stdout: String::new(), stderr: String::new() }
    }

    /// A terminal in which these commands have succeeded, and five seconds have passed.
    fn after(lines: &[&str]) -> Terminal {
        let mut terminal = Terminal::new();
        lines.iter().for_each(|line| drop(terminal.output(line)));
        terminal.pass(Duration::from_secs(5));
        terminal
    }

    fn pass(&mut self, time: Duration) {
        self.cluster.advance(self.cluster.now().plus(time), &mut Budget::new(u64::MAX)).unwrap();
    }

    fn act(&mut self, action: impl FnOnce(&mut Cluster, &mut Io) -> Progress) -> Progress {
        let mut io = Io {
            files: &self.files,
            stdin: None,
            stdout: &mut self.stdout,
            stderr: &mut self.stderr,
            turns: &mut Vec::new(),
        };
        let progress = action(&mut self.cluster, &mut io);
        self.pass(Duration::ZERO);
        progress
    }

    fn start(&mut self, line: &str) -> Progress {
        self.stdout.clear();
        self.stderr.clear();
        self.act(|cluster, io| schedlab_kubectl::start(&words(line), cluster, io))
    }

    fn output(&mut self, line: &str) -> String {
        assert!(matches!(self.start(line), Progress::Done(0)), "{line}: {}", self.stderr);
        self.stdout.clone()
    }

    fn error(&mut self, line: &str) -> String {
        assert!(matches!(self.start(line), Progress::Done(1)), "{line} did not fail");
        self.stderr.clone()
    }

    fn waiter(&mut self, line: &str) -> Waiter {
        let Progress::Waiting(waiter) = self.start(line) else { panic!("{line} did not wait: {}", self.stderr) };
        waiter
    }

    /// Polls now and after every second, until the command ends or the seconds are over.
    fn poll_for(&mut self, seconds: u64, mut waiter: Waiter) -> Progress {
        for second in 0..=seconds {
            self.pass(Duration::from_secs(second.min(1)));
            match self.act(|cluster, io| waiter.poll(cluster, io)) {
                Progress::Waiting(next) => waiter = next,
                done => return done,
            }
        }
        Progress::Waiting(waiter)
    }
}
