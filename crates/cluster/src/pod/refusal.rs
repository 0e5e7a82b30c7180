//! What a kubelet has decided about a pod, before the pod's status shows it.

use super::Pod;

impl Pod {
    /// The words with which its node's kubelet turns it away, if it does.
    pub fn kubelet_refusal(&self) -> Option<&str> {
        self.refusal.as_ref().filter(|_| self.pressure_eviction.is_none()).map(|refusal| &*refusal.message)
    }
}
