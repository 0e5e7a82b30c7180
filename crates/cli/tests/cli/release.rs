//! `--kubernetes`, on each command that has it.

use std::fs::File;

use schedlab_session::link::Link;

use crate::{Output, POD, Sandbox};

const DUMP: &str = include_str!("../../../scenario/tests/scenario/dump.yaml");

fn sandbox() -> Sandbox {
    Sandbox::new()
        .with("plain.sh", "kubectl version\n")
        .with("own.sh", "lab use kubernetes 1.35\nkubectl version\n")
        .with("pod.yaml", POD)
        .with("dump.yaml", DUMP.replace("v1.34.3", "v1.29.1"))
}

fn linked_script(output: &Output) -> String {
    output.assert(0, "#v=");
    Link::parse(output.stdout.trim_end()).unwrap().script
}

#[test]
fn the_flag_sets_the_release_of_a_script_that_names_none() {
    let sandbox = sandbox();
    for command in ["run", "shell"] {
        sandbox.call(&[command, "plain.sh"]).assert(0, "Server Version: v1.34.");
        sandbox.call(&[command, "--kubernetes=1.36", "plain.sh"]).assert(0, "Server Version: v1.36.");
        sandbox.call(&[command, "--kubernetes=1.36", "own.sh"]).assert(0, "Server Version: v1.35.");
        sandbox.call(&[command, "--kubernetes=1.20", "own.sh"]).assert(2, "The releases are 1.33");
    }
    let url = sandbox.call(&["link", "plain.sh"]).stdout;
    sandbox.call(&["run", "--kubernetes=1.33", url.trim_end()]).assert(0, "Server Version: v1.33.");
}

#[test]
fn a_link_names_its_release_before_its_files() {
    let link = |script| linked_script(&sandbox().call(&["link", "--kubernetes=1.36", "-f", "pod.yaml", script]));
    assert!(link("plain.sh").starts_with("lab use kubernetes 1.36\ncat > pod.yaml"));
    assert!(link("own.sh").starts_with("lab use kubernetes 1.35\ncat > pod.yaml"));
}

#[test]
fn a_dump_picks_the_nearest_release_but_a_script_that_imports_it_keeps_its_own() {
    let sandbox = sandbox().with("import.sh", "lab import dump.yaml\n");
    let near = "1.29, which is not simulated, so the nearest release is used: 1.33";
    let made = sandbox.call(&["link", "dump.yaml"]);
    made.assert(0, near);
    assert!(linked_script(&made).starts_with("lab use kubernetes 1.33\ncat > dump.yaml"));
    assert!(sandbox.call(&["lint", "dump.yaml"]).stderr.contains(near));
    for command in ["run", "link"] {
        sandbox.call(&[command, "-f", "dump.yaml", "import.sh"]).assert(0, "but it is simulated on 1.34");
    }
}

#[test]
fn lint_runs_a_script_on_the_release() {
    let sandbox = Sandbox::new().with("watch.sh", "kubectl get pods -w -o kyaml\n");
    // Only a release that has the format gets as far as watching.
    sandbox.call(&["lint", "--kubernetes=1.36", "watch.sh"]).assert(1, "for ever");
    assert!(!sandbox.call(&["lint", "watch.sh"]).stderr.contains("for ever"));
}

#[test]
fn a_lesson_chooses_only_in_its_setup() {
    let lesson = |setup: &str, run: &str| {
        let text = format!("<!-- schedlab lesson 1 -->\n# A\n\n```sh setup\n{setup}\n```\n\n```sh run\n{run}\n```\n");
        Sandbox::new().with("a.md", text).call(&["run", "--kubernetes=1.36", "a.md"])
    };
    lesson("ls", "kubectl version").assert(0, "Server Version: v1.36.");
    lesson("lab use kubernetes 1.35", "kubectl version").assert(0, "Server Version: v1.35.");
    lesson("ls", "lab use kubernetes 1.35").assert(2, "line 9, column 1");
}

#[test]
fn the_shell_takes_a_release_only_before_anything_has_run() {
    let typed = "kubctl\nlab use kubernetes 1.35\nlab use kubernetes 1.36\nkubectl version\n";
    let sandbox = Sandbox::new().with("typed", typed);
    let output = Output::of(sandbox.command(&["shell"]).stdin(File::open(sandbox.path("typed")).unwrap()));
    output.assert(0, "must be the first command");
    output.assert(0, "Server Version: v1.35.");
}
