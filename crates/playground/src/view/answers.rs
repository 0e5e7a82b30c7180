//! The Why tab when no pod is selected: the answer about another subject, or all that is wrong.

use schedlab_api::Time;
use schedlab_cluster::Cluster;
use schedlab_diagnosis::Search;
use schedlab_explanation::answer::Answer;
use schedlab_protocol::why::{Reason, Source};
use schedlab_protocol::{AnswerView, Panel, Slice, Subject, Viewport};

use super::why::sentence;
use super::{Memo, Stamp, is_large};
use crate::convert::slice;
use crate::files::Files;

/// On a larger cluster, answers wait for the clock to stop.
const MAX_OBJECTS_FOR_LIVE_ANSWERS: usize = 200;

/// How many subjects one slice of the search for all that is wrong looks at.
const SUBJECTS_PER_SLICE: usize = 200;

/// Answers depend on the time too, since a wait becomes a fault by lasting.
type Moment = (Stamp, Time);

/// The latest answers.
#[derive(Default)]
pub(super) struct Answers {
    latest: Memo<(Moment, Option<Subject>), Vec<Answer>>,
    search: Option<(Moment, Search)>,
}

impl Answers {
    pub(super) fn panel(&mut self, cluster: &Cluster, stamp: &Stamp, files: &Files, viewport: &Viewport) -> Panel {
        let (subject, now) = (&viewport.subject, (stamp.clone(), cluster.now()));
        let can_wait = viewport.is_playing && cluster.pod_count() + cluster.node_count() > MAX_OBJECTS_FOR_LIVE_ANSWERS;
        let is_left_to_search = subject.is_none() && is_large(cluster);
        let moment = match self.latest.0.as_ref().map(|(key, _)| key).filter(|(_, known)| known == subject) {
            Some((then, _)) if is_left_to_search || (can_wait && then.0.script == stamp.script) => then.clone(),
            None if is_left_to_search => return Panel::Wrong(Slice::default(), Some(now.1.clock())),
            _ => now.clone(),
        };
        let as_of = (moment != now).then(|| moment.1.clock());
        let answers = self.latest.get((moment, subject.clone()), || match subject {
            Some(subject) => Vec::from_iter(schedlab_diagnosis::why(cluster, subject)),
            None => schedlab_diagnosis::everything_wrong(cluster, None),
        });
        match (subject, answers.first()) {
            (None, _) => Panel::Wrong(slice(answers, viewport.panel.rows, brief), as_of),
            (_, Some(answer)) => Panel::Answer(Box::new(whole(answer, cluster, files, viewport)), as_of),
            (_, None) => Panel::Empty,
        }
    }

    /// Does a slice of the search for all that is wrong, and says whether the next view will have its result.
    pub(super) fn search(&mut self, cluster: &Cluster, stamp: Stamp) -> bool {
        let now = (stamp, cluster.now());
        let Some((_, mut search)) = self.search.take().filter(|(moment, _)| *moment == now) else {
            self.search = Some((now, Search::new(cluster, None)));
            return false;
        };
        let is_done = search.advance(cluster, SUBJECTS_PER_SLICE);
        if is_done {
            self.latest = Memo(Some(((now, None), search.wrong)));
        } else {
            self.search = Some((now, search));
        }
        is_done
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
