//! What each quota has used. Every write to the store adjusts it, so nothing has to visit a namespace's pods.

use std::rc::Rc;

use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_api::{Kind, Quantity};

use super::{Demand, QuotaSpec};
use crate::Pod;
use crate::agenda::Uid;
use crate::object::Stored;

/// One quota's totals, in the order of its limits.
#[derive(Clone, Debug)]
pub(crate) struct Account {
    pub uid: Uid,
    pub spec: Rc<QuotaSpec>,
    /// What admission takes to be used. It grows at once, and falls only when the controller has seen why.
    pub held: Vec<Quantity>,
    used: Vec<Quantity>,
}

impl Account {
    fn exchange(&mut self, old: Option<&Demand>, new: Option<&Demand>) {
        for (index, (old, new)) in self.spec.share(old).into_iter().zip(self.spec.share(new)).enumerate() {
            if old != new {
                self.used[index] = self.used[index] + new + -old;
                self.held[index] = self.held[index] + (new + -old).max(Quantity::default());
            }
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct QuotaTotals {
    /// By namespace, and then by name.
    accounts: BTreeMap<Rc<str>, BTreeMap<Rc<str>, Account>>,
    /// The pods that have been terminating for so long that they take nothing.
    written_off: BTreeSet<Uid>,
}

impl QuotaTotals {
    /// The accounts of a namespace, by the quota's name.
    pub fn accounts(&self, namespace: &str) -> impl Iterator<Item = (&Rc<str>, &Account)> {
        self.accounts.get(namespace).into_iter().flatten()
    }

    pub fn has_accounts(&self, namespace: &str) -> bool {
        self.accounts.contains_key(namespace)
    }

    /// Counts a quota's namespace afresh.
    pub fn open(&mut self, quota: &Stored, pods: &[Rc<Pod>], objects: &[Rc<Stored>]) {
        let spec = quota.spec::<QuotaSpec>();
        let mut account = Account { uid: quota.uid, held: spec.share(None), used: spec.share(None), spec };
        pods.iter().for_each(|pod| account.exchange(None, Some(&self.demand(pod))));
        objects.iter().for_each(|object| account.exchange(None, Some(&demand(object))));
        self.accounts.entry(quota.namespace.clone()).or_default().insert(quota.name.clone(), account);
    }

    /// Frees what a quota holds for objects that have gone. Returns its totals, and whether any of them fell.
    pub fn settle(&mut self, quota: &Stored) -> Option<(Vec<Quantity>, bool)> {
        let account = self.accounts.get_mut(&quota.namespace)?.get_mut(&quota.name)?;
        let before = std::mem::replace(&mut account.held, account.used.clone());
        Some((account.used.clone(), before != account.used))
    }

    pub fn write_off(&mut self, pod: &Pod) {
        let before = self.demand(pod);
        self.written_off.insert(pod.uid);
        self.exchange(pod.namespace(), Some(before), Some(self.demand(pod)));
    }

    #[inline]
    pub fn note_pod(&mut self, old: Option<&Pod>, new: Option<&Pod>) {
        if !self.accounts.is_empty() || !self.written_off.is_empty() {
            self.exchange_pod(old, new);
        }
    }

    fn exchange_pod(&mut self, old: Option<&Pod>, new: Option<&Pod>) {
        let Some(pod) = new.or(old) else { return };
        let basis = |pod: &Pod| (Rc::as_ptr(&pod.shape().spec), pod.is_finished());
        if old.map(basis) != new.map(basis) && self.has_accounts(pod.namespace()) {
            self.exchange(pod.namespace(), old.map(|pod| self.demand(pod)), new.map(|pod| self.demand(pod)));
        }
        if new.is_none() {
            self.written_off.remove(&pod.uid);
        }
    }

    pub fn note_object(&mut self, old: Option<&Stored>, new: Option<&Stored>) {
        let Some(object) = new.or(old).filter(|object| self.has_accounts(&object.namespace)) else { return };
        let body = |object: &Stored| Rc::as_ptr(object.body());
        if old.map(body) != new.map(body) {
            self.exchange(&object.namespace, old.map(demand), new.map(demand));
        }
        if new.is_none() && object.is(&Kind::RESOURCE_QUOTA) {
            self.accounts.get_mut(&object.namespace).map(|accounts| accounts.remove(&object.name));
            self.accounts.retain(|_, accounts| !accounts.is_empty());
        }
    }

    fn exchange(&mut self, namespace: &str, old: Option<Demand>, new: Option<Demand>) {
        for account in self.accounts.get_mut(namespace).into_iter().flat_map(BTreeMap::values_mut) {
            account.exchange(old.as_ref(), new.as_ref());
        }
    }

    fn demand<'a>(&self, pod: &'a Pod) -> Demand<'a> {
        if pod.is_finished() || self.written_off.contains(&pod.uid) {
            return Demand::idle(const { &Kind::POD }, pod.spec_json());
        }
        Demand::of_pod(pod.spec_json())
    }
}

fn demand(object: &Stored) -> Demand<'_> {
    Demand::of_object(&object.kind, object.body())
}
