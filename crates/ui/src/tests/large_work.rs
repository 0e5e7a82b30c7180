//! Work whose texts are too large for a slot's record.

use std::rc::Rc;

use schedlab_protocol::File;

use super::browser::Storage;
use super::page::Page;
use crate::event::{Dialog, Event};
use crate::options::Options;
use crate::work::keeper::Browser;
use crate::work::stored::{Base, Stored};
use crate::work::{Address, Sample, Saved, Wanted};

const ROOM: usize = 5_000;

/// A script that does not fit in [`ROOM`].
fn large(node: &str) -> String {
    format!("{}lab add node {node}\n", format!("# {node} é\n").repeat(ROOM / 4))
}

fn storage() -> Rc<Storage> {
    let storage = Storage::default();
    storage.most_inline_bytes.set(Some(200));
    storage.room.set(Some(ROOM));
    Rc::new(storage)
}

fn tab(storage: &Rc<Storage>) -> Page {
    let mut page = Page::load(storage, Address::default(), Options::default());
    page.settle();
    page
}

/// Opens a script's file. Its base is still being written.
fn drop_script(page: &mut Page, script: &str) {
    page.send(Event::FileArrived(File { name: "large.sh".into(), text: script.into() }));
    while !page.questions.is_empty() {
        page.answer();
    }
    page.send(Event::Save);
}

fn tab_with(script: &str) -> Page {
    let mut page = tab(&storage());
    drop_script(&mut page, script);
    page.settle();
    page
}

fn reloaded(page: &mut Page) -> &str {
    page.reload();
    page.settle();
    page.script()
}

fn base_count(page: &Page) -> usize {
    page.browser.storage.bases.borrow().len()
}

#[test]
fn any_text_comes_back_from_a_splice_of_any_other() {
    let parts = ["", "é", "è", "©", "0123456789abcdefg", "日本語"];
    let texts: Vec<String> = (0..216).map(|n| [parts[n % 6], parts[n / 6 % 6], parts[n / 36]].concat()).collect();
    let mut spliced = 0;
    for (base, text) in texts.iter().flat_map(|base| texts.iter().map(move |text| (base, text))) {
        let base = Base { id: "base".into(), text: base.as_str().into() };
        let whole = Stored { work: Saved { script: text.as_str().into(), ..Saved::default() }, ..Stored::default() };
        let mut record = whole.clone();
        record.split(&[&base], 4);
        spliced += record.splices.len();
        assert!(*base.text != *text || record.work.script.len() <= 4);
        assert_eq!(record.joined(&[base]), Some(whole));
    }
    assert!(spliced > 2 * texts.len());
}

#[test]
fn an_edit_is_stored_at_once_and_writes_no_large_text() {
    let mut page = tab_with(&large("a"));
    page.run("kubectl cordon a");
    page.send(Event::Save);
    assert!(page.browser.transfers.borrow().is_empty() && !page.browser.is_guarded.get());
    assert_eq!(reloaded(&mut page), large("a") + "kubectl cordon a\n");
}

#[test]
fn a_slot_keeps_its_old_work_until_the_new_base_is_written_and_then_the_old_base_goes() {
    let mut page = tab_with(&large("a"));
    page.type_in("b.yaml", &large("b"));
    page.send(Event::Leaving);
    assert!(page.browser.is_guarded.get() && !page.state().is_saving_failing);
    let drafts = |page: &Page| tab(&page.browser.storage).state().work.drafts().files.len();
    assert_eq!(drafts(&page), 0);
    page.settle();
    assert_eq!((drafts(&page), page.browser.is_guarded.get(), base_count(&page)), (1, false, 2));

    page.type_in("b.yaml", &large("c"));
    page.perform(Event::Save);
    assert_eq!(base_count(&page), 2);
}

#[test]
fn new_work_outlasts_a_reload_before_its_base_is_confirmed() {
    for (room, is_committed) in [(None, false), (Some(ROOM), true)] {
        let mut page = tab(&storage());
        page.browser.storage.room.set(room);
        drop_script(&mut page, &large("a"));
        page.send(Event::Leaving);
        assert_eq!(page.browser.is_guarded.get(), room.is_some());
        if is_committed {
            page.browser.transfer();
        }
        assert_eq!(reloaded(&mut page), large("a"));
    }
}

