//! Between the engine's types and the page's.

use std::ops::Range;

use schedlab_api::Time;
use schedlab_cluster::Pod;
use schedlab_message::{Message, list, message};
use schedlab_protocol::{Cursor, PodName, Slice, Window};

pub(crate) fn engine_cursor(cursor: Cursor) -> schedlab_scenario::Cursor {
    schedlab_scenario::Cursor { at: Time(cursor.at), step: cursor.step }
}

pub(crate) fn page_cursor(cursor: schedlab_scenario::Cursor) -> Cursor {
    Cursor { at: cursor.at.0, step: cursor.step }
}

pub(crate) fn pod_name(namespace: &str, name: &str) -> PodName {
    PodName { namespace: namespace.to_owned(), name: name.to_owned() }
}

/// A count as the page takes it. No limit of the engine comes near the largest one.
pub(crate) fn count(number: usize) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}

/// The indexes that `window` covers in a list of this length. A window past the end is moved back.
pub(crate) fn window_range(window: Window, length: usize) -> Range<usize> {
    let size = length.min(window.count as usize);
    let start = (length - size).min(window.start as usize);
    start..start + size
}

/// The items that fall in `window`, each as `show` makes it.
pub(crate) fn slice<T, U>(items: &[T], window: Window, show: impl FnMut(&T) -> U) -> Slice<U> {
    let range = window_range(window, items.len());
    Slice { start: count(range.start), total: count(items.len()), items: items[range].iter().map(show).collect() }
}

/// As kubectl takes it: `deployment/api`.
pub(crate) fn object_title(kind: &str, name: &str) -> String {
    format!("{}/{name}", kind.to_ascii_lowercase())
}

/// A few names in backticks, as "`a`, `b` and 3 more".
pub(crate) fn listed(names: &[&str]) -> Message {
    const MOST: usize = 4;
    let mut items: Vec<_> = names.iter().take(MOST).map(|name| Message::verbatim(format!("`{name}`"))).collect();
    items.extend((names.len() > MOST).then(|| message!("list-more", count = names.len() - MOST)));
    list(&items)
}

/// Each on a line of its own.
pub(crate) fn lines(items: &[Message]) -> Message {
    items.iter().cloned().reduce(|first, second| message!("notice-lines", first, second)).unwrap_or_default()
}

/// Short labels, with commas between them.
pub(crate) fn labels(items: Vec<Message>) -> Message {
    items.into_iter().reduce(|first, second| message!("list-comma", first, second)).unwrap_or_default()
}

/// Text that the user is looking for, whatever its case.
pub(crate) struct Search(String);

impl Search {
    pub(crate) fn new(text: &str) -> Search {
        Search(text.trim().to_ascii_lowercase())
    }

    /// Whether there is nothing to look for, so that everything is found.
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn finds(&self, text: &str) -> bool {
        self.is_empty() || text.to_ascii_lowercase().contains(&self.0)
    }

    /// Whether it finds the pod's name, its namespace, or its workload as kubectl names that.
    pub(crate) fn finds_pod(&self, pod: &Pod) -> bool {
        self.finds(pod.name())
            || self.finds(pod.namespace())
            || self.finds(&pod.workload().name)
            || (self.0.contains('/')
                && (self.finds(&object_title(&pod.workload().kind, &pod.workload().name))
                    || self.finds(&format!("{}/{}", pod.namespace(), pod.name()))))
    }
}

/// The editor counts UTF-16 units, and the engine bytes.
pub(crate) fn utf16_offset(text: &str, byte: usize) -> u32 {
    count(text.char_indices().take_while(|(at, _)| *at < byte).map(|(_, c)| c.len_utf16()).sum())
}

/// The inverse of [`utf16_offset`]. An offset inside a character is taken as its start.
pub(crate) fn byte_offset(text: &str, utf16: u32) -> usize {
    let mut units = 0;
    let past = text.char_indices().find(|(_, c)| {
        units += c.len_utf16();
        units > utf16 as usize
    });
    past.map_or(text.len(), |(at, _)| at)
}
