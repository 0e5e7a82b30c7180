//! What differs by release.

use schedlab_api::{Gate, Kind, Release, Taint, Toleration, Value, decode, defaults, json, validate};

use crate::value;

const COMPARING: &str = "1.36 TaintTolerationComparisonOperators=true";

fn release(text: &str) -> Release {
    let (version, gates) = text.split_once(' ').unwrap_or((text, ""));
    Release::parse(version).unwrap().with_gates(gates).unwrap()
}

fn pod(spec: &str) -> Value {
    value(&format!("{{metadata: {{name: web}}, spec: {{containers: [{{name: app, image: nginx}}], {spec}}}}}"))
}

fn stored(kind: &Kind, object: Value, on: &str) -> Value {
    let mut object = decode::decode(kind, object, true, release(on)).unwrap();
    defaults::apply(kind, &mut object, release(on));
    object
}

#[test]
fn a_field_of_another_release_is_refused_with_the_release_that_has_it() {
    for (spec, on, hint) in [
        ("hostnameOverride: a", "1.33", "came with Kubernetes 1.34"),
        ("schedulingGroup: {podGroupName: a}", "1.34", "`lab use kubernetes 1.36`"),
        ("workloadRef: {name: a}", "1.36", "1.35 was the last release"),
    ] {
        let message = decode::decode(&Kind::POD, pod(spec), true, release(on)).unwrap_err().message;
        assert!(message.contains("strict decoding error: unknown field") && message.contains(hint), "{message}");
    }
}

#[test]
fn a_field_is_dropped_while_its_gate_is_off() {
    for (spec, field, off, on) in [
        ("resources: {limits: {cpu: 1}}", "resources", "1.33", "1.33 PodLevelResources=true"),
        ("hostnameOverride: a", "hostnameOverride", "1.34", "1.35"),
        ("volumes: [{name: a, image: {reference: a}}]", "volumes", "1.34", "1.35"),
    ] {
        let is_kept = |on| !stored(&Kind::POD, pod(spec), on)["spec"][field].is_null();
        assert_eq!([off, on].map(is_kept), [false, true], "{spec}");
    }
    let dropped = defaults::dropped(&Kind::POD, &pod("resources: {}"), release("1.33"));
    assert_eq!(dropped[0].wanted_release, release("1.33").with(Gate::PodLevelResources));
}

#[test]
fn a_comparison_needs_its_gate_and_a_plain_number() {
    let errors = |number: &str, on| {
        let written = pod(&format!("tolerations: [{{key: sla, operator: Gt, value: '{number}'}}]"));
        validate::create(&Kind::POD, &stored(&Kind::POD, written, on), release(on))
    };
    for on in ["1.34", "1.36"] {
        assert_eq!(errors("9", on)[0].wanted_release, Some(release(COMPARING)));
    }
    let numbers = ["0", "-5", "007", "+1", "-0", "9223372036854775808", "", "high"];
    assert_eq!(numbers.map(|number| errors(number, COMPARING).len()), [0, 0, 1, 1, 1, 1, 2, 2]);
}

#[test]
fn a_comparison_is_of_the_taints_value_with_the_tolerations() {
    let matched = |operator: &str| {
        let toleration = Toleration::from_value(&json!({"key": "sla", "operator": operator, "value": "900"}));
        let taints = ["95", "900", "1000", "0950", "high"].map(|number| format!("sla={number}:NoSchedule"));
        taints.map(|taint| toleration.tolerates(&Taint::parse(&taint).unwrap()))
    };
    assert_eq!(matched("Gt"), [false, false, true, false, false]);
    assert_eq!(matched("Lt"), [true, false, false, false, false]);
}

#[test]
fn a_suspended_job_that_has_run_can_be_edited_from_1_36() {
    let refusals = |on, active: i32| {
        let job = |cpu: i32| {
            let container = json!({"name": "app", "image": "nginx", "resources": {"requests": {"cpu": cpu}}});
            let pod =
                json!({"restartPolicy": "Never", "containers": [container], "nodeSelector": {"size": cpu.to_string()}});
            stored(
                &Kind::JOB,
                json!({"metadata": {"name": "a"}, "spec": {"suspend": true, "template": {"spec": pod}}}),
                on,
            )
        };
        let mut old = job(1);
        old["status"] = json!({
            "startTime": "2025-01-01T00:00:00Z", "active": active, "conditions": [{"type": "Suspended", "status": "True"}],
        });
        let errors = validate::update(&Kind::JOB, &old, &job(2), release(on));
        errors.iter().filter(|error| error.message.ends_with("field is immutable")).count()
    };
    assert_eq!([refusals("1.35", 0), refusals("1.36", 0), refusals("1.36", 1)], [1, 0, 1]);
}
