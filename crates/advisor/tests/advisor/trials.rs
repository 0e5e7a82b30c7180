//! A fix is offered only if it cures its finding and harms nothing. Here scripts check that, without the trial's code.

use std::collections::BTreeMap;

use schedlab_advisor::{Advice, Effort, Finding, Remedy, Severity, advise, review};
use schedlab_scenario::{Run, write_file_command};

use crate::{Case, case, daemon_set, deployment, edited, failure_of, lines, play, running, workload};

/// What is wrong five minutes after a script, as kubectl shows it, with how often.
fn wrongs(script: &str) -> (Run, BTreeMap<String, usize>) {
    let run = play(&format!(
        "{script}sleep 300\nkubectl get pods --field-selector=status.phase=Pending \
         -o jsonpath='{{range .items[*]}}pending {{.metadata.labels.app}}{{\"\\n\"}}{{end}}' > pending\n\
         kubectl get deploy,sts -o jsonpath='{{range .items[*]}}{{.metadata.name}} {{.status.replicas}} \
         {{.status.updatedReplicas}}{{\"\\n\"}}{{end}}' > rollouts\n"
    ));
    let mut all: Vec<String> = run.files()["pending"].lines().map(str::to_owned).collect();
    for line in run.files()["rollouts"].lines() {
        let [name, replicas, updated] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        all.extend((replicas.parse().unwrap_or(0) > updated.parse().unwrap_or(0)).then(|| format!("stalled {name}")));
    }
    // Without nodes every pod is Pending, whatever is done.
    all.retain(|_| run.cluster().node_count() > 0);
    let failed = run.transcript().entries().filter(|entry| entry.exit_code.is_some_and(|code| code != 0));
    all.extend(failed.map(|_| "a command failed".to_owned()));
    let advice = Advice::on_cluster(run.cluster(), &[]);
    let serious = advice.findings().iter().filter(|found| found.severity > Severity::Info);
    all.extend(serious.map(|found| format!("{} {}", found.rule, found.object)));
    let mut counts = BTreeMap::new();
    all.into_iter().for_each(|wrong| *counts.entry(wrong).or_default() += 1);
    (run, counts)
}

/// Follows every fix that any rule offers on a case: in the editor before and after the manifest is applied, and in
/// the Advice tab with and without the file.
#[track_caller]
pub fn assert_fixes_are_sound(case: &Case) {
    let (manifest, applied) = (&*case.manifest, case.applying(&case.manifest));
    let (before, after) = (play(&case.setup), play(&applied));
    let ways = [
        (&case.setup, review(before.cluster(), &[manifest])),
        (&applied, review(after.cluster(), &[manifest])),
        (&applied, advise(after.cluster(), &[manifest])),
        (&applied, advise(after.cluster(), &[])),
    ];
    let (unfixed, followed) = (&mut None, &mut Vec::new());
    for (start, findings) in &ways {
        for (finding, fix) in findings.iter().flat_map(|found| found.fixes.iter().map(move |fix| (found, fix))) {
            let script = match &fix.remedy {
                Remedy::Edit { edits, needs_replace } => {
                    let verb = if *needs_replace { "replace --force" } else { "apply" };
                    let afterwards = fix.title.split_once("After you apply it, run `").map_or("", |(_, rest)| rest);
                    let file = write_file_command("app.yaml", &edited(manifest, edits));
                    format!("{start}{file}kubectl {verb} -f app.yaml\n{}\n", afterwards.trim_end_matches('`'))
                }
                Remedy::Run(commands) if **start == applied => format!("{start}{}\n", lines(commands)),
                Remedy::Run(commands) => format!("{start}{}\n{}", lines(commands), &applied[start.len()..]),
            };
            if followed.contains(&script) {
                continue;
            }
            let (_, old) = unfixed.get_or_insert_with(|| wrongs(&applied));
            let (run, new) = wrongs(&script);
            let advice = Advice::on_cluster(run.cluster(), &[]);
            let like = |found: &&Finding| (found.rule, &found.object) == (finding.rule, &finding.object);
            let [was, is] = [&findings[..], advice.findings()].map(|all| all.iter().filter(like).count());
            assert!(is < was, "`{}` does not cure {}:\n{script}", fix.title, finding.rule);
            for (wrong, count) in new {
                assert!(count <= old.get(&wrong).copied().unwrap_or(0), "`{}` causes: {wrong}\n{script}", fix.title);
            }
            followed.push(script);
        }
    }
}

const APART: &str = "affinity:\n  podAntiAffinity:\n    requiredDuringSchedulingIgnoredDuringExecution:\n    \
                     - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}";
const ANY_TAINT: &str = "tolerations: [{operator: Exists}]";

fn titles(findings: &[Finding]) -> Vec<&str> {
    findings.iter().flat_map(|found| &found.fixes).map(|fix| fix.title.english()).collect()
}

