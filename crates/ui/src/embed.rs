//! The iframe view's options, and the dialog that writes the code to embed a scenario.

mod choices;
mod dialog;
mod settings;
mod snippet;

use wasm_bindgen::prelude::*;

pub use self::dialog::EmbedDialog;
use self::settings::Settings;
use crate::options::Options;

#[wasm_bindgen(raw_module = "#bridge")]
extern "C" {
    #[wasm_bindgen(js_name = queryParameter)]
    fn query_parameter(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = siteAddress)]
    fn site_address() -> String;
    /// Calls `on_height` whenever the dialog's preview reports its height, until the function returned is called.
    #[wasm_bindgen(js_name = watchPreview)]
    fn watch_preview(on_height: JsValue) -> js_sys::Function;
}

/// The options that the page's address asks for. Without `?embed`, it is the full playground.
pub fn options() -> Options {
    match query_parameter("embed") {
        Some(_) if crate::browser::address().lesson().is_some() => {
            let mut options = Settings::read(&query_parameter).to_options();
            // A lesson is taken by running commands, and its goals are met by typing them.
            options.panels.terminal |= query_parameter("panels").is_none();
            Options { read_only: false, ..options }
        }
        Some(_) => Options {
            release: query_parameter("kubernetes").filter(|release| !release.trim().is_empty()),
            ..Settings::read(&query_parameter).to_options()
        },
        None => Options::default(),
    }
}
