//! The dark panel: the terminal, and the script that it adds up to.

use schedlab_message::{Message, message};
use schedlab_protocol::Document;
use schedlab_protocol::lines::Changes;
use yew::prelude::*;

use super::Ui;
use super::clock::waiting;
use super::code_editor::code_editor;
use super::files::{commit_button, draft_mark};
use super::findings::problems;
use super::terminal::terminal;
use super::text::{labels, sentence, span};
use crate::event::{Console, Edit, Event, Pane};
use crate::language::words;
use crate::state::Origin;

pub fn console(ui: &Ui) -> Html {
    let state = ui.state;
    let panels = state.options.panels;
    let tab = |label, console| ui.tab(label, state.console == console, Event::ShowConsole(console));
    let has_draft = state.work.drafts().script.is_some();
    let script_label = html! { <>{words(&message!("terminal-script"))}if has_draft { {draft_mark()} }</> };
    html! {
        <section class={ui.pane_class("console", Pane::Commands)} aria-label={words(&message!("terminal-commands"))}>
            <div class="tab-bar">
                <div role="tablist" aria-label={words(&message!("terminal-commands"))}>
                    if panels.terminal { {tab(words(&message!("terminal-terminal")).into(), Console::Terminal)} }
                    if panels.script { {tab(script_label, Console::Script)} }
                </div>
                if state.console == Console::Script {
                    {span("muted last", &message!("terminal-seed", seed = state.work.scenario().seed.to_string()))}
                    {ui.icon_button("quiet icon download", &message!("terminal-download-script"), Some(Event::DownloadScript))}
                }
                {ui.sizers(Pane::Commands)}
            </div>
            if state.console == Console::Terminal {
                {terminal(ui)}
            } else {
                <div class="script" role="tabpanel" aria-label={words(&message!("terminal-script"))}>
                    {code_editor(ui, Document::Script, state.work.script_text())}
                    if has_draft {
                        {left_behind(ui)}
                        {problems(ui, &Document::Script, Origin::Script)}
                        <div class="actions">
                            {commit_button(ui, &message!("terminal-run-this-script"), &message!("terminal-replace-scenario"), &Document::Script)}
                            {ui.button("button", &message!("terminal-discard-changes"), Event::Edit(Edit::Discard(Document::Script)))}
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
    let lost: Vec<_> = Changes::between(&draft.base, script)
        .added()
        .take(3)
        .map(|line| Message::verbatim(format!("`{}`", line.trim())))
        .collect();
    let text = match lost.is_empty() {
        true => message!("editor-drops-changes"),
        false => message!("editor-drops-these-changes", lines = labels(lost)),
    };
    html! { <div class="problems"><div class="finding warning" role="alert"><p>{sentence(&text)}</p></div></div> }
}
