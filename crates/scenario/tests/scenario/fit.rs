//! `lab fit`.

use schedlab_api::{Object, Value, json};

use crate::random::Random;
use crate::{assert_fails, assert_prints, last, play, show};

const NODES: &str = "lab add node a1 a2 --labels=zone=a\nlab add node b1 --labels=zone=b\n";
const CLASS: &str = r#"{"apiVersion":"storage.k8s.io/v1","kind":"StorageClass","metadata":{"name":"disk"},"provisioner":"disk.example.com","volumeBindingMode":"WaitForFirstConsumer"}"#;

fn apply(object: impl ToString) -> String {
    format!("kubectl apply -f - <<'EOF'\n{}\nEOF\n", object.to_string())
}

/// A pod's spec that asks for this much CPU, with other fields.
fn spec(cpu: &str, mut fields: Value) -> Value {
    fields["containers"] = json!([{"name": "c", "image": "web", "resources": {"requests": {"cpu": cpu}}}]);
    fields
}

fn workload(kind: &str, name: &str, replicas: usize, spec: Value) -> Value {
    json!({
        "apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name},
        "spec": {
            "replicas": replicas, "selector": {"matchLabels": {"app": name}},
            "template": {"metadata": {"labels": {"app": name}}, "spec": spec},
        },
    })
}

fn web(replicas: usize, spec: Value) -> String {
    apply(workload("Deployment", "web", replicas, spec))
}

fn with_claims(mut set: Value) -> Value {
    let claim = json!({"storageClassName": "disk", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}});
    set["spec"]["volumeClaimTemplates"] = json!([{"metadata": {"name": "data"}, "spec": claim}]);
    set
}

fn apart(key: &str) -> Value {
    let term = json!({"topologyKey": key, "labelSelector": {"matchLabels": {"app": "web"}}});
    json!({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}})
}

fn spread() -> Value {
    let selector = json!({"matchLabels": {"app": "web"}});
    json!({"topologySpreadConstraints": [{"maxSkew": 1, "topologyKey": "zone", "whenUnsatisfiable": "DoNotSchedule", "labelSelector": selector}]})
}

#[track_caller]
fn fit(setup: &str, subject: &str) -> Value {
    let run = play(&format!("{setup}lab fit {subject} -o json"));
    assert!(run.transcript().entries().all(|entry| entry.exit_code == Some(0)), "{}", show(&run));
    serde_json::from_str(&run.transcript().entries().next_back().unwrap().stdout).unwrap()
}

#[track_caller]
fn assert_fits(setup: &str, subject: &str, more: i64, limit: &str) -> Value {
    let answer = fit(&format!("{NODES}{setup}"), subject);
    assert_eq!((answer["more"].int(), answer["runsOut"].text()), (more, limit), "{setup}{answer:#}");
    answer
}

fn has_note(answer: &Value, code: &str) -> bool {
    answer["notes"].items().iter().any(|note| note["code"] == code)
}

#[test]
fn it_says_how_many_fit_and_why_no_more_and_changes_nothing() {
    let setup = format!("{NODES}kubectl cordon a2\n{}", web(2, spec("1", json!({}))));
    assert_prints(
        &format!("{setup}lab fit deploy web"),
        "6 more replicas of `deployment/web` fit, for a total of 8.\n`cpu` runs out on 2 nodes: `a1` and `b1`.\n\
         1 node is closed to the pod by a taint, a cordon, a label or an affinity: `a2`.\n",
    );
    let (asked, unasked) = (play(&format!("{setup}lab fit deployment/web")), play(&setup));
    assert_eq!(asked.cluster().version(), unasked.cluster().version());
    assert!(asked.work() > unasked.work() + 100);
}

#[test]
fn each_kind_of_limit_is_named() {
    let mut port = spec("0", json!({}));
    port["containers"][0]["ports"] = json!([{"containerPort": 80, "hostPort": 80}]);
    let plain = web(1, spec("1", json!({})));
    let cases = [
        (web(1, spec("1m", json!({}))), 329, "pods"),
        (web(1, port), 2, "host-ports"),
        (web(1, spec("1", apart("zone"))), 1, "anti-affinity"),
        (web(1, spec("1", spread())), 8, "cpu"),
        (format!("kubectl cordon b1\n{}", web(1, spec("1", spread()))), 0, "spread"),
        (format!("kubectl create quota q --hard=requests.cpu=5\n{plain}"), 4, "quota"),
        (web(0, spec("1", json!({"nodeSelector": {"zone": "z"}}))), 0, "nodes"),
        (web(1, spec("1", json!({"nodeName": "a1"}))), 3, "kubelet"),
        (web(0, spec("1", json!({"nodeName": "none"}))), 0, "kubelet"),
        (web(0, spec("1", json!({"os": {"name": "windows"}}))), 0, "kubelet"),
        (format!("kubectl delete nodes --all\n{plain}"), 0, "nodes"),
        (format!("{plain}lab stop scheduler\n"), 0, "other"),
    ];
    for (setup, more, limit) in cases {
        assert_fits(&setup, "deployment/web", more, limit);
    }
}

