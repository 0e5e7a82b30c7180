//! Reads a dump in pieces of any size, and holds no more of its text than one object.
//!
//! This file finds where each object ends. [`block`] and [`json`] then read what kubectl prints, and pass over the
//! fields that are dropped. Whatever they do not know goes to the general reader, which also words every error.

mod block;
mod json;

use std::mem::take;

use schedlab_api::limits::MAX_FILE_BYTES;
use schedlab_api::yaml::{self, YamlError};
use schedlab_api::{Object, Value};
use schedlab_message::{Message, message};

use super::dump::{Collector, Dump};

/// How much of a longer text is taken in at a time.
const STEP: usize = 1 << 20;

/// Why a dump cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Syntax(YamlError),
    /// It ends inside a List, or inside an object.
    CutOff {
        line: usize,
    },
    Other(Message),
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Message {
        match fault {
            Fault::Syntax(error) => Message::verbatim(error.to_string()),
            Fault::CutOff { line } => message!("dump-cut-off", line),
            Fault::Other(message) => message,
        }
    }
}

/// How many lines, and then how many characters, come before some text.
#[derive(Clone, Copy, Default)]
struct Place {
    lines: usize,
    columns: usize,
}

impl Place {
    fn after(self, text: &str) -> Place {
        match text.rsplit_once('\n') {
            Some((lines, last)) => Place { lines: self.lines + count_lines(lines) + 1, columns: last.chars().count() },
            None => Place { columns: self.columns + text.chars().count(), ..self },
        }
    }
}

fn count_lines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    BetweenDocuments,
    Yaml,
    /// After the line `items:`.
    BeforeYamlItems,
    /// In a List whose dashes are indented so far.
    YamlItems(usize),
    Json(json::Scan),
}

/// Cuts a dump down while it comes in. Where the pieces end makes no difference.
#[derive(Default)]
pub struct Reader {
    text: String,
    /// Where the object, or the stretch of a List around its items, begins that has not ended yet.
    start: usize,
    place: Place,
    scanned: usize,
    state: State,
    /// The stretches of the present document that lie before and between its items.
    envelope: Vec<(Place, String)>,
    collector: Collector,
}

impl Reader {
    /// Takes the next piece. After a fault, the reader is of no more use.
    pub fn push(&mut self, mut piece: &str) -> Result<(), Fault> {
        while !piece.is_empty() {
            let end = (STEP..).find(|&end| end >= piece.len() || piece.is_char_boundary(end)).unwrap_or(STEP);
            let step;
            (step, piece) = piece.split_at(end.min(piece.len()));
            self.text.push_str(step);
            let text = take(&mut self.text);
            while self.advance(&text)? {}
            self.text = text;
            self.text.drain(..self.start);
            self.scanned -= take(&mut self.start);
            if self.text.len() > MAX_FILE_BYTES {
                let (line, limit) = (self.place.lines + 1, MAX_FILE_BYTES >> 20);
                return Err(Fault::Other(message!("dump-object-too-large", line, limit)));
            }
        }
        Ok(())
    }

    /// Whether what has come so far is from a real cluster.
    pub fn is_dump(&self) -> bool {
        self.collector.is_dump
    }

    /// Whether it has nodes, too.
    pub(super) fn is_cluster(&self) -> bool {
        self.collector.is_cluster()
    }

    /// The line that the text has come to.
    pub fn line(&self) -> usize {
        self.place.after(&self.text).lines + 1
    }

    /// Takes the end of the text.
    pub fn finish(&mut self) -> Result<Dump, Fault> {
        let end = self.place.after(&self.text);
        let cut_off = Fault::CutOff { line: end.lines + usize::from(end.columns > 0) };
        let ending = self.push("\n").and_then(|()| {
            let text = take(&mut self.text);
            if let State::Json(scan) = self.state {
                let head = self.envelope.iter().filter(|_| !scan.in_items).map(|(_, text)| text.as_str());
                let open: String = head.chain([text.trim_end()]).collect();
                if open.parse::<Value>().is_err_and(|error| error.is_eof()) {
                    return Err(cut_off.clone());
                } else if scan.in_items {
                    return load(&[(self.place, text)]).and(Err(cut_off.clone()));
                }
            }
            self.end_document(&text, text.len())
        });
        match ending {
            Ok(()) => take(&mut self.collector).finish().map_err(Fault::Other),
            Err(Fault::CutOff { .. }) => Err(cut_off),
            // kubectl ends its last line.
            Err(Fault::Syntax(_)) if end.columns > 0 && self.is_dump() && !matches!(self.state, State::Json(_)) => {
                Err(cut_off)
            }
            Err(fault) => Err(fault),
        }
    }

