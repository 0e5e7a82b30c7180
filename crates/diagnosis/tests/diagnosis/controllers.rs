//! StatefulSets, DaemonSets, Jobs, CronJobs and claims.

use schedlab_api::json;

use crate::{apply, ask, requesting, workload};

fn database(spec: schedlab_api::Value) -> String {
    format!("lab add node w1\n{}sleep 20\n", workload("StatefulSet", "db", spec, json!({})))
}

#[test]
fn a_stateful_set_waits_in_order_and_keeps_its_pending_pod_after_the_fix() {
    let script = format!(
        "lab add node w1\n{}sleep 5\n",
        workload("StatefulSet", "db", json!({"replicas": 3}), requesting("99"))
    );
    ask(&script, "statefulset/db").says("statefulset-in-order", &[("count", "2"), ("pod", "db-0")]);
    ask(&(script + "kubectl set resources statefulset/db --requests=cpu=1\nsleep 5"), "statefulset/db")
        .leads(&["workload-short", "statefulset-keeps-old-pod"])
        .offers(&["remedy-delete-pod"]);
}

#[test]
fn going_back_from_a_broken_stateful_set_update_takes_a_deletion_too() {
    let script = database(json!({"replicas": 3}))
        + "lab set image db:2 crash\nkubectl set image statefulset/db main=db:2\nsleep 30";
    ask(&script, "statefulset/db")
        .says("statefulset-update-waits", &[("pod", "db-2"), ("count", "2")])
        .offers(&["remedy-undo-and-delete"]);
}

#[test]
fn a_partition_and_on_delete_hold_an_update_back() {
    let update = "kubectl set image statefulset/db main=db:2\nsleep 30";
    let partition = json!({"replicas": 3, "updateStrategy": {"rollingUpdate": {"partition": 2}}});
    ask(&(database(partition) + update), "statefulset/db")
        .leads(&["statefulset-held-back", "statefulset-partition"])
        .says("statefulset-held-back", &[("pods", "`db-0` and `db-1`")])
        .offers(&["remedy-no-partition"]);
    ask(&(database(json!({"updateStrategy": {"type": "OnDelete"}})) + update), "statefulset/db")
        .leads(&["statefulset-held-back", "rollout-on-delete"])
        .offers(&["remedy-rolling-update"]);
}

#[test]
fn a_stateful_pod_that_cannot_end_is_never_replaced() {
    ask(&(database(json!({})) + "lab add node w2 w3\nlab stop node w1\nsleep 600"), "statefulset/db")
        .leads(&["workload-short", "fate-stop-unconfirmed", "statefulset-one-of-a-name"])
        .offers(&["remedy-out-of-service"]);
    let held = "kubectl patch pod db-0 -p '{\"metadata\":{\"finalizers\":[\"example.com/keep\"]}}'\nkubectl delete pod db-0 --wait=false\nsleep 60";
    ask(&(database(json!({})) + held), "statefulset/db")
        .leads(&["workload-short", "fate-waits-for-finalizers", "statefulset-one-of-a-name"])
        .offers(&["remedy-drop-finalizers"]);
}

#[test]
fn a_daemon_set_says_which_nodes_it_skips() {
    let agent = workload("DaemonSet", "agent", json!({}), json!({"nodeSelector": {"logs": "yes"}}));
    let nodes =
        "lab add node cp --control-plane --labels=logs=yes\nlab add node w1 --labels=logs=yes\nlab add node w2 w3\n";
    ask(&format!("{nodes}{agent}sleep 5"), "daemonset/agent")
        .leads(&["daemonset-well", "daemonset-skips-tainted", "daemonset-skips-unselected"])
        .says("daemonset-skips-tainted", &[("nodes", "`cp`")])
        .says("daemonset-skips-unselected", &[("nodes", "`w2` and `w3`")])
        .is_wrong(false);
}

#[test]
fn a_daemon_has_no_room_kept_for_it() {
    let agent = workload("DaemonSet", "agent", json!({}), json!({}));
    let script = format!(
        "lab add node w1 --capacity=pods=2\nlab add node w2 --taints=a:NoSchedule\nkubectl create deployment web --image=web --replicas=2\n{agent}sleep 5"
    );
    ask(&script, "daemonset/agent").is_wrong(true).says("daemonset-no-reserved-room", &[("priority", "0")]);
}

