//! All that the rules can see: the cluster, and the workloads and budgets in it or drafted for it.

use std::borrow::Cow;
use std::cell::OnceCell;

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Kind, Object, Operator, Selector, Value};
use schedlab_cluster::{Cluster, DeleteOptions, Pod, Query, WriteOptions};

use crate::nodes::Nodes;
use crate::subject::{Standing, Subject, Written};
use crate::workload::{MAKERS, Workload};

/// The kinds that change where other objects' pods go.
const SETTING: [Kind; 5] = [Kind::NAMESPACE, Kind::NODE, Kind::PRIORITY_CLASS, Kind::RUNTIME_CLASS, Kind::LIMIT_RANGE];

/// The kinds that change where pods with claims go.
const STORAGE: [Kind; 4] =
    [Kind::CSI_DRIVER, Kind::STORAGE_CLASS, Kind::PERSISTENT_VOLUME, Kind::PERSISTENT_VOLUME_CLAIM];

/// The cluster with the nodes, namespaces, classes and claims of the drafts in it.
pub(crate) fn with_setting<'a>(cluster: &'a Cluster, drafts: &[Written]) -> Cow<'a, Cluster> {
    let mut cluster = Cow::Borrowed(cluster);
    for kind in &SETTING {
        for draft in drafts.iter().filter(|draft| draft.manifest.kind == *kind) {
            let (cluster, object, options) = (cluster.to_mut(), draft.manifest.value, WriteOptions::default());
            // What is refused here is reported as an error in the text.
            let _ = cluster
                .create(kind, object.clone(), options)
                .or_else(|_| cluster.update(kind, object.clone(), options));
        }
    }
    for kind in &STORAGE {
        for draft in drafts.iter().filter(|draft| draft.manifest.kind == *kind) {
            let Some(mut object) = draft.accepted(cluster.context_namespace(), cluster.release()) else { continue };
            if !kind.namespaced {
                object["metadata"].as_object_mut().map(|metadata| metadata.remove("namespace"));
            }
            // A class can only be replaced. A claim or a volume that exists keeps its binding.
            if *kind == Kind::STORAGE_CLASS {
                let _ = cluster.to_mut().delete(kind, "", object.name(), DeleteOptions::default());
            }
            let _ = cluster.to_mut().create(kind, object, WriteOptions::default());
        }
    }
    cluster
}

/// Positions in some list, by a text.
#[derive(Default)]
struct Index(BTreeMap<String, Vec<usize>>);

impl Index {
    fn add(&mut self, key: &[&str], position: usize) {
        let positions = self.0.entry(key.join("/")).or_default();
        if positions.last() != Some(&position) {
            positions.push(position);
        }
    }

    fn get(&self, key: &[&str]) -> &[usize] {
        self.0.get(&key.join("/")).map_or(&[], Vec::as_slice)
    }
}

/// A PodDisruptionBudget.
pub(crate) struct Budget<'a> {
    pub subject: Subject<'a>,
    pub selector: Selector,
}

impl<'a> Budget<'a> {
    fn new(subject: Subject<'a>) -> Self {
        Self { selector: Selector::from_value(&subject.object["spec"]["selector"]), subject }
    }

    pub fn namespace(&self) -> &str {
        self.subject.object.namespace()
    }

    pub fn spec(&self) -> &Value {
        &self.subject.object["spec"]
    }

    /// Whether it counts from its pods' owners' `replicas`. Only a whole number of `minAvailable` does not.
    pub fn needs_scale(&self) -> bool {
        !self.spec()["maxUnavailable"].is_null() || self.spec()["minAvailable"].is_string()
    }
}

/// The parts that take a pass over the whole cluster are made when a rule first asks, which few drafts lead to.
pub(crate) struct World<'a> {
    pub cluster: &'a Cluster,
    pub nodes: Nodes<'a>,
    /// False while a draft has an error, which may hide the very workload that a selector is looking for.
    pub is_whole: bool,
    /// Whether the advice is about the drafts rather than about the cluster's own objects.
    is_review: bool,
    written: &'a [Written<'a>],
    /// By kind, namespace as written, and name.
    written_index: Index,
    drafted_workloads: Vec<Workload<'a>>,
    drafted_budgets: Vec<Budget<'a>>,
    live_workloads: OnceCell<Vec<Workload<'a>>>,
    live_budgets: OnceCell<Vec<Budget<'a>>>,
    /// Workloads by a label of their pods, as key and value.
    label_index: OnceCell<Index>,
    /// Budgets by a workload that they select, as namespace and label.
    budget_index: OnceCell<Index>,
}