#[test]
fn without_the_roomy_store_work_is_kept_in_its_slot_or_the_user_is_told() {
    for room in [None, Some(ROOM)] {
        let mut page = tab(&storage());
        page.browser.storage.room.set(room);
        page.browser.storage.refuses_bases.set(true);
        drop_script(&mut page, &large("a"));
        page.settle();
        assert_eq!([page.state().is_saving_failing, page.browser.is_guarded.get()], [room.is_some(); 2]);
        page.browser.storage.refuses_bases.set(room.is_none());
        page.perform(Event::Save);
        assert!(!page.state().is_saving_failing && !page.browser.is_guarded.get());
        assert_eq!(reloaded(&mut page), large("a"));
    }
}

#[test]
fn an_earlier_releases_large_save_moves_only_once_its_text_is_written() {
    let storage = storage();
    let record = |script: &str| {
        let work = serde_json::json!({"title": "T", "script": script, "seed": "0", "at": 0, "step": 9, "drafts": []});
        format!(r#"{{"version":1,"saved":1,"work":{work}}}"#)
    };
    let before = [("large".to_owned(), record(&large("a"))), ("small".to_owned(), record("sleep 1\n"))].into();
    storage.slots.borrow_mut().clone_from(&before);
    let mut page = tab(&storage);
    storage.refuses_bases.set(true);
    page.perform(Event::Tidy);
    storage.refuses_bases.set(false);
    page.send(Event::Tidy);
    assert_eq!(*storage.slots.borrow(), before);
    page.settle();
    assert!(storage.slots.borrow()["large"].len() < 500 && storage.slots.borrow()["small"] == before["small"]);

    // The tab that has it open still owns the slot.
    page.run("kubectl cordon a");
    assert_eq!(reloaded(&mut page), large("a") + "kubectl cordon a\n");
    assert_eq!(page.browser.ids(), ["large", "small"]);
}

#[test]
fn a_deletion_frees_the_base_and_can_still_be_undone() {
    let first = tab_with(&large("a"));
    let id = first.browser.ids().remove(0);
    let blank = Address { sample: Some(Sample::Blank), ..Address::default() };
    let mut page = Page::load(&first.browser.storage, blank, Options::default());
    page.perform(Event::Show(Some(Dialog::EarlierWork)));
    assert_eq!(page.state().screen.saved.entries[0].stored.latest_commands(), "lab add node a");
    page.perform(Event::Delete(id.clone()));
    assert!(page.state().screen.saved.entries[0].is_deleted && base_count(&page) == 0);
    page.perform(Event::Restore(id));
    assert_eq!(tab(&page.browser.storage).script(), large("a"));
}

#[test]
fn work_that_is_slow_to_load_does_not_override_a_later_choice() {
    let mut page = tab_with(&large("a"));
    page.perform(Event::Open(Wanted::Sample(Sample::Blank)));
    let blank = reloaded(&mut page).to_owned();
    page.go(-1);
    page.go(1);
    page.settle();
    assert_eq!(page.script(), blank);
    page.go(-1);
    page.settle();
    assert_eq!(page.script(), large("a"));
}

#[test]
fn work_whose_base_is_gone_says_so_and_other_work_opens() {
    let mut page = tab_with("lab add node small\n");
    drop_script(&mut page, &large("a"));
    page.settle();
    page.browser.storage.bases.borrow_mut().clear();
    assert_eq!(reloaded(&mut page), "lab add node small\n");
    assert_eq!(page.state().screen.notice.as_ref().unwrap().1.text.code(), "page-work-missing");
}

#[test]
fn work_that_waits_for_its_base_never_overwrites_another_tabs() {
    for is_left in [false, true] {
        let mut page = tab_with(&large("a"));
        let mut other = tab(&page.browser.storage);
        page.type_in("b.yaml", &large("b"));
        page.send(if is_left { Event::Open(Wanted::Sample(Sample::Blank)) } else { Event::Save });
        other.run("kubectl cordon a");
        other.send(Event::Save);
        page.settle();
        let saves = page.browser.storage.saves();
        let mut kept = Vec::from_iter(saves.values().map(|work| (work.script.contains("cordon"), work.drafts.len())));
        kept.sort();
        assert_eq!(kept, [(false, 1), (true, 0)]);
    }
}
