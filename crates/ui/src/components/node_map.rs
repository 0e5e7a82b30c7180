//! Many nodes at once, as tiles.

use std::ops::Range;

use schedlab_message::message;
use schedlab_protocol::NodeTile;
use schedlab_protocol::why::Outcome;
use wasm_bindgen::prelude::{Closure, JsValue};
use web_sys::Element;
use yew::prelude::*;

use super::node_card::health_names;
use super::text::{labels, outcome_class, pod_count, share_style};
use super::{Dispatch, flag};
use crate::dom;
use crate::event::{Event, Look};
use crate::language::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tiles: Vec<NodeTile>,
    pub opened: Option<String>,
    pub dispatch: Dispatch,
}

/// The part of the grid that can be seen.
#[derive(Clone, Copy, PartialEq)]
pub struct Sight {
    columns: usize,
    first_row: usize,
    rows: usize,
}

impl Sight {
    /// Which of so many tiles to draw. There is always one, for the Tab key to stop at.
    fn tiles(self, count: usize) -> Range<usize> {
        let start = self.first_row.min(count.saturating_sub(1) / self.columns) * self.columns;
        start..count.min(start + self.rows * self.columns)
    }
}

/// Draws only the rows in sight, and nothing again if no tile changed.
pub struct NodeMap {
    grid: NodeRef,
    sight: Sight,
    on_sight: Closure<dyn Fn(usize, usize, usize)>,
    stop_watching: Option<js_sys::Function>,
}

impl Component for NodeMap {
    type Message = Sight;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let scope = context.link().clone();
        let on_sight = Closure::new(move |columns: usize, first_row, rows| {
            scope.send_message(Sight { columns: columns.max(1), first_row, rows });
        });
        // A guess, until the grid can be measured.
        let sight = Sight { columns: 16, first_row: 0, rows: 16 };
        Self { grid: NodeRef::default(), sight, on_sight, stop_watching: None }
    }

    fn update(&mut self, _: &Context<Self>, sight: Sight) -> bool {
        std::mem::replace(&mut self.sight, sight) != sight
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let dispatch = props.dispatch.clone();
        // One listener serves every tile.
        let onclick = move |event: MouseEvent| {
            if let Some(name) = dom::target_name(&event) {
                dispatch.send(Event::Look(Look::OpenNode(Some(name))));
            }
        };
        let (shown, columns) = (self.sight.tiles(props.tiles.len()), self.sight.columns);
        let style = format!("--start:{};--total:{}", shown.start / columns, props.tiles.len().div_ceil(columns));
        let is_opened = |tile: &NodeTile| props.opened.as_ref() == Some(&tile.name);
        // The map is one stop for the Tab key, and the arrow keys move within it.
        let stop = props.tiles[shown.clone()].iter().position(is_opened).unwrap_or_default();
        let tiles =
            props.tiles[shown].iter().enumerate().map(|(index, node)| tile(node, is_opened(node), index == stop));
        html! {
            <div class="map" role="toolbar" aria-label={words(&message!("nodes-node-map"))} ref={&self.grid} {style} {onclick}>{for tiles}</div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if is_first {
            self.stop_watching = self.grid.cast::<Element>().map(|grid| dom::watch_sight(&grid, &self.on_sight));
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.stop_watching.take().map(|stop| stop.call0(&JsValue::NULL));
    }
}

fn tile(node: &NodeTile, is_opened: bool, is_stop: bool) -> Html {
    let (health_class, health) = health_names(node.health);
    let marks =
        [node.tainted.then_some("tainted"), node.evicting.then_some("evicting"), node.outcome.map(outcome_class)];
    let classes: Vec<_> = ["tile", health_class].into_iter().chain(marks.into_iter().flatten()).collect();
    let mut facts = vec![health, pod_count(node.pod_count), message!("nodes-tile-requested", percent = node.percent)];
    facts.extend(node.tainted.then(|| message!("nodes-tile-tainted")));
    facts.extend(node.evicting.then(|| message!("nodes-tile-evicting")));
    facts.extend(node.outcome.map(|outcome| match outcome {
        Outcome::Feasible => message!("nodes-tile-feasible"),
        Outcome::Blocked => message!("nodes-tile-blocked"),
        Outcome::NotExamined => message!("panel-not-examined"),
    }));
    let title = AttrValue::from(words(&message!("nodes-tile", node = node.name, facts = labels(facts))));
    html! {
        <button key={node.name.as_str()} type="button" class={classes.join(" ")} aria-label={&title} {title}
            data-name={node.name.clone()} aria-pressed={flag(is_opened)} tabindex={if is_stop { "0" } else { "-1" }}
            style={share_style(node.percent.into(), 100)}>
            {node.pod_count}
        </button>
    }
}
