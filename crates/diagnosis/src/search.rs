//! The search for all that is wrong, in slices of any size.

use schedlab_cluster::Cluster;
use schedlab_explanation::answer::{Answer, Subject};

use crate::case::Case;
use crate::diagnosis::Health;
use crate::kinds;

/// A search that is under way. What it finds does not depend on the slicing.
pub struct Search {
    /// What it has found so far.
    pub wrong: Vec<Answer>,
    subjects: std::vec::IntoIter<Subject>,
    explanations_left: usize,
}

impl Search {
    /// A search of one namespace, or of all.
    pub fn new(cluster: &Cluster, namespace: Option<&str>) -> Search {
        let case = Case::survey(cluster);
        let subjects = kinds::subjects(&case, namespace).into_iter();
        Search { wrong: Vec::new(), subjects, explanations_left: case.explanations_left.get() }
    }

    /// Looks at up to `most` more subjects of the same cluster, and says whether those were the last.
    pub fn advance(&mut self, cluster: &Cluster, most: usize) -> bool {
        let case = Case::survey(cluster);
        case.explanations_left.set(self.explanations_left);
        let found = self.subjects.by_ref().take(most).filter_map(|subject| kinds::diagnose(&case, &subject));
        self.wrong.extend(found.filter(|found| found.health == Health::Wrong).map(|found| found.into_answer(&case)));
        self.explanations_left = case.explanations_left.get();
        self.subjects.len() == 0
    }
}
