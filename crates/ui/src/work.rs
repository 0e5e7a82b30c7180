//! A user's work, as it is saved in the browser. The bridge adds the format's version.

use std::rc::Rc;

use schedlab_protocol::File;
use serde::{Deserialize, Serialize};

/// A scenario, the moment shown, and whatever was typed but not yet applied.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Work {
    pub title: String,
    pub script: Rc<str>,
    /// In decimal, since JavaScript's numbers cannot hold every seed.
    pub seed: String,
    pub at: i64,
    pub step: u32,
    pub drafts: Vec<File>,
    pub script_draft: Option<Rc<str>>,
    /// The id of the lesson that it was done for.
    pub lesson: Option<String>,
}

/// A line in the list of earlier work.
#[derive(Deserialize)]
pub struct SavedWork {
    pub id: String,
    pub title: String,
    /// When it was saved, in the user's own format.
    pub saved: String,
}
