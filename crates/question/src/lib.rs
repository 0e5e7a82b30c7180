//! Shrinks a scenario to the few nodes and workloads that give the same answer to one question. Internal: it may change
//! in any release.
//!
//! 1. The answer is reduced to its `gist`, which says what "the same" means.
//! 2. The scenario becomes a `sketch`, a list of plain steps: from its `history`, from a `snapshot` of the cluster, or
//!    from a snapshot and the history after it.
//! 3. `reduce` drops steps and fields while the gist stays, and `plain` turns an import into ordinary manifests.
//! 4. `neutral` renames the result, and `link` runs each link's own script once more.
//!
//! Only the `judge` has to be right. Every other part guesses, and a wrong guess costs a trial.

mod gist;
mod history;
mod judge;
mod link;
mod meter;
mod neutral;
mod plain;
mod reduce;
mod search;
mod sketch;
mod snapshot;
mod surroundings;
mod tidy;
mod vocabulary;
mod write;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use schedlab_explanation::answer::Subject;
use schedlab_explanation::drill::Fault;
use schedlab_message::Message;
use schedlab_protocol::question::{Search, Shrunk};
use schedlab_scenario::{Run, Script};

use meter::Meter;

/// Why a subject is as it is, or with a fault, what that fault does to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub subject: Subject,
    pub fault: Option<Fault>,
}

/// A search under way. Dropping it cancels it.
pub struct Shrinking {
    meter: Rc<Meter>,
    search: Pin<Box<dyn Future<Output = Result<Shrunk, Message>>>>,
    end: Option<Search>,
}

impl Shrinking {
    /// The question is about the moment where `run` stands in `script`, which must write its own files.
    pub fn new(script: Script, run: Run, question: Question) -> Shrinking {
        let meter = Rc::new(Meter::default());
        Shrinking { search: Box::pin(search::search(meter.clone(), script, run, question)), meter, end: None }
    }

    /// Does a slice of the work.
    pub fn advance(&mut self) -> Search {
        if self.end.is_none()
            && let Poll::Ready(result) = self.search.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.end = Some(result.map_or_else(Search::Failed, |shrunk| Search::Done(Box::new(shrunk))));
        }
        self.end.clone().unwrap_or(Search::Working(self.meter.smallest.get()))
    }
}
