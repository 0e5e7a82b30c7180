//! The Embed dialog: choose a form and its settings, see the result, and copy the code.

use schedlab_message::{Message, message};
use wasm_bindgen::prelude::{Closure, JsValue};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::choices::{Choices, Kind, choice, group};
use super::settings::Settings;
use super::{site_address, snippet, watch_preview};
use crate::bridge;
use crate::language::words;

const HEIGHT_UNTIL_MEASURED: u32 = 640;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Iframe,
    Element,
    Markdown,
}

impl Form {
    fn label(self) -> Message {
        match self {
            Form::Iframe => message!("embed-iframe"),
            Form::Element => message!("embed-element"),
            Form::Markdown => message!("embed-markdown-link"),
        }
    }

    fn advice(self) -> Message {
        match self {
            Form::Iframe => message!("embed-iframe-advice"),
            Form::Element => message!("embed-element-advice"),
            Form::Markdown => message!("embed-markdown-advice"),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The share link's fragment, for the moment shown.
    pub fragment: AttrValue,
    pub script: AttrValue,
    pub seed: u64,
    /// The moment shown, in simulated milliseconds.
    pub at: i64,
}

/// The body of the dialog.
#[component]
pub fn EmbedDialog(props: &Props) -> Html {
    let form = use_state(|| Form::Iframe);
    let settings = use_state(Settings::default);
    // The code that the user last tried to copy, and whether the browser allowed it.
    let copied = use_state(|| None::<(AttrValue, bool)>);

    let link = bridge::link_to(&props.fragment);
    let preview = snippet::frame_address(&link, &settings);
    // The preview's address, and the height that its content has in a column as wide as the preview.
    let measured = use_state(|| (String::new(), 0));
    let measure = measured.setter();
    use_effect_with(preview.clone(), |address| {
        let address = address.clone();
        let stop = watch_preview(
            Closure::<dyn Fn(u32)>::new(move |height| measure.set((address.clone(), height))).into_js_value(),
        );
        move || drop(stop.call0(&JsValue::NULL))
    });
    let height = Some(measured.1).filter(|_| measured.0 == preview);
    let code = AttrValue::from(match *form {
        Form::Iframe => snippet::iframe(&link, &settings, height.unwrap_or(HEIGHT_UNTIL_MEASURED)),
        Form::Markdown => snippet::markdown(&link),
        Form::Element => {
            // The element has no link to take the moment from.
            let mut settings = (*settings).clone();
            settings.start.get_or_insert(props.at);
            snippet::element(&site_address(), &props.script, props.seed, &settings)
        }
    });
    let copy = {
        let (code, copied) = (code.clone(), copied.setter());
        move |_| {
            let (code, copied) = (code.clone(), copied.clone());
            spawn_local(async move { copied.set(Some((code.clone(), bridge::copy(&code).await))) });
        }
    };
    let status = match &*copied {
        Some((text, true)) if *text == code => message!("embed-copied"),
        Some((text, false)) if *text == code => message!("embed-not-copied"),
        _ => Message::default(),
    };
    let forms = [Form::Iframe, Form::Element, Form::Markdown].map(|option| {
        let choose = form.setter();
        choice(Kind::Radio("embed-form"), &option.label(), *form == option, (move |_| choose.set(option)).into())
    });
    let change_settings = settings.setter();

    html! {
        <div class="embed-dialog">
            <div class="embed-controls">
                { group(&message!("embed-embed-as"), forms.into_iter().collect()) }
                <p class="muted">{ words(&form.advice()) }</p>
                if *form != Form::Markdown {
                    <Choices settings={(*settings).clone()} onchange={move |next| change_settings.set(next)} />
                }
                <textarea aria-label={words(&message!("embed-code-to-paste"))} readonly=true rows="6" value={code} />
                <div class="row">
                    <button class="button primary" disabled={*form == Form::Iframe && height.is_none()} onclick={copy}>
                        { words(&message!("embed-copy-code")) }
                    </button>
                    <span role="status">{ words(&status) }</span>
                </div>
            </div>
            <section class="embed-preview" aria-label={words(&message!("embed-preview"))}>
                if *form == Form::Markdown {
                    <a href={link} target="_blank" rel="noopener">{ snippet::link_text() }</a>
                } else {
                    // A new frame for each address, since navigating the old one would add to the Back button's history.
                    <iframe key={preview.clone()} title={words(&message!("embed-preview-of-embed"))} src={preview.clone()}
                        height={height.unwrap_or(HEIGHT_UNTIL_MEASURED).to_string()} />
                }
            </section>
        </div>
    }
}
