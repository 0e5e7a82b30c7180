//! The browser's modal `<dialog>`, which traps the focus, closes on Escape and gives the focus back.

use web_sys::Element;
use yew::prelude::*;

use super::Dispatch;
use crate::dom;
use crate::event::Event;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// Beside the button that opened it, not in the middle of the page.
    pub anchored: bool,
    pub dispatch: Dispatch,
    pub children: Html,
}

/// Give each dialog a key of its own: it opens when it is first drawn.
pub struct Modal {
    dialog: NodeRef,
}

impl Component for Modal {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { dialog: NodeRef::default() }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        html! {
            <dialog ref={&self.dialog} class={if props.anchored { "popup" } else { "modal" }} aria-label={&props.label}
                onclose={props.dispatch.on(Event::Show(None))}>
                {props.children.clone()}
            </dialog>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if let Some(dialog) = self.dialog.cast::<Element>().filter(|_| is_first) {
            dom::show_dialog(&dialog, context.props().anchored);
        }
    }
}