#[test]
fn a_stateful_set_needs_a_volume_for_each_replica() {
    let set = apply(with_claims(workload("StatefulSet", "web", 1, spec("1", json!({})))));
    assert_fits(&format!("{}{set}", apply(CLASS)), "sts/web", 11, "cpu");
    let quota = "kubectl create quota q --hard=requests.storage=4Gi,count/statefulsets.apps=1\n";
    assert_fits(&format!("{}{quota}{set}sleep 20\n", apply(CLASS)), "sts/web", 3, "quota");
    let volume = |name: &str| {
        let spec = json!({"storageClassName": "disk", "capacity": {"storage": "1Gi"}, "accessModes": ["ReadWriteOnce"], "hostPath": {"path": "/d"}});
        apply(json!({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": name}, "spec": spec}))
    };
    let by_hand = apply(CLASS.replace("disk.example.com", "kubernetes.io/no-provisioner"));
    assert_fits(&format!("{by_hand}{}{set}", ["x", "y", "z"].map(volume).concat()), "sts/web", 2, "volumes");
}

#[test]
fn pods_and_workloads_without_replicas_are_copied() {
    let requests = |subject: &str| format!("kubectl set resources {subject} --requests=cpu=1\n");
    let pod =
        apply(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "p"}, "spec": spec("1", json!({}))}));
    assert_fits(&format!("kubectl create quota q --hard=count/jobs.batch=0\n{pod}"), "pod/p", 11, "cpu");
    let template = json!({"spec": spec("1", json!({"restartPolicy": "Never"}))});
    let job =
        json!({"apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": "j"}, "spec": {"template": template}});
    assert_fits(&apply(job), "job/j", 11, "cpu");
    let nightly = format!("kubectl create cronjob c --image=c --schedule='0 3 * * *'\n{}", requests("cronjob/c"));
    assert_fits(&nightly, "cronjob/c", 12, "cpu");
    let mut daemons = workload("DaemonSet", "d", 0, spec("1", json!({})));
    daemons["spec"].as_object_mut().unwrap().remove("replicas");
    assert!(has_note(
        &assert_fits(&format!("kubectl cordon b1\n{}", apply(daemons)), "ds/d", 9, "cpu"),
        "fit-daemon-set"
    ));
    let set = apply(workload("StatefulSet", "web", 1, spec("1", json!({}))));
    assert_eq!(assert_fits(&set, "pod/web-0", 11, "cpu")["workload"], "statefulset/web");
}

#[test]
fn nobody_is_preempted_and_it_says_that_more_would_fit_so() {
    let others = apply(workload("Deployment", "low", 5, spec("1", json!({"terminationGracePeriodSeconds": 0}))));
    let setup = format!("{others}kubectl create priorityclass high --value=10\n{}", apply(CLASS));
    let urgent = spec("1", json!({"priorityClassName": "high"}));
    let set = apply(with_claims(workload("StatefulSet", "web", 1, urgent.clone())));
    for (own, subject) in [(web(1, urgent), "deploy/web"), (set, "sts/web")] {
        assert_eq!(assert_fits(&format!("{setup}{own}"), subject, 6, "cpu")["moreByPreempting"], true);
    }
    let equal = format!("{setup}{}", web(1, spec("1", json!({}))));
    assert_eq!(assert_fits(&equal, "deploy/web", 6, "cpu")["moreByPreempting"], false);
}

#[test]
fn a_workload_that_is_short_has_no_room() {
    assert_eq!(assert_fits(&web(14, spec("1", json!({}))), "deploy/web", 0, "cpu")["short"], 2);
    let limited = format!("kubectl create quota q --hard=pods=2\n{}", web(5, spec("1", json!({}))));
    assert_eq!(assert_fits(&limited, "deploy/web", 0, "quota")["short"], 3);
    let stalled = format!("{}sleep 5\nkubectl set image deploy/web c=new\n", web(3, spec("4", json!({}))));
    assert_eq!(assert_fits(&stalled, "deploy/web", 0, "cpu")["short"], 1);
}

