//! The volumes that a pod needs bound or made before it is bound to its node.
//!
//! Upstream: `checkBindings` in `plugins/volumebinding/binder.go`.

use std::rc::Rc;

use super::Claim;
use crate::Snapshot;

/// What VolumeBinding has chosen for a pod's unbound claims on one node.
#[derive(Clone, Debug)]
pub struct Reservation {
    /// Each claim with the existing volume that it gets, or `None` if one is to be made.
    pub claims: Vec<(Rc<Claim>, Option<Rc<str>>)>,
    /// How long the pod waits for them.
    pub timeout_seconds: i64,
}

impl Reservation {
    /// Whether every claim is bound. The error is upstream's, when waiting is of no use.
    pub fn is_fulfilled(&self, node: &str, snapshot: &Snapshot) -> Result<bool, String> {
        let catalog = snapshot.storage();
        let spec = snapshot.find(node).and_then(|slot| snapshot.node(slot).spec.as_ref());
        let spec = spec.ok_or_else(|| format!("failed to get node \"{node}\": node \"{node}\" not found"))?;
        for (Claim { namespace, name, .. }, chosen) in self.claims.iter().map(|(claim, chosen)| (&**claim, chosen)) {
            let missing = |kind: &str, key: &str| {
                let step = if chosen.is_some() { "binding" } else { "provisioning pvc" };
                format!("failed to check {step}: could not find v1.{kind} \"{key}\"")
            };
            if let Some(volume) = chosen.as_ref().filter(|volume| catalog.volume(volume).is_none()) {
                return Err(missing("PersistentVolume", volume));
            }
            let claim = catalog.claim(namespace, name);
            let claim = claim.ok_or_else(|| missing("PersistentVolumeClaim", &format!("{namespace}/{name}")))?;
            if chosen.is_none() && claim.selected_node.as_deref() != Some(node) {
                return Err(format!("provisioning failed for PVC \"{name}\""));
            }
            let Some(volume) = chosen.as_ref().or(claim.volume.as_ref()).and_then(|name| catalog.volume(name)) else {
                return Ok(false);
            };
            if !volume.is_reachable_from(&spec.labels) {
                let name = &volume.name;
                return Err(format!(
                    "pv \"{name}\" node affinity doesn't match node \"{node}\": no matching NodeSelectorTerms"
                ));
            } else if chosen.is_some() && volume.claim.as_ref().is_none_or(|claim| claim.uid.is_empty()) {
                return Err(format!("ClaimRef got reset for pv \"{}\"", volume.name));
            } else if claim.bound_volume().is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
