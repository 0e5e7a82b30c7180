//! Does numbered tasks on every core, and hands their results over in order.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// As much as the main thread has, so that what runs there runs here too.
const STACK_BYTES: usize = 8 << 20;

/// Calls `work` for each number below `count`, and `take` with each result, in order and on this thread. An error from
/// `take` ends it.
///
/// A cluster cannot move between threads, so each thread makes its own state with `prepare`.
pub fn in_order<State, Done: Send, Error>(
    count: usize,
    prepare: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, usize) -> Done + Sync,
    mut take: impl FnMut(usize, Done) -> Result<(), Error>,
) -> Result<(), Error> {
    let next = AtomicUsize::new(0);
    let (next, prepare, work) = (&next, &prepare, &work);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        let mut threads = 0;
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get).min(count) {
            let sender = sender.clone();
            let started = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                let mut state = prepare();
                loop {
                    let number = next.fetch_add(1, Ordering::Relaxed);
                    if number >= count || sender.send((number, work(&mut state, number))).is_err() {
                        break;
                    }
                }
            });
            threads += usize::from(started.is_ok());
        }
        drop(sender);
        if threads == 0 && count > 0 {
            let mut state = prepare();
            return (0..count).try_for_each(|number| take(number, work(&mut state, number)));
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (number, done) in receiver {
            early.insert(number, done);
            while let Some(done) = early.remove(&due) {
                take(due, done)?;
                due += 1;
            }
        }
        Ok(())
    })
}
