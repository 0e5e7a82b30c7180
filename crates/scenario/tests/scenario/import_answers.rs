//! Questions about imported clusters, each with its right answer.
//!
//! `dumps/shop.yaml` comes from a real Kubernetes 1.34.3 control plane. The other dumps are made up.

use schedlab_api::{Value, json};
use schedlab_explanation::dump_command;
use schedlab_scenario::import::{Dump, sanitize};
use schedlab_scenario::write_file_command;

use crate::{assert_succeeds, last, play, show};

const SHOP: &str = include_str!("dumps/shop.yaml");

/// A dump's name, its text, and the script that ends with the question.
macro_rules! question {
    ($name:literal, $extension:literal) => {
        (
            concat!($name, $extension),
            include_str!(concat!("dumps/", $name, $extension)),
            include_str!(concat!("dumps/", $name, ".sh")),
        )
    };
}

fn importing(dump: &str) -> String {
    write_file_command("dump.yaml", dump) + "lab import dump.yaml\n"
}

/// Asks a question of the whole dump, the cut-down one and the packed one. Each of `said` must be in the import's report, and
/// each of `expected` is what `lab expect` must then find.
#[track_caller]
fn assert_answers((name, dump, script): (&str, &str, &str), said: &[&str], expected: &[&str]) -> String {
    let checks: String = expected.iter().map(|check| format!("lab expect {check}\n")).collect();
    let [whole, cut_down, packed] = [dump, &sanitize(dump).unwrap().text, &Dump::read(dump).unwrap().packed_text()]
        .map(|dump| {
            let run = play(&format!("{}{script}{checks}", write_file_command(name, dump)));
            let mut entries = run.transcript().entries();
            let report = &entries.find(|entry| entry.head.starts_with("lab import")).unwrap().stdout;
            assert!(said.iter().all(|words| report.matches(words).count() == 1), "{}", show(&run));
            let mut from_the_end = run.transcript().entries().rev();
            assert!(
                from_the_end.by_ref().take(expected.len()).all(|entry| entry.exit_code == Some(0)),
                "{}",
                show(&run)
            );
            from_the_end.next().unwrap().stdout.clone()
        });
    assert_eq!([&whole, &cut_down], [&packed; 2]);
    packed
}

#[test]
fn a_crash_loop_stays_one() {
    let question = question!("crash-loop-stays-one", ".json");
    let answer =
        assert_answers(question, &["meet the same fault"], &["pod web-2 --ready=false --for=1h", "pod web-1 --ready"]);
    assert!(["0/1", "CrashLoopBackOff", " 412"].iter().all(|part| answer.contains(part)), "{answer}");
}

#[test]
fn finished_jobs_stay_finished_and_their_cron_job_goes_on_by_the_clock_of_the_dump() {
    // The last Job was due at 01:40 and ended 12 s later. The next is due at 02:00.
    let expected =
        ["jobs --condition=Complete --count=3", "pods --count=3 --for=19m40s", "pods --count=4 --within=10s"];
    let answer = assert_answers(question!("finished-jobs-stay-finished", ".yaml"), &["it agrees"], &expected);
    assert_eq!(answer.matches("Complete ").count(), 3, "{answer}");
}

#[test]
fn an_operator_is_assumed_to_keep_its_pods_and_their_budget_works() {
    let question = question!("operator-pods-under-a-budget", ".json");
    let said = ["StrimziPodSet `kafka` is a custom resource", "keep the 3 pods"];
    assert_answers(question, &said, &["pods --ready --on=b --count=3", "pdb kafka --condition=DisruptionAllowed"]);
    let by_scale = question.1.replace("minAvailable\": 2", "maxUnavailable\": 1");
    assert_ne!(by_scale, question.1);
    let verdict = last(&(importing(&by_scale) + "lab expect pdb kafka --condition=DisruptionAllowed"));
    assert!(verdict.exit_code == Some(0) && verdict.stdout.contains(said[1]), "{verdict:?}");
}

