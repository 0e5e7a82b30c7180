//! Explaining the field under the pointer.

use std::ops::Range;

use schedlab_api::Release;
use schedlab_api::schema::{self, Shape};

use crate::caret::{Caret, is_word_character};

/// What a word in a manifest means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hover {
    /// The bytes of the word.
    pub range: Range<usize>,
    /// The field and its type, such as `tolerationSeconds: int64`, or the kind.
    pub title: String,
    /// A sentence or two.
    pub text: &'static str,
}

/// Explains the key or value at a byte offset, if its field bears on scheduling.
pub fn hover(text: &str, offset: usize, release: Release) -> Option<Hover> {
    let end = text.len() - text.get(offset..)?.trim_start_matches(is_word_character).len();
    let caret = Caret::at(text, end, release)?;
    let range = caret.word_start..end;
    let word = Some(&text[range.clone()]).filter(|word| !word.is_empty() && *word != "-")?;
    let field = match caret.inside.shape() {
        Shape::Struct(_) if caret.is_on_key => caret.inside.field(word)?,
        _ => caret.fields.last()?,
    };
    if field.name == "kind" && !caret.is_on_key {
        let description = schema::root(&crate::caret::kind_named(word)?)?.description()?;
        return Some(Hover { range, title: word.to_owned(), text: description });
    }
    Some(Hover { range, title: format!("{}: {}", field.name, field.value_type.name()), text: field.description()? })
}
