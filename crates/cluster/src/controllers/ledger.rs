//! What a controller has concluded about its pods, place by place, kept between syncs.
//!
//! A place is a node, or a StatefulSet's ordinal. A rollout takes a sync for each place, so a sync that visited them all
//! would make its cost grow with the square of their number. A ledger has a place judged again only when one of its
//! pods has changed, or when the last judgement has run out. Everything in it can be worked out afresh.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use schedlab_api::Time;

use super::scale_down::{self, Ranking};
use super::{daemon_set, stateful_set};
use crate::agenda::Uid;
use crate::objects::Stored;
use crate::pod::Pods;
use crate::{Cluster, Pod};

/// The facts beside its pods that a ledger's judgements rest on. When they change, it starts afresh.
pub(super) type Basis = [u64; 3];

/// Places of type `P`, and the findings `F` about them.
#[derive(Clone, Default)]
pub(super) struct Ledger<P, F> {
    basis: Basis,
    pods: BTreeSet<(P, Uid)>,
    stale: BTreeSet<P>,
    expiries: BTreeSet<(Time, P)>,
    expiry_of: BTreeMap<P, Time>,
    pub findings: F,
}

impl<P: Ord + Clone + Default, F: Clone + Default> Ledger<P, F> {
    /// Takes an object's ledger off the shelf, or has `fill` begin one. The caller puts it back before any pod changes.
    pub fn open(shelf: &mut Shelf<P, F>, uid: Uid, basis: Basis, fill: &dyn Fn(&mut Self)) -> Self {
        shelf.remove(&uid).filter(|kept| kept.basis == basis).map(Rc::unwrap_or_clone).unwrap_or_else(|| {
            let mut ledger = Self { basis, ..Self::default() };
            fill(&mut ledger);
            ledger
        })
    }

    /// Notes that a pod has come to a place, or left it.
    pub fn file(&mut self, place: P, pod: Uid, is_there: bool) {
        self.touch(place.clone());
        if is_there {
            self.pods.insert((place, pod))
        } else {
            self.pods.remove(&(place, pod))
        };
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
    pub fn review(&mut self, now: Time, judge: &mut dyn FnMut(&mut Self, &P) -> Option<Time>) -> u64 {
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
        2 * stale.len() as u64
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

pub(super) type Shelf<P, F> = BTreeMap<Uid, Rc<Ledger<P, F>>>;

/// Every controller's ledgers.
#[derive(Clone, Default)]
pub(crate) struct Ledgers {
    pub(super) daemon_sets: Shelf<Rc<str>, daemon_set::Findings>,
    pub(super) stateful_sets: Shelf<i64, stateful_set::Findings>,
    /// By [`scale_down::family`].
    pub(super) families: Shelf<i64, Ranking>,
}

impl Ledgers {
    pub fn node_changed(&mut self, name: &Rc<str>) {
        self.daemon_sets.values_mut().for_each(|ledger| Rc::make_mut(ledger).touch(name.clone()));
    }

    pub fn object_changed(&mut self, old: Option<&Stored>, new: Option<&Stored>) {
        if let (Some(old), None) = (old, new) {
            self.daemon_sets.remove(&old.uid);
            self.stateful_sets.remove(&old.uid);
        }
        if old.map(scale_down::family) != new.map(scale_down::family) {
            old.into_iter().chain(new).for_each(|object| _ = self.families.remove(&scale_down::family(object)));
        }
    }
}

impl Cluster {
    pub(crate) fn show_ledgers(&mut self, old: Option<&Pod>, new: Option<&Pod>) {
        let Ledgers { daemon_sets, stateful_sets, families } = &mut self.ledgers;
        for (pod, is_there) in old.map(|pod| (pod, false)).into_iter().chain(new.map(|pod| (pod, true))) {
            let owner = pod.owner_uid();
            if let Some(ledger) = daemon_sets.get_mut(&owner) {
                Rc::make_mut(ledger).file(daemon_set::place(pod), pod.uid, is_there);
            } else if let Some(ledger) = stateful_sets.get_mut(&owner) {
                stateful_set::file(Rc::make_mut(ledger), pod, is_there);
            }
            if !families.is_empty()
                && let Some(ledger) = self.objects.get(owner).and_then(|set| families.get_mut(&scale_down::family(set)))
            {
                scale_down::file(Rc::make_mut(ledger), pod, is_there);
            }
        }
    }
}
