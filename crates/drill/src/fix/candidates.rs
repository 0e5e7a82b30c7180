//! The changes that might cure a row, the smallest first. None is offered until it has been tried.

use schedlab_api::taint::OUT_OF_SERVICE;
use schedlab_api::{Kind, Object, Value, json};
use schedlab_cluster::Pod;
use schedlab_explanation::answer::{Subject, TriedFix};
use schedlab_explanation::drill::{Fault, Verdict};
use schedlab_message::{Message, message, sentences};

use super::nodes;
use crate::cause::{budgets_of, keeps_pod_names, pod_of};
use crate::{Baseline, Outcome};

pub(super) const HOST_LABEL: &str = "kubernetes.io/hostname";
static SCALABLE: [Kind; 4] = [Kind::DEPLOYMENT, Kind::STATEFUL_SET, Kind::REPLICA_SET, Kind::REPLICATION_CONTROLLER];

#[derive(Clone)]
pub(super) struct Candidate {
    pub title: Message,
    pub commands: Vec<Vec<String>>,
    /// It changes one workload or its budget, so it can share a trial with the changes to others.
    pub is_local: bool,
    pub is_after_fault: bool,
}

impl Candidate {
    pub fn new(title: Message, commands: Vec<Vec<String>>) -> Candidate {
        Candidate { title, commands, is_local: false, is_after_fault: false }
    }

    fn local(title: Message, namespace: &str, arguments: &[&str]) -> Candidate {
        let command = words(&[&["kubectl"][..], arguments, &["-n", namespace]].concat());
        Candidate { is_local: true, ..Candidate::new(title, vec![command]) }
    }
}

pub(super) fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| (*word).to_owned()).collect()
}

/// Both changes at once, if both apply.
fn both(first: &Option<Candidate>, second: &Option<Candidate>) -> Option<Candidate> {
    let (first, second) = first.as_ref().zip(second.as_ref())?;
    let title = sentences(&[first.title.clone(), second.title.clone()]);
    let commands = [first.commands.clone(), second.commands.clone()].concat();
    Some(Candidate {
        title,
        commands,
        is_local: first.is_local && second.is_local,
        is_after_fault: first.is_after_fault,
    })
}

pub(super) fn of(baseline: &Baseline, outcome: &Outcome, index: usize) -> Vec<Candidate> {
    let (cluster, fault) = (baseline.cluster(), &outcome.fault);
    let Some((row, lead)) = outcome.rows.get(index).zip(outcome.leads.get(index)) else { return Vec::new() };
    let subject = &row.workload;
    let is_curable = row.verdict != Verdict::Degraded && lead.kind != "Pod";
    let Some(pod) = is_curable.then(|| pod_of(cluster, &subject.namespace, &lead.kind, &subject.name)).flatten() else {
        return Vec::new();
    };
    let kind = SCALABLE.iter().find(|kind| kind.name == lead.kind);
    let object = kind.and_then(|kind| cluster.get(kind, &subject.namespace, &subject.name).ok());
    let workload = object.as_ref().map(|object| Workload { subject, object, pod });
    let change = |make: &dyn Fn(&Workload) -> Option<Candidate>| workload.as_ref().and_then(make);
    let budgets = if fault.is_loss() { Vec::new() } else { budgets_of(cluster, pod) };
    let more = change(&|workload| Some(workload.one_more_replica()));
    let node = || nodes::more_like(cluster, fault, &lead.node);
    let mut all = Vec::new();
    match row.verdict {
        Verdict::Outage => {
            let label = if let Fault::LoseGroup { label, .. } = fault { label } else { HOST_LABEL };
            let spread = change(&|workload| workload.spread(label));
            let budget = change(&|workload| workload.new_budget()).filter(|_| budgets.is_empty() && !fault.is_loss());
            let budget = budget.or_else(|| one_at_a_time(&budgets));
            if row.ready_before == 1 {
                all.extend([more.clone(), both(&more, &budget), both(&more, &spread)]);
            } else {
                all.extend([budget, spread]);
            }
            all.extend(node().into_iter().map(Some));
        }
        Verdict::Blocks => {
            let looser = one_at_a_time(&budgets);
            all.extend([
                more.clone().filter(|_| looser.is_some() && row.ready_before == 1),
                both(&more, &looser).filter(|_| row.ready_before == 1),
                looser,
            ]);
            all.push(unhealthy_may_go(&budgets));
            all.extend(node().into_iter().map(Some));
        }
        _ => {
            let release = (fault.is_loss() && keeps_pod_names(&lead.kind)).then(|| out_of_service(fault));
            all.extend([release.clone(), change(&|workload| workload.spread_over_live_nodes())]);
            // A pod that is still on the dead node needs no room until it is freed.
            all.extend(
                node().into_iter().map(Some).map(|node| if release.is_some() { both(&release, &node) } else { node }),
            );
            all.push(change(&|workload| workload.spread_if_possible()));
        }
    }
    all.into_iter().flatten().collect()
}

/// Those of Why's fixes that can be made before the fault, and that keep every replica.
pub(super) fn suggested(fixes: &[TriedFix]) -> impl Iterator<Item = Candidate> {
    let is_lasting = |words: &Vec<String>| {
        let is_about =
            |kinds: [&str; 2]| words.get(2).is_some_and(|it| kinds.contains(&it.split('/').next().unwrap_or(it)));
        words.get(1).is_some_and(|verb| ["patch", "set"].contains(&verb.as_str()))
            && words[0] == "kubectl"
            && !is_about(["pod", "node"])
    };
    let lasting = fixes.iter().filter(move |fix| fix.commands.iter().all(is_lasting));
    lasting.map(|fix| Candidate::new(fix.title.clone(), fix.commands.clone()))
}

