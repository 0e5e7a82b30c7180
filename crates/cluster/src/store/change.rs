//! The entries of the store's log.

use std::rc::Rc;

use schedlab_api::Kind;

use crate::object::Stored;
use crate::{Node, Pod};

/// One write, as a watch delivers it.
#[derive(Clone)]
pub(crate) enum Notice {
    Pod(Change<Pod>),
    Node(Change<Node>),
    Object(Change<Stored>),
    /// The scheduler has stopped, or has started afresh.
    Scheduler,
    /// An image has been marked as faulty, or as healthy.
    Images,
}

/// An object before and after a write. By the time that it is delivered, the store may hold a later state.
#[derive(Clone)]
pub(crate) struct Change<T> {
    /// `None` if it is new.
    pub old: Option<Rc<T>>,
    /// `None` if it is gone.
    pub new: Option<Rc<T>>,
}

impl<T> Change<T> {
    pub fn old(&self) -> Option<&T> {
        self.old.as_deref()
    }

    pub fn current(&self) -> Option<&T> {
        self.new.as_deref()
    }

    /// The object after the write or, if it is gone, before.
    pub fn subject(&self) -> &T {
        self.current().or(self.old()).expect("a change has at least one side")
    }

    /// The object before the write, then after it.
    pub fn sides(&self) -> impl Iterator<Item = &T> {
        self.old().into_iter().chain(self.current())
    }

    /// Whether the object came, went, or differs in what `aspect` reads.
    #[inline]
    pub fn alters<'a, A: PartialEq>(&'a self, aspect: impl Fn(&'a T) -> A) -> bool {
        self.old().map(&aspect) != self.current().map(&aspect)
    }
}

impl Change<Stored> {
    pub fn is_of(&self, kind: &Kind) -> bool {
        self.subject().is(kind)
    }

    pub fn is_status_only(&self) -> bool {
        self.old().zip(self.current()).is_some_and(|(old, new)| {
            Rc::ptr_eq(old.body(), new.body()) && old.deletion == new.deletion && old.owner == new.owner
        })
    }
}
