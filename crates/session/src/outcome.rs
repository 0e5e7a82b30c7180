//! A fingerprint of what a scenario has come to, by which a link notices that a later engine disagrees with its sender.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use schedlab_scenario::Run;

/// Counts the releases that changed some scenario's outcome. Raise it when the test of `tests/links` says so.
pub const ENGINE_REVISION: u32 = 1;

/// A hash of where the pods are, what state they and the nodes are in, and which commands failed.
///
/// Messages and output are left out, so that better wording does not count as another outcome. What goes in and how it
/// is hashed are frozen: a change would make every old link report a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest(u32);

impl Digest {
    /// The digest of `run` where it stands.
    pub fn of(run: &Run) -> Digest {
        let cluster = run.cluster();
        let mut digest = Digest(0);
        for pod in cluster.pods() {
            digest.add(&[
                "pod",
                pod.namespace(),
                pod.name(),
                pod.node().unwrap_or_default(),
                pod.status_text(cluster.now()),
            ]);
        }
        for node in cluster.nodes() {
            digest.add(&["node", node.name(), if node.is_ready() { "Ready" } else { "NotReady" }]);
            for taint in node.taints() {
                digest.add(&["taint", node.name(), &taint.key, &taint.value, taint.effect.as_str()]);
            }
        }
        for entry in run.transcript().entries() {
            if entry.exit_code.is_some_and(|code| code != 0) {
                digest.add(&["failed", &entry.command.to_string()]);
            }
        }
        digest
    }

    /// Adds the fact's FNV-1a hash. A sum does not depend on the order in which the engine lists things.
    fn add(&mut self, fact: &[&str]) {
        let bytes = fact.iter().flat_map(|word| word.bytes().chain([0]));
        let hash = bytes.fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        self.0 = self.0.wrapping_add(hash);
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:08x}", self.0)
    }
}

impl FromStr for Digest {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Digest, ParseIntError> {
        u32::from_str_radix(text, 16).map(Digest)
    }
}
