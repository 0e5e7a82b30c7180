//! An object that advice can be about, and the text that it came from.

use schedlab_api::yaml::{Document, Node, Span, Style};
use schedlab_api::{Kind, Object, Quantity, Release, Value, decode, defaults, validate};
use schedlab_assist::{Manifest, TextEdit, manifests};

use crate::Place;
use crate::change::{Change, at, split};

/// An object in one of the texts.
pub(crate) struct Written<'a> {
    pub source: usize,
    pub text: &'a str,
    pub manifest: Manifest<'a>,
}

impl<'a> Written<'a> {
    pub fn all(texts: &[&'a str], documents: &'a [Vec<Document>]) -> Vec<Self> {
        let mut all = Vec::new();
        for (source, (text, documents)) in texts.iter().zip(documents).enumerate() {
            all.extend(documents.iter().flat_map(manifests).map(|manifest| Written { source, text, manifest }));
        }
        all
    }

    /// The object as the API server would store it. What it would refuse gets errors, and no advice.
    pub fn accepted(&self, namespace: &str, release: Release) -> Option<Value> {
        let kind = &self.manifest.kind;
        let mut object = decode::decode(kind, self.manifest.value.clone(), true, release).ok()?;
        if object.namespace().is_empty() {
            object["metadata"]["namespace"] = namespace.into();
        }
        defaults::apply(kind, &mut object, release);
        validate::create(kind, &object, release).is_empty().then_some(object)
    }

    /// The value at a pointer, if it was written there.
    pub fn find(&self, pointer: &str) -> Option<Node<'a>> {
        self.manifest.find(pointer)
    }

    /// The edits of the text that make all the changes.
    pub fn edits(&self, changes: &[Change]) -> Option<Vec<TextEdit>> {
        self.manifest.edits(self.text, changes)
    }

    /// What to underline for a field, or for the nearest field above it that is written out.
    pub fn place(&self, pointer: &str) -> Place {
        match self.find(pointer) {
            Some(node) => Place { source: self.source, span: underline(node) },
            None => self.place(split(pointer).0),
        }
    }
}

/// A short value with its key; of a collection, only its key or its first entry.
fn underline(node: Node) -> Span {
    match node.style() {
        Style::Plain | Style::Quoted | Style::Alias => node.span(),
        _ => node.key_span().or_else(|| node.children().next().map(underline)).unwrap_or(node.span()),
    }
}

/// How a subject stands to the cluster.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Standing {
    /// It is only a text.
    New,
    /// It is a text that would change an object of the cluster.
    Redrafted,
    /// It is in the cluster.
    Live,
}

/// An object, defaulted and valid.
pub(crate) struct Subject<'a> {
    pub kind: Kind,
    pub object: Value,
    pub standing: Standing,
    pub written: Option<&'a Written<'a>>,
}

impl<'a> Subject<'a> {
    /// Such as `deployment/api`.
    pub fn label(&self) -> String {
        label(&self.kind, &self.object)
    }

    /// The text, if it says what the object does at this field. A live object may have been patched since.
    pub fn written_at(&self, pointer: &str) -> Option<&'a Written<'a>> {
        self.written.filter(|written| {
            let value = at(written.manifest.value, pointer);
            self.standing != Standing::Live || (!value.is_null() && is_part_of(value, at(&self.object, pointer)))
        })
    }
}

pub(crate) fn label(kind: &Kind, object: &Value) -> String {
    let name = object["metadata"].get("name").unwrap_or(&object["metadata"]["generateName"]).text();
    format!("{}/{name}", kind.name.to_ascii_lowercase())
}

/// Whether the stored value has all that was written. The server adds fields and items, drops empty ones, and respells
/// quantities.
fn is_part_of(written: &Value, stored: &Value) -> bool {
    match written {
        Value::Object(fields) => fields.iter().all(|(key, value)| is_part_of(value, &stored[key])),
        Value::Array(items) => items.iter().enumerate().all(|(index, item)| is_part_of(item, &stored[index])),
        _ if stored.is_null() => written.text().is_empty() && written.int() == 0 && !written.flag(),
        _ => {
            let is_same_amount = |amount| Quantity::from_value(stored) == Some(amount);
            written.is_null() || written == stored || Quantity::from_value(written).is_some_and(is_same_amount)
        }
    }
}
