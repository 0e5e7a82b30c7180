//! The engine as a WebAssembly module. Internal: it may change in any release.
//!
//! The page's worker calls [`handle`]. The npm package wraps [`Simulation`] in the public API of `npm/src/index.ts`.

mod dump;
mod simulation;

use std::cell::RefCell;

use schedlab_message::message;
use schedlab_playground::Playground;
use schedlab_protocol::{Response, wire};
use wasm_bindgen::prelude::wasm_bindgen;

pub use dump::DumpReader;
pub use simulation::Simulation;

/// Faster and smaller than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static PLAYGROUND: RefCell<Playground> = RefCell::default();
}

/// Answers one of the page's requests. Both are encoded by `schedlab_protocol::wire`.
#[wasm_bindgen]
pub fn handle(request: &[u8]) -> Vec<u8> {
    wire::encode(&match wire::decode(request) {
        Some(request) => PLAYGROUND.with_borrow_mut(|playground| playground.handle(request)),
        None => Response::Failed(message!("download-engine-mismatch")),
    })
}
