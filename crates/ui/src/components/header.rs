//! The bar at the top.

use yew::prelude::*;

use super::text::span;
use super::{Ui, show};
use crate::message::{Dialog, Message, Sharing};
use crate::{bridge, lesson};

pub fn header(ui: &Ui) -> Html {
    let state = ui.state;
    html! {
        <header class="header">
            <h1>{"schedlab"}</h1>
            if !state.options.embedded {
                {ui.button("button", "Lessons", show(Dialog::Lessons))}
                {span("title", &state.title)}
                {lesson::heading(ui)}
            }
            {span("version", "Kubernetes 1.34")}
            <div class="row edits">
                {ui.icon_button("button icon undo", "Undo", state.history.can_undo().then_some(Message::Undo))}
                {ui.icon_button("button icon redo", "Redo", state.history.can_redo().then_some(Message::Redo))}
            </div>
            if state.options.embedded {
                <a class="button" target="_blank" rel="noopener" href={bridge::link_to(&state.link.fragment)}>
                    {"Open in the playground"}
                </a>
            } else {
                <div class="row">
                    {ui.button("button wide-only", "Import", show(Dialog::Import))}
                    {ui.button("button wide-only", "Embed", Message::Share(Sharing::Embed))}
                    {ui.button("button primary", "Share", Message::Share(Sharing::Copy))}
                    {ui.icon_button("button icon more", "More", Some(show(Dialog::MainMenu)))}
                </div>
            }
        </header>
    }
}
