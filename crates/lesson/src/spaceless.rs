//! Two of CommonMark's rules assume spaces between words. This eases them for Japanese and Chinese.

/// Unicode keeps this character for a program's own use, and the parser takes it for a letter.
const LETTER: char = '\u{fdd0}';

/// Han, kana, and their punctuation. Korean has spaces.
fn is_spaceless(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{30ff}' | '\u{31f0}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ff9f}')
        || ('\u{20000}'..='\u{3ffff}').contains(&c)
}

/// Asterisks beside punctuation count only if a space is on their other side, so `**予想。**新しい` would show them. This
/// puts a letter between the two, which [`restore`] takes out of the parsed text.
pub(crate) fn ease_emphasis(text: &str) -> String {
    let is_punctuation = |c: char| !c.is_alphanumeric() && !c.is_whitespace() && c != '\\';
    let is_in_word = |c: char| is_spaceless(c) && c.is_alphanumeric();
    let (mut eased, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(start) = rest.find('*') {
        let after_run = rest[start..].trim_start_matches('*');
        eased.push_str(&rest[..start]);
        let (before, after) = (eased.chars().next_back().unwrap_or(' '), after_run.chars().next().unwrap_or(' '));
        let hinders = |own: char, other: char| {
            is_punctuation(own) && (is_in_word(other) || is_spaceless(own) && other.is_alphanumeric())
        };
        eased.extend(hinders(before, after).then_some(LETTER));
        eased.push_str(&rest[start..rest.len() - after_run.len()]);
        eased.extend(hinders(after, before).then_some(LETTER));
        rest = after_run;
    }
    eased + rest
}

/// A piece of eased text, as it was written.
pub(crate) fn restore(text: &str) -> String {
    text.replace(LETTER, "")
}

/// Whether a line that is wrapped between these two texts goes on with no space.
pub(crate) fn joins(before: &str, after: &str) -> bool {
    let is_word = |c: &char| !c.is_whitespace() && !"*_~>[".contains(*c) && *c != LETTER;
    [before.chars().rev().find(is_word), after.chars().find(is_word)].iter().all(|c| c.is_some_and(is_spaceless))
}
