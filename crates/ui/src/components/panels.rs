//! The tabs under the clock.

use schedlab_protocol::{Panel, Tab};
use yew::prelude::*;

use super::lists::search;
use super::text::empty;
use super::{Ui, advice, events, pod_timeline, why};
use crate::message::{Look, Message, Pane};

fn name(tab: Tab) -> &'static str {
    match tab {
        Tab::Why => "Why",
        Tab::Events => "Events",
        Tab::PodTimeline => "Pod timeline",
        Tab::Advice => "Advice",
    }
}

pub fn panels(ui: &Ui) -> Html {
    let (view, query) = (&ui.state.screen.view, &ui.state.screen.viewport.panel);
    let tabs = ui.state.options.panels.tabs().map(|tab| {
        let label = match (tab, view.advice_count) {
            (Tab::Advice, count @ 1..) => format!("Advice ({count})"),
            _ => name(tab).into(),
        };
        ui.tab(label.into(), tab == query.tab, Message::Look(Look::Tab(tab)))
    });
    let content = match &view.panel {
        Panel::Empty => match &ui.state.screen.viewport.selected {
            Some(pod) => empty(&format!("`{}` does not exist at this moment.", pod.name)),
            None => empty("Select a pod to see why it is there, Pending or about to go."),
        },
        Panel::Why(explanation) => why::why(ui, explanation),
        Panel::Events(rows) => events::events(ui, rows),
        Panel::PodTimeline(timeline) => pod_timeline::pod_timeline(ui, timeline),
        Panel::Advice(findings) => advice::advice(ui, findings),
    };
    let is_empty = view.panel == Panel::Empty;
    let class = classes!(ui.pane_class("panels", Pane::Explanations), is_empty.then_some("is-empty"));
    html! {
        <section {class} aria-label="Explanations">
            <div class="tab-bar">
                <div role="tablist" aria-label="Explanations">{for tabs}</div>
                {ui.sizers(Pane::Explanations, "the explanations")}
            </div>
            if matches!(query.tab, Tab::Events | Tab::PodTimeline) {
                {search(ui, "Filter", &query.search, |text| Message::Look(Look::SearchRows(text)))}
            }
            <div class="panel" role="tabpanel" aria-label={name(query.tab)} tabindex="0">{content}</div>
        </section>
    }
}
