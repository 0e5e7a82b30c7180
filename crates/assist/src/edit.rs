//! Turns changes into edits of the text that an object was written in, leaving its layout and comments alone.
//!
//! A change that cannot be made so, as to what came from an alias, gives `None`.

use std::ops::Range;

use schedlab_api::yaml::{self, Node, Style};
use schedlab_api::{Map, Value, json};

use crate::change::{Change, at, rooted, split};
use crate::{Manifest, TextEdit};

impl<'a> Manifest<'a> {
    /// The edits that make all the changes in `text`, which it was read from.
    pub fn edits(&self, text: &'a str, changes: &[Change]) -> Option<Vec<TextEdit>> {
        let edits = Written { text, manifest: self }.edits(changes)?;
        let overlap =
            |one: &TextEdit, other: &TextEdit| one.range.start < other.range.end && other.range.start < one.range.end;
        let clashes = |(index, edit)| edits[..index].iter().any(|earlier| overlap(edit, earlier));
        (!edits.iter().enumerate().any(clashes)).then_some(edits)
    }

    /// The value at a pointer, if it was written there.
    pub fn find(&self, pointer: &str) -> Option<Node<'a>> {
        if pointer.is_empty() {
            return Some(self.node);
        }
        let (parent, step) = split(pointer);
        let parent = self.find(parent)?;
        match parent.style() {
            Style::BlockList | Style::FlowList => parent.children().nth(step.parse().ok()?),
            _ => parent.children().filter(|child| child.key() == Some(&step)).last(),
        }
    }
}

struct Written<'a, 'b> {
    text: &'a str,
    manifest: &'b Manifest<'a>,
}

