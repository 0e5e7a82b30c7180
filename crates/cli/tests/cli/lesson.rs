//! `schedlab run LESSON.md` and `schedlab link LESSON.md`, on the example in the manual.

use schedlab_session::lesson_link;

use crate::{Output, Sandbox};

fn example() -> &'static str {
    let manual = include_str!("../../../../docs/lessons.md");
    manual.split("````").nth(1).unwrap().strip_prefix("markdown\n").unwrap()
}

fn run_lesson(text: &str, flags: &[&str]) -> Output {
    Sandbox::new().with("lesson.md", text).call(&[&["run", "lesson.md"], flags].concat())
}

#[test]
fn the_solution_is_played_and_the_goal_is_met() {
    run_lesson(example(), &[]).assert(0, "node/worker-1 uncordoned\n$ sleep 5\n[line 34: goal met]\n");
}

#[test]
fn a_missed_goal_or_check_fails_the_run() {
    let output = run_lesson(&example().replace("kubectl uncordon worker-1", "sleep 1"), &["--json"]);
    output.assert(1, "lesson.md: line 34: goal missed: web is Pending");
    assert_eq!(output.json_lines().last().unwrap()["exitCode"], 1);
    run_lesson(&example().replace("=Pending", "=Running"), &[]).assert(1, "lesson.md: line 27: check missed");
}

#[test]
fn a_lesson_that_cannot_be_read_is_refused_with_its_line() {
    run_lesson(&example().replace("sh goal", "sh gaol"), &[]).assert(2, "lesson.md: line 33: `sh gaol`");
    run_lesson(&example().replace("kubectl run", "kubctl run"), &[]).assert(2, "lesson.md: line 19, column 1");
}

fn link_lesson(text: &str, flags: &[&str]) -> Output {
    Sandbox::new().with("LESSON.MD", text).call(&[&["link", "LESSON.MD"], flags].concat())
}

#[test]
fn a_link_holds_the_whole_lesson_and_is_played_like_its_file() {
    let made = link_lesson(&example().replace('\n', "\r\n"), &["--base", "https://example.test/lab/#old"]);
    let url = made.stdout.trim_end();
    assert!(url.starts_with("https://example.test/lab/#v=1&lesson=") && made.stderr.is_empty(), "{}", made.stderr);
    assert_eq!(lesson_link::open(url).unwrap(), example());
    let sandbox =
        Sandbox::new().with("LESSON.MD", example()).with("link.txt", format!("<{}\r\n{}>", &url[..72], &url[72..]));
    for source in [url, "LESSON.MD", "link.txt"] {
        sandbox.call(&["run", source]).assert(0, "[line 34: goal met]");
        sandbox.call(&["run", "--seeds", "3", source]).assert(0, "");
    }
    for verb in ["figure", "drill", "shell"] {
        sandbox.call(&[verb, url]).assert(2, "This link holds a lesson");
        sandbox.call(&[verb, "link.txt"]).assert(2, "This link holds a lesson");
    }
}

#[test]
fn a_bad_lesson_or_a_flag_that_means_nothing_for_one_gets_no_link() {
    link_lesson("lab add node a\n", &[]).assert(2, "LESSON.MD: line 1: this is not a lesson");
    link_lesson(&example().replace("sh goal", "sh gaol"), &[]).assert(2, "LESSON.MD: line 33: `sh gaol`");
    link_lesson(&example().replace("kubectl run", "kubctl run"), &[]).assert(2, "LESSON.MD: line 19, column 1");
    for flag in ["--at=5", "--seed=1", "--kubernetes=1.36", "--file=LESSON.MD"] {
        link_lesson(example(), &[flag]).assert(2, "a lesson's link cannot take -");
    }
}

#[test]
fn a_link_that_is_cut_newer_or_too_large_says_so() {
    let fragment = lesson_link::fragment_of(example());
    for length in "v=1&".len()..fragment.len() - 2 {
        assert_eq!(lesson_link::open(&fragment[..length]).unwrap_err().code(), "linked-cut-off");
    }
    let run = |fragment: &str| Sandbox::new().call(&["run", &format!("#{fragment}")]);
    run(&fragment[..100]).assert(2, "the end of its lesson is missing");
    run(&fragment.replacen("v=1", "v=2", 1)).assert(2, "a newer schedlab");
    run(&lesson_link::fragment_of(&"#".repeat((256 << 10) + 1))).assert(2, "over 256 KiB");
    run(&lesson_link::fragment_of("# Hello")).assert(2, "the link's lesson: line 1");
}

#[test]
fn private_values_are_found_in_every_kind_of_block() {
    let text = example().replace("kubectl cordon worker-1\n", "kubectl cordon worker-1\necho hunter1 > token\n")
        + "\n> ```sh run\n> kubectl create secret generic a --from-file=token\n\
           > kubectl create secret generic b --from-literal=key=hunter2\n> ```\n\n\
           <!-- check: kubectl run c --image=x --env=KEY=hunter3 -->\n\nThe end.\n";
    let kept = link_lesson(&text, &[]);
    kept.assert(0, "warning: anyone with the link can read a Secret's value in line 11");
    assert_eq!(lesson_link::open(&kept.stdout).unwrap(), text);

    let omitted = link_lesson(&text, &["--omit-secrets"]);
    let screened = lesson_link::open(&omitted.stdout).unwrap();
    assert!(!screened.contains("hunter") && screened.ends_with(" -->\n\nThe end.\n"), "{screened}");
    assert!(screened.contains("\n> kubectl create secret generic b"), "{screened}");
    Sandbox::new().call(&["run", "--strict", omitted.stdout.trim_end()]).assert(0, "check met");
}
