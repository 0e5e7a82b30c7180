//! Runs a sketch, asks the question, and says whether the answer is the same.

use std::cell::Cell;
use std::rc::Rc;

use schedlab_api::{Kind, Time};
use schedlab_cluster::{Cluster, Pod};
use schedlab_diagnosis as diagnosis;
use schedlab_drill::{FixSearch, Outcome, Settling, Trial};
use schedlab_explanation::answer::Subject;
use schedlab_explanation::drill::Fault;
use schedlab_message::Message;
use schedlab_protocol::question::Size;
use schedlab_scenario::{Cursor, Files, Finding, Run, Script, TIMED_OUT};

use crate::gist::Gist;
use crate::meter::Meter;
use crate::sketch::{Sketch, Step, is_among};
use crate::surroundings::workload_of;
use crate::write::Writer;

/// How many of a workload's pods are asked about, to find the one that stands for the subject.
const MOST_PODS_ASKED: usize = 12;
const LEAST_ALLOWANCE: u64 = 150_000;
/// The work of a new cluster.
const WORK_PER_TRIAL: u64 = 500;

/// The answer to a question.
pub(crate) struct Reply {
    pub gist: Gist,
    pub subject: Subject,
    pub sentences: Vec<Message>,
    /// For a drill's row: the fault as a script, and the moment that shows it best.
    pub fault: Option<(String, Time)>,
    /// The code of each fix, with a drill's verdict after it. Empty unless the gist was the one that was wanted.
    pub fixes: Vec<String>,
}

/// A script that has been run.
pub(crate) struct Played {
    pub text: String,
    pub run: Run,
}

#[derive(Clone)]
pub(crate) struct Judge {
    pub meter: Rc<Meter>,
    pub gist: Gist,
    pub fixes: Vec<String>,
    /// The work that one trial may take. A sketch that needs more has a loop which the original lacks.
    pub allowance: Cell<u64>,
}

impl Judge {
    /// Sets the allowance by the work of a trial that succeeded.
    pub fn expect_work(&self, work: u64) {
        self.allowance.set(LEAST_ALLOWANCE + 4 * work);
    }

    /// The sketch's script and its answer, if that is the same and at most this many commands fail.
    pub async fn try_out(&self, sketch: &Sketch, most_failures: usize) -> Option<(Played, Reply)> {
        self.meter.allow(self.allowance.get());
        let played = play(&self.meter, sketch).await.filter(|played| played.failures() <= most_failures)?;
        for subject in candidates(played.run.cluster(), sketch) {
            if let Some(reply) = self.same_reply(&played.run, subject, sketch.question.fault.as_ref()).await {
                return Some((played, reply));
            }
        }
        None
    }

    pub async fn same_reply(&self, run: &Run, subject: Subject, fault: Option<&Fault>) -> Option<Reply> {
        // Fixes cost more than all the rest, so they are tried only where they decide.
        let wants_fixes = |gist: &Gist| *gist == self.gist && !self.fixes.is_empty();
        let reply = ask(&self.meter, run, subject, fault, &wants_fixes).await?;
        (reply.gist == self.gist && self.fixes.iter().all(|fix| reply.fixes.contains(fix))).then_some(reply)
    }
}

/// `None` if there is no such subject, or the fault leaves it alone.
pub(crate) async fn ask(
    meter: &Meter,
    run: &Run,
    subject: Subject,
    fault: Option<&Fault>,
    wants_fixes: &dyn Fn(&Gist) -> bool,
) -> Option<Reply> {
    let Some(fault) = fault else {
        let (cluster, before) = (run.cluster(), run.cluster().read_work());
        let answer = diagnosis::why(cluster, &subject)?;
        let gist = Gist::of_answer(cluster, &answer);
        let fixes = if wants_fixes(&gist) { diagnosis::tried_fixes(cluster, &subject) } else { Vec::new() };
        meter.charge(cluster.read_work() - before).await;
        let fixes = fixes.iter().map(|fix| fix.title.code().to_owned()).collect();
        let sentences = answer.lead.into_iter().map(|reason| reason.text).collect();
        return Some(Reply { gist, subject, sentences, fault: None, fixes });
    };
    let (mut settling, mut baseline, mut outcome, mut fixes) = (Settling::new(run), None, None, Vec::new());
    meter.drive(&mut |budget| settling.advance(budget).map(|it| baseline = Some(it)).is_ok()).await?;
    let baseline = baseline?;
    let mut trial = Trial::new(&baseline, fault);
    meter.drive(&mut |budget| trial.advance(budget).map(|it| outcome = Some(it)).is_ok()).await?;
    let outcome: Outcome = outcome?;
    let index = outcome.rows.iter().position(|row| row.workload == subject)?;
    let row = &outcome.rows[index];
    let gist = Gist::of_row(row);
    if wants_fixes(&gist) {
        let mut search = FixSearch::new(&baseline, &outcome, &[index]);
        meter.drive(&mut |budget| search.advance(budget).map(|it| fixes = it).is_ok()).await?;
    }
    let fixes =
        fixes.iter().flatten().map(|fix| [fix.title.code(), fix.verdict.map_or("", |it| it.as_str())].join(" "));
    let (sentences, fault) = (row.cause.clone(), Some((outcome.script.clone(), Time(row.hurts_at))));
    Some(Reply { gist, subject, sentences, fault, fixes: fixes.collect() })
}

