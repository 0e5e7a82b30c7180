//! `schedlab run`, and the command as a whole.

use std::process::Stdio;

use serde_json::json;

use crate::{Output, POD, Sandbox, run_script};

#[test]
fn the_transcript_shows_each_command_its_output_and_a_failure_which_does_not_stop_the_script() {
    let output = run_script("# Two commands.\ncat missing\necho -n one\nsleep 5\necho two\n");
    let expected = "$ cat missing\ncat: missing: No such file or directory. `ls` lists the scenario's files\n[exit 1]\n\
                    $ echo -n one\none\n$ sleep 5\n$ echo two\ntwo\n";
    assert_eq!((output.status, output.stdout.as_str(), output.stderr.as_str()), (0, expected, ""));
}

#[test]
fn json_has_one_object_for_each_command_in_the_order_of_the_script() {
    let script = "\ntimeout 9 kubectl get nodes -w > /dev/null &\necho a \\\n b\nwait\nkubectl get nodes -w &\n";
    let output = Sandbox::new().with("test.sh", script).call(&["run", "--json", "test.sh"]);
    let results = output.json_lines();
    let lines_and_codes: Vec<_> = results.iter().map(|result| json!([result["line"], result["exitCode"]])).collect();
    assert_eq!(json!(lines_and_codes), json!([[2, 124], [3, 0], [5, 0], [6, 143]]));
    assert_eq!(results[1], json!({"line": 3, "exitCode": 0, "stdout": "a b\n", "stderr": ""}));
    assert_eq!(output.status, 0);
}

#[test]
fn a_script_that_cannot_be_read_runs_nothing_and_exits_with_2() {
    let output = run_script("echo first\n  kubctl get pods\n");
    output.assert(2, "test.sh: line 2, column 3: `kubctl` is not a supported command. Did you mean `kubectl`?");
    output.assert(2, "\n    kubctl get pods\n    ^\n");
    assert_eq!(output.stdout, "");
}

#[test]
fn a_call_that_cannot_be_read_exits_with_2() {
    let sandbox = Sandbox::new().with("test.sh", "").with("latin1.sh", b"echo caf\xe9\n");
    sandbox.call(&["run", "missing.sh"]).assert(2, "missing.sh");
    sandbox.call(&["run", "-f", "missing.yaml", "test.sh"]).assert(2, "missing.yaml");
    sandbox.call(&["run", "--seed=-1", "test.sh"]).assert(2, "--seed");
    sandbox.call(&["run", "latin1.sh"]).assert(2, "UTF-8");
    sandbox.call(&["rn"]).assert(2, "Usage");
}

#[test]
fn a_missed_goal_exits_with_1_after_the_whole_script_even_behind_a_pipe() {
    let output = run_script("lab add node a\nlab expect node a\nlab expect node b 2>&1 | wc -l\necho last\n");
    output.assert(1, "line 3: a goal was missed: lab expect node b");
    output.assert(1, "last\n");
    run_script("lab add node a\nlab expect node a\n").assert(0, "expectation met");
}

#[test]
fn a_command_that_would_wait_for_ever_ends_the_run_with_1() {
    run_script("lab add node a\nkubectl get nodes -w\n").assert(1, "line 2: this command would wait for ever");
}

#[test]
fn the_seed_decides_the_names_and_is_0_by_default() {
    let script = "kubectl create deployment web --image=nginx\nkubectl get pods -o name\n";
    let sandbox = Sandbox::new().with("test.sh", script);
    let names = |seed: &[&str]| sandbox.call(&[&["run", "test.sh"], seed].concat()).stdout;
    assert_eq!(names(&[]), names(&["--seed=0"]));
    assert_ne!(names(&[]), names(&["--seed", "18446744073709551615"]));
}

