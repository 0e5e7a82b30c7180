//! Which addresses a lesson or an index may name. Both lists say what is allowed, so anything unforeseen is refused.

use schedlab_protocol::lesson::lesson_stem;

/// The path, if it can only mean a file in the same folder or below it.
pub(crate) fn local_path(address: &str) -> Option<&str> {
    let path = address.strip_prefix("./").unwrap_or(address);
    let is_plain = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || "-_.".contains(c);
    let is_name = |name: &str| !name.is_empty() && !name.starts_with('.') && name.chars().all(is_plain);
    path.split('/').all(is_name).then_some(path)
}

/// Whether it is a web page, which the reader may choose to visit but which is never fetched for them.
pub(crate) fn is_web_page(address: &str) -> bool {
    address.starts_with("https://") || address.starts_with("http://")
}

/// The same as [`local_path`], but a lesson may be in a folder above. It is only ever looked up in the index.
pub(crate) fn link_path(address: &str) -> Option<&str> {
    let is_lesson_above = || lesson_stem(address).is_some() && local_path(address.trim_start_matches("../")).is_some();
    local_path(address).or_else(|| is_lesson_above().then_some(address))
}
