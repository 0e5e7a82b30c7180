//! The reducer's promises, with the engine's answers written out by hand.

use schedlab_protocol::{
    Action, Completion, Completions, Cursor, Document, File, FileTab, Outcome, Progress, Request, Response, Scenario,
    Step, TextEdit, Update, View,
};

use super::State;
use super::editing::{apply_edits, free_name};
use crate::message::{Edit, Effect, Message, Prompt, Question};
use crate::options::Options;
use crate::work::Work;

/// A page, and everything that it has asked of the browser.
struct Page {
    state: State,
    effects: Vec<Effect>,
}

impl Page {
    fn start(options: Options, fragment: &str) -> Self {
        let saved = Work { script: "mine".into(), seed: "7".into(), ..Work::default() };
        let (state, effects) = State::start(options, fragment.into(), Some(saved));
        Self { state, effects }
    }

    /// A page that shows its saved work.
    fn open() -> Self {
        let mut page = Self::start(Options::default(), "");
        page.answer(None, Outcome::Done);
        page
    }

    fn send(&mut self, message: Message) {
        let effects = self.state.reduce(message);
        self.effects.extend(effects);
    }

    fn steps(&self) -> Vec<&Step> {
        let steps = self.effects.iter().filter_map(|effect| match effect {
            Effect::Ask(_, Request::Step(step)) => Some(&**step),
            _ => None,
        });
        steps.collect()
    }

    fn last_step(&self) -> &Step {
        self.steps().last().expect("a step was sent")
    }

    fn answer(&mut self, script: Option<&str>, outcome: Outcome) {
        let files = vec![FileTab { name: "a.yaml".into(), digest: 1 }];
        let view = View { revision: self.last_step().revision, files, file: Some(file("old")), ..View::default() };
        let scenario = script.map(|script| Scenario { script: script.into(), seed: 7 });
        let update = Update { scenario, outcome, view, ..Update::default() };
        self.send(Message::Answered(Question::Step, Ok(Response::Updated(Box::new(update)))));
    }

    fn crash(&mut self) {
        self.send(Message::Answered(Question::Step, Err("It stopped.".into())));
    }

    fn draft(&mut self, text: &str) {
        self.send(Message::Edit(Edit::Typed(Document::File("a.yaml".into()), text.into())));
    }

    fn apply_draft(&mut self, text: &str) {
        self.draft(text);
        self.answer(None, Outcome::Done);
        self.send(Message::Edit(Edit::Commit(Document::File("a.yaml".into()))));
    }

    fn enter(&mut self, text: &str) {
        self.send(Message::Prompt(Prompt::Typed(text.into())));
        self.send(Message::Prompt(Prompt::Enter));
    }

    fn saved_scripts(&mut self) -> Vec<&str> {
        self.send(Message::Save);
        let scripts = self.effects.iter().filter_map(|effect| match effect {
            Effect::Save(work) => Some(&*work.script),
            Effect::StartNewWork => Some("(new place)"),
            _ => None,
        });
        scripts.collect()
    }
}

fn file(text: &str) -> File {
    File { name: "a.yaml".into(), text: text.into() }
}

fn seek(at: i64) -> Action {
    Action::Seek(Cursor::after(at))
}

#[test]
fn a_link_is_saved_only_once_edited_and_then_in_a_new_place() {
    let mut page = Page::start(Options::default(), "link");
    page.answer(Some("theirs"), Outcome::Done);
    page.answer(None, Outcome::Done);
    assert_eq!(page.saved_scripts(), ["(new place)"]);
    page.enter("kubectl get pods");
    page.answer(Some("theirs, edited"), Outcome::Done);
    assert_eq!(page.saved_scripts(), ["(new place)", "theirs, edited"]);
}

#[test]
fn a_link_that_cannot_be_opened_leaves_the_saved_work_on_the_page() {
    let mut page = Page::start(Options::default(), "cut off");
    page.answer(None, Outcome::Refused);
    assert_eq!(&*page.state.scenario.script, "mine");
    assert!(page.saved_scripts().is_empty());
}

#[test]
fn an_embed_never_saves() {
    let mut page = Page::start(Options { embedded: true, ..Options::default() }, "link");
    page.answer(Some("theirs"), Outcome::Done);
    page.draft("changed");
    assert_eq!(page.saved_scripts(), ["(new place)"]);
}

#[test]
fn a_read_only_page_moves_the_clock_but_runs_no_command() {
    let mut page = Page::start(Options { read_only: true, ..Options::default() }, "");
    page.answer(None, Outcome::Done);
    page.send(Message::Act(Action::Run("kubectl delete pods --all".into())));
    page.send(Message::Act(Action::NextEvent));
    assert_eq!(page.last_step().action, Action::NextEvent);
}

#[test]
fn after_a_crash_the_same_action_goes_to_a_new_engine_with_the_scenario() {
    let mut page = Page::open();
    page.enter("kubectl get pods");
    assert_eq!(page.last_step().scenario, None);
    page.crash();
    assert_eq!(page.last_step().action, Action::Run("kubectl get pods".into()));
    assert_eq!(page.last_step().scenario, Some(Scenario { script: "mine".into(), seed: 7 }));
}

