//! The dark panel: the terminal, and the script that it adds up to.

use schedlab_protocol::Document;
use yew::prelude::*;

use super::Ui;
use super::clock::waiting;
use super::code_editor::code_editor;
use super::files::{commit_button, draft_mark};
use super::findings::problems;
use super::terminal::terminal;
use super::text::span;
use crate::message::{Console, Edit, Message};
use crate::state::Origin;

pub fn console(ui: &Ui) -> Html {
    let state = ui.state;
    let panels = state.options.panels;
    let tab = |label, console| ui.tab(label, state.console == console, Message::ShowConsole(console));
    let has_draft = state.editors.script_draft.is_some();
    let script_label = html! { <>{"Script"}if has_draft { {draft_mark()} }</> };
    html! {
        <section class="console" aria-label="Commands">
            <div class="tab-bar">
                <div role="tablist" aria-label="Commands">
                    if panels.terminal { {tab("Terminal".into(), Console::Terminal)} }
                    if panels.script { {tab(script_label, Console::Script)} }
                </div>
                if state.console == Console::Script {
                    {span("muted last", &format!("seed {}", state.scenario.seed))}
                    {ui.icon_button("quiet icon download", "Download the script", Some(Message::DownloadScript))}
                }
            </div>
            if state.console == Console::Terminal {
                {terminal(ui)}
            } else {
                <div class="script" role="tabpanel" aria-label="Script">
                    {code_editor(ui, Document::Script, state.script_text())}
                    if has_draft {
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
