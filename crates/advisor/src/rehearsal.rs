//! Carries a remedy out on a copy of the cluster, as the user would, and looks at the result.

use schedlab_api::{Kind, Object, Value, json};
use schedlab_assist::{Diagnostic, TextEdit, apply_edits, check};
use schedlab_cluster::{Budget, Cluster, WriteOptions};

use crate::Finding;
use crate::survey::{self, Survey};
use crate::trial::{Failure, Outcome, Trial};

/// What the advice is about.
pub(crate) struct Stage {
    pub cluster: Cluster,
    pub texts: Vec<String>,
    /// For drafts, the objections to each text. `None` if the texts are files that have been applied.
    pub diagnostics: Option<Vec<Vec<Diagnostic>>>,
    /// What one pass of the rules takes.
    pub survey_work: u64,
}

/// What is done. With nothing in it, the drafts are applied as they are, or the cluster is left alone.
#[derive(Clone, Default)]
pub(crate) struct Steps {
    /// One of the texts, by its position, as it is after the fix.
    pub text: Option<(usize, String)>,
    pub needs_replace: bool,
    pub commands: Vec<Vec<String>>,
    /// What is run once the drafts have been applied.
    pub afterwards: Vec<Vec<String>>,
}

/// What came of it.
pub(crate) struct Rehearsal {
    pub findings: Vec<Finding>,
    /// `None` without nodes, where no pod can run either way.
    pub outcome: Option<Outcome>,
    /// How many drafts the API server refused.
    pub refusals: usize,
}

impl Steps {
    pub fn edit(&mut self, stage: &Stage, source: usize, edits: &[TextEdit]) {
        let text = self.text.as_ref().map_or(&stage.texts[source], |(_, text)| text);
        self.text = Some((source, apply_edits(text, edits)));
    }

    fn is_empty(&self) -> bool {
        self.text.is_none() && self.commands.is_empty()
    }
}

impl Stage {
    pub fn rehearse(&self, steps: &Steps, budget: &mut Budget) -> Result<Rehearsal, Failure> {
        let mut texts: Vec<&str> = self.texts.iter().map(String::as_str).collect();
        if let Some((source, text)) = &steps.text {
            texts[*source] = text;
        }
        let mut trial = Trial::new(&self.cluster, budget);
        trial.pay(self.survey_work)?;
        let Some(diagnostics) = &self.diagnostics else {
            if let Some((_, text)) = &steps.text {
                let verb: &[&str] = if steps.needs_replace { &["replace", "--force"] } else { &["apply"] };
                submit(&mut trial, verb, text)?;
            }
            run(&mut trial, &steps.commands)?;
            let outcome = settle(trial, steps)?;
            let findings = Survey::of_cluster(&outcome.cluster, &texts).findings;
            let outcome = Some(outcome).filter(|outcome| outcome.cluster.node_count() > 0);
            return Ok(Rehearsal { findings, outcome, refusals: 0 });
        };

        // The texts are read once for their setting and once more for the rules.
        trial.pay(self.survey_work)?;
        trial.cluster = survey::setting(&self.cluster, &texts);
        run(&mut trial, &steps.commands)?;
        let objections = |source: usize| match &steps.text {
            Some((edited, text)) if *edited == source => check(text, self.cluster.release()),
            _ => diagnostics[source].clone(),
        };
        let Survey { findings, drafts, .. } = Survey::of_drafts(&trial.cluster, true, &texts, &objections);
        if trial.cluster.node_count() == 0 {
            return Ok(Rehearsal { findings, outcome: None, refusals: 0 });
        }
        let mut refusals = 0;
        for (kind, object) in drafts {
            match apply(&mut trial, &kind, object) {
                Err(Failure::OutOfBudget) => return Err(Failure::OutOfBudget),
                applied => refusals += usize::from(applied.is_err()),
            }
        }
        run(&mut trial, &steps.afterwards)?;
        Ok(Rehearsal { findings, outcome: Some(settle(trial, steps)?), refusals })
    }
}

/// Without the fix, the cluster may be in the very loop that the finding is about, so it is judged as far as it gets.
fn settle(trial: Trial, steps: &Steps) -> Result<Outcome, Failure> {
    if steps.is_empty() { Ok(trial.settle().0) } else { trial.finish() }
}

fn run(trial: &mut Trial, commands: &[Vec<String>]) -> Result<(), Failure> {
    commands.iter().try_for_each(|words| trial.kubectl(words, None))
}

fn submit(trial: &mut Trial, verb: &[&str], text: &str) -> Result<(), Failure> {
    let words: Vec<String> = [&["kubectl"], verb, &["-f", "-"]].concat().into_iter().map(str::to_owned).collect();
    trial.kubectl(&words, Some(text))
}

/// Applies one draft. It may be a copy of a live object, or be meant for a namespace that is made elsewhere.
fn apply(trial: &mut Trial, kind: &Kind, mut object: Value) -> Result<(), Failure> {
    let is_copy = object["metadata"]["creationTimestamp"].is_string();
    if let Some(metadata) = object["metadata"].as_object_mut() {
        for field in ["resourceVersion", "uid", "ownerReferences"] {
            metadata.remove(field);
        }
    }
    if !object.namespace().is_empty() && trial.cluster.get(&Kind::NAMESPACE, "", object.namespace()).is_err() {
        let namespace = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": object.namespace()}});
        let _ = trial.cluster.create(&Kind::NAMESPACE, namespace, WriteOptions::default());
    }
    let namespace =
        Some(object.namespace()).filter(|name| !name.is_empty()).unwrap_or(trial.cluster.context_namespace());
    let (exists, text) = (trial.cluster.get(kind, namespace, object.name()).is_ok(), object.to_string());
    let verb = match (exists, is_copy) {
        (false, _) => "create",
        (true, false) => "apply",
        (true, true) => "replace",
    };
    match submit(trial, &[verb], &text) {
        Err(Failure::Refused(_)) if exists && [Kind::POD, Kind::JOB].contains(kind) => {
            submit(trial, &["replace", "--force"], &text)
        }
        other => other,
    }
}
