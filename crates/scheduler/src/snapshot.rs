//! The scheduler's view of the cluster, with the indexes that keep a cycle from visiting every pod.
//!
//! Every change yields the change that undoes it, so that a past decision can be examined again.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use schedlab_api::compact::{BTreeMap, BTreeSet, Sort};
use schedlab_api::labels::Labels;
use schedlab_api::selector::Selector;
use schedlab_api::time::Time;

use crate::allocation::Allocation;
use crate::domains::Domains;
use crate::shape_index::ShapeIndex;
use crate::storage::{Catalog, Item};
use crate::{NodeSpec, PodSpec, PodTerm, Resources, Shape, chance};

/// A node name's permanent place in the snapshot. Pods can name a node that does not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(u32);

impl Slot {
    /// The slot with this index. Whoever feeds the snapshot numbers the names.
    pub fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    /// The slot as an index into a table of nodes.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A pod that holds a place on a node, or is nominated for one.
#[derive(Clone, Debug)]
pub struct AssignedPod {
    pub uid: u64,
    pub name: Rc<str>,
    pub shape: Rc<Shape>,
    pub started: Time,
    pub is_terminating: bool,
    pub is_preempted: bool,
}

impl AssignedPod {
    /// `namespace/name`.
    pub fn key(&self) -> String {
        format!("{}/{}", self.shape.namespace, self.name)
    }
}

/// A node and what is on it.
#[derive(Clone, Debug, Default)]
pub struct NodeInfo {
    /// `None` while no Node has this slot's name.
    pub spec: Option<Rc<NodeSpec>>,
    pub pods: Vec<AssignedPod>,
    pub nominated_pods: Vec<AssignedPod>,
    pub requested: Resources,
    pub(crate) scored: Resources,
    /// Among `pods`.
    pub(crate) lowest_priority: Option<i32>,
}

impl NodeInfo {
    pub(crate) fn add(&mut self, assigned: AssignedPod) {
        self.account(&assigned.shape.spec, i64::wrapping_add);
        let priority = assigned.shape.spec.priority;
        self.lowest_priority = Some(self.lowest_priority.map_or(priority, |lowest| lowest.min(priority)));
        self.pods.push(assigned);
    }

    pub(crate) fn remove(&mut self, uid: u64) -> Option<AssignedPod> {
        let assigned = take(&mut self.pods, uid)?;
        self.account(&assigned.shape.spec, i64::wrapping_sub);
        let priorities = || self.pods.iter().rev().map(|other| other.shape.spec.priority);
        if !priorities().any(|priority| Some(priority) == self.lowest_priority) {
            self.lowest_priority = priorities().min();
        }
        Some(assigned)
    }

    // Wrapping keeps removal the exact inverse of addition, however absurd the amounts.
    fn account(&mut self, pod: &PodSpec, merge: impl Fn(i64, i64) -> i64 + Copy) {
        self.requested.combine(&pod.requests, merge);
        self.scored.combine(&pod.scored_as_assigned, merge);
    }
}

fn take(pods: &mut Vec<AssignedPod>, uid: u64) -> Option<AssignedPod> {
    let position = pods.iter().rposition(|assigned| assigned.uid == uid)?;
    Some(pods.remove(position))
}

/// A node as the plugins read it. Its allocation is near at hand, and decides most questions without the rest.
#[derive(Clone, Copy)]
pub(crate) struct NodeView<'a> {
    pub slot: Slot,
    pub allocation: &'a Allocation,
    pub info: &'a NodeInfo,
    pub storage: &'a Catalog,
}

impl<'a> NodeView<'a> {
    #[inline]
    pub fn spec(self) -> Option<&'a NodeSpec> {
        self.info.spec.as_deref()
    }

    /// Its spec, if it has a taint or a cordon.
    #[inline]
    pub fn restricted(self) -> Option<&'a NodeSpec> {
        if self.allocation.is_open { None } else { self.spec() }
    }
}