#[test]
fn a_pod_that_was_refused_over_a_claim_that_the_dump_lacks_stays_pending() {
    let said = ["was Pending on a volume in the real cluster", "lacks the claim `data-pg-0`", dump_command!()];
    let question = question!("pending-on-a-claim-that-the-dump-lacks", ".json");
    let answer = assert_answers(question, &said, &["pod pg-0 --state=Pending --for=1h"]);
    assert!(said.iter().all(|words| answer.matches(words).count() == 1), "{answer}");
}

#[test]
fn another_scheduler_is_assumed_to_act_as_the_default_one() {
    let said = ["scheduler `gke.io/optimize-utilization-scheduler` is not simulated"];
    assert_answers(question!("pods-of-another-scheduler", ".json"), &said, &["pods --state=Running --on=b"]);
}

#[test]
fn a_runtime_class_that_the_dump_lacks_is_assumed() {
    let question = question!("runtime-class-is-not-in-the-dump", ".yaml");
    assert_answers(question, &["lacks the RuntimeClass `nvidia`"], &["deployments --ready"]);
}

#[test]
fn a_volume_stays_in_its_zone_even_if_the_dump_lacks_it() {
    let (name, dump, script) = question!("volume-stays-in-its-zone", ".json");
    assert_answers((name, dump, script), &["it agrees"], &["pod pg-0 --state=Pending"]);
    let asked = last(&format!("{}{script}lab why sts/pg", write_file_command(name, dump))).stdout;
    assert!(asked.lines().take(3).any(|line| line.contains("ties the pod to zone `a`")), "{asked}");
    let mut older: Value = dump.parse().unwrap();
    older["items"].as_array_mut().unwrap().retain(|item| !item["kind"].as_str().unwrap().starts_with("Persistent"));
    assert_answers((name, &older.to_string(), script), &["tied to the zone `a`"], &["pod pg-0 --state=Pending"]);
    older["items"][2]["spec"].as_object_mut().unwrap().remove("volumeClaimTemplates").unwrap();
    assert_answers((name, &older.to_string(), script), &["tied to the zone `a`"], &["pod pg-0 --state=Pending"]);
}

#[test]
fn nothing_private_is_left_in_a_cut_down_dump() {
    let port = |address| json!({"containerPort": 80, "hostPort": 80, "hostIP": address});
    let storage = json!({"kind": "List", "items": [
        {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "a"}, "spec": {
            "csi": {"driver": "d", "volumeHandle": "PLANTED_", "volumeAttributes": {"a": "PLANTED_"}},
            "nfs": {"server": "PLANTED_", "path": "/PLANTED_"}, "mountOptions": ["PLANTED_"]}},
        {"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": "a"}, "parameters": {"a": "PLANTED_"}},
        {"apiVersion": "storage.k8s.io/v1", "kind": "CSINode", "metadata": {"name": "a"}, "spec": {"drivers": [{"nodeID": "PLANTED_"}]}},
        {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a", "labels": {"server": "kept"}}, "spec": {
            "containers": [{"ports": [port("PLANTED_1"), port("PLANTED_2"), port("PLANTED_1"), port("0.0.0.0")]}]}},
    ]})
    .to_string();
    for dump in [include_str!("dumps/cloud-cluster.yaml"), SHOP, &storage] {
        let clean = sanitize(dump).unwrap().text;
        assert!(dump.contains("PLANTED_") && !clean.contains("PLANTED_"));
        assert_eq!(sanitize(&clean).unwrap().text, clean);
    }
    let clean = sanitize(&storage).unwrap().text;
    let addresses: Vec<_> = clean.lines().filter_map(|line| Some(line.split_once("hostIP: ")?.1)).collect();
    assert!(addresses[0] == addresses[2] && addresses[0] != addresses[1] && addresses[3].contains("0.0.0.0"));
    assert!(clean.contains("server: kept"));
}

