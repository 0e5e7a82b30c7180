//! `schedlab run LESSON.md`, on the example in the manual.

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
