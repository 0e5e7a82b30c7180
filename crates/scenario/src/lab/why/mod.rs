//! `lab why`: about a pod, a workload, a budget, a claim or a node, or about all that is wrong.

mod json;
mod question;
mod text;

use schedlab_cluster::{Caveats, Cluster};
use schedlab_diagnosis as diagnosis;
use schedlab_explanation::answer::{Answer, Subject};
use schedlab_explanation::why::Explanation;
use schedlab_message::{Message, message};

use super::{Call, DONE, NAMESPACE, Outcome, SELECTOR, Verb};
use crate::options::Flag;
use question::Question;
pub(super) use question::completions;

/// Trying fixes is the costly part, so a question about many things tries them for the first few.
const MOST_WITH_FIXES: usize = 3;
/// Of a list, this many are looked at closely, and printed.
const MOST_IN_FULL: usize = 20;

pub(super) const WHY: Verb = Verb {
    words: &["why"],
    usage: "[POD | KIND/NAME | KIND [NAME]]... [-l SELECTOR] [-n NAMESPACE | -A] [-o json]",
    help: "Say why something is as it is, down to the cause, with fixes that worked on a copy of the cluster.

  lab why                    all that is wrong in the cluster
  lab why web-0              a pod: why it is on its node, Pending, about to go or gone
  lab why deployment/web     any workload: what it waits for, or where its replicas are
  lab why pdb/web pvc/data   what a disruption budget allows, and what a claim waits for
  lab why node/w1            what would hold up the node's drain
  lab why -l app=web -A      the workloads with a label, in every namespace",
    flags: &[NAMESPACE, SELECTOR, Flag::switch("all-namespaces").short('A'), Flag::valued("output").short('o')],
    run: why,
};

/// An answer, with every node's verdict on the pod that it is about or leads to.
struct Told {
    answer: Answer,
    explanation: Option<Explanation>,
}

impl Told {
    fn of(cluster: &Cluster, subject: &Subject, tries_fixes: bool) -> Option<Told> {
        let mut answer = diagnosis::why(cluster, subject)?;
        if tries_fixes {
            answer.fixes = diagnosis::tried_fixes(cluster, subject);
        }
        let pod = if subject.kind == "pod" { Some(&subject.name) } else { answer.waiting_pod.as_ref() };
        Some(Told { explanation: pod.and_then(|pod| cluster.explain(&subject.namespace, pod)), answer })
    }
}

fn why(mut call: Call) -> Outcome {
    let cluster = &*call.world.cluster;
    let as_json = match call.options.value("output") {
        None => false,
        Some("json") => true,
        Some(other) => return Err(WHY.misused(&format!("the output format `{other}` is not supported"))),
    };
    let output = match Question::read(&call.options, cluster)? {
        Question::Named(subjects) => {
            let tell = |(position, subject)| Told::of(cluster, subject, position < MOST_WITH_FIXES);
            let told: Vec<Told> = subjects.iter().enumerate().filter_map(tell).collect();
            if as_json { json::of_named(cluster, &told) } else { text::of_named(cluster, &told) }
        }
        Question::Selected(subjects) if subjects.len() == 1 && !as_json => {
            text::of_named(cluster, Told::of(cluster, &subjects[0], true).as_slice())
        }
        Question::Selected(subjects) => {
            let (mut answers, well): (Vec<_>, Vec<_>) =
                diagnosis::survey(cluster, &subjects).into_iter().partition(|it| it.is_wrong);
            answers.extend(well);
            for answer in answers.iter_mut().take(MOST_IN_FULL) {
                *answer = diagnosis::why(cluster, &answer.subject).unwrap_or_default();
            }
            let heading = answers.is_empty().then(|| message!("answer-none-selected"));
            list(cluster, heading, &answers, call.options.value("namespace"), as_json)
        }
        Question::Everything => {
            let namespace = call.options.value("namespace").filter(|_| !call.options.is_on("all-namespaces"));
            let answers = diagnosis::everything_wrong(cluster, namespace);
            let heading = match (answers.len(), namespace) {
                (0, None) => message!("answer-all-well"),
                (0, Some(namespace)) => message!("answer-all-well-in", namespace),
                (count, _) => message!("answer-wrong", count),
            };
            list(cluster, Some(heading), &answers, namespace, as_json)
        }
    };
    call.say(output.trim_end());
    DONE
}

/// A list repeats its answers' caveats once, with those about what an operator would have added to it.
fn list(
    cluster: &Cluster,
    heading: Option<Message>,
    answers: &[Answer],
    namespace: Option<&str>,
    as_json: bool,
) -> String {
    let mut absent = Caveats::default();
    cluster.add_absence_caveats(namespace, &mut absent);
    let absent = absent.into_sentences();
    if as_json { json::of_list(answers, absent) } else { text::of_list(cluster, heading, answers, &absent) }
}
