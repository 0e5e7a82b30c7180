//! What held up the replacements of workloads that did return.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_api::compact::BTreeMap;
use schedlab_cluster::Cluster;
use schedlab_message::Message;

use crate::cause::of_missing_pods;
use crate::watch::{Course, Key, Watch};

/// A new pod that waits this many seconds is held up by something.
const UNUSUAL_WAIT: i64 = 15;

#[derive(Default)]
pub(crate) struct Delays {
    /// The cluster as it was while each workload was held up. Why is asked only if the workload returns.
    moments: BTreeMap<Key, Rc<Cluster>>,
    causes: BTreeMap<Key, Vec<Message>>,
}

impl Delays {
    /// Notes the new pods that will have waited unusually long by `next`.
    pub fn look(&mut self, cluster: &Cluster, watch: &mut Watch, next: Time) {
        let is_short = |key: &Key| watch.courses.get(key).is_some_and(Course::is_short);
        self.moments.retain(|key, moment| {
            self.causes.extend((!is_short(key)).then(|| (key.clone(), of_missing_pods(moment, key))));
            is_short(key)
        });
        let mut moment = None;
        watch.waiting.retain(|_, (key, since)| {
            let is_unusual = since.plus_seconds(UNUSUAL_WAIT) < next;
            if is_unusual && is_short(key) && !self.causes.contains_key(key) && !self.moments.contains_key(key) {
                self.moments.insert(key.clone(), moment.get_or_insert_with(|| Rc::new(cluster.clone())).clone());
            }
            !is_unusual
        });
    }

    /// What Why said of a workload while it was held up. Empty if it never was.
    pub fn cause(&self, key: &Key) -> Vec<Message> {
        let unasked = || self.moments.get(key).map(|moment| of_missing_pods(moment, key));
        self.causes.get(key).cloned().or_else(unasked).unwrap_or_default()
    }
}
