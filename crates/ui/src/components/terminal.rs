//! The terminal: every command so far, clicked or typed, and a prompt.

use schedlab_message::message;
use schedlab_protocol::{Output, TerminalEntry};
use yew::prelude::*;

use super::findings::notice;
use super::text::{name_span, span};
use super::{Dispatch, Ui};
use crate::dom;
use crate::event::{Event, Look, Prompt};
use crate::language::words;
use crate::state::Origin;

/// More choices than these would push the prompt out of sight.
const MOST_CHOICES: usize = 60;
const LINES_PER_BLOCK: usize = 20;

pub fn terminal(ui: &Ui) -> Html {
    let (entries, prompt) = (&ui.state.screen.view.terminal, &ui.state.prompt);
    let shown = entries.items.iter().skip(prompt.cleared.saturating_sub(entries.start) as usize);
    let dispatch = ui.dispatch.clone();
    let onkeydown = move |event| key_pressed(&event, &dispatch);
    let oninput = ui.dispatch.on_value(|text| Event::Prompt(Prompt::Typed(text)));
    let rows = prompt.text.split('\n').count().min(12);
    html! {
        <div class="terminal" role="tabpanel" aria-label={words(&message!("terminal-terminal"))} tabindex="0">
            <div class="session">
                if entries.start > prompt.cleared {
                    {ui.button("link", &message!("terminal-show-earlier-commands"), Event::Look(Look::EarlierOutput))}
                }
                <div role="log" aria-label={words(&message!("terminal-output"))}>{for shown.map(entry)}</div>
                {notice(ui, Origin::Terminal)}
                <label class="prompt edits">
                    {name_span("when", &format!("{} $", ui.state.screen.view.timeline.clock))}
                    <textarea aria-label={words(&message!("terminal-command"))} rows={rows.to_string()} value={prompt.text.clone()}
                        placeholder="kubectl get pods -o wide" spellcheck="false" autocapitalize="off"
                        autocomplete="off" enterkeyhint="send" {oninput} {onkeydown} />
                </label>
                <p class="choices" role="status">
                    {for prompt.choices.iter().take(MOST_CHOICES).map(|choice| name_span("choice", &choice.label))}
                </p>
            </div>
        </div>
    }
}

fn entry(entry: &TerminalEntry) -> Html {
    html! {
        <div class="entry">
            <p>
                {name_span("when", &format!("{} $ ", entry.clock))}{name_span("typed", &entry.command)}
                {entry.exit_code.filter(|code| *code != 0).map(|code| span("exit-code", &message!("terminal-exit-code", code)))}
            </p>
            {for entry.output.iter().map(|piece| output(piece, entry.exit_code))}
        </div>
    }
}

/// A table keeps its columns, and other text wraps. What a command complained of is red only if it then failed.
fn output(Output { is_stderr, text }: &Output, exit_code: Option<i32>) -> Html {
    let text = &words(text);
    let first_line = text.lines().next().unwrap_or_default();
    let class = match exit_code {
        Some(1..) if *is_stderr => "stderr failed",
        _ if *is_stderr => "stderr",
        _ if first_line.contains("   ") && !first_line.contains(char::is_lowercase) => "stdout table",
        _ => "stdout",
    };
    html! { <pre {class}>{in_blocks(text)}</pre> }
}

/// Long output in blocks, which the browser lays out only when they come into view.
fn in_blocks(text: &str) -> Html {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    if lines.len() <= LINES_PER_BLOCK {
        return text.into();
    }
    let block = |lines: &[&str]| html! { <span class="lines" style={format!("--lines:{}", lines.len())}>{lines.concat()}</span> };
    lines.chunks(LINES_PER_BLOCK).map(block).collect()
}

fn key_pressed(event: &KeyboardEvent, dispatch: &Dispatch) {
    // An input method uses Enter and the arrows for its own choices.
    if event.is_composing() || event.shift_key() || event.alt_key() || event.meta_key() {
        return;
    }
    let (text, before) = (dom::input_value(event), dom::before_caret(event));
    let input = match (event.key().as_str(), event.ctrl_key()) {
        ("Enter", _) => Prompt::Enter,
        ("ArrowUp", false) if !before.contains('\n') => Prompt::Earlier,
        ("ArrowDown", false) if !text.strip_prefix(&before).unwrap_or_default().contains('\n') => Prompt::Later,
        // At an empty prompt Tab moves on, so the keyboard is never trapped here.
        ("Tab", false) if !before.is_empty() => Prompt::Complete(before),
        ("c", true) if !dom::has_selection(event) => Prompt::Interrupt,
        ("l", true) => Prompt::Clear,
        _ => return,
    };
    event.prevent_default();
    dispatch.send(Event::Prompt(input));
}
