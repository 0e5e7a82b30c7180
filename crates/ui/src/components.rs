//! What the page looks like. Most parts are functions of the state; only those with a life of their own, such as an
//! editor or a list whose pods fade out, are components.

mod advice;
mod answer;
mod banners;
mod clock;
mod code_editor;
mod console;
pub mod dialogs;
mod earlier_work;
mod events;
mod figure;
mod files;
mod findings;
mod forms;
mod header;
pub mod keys;
mod lesson;
mod lesson_editor;
mod lesson_menu;
mod lesson_preview;
mod lesson_prose;
mod lesson_source;
mod lists;
mod menus;
mod modal;
mod node_card;
mod node_chips;
mod node_map;
mod nodes;
mod panels;
mod pod_list;
mod pod_timeline;
mod question;
mod share;
mod terminal;
mod text;
mod track;
mod tray;
mod what_if;
mod why;
mod with_editors;
mod workloads;

use schedlab_message::{Message, message};
use schedlab_protocol::{Action, Click, NodeChange};
use yew::prelude::*;

use crate::dom;
use crate::event::{Dialog, Event, Pane, Size};
use crate::language::words;
use crate::state::State;

pub const ZONE_LABEL: &str = "topology.kubernetes.io/zone";

/// The way to the reducer.
#[derive(Clone, PartialEq)]
pub struct Dispatch(Callback<Event>);

impl Dispatch {
    pub fn new(callback: Callback<Event>) -> Self {
        Self(callback)
    }

    pub fn send(&self, event: Event) {
        self.0.emit(event);
    }

    /// A listener that sends one event.
    pub fn on<E: 'static>(&self, event: Event) -> Callback<E> {
        let dispatch = self.clone();
        Callback::from(move |_| dispatch.send(event.clone()))
    }

    /// A listener that sends an event made from the value of its input.
    pub fn on_value<E: AsRef<web_sys::Event> + 'static>(&self, event: fn(String) -> Event) -> Callback<E> {
        let dispatch = self.clone();
        Callback::from(move |input: E| dispatch.send(event(dom::input_value(input.as_ref()))))
    }
}

/// What every part of the page is drawn from.
pub struct Ui<'a> {
    pub state: &'a State,
    pub dispatch: &'a Dispatch,
}

impl Ui<'_> {
    pub fn button(&self, class: &'static str, label: &Message, event: Event) -> Html {
        self.name_button(class, &words(label), event)
    }

    /// A button that shows a name, or the user's own text.
    pub fn name_button(&self, class: &'static str, name: &str, event: Event) -> Html {
        html! { <button type="button" {class} onclick={self.dispatch.on(event)}>{&*schedlab_protocol::printable(name)}</button> }
    }

    /// A button that shows only the icon that its class names. It is disabled when it has no event.
    pub fn icon_button(&self, class: &'static str, name: &Message, event: Option<Event>) -> Html {
        let name = AttrValue::from(words(name));
        let disabled = event.is_none();
        let onclick = event.map(|event| self.dispatch.on(event));
        html! { <button type="button" {class} aria-label={&name} title={name} {disabled} {onclick} /> }
    }

    /// The same, for one that is meant to be pressed again and again. Others ignore a double click.
    pub fn repeating_icon(&self, class: &'static str, name: &Message, event: Option<Event>) -> Html {
        html! { <span class="repeats">{self.icon_button(class, name, event)}</span> }
    }

    /// The classes of a panel: its own, and its size.
    pub fn pane_class(&self, class: &'static str, pane: Pane) -> Classes {
        let size = match self.state.layout.size(pane) {
            Size::Usual => None,
            Size::Collapsed => Some("collapsed"),
            Size::Maximised => Some("maximised"),
        };
        classes!("pane", class, size)
    }

    /// The buttons that collapse and maximise a panel.
    pub fn sizers(&self, pane: Pane) -> Html {
        let [collapse, maximise, restore] = sizer_names(pane);
        let button = |size, [class, other_class]: [&'static str; 2], name: &Message| {
            let (class, name) =
                if self.state.layout.size(pane) == size { (other_class, &restore) } else { (class, name) };
            self.icon_button(class, name, Some(Event::Resize(pane, size)))
        };
        html! {
            if !self.state.options.embedded {
                <div class="sizers">
                    {button(Size::Collapsed, ["quiet icon minus", "quiet icon unfold"], &collapse)}
                    {button(Size::Maximised, ["quiet icon grow", "quiet icon shrink"], &maximise)}
                </div>
            }
        }
    }

    /// One of a row of tabs.
    pub fn tab(&self, label: Html, selected: bool, event: Event) -> Html {
        let tabindex = if selected { "0" } else { "-1" };
        let onclick = self.dispatch.on(event);
        html! { <button type="button" role="tab" aria-selected={flag(selected)} {tabindex} {onclick}>{label}</button> }
    }
}

