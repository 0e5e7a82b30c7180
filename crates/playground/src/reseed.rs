//! Looks for a seed that breaks the selected pod's tie the other way.

use schedlab_message::message;
use schedlab_protocol::{PodName, Severity};
use schedlab_session::Session;

use crate::action::{Continuation, Report};
use crate::convert::pod_name;

/// With two nodes tied, this many seeds all agree about once in 65,000 times.
const MAX_SEEDS: u64 = 16;

/// Every try replays the whole scenario, so a heavy one gets only as many as fit in this much work.
const MAX_WORK: u64 = 500_000;

/// A search that is under way.
pub(crate) struct Reseeding {
    /// The selected pod's place in the order of creation. Unlike its name, that does not depend on the seed.
    uid: Option<u64>,
    /// The node that won the tie under the old seed.
    winner: Option<String>,
    seeds_left: u64,
}

impl Reseeding {
    /// Sets out with the next seed.
    pub(crate) fn begin(session: &mut Session, selected: Option<&PodName>) -> Continuation {
        let cluster = session.run().cluster();
        let uid = selected.and_then(|pod| {
            let mut history = cluster.history().iter().rev();
            Some(history.find(|change| *change.name == pod.name && *change.namespace == pod.namespace)?.uid)
        });
        let attempt = uid.and_then(|uid| cluster.explain_uid(uid)?.attempt);
        let winner = attempt.filter(|attempt| !attempt.tied_with.is_empty()).and_then(|attempt| attempt.node);
        let seeds_left = (MAX_WORK / session.run().work().max(1)).clamp(1, MAX_SEEDS);
        Reseeding { uid, winner, seeds_left }.try_next(session)
    }

    /// Looks at what the latest seed has led to, and settles for it or tries another.
    pub(crate) fn advance(self, session: &mut Session) -> Continuation {
        let explanation = self.uid.and_then(|uid| session.run().cluster().explain_uid(uid));
        let winner = explanation.as_ref().and_then(|explanation| explanation.attempt.as_ref()?.node.as_ref());
        if self.seeds_left > 0 && self.winner.is_some() && winner == self.winner.as_ref() {
            return self.try_next(session);
        }
        let text = message!("notice-new-seed", seed = session.seed().to_string());
        let select = explanation.map(|explanation| pod_name(&explanation.namespace, &explanation.pod));
        Continuation::Report(Report { select, ..Report::saying(Severity::Info, text) })
    }

    fn try_next(self, session: &mut Session) -> Continuation {
        session.set_seed(session.seed().wrapping_add(1));
        Continuation::Reseeding(Reseeding { seeds_left: self.seeds_left - 1, ..self })
    }
}
