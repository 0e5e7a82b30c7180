//! `lab expect`: a statement about the cluster that a script or a lesson can check.

mod check;
mod describe;
mod field;
mod parse;
mod tally;
mod watch;

use std::time::Duration;

use schedlab_api::{Effect, Kind, Selector};
use schedlab_message::Message;

use super::{NAMESPACE, SELECTOR, Verb};
use crate::options::Flag;
use field::Field;
pub(crate) use watch::Watch;

pub(super) const EXPECT: Verb = Verb {
    words: &["expect"],
    usage: "KIND [NAME… | -l SELECTOR] [-n NAMESPACE | -A] [CHECK…] [--count=N] [--within=TIME] [--for=TIME]",
    help: "Check where pods are, how many, in what state and by when. A miss makes `schedlab run` exit with 1.

Every selected object must pass every check, and there must be at least one, unless you count:
  --count=3, 2.., ..1, 1..3   how many pass the checks
  --per=NODE_LABEL            the count must hold for each value of this label, such as each zone
  --gone                      none is left

Pods:       --state=Running,Pending  --on=NODE,…  --not-on=NODE,…  --on-nodes=SELECTOR  --ready  --serving  --evicting
Nodes:      --taint=KEY[=VALUE][:EFFECT]  --no-taint=…  --cordoned  --ready  --serving
Workloads:  --ready (every replica is up to date and ready)  --serving
Any kind:   --labels=SELECTOR  --condition=TYPE[=STATUS]  --jsonpath='{PATH}[=VALUE]'
--serving is --ready, but a pod is down from the moment that its node is cut off.
--ready, --serving, --cordoned and --evicting (a taint's countdown is running) also take =false.
A custom kind is written with its group, as in widgets.example.com.

  --within=30s   let up to this much time pass until it holds
  --for=5m       let this much time pass, during which it must keep holding

Examples:
  lab expect pod web --state=Running --on=node1 --within=10s
  lab expect pods -l app=web --per=topology.kubernetes.io/zone --count=1..2
  lab expect deployment web --serving --for=5m
  lab expect pvc data --jsonpath='{.status.phase}=Bound'",
    flags: &[
        SELECTOR,
        NAMESPACE,
        Flag::switch("all-namespaces").short('A'),
        Flag::valued("count"),
        Flag::valued("per"),
        Flag::switch("gone"),
        Flag::valued("state"),
        Flag::valued("on"),
        Flag::valued("not-on"),
        Flag::valued("on-nodes"),
        Flag::switch("ready"),
        Flag::switch("serving"),
        Flag::switch("evicting"),
        Flag::valued("taint"),
        Flag::valued("no-taint"),
        Flag::switch("cordoned"),
        Flag::valued("labels"),
        Flag::valued("condition"),
        Flag::valued("jsonpath"),
        Flag::valued("within"),
        Flag::valued("for"),
    ],
    run: |call| Ok(Watch::start(Expectation::from_options(&call.options)?, call.world.cluster, call.printed)),
};

/// What a `lab expect` command says. Checking it changes nothing.
#[derive(Clone)]
pub struct Expectation {
    /// For a custom kind it holds only the word that was written, since the cluster defines the rest.
    kind: Kind,
    is_custom: bool,
    names: Vec<String>,
    selector: Selector,
    /// `None` for that of kubectl's context.
    namespace: Option<String>,
    is_everywhere: bool,
    checks: Vec<Check>,
    /// `None` when all must pass.
    count: Option<Count>,
    per: Option<String>,
    /// How long it may take to become true.
    within: Duration,
    /// How long it must then stay true.
    lasting: Duration,
}

/// Whether an expectation holds, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub holds: bool,
    /// What is the case, such as "2 of 3 pods pass; web-1 is Pending".
    pub found: Message,
}

#[derive(Clone)]
enum Check {
    State(Vec<String>),
    On { nodes: Vec<String>, wanted: bool },
    OnNodes(Selector),
    Ready(bool),
    Serving(bool),
    Evicting(bool),
    Taint { key: String, value: Option<String>, effect: Option<Effect>, wanted: bool },
    Cordoned(bool),
    Labels(Selector),
    Condition { kind: String, status: String },
    Field(Field),
}

/// A range of counts, both ends included.
#[derive(Clone, Copy)]
struct Count {
    least: u32,
    most: u32,
}
