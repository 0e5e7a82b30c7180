//! A pod that the real scheduler refused stays Pending, even if the simulator sees no reason for it.

use std::rc::Rc;

use schedlab_api::Object;
use schedlab_message::{Message, message};
use schedlab_scheduler::{Decision, Failure, Nomination, PluginSet};

use crate::Pod;
use crate::caveats::{assumption, claims_of};
use crate::store::Store;

const MESSAGE: &str = "the pod was Pending in the imported cluster, for a reason that is not simulated";

/// What a dump says of why a pod had no node. The pod loses it once the simulator has refused it too.
#[derive(Debug)]
pub(crate) struct RealRefusal {
    /// The phrases of the real message that were kept, if any.
    pub gist: String,
}

impl RealRefusal {
    /// Turns a decision to place such a pod, or to make room for it, into one to wait.
    pub fn overrule(pod: &mut Pod, decision: Decision, store: &Store) -> Decision {
        let Some(refusal) = &pod.real_refusal else { return decision };
        if let Decision::Wait(_, Nomination::Clear | Nomination::Keep) = decision {
            if pod.attempt.is_none() && !refusal.is_out_of_sight(pod, store) {
                pod.real_refusal = None;
            }
            return decision;
        }
        let (nodes, plugins) = (store.nodes().len(), PluginSet::default());
        Decision::Wait(
            Rc::new(Failure { nodes, message: MESSAGE.to_owned(), plugins, is_error: false }),
            Nomination::Clear,
        )
    }

    fn is_about_volumes(&self) -> bool {
        self.gist.to_ascii_lowercase().contains("volume")
    }

    /// Whether the real reason lay in something that the simulator does not have.
    fn is_out_of_sight(&self, pod: &Pod, store: &Store) -> bool {
        let is_made_up = || claims_of(pod.namespace(), pod.spec_json(), store).any(|claim| assumption(claim).is_some());
        !pod.spec_json()["resourceClaims"].items().is_empty() || (self.is_about_volumes() && is_made_up())
    }

    /// Says why the pod waits.
    pub fn sentence(&self, pod: &Pod) -> Message {
        let (pod, volume) = (pod.name(), self.is_about_volumes());
        match self.gist.as_str() {
            "" => message!("imported-was-pending", pod),
            gist => message!("imported-was-refused", pod, volume, gist),
        }
    }
}
