//! Sound YAML that kubectl reads in a way that its author is unlikely to expect.

use schedlab_api::compact::BTreeMap;
use schedlab_api::error::quoted;
use schedlab_api::yaml::{Node, Style};
use schedlab_message::message;

use crate::content::INVALID_VALUE;
use crate::diagnostic::{Diagnostic, Fix, MOST_DIAGNOSTICS, source};

/// Adds a warning for each surprise inside a node of `text`. `is_strict` says that its reader refuses a repeated key.
pub(crate) fn find(text: &str, node: Node, is_strict: bool, found: &mut Vec<Diagnostic>) {
    let mut first_uses = BTreeMap::new();
    for child in node.children() {
        if found.len() >= MOST_DIAGNOSTICS {
            return;
        }
        if let Some((key, span)) = child.key().zip(child.key_span()).filter(|(key, _)| *key != "<<") {
            // Where a repeated key is an error, it has been reported.
            let is_reported =
                || is_strict && found.iter().any(|other| other.span.line == span.line && other.code == INVALID_VALUE);
            if let Some(earlier) = first_uses.insert(key, span.line).filter(|_| !is_reported()) {
                let message = message!("assist-repeated-key", key = quoted(key), line = earlier);
                found.push(Diagnostic::warning("repeated-key", span, message));
            }
            let written = source(text, span);
            if matches!(key, "true" | "false") && written != key && written.starts_with(char::is_alphabetic) {
                let message = message!("assist-boolean-key", written, key);
                found.push(Diagnostic::warning("boolean-key", span, message).with_fixes([Fix::change_to(
                    span,
                    &quoted(written),
                    true,
                )]));
            }
        }
        found.extend(octal(text, child));
        find(text, child, is_strict, found);
    }
}

fn octal(text: &str, node: Node) -> Option<Diagnostic> {
    // File modes are meant to be octal.
    node.key().filter(|key| node.style() == Style::Plain && !key.ends_with("ode"))?;
    let written = source(text, node.value_span());
    let value = u64::from_str_radix(written.strip_prefix('0')?, 8).ok().filter(|&value| value >= 8)?;
    let message = message!("assist-octal", written, value);
    let fix = Fix::change_to(node.value_span(), written.trim_start_matches('0'), false);
    Some(Diagnostic::warning("octal-number", node.value_span(), message).with_fixes([fix]))
}
