//! A pod's volume that comes from a claim, and what has become of that claim.

use std::rc::Rc;

use schedlab_api::{Object, Value};

use super::{Catalog, Claim, Class, Volume};
use crate::{Candidate, Shape};

/// An item of a pod's `volumes` that needs a claim.
#[derive(Clone, Debug)]
pub struct ClaimSource {
    /// Its position in `volumes`.
    pub index: usize,
    /// Its name there.
    pub name: Rc<str>,
    /// `claimName`. `None` for an ephemeral volume, whose claim is named after the pod.
    pub claim: Option<Rc<str>>,
}

impl ClaimSource {
    pub(crate) fn all(spec: &Value) -> Box<[Self]> {
        let read = |(index, volume): (usize, &Value)| {
            let claim = volume.get("persistentVolumeClaim").map(|source| source["claimName"].text().into());
            (claim.is_some() || volume.get("ephemeral").is_some()).then(|| Self {
                index,
                name: volume["name"].text().into(),
                claim,
            })
        };
        spec["volumes"].items().iter().enumerate().filter_map(read).collect()
    }

    /// The name of the claim, for the pod of this name.
    pub fn claim_of(&self, pod: &str) -> Rc<str> {
        self.claim.clone().unwrap_or_else(|| format!("{pod}-{}", self.name).into())
    }
}

/// How far a claim is from serving a pod.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Missing,
    /// Its volume is gone.
    Lost,
    Terminating,
    /// It has the name of an ephemeral volume's claim, and was not made for this pod.
    Foreign,
    /// It must be bound before the pod is scheduled.
    Unbound,
    /// It is bound once the pod has a node.
    WaitsForConsumer,
    Bound,
}

/// A pod's volume, with the objects behind it.
#[derive(Clone, Debug)]
pub struct Mount {
    /// Its position in the pod's `volumes`.
    pub index: usize,
    /// Its name there.
    pub name: Rc<str>,
    pub is_ephemeral: bool,
    pub claim_name: Rc<str>,
    pub standing: Standing,
    pub claim: Option<Rc<Claim>>,
    /// The volume that the claim names, if it exists.
    pub volume: Option<Rc<Volume>>,
    /// The class that the claim names, if it exists.
    pub class: Option<Rc<Class>>,
}

impl Mount {
    /// Those of the pod with this shape, name and uid.
    pub fn all(shape: &Shape, pod: &str, uid: u64, catalog: &Catalog) -> Vec<Self> {
        let mount = |source: &ClaimSource| {
            let (claim_name, is_ephemeral) = (source.claim_of(pod), source.claim.is_none());
            let claim = catalog.claim(&shape.namespace, &claim_name);
            let class = claim.and_then(|claim| catalog.class(claim.class_name())).cloned();
            let waits = class.as_ref().is_some_and(|class| class.waits_for_consumer);
            let standing = match claim {
                None => Standing::Missing,
                Some(claim) if claim.is_lost => Standing::Lost,
                Some(claim) if claim.is_terminating => Standing::Terminating,
                Some(claim) if is_ephemeral && claim.controller != Some(uid) => Standing::Foreign,
                Some(claim) if claim.bound_volume().is_some() => Standing::Bound,
                Some(claim) if claim.volume.is_none() && waits => Standing::WaitsForConsumer,
                Some(_) => Standing::Unbound,
            };
            let volume = claim.and_then(|claim| catalog.volume(claim.volume.as_ref()?)).cloned();
            let (index, name, claim) = (source.index, source.name.clone(), claim.cloned());
            Self { index, name, is_ephemeral, claim_name, standing, claim, volume, class }
        };
        shape.spec.claims.iter().map(mount).collect()
    }

    pub(crate) fn of(candidate: &Candidate, catalog: &Catalog) -> Vec<Self> {
        Self::all(&candidate.shape, &candidate.name, candidate.uid, catalog)
    }

    /// Its path in a Pod.
    pub fn field(&self) -> String {
        format!("spec.volumes[{}]", self.index)
    }
}