/// The values are those that the real cluster printed after the dump was taken.
#[test]
fn a_real_cluster_with_volumes_jobs_and_a_quota_goes_on_as_it_did() {
    for dump in [SHOP, &sanitize(SHOP).unwrap().text] {
        let report = last(&importing(dump));
        assert!(report.stdout.contains("13 pods with what the simulator would decide: it agrees"), "{report:#?}");
        assert_eq!(report.stderr, "");
        assert_succeeds(&format!(
            "{}kubectl config set-context --current --namespace=shop
             lab expect pods --count=13 --for=10m
             lab expect pods --state=Running --count=10
             lab expect pods -l app=web --count=3
             lab expect job done --condition=Complete
             lab expect job late --condition=Failed
             kubectl get pvc --no-headers | grep -c Bound | grep -x 3
             kubectl get quota cpu | grep 2600m/3
             kubectl delete pod db-0
             lab expect pod db-0 --state=Running --on=a-2 --within=8s
             kubectl get pods -l app=db -o jsonpath='{{.items[*].spec.containers[0].image}}' | grep -x 'db:1 db:1 db:2'",
            importing(dump)
        ));
    }
}

#[test]
fn an_imported_job_keeps_its_failure_policy() {
    assert_succeeds(&format!(
        "{}kubectl drain a-1 --pod-selector=job-name=long
         lab expect job long -n shop --condition=Complete --within=1m",
        importing(SHOP)
    ));
}

/// Dumps the cluster that a script leaves, with some kinds or with all, and gives the script that imports it.
fn imported(script: &str, command: &str) -> String {
    importing(&last(&format!("lab add node a b\n{script}\nsleep 20\n{command}")).stdout)
}

#[test]
fn an_imported_autoscaler_holds_its_bounds() {
    let autoscaler = "{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: \
        {minReplicas: 3, maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}";
    let script = format!("kubectl create deploy web --image=x --replicas=3\necho '{autoscaler}' | kubectl apply -f -");
    let start = imported(&script, dump_command!());
    for (asked, held) in [(1, 3), (4, 4), (9, 5), (0, 0)] {
        assert_succeeds(&format!(
            "{start}kubectl scale deploy web --replicas={asked}\nsleep 20\nlab expect pods --count={held}"
        ));
    }
}

#[test]
fn a_partitioned_set_keeps_its_old_revision_in_a_dump_without_revisions() {
    let set = "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 2, \
        updateStrategy: {rollingUpdate: {partition: 1}}, selector: {matchLabels: {app: db}}, template: {metadata: \
        {labels: {app: db}}, spec: {containers: [{name: c, image: old}], volumes: [{name: v, emptyDir: {}}]}}}}";
    let script = format!("echo '{set}' | kubectl apply -f -\nsleep 9\nkubectl set image sts/db c=new");
    let start = imported(&script, "kubectl get nodes,ns,pods,deploy,rs,ds,sts,pdb,pc -A -o yaml");
    let images =
        "kubectl delete pods --all\nsleep 9\nkubectl get pods -o jsonpath='{.items[*].spec.containers[0].image}'";
    assert_eq!(last(&format!("{start}{images}")).stdout, "old new");
    assert!(last(&format!("{start}kubectl drain a b")).stderr.contains("--delete-emptydir-data"));
}

#[test]
fn an_assumed_storage_class_makes_volumes_for_new_claims() {
    let set = "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 0, \
        selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {containers: \
        [{name: c, image: x}]}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: \
        [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}}";
    let start = imported(&format!("echo '{set}' | kubectl apply -f -"), "kubectl get nodes,sts -o yaml");
    assert_succeeds(&format!("{start}kubectl scale sts db --replicas=2\nlab expect sts db --ready --within=1m"));
}

#[test]
fn the_report_names_a_pod_that_breaks_a_rule_and_one_that_is_missing() {
    let script = "kubectl run picky --image=x --overrides='{\"spec\":{\"nodeSelector\":{\"disk\":\"fast\"}}}'
        kubectl label node a disk=fast\nsleep 5\nkubectl label node a disk-\nkubectl create deploy web --image=x";
    let report =
        last(&imported(script, "kubectl get nodes,deploy,rs,pods -o yaml").replace("replicas: 1", "replicas: 2"))
            .stdout;
    assert!(report.contains("`picky` is on `a`, and stays") && report.contains("`web` makes 1 pod"), "{report}");
}

#[test]
fn the_manual_has_the_dump_command() {
    assert!(include_str!("../../../../docs/import.md").contains(dump_command!()));
}
