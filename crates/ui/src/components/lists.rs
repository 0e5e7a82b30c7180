//! Ways to show a part of a long list.

use schedlab_protocol::{Slice, Window};
use yew::prelude::*;

use super::Ui;
use super::text::span;
use crate::dom;
use crate::message::{Look, Message};

/// The window moves in strides, so that most scrolling asks nothing of the engine.
const STRIDE: u32 = 10;

/// A list of equal rows that scrolls as if all were there, though only its children, from `start` on, are.
#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub name: &'static str,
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
        let onscroll = on_window.reform(|event: Event| (dom::first_row(&event) / STRIDE).saturating_sub(1) * STRIDE);
        html! {
            <div class="virtual" role="group" aria-label={*name} tabindex="0" {onscroll}>
                <ul style={format!("--start:{start};--total:{total}")}>{children.clone()}</ul>
            </div>
        }
    }
}

/// Asks for `window` moved to another start.
pub fn move_window(ui: &Ui, window: Window, look: fn(Window) -> Look) -> Callback<u32> {
    let dispatch = ui.dispatch.clone();
    Callback::from(move |start| dispatch.send(Message::Look(look(Window { start, ..window }))))
}

/// The open panel's rows.
pub fn virtual_list(ui: &Ui, name: &'static str, start: u32, total: u32, rows: Html) -> Html {
    let panel = &ui.state.screen.viewport.panel;
    // The key gives each search a list of its own.
    let (key, on_window) = (format!("{name} {}", panel.search), move_window(ui, panel.rows, Look::Rows));
    html! { <><VirtualList {key} {name} {start} {total} {on_window}>{rows}</VirtualList></> }
}

/// Buttons to the other pages of a list, if it has any. `shown` is the present page, at its full size.
pub fn pager(ui: &Ui, noun: &str, shown: Window, total: u32, look: fn(Window) -> Look) -> Html {
    if total <= shown.count {
        return Html::default();
    }
    let end = shown.start.saturating_add(shown.count).min(total);
    let go = |start| Message::Look(look(Window { start, ..shown }));
    let previous = (shown.start > 0).then(|| go(shown.start.saturating_sub(shown.count)));
    html! {
        <div class="pager">
            {ui.repeating_icon("quiet icon left", &format!("Previous {noun}"), previous)}
            {span("muted", &format!("{} to {end} of {total} {noun}", shown.start + 1))}
            {ui.repeating_icon("quiet icon right", &format!("Next {noun}"), (end < total).then(|| go(end)))}
        </div>
    }
}

/// A pager for the open panel's rows.
pub fn row_pager<T>(ui: &Ui, noun: &str, rows: &Slice<T>) -> Html {
    pager(ui, noun, Window { start: rows.start, ..ui.state.screen.viewport.panel.rows }, rows.total, Look::Rows)
}

/// A box that narrows a list as the user types.
pub fn search(ui: &Ui, name: &'static str, text: &str, message: fn(String) -> Message) -> Html {
    let oninput = ui.dispatch.on_value(message);
    html! { <input type="search" aria-label={name} placeholder={name} value={text.to_owned()} {oninput} /> }
}

/// A drop-down list of values and their labels.
pub fn select(
    ui: &Ui,
    name: &'static str,
    options: &[(&str, &str)],
    chosen: &str,
    message: fn(String) -> Message,
) -> Html {
    let options = options.iter().map(|(value, label)| {
        // A browser heeds `selected` only on an option that the user never picked, so the key makes it a new one.
        let selected = *value == chosen;
        html! { <option key={format!("{value} {selected}")} value={value.to_string()} {selected}>{*label}</option> }
    });
    html! { <select aria-label={name} title={name} onchange={ui.dispatch.on_value(message)}>{for options}</select> }
}
