use schedlab_api::{Release, Taint};
use schedlab_assist::{Vocabulary, complete};

use crate::{DEPLOYMENT, check, hover, pod};

fn vocabulary() -> Vocabulary {
    let pairs = |pairs: &[(&str, &str)]| pairs.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
    Vocabulary {
        taints: ["tier=gold:NoSchedule", "tier=gold:NoExecute", "gpu=true:NoSchedule"]
            .map(|text| Taint::parse(text).unwrap())
            .into(),
        node_labels: pairs(&[("disk", "ssd"), ("disk", "hdd"), ("rack", "1")]),
        pod_labels: pairs(&[("app", "cache")]),
        node_names: vec!["worker".to_owned()],
        ..Vocabulary::default()
    }
}

/// The options at the `|` in a text.
fn options(text: &str) -> String {
    let completions = complete(&text.replace('|', ""), text.find('|').unwrap(), &vocabulary());
    completions.options.into_iter().map(|option| option.label).collect::<Vec<_>>().join(" ")
}

#[test]
fn completion_follows_the_schema_and_the_cluster() {
    let term = "  affinity:\n    nodeAffinity:\n      preferredDuringSchedulingIgnoredDuringExecution:\n      - preference:\n          matchExpressions:\n";
    for (rest, expected) in [
        ("  tol|", "tolerations"),
        ("    imageP|", "imagePullPolicy"),
        ("  tolerations:\n  - |", "effect key operator tolerationSeconds value"),
        (
            "  tolerations:\n    - key: a\n      effect: NoExecute\n      |\n  nodeName: b",
            "operator tolerationSeconds value",
        ),
        ("  tolerations:\n  - effect: |", "NoExecute NoSchedule PreferNoSchedule"),
        ("  tolerations:\n  - effect: \"noe|\"", "NoExecute"),
        ("  tolerations:\n  - key: ti|", "tier"),
        ("  tolerations:\n  - key: gpu\n    value: |", "\"true\""),
        ("  tolerations: [{key: tier, value: |}]", "gold"),
        ("  tolerations:\n  - {key: tier, op|}", "operator"),
        ("  tolerations: [{key: a}]\n  nodeN|", "nodeName"),
        ("  nodeName: |", "worker"),
        ("  hostNetwork: |", "true false"),
        ("  nodeSelector:\n    di|", "disk"),
        ("  nodeSelector:\n    disk: |", "ssd hdd"),
        ("    resources:\n      requests:\n        cpu: 1\n        mem|", "memory"),
        (&format!("{term}          - key: disk\n            values:\n            - |"), "ssd hdd"),
        (&format!("{term}          - {{key: rack, values: [|"), "\"1\""),
        ("  topologySpreadConstraints:\n  - labelSelector:\n      matchLabels: {app: |", "cache"),
        ("  # tol|", ""),
        ("  unknown:\n    |", ""),
        ("---\nkind: Deployment\nspec:\n  repl|", "replicas"),
        ("---\nspec:\n  repl|\nkind: Deployment", "replicas"),
        ("---\nkind: Widget\nspec:\n  |", ""),
        ("---\nkind: List\nitems:\n- kind: Job\n  spec:\n    parall|", "parallelism"),
        ("---\nkind: Depl|", "Deployment"),
        ("---\nkind: Job\napiVersion: |", "batch/v1"),
        ("---\napi|", "apiVersion"),
    ] {
        assert_eq!(options(&pod(rest)), expected, "{rest}");
    }
}

#[test]
fn hovering_explains_a_key_its_value_or_a_kind() {
    for (word, title, start) in [
        ("tolerationSeconds", "tolerationSeconds: int64", "Evicts the pod"),
        ("NoExecute", "effect: string", "The taint effect"),
        ("topologyKey", "topologyKey: string", "The node label"),
        ("Deployment", "Deployment", "Keeps a number"),
    ] {
        let found = hover(DEPLOYMENT, DEPLOYMENT.find(word).unwrap() + 2).unwrap();
        assert_eq!((&DEPLOYMENT[found.range], found.title.as_str()), (word, title));
        assert!(found.text.starts_with(start), "{}", found.text);
    }
    assert_eq!(hover(DEPLOYMENT, DEPLOYMENT.find("args").unwrap()), None);
}

#[test]
fn every_stage_of_typing_gets_answers_that_lie_within_the_text() {
    let whole = pod("  nodeSelector: {“é”: '日本', a: [b]}\r\n\t- x\u{a0}# c\n  {{ y }}: |\n   z");
    for end in 0..=whole.len() + 1 {
        assert!(complete(&whole, end, &vocabulary()).start <= end);
        assert!(hover(&whole, end).is_none_or(|found| whole.get(found.range).is_some()));
        let text = whole.get(..end).unwrap_or("");
        assert!(check(text).iter().all(|found| text.get(found.span.start..found.span.end).is_some()));
    }
}

#[test]
fn completion_follows_the_release() {
    let text = pod("  tolerations:\n  - operator: ");
    let count = |release| complete(&text, text.len(), &Vocabulary { release, ..vocabulary() }).options.len();
    assert_eq!([Release::default(), Release::recommended()].map(count), [2, 4]);
}
