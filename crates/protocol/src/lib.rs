//! The plain data that the page and the engine exchange. Internal: it may change in any release.

pub mod why;
