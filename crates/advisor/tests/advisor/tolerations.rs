//! The rules about taints and tolerations.

use schedlab_advisor::Severity;

use crate::{Case, case, daemon_set, deployment, pod, running};

const GPU_NODE: &str = "lab add node gpu-1 --taints=gpu=a100:NoSchedule --labels=pool=gpu";

fn near_miss(setup: &str, toleration: &str) -> Case {
    case("toleration-near-miss", setup, deployment("web", 1, &format!("tolerations:\n- {toleration}")))
}

#[test]
fn a_near_miss_names_the_difference_and_its_fix_gets_the_pod_placed() {
    for (toleration, underlined, words) in [
        ("{key: GPU, value: a100}", "key: GPU", "key is `GPU`, and case matters"),
        ("{key: gpu, value: A100}", "value: A100", "value is `A100`, and case matters"),
        ("{key: gpu, value: t4}", "value: t4", "value is `t4`."),
        ("key: gpu", "key: gpu", "matches only an empty value"),
        ("{key: gpu, operator: Exists, effect: NoExecute}", "effect: NoExecute", "only the effect `NoExecute`"),
        ("{key: Gpu, value: t4, effect: NoExecute}", "key: Gpu", "it will stay Pending"),
    ] {
        let case = near_miss(GPU_NODE, toleration);
        assert_eq!(case.fires(underlined, words).severity, Severity::Error);
        case.is_cured_by("Match `gpu=a100:NoSchedule`", &running("web", 1));
    }
}

#[test]
fn a_near_miss_is_only_a_warning_while_another_node_will_do() {
    let case = near_miss(&format!("{GPU_NODE}\nlab add node w1"), "{key: gpu, value: t4}");
    assert_eq!(case.fires("value: t4", "The pod will not be placed on `gpu-1`.").severity, Severity::Warning);
}

#[test]
fn a_key_that_a_node_has_with_two_effects_is_matched_by_naming_neither() {
    let case = near_miss("lab add node w1 --taints=db:NoSchedule,db:NoExecute", "{key: db, effect: NoSchedule}");
    case.is_cured_by("Match `db:NoExecute`", &running("web", 1));
}

#[test]
fn a_toleration_written_for_another_taint_is_no_near_miss() {
    near_miss(GPU_NODE, "{key: gpu, value: a100}").is_quiet();
    near_miss(&format!("{GPU_NODE}\nlab add node gpu-2 --taints=gpu=t4:NoSchedule"), "{key: gpu, value: t4}")
        .is_quiet();
    near_miss(GPU_NODE, "{key: gpu, operator: Exists, effect: NoExecute, tolerationSeconds: 30}").is_quiet();
    near_miss("", "{key: GPU}").is_quiet();
}

const TIMED_CATCH_ALL: &str = "- {operator: Exists, effect: NoExecute, tolerationSeconds: 18}";
const EXACT: &str = "- {key: team, value: billing, effect: NoExecute}";

fn shadowed(first: &str, second: &str) -> Case {
    let setup = "lab add node reserved --taints=team=billing:NoExecute";
    case("toleration-shadowed", setup, pod("web", &format!("tolerations:\n{first}\n{second}")))
}

#[test]
fn a_timed_catch_all_shadows_an_exact_toleration_after_it() {
    shadowed(TIMED_CATCH_ALL, EXACT).fires("key: team", "for 18 s, not for ever, and then be evicted");
}

#[test]
fn order_does_not_matter_when_the_narrow_toleration_is_first_or_the_times_agree() {
    shadowed(EXACT, TIMED_CATCH_ALL).is_quiet();
    shadowed("- {operator: Exists}", EXACT).is_quiet();
    shadowed(TIMED_CATCH_ALL, "- {key: team, value: billing, effect: NoSchedule}").is_quiet();
}

#[test]
fn putting_the_shadowed_toleration_first_keeps_the_pod() {
    shadowed(TIMED_CATCH_ALL, EXACT).is_cured_by("Move it before toleration 1", &running("web", 1));
    let timed_twin = EXACT.replace('}', ", tolerationSeconds: 18}");
    shadowed(&timed_twin, EXACT).is_cured_by("Remove toleration 1", &running("web", 1));
}

fn everything(manifest: String) -> Case {
    case(
        "tolerates-everything",
        "lab add node large --capacity=cpu=32,memory=128Gi\nlab add node small\nlab add node cp --control-plane --capacity=pods=0",
        manifest,
    )
}

