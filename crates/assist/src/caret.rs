//! Where in an object the caret is. Text that is being typed seldom parses, so this reads only what comes before the
//! caret, and forgives everything.

use schedlab_api::limits::MAX_DEPTH;
use schedlab_api::schema::{self, Field, Shape, Type};
use schedlab_api::{Kind, Release, yaml};

/// A map or a list that is open at the caret.
#[derive(Default)]
struct Level<'a> {
    /// `None` in brackets.
    column: Option<usize>,
    is_list: bool,
    /// The keys so far, with their values where those are single words.
    entries: Vec<(&'a str, &'a str)>,
    /// Whether the last key has its colon and the next has not begun.
    is_in_value: bool,
}

/// What the schema says of the caret's place.
pub(crate) struct Caret<'a> {
    /// The offset at which the word under the caret begins.
    pub word_start: usize,
    /// The kind of the object, if it is known yet.
    pub kind: Option<Kind>,
    /// The fields that lead to the caret, outermost first.
    pub fields: Vec<&'static Field>,
    /// The type of what the caret is in: of the map if it is on a key, and of the value otherwise.
    pub inside: Type,
    /// Whether a key would go here.
    pub is_on_key: bool,
    /// The keys and values that come earlier in the innermost map.
    pub siblings: Vec<(&'a str, &'a str)>,
}

pub(crate) fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || "-_./".contains(character)
}

impl<'a> Caret<'a> {
    pub fn at(text: &'a str, offset: usize, release: Release) -> Option<Caret<'a>> {
        let before = text.get(..offset)?.trim_end_matches(is_word_character);
        let levels = open_levels(before.trim_start_matches('\u{feff}'))?;
        // In a List, the object is the innermost map that has both a kind and a version.
        let start = levels
            .iter()
            .rposition(|level| kind_in(level).is_some_and(|kind| schema::root(&kind).is_some()) && level.is_object());
        let kind = start.and_then(|start| kind_in(&levels[start])).or_else(|| kind_below(&text[before.len()..]));
        let has_kind = levels.first()?.value_of("kind").is_some_and(|kind| !kind.is_empty());
        // Until the kind is known, a pod is the best guess. Of other kinds only the metadata is known.
        let mut inside = kind.as_ref().and_then(schema::root).or(schema::root(&Kind::POD))?.in_release(release);
        let mut fields = Vec::new();
        for level in &levels[start.unwrap_or(0)..] {
            match (inside.shape(), level.entries.last().filter(|_| level.is_in_value)) {
                (Shape::List(item), _) if level.is_list => inside = item,
                (Shape::Map(element), Some(_)) => inside = element,
                (Shape::Struct(_), Some((key, _))) => {
                    let field = inside.field(key)?;
                    fields.push(field);
                    let plugin =
                        level.value_of("name").filter(|_| (field.owner, field.name) == ("PluginConfig", "args"));
                    inside = plugin.and_then(schema::plugin_arguments).unwrap_or(field.value_type).in_release(release);
                }
                (_, None) if !level.is_list => {}
                _ => return None,
            }
        }
        if has_kind
            && kind.is_none()
            && fields.first().is_some_and(|field| field.name == "spec" || field.name == "status")
        {
            return None;
        }
        let is_on_key = levels.last().is_some_and(|level| !level.is_list && !level.is_in_value)
            && matches!(inside.shape(), Shape::Struct(_) | Shape::Map(_));
        let innermost = levels.into_iter().rev().find(|level| is_on_key || !level.entries.is_empty());
        Some(Caret {
            word_start: before.len(),
            kind,
            fields,
            inside,
            is_on_key,
            siblings: innermost.unwrap_or_default().entries,
        })
    }
}

impl Level<'_> {
    fn value_of(&self, key: &str) -> Option<&str> {
        self.entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    /// References to objects have a kind too, but they also have a name of their own.
    fn is_object(&self) -> bool {
        self.entries.last().is_some_and(|entry| self.is_in_value && matches!(entry.0, "spec" | "metadata" | "status"))
            || self.value_of("name").is_none()
    }
}

pub(crate) fn kind_named(name: &str) -> Option<Kind> {
    Kind::builtins().iter().chain([&Kind::SCHEDULER_CONFIGURATION]).find(|kind| kind.name == name).cloned()
}

fn kind_in(level: &Level) -> Option<Kind> {
    kind_named(level.value_of("kind")?)
}

fn kind_below(text: &str) -> Option<Kind> {
    let mut document = yaml::lines(text).take_while(|line| !line.starts_with("---"));
    kind_named(document.find_map(|line| line.strip_prefix("kind:"))?.trim())
}

/// The maps and lists that are open at the end of `text`, or `None` if it ends in a comment.
fn open_levels(text: &str) -> Option<Vec<Level<'_>>> {
    let mut reader = Reader::default();
    let (earlier, last) = text.split_at(text.rfind(['\n', '\r']).map_or(0, |end| end + 1));
    for line in yaml::lines(earlier) {
        if line.trim_start().starts_with("---") {
            reader.levels.clear();
        } else {
            reader.read(line);
        }
    }
    let is_awaiting_key = reader.read(last)?;
    if is_awaiting_key && !reader.is_in_brackets() {
        reader.open(last.trim_end_matches(['"', '\'']).len(), false).is_in_value = false;
    }
    Some(reader.levels)
}