impl<'a> World<'a> {
    /// A world whose subjects are the cluster's objects.
    pub fn of_cluster(cluster: &'a Cluster, written: &'a [Written<'a>]) -> Self {
        let mut written_index = Index::default();
        for (position, Written { manifest, .. }) in written.iter().enumerate() {
            written_index.add(&[&manifest.kind.name, manifest.value.namespace(), manifest.value.name()], position);
        }
        Self {
            cluster,
            nodes: Nodes::new(cluster),
            is_whole: true,
            is_review: false,
            written,
            written_index,
            drafted_workloads: Vec::new(),
            drafted_budgets: Vec::new(),
            live_workloads: OnceCell::new(),
            live_budgets: OnceCell::new(),
            label_index: OnceCell::new(),
            budget_index: OnceCell::new(),
        }
    }

    /// A world whose subjects are the drafts. Each hides the cluster's object of the same name.
    pub fn of_drafts(cluster: &'a Cluster, drafts: &'a [Written<'a>]) -> Self {
        let mut world = Self { is_review: true, ..Self::of_cluster(cluster, drafts) };
        for draft in drafts {
            let kind = &draft.manifest.kind;
            let is_budget = *kind == Kind::POD_DISRUPTION_BUDGET;
            let is_wanted = is_budget || *kind == Kind::POD || MAKERS.contains(kind);
            if !is_wanted || world.has_drafted_controller(draft.manifest.value) {
                continue;
            }
            let Some(object) = draft.accepted(cluster.context_namespace(), cluster.release()) else { continue };
            let exists = cluster.get(kind, object.namespace(), object.name()).is_ok();
            let standing = if exists { Standing::Redrafted } else { Standing::New };
            let subject = Subject { kind: kind.clone(), object, standing, written: Some(draft) };
            if is_budget {
                world.drafted_budgets.push(Budget::new(subject));
            } else {
                world.drafted_workloads.extend(Workload::new(subject, Vec::new(), cluster));
            }
        }
        world
    }

    /// The drafted budgets, and then the drafted workloads.
    pub fn drafts(&self) -> impl Iterator<Item = &Subject<'a>> {
        let budgets = self.drafted_budgets.iter().map(|budget| &budget.subject);
        budgets.chain(self.drafted_workloads.iter().map(|workload| &workload.subject))
    }

    /// In a dump of a cluster, a Deployment speaks for its ReplicaSets and their pods.
    fn has_drafted_controller(&self, object: &Value) -> bool {
        let is_drafted =
            |owner: &Value| self.manifest(owner["kind"].text(), object.namespace(), owner["name"].text()).is_some();
        controller(object).is_some_and(is_drafted)
    }

    /// The last text of an object. One that names no namespace may have been applied to any.
    pub fn manifest(&self, kind: &str, namespace: &str, name: &str) -> Option<&'a Written<'a>> {
        let find = |namespace| self.written_index.get(&[kind, namespace, name]).last();
        let is_implied = !self.is_review || namespace == self.cluster.context_namespace();
        self.written.get(*find(namespace).or_else(|| find("").filter(|_| is_implied))?)
    }

    /// The workloads and budgets to give advice on.
    pub fn subjects(&self) -> (&[Workload<'a>], &[Budget<'a>]) {
        if self.is_review {
            (&self.drafted_workloads, &self.drafted_budgets)
        } else {
            (self.live_workloads(), self.live_budgets())
        }
    }

    /// Every workload: those of the cluster, then the drafts.
    pub fn workloads(&self) -> impl Iterator<Item = &Workload<'a>> {
        self.live_workloads().iter().chain(&self.drafted_workloads)
    }

