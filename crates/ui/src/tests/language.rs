//! Every word on the page comes through `language::words`.

use std::rc::Rc;

use schedlab_protocol::{Action, Subject, Tab};
use yew::prelude::*;
use yew::virtual_dom::VNode;

use super::page::Page;
use crate::components::{Dispatch, Ui, dialogs, page};
use crate::event::{Dialog, Event, Look, WhatIf};
use crate::language::IS_MASKED;
use crate::options::Options;
use crate::viewport::FIRST_ROWS;
use crate::work::Address;

const READ_ATTRIBUTES: [&str; 5] = ["aria-label", "title", "placeholder", "data-label", "data-drop-hint"];

/// What a person can read in it, but for what components draw by themselves.
fn collect_texts(node: &VNode, texts: &mut Vec<String>) {
    match node {
        VNode::VText(text) => texts.push(text.text.to_string()),
        VNode::VList(list) => list.iter().for_each(|child| collect_texts(child, texts)),
        VNode::VTag(tag) => {
            let read = tag.attributes.iter().filter(|(name, _)| READ_ATTRIBUTES.contains(name));
            texts.extend(read.map(|(_, value)| value.to_owned()));
            tag.children().into_iter().for_each(|child| collect_texts(child, texts));
        }
        _ => {}
    }
}

/// The texts of the page and its dialogs when every message is hidden. Forms can only be drawn in a browser.
fn masked_texts(shown: &Page) -> Vec<String> {
    let (state, dispatch) = (shown.state(), &Dispatch::new(Callback::noop()));
    let (ui, node) = (Ui { state, dispatch }, || "worker-1".to_owned());
    let opened = [
        Dialog::MainMenu,
        Dialog::Languages,
        Dialog::Releases,
        Dialog::Gates,
        Dialog::FileMenu,
        Dialog::Snippets,
        Dialog::NodeMenu(node()),
        Dialog::PodMenu,
        Dialog::Share,
        Dialog::Import,
        Dialog::EarlierWork,
        Dialog::Lessons,
        Dialog::LessonEditor,
        Dialog::Keys,
    ];
    let mut texts = Vec::new();
    IS_MASKED.set(true);
    collect_texts(&page(&ui), &mut texts);
    opened.iter().for_each(|dialog| collect_texts(&dialogs::parts(&ui, dialog).2, &mut texts));
    IS_MASKED.set(false);
    texts
}

/// Whether a text is the same in every language: a name, a time, a command, an event or the work's title.
fn is_untranslated(text: &str, shown: &Page) -> bool {
    let (state, text) = (shown.state(), text.trim());
    let is_event = match &state.screen.view.panel {
        schedlab_protocol::Panel::Events(rows) => {
            rows.items.iter().any(|row| [&row.reason, &row.message].iter().any(|own| own.trim() == text))
        }
        _ => false,
    };
    let is_in_name = |name: &str| name.contains(text);
    let is_lower_case_name = !text.contains(|c: char| c.is_uppercase() || c == ' ');
    let gates = &state.screen.view.release.gates;
    is_event
        || is_lower_case_name
        || !text.contains(char::is_alphabetic)
        || text.starts_with("kubectl ")
        || text == state.work.title
        || shown.script().lines().any(|line| line.starts_with(text) || line.split(' ').any(is_in_name))
        || gates.iter().any(|gate| is_in_name(&gate.name))
        || matches!(&state.screen.view.panel, schedlab_protocol::Panel::Why(why) if why.then.items.iter().chain(&why.now.items).flat_map(|row| &row.scores).any(|score| score.plugin == text))
}

#[test]
fn no_word_is_drawn_without_passing_through_the_one_function() {
    let mut shown = Page::load(&Rc::default(), Address::default(), Options::default());
    shown.settle();
    let pending = shown.state().screen.view.nodes.pending.items[0].pod.clone();
    let events = [
        Event::Look(Look::Select(Some(pending))),
        Event::Look(Look::Select(None)),
        Event::StartTour,
        Event::Act(Action::Run("lab stop node worker-2\nkubectl get pods -w".into())),
        Event::Act(Action::Reseed),
        Event::Look(Look::GroupBy(Some("topology.kubernetes.io/zone".into()))),
        Event::Look(Look::Ask(Subject::new("node", "", "worker-2"))),
        Event::WhatIf(WhatIf::Start),
        Event::Look(Look::Tab(Tab::WhatIf)),
        Event::Look(Look::Tab(Tab::Events)),
        Event::Look(Look::Tab(Tab::PodTimeline)),
        Event::Look(Look::Tab(Tab::Advice)),
        Event::Look(Look::Workloads(Some(FIRST_ROWS))),
    ];
    for event in events {
        shown.perform(event);
        let mut texts = masked_texts(&shown);
        assert!(texts.len() > 100);
        texts.retain(|text| !is_untranslated(text, &shown));
        assert_eq!(texts, [""; 0]);
    }
}
