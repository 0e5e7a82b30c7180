//! Generated names and identifiers. Stored links name pods, so these functions must never change.

use schedlab_api::Value;
use schedlab_api::compact::BTreeMap;
use schedlab_scheduler::chance::{mix, mix_text};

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

/// Makes the names that `generateName` asks for. Each depends on the seed, the prefix and how many came before.
#[derive(Clone)]
pub(crate) struct Names {
    seed: u64,
    /// How many names have been made from each prefix.
    ordinals: BTreeMap<u64, u64>,
}

impl Names {
    pub fn new(seed: u64) -> Self {
        Self { seed, ordinals: BTreeMap::new() }
    }

    /// The next name, which may be taken.
    pub fn generate(&mut self, namespace: &str, prefix: &str) -> String {
        let key = mix_text(mix_text(self.seed, namespace), prefix);
        let ordinal = self.ordinals.entry(key).or_default();
        *ordinal += 1;
        with_suffix(prefix, mix(key, *ordinal))
    }

    /// The next name for a volume of this claim. Like upstream's, it has the form of a uid.
    pub fn volume(&mut self, namespace: &str, claim: &str) -> String {
        // No prefix of a name has a slash, so this count is the claim's alone.
        let key = mix_text(mix_text(mix_text(self.seed, namespace), "pvc/"), claim);
        let ordinal = self.ordinals.entry(key).or_default();
        *ordinal += 1;
        let (high, low) = (mix(key, *ordinal), mix(!key, *ordinal));
        let (second, third, fourth) = (high >> 16 & 0xffff, high & 0xfff, low >> 52);
        format!("pvc-{:08x}-{second:04x}-4{third:03x}-8{fourth:03x}-{:012x}", high >> 32, low & 0xffff_ffff_ffff)
    }

    /// A name of the right form for a request that may yet be refused. It leaves the next name as it is.
    pub fn sample(&self, prefix: &str) -> String {
        with_suffix(prefix, mix_text(self.seed, prefix))
    }
}

fn with_suffix(prefix: &str, number: u64) -> String {
    let mut name = String::with_capacity(prefix.len() + 5);
    name.push_str(prefix.get(..LONGEST_PREFIX).unwrap_or(prefix));
    spell(number, SUFFIX_ALPHABET, 5, &mut name);
    name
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
