//! Counts a search's work, and pauses the search after each slice of it.
//!
//! The search is `async` only so that it can pause. It waits for nothing, and its result never depends on the caller.

use std::cell::Cell;
use std::future::poll_fn;
use std::task::Poll;

use schedlab_cluster::Budget;
use schedlab_protocol::question::Size;

/// In a cluster budget's units: about 30 ms in a browser.
const SLICE: u64 = 15_000;

#[derive(Default)]
pub(crate) struct Meter {
    spent: Cell<u64>,
    paused_at: Cell<u64>,
    /// The most that may be spent before the trial in progress is given up.
    deadline: Cell<u64>,
    /// For the page's progress.
    pub smallest: Cell<Size>,
}

impl Meter {
    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Gives what follows this much work.
    pub fn allow(&self, units: u64) {
        self.deadline.set(self.spent().saturating_add(units));
    }

    pub async fn charge(&self, units: u64) {
        self.spent.set(self.spent() + units);
        let mut is_due = self.spent() - self.paused_at.get() >= SLICE;
        if is_due {
            self.paused_at.set(self.spent());
        }
        poll_fn(|_| if std::mem::take(&mut is_due) { Poll::Pending } else { Poll::Ready(()) }).await;
    }

    /// Calls `advance` until it says that it is done. `None` if the work that was allowed runs out first.
    pub async fn drive(&self, advance: &mut dyn FnMut(&mut Budget) -> bool) -> Option<()> {
        while self.spent() <= self.deadline.get() {
            let mut budget = Budget::new(SLICE);
            let is_done = advance(&mut budget);
            self.charge(SLICE - budget.remaining()).await;
            if is_done {
                return Some(());
            }
        }
        None
    }
}
