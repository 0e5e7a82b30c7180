//! The lessons in `web/lessons`.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use schedlab_lesson::{Index, Lesson, Played, Player, Role, Step};
use schedlab_scenario::CommandKind;

use crate::{after_typing, new_player};

const SEEDS: [u64; 3] = [0, 1, 2];

const DELETE_EVERYTHING: &str = "kubectl delete deployments,daemonsets,statefulsets,pods --all --wait=false\nsleep 60";

/// The commands that a lesson shows failing, and what each must say.
const MEANT_TO_FAIL: [(&str, &str, &str); 4] = [
    ("no-scheduler.md", "kubectl patch pod first", "pod updates may not change fields"),
    ("drain.md", "kubectl drain worker-1 --timeout=12s", "would violate the pod's disruption budget"),
    ("three-evictions.md", "kubectl drain worker-1", "would violate the pod's disruption budget"),
    ("quota-rollout.md", "kubectl run debug", "must specify requests.cpu"),
];

fn path(file: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../web/lessons", file].iter().collect()
}

pub fn index() -> Index {
    Index::parse(&fs::read_to_string(path("index.json")).unwrap()).unwrap()
}

pub fn lesson(file: &str) -> Lesson {
    schedlab_lesson::read_lesson(&fs::read_to_string(path(file)).unwrap())
        .unwrap_or_else(|error| panic!("{file}: {error}"))
}

