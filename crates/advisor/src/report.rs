//! How a rule says what it found.

use schedlab_api::{Kind, Object};
use schedlab_assist::Severity;
use schedlab_scheduler::NodeSpec;

use crate::change::{Change, json_patch};
use crate::rules::Rule;
use crate::subject::{Standing, Subject, Written};
use crate::{Finding, Fix, Remedy};

/// The findings about one subject.
pub(crate) struct Report<'a> {
    pub subject: &'a Subject<'a>,
    /// The rule that is running.
    pub rule: &'static Rule,
    pub findings: Vec<Finding>,
}

impl Report<'_> {
    /// Adds a finding about a field. The methods that follow add to that finding.
    pub fn add(&mut self, pointer: &str, text: String) -> &mut Self {
        let place = self.subject.written_at(pointer).map(|written| written.place(pointer));
        self.findings.push(Finding {
            text,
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

    /// Offers to change the subject: in its text if that is up to date, or else in the cluster.
    pub fn fix(&mut self, title: String, changes: &[Change]) -> &mut Self {
        let subject = self.subject;
        let is_immutable = [Kind::POD, Kind::JOB].contains(&subject.kind);
        let has_place = self.findings.last().is_some_and(|finding| finding.place.is_some());
        if let Some(edits) =
            subject.written_at("/spec").filter(|_| has_place).and_then(|written| written.edits(changes))
        {
            let needs_replace = is_immutable && subject.standing != Standing::New;
            return self.offer(title, Remedy::Edit { edits, needs_replace });
        }
        // All that a pod can be given later is more tolerations.
        let suits_pod = matches!(changes, [Change::Append(list, _)] if list == "/spec/tolerations");
        if subject.standing == Standing::Live && (!is_immutable || suits_pod) {
            let patch = json_patch(&subject.object, changes);
            self.run_in_namespace(title, &["patch", &subject.label(), "--type=json", "-p", &patch]);
        }
        self
    }

    /// Moves the finding to a field in the text of another object, which cannot be changed in place, and offers to set it.
    pub fn fix_in(&mut self, title: String, other: &Written, pointer: &str, value: &str) -> &mut Self {
        let Some(edits) = other.edits(&[Change::Set(pointer.to_owned(), value.into())]) else { return self };
        if let Some(finding) = self.findings.last_mut() {
            finding.place = Some(other.place(pointer));
        }
        let needs_replace = self.subject.standing != Standing::New;
        self.offer(title, Remedy::Edit { edits, needs_replace })
    }

    /// Offers a kubectl command in the subject's namespace.
    pub fn run_in_namespace(&mut self, title: String, arguments: &[&str]) -> &mut Self {
        let subject = self.subject;
        self.run(title, &[arguments, &["-n", subject.object.namespace()]].concat())
    }

    /// Offers a kubectl command of the form `VERB node NAME… ARGUMENT`.
    pub fn run_on_nodes(&mut self, title: String, verb: &str, nodes: &[&NodeSpec], argument: &str) -> &mut Self {
        let names: Vec<&str> = nodes.iter().map(|node| &*node.name).collect();
        self.run(title, &[&[verb, "node"], &names[..], &[argument]].concat())
    }

    fn run(&mut self, title: String, arguments: &[&str]) -> &mut Self {
        self.offer(title, Remedy::Run(["kubectl"].iter().chain(arguments).map(|word| (*word).to_owned()).collect()))
    }

    fn offer(&mut self, title: String, remedy: Remedy) -> &mut Self {
        if let Some(finding) = self.findings.last_mut() {
            finding.fixes.push(Fix { title, remedy });
        }
        self
    }
}
