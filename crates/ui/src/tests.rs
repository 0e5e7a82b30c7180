//! The reducer's promises, with the real engine and a browser in memory.

mod browser;
mod language;
mod large_work;
mod lesson_links;
mod page;
mod random;
mod steps;
mod what_if;
mod work;
