//! Finds the items of a List in JSON, and reads the wanted fields of each.

use schedlab_api::{Map, Value, yaml};

use crate::import::allow_list::Wanted;

/// Deeper values are left to the general reader, which has the limit.
pub(super) const MOST_LEVELS: usize = 20;

/// What the last character that was scanned does.
pub(super) enum Boundary {
    ItemsBegin,
    ItemEnds,
    ItemsEnd,
    DocumentEnds,
}

/// How far a scan has come in one document.
#[derive(Clone, Copy, Default)]
pub(super) struct Scan {
    depth: usize,
    in_string: bool,
    is_escaped: bool,
    pub in_items: bool,
}

impl Scan {
    /// Goes on from the offset `from`, and returns the next boundary with the offset just past it.
    pub fn next_boundary(&mut self, text: &str, from: usize) -> Option<(Boundary, usize)> {
        let (bytes, mut at) = (text.as_bytes(), from);
        loop {
            if self.in_string {
                if self.is_escaped {
                    bytes.get(at)?;
                    (self.is_escaped, at) = (false, at + 1);
                }
                at += bytes[at..].iter().position(|byte| matches!(byte, b'"' | b'\\'))?;
                self.is_escaped = bytes[at] == b'\\';
                (self.in_string, at) = (self.is_escaped, at + 1);
                continue;
            }
            at += bytes[at..].iter().position(|byte| matches!(byte, b'"' | b'{' | b'}' | b'[' | b']' | b','))? + 1;
            match bytes[at - 1] {
                b'"' => self.in_string = true,
                b',' if self.in_items && self.depth == 2 => return Some((Boundary::ItemEnds, at)),
                b',' => {}
                b'[' if self.depth == 1 && ends_with_items(&text[..at - 1]) => {
                    (self.depth, self.in_items) = (2, true);
                    return Some((Boundary::ItemsBegin, at));
                }
                b'{' | b'[' => self.depth += 1,
                _ => {
                    self.depth = self.depth.saturating_sub(1);
                    if self.depth == 0 {
                        return Some((Boundary::DocumentEnds, at));
                    } else if self.depth == 1 && std::mem::take(&mut self.in_items) {
                        return Some((Boundary::ItemsEnd, at));
                    }
                }
            }
        }
    }
}

fn ends_with_items(text: &str) -> bool {
    text.trim_ascii_end().strip_suffix(':').is_some_and(|key| key.trim_ascii_end().ends_with("\"items\""))
}

/// The wanted fields of an object, or `None` if the text is anything but plain JSON.
pub(super) fn object(text: &str) -> Option<Value> {
    let mut rest = Rest(text);
    let value = rest.value(Wanted::Object, 0)?;
    rest.0.trim_ascii_start().is_empty().then_some(value)
}

/// The text that has not been read.
struct Rest<'a>(&'a str);

impl<'a> Rest<'a> {
    fn value(&mut self, wanted: Wanted, depth: usize) -> Option<Value> {
        if depth > MOST_LEVELS {
            None
        } else if self.skips(b'{') {
            let mut fields = Map::new();
            let mut is_ended = self.skips(b'}');
            while !is_ended {
                let key = self.word()?.strip_prefix('"')?.strip_suffix('"').filter(|key| !key.contains('\\'))?;
                self.skips(b':').then_some(())?;
                match wanted.field(key, &fields) {
                    Some(wanted) => *fields.place(key) = self.value(wanted, depth + 1)?,
                    None => self.pass()?,
                }
                is_ended = self.ends(b'}')?;
            }
            Some(fields.into())
        } else if self.skips(b'[') {
            let mut items = Vec::new();
            let mut is_ended = self.skips(b']');
            while !is_ended {
                items.push(self.value(wanted, depth + 1)?);
                is_ended = self.ends(b']')?;
            }
            Some(items.into())
        } else {
            match self.word()?.parse().ok()? {
                // kubectl does not tell 2.0 from 2.
                Value::Number(number) if !number.is_i64() => Some(yaml::load(&number.to_string()).ok()?.pop()?.value),
                scalar => Some(scalar),
            }
        }
    }

    /// Passes over a value, and checks only that its brackets are closed.
    fn pass(&mut self) -> Option<()> {
        if !(self.skips(b'{') || self.skips(b'[')) {
            return self.word().map(drop);
        }
        let (mut scan, mut end) = (Scan { depth: 1, ..Scan::default() }, 0);
        while scan.depth > 0 {
            (_, end) = scan.next_boundary(self.0, end)?;
        }
        self.0 = &self.0[end..];
        Some(())
    }

    /// A string with its quotes, or a bare word.
    fn word(&mut self) -> Option<&'a str> {
        let text = self.0.trim_ascii_start();
        let bytes = text.as_bytes();
        let mut end = 1;
        if *bytes.first()? == b'"' {
            loop {
                end += bytes.get(end..)?.iter().position(|byte| matches!(byte, b'"' | b'\\' | b'\n'))? + 1;
                match bytes[end - 1] {
                    b'"' => break,
                    b'\\' => end += 1,
                    _ => return None,
                }
            }
        } else {
            end = bytes.iter().position(|byte| !(byte.is_ascii_alphanumeric() || b"+-.".contains(byte)))?;
        }
        let word;
        (word, self.0) = text.split_at(end);
        (end > 0).then_some(word)
    }

    fn skips(&mut self, mark: u8) -> bool {
        self.0 = self.0.trim_ascii_start();
        let is_there = self.0.as_bytes().first() == Some(&mark);
        self.0 = &self.0[usize::from(is_there)..];
        is_there
    }

    /// After a value: whether the bracket closes, or a comma follows.
    fn ends(&mut self, bracket: u8) -> Option<bool> {
        if self.skips(b',') { Some(false) } else { self.skips(bracket).then_some(true) }
    }
}
