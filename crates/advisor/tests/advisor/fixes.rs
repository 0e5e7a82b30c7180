//! A fix changes what it must and nothing else, however the manifest is written.

use schedlab_advisor::{Remedy, review};
use schedlab_api::{Value, yaml};

use crate::{deployment, edited, play, pod};

const CLUSTER: &str = "lab add node w1 --taints=gpu=true:NoSchedule --labels=pool=gpu\nlab add node w2 w3";

/// The text after each edit that is offered on it.
fn fixed(text: &str) -> Vec<String> {
    let fixes = review(play(CLUSTER).cluster(), &[text]).into_iter().flat_map(|finding| finding.fixes);
    let apply = |remedy| match remedy {
        Remedy::Edit { edits, .. } => Some(edited(text, &edits)),
        Remedy::Run(_) => None,
    };
    fixes.filter_map(|fix| apply(fix.remedy)).collect()
}

#[test]
fn comments_quotes_and_indentation_survive() {
    for (before, after) in [
        (
            "tolerations:\n- key: \"GPU\"  # why\n  operator: Exists",
            "tolerations:\n- key: \"gpu\"  # why\n  operator: Exists",
        ),
        (
            "tolerations:\n    -   key: gpu  # why\n# next",
            "tolerations:\n    -   key: gpu  # why\n        value: \"true\"\n# next",
        ),
        ("tolerations: [ { key: gpu } ]", "tolerations: [ { key: gpu, value: \"true\" } ]"),
        (
            "nodeSelector: {pool: gpu}\ntolerations: []",
            "nodeSelector: {pool: gpu}\ntolerations: [{effect: NoSchedule, key: gpu, operator: Equal, value: \"true\"}]",
        ),
        (
            "tolerations:\n# any\n- {operator: Exists, effect: NoExecute, tolerationSeconds: 5}\n- key: db  # ours\n  effect: NoExecute",
            "tolerations:\n# any\n- key: db  # ours\n  effect: NoExecute\n- {operator: Exists, effect: NoExecute, tolerationSeconds: 5}",
        ),
    ] {
        assert_eq!(fixed(&pod("web", before)), [pod("web", after)]);
    }
}

#[test]
fn an_anchor_is_never_overwritten_and_an_alias_never_edited() {
    let shared = pod("web", "hostname: &name gpu\ntolerations: [{key: *name, value: &wrong t4}]\nsubdomain: *wrong");
    for text in fixed(&shared) {
        assert!(yaml::load(&text).is_ok(), "{text}");
    }
    let aliased = pod("web", "tolerations:\n- &all {operator: Exists, effect: NoSchedule}\n- *all");
    assert!(fixed(&aliased).iter().all(|text| yaml::load(text).is_ok()));
}

#[test]
fn a_fix_has_the_same_effect_in_every_style() {
    let value_of =
        |text: &str| yaml::load(text).unwrap_or_else(|error| panic!("{error:?} in:\n{text}")).remove(0).value;
    let anti_affinity = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: \
                         [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}";
    let not_in = |value| format!("{{matchExpressions: [{{key: pool, operator: NotIn, values: [{value}]}}]}}");
    let cancelling = format!(
        "affinity: {{nodeAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: {{nodeSelectorTerms: [{}, {}, {}]}}}}}}",
        not_in("a"),
        not_in("b"),
        not_in("c")
    );
    for (replicas, fields) in [
        (1, "tolerations: [{key: GPU, effect: NoExecute}]"),
        (1, "tolerations: [{operator: Exists}, {key: db}]"),
        (1, "tolerations: [{key: gpu, operator: Exists}]"),
        (1, "tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 5}, {key: db}]"),
        (1, "nodeSelector: {pool: gpu}"),
        (
            1,
            "topologySpreadConstraints: [{maxSkew: 1, topologyKey: hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {a: b}}}]",
        ),
        (1, &cancelling),
        (2, anti_affinity),
        (3, anti_affinity),
    ] {
        let mixed = deployment("web", replicas, fields);
        let outcomes = |text: &str| {
            fixed(text).iter().map(|text| value_of(text).to_string()).collect::<std::collections::BTreeSet<_>>()
        };
        let (object, expected): (Value, _) = (value_of(&mixed), outcomes(&mixed));
        assert!(!expected.is_empty(), "{mixed}");
        let block = yaml::to_string(&object);
        for text in [
            block.replace('\n', "\r\n"),
            block.replace('\n', "  # é\n").replace("matchLabels:  # é", "matchLabels:").replace("a: b  # é", "a: b"),
            crate::indented(&block, 4),
            format!("\u{feff}{}", block.trim_end()),
            yaml::inline(&object),
            format!("{object:#}"),
        ] {
            let found = outcomes(&text);
            // Where a fix would drop a comment, it is not offered.
            assert!(found == expected || (text.contains('#') && found.is_subset(&expected)), "{text}\n{found:#?}");
            for fixed in fixed(&text) {
                assert_eq!(text.starts_with("{\n"), fixed.parse::<Value>().is_ok(), "{fixed}");
                assert!(!text.contains('\r') || !fixed.replace("\r\n", "").contains(['\r', '\n']), "{fixed:?}");
            }
        }
    }
}
