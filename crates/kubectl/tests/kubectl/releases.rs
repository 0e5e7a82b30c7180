//! What differs by release and is in no recording. The texts come from kubectl's source.

use schedlab_api::Release;
use schedlab_cluster::Cluster;

use crate::Terminal;

const SET: &str = "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {serviceName: db, replicas: 1, \
    selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, \
    spec: {containers: [{name: db, image: db, ports: [{name: sql, containerPort: 1}], livenessProbe: {exec: {command: [ls]}}}]}}}}";

/// Both streams of a command, on 1.`minor` with a few objects.
fn printed(minor: u32, line: &str) -> String {
    let mut terminal = Terminal { cluster: Cluster::of_release(0, Release::nearest(minor)), ..Terminal::new() };
    terminal.files.insert("db.yaml".into(), format!("---\n{SET}").into());
    for line in [
        "apply -f db.yaml",
        "create cronjob nightly --image=a --schedule=@daily",
        "run web --image=a",
        "create sa builder",
    ] {
        terminal.output(line);
    }
    terminal.start(line);
    terminal.stdout + &terminal.stderr
}

#[test]
fn each_change_arrives_with_its_release() {
    let mut faults = Vec::new();
    for (minor, line, before, after) in [
        (34, "version", "Kustomize Version: v5.6.0", "Kustomize Version: v5.7.1"),
        (34, "delete cronjob nightly", "deleted\n", "deleted from default namespace"),
        (34, "api-resources -o table", "--output table is not available", "unable to match a printer"),
        (34, "describe sts db", " 1/TCP\n", " 1/TCP (sql)\n"),
        (34, "create ns a --dry-run=client -o yaml", "creationTimestamp: null", "metadata:\n  name: a"),
        (35, "get pod web -o kyaml", "unable to match a printer", "---\n{\n  apiVersion: \"v1\",\n"),
        (35, "scale deploy gone --replicas=1", "no objects passed to scale", "Error from server (NotFound)"),
        (35, "get sa", "SECRETS", "NAME      AGE"),
        (36, "label pod web a=b run-", "unlabeled", "modified"),
        (36, "describe cronjob nightly", "False\nSuccessful", "Time Zone:"),
        (36, "apply -f db.yaml --dry-run=client", "configured (dry run)", "unchanged (dry run)"),
        (36, "rollout undo sts/db", "no last revision", "statefulsets/db was previously managed"),
        (36, "wait pod/web --for=create --for=jsonpath={.kind}=Pod", "condition met", "met\npod/web condition met"),
        (36, "wait pod/web --for=condition=Ready --for=jsonpath={.kind} --timeout=0", "condition met", "not met"),
        (37, "describe sts db", "#success=1", "successThreshold=1 failureThreshold=3"),
        (37, "describe sts db", "<none>\nReplicas:", "Pod Management Policy:"),
        (37, "get pods -L a -o custom-columns=A:.kind", "Pod", "--label-columns option cannot be used"),
        (37, "run a --image=a --restart=No", "invalid restart policy: No\n", "valid values are: Always"),
    ] {
        let (older, newer) = (printed(minor - 1, line), printed(minor, line));
        if !older.contains(before) || older.contains(after) || !newer.contains(after) {
            faults.push(format!("$ {line}\nbefore 1.{minor}:\n{older}on it:\n{newer}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.concat());
}
