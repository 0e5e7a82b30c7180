//! A scenario that can be scrubbed, edited and shared. Internal: it may change in any release.
//!
//! The cluster is a pure function of script, seed and cursor. A [`Session`] makes that function cheap to call again
//! and again, by keeping checkpoints, and turns what a user does at the cursor into a new script.

mod checkpoints;
mod edit;
mod future;
pub mod lesson_link;
pub mod link;
mod outcome;
mod seek;
mod session;
pub mod share;

pub use edit::written_file;
pub use future::Future;
pub use outcome::{Digest, ENGINE_REVISION};
pub use seek::{Goal, is_step};
pub use session::Session;