fn steps(file: &str) -> Vec<Step> {
    schedlab_lesson::steps(&lesson(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
}

fn is_met(goal: &Step, player: &Player) -> bool {
    matches!(player.clone().play(goal, &mut ()), Ok(Played::Met))
}

/// Plays every lesson under every seed. `inspect` gets the player and the steps that are left, before each step.
fn play_all(inspect: impl Fn(&str, &Player, &[Step])) {
    // A translation has its original's commands, which `translations.rs` checks.
    for entry in
        index().sections.iter().filter(|section| section.translates.is_none()).flat_map(|section| &section.lessons)
    {
        let steps = steps(&entry.file);
        for seed in SEEDS {
            let mut player = new_player(seed);
            for (position, step) in steps.iter().enumerate() {
                let place = format!("{}, line {}, seed {seed}", entry.file, step.line);
                inspect(&place, &player, &steps[position..]);
                if let Played::Missed(found) = player.play(step, &mut ()).unwrap() {
                    panic!("{place}: {found}");
                }
            }
            assert_commands_behave(&entry.file, &player);
        }
    }
}

fn assert_commands_behave(file: &str, player: &Player) {
    for entry in player.run.transcript().entries() {
        let failure = MEANT_TO_FAIL.iter().find(|(lesson, head, _)| *lesson == file && entry.head.starts_with(head));
        let behaves = match failure {
            Some((_, _, words)) => entry.exit_code == Some(1) && entry.stderr.contains(words),
            None => entry.exit_code == Some(0),
        };
        assert!(behaves, "{file}: {entry:?}");
    }
}

fn files_in(folder: &str) -> Vec<String> {
    let names =
        fs::read_dir(path(folder)).unwrap().map(|file| format!("{folder}{}", file.unwrap().file_name().display()));
    names.flat_map(|name| if path(&name).is_dir() { files_in(&format!("{name}/")) } else { vec![name] }).collect()
}

#[test]
fn the_index_lists_every_file_under_its_own_title() {
    let files: BTreeSet<String> = files_in("").into_iter().filter(|name| name != "index.json").collect();
    assert_eq!(files, index().entries().map(|entry| entry.file.clone()).collect());
    for entry in index().entries() {
        assert_eq!(entry.title, lesson(&entry.file).title);
        assert!(steps(&entry.file).iter().any(|step| step.role == Role::Solution), "{} has no solution", entry.file);
    }
}

#[test]
fn goals_are_met_by_their_solutions_and_not_before_nor_by_waiting_nor_by_deleting() {
    play_all(|place, player, ahead| {
        let Some(goal) = ahead.iter().find(|step| step.role == Role::Goal) else { return };
        let step = &ahead[0];
        if step.role != Role::Goal {
            assert!(!is_met(goal, player), "{place}: the goal is met already");
        }
        if matches!(step.role, Role::Solution | Role::Goal) {
            assert!(!is_met(goal, &after_typing(player, DELETE_EVERYTHING)), "{place}: deleting meets the goal");
        }
        let only_waits = step.script.commands().iter().all(|command| matches!(command.kind, CommandKind::Sleep(_)));
        if step.role == Role::Solution && !only_waits {
            assert!(!is_met(goal, &after_typing(player, "sleep 900")), "{place}: waiting meets the goal");
        }
    });
}

/// Whether the lesson's first goal is met by these commands in place of its solution, which no seed may change.
fn is_solved_by(file: &str, commands: &str) -> bool {
    let steps = steps(file);
    let goal = steps.iter().find(|step| step.role == Role::Goal).unwrap();
    let verdicts = SEEDS.map(|seed| {
        let mut player = new_player(seed);
        for step in steps.iter().take_while(|step| step.role != Role::Solution) {
            player.play(step, &mut ()).unwrap();
        }
        player = after_typing(&player, &format!("{commands}\nsleep 60"));
        assert_commands_behave(file, &player);
        is_met(goal, &player)
    });
    assert_eq!(verdicts, [verdicts[0]; 3], "{file}: {commands}");
    verdicts[0]
}

/// The command that replaces fields in the pod spec of a Deployment.
fn edit(deployment: &str, fields: &str) -> String {
    let patch = format!(r#"{{"spec": {{"template": {{"spec": {{{fields}}}}}}}}}"#);
    format!("kubectl patch deployment {deployment} --type=merge -p '{patch}'")
}

#[test]
fn other_honest_solutions_are_accepted() {
    let not_hdd = r#""nodeSelector": null, "affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution":
        {"nodeSelectorTerms": [{"matchExpressions": [{"key": "disk", "operator": "NotIn", "values": ["hdd"]}]}]}}}"#;
    let beside_cache = r#""affinity": {"podAffinity": {"requiredDuringSchedulingIgnoredDuringExecution":
        [{"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "cache"}}}]}}"#;
    let evicting_taint =
        edit("payments", r#""tolerations": [{"key": "own"}]"#) + "\nkubectl taint node pay-1 own:NoExecute";
    for (file, commands) in [
        ("no-schedule.md", edit("report", r#""tolerations": [{"key": "team", "operator": "Exists"}]"#).as_str()),
        ("prefer-no-schedule.md", "kubectl taint node spot spot:NoExecute"),
        ("eviction-loop.md", "kubectl cordon worker-1"),
        ("eviction-loop.md", &edit("api", r#""tolerations": null"#)),
        ("toleration-matching.md", &edit("trainer", r#""tolerations": [{"key": "gpu", "operator": "Exists"}]"#)),
        ("permits-not-attracts.md", &edit("trainer", r#""nodeSelector": {"kubernetes.io/hostname": "gpu-1"}"#)),
        ("dedicated-nodes.md", &evicting_taint),
        ("node-affinity.md", &edit("db", not_hdd)),
        ("topology-spread.md", "lab set capacity c-1 cpu=8"),
        ("requests-and-limits.md", "kubectl set resources deployment search --requests=cpu=250m"),
        (
            "three-evictions.md",
            &format!("kubectl create priorityclass high --value=10\n{}", edit("db", r#""priorityClassName": "high""#)),
        ),
        ("dead-node-volume.md", "kubectl delete pods --field-selector=spec.nodeName=worker-1 --force\nsleep 360"),
        ("puzzle-two-neighbours.md", &edit("mailer", beside_cache)),
        (
            "puzzle-missing-agent.md",
            r#"kubectl patch daemonset shipper -p '{"spec": {"template": {"spec": {"priorityClassName": "system-node-critical"}}}}'"#,
        ),
        ("drain.md", "kubectl patch pdb web -p '{\"spec\": {\"minAvailable\": 1}}'\nkubectl drain worker-1"),
        (
            "puzzle-stuck-rollout.md",
            r#"kubectl patch deployment gateway --type=merge -p '{"spec": {"strategy": {"type": "Recreate", "rollingUpdate": null}}}'"#,
        ),
    ] {
        assert!(is_solved_by(file, commands), "{file}: {commands}");
    }
}

#[test]
fn answers_that_miss_the_point_are_not() {
    let tolerate_everything = r#""tolerations": [{"operator": "Exists"}]"#;
    for (file, commands) in [
        ("no-schedule.md", "kubectl taint node worker-1 team-"),
        ("prefer-no-schedule.md", "kubectl scale deployment web --replicas=4\nkubectl delete pods -l app=web"),
        ("toleration-seconds.md", "kubectl taint node worker-1 repair-"),
        ("toleration-matching.md", &edit("trainer", tolerate_everything)),
        (
            "toleration-matching.md",
            &edit("trainer", r#""tolerations": [{"key": "gpu", "value": "a100"}, {"key": "gpu", "value": "h100"}]"#),
        ),
        (
            "dedicated-nodes.md",
            "kubectl taint node pay-1 team=payments:NoSchedule\nkubectl rollout restart deployment blog",
        ),
        ("node-affinity.md", &edit("db", r#""nodeSelector": null"#)),
        ("drain.md", "kubectl delete pdb web\nkubectl drain worker-1"),
        ("requests-and-limits.md", "kubectl set resources deployment search --limits=cpu=500m"),
        ("bin-packing.md", &edit("batch", r#""nodeSelector": {"kubernetes.io/hostname": "worker-1"}"#)),
        ("gt-and-lt.md", &edit("payments", tolerate_everything)),
        ("static-pods.md", "lab remove static-pod worker-1 agent\nkubectl run agent-worker-2 --image=nginx"),
        ("quota-rollout.md", "kubectl delete quota compute"),
        ("volume-zone.md", "kubectl uncordon east-1"),
        ("volume-zone.md", "kubectl label node west-1 topology.kubernetes.io/zone=east --overwrite"),
        ("dead-node-volume.md", "lab start node worker-1"),
        ("survive-a-zone.md", &edit("web", r#""nodeSelector": {"topology.kubernetes.io/zone": "b"}"#)),
        ("puzzle-two-neighbours.md", &edit("mailer", r#""affinity": null"#)),
        ("puzzle-missing-agent.md", "lab set capacity worker-1 pods=110"),
        ("puzzle-stuck-rollout.md", "kubectl rollout undo deployment gateway"),
        ("puzzle-empty-domain.md", &edit("resizer", tolerate_everything)),
        ("puzzle-first-toleration.md", &edit("invoicer", tolerate_everything)),
        ("puzzle-drained-node.md", &edit("dashboard", r#""tolerations": null"#)),
    ] {
        assert!(!is_solved_by(file, commands), "{file}: {commands}");
    }
}
