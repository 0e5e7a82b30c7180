//! Whichever menu, form or dialog is open, and the dialogs of an import.

use schedlab_message::{Message, message};
use schedlab_protocol::{Action, File, ReportPart};
use yew::prelude::*;

use super::banners::progress;
use super::findings::notice;
use super::modal::Modal;
use super::question::QuestionDialog;
use super::text::{code, sentence};
use super::{Ui, earlier_work, forms, keys, lesson_editor, lesson_menu, menus, share};
use crate::dom;
use crate::event::{Dialog, Event};
use crate::language::words;
use crate::state::Origin;

const DUMP_COMMAND: &str = concat!(schedlab_protocol::dump_command!(), " > cluster.yaml");

pub fn dialog(ui: &Ui) -> Html {
    let Some(dialog) = &ui.state.screen.dialog else { return Html::default() };
    let (label, anchored, content) = parts(ui, dialog);
    let (dispatch, label) = (ui.dispatch.clone(), AttrValue::from(words(&label)));
    html! { <><Modal key={label.as_str()} label={&label} {anchored} {dispatch}>{content}</Modal></> }
}

/// A dialog's name, whether it stands beside its button, and what is in it.
pub fn parts(ui: &Ui, dialog: &Dialog) -> (Message, bool, Html) {
    let popup = |label: &Message, content| (label.clone(), true, content);
    let modal = |label: &Message, content: Html| {
        let close = ui.icon_button("quiet icon close", &message!("page-close"), Some(Event::Show(None)));
        (label.clone(), false, html! { <div class="modal-body"><h2>{words(label)}</h2>{content}{close}</div> })
    };
    match dialog {
        Dialog::MainMenu => popup(&message!("page-more"), menus::main_menu(ui)),
        Dialog::Languages => popup(&message!("language-title"), menus::language_menu(ui)),
        Dialog::Releases => popup(&message!("page-kubernetes-release"), menus::releases(ui)),
        Dialog::Gates => popup(&message!("page-feature-gates"), menus::gates(ui)),
        Dialog::FileMenu => popup(&message!("page-file-actions"), menus::file_menu(ui)),
        Dialog::Snippets => popup(&message!("page-new-file"), menus::snippets(ui)),
        Dialog::NodeMenu(node) => popup(&message!("card-actions", node), menus::node_menu(ui, node)),
        Dialog::PodMenu => popup(&message!("page-pod-actions"), menus::pod_menu(ui)),
        Dialog::Memory { pod, old } => {
            popup(&message!("form-memory-title", pod = pod.name), forms::memory(ui, pod, old))
        }
        Dialog::AddNode => popup(&message!("page-add-node"), forms::add_node(ui)),
        Dialog::Taint { node, old } => popup(&message!("form-taint-title", node), forms::taint(ui, node, old)),
        Dialog::Label { node, old } => popup(&message!("form-label-title", node), forms::label(ui, node, old)),
        Dialog::Capacity { node, old } => popup(&message!("form-capacity-title", node), forms::capacity(ui, node, old)),
        Dialog::Share => modal(&message!("page-share"), share::share(ui)),
        Dialog::Figure => modal(&message!("drawing-title"), share::figure(ui)),
        Dialog::Question(asked) => {
            let (asked, dispatch) = (asked.clone(), ui.dispatch.clone());
            modal(&message!("question-title"), html! { <QuestionDialog {asked} {dispatch} /> })
        }
        Dialog::Embed => modal(&message!("page-embed"), share::embed(ui)),
        Dialog::Import => modal(&message!("page-import-cluster"), import(ui)),
        Dialog::ImportReport => {
            modal(&message!("page-import-report"), import_report(&ui.state.screen.view.import_report))
        }
        Dialog::EarlierWork => modal(&message!("page-earlier-work"), earlier_work::list(ui)),
        Dialog::Rename => popup(&message!("page-rename-this-scenario"), forms::rename(ui)),
        Dialog::Lessons => modal(&message!("page-lessons"), lesson_menu::menu(ui)),
        Dialog::LessonEditor => modal(&message!("writing-title"), lesson_editor::editor(ui)),
        Dialog::Keys => modal(&message!("page-keyboard"), keys::help()),
    }
}

fn import(ui: &Ui) -> Html {
    let dispatch = ui.dispatch.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let file = File { name: "cluster.yaml".into(), text: dom::form_value(&event, "dump").into() };
        dispatch.send(Event::Submit(Action::Import(file)));
    };
    html! {
        <form {onsubmit}>
            <p>{words(&message!("dump-instructions"))}</p>
            <pre class="code">{code(DUMP_COMMAND)}</pre>
            <p class="muted">
                {words(&message!("dump-privacy"))}
            </p>
            <label class="field">
                {words(&message!("page-yaml-or-json"))}<textarea name="dump" rows="5" required=true spellcheck="false" />
            </label>
            {notice(ui, Origin::Form)}
            {progress(ui)}
            <div class="row">
                <button class="button primary">{words(&message!("page-import-pasted-text"))}</button>
                {ui.button("button", &message!("page-choose-file"), Event::PickFiles)}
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