#[test]
fn a_second_crash_stops_the_asking_and_keeps_the_draft() {
    let mut page = Page::open();
    page.draft("precious");
    page.crash();
    let steps = page.steps().len();
    page.crash();
    assert_eq!(page.steps().len(), steps);
    assert_eq!(page.state.steps.halted.as_deref(), Some("It stopped."));
    assert_eq!(page.state.editors.drafts, [file("precious")]);
}

#[test]
fn only_the_last_of_many_seeks_waits_for_the_engine() {
    let mut page = Page::open();
    (1..=5).for_each(|at| page.send(Message::Act(seek(at))));
    page.answer(None, Outcome::Done);
    let actions: Vec<_> = page.steps().iter().map(|step| step.action.clone()).collect();
    assert_eq!(actions, [Action::Look, seek(1), seek(5)]);
}

#[test]
fn long_work_goes_on_until_it_is_cancelled() {
    let mut page = Page::open();
    let working = Message::Answered(Question::Step, Ok(Response::Working(Progress::default())));
    page.send(Message::Act(Action::ToEnd));
    page.send(working.clone());
    assert!(page.effects.last() == Some(&Effect::Ask(Question::Step, Request::Continue)));
    page.send(Message::Cancel);
    page.send(working);
    assert!(page.effects.last() == Some(&Effect::Ask(Question::Step, Request::Cancel)));
}

#[test]
fn an_answer_about_a_revision_that_was_undone_is_ignored() {
    let mut page = Page::open();
    page.enter("first");
    page.answer(Some("mine, first"), Outcome::Done);
    page.enter("second");
    page.send(Message::Undo);
    page.answer(Some("mine, first, second"), Outcome::Done);
    assert_eq!(page.last_step().scenario.as_ref().map(|scenario| &*scenario.script), Some("mine"));
}

#[test]
fn undoing_an_apply_gives_the_draft_back_and_redo_takes_it_again() {
    let mut page = Page::open();
    page.apply_draft("new");
    page.answer(Some("mine, applied"), Outcome::Done);
    assert_eq!(page.state.editors.drafts, []);
    page.send(Message::Undo);
    assert_eq!(page.state.editors.drafts, [file("new")]);
    page.send(Message::Redo);
    assert_eq!((&*page.state.scenario.script, page.state.editors.drafts.len()), ("mine, applied", 0));
}

#[test]
fn a_refused_draft_stays() {
    let mut page = Page::open();
    page.apply_draft("broken");
    page.answer(None, Outcome::Refused);
    assert_eq!(page.state.editors.shown(), file("broken"));
}

#[test]
fn typing_during_an_apply_is_kept() {
    let mut page = Page::open();
    page.apply_draft("new");
    page.draft("newer");
    page.answer(Some("mine, applied"), Outcome::Done);
    assert_eq!(page.state.editors.shown(), file("newer"));
}

#[test]
fn a_dropped_file_does_not_overwrite_a_draft_of_its_name() {
    let mut page = Page::open();
    page.draft("typed");
    page.send(Message::FileArrived(file("dropped\r\n")));
    assert_eq!(page.state.editors.drafts, [File { name: "a-2.yaml".into(), text: "typed".into() }, file("dropped\n")]);
}

#[test]
fn the_prompt_gets_back_text_that_the_engine_did_not_take() {
    for (outcome, text) in [(Outcome::Refused, "cat <<EOF"), (Outcome::Incomplete, "cat <<EOF\n"), (Outcome::Done, "")]
    {
        let mut page = Page::open();
        page.enter("cat <<EOF");
        page.answer(None, outcome);
        assert_eq!(page.state.prompt.text, text);
    }
}

#[test]
fn the_history_ends_where_the_typing_was() {
    let mut page = Page::open();
    page.enter("one");
    page.enter("two");
    page.send(Message::Prompt(Prompt::Typed("thr".into())));
    let keys = [Prompt::Earlier, Prompt::Earlier, Prompt::Earlier, Prompt::Later, Prompt::Later, Prompt::Later];
    let texts = keys.map(|key| {
        page.send(Message::Prompt(key));
        page.state.prompt.text.clone()
    });
    assert_eq!(texts, ["two", "one", "one", "two", "thr", "thr"]);
}

#[test]
fn tab_extends_a_word_as_far_as_the_completions_agree() {
    let cases = [(&["worker-1"][..], "😀 worker-1 "), (&["worker-1", "worker-2"], "😀 worker-"), (&[], "😀 wo")];
    for (labels, completed) in cases {
        let mut page = Page::open();
        page.send(Message::Prompt(Prompt::Typed("😀 wo".into())));
        let options = labels.iter().map(|label| Completion { label: label.to_string(), detail: String::new() });
        page.state.prompt.complete("😀 wo", Completions { from: 3, options: options.collect() });
        assert_eq!(page.state.prompt.text, completed);
    }
}

#[test]
fn a_long_gap_between_ticks_does_not_leap_ahead() {
    let mut page = Page::open();
    [Message::SetSpeed(10), Message::TogglePlay, Message::Tick(0), Message::Tick(60_000)]
        .into_iter()
        .for_each(|message| page.send(message));
    assert_eq!(page.last_step().action, Action::Advance(2500));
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
