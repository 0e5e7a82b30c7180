//! Whichever menu, form or dialog is open, and the larger dialogs themselves.

use schedlab_protocol::{Action, File};
use yew::prelude::*;

use super::banners::progress;
use super::findings::notice;
use super::modal::Modal;
use super::text::{code, empty, sentence, span};
use super::{Ui, forms, keys, menus};
use crate::embed::EmbedDialog;
use crate::message::{Dialog, Message};
use crate::state::{Origin, State};
use crate::work::SavedWork;
use crate::{bridge, dom, lesson};

const DUMP_COMMAND: &str = "kubectl get nodes,ns,pods,deploy,rs,ds,sts,pdb,pc -A -o yaml > cluster.yaml";

pub fn dialog(ui: &Ui) -> Html {
    let Some(dialog) = &ui.state.dialog else { return Html::default() };
    let popup = |label: &str, content| frame(ui, label, true, content);
    let modal = |label: &str, content: Html| {
        let close = ui.icon_button("quiet icon close", "Close", Some(Message::Show(None)));
        frame(ui, label, false, html! { <div class="modal-body"><h2>{label}</h2>{content}{close}</div> })
    };
    match dialog {
        Dialog::MainMenu => popup("More", menus::main_menu(ui)),
        Dialog::FileMenu => popup("File actions", menus::file_menu(ui)),
        Dialog::Snippets => popup("New file", menus::snippets(ui)),
        Dialog::NodeMenu(node) => popup(&format!("Actions for {node}"), menus::node_menu(ui, node)),
        Dialog::AddNode => popup("Add a node", forms::add_node(ui)),
        Dialog::Taint { node, old } => popup(&format!("Taint {node}"), forms::taint(ui, node, old)),
        Dialog::Label { node, old } => popup(&format!("Label {node}"), forms::label(ui, node, old)),
        Dialog::Capacity { node, old } => popup(&format!("Capacity of {node}"), forms::capacity(ui, node, old)),
        Dialog::Share => modal("Share", share(ui)),
        Dialog::Embed => modal("Embed", embed(ui)),
        Dialog::Import => modal("Import a cluster", import(ui)),
        Dialog::EarlierWork => modal("Earlier work", earlier_work(ui)),
        Dialog::Lessons => modal("Lessons", lesson::menu(ui)),
        Dialog::Keys => modal("Keyboard", keys::help()),
    }
}

fn frame(ui: &Ui, label: &str, anchored: bool, content: Html) -> Html {
    let dispatch = ui.dispatch.clone();
    html! { <><Modal key={label} label={label.to_owned()} {anchored} {dispatch}>{content}</Modal></> }
}

fn share(ui: &Ui) -> Html {
    let state = ui.state;
    let has_drafts = !state.editors.drafts.is_empty() || state.editors.script_draft.is_some();
    let lead = if state.copied { "Link copied." } else { "Copy this link." };
    html! {
        <>
            if !state.link.fragment.is_empty() {
                <p role="status">
                    <strong>{lead}</strong>
                    {" It opens this scenario paused at "}{&state.view.timeline.clock}{", with the same pod names."}
                </p>
                <input aria-label="Link" readonly=true value={bridge::link_to(&state.link.fragment)} />
                <p class="muted">
                    {"The whole scenario is in the link. Nothing is uploaded."}
                    if has_drafts { {" Edits that you have not applied are not part of it."} }
                </p>
            }
            if let Some(warning) = &state.link.warning {
                <div class="finding warning" role="alert"><p>{sentence(warning)}</p></div>
            }
            <div class="row">{ui.button("button", "Download the script", Message::DownloadScript)}</div>
        </>
    }
}

fn embed(ui: &Ui) -> Html {
    let State { link, scenario, cursor, .. } = ui.state;
    html! {
        <EmbedDialog fragment={link.fragment.clone()} script={scenario.script.clone()} seed={scenario.seed}
            at={cursor.at} />
    }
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

fn earlier_work(ui: &Ui) -> Html {
    let saved: Vec<SavedWork> = bridge::from_js(bridge::list_work()).unwrap_or_default();
    if saved.is_empty() {
        return empty("Nothing yet. When you move on to a link, a lesson or a new scenario, your work is kept here.");
    }
    let items = saved.into_iter().map(|work| {
        let forget = format!("Delete {} of {}", work.title, work.saved);
        html! {
            <li class="row">
                {ui.button("link", &work.title, Message::Resume(work.id.clone()))}
                {span("muted last", &work.saved)}
                {ui.icon_button("quiet icon close", &forget, Some(Message::Forget(work.id)))}
            </li>
        }
    });
    html! { <ul>{for items}</ul> }
}