#[test]
fn a_toleration_without_a_key_is_reported_for_what_its_effect_covers() {
    for (effect, words) in
        [("", "a cordon too"), (", effect: NoSchedule", "a cordon too"), (", effect: NoExecute", "dead node")]
    {
        everything(deployment("web", 1, &format!("tolerations:\n- {{operator: Exists{effect}}}")))
            .fires("operator: Exists", words);
    }
}

#[test]
fn daemons_and_timed_tolerations_may_go_without_a_key() {
    everything(daemon_set("agent", "tolerations:\n- operator: Exists")).is_quiet();
    everything(deployment("web", 1, &format!("tolerations:\n{TIMED_CATCH_ALL}"))).is_quiet();
}

#[test]
fn once_the_toleration_is_narrowed_or_gone_a_drain_moves_the_pod() {
    let case = everything(deployment("web", 1, "tolerations:\n- operator: Exists"));
    let goal = "kubectl drain large\nsleep 5\nlab expect pods -l app=web --on=small --count=1";
    case.is_cured_by("Tolerate only `node-role.kubernetes.io/control-plane`", goal);
    case.is_cured_by("Remove the toleration", goal);
}

const MAINTENANCE: &str =
    "lab add node worker-1 --taints=maintenance:NoExecute --capacity=cpu=32,memory=128Gi\nlab add node worker-2";
const TIMED: &str =
    "tolerations:\n- key: maintenance\n  operator: Exists\n  effect: NoExecute\n  tolerationSeconds: 45";
const SETTLED: &str = "lab expect pods -l app=web --state=Running --evicting=false --count=1 --for=100";

#[test]
fn a_timed_toleration_lets_the_replacement_back_in() {
    case("eviction-loop", MAINTENANCE, deployment("web", 1, TIMED)).fires(
        "tolerationSeconds: 45",
        "lets the replacement onto `worker-1`, where it would be evicted again 45 s later",
    );
}

#[test]
fn there_is_no_loop_without_a_controller_or_a_way_back() {
    case("eviction-loop", MAINTENANCE, pod("web", TIMED)).is_quiet();
    let fenced = format!("{MAINTENANCE}\nkubectl taint node worker-1 maintenance:NoSchedule");
    case("eviction-loop", &fenced, deployment("web", 1, TIMED)).is_quiet();
    case("eviction-loop", "lab add node w1 w2\nlab stop node w1\nsleep 90", deployment("web", 1, "")).is_quiet();
}

#[test]
fn a_no_schedule_twin_ends_the_loop() {
    case("eviction-loop", MAINTENANCE, deployment("web", 1, TIMED))
        .is_cured_by("Add `maintenance:NoSchedule` to `worker-1`", SETTLED);
}

#[test]
fn a_pod_that_would_pass_the_twin_is_offered_an_unlimited_stay() {
    let fields = format!("{TIMED}\n- {{key: maintenance, effect: NoSchedule}}");
    case("eviction-loop", MAINTENANCE, deployment("web", 1, &fields)).is_cured_by("Tolerate it for ever", SETTLED);
}

#[test]
fn node_name_loops_without_any_toleration() {
    let case = case("eviction-loop", MAINTENANCE, deployment("web", 1, "nodeName: worker-1"));
    case.fires("nodeName: worker-1", "evicts it at once");
    case.is_cured_by("Tolerate `maintenance:NoExecute`", SETTLED);
}

fn permitted(gpu_node: &str, more: &str) -> Case {
    let fields = format!("tolerations:\n- {{key: gpu, operator: Exists}}\n{more}");
    case("toleration-without-selector", &format!("{gpu_node}\nlab add node w1"), deployment("web", 2, &fields))
}

#[test]
fn a_toleration_alone_does_not_attract() {
    permitted(GPU_NODE, "")
        .fires("key: gpu", "onto `gpu-1`, but does not draw it there: it can just as well land on `w1`");
}

#[test]
fn a_selector_or_a_scarce_resource_does_attract() {
    permitted(GPU_NODE, "nodeSelector: {pool: gpu}").is_quiet();
    let wants_gpu = "containers:\n- {name: main, image: app, resources: {limits: {nvidia.com/gpu: 1}}}";
    permitted(&format!("{GPU_NODE} --capacity=nvidia.com/gpu=2"), wants_gpu).is_quiet();
}