fn asking(cpus: u32) -> String {
    format!("containers:\n- {{name: main, image: app, resources: {{requests: {{cpu: {cpus}}}}}}}")
}

#[test]
fn one_replica_for_each_node_comes_with_room_for_the_next_rollout() {
    let case = case("anti-affinity-caps-replicas", "lab add node w1 w2 w3", deployment("web", 4, APART));
    let goal = "kubectl set image deployment/web main=app:2\nkubectl rollout status deployment/web --timeout=300s";
    case.is_cured_by("Run 3 replicas. Set `maxUnavailable: 1`", goal);
}

#[test]
fn a_new_template_comes_with_room_for_its_own_rollout_only_where_old_pods_are_in_the_way() {
    for blocker in [APART, &asking(3)] {
        let manifest = deployment("web", 2, &format!("{ANY_TAINT}\n{blocker}"));
        let case = case("tolerates-everything", "lab add node w1 w2", manifest);
        assert_eq!(titles(&case.drafted(&case.manifest)), ["Remove the toleration"]);
        for files in [&[][..], &[&*case.manifest]] {
            let fuller = "Remove the toleration. Set `maxUnavailable: 1`, so that old pods make way";
            assert_eq!(titles(&case.live(files)), [fuller]);
        }
    }
}

#[test]
fn a_stateful_set_gets_its_stuck_pod_deleted_with_the_fix() {
    let manifest = workload("StatefulSet", "db", "replicas: 2", &asking(500));
    let case = case("requests-fit-no-node", "lab add node w1", manifest);
    assert_eq!(titles(&case.live(&[&case.manifest])), ["Change to `500m`. Delete `db-0`"]);
    case.is_cured_by("Change to `500m`", &running("db", 2));
    let redrafted = review(play(&case.applying(&case.manifest)).cluster(), &[&case.manifest]);
    assert_eq!(titles(&redrafted), ["Change to `500m`. After you apply it, run `kubectl delete pod db-0 -n default`"]);
}

#[test]
fn a_fix_that_would_leave_another_pod_pending_or_lose_it_is_not_offered() {
    for victim in ["create deployment web --image=app", "run web --image=app"] {
        let setup = format!("lab add node w1 --capacity=pods=1\nkubectl {victim}");
        let found = case("daemon-pod-starves", &setup, daemon_set("agent", "")).live(&[]);
        assert_eq!((found.len(), titles(&found), found[0].has_untried_fixes()), (1, vec![], false));
    }
}

#[test]
fn pods_with_nowhere_else_to_go_are_not_fenced_out() {
    let manifest = deployment("web", 1, "tolerations: [{key: upkeep, effect: NoExecute, tolerationSeconds: 45}]");
    for (more, title) in [("", "Tolerate it for ever"), ("lab add node w2", "Add `upkeep:NoSchedule` to `w1`")] {
        let case =
            case("eviction-loop", &format!("lab add node w1 --taints=upkeep:NoExecute\n{more}"), manifest.clone());
        assert_eq!(titles(&case.live(&[])), [title]);
    }
}

#[test]
fn a_file_is_not_edited_if_applying_it_would_miss_the_object() {
    let manifest = deployment("web", 1, ANY_TAINT);
    let file = write_file_command("app.yaml", &manifest);
    let script = format!("lab add node w1\nkubectl create ns shop\n{file}kubectl apply -n shop -f app.yaml\nsleep 5\n");
    let found = advise(play(&script).cluster(), &[&manifest]);
    let Remedy::Run(commands) = &found[0].fixes[0].remedy else { panic!("{found:#?}") };
    assert_eq!(failure_of(&format!("{script}{}", lines(commands))), None);
}

#[test]
fn only_the_findings_that_are_asked_for_get_fixes() {
    let drafts = deployment("one", 1, ANY_TAINT) + &deployment("two", 1, ANY_TAINT);
    let mut advice = Advice::on_drafts(play("lab add node w1").cluster(), &[&drafts]);
    advice.try_fixes(&[1], Effort::KEYSTROKE);
    let states = advice.findings().iter().map(|found| (found.fixes.len(), found.has_untried_fixes()));
    assert_eq!(Vec::from_iter(states), [(0, true), (1, false)]);
}

#[test]
fn a_fix_that_takes_too_long_to_try_is_held_back() {
    let nodes: String = (0..300).map(|index| format!(" w{index}")).collect();
    let mut advice =
        Advice::on_drafts(play(&format!("lab add node{nodes}")).cluster(), &[&deployment("web", 30_000, ANY_TAINT)]);
    advice.try_fixes(&[0], Effort::KEYSTROKE);
    assert!(advice.findings()[0].fixes.is_empty() && advice.findings()[0].has_untried_fixes());
}