    /// Goes a line or an object further. Returns false if that needs more text.
    fn advance(&mut self, text: &str) -> Result<bool, Fault> {
        let (at, rest) = (self.scanned, &text[self.scanned..]);
        match self.state {
            State::Json(scan) => return self.advance_in_json(text, scan),
            State::BetweenDocuments => {
                // Joining files leaves the byte-order mark of each.
                if rest.starts_with('\u{feff}') {
                    (self.start, self.scanned) = (at + 3, at + 3);
                    return Ok(true);
                }
                let content = rest.trim_start_matches([' ', '\t', '\r']);
                match content.strip_prefix('{').map(str::trim_ascii_start) {
                    Some("") => return Ok(false),
                    Some(inside) if inside.starts_with('"') => self.state = State::Json(json::Scan::default()),
                    None if content.is_empty() || content.starts_with(['\n', '#']) => {
                        let Some(length) = rest.find('\n') else { return Ok(false) };
                        self.scanned += length + 1;
                        self.cut(text, self.scanned);
                    }
                    _ => self.state = State::Yaml,
                }
                return Ok(true);
            }
            _ => {}
        }
        let Some(length) = rest.find('\n') else { return Ok(false) };
        self.scanned += length + 1;
        let line = rest[..length].trim_ascii_end();
        let indent = block::indentation(line);
        let content = &line[indent..];
        match self.state {
            State::YamlItems(dashes) if indent > dashes => {}
            _ if block::is_blank_or_comment(content) => {}
            _ if is_separator(line) => {
                self.end_document(text, at)?;
                self.cut(text, self.scanned);
            }
            State::YamlItems(dashes) => {
                self.end_yaml_item(text, at)?;
                if indent < dashes || !block::is_item(content) {
                    (self.state, self.scanned) = (State::Yaml, at);
                }
            }
            State::BeforeYamlItems if block::is_item(content) => {
                self.begin_items(text, at);
                self.state = State::YamlItems(indent);
            }
            _ => self.state = if line == "items:" { State::BeforeYamlItems } else { State::Yaml },
        }
        Ok(true)
    }

    fn advance_in_json(&mut self, text: &str, mut scan: json::Scan) -> Result<bool, Fault> {
        let found = scan.next_boundary(&text[self.start..], self.scanned - self.start);
        self.state = State::Json(scan);
        let Some((boundary, length)) = found else {
            self.scanned = text.len();
            return Ok(false);
        };
        self.scanned = self.start + length;
        match boundary {
            json::Boundary::ItemsBegin => self.begin_items(text, self.scanned),
            json::Boundary::DocumentEnds => self.end_document(text, self.scanned)?,
            json::Boundary::ItemEnds | json::Boundary::ItemsEnd => {
                let (place, item) = self.cut(text, self.scanned - 1);
                match json::object(item) {
                    Some(object) => self.add(vec![object], true)?,
                    None => self.add(load(&[(place, item.to_owned())])?, true)?,
                }
                if matches!(boundary, json::Boundary::ItemEnds) {
                    self.cut(text, self.scanned);
                }
            }
        }
        Ok(true)
    }

    /// Takes the text up to `end`.
    fn cut<'a>(&mut self, text: &'a str, end: usize) -> (Place, &'a str) {
        let (place, piece) = (self.place, &text[self.start..end]);
        (self.start, self.place) = (end, place.after(piece));
        (place, piece)
    }

    fn begin_items(&mut self, text: &str, end: usize) {
        let (place, head) = self.cut(text, end);
        self.envelope.push((place, head.to_owned()));
    }

    fn end_yaml_item(&mut self, text: &str, end: usize) -> Result<(), Fault> {
        let (place, item) = self.cut(text, end);
        let list = match block::value(item) {
            Some(list) => Some(list),
            None => load(&[(place, item.to_owned())])?.pop(),
        };
        if let Some(Value::Array(items)) = list { self.add(items, true) } else { Ok(()) }
    }

    fn end_document(&mut self, text: &str, end: usize) -> Result<(), Fault> {
        if matches!(self.state, State::YamlItems(_)) {
            self.end_yaml_item(text, end)?;
        }
        let (place, last) = self.cut(text, end);
        let mut parts = take(&mut self.envelope);
        let quick = match self.state {
            _ if !parts.is_empty() => None,
            State::Json(_) => json::object(last),
            _ => block::value(last).filter(Value::is_object),
        };
        parts.push((place, last.to_owned()));
        for mut document in quick.map_or_else(|| load(&parts), |object| Ok(vec![object]))? {
            let kind = document["kind"].text();
            if !kind.ends_with("List") && parts.len() > 1 {
                // kubectl prints the kind after the items.
                return Err(match "List".starts_with(kind) {
                    true => Fault::CutOff { line: self.place.lines },
                    false => Fault::Other(message!("dump-not-a-list", line = parts[0].0.lines + 1)),
                });
            }
            match (kind.ends_with("List"), document.get_mut("items")) {
                (true, Some(Value::Array(items))) => self.add(take(items), true)?,
                _ if parts.len() > 1 => {}
                _ => self.add(vec![document], false)?,
            }
        }
        self.state = State::BetweenDocuments;
        Ok(())
    }

    fn add(&mut self, objects: Vec<Value>, is_listed: bool) -> Result<(), Fault> {
        objects.into_iter().try_for_each(|object| self.collector.add(object, is_listed)).map_err(Fault::Other)
    }
}

fn is_separator(line: &str) -> bool {
    let line = line.trim_start_matches('\u{feff}');
    line.strip_prefix("---").or(line.strip_prefix("...")).is_some_and(block::is_blank_or_comment)
}

/// The documents that these stretches of the dump make together.
fn load(parts: &[(Place, String)]) -> Result<Vec<Value>, Fault> {
    let joined: String = parts.iter().map(|(_, text)| text.as_str()).collect();
    let error = match yaml::load(&joined) {
        Ok(documents) => return Ok(documents.into_iter().map(|document| document.value).collect()),
        Err(error) => error,
    };
    // The message may name lines too, so the text is read again with each stretch on its own lines.
    let (mut padded, mut lines) = (String::new(), 0);
    for (place, text) in parts {
        padded.extend([&"\n".repeat(place.lines.saturating_sub(lines)), text.as_str()]);
        lines = place.after(text).lines;
    }
    let mut error = yaml::load(&padded).err().unwrap_or(error);
    if let Some((place, _)) = parts.iter().find(|(place, _)| place.lines + 1 == error.line) {
        error.column += place.columns;
    }
    Err(Fault::Syntax(error))
}
