//! Generated names and identifiers. Stored links name pods, so these functions must never change.

use schedlab_api::Value;
use schedlab_scheduler::chance::{mix, mix_text};

use crate::Cluster;
use crate::agenda::Uid;

const SUFFIX_ALPHABET: &[u8] = b"bcdfghjklmnpqrstvwxz2456789";
const HASH_ALPHABET: &[u8] = b"456789bcdf";
const LONGEST_PREFIX: usize = 58;
const UID_PREFIX: &str = "5c4ed1ab-0000-4000-8000-";

fn spell(mut number: u64, alphabet: &[u8], length: usize, text: &mut String) {
    for _ in 0..length {
        text.push(char::from(alphabet[(number % alphabet.len() as u64) as usize]));
        number /= alphabet.len() as u64;
    }
}

impl Cluster {
    /// The next free name for a `generateName`. It depends on the seed, the prefix and how many came before.
    pub(crate) fn generate_name(
        &mut self,
        namespace: &str,
        prefix: &str,
        is_taken: impl Fn(&Self, &str) -> bool,
    ) -> String {
        let key = mix_text(mix_text(self.seed, namespace), prefix);
        loop {
            let ordinal = self.ordinals.entry(key).or_default();
            *ordinal += 1;
            let mut name = String::with_capacity(prefix.len() + 5);
            name.push_str(prefix.get(..LONGEST_PREFIX).unwrap_or(prefix));
            spell(mix(key, *ordinal), SUFFIX_ALPHABET, 5, &mut name);
            if !is_taken(self, &name) {
                return name;
            }
        }
    }
}

/// A template's hash as it appears in names and labels.
pub(crate) fn spell_hash(hash: u64) -> String {
    let mut text = String::new();
    spell(hash, HASH_ALPHABET, 10, &mut text);
    text
}

/// Adds to a hash what a user wrote that differs from what is stored.
///
/// Defaults are in `stored` or in neither, so a later correction to defaulting renames nothing.
pub(crate) fn hash_edit(hash: u64, stored: &Value, written: &Value) -> u64 {
    match written {
        _ if written == stored => hash,
        Value::Object(fields) => {
            fields.iter().fold(hash, |hash, (key, field)| match hash_edit(0, &stored[key], field) {
                0 => hash,
                edit => mix(mix_text(hash, key), edit),
            })
        }
        Value::Array(items) => {
            let edits = items.iter().enumerate().map(|(index, item)| hash_edit(0, &stored[index], item));
            edits.fold(mix(hash, items.len() as u64), mix)
        }
        scalar => mix_text(hash, &scalar.to_string()),
    }
}

pub(crate) fn uid_text(uid: Uid) -> String {
    format!("{UID_PREFIX}{uid:012x}")
}

/// The object that a uid names, unless it comes from some other cluster.
pub(crate) fn parse_uid(text: &str) -> Option<Uid> {
    Uid::from_str_radix(text.strip_prefix(UID_PREFIX).filter(|digits| digits.len() == 12)?, 16).ok()
}
