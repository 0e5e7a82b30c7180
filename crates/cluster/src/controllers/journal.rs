//! The names of what has been written lately, so that a command which waits looks again only at what has changed.
//!
//! It is the simulator's stand-in for a client's watch. It acts on nothing, and is kept only while a command waits.

use std::cell::RefCell;

use schedlab_api::compact::BTreeSet;
use schedlab_api::{Kind, Time};

use super::Controller;
use crate::agenda::{Key, WorkQueue};
use crate::events::LIFETIME_SECONDS;
use crate::object::Stored;
use crate::store::{Change, Store};
use crate::{Inspector, Node, Pod};

/// After this many writes it gives up until it is started again, and its readers look at everything.
const MAX_ENTRIES: usize = 50_000;

#[derive(Clone, Default)]
pub(crate) struct Journal(RefCell<Entries>);

#[derive(Clone, Default)]
struct Entries {
    /// The store's version after which no write is missing.
    since: Option<u64>,
    /// The version by which each was written, and `KIND/NAMESPACE/NAME`.
    writes: Vec<(u64, String)>,
}

impl Journal {
    fn note(&mut self, store: &Store, [kind, namespace, name]: [&str; 3]) {
        let entries = self.0.get_mut();
        if entries.writes.len() == MAX_ENTRIES {
            *entries = Entries::default();
        } else if entries.since.is_some() {
            entries.writes.push((store.version(), [kind, namespace, name].join("/")));
        }
    }
}

impl Controller for Journal {
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, _: &mut WorkQueue) {
        if self.0.get_mut().since.is_some() {
            self.note(store, [&Kind::POD.name, change.subject().namespace(), change.subject().name()]);
        }
    }

    fn node_changed(&mut self, change: &Change<Node>, store: &Store, _: &mut WorkQueue) {
        self.note(store, [&Kind::NODE.name, "", change.subject().name()]);
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, _: &mut WorkQueue) {
        let object = change.subject();
        self.note(store, [&object.kind.name, &object.namespace, &object.name]);
    }

    fn reconcile(&mut self, _: Key, _: &mut Store, _: &mut WorkQueue) {}
}

/// The moment at which a reader last looked.
#[derive(Clone, Copy)]
pub struct Bookmark {
    version: u64,
    at: Time,
    events: u64,
    forgotten_events: u64,
}

impl Inspector<'_> {
    fn journal(&self) -> &RefCell<Entries> {
        &self.control_plane.get::<Journal>().0
    }

    /// Forgets the writes so far, which every reader has seen, and says whether to note those that follow.
    pub fn restart_journal(self, is_wanted: bool) {
        self.journal().replace(Entries { since: is_wanted.then(|| self.store.version()), writes: Vec::new() });
    }

    /// The present moment, unless the controllers have yet to finish with it.
    pub fn bookmark(self) -> Option<Bookmark> {
        let (at, events) = (self.store.now, &self.store.history().events);
        (self.control_plane.next_due(at) != Some(at)).then(|| Bookmark {
            version: self.store.version(),
            at,
            events: events.total(),
            forgotten_events: events.forgotten(),
        })
    }

    /// The objects of a kind that may have come, gone or changed, each as `NAMESPACE/NAME`. For Events, it gives the
    /// objects that they are about. `None` if it cannot tell.
    pub fn changed_since(self, bookmark: Option<Bookmark>, kind: &Kind) -> Option<BTreeSet<String>> {
        let (bookmark, store, entries) = (bookmark?, self.store, self.journal().borrow());
        entries.since.filter(|since| *since <= bookmark.version)?;
        let (is_event, mut changed) = (*kind == Kind::EVENT, BTreeSet::new());
        let written_kind = if is_event { &Kind::POD } else { kind };
        let unseen = &entries.writes[entries.writes.partition_point(|(version, _)| *version <= bookmark.version)..];
        for (_, key) in unseen {
            changed.extend(key.split_once('/').filter(|it| it.0 == written_kind.name).map(|it| it.1.to_owned()));
        }
        let mut looked_at = unseen.len();
        let mut add = |namespace: &str, name: &str| changed.insert([namespace, name].join("/"));
        if *written_kind == Kind::POD {
            // A crash loop goes on without a write.
            for pod in store.pods().retrying() {
                looked_at += 1;
                if is_event || pod.next_status_change(bookmark.at).is_some_and(|time| time <= store.now) {
                    add(pod.namespace(), pod.name());
                }
            }
        }
        if is_event {
            let events = Some(&store.history().events).filter(|log| log.forgotten() == bookmark.forgotten_events)?;
            let expired = bookmark.at.plus_seconds(-LIFETIME_SECONDS)..store.now.plus_seconds(-LIFETIME_SECONDS);
            looked_at += (events.total() - events.forgotten()) as usize / 5;
            for (serial, event) in (events.forgotten()..).zip(events.iter()) {
                if serial >= bookmark.events || expired.contains(&event.at) {
                    add(event.home(), &event.name);
                }
            }
        }
        store.charge_read(changed.len() + looked_at / 10);
        Some(changed)
    }
}
