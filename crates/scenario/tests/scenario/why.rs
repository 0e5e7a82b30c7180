//! What `why` says, and the engine's rules that no recording can show.

use schedlab_api::{Time, json};
use schedlab_cluster::Hold;
use schedlab_explanation::why::{Explanation, Outcome};

use crate::{assert_prints, play};

fn explain(script: &str, pod: &str) -> Explanation {
    play(script).cluster().explain("default", pod).unwrap()
}

fn summary(script: &str, pod: &str) -> Vec<String> {
    explain(script, pod).summary.into_iter().map(|sentence| sentence.text.to_string()).collect()
}

/// A command that runs a pod with these fields in its spec.
fn run(name: &str, cpu: &str, mut spec: schedlab_api::Value) -> String {
    spec["containers"] = json!([{"name": "app", "image": "app", "resources": {"requests": {"cpu": cpu}}}]);
    format!("kubectl run {name} --image=app --labels=app={name} --overrides='{}'\n", json!({"spec": spec}))
}

#[test]
fn a_blocked_node_lists_every_reason_with_its_facts_and_field() {
    let apart = json!([{"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "hog"}}}]);
    let wishes = json!({
        "nodeSelector": {"disk": "ssd"},
        "tolerations": [{"key": "gpu", "value": "A100"}],
        "affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": apart}},
    });
    let script = "lab add node n1 --labels=disk=hdd --taints=gpu=a100:NoSchedule\n".to_owned()
        + &run("hog", "2500m", json!({"nodeName": "n1"}))
        + &run("picky", "2", wishes);
    let node = explain(&script, "picky").attempt.unwrap().nodes.remove(0);
    let reasons: Vec<_> =
        node.reasons.iter().map(|each| (each.text.english(), each.field.as_deref().unwrap())).collect();
    assert_eq!(
        reasons,
        [
            (
                "No toleration for `gpu=a100:NoSchedule`: the pod tolerates `gpu=A100`, which is another value.",
                "spec.tolerations[0]"
            ),
            ("`nodeSelector` asks for `disk=ssd`, and the node has `disk=hdd`.", "spec.nodeSelector"),
            ("The pod asks for 2 CPUs, and the node has 1.5 CPUs free, of 4 CPUs.", "spec.containers[0].resources"),
            (
                "Anti-affinity keeps it away from pods with `app=hog`, and `hog` is on this node.",
                "spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0]"
            ),
        ]
    );
}

#[test]
fn then_is_kept_apart_from_now() {
    let script = "lab add node n1 --labels=disk=ssd\nlab add node n2\n".to_owned()
        + &run("web", "1", json!({"nodeSelector": {"disk": "ssd"}}))
        + "sleep 9\nkubectl label node n1 disk-\nkubectl delete node n2\n";
    let why = explain(&script, "web");
    let then: Vec<_> = why.attempt.unwrap().nodes.into_iter().map(|node| (node.node, node.outcome)).collect();
    assert_eq!(then, [("n1".to_owned(), Outcome::Feasible), ("n2".to_owned(), Outcome::Blocked)]);
    assert_eq!(why.now.iter().map(|node| node.outcome).collect::<Vec<_>>(), [Outcome::Blocked]);
    assert!(why.summary[1].text.ends_with("It stays, because that rule is ignored during execution."));
}

#[test]
fn a_tie_is_called_a_tie_and_a_lead_is_put_down_to_its_cause() {
    let tie = explain("lab add node n1 n2\nkubectl run web --image=app\n", "web");
    assert_eq!(tie.attempt.unwrap().tied_with.len(), 1);
    assert!(tie.summary[0].text.contains("It was a tie"));
    assert_eq!(
        summary(
            "lab add node n1\nlab add node n2 --taints=spot:PreferNoSchedule\nkubectl run web --image=app\n",
            "web"
        ),
        [
            "`web` was placed on `n1` at 0:00, 300 points ahead of `n2`. That is mostly because it does not tolerate `spot:PreferNoSchedule` on `n2`."
        ]
    );
}

#[test]
fn a_countdown_follows_the_timer_and_not_the_spec() {
    let tolerations = json!([{"key": "repair", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 30}]);
    let script = "lab add node n1\n".to_owned()
        + &run("web", "1", json!({"tolerations": tolerations}))
        + "sleep 10\nkubectl taint node n1 repair:NoExecute\nsleep 5\n"
        + r#"kubectl patch pod web --type=json -p '[{"op":"replace","path":"/spec/tolerations/0/tolerationSeconds","value":600}]'"#;
    assert_eq!(
        summary(&script, "web")[..2],
        [
            "`web` will be evicted at 0:40. It met the taint `repair:NoExecute` at 0:10, and its toleration allowed it 30 s.",
            "Its tolerations now allow 600 s, but Kubernetes does not move a countdown that is running.",
        ]
    );
}

#[test]
fn a_pod_that_is_gone_names_its_remover_and_its_replacement() {
    let start = "lab add node n1\nkubectl create deployment web --image=app\nlab add node n2\nsleep 5\n";
    let names = |script: &str| play(script).cluster().pods().map(|pod| pod.name().to_owned()).collect::<Vec<_>>();
    let script = format!("{start}kubectl drain n1\nsleep 5\n");
    let (first, second) = (names(start).remove(0), names(&script).remove(0));
    let why = explain(&script, &first);
    assert!(why.summary[0].text.contains("was evicted from `n1` at 0:05 through the eviction API"));
    assert_eq!((why.replaced_by, why.now.len()), (Some(second), 0));
}

#[test]
fn a_large_cluster_is_sampled_and_the_next_pod_starts_where_the_last_stopped() {
    let nodes: Vec<_> = (0..250).map(|number| format!("n{number}")).collect();
    let script =
        format!("lab add node {}\nkubectl run one --image=app\nkubectl run two --image=app\n", nodes.join(" "));
    let run = play(&script);
    let examined = |pod| {
        let nodes = run.cluster().explain("default", pod).unwrap().attempt.unwrap().nodes;
        assert_eq!(nodes.iter().filter(|node| node.outcome == Outcome::NotExamined).count(), 130);
        nodes.into_iter().filter(|node| node.outcome == Outcome::Feasible).map(|node| node.node).collect::<Vec<_>>()
    };
    let (first, second) = (examined("one"), examined("two"));
    assert_eq!((first.len(), second.len()), (120, 120));
    assert!(first.iter().all(|node| !second.contains(node)));
}

#[test]
fn the_kubelet_fails_a_pod_that_skipped_the_scheduler_and_does_not_fit() {
    let script = "lab add node n1\n".to_owned()
        + &run("big", "5", json!({"nodeName": "n1"}))
        + &run("fits", "4", json!({"nodeName": "n1"}))
        + &run("picky", "0", json!({"nodeName": "n1", "nodeSelector": {"disk": "ssd"}}))
        + "sleep 3\nkubectl get pods -o jsonpath='{range .items[*]}{.status.phase}/{.status.reason} {end}'\n";
    assert_prints(&script, "Failed/OutOfcpu Running/ Failed/NodeAffinity ");
}

#[test]
fn a_failing_node_foretells_its_chain_and_keeps_to_it() {
    let health = |script: &str, node| play(script).cluster().node_health(node).unwrap();
    let start = "lab add node n1 n2 n3 n4 n5\nsleep 13\nlab stop node n1 n2\n";
    let silent = health(start, "n2");
    assert_eq!((silent.last_heartbeat, silent.not_ready_at), (Time(10_000), Some(Time(60_000))));
    assert_eq!(health(&format!("{start}sleep 50\n"), "n2").tainted_at, Some(Time(70_000)));
    let taints = play(&format!("{start}sleep 100\n")).cluster().taint_changes().iter().last().cloned().unwrap();
    assert_eq!((taints.at, &*taints.node), (Time(70_000), "n2"));
    assert_eq!(health(&format!("{start}lab stop node n3\nsleep 600\n"), "n2").hold, Some(Hold::ZoneMostlyDown));
}

#[test]
fn an_idle_week_costs_no_more_work_than_an_idle_hour() {
    let start = "lab add node n1 n2\nkubectl create deployment web --image=app --replicas=3\n".to_owned()
        + &run("stuck", "64", json!({}))
        + "lab stop node n2\n";
    let work = |seconds: u32| play(&format!("{start}sleep {seconds}\n")).cluster().work();
    assert_eq!(work(3600), work(604_800));
}

#[test]
fn the_pods_of_a_stateful_set_are_told_apart_by_a_label_that_another_pod_reads() {
    let selector = json!({"matchLabels": {"apps.kubernetes.io/pod-index": "1"}});
    let apart = json!([{"topologyKey": "kubernetes.io/hostname", "labelSelector": selector}]);
    let wishes = json!({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": apart}}});
    let template =
        json!({"metadata": {"labels": {"app": "db"}}, "spec": {"containers": [{"name": "db", "image": "db"}]}});
    let set = json!({
        "apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": {"name": "db"},
        "spec": {"replicas": 3, "podManagementPolicy": "Parallel", "selector": {"matchLabels": {"app": "db"}}, "template": template},
    });
    let script = format!("lab add node n1\n{}echo '{set}' | kubectl create -f -\nsleep 5\n", run("shy", "0", wishes));
    assert_prints(&(script + "kubectl get pods --field-selector=status.phase=Pending -o name"), "pod/db-1\n");
}
