//! A document's value, and where each part of it was written.

use crate::Value;

/// A stretch of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// In bytes from the start of the file.
    pub start: usize,
    /// In bytes from the start of the file, just past the stretch.
    pub end: usize,
    /// Of the start, from 1.
    pub line: usize,
    /// Of the start, from 1, in characters.
    pub column: usize,
}

/// How a value was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Without quotes, or not at all.
    Plain,
    /// In single or double quotes.
    Quoted,
    /// On the lines after `|` or `>`.
    BlockScalar,
    /// As `*name`.
    Alias,
    /// A map with a key a line.
    BlockMap,
    /// A map in braces.
    FlowMap,
    /// A list with dashes.
    BlockList,
    /// A list in brackets.
    FlowList,
}

/// One document of a file.
#[derive(Clone, Debug)]
pub struct Document {
    /// What it says, with aliases and merge keys resolved.
    pub value: Value,
    /// It always has a first record, which is the whole document's.
    pub(super) outline: Outline,
}

/// The places of a document's values in the order in which they were written, kept small because dumps have millions.
#[derive(Clone, Debug, Default)]
pub(super) struct Outline {
    records: Vec<Record>,
    /// Every key, one after another.
    pub keys: String,
}

impl Outline {
    /// With room for what a small manifest of this length usually has.
    pub fn for_text(text: &str) -> Outline {
        let length = text.len().min(1 << 14);
        Outline { records: Vec::with_capacity(length / 12), keys: String::with_capacity(length / 2) }
    }

    /// Starts the record of a value, after the text of any key has been added, and returns its index.
    pub fn open(&mut self, key: Option<Span>, value: Span, style: Style) -> usize {
        let (key, key_text_end) = (key.unwrap_or_default().into(), self.keys.len() as u32);
        self.records.push(Record { key, value: value.into(), key_text_end, next: 0, style });
        self.records.len() - 1
    }

    /// Ends a record once those inside it have ended. A block ends with its last value, and not at `end`, which is
    /// after the blank lines and comments that follow it.
    pub fn close(&mut self, index: usize, mut end: usize) {
        let records = &mut self.records;
        if matches!(records[index].style, Style::BlockList | Style::BlockMap) {
            let children = std::iter::successors(records.get(index + 1), |child| records.get(child.next as usize));
            end = children.last().map_or(0, |child| Span::from(child.value).end);
        }
        let span = Span::from(records[index].value);
        records[index].value = Span { end: end.max(span.start), ..span }.into();
        records[index].next = records.len() as u32;
    }
}

#[derive(Clone, Debug)]
struct Record {
    /// All zero for a value that has no key.
    key: PackedSpan,
    value: PackedSpan,
    /// Where this record's key ends in [`Outline::keys`]. It starts where the previous record's ends.
    key_text_end: u32,
    /// The index of the first record that is not inside this one.
    next: u32,
    style: Style,
}

/// The limit on a file's size keeps every number of a span within 32 bits.
#[derive(Clone, Copy, Debug, Default)]
struct PackedSpan([u32; 4]);

impl From<Span> for PackedSpan {
    fn from(span: Span) -> PackedSpan {
        PackedSpan([span.start, span.end, span.line, span.column].map(|number| number as u32))
    }
}

impl From<PackedSpan> for Span {
    fn from(packed: PackedSpan) -> Span {
        let [start, end, line, column] = packed.0.map(|number| number as usize);
        Span { start, end, line, column }
    }
}

impl Document {
    /// The whole document as it was written.
    pub fn root(&self) -> Node<'_> {
        Node { outline: &self.outline, index: 0 }
    }

    /// Where a field such as `spec.tolerations[0].key` was written, or else its nearest ancestor that was. The span
    /// runs from the key to the end of the value.
    pub fn span_of(&self, path: &str) -> Span {
        self.root().nearest(path).0.span()
    }
}

/// A value as it was written, with its key if it is in a map.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    outline: &'a Outline,
    index: usize,
}

impl<'a> Node<'a> {
    /// The key, for a value in a map.
    pub fn key(self) -> Option<&'a str> {
        self.key_span()?;
        let start = self.outline.records[self.index.checked_sub(1)?].key_text_end;
        self.outline.keys.get(start as usize..self.record().key_text_end as usize)
    }

    /// Where the key is, for a value in a map.
    pub fn key_span(self) -> Option<Span> {
        Some(Span::from(self.record().key)).filter(|span| span.line > 0)
    }

    /// Where the value is, with its quotes or brackets. A value that was left out has an empty span.
    pub fn value_span(self) -> Span {
        self.record().value.into()
    }

    /// From the key, if there is one, to the end of the value.
    pub fn span(self) -> Span {
        let value = self.value_span();
        self.key_span().map_or(value, |key| Span { end: value.end.max(key.end), ..key })
    }

    /// How the value was written.
    pub fn style(self) -> Style {
        self.record().style
    }

    /// The entries of a map or the items of a list as they were written, with any repeated keys and merge keys.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> {
        let end = self.record().next as usize;
        let at = move |index: usize| (index < end).then_some(Node { outline: self.outline, index });
        std::iter::successors(at(self.index + 1), move |child| at(child.record().next as usize))
    }

    /// The value at a path below this one, if it was written there.
    pub fn find(self, path: &str) -> Option<Node<'a>> {
        let (node, rest) = self.nearest(path);
        rest.is_empty().then_some(node)
    }

    /// The value at a path below this one or else its nearest ancestor, and the part of the path that is missing. A
    /// key may follow a dot or stand in brackets, and may itself hold dots.
    pub fn nearest(self, path: &str) -> (Node<'a>, &str) {
        let (mut node, mut rest) = (self, path);
        while let Some(inner) = node.step(rest) {
            (node, rest) = inner;
        }
        (node, rest)
    }

    fn step(self, path: &str) -> Option<(Node<'a>, &str)> {
        if matches!(self.style(), Style::BlockList | Style::FlowList) {
            let (index, rest) = path.strip_prefix('[')?.split_once(']')?;
            return Some((self.children().nth(index.parse().ok()?)?, rest));
        }
        let steps = self.children().filter_map(|child| {
            let rest = match path.strip_prefix('[') {
                Some(bracketed) => bracketed.strip_prefix(child.key()?)?.strip_prefix(']')?,
                None => path.strip_prefix('.').unwrap_or(path).strip_prefix(child.key()?)?,
            };
            (rest.len() < path.len() && (rest.is_empty() || rest.starts_with(['.', '[']))).then_some((child, rest))
        });
        // The longest key wins, and of a repeated key the last, as it does in the value.
        steps.max_by_key(|(_, rest)| path.len() - rest.len())
    }

    fn record(self) -> &'a Record {
        &self.outline.records[self.index]
    }
}