/// One change to a [`Snapshot`].
#[derive(Clone, Debug)]
pub enum Change {
    Node(Slot, Option<Rc<NodeSpec>>),
    Add(Slot, AssignedPod),
    Remove(Slot, u64),
    Nominate(Slot, AssignedPod),
    Withdraw(Slot, u64),
    Namespace(Rc<str>, Option<Rc<Labels>>),
    /// Adds a storage object, or replaces it.
    Store(Item),
    Discard(Item),
}

/// How many pods of one shape a node has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Count {
    pub all: i32,
    /// Those that are not terminating, which are all that topology spread sees.
    pub staying: i32,
}

impl Count {
    pub fn of(assigned: &AssignedPod, sign: i32) -> Self {
        Self { all: sign, staying: if assigned.is_terminating { 0 } else { sign } }
    }
}

/// Where the pods of one shape are.
#[derive(Clone, Debug)]
pub(crate) struct Placement {
    pub shape: Rc<Shape>,
    /// Sorted by slot.
    pub nodes: Vec<(Slot, Count)>,
}

/// Nodes, the pods on them, namespaces' labels, and storage.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    slots: Rc<BTreeMap<Rc<str>, Slot>>,
    nodes: Vec<Rc<NodeInfo>>,
    allocations: Vec<Allocation>,
    /// By slot: the hash of the node's name.
    tie_keys: Vec<u64>,
    /// By slot: the hash of the node's region and zone.
    zone_keys: Vec<u64>,
    node_count: usize,
    namespaces: BTreeMap<Rc<str>, Rc<Labels>>,
    placements: BTreeMap<u64, Rc<Placement>>,
    placed_shapes: ShapeIndex,
    storage: Rc<Catalog>,
    /// The hash of a claim's namespace and name, with the id of each placed shape that names it.
    claim_users: Rc<BTreeSet<(u64, u64)>>,
    nominee_count: usize,
    /// How many nodes have a taint or a cordon.
    restricted_count: usize,
    /// How many nodes hold each image.
    image_holders: Rc<BTreeMap<String, usize>>,
    order: OnceCell<Rc<[Slot]>>,
    domains: RefCell<Vec<(String, Rc<Domains>)>>,
}

impl Snapshot {
    /// The slot of the node with this name.
    pub fn find(&self, name: &str) -> Option<Slot> {
        self.slots.get(name).copied().filter(|slot| self.has_node(*slot))
    }

    pub(crate) fn has_node(&self, slot: Slot) -> bool {
        self.nodes.get(slot.index()).is_some_and(|node| node.spec.is_some())
    }

    fn make_room_for(&mut self, slot: Slot) {
        while self.nodes.len() <= slot.index() {
            self.nodes.push(Rc::default());
            self.allocations.push(Allocation::default());
            self.tie_keys.push(0);
            self.zone_keys.push(0);
            self.domains.get_mut().iter_mut().for_each(|(_, domains)| Rc::make_mut(domains).add_slot());
        }
    }

    /// The node in a slot, with its pods.
    #[inline]
    pub fn node(&self, slot: Slot) -> &NodeInfo {
        &self.nodes[slot.index()]
    }

