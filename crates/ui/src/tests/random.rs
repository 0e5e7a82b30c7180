//! Two tabs are used at random, with answers, downloads and large texts that come late.

use std::rc::Rc;

use schedlab_protocol::lesson::Block;
use schedlab_protocol::{Action, Cursor, Document, Tab};

use super::browser::Storage;
use super::page::{Page, link};
use crate::event::{Edit, Event, Learn, Look};
use crate::options::Options;
use crate::work::keeper::Browser;
use crate::work::{Address, Sample, Slot, Wanted};

const SEEDS: u64 = 24;
const MOVES: usize = 70;

struct Dice(u64);

impl Dice {
    fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % sides
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.roll(items.len().max(1))).cloned()
    }
}

fn pod(name: usize, key: usize) -> String {
    format!(
        "apiVersion: v1\nkind: Pod\nmetadata: {{name: p{name}}}\nspec:\n  containers: [{{name: c, image: x}}]\n  \
         nodeSelector: {{k: v{key}}}\n"
    )
}

fn make_move(page: &mut Page, dice: &mut Dice) {
    let number = dice.roll(3);
    let file = Document::File(page.state().shown_file().name);
    let first_run = page.state().lesson().and_then(|(course, _)| {
        course
            .lesson
            .blocks
            .iter()
            .find_map(|block| if let Block::Question { run, .. } = block { Some(run.key.clone()) } else { None })
    });
    let event = match dice.roll(29) {
        0 => Event::Open(Wanted::Sample([Sample::Blank, Sample::Blank, Sample::Tour][number])),
        1 => Event::Open(Wanted::Lesson(format!("lesson-{}", number % 2))),
        2 | 3 => Event::Open(Wanted::Saved(dice.pick(&page.browser.ids()).unwrap_or_default())),
        4 => return page.visit(link(&format!("lab add node linked-{number}\nsleep 3\n"))),
        5 => return page.visit(Address::of_lesson("lesson-0")),
        6 | 7 => return page.go(-1),
        8 => return page.go(1),
        9 => return reload(page),
        10 => return page.enter(&format!("lab add node n{} --labels=k=v{number}", dice.roll(1000))),
        11 => return page.enter(["kubectl cordon a", "kubectl taint node --all t:NoSchedule", "sleep 7"][number]),
        12 | 13 => return page.type_in(&format!("p{number}.yaml"), &pod(number, dice.roll(3))),
        14 => Event::Edit([Edit::Commit(file.clone()), Edit::Replay, Edit::Discard(file)][number].clone()),
        15 => Event::Edit(Edit::Typed(
            Document::Script,
            format!("# {number}\n{}", page.state().work.script_text()).into(),
        )),
        16 => Event::Edit(Edit::Commit(Document::Script)),
        17..=19 => Event::Undo,
        20 => Event::Redo,
        21 => Event::Act([Action::Advance(2000), Action::Seek(Cursor::after(1000)), Action::ToEnd][number].clone()),
        22 | 23 => Event::Learn(first_run.map_or(Learn::Skip, Learn::Run)),
        24 => Event::Learn([Learn::Skip, Learn::StartOver, Learn::Leave][number].clone()),
        25 => Event::Tidy,
        26 => Event::Leaving,
        _ => Event::Save,
    };
    page.send(event);
}

/// Reloads at once, and requires that the open work has been stored.
fn reload(page: &mut Page) {
    page.send(Event::Leaving);
    let (slot, work) = (page.state().work.slot.clone(), page.state().work.to_saved());
    assert!(!page.browser.is_guarded.get());
    page.reload();
    assert!(slot.is_none_or(|slot| page.browser.storage.saves()[&slot.id].is_same_work(&work)));
}

/// Does something in a tab, and requires that no save changes but the one of the work that was open there. A save that
/// has waited for a large text may come after its work was left, but replaces only what this tab has had.
fn guarded(page: &mut Page, act: impl FnOnce(&mut Page)) {
    let before = page.browser.storage.saves();
    let own =
        if page.browser.is_guarded.get() { page.slots.clone() } else { Vec::from_iter(page.state().work.slot.clone()) };
    act(page);
    for (id, saved) in page.browser.storage.saves() {
        let Some(old) = before.get(&id).filter(|old| **old != saved) else { continue };
        let had_it = |slot: &Slot| slot.id == id && slot.saved.is_same_work(old);
        assert!(own.iter().any(had_it), "{id}: {old:#?} became {saved:#?}");
    }
    assert!(before.keys().all(|id| page.browser.read(id).is_some()));
}

