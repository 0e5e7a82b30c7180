//! The region of nodes: its tools, its groups of cards or tiles, and the tray of Pending pods.

use schedlab_protocol::{Action, Click, MAX_CARDS, NodeFilter, NodeGroup, Window};
use yew::prelude::*;

use super::lists::{pager, search, select};
use super::node_card::node_card;
use super::node_map::NodeMap;
use super::text::{code, count, empty};
use super::tray::tray;
use super::{Ui, flag, show, workloads};
use crate::message::{Dialog, Look, Message, Pane};
use crate::viewport::FIRST_ROWS;

/// With no more nodes and pods than these, all are in sight, and a search box would be clutter.
const FEW_NODES: u32 = 6;
const FEW_PODS: u32 = 40;

const FILTERS: [(NodeFilter, &str); 6] = [
    (NodeFilter::All, "All nodes"),
    (NodeFilter::Unhealthy, "Unhealthy"),
    (NodeFilter::Tainted, "Tainted"),
    (NodeFilter::Cordoned, "Cordoned"),
    (NodeFilter::Evicting, "Evicting"),
    (NodeFilter::Feasible, "Fit the pod"),
];

pub fn nodes(ui: &Ui) -> Html {
    let view = &ui.state.screen.view.nodes;
    let is_map = view.matching as usize > MAX_CARDS;
    let page = Window { start: view.groups.start, ..ui.state.screen.viewport.nodes.groups };
    let problem = match (view.node_count, view.matching) {
        _ if !ui.state.screen.has_view && ui.state.steps.halted.is_some() => Html::default(),
        _ if !ui.state.screen.has_view => html! { <p class="empty loading" role="status">{"Loading…"}</p> },
        (0, _) => empty("This cluster has no nodes yet. Add one with + Node, or import a cluster."),
        (_, 0) => empty("No node matches the search and the filter."),
        _ => Html::default(),
    };
    html! {
        <section class={ui.pane_class("nodes", Pane::Nodes)} aria-label="Nodes">
            {tools(ui)}
            if let Some(window) = ui.state.screen.viewport.nodes.workloads {
                {workloads::table(ui, &view.workloads, window)}
            } else {
                <div class={classes!("node-area", is_map.then_some("with-map"))}>
                    <div class="groups">
                        {problem}
                        <>{for view.groups.items.iter().map(|nodes| group(ui, nodes))}</>
                        {pager(ui, "groups", page, view.groups.total, Look::Groups)}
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
    empty(
        "Each tile is a node. It shows how many pods it has, and fills as they request its CPU or memory. A corner \
         marks a taint, a ring a coming eviction, and stripes a failed node. Choose a tile to open it.",
    )
}

fn tools(ui: &Ui) -> Html {
    let (view, query) = (&ui.state.screen.view.nodes, &ui.state.screen.viewport.nodes);
    let is_narrowed = !query.search.is_empty() || query.filter != NodeFilter::All;
    let filter = FILTERS.iter().find(|(filter, _)| *filter == query.filter).map_or("", |(_, label)| label);
    let by_key = |key: &String| format!("By {}", key.trim_start_matches("topology.kubernetes.io/"));
    let names: Vec<_> = view.label_keys.iter().map(by_key).collect();
    let mut groupings = vec![("", "No groups")];
    groupings.extend(view.label_keys.iter().zip(&names).map(|(key, name)| (key.as_str(), name.as_str())));
    let choose_filter = |label: String| {
        let chosen = FILTERS.iter().find(|(_, known)| *known == label);
        Message::Look(Look::FilterNodes(chosen.map_or(NodeFilter::All, |(filter, _)| *filter)))
    };
    let choose_key = |key: String| Message::Look(Look::GroupBy(Some(key).filter(|key| !key.is_empty())));
    let view_button = |label: &'static str, window: Option<Window>| {
        let (is_shown, onclick) =
            (window.is_some() == query.workloads.is_some(), ui.dispatch.on(Message::Look(Look::Workloads(window))));
        html! { <button type="button" aria-pressed={flag(is_shown)} {onclick}>{label}</button> }
    };
    let is_large = view.node_count > FEW_NODES || view.pod_count > FEW_PODS || is_narrowed;
    html! {
        <div class="tools">
            <h2 class="segmented">{view_button("Nodes", None)}{view_button("Workloads", Some(FIRST_ROWS))}</h2>
            <p class="muted">
                if let Some(name) = &view.lit_for {
                    {"showing where "}{code(name)}{" could go"}
                } else if ui.state.screen.has_view {
                    {count(view.node_count, "node")}{", "}{count(view.pod_count, "pod")}
                }
            </p>
            if is_large { {search(ui, "Search", &query.search, |text| Message::Look(Look::SearchNodes(text)))} }
            if query.workloads.is_none() {
                if is_large { {select(ui, "Filter nodes", &FILTERS.map(|(_, label)| (label, label)), filter, choose_filter)} }
                {select(ui, "Group by", &groupings, query.group_by.as_deref().unwrap_or_default(), choose_key)}
            }
            {ui.button("button edits", "+ Node", show(Dialog::AddNode))}
            {ui.sizers(Pane::Nodes, "the nodes")}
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
        None => (format!("No {noun} label"), Html::default()),
        Some(value) => {
            let click = Click::ConnectGroup { key: key.into(), value: value.clone(), connected: group.cut_off };
            let label = format!("{} {noun} {value}", if group.cut_off { "Reconnect" } else { "Cut off" });
            (format!("{noun} {value}"), ui.button("link edits", &label, Message::Act(Action::Click(vec![click]))))
        }
    };
    html! { <div class="group-heading"><h3>{heading}</h3>{button}</div> }
}
