//! Commands that wait look only at what has changed, and see all that a fresh look would.

use std::collections::BTreeSet;

use schedlab_api::Time;
use schedlab_cluster::Budget;
use schedlab_scenario::{Cursor, Expectation, Files, Run, Script};

use crate::random::Random;
use crate::{parse, play};

const SETUP: &str = "lab add node a1 a2 --labels=zone=a
lab add node b1 b2 --labels=zone=b
kubectl create namespace shop
kubectl create deployment web --image=web --replicas=4
kubectl create deployment api --image=api --replicas=2 -n shop
kubectl create pdb web --selector=app=web --min-available=3
sleep 5
";

const CHANGES: [&str; 16] = [
    "lab stop node a1",
    "lab start node a1",
    "lab stop node b1 b2",
    "kubectl delete node a2",
    "kubectl taint node b1 k:NoExecute",
    "kubectl taint node b1 k-",
    "kubectl label node b2 zone=a --overwrite",
    "kubectl scale deployment web --replicas=6",
    "kubectl scale deployment api -n shop --replicas=0",
    "kubectl delete deployment api -n shop",
    "kubectl rollout restart deployment web",
    "kubectl label pods -l app=web tier=x --overwrite",
    "kubectl label pods -l app=web tier-",
    "lab set image web crash",
    "kubectl cordon a1",
    "kubectl config set-context --current --namespace=shop",
];

fn changes(seed: u64, pauses: &[u32]) -> String {
    let mut random = Random::new(seed);
    (0..6).map(|_| format!("sleep {}\n{}\n", random.pick(pauses), random.pick(&CHANGES))).collect()
}

/// Shows each moment of a run, from the start of its first `skipped` commands at 0:05.
fn each_moment(script: &Script, skipped: u32, look: &mut dyn FnMut(&Run)) -> Run {
    let (mut run, mut cursor) = (Run::new(0, Files::new()), Cursor { at: Time(5000), step: skipped });
    while run.next_command() < script.commands().len() {
        run.run_to(script, cursor, &mut Budget::new(u64::MAX)).unwrap();
        look(&run);
        let Some(at) = run.next_due(script).into_iter().chain(run.cluster().next_status_change()).min() else { break };
        cursor = Cursor { at, step: if at == run.cursor().at { run.cursor().step + 1 } else { 0 } };
    }
    run
}

#[test]
fn an_expectation_ends_when_a_fresh_look_first_says_so() {
    let statements = [
        "deploy -A --ready",
        "deploy -A --serving",
        "deploy web --serving=false",
        "deploy --count=0",
        "pods -A --serving",
        "pods --evicting --count=1..",
        "pods -l tier=x --count=4..",
        "pods --state=CrashLoopBackOff --count=2..",
        "pods -A --on-nodes=zone=a --count=..3",
        "pods -l app=web --per=zone --count=2",
        "nodes --condition=Ready",
        "nodes --cordoned --count=0",
        "pdb web --jsonpath={.status.disruptionsAllowed}=1",
    ];
    let read = |words: &str| Expectation::parse(&Vec::from_iter(words.split(' ').map(str::to_owned))).unwrap();
    let (expectations, start) = (statements.map(read), play(SETUP));
    let at_first = expectations.each_ref().map(|expectation| expectation.check(start.cluster()).holds);
    let lines = statements
        .iter()
        .zip(at_first)
        .map(|(words, holds)| format!("lab expect {words} {} &\n", if holds { "--for=9h" } else { "--within=9h" }));
    let (waiting, mut ever_ended) = (lines.collect::<String>(), BTreeSet::<&&str>::new());
    for seed in 0..30 {
        let text = format!("{SETUP}{waiting}{}sleep 400\n", changes(seed, &[1, 20, 70, 330]));
        let mut turned = statements.map(|_| None);
        let run = each_moment(&parse(&text), statements.len() as u32, &mut |run| {
            for (index, expectation) in expectations.iter().enumerate() {
                if turned[index].is_none() && expectation.check(run.cluster()).holds != at_first[index] {
                    turned[index] = Some(run.cursor().at);
                }
            }
        });
        for (index, words) in statements.iter().enumerate() {
            let entry = run.transcript().entry(start.next_command() + index).unwrap();
            assert_eq!(entry.finished, turned[index], "{words} in:\n{text}");
            ever_ended.extend(entry.finished.map(|_| words));
        }
    }
    assert_eq!(ever_ended.len(), statements.len(), "{ever_ended:?}");
}

