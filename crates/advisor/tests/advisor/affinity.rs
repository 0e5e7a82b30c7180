//! The rules about selectors and affinity.

use schedlab_advisor::{Remedy, Severity, review};

use crate::{Case, case, deployment, edited, failure_of, indented, play, pod, running};

const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
const THREE_NODES: &str = "lab add node w1 w2 w3";
const ZONES: &str = "lab add node a1 --labels=zone=a\nlab add node b1 --labels=zone=b\nlab add node c1 --labels=zone=c";

fn node_terms(terms: &str) -> String {
    format!("affinity:\n  nodeAffinity:\n    {REQUIRED}:\n      nodeSelectorTerms:\n{}", indented(terms, 6))
}

/// Required terms by host, one for each label.
fn pod_terms(side: &str, labels: &[&str]) -> String {
    let term = |label| {
        format!("    - topologyKey: kubernetes.io/hostname\n      labelSelector: {{matchLabels: {{{label}}}}}\n")
    };
    format!("affinity:\n  {side}:\n    {REQUIRED}:\n{}", labels.iter().map(term).collect::<String>())
}

fn apart(rule: &'static str, setup: &str, replicas: u32) -> Case {
    case(rule, setup, deployment("web", replicas, &pod_terms("podAntiAffinity", &["app: web"])))
}

#[test]
fn replicas_beyond_the_usable_nodes_stay_pending() {
    let setup = format!("{THREE_NODES}\nlab add node cp --control-plane");
    apart("anti-affinity-caps-replicas", &setup, 4)
        .fires("topologyKey: kubernetes.io/hostname", "only 3 nodes. 1 of 4 pods will stay Pending");
}

#[test]
fn anti_affinity_caps_nothing_with_enough_nodes_or_against_other_pods() {
    apart("anti-affinity-caps-replicas", THREE_NODES, 3).is_quiet();
    apart("anti-affinity-caps-replicas", "", 4).is_quiet();
    case("anti-affinity-caps-replicas", THREE_NODES, deployment("web", 4, &pod_terms("podAntiAffinity", &["app: db"])))
        .is_quiet();
}

#[test]
fn a_preference_or_fewer_replicas_leave_nothing_pending() {
    let mut case = apart("anti-affinity-caps-replicas", THREE_NODES, 4);
    case.is_cured_by("Run 3 replicas", &running("web", 3));
    case.is_cured_by("Make the anti-affinity a preference", &running("web", 4));
    case = apart("anti-affinity-caps-replicas", "lab add node w1 w2", 3);
    case.is_cured_by("Make the anti-affinity a preference", &running("web", 3));
}

const ROLLS_OUT: &str =
    "kubectl set image deployment/web main=app:2\nkubectl rollout status deployment/web --timeout=90s";

#[test]
fn a_node_for_each_replica_leaves_none_for_the_surge() {
    apart("rollout-deadlock", THREE_NODES, 3)
        .fires("topologyKey: kubernetes.io/hostname", "25% of 3, rounds down to 0");
}

#[test]
fn a_rollout_gets_through_with_a_spare_node_a_pod_to_spare_or_a_revision_key() {
    apart("rollout-deadlock", THREE_NODES, 2).is_quiet();
    apart("rollout-deadlock", "lab add node w1 w2 w3 w4", 4).is_quiet();
    let by_revision = pod_terms("podAntiAffinity", &["app: web"]) + "      matchLabelKeys: [pod-template-hash]";
    let case = case("rollout-deadlock", THREE_NODES, deployment("web", 3, &by_revision));
    case.is_quiet();
    assert_eq!(failure_of(&format!("{}{ROLLS_OUT}", case.applying(&case.manifest))), None);
}

#[test]
fn one_unavailable_pod_lets_the_rollout_finish() {
    apart("rollout-deadlock", THREE_NODES, 3).is_cured_by("Set `maxUnavailable: 1`", ROLLS_OUT);
    let port = "containers:\n- {name: main, image: app, ports: [{containerPort: 80, hostPort: 80}]}";
    let on_host = format!("hostNetwork: true\n{}", port.replace(", hostPort: 80", ""));
    case("rollout-deadlock", THREE_NODES, deployment("web", 3, &on_host)).fires("containerPort: 80", "Host port 80");
    case("rollout-deadlock", THREE_NODES, deployment("web", 3, port)).is_cured_by("Set `maxUnavailable: 1`", ROLLS_OUT);
}

fn excluding(terms: &[&str]) -> Case {
    let terms: String = terms.iter().map(|term| format!("- matchExpressions:\n  - {{{term}}}\n")).collect();
    case("not-in-terms-cancel", ZONES, deployment("web", 3, &node_terms(&terms)))
}

const NOT_A: &str = "key: zone, operator: NotIn, values: [a]";
const NOT_B: &str = "key: zone, operator: NotIn, values: [b]";

