//! The talk with the engine, the prompt and the clock.

use std::rc::Rc;

use schedlab_protocol::{Action, Cursor, Progress, Request, Response, TextEdit};

use super::page::{Page, link};
use crate::event::{Event, Prompt, Question};
use crate::options::Options;
use crate::state::{apply_edits, free_name};

const NODE: &str = "lab add node worker-1 worker-2\n";

fn seek(at: i64) -> Action {
    Action::Seek(Cursor::after(at))
}

#[test]
fn a_read_only_page_moves_the_clock_but_runs_no_command() {
    let mut page = Page::load(&Rc::default(), link(NODE), Options { read_only: true, ..Options::default() });
    page.settle();
    page.perform(Event::Act(Action::Run("kubectl delete nodes --all".into())));
    page.perform(Event::Act(Action::Advance(1000)));
    assert_eq!((page.script(), page.state().work.cursor.at), (NODE, 1000));
}

#[test]
fn after_a_crash_the_same_action_goes_to_a_new_engine_with_the_scenario() {
    let mut page = Page::open(NODE);
    page.enter("kubectl get pods");
    assert_eq!(page.steps.last().unwrap().scenario, None);
    page.crash();
    page.settle();
    assert_eq!(page.script(), format!("{NODE}kubectl get pods\n"));
}

#[test]
fn a_second_crash_stops_the_asking_until_the_user_tries_again() {
    let mut page = Page::open(NODE);
    page.type_in("a.yaml", "precious");
    page.settle();
    page.enter("kubectl get pods");
    page.crash();
    page.crash();
    assert!(page.questions.is_empty());
    assert_eq!(page.state().steps.halted.as_deref(), Some("It stopped."));
    assert_eq!((&*page.state().shown_file().text, page.state().prompt.text.as_str()), ("precious", "kubectl get pods"));
    page.perform(Event::Retry);
    assert_eq!((page.script(), page.state().prompt.text.as_str()), (&*format!("{NODE}kubectl get pods\n"), ""));
}

#[test]
fn only_the_last_of_many_seeks_waits_for_the_engine() {
    let mut page = Page::open(NODE);
    page.steps.clear();
    (1..=5).for_each(|at| page.send(Event::Act(seek(at))));
    page.settle();
    assert_eq!(page.steps.iter().map(|step| step.action.clone()).collect::<Vec<_>>(), [seek(1), seek(5)]);
}

#[test]
fn long_work_goes_on_until_it_is_cancelled() {
    let mut page = Page::open(NODE);
    let working = Event::Answered(Question::Step, Ok(Response::Working(Progress::default())));
    page.send(Event::Act(Action::ToEnd));
    page.send(working.clone());
    assert_eq!(page.questions.back().unwrap().1, Request::Continue);
    page.send(Event::Cancel);
    page.send(working);
    assert_eq!(page.questions.back().unwrap().1, Request::Cancel);
}

#[test]
fn an_answer_about_a_revision_that_was_undone_is_ignored() {
    let mut page = Page::open(NODE);
    page.run("lab add node first");
    page.enter("lab add node second");
    page.perform(Event::Undo);
    assert_eq!((page.script(), page.state().screen.view.nodes.node_count), (NODE, 2));
}

#[test]
fn the_prompt_gets_back_text_that_the_engine_did_not_take() {
    for (typed, left) in [("kubctl", "kubctl"), ("cat <<EOF", "cat <<EOF\n"), ("ls", "")] {
        let mut page = Page::open(NODE);
        page.run(typed);
        assert_eq!(page.state().prompt.text, left);
    }
}

#[test]
fn the_history_ends_where_the_typing_was() {
    let mut page = Page::open(NODE);
    page.enter("one");
    page.enter("two");
    page.send(Event::Prompt(Prompt::Typed("thr".into())));
    let keys = [Prompt::Earlier, Prompt::Earlier, Prompt::Earlier, Prompt::Later, Prompt::Later, Prompt::Later];
    let texts = keys.map(|key| {
        page.send(Event::Prompt(key));
        page.state().prompt.text.clone()
    });
    assert_eq!(texts, ["two", "one", "one", "two", "thr", "thr"]);
}

#[test]
fn tab_extends_a_word_as_far_as_the_completions_agree() {
    for (word, completed) in [("worker-1", "worker-1 "), ("wo", "worker-"), ("x", "x")] {
        let (mut page, typed) = (Page::open(NODE), format!("echo 😀 | k cordon {word}"));
        page.send(Event::Prompt(Prompt::Typed(typed.clone())));
        page.perform(Event::Prompt(Prompt::Complete(typed)));
        assert_eq!(page.state().prompt.text, format!("echo 😀 | k cordon {completed}"));
    }
}

#[test]
fn the_clock_plays_in_whole_seconds_and_does_not_leap_over_a_long_gap() {
    let mut page = Page::open(NODE);
    page.send(Event::SetSpeed(10));
    page.send(Event::TogglePlay);
    let times = [0, 60_000, 60_040, 60_050].map(|now| {
        page.perform(Event::Tick(now));
        page.state().work.cursor.at
    });
    assert_eq!(times, [0, 2000, 2000, 3000]);
}

#[test]
fn edits_count_utf16_units_of_the_original_text() {
    let edit = |from, to, insert: &str| TextEdit { from, to, insert: insert.into() };
    assert_eq!(apply_edits("😀\ta\tb", &[edit(2, 3, "  "), edit(4, 5, "  ")]), "😀  a  b");
}

#[test]
fn a_free_name_keeps_its_extension() {
    assert_eq!(free_name("a.yaml", &["a.yaml", "a-2.yaml"]), "a-3.yaml");
    assert_eq!(free_name("b", &["a.yaml"]), "b");
}