impl Played {
    /// Runs a script up to a time.
    pub async fn of(meter: &Meter, text: String, seed: u64, until: Time) -> Option<Played> {
        let mut played = Played { text: String::new(), run: Run::new(seed, Files::new()) };
        played.extend(meter, &mut Script::default(), &text, until).await?;
        Some(played)
    }

    /// Runs the part of `text` that is new.
    async fn extend(&mut self, meter: &Meter, script: &mut Script, text: &str, until: Time) -> Option<()> {
        let more = &text[self.text.len()..];
        script.append(Script::parse(more).ok()?);
        self.text += more;
        let (work, spent) = (self.run.work(), meter.spent());
        let ending = meter.drive(&mut |budget| self.run.run_to(script, Cursor::end_of(until), budget).is_ok()).await;
        // A command is never split, so a budget does not see the whole work of a large one.
        let unseen = (self.run.work() - work).saturating_sub(meter.spent() - spent);
        meter.charge(WORK_PER_TRIAL + unseen + more.len() as u64 / 2).await;
        ending
    }

    pub fn failures(&self) -> usize {
        let mut failures = 0;
        for entry in self.run.transcript().entries() {
            failures += usize::from(!matches!(entry.exit_code, None | Some(0 | TIMED_OUT)));
            if let Some(Finding::Imported(report)) = &entry.finding {
                failures += report.problems.len();
            }
        }
        failures
    }
}

async fn play(meter: &Meter, sketch: &Sketch) -> Option<Played> {
    let (mut writer, mut script) = (Writer::new(sketch.release), Script::default());
    let mut played = Played { text: String::new(), run: Run::new(sketch.seed, Files::new()) };
    for steps in sketch.steps.chunk_by(Writer::joins) {
        if steps[0].words.iter().any(|word| word.starts_with("pod/") || is_among(word, "po pod pods")) {
            writer.flush();
            played.extend(meter, &mut script, &writer.text, Time::ZERO.plus(writer.end)).await?;
            let words = steps[0].words.iter().map(|word| with_present_name(word, played.run.cluster())).collect();
            writer.add(&[Step { words, ..steps[0].clone() }]);
        } else {
            writer.add(steps);
        }
    }
    writer.flush();
    played.extend(meter, &mut script, &writer.text, Time::ZERO.plus(writer.end)).await?;
    Some(played)
}

/// A word that names a pod which is not there stands for another of its workload: generated names have changed.
fn with_present_name(word: &str, cluster: &Cluster) -> String {
    let name = word.trim_start_matches("pod/");
    let is_alike = |pod: &&Pod| name.strip_prefix(&pod.workload().name).is_some_and(|rest| rest.starts_with('-'));
    let alike = cluster.pods().filter(is_alike).max_by_key(|pod| (pod.name() == name, pod.is_active()));
    let is_there = cluster.pods().any(|pod| pod.name() == name);
    alike.filter(|_| !is_there).map_or(word.to_owned(), |pod| word.replace(name, pod.name()))
}

/// What may be the subject in this cluster, the likeliest first.
fn candidates(cluster: &Cluster, sketch: &Sketch) -> Vec<Subject> {
    let subject = &sketch.question.subject;
    let mut found = vec![subject.clone()];
    if *subject != sketch.owner {
        let pods = cluster.pods().chain(cluster.inspect().departed());
        let mut pods: Vec<&Pod> =
            pods.filter(|pod| pod.name() != subject.name && workload_of(pod) == sketch.owner).collect();
        // Pods in the same state on the same node mostly have the same answer.
        let mut states = Vec::new();
        pods.retain(|pod| {
            let state = (pod.node(), pod.status_text(cluster.now()), pod.controller());
            !states.contains(&state) && {
                states.push(state);
                true
            }
        });
        found.extend(pods.iter().take(MOST_PODS_ASKED).map(|pod| Subject::new("pod", pod.namespace(), pod.name())));
    }
    found
}

pub(crate) fn size(cluster: &Cluster) -> Size {
    let inspector = cluster.inspect();
    let is_static = |pod: &Pod| pod.workload().kind == "Node";
    let mut workloads = cluster.pods().filter(|pod| inspector.controller_of(pod).is_none() && !is_static(pod)).count();
    for kind in diagnosis::kinds(cluster) {
        if kind != Kind::POD && (kind.template_pointer().is_some() || !Kind::builtins().contains(&kind)) {
            workloads += inspector.objects(&kind, None).iter().filter(|it| it.controller().is_none()).count();
        }
    }
    Size { nodes: cluster.node_count() as u32, workloads: workloads as u32 }
}