#[derive(Default)]
struct Reader<'a> {
    levels: Vec<Level<'a>>,
}

impl<'a> Reader<'a> {
    fn is_in_brackets(&self) -> bool {
        self.levels.last().is_some_and(|level| level.column.is_none())
    }

    /// Returns whether the line has had no key yet, or `None` if it ends in a comment.
    fn read(&mut self, line: &'a str) -> Option<bool> {
        let (mut rest, mut has_key) = (line.trim_start(), false);
        while let Some(first) = rest.chars().next() {
            let column = line.len() - rest.len();
            let mut length = first.len_utf8();
            match first {
                '#' => return None,
                '-' if !has_key && !self.is_in_brackets() && rest[1..].starts_with(char::is_whitespace) => {
                    self.open(column, true);
                }
                '{' | '[' if self.levels.len() < MAX_DEPTH => {
                    self.levels.push(Level { is_list: first == '[', ..Level::default() })
                }
                '}' | ']' if self.is_in_brackets() => drop(self.levels.pop()),
                ',' if self.is_in_brackets() => self.levels.last_mut()?.is_in_value = false,
                _ => {
                    length = self.scalar_length(rest, first);
                    let word = rest[..length].trim().trim_matches(['"', '\'']);
                    if rest[length..].starts_with(':') && (!has_key || self.is_in_brackets()) {
                        let level =
                            if self.is_in_brackets() { self.levels.last_mut()? } else { self.open(column, false) };
                        level.entries.push((word, ""));
                        (level.is_in_value, has_key, length) = (true, true, length + 1);
                    } else if let Some(entry) =
                        self.levels.last_mut().filter(|_| has_key).and_then(|level| level.entries.last_mut())
                    {
                        entry.1 = word;
                    }
                }
            }
            rest = rest[length..].trim_start();
        }
        Some(!has_key)
    }

    fn scalar_length(&self, text: &str, first: char) -> usize {
        if first == '"' || first == '\'' {
            return text[1..].find(first).map_or(text.len(), |end| end + 2);
        }
        let ends = |&(offset, next): &(usize, char)| match next {
            ':' => text[offset + 1..].chars().next().is_none_or(char::is_whitespace),
            '#' => text[..offset].ends_with(' '),
            _ => self.is_in_brackets() && ",]}".contains(next),
        };
        text.char_indices().skip(1).find(ends).map_or(text.len(), |(offset, _)| offset)
    }

    /// Closes the blocks that a key or a dash at `column` ends, and returns the one that it belongs to.
    fn open(&mut self, column: usize, is_list: bool) -> &mut Level<'a> {
        let column = Some(column);
        while self
            .levels
            .pop_if(|level| level.column > column || level.column == column && level.is_list && !is_list)
            .is_some()
        {}
        if self.levels.last().is_none_or(|level| (level.column, level.is_list) != (column, is_list)) {
            self.levels.push(Level { column, is_list, ..Level::default() });
        }
        let last = self.levels.len() - 1;
        &mut self.levels[last]
    }
}
