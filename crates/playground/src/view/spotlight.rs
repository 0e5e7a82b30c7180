//! The pod or the draft that lights the nodes.

use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
use schedlab_cluster::Cluster;
use schedlab_message::Message;
use schedlab_protocol::why::{Explanation, NodeVerdict};
use schedlab_protocol::{PodName, Viewport};

use super::{Memo, Stamp};
use crate::draft::Draft;

/// Keeps the scheduler's answers until the cluster changes, since each looks at every node.
#[derive(Default)]
pub(super) struct Spotlight {
    explanation: Memo<(Stamp, PodName), Option<Rc<Explanation>>>,
    hint: Memo<(Stamp, PodName), Option<Message>>,
    draft: Memo<Rc<str>, Option<Draft>>,
    preview: Memo<(Stamp, Rc<str>), Option<Rc<Explanation>>>,
}

/// Each node's verdict on one pod.
pub(super) struct Verdicts<'a>(BTreeMap<&'a str, &'a NodeVerdict>);

impl<'a> Verdicts<'a> {
    pub(super) fn of(lit: Option<&'a Explanation>) -> Verdicts<'a> {
        let mut verdicts = BTreeMap::new();
        for verdict in lit.iter().flat_map(|lit| &lit.now) {
            verdicts.insert(verdict.node.as_str(), verdict);
        }
        Verdicts(verdicts)
    }

    pub(super) fn on(&self, node: &str) -> Option<&'a NodeVerdict> {
        self.0.get(node).copied()
    }
}

impl Spotlight {
    pub(super) fn explanation(
        &mut self,
        cluster: &Cluster,
        stamp: &Stamp,
        pod: Option<&PodName>,
    ) -> Option<Rc<Explanation>> {
        let pod = pod?;
        self.explanation
            .get((stamp.clone(), pod.clone()), || cluster.explain(&pod.namespace, &pod.name).map(Rc::new))
            .clone()
    }

    /// What lights the nodes: the draft, or else the selected pod while it exists. Only `pod` and `now` count.
    pub(super) fn lit(&mut self, cluster: &Cluster, stamp: &Stamp, viewport: &Viewport) -> Option<Rc<Explanation>> {
        let previewed = viewport.draft.as_ref().and_then(|file| {
            let draft = self.draft.get(Rc::clone(&file.text), || Draft::read(&file.text)).as_ref()?;
            let preview = || {
                Some(Rc::new(Explanation {
                    pod: draft.title(),
                    now: draft.verdicts(cluster)?,
                    ..Explanation::default()
                }))
            };
            self.preview.get((stamp.clone(), Rc::clone(&file.text)), preview).clone()
        });
        previewed.or_else(|| {
            self.explanation(cluster, stamp, viewport.selected.as_ref()).filter(|selected| !selected.now.is_empty())
        })
    }

    /// The most specific sentence on why a pod is Pending.
    pub(super) fn hint(&mut self, cluster: &Cluster, stamp: &Stamp, pod: PodName) -> Option<Message> {
        let work_out = || Some(cluster.explain(&pod.namespace, &pod.name)?.lead.into_iter().take(2).next_back()?.text);
        self.hint.get((stamp.clone(), pod.clone()), work_out).clone()
    }
}
