//! The playground's page. Internal: it may change in any release.
//!
//! Everything that happens is an `Event`. The reducer in `state` turns it into a new state and a list of effects, and
//! touches no browser API, so it is tested natively. `app` carries out the effects, and `components` draws the state.
//! Words are `Message`s until `language::words` gives their text.

mod app;
mod bridge;
mod browser;
mod components;
mod dom;
mod embed;
mod event;
mod language;
mod lesson;
mod options;
mod problem;
mod samples;
mod state;
mod tab;
#[cfg(test)]
mod tests;
mod viewport;
mod work;

use wasm_bindgen::prelude::wasm_bindgen;

/// Draws the page into the element with the id `app`.
#[wasm_bindgen]
pub fn start() {
    language::follow();
    if let Some(root) = dom::find("#app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
