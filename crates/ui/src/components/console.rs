//! The dark panel: the terminal, and the script that it adds up to.

use schedlab_protocol::Document;
use schedlab_protocol::lines::Changes;
use yew::prelude::*;

use super::Ui;
use super::clock::waiting;
use super::code_editor::code_editor;
use super::files::{commit_button, draft_mark};
use super::findings::problems;
use super::terminal::terminal;
use super::text::{sentence, span};
use crate::message::{Console, Edit, Message, Pane};
use crate::state::Origin;

pub fn console(ui: &Ui) -> Html {
    let state = ui.state;
    let panels = state.options.panels;
    let tab = |label, console| ui.tab(label, state.console == console, Message::ShowConsole(console));
    let has_draft = state.work.drafts().script.is_some();
    let script_label = html! { <>{"Script"}if has_draft { {draft_mark()} }</> };
    html! {
        <section class={ui.pane_class("console", Pane::Commands)} aria-label="Commands">
            <div class="tab-bar">
                <div role="tablist" aria-label="Commands">
                    if panels.terminal { {tab("Terminal".into(), Console::Terminal)} }
                    if panels.script { {tab(script_label, Console::Script)} }
                </div>
                if state.console == Console::Script {
                    {span("muted last", &format!("seed {}", state.work.scenario().seed))}
                    {ui.icon_button("quiet icon download", "Download the script", Some(Message::DownloadScript))}
                }
                {ui.sizers(Pane::Commands, "the terminal")}
            </div>
            if state.console == Console::Terminal {
                {terminal(ui)}
            } else {
                <div class="script" role="tabpanel" aria-label="Script">
                    {code_editor(ui, Document::Script, state.work.script_text())}
                    if has_draft {
                        {left_behind(ui)}
                        {problems(ui, &Document::Script, Origin::Script)}
                        <div class="actions">
                            {commit_button(ui, "Run this script", "Replace the scenario", &Document::Script)}
                            {ui.button("button", "Discard changes", Message::Edit(Edit::Discard(Document::Script)))}
                        </div>
                    }
                </div>
            }
            {waiting(ui)}
        </section>
    }
}

/// A draft takes in new commands by itself, unless they touch the lines that the user has changed.
fn left_behind(ui: &Ui) -> Html {
    let (work, script) = (&ui.state.work, &ui.state.work.scenario().script);
    let Some(draft) = work.drafts().script.as_ref().filter(|draft| draft.base != *script) else {
        return Html::default();
    };
    let lost: Vec<_> =
        Changes::between(&draft.base, script).added().take(3).map(|line| format!("`{}`", line.trim())).collect();
    let example = if lost.is_empty() { String::new() } else { format!(", such as {}", lost.join(", ")) };
    let text = format!(
        "The scenario has changed on lines that you edited too. Running this script drops those changes{example}."
    );
    html! { <div class="problems"><div class="finding warning" role="alert"><p>{sentence(&text)}</p></div></div> }
}
