//! Ordered maps, sets and sorting that compile to little code.
//!
//! Rust compiles generic code again for each type that it is used with. In the browser, each copy of the standard
//! library's `BTreeMap` or `sort` is several kilobytes, and the engine would have dozens. These have the same results,
//! and a fraction of the code. The map and the set have the standard names, so that a file chooses with its `use` line.

mod iter;
mod map;
mod set;
mod sort;

pub use iter::{Iter, Keys, Values};
pub use map::{BTreeMap, Entry};
pub use set::BTreeSet;
pub use sort::Sort;
