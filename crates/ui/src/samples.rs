//! The scenarios and the starter files that come with the page.

use schedlab_protocol::Cursor;

/// What a first visit opens.
pub const TOUR: &str = include_str!("../samples/tour.sh");
/// The end of the tour's script, when its pods are running.
pub const TOUR_START: Cursor = Cursor::after(5000);
/// The one click that leads to a countdown and an eviction.
pub const TOUR_COMMAND: &str = "kubectl taint node worker-1 maintenance:NoExecute";
pub const TOUR_TITLE: &str = "Staying on borrowed time";

/// What "New scenario" opens.
pub const BLANK: &str = include_str!("../samples/blank.sh");
pub const BLANK_TITLE: &str = "My scenario";

/// A starter file.
pub struct Snippet {
    pub label: &'static str,
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! snippet {
    ($label:literal, $name:literal) => {
        Snippet { label: $label, name: $name, text: include_str!(concat!("../samples/", $name)) }
    };
}

pub const SNIPPETS: [Snippet; 13] = [
    Snippet { label: "Empty file", name: "new.yaml", text: "" },
    snippet!("Pod", "pod.yaml"),
    snippet!("Deployment", "web.yaml"),
    snippet!("Toleration with a time limit", "patient.yaml"),
    snippet!("Node affinity", "picky.yaml"),
    snippet!("Pod anti-affinity", "cache.yaml"),
    snippet!("Topology spread", "spread.yaml"),
    snippet!("DaemonSet", "agent.yaml"),
    snippet!("Job", "job.yaml"),
    snippet!("Disruption budget", "budget.yaml"),
    snippet!("Priority and preemption", "urgent.yaml"),
    snippet!("Scheduler: bin packing", "bin-packing.yaml"),
    snippet!("Scheduler: a second one", "second-scheduler.yaml"),
];
