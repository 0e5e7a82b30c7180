//! What kubectl and `lab` were asked to do, once the shell had run its loops, variables and pipes.

use schedlab_cluster::Cluster;
use schedlab_kubectl::Files;

use super::Run;
use crate::disk::Disk;
use crate::script::Stage;

/// One start of kubectl or `lab`.
#[derive(Clone)]
pub struct Call {
    pub stage: Stage,
    pub stdin: Option<String>,
    pub(super) disk: Disk,
    pub before: Cluster,
    /// Before any controller has acted on it.
    pub after: Cluster,
}

impl Call {
    /// The files that it could read.
    pub fn files(&self) -> &Files {
        self.disk.files()
    }
}

impl Run {
    /// The calls since this was last asked. A run notes none until it is first asked.
    pub fn take_calls(&mut self) -> Vec<Call> {
        self.calls.replace(Vec::new()).unwrap_or_default()
    }
}