#[test]
fn two_not_in_terms_exclude_nothing() {
    excluding(&[NOT_A, NOT_B]).fires("matchExpressions", "One with `zone=a` fails one of these and passes the other");
}

#[test]
fn terms_on_other_keys_or_with_other_operators_are_real_alternatives() {
    excluding(&[NOT_A, "key: pool, operator: NotIn, values: [b]"]).is_quiet();
    excluding(&[&NOT_A.replace("NotIn", "In"), &NOT_B.replace("NotIn", "In")]).is_quiet();
}

#[test]
fn merged_terms_exclude_every_value() {
    let case = excluding(&[NOT_A, NOT_B, "key: zone, operator: NotIn, values: [b, d]"]);
    case.is_cured_by("Merge the terms", "lab expect pods -l app=web --on=c1 --count=3");
}

const NEIGHBOURS: &str = "lab add node w1\nkubectl run cache --image=app --labels=cache=on-host\nkubectl run queue --image=app --labels=queue=on-host";

fn near(setup: &str, labels: &[&str]) -> Case {
    case("pod-affinity-unmet", setup, deployment("web", 1, &pod_terms("podAffinity", labels)))
}

#[test]
fn required_terms_need_one_pod_that_matches_them_all() {
    let underlined = "topologyKey: kubernetes.io/hostname";
    let split =
        near(NEIGHBOURS, &["cache: on-host", "queue: on-host"]).fires(underlined, "One single pod has to match");
    let absent = near(NEIGHBOURS, &["app: db"]).fires(underlined, "No pod in the namespace `default` matches `app=db`");
    assert_eq!((split.severity, absent.severity), (Severity::Error, Severity::Warning));
}

#[test]
fn affinity_is_met_by_one_pod_or_by_the_group_itself() {
    near(&format!("{NEIGHBOURS}\nkubectl label pod cache queue=on-host"), &["cache: on-host", "queue: on-host"])
        .is_quiet();
    near(NEIGHBOURS, &["app: web"]).is_quiet();
    near("", &["app: db"]).is_quiet();
}

#[test]
fn preferred_terms_are_matched_one_by_one() {
    near(NEIGHBOURS, &["cache: on-host", "queue: on-host"])
        .is_cured_by("Prefer the terms, which are then matched one by one", &running("web", 1));
}

fn selecting(setup: &str, fields: &str) -> Case {
    case("selector-matches-no-node", setup, deployment("web", 1, fields))
}

const SSD: &str = "lab add node w1 --labels=disk=ssd";

#[test]
fn a_selector_that_no_node_meets_names_what_is_missing() {
    selecting(SSD, "nodeSelector: {disk: SSD}").fires("disk: SSD", "No node has the label `disk=SSD`");
    let term = node_terms("- matchExpressions:\n  - {key: disk, operator: In, values: [nvme]}");
    selecting(SSD, &term).fires("key: disk", "the node has `disk=ssd`");
}

#[test]
fn a_selector_is_not_judged_when_it_is_met_or_there_are_no_nodes() {
    selecting(SSD, "nodeSelector: {disk: ssd}").is_quiet();
    selecting("", "nodeSelector: {disk: ssd}").is_quiet();
}

#[test]
fn the_label_that_the_nodes_have_places_the_pod() {
    selecting(SSD, "nodeSelector: {disk: SSD}").is_cured_by("Change to `ssd`", &running("web", 1));
    let on_master = "nodeSelector:\n  node-role.kubernetes.io/master: ''\ntolerations: [{operator: Exists}]";
    selecting("lab add node cp --control-plane", on_master)
        .is_cured_by("Change to `…/control-plane`", &running("web", 1));
}

fn planned() -> String {
    let terms = node_terms("- matchExpressions:\n  - {key: disk, operator: Exists}");
    pod("web", &terms.replace("IgnoredDuringExecution", "RequiredDuringExecution"))
}

#[test]
fn the_planned_affinity_type_is_reported_once_and_not_also_as_an_unknown_field() {
    let case = case("required-during-execution", SSD, planned());
    let finding = case.fires("requiredDuringSchedulingRequiredDuringExecution", "planned but never built");
    assert_eq!(review(play(SSD).cluster(), &[&case.manifest]), [finding]);
}

#[test]
fn the_affinity_type_that_exists_is_not_reported() {
    case("required-during-execution", SSD, planned().replace("RequiredDuringExecution", "IgnoredDuringExecution"))
        .is_quiet();
}

#[test]
fn with_the_type_that_exists_the_manifest_applies() {
    let case = case("required-during-execution", SSD, planned());
    let Remedy::Edit { edits, .. } = case.drafted(&case.manifest).remove(0).fixes.remove(0).remedy else { panic!() };
    case.assert_cure(&case.applying(&edited(&case.manifest, &edits)), &running("web", 1));
}