    #[inline]
    pub(crate) fn view(&self, slot: Slot) -> NodeView<'_> {
        NodeView { slot, allocation: &self.allocations[slot.index()], info: self.node(slot), storage: &self.storage }
    }

    /// The claims, volumes and classes.
    pub fn storage(&self) -> &Catalog {
        &self.storage
    }

    /// Sees the claims, volumes and classes of another snapshot in place of its own.
    pub fn take_storage_of(&mut self, other: &Self) {
        self.storage = other.storage.clone();
    }

    /// The placed pods that give a claim as a `claimName`.
    pub(crate) fn users_of(&self, namespace: &str, claim: &str) -> impl Iterator<Item = (Slot, &AssignedPod)> {
        let key = claim_key(namespace, claim);
        let placements =
            self.claim_users.range((key, 0)..=(key, u64::MAX)).filter_map(|(_, id)| self.placements.get(id));
        placements.filter(|placed| placed.shape.names_claim(namespace, claim)).flat_map(move |placed| {
            let pods =
                placed.nodes.iter().flat_map(|&(slot, _)| self.node(slot).pods.iter().map(move |pod| (slot, pod)));
            pods.filter(|(_, pod)| pod.shape.id == placed.shape.id)
        })
    }

    #[inline]
    pub(crate) fn tie_key(&self, slot: Slot) -> u64 {
        self.tie_keys[slot.index()]
    }

    /// How long a table by slot must be.
    pub fn slot_count(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn node_count(&self) -> usize {
        self.node_count
    }

    pub(crate) fn has_nominated_pods(&self) -> bool {
        self.nominee_count > 0
    }

    pub(crate) fn has_restricted_nodes(&self) -> bool {
        self.restricted_count > 0
    }

    pub(crate) fn lists_images(&self) -> bool {
        !self.image_holders.is_empty()
    }

    /// How many nodes hold an image.
    pub(crate) fn holders_of(&self, image: &str) -> usize {
        self.image_holders.get(image).copied().unwrap_or(0)
    }

    /// The nodes that exist.
    pub fn specs(&self) -> impl Iterator<Item = (Slot, &NodeSpec)> {
        (0..).zip(&self.nodes).filter_map(|(index, node)| Some((Slot(index), node.spec.as_deref()?)))
    }

    /// The nodes in the order that a cycle visits them: one from each zone in turn.
    pub(crate) fn order(&self) -> &Rc<[Slot]> {
        self.order.get_or_init(|| {
            let mut by_age: Vec<_> = self.specs().map(|(slot, node)| (node.ordinal, slot.0)).collect();
            by_age.order();
            let mut zones = BTreeMap::new();
            for (rank, index) in &mut by_age {
                let newest = zones.len() as u64;
                let (zone_rank, turn) = zones.entry(self.zone_keys[*index as usize]).or_insert((newest, 0));
                *rank = *turn << 32 | *zone_rank;
                *turn += 1;
            }
            by_age.order();
            by_age.into_iter().map(|(_, index)| Slot(index)).collect()
        })
    }

    pub(crate) fn domains(&self, key: &str) -> Rc<Domains> {
        let mut cache = self.domains.borrow_mut();
        if let Some((_, domains)) = cache.iter().find(|(cached, _)| cached == key) {
            return domains.clone();
        }
        let values: Vec<_> = self.nodes.iter().map(|node| node.spec.as_ref()?.labels.get(key)).collect();
        let domains = Rc::new(Domains::new(&values));
        cache.push((key.to_owned(), domains.clone()));
        domains
    }

    /// Whether a term of the pod `owner` selects the pod `other`.
    pub fn term_selects(&self, term: &PodTerm, owner: &Shape, other: &Shape) -> bool {
        let in_scope = || match &term.namespace_selector {
            None if term.namespaces.is_empty() => owner.namespace == other.namespace,
            _ if term.namespaces.iter().any(|name| **name == *other.namespace) => true,
            None => false,
            Some(selector) => self.namespaces.get(&other.namespace).is_some_and(|labels| selector.matches(labels)),
        };
        term.selector.matches(&other.labels) && in_scope()
    }

    /// The placed shapes that one of the selectors might match, or whose own terms might select a pod with `labels`.
    pub(crate) fn placements_concerning(&self, selectors: &[&Selector], labels: &Labels) -> Vec<&Placement> {
        let all = self.placements.values().map(|placed| &*placed.shape);
        match self.placed_shapes.concerning(selectors, labels, all) {
            Some(ids) => ids.iter().filter_map(|id| self.placements.get(id)).map(Rc::as_ref).collect(),
            None => self.placements.values().map(Rc::as_ref).collect(),
        }
    }

    /// Whether an affinity term of any placed pod looks at this label.
    pub(crate) fn is_sought(&self, key: &str) -> bool {
        self.placed_shapes.is_sought(key)
    }

    /// Makes a change and returns its inverse, or `None` if there was nothing to change.
    pub fn apply(&mut self, change: Change) -> Option<Change> {
        if let Change::Node(slot, _) | Change::Add(slot, _) | Change::Nominate(slot, _) = &change {
            self.make_room_for(*slot);
        }
        Some(match change {
            Change::Node(slot, spec) => {
                if let Some(node) = spec.as_ref().filter(|node| !self.slots.contains_key(&node.name)) {
                    Rc::make_mut(&mut self.slots).insert(node.name.clone(), slot);
                    self.tie_keys[slot.index()] = chance::mix_text(0, &node.name);
                }
                let old = std::mem::replace(&mut self.node_mut(slot).spec, spec.clone());
                if old.as_ref().map(|node| &node.labels) != spec.as_ref().map(|node| &node.labels) {
                    self.relabel(slot, old.as_deref(), spec.as_deref());
                }
                self.node_count = self.node_count + usize::from(spec.is_some()) - usize::from(old.is_some());
                let restricted =
                    |node: &Option<Rc<NodeSpec>>| usize::from(node.as_ref().is_some_and(|node| !node.is_open()));
                self.restricted_count = self.restricted_count + restricted(&spec) - restricted(&old);
                self.count_images(old.as_deref(), spec.as_deref());
                self.measure(slot);
                Change::Node(slot, old)
            }
            Change::Add(slot, assigned) => {
                let uid = assigned.uid;
                self.index(slot, &assigned, 1);
                self.node_mut(slot).add(assigned);
                self.measure(slot);
                Change::Remove(slot, uid)
            }
            Change::Remove(slot, uid) => {
                let assigned = self.node_mut(slot).remove(uid)?;
                self.index(slot, &assigned, -1);
                self.measure(slot);
                Change::Add(slot, assigned)
            }
            Change::Nominate(slot, nominee) => {
                let uid = nominee.uid;
                self.node_mut(slot).nominated_pods.push(nominee);
                self.nominee_count += 1;
                Change::Withdraw(slot, uid)
            }
            Change::Withdraw(slot, uid) => {
                let nominee = take(&mut self.node_mut(slot).nominated_pods, uid)?;
                self.nominee_count -= 1;
                Change::Nominate(slot, nominee)
            }
            Change::Namespace(name, Some(labels)) => {
                Change::Namespace(name.clone(), self.namespaces.insert(name, labels))
            }
            Change::Namespace(name, None) => Change::Namespace(name.clone(), self.namespaces.remove(&name)),
            Change::Store(item) => {
                Rc::make_mut(&mut self.storage).insert(&item).map_or(Change::Discard(item), Change::Store)
            }
            Change::Discard(item) => Change::Store(Rc::make_mut(&mut self.storage).remove(&item)?),
        })
    }

    fn relabel(&mut self, slot: Slot, old: Option<&NodeSpec>, new: Option<&NodeSpec>) {
        let (region, zone) = new.map(NodeSpec::zone).unwrap_or_default();
        let zone_key = chance::mix_text(chance::mix_text(0, region), zone);
        let has_moved = std::mem::replace(&mut self.zone_keys[slot.index()], zone_key) != zone_key;
        if has_moved || old.map(|node| node.ordinal) != new.map(|node| node.ordinal) {
            self.order.take();
        }
        for (key, domains) in self.domains.get_mut() {
            let [before, after] = [old, new].map(|node| node?.labels.get(key));
            if before != after {
                Rc::make_mut(domains).assign(slot, after);
            }
        }
    }

    fn count_images(&mut self, old: Option<&NodeSpec>, new: Option<&NodeSpec>) {
        let [old, new] = [old, new].map(|node| node.map_or(&[][..], |node| &node.images));
        if old == new {
            return;
        }
        let holders = Rc::make_mut(&mut self.image_holders);
        for (images, change) in [(new, 1), (old, -1)] {
            for (name, _) in images.chunk_by(|one, next| one.0 == next.0).map(|same| &same[0]) {
                let count = holders.entry(name.clone()).or_default();
                *count = count.wrapping_add_signed(change);
                if *count == 0 {
                    holders.remove(name);
                }
            }
        }
    }

    fn node_mut(&mut self, slot: Slot) -> &mut NodeInfo {
        Rc::make_mut(&mut self.nodes[slot.index()])
    }

    fn measure(&mut self, slot: Slot) {
        self.allocations[slot.index()] = Allocation::of(self.node(slot));
    }

    fn index(&mut self, slot: Slot, assigned: &AssignedPod, sign: i32) {
        let shape = &assigned.shape;
        let uses = || shape.spec.named_claims().map(|claim| (claim_key(&shape.namespace, claim), shape.id));
        let placement = Rc::make_mut(self.placements.entry(shape.id).or_insert_with(|| {
            self.placed_shapes.insert(shape);
            uses().for_each(|entry| _ = Rc::make_mut(&mut self.claim_users).insert(entry));
            Rc::new(Placement { shape: shape.clone(), nodes: Vec::with_capacity(1) })
        }));
        let place = placement.nodes.binary_search_by_key(&slot, |(slot, _)| *slot).unwrap_or_else(|place| {
            placement.nodes.insert(place, (slot, Count::default()));
            place
        });
        let (count, change) = (&mut placement.nodes[place].1, Count::of(assigned, sign));
        count.all += change.all;
        count.staying += change.staying;
        if count.all == 0 {
            placement.nodes.remove(place);
        }
        if placement.nodes.is_empty() {
            self.placements.remove(&shape.id);
            self.placed_shapes.remove(shape);
            uses().for_each(|entry| _ = Rc::make_mut(&mut self.claim_users).remove(&entry));
        }
    }
}

