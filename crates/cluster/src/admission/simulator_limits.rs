//! Refuses what would take the cluster past one of the simulator's own limits. Upstream has no such step.

use schedlab_api::limits::{MAX_NODES, MAX_PODS};
use schedlab_api::{ApiError, Kind, Object, Value};

use super::{Admission, Admitted, Request};
use crate::store::Store;

pub(super) struct SimulatorLimits;

impl Admission for SimulatorLimits {
    fn count(&self, request: Request, admitted: Admitted, store: &mut Store) -> Result<(), ApiError> {
        let wants_too_many = |workload: &Value| {
            ["replicas", "parallelism"].iter().any(|field| workload["spec"][field].int() > MAX_PODS as i64)
        };
        let (limit, things) = match admitted {
            Admitted::NewPod(_) if store.pods().len() >= MAX_PODS => (MAX_PODS, "pods"),
            Admitted::Other(_) if request.creates(&Kind::NODE) && store.nodes().len() >= MAX_NODES => {
                (MAX_NODES, "nodes")
            }
            Admitted::Other(object) if request.kind.template_pointer().is_some() && wants_too_many(object) => {
                (MAX_PODS, "pods")
            }
            Admitted::NewPod(_) | Admitted::Other(_) => return Ok(()),
        };
        let why = format!("schedlab simulates at most {limit} {things}");
        store.limit_reached.get_or_insert_with(|| why.as_str().into());
        Err(request.forbid(&why))
    }
}