impl<'a> Written<'a, '_> {
    fn edits(&self, changes: &[Change]) -> Option<Vec<TextEdit>> {
        let mut edits = Vec::new();
        for change in changes {
            let edit = match change {
                Change::Set(pointer, value) => self.set(pointer, value)?,
                Change::AddBefore(next, key, value) => self.add_before(next, key, value)?,
                Change::Append(list, item) if at(self.manifest.value, list).is_null() => {
                    self.set(list, &json!([item]))?
                }
                Change::Append(list, item) => self.add(self.find(list)?, &json!([item]))?,
                Change::Remove(pointer) => self.remove(pointer)?,
                Change::Exchange(pointer, key, value) => self.exchange(pointer, key, value)?,
                Change::MoveUp(item, position) => {
                    edits.push(self.copy_before(item, *position)?);
                    self.remove(item)?
                }
            };
            edits.push(edit);
        }
        Some(edits)
    }

    fn find(&self, pointer: &str) -> Option<Node<'a>> {
        self.manifest.find(pointer)
    }

    fn add_before(&self, next: &str, key: &str, value: &Value) -> Option<TextEdit> {
        let (start, parent) = (self.find(next)?.key_span()?.start, self.find(split(next).0)?);
        let separator = if is_block(parent) { self.new_line(start) } else { ", ".to_owned() };
        Some(TextEdit { range: start..start, text: self.render(parent, &entry(key, value), start) + &separator })
    }

    fn set(&self, pointer: &str, value: &Value) -> Option<TextEdit> {
        let (pointer, value) = rooted(self.manifest.value, pointer, value);
        let (parent, key) = split(pointer);
        let Some(node) = self.find(pointer) else { return self.add(self.find(parent)?, &entry(&key, &value)) };
        let span = node.value_span();
        if is_block(node) || node.style() == Style::BlockScalar || span.start == span.end {
            return self.exchange(pointer, &key, &value);
        }
        let keeps_quotes = node.style() == Style::Quoted && value.is_string();
        let text = if keeps_quotes { value.to_string() } else { self.inline(&value) };
        self.overwrite(span.start..span.end, text)
    }

    fn exchange(&self, pointer: &str, key: &str, value: &Value) -> Option<TextEdit> {
        let (node, parent) = (self.find(pointer)?, self.find(split(pointer).0)?);
        let start = node.key_span()?.start;
        self.overwrite(start..self.end(node), self.render(parent, &entry(key, value), start))
    }

    /// Replaces a stretch, unless a comment or an anchor would go with it.
    fn overwrite(&self, range: Range<usize>, text: String) -> Option<TextEdit> {
        (!self.text.get(range.clone())?.contains(['#', '&'])).then_some(TextEdit { range, text })
    }

    /// Adds the content of `more`, a map or a list, at the end of another.
    fn add(&self, holder: Node, more: &Value) -> Option<TextEdit> {
        let (offset, lead, start) = match holder.children().last() {
            Some(last) if is_block(holder) => {
                let start = self.start(holder, last)?;
                (self.line_end(self.end(last)), self.new_line(start), start)
            }
            Some(last) => (self.end(last), ", ".to_owned(), 0),
            None if matches!(holder.style(), Style::FlowMap | Style::FlowList) => {
                (holder.value_span().end - 1, String::new(), 0)
            }
            None => return None,
        };
        Some(TextEdit { range: offset..offset, text: lead + &self.render(holder, more, start) })
    }

    fn remove(&self, pointer: &str) -> Option<TextEdit> {
        let parent_pointer = split(pointer).0;
        let (node, parent) = (self.find(pointer)?, self.find(parent_pointer)?);
        let (start, end) = (self.start(parent, node)?, self.end(node));
        let previous = parent.children().take_while(|sibling| sibling.span() != node.span()).last();
        let next = parent.children().skip_while(|sibling| sibling.span() != node.span()).nth(1);
        let range = match (previous, next) {
            // A block with nothing in it would read as null.
            (None, None) if is_block(parent) => return self.remove(parent_pointer),
            _ if is_block(parent) && self.indentation(start).trim().is_empty() => self.lines(start, end),
            (Some(previous), _) => self.end(previous)..end,
            (None, Some(next)) => start..self.start(parent, next)?,
            (None, None) => start..end,
        };
        (!self.text.get(range.clone())?.contains('&')).then_some(TextEdit { range, text: String::new() })
    }

    /// Writes an item, as it stands, before the item at another position.
    fn copy_before(&self, item: &str, position: usize) -> Option<TextEdit> {
        let (item, list) = (self.find(item)?, self.find(split(item).0)?);
        let (start, end) = (self.start(list, item)?, self.end(item));
        let target = self.start(list, list.children().nth(position)?)?;
        let (offset, text) = if is_block(list) {
            (self.lines(target, target).start, self.text.get(self.lines(start, end))?.to_owned())
        } else {
            (target, format!("{}, ", self.text.get(start..end)?))
        };
        // An alias must stay after its anchor.
        (!text.contains('*')).then_some(TextEdit { range: offset..offset, text })
    }

    /// The content of a map or a list in the style of `holder`, whose entries start in the column of `start`.
    fn render(&self, holder: Node, content: &Value, start: usize) -> String {
        if is_block(holder) {
            return yaml::to_string(content).trim_end().replace('\n', &self.new_line(start));
        }
        let bracketed = self.inline(content);
        bracketed[1..bracketed.len() - 1].to_owned()
    }

    fn inline(&self, value: &Value) -> String {
        let first_key = self.manifest.node.children().next().and_then(Node::key_span);
        let is_json = first_key.is_some_and(|key| self.text[key.start..].starts_with('"'));
        if is_json { value.to_string() } else { yaml::inline(value) }
    }

    /// Where an entry's key or an item's dash is.
    fn start(&self, holder: Node, node: Node) -> Option<usize> {
        let start = node.span().start;
        match holder.style() {
            Style::BlockList => self.text[..start].trim_end().strip_suffix('-').map(str::len),
            _ => Some(start),
        }
    }

    /// Where a value's last character ends.
    fn end(&self, mut node: Node) -> usize {
        while let Some(last) = node.children().last().filter(|_| is_block(node)) {
            node = last;
        }
        let end = self.text[..node.span().end].trim_end().len();
        // The span of an entry without a value stops short of its colon.
        end + usize::from(self.text[end..].starts_with(':'))
    }

    /// The whole lines of a stretch, from the line break before them.
    fn lines(&self, start: usize, end: usize) -> Range<usize> {
        let before = &self.text[..start - self.indentation(start).len()];
        before.strip_suffix("\r\n").map_or(before.len().saturating_sub(1), str::len)..self.line_end(end)
    }

    fn line_end(&self, offset: usize) -> usize {
        self.text[offset..].find(['\r', '\n']).map_or(self.text.len(), |length| offset + length)
    }

    /// What stands before an offset on its line.
    fn indentation(&self, offset: usize) -> &str {
        self.text[..offset].rsplit(['\r', '\n']).next().unwrap_or_default().trim_start_matches('\u{feff}')
    }

    /// A line break of the file's sort, and spaces up to the column of an offset.
    fn new_line(&self, offset: usize) -> String {
        let line_break = if self.text[self.line_end(0)..].starts_with("\r\n") { "\r\n" } else { "\n" };
        line_break.to_owned() + &" ".repeat(self.indentation(offset).chars().count())
    }
}

fn is_block(node: Node) -> bool {
    matches!(node.style(), Style::BlockMap | Style::BlockList)
}

fn entry(key: &str, value: &Value) -> Value {
    Map::from_iter([(key.to_owned(), value.clone())]).into()
}
