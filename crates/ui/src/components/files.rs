//! The scenario's files: tabs, the editor, its problems, and the two ways to use a draft.

use schedlab_message::{Message, message};
use schedlab_protocol::{Document, File, printable};
use yew::prelude::*;

use super::code_editor::code_editor;
use super::findings::problems;
use super::text::span;
use super::{Ui, show};
use crate::event::{Dialog, Edit, Event, Pane};
use crate::language::words;
use crate::state::Origin;

pub fn files(ui: &Ui) -> Html {
    let (editors, drafts) = (&ui.state.screen.editors, ui.state.work.drafts());
    let class = ui.pane_class("files", Pane::Editor);
    // Until the engine has read the script, nobody knows what its files are.
    if !ui.state.screen.has_view && drafts.files.is_empty() {
        return html! { <section {class} aria-label={words(&message!("editor-pod-yaml"))} /> };
    }
    let File { name, text } = ui.state.shown_file();
    let mut names = ui.state.file_names();
    if names.is_empty() {
        names.push(&name);
    }
    let tabs = names.into_iter().map(|tab| {
        let label = html! { <>{&*printable(tab)}if drafts.file(tab).is_some() { {draft_mark()} }</> };
        ui.tab(label, tab == name, Event::Edit(Edit::OpenFile(tab.into())))
    });
    let document = Document::File(name.clone());
    let is_web_address = |address: &&str| address.starts_with("https://") || address.starts_with("http://");
    let address = editors.address_of(&name).filter(is_web_address).filter(|_| text.trim().is_empty());
    let can_replay = drafts.file(&name).is_some() && ui.state.screen.view.files.iter().any(|file| file.name == name);
    html! {
        <section {class} aria-label={words(&message!("editor-pod-yaml"))}>
            <div class="tab-bar">
                <div role="tablist" aria-label={words(&message!("editor-files"))}>{for tabs}</div>
                {ui.icon_button("quiet icon plus edits", &message!("editor-new-file"), Some(show(Dialog::Snippets)))}
                {ui.icon_button("quiet icon more last", &message!("editor-file-actions"), Some(show(Dialog::FileMenu)))}
                {ui.sizers(Pane::Editor)}
            </div>
            if let Some(address) = address {
                <p class="file-address">
                    {words(&message!("tab-copy-from-address"))}{" "}
                    <a href={address.to_owned()} target="_blank" rel="noopener noreferrer" translate="no">{address}</a>
                </p>
            }
            {code_editor(ui, document.clone(), text)}
            {problems(ui, &document, Origin::Editor)}
            <div class="actions edits">
                {commit_button(ui, &message!("editor-apply-now"), &message!("editor-apply-hint"), &document)}
                <button type="button" class="button" disabled={!can_replay}
                    title={words(&message!("editor-replay-hint"))}
                    onclick={ui.dispatch.on(Event::Edit(Edit::Replay))}>
                    {words(&message!("editor-replay-with-this-edit"))}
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
    html! { <span class="draft-mark" role="img" aria-label={words(&message!("editor-edited"))}
    title={words(&message!("editor-edited-hint"))} /> }
}

/// The button that Ctrl-Enter presses.
pub fn commit_button(ui: &Ui, label: &Message, title: &Message, document: &Document) -> Html {
    let (label, title) = (words(label), words(title));
    let onclick = ui.dispatch.on(Event::Edit(Edit::Commit(document.clone())));
    html! {
        <button type="button" class="button primary" {title} aria-keyshortcuts="Control+Enter Meta+Enter" {onclick}>
            {label}<kbd class="commit-key" aria-hidden="true" />
        </button>
    }
}
