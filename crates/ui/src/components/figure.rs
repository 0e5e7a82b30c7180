//! The Figure dialog: choose a part of the scenario, see it as an SVG, and download that.

use schedlab_message::{Message, message};
use schedlab_protocol::{Figure, FigureQuery, Request, Response, Scenario};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::text::sentence;
use crate::language::words;
use crate::{bridge, dom};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scenario: Scenario,
}

/// Drawing changes nothing, so it goes straight to the engine and not through the reducer.
#[component]
pub fn FigureDialog(props: &Props) -> Html {
    let query = use_state(|| FigureQuery { scenario: props.scenario.clone(), ..FigureQuery::default() });
    let figure = use_state(Figure::default);
    let show = figure.setter();
    use_effect_with((*query).clone(), |query| {
        let answer = bridge::ask(&Request::Figure(query.clone()));
        spawn_local(async move {
            show.set(match answer.await {
                Ok(Response::Figure(figure)) => figure,
                Ok(Response::Failed(problem)) | Err(problem) => Figure { warnings: vec![problem], ..Figure::default() },
                Ok(_) => Figure::default(),
            });
        });
    });
    let field = |label: Message, example: &'static str, part: fn(&mut FigureQuery) -> &mut String| {
        let query = query.clone();
        let onchange = move |event: web_sys::Event| {
            let mut next = (*query).clone();
            *part(&mut next) = dom::input_value(&event).trim().to_owned();
            query.set(next);
        };
        html! {
            <label class="field">
                {words(&label)}<input type="text" placeholder={example} spellcheck="false" autocapitalize="none" {onchange} />
            </label>
        }
    };
    let toggle = {
        let query = query.clone();
        move |_| query.set(FigureQuery { is_still: !query.is_still, ..(*query).clone() })
    };
    let svg = figure.svg.clone();
    let source = format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&svg));
    html! {
        <div class="figure-dialog">
            // The focus starts here, so that a phone's keyboard does not cover the picture.
            <p class="muted" tabindex="-1" autofocus=true>{words(&message!("drawing-purpose"))}</p>
            if !svg.is_empty() { <img src={source} alt={words(&message!("embed-preview"))} /> }
            {for figure.warnings.iter().map(|warning| html! {
                <div class="finding warning" role="alert"><p>{sentence(warning)}</p></div>
            })}
            <div class="fields">
                {field(message!("drawing-from"), "0:00", |query| &mut query.from)}
                {field(message!("drawing-to"), "", |query| &mut query.to)}
                {field(message!("drawing-nodes"), "", |query| &mut query.nodes)}
                {field(message!("drawing-namespaces"), "", |query| &mut query.namespaces)}
            </div>
            <div class="row">
                <button class="button primary" disabled={svg.is_empty()} onclick={move |_| bridge::download("figure.svg", &svg)}>
                    {words(&message!("drawing-download"))}
                </button>
                <label class="choice">
                    <input type="checkbox" checked={query.is_still} onchange={toggle} />{words(&message!("drawing-still"))}
                </label>
            </div>
        </div>
    }
}
