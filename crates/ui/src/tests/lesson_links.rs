//! Lessons that come in links, and the editor's draft.

use std::rc::Rc;

use schedlab_playground::Playground;
use schedlab_protocol::lesson::LessonQuery;
use schedlab_protocol::{Request, Response, ShareQuery};

use super::page::{LESSON, Page};
use crate::event::{Event, Learn, Write};
use crate::options::Options;
use crate::work::Address;

fn link(text: &str) -> Address {
    let snippets = schedlab_lesson::read_lesson(text).unwrap().snippets();
    let query = LessonQuery::Share { text: text.into(), snippets, query: ShareQuery::default() };
    let Response::Link(link) = Playground::default().handle(Request::Lesson(query)) else { panic!("no link") };
    Address::of_link(&link.fragment)
}

/// The open lesson's title, and how many of its parts were skipped.
fn standing(page: &mut Page) -> (String, usize) {
    page.settle();
    let (course, progress) = page.state().lesson().unwrap();
    (course.lesson.title.clone(), progress.skipped.len())
}

#[test]
fn progress_follows_a_lessons_content_through_reload_and_back() {
    let mut page = Page::load(&Rc::default(), link(LESSON), Options::default());
    page.settle();
    assert_eq!(page.state().work.title, "From a link: Taints");
    page.perform(Event::Learn(Learn::Skip));
    page.reload();
    assert_eq!(standing(&mut page), ("Taints".into(), 1));

    page.visit(link(&LESSON.replace("Cordon it.", "Close it.")));
    assert_eq!(standing(&mut page), ("Taints".into(), 0));
    page.go(-1);
    assert_eq!(standing(&mut page), ("Taints".into(), 1));

    page.visit(link(&LESSON.replace("# Taints", "# Other")));
    assert_eq!(standing(&mut page), ("Other".into(), 0));
    page.visit(Address::of_link(&format!("later=1&{}).", link(LESSON).fragment)));
    assert_eq!(standing(&mut page), ("Taints".into(), 1));
}

#[test]
fn an_embed_takes_a_listed_lesson_or_a_link() {
    for address in [Address::of_lesson("taints"), link(LESSON), Address::of_link(&(link(LESSON).fragment + "."))] {
        let mut page = Page::load(&Rc::default(), address, Options { embedded: true, ..Options::default() });
        assert_eq!(standing(&mut page), ("Taints".into(), 0));
        assert!(Address::of_link(&page.state().way_out()).lesson().is_some());
    }
}

#[test]
fn the_authors_own_draft_outlasts_what_replaces_it() {
    let mut page = Page::open("lab add node a\n# ```\n");
    page.send(Event::Write(Write::Loaded(vec!["mine".into()], Some(LESSON.into()))));
    page.send(Event::Write(Write::StartFromScenario));
    let outline = schedlab_lesson::read_lesson(&page.state().writing.inquiry.text).unwrap();
    assert_eq!(outline.setup.text, page.script());
    page.send(Event::Write(Write::BringBack));
    assert_eq!(&*page.state().writing.inquiry.text, "mine");
}
