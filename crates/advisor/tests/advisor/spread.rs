//! The rules about topology spread and topology keys.

use schedlab_advisor::Severity;

use crate::{Case, case, deployment, running};

const OWN: &str = "labelSelector: {matchLabels: {app: web}}";
const HOST: &str = "kubernetes.io/hostname";

fn spread(rule: &'static str, setup: &str, replicas: u32, key: &str, more: &str) -> Case {
    let constraint = format!("- maxSkew: 1\n  topologyKey: {key}\n  whenUnsatisfiable: DoNotSchedule\n  {more}");
    case(rule, setup, deployment("web", replicas, &format!("topologySpreadConstraints:\n{constraint}")))
}

/// Left to itself, the scheduler puts every pod on `w1`.
const LOPSIDED: &str = "lab add node w1\nlab add node w2 --taints=old:PreferNoSchedule";

fn counting(setup: &str, selector: &str) -> Case {
    spread("spread-selects-nothing", setup, 4, HOST, selector)
}

#[test]
fn a_spread_that_counts_no_pods_is_reported() {
    counting("", "labelSelector: {matchLabels: {app: wbe}}").fires("labelSelector", "No pod matches `app=wbe`");
    counting("", "labelSelector: {}").fires("labelSelector", "An empty `labelSelector`");
    let missing = counting("", "");
    assert!(missing.drafted(&missing.manifest)[0].text.starts_with("Without a `labelSelector`"));
}

#[test]
fn a_spread_may_count_its_own_pods_or_others() {
    counting("", OWN).is_quiet();
    counting("kubectl run db --image=app", "labelSelector: {matchLabels: {run: db}}").is_quiet();
}

#[test]
fn counting_its_own_pods_spreads_them() {
    for selector in ["labelSelector:\n    matchLabels:\n      app: wbe", "labelSelector: {}", ""] {
        counting(LOPSIDED, selector)
            .is_cured_by("Count the pods with `app=web`", "lab expect pods -l app=web --on=w2 --count=1..");
    }
}

const ZONED: &str = "lab add node a1 --labels=topology.kubernetes.io/zone=a";

#[test]
fn a_key_that_no_node_has_blocks_a_hard_spread_and_disarms_anti_affinity() {
    let hard = spread("topology-key-missing", ZONED, 2, "zone", OWN).fires("topologyKey: zone", "will stay Pending");
    let term = format!(
        "affinity:\n  podAntiAffinity:\n    requiredDuringSchedulingIgnoredDuringExecution:\n    - {{topologyKey: rack, {OWN}}}"
    );
    let idle = case("topology-key-missing", ZONED, deployment("web", 2, &term))
        .fires("topologyKey: rack", "keep no pods apart");
    assert_eq!((hard.severity, idle.severity, idle.fixes.len()), (Severity::Error, Severity::Warning, 0));
}

#[test]
fn a_key_is_not_judged_when_a_node_has_it_or_there_are_no_nodes() {
    spread("topology-key-missing", ZONED, 2, "topology.kubernetes.io/zone", OWN).is_quiet();
    spread("topology-key-missing", "", 2, "zone", OWN).is_quiet();
}

#[test]
fn the_key_that_the_nodes_have_places_the_pods() {
    for key in ["zone", "topology.kubernetes.io/zones", "failure-domain.beta.kubernetes.io/zone"] {
        spread("topology-key-missing", ZONED, 2, key, OWN)
            .is_cured_by("Change to `topology.kubernetes.io/zone`", &running("web", 2));
    }
}

const WITH_CONTROL_PLANE: &str = "lab add node cp --control-plane\nlab add node w1 w2";

fn by_host(setup: &str, replicas: u32, more: &str) -> Case {
    spread("spread-counts-unusable-node", setup, replicas, HOST, &format!("{OWN}\n  {more}"))
}

#[test]
fn a_tainted_node_caps_the_other_domains() {
    let capped = by_host(WITH_CONTROL_PLANE, 6, "").fires("maxSkew: 1", "Only 2 of 6 replicas");
    let not_yet = by_host(WITH_CONTROL_PLANE, 2, "").fires("maxSkew: 1", "Beyond 2 pods");
    assert_eq!((capped.severity, not_yet.severity), (Severity::Warning, Severity::Info));
}

#[test]
fn a_tainted_node_does_no_harm_when_it_is_left_out_or_shares_its_domain() {
    by_host(WITH_CONTROL_PLANE, 6, "nodeTaintsPolicy: Honor").is_quiet();
    let shared = format!("{WITH_CONTROL_PLANE}\nkubectl label node cp w1 zone=a\nkubectl label node w2 zone=b");
    spread("spread-counts-unusable-node", &shared, 6, "zone", OWN).is_quiet();
}

#[test]
fn honouring_taints_or_affinity_places_every_replica() {
    by_host(WITH_CONTROL_PLANE, 6, "").is_cured_by("Set `nodeTaintsPolicy: Honor`", &running("web", 6));
    by_host(
        "lab add node w1 w2 --labels=pool=web\nlab add node other",
        6,
        "nodeAffinityPolicy: Ignore\nnodeSelector: {pool: web}",
    )
    .is_cured_by("Set `nodeAffinityPolicy: Honor`", &running("web", 6));
}