#[test]
fn a_watch_always_knows_the_objects_that_a_list_shows() {
    let questions = [
        "pods -A",
        "pods -n default -l tier=x",
        "pods -A --field-selector=spec.nodeName=b1",
        "rs -A",
        "nodes",
        "events -A",
    ];
    const FIELDS: [&str; 4] =
        ["metadata.name", "metadata.resourceVersion", "count", "status.containerStatuses[*].restartCount"];
    let row = |prefix: &str| FIELDS.map(|field| format!("{{.{prefix}{field}}} ")).concat() + r#"{"\n"}"#;
    for (seed, question) in (0..18).zip(questions.iter().cycle()) {
        let watch =
            format!("kubectl get {question} -w --output-watch-events -o jsonpath='{{.type}} {}' &", row("object."));
        let text = format!("{SETUP}{watch}\n{}kubectl label node a1 last=write\n", changes(seed, &[1, 70, 330, 3000]));
        let run = play(&format!("{text}kubectl get {question} -o jsonpath='{{range .items[*]}}{}{{end}}'", row("")));
        let mut known = std::collections::BTreeMap::new();
        for line in run.transcript().entry(parse(SETUP).commands().len()).unwrap().stdout.lines() {
            let (change, row) = line.split_once(' ').unwrap();
            let name = row.split(' ').next().unwrap();
            let earlier = if change == "DELETED" { known.remove(name) } else { known.insert(name, row) };
            assert_eq!(earlier.is_none(), change == "ADDED", "{line} in:\n{text}");
        }
        let listed: BTreeSet<&str> = run.transcript().entries().next_back().unwrap().stdout.lines().collect();
        assert_eq!(known.into_values().collect::<BTreeSet<_>>(), listed, "{text}");
    }
}

#[test]
fn waiting_costs_no_more_for_the_objects_that_stay_as_they_are() {
    let commands = [
        "lab expect deploy -A --ready --count=999 --within=1h",
        "lab expect deploy -l '!busy' --serving --for=1h",
        "lab expect pods -A --condition=Ready --count=999 --within=1h",
        "timeout 1h kubectl get deploy -A -w",
        "timeout 1h kubectl get pods -A -w",
        "kubectl wait deploy/busy --for=delete --timeout=1h",
        "kubectl rollout status deploy/busy",
    ];
    let cost = |idle: usize, command: &str| {
        let mut run = play(&format!(
            "lab add node n{{1..4}}\nfor i in $(seq {idle}); do kubectl create deployment d$i --image=web --replicas=2; done
             kubectl create deployment busy --image=web --replicas=100\nkubectl label deployment busy busy=yes
             kubectl patch deployment busy -p '{{\"spec\":{{\"strategy\":{{\"rollingUpdate\":{{\"maxSurge\":1,\"maxUnavailable\":0}}}}}}}}'
             sleep 10\nkubectl rollout restart deployment busy"
        ))
        .branch();
        let script = parse(command);
        let mut own_work = |seconds| {
            run.reach(&script, Cursor::end_of(Time::ZERO.plus_seconds(seconds))).unwrap();
            run.work() - run.cluster().work()
        };
        let first_looks = own_work(11);
        own_work(60) - first_looks
    };
    for command in commands {
        let (few, many) = (cost(1, command), cost(100, command));
        assert!(few > 0 && many <= few + few / 10, "{command}: {few} and {many}");
    }
}
