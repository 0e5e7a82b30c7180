//! What happens to each workload if a node or a zone goes. Internal: it may change in any release.
//!
//! Each stage is resumable: call its `advance` with a new [`Budget`](schedlab_cluster::Budget) until it gives its
//! result, which never depends on the slicing.
//!
//! 1. [`Settling`] lets a copy of a run's cluster come to rest, and gives the [`Baseline`], which lists the faults.
//! 2. A [`Trial`] plays one fault on a copy of that. Its [`Outcome`] has the rows, and the fault as a script.
//! 3. A [`FixSearch`] tries fixes for some of an outcome's rows.

mod baseline;
mod cause;
mod delays;
mod fix;
mod notes;
mod outcome;
mod player;
mod trial;
mod watch;

pub use baseline::{Baseline, Settling, ZONE_LABEL};
pub use fix::FixSearch;
pub use outcome::Outcome;
pub use schedlab_explanation::drill::{Fault, Fix, Row, Verdict};
pub use trial::Trial;
