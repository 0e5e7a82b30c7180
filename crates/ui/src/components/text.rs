//! Small pieces of text. Whatever they are given stays text.

use schedlab_message::{Message, message};
use schedlab_protocol::printable;
use schedlab_protocol::why::Outcome;
use yew::prelude::*;

use crate::language::words;

/// A sentence whose `backticks` mark names.
pub fn sentence(message: &Message) -> Html {
    sentence_with(message, &code)
}

/// The same, with each name drawn by `name`.
pub fn sentence_with(message: &Message, name: &dyn Fn(&str) -> Html) -> Html {
    let text = words(message);
    // A lone backtick, which can only be the user's, is shown as it is.
    let pieces = text.splitn(text.matches('`').count() / 2 * 2 + 1, '`');
    pieces.enumerate().map(|(index, piece)| if index % 2 == 1 { name(piece) } else { piece.into() }).collect()
}

pub fn code(text: &str) -> Html {
    html! { <code>{&*printable(text)}</code> }
}

/// Words in an element of their own, for styling.
pub fn span(class: &'static str, message: &Message) -> Html {
    html! { <span {class}>{words(message)}</span> }
}

/// The same for what is never translated.
pub fn name_span(class: &'static str, text: &str) -> Html {
    html! { <span {class}>{&*printable(text)}</span> }
}

/// A name that gives way in its middle when room is short, since the end is what tells generated names apart. A screen
/// reader takes its two parts for two words, so whatever holds it needs a label.
pub fn keeping_end(class: &'static str, name: &str) -> Html {
    const KEPT: usize = 6;
    const LONGEST_LAST_PART: usize = 16;
    let name = &*printable(name);
    let last_part = name.rfind(['-', '/']).filter(|at| name.len() - at <= LONGEST_LAST_PART);
    let last_letters = || name.char_indices().nth_back(KEPT - 1).map_or(0, |(at, _)| at);
    let (start, end) = name.split_at(last_part.unwrap_or_else(last_letters));
    html! { <span class={classes!("keeps-end", class)}><span>{start}</span>{end}</span> }
}

/// A name such as a feature gate's, which wraps between its words.
pub fn camel_case(name: &str) -> Html {
    let pairs = name.char_indices().skip(1).zip(name.chars());
    let ends = pairs.filter(|((_, next), last)| next.is_uppercase() && last.is_lowercase()).map(|((at, _), _)| at);
    let mut start = 0;
    let word = |end| html! { <>{&name[std::mem::replace(&mut start, end)..end]}<wbr /></> };
    ends.chain([name.len()]).map(word).collect()
}

/// What a panel says when it has nothing to show.
pub fn empty(text: &Message) -> Html {
    html! { <p class="empty">{sentence(text)}</p> }
}

/// Short labels, with commas between them.
pub fn labels(items: Vec<Message>) -> Message {
    items.into_iter().reduce(|first, second| message!("list-comma", first, second)).unwrap_or_default()
}

pub fn pod_count(count: u32) -> Message {
    message!("nodes-pod-count", count)
}

/// `part` of `whole` in hundredths of a percent, from 0 to 10,000. Integers keep float formatting out of the module.
pub fn share(part: i64, whole: i64) -> i64 {
    (part as f64 / whole.max(1) as f64 * 10_000.0).clamp(0.0, 10_000.0) as i64
}

/// A style that sets `--share`, which the style sheets turn into a position, a width or an angle.
pub fn share_style(part: i64, whole: i64) -> String {
    format!("--share:{}", share(part, whole))
}

/// The class that colours a workload.
pub fn owner_class(owner: u32) -> String {
    format!("owner-{}", owner % 8)
}

pub fn outcome_class(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Feasible => "feasible",
        Outcome::Blocked => "blocked",
        Outcome::NotExamined => "not-examined",
    }
}
