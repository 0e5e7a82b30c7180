//! The private values on a kubectl command line.

use schedlab_api::compact::BTreeSet;
use schedlab_api::{Value, yaml};
use schedlab_message::{Message, message};

use super::values;
use crate::disk::file_name;
use crate::script::Script;

/// One word of a command line, with the flag whose value it holds.
struct Argument {
    /// Empty for a word that follows no flag.
    flag: String,
    index: usize,
    /// Where the value starts in the word.
    start: usize,
}

fn arguments(words: &[String]) -> Vec<Argument> {
    let argument = |(index, word): (usize, &String)| {
        let previous = words[..index].last().filter(|flag| flag.starts_with('-') && !flag.contains('='));
        let (flag, start) = match word.split_once('=') {
            _ if word.starts_with("-p{") || word.starts_with("-p[") => ("-p", 2),
            Some((flag, _)) if flag.starts_with('-') => (flag, flag.len() + 1),
            _ => (previous.map_or("", String::as_str), 0),
        };
        Argument { flag: flag.to_owned(), index, start }
    };
    words.iter().enumerate().map(argument).collect()
}

fn is_about_secret(words: &[String]) -> bool {
    words.iter().any(|word| matches!(word.split('/').next(), Some("secret" | "secrets")))
}

/// The files that `kubectl create secret` takes values from.
pub(super) fn secret_sources(script: &Script) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let lines = script.commands().iter().flat_map(|command| command.possible_stages()).map(|stage| &stage.args);
    for words in lines.filter(|words| is_about_secret(words)) {
        for Argument { flag, index, start } in arguments(words) {
            if flag == "--from-file" || flag == "--from-env-file" {
                let sources = words[index][start..].split(',').filter_map(|source| source.rsplit('=').next());
                names.extend(sources.map(|source| file_name(source).to_owned()));
            }
        }
    }
    names
}

/// Empties every private value, and adds a name for each to `names`.
pub(super) fn blank(words: &mut [String], names: &mut Vec<Message>) {
    let is_secret = is_about_secret(words);
    let sets_env = words.windows(2).any(|pair| pair == ["set", "env"]);
    for Argument { flag, index, start } in arguments(words) {
        let value = &words[index][start..];
        let pair = value.split_once('=').filter(|(_, value)| !value.is_empty()).map(|(key, _)| key);
        let blanked = match (flag.as_str(), pair) {
            ("--from-literal", Some(key)) if is_secret => {
                names.push(message!("privacy-secret-entry", key));
                format!("{key}=")
            }
            ("--docker-password", _) if !value.is_empty() => {
                names.push(message!("privacy-registry-password"));
                String::new()
            }
            ("-p" | "--patch" | "--overrides", _) => match blank_patch(value, is_secret, names) {
                Some(patch) => patch,
                None => continue,
            },
            ("-l" | "--selector", _) => continue,
            (flag, Some(key)) if flag == "--env" || sets_env => {
                names.push(values::variable(key));
                format!("{key}=")
            }
            _ => continue,
        };
        words[index].replace_range(start.., &blanked);
    }
}

/// The patch without its private values, if it has any.
fn blank_patch(text: &str, is_for_secret: bool, names: &mut Vec<Message>) -> Option<String> {
    let (mut patch, known) = (yaml::load(text).ok()?.into_iter().next()?.value, names.len());
    values::blank(&mut patch, names);
    let parts = match &mut patch {
        Value::Array(operations) => operations.as_mut_slice(),
        whole => std::slice::from_mut(whole),
    };
    for part in parts.iter_mut().filter(|_| is_for_secret) {
        names.extend(values::blank_secret(part).then(|| message!("privacy-secret-value")));
    }
    (names.len() > known).then(|| patch.to_string())
}