fn sizer_names(pane: Pane) -> [Message; 3] {
    match pane {
        Pane::Nodes => {
            [message!("page-collapse-nodes"), message!("page-maximise-nodes"), message!("page-restore-nodes")]
        }
        Pane::Editor => {
            [message!("page-collapse-editor"), message!("page-maximise-editor"), message!("page-restore-editor")]
        }
        Pane::Explanations => [
            message!("page-collapse-explanations"),
            message!("page-maximise-explanations"),
            message!("page-restore-explanations"),
        ],
        Pane::Commands => {
            [message!("page-collapse-terminal"), message!("page-maximise-terminal"), message!("page-restore-terminal")]
        }
    }
}

/// The value of an ARIA attribute.
fn flag(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

fn show(dialog: Dialog) -> Event {
    Event::Show(Some(dialog))
}

fn change_node(node: &str, change: NodeChange) -> Action {
    Action::Click(vec![Click::Node { node: node.to_owned(), change }])
}

/// The whole page.
pub fn page(ui: &Ui) -> Html {
    let State { options, navigation, .. } = ui.state;
    let panels = options.panels;
    let class = classes!(
        "page",
        options.embedded.then_some("embedded"),
        options.compact.then_some("compact"),
        options.read_only.then_some("read-only")
    );
    if let Some(problem) = &navigation.embed_failure {
        return html! { <main {class} data-busy="false">{banners::failure(problem)}</main> };
    }
    let has_tabs = panels.tabs().next().is_some();
    let has_console = panels.terminal || panels.script;
    html! {
        <div {class} data-busy={flag(ui.state.is_busy())}
            data-drop-hint={words(&message!("page-drop-hint"))}>
            {header::header(ui)}
            {lesson::panel(ui)}
            <main>
                {banners::banners(ui)}
                <div class="columns">
                    if panels.nodes || panels.clock || has_console {
                        <div class="column first">
                            if panels.nodes { {nodes::nodes(ui)} }
                            {splitter("rows", "horizontal", &message!("page-height-of-terminal"))}
                            if panels.clock { {clock::clock(ui)} }
                            if has_console { {console::console(ui)} }
                        </div>
                    }
                    {splitter("columns", "vertical", &message!("page-width-of-editor"))}
                    if panels.editor || has_tabs {
                        <div class="column second">
                            if panels.editor { {files::files(ui)} }
                            {splitter("explanations", "horizontal", &message!("page-height-of-explanations"))}
                            if has_tabs { {panels::panels(ui)} }
                        </div>
                    }
                </div>
                {banners::toasts(ui)}
            </main>
            {dialogs::dialog(ui)}
        </div>
    }
}

/// `web/src/dom.ts` moves it, and keeps its value up to date.
fn splitter(axis: &'static str, orientation: &'static str, name: &Message) -> Html {
    html! {
        <div class="splitter" role="separator" tabindex="0" data-axis={axis} aria-orientation={orientation}
            aria-label={words(name)} aria-valuenow="35" />
    }
}
