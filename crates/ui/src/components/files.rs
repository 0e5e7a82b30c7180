//! The scenario's files: tabs, the editor, its problems, and the two ways to use a draft.

use schedlab_protocol::{Document, File};
use yew::prelude::*;

use super::code_editor::code_editor;
use super::findings::problems;
use super::text::span;
use super::{Ui, show};
use crate::message::{Dialog, Edit, Message, Pane};
use crate::state::Origin;

pub fn files(ui: &Ui) -> Html {
    let (editors, drafts) = (&ui.state.screen.editors, ui.state.work.drafts());
    let class = ui.pane_class("files", Pane::Editor);
    // Until the engine has read the script, nobody knows what its files are.
    if !ui.state.screen.has_view && drafts.files.is_empty() {
        return html! { <section {class} aria-label="Pod YAML" /> };
    }
    let File { name, text } = ui.state.shown_file();
    let mut names = ui.state.file_names();
    if names.is_empty() {
        names.push(&name);
    }
    let tabs = names.into_iter().map(|tab| {
        let label = html! { <>{tab}if drafts.file(tab).is_some() { {draft_mark()} }</> };
        ui.tab(label, tab == name, Message::Edit(Edit::OpenFile(tab.into())))
    });
    let document = Document::File(name.clone());
    let can_replay = drafts.file(&name).is_some() && ui.state.screen.view.files.iter().any(|file| file.name == name);
    html! {
        <section {class} aria-label="Pod YAML">
            <div class="tab-bar">
                <div role="tablist" aria-label="Files">{for tabs}</div>
                {ui.icon_button("quiet icon plus edits", "New file", Some(show(Dialog::Snippets)))}
                {ui.icon_button("quiet icon more last", "File actions", Some(show(Dialog::FileMenu)))}
                {ui.sizers(Pane::Editor, "the editor")}
            </div>
            {code_editor(ui, document.clone(), text)}
            {problems(ui, &document, Origin::Editor)}
            <div class="actions edits">
                {commit_button(ui, "Apply now", "Write this file and apply it at this moment", &document)}
                <button type="button" class="button" disabled={!can_replay}
                    title="Rewrite this file where it was last written, and replay to this moment"
                    onclick={ui.dispatch.on(Message::Edit(Edit::Replay))}>
                    {"Replay with this edit"}
                </button>
                // An `if` keeps its place when empty. A bare option would not, and Yew would give each button's
                // element, with its focus, to its neighbour.
                if let Some(fit) = editors.check_of(&document).and_then(|(checked, _)| checked.fit.as_ref()) { {span("muted last", fit)} }
            </div>
        </section>
    }
}

/// The dot on a tab whose text has not been applied.
pub fn draft_mark() -> Html {
    html! { <span class="draft-mark" role="img" aria-label="edited" title="Edited, and not yet applied" /> }
}

/// The button that Ctrl-Enter presses.
pub fn commit_button(ui: &Ui, label: &'static str, title: &'static str, document: &Document) -> Html {
    let onclick = ui.dispatch.on(Message::Edit(Edit::Commit(document.clone())));
    html! {
        <button type="button" class="button primary" {title} aria-keyshortcuts="Control+Enter Meta+Enter" {onclick}>
            {label}<kbd class="commit-key" aria-hidden="true" />
        </button>
    }
}
