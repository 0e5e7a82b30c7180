//! An object of a retired version is converted whole, or not at all.

use crate::{check, meaning, only_diagnostic, pod, repaired};

const TEMPLATE: &str = "template:\n    metadata: {labels: {app: web}}\n    spec: {containers: [{name: a, image: b}]}";

fn object(version: &str, kind: &str, spec: &str) -> String {
    format!("apiVersion: {version}\nkind: {kind}\nmetadata: {{name: web}}\nspec:\n  {spec}\n")
}

#[test]
fn a_workload_gets_its_selector_and_loses_the_fields_that_are_gone() {
    for (version, kind, gone) in [
        ("extensions/v1beta1", "Deployment", "rollbackTo: {revision: 1}\n  "),
        ("extensions/v1beta1", "DaemonSet", "templateGeneration: 2\n  "),
        ("extensions/v1beta1", "ReplicaSet", ""),
        ("apps/v1beta1", "Deployment", ""),
        ("apps/v1beta1", "StatefulSet", ""),
        ("apps/v1beta2", "DaemonSet", ""),
    ] {
        let whole = object("apps/v1", kind, &format!("selector:\n    matchLabels:\n      app: web\n  {TEMPLATE}"));
        let old = object(version, kind, &format!("{gone}{TEMPLATE}"));
        assert_eq!(repaired(&old), whole);
        assert_eq!(repaired(&old.replace(kind, &kind.to_lowercase())), whole);
        let json = format!("{:#}", meaning(&old).unwrap()[0]);
        assert_eq!(meaning(&repaired(&json)), meaning(&whole));
    }
}

#[test]
fn other_kinds_keep_their_meaning() {
    let target = "scaleTargetRef: {kind: Deployment, name: web}\n  maxReplicas: 3\n  metrics:\n  - ";
    for (kind, from, to, old, new) in [
        ("PodDisruptionBudget", "policy/v1beta1", "policy/v1", "minAvailable: 1\n  selector: {}", "minAvailable: 1"),
        (
            "Ingress",
            "extensions/v1beta1",
            "networking.k8s.io/v1",
            "backend: {serviceName: a, servicePort: 80}\n  rules:\n  - http:\n      paths:\n      - backend:\n          serviceName: b\n          servicePort: http",
            "defaultBackend: {service: {name: a, port: {number: 80}}}\n  rules: [{http: {paths: [{pathType: ImplementationSpecific, backend: {service: {name: b, port: {name: http}}}}]}}]",
        ),
        (
            "HorizontalPodAutoscaler",
            "autoscaling/v2beta1",
            "autoscaling/v2",
            &format!("{target}{{type: Resource, resource: {{name: cpu, targetAverageUtilization: 50}}}}"),
            &format!(
                "{target}{{type: Resource, resource: {{name: cpu, target: {{type: Utilization, averageUtilization: 50}}}}}}"
            ),
        ),
    ] {
        let text = object(from, kind, old);
        assert_eq!(meaning(&only_diagnostic(&text).fixes[0].apply(&text)), meaning(&object(to, kind, new)));
    }
    let class = repaired(&object(
        "node.k8s.io/v1alpha1",
        "RuntimeClass",
        "runtimeHandler: kata\n  overhead: {podFixed: {cpu: 1}}",
    ));
    assert_eq!(meaning(&class).unwrap()[0]["handler"], "kata");
}

#[test]
fn a_repair_that_would_cause_an_error_is_not_offered() {
    for text in [
        object("extensions/v1beta1", "Deployment", &TEMPLATE.replace("labels: {app: web}", "")),
        object("apiextensions.k8s.io/v1beta1", "CustomResourceDefinition", "version: v1"),
        pod("  tolerations: [{key: a, operator: exists, value: gold}]\n"),
        pod("  toleration: gpu\n"),
    ] {
        assert_eq!(only_diagnostic(&text).fixes, [], "{text}");
    }
}

#[test]
fn a_fault_that_a_repair_only_uncovers_does_not_count_against_it() {
    let mut text =
        object("apps/v1beta1", "Deployment", &TEMPLATE.replace("image: b", "imgae: b, imagePullPolicy: always"));
    for code in ["unknown-kind", "unknown-field", "invalid-value"] {
        let found = only_diagnostic(&text);
        assert_eq!(found.code, code);
        text = found.fixes[0].apply(&text);
    }
    assert_eq!(check(&text), []);
}
