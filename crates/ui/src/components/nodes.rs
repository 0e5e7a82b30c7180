//! The region of nodes: its tools, its groups of cards or tiles, and the tray of Pending pods.

use schedlab_message::{Message, message};
use schedlab_protocol::{Action, Click, MAX_CARDS, NodeFilter, NodeGroup, Window};
use yew::prelude::*;

use super::lists::{Listed, pager, search, select};
use super::node_card::node_card;
use super::node_map::NodeMap;
use super::text::{empty, labels, pod_count, sentence};
use super::tray::tray;
use super::{Ui, flag, show, workloads};
use crate::event::{Dialog, Event, Look, Pane};
use crate::language::words;
use crate::viewport::FIRST_ROWS;

/// With no more nodes and pods than these, all are in sight, and a search box would be clutter.
const FEW_NODES: u32 = 6;
const FEW_PODS: u32 = 40;

const FILTERS: [NodeFilter; 6] = [
    NodeFilter::All,
    NodeFilter::Unhealthy,
    NodeFilter::Tainted,
    NodeFilter::Cordoned,
    NodeFilter::Evicting,
    NodeFilter::Feasible,
];

fn filter_name(filter: NodeFilter) -> Message {
    match filter {
        NodeFilter::All => message!("nodes-filter-all"),
        NodeFilter::Unhealthy => message!("nodes-filter-unhealthy"),
        NodeFilter::Tainted => message!("nodes-filter-tainted"),
        NodeFilter::Cordoned => message!("nodes-filter-cordoned"),
        NodeFilter::Evicting => message!("nodes-filter-evicting"),
        NodeFilter::Feasible => message!("nodes-filter-feasible"),
    }
}

pub fn nodes(ui: &Ui) -> Html {
    let view = &ui.state.screen.view.nodes;
    let is_map = view.matching as usize > MAX_CARDS;
    let page = Window { start: view.groups.start, ..ui.state.screen.viewport.nodes.groups };
    let problem = match (view.node_count, view.matching) {
        _ if !ui.state.screen.has_view && ui.state.steps.halted.is_some() => Html::default(),
        _ if !ui.state.screen.has_view => {
            html! { <p class="empty loading" role="status">{words(&message!("nodes-loading"))}</p> }
        }
        (0, _) => empty(&message!("nodes-none")),
        (_, 0) => empty(&message!("nodes-none-match")),
        _ => Html::default(),
    };
    html! {
        <section class={ui.pane_class("nodes", Pane::Nodes)} aria-label={words(&message!("nodes-nodes"))}>
            {tools(ui)}
            if let Some(window) = ui.state.screen.viewport.nodes.workloads {
                {workloads::table(ui, &view.workloads, window)}
            } else {
                <div class={classes!("node-area", is_map.then_some("with-map"))}>
                    <div class="groups">
                        {problem}
                        <>{for view.groups.items.iter().map(|nodes| group(ui, nodes))}</>
                        {pager(ui, Listed::Groups, page, view.groups.total, Look::Groups)}
                    </div>
                    if is_map {
                        <div class="opened">{view.opened.as_ref().map_or_else(legend, |card| node_card(ui, card))}</div>
                    }
                </div>
                if ui.state.screen.has_view { {tray(ui)} }
            }
        </section>
    }
}

fn legend() -> Html {
    empty(&message!("nodes-map-legend"))
}

fn tools(ui: &Ui) -> Html {
    let (view, query) = (&ui.state.screen.view.nodes, &ui.state.screen.viewport.nodes);
    let is_narrowed = !query.search.is_empty() || query.filter != NodeFilter::All;
    let value = |filter: NodeFilter| (filter as u8).to_string();
    let filters = FILTERS.map(|filter| (value(filter), filter_name(filter)));
    let by_key = |key: &str| message!("nodes-by-key", key = key.trim_start_matches("topology.kubernetes.io/"));
    let mut groupings = vec![(String::new(), message!("nodes-no-groups"))];
    groupings.extend(view.label_keys.iter().map(|key| (key.clone(), by_key(key))));
    let choose_filter = |value: String| {
        let chosen = FILTERS.into_iter().find(|filter| value.parse() == Ok(*filter as u8));
        Event::Look(Look::FilterNodes(chosen.unwrap_or_default()))
    };
    let totals = labels(vec![message!("nodes-node-count", count = view.node_count), pod_count(view.pod_count)]);
    let choose_key = |key: String| Event::Look(Look::GroupBy(Some(key).filter(|key| !key.is_empty())));
    let view_button = |label: &Message, window: Option<Window>| {
        let (is_shown, onclick) =
            (window.is_some() == query.workloads.is_some(), ui.dispatch.on(Event::Look(Look::Workloads(window))));
        html! { <button type="button" aria-pressed={flag(is_shown)} {onclick}>{words(label)}</button> }
    };
    let is_large = view.node_count > FEW_NODES || view.pod_count > FEW_PODS || is_narrowed;
    html! {
        <div class="tools">
            <h2 class="segmented">{view_button(&message!("nodes-nodes"), None)}{view_button(&message!("nodes-workloads"), Some(FIRST_ROWS))}</h2>
            <p class="muted">
                if let Some(name) = &view.lit_for {
                    {sentence(&message!("nodes-lit-for", name))}
                } else if ui.state.screen.has_view {
                    {words(&totals)}
                }
            </p>
            if is_large { {search(ui, &message!("nodes-search"), &query.search, |text| Event::Look(Look::SearchNodes(text)))} }
            if query.workloads.is_none() {
                if is_large { {select(ui, &message!("nodes-filter-nodes"), &filters, &value(query.filter), choose_filter)} }
                {select(ui, &message!("nodes-group-by"), &groupings, query.group_by.as_deref().unwrap_or_default(), choose_key)}
            }
            {ui.button("button edits", &message!("nodes-add"), show(Dialog::AddNode))}
            {ui.sizers(Pane::Nodes)}
        </div>
    }
}

fn group(ui: &Ui, group: &NodeGroup) -> Html {
    let query = &ui.state.screen.viewport.nodes;
    let key = group.value.as_ref().map_or(String::new(), |value| format!("={value}"));
    html! {
        <div class="group" {key}>
            if let Some(key) = &query.group_by { {group_heading(ui, key, group)} }
            if group.tiles.is_empty() {
                <div class="cards">{for group.cards.iter().map(|card| node_card(ui, card))}</div>
            } else {
                <NodeMap tiles={group.tiles.clone()} opened={query.opened.clone()} dispatch={ui.dispatch.clone()} />
            }
        </div>
    }
}

fn group_heading(ui: &Ui, key: &str, group: &NodeGroup) -> Html {
    let noun = key.rsplit('/').next().unwrap_or(key);
    let (heading, button) = match &group.value {
        None => (message!("nodes-group-without-label", key = noun), Html::default()),
        Some(value) => {
            let click = Click::ConnectGroup { key: key.into(), value: value.clone(), connected: group.cut_off };
            let label = if group.cut_off {
                message!("nodes-reconnect-group", key = noun, value)
            } else {
                message!("nodes-cut-off-group", key = noun, value)
            };
            (
                message!("nodes-group", key = noun, value),
                ui.button("link edits", &label, Event::Act(Action::Click(vec![click]))),
            )
        }
    };
    html! { <div class="group-heading"><h3>{words(&heading)}</h3>{button}</div> }
}