    /// The workloads that a selector might match: all that do, and perhaps others.
    pub fn candidates(&self, selector: &Selector) -> Vec<&Workload<'a>> {
        let is_narrow = |each: &&schedlab_api::Requirement| each.operator == Operator::In && each.values.len() == 1;
        let index = self.label_index.get_or_init(|| {
            let mut index = Index::default();
            for (position, workload) in self.workloads().enumerate() {
                let labels = workload.shapes().flat_map(|shape| shape.labels.iter());
                labels.for_each(|(key, value)| index.add(&[key, value], position));
            }
            index
        });
        let lists =
            selector.requirements().iter().filter(is_narrow).map(|each| index.get(&[&each.key, &each.values[0]]));
        match lists.min_by_key(|positions| positions.len()) {
            Some(positions) => positions.iter().filter_map(|position| self.workloads().nth(*position)).collect(),
            None => self.workloads().collect(),
        }
    }

    /// The workloads that have pods under a budget.
    pub fn selected_by(&self, budget: &Budget) -> Vec<&Workload<'a>> {
        let mut selected = self.candidates(&budget.selector);
        selected.retain(|workload| {
            *workload.shape.namespace == *budget.namespace()
                && workload.shapes().any(|shape| budget.selector.matches(&shape.labels))
        });
        selected
    }

    /// The budgets that a workload has pods under: those of the cluster, then the drafts.
    pub fn budgets_of(&self, workload: &Workload) -> impl Iterator<Item = &Budget<'a>> {
        let budgets = || self.live_budgets().iter().chain(&self.drafted_budgets);
        let index = self.budget_index.get_or_init(|| {
            let mut index = Index::default();
            for (position, budget) in budgets().enumerate() {
                for selected in self.selected_by(budget) {
                    index.add(&[budget.namespace(), &selected.subject.label()], position);
                }
            }
            index
        });
        let positions = index.get(&[&workload.shape.namespace, &workload.subject.label()]);
        positions.iter().filter_map(move |position| budgets().nth(*position))
    }

    /// An object of the cluster, unless a draft hides it or it is being deleted.
    fn live_subject(&self, kind: &Kind, object: Value) -> Option<Subject<'a>> {
        let written = self.manifest(&kind.name, object.namespace(), object.name());
        let is_hidden = (self.is_review && written.is_some()) || object["metadata"]["deletionTimestamp"].is_string();
        (!is_hidden).then(|| Subject { kind: kind.clone(), object, standing: Standing::Live, written })
    }

    fn list(&self, kind: &Kind) -> Vec<Value> {
        self.cluster.list(kind, &Query::default()).unwrap_or_default()
    }

    fn live_budgets(&self) -> &[Budget<'a>] {
        let kind = &Kind::POD_DISRUPTION_BUDGET;
        let budget = |object| self.live_subject(kind, object).map(Budget::new);
        self.live_budgets.get_or_init(|| self.list(kind).into_iter().filter_map(budget).collect())
    }

    fn live_workloads(&self) -> &[Workload<'a>] {
        self.live_workloads.get_or_init(|| {
            let pods: Vec<&Pod> = self.cluster.pods().filter(|pod| !pod.is_terminating()).collect();
            let mut unclaimed = Index::default();
            // Pods are mostly made in runs, which saves a look-up for each.
            let is_sibling =
                |one: &&Pod, next: &&Pod| one.workload() == next.workload() && one.namespace() == next.namespace();
            let runs: Vec<&[&Pod]> = pods.chunk_by(is_sibling).collect();
            for (position, pod) in runs.iter().map(|run| run[0]).enumerate() {
                unclaimed.add(&[&pod.workload().kind, pod.namespace(), &pod.workload().name], position);
            }
            let mut workloads = Vec::new();
            let mut add = |kind: &Kind, object: Value, positions: &[usize]| {
                let pods = positions.iter().flat_map(|position| runs[*position]).copied().collect();
                workloads.extend(
                    self.live_subject(kind, object).and_then(|subject| Workload::new(subject, pods, self.cluster)),
                );
            };
            for kind in &MAKERS {
                for object in self.list(kind).into_iter().filter(|object| !has_simulated_controller(object)) {
                    let positions = unclaimed.0.remove(&[&kind.name, object.namespace(), object.name()].join("/"));
                    add(kind, object, &positions.unwrap_or_default());
                }
            }
            // What is left has no owner, or one of a kind that is not simulated. The first pod stands for the rest.
            for positions in unclaimed.0.values() {
                add(&Kind::POD, self.cluster.pod_object(runs[positions[0]][0]), positions);
            }
            workloads
        })
    }
}

fn has_simulated_controller(object: &Value) -> bool {
    controller(object).is_some_and(|owner| MAKERS.iter().any(|kind| kind.name == owner["kind"].text()))
}

/// The reference to an object's controller.
pub(crate) fn controller(object: &Value) -> Option<&Value> {
    object["metadata"]["ownerReferences"].items().iter().find(|owner| owner["controller"].flag())
}
