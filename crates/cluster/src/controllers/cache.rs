//! What a controller has concluded about its pods, place by place, kept between syncs.
//!
//! A place is a node, or a StatefulSet's ordinal. A rollout takes a sync for each place, so a sync that visited them all
//! would make its cost grow with the square of their number. A cache has a place judged again only when one of its
//! pods has changed, or when the last judgement has run out. Everything in it can be worked out afresh.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_api::compact::{BTreeMap, BTreeSet};

use crate::Pod;
use crate::agenda::Uid;
use crate::store::Pods;

/// The facts beside its pods that a cache's judgements rest on. When they change, it starts afresh.
pub(super) type Basis = [u64; 3];

/// Places of type `P`, and the findings `F` about them.
#[derive(Clone, Default)]
pub(super) struct Cache<P, F> {
    basis: Basis,
    pods: BTreeSet<(P, Uid)>,
    stale: BTreeSet<P>,
    expiries: BTreeSet<(Time, P)>,
    expiry_of: BTreeMap<P, Time>,
    pub findings: F,
}

impl<P: Ord + Clone + Default, F: Clone + Default> Cache<P, F> {
    pub fn add(&mut self, place: P, pod: Uid) {
        self.touch(place.clone());
        self.pods.insert((place, pod));
    }

    pub fn remove(&mut self, place: P, pod: Uid) {
        self.touch(place.clone());
        self.pods.remove(&(place, pod));
    }

    /// Has a place judged again at the next sync.
    pub fn touch(&mut self, place: P) {
        self.stale.insert(place);
    }

    /// Oldest first.
    pub fn pods_at<'a>(&self, place: &P, pods: &'a Pods) -> Vec<&'a Rc<Pod>> {
        self.pods.range((place.clone(), 0)..=(place.clone(), Uid::MAX)).filter_map(|(_, uid)| pods.get(*uid)).collect()
    }

    /// Has `judge` bring the findings up to date, and say for each place when they run out. Returns the work done.
    pub fn review(&mut self, now: Time, judge: &mut dyn FnMut(&mut Self, &P) -> Option<Time>) -> usize {
        let mut stale = std::mem::take(&mut self.stale);
        stale.extend(self.expiries.iter().take_while(|(at, _)| *at <= now).map(|(_, place)| place.clone()));
        for place in &stale {
            if let Some(earlier) = self.expiry_of.remove(place) {
                self.expiries.remove(&(earlier, place.clone()));
            }
            if let Some(expiry) = judge(self, place) {
                self.expiries.insert((expiry, place.clone()));
                self.expiry_of.insert(place.clone(), expiry);
            }
        }
        2 * stale.len()
    }
}

/// Findings that are yes or no: for each of `N` questions, the places where the answer is yes.
#[derive(Clone)]
pub(super) struct Marks<P, const N: usize>(pub [BTreeSet<P>; N]);

impl<P, const N: usize> Default for Marks<P, N> {
    fn default() -> Self {
        Self([const { BTreeSet::new() }; N])
    }
}

impl<P: Ord + Clone, const N: usize> Marks<P, N> {
    pub fn set(&mut self, question: usize, place: &P, is_so: bool) {
        if is_so {
            self.0[question].insert(place.clone())
        } else {
            self.0[question].remove(place)
        };
    }
}

/// A controller's caches, by the uid of their object.
#[derive(Clone, Default)]
pub(super) struct Caches<P, F>(BTreeMap<Uid, Rc<Cache<P, F>>>);

impl<P: Ord + Clone + Default, F: Clone + Default> Caches<P, F> {
    /// An object's cache. If it has none on this basis, `fill` begins one.
    pub fn open(&mut self, uid: Uid, basis: Basis, fill: &dyn Fn(&mut Cache<P, F>)) -> &mut Cache<P, F> {
        if self.0.get(&uid).is_some_and(|kept| kept.basis != basis) {
            self.remove(uid);
        }
        Rc::make_mut(self.0.entry(uid).or_insert_with(|| {
            let mut cache = Cache { basis, ..Cache::default() };
            fill(&mut cache);
            Rc::new(cache)
        }))
    }

    pub fn get_mut(&mut self, uid: Uid) -> Option<&mut Cache<P, F>> {
        self.0.get_mut(&uid).map(Rc::make_mut)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Cache<P, F>> {
        self.0.values_mut().map(Rc::make_mut)
    }

    pub fn remove(&mut self, uid: Uid) {
        self.0.remove(&uid);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
