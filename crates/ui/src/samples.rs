//! The scenarios and the starter files that come with the page.

use schedlab_message::{Message, message};
use schedlab_protocol::Cursor;

/// What a first visit opens.
pub const TOUR: &str = include_str!("../samples/tour.sh");
/// The end of the tour's script, when its pods are running.
pub const TOUR_START: Cursor = Cursor::after(5000);
/// The one click that leads to a countdown and an eviction.
pub const TOUR_COMMAND: &str = "kubectl taint node worker-1 maintenance:NoExecute";

/// What "New scenario" opens.
pub const BLANK: &str = include_str!("../samples/blank.sh");

/// A starter file.
pub struct Snippet {
    pub label: Message,
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! snippet {
    ($label:expr, $name:literal) => {
        Snippet { label: $label, name: $name, text: include_str!(concat!("../samples/", $name)) }
    };
}

pub fn snippets() -> [Snippet; 13] {
    [
        Snippet { label: message!("starter-empty"), name: "new.yaml", text: "" },
        snippet!(message!("starter-pod"), "pod.yaml"),
        snippet!(message!("starter-deployment"), "web.yaml"),
        snippet!(message!("starter-toleration"), "patient.yaml"),
        snippet!(message!("starter-node-affinity"), "picky.yaml"),
        snippet!(message!("starter-anti-affinity"), "cache.yaml"),
        snippet!(message!("starter-spread"), "spread.yaml"),
        snippet!(message!("starter-daemon-set"), "agent.yaml"),
        snippet!(message!("starter-job"), "job.yaml"),
        snippet!(message!("starter-budget"), "budget.yaml"),
        snippet!(message!("starter-priority"), "urgent.yaml"),
        snippet!(message!("starter-bin-packing"), "bin-packing.yaml"),
        snippet!(message!("starter-second-scheduler"), "second-scheduler.yaml"),
    ]
}
