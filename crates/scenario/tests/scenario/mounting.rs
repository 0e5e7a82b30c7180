//! What `why` says of a pod that waits for a volume, and the rules of volumes that no recording can show.

use schedlab_api::{Kind, Value, json};

use crate::{assert_prints, last, play};

fn apply(object: Value) -> String {
    format!("kubectl apply -f - <<'EOF'\n{object}\nEOF\n")
}

fn claim(name: &str) -> String {
    let spec = json!({"accessModes": ["ReadWriteOnce"], "storageClassName": "disk", "resources": {"requests": {"storage": "1Gi"}}});
    apply(json!({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": name}, "spec": spec}))
}

fn cluster(mode: &str) -> String {
    let class = json!({
        "apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": "disk"},
        "provisioner": "disk.example.com", "volumeBindingMode": mode,
    });
    "lab add node one two\n".to_owned() + &apply(class)
}

fn pod(name: &str, node: &str) -> String {
    let spec = json!({"nodeName": node, "volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]});
    format!("kubectl run {name} --image=app --overrides='{}'\nsleep 5\n", json!({"spec": spec}))
}

/// `old` runs on `one`, and `new` waits on `two` for the same disk. It is 0:10.
fn contest() -> String {
    cluster("Immediate") + &claim("data") + &pod("old", "one") + &pod("new", "two")
}

#[track_caller]
fn assert_says(script: &str, phrases: &[&str]) {
    let summary = play(script).cluster().explain("default", "new").unwrap().summary;
    let text: String = summary.into_iter().map(|sentence| sentence.text.to_string() + " ").collect();
    assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
}

const PHASE: &str = "kubectl get pod new -o jsonpath={.status.phase}\n";

#[test]
fn why_names_the_volume_its_node_and_the_pod_that_keeps_it_there() {
    assert_says(&contest(), &["the volume `pvc-", "claim `data` is attached to `one`", "`old` uses it on `one`"]);
    assert_says(&(contest() + "lab stop node one\n"), &["cut off", "node.kubernetes.io/out-of-service"]);
}

#[test]
fn the_disk_is_detached_at_the_time_that_why_gives() {
    let lost = contest() + "lab stop node one\nsleep 60\nkubectl delete pod old --force --grace-period=0\n";
    assert_says(&lost, &["detaches it at 7:10"]);
    assert_prints(&format!("{lost}sleep 361\n{PHASE}"), "Pending");
    assert_prints(&format!("{lost}sleep 362\n{PHASE}"), "Running");
    assert_prints(&format!("{lost}lab start node one\nsleep 2\n{PHASE}"), "Running");
    assert_prints(&format!("{lost}kubectl delete volumeattachments --all\nsleep 60\n{PHASE}"), "Running");
}

#[test]
fn why_tells_a_missing_claim_from_one_that_waits_for_the_scheduler() {
    let missing = cluster("WaitForFirstConsumer") + &pod("new", "one");
    assert_says(&missing, &["its claim `data` does not exist"]);
    assert_says(&(missing + &claim("data")), &["this pod skipped the scheduler"]);
}

#[test]
fn a_volume_is_named_after_its_own_claim_alone() {
    let name = |before: &str| {
        let ask = "sleep 2\nkubectl get pvc data -o jsonpath={.spec.volumeName}\n";
        last(&(cluster("Immediate") + before + &claim("data") + ask)).stdout
    };
    assert_eq!((name("").len(), name("")), (40, name(&claim("other"))));
    assert_ne!(name(""), name(&(claim("data") + "sleep 2\nkubectl delete pvc data\n")));
}

#[test]
fn a_claim_goes_with_the_last_of_its_owners() {
    let mut script = cluster("Immediate") + "kubectl create namespace a\nkubectl run b --image=app\n" + &claim("data");
    let run = play(&script);
    let owners = [(Kind::NAMESPACE, "a"), (Kind::POD, "b")].map(|(kind, name)| {
        let uid = run.cluster().get(&kind, "default", name).unwrap()["metadata"]["uid"].clone();
        json!({"apiVersion": "v1", "kind": kind.name, "name": name, "uid": uid})
    });
    script +=
        &format!("kubectl patch pvc data --type=merge -p '{}'\n", json!({"metadata": {"ownerReferences": owners}}));
    script += "kubectl delete pod b\n";
    assert_prints(&format!("{script}kubectl get pvc data -o 'jsonpath={{.metadata.ownerReferences[*].name}}'\n"), "a");
    assert_prints(&(script + "kubectl delete namespace a\nkubectl get pvc -o name\n"), "");
}
