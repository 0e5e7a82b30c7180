//! A pod's Why goes down to the cause.

use schedlab_api::{Value, json};
use schedlab_explanation::why::{Explanation, Obstacle, Origin, Reason, groups};

use crate::play;

fn create(object: Value) -> String {
    format!("echo '{object}' | kubectl apply -f -\n")
}

fn containers(mut spec: Value, resources: Value) -> Value {
    spec["containers"] = json!([{"name": "main", "image": "app", "resources": resources}]);
    spec
}

fn cpu(amount: &str) -> Value {
    json!({"requests": {"cpu": amount}})
}

fn pod(name: &str, spec: Value, resources: Value) -> String {
    let metadata = json!({"name": name, "labels": {"app": name}});
    create(json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": containers(spec, resources)}))
}

fn workload(kind: &str, name: &str, spec: Value, resources: Value) -> String {
    let template = json!({"metadata": {"labels": {"app": name}}, "spec": containers(spec, resources)});
    let spec = json!({"selector": {"matchLabels": {"app": name}}, "template": template});
    create(json!({"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name}, "spec": spec})) + "sleep 5\n"
}

/// Explains the newest pod whose name starts so, and checks what holds for every explanation.
fn why(script: &str, prefix: &str) -> Explanation {
    let run = play(script);
    let newest = run.cluster().pods().filter(|pod| pod.name().starts_with(prefix)).last();
    let why = run.cluster().explain("default", newest.map_or(prefix, |pod| pod.name())).unwrap();
    assert!((1..=3).contains(&why.lead.len()) && why.summary.starts_with(&why.lead), "{why:#?}");
    why
}

fn codes(reasons: &[Reason]) -> Vec<&str> {
    reasons.iter().map(|reason| reason.text.code()).collect()
}

#[track_caller]
fn assert_cause(why: &Explanation, code: &str, words: &str) {
    let cause = &why.lead.last().unwrap().text;
    assert!(cause.code() == code && cause.contains(words), "{:#?}", why.summary);
}

#[test]
fn the_closest_node_needs_the_smallest_change() {
    let gpu = json!({"limits": {"nvidia.com/gpu": 1}});
    let hog = pod("hog", json!({"nodeName": "z"}), cpu("4"));
    let selects = json!({"nodeSelector": {"pick": "me"}});
    let cases = [
        (
            "lab add node a\nlab add node z --taints=nvidia.com/gpu:NoSchedule --capacity=nvidia.com/gpu=1\n".into(),
            json!({}),
            gpu,
        ),
        (format!("lab add node a --capacity=cpu=1\nlab add node z\n{hog}"), json!({}), cpu("2")),
        (format!("lab add node a --control-plane\nlab add node z\n{hog}"), json!({}), cpu("1")),
        (format!("lab add node a z\n{hog}lab stop node a\nsleep 90\n"), json!({}), cpu("1")),
        ("lab add node a --capacity=cpu=1\nlab add node z --capacity=cpu=4\n".into(), json!({}), cpu("5")),
        ("lab add node a\nlab add node z --control-plane --labels=pick=me\n".into(), selects, cpu("1")),
        (
            "lab add node a --taints=x:NoSchedule\nlab add node z --taints=y=1:NoSchedule\n".into(),
            json!({"tolerations": [{"key": "y", "value": "2"}]}),
            cpu("1"),
        ),
    ];
    for (nodes, spec, resources) in cases {
        let script: String = nodes + &pod("web", spec, resources);
        assert_eq!(why(&script, "web").blockage.unwrap().node, "z", "{script}");
    }
}

#[test]
fn a_request_is_traced_to_the_limit_the_limit_range_or_the_runtime_class() {
    let node = "lab add node n1 --capacity=cpu=1\n".to_owned();
    let limit = json!({"limits": {"cpu": "2"}});
    let copied = why(&(node.clone() + &workload("Deployment", "web", json!({}), limit.clone())), "web");
    assert_cause(&copied, "origin-limit", "2 CPUs is a copy of the limit");
    assert_eq!(copied.blockage.unwrap().blockers[0].origins, [Origin::Limit { container: "main".to_owned() }]);
    assert_cause(&why(&(node.clone() + &pod("web", json!({}), limit)), "web"), "origin-limit", "`main`");

    let both = json!({"limits": {"cpu": "2"}, "requests": {"cpu": "2"}});
    let written = why(&(node.clone() + &workload("StatefulSet", "web", json!({}), both)), "web");
    assert_eq!(written.blockage.unwrap().blockers[0].causes, []);

    let limits = json!({"limits": [{"type": "Container", "default": {"cpu": "3"}}]});
    let range = create(json!({"apiVersion": "v1", "kind": "LimitRange", "metadata": {"name": "big"}, "spec": limits}));
    assert_cause(&why(&format!("{node}{range}kubectl run web --image=app\n"), "web"), "origin-limit-range", "`big`");

    let class = runtime_class(json!({"overhead": {"podFixed": {"cpu": "250m"}}}));
    let script = node + &class + &pod("web", json!({"runtimeClassName": "boxed"}), cpu("1"));
    assert_cause(&why(&script, "web"), "origin-overhead", "0.25 CPUs of overhead");
}

fn runtime_class(mut class: Value) -> String {
    (class["apiVersion"], class["kind"]) = ("node.k8s.io/v1".into(), "RuntimeClass".into());
    (class["metadata"], class["handler"]) = (json!({"name": "boxed"}), "boxed".into());
    create(class)
}

#[test]
fn a_daemon_pod_has_only_its_own_node() {
    let class = runtime_class(json!({"scheduling": {"nodeSelector": {"box": "yes"}}}));
    let set = workload("DaemonSet", "probe", json!({"runtimeClassName": "boxed"}), json!({}));
    let selected = why(&format!("lab add node a --labels=box=yes\n{class}{set}lab add node z\nsleep 5\n"), "probe");
    assert_eq!(selected.lead[0].text.code(), "pending-own-node");
    assert_cause(&selected, "origin-selector-of-daemon", "`box=yes`");

    let full = "lab add node n1 --capacity=pods=1\nkubectl run first --image=app\n".to_owned();
    let starved = why(&(full + &workload("DaemonSet", "probe", json!({}), json!({}))), "probe");
    assert_cause(&starved, "holder-daemon-has-no-place", "higher priority");
    assert!(codes(&starved.summary).contains(&"preemption-no-lower-priority"));
}

#[test]
fn the_holders_of_a_resource_are_named_the_largest_first() {
    let script =
        "lab add node n1\n".to_owned() + &pod("small", json!({}), cpu("1")) + &pod("large", json!({}), cpu("2"));
    let why = why(&(script + &pod("web", json!({}), cpu("2"))), "web");
    assert_cause(&why, "holder-requests", "`large` (2 CPUs) and `small` (1 CPU)");
    let obstacle = Obstacle::Resource { name: "cpu".to_owned(), asked: 2000, free: 1000, allocatable: 4000 };
    assert_eq!(why.blockage.unwrap().blockers[0].reason.obstacle, obstacle);
}

#[test]
fn an_older_replica_in_the_way_is_the_root_cause() {
    let apart = json!([{"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "web"}}}]);
    let apart = json!({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": apart}}});
    for (spec, resources, code) in
        [(json!({}), cpu("3"), "holder-older-replica-amount"), (apart, json!({}), "holder-older-replica")]
    {
        let start = "lab add node n1\n".to_owned() + &workload("Deployment", "web", spec, resources);
        let rolled = why(&format!("{start}kubectl set image deployment/web main=app:2\nsleep 5\n"), "web");
        assert_cause(&rolled, code, "Deployment `web`");
        let scaled = why(&format!("{start}kubectl scale deployment web --replicas=2\nsleep 5\n"), "web");
        assert!(!scaled.blockage.unwrap().blockers[0].holders[0].is_older_replica);
    }
}

#[test]
fn a_well_known_taint_names_who_lifts_it() {
    for (key, code) in [
        ("node.cloudprovider.kubernetes.io/uninitialized", "taint-cloud-provider"),
        ("node.cilium.io/agent-not-ready", "taint-cilium"),
        ("ebs.csi.aws.com/agent-not-ready", "taint-csi-driver"),
        ("karpenter.sh/disrupted", "taint-karpenter-removes"),
    ] {
        let why = why(&format!("lab add node n1 --taints={key}:NoSchedule\nkubectl run web --image=app\n"), "web");
        assert_cause(&why, code, "A toleration is the wrong fix.");
        assert!(matches!(
            why.blockage.unwrap().blockers[0].reason.obstacle,
            Obstacle::Taint { is_temporary: true, .. }
        ));
    }
}

#[test]
fn a_preemption_remembers_the_budgets_as_they_were() {
    let start =
        "lab add node n1\nkubectl create priorityclass high --value=9\n".to_owned() + &pod("db", json!({}), cpu("3"));
    let rush = pod("rush", json!({"priorityClassName": "high"}), cpu("3")) + "sleep 9\nkubectl delete pdb db\n";
    let budget = |least| format!("kubectl create pdb db --selector=app=db --min-available={least}\nsleep 5\n");
    let broken = format!("{start}{}{rush}", budget(1));
    assert_cause(&why(&broken, "rush"), "preemption-budget-overridden", "`db` allowed no disruption");
    assert_eq!(codes(&why(&broken, "db").lead)[..2], ["fate-preempted", "preemption-budget-overridden"]);
    assert_cause(&why(&format!("{start}{}{rush}", budget(0)), "rush"), "preemption-budget-respected", "1 disruption");

    let other = "lab add node n2\nkubectl create priorityclass mid --value=5\n".to_owned()
        + &pod("other", json!({"priorityClassName": "mid"}), cpu("3"));
    assert_cause(&why(&format!("{start}{other}{}{rush}", budget(1)), "rush"), "preemption-budget-spared", "`db`");
}

#[test]
fn two_affinity_terms_that_lack_one_pod_are_one_objection() {
    let term =
        |app: &str| json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": app}}});
    let both = json!({"podAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term("a"), term("b")]}});
    let others = "lab add node n1\n".to_owned() + &pod("a", json!({}), json!({})) + &pod("b", json!({}), json!({}));
    let why = why(&(others + &pod("web", json!({"affinity": both}), json!({}))), "web");
    assert_eq!(codes(&why.lead), ["pending-only-node", "filter-pod-affinity", "pending-one-pod-for-all-terms"]);
}

#[test]
fn a_running_pod_is_not_moved_to_a_better_node() {
    let start = "lab add node n1\nkubectl create deployment web --image=app --replicas=3\nsleep 5\n";
    assert_eq!(codes(&why(start, "web").summary), ["placed-only-node"]);
    assert_cause(&why(&format!("{start}lab add node n2\nsleep 5\n"), "web"), "placed-not-rebalanced", "`n2`");
}

#[test]
fn a_tainted_domain_that_sets_the_skew_is_named() {
    let spread = json!({"topologySpreadConstraints": [{
        "maxSkew": 1, "topologyKey": "kubernetes.io/hostname", "whenUnsatisfiable": "DoNotSchedule",
        "labelSelector": {"matchLabels": {"app": "web"}},
    }]});
    let set = workload("Deployment", "web", spread, json!({}));
    let script = format!(
        "lab add node cp --control-plane\nlab add node w1\n{set}kubectl scale deployment web --replicas=2\nsleep 5\n"
    );
    assert_cause(&why(&script, "web"), "pending-spread-counts-tainted", "`cp`");
}

#[test]
fn a_stateful_set_pod_says_that_the_fix_has_not_reached_it() {
    let script = "lab add node n1\n".to_owned() + &workload("StatefulSet", "db", json!({}), cpu("64"));
    assert!(!codes(&why(&script, "db").summary).contains(&"pending-outdated"));
    let fixed = script + &workload("StatefulSet", "db", json!({}), cpu("1"));
    assert_cause(&why(&fixed, "db"), "pending-outdated", "Delete the pod");
}

#[test]
fn surprising_tolerations_are_pointed_out() {
    let tolerations = json!([{"operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 18}, {"key": "team", "operator": "Exists"}]);
    let script = "lab add node n1 --taints=team:NoExecute\n".to_owned()
        + &pod("web", json!({"tolerations": tolerations}), json!({}));
    assert_eq!(
        codes(&why(&script, "web").lead),
        ["fate-timer", "fate-first-toleration-decides", "fate-scheduler-ignores-seconds"]
    );

    let all = pod("web", json!({"tolerations": [{"operator": "Exists"}]}), json!({}));
    assert_cause(
        &why(&format!("lab add node n1\nkubectl cordon n1\nsleep 1\n{all}"), "web"),
        "placed-past-cordon",
        "no key",
    );
}

#[test]
fn nodes_that_fail_alike_are_grouped_though_amounts_differ() {
    let script =
        "lab add node a b\nlab add node c --capacity=cpu=2\nlab add node d e --taints=x:NoSchedule --capacity=cpu=9\n";
    let why = why(&(script.to_owned() + &pod("web", json!({}), cpu("8"))), "web");
    let groups = groups(&why.now);
    let found: Vec<_> = groups.iter().map(|group| (group.nodes.len(), codes(&group.reasons))).collect();
    assert_eq!(found, [(2, vec!["filter-taint"]), (3, vec!["group-example"])]);
}

#[test]
fn every_reason_has_a_code() {
    let mut checked = 0;
    for topic in ["reports", "taints", "volumes", "profiles", "lifecycle"] {
        let folder = format!("{}/../../tests/conformance/{topic}", env!("CARGO_MANIFEST_DIR"));
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "sh")) {
            let run = play(&std::fs::read_to_string(&path).unwrap());
            for pod in run.cluster().pods().take(20) {
                let why = run.cluster().explain_uid(pod.uid()).unwrap();
                let verdicts = why.now.iter().chain(why.attempt.iter().flat_map(|attempt| &attempt.nodes));
                let reasons = why.summary.iter().chain(verdicts.clone().flat_map(|verdict| &verdict.reasons));
                for text in reasons.map(|reason| &reason.text).chain(verdicts.map(|verdict| &verdict.headline)) {
                    assert!(!text.code().is_empty(), "{path:?}: {text}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}
