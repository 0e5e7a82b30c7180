//! Steps that do what a script did to its cluster, and nothing that only looked at it.

use std::time::Duration;

use schedlab_api::{Kind, Object, Time, Value, yaml};
use schedlab_cluster::Cluster;
use schedlab_kubectl::Io;
use schedlab_scenario::import::members;
use schedlab_scenario::{Call, Files, Program, Run, Script, file_name};

use crate::meter::Meter;
use crate::sketch::{APPLY, Step, is_among, remove};
use crate::snapshot::node_steps;
use crate::tidy::Tidier;

/// The verbs of kubectl and `lab` that change something. Of `rollout`, [`READS`] has the exceptions.
const WRITES: &str = "add annotate apply cordon create delete drain expose import label patch remove replace rollout \
    run scale set start stop taint uncordon";
const READS: &str = "history status view-last-applied --dry-run=client --dry-run=server --help -h";
/// Those that only make objects.
const MAKES: &str = "apply create expose run";
/// A script with more calls than this is taken as a snapshot or not at all.
const MOST_CALLS: usize = 20_000;

/// The calls that changed the cluster since its last import.
pub(crate) struct History {
    calls: Vec<Call>,
    /// The cluster just after that import.
    imported: Option<Cluster>,
    /// When each command with a drain started, and was stopped or is to be.
    stopped_drains: Vec<(Time, Time)>,
    end: Time,
}

impl History {
    /// Plays a script again as far as `seen`. With `ends_drains`, a drain that still waits stops there.
    pub async fn of(meter: &Meter, script: &Script, seen: &Run, ends_drains: bool) -> Option<History> {
        let (cluster, mut calls, mut imported) = (seen.cluster(), Vec::new(), None);
        let mut run = Run::of_release(cluster.seed(), cluster.release(), Files::new());
        run.take_calls();
        let play = &mut |budget: &mut _| {
            let is_done = run.run_to(script, seen.cursor(), budget).is_ok();
            for call in run.take_calls() {
                match verb(&call) {
                    "" => {}
                    "import" => (calls, imported) = (Vec::new(), Some(call.after)),
                    _ => calls.push(call),
                }
            }
            is_done || calls.len() > MOST_CALLS
        };
        meter.drive(play).await?;
        let end = cluster.now();
        let drains = run.transcript().entries().filter(|it| it.exit_code != Some(0) && it.head.contains("drain"));
        let stopped_drains = drains.filter_map(|it| Some((it.started, it.finished.or(ends_drains.then_some(end))?)));
        (calls.len() <= MOST_CALLS).then(|| History { calls, imported, stopped_drains: stopped_drains.collect(), end })
    }

    pub fn has_import(&self) -> bool {
        self.imported.is_some()
    }

    /// The cluster once it had been built, and how many calls that took. `None` if nothing else happened to it.
    pub fn beginning(&self) -> Option<(&Cluster, usize)> {
        let builds = |call: &Call| is_among(verb(call), MAKES) || verb(call) == "add";
        let first_other = self.calls.iter().position(|call| !builds(call));
        self.imported.as_ref().map(|cluster| (cluster, 0)).or(first_other.map(|at| (&self.calls[at].before, at)))
    }

    /// The steps for the calls from this one on, and for the time that passes after `since`.
    pub fn steps(&self, first: usize, mut since: Time, tidier: &mut Tidier) -> Vec<Step> {
        let mut steps = Vec::new();
        for call in &self.calls[first..] {
            let (now, is_new_node) = (call.before.now(), call.stage.args.starts_with(&["add".into(), "node".into()]));
            if now > since || !is_new_node {
                steps.push(Step::sleep(now.since(since)));
            }
            since = now;
            if is_new_node && !call.stage.args.iter().any(|word| word.starts_with("--static-pods")) {
                let names = call.stage.args.iter().map(String::as_str);
                steps.extend(node_steps(&call.after, &mut names.filter(|it| call.before.node(it).is_none()), tidier));
            } else {
                self.add_call(call, &mut steps, tidier);
            }
        }
        steps.push(Step::sleep(self.end.since(since)));
        steps
    }