#[test]
fn what_bears_on_the_number_is_said() {
    let setup = format!("{}sleep 5\n", web(2, spec("1", json!({}))));
    let noted =
        |then: &str, more, code| has_note(&assert_fits(&format!("{setup}{then}\n"), "deploy/web", more, "cpu"), code);
    assert!(noted("lab stop node b1", 10, "fit-cut-off"));
    assert!(noted("lab set image new never-ready\nkubectl set image deploy/web c=new", 9, "fit-rollout"));
    assert!(noted("kubectl scale deploy/web --replicas=1", 10, "fit-terminating"));
    let guarded = format!("{NODES}{setup}kubectl label ns default pod-security.kubernetes.io/enforce=baseline\n");
    assert!(last(&format!("{guarded}lab fit deploy/web")).stdout.contains("note: Pod Security is not simulated."));
}

#[test]
fn a_search_without_end_stops_and_says_at_least() {
    let answer = fit(
        &format!(
            "lab add node big --capacity=pods=1000000\nkubectl create quota q --hard=pods=1M\n{}",
            web(1, spec("0", json!({})))
        ),
        "deploy/web",
    );
    assert!(answer["atLeast"].flag() && answer["more"].int() > 5000 && answer["runsOut"].is_null(), "{answer:#}");
}

#[test]
fn a_wrong_subject_is_refused() {
    assert_fails("lab fit web", "as in `lab fit deployment/web`");
    assert_fails("lab fit service/web", "not a kind that makes pods");
    assert_fails(
        "kubectl create deploy web --image=w -n kube-system\nlab fit deploy/web",
        "Did you mean `-n kube-system`?",
    );
    let going =
        format!("{NODES}{}kubectl delete deploy web --cascade=foreground --wait=false\n", web(1, spec("1", json!({}))));
    assert_fails(&format!("{going}lab fit deploy/web"), "is being deleted");
    assert_fails("lab fit deploy/web -o yaml", "not supported");
}

fn random_setup(random: &mut Random) -> (String, &'static str) {
    let mut setup = apply(CLASS);
    for index in 0..2 + random.below(4) {
        let (zone, cpu, pods) = (random.below(3), 2 + random.below(4), 4 + random.below(8));
        let taint = if random.one_in(6) { "--taints=x:NoSchedule" } else { "" };
        setup += &format!("lab add node n{index} --labels=zone=z{zone} --capacity=cpu={cpu},pods={pods} {taint}\n");
    }
    setup += &apply(workload("Deployment", "other", random.below(5), spec("700m", json!({}))));
    if random.one_in(4) {
        setup += &format!("kubectl create quota q --hard=pods={}\n", 6 + random.below(8));
    }
    let rules = [json!({}), spread(), spread(), apart("zone"), apart("kubernetes.io/hostname")];
    let spec = spec(random.pick(&["100m", "500m", "1100m"]), rules[random.below(rules.len())].clone());
    let kind = random.pick(&["Deployment", "Deployment", "ReplicaSet", "StatefulSet", "StatefulSet"]);
    let own = workload(kind, "web", 1, spec);
    (
        setup + &apply(if kind == "StatefulSet" && random.one_in(2) { with_claims(own) } else { own }) + "sleep 30\n",
        kind,
    )
}

#[test]
fn scaling_by_the_number_places_every_pod_and_by_one_more_does_not() {
    let mut with_room = 0;
    for seed in 0..40 {
        let (setup, kind) = random_setup(&mut Random::new(seed));
        let answer = fit(&setup, &format!("{kind}/web"));
        let unplaced = |more: i64| {
            let run = play(&format!("{setup}kubectl scale {kind}/web --replicas={}\nsleep 20m", 1 + more));
            1 + more
                - run.cluster().pods().filter(|pod| pod.workload().name == "web" && pod.node().is_some()).count() as i64
        };
        let (more, short) = (answer["more"].int(), answer["short"].int());
        assert_eq!((unplaced(more), unplaced(more + 1)), (short, short + 1), "seed {seed}: {setup}{answer:#}");
        with_room += usize::from(more > 0);
    }
    assert!(with_room >= 25, "{with_room}");
}