#[test]
fn selecting_the_dedicated_nodes_brings_every_pod_there() {
    let goal = "lab expect pods -l app=web --on=gpu-1 --count=2";
    permitted(GPU_NODE, "").is_cured_by("Select `pool=gpu`", goal);
    let unlabelled = "lab add node gpu-1 --taints=gpu=a100:NoSchedule";
    let case = permitted(unlabelled, "");
    assert_eq!(case.fires("key: gpu", "first give it one, such as `gpu=a100`").fixes, []);
    let fix = case.live(&[]).remove(0).fixes.remove(0);
    assert_eq!(fix.title, "Label `gpu-1` with `gpu=a100`. Select `gpu=a100`");
    let schedlab_advisor::Remedy::Run(commands) = fix.remedy else { panic!("{fix:?}") };
    case.is_cured_after(&crate::lines(&commands), goal);
}

fn selecting_gpu(setup: &str, more: &str) -> Case {
    case("selected-nodes-tainted", setup, pod("web", &format!("nodeSelector: {{pool: gpu}}\n{more}")))
}

#[test]
fn selecting_a_node_does_not_tolerate_its_taint() {
    selecting_gpu(GPU_NODE, "")
        .fires("nodeSelector", "only `gpu-1`, and its taint `gpu=a100:NoSchedule` is not tolerated");
}

#[test]
fn one_open_node_a_cordon_or_a_near_miss_is_not_reported_as_tainted() {
    selecting_gpu(&format!("{GPU_NODE}\nlab add node gpu-2 --labels=pool=gpu"), "").is_quiet();
    selecting_gpu("lab add node w1 --labels=pool=gpu\nkubectl cordon w1", "").is_quiet();
    selecting_gpu(GPU_NODE, "tolerations: [{key: GPU}]").is_quiet();
}

#[test]
fn tolerating_the_selected_nodes_taint_places_the_pod() {
    selecting_gpu(GPU_NODE, "").is_cured_by("Tolerate `gpu=a100:NoSchedule`", &running("web", 1));
}

fn master(setup: &str, more: &str) -> Case {
    let fields = format!("tolerations:\n- key: node-role.kubernetes.io/master\n  effect: NoSchedule\n{more}");
    case("old-master-key", setup, daemon_set("agent", &fields))
}

#[test]
fn the_master_key_is_reported_even_without_nodes() {
    master("", "").fires("key: node-role.kubernetes.io/master", "will not let a pod onto them");
}

#[test]
fn the_master_key_is_fine_beside_the_new_one_or_on_an_old_cluster() {
    master("", "- {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}").is_quiet();
    master("lab add node old --taints=node-role.kubernetes.io/master:NoSchedule", "").is_quiet();
}

#[test]
fn the_new_key_reaches_the_control_plane() {
    master("lab add node cp --control-plane\nlab add node w1", "")
        .is_cured_by("Change to `…/control-plane`", &running("agent", 2));
}

const COMPARING: &str = "lab use kubernetes 1.36 --feature-gates=TaintTolerationComparisonOperators=true";

#[test]
fn a_comparison_that_misses_says_why() {
    for (value, underlined, words) in [
        ("800", "operator: Gt", "the wrong way round"),
        ("900", "value: '900'", "not equal to it"),
        ("high", "operator: Gt", "only a whole number"),
    ] {
        let setup = format!("{COMPARING}\nlab add node w1 --taints=sla={value}:NoSchedule");
        let case = near_miss(&setup, "{key: sla, operator: Gt, value: '900'}");
        case.fires(underlined, words);
        case.is_cured_by("Match `sla=", &running("web", 1));
    }
}

#[test]
fn a_comparison_shadows_only_a_narrower_one() {
    let ordered = |first: u32, second: u32| {
        let timed = |bound| {
            format!("- {{key: sla, operator: Gt, value: '{bound}', effect: NoExecute, tolerationSeconds: {bound}}}")
        };
        let tolerations = format!("tolerations:\n{}\n{}", timed(first), timed(second));
        case("toleration-shadowed", &format!("{COMPARING}\nlab add node w1"), deployment("web", 1, &tolerations))
    };
    ordered(900, 800).is_quiet();
    ordered(800, 900).fires("key: sla", "the first match sets the timer");
}
