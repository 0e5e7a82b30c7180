//! Where findings come from: drafts, files, and objects that have no file.

use schedlab_advisor::{Finding, Remedy, advise, review, rule_names};

use crate::{case, deployment, play, pod};

const GPU_NODE: &str = "lab add node gpu-1 --taints=gpu:NoSchedule";
const MISSPELLED: &str = "tolerations: [{key: GPU}]";

fn rules(findings: &[Finding]) -> Vec<&str> {
    findings.iter().map(|finding| finding.rule).collect()
}

#[test]
fn a_pod_made_by_a_command_gets_advice_without_a_line() {
    let run = play(&format!(
        "{GPU_NODE}\nkubectl run web --image=app --overrides='{{\"spec\":{{\"tolerations\":[{{\"key\":\"GPU\"}}]}}}}'"
    ));
    let found = advise(run.cluster(), &[]);
    assert_eq!((rules(&found), &*found[0].object, found[0].place), (vec!["toleration-near-miss"], "pod/web", None));
}

#[test]
fn a_file_that_is_out_of_date_is_pointed_at_only_where_it_is_right_and_is_not_edited() {
    let case = case("toleration-near-miss", GPU_NODE, deployment("web", 1, MISSPELLED));
    let after =
        |command: &str| advise(play(&(case.applying(&case.manifest) + command)).cluster(), &[&case.manifest]).remove(0);
    let scaled = after("kubectl scale deployment web --replicas=2");
    assert!(scaled.place.is_some() && matches!(scaled.fixes[0].remedy, Remedy::Run(_)), "{scaled:#?}");
    let patched =
        after(r#"kubectl patch deployment web -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"Gpu"}]}}}}'"#);
    assert!(patched.place.is_none() && matches!(patched.fixes[0].remedy, Remedy::Run(_)), "{patched:#?}");
}

#[test]
fn only_a_pod_that_exists_needs_replacing() {
    let needs_replace =
        |findings: Vec<Finding>| matches!(findings[0].fixes[0].remedy, Remedy::Edit { needs_replace: true, .. });
    let bare = case("toleration-near-miss", GPU_NODE, pod("web", MISSPELLED));
    let managed = case("toleration-near-miss", GPU_NODE, deployment("web", 1, MISSPELLED));
    assert!(needs_replace(bare.live(&[&bare.manifest])));
    assert!(!needs_replace(bare.drafted(&bare.manifest)) && !needs_replace(managed.live(&[&managed.manifest])));
}

#[test]
fn a_draft_is_judged_in_place_of_the_object_that_it_would_change() {
    let case = case("toleration-near-miss", GPU_NODE, deployment("web", 1, MISSPELLED));
    let run = play(&case.applying(&case.manifest));
    assert_eq!(review(run.cluster(), &[&case.manifest.replace("GPU", "gpu")]), []);
}

#[test]
fn nodes_among_the_drafts_count_and_an_unknown_class_is_overlooked() {
    let node = "apiVersion: v1\nkind: Node\nmetadata: {name: n1}\nspec:\n  taints: [{key: gpu, effect: NoSchedule}]";
    let found =
        review(play("").cluster(), &[node, &pod("web", &format!("{MISSPELLED}\npriorityClassName: elsewhere"))]);
    assert_eq!((rules(&found), found[0].place.unwrap().source), (vec!["toleration-near-miss"], 1));
}

#[test]
fn what_the_server_would_refuse_gets_its_errors_and_no_advice() {
    let text =
        pod("bad", "tolerations: [{key: GPU, effect: Noschedule}]") + "---\n{ broken\n" + &pod("web", MISSPELLED);
    assert_eq!(rules(&review(play(GPU_NODE).cluster(), &[&text])), ["invalid-value", "syntax", "toleration-near-miss"]);
}

#[test]
fn a_dump_gets_one_finding_for_a_deployment_and_none_for_its_pods() {
    let case = case("toleration-near-miss", GPU_NODE, deployment("web", 3, MISSPELLED));
    let run = play(&(case.applying(&case.manifest) + "kubectl get nodes,deploy,rs,pods -o yaml > dump.yaml"));
    assert_eq!(rules(&review(play("").cluster(), &[&run.files()["dump.yaml"]])), ["toleration-near-miss"]);
}

#[test]
fn the_manual_lists_every_rule() {
    let manual = include_str!("../../../../docs/advice.md");
    assert_eq!(rule_names().filter(|name| !manual.contains(&format!("| `{name}` |"))).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn what_is_not_simulated_is_said_once() {
    let run = play("kubectl label ns default pod-security.kubernetes.io/enforce=baseline");
    let pod = |name: &str| {
        format!(
            "{{apiVersion: v1, kind: Pod, metadata: {{name: {name}}}, spec: {{containers: [{{name: c, image: x}}]}}}}"
        )
    };
    let custom = |spec: &str| format!("{{apiVersion: example.com/v1, kind: Db, metadata: {{name: db}}, spec: {spec}}}");
    let findings = review(run.cluster(), &[&pod("a"), &pod("b"), &custom("{replicas: 3}"), &custom("{colour: red}")]);
    let caveats: Vec<_> = findings.iter().filter(|finding| finding.rule == "not-simulated").collect();
    assert_eq!(caveats.len(), 2, "{findings:#?}");
    assert!(caveats[0].text.contains("enforces `baseline`") && caveats[1].text.contains("operator is not simulated"));
}