fn out_of_service(fault: &Fault) -> Candidate {
    let nodes = match fault {
        Fault::LoseGroup { label, value } => format!("--selector={label}={value}"),
        Fault::LoseNode(node) | Fault::Drain(node) => node.clone(),
        Fault::Upgrade => "--all".to_owned(),
    };
    let command = words(&["kubectl", "taint", "node", &nodes, &format!("{OUT_OF_SERVICE}=nodeshutdown:NoExecute")]);
    Candidate { is_after_fault: true, ..Candidate::new(message!("drill-fix-out-of-service"), vec![command]) }
}

fn patch_budget(title: Message, budget: &Value, spec: Value) -> Candidate {
    let (name, patch) = (format!("pdb/{}", budget.name()), json!({"spec": spec}).to_string());
    Candidate::local(title, budget.namespace(), &["patch", &name, "--type=merge", "-p", &patch])
}

fn one_at_a_time(budgets: &[Value]) -> Option<Candidate> {
    let [budget] = budgets else { return None };
    let title = message!("drill-fix-budget", budget = budget.name());
    (budget["spec"]["maxUnavailable"] != 1)
        .then(|| patch_budget(title, budget, json!({"minAvailable": null, "maxUnavailable": 1})))
}

fn unhealthy_may_go(budgets: &[Value]) -> Option<Candidate> {
    let [budget] = budgets else { return None };
    let (status, title) = (&budget["status"], message!("drill-fix-unhealthy-may-go", budget = budget.name()));
    (status["currentHealthy"].int() < status["expectedPods"].int())
        .then(|| patch_budget(title, budget, json!({"unhealthyPodEvictionPolicy": "AlwaysAllow"})))
}

/// A workload with `replicas` and a pod template.
struct Workload<'a> {
    subject: &'a Subject,
    object: &'a Value,
    pod: &'a Pod,
}

impl Workload<'_> {
    fn one_more_replica(&self) -> Candidate {
        let (workload, count) = (self.subject.to_string(), self.object["spec"]["replicas"].int() + 1);
        let title = message!("drill-fix-replicas", workload, count);
        Candidate::local(title, &self.subject.namespace, &["scale", &workload, &format!("--replicas={count}")])
    }

    fn selector(&self) -> Value {
        let selector = &self.object["spec"]["selector"];
        if self.subject.kind == "replicationcontroller" { json!({"matchLabels": selector}) } else { selector.clone() }
    }

    fn new_budget(&self) -> Option<Candidate> {
        let labels = self.selector()["matchLabels"].clone();
        let pairs: Vec<String> = labels.entries().map(|(key, value)| format!("{key}={}", value.text())).collect();
        let selector = format!("--selector={}", pairs.join(","));
        let title = message!("drill-fix-new-budget", workload = self.subject.to_string());
        let arguments = ["create", "pdb", &self.subject.name, &selector, "--max-unavailable=1"];
        (!pairs.is_empty()).then(|| Candidate::local(title, &self.subject.namespace, &arguments))
    }

    fn constraints(&self) -> Vec<Value> {
        self.object["spec"]["template"]["spec"]["topologySpreadConstraints"].items().to_vec()
    }

    fn with_constraints(&self, title: Message, constraints: Vec<Value>) -> Candidate {
        let patch = json!({"spec": {"template": {"spec": {"topologySpreadConstraints": constraints}}}}).to_string();
        let arguments = ["patch", &self.subject.to_string(), "--type=merge", "-p", &patch];
        Candidate::local(title, &self.subject.namespace, &arguments)
    }

    /// A hard spread over a label's values, in which dead and cordoned nodes do not count.
    fn spread(&self, label: &str) -> Option<Candidate> {
        if self.pod.spec().spread.iter().any(|constraint| constraint.is_hard && constraint.topology_key == label) {
            return None;
        }
        let mut constraint = json!({
            "maxSkew": 1, "topologyKey": label, "whenUnsatisfiable": "DoNotSchedule",
            "nodeTaintsPolicy": "Honor", "labelSelector": self.selector(),
        });
        if self.subject.kind == "deployment" {
            // Otherwise the old pods count during the rollout, and the new ones may end up together.
            constraint["matchLabelKeys"] = json!(["pod-template-hash"]);
        }
        let title = message!("drill-fix-spread", workload = self.subject.to_string(), label);
        Some(self.with_constraints(title, [self.constraints(), vec![constraint]].concat()))
    }

    fn spread_over_live_nodes(&self) -> Option<Candidate> {
        let title = message!("drill-fix-honor-taints", workload = self.subject.to_string());
        self.edit_hard_spreads(title, "nodeTaintsPolicy", "Honor")
    }

    fn spread_if_possible(&self) -> Option<Candidate> {
        let title = message!("drill-fix-soft-spread", workload = self.subject.to_string());
        self.edit_hard_spreads(title, "whenUnsatisfiable", "ScheduleAnyway")
    }

    fn edit_hard_spreads(&self, title: Message, field: &str, value: &str) -> Option<Candidate> {
        let mut constraints = self.constraints();
        let hard = constraints.iter_mut().filter(|constraint| constraint["whenUnsatisfiable"] == "DoNotSchedule");
        hard.for_each(|constraint| constraint[field] = value.into());
        (constraints != self.constraints()).then(|| self.with_constraints(title, constraints))
    }
}
