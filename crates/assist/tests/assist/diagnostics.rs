use schedlab_assist::Severity;

use crate::{DEPLOYMENT, check, meaning, only_diagnostic, pod, repaired};

#[test]
fn sound_files_have_no_diagnostics() {
    let custom = "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\nspec: {anything: 1}\n";
    let job = "{apiVersion: batch/v1, kind: Job, metadata: {generateName: j-}, spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: b}]}}}}";
    for text in ["", "# Nothing.\n---\n", DEPLOYMENT, custom, job] {
        assert_eq!(check(text), []);
    }
}

#[test]
fn an_error_marks_the_word_at_fault() {
    let node = "apiVersion: v1\nkind: Node\nmetadata: {name: a}\nspec:\n  taints:\n  - {key: a, effect: Never}\n";
    let list = "apiVersion: v1\nkind: PodList\nitems:\n- metadata: {name: Größe}\n  spec: {containers: [{name: a, image: b}]}\n";
    let cases = [
        (pod("  toleration: []\n"), "unknown-field", 9, 3, "toleration"),
        (pod("  nodeSelector: {é: b, ssd: yes}\n"), "wrong-type", 9, 29, "yes"),
        (pod("  nodeSelector: {a: b, disk: very fast}\n"), "invalid-value", 9, 30, "very fast"),
        (pod("  tolerations:\n  - {key: a, operator: Exists, value: gold}\n"), "invalid-value", 10, 39, "gold"),
        (pod("  - name: second\n"), "invalid-value", 9, 5, "name"),
        (pod("    resources: {limits: {nvidia.com/gpu: 1, cpu: lots}}\n"), "wrong-type", 9, 50, "lots"),
        (pod("  nodeName: a: b\n"), "syntax", 9, 14, ": b"),
        (node.to_owned(), "invalid-value", 6, 22, "Never"),
        (list.to_owned(), "invalid-value", 4, 20, "Größe"),
        ("just words".to_owned(), "not-an-object", 1, 1, "just words"),
    ];
    for (text, code, line, column, word) in cases {
        let found = only_diagnostic(&text);
        let span = found.span;
        assert_eq!((found.code, span.line, span.column, &text[span.start..span.end]), (code, line, column, word));
        assert_eq!(found.severity, Severity::Error);
    }
}

#[test]
fn a_near_miss_is_corrected() {
    for (right, wrong) in [
        ("NoExecute", "Noexecute"),
        ("Exists", "exists"),
        ("operator: In", "operator: in"),
        ("tolerations", "toleration"),
        ("nodeSelector", "node_selector"),
        ("IgnoredDuringExecution", "RequiredDuringExecution"),
        ("Seconds: 30", "Seconds: \"30\""),
        ("kind: Deployment", "kind: deployment"),
        ("apps/v1", "extensions/v1beta1"),
        ("apiVersion", "apiversion"),
        ("cpu", "CPU"),
    ] {
        let text = DEPLOYMENT.replace(right, wrong);
        let fix = check(&text).into_iter().flat_map(|found| found.fixes).next();
        assert_eq!(fix.map(|fix| fix.apply(&text)).as_deref(), Some(DEPLOYMENT), "{:#?}", check(&text));
    }
}

#[test]
fn quoting_a_number_keeps_its_spelling() {
    assert_eq!(repaired(&pod("  nodeSelector: {version: 1.10}\n")), pod("  nodeSelector: {version: \"1.10\"}\n"));
}

#[test]
fn a_field_at_the_wrong_depth_is_told_where_it_belongs_and_moved() {
    let text = pod("    tolerations:\n    - operator: Exists\n");
    assert!(only_diagnostic(&text).message.ends_with("\"tolerations\" belongs under spec."));
    assert_eq!(meaning(&repaired(&text)), meaning(&pod("  tolerations: [{operator: Exists}]\n")));
}

#[test]
fn what_is_accepted_but_surprising_gets_a_warning() {
    for (rest, code, words) in [
        ("  nodeName: a\n  nodeName: b\n", "repeated-key", "also on line 9"),
        ("  terminationGracePeriodSeconds: 0100\n", "octal-number", "0100 is 64"),
        ("  nodeSelector: {on: call}\n", "boolean-key", "becomes \"true\""),
        ("  resourceClaims: [{name: a, resourceClaimName: a}]\n", "api-warning", "not simulated"),
    ] {
        let found = only_diagnostic(&pod(rest));
        assert_eq!((found.code, found.severity), (code, Severity::Warning));
        assert!(found.message.contains(words), "{}", found.message);
    }
}

#[test]
fn a_broken_document_does_not_hide_the_next_and_errors_outlast_warnings() {
    let warnings = (pod("  nodeName: a\n  nodeName: b\n") + "---\n").repeat(150);
    let found = check(&format!("a: [\n---\n{warnings}{}", pod("  colour: red\n")));
    assert_eq!((found.len(), found[0].code, found[99].code), (100, "syntax", "unknown-field"));
}

#[test]
fn what_another_release_accepts_names_that_release() {
    for rest in ["  tolerations: [{key: sla, operator: Gt, value: '9'}]\n", "  schedulingGroup: {podGroupName: a}\n"] {
        let diagnostic = only_diagnostic(&pod(rest));
        let wanted = diagnostic.wanted_release.unwrap();
        assert!(diagnostic.message.contains(&format!("`lab use kubernetes {wanted}`")), "{}", diagnostic.message);
        assert!(schedlab_assist::check(&pod(rest), wanted).iter().all(|found| found.severity != Severity::Error));
    }
}