#[test]
fn files_are_known_by_their_own_names_or_by_the_path_that_the_script_uses() {
    let cases = [
        ("deploy/web.yaml", "web.yaml"),
        ("deploy/web.yaml", "."),
        ("deploy/web.yaml", "deploy/web.yaml"),
        ("./deploy/web.yaml", "./deploy/web.yaml"),
        ("deploy", "web.yaml"),
        ("deploy/", "."),
        ("deploy/", "deploy"),
        ("deploy", "deploy/web.yaml"),
        (".", "deploy/web.yaml"),
    ];
    for (given, used) in cases {
        let sandbox = Sandbox::new().with("deploy/web.yaml", POD).with("test.sh", format!("kubectl apply -f {used}"));
        sandbox.call(&["run", "-f", given, "test.sh"]).assert(0, "pod/web created");
    }
}

#[test]
fn two_different_files_cannot_share_a_name() {
    let sandbox = Sandbox::new().with("a/web.yaml", POD).with("b/web.yaml", "{}").with("test.sh", "");
    sandbox.call(&["run", "-f", "a/web.yaml", "-f", "b/web.yaml", "test.sh"]).assert(2, "are called web.yaml");
}

#[test]
fn a_script_never_touches_the_disk() {
    let script = "cat web.yaml\necho text > new.txt\nrm given.yaml\n";
    let sandbox = Sandbox::new().with("web.yaml", POD).with("given.yaml", POD).with("test.sh", script);
    sandbox.call(&["run", "-f", "given.yaml", "test.sh"]).assert(0, "web.yaml: No such file");
    assert!(sandbox.path("given.yaml").exists() && !sandbox.path("new.txt").exists());
}

#[test]
fn scripts_and_files_read_the_same_however_they_were_saved() {
    let script = "kubectl apply -f web.yaml\nkubectl annotate pod web note='日本語 и ё'\ncat <<EOF\nهلا\nEOF\n\
                  kubectl get pod web -o jsonpath='{.metadata.annotations.note}'\n";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(order).collect();
    type Save<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let ways: [Save; 6] = [
        &|text| text.into(),
        &|text| text.replace('\n', "\r\n").into(),
        &|text| format!("\u{feff}{text}").into(),
        &|text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        &|text| utf16(text, u16::to_be_bytes),
        &|text| text.lines().map(|line| format!("    {line}\n")).collect::<String>().into(),
    ];
    let outputs = ways.map(|save| {
        Sandbox::new()
            .with("test.sh", save(script))
            .with("web.yaml", save(POD))
            .call(&["run", "-f", "web.yaml", "test.sh"])
    });
    outputs[0].assert(0, "\n日本語 и ё\n");
    outputs.iter().for_each(|output| assert_eq!(output.stdout, outputs[0].stdout));
}

#[test]
fn a_script_cannot_send_escape_codes_to_the_terminal() {
    run_script("cat <<'EOF'\n\u{1b}[2J\nEOF\n").assert(0, "\\u{1b}[2J");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let sandbox = Sandbox::new().with("test.sh", "echo a line\n".repeat(20_000));
    for args in [["run", "test.sh"], ["completions", "bash"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Output::of(sandbox.command(&args).stdout(Stdio::from(writer)));
        assert_eq!((output.status, output.stderr.as_str()), (141, ""));
    }
}

#[test]
fn help_has_examples_and_there_are_completions_and_a_version() {
    let sandbox = Sandbox::new();
    sandbox.call(&["--help"]).assert(0, "Examples:");
    sandbox.call(&["run", "--help"]).assert(0, "Examples:");
    sandbox.call(&["--version"]).assert(0, concat!("schedlab ", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        sandbox.call(&["completions", shell]).assert(0, "seed");
    }
}

#[test]
fn the_script_in_the_help_meets_its_goal() {
    let help = Sandbox::new().call(&["--help"]).stdout;
    let script: Vec<&str> = help.lines().skip_while(|line| !line.starts_with("A script is")).skip(1).take(5).collect();
    run_script(&script.join("\n")).assert(0, "expectation met");
}
