//! `schedlab shell`, fed through a pipe.

use std::fs::File;

use crate::{Output, POD, Sandbox};

fn type_in(lines: &str, editor: &str) -> Output {
    let sandbox = Sandbox::new().with("typed", lines);
    let typed = File::open(sandbox.path("typed")).unwrap();
    Output::of(sandbox.command(&["shell"]).stdin(typed).env("KUBE_EDITOR", editor))
}

#[test]
fn commands_share_one_cluster_and_a_mistake_loses_nothing() {
    let typed = format!(
        "$ lab add node a\nkubctl\nk apply -f - <<EOF\n{POD}EOF\nsleep 3\nk get pod \\\n web\nexit\necho late\n"
    );
    let output = type_in(&typed, "");
    output.assert(0, "Did you mean `kubectl`?");
    output.assert(0, "Running");
    assert!(!output.stdout.contains("late"));
}

#[test]
fn the_prompt_comes_back_from_a_command_that_would_wait_for_ever() {
    let output = type_in("lab add node a\nkubectl get nodes -w\necho back\n", "");
    output.assert(0, "would wait for ever");
    output.assert(0, "back\n");
}

#[cfg(unix)]
#[test]
fn edit_saves_what_the_editor_wrote_and_keeps_a_refused_edit_as_a_file() {
    let typed = format!("k apply -f - <<EOF\n{POD}EOF\nk edit pod web\nk get pod web -o jsonpath='{{..image}}'\nls\n");
    type_in(&typed, "perl -pi -e 's/image: nginx/image: httpd/'").assert(0, "httpd");
    type_in(&typed, "true").assert(0, "Edit cancelled");
    type_in(&typed, "false").assert(0, "nothing was changed");
    let refused = type_in(&typed, "perl -pi -e 's/restartPolicy: Always/restartPolicy: Never/'");
    refused.assert(0, "Forbidden");
    refused.assert(0, "\npod-web.yaml\n");
}
