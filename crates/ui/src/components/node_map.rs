//! Many nodes at once, as tiles.

use schedlab_protocol::NodeTile;
use yew::prelude::*;

use super::node_card::health_names;
use super::text::{count, outcome_class, share_style};
use super::{Dispatch, flag};
use crate::dom;
use crate::message::{Look, Message};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tiles: Vec<NodeTile>,
    pub opened: Option<String>,
    pub dispatch: Dispatch,
}

/// A component, so that a map in which nothing changed is not drawn again.
#[component]
pub fn NodeMap(props: &Props) -> Html {
    let dispatch = props.dispatch.clone();
    // One listener serves every tile.
    let onclick = move |event: MouseEvent| {
        if let Some(name) = dom::target_name(&event) {
            dispatch.send(Message::Look(Look::OpenNode(Some(name))));
        }
    };
    let is_opened = |tile: &NodeTile| props.opened.as_ref() == Some(&tile.name);
    // The map is one stop for the Tab key, and the arrow keys move within it.
    let stop = props.tiles.iter().position(is_opened).unwrap_or_default();
    let tiles = props.tiles.iter().enumerate().map(|(index, node)| tile(node, is_opened(node), index == stop));
    html! { <div class="map" role="toolbar" aria-label="Node map" {onclick}>{for tiles}</div> }
}

fn tile(node: &NodeTile, is_opened: bool, is_stop: bool) -> Html {
    let (health_class, health) = health_names(node.health);
    let mut classes = vec!["tile", health_class];
    let mut title = format!("{}: {health}, {}, {}% requested", node.name, count(node.pod_count, "pod"), node.percent);
    let marks =
        [node.tainted.then_some("tainted"), node.evicting.then_some("evicting"), node.outcome.map(outcome_class)];
    for mark in marks.into_iter().flatten() {
        classes.push(mark);
        title.extend([", ", mark]);
    }
    let title = AttrValue::from(title);
    html! {
        <button type="button" class={classes.join(" ")} aria-label={&title} {title} data-name={node.name.clone()}
            aria-pressed={flag(is_opened)} tabindex={if is_stop { "0" } else { "-1" }}
            style={share_style(node.percent.into(), 100)}>
            {node.pod_count}
        </button>
    }
}