fn claim_key(namespace: &str, claim: &str) -> u64 {
    chance::mix_text(chance::mix_text(0, namespace), claim)
}

#[cfg(test)]
mod tests {
    use schedlab_api::json;

    use super::*;

    #[test]
    fn running_counts_equal_a_recount() {
        let mut snapshot = Snapshot::default();
        (0..4).for_each(|slot| _ = snapshot.apply(Change::Node(Slot(slot), None)));
        for uid in 0..400 {
            let roll = |salt: u64, sides: u64| chance::mix(uid, salt) % sides;
            let slot = Slot(roll(0, 4) as u32);
            let pods = &snapshot.node(slot).pods;
            let change = match (roll(1, 4), pods.get(roll(2, 3) as usize)) {
                (0, _) => {
                    let images = json!([{"names": [roll(2, 3).to_string(), roll(3, 3).to_string()]}]);
                    let node = json!({"spec": {"unschedulable": roll(4, 4) == 0}, "status": {"images": images}});
                    Change::Node(slot, (roll(5, 4) > 0).then(|| Rc::new(NodeSpec::new(&node, uid))))
                }
                (_, Some(pod)) => Change::Remove(slot, pod.uid),
                (_, None) => {
                    let spec = Rc::new(PodSpec::new(json!({"priority": roll(3, 3)})));
                    let shape = Rc::new(Shape { id: uid, namespace: "".into(), labels: Labels::default(), spec });
                    let (name, started) = ("".into(), Time(0));
                    Change::Add(
                        slot,
                        AssignedPod { uid, name, shape, started, is_terminating: false, is_preempted: false },
                    )
                }
            };
            snapshot.apply(change);
            let node = snapshot.node(slot);
            assert_eq!(node.lowest_priority, node.pods.iter().map(|pod| pod.shape.spec.priority).min());
            assert_eq!(snapshot.restricted_count, snapshot.specs().filter(|(_, node)| !node.is_open()).count());
            assert_eq!(snapshot.lists_images(), snapshot.node_count() > 0);
            for image in ["0", "1", "2"] {
                let holders = snapshot.specs().filter(|(_, node)| node.image_size(image).is_some());
                assert_eq!(snapshot.holders_of(image), holders.count());
            }
        }
    }
}
