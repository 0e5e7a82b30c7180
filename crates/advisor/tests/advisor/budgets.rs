//! The rules about PodDisruptionBudgets.

use schedlab_advisor::Severity;

use crate::{Case, case, deployment};

const DRAINS: &str = "kubectl drain w1 --timeout=30s";

fn budget(name: &str, limit: &str, app: &str) -> String {
    format!(
        "---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata:\n  name: {name}\nspec:\n  {limit}\n  \
         selector:\n    matchLabels:\n      app: {app}\n"
    )
}

/// Two replicas of `web` on two nodes, and more.
fn guarded(rule: &'static str, more: String) -> Case {
    case(rule, "lab add node w1 w2", deployment("web", 2, "") + &more)
}

#[test]
fn a_budget_with_no_pod_to_spare_is_reported_and_its_fix_lets_a_drain_through() {
    for (limit, words) in [
        ("maxUnavailable: 0", "No pod may ever"),
        ("maxUnavailable: 0%", "No pod may ever"),
        ("minAvailable: 100%", "Every pod must"),
        ("minAvailable: 2", "needs 2 pods available. There are only 2"),
        ("minAvailable: 51%", "51% rounds up to 2 pods"),
    ] {
        let case = guarded("budget-blocks-eviction", budget("web", limit, "web"));
        case.fires(limit, words);
        case.is_cured_by("Allow one pod to be unavailable", DRAINS);
    }
}

#[test]
fn pods_without_a_controller_need_a_whole_number_of_min_available() {
    let setup = "lab add node w1\nkubectl run one --image=app -l app=web\nlab add node w2\nkubectl run two --image=app -l app=web";
    let case = case("budget-blocks-eviction", setup, budget("web", "maxUnavailable: 1", "web"));
    case.fires("maxUnavailable: 1", "they have none");
    case.is_cured_by("Need only 1 pod", &format!("{DRAINS} --force"));
}

#[test]
fn a_budget_with_a_pod_to_spare_is_not_reported() {
    for limit in ["maxUnavailable: 1", "maxUnavailable: 1%", "minAvailable: 1", "minAvailable: 50%"] {
        guarded("budget-blocks-eviction", budget("web", limit, "web")).is_quiet();
    }
}

#[test]
fn a_budget_that_selects_nothing_says_where_the_pods_are() {
    guarded("budget-selects-nothing", budget("web", "minAvailable: 1", "wbe")).fires("selector", "matches `app=wbe`");
    let astray = budget("web", "minAvailable: 1", "web").replace("name: web", "name: web\n  namespace: kube-system");
    guarded("budget-selects-nothing", astray).fires("selector", "`deployment/web` matches, but is in `default`");
}

#[test]
fn a_budget_is_not_judged_when_it_selects_a_template_or_stands_alone() {
    case(
        "budget-selects-nothing",
        "lab add node w1",
        deployment("web", 0, "") + &budget("web", "minAvailable: 1", "web"),
    )
    .is_quiet();
    case("budget-selects-nothing", "", budget("web", "minAvailable: 1", "web")).is_quiet();
}

#[test]
fn a_budget_is_not_blamed_while_its_workload_has_a_typo() {
    let case = guarded("budget-selects-nothing", budget("web", "minAvailable: 1", "web"));
    assert_eq!(case.drafted(&case.manifest.replace("replicas", "replcas")), []);
}

#[test]
fn a_budget_that_selects_its_pods_keeps_one_running() {
    let goal = "kubectl drain w1 w2 &\nsleep 15\nlab expect pods -l app=web --state=Running --count=1..";
    guarded("budget-selects-nothing", budget("web", "minAvailable: 1", "wbe"))
        .is_cured_by("Select the pods of `deployment/web`", goal);
}

fn with_job(limit: &str, app: &str) -> Case {
    let job = format!(
        "---\napiVersion: batch/v1\nkind: Job\nmetadata: {{name: reindex}}\nspec:\n  template:\n    metadata: {{labels: {{app: {app}}}}}\n    \
         spec:\n      restartPolicy: Never\n      containers: [{{name: main, image: app, command: [sleep, '1']}}]\n"
    );
    guarded("budget-selects-job", job + &budget("web", limit, "web"))
}

#[test]
fn a_jobs_pod_breaks_a_budget_that_needs_a_scale_and_pads_one_that_does_not() {
    let broken = with_job("maxUnavailable: 1", "web").fires("selector", "`job/reindex`, which has no `replicas`");
    let padded = with_job("minAvailable: 1", "web").fires("selector", "count as available");
    assert_eq!((broken.severity, padded.severity), (Severity::Error, Severity::Warning));
}

#[test]
fn a_job_with_other_labels_is_outside_the_budget() {
    with_job("maxUnavailable: 1", "reindex").is_quiet();
}

#[test]
fn leaving_the_job_out_lets_a_drain_through() {
    with_job("maxUnavailable: 1", "web").is_cured_by("Leave Jobs' pods out", DRAINS);
}

fn two_budgets(second_app: &str) -> Case {
    guarded(
        "budgets-overlap",
        budget("first", "minAvailable: 1", "web") + &budget("second", "maxUnavailable: 1", second_app),
    )
}

#[test]
fn two_budgets_over_one_pod_are_reported_once() {
    two_budgets("web").fires("selector", "The budget `first` also selects the pods of `deployment/web`");
}

#[test]
fn budgets_over_different_pods_do_not_overlap() {
    two_budgets("db").is_quiet();
}

#[test]
fn deleting_one_budget_lets_a_drain_through() {
    two_budgets("web").is_cured_after("kubectl delete pdb second", DRAINS);
}
