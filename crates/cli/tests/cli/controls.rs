//! Nothing in a script, a manifest, a path or an argument can drive the terminal or reorder its text.

use std::fs::File;

use serde_json::Value;

use crate::{Output, Sandbox};

const HOSTILE: &str = "a\u{202e}b\u{9b}31m\u{2067}c\u{200f}\u{7f}";
const READABLE: &str = "שלום 👩\u{200d}💻 မြန်မာ\u{200b}စာ";

fn sandbox() -> Sandbox {
    let pod = format!(r#"{{"apiVersion": "v1", "kind": "Pod", "metadata": {{"name": "web"}}, "{HOSTILE}": 1}}"#);
    let script = format!(
        "lab add node a\nkubectl create deployment web --image=web\nkubectl annotate node a 'note={HOSTILE}'\n\
         echo '{HOSTILE}' '{READABLE}'\nsleep 5\nkubectl get pod '{HOSTILE}'\nlab expect pod '{HOSTILE}'\n"
    );
    Sandbox::new()
        .with(&format!("{HOSTILE}.sh"), script)
        .with(&format!("{HOSTILE}.yaml"), pod)
        .with("unreadable.sh", format!("echo '{HOSTILE}' <<< a\n"))
}

#[test]
fn no_command_prints_a_control_character_raw() {
    let (sandbox, [script, manifest]) = (sandbox(), ["sh", "yaml"].map(|ending| format!("{HOSTILE}.{ending}")));
    let (script, manifest, base) = (&*script, &*manifest, &*format!("--base=https://example.org/{HOSTILE}/"));
    let calls: [&[&str]; 16] = [
        &["run", script],
        &["run", "--json", script],
        &["run", "--quiet", "--strict", script],
        &["run", "--seeds=2", script],
        &["run", "--seeds=2", "--json", script],
        &["run", "unreadable.sh"],
        &["run", HOSTILE],
        &["run", "--seed", HOSTILE, script],
        &[HOSTILE],
        &["lint", manifest],
        &["lint", "--json", manifest],
        &["drill", script],
        &["drill", "--json", script],
        &["link", base, script],
        &["figure", script],
        &["shell", script],
    ];
    for call in calls {
        let Output { stdout, stderr, .. } = sandbox.call(call);
        let printed = stdout + &stderr;
        assert!(!printed.contains(|c: char| !c.is_ascii_graphic() && HOSTILE.contains(c)), "{call:?}: {printed:?}");
        assert!(printed.contains(r"a\u202eb"), "{call:?}: {printed:?}");
    }
}

#[test]
fn json_keeps_its_value_and_writing_stays_readable() {
    let (sandbox, script) = (sandbox().with("typed", "kubectl get node a -o json\n"), format!("{HOSTILE}.sh"));
    let output = sandbox.call(&["run", "--json", &script]);
    assert_eq!(output.json_lines()[3]["stdout"], format!("{HOSTILE} {READABLE}\n"));
    assert!(output.stdout.contains(READABLE));
    sandbox.call(&["run", &script]).assert(1, &format!(" {READABLE}\n"));

    let typed = File::open(sandbox.path("typed")).unwrap();
    let shown = Output::of(sandbox.command(&["shell", &script]).stdin(typed)).stdout;
    let node: Value = serde_json::from_str(&shown[shown.find("{\n").unwrap()..]).unwrap();
    assert_eq!(node["metadata"]["annotations"]["note"], HOSTILE);
}

#[test]
fn a_caret_stays_under_its_place() {
    let error = sandbox().call(&["run", "unreadable.sh"]).stderr;
    let [.., line, caret] = error.lines().collect::<Vec<_>>()[..] else { panic!("{error}") };
    assert_eq!(line.find("<<<"), caret.find('^'), "{error}");
}
