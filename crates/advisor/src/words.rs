//! Pieces of sentences.

use schedlab_scheduler::{NodeSpec, list_in_words};

pub(crate) const HOSTNAME: &str = "kubernetes.io/hostname";
/// How many names a sentence lists before it counts the rest.
const NAMES_LISTED: usize = 3;

/// "`a`", "`a` and `b`", "`a`, `b`, `c` and 7 more".
pub(crate) fn node_names(nodes: &[&NodeSpec]) -> String {
    let mut words: Vec<_> = nodes.iter().take(NAMES_LISTED).map(|node| format!("`{}`", node.name)).collect();
    words.extend((nodes.len() > NAMES_LISTED).then(|| format!("{} more", nodes.len() - NAMES_LISTED)));
    list_in_words(&words)
}

/// "1 node", "2 nodes".
pub(crate) fn counted(count: i64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What one value of a topology key is called.
pub(crate) fn domain_noun(key: &str) -> String {
    match key {
        HOSTNAME => "node".to_owned(),
        "topology.kubernetes.io/zone" => "zone".to_owned(),
        _ => format!("`{key}` domain"),
    }
}

/// How long a toleration lasts.
pub(crate) fn stay(seconds: Option<i64>) -> String {
    seconds.map_or_else(|| "for ever".to_owned(), |seconds| format!("for {} s", seconds.max(0)))
}
