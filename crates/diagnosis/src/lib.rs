//! Why a workload, a budget, a claim or a node is as it is, down to something that its owner can change.
//! Internal: it may change in any release.
//!
//! Each kind is a file in `kinds`. It says how the object stands, and follows the chain of causes to a pod, where the
//! cluster's own explanation takes over. On the way it notes what might cure it, which `fixes` tries on a copy.

mod case;
mod departures;
mod diagnosis;
mod drain;
mod fixes;
mod kinds;
mod pending;
mod refusal;
mod search;
mod spread;
mod troubles;

use schedlab_api::Kind;
use schedlab_cluster::Cluster;
use schedlab_explanation::answer::{Answer, Subject, TriedFix};

use case::Case;
pub use search::Search;

/// The kinds that can be asked about, custom ones included. A bare name most likely means the first that has it.
pub fn kinds(cluster: &Cluster) -> Vec<Kind> {
    kinds::all(cluster)
}

/// The answer about one subject, without fixes. `None` if there is no such thing.
pub fn why(cluster: &Cluster, subject: &Subject) -> Option<Answer> {
    let case = Case::thorough(cluster);
    Some(kinds::diagnose(&case, subject)?.into_answer(&case))
}

/// Changes that might cure a subject, the likeliest first. None of them has been tried.
pub fn candidate_fixes(cluster: &Cluster, subject: &Subject) -> Vec<TriedFix> {
    kinds::diagnose(&Case::thorough(cluster), subject).map_or_else(Vec::new, |found| fixes::candidates(cluster, found))
}

/// The changes that cured a subject on a copy of the cluster, and caused no other problem there.
pub fn tried_fixes(cluster: &Cluster, subject: &Subject) -> Vec<TriedFix> {
    kinds::diagnose(&Case::thorough(cluster), subject).map_or_else(Vec::new, |found| fixes::tried(cluster, found))
}

/// Brief answers about many subjects at once. They say little about what is well, and rehearse no drain.
pub fn survey(cluster: &Cluster, subjects: &[Subject]) -> Vec<Answer> {
    let case = Case::survey(cluster);
    subjects.iter().filter_map(|subject| Some(kinds::diagnose(&case, subject)?.into_answer(&case))).collect()
}

/// All that is wrong in a namespace or in all of them, without fixes. Nodes come first, since they may explain the rest.
pub fn everything_wrong(cluster: &Cluster, namespace: Option<&str>) -> Vec<Answer> {
    let mut search = Search::new(cluster, namespace);
    search.advance(cluster, usize::MAX);
    search.wrong
}
