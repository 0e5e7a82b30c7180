//! Ways to show a part of a long list.

use schedlab_message::{Message, message};
use schedlab_protocol::{Slice, Window};
use yew::prelude::*;

use super::Ui;
use super::text::span;
use crate::dom;
use crate::event::{Event, Look};
use crate::language::words;

/// The window moves in strides, so that most scrolling asks nothing of the engine.
const STRIDE: u32 = 10;

/// A list of equal rows that scrolls as if all were there, though only its children, from `start` on, are.
#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub name: AttrValue,
    pub start: u32,
    pub total: u32,
    /// Told which rows are wanted, by the first of them.
    pub on_window: Callback<u32>,
    pub children: Html,
}

pub struct VirtualList;

impl Component for VirtualList {
    type Message = ();
    type Properties = ListProps;

    /// A new list is scrolled to its top, wherever the one before it was.
    fn create(context: &Context<Self>) -> Self {
        context.props().on_window.emit(0);
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let ListProps { name, start, total, on_window, children } = context.props();
        let onscroll =
            on_window.reform(|event: web_sys::Event| (dom::first_row(&event) / STRIDE).saturating_sub(1) * STRIDE);
        html! {
            <div class="virtual" role="group" aria-label={name} tabindex="0" {onscroll}>
                <ul style={format!("--start:{start};--total:{total}")}>{children.clone()}</ul>
            </div>
        }
    }
}

/// Asks for `window` moved to another start.
pub fn move_window(ui: &Ui, window: Window, look: fn(Window) -> Look) -> Callback<u32> {
    let dispatch = ui.dispatch.clone();
    Callback::from(move |start| dispatch.send(Event::Look(look(Window { start, ..window }))))
}

/// The open panel's rows.
pub fn virtual_list(ui: &Ui, name: &Message, start: u32, total: u32, rows: Html) -> Html {
    let panel = &ui.state.screen.viewport.panel;
    // The key gives each search a list of its own.
    let (key, on_window) = (format!("{} {}", name.code(), panel.search), move_window(ui, panel.rows, Look::Rows));
    html! { <><VirtualList {key} name={words(name)} {start} {total} {on_window}>{rows}</VirtualList></> }
}

/// What a list with pages holds.
#[derive(Clone, Copy)]
pub enum Listed {
    Groups,
    Workloads,
    Events,
    Findings,
}

impl Listed {
    /// The names of the two buttons, and what stands between them.
    fn labels(self, first: u32, last: u32, total: u32) -> [Message; 3] {
        match self {
            Listed::Groups => [
                message!("pager-previous-groups"),
                message!("pager-next-groups"),
                message!("pager-groups", first, last, total),
            ],
            Listed::Workloads => [
                message!("pager-previous-workloads"),
                message!("pager-next-workloads"),
                message!("pager-workloads", first, last, total),
            ],
            Listed::Events => [
                message!("pager-previous-events"),
                message!("pager-next-events"),
                message!("pager-events", first, last, total),
            ],
            Listed::Findings => [
                message!("pager-previous-findings"),
                message!("pager-next-findings"),
                message!("pager-findings", first, last, total),
            ],
        }
    }
}

/// Buttons to the other pages of a list, if it has any. `shown` is the present page, at its full size.
pub fn pager(ui: &Ui, listed: Listed, shown: Window, total: u32, look: fn(Window) -> Look) -> Html {
    if total <= shown.count {
        return Html::default();
    }
    let end = shown.start.saturating_add(shown.count).min(total);
    let [back, onward, range] = listed.labels(shown.start + 1, end, total);
    let go = |start| Event::Look(look(Window { start, ..shown }));
    let previous = (shown.start > 0).then(|| go(shown.start.saturating_sub(shown.count)));
    html! {
        <div class="pager">
            {ui.repeating_icon("quiet icon left", &back, previous)}
            {span("muted", &range)}
            {ui.repeating_icon("quiet icon right", &onward, (end < total).then(|| go(end)))}
        </div>
    }
}

/// A pager for the open panel's rows.
pub fn row_pager<T>(ui: &Ui, listed: Listed, rows: &Slice<T>) -> Html {
    pager(ui, listed, Window { start: rows.start, ..ui.state.screen.viewport.panel.rows }, rows.total, Look::Rows)
}

/// A box that narrows a list as the user types.
pub fn search(ui: &Ui, name: &Message, text: &str, event: fn(String) -> Event) -> Html {
    let oninput = ui.dispatch.on_value(event);
    html! { <input type="search" aria-label={words(name)} placeholder={words(name)} value={text.to_owned()} {oninput} /> }
}

/// A drop-down list of values and their labels.
pub fn select(
    ui: &Ui,
    name: &Message,
    options: &[(String, Message)],
    chosen: &str,
    event: fn(String) -> Event,
) -> Html {
    let options = options.iter().map(|(value, label)| {
        // A browser heeds `selected` only on an option that the user never picked, so the key makes it a new one.
        let selected = *value == chosen;
        html! { <option key={format!("{value} {selected}")} value={value.to_string()} {selected}>{words(label)}</option> }
    });
    let name = AttrValue::from(words(name));
    html! { <select aria-label={&name} title={name} onchange={ui.dispatch.on_value(event)}>{for options}</select> }
}
