//! What the lesson editor says about an author's goals.

use std::fs;

use schedlab_lesson::{read_lesson, rehearse, steps};
use schedlab_protocol::Severity;
use schedlab_protocol::lesson::Remark;

const LESSON: &str = "<!-- schedlab lesson 1 -->\n# T\n```sh setup\nlab add node a\n```\nClose it.
```sh goal\nlab expect node a --cordoned\n```
<details><summary>S</summary>\n\n```sh solution\nkubectl cordon a\n```\n\n</details>\n";

fn remarks(text: &str) -> Vec<Remark> {
    rehearse(&steps(&read_lesson(text).unwrap()).unwrap())
}

#[test]
fn each_fault_is_told_with_its_line() {
    type Faults<'a> = &'a [(usize, &'a str)];
    let cases: [(&str, &str, Faults); 6] = [
        ("", "", &[(8, "goal-sound")]),
        ("add node a", "add node a\nkubectl cordon a", &[(9, "goal-met-already")]),
        ("sh solution", "sh", &[(8, "goal-without-solution")]),
        ("cordon a", "cordon b", &[(13, "command-fails"), (8, "goal-missed")]),
        (
            "Close it.",
            "<!-- check: lab expect node b --ready -->\nClose it.",
            &[(6, "check-missed"), (9, "goal-sound")],
        ),
        ("kubectl cordon a", "kubectl get pods -w", &[(13, "never-finishes")]),
    ];
    for (old, new, expected) in cases {
        let found = remarks(&LESSON.replacen(old, new, 1));
        let found: Vec<_> = found.iter().map(|each| (each.line, &each.text.code()["writing-".len()..])).collect();
        assert_eq!(found, expected, "{new}");
    }
}

#[test]
fn the_shipped_lessons_pass_within_the_allowance() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/lessons")).unwrap();
    for path in folder.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "md")) {
        let found = remarks(&fs::read_to_string(&path).unwrap());
        assert!(found.iter().all(|remark| remark.severity != Severity::Error), "{path:?}: {found:?}");
    }
}
