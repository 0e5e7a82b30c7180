//! Drafts, saves and lesson progress.

use std::rc::Rc;

use schedlab_protocol::lesson::Block;
use schedlab_protocol::{Document, File};

use super::browser::Storage;
use super::page::{Page, link};
use crate::event::{Edit, Event, Learn};
use crate::options::Options;
use crate::work::keeper::Browser;
use crate::work::progress::FirstProgress;
use crate::work::{Address, Sample, Wanted};

const NODE: &str = "lab add node a\n";
const NAMESPACE: &str = "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}\n";

fn drafts(page: &Page) -> Vec<(&str, &str)> {
    page.state().work.drafts().files.iter().map(|draft| (draft.name.as_str(), &*draft.text)).collect()
}

fn apply(page: &mut Page, text: &str) {
    page.type_in("a.yaml", text);
    page.settle();
    page.send(Event::Edit(Edit::Commit(Document::File("a.yaml".into()))));
}

#[test]
fn a_link_is_saved_only_once_edited_and_an_embed_never() {
    for (embedded, saves) in [(false, 1), (true, 0)] {
        let mut page = Page::load(&Rc::default(), link(NODE), Options { embedded, ..Options::default() });
        page.settle();
        page.send(Event::Save);
        assert_eq!(page.browser.ids().len(), 0);
        page.run("kubectl get pods");
        assert_eq!(page.browser.ids().len(), saves);
    }
}

#[test]
fn a_link_that_cannot_be_opened_leaves_the_saved_work_on_the_page_and_says_why() {
    let mut page = Page::open(NODE);
    page.run("lab add node mine");
    let mut other = Page::load(&page.browser.storage, Address::of_link("v=1&script=cut"), Options::default());
    other.settle();
    assert_eq!(other.script(), page.script());
    assert!(other.state().screen.notice.as_ref().is_some_and(|(_, notice)| notice.text.contains("This link is")));
}

#[test]
fn work_that_cannot_be_stored_is_still_there_to_go_back_to() {
    let mut page = Page::open(NODE);
    page.browser.storage.room.set(Some(0));
    page.run("lab add node mine");
    page.perform(Event::Open(Wanted::Sample(Sample::Blank)));
    page.go(-1);
    assert!(page.script().contains("mine") && page.state().is_saving_failing);
}

#[test]
fn undoing_an_apply_gives_the_draft_back_and_redo_takes_it_again() {
    let mut page = Page::open(NODE);
    apply(&mut page, NAMESPACE);
    page.settle();
    assert_eq!(drafts(&page), []);
    page.perform(Event::Undo);
    assert_eq!((page.script(), drafts(&page)), (NODE, vec![("a.yaml", NAMESPACE)]));
    page.perform(Event::Redo);
    assert!(page.script().ends_with("kubectl apply -f a.yaml\n") && drafts(&page).is_empty());
}

#[test]
fn a_draft_that_is_refused_or_typed_in_meanwhile_stays() {
    let mut page = Page::open(NODE);
    apply(&mut page, "broken: [");
    page.settle();
    assert_eq!(drafts(&page), [("a.yaml", "broken: [")]);
    apply(&mut page, NAMESPACE);
    page.type_in("a.yaml", "newer");
    page.settle();
    page.perform(Event::Undo);
    assert_eq!(drafts(&page), [("a.yaml", "newer")]);
}

#[test]
fn a_dropped_file_does_not_overwrite_a_draft_of_its_name() {
    let mut page = Page::open(NODE);
    page.type_in("a.yaml", "typed");
    page.send(Event::FileArrived(File { name: "a.yaml".into(), text: "dropped\r\n".into() }));
    assert_eq!(drafts(&page), [("a-2.yaml", "typed"), ("a.yaml", "dropped\n")]);
}

#[test]
fn a_dropped_file_that_holds_a_link_opens_it_and_back_returns() {
    let mut page = Page::open(NODE);
    let fragment = link("lab add node linked\n").fragment;
    let text = format!("<https://example.test/#{}\r\n{}>\r\n", &fragment[..30], &fragment[30..]);
    page.perform(Event::FileArrived(File { name: "link.txt".into(), text: text.into() }));
    assert_eq!((page.script(), page.browser.address().fragment), ("lab add node linked\n", fragment));
    page.go(-1);
    page.settle();
    assert_eq!(page.script(), NODE);
}

#[test]
fn a_draft_of_the_script_takes_in_later_commands_and_gives_them_up_on_undo() {
    let mut page = Page::open(NODE);
    page.perform(Event::Edit(Edit::Typed(Document::Script, format!("# Mine.\n{NODE}").into())));
    page.run("kubectl cordon a");
    assert_eq!(*page.state().work.script_text(), format!("# Mine.\n{NODE}kubectl cordon a\n"));
    page.perform(Event::Undo);
    assert_eq!(*page.state().work.script_text(), format!("# Mine.\n{NODE}"));
}

/// Whether the lesson's question has been run, and if so whether the cluster departed from the lesson.
fn verdict(page: &Page) -> Option<bool> {
    let (course, progress) = page.state().lesson().unwrap();
    let Block::Question { run, .. } = &course.lesson.blocks[1] else { panic!("no question") };
    progress.ran(run).map(|ran| ran.departure.is_some())
}

#[test]
fn an_answer_is_judged_against_the_learners_own_cluster() {
    let tolerant = "kubectl run own --image=x --overrides='{\"spec\":{\"tolerations\":[{\"operator\":\"Exists\"}]}}'";
    for (detour, departs) in [("ls", false), ("kubectl taint node a k:NoExecute", true), (tolerant, true)] {
        let mut page = Page::load(&Rc::default(), Address::of_lesson("taints"), Options::default());
        page.settle();
        page.run(detour);
        let key = page.state().lesson().unwrap().0.lesson.blocks[1].snippets()[0].key.clone();
        page.perform(Event::Learn(Learn::Run(key)));
        assert_eq!(verdict(&page), Some(departs), "{detour}");
        page.perform(Event::Undo);
        assert_eq!(verdict(&page), None);
    }
}

#[test]
fn the_first_releases_progress_moves_into_the_work_if_its_script_bears_it_out() {
    for (commands, expected) in [(r"kubectl taint node a k:NoExecute\n", Some(false)), ("", None)] {
        let storage = Rc::new(Storage::default());
        let work = format!(
            r#"{{"title":"T","script":"lab add node a\n{commands}","seed":"0","at":0,"step":9,"drafts":[],"lesson":"taints"}}"#
        );
        storage.slots.borrow_mut().insert("old".into(), format!(r#"{{"version":1,"saved":1,"work":{work}}}"#));
        storage.first_progress.replace(Some(FirstProgress {
            goals_met: 1,
            answers: vec![(1, Some(0))],
            skipped_to: 0,
        }));
        let mut page = Page::load(&storage, Address::default(), Options::default());
        page.settle();
        page.send(Event::Save);
        storage.first_progress.replace(None);
        page.reload();
        page.settle();
        let (course, progress) = page.state().lesson().unwrap();
        assert_eq!((verdict(&page), progress.next_goal(&course.lesson)), (expected, None));
    }
}
