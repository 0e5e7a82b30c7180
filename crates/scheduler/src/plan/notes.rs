//! What the plugins of [`Scope::Node`](crate::framework::Scope::Node) have said of each node, and the shelf on which
//! that waits for the next workload of the same size and with the same needs.

use std::rc::Rc;

use crate::batch::keep;
use crate::{PluginSet, PodSpec, Profile, Slot, Snapshot};

/// A cluster has thousands of workloads, but most ask for one of a few sizes.
const SHELF_LENGTH: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Fails,
    Passes,
    /// It has not been looked at yet.
    Unseen,
    /// Its pods have changed, and it is listed in `stale`.
    Stale,
}

#[derive(Clone)]
pub(super) struct Notes {
    /// By slot.
    verdicts: Vec<Verdict>,
    /// The nodes to look at again before the next answer.
    stale: Vec<Slot>,
    /// How many nodes are [`Verdict::Unseen`].
    unseen: usize,
    /// By slot: the sum of the weighted scores that need no normalizing.
    pub sum: Vec<i32>,
    /// By the profile's member, then by slot: scores before they are normalized. Empty while all are zero.
    pub raw: Vec<Vec<i32>>,
}

impl Notes {
    pub fn new(profile: &Profile, snapshot: &Snapshot) -> Self {
        Self {
            verdicts: vec![Verdict::Unseen; snapshot.slot_count()],
            stale: Vec::new(),
            unseen: snapshot.node_count(),
            sum: vec![0; snapshot.slot_count()],
            raw: vec![Vec::new(); profile.members.len()],
        }
    }

    /// The node's pods have changed.
    pub fn outdate(&mut self, slot: Slot) {
        if let verdict @ (Verdict::Fails | Verdict::Passes) = &mut self.verdicts[slot.index()] {
            *verdict = Verdict::Stale;
            self.stale.push(slot);
        }
    }

    /// Moves the nodes that pass to the front, in order, and returns how many they are. `examine` does the same for the
    /// nodes that have no verdict, and notes their scores.
    pub fn keep_passing(&mut self, slots: &mut [Slot], examine: impl FnOnce(&mut Self, &mut [Slot]) -> usize) -> usize {
        let mut wanted = std::mem::take(&mut self.stale);
        if self.unseen > 0 {
            let (known, verdicts) = (wanted.len(), self.verdicts.as_slice());
            wanted.extend_from_slice(slots);
            let unseen = keep(&mut wanted[known..], |slot| verdicts[slot.index()] == Verdict::Unseen);
            wanted.truncate(known + unseen);
            self.unseen -= unseen;
        }
        if !wanted.is_empty() {
            wanted.iter().for_each(|slot| self.verdicts[slot.index()] = Verdict::Fails);
            let kept = examine(self, &mut wanted);
            wanted[..kept].iter().for_each(|slot| self.verdicts[slot.index()] = Verdict::Passes);
            wanted.clear();
        }
        self.stale = wanted;
        let verdicts = self.verdicts.as_slice();
        keep(slots, |slot| verdicts[slot.index()] == Verdict::Passes)
    }
}

/// Whom some notes were taken for.
pub(super) struct Subject {
    pub profile: Rc<Profile>,
    pub plugins: PluginSet,
    pub pod: Rc<PodSpec>,
}

/// The notes of recent plans. It must be emptied when a node itself changes.
#[derive(Default)]
pub(crate) struct Shelf {
    /// The oldest first, each with how many of `changes` it has seen.
    entries: Vec<(Subject, Box<Notes>, usize)>,
    /// The nodes whose pods have changed lately, in order.
    changes: Vec<Slot>,
}

impl Shelf {
    /// The node's pods have changed.
    pub fn outdate(&mut self, slot: Slot) {
        let Some((_, notes, _)) = self.entries.first() else { return self.changes.clear() };
        // Notes that have missed more changes than there are nodes would save nothing.
        let enough = notes.verdicts.len();
        if self.changes.len() >= 2 * enough {
            self.changes.drain(..enough);
            self.entries.retain(|(.., seen)| *seen >= enough);
            self.entries.iter_mut().for_each(|(.., seen)| *seen -= enough);
        }
        self.changes.push(slot);
    }

    pub(super) fn put(&mut self, subject: Subject, notes: Box<Notes>) {
        if self.entries.len() == SHELF_LENGTH {
            self.entries.remove(0);
        }
        self.entries.push((subject, notes, self.changes.len()));
    }

    /// Takes out notes that suit, and tells them of the changes that they have missed.
    pub(super) fn take(&mut self, suits: impl Fn(&Subject) -> bool) -> Option<Box<Notes>> {
        let place = self.entries.iter().rposition(|(subject, ..)| suits(subject))?;
        let (_, mut notes, seen) = self.entries.remove(place);
        self.changes[seen..].iter().for_each(|slot| notes.outdate(*slot));
        Some(notes)
    }
}
