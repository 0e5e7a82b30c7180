//! Whichever menu, form or dialog is open, and the dialogs of an import.

use schedlab_protocol::{Action, File, ReportPart};
use yew::prelude::*;

use super::banners::progress;
use super::findings::notice;
use super::modal::Modal;
use super::text::{code, sentence};
use super::{Ui, earlier_work, forms, keys, lesson_menu, menus, share};
use crate::dom;
use crate::message::{Dialog, Message};
use crate::state::Origin;

const DUMP_COMMAND: &str = concat!(schedlab_protocol::dump_command!(), " > cluster.yaml");

pub fn dialog(ui: &Ui) -> Html {
    let Some(dialog) = &ui.state.screen.dialog else { return Html::default() };
    let popup = |label: &str, content| frame(ui, label, true, content);
    let modal = |label: &str, content: Html| {
        let close = ui.icon_button("quiet icon close", "Close", Some(Message::Show(None)));
        frame(ui, label, false, html! { <div class="modal-body"><h2>{label}</h2>{content}{close}</div> })
    };
    match dialog {
        Dialog::MainMenu => popup("More", menus::main_menu(ui)),
        Dialog::Releases => popup("Kubernetes release", menus::releases(ui)),
        Dialog::Gates => popup("Feature gates", menus::gates(ui)),
        Dialog::FileMenu => popup("File actions", menus::file_menu(ui)),
        Dialog::Snippets => popup("New file", menus::snippets(ui)),
        Dialog::NodeMenu(node) => popup(&format!("Actions for {node}"), menus::node_menu(ui, node)),
        Dialog::PodMenu => popup("Pod actions", menus::pod_menu(ui)),
        Dialog::Memory { pod, old } => popup(&format!("Memory that {} uses", pod.name), forms::memory(ui, pod, old)),
        Dialog::AddNode => popup("Add a node", forms::add_node(ui)),
        Dialog::Taint { node, old } => popup(&format!("Taint {node}"), forms::taint(ui, node, old)),
        Dialog::Label { node, old } => popup(&format!("Label {node}"), forms::label(ui, node, old)),
        Dialog::Capacity { node, old } => popup(&format!("Capacity of {node}"), forms::capacity(ui, node, old)),
        Dialog::Share => modal("Share", share::share(ui)),
        Dialog::Embed => modal("Embed", share::embed(ui)),
        Dialog::Import => modal("Import a cluster", import(ui)),
        Dialog::ImportReport => modal("Import report", import_report(&ui.state.screen.view.import_report)),
        Dialog::EarlierWork => modal("Earlier work", earlier_work::list(ui)),
        Dialog::Rename => popup("Rename this scenario", forms::rename(ui)),
        Dialog::Lessons => modal("Lessons", lesson_menu::menu(ui)),
        Dialog::Keys => modal("Keyboard", keys::help()),
    }
}

fn frame(ui: &Ui, label: &str, anchored: bool, content: Html) -> Html {
    let dispatch = ui.dispatch.clone();
    html! { <><Modal key={label} label={label.to_owned()} {anchored} {dispatch}>{content}</Modal></> }
}

fn import(ui: &Ui) -> Html {
    let dispatch = ui.dispatch.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let file = File { name: "cluster.yaml".into(), text: dom::form_value(&event, "dump").into() };
        dispatch.send(Message::Submit(Action::Import(file)));
    };
    html! {
        <form {onsubmit}>
            <p>{"Run this against your cluster, then choose, drop or paste the result:"}</p>
            <pre class="code">{code(DUMP_COMMAND)}</pre>
            <p class="muted">
                {"It stays in this browser. Only what scheduling needs is kept: no Secrets, environment values or \
                  command lines. Your present scenario stays under Earlier work."}
            </p>
            <label class="field">
                {"YAML or JSON"}<textarea name="dump" rows="5" required=true spellcheck="false" />
            </label>
            {notice(ui, Origin::Form)}
            {progress(ui)}
            <div class="row">
                <button class="button primary">{"Import pasted text"}</button>
                {ui.button("button", "Choose a file…", Message::PickFiles)}
            </div>
        </form>
    }
}

fn import_report(parts: &[ReportPart]) -> Html {
    let part = |ReportPart { lead, items }: &ReportPart| match items.is_empty() {
        true => html! { <p>{sentence(lead)}</p> },
        false => html! {
            <><h3>{sentence(lead)}</h3><ul>{for items.iter().map(|item| html! { <li>{sentence(item)}</li> })}</ul></>
        },
    };
    html! { <div class="report">{for parts.iter().map(part)}</div> }
}
