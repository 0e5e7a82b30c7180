//! The storage objects of a snapshot, filed so that no question visits them all.

use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Labels, Operator, Quantity, Requirement};

use super::{Attachment, Binder, Capacity, Claim, Class, CsiNode, Driver, Volume, best_match, mismatch};
use crate::chance::mix_text;

/// One storage object.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Claim(Rc<Claim>),
    Volume(Rc<Volume>),
    Class(Rc<Class>),
    CsiNode(Rc<CsiNode>),
    Driver(Rc<Driver>),
    Capacity(Rc<Capacity>),
    Attachment(Rc<Attachment>),
}

/// A kind of object, or another way to find some.
#[derive(Clone, Copy, PartialEq)]
enum Index {
    Claims,
    Volumes,
    Classes,
    CsiNodes,
    Drivers,
    Capacities,
    Attachments,
    VolumesByClaim,
    FreeVolumesByClassAndLabel,
    CapacitiesByClassAndLabel,
    AttachmentsByNode,
}

/// Two shelves may get one number, so whoever reads a shelf checks what is on it.
fn shelf(index: Index, words: &[&str]) -> u64 {
    words.iter().fold(index as u64, |key, word| mix_text(key, word))
}

/// The shelves of something that only nodes with these labels can reach. One without a label serves every node.
fn shelves_by_label(index: Index, class: &str, requirements: &[Requirement]) -> Vec<u64> {
    match requirements.iter().find(|each| each.operator == Operator::In) {
        Some(each) => each.values.iter().map(|value| shelf(index, &[class, &each.key, value])).collect(),
        None => vec![shelf(index, &[class, "", ""])],
    }
}

impl Item {
    fn identity(&self) -> (Index, &str, &Rc<str>) {
        match self {
            Self::Claim(claim) => (Index::Claims, &claim.namespace, &claim.name),
            Self::Volume(volume) => (Index::Volumes, "", &volume.name),
            Self::Class(class) => (Index::Classes, "", &class.name),
            Self::CsiNode(node) => (Index::CsiNodes, "", &node.name),
            Self::Driver(driver) => (Index::Drivers, "", &driver.name),
            Self::Capacity(capacity) => (Index::Capacities, &capacity.namespace, &capacity.name),
            Self::Attachment(attachment) => (Index::Attachments, "", &attachment.name),
        }
    }

    /// `metadata.name`.
    pub fn name(&self) -> &Rc<str> {
        self.identity().2
    }

    /// Its place on a shelf, which does not depend on when it came.
    fn rank(&self) -> (Quantity, u8, &str, &str) {
        let (index, namespace, name) = self.identity();
        let size = if let Self::Volume(volume) = self { volume.capacity } else { Quantity::default() };
        (size, index as u8, namespace, name)
    }

    fn shelves(&self) -> Vec<u64> {
        let mut shelves = match self {
            Self::Volume(volume) => {
                let free =
                    |requirements| shelves_by_label(Index::FreeVolumesByClassAndLabel, &volume.class, requirements);
                match (&volume.claim, &volume.node_terms) {
                    (Some(claim), _) => vec![shelf(Index::VolumesByClaim, &[&claim.namespace, &claim.name])],
                    (None, Some(terms)) => terms.iter().flat_map(|term| free(&term.expressions)).collect(),
                    (None, None) => free(&[]),
                }
            }
            Self::Capacity(capacity) => {
                shelves_by_label(Index::CapacitiesByClassAndLabel, &capacity.class, capacity.nodes.requirements())
            }
            Self::Attachment(attachment) => vec![shelf(Index::AttachmentsByNode, &[&attachment.node])],
            _ => Vec::new(),
        };
        let (index, namespace, name) = self.identity();
        shelves.push(shelf(index, &[namespace, name]));
        shelves
    }
}

/// Every claim, volume and class, and what the drivers report.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    shelves: BTreeMap<u64, Rc<Vec<Item>>>,
}

/// Defines a method that finds one kind of object by its name.
macro_rules! by_name {
    ($method:ident, $kind:ident, $index:ident) => {
        /// The one of this name.
        pub fn $method(&self, name: &str) -> Option<&Rc<$kind>> {
            if let Item::$kind(found) = self.find(Index::$index, "", name)? { Some(found) } else { None }
        }
    };
}

impl Catalog {
    by_name!(volume, Volume, Volumes);
    by_name!(class, Class, Classes);
    by_name!(csi_node, CsiNode, CsiNodes);
    by_name!(driver, Driver, Drivers);

