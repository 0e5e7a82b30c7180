//! ResourceQuotas: what they limit, what counts against them, and the running totals.
//!
//! Upstream: `pkg/quota/v1/evaluator/core`.

mod demand;
mod scope;
mod totals;

pub(crate) use demand::Demand;
use schedlab_api::{Object, Quantity};
use scope::Scope;
pub(crate) use totals::QuotaTotals;

use crate::typed::{Fields, Spec};

#[derive(Debug)]
pub(crate) struct QuotaSpec {
    /// By the resource's name.
    pub hard: Vec<(String, Quantity)>,
    scopes: Vec<Scope>,
}

impl Spec for QuotaSpec {
    fn read(quota: Fields) -> Self {
        let hard = quota.get("spec.hard").json().entries();
        let named = quota.get("spec.scopes").items().map(|name| Scope::named(name.text()));
        Self {
            hard: hard.map(|(name, limit)| (name.clone(), Quantity::from_value(limit).unwrap_or_default())).collect(),
            scopes: named.chain(quota.get("spec.scopeSelector.matchExpressions").items().map(Scope::read)).collect(),
        }
    }
}

impl QuotaSpec {
    pub fn covers(&self, demand: &Demand) -> bool {
        self.scopes.iter().all(|scope| scope.matches(demand.kind, demand.spec))
    }

    /// What an object takes of each limit, in the order of `hard`.
    pub fn share(&self, demand: Option<&Demand>) -> Vec<Quantity> {
        let demand = demand.filter(|demand| self.covers(demand));
        self.hard.iter().map(|(name, _)| demand.map(|demand| demand.of(name)).unwrap_or_default()).collect()
    }
}
