//! The CodeMirror editor that holds a lesson's Markdown.

use std::rc::Rc;

use schedlab_message::message;
use wasm_bindgen::prelude::Closure;
use web_sys::Element;
use yew::prelude::*;

use super::Dispatch;
use crate::bridge;
use crate::event::{Event, Write};
use crate::language::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: Rc<str>,
    /// A line to move to.
    pub line: Option<u32>,
    pub dispatch: Dispatch,
}

#[derive(Default)]
pub struct LessonSource {
    parent: NodeRef,
    editor: Option<bridge::Editor>,
}

impl Component for LessonSource {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <div class="code-editor" ref={&self.parent} /> }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Props { text, line, dispatch } = context.props();
        let (Some(parent), Some(editors)) = (self.parent.cast::<Element>(), bridge::editors()) else { return };
        let editor = self.editor.get_or_insert_with(|| {
            let dispatch = dispatch.clone();
            let on_change = Closure::<dyn Fn(String)>::new(move |text: String| {
                dispatch.send(Event::Write(Write::Typed(text.into())))
            });
            editors.create_lesson_editor(&parent, &words(&message!("writing-markdown")), on_change.into_js_value())
        });
        editor.open("", text);
        if let Some(line) = line {
            editor.reveal(*line);
            dispatch.send(Event::Write(Write::GoToLine(None)));
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some(editor) = self.editor.take() {
            editor.destroy();
        }
    }
}
