//! An empty element that `web/src/lesson/` fills.

use schedlab_protocol::GoalStatus;
use web_sys::Element;
use yew::prelude::*;

use super::host::{self, LessonHost};
use crate::bridge;
use crate::components::Dispatch;

#[derive(PartialEq)]
pub enum Content {
    Menu { current: Option<String> },
    Panel { id: String, status: Option<GoalStatus>, output: Option<String> },
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub content: Content,
    pub dispatch: Dispatch,
}

pub struct Mount {
    parent: NodeRef,
    /// The lesson that the element holds.
    shown: String,
}

impl Component for Mount {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { parent: NodeRef::default(), shown: String::new() }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        match context.props().content {
            Content::Menu { .. } => html! { <div ref={&self.parent} class="lesson-menu" /> },
            Content::Panel { .. } => html! { <aside ref={&self.parent} class="lesson" aria-label="Lesson" /> },
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(parent) = self.parent.cast::<Element>() else { return };
        let host = || LessonHost(context.props().dispatch.clone());
        match &context.props().content {
            Content::Menu { current } => host::show_menu(&parent, current.as_deref(), host()),
            Content::Panel { id, status, output } => {
                if self.shown != *id {
                    self.shown.clone_from(id);
                    host::show_lesson(&parent, id, host());
                }
                host::update_lesson(bridge::to_js(status), output.as_deref());
            }
        }
    }
}
