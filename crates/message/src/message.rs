//! A message, and its forms in JSON and on the wire.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Argument;

type Arguments = Vec<(Cow<'static, str>, Argument)>;

/// Something to tell a person. As a string, and in JSON, it is its English. `Backticks` mark names.
///
/// Code that must tell messages apart looks at [`Message::code`] and [`Message::argument`], never at the words.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Message(Arc<Parts>);

/// Behind a pointer, so that the code which moves, copies or drops a message is short.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Parts {
    code: Cow<'static, str>,
    arguments: Arguments,
    english: String,
}

impl Message {
    /// Text that is the same in every language: a name, the user's own words, or what kubectl or the API server prints.
    pub fn verbatim(text: impl Into<String>) -> Message {
        Message::from_parts("".into(), Vec::new(), text.into())
    }

    pub(crate) fn from_parts(code: Cow<'static, str>, arguments: Arguments, english: String) -> Message {
        Message(Arc::new(Parts { code, arguments, english }))
    }

    /// Its name in the catalogue. Empty for verbatim text.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// What fills its gaps, by name.
    pub fn arguments(&self) -> impl Iterator<Item = (&str, &Argument)> {
        self.0.arguments.iter().map(|(name, argument)| (&**name, argument))
    }

    /// The argument of this name.
    pub fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments().find(|(each, _)| *each == name).map(|(_, argument)| argument)
    }

    /// Its words in English.
    pub fn english(&self) -> &str {
        &self.0.english
    }
}

impl Deref for Message {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.english
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0.english)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&self.0.english, formatter)
    }
}

impl PartialEq<str> for Message {
    fn eq(&self, english: &str) -> bool {
        self.0.english == english
    }
}

impl PartialEq<&str> for Message {
    fn eq(&self, english: &&str) -> bool {
        self.0.english == *english
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&self.0.english)
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Message, D::Error> {
        if deserializer.is_human_readable() {
            String::deserialize(deserializer).map(Message::verbatim)
        } else {
            Deserialize::deserialize(deserializer).map(Message)
        }
    }
}
