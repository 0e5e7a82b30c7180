//! Keeps an editor's place until CodeMirror has been downloaded.

use schedlab_message::message;
use yew::prelude::*;

use super::text::empty;
use crate::bridge;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

pub struct WithEditors {
    has_failed: bool,
}

impl Component for WithEditors {
    /// Whether the download worked.
    type Message = bool;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        if bridge::editors().is_none() {
            context.link().send_future(bridge::load_editors());
        }
        Self { has_failed: false }
    }

    fn update(&mut self, _: &Context<Self>, has_loaded: bool) -> bool {
        self.has_failed = !has_loaded;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if bridge::editors().is_some() {
            return context.props().children.clone();
        }
        html! {
            <div class="code-editor" role="status">
                if self.has_failed { {empty(&message!("download-editor-offline"))} }
            </div>
        }
    }
}
