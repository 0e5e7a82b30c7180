//! What is not simulated is said in each answer that it bears on, once.

use crate::last;

fn applying(manifest: &str) -> String {
    format!("echo '{manifest}' | kubectl apply -f -\n")
}

fn pod(metadata: &str, container: &str, spec: &str) -> String {
    applying(&format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: web-0, {metadata}}}, spec: {{containers: [{{name: c, image: x, {container}}}], {spec}}}}}"
    ))
}

#[test]
fn why_and_expect_give_each_caveat_once_and_no_other() {
    let set = applying(
        "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web}, spec: {replicas: 2, selector: {matchLabels: \
         {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: x}]}}}}",
    );
    let autoscaler = applying(
        "{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: {maxReplicas: 5, \
         scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: web}}}",
    );
    let owner = "ownerReferences: [{apiVersion: example.com/v1, kind: Db, name: db, uid: u, controller: true}]";
    let cases = [
        (pod("", "", "resourceClaims: [{name: gpu, resourceClaimName: gpu}]"), "Resource claims are not simulated"),
        (pod("", "resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]", ""), "In-place resize"),
        (pod(owner, "", ""), "The Db `db` is a custom resource"),
        (
            format!("kubectl label ns default pod-security.kubernetes.io/enforce=restricted\n{set}"),
            "enforces `restricted`",
        ),
        (format!("{set}{autoscaler}"), "the autoscaler `web` does nothing here"),
    ];
    for question in ["lab why web-0", "lab expect pods --state=Running"] {
        let answer = |setup: &str| last(&format!("lab add node a\n{setup}sleep 9\n{question}")).stdout;
        assert!(!answer(&set).contains("not simulated"));
        for (setup, caveat) in &cases {
            let answer = answer(setup);
            assert!(answer.contains(caveat) && answer.matches("not simulated").count() == 1, "{setup}{answer}");
        }
    }
}

#[test]
fn pods_that_only_an_operator_would_make_are_explained() {
    let resource = applying("{apiVersion: example.com/v1, kind: Db, metadata: {name: db}, spec: {instances: 3}}");
    assert!(last(&format!("{resource}lab expect pods -l app=db")).stderr.contains("operator is not simulated"));
}
