//! The Why tab when no pod is selected: the answer about another subject, or all that is wrong.

use schedlab_api::Time;
use schedlab_cluster::Cluster;
use schedlab_explanation::answer::Answer;
use schedlab_protocol::why::{Reason, Source};
use schedlab_protocol::{AnswerView, Panel, Subject, Viewport};

use super::why::sentence;
use super::{Memo, Stamp};
use crate::convert::slice;
use crate::files::Files;

/// On a larger cluster, answers wait for the clock to stop.
const MAX_OBJECTS_FOR_LIVE_ANSWERS: usize = 200;

/// The latest answers. They depend on the time too, since a wait becomes a fault by lasting.
#[derive(Default)]
pub(super) struct Answers(Memo<(Stamp, Time, Option<Subject>), Vec<Answer>>);

impl Answers {
    pub(super) fn panel(&mut self, cluster: &Cluster, stamp: &Stamp, files: &Files, viewport: &Viewport) -> Panel {
        let subject = &viewport.subject;
        let can_wait = viewport.is_playing && cluster.pod_count() + cluster.node_count() > MAX_OBJECTS_FOR_LIVE_ANSWERS;
        let key = match &self.0.0 {
            Some((known, _)) if can_wait && known.0.script == stamp.script && known.2 == *subject => known.clone(),
            _ => (stamp.clone(), cluster.now(), subject.clone()),
        };
        let as_of = (key.0 != *stamp || key.1 != cluster.now()).then(|| key.1.clock());
        let answers = self.0.get(key, || match subject {
            Some(subject) => Vec::from_iter(schedlab_diagnosis::why(cluster, subject)),
            None => schedlab_diagnosis::everything_wrong(cluster, None),
        });
        match (subject, answers.first()) {
            (None, _) => Panel::Wrong(slice(answers, viewport.panel.rows, brief), as_of),
            (_, Some(answer)) => Panel::Answer(Box::new(whole(answer, cluster, files, viewport)), as_of),
            (_, None) => Panel::Empty,
        }
    }
}

fn brief(answer: &Answer) -> AnswerView {
    let lead = answer.lead.iter().map(|reason| sentence(reason, None)).collect();
    AnswerView { subject: answer.subject.clone(), is_wrong: answer.is_wrong, lead, ..AnswerView::default() }
}

fn whole(answer: &Answer, cluster: &Cluster, files: &Files, viewport: &Viewport) -> AnswerView {
    let namespace = &answer.subject.namespace;
    // The fields that the reasons name are those of the pod that the chain of causes leads to.
    let pod = answer.waiting_pod.as_ref().and_then(|name| cluster.pod(namespace, name));
    let source = pod.map(|pod| Source { kind: pod.workload().kind.clone(), name: pod.workload().name.clone() });
    let manifest = source.and_then(|source| files.manifest(&source, namespace, &viewport.drafts));
    let linked = |reason: &Reason| sentence(reason, manifest.as_ref());
    let mut related = answer.related.clone();
    let waiting = answer.waiting_pod.as_ref().map(|name| Subject::new("pod", namespace, name));
    related.splice(..0, waiting.filter(|pod| !answer.related.contains(pod)));
    AnswerView {
        subject: answer.subject.clone(),
        is_wrong: answer.is_wrong,
        lead: answer.lead.iter().map(linked).collect(),
        details: answer.details.iter().chain(&answer.caveats).map(linked).collect(),
        related,
    }
}