fn settle(page: &mut Page) {
    while page.is_waiting() {
        guarded(page, Page::answer);
        guarded(page, Page::finish_download);
        guarded(page, Page::finish_transfer);
    }
}

/// Everything that the page shows of its work, with this file and each tab open in turn.
fn panels(page: &mut Page, file: &str) -> String {
    page.perform(Event::Edit(Edit::OpenFile(file.into())));
    let tabs = [Tab::Events, Tab::Advice, Tab::Why].map(|tab| {
        page.perform(Event::Look(Look::Tab(tab)));
        page.state().screen.view.panel.clone()
    });
    let state = page.state();
    let (view, shown) = (&state.screen.view, state.shown_file());
    let check = state.screen.editors.check_of(&Document::File(shown.name.clone()));
    let lesson = state.lesson().map(|(course, progress)| (&course.listing.id, progress));
    format!(
        "{:#?}",
        (
            (&state.work.title, state.work.script_text(), view.cursor, &view.timeline.clock, lesson, &view.goal),
            (&view.nodes, tabs, view.advice_count, &view.terminal, &view.waiting, state.file_names(), shown, check),
        )
    )
}

/// Requires that the tab shows what a new one at its address would.
fn compare_with_fresh_load(page: &mut Page) {
    settle(page);
    guarded(page, |page| page.send(Event::Save));
    settle(page);
    assert_eq!(page.browser.address(), page.state().work.address());
    let copy = Rc::new(Storage::default());
    copy.bases.replace(page.browser.storage.bases.borrow().clone());
    let own = page.browser.address().work;
    // A lesson that has no save opens on any attempt that another tab has saved since.
    copy.slots.replace(
        page.browser.storage.slots.borrow().clone().into_iter().filter(|(id, _)| Some(id) == own.as_ref()).collect(),
    );
    let mut fresh = Page::load(&copy, page.browser.address(), Options::default());
    fresh.settle();
    // Work that the user has not changed has no save, and so no record of the moment shown.
    if own.is_none() {
        fresh.perform(Event::Act(Action::Seek(page.state().work.cursor)));
    }
    let file = page.state().shown_file().name;
    let (here, there) = (panels(page, &file), panels(&mut fresh, &file));
    let difference = here.lines().zip(there.lines()).position(|(own, other)| own != other).unwrap_or_default();
    let around = |text: &str| text.lines().skip(difference.saturating_sub(12)).take(24).collect::<Vec<_>>().join("\n");
    assert!(here == there, "the page has\n{}\nand a fresh load has\n{}", around(&here), around(&there));
}

#[test]
fn only_the_open_work_is_ever_changed_and_every_panel_equals_a_fresh_load() {
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let (storage, mut dice) = (Rc::<Storage>::default(), Dice(seed));
        // With these limits no text is large, or some are, or nearly every edit needs a new base.
        storage.most_inline_bytes.set([None, Some(100), Some(20)][seed as usize % 3]);
        let mut pages = [(); 2].map(|()| Page::load(&storage, Address::default(), Options::default()));
        for _ in 0..MOVES {
            let (first, second) = pages.split_at_mut(1);
            let (page, other) =
                if dice.roll(3) == 0 { (&mut second[0], &mut first[0]) } else { (&mut first[0], &mut second[0]) };
            // The browser tells a tab of another's write before the user can get to it.
            guarded(page, |page| page.send(Event::StorageChanged));
            guarded(page, |page| make_move(page, &mut dice));
            for _ in 0..dice.roll(8) {
                guarded(page, if dice.roll(4) == 0 { Page::finish_download } else { Page::answer });
            }
            if dice.roll(2) == 0 {
                guarded(other, Page::answer);
            }
            storage.refuses_bases.set(dice.roll(10) == 0);
            for tab in [&mut *page, other] {
                if dice.roll(2) == 0 {
                    guarded(tab, Page::finish_transfer);
                }
            }
            if dice.roll(5) == 0 {
                guarded(page, |page| page.send(Event::StorageChanged));
                compare_with_fresh_load(page);
            }
        }
    }
}