    /// The claim of this name.
    pub fn claim(&self, namespace: &str, name: &str) -> Option<&Rc<Claim>> {
        if let Item::Claim(claim) = self.find(Index::Claims, namespace, name)? { Some(claim) } else { None }
    }

    /// What it holds of the same object.
    pub fn version_of(&self, item: &Item) -> Option<&Item> {
        let (index, namespace, name) = item.identity();
        self.find(index, namespace, name)
    }

    fn on(&self, index: Index, words: &[&str]) -> &[Item] {
        self.shelves.get(&shelf(index, words)).map_or(&[], |items| items)
    }

    fn find(&self, index: Index, namespace: &str, name: &str) -> Option<&Item> {
        let is_it = |(kind, space, own): (Index, &str, &Rc<str>)| kind == index && space == namespace && **own == *name;
        self.on(index, &[namespace, name]).iter().find(|item| is_it(item.identity()))
    }

    /// The shelves that may hold something of a class that a node can reach.
    fn near<'a>(&'a self, index: Index, class: &str, node: &Labels) -> impl Iterator<Item = &'a [Item]> {
        node.iter().chain([("", "")]).map(move |(key, value)| self.on(index, &[class, key, value]))
    }

    /// The existing volume that a claim would get on a node, apart from those that are `taken`.
    pub(crate) fn volume_for<'a>(&'a self, claim: &Claim, node: &Labels, taken: &[&Volume]) -> Option<&'a Volume> {
        let usable = |item: &'a Item| match item {
            Item::Volume(volume) if *volume.class == *claim.class_name() => {
                taken.iter().all(|other| other.name != volume.name).then_some(&**volume)
            }
            _ => None,
        };
        let suits = |volume: &&Volume| mismatch(claim, volume).is_none() && volume.is_reachable_from(node);
        let kept = self.on(Index::VolumesByClaim, &[&claim.namespace, &claim.name]).iter().filter_map(usable);
        let smallest = self
            .near(Index::FreeVolumesByClassAndLabel, claim.class_name(), node)
            .filter_map(|items| items.iter().filter_map(usable).find(suits));
        best_match(claim, kept.chain(smallest), Binder::Scheduler(node))
    }

    /// The volumes of a class that no claim has, and that a node can reach.
    pub(crate) fn free_volumes<'a>(&'a self, class: &str, node: &Labels) -> impl Iterator<Item = &'a Volume> {
        self.near(Index::FreeVolumesByClassAndLabel, class, node).flatten().filter_map(move |item| match item {
            Item::Volume(volume) if *volume.class == *class && volume.is_reachable_from(node) => Some(&**volume),
            _ => None,
        })
    }

    /// The reports of room for a class that hold for a node.
    pub(crate) fn capacities<'a>(&'a self, class: &str, node: &Labels) -> impl Iterator<Item = &'a Capacity> {
        self.near(Index::CapacitiesByClassAndLabel, class, node).flatten().filter_map(move |item| match item {
            Item::Capacity(capacity) if *capacity.class == *class && capacity.nodes.matches(node) => Some(&**capacity),
            _ => None,
        })
    }

    pub(crate) fn attachments<'a>(&'a self, node: &str) -> impl Iterator<Item = &'a Attachment> {
        self.on(Index::AttachmentsByNode, &[node]).iter().filter_map(move |item| match item {
            Item::Attachment(attachment) if *attachment.node == *node => Some(&**attachment),
            _ => None,
        })
    }

    /// Adds an object, and returns the version that it replaces.
    pub(crate) fn insert(&mut self, item: &Item) -> Option<Item> {
        let old = self.remove(item);
        for key in item.shelves() {
            let items = Rc::make_mut(self.shelves.entry(key).or_default());
            if let Err(place) = items.binary_search_by(|other| other.rank().cmp(&item.rank())) {
                items.insert(place, item.clone());
            }
        }
        old
    }

    /// Takes out its version of an object.
    pub(crate) fn remove(&mut self, item: &Item) -> Option<Item> {
        let old = self.version_of(item)?.clone();
        for key in old.shelves() {
            let Some(items) = self.shelves.get_mut(&key).map(Rc::make_mut) else { continue };
            if let Ok(place) = items.binary_search_by(|other| other.rank().cmp(&old.rank())) {
                items.remove(place);
            }
            if items.is_empty() {
                self.shelves.remove(&key);
            }
        }
        Some(old)
    }
}
