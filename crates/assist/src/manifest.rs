//! The objects that a document holds.

use schedlab_api::yaml::{Document, Node};
use schedlab_api::{Kind, Object, Value};

/// An object as it was written.
pub struct Manifest<'a> {
    /// A kind that is not built in is taken to be a custom one.
    pub kind: Kind,
    /// Neither decoded nor defaulted.
    pub value: &'a Value,
    /// Where its fields are.
    pub node: Node<'a>,
}

/// The object that a document is, or the objects in it if it is a List. Anything without a kind is left out.
pub fn manifests(document: &Document) -> Vec<Manifest<'_>> {
    let identified =
        candidates(document).into_iter().filter(|entry| !entry.api_version.is_empty() && !entry.kind.is_empty());
    identified.map(|entry| entry.manifest()).collect()
}

/// Something that stands where an object should.
pub(crate) struct Candidate<'a> {
    pub api_version: &'a str,
    pub kind: &'a str,
    pub value: &'a Value,
    pub node: Node<'a>,
}

impl<'a> Candidate<'a> {
    fn new(value: &'a Value, node: Node<'a>) -> Candidate<'a> {
        Candidate { api_version: value["apiVersion"].text(), kind: value["kind"].text(), value, node }
    }

    pub fn manifest(&self) -> Manifest<'a> {
        let kind =
            Kind::builtin(self.api_version, self.kind).unwrap_or_else(|| Kind::custom(self.api_version, self.kind));
        Manifest { kind, value: self.value, node: self.node }
    }
}

pub(crate) fn candidates(document: &Document) -> Vec<Candidate<'_>> {
    let whole = Candidate::new(&document.value, document.root());
    let (Some(item_kind), Some(items)) = (whole.kind.strip_suffix("List"), whole.node.find("items")) else {
        return vec![whole];
    };
    // The items have no places of their own if they came from an alias.
    let nodes = items.children().chain(std::iter::repeat(items));
    let candidate = |(value, node)| match Candidate::new(value, node) {
        // The items of a PodList need not say that they are pods.
        item if item.kind.is_empty() && item.api_version.is_empty() => {
            Candidate { api_version: whole.api_version, kind: item_kind, ..item }
        }
        item => item,
    };
    whole.value["items"].items().iter().zip(nodes).map(candidate).collect()
}
