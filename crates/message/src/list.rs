//! Several things in one message. Even the commas and spaces come from the catalogue.

use crate::{Message, message};

/// How many names a sentence lists before it counts the rest.
const NAMES_LISTED: usize = 3;

/// "a", "a and b", "a, b and c".
pub fn list(items: &[Message]) -> Message {
    match items {
        [] => Message::default(),
        [only] => only.clone(),
        [most @ .., last] => {
            message!("list-and", most = join(most, &|first, second| message!("list-comma", first, second)), last)
        }
    }
}

/// "`a`", "`a` and `b`", "`a`, `b`, `c` and 7 more".
pub fn names(names: impl IntoIterator<Item = impl AsRef<str>>) -> Message {
    let mut names = names.into_iter();
    let mut items: Vec<_> = names.by_ref().take(NAMES_LISTED).map(|name| quoted(name.as_ref())).collect();
    let count = names.count();
    items.extend((count > 0).then(|| message!("list-more", count)));
    list(&items)
}

/// Whole sentences, one after another.
pub fn sentences(sentences: &[Message]) -> Message {
    join(sentences, &|first, second| message!("list-sentences", first, second))
}

fn quoted(name: &str) -> Message {
    Message::verbatim(format!("`{name}`"))
}

/// Joins halves, so that a long list does not nest deeply.
fn join(items: &[Message], pair: &dyn Fn(Message, Message) -> Message) -> Message {
    match items {
        [] => Message::default(),
        [only] => only.clone(),
        _ => {
            let (first, second) = items.split_at(items.len() / 2);
            pair(join(first, pair), join(second, pair))
        }
    }
}
