//! Messages as bytes.
//!
//! Postcard writes no field names, so it adds far less to both WebAssembly modules than JSON would. The price is that
//! no type on the wire may skip a field, and that the page and the engine must come from one build.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The bytes of a request or a response.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Writing plain data to memory cannot fail, and no bytes would be refused by `decode`.
    postcard::to_allocvec(message).unwrap_or_default()
}

/// The message in `bytes`, unless they are damaged.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Action, Cursor, Request, Scenario, Step, Viewport};

    fn request() -> Request {
        Request::Step(Box::new(Step {
            revision: 3,
            scenario: Some(Scenario { script: "echo '日本語'\n".into(), seed: u64::MAX }),
            cursor: Cursor::after(1 << 40),
            action: Action::Advance(1000),
            viewport: Viewport::default(),
        }))
    }

    #[test]
    fn a_request_survives_the_wire() {
        assert!(decode(&encode(&request())) == Some(request()));
    }

    #[test]
    fn a_cut_off_message_is_refused() {
        let bytes = encode(&request());
        assert!((0..bytes.len()).all(|length| decode::<Request>(&bytes[..length]).is_none()));
    }
}
