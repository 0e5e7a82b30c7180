//! From the parser's events to a JSON value: scalars, anchors, merge keys and limits.

use granit_parser::{ErrorKind, Event, Marker, Parser, ScalarStyle, ScanError, StrInput, StructureStyle, Tag};

use super::document::Outline;
use super::scalar::Plain;
use super::split::Part;
use super::{Document, Span, Style, YamlError};
use crate::limits::MAX_DEPTH;
use crate::{Map, Value};

/// How many more bytes of memory anchors and aliases may copy. It is shared by a whole file, so that a few lines cannot
/// expand without bound.
pub(super) struct CopyAllowance(usize);

impl CopyAllowance {
    pub fn for_text(text: &str) -> CopyAllowance {
        CopyAllowance((32 << 20) + 4 * text.len())
    }

    /// Pays for a copy of a value that has `depth` lists and maps around it.
    fn spend(&mut self, value: &Value, depth: usize) -> Result<(), String> {
        let cost = match value {
            Value::String(text) => text.len(),
            Value::Object(entries) => 640 + entries.keys().map(|key| 24 + key.len()).sum::<usize>(),
            _ => 0,
        };
        self.0 = self.0.checked_sub(32 + cost).ok_or("document contains excessive aliasing")?;
        match value {
            Value::Array(_) | Value::Object(_) if depth >= MAX_DEPTH => Err(too_deep()),
            Value::Array(items) => items.iter().try_for_each(|item| self.spend(item, depth + 1)),
            Value::Object(entries) => entries.values().try_for_each(|item| self.spend(item, depth + 1)),
            _ => Ok(()),
        }
    }
}

fn too_deep() -> String {
    format!("lists and maps are nested deeper than the limit of {MAX_DEPTH}")
}

/// Reads one document. An empty one is `None`.
pub(super) fn document(part: &Part, allowance: &mut CopyAllowance) -> Result<Option<Document>, YamlError> {
    let options = granit_parser::options! { emit_unresolved_aliases: true };
    let parser = Parser::new_from_str_with_options(part.text, options);
    let mut builder = Builder { parser, part, allowance, anchors: Vec::new(), outline: Outline::default() };
    let mut value = None;
    loop {
        match builder.next()? {
            (Event::StreamEnd { .. }, _) => break,
            (Event::DocumentStart { .. }, span) if value.is_some() => {
                return Err(YamlError::at(span, "a second document starts here; put --- on a line of its own".into()));
            }
            (event, span) if event.is_node() => value = Some(builder.node(event, span, None, 0)?),
            _ => {}
        }
    }
    Ok(value.filter(|value| !value.is_null()).map(|value| Document { value, outline: builder.outline }))
}

struct Builder<'a> {
    parser: Parser<'a, StrInput<'a>>,
    part: &'a Part<'a>,
    allowance: &'a mut CopyAllowance,
    /// By the parser's number for the anchor. One is missing until its value has ended.
    anchors: Vec<Option<Value>>,
    outline: Outline,
}

