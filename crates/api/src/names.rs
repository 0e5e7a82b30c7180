//! The syntax of names, label keys and label values. Each check returns the API server's complaints, or none.

use crate::byte_set::byte_set;

const LABEL_SYNTAX: &str = "consist of alphanumeric characters, '-', '_' or '.', and must start and end with an \
    alphanumeric character";
const LABEL_KEY_EXAMPLES: &str = "(e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is \
    '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')";

/// Checks the key of a label, taint or annotation: an optional DNS subdomain and `/`, then a name.
pub fn label_key(key: &str) -> Vec<String> {
    let mut problems = Vec::new();
    let name = match key.split_once('/') {
        None => key,
        Some((_, name)) if name.contains('/') => {
            return vec![format!(
                "a qualified name must {LABEL_SYNTAX} {LABEL_KEY_EXAMPLES} with an optional DNS subdomain prefix and \
                 '/' (e.g. 'example.com/MyName')"
            )];
        }
        Some(("", name)) => {
            problems.push("prefix part must be non-empty".to_owned());
            name
        }
        Some((prefix, name)) => {
            problems.extend(dns_subdomain(prefix).iter().map(|problem| format!("prefix part {problem}")));
            name
        }
    };
    if name.is_empty() {
        problems.push("name part must be non-empty".to_owned());
    } else if name.len() > 63 {
        problems.push("name part must be no more than 63 characters".to_owned());
    }
    if !is_label_word(name) {
        problems.push(format!("name part must {LABEL_SYNTAX} {LABEL_KEY_EXAMPLES}"));
    }
    problems
}

/// Checks the value of a label or taint.
pub fn label_value(value: &str) -> Vec<String> {
    let mut problems = length(value, 63);
    if !value.is_empty() && !is_label_word(value) {
        problems.push(format!(
            "a valid label must be an empty string or {LABEL_SYNTAX} (e.g. 'MyValue',  or 'my_value',  or '12345', \
             regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')"
        ));
    }
    problems
}

/// Checks a name without dots, such as a namespace's or a container's.
pub fn dns_label(name: &str) -> Vec<String> {
    let mut problems = length(name, 63);
    if !is_dns_word(name) {
        let problem = if name.split('.').all(is_dns_word) {
            "must not contain dots"
        } else {
            "a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and \
             end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is \
             '[a-z0-9]([-a-z0-9]*[a-z0-9])?')"
        };
        problems.push(problem.to_owned());
    }
    problems
}

/// Checks a name that may have dots, as most objects' may.
pub fn dns_subdomain(name: &str) -> Vec<String> {
    let mut problems = length(name, 253);
    if !name.as_bytes().split(|&byte| byte == b'.').all(is_dns_bytes) {
        problems.push(
            "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must \
             start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is \
             '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')"
                .to_owned(),
        );
    }
    problems
}

/// Checks the name of a Service, which must start with a letter.
pub fn service_name(name: &str) -> Vec<String> {
    let mut problems = length(name, 63);
    if !is_dns_word(name) || name.starts_with(|first: char| first.is_ascii_digit()) {
        problems.push(
            "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic \
             character, and end with an alphanumeric character (e.g. 'my-name',  or 'abc-123', regex used for \
             validation is '[a-z]([-a-z0-9]*[a-z0-9])?')"
                .to_owned(),
        );
    }
    problems
}

/// Checks the name of a port.
pub fn port_name(name: &str) -> Vec<String> {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    let rules = [
        (
            !name.is_empty() && name.bytes().all(is_allowed),
            "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)",
        ),
        (name.bytes().any(|byte| byte.is_ascii_lowercase()), "must contain at least one letter (a-z)"),
        (!name.contains("--"), "must not contain consecutive hyphens"),
        (!name.starts_with('-') && !name.ends_with('-'), "must not begin or end with a hyphen"),
    ];
    let mut problems = length(name, 15);
    problems.extend(rules.iter().filter(|(holds, _)| !holds).map(|(_, problem)| (*problem).to_owned()));
    problems
}

fn length(text: &str, most: usize) -> Vec<String> {
    if text.len() > most { vec![format!("must be no more than {most} characters")] } else { Vec::new() }
}

fn is_label_word(word: &str) -> bool {
    static ALLOWED: [bool; 256] = byte_set!(b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'_' | b'.');
    is_word(word.as_bytes(), &ALLOWED)
}

fn is_dns_word(word: &str) -> bool {
    is_dns_bytes(word.as_bytes())
}

fn is_dns_bytes(word: &[u8]) -> bool {
    static ALLOWED: [bool; 256] = byte_set!(b'a'..=b'z' | b'0'..=b'9' | b'-');
    is_word(word, &ALLOWED)
}

/// A word has no mark at either end.
fn is_word(word: &[u8], allowed: &[bool; 256]) -> bool {
    word.first().is_some_and(u8::is_ascii_alphanumeric)
        && word.last().is_some_and(u8::is_ascii_alphanumeric)
        && word.iter().all(|&byte| allowed[usize::from(byte)])
}

/// The candidate that `word` is most likely a slip for, if any is close. Case is ignored; the first of equals wins.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let mut best = None;
    let mut distance_to_beat = (word.len() / 3).clamp(1, 4) + 1;
    for candidate in candidates {
        if word.len().abs_diff(candidate.len()) < distance_to_beat {
            let distance = edit_distance(word.as_bytes(), candidate.as_bytes());
            if distance < distance_to_beat {
                (best, distance_to_beat) = (Some(candidate), distance);
            }
        }
    }
    best
}

/// How many insertions, deletions, replacements and swaps of neighbours turn one word into the other.
fn edit_distance(left: &[u8], right: &[u8]) -> usize {
    // No name in Kubernetes is longer, and the cost is quadratic.
    if left.len() > 320 {
        return usize::MAX;
    }
    let same = |row: usize, column: usize| left[row].eq_ignore_ascii_case(&right[column]);
    let mut previous: Vec<usize> = (0..=right.len()).collect();
    let mut before_previous = previous.clone();
    for row in 0..left.len() {
        let mut current = vec![row + 1];
        for column in 0..right.len() {
            let replaced = previous[column] + usize::from(!same(row, column));
            let mut distance = replaced.min(previous[column + 1] + 1).min(current[column] + 1);
            if row > 0 && column > 0 && same(row, column - 1) && same(row - 1, column) {
                distance = distance.min(before_previous[column - 1] + 1);
            }
            current.push(distance);
        }
        before_previous = std::mem::replace(&mut previous, current);
    }
    previous[right.len()]
}
