//! Reads a large dump for the page, in a worker of its own.

use schedlab_playground::DumpReading;
use schedlab_protocol::{Response, wire};
use wasm_bindgen::prelude::wasm_bindgen;

/// See [`DumpReading`].
#[wasm_bindgen]
#[derive(Default)]
pub struct DumpReader(DumpReading);

#[wasm_bindgen]
impl DumpReader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> DumpReader {
        DumpReader::default()
    }

    pub fn push(&mut self, piece: &str) -> bool {
        self.0.push(piece)
    }

    /// What it throws is an encoded [`Response::Failed`].
    pub fn finish(self, name: &str, fits: bool) -> Result<Option<String>, Vec<u8>> {
        self.0.finish(name, fits).transpose().map_err(|problem| wire::encode(&Response::Failed(problem)))
    }
}
