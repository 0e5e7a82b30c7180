//! How a rule says what it found.

use schedlab_api::object::scaled;
use schedlab_api::{Kind, Object};
use schedlab_assist::Severity;
use schedlab_cluster::Cluster;
use schedlab_message::{Message, message, sentences};
use schedlab_scheduler::NodeSpec;

use crate::change::{Change, at, json_patch};
use crate::fixes::MAX_UNAVAILABLE;
use crate::rules::Rule;
use crate::subject::{Standing, Subject, Written};
use crate::{Finding, Fix, Remedy};

/// The findings about one subject.
pub(crate) struct Report<'a> {
    pub cluster: &'a Cluster,
    pub subject: &'a Subject<'a>,
    /// The rule that is running.
    pub rule: &'static Rule,
    pub findings: Vec<Finding>,
}

impl Report<'_> {
    /// Adds a finding about a field. The methods that follow add to that finding.
    pub fn add(&mut self, pointer: &str, text: &[Message]) -> &mut Self {
        let place = self.subject.written_at(pointer).map(|written| written.place(pointer));
        self.findings.push(Finding {
            text: sentences(text),
            object: self.subject.label(),
            namespace: self.subject.object.namespace().to_owned(),
            place,
            ..self.rule.finding()
        });
        self
    }

    /// Whether an earlier rule has found something here.
    pub fn has(&self, rule: &Rule) -> bool {
        self.findings.iter().any(|finding| finding.rule == rule.name)
    }

    /// Departs from the rule's usual severity, if the condition holds.
    pub fn severity_if(&mut self, condition: bool, severity: Severity) -> &mut Self {
        if let Some(finding) = self.findings.last_mut().filter(|_| condition) {
            finding.severity = severity;
        }
        self
    }

    /// Proposes to change the subject: in its text if that is up to date, or else in the cluster.
    pub fn fix(&mut self, title: Message, changes: &[Change]) -> &mut Self {
        let subject = self.subject;
        let mut forms = vec![(title.clone(), changes.to_vec())];
        for count in self.room_for_rollout(changes) {
            let title = message!("advice-fix-both", first = title, second = message!("advice-fix-make-way", count));
            forms.push((title, [changes, &[Change::Set(MAX_UNAVAILABLE.to_owned(), count.into())]].concat()));
        }
        let is_immutable = [Kind::POD, Kind::JOB].contains(&subject.kind);
        let has_place = self.findings.last().is_some_and(|finding| finding.place.is_some());
        let mut fixes = Vec::new();
        // A dump of a live object is a record, which kubectl cannot apply as it is.
        let is_record = |written: &Written| {
            subject.standing == Standing::Live && written.manifest.value["metadata"]["creationTimestamp"].is_string()
        };
        if let Some(written) = subject.written_at("/spec").filter(|written| has_place && !is_record(written)) {
            let needs_replace = is_immutable && subject.standing != Standing::New;
            for (title, changes) in &forms {
                let remedy = written.edits(changes).map(|edits| Remedy::Edit { edits, needs_replace });
                fixes.extend(remedy.map(|remedy| Fix { title: title.clone(), remedy }));
            }
        }
        // All that a pod can be given later is more tolerations.
        let suits_pod = matches!(changes, [Change::Append(list, _)] if list == "/spec/tolerations");
        if subject.standing == Standing::Live && (!is_immutable || suits_pod) {
            for (title, changes) in forms {
                let patch = json_patch(&subject.object, &changes);
                let remedy = self.in_namespace(&["patch", &subject.label(), "--type=json", "-p", &patch]);
                fixes.push(Fix { title, remedy });
            }
        }
        self.propose(fixes)
    }

    /// Joins the finding's proposals into one, so that a later one is offered only if the earlier ones fail.
    pub fn keep_as_last_resort(&mut self) {
        if let Some(finding) = self.findings.last_mut().filter(|finding| finding.proposals.len() > 1) {
            finding.proposals = vec![finding.proposals.concat()];
        }
    }

    /// A new template starts a rollout, which stalls if the old pods hold what the new ones need. These are the values
    /// of `maxUnavailable` that might get it through: one more than now, and one more than are unavailable anyway.
    fn room_for_rollout(&self, changes: &[Change]) -> Vec<i64> {
        let Subject { kind, object, standing, .. } = self.subject;
        let limit = at(object, MAX_UNAVAILABLE);
        let rolls = changes.iter().any(|change| change.pointer().starts_with("/spec/template"));
        if *kind != Kind::DEPLOYMENT || *standing == Standing::New || limit.is_null() || !rolls {
            return Vec::new();
        }
        let live = self.cluster.get(kind, object.namespace(), object.name()).unwrap_or_default();
        let replicas = object["spec"]["replicas"].int();
        let (least, unavailable) =
            (scaled(limit, replicas, false) + 1, replicas - live["status"]["availableReplicas"].int());
        let mut counts = vec![least, least.max(unavailable + 1)];
        counts.dedup();
        counts.retain(|count| *count <= replicas);
        counts
    }

    /// Moves the finding to a field in the text of another object, which cannot be changed in place, and proposes to set it.
    pub fn fix_in(&mut self, title: Message, other: &Written, pointer: &str, value: &str) -> &mut Self {
        let Some(edits) = other.edits(&[Change::Set(pointer.to_owned(), value.into())]) else { return self };
        if let Some(finding) = self.findings.last_mut() {
            finding.place = Some(other.place(pointer));
        }
        let needs_replace = self.subject.standing != Standing::New;
        self.propose(vec![Fix { title, remedy: Remedy::Edit { edits, needs_replace } }])
    }

    /// Proposes a kubectl command in the subject's namespace.
    pub fn run_in_namespace(&mut self, title: Message, arguments: &[&str]) -> &mut Self {
        self.propose(vec![Fix { title, remedy: self.in_namespace(arguments) }])
    }

    /// Proposes a kubectl command of the form `VERB node NAME… ARGUMENT`.
    pub fn run_on_nodes(&mut self, title: Message, verb: &str, nodes: &[&NodeSpec], argument: &str) -> &mut Self {
        let names: Vec<&str> = nodes.iter().map(|node| &*node.name).collect();
        self.propose(vec![Fix { title, remedy: kubectl(&[&[verb, "node"], &names[..], &[argument]].concat()) }])
    }

    fn in_namespace(&self, arguments: &[&str]) -> Remedy {
        kubectl(&[arguments, &["-n", self.subject.object.namespace()]].concat())
    }

    fn propose(&mut self, forms: Vec<Fix>) -> &mut Self {
        if let Some(finding) = self.findings.last_mut().filter(|_| !forms.is_empty()) {
            finding.proposals.push(forms);
        }
        self
    }
}

fn kubectl(arguments: &[&str]) -> Remedy {
    Remedy::Run(vec![["kubectl"].iter().chain(arguments).map(|word| (*word).to_owned()).collect()])
}
