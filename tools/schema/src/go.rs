//! Reads the structs and the named types of a Go package of API types. It relies on `gofmt`'s layout.

use std::collections::{BTreeMap, BTreeSet};

/// A field that has a JSON tag.
pub struct Field {
    pub go_type: String,
    /// All that is between the backticks.
    tags: String,
    /// The lines of its comment that start with `+`.
    markers: Vec<String>,
}

impl Field {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.split_once(&format!("{name}:\""))?.1.split('"').next()
    }

    /// Empty for a struct whose fields count as its holder's.
    pub fn name(&self) -> &str {
        self.tag("json").and_then(|tag| tag.split(',').next()).unwrap_or("")
    }

    pub fn is_omitted_when_empty(&self) -> bool {
        self.tag("json").is_some_and(|tag| tag.contains(",omitempty"))
    }

    pub fn is_marked(&self, marker: &str) -> bool {
        self.markers.iter().any(|known| known == marker)
    }
}

/// The types of several packages, by their bare names.
#[derive(Default)]
pub struct Types {
    pub structs: BTreeMap<String, Vec<Field>>,
    /// What a named type such as `ResourceList` stands for.
    pub aliases: BTreeMap<String, String>,
    /// The values of each type that is marked `+enum`.
    pub enums: BTreeMap<String, BTreeSet<String>>,
}

impl Types {
    /// Adds a file's types. Of two with one name, the earlier stays.
    pub fn read(&mut self, source: &str) {
        let mut markers = Vec::new();
        let mut open: Option<(&str, Vec<Field>)> = None;
        let mut constants = Vec::new();
        for line in source.lines().map(str::trim) {
            if let Some(comment) = line.strip_prefix("//") {
                markers.extend(comment.trim().strip_prefix('+').map(str::to_owned));
                continue;
            }
            let markers = std::mem::take(&mut markers);
            let words: Vec<&str> = line.split_whitespace().collect();
            match (words.as_slice(), &mut open) {
                (["type", name, "struct", "{", ..], _) => open = Some((name, Vec::new())),
                (["type", name, "struct{}", ..], _) => drop(self.structs.entry(name.to_string()).or_default()),
                (["type", name, "=", meaning, ..] | ["type", name, meaning, ..], _) => {
                    self.aliases.entry(name.to_string()).or_insert(meaning.to_string());
                    if markers.iter().any(|marker| marker == "enum" || marker == "k8s:enum") {
                        self.enums.entry(name.to_string()).or_default();
                    }
                }
                (["}"], Some((name, fields))) => {
                    self.structs.entry(name.to_string()).or_insert(std::mem::take(fields));
                    open = None;
                }
                (_, Some((_, fields))) => {
                    let Some((declaration, tags)) = line.split_once('`') else { continue };
                    let go_type = declaration.split_whitespace().last().unwrap_or("").to_owned();
                    fields.push(Field { go_type, tags: tags.to_owned(), markers });
                }
                (["const", _, of, "=", value, ..] | [_, of, "=", value, ..], None) if value.starts_with('"') => {
                    constants.push((*of, value.trim_matches('"')));
                }
                _ => {}
            }
        }
        for (of, value) in constants.into_iter().filter(|(_, value)| !value.is_empty()) {
            self.enums.get_mut(of).map(|values| values.insert(value.to_owned()));
        }
    }
}
