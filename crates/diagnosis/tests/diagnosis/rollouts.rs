//! Deployments, well and stuck.

use schedlab_api::json;

use crate::{ask, requesting, workload};

const WEB: &str = "lab add node w1 w2\nkubectl create deployment web --image=web:1 --replicas=4\nsleep 5\n";

#[test]
fn a_rollout_to_a_broken_image_names_the_image_and_offers_to_go_back() {
    for (fault, code) in
        [("crash", "kubelet-crash-loop"), ("pull-error", "kubelet-pull-fails"), ("never-ready", "kubelet-never-ready")]
    {
        let script = format!("{WEB}lab set image web:2 {fault}\nkubectl set image deployment/web web=web:2\nsleep 700");
        ask(&script, "deployment/web")
            .leads(&["rollout-stalled", code])
            .says(code, &[("image", "web:2")])
            .says("rollout-unavailable-used", &[("count", "1")])
            .says("rollout-deadline-passed", &[("seconds", "600")])
            .offers(&["remedy-undo"]);
    }
}

#[test]
fn anti_affinity_to_its_own_old_replicas_is_a_deadlock() {
    let term = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "web"}}});
    let pod = json!({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}});
    let web = workload("Deployment", "web", json!({"replicas": 2}), pod);
    ask(
        &format!("lab add node w1 w2\n{web}sleep 5\nkubectl rollout restart deployment/web\nsleep 5"),
        "deployment/web",
    )
    .leads(&["rollout-stalled", "rollout-old-replica-blocks", "rollout-rounds-to-zero"])
    .offers(&["remedy-old-first", "remedy-recreate"]);
}

#[test]
fn a_new_template_that_fits_nowhere_is_not_blamed_on_the_old_replicas() {
    ask(&format!("{WEB}kubectl set resources deployment/web --requests=memory=512Gi\nsleep 5"), "deployment/web")
        .leads(&["rollout-stalled", "pending-closest"])
        .offers(&["remedy-undo"]);
}

#[test]
fn a_rollout_that_only_needs_time_is_not_called_stuck() {
    let cure = format!("lab set image web:1 crash\n{WEB}kubectl set image deployment/web web=web:2\nsleep 1");
    ask(&cure, "deployment/web").leads(&["rollout-underway"]).is_wrong(false);
    let strategy = json!({"strategy": {"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}}, "replicas": 2});
    let web = workload("Deployment", "web", strategy, requesting("2"));
    let script = format!("lab add node w1 --capacity=cpu=4\n{web}sleep 5\nkubectl rollout restart deployment/web");
    ask(&script, "deployment/web").leads(&["rollout-underway"]).is_wrong(false);
}

#[test]
fn a_paused_or_empty_deployment_says_so_and_is_not_wrong() {
    ask(
        &format!("{WEB}kubectl rollout pause deployment/web\nkubectl set image deployment/web web=web:2"),
        "deployment/web",
    )
    .leads(&["rollout-paused", "rollout-paused-effect"])
    .is_wrong(false)
    .offers(&["remedy-resume"]);
    ask(&format!("{WEB}kubectl scale deployment/web --replicas=0\nsleep 5"), "deployment/web")
        .leads(&["workload-scaled-to-zero"])
        .is_wrong(false);
    ask(&format!("{WEB}kubectl set image deployment/web web=web:2\nsleep 1"), "deployment/web")
        .leads(&["rollout-underway"])
        .is_wrong(false)
        .offers(&[]);
}

#[test]
fn replicas_stay_bunched_when_a_node_is_added() {
    let script =
        "lab add node w1\nkubectl create deployment web --image=web --replicas=3\nsleep 5\nlab add node w2\nsleep 5";
    ask(script, "deployment/web")
        .leads(&["workload-well", "workload-on-one-node", "workload-never-rebalanced"])
        .says("workload-never-rebalanced", &[("nodes", "`w2`")]);
    assert_eq!(ask(WEB, "deployment/web").leads(&["workload-well", "workload-on-nodes"]).answer.lead.len(), 2);
}

#[test]
fn a_pod_on_a_silent_node_is_down_before_kubernetes_knows_and_goes_when_foretold() {
    let script = format!("{WEB}lab stop node w1\nsleep 10\n");
    ask(&script, "deployment/web")
        .leads(&["workload-short", "machine-silent-unnoticed", "workload-pod-evicted-later"])
        .says("workload-pod-evicted-later", &[("time", "5:50"), ("seconds", "300")]);
    ask(&format!("{script}sleep 100"), "deployment/web").leads(&[
        "workload-short",
        "machine-silent",
        "fate-timer-default",
    ]);
    ask(&format!("{script}sleep 400"), "deployment/web")
        .leads(&["workload-well"])
        .says("fate-stop-unconfirmed", &[("node", "w1")]);
}

#[test]
fn recreate_waits_for_an_old_pod_on_a_lost_node() {
    let web = workload("Deployment", "web", json!({"strategy": {"type": "Recreate"}}), json!({}));
    let script = format!(
        "lab add node w1\n{web}sleep 5\nlab add node w2 w3\nlab stop node w1\nkubectl set image deployment/web main=web:2\nsleep 90"
    );
    ask(&script, "deployment/web")
        .leads(&["rollout-stalled", "rollout-recreate-waits", "fate-stop-unconfirmed"])
        .offers(&["remedy-out-of-service"]);
}

#[test]
fn loops_are_told_as_loops() {
    let timed =
        json!({"tolerations": [{"key": "spot", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 20}]});
    let web = workload("Deployment", "web", json!({}), timed);
    ask(&format!("lab add node w1 --taints=spot:NoExecute\n{web}sleep 70"), "deployment/web")
        .leads(&["workload-short", "workload-loop-timed", "workload-loop-returns"])
        .says("workload-loop-timed", &[("count", "3"), ("seconds", "20")]);
    let web = workload("Deployment", "web", json!({}), json!({"nodeName": "w1"}));
    ask(&format!("lab add node w1 --taints=spot:NoExecute\nlab add node w2\n{web}sleep 5"), "deployment/web")
        .leads(&["workload-short", "workload-loop-untolerated", "workload-loop-node-name"])
        .offers(&["remedy-drop-node-name"]);
}

#[test]
fn a_fix_that_would_harm_another_workload_is_not_offered() {
    let mut pod = requesting("3");
    pod["priorityClassName"] = "high".into();
    let script = |other_cpu| {
        let tolerant =
            json!({"tolerations": [{"operator": "Exists"}], "containers": requesting(other_cpu)["containers"]});
        "lab add node w1 --capacity=cpu=4 --taints=team=a:NoSchedule\nkubectl create priorityclass high --value=9\n"
            .to_owned()
            + &workload("Deployment", "other", json!({}), tolerant)
            + &workload("Deployment", "web", json!({}), pod.clone())
            + "sleep 5"
    };
    ask(&script("1"), "deployment/web").offers(&["remedy-tolerate"]);
    ask(&script("2"), "deployment/web").offers(&[]);
}
