//! Choosing the Kubernetes release.

use schedlab_api::Release;
use schedlab_scenario::import::{Origin, sanitize};
use schedlab_scenario::{Script, complete, with_opening, with_release};

use crate::{last, parse, play};

const USE: &str = "lab use kubernetes 1.36";

#[test]
fn a_script_has_the_release_that_its_first_command_names() {
    let gated = "1.35 --feature-gates=TaintTolerationComparisonOperators=true";
    assert_eq!(parse(&format!("# note\nlab use kubernetes {gated}\nls")).release().unwrap().to_string(), gated);
    for text in ["", "ls", "lab use kubernetes --help", "ls\nlab use kubernetes --help", "echo use kubernetes 1.36"] {
        assert_eq!(parse(text).release(), None, "{text}");
    }
}

#[test]
fn a_misplaced_or_unknown_release_is_refused_at_its_line() {
    for (text, line, message) in [
        (format!("ls\n\n{USE}"), 3, "must be the first command"),
        (format!("{USE}\n{USE}"), 2, "must be the first command"),
        (format!("sleep 0\n{USE}"), 2, "must be the first command"),
        (format!("kubectl create namespace a | {USE}"), 1, "pipeline"),
        ("\nlab use kubernetes 1.20".to_owned(), 2, "The releases are 1.33"),
    ] {
        let error = Script::parse(&text).err().unwrap();
        assert!(error.line == line && error.message.contains(message), "{text}: {error}");
    }
}

#[test]
fn the_line_is_replaced_or_added_and_the_rest_is_kept() {
    for (text, expected) in [
        ("", "USE\n"),
        ("# only", "# only\nUSE\n"),
        ("#!/bin/sh\n\n# a\nls # b", "#!/bin/sh\n\n# a\nUSE\nls # b"),
        ("\u{feff}  ls\r\n  ls\r\n", "\u{feff}  USE\r\n  ls\r\n  ls\r\n"),
        ("# a\nlab use kubernetes 1.35 \\\n  --feature-gates=A=true # b\r\nls", "# a\nUSE # b\r\nls"),
        ("kubctl 'open", "USE\nkubctl 'open"),
    ] {
        assert_eq!(with_release(text, Release::nearest(36)), expected.replace("USE", USE));
    }
    assert_eq!(with_opening(USE, "ls\n"), format!("{USE}\nls\n"));
    assert_eq!(with_opening("# a\necho", "ls\n"), "ls\n# a\necho");
}

#[test]
fn completion_knows_releases_and_their_gates() {
    let candidates = |line: &str| complete(line, &play("")).candidates.join(" ");
    assert_eq!(candidates("lab use "), "kubernetes");
    assert_eq!(candidates("lab use kubernetes "), "1.33 1.34 1.35 1.36 1.37");
    assert_eq!(candidates("lab use kubernetes 1.36 --f"), "--feature-gates=");
    assert_eq!(candidates("lab use kubernetes 1.34 --feature-gates=Taint"), "");
    assert_eq!(
        candidates("lab use kubernetes 1.36 --feature-gates=A=true,Taint"),
        "--feature-gates=A=true,TaintTolerationComparisonOperators=true"
    );
}

#[test]
fn a_dump_has_the_release_of_its_newest_kubelet() {
    let dump =
        |version: &str| include_str!("dump.yaml").replacen("Version: v1.34.3", &format!("Version: {version}"), 1);
    for (version, release) in [("v1.31.0", "1.34"), ("v1.36.1-eks-4f2a", "1.36"), ("v1.40.0+k3s1", "1.37")] {
        let origin = sanitize(&dump(version)).unwrap().origin;
        assert_eq!(origin, Origin::of_text(&dump(version)));
        assert_eq!(origin.unwrap().release().name(), release);
    }
    let note =
        |first: &str, version: &str| last(&format!("{first}\nlab import - <<'EOF'\n{}\nEOF", dump(version))).stderr;
    assert!(note("", "v1.36.1").contains("simulated on 1.34. To change that, begin with `lab use kubernetes 1.36`"));
    assert!(note("lab use kubernetes 1.37", "v1.40.0").contains("1.40, which is not simulated"));
    assert!(!note(USE, "v1.36.1").contains("comes from"));
}