impl<'a> Builder<'a> {
    fn next(&mut self) -> Result<(Event<'a>, Span), YamlError> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => Ok((event, self.span(&span.start, &span.end))),
            Some(Err(error)) => Err(YamlError::at(self.span(error.marker(), error.marker()), syntax_message(&error))),
            None => Err(YamlError::at(self.part.origin, "the document ends too soon".to_owned())),
        }
    }

    fn span(&self, start: &Marker, end: &Marker) -> Span {
        let offset = |marker: &Marker| marker.byte_offset().unwrap_or(0).min(self.part.text.len());
        let (line, column) = (start.line().max(1), start.col() + 1);
        self.part.in_file(Span { start: offset(start), end: offset(end).max(offset(start)), line, column })
    }

    /// Reads the value that begins with `event`, and records its place.
    fn node(&mut self, event: Event, span: Span, key: Option<Span>, depth: usize) -> Result<Value, YamlError> {
        let style = style_of(&event);
        // The parser puts a value that was left out at the next token, which may be lines away.
        let is_left_out = matches!(event, Event::Scalar { style: ScalarStyle::Plain { implicit: true, .. }, .. });
        let span = match key {
            Some(key) if is_left_out => Span { start: key.end, ..key },
            _ if is_left_out => Span { end: span.start, ..span },
            _ => span,
        };
        let index = self.outline.open(key, span, style);
        let (value, end) = match style {
            Style::BlockList | Style::FlowList | Style::BlockMap | Style::FlowMap if depth >= MAX_DEPTH => {
                return Err(YamlError::at(span, too_deep()));
            }
            Style::BlockList | Style::FlowList => self.list(depth + 1)?,
            Style::BlockMap | Style::FlowMap => self.map(depth + 1)?,
            _ => (self.leaf(&event, depth).map_err(|message| YamlError::at(span, message))?, span),
        };
        self.outline.close(index, end.end);
        self.remember(&event, &value, span)?;
        Ok(value)
    }

    fn remember(&mut self, event: &Event, value: &Value, span: Span) -> Result<(), YamlError> {
        if let Some(anchor) = event.anchor_id() {
            self.allowance.spend(value, 0).map_err(|message| YamlError::at(span, message))?;
            self.anchors.resize(self.anchors.len().max(anchor + 1), None);
            self.anchors[anchor] = Some(value.clone());
        }
        Ok(())
    }

    fn leaf(&mut self, event: &Event, depth: usize) -> Result<Value, String> {
        match event {
            Event::Scalar { value, style, tag, .. } => scalar(value, *style, tag.as_deref()),
            Event::Alias { anchor_id, .. } => {
                let value = self.anchors.get(*anchor_id).and_then(Option::as_ref);
                let value = value.ok_or("an anchor's value contains itself")?;
                self.allowance.spend(value, depth)?;
                Ok(value.clone())
            }
            Event::UnresolvedAlias { name, .. } => Err(format!("unknown anchor '{name}' referenced")),
            _ => Err("invalid map key: a list or a map cannot be a key".to_owned()),
        }
    }

    fn list(&mut self, depth: usize) -> Result<(Value, Span), YamlError> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd { .. }, end) => {
                    items.shrink_to_fit();
                    return Ok((items.into(), end));
                }
                (event, span) => items.push(self.node(event, span, None, depth)?),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<(Value, Span), YamlError> {
        let mut entries = Map::new();
        loop {
            let (key_event, key_span) = match self.next()? {
                (Event::MappingEnd { .. }, end) => return Ok((entries.into(), end)),
                key => key,
            };
            let key = self.leaf(&key_event, depth).map_err(|message| YamlError::at(key_span, message))?;
            self.remember(&key_event, &key, key_span)?;
            let key = match key {
                Value::String(key) => key,
                Value::Bool(_) | Value::Number(_) => key.to_string(),
                _ => return Err(YamlError::at(key_span, "invalid map key: a key must be a word or a number".into())),
            };
            self.outline.keys.push_str(&key);
            let (event, span) = self.next()?;
            let value = self.node(event, span, Some(key_span), depth)?;
            if key == "<<" && style_of(&key_event) == Style::Plain {
                merge(&mut entries, value).map_err(|message| YamlError::at(span, message.to_owned()))?;
            } else {
                *entries.place(&key) = value;
            }
        }
    }
}

fn style_of(event: &Event) -> Style {
    match event {
        Event::Scalar { style: ScalarStyle::Plain { .. }, .. } => Style::Plain,
        Event::Scalar { style: ScalarStyle::SingleQuoted { .. } | ScalarStyle::DoubleQuoted { .. }, .. } => {
            Style::Quoted
        }
        Event::Scalar { .. } => Style::BlockScalar,
        Event::SequenceStart { style: StructureStyle::Flow, .. } => Style::FlowList,
        Event::SequenceStart { .. } => Style::BlockList,
        Event::MappingStart { style: StructureStyle::Flow, .. } => Style::FlowMap,
        Event::MappingStart { .. } => Style::BlockMap,
        _ => Style::Alias,
    }
}

/// In kubectl a merge overwrites the keys that were written before it, and of several maps the first wins.
fn merge(entries: &mut Map<String, Value>, merged: Value) -> Result<(), &'static str> {
    let maps = if let Value::Array(maps) = merged { maps } else { vec![merged] };
    for map in maps.into_iter().rev() {
        let Value::Object(map) = map else { return Err("map merge requires map or sequence of maps as the value") };
        entries.extend(map);
    }
    Ok(())
}

fn scalar(text: &str, style: ScalarStyle, tag: Option<&Tag>) -> Result<Value, String> {
    let meaning = match tag.map(|tag| tag.suffix_in_namespace("tag:yaml.org,2002:").unwrap_or_default()).as_deref() {
        None if matches!(style, ScalarStyle::Plain { .. }) => Plain::resolve(text),
        Some(tag @ ("null" | "bool" | "int" | "float")) => match (tag, Plain::resolve(text)) {
            ("null", meaning @ Plain::Null)
            | ("bool", meaning @ Plain::Bool(_))
            | ("int" | "float", meaning @ Plain::Integer(_))
            | ("float", meaning @ Plain::Float(_)) => meaning,
            _ => return Err(format!("cannot decode `{text}` as a !!{tag}")),
        },
        Some("binary") => return Err("!!binary is not supported; write the value as text".to_owned()),
        _ => Plain::Text,
    };
    meaning.to_value(text).ok_or_else(|| format!("JSON has no number {text}; put it in quotes"))
}

/// kubectl's words for the commonest mistakes, since people search for them, and the parser's for the rest.
fn syntax_message(error: &ScanError) -> String {
    match error.kind() {
        ErrorKind::MappingValueNotAllowed | ErrorKind::InvalidColonPlacement => {
            "mapping values are not allowed in this context".to_owned()
        }
        ErrorKind::ExpectedBlockMappingKey => "did not find expected key".to_owned(),
        ErrorKind::ExpectedBlockSequenceEntry => "did not find expected '-' indicator".to_owned(),
        ErrorKind::SimpleKeyExpected => "could not find expected ':'".to_owned(),
        ErrorKind::RecursionLimitExceeded => too_deep(),
        _ => error.info(),
    }
}
