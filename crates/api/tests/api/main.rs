//! The API's types and rules. What a real control plane confirms is in the conformance cases; these cover the edges.

mod admission;
mod compact;
mod documents;
mod json;
mod releases;
mod selectors;
mod values;

use schedlab_api::{Value, yaml};

/// The value of a text that holds one document.
#[track_caller]
fn value(text: &str) -> Value {
    yaml::load(text).unwrap().remove(0).value
}

/// A seeded stream of choices for the property tests.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    /// Up to `most` of the pieces, joined.
    fn text(&mut self, pieces: &[&str], most: usize) -> String {
        (0..self.below(most + 1)).map(|_| pieces[self.below(pieces.len())]).collect()
    }
}
