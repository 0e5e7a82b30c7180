//! A CodeMirror editor that shows the state's text and reports the user's changes.

use std::rc::Rc;

use schedlab_message::message;
use schedlab_protocol::{Checked, Completions, Document, Request, Response};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::html::Scope;
use yew::prelude::*;

use super::findings::severity_name;
use super::with_editors::WithEditors;
use super::{Dispatch, Ui};
use crate::bridge::{self, Assistant};
use crate::event::{Edit, Event};
use crate::language::words;

pub fn code_editor(ui: &Ui, document: Document, text: Rc<str>) -> Html {
    let editors = &ui.state.screen.editors;
    // Until the check catches up, the editor moves the old marks along with the typing.
    let checked =
        editors.check_of(&document).filter(|(_, checked)| **checked == text).map(|(checked, _)| checked.clone());
    let line = editors.jump.as_ref().filter(|(target, _)| *target == document).map(|(_, line)| *line);
    let read_only = ui.state.options.read_only;
    // The key gives each piece of work an editor of its own, whose Ctrl-Z knows no other's text.
    let (key, dispatch) = (ui.state.turn, ui.dispatch.clone());
    html! { <WithEditors><><CodeEditor {key} {document} {text} {checked} {line} {read_only} {dispatch} /></></WithEditors> }
}

#[derive(Clone, PartialEq, Properties)]
struct Props {
    document: Document,
    text: Rc<str>,
    checked: Option<Rc<Checked>>,
    /// A line to move to.
    line: Option<u32>,
    read_only: bool,
    dispatch: Dispatch,
}

struct CodeEditor {
    parent: NodeRef,
    editor: Option<bridge::Editor>,
    /// What the editor was last given.
    given: Option<Props>,
    handlers: Handlers,
}

/// The editor calls these, so they live as long as it does.
struct Handlers {
    on_change: Closure<dyn Fn(String)>,
    on_submit: Closure<dyn Fn()>,
    on_fix: Closure<dyn Fn(usize, usize)>,
    complete: Assistant,
    hover: Assistant,
}

#[derive(Serialize)]
struct LintMark {
    index: usize,
    from: u32,
    to: u32,
    severity: &'static str,
    message: String,
    fixes: Vec<String>,
}

#[derive(Serialize)]
struct Suggestions {
    from: u32,
    options: Vec<Suggestion>,
}

#[derive(Serialize)]
struct Suggestion {
    label: String,
    detail: String,
}

fn suggestions(Completions { from, options }: Completions) -> Suggestions {
    let options = options.into_iter().map(|option| Suggestion { label: option.label, detail: words(&option.detail) });
    Suggestions { from, options: options.collect() }
}

impl Handlers {
    fn new(scope: &Scope<CodeEditor>) -> Self {
        let [change, submit, fix] = [scope.clone(), scope.clone(), scope.clone()];
        Self {
            on_change: Closure::new(move |text: String| {
                send(&change, |props| Some(Edit::Typed(props.document.clone(), text.into())));
            }),
            on_submit: Closure::new(move || send(&submit, |props| Some(Edit::Commit(props.document.clone())))),
            on_fix: Closure::new(move |diagnostic: usize, offer: usize| {
                send(&fix, |props| {
                    let offer = props.checked.as_ref()?.diagnostics.get(diagnostic)?.finding.offers.get(offer)?;
                    Some(Edit::Fix(props.document.clone(), offer.remedy.clone()))
                });
            }),
            complete: assistant(scope.clone(), |document, text, offset| {
                Some(Request::Complete { document, text, offset })
            }),
            hover: assistant(scope.clone(), |document, text, offset| {
                (document != Document::Script).then_some(Request::Hover { text, offset })
            }),
        }
    }
}

fn given(scope: &Scope<CodeEditor>) -> Option<Props> {
    scope.get_component()?.given.clone()
}

fn send(scope: &Scope<CodeEditor>, edit: impl FnOnce(&Props) -> Option<Edit>) {
    if let Some(props) = given(scope)
        && let Some(edit) = edit(&props)
    {
        props.dispatch.send(Event::Edit(edit));
    }
}

/// These questions change nothing, so they go straight to the engine and not through the reducer.
fn assistant(scope: Scope<CodeEditor>, question: fn(Document, Rc<str>, u32) -> Option<Request>) -> Assistant {
    Closure::new(move |text: String, offset: u32| {
        let request = given(&scope).and_then(|props| question(props.document, text.into(), offset));
        wasm_bindgen_futures::future_to_promise(async move {
            let Some(request) = request else { return Ok(JsValue::UNDEFINED) };
            Ok(match bridge::ask(&request).await {
                Ok(Response::Completions(completions)) => bridge::to_js(&suggestions(completions)),
                Ok(Response::Hover(text)) => text.as_ref().map(words).into(),
                _ => JsValue::UNDEFINED,
            })
        })
    })
}

fn lint_marks(checked: &Checked) -> Vec<LintMark> {
    let placed = checked.diagnostics.iter().enumerate().filter(|(_, diagnostic)| diagnostic.line > 0);
    let marks = placed.map(|(index, diagnostic)| LintMark {
        index,
        from: diagnostic.from,
        to: diagnostic.to,
        severity: severity_name(diagnostic.finding.severity),
        message: words(&diagnostic.finding.text),
        fixes: diagnostic.finding.offers.iter().map(|offer| words(&offer.label)).collect(),
    });
    marks.collect()
}

impl Component for CodeEditor {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self { parent: NodeRef::default(), editor: None, given: None, handlers: Handlers::new(context.link()) }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let hint = words(&message!("editor-placeholder"));
        let style = format!("--placeholder:\"{}\"", hint.replace('\\', "\\\\").replace('"', "\\\""));
        html! { <div class="code-editor" ref={&self.parent} {style} /> }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let props = context.props();
        let (Some(parent), Some(editors)) = (self.parent.cast::<Element>(), bridge::editors()) else { return };
        let (language, label, name) = match &props.document {
            Document::File(name) => ("yaml", message!("editor-yaml-editor"), name.as_str()),
            _ => ("shell", message!("editor-script-editor"), ""),
        };
        let Handlers { on_change, on_submit, on_fix, complete, hover } = &self.handlers;
        let editor = self.editor.get_or_insert_with(|| {
            editors.create_editor(
                &parent,
                language,
                &words(&label),
                props.read_only,
                on_change,
                on_submit,
                on_fix,
                complete,
                hover,
            )
        });
        editor.open(name, &props.text);
        if let Some(checked) = &props.checked {
            editor.set_diagnostics(bridge::to_js(&lint_marks(checked)));
        }
        if let Some(line) = props.line {
            editor.reveal(line);
            props.dispatch.send(Event::Edit(Edit::Jumped));
        }
        self.given = Some(props.clone());
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some(editor) = self.editor.take() {
            editor.destroy();
        }
    }
}