#[test]
fn a_job_says_why_it_failed_or_does_not_start() {
    let sleeper = || json!({"containers": [{"command": ["sleep", "900"]}]});
    let job = |spec| format!("lab add node w1\n{}sleep 5\n", workload("Job", "work", spec, sleeper()));
    ask(&job(json!({})), "job/work").leads(&["job-running"]).is_wrong(false);
    ask(&job(json!({"suspend": true})), "job/work").leads(&["job-suspended"]).offers(&["remedy-unsuspend"]);
    ask(&(job(json!({"activeDeadlineSeconds": 30})) + "sleep 60"), "job/work")
        .leads(&["job-failed", "job-deadline-passed"]);
    let fragile = job(json!({"backoffLimit": 0}));
    ask(&fragile, "node/w1").says("drain-fails-job", &[("workload", "job/work")]);
    ask(&(fragile + "kubectl drain w1\nsleep 5"), "job/work")
        .leads(&["job-failed", "job-backoff-limit", "fate-eviction-api"])
        .says("job-disruptions-count", &[]);
    ask(&format!("lab set image work:1 crash\n{}sleep 15", job(json!({}))), "job/work").leads(&[
        "job-backing-off",
        "job-delay",
        "kubelet-exited",
    ]);
}

#[test]
fn a_cron_job_says_when_it_runs_and_why_it_did_not() {
    let script = "lab add node w1\nkubectl create cronjob tick --image=tick --schedule='*/2 * * * *' -- sleep 900\n";
    ask(script, "cronjob/tick").says("cronjob-next", &[("time", "2:00")]).is_wrong(false);
    let forbidding =
        format!("{script}kubectl patch cronjob tick -p '{{\"spec\":{{\"concurrencyPolicy\":\"Forbid\"}}}}'\nsleep 250");
    ask(&forbidding, "cronjob/tick")
        .leads(&["cronjob-forbidden", "job-running"])
        .says("cronjob-forbidden", &[("time", "4:00")]);
    ask(&format!("{script}kubectl cordon w1\nsleep 250"), "cronjob/tick")
        .leads(&["cronjob-latest"])
        .says("cronjob-piles-up", &[("count", "2")])
        .offers(&["remedy-uncordon"]);
}

#[test]
fn a_claim_says_what_it_waits_for() {
    let claim = |class| {
        let spec = json!({"storageClassName": class, "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "5Gi"}}});
        apply(json!({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "data"}, "spec": spec}))
    };
    let spec = json!({"capacity": {"storage": "1Gi"}, "accessModes": ["ReadWriteOnce"], "hostPath": {"path": "/data"}});
    let volume =
        apply(json!({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "small"}, "spec": spec}));
    ask(&(volume + &claim("") + "sleep 5"), "pvc/data")
        .is_wrong(true)
        .says("pvc-volume-small", &[("size", "1Gi"), ("wanted", "5Gi")]);

    let class = json!({"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": "late"},
        "provisioner": "disk.example.com", "volumeBindingMode": "WaitForFirstConsumer"});
    let script = format!("lab add node w1\n{}{}sleep 5\n", apply(class), claim("late"));
    ask(&script, "pvc/data").leads(&["pvc-waits-for-pod", "pvc-unused-is-normal"]).is_wrong(false);
    let pod = json!({"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]});
    let user = workload("Deployment", "web", json!({}), pod) + "sleep 20\n";
    ask(&format!("{script}kubectl cordon w1\n{user}"), "pvc/data")
        .leads(&["pvc-waits-for-pod", "pvc-pod-waits"])
        .offers(&["remedy-uncordon"]);
    ask(&format!("{script}{user}"), "pvc/data").leads(&["pvc-bound"]);
    ask(&format!("{script}{user}kubectl delete pvc data --wait=false"), "pvc/data").leads(&["pvc-deleted-in-use"]);
}
