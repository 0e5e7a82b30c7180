//! Share just this question: the search for a short link, and then all that the link holds.

use std::cell::Cell;
use std::rc::Rc;

use schedlab_message::{Message, message};
use schedlab_protocol::question::{Asked, Search, Shrunk};
use schedlab_protocol::{Request, Response};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::text::sentence;
use super::{Dispatch, Ui, show};
use crate::bridge;
use crate::event::{Dialog, Event};
use crate::language::words;

/// The control that opens the dialog. An embed has none, as it has no Share.
pub fn share_button(ui: &Ui, label: &Message, asked: Asked) -> Html {
    let onclick = ui.dispatch.on(show(Dialog::Question(asked)));
    html! {
        if !ui.state.options.embedded {
            <button type="button" class="link" title={words(&message!("question-hint"))} {onclick}>{words(label)}</button>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub asked: Asked,
    pub dispatch: Dispatch,
}

/// The search changes nothing, so it goes straight to the engine and not through the reducer.
#[component]
pub fn QuestionDialog(props: &Props) -> Html {
    let (search, choice) = (use_state_eq(|| Search::Working(Default::default())), use_state_eq(Choice::default));
    let show = search.setter();
    use_effect_with(props.asked.clone(), |asked| {
        let (request, is_open) = (Request::Shrink(Some(asked.clone())), Rc::new(Cell::new(true)));
        let goes_on = is_open.clone();
        spawn_local(async move {
            while goes_on.get() {
                let search = match bridge::ask(&request).await {
                    Ok(Response::Search(search)) => search,
                    Ok(Response::Failed(problem)) | Err(problem) => Search::Failed(problem),
                    Ok(_) => break,
                };
                goes_on.set(goes_on.get() && matches!(search, Search::Working(_)));
                show.set(search);
            }
        });
        move || {
            if is_open.replace(false) {
                drop(bridge::ask(&Request::Shrink(None)));
            }
        }
    });
    let close = props.dispatch.on(Event::Show(None));
    let (status, rest) = match &*search {
        Search::Working(size) => {
            let cancel = html! { <button type="button" class="button" onclick={close}>{words(&message!("page-cancel"))}</button> };
            (
                size.progress(),
                html! { <div class="row"><progress aria-label={words(&message!("page-progress"))} />{cancel}</div> },
            )
        }
        Search::Done(shrunk) => (shrunk.summary(), result(shrunk, &choice)),
        Search::Failed(problem) => (problem.clone(), Html::default()),
    };
    // The focus stays here while the rest changes.
    html! { <div class="question-dialog"><p role="status" tabindex="-1" autofocus=true>{sentence(&status)}</p>{rest}</div> }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Choice {
    has_neutral_names: bool,
    /// Whether the browser let the page copy that link, if that has been tried.
    is_copied: Option<bool>,
}

fn result(shrunk: &Shrunk, choice: &UseStateHandle<Choice>) -> Html {
    let Choice { has_neutral_names, is_copied } = **choice;
    let warning = |text: &Message| html! { <div class="finding warning" role="alert"><p>{sentence(text)}</p></div> };
    let (choose, copied) = (choice.setter(), choice.setter());
    let toggle = move |_| choose.set(Choice { has_neutral_names: !has_neutral_names, is_copied: None });
    let about_names =
        if has_neutral_names { message!("question-neutral-hint") } else { message!("question-own-names") };
    let link = shrunk.link(has_neutral_names);
    let sending = link.as_ref().map_or_else(warning, |link| {
        let (url, script) = (bridge::link_to(&link.fragment), link.script.clone());
        let text = url.clone();
        let copy = move |_| {
            let (text, copied) = (text.clone(), copied.clone());
            spawn_local(async move { copied.set(Choice { has_neutral_names, is_copied: Some(bridge::copy(&text).await) }) });
        };
        let note = match is_copied {
            Some(true) => message!("question-copied"),
            Some(false) => message!("question-not-copied"),
            None => message!("question-length", length = url.len()),
        };
        html! {
            <>
                <pre class="code" tabindex="0" role="group" aria-label={words(&message!("question-script"))}>{&link.script}</pre>
                {shrunk.warnings(url.len()).iter().map(warning).collect::<Html>()}
                <input aria-label={words(&message!("share-link"))} readonly=true value={url} />
                <div class="row">
                    <button type="button" class="button primary" onclick={copy}>{words(&message!("share-copy-link"))}</button>
                    <button type="button" class="button" onclick={move |_| bridge::download("question.sh", &script)}>
                        {words(&message!("share-download-script"))}
                    </button>
                    <span class="muted" aria-live="polite">{words(&note)}</span>
                </div>
            </>
        }
    });
    let answer = &link.unwrap_or(&shrunk.with_own_names).answer;
    html! {
        <>
            <blockquote>{for answer.iter().map(|line| html! { <>{sentence(line)}{" "}</> })}</blockquote>
            <div class="row">
                <label class="choice">
                    <input type="checkbox" checked={has_neutral_names} onchange={toggle} />{words(&message!("question-neutral-names"))}
                </label>
                <span class="muted">{words(&about_names)}</span>
            </div>
            {sending}
        </>
    }
}
