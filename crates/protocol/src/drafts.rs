//! What the user has typed and not applied. Links and saved work hold these as JSON, so the fields' names are permanent.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::File;

/// All the drafts of one scenario.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drafts {
    pub files: Vec<Draft>,
    pub script: Option<ScriptDraft>,
}

/// A draft of a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    pub text: Rc<str>,
    /// The text that the user began from, which tells their changes from those made meanwhile.
    pub base: Option<Rc<str>>,
}

/// A draft of the script.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScriptDraft {
    pub text: Rc<str>,
    /// The latest script whose commands it has taken in.
    pub base: Rc<str>,
}

impl Drafts {
    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.script.is_none()
    }

    /// The draft of the file with this name.
    pub fn file(&self, name: &str) -> Option<&Draft> {
        self.files.iter().find(|draft| draft.name == name)
    }
}

impl Draft {
    pub fn to_file(&self) -> File {
        File { name: self.name.clone(), text: Rc::clone(&self.text) }
    }
}
