use schedlab_lesson::{Player, goal_status};
use schedlab_protocol::{Goal, GoalState};
use schedlab_scenario::Script;

use crate::{after_typing, new_player};

fn status(player: &Player, goal: &str) -> (GoalState, String) {
    let status = goal_status(&Goal { number: 0, script: goal.into() }, &player.script, &player.run);
    (status.state, status.found.unwrap_or_default().to_string())
}

fn starting_pod() -> Player {
    after_typing(&new_player(0), "lab add node a\nkubectl run web --image=nginx")
}

#[test]
fn a_goal_says_how_it_stands() {
    for (goal, state, found) in [
        ("lab expect pod web --on=a", GoalState::Met, ""),
        ("lab expect pod web --ready --within=5s", GoalState::Met, ""),
        ("lab expect pod web --ready", GoalState::Coming, ""),
        ("lab expect pod web\nlab expect pod db", GoalState::Unmet, "there is no pod db"),
        ("kubectl get pods | grep db", GoalState::Unmet, "`kubectl get pods | grep db` fails"),
        ("kubectl get pods -w", GoalState::Unmet, "a command in the check never finishes"),
        ("lab expect pod db &", GoalState::Unmet, "there is no pod db"),
        (
            "kubectl cordon a\nlab expect node a --cordoned=false",
            GoalState::Unmet,
            "in a trial of `kubectl cordon a`: a is Ready; a is cordoned; a has the taint node.kubernetes.io/unschedulable:NoSchedule",
        ),
    ] {
        assert_eq!(status(&starting_pod(), goal), (state, found.to_owned()), "{goal}");
    }
}

#[test]
fn trying_a_goal_leaves_the_cluster_as_it_was() {
    let player = starting_pod();
    assert_eq!(status(&player, "kubectl delete pod web\nlab expect pod web --gone").0, GoalState::Met);
    assert_eq!(status(&player, "lab expect pod web --state=ContainerCreating").0, GoalState::Met);
}

#[test]
fn rewinding_to_before_a_fault_meets_no_goal() {
    let mut player = starting_pod();
    player.script.append(Script::parse("sleep 5").unwrap());
    assert_eq!(status(&player, "lab expect pod web").0, GoalState::Met);
    player.script.append(Script::parse("kubectl delete pod web").unwrap());
    assert_eq!(status(&player, "lab expect pod web").0, GoalState::Rewound);
}

#[test]
fn a_goal_that_would_take_too_much_work_is_given_up() {
    let endless = r#"kubectl create deployment loop --image=nginx
kubectl patch deployment loop -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists","effect":"NoExecute","tolerationSeconds":0}]}}}}'
kubectl taint node a repair:NoExecute"#;
    let (state, found) = status(&after_typing(&starting_pod(), endless), "lab expect node a --for=9999h");
    assert_eq!(
        (state, found.as_str()),
        (GoalState::Unmet, "the cluster is too large or too busy for the check to finish")
    );
}
