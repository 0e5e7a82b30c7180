//! Gathers what might cure a subject, and tries it.

use schedlab_advisor::trial::Trials;
use schedlab_advisor::{Advice, Effort, Finding, Remedy};
use schedlab_cluster::Cluster;
use schedlab_explanation::answer::{Subject, TriedFix};

use crate::case::{Case, workload_of};
use crate::diagnosis::{Diagnosis, Health};
use crate::kinds;

const MOST_TRIED: usize = 6;
const MOST_OFFERED: usize = 3;
/// The work that all the trials of one subject may take.
const WORK: u64 = 3_000_000;

/// Those that follow from the cause, and then those of the advice.
pub(crate) fn candidates(cluster: &Cluster, found: Diagnosis) -> Vec<TriedFix> {
    gather(cluster, found, None)
}

/// With an effort, the advice gives only the fixes that pass its own trial. Without, it gives all that it proposes.
fn gather(cluster: &Cluster, found: Diagnosis, effort: Option<Effort>) -> Vec<TriedFix> {
    if found.health <= Health::Underway {
        return Vec::new();
    }
    let (mut all, mut advised) = (found.candidates, found.advised);
    advised.push(found.subject);
    let mut advice = Advice::on_cluster(cluster, &[]);
    let is_wanted = |finding: &Finding| {
        let label = finding.object.replace("poddisruptionbudget/", "pdb/");
        advised.iter().any(|subject| subject.namespace == finding.namespace && subject.to_string() == label)
    };
    let wanted: Vec<usize> =
        (0..advice.findings().len()).filter(|index| is_wanted(&advice.findings()[*index])).collect();
    if let Some(effort) = effort {
        advice.try_fixes(&wanted, effort);
    }
    cluster.charge_read(advice.work() as usize);
    for finding in wanted.iter().map(|index| &advice.findings()[*index]) {
        let fixes = finding.fixes.iter().chain(finding.untried_fixes().filter(|_| effort.is_none()));
        all.extend(fixes.filter_map(|fix| match &fix.remedy {
            Remedy::Run(commands) => Some(TriedFix { title: fix.title.clone(), commands: commands.clone() }),
            Remedy::Edit { .. } => None,
        }));
    }
    let mut distinct: Vec<TriedFix> = Vec::new();
    for fix in all {
        let tolerates =
            |word: &String| word.contains("tolerations") && found.temporary_taints.iter().any(|key| word.contains(key));
        if !fix.commands.iter().flatten().any(tolerates)
            && distinct.iter().all(|earlier| earlier.commands != fix.commands)
        {
            distinct.push(fix);
        }
    }
    distinct
}

pub(crate) fn tried(cluster: &Cluster, found: Diagnosis) -> Vec<TriedFix> {
    // A pod's cure may replace it, so it is its workload that must be well afterwards.
    let patient = match &found.pods[..] {
        [pod] if found.subject.kind == "pod" => workload_of(pod),
        _ => found.subject.clone(),
    };
    let mut candidates = gather(cluster, found, Some(Effort::PAGE));
    if candidates.is_empty() {
        return candidates;
    }
    let mut trials = Trials::new(cluster, WORK);
    if is_well(&trials.left_alone().cluster, &patient, cluster) {
        // Time cures it, so anything would seem to. Only what cuts the wait short is worth offering.
        candidates.retain(|fix| fix.title.code() == "remedy-out-of-service");
    }
    let (mut fixes, mut results) = (Vec::new(), Vec::new());
    for fix in candidates.into_iter().take(MOST_TRIED) {
        let Ok(outcome) = trials.run(&fix.commands) else { continue };
        if outcome.new_troubles.is_empty() && is_well(&outcome.cluster, &patient, cluster) {
            // Two commands that leave the subject with the same new spec are one fix.
            let result =
                spec_of(&outcome.cluster, &patient).filter(|spec| Some(spec) != spec_of(cluster, &patient).as_ref());
            if result.is_none() || !results.contains(&result) {
                results.push(result);
                fixes.push(fix);
            }
        }
        if fixes.len() == MOST_OFFERED {
            break;
        }
    }
    cluster.charge_read((WORK - trials.budget().remaining()) as usize);
    fixes
}

/// The work of looking at the `copy` is charged to the cluster that `asks`.
fn is_well(copy: &Cluster, subject: &Subject, asks: &Cluster) -> bool {
    let (case, before) =
        (if subject.kind == "node" { Case::thorough(copy) } else { Case::glance(copy) }, copy.read_work());
    // Of two budgets that overlap, either may go.
    let is_well = kinds::diagnose(&case, subject).map_or(subject.kind == "pdb", |found| found.health == Health::Well);
    asks.charge_read((copy.read_work() - before) as usize);
    is_well
}

fn spec_of(cluster: &Cluster, subject: &Subject) -> Option<schedlab_api::Value> {
    Some(kinds::find(&Case::glance(cluster), subject)?.spec().clone())
}