    fn add_call(&self, call: &Call, steps: &mut Vec<Step>, tidier: &mut Tidier) {
        let (is_lab, verb, context) = (call.stage.program == Program::Lab, verb(call), call.before.context_namespace());
        let mut words = vec![if is_lab { "lab" } else { "kubectl" }];
        words.extend(call.stage.args.iter().map(String::as_str));
        let paths = take_flag(&mut words, "-f", "--filename");
        let namespace = take_flag(&mut words, "-n", "--namespace").pop().unwrap_or(context);
        let mut add_objects = |words: &[&str], objects: Vec<Value>| {
            for mut object in objects.into_iter().filter(is_wanted) {
                let kind = call.after.kind_of(object["apiVersion"].text(), object["kind"].text());
                let is_namespaced = kind.as_ref().is_some_and(|kind| kind.namespaced) && object["metadata"].is_object();
                if is_namespaced && object.namespace().is_empty() {
                    object["metadata"]["namespace"] = namespace.into();
                }
                if kind != Some(Kind::NODE) {
                    remove(&mut object, "", "status");
                }
                let is_unnamed = words == APPLY && object.name().is_empty();
                steps.push(Step::reading(if is_unnamed { &["kubectl", "create"] } else { words }, tidier.tidy(object)));
            }
        };
        let scope = if namespace == "default" { &[][..] } else { &["-n", namespace] };
        if is_lab && !paths.is_empty() {
            let text = if paths[0] == "-" {
                call.stdin.as_deref()
            } else {
                call.files().get(file_name(paths[0])).map(|it| &**it)
            };
            add_objects(&words, objects_in(text.unwrap_or_default()));
        } else if !paths.is_empty() {
            let mut reading = vec!["create", "-R"];
            reading.extend(paths.iter().flat_map(|path| ["-f", path]).chain(scope.iter().copied()));
            words.retain(|word| !is_among(word, "-R --recursive"));
            words.extend((verb == "delete").then_some("--wait=false"));
            let is_plain = is_among(verb, MAKES) && !words.contains(&"--force");
            add_objects(if is_plain { &APPLY } else { &words }, made_by(call, &reading));
        } else if is_among(verb, MAKES) && !is_lab {
            let at = words.iter().position(|word| *word == "--").unwrap_or(words.len());
            add_objects(&APPLY, made_by(call, &[&words[1..at], scope, &words[at..]].concat()));
        } else {
            words.extend(scope.iter().filter(|_| !is_lab || words.contains(&"pod")).collect::<Vec<_>>());
            words.extend((verb == "delete").then_some("--wait=false"));
            let now = call.before.now();
            let stop =
                self.stopped_drains.iter().find(|(start, end)| verb == "drain" && (*start..=*end).contains(&now));
            let time = stop.map_or(Duration::ZERO, |(_, end)| end.since(now).max(Duration::from_millis(1)));
            steps.push(Step { time, ..Step::command(&words) });
        }
    }
}

/// Its verb, or nothing if it changes nothing.
fn verb(call: &Call) -> &str {
    let mut words: Vec<&str> = call.stage.args.iter().map(String::as_str).collect();
    take_flag(&mut words, "-n", "--namespace");
    let verb = words.first().filter(|verb| is_among(verb, WRITES) && !words.iter().any(|word| is_among(word, READS)));
    verb.copied().unwrap_or_default()
}

/// Takes a flag out of a command, and gives its values.
fn take_flag<'a>(words: &mut Vec<&'a str>, short: &str, long: &str) -> Vec<&'a str> {
    let (mut values, mut rest) = (Vec::new(), std::mem::take(words).into_iter());
    while let Some(word) = rest.next() {
        match word.strip_prefix(long).or_else(|| word.strip_prefix(short)) {
            _ if word == "--" => words.extend([word].into_iter().chain(rest.by_ref())),
            Some("") => values.extend(rest.next()),
            Some(value) => values.push(value.trim_start_matches('=')),
            None => words.push(word),
        }
    }
    values
}

/// The objects that kubectl would send for these arguments, in the place of a call.
fn made_by(call: &Call, arguments: &[&str]) -> Vec<Value> {
    let mut words: Vec<String> = arguments.iter().map(|word| (*word).to_owned()).collect();
    let at = arguments.iter().position(|word| *word == "--").unwrap_or(words.len());
    words.splice(at..at, ["--dry-run=client".to_owned(), "--output=yaml".to_owned()]);
    let (mut stdout, mut stderr, mut turns) = Default::default();
    let (files, stdin) = (call.files(), call.stdin.as_deref());
    let mut io = Io { files, stdin, stdout: &mut stdout, stderr: &mut stderr, turns: &mut turns };
    schedlab_kubectl::start(&words, &mut call.before.clone(), &mut io);
    objects_in(&stdout)
}

fn objects_in(text: &str) -> Vec<Value> {
    yaml::load_prefix(text).0.iter().flat_map(|document| members(&document.value)).cloned().collect()
}

/// No answer depends on a Secret, and only the scheduler's configuration can do without metadata.
fn is_wanted(object: &Value) -> bool {
    object["kind"] != "Secret"
        && (object["metadata"].is_object() || object["kind"] == *Kind::SCHEDULER_CONFIGURATION.name)
}
