//! A `lab expect` that lets time pass, for `--within` and `--for`.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_cluster::Cluster;
use schedlab_message::{Message, message};

use super::Expectation;
use super::tally::Tally;
use crate::run::{Printed, Process};

const MAX_CAVEATS_SHOWN: usize = 10;

#[derive(Clone)]
pub(crate) struct Watch {
    expectation: Rc<Expectation>,
    tally: Rc<Tally>,
    /// The same with `--serving` for `--ready`.
    serving: Rc<Tally>,
    /// It must have begun to hold by then.
    latest_start: Time,
    holding_since: Option<Time>,
    /// When, since then, it first held only thanks to pods on a node that is cut off.
    hollow_at: Option<Time>,
}

impl Watch {
    pub(super) fn start(expectation: Expectation, cluster: &Cluster, printed: &mut Printed) -> Process {
        let latest_start = cluster.now().plus(expectation.within);
        let (expectation, tally, serving) = (Rc::new(expectation), Rc::default(), Rc::default());
        Watch { expectation, tally, serving, latest_start, holding_since: None, hollow_at: None }.poll(cluster, printed)
    }

    pub fn poll(mut self, cluster: &Cluster, printed: &mut Printed) -> Process {
        Rc::make_mut(&mut self.tally).update(&self.expectation, cluster);
        let (now, holds) = (cluster.now(), self.tally.holds);
        self.holding_since = holds.then(|| self.holding_since.unwrap_or(now));
        self.hollow_at = if holds { self.hollow_at.or_else(|| self.is_hollow(cluster).then_some(now)) } else { None };
        if now < self.deadline() {
            return Process::Expect(self);
        }
        let verdict = self.tally.verdict(&self.expectation, cluster);
        let (stream, outcome) =
            if verdict.holds { (&mut printed.stdout, "met") } else { (&mut printed.stderr, "not met") };
        stream.push_str(&format!("expectation {outcome} at {}: {}\n", now.clock(), verdict.found));
        let caveats = self.expectation.caveats(cluster);
        stream.extend(caveats.iter().take(MAX_CAVEATS_SHOWN).flat_map(|caveat| ["note: ", caveat, "\n"]));
        if caveats.len() > MAX_CAVEATS_SHOWN {
            stream
                .push_str(&format!("note: … and {} more, which `lab why` gives\n", caveats.len() - MAX_CAVEATS_SHOWN));
        }
        if let Some(time) = self.hollow_at {
            printed.stderr.push_str(&format!("warning: {}\n", message!("expect-only-cut-off", time = time.clock())));
        }
        printed.finding = (!verdict.holds).then_some(crate::Finding::Missed(verdict.found));
        Process::Exited((!verdict.holds).into())
    }

    /// Whether `--serving` would fail where `--ready` holds.
    fn is_hollow(&mut self, cluster: &Cluster) -> bool {
        let Some(twin) = self.expectation.as_serving() else { return false };
        let serving = Rc::make_mut(&mut self.serving);
        serving.update(&twin, cluster);
        serving.has_stranded_pods() && !serving.holds
    }

    /// When it will end if the cluster stays as it is.
    pub fn deadline(&self) -> Time {
        self.holding_since.map_or(self.latest_start, |since| since.plus(self.expectation.lasting))
    }

    pub fn waiting_for(&self, cluster: &Cluster) -> Message {
        let (time, found) = (self.deadline().clock(), self.expectation.check(cluster).found);
        match self.holding_since {
            Some(_) => message!("expect-waits-while-holding", time, found),
            None => message!("expect-waits-to-hold", time, found),
        }
    }
}
