//! The tabs under the clock.

use schedlab_message::{Message, message};
use schedlab_protocol::{Panel, Tab};
use yew::prelude::*;

use super::lists::search;
use super::text::empty;
use super::{Ui, advice, answer, events, pod_timeline, what_if, why};
use crate::event::{Event, Look, Pane};
use crate::language::words;

fn name(tab: Tab) -> Message {
    match tab {
        Tab::Why => message!("panel-why"),
        Tab::Events => message!("panel-events"),
        Tab::PodTimeline => message!("panel-pod-timeline"),
        Tab::Advice => message!("panel-advice"),
        Tab::WhatIf => message!("whatif-tab"),
    }
}

pub fn panels(ui: &Ui) -> Html {
    let (view, viewport) = (&ui.state.screen.view, &ui.state.screen.viewport);
    let query = &viewport.panel;
    let tabs = ui.state.options.panels.tabs().map(|tab| {
        let label = match (tab, view.advice_count) {
            (Tab::Advice, count @ 1..) => message!("panel-advice-with-count", count),
            _ => name(tab),
        };
        ui.tab(words(&label).into(), tab == query.tab, Event::Look(Look::Tab(tab)))
    });
    let content = match &view.panel {
        _ if query.tab == Tab::WhatIf => what_if::what_if(ui),
        Panel::Empty => match (&viewport.selected, &viewport.subject) {
            (Some(pod), _) => empty(&message!("panel-no-such-pod", pod = pod.name)),
            (_, Some(subject)) => answer::absent(ui, subject),
            _ => empty(&message!("panel-select-a-pod")),
        },
        Panel::Answer(found, as_of) => answer::answer(ui, found, as_of),
        Panel::Wrong(answers, as_of) => answer::all_wrong(ui, answers, as_of),
        Panel::Why(explanation) => why::why(ui, explanation),
        Panel::Events(rows) => events::events(ui, rows),
        Panel::PodTimeline(timeline) => pod_timeline::pod_timeline(ui, timeline),
        Panel::Advice(findings) => advice::advice(ui, findings),
    };
    // With nothing selected the panel takes only the room that it needs.
    let is_empty = query.tab != Tab::WhatIf && matches!(view.panel, Panel::Empty | Panel::Wrong(..));
    let class = classes!(ui.pane_class("panels", Pane::Explanations), is_empty.then_some("is-empty"));
    html! {
        <section {class} aria-label={words(&message!("panel-explanations"))}>
            <div class="tab-bar">
                <div role="tablist" aria-label={words(&message!("panel-explanations"))}>{for tabs}</div>
                {ui.sizers(Pane::Explanations)}
            </div>
            if matches!(query.tab, Tab::Events | Tab::PodTimeline) {
                {search(ui, &message!("panel-filter"), &query.search, |text| Event::Look(Look::SearchRows(text)))}
            }
            <div class="panel" role="tabpanel" aria-label={words(&name(query.tab))} tabindex="0">{content}</div>
        </section>
    }
}
