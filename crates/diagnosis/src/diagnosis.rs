//! An answer while it is being put together.

use schedlab_api::{Kind, Value};
use schedlab_cluster::{Caveats, Inspected, Pod};
use schedlab_explanation::answer::{Answer, Subject, TriedFix};
use schedlab_explanation::why::Reason;
use schedlab_message::Message;

use crate::case::{Case, subject_of};

const LEAD_LINES: usize = 3;
const MOST_RELATED: usize = 5;

/// How a subject stands, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Health {
    Well,
    /// It gets there by itself.
    Underway,
    /// It waits for its owner, who may have meant it to.
    Held,
    Wrong,
}

pub(crate) struct Diagnosis<'a> {
    pub subject: Subject,
    pub health: Health,
    /// How it stands, in one line.
    pub state: Reason,
    /// The chain, from the effect down. What does not fit in the lead opens the details.
    pub causes: Vec<Reason>,
    pub details: Vec<Reason>,
    pub related: Vec<Subject>,
    pub waiting_pod: Option<String>,
    pub candidates: Vec<TriedFix>,
    /// The objects whose advice may hold a cure, besides the subject.
    pub advised: Vec<Subject>,
    /// The keys of the taints in its way that something should lift, and that no fix may tolerate.
    pub temporary_taints: Vec<String>,
    /// The object and the pods whose caveats bear on the answer.
    pub object: Option<Inspected<'a>>,
    pub pods: Vec<&'a Pod>,
}

impl<'a> Diagnosis<'a> {
    pub fn new(subject: Subject) -> Self {
        Diagnosis {
            subject,
            health: Health::Well,
            state: Reason::default(),
            causes: Vec::new(),
            details: Vec::new(),
            related: Vec::new(),
            waiting_pod: None,
            candidates: Vec::new(),
            advised: Vec::new(),
            temporary_taints: Vec::new(),
            object: None,
            pods: Vec::new(),
        }
    }

    pub fn of(object: Inspected<'a>) -> Self {
        Diagnosis { object: Some(object), ..Diagnosis::new(subject_of(object)) }
    }

    /// Such as `deployment/web`.
    pub fn label(&self) -> String {
        self.subject.to_string()
    }

    /// Says how it stands. Its health can only get worse.
    pub fn stands(&mut self, health: Health, state: Message) {
        self.worsen(health);
        self.state = state.into();
    }

    pub fn worsen(&mut self, health: Health) {
        self.health = self.health.max(health);
    }

    pub fn cause(&mut self, cause: Message) {
        self.causes.push(cause.into());
    }

    pub fn detail(&mut self, detail: Message) {
        self.details.push(detail.into());
    }

    pub fn relate(&mut self, other: Subject) {
        if other != self.subject && self.related.len() < MOST_RELATED && !self.related.contains(&other) {
            self.related.push(other);
        }
    }

    /// Takes over what might cure another subject, which this one suffers from.
    pub fn inherit(&mut self, other: &mut Diagnosis) {
        self.relate(other.subject.clone());
        self.advised.push(other.subject.clone());
        self.candidates.append(&mut other.candidates);
        self.temporary_taints.append(&mut other.temporary_taints);
    }

    /// Notes a kubectl command that might cure it. An empty namespace stands for none.
    pub fn might(&mut self, title: Message, namespace: &str, arguments: &[&str]) {
        let scope = if namespace.is_empty() { &[][..] } else { &["-n", namespace] };
        let words = ["kubectl"].iter().chain(arguments).chain(scope).map(|word| (*word).to_owned());
        self.candidates.push(TriedFix { title, commands: vec![words.collect()] });
    }

    /// Notes a kubectl command that takes the subject after its first words.
    pub fn might_run(&mut self, title: Message, verb: &[&str], flags: &[&str]) {
        let (label, namespace) = (self.label(), self.subject.namespace.clone());
        self.might(title, &namespace, &[verb, &[&label], flags].concat());
    }

    /// Notes a merge patch of the subject.
    pub fn might_patch(&mut self, title: Message, patch: Value) {
        self.might_run(title, &["patch"], &["--type=merge", "-p", &patch.to_string()]);
    }

    /// Where the subject has a template of its pods that can be changed. A Job's cannot.
    fn changeable_template(&self) -> Option<&'static str> {
        self.object.filter(|object| *object.kind() != Kind::JOB)?.kind().template_pointer()
    }

    pub fn changeable_pod_spec(&self) -> Option<&'a Value> {
        Some(&self.object?.body().pointer(self.changeable_template()?)?["spec"])
    }

    /// Notes a merge patch of that spec.
    pub fn might_patch_pods(&mut self, title: Message, spec: Value) {
        let Some(pointer) = self.changeable_template() else { return };
        let wrap = |inner: Value, key: &str| Value::Object([(key.to_owned(), inner)].into_iter().collect());
        self.might_patch(title, pointer.rsplit('/').filter(|key| !key.is_empty()).fold(wrap(spec, "spec"), wrap));
    }

    pub fn into_answer(self, case: &Case) -> Answer {
        let mut caveats = Caveats::default();
        if let Some(object) = self.object {
            case.cluster.add_caveats(object.kind(), object.body(), &mut caveats);
        }
        self.pods.iter().for_each(|pod| case.cluster.add_pod_caveats(pod, &mut caveats));
        let caveats: Vec<Reason> = caveats.into_sentences().into_iter().map(Reason::from).collect();
        let (mut lead, mut details) = (vec![self.state], Vec::new());
        let cause_count = self.causes.len();
        for (position, reason) in self.causes.into_iter().chain(self.details).enumerate() {
            if !lead.iter().chain(&details).chain(&caveats).any(|said: &Reason| said.text == reason.text) {
                let leads = position < cause_count && lead.len() < LEAD_LINES;
                (if leads { &mut lead } else { &mut details }).push(reason);
            }
        }
        Answer {
            subject: self.subject,
            is_wrong: self.health == Health::Wrong,
            lead,
            details,
            caveats,
            fixes: Vec::new(),
            waiting_pod: self.waiting_pod,
            related: self.related,
        }
    }
}
