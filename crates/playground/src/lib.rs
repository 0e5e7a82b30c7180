//! The engine's side of the page: answers each request of `schedlab_protocol`. Internal: it may change in any release.
//!
//! Everything that a [`Playground`] holds is a cache. A new one that is given the page's scenario and cursor gives the
//! same cluster, which is how the page survives a crashed worker.

mod action;
mod advice;
mod apply;
mod click;
mod convert;
mod default_class;
mod draft;
mod dump_reading;
mod figure;
mod files;
mod fixes;
mod follow;
mod import_report;
mod lesson;
mod opened;
mod playground;
mod preview;
mod question;
mod release;
mod reseed;
mod review;
mod share;
mod typed;
mod typing;
mod view;
mod what_if;
mod workload_tabs;

pub use dump_reading::DumpReading;
pub use playground::Playground;
