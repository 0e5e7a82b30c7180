//! Pods that do not exist, because the API server refuses them.

use schedlab_api::json;

use crate::{apply, ask, requesting, workload};

fn under_quota(hard: &str, replicas: i64) -> String {
    let web = workload("Deployment", "web", json!({"replicas": replicas}), requesting("500m"));
    format!("lab add node w1\nkubectl create quota small --hard={hard}\n{web}sleep 100\n")
}

fn limit_range(limits: schedlab_api::Value) -> String {
    apply(
        json!({"apiVersion": "v1", "kind": "LimitRange", "metadata": {"name": "range"}, "spec": {"limits": [limits]}}),
    )
}

#[test]
fn a_full_quota_is_named_with_its_numbers() {
    let asked = ask(&under_quota("requests.cpu=1", 4), "deployment/web");
    asked
        .leads(&["workload-short", "refused-over-quota"])
        .says("refused-over-quota", &[("quota", "small"), ("used", "1"), ("hard", "1"), ("wanted", "500m")])
        .offers(&["remedy-raise-quota"]);
    assert!(asked.answer.fixes[0].title.contains("requests.cpu=2"));
}

#[test]
fn a_controller_that_still_backs_off_after_the_cure_says_until_when() {
    let script =
        under_quota("pods=1", 2) + "kubectl patch quota small -p '{\"spec\":{\"hard\":{\"pods\":\"5\"}}}'\nsleep 1";
    ask(&script, "deployment/web").leads(&["workload-short", "refused-no-longer"]).offers(&[]);
    let script = under_quota("limits.memory=9Gi", 1);
    ask(&script, "deployment/web").says("refused-unstated", &[("resources", "`limits.memory`")]);
    let script = script + &limit_range(json!({"type": "Container", "default": {"memory": "1Gi"}}));
    ask(&script, "deployment/web").leads(&["workload-short", "refused-no-longer"]);
}

#[test]
fn a_rollout_needs_room_in_the_quota_for_its_surge() {
    ask(&(under_quota("requests.cpu=1", 2) + "kubectl rollout restart deployment/web\nsleep 5"), "deployment/web")
        .leads(&["rollout-stalled", "refused-over-quota", "rollout-rounds-to-zero"])
        .offers(&["remedy-raise-quota", "remedy-old-first"]);
}

#[test]
fn a_missing_class_is_named_for_every_kind() {
    for kind in ["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job"] {
        for (field, class) in [("priorityClassName", "PriorityClass"), ("runtimeClassName", "RuntimeClass")] {
            let script =
                format!("lab add node w1\n{}sleep 5", workload(kind, "web", json!({}), json!({field: "gone"})));
            let asked = ask(&script, &format!("{}/web", kind.to_lowercase()));
            asked.is_wrong(true).says("refused-no-class", &[("kind", class), ("class", "gone")]);
        }
    }
}

#[test]
fn a_limit_range_refuses_by_its_maximum_and_by_its_default() {
    let script = |limits, resources| {
        let web = workload("Deployment", "web", json!({}), json!({"containers": [{"resources": resources}]}));
        format!("lab add node w1\n{}{web}sleep 5", limit_range(limits))
    };
    ask(&script(json!({"type": "Container", "max": {"cpu": "1"}}), json!({"limits": {"cpu": "2"}})), "deployment/web")
        .leads(&["workload-short", "refused-limit-range", "refused-answer"]);
    ask(
        &script(json!({"type": "Container", "default": {"cpu": "1"}}), json!({"requests": {"cpu": "2"}})),
        "deployment/web",
    )
    .leads(&["workload-short", "refused-default-limit", "refused-answer"]);
}
