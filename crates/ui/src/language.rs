//! Where messages become text.

use schedlab_message::Message;

/// A message's words, in the page's language. Call it while drawing, and keep the message and not the text.
///
/// A message is also a string, so the compiler lets one be drawn without this. `tests/language.rs` does not.
pub fn words(message: &Message) -> String {
    #[cfg(test)]
    if IS_MASKED.get() {
        return "•".repeat(message.english().len().min(1));
    }
    message.english().to_owned()
}

/// The same without the backticks that mark names, for where there can be no formatting.
pub fn plain_words(message: &Message) -> String {
    words(message).replace('`', "")
}

#[cfg(test)]
thread_local! {
    /// Hides all words, so that any which are left did not come this way.
    pub static IS_MASKED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}
