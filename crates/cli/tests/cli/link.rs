//! `schedlab link`, and `schedlab run` on what it prints.

use std::fs::File;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use schedlab_session::link::Link;

use crate::{Output, POD, Sandbox};

const SCRIPT: &str =
    "lab add node a b\nkubectl create deployment web --image=web\nsleep 100\nkubectl get pods -o wide\n";
const DUMP: &str = include_str!("../../../scenario/tests/scenario/dump.yaml");

#[track_caller]
fn url(output: &Output) -> &str {
    output.assert(0, "#v=");
    output.stdout.trim_end()
}

#[test]
fn a_link_runs_as_its_script_does_with_its_own_seed() {
    let sandbox = Sandbox::new().with("test.sh", SCRIPT);
    let made = sandbox.call(&["link", "--seed=7", "--base=https://example.org/lab/", "test.sh"]);
    assert!(url(&made).starts_with("https://example.org/lab/#"));
    let replayed = sandbox.call(&["run", url(&made)]);
    assert_eq!((replayed.status, &replayed.stderr), (0, &String::new()));
    assert_eq!(replayed.stdout, sandbox.call(&["run", "--seed=7", "test.sh"]).stdout);
    assert_eq!(sandbox.call(&["run", "--seed=0", url(&made)]).stdout, sandbox.call(&["run", "test.sh"]).stdout);
}

#[test]
fn a_link_is_read_from_a_file_or_standard_input_as_people_save_it() {
    let sandbox = Sandbox::new().with("test.sh", SCRIPT);
    let made = sandbox.call(&["link", "--seed=7", "test.sh"]);
    let (url, expected) = (url(&made), sandbox.call(&["run", "--seed=7", "test.sh"]).stdout);
    let wrapped = format!("{}\r\n{}\r\n", &url[..72], &url[72..]);
    let utf16 = format!("\u{feff}{wrapped}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [made.stdout.clone(), format!("\u{feff}<{url}>"), format!("Hello Ana,\n\n{wrapped}\nBye\n")];
    for saved in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let sandbox = Sandbox::new().with("link.txt", saved);
        let piped = Output::of(sandbox.command(&["run", "-"]).stdin(File::open(sandbox.path("link.txt")).unwrap()));
        for output in [sandbox.call(&["run", "link.txt"]), piped] {
            assert_eq!((output.status, &output.stderr, &output.stdout), (0, &String::new(), &expected));
        }
    }
    assert_eq!(sandbox.call(&["run", &format!("<{wrapped}>")]).stdout, expected);
    let sandbox = sandbox.with("cut.txt", &url[..url.len() - 20]).with("two.txt", made.stdout.repeat(2));
    sandbox.call(&["run", "cut.txt"]).assert(2, "cut.txt: This link is cut off");
    sandbox.call(&["run", "two.txt"]).assert(0, "only the first is read");
}

#[test]
fn every_command_takes_a_link_from_a_file() {
    let sandbox = Sandbox::new().with("test.sh", SCRIPT);
    let made = sandbox.call(&["link", "--seed=7", "--at=30", "test.sh"]);
    let sandbox = sandbox.with("link.txt", &made.stdout);
    for verb in ["figure", "drill", "shell"] {
        let (linked, own) = (sandbox.call(&[verb, "link.txt"]), sandbox.call(&[verb, "--seed=7", "test.sh"]));
        assert!(own.stdout.contains("web"), "{verb}");
        assert_eq!((linked.status, linked.stdout), (own.status, own.stdout), "{verb}");
    }
    assert_eq!(sandbox.call(&["link", "link.txt"]).stdout, made.stdout);
}

#[test]
fn a_script_that_mentions_a_link_is_never_taken_for_it() {
    let made = Sandbox::new().with("test.sh", SCRIPT).call(&["link", "test.sh"]);
    let script = format!("# From {0}\necho mine '{0}'\n", url(&made));
    let sandbox = Sandbox::new().with("whole", &script).with("mistyped", script + "kubctl get pods\n");
    sandbox.call(&["run", "whole"]).assert(0, "$ echo mine");
    sandbox.call(&["run", "mistyped"]).assert(2, "mistyped: line 3");
}

#[test]
fn a_link_opens_at_the_scripts_end_unless_told_when() {
    let sandbox = Sandbox::new().with("test.sh", SCRIPT);
    let cases: [(&[&str], i64); 5] = [
        (&[], 100_000),
        (&["--at=0.5"], 500),
        (&["--at=1m30s"], 90_000),
        (&["--at=1:30"], 90_000),
        (&["--at=2h"], 7_200_000),
    ];
    for (flags, millis) in cases {
        let link = Link::parse(url(&sandbox.call(&[&["link", "test.sh"], flags].concat()))).unwrap();
        assert_eq!(link.cursor.unwrap().at.0, millis, "{flags:?}");
    }
    sandbox.call(&["link", "--at=soon", "test.sh"]).assert(2, "not a length of time");
}

#[test]
fn a_link_holds_the_files_whatever_is_in_them() {
    let sandbox = Sandbox::new()
        .with("web.yaml", POD)
        .with("notes", "EOF\necho $x")
        .with("test.sh", "k apply -f web.yaml\ncat notes");
    let made = sandbox.call(&["link", "-f", "web.yaml", "-f", "notes", "test.sh"]);
    Sandbox::new().call(&["run", url(&made)]).assert(0, "pod/web created\n$ cat notes\nEOF\necho $x\n");
}

#[test]
fn nothing_private_in_an_imported_dump_reaches_a_link() {
    let inline = format!("lab import - <<'EOF'\n{DUMP}EOF\n");
    let sandbox =
        Sandbox::new().with("dump.yaml", DUMP).with("file.sh", "lab import dump.yaml").with("inline.sh", inline);
    for args in [&["link", "-f", "dump.yaml", "file.sh"][..], &["link", "inline.sh"]] {
        let made = sandbox.call(args);
        made.assert(0, "only what scheduling needs");
        let script = Link::parse(url(&made)).unwrap().script;
        assert!(script.contains("trainer") && !script.contains("hunter2"));
    }
    sandbox
        .with("other.sh", "lab import dmup.yaml")
        .call(&["link", "-f", "dump.yaml", "other.sh"])
        .assert(0, "--keep-dumps");
}

#[test]
fn a_script_that_never_finishes_is_linked_while_it_waits() {
    Sandbox::new().with("test.sh", "kubectl get pods -w").call(&["link", "test.sh"]).assert(0, "line 1 never finishes");
}

#[test]
fn a_link_that_is_cut_off_or_altered_says_so() {
    let sandbox = Sandbox::new().with("test.sh", SCRIPT);
    let made = sandbox.call(&["link", "test.sh"]);
    sandbox.call(&["run", &url(&made)[..url(&made).len() - 20]]).assert(2, "cut off");
    sandbox.call(&["run", &url(&made).replace("seed=0", "seed=1")]).assert(0, "different outcome");
    sandbox.call(&["run", "https://example.org/"]).assert(2, "not a schedlab link");
}

#[test]
fn a_script_too_large_for_a_link_is_refused_in_both_directions() {
    let huge = "#".repeat(5 << 20);
    let bomb = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(huge.as_bytes(), 6));
    let sandbox = Sandbox::new().with("huge.sh", huge);
    sandbox.call(&["run", &format!("https://example.org/#v=1&script={bomb}")]).assert(2, "over 4 MiB");
    sandbox.call(&["link", "huge.sh"]).assert(1, "over 4 MiB");
}
