//! Findings, and the trials that decide which of their fixes are offered.

use schedlab_assist::{Severity, TextEdit, check, is_repair};
use schedlab_cluster::{Budget, Cluster};
use schedlab_message::message;

use crate::rehearsal::{Rehearsal, Stage, Steps};
use crate::rules::{self, stateful_set_stuck};
use crate::survey::Survey;
use crate::trial::{Failure, Outcome, TroubleKind};
use crate::{Finding, Fix, Remedy};

/// How many further fixes may be joined to one that is not enough by itself.
const MOST_FOLLOW_UPS: usize = 2;

/// How much work trials may take, in the cluster's units of about a microsecond.
#[derive(Clone, Copy)]
pub struct Effort {
    /// For one finding.
    each: u64,
    /// No further finding is begun after this much.
    total: u64,
}

impl Effort {
    /// While the user types.
    pub const KEYSTROKE: Effort = Effort { each: 100_000, total: 60_000 };
    /// For a list that the user has opened.
    pub const PAGE: Effort = Effort { each: 500_000, total: 300_000 };
    /// For a command, which may take seconds.
    pub const COMMAND: Effort = Effort { each: 5_000_000, total: 10_000_000 };
}

/// The findings on some drafts or on a cluster. A rule's fixes appear only once [`Advice::try_fixes`] has tried them.
pub struct Advice {
    findings: Vec<Finding>,
    /// Which findings have had their turn.
    is_done: Vec<bool>,
    stage: Stage,
    /// What happens without any fix.
    unfixed: Option<Result<Rehearsal, Failure>>,
    work: u64,
}

/// How a fix did in its trial.
enum Verdict {
    Passed,
    /// It does no harm, but a rollout that was stalled stays so. A form that gets it through is better.
    Stalled,
    /// It is not enough by itself. These are the fixes for what is left.
    Failed(Vec<Fix>),
}

impl Advice {
    /// What would happen if these texts were applied to the cluster now, with the API server's objections to them.
    ///
    /// Nodes, namespaces and classes in the texts count as part of the cluster. Every finding has a place, and they
    /// come in the order of the texts.
    pub fn on_drafts(cluster: &Cluster, drafts: &[&str]) -> Advice {
        let diagnostics: Vec<_> = drafts.iter().map(|text| check(text, cluster.release())).collect();
        let survey = Survey::of_drafts(cluster, false, drafts, &|source| diagnostics[source].clone());
        let mut advice = Advice::new(cluster, drafts, survey);
        advice.stage.diagnostics = Some(diagnostics);
        advice
    }

    /// What will happen to the objects that are in the cluster, the worst first.
    ///
    /// A finding has a place if one of the files still says what the object does.
    pub fn on_cluster(cluster: &Cluster, files: &[&str]) -> Advice {
        Advice::new(cluster, files, Survey::of_cluster(cluster, files))
    }

    fn new(cluster: &Cluster, texts: &[&str], Survey { findings, work, .. }: Survey) -> Advice {
        let texts = texts.iter().map(|text| (*text).to_owned()).collect();
        let stage = Stage { cluster: cluster.clone(), texts, diagnostics: None, survey_work: work };
        Advice { is_done: vec![false; findings.len()], findings, stage, unfixed: None, work }
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The work of finding them, and of the trials so far.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The findings, with the fixes that pass within [`Effort::COMMAND`].
    pub fn with_all_fixes(mut self) -> Vec<Finding> {
        self.try_fixes(&Vec::from_iter(0..self.findings.len()), Effort::COMMAND);
        self.findings
    }

    /// Tries the fixes of the findings at these positions, in this order. Those that it does not get to can be asked
    /// for again.
    pub fn try_fixes(&mut self, positions: &[usize], effort: Effort) {
        let mut spent = 0;
        for &position in positions {
            let is_due = self.findings.get(position).is_some_and(Finding::has_untried_fixes) && !self.is_done[position];
            if !is_due || spent >= effort.total {
                continue;
            }
            self.is_done[position] = true;
            if self.unfixed.is_none() {
                let budget = &mut Budget::new(effort.each);
                self.unfixed = Some(self.stage.rehearse(&Steps::default(), budget));
                self.work += effort.each - budget.remaining();
            }
            let budget = &mut Budget::new(effort.each);
            for forms in std::mem::take(&mut self.findings[position].proposals) {
                match self.first_to_pass(&self.findings[position], &forms, budget) {
                    Ok(fix) => self.findings[position].fixes.extend(fix),
                    Err(_) => self.findings[position].proposals.push(forms),
                }
            }
            spent += effort.each - budget.remaining();
        }
        self.work += spent;
    }

    /// The plainest form that passes, alone or with the fixes for what it leaves. It fails only for want of budget.
    fn first_to_pass(&self, finding: &Finding, forms: &[Fix], budget: &mut Budget) -> Result<Option<Fix>, Failure> {
        if rules::is_about_text(finding.rule) {
            return Ok(forms.iter().find(|fix| self.repairs_text(finding, fix, budget)).cloned());
        }
        let (mut fallback, mut is_cut_short) = (None, false);
        for form in forms {
            let mut next = self.begin(finding, form);
            for _ in 0..=MOST_FOLLOW_UPS {
                let Some((fix, steps)) = next.take() else { break };
                match self.judge(finding, &steps, budget) {
                    Ok(Verdict::Passed) => return Ok(Some(fix)),
                    Ok(Verdict::Stalled) => _ = fallback.get_or_insert(fix),
                    Ok(Verdict::Failed(follow_ups)) => {
                        next = follow_ups.iter().find_map(|follow_up| self.join(&fix, &steps, follow_up));
                    }
                    Err(failure) => is_cut_short |= failure == Failure::OutOfBudget,
                }
            }
        }
        if fallback.is_none() && is_cut_short { Err(Failure::OutOfBudget) } else { Ok(fallback) }
    }

    /// A text that the API server refuses has no pods to try, so it is checked again as any repair is.
    fn repairs_text(&self, finding: &Finding, fix: &Fix, budget: &mut Budget) -> bool {
        let (Some(place), Remedy::Edit { edits, .. }) = (finding.place, &fix.remedy) else { return false };
        let text = &self.stage.texts[place.source];
        budget.spend(text.len() as u64);
        is_repair(text, self.stage.cluster.release(), place.span, edits)
    }

    fn begin(&self, finding: &Finding, fix: &Fix) -> Option<(Fix, Steps)> {
        let mut steps = Steps::default();
        match &fix.remedy {
            Remedy::Edit { edits, needs_replace } => {
                steps.edit(&self.stage, finding.place?.source, edits);
                steps.needs_replace = *needs_replace;
            }
            Remedy::Run(commands) => steps.commands = commands.clone(),
        }
        Some((fix.clone(), steps))
    }

    /// Two fixes as one, if one click can make both. The second was proposed for what the first leaves.
    fn join(&self, fix: &Fix, steps: &Steps, follow_up: &Fix) -> Option<(Fix, Steps)> {
        let (mut steps, mut second) = (steps.clone(), follow_up.title.clone());
        let remedy = match (&fix.remedy, &follow_up.remedy) {
            (Remedy::Run(_), Remedy::Run(more)) => {
                steps.commands.extend_from_slice(more);
                Remedy::Run(steps.commands.clone())
            }
            (Remedy::Edit { needs_replace, .. }, Remedy::Edit { edits, .. }) => {
                let source = steps.text.as_ref()?.0;
                steps.edit(&self.stage, source, edits);
                let edit = difference(&self.stage.texts[source], &steps.text.as_ref()?.1);
                Remedy::Edit { edits: vec![edit], needs_replace: *needs_replace }
            }
            // A draft is applied by the user, who can then run the command too.
            (Remedy::Edit { .. }, Remedy::Run(more)) if self.stage.diagnostics.is_some() => {
                second = message!("advice-fix-after-apply", command = more.first()?.join(" "));
                steps.afterwards.push(more.first()?.clone());
                fix.remedy.clone()
            }
            _ => return None,
        };
        Some((Fix { title: message!("advice-fix-both", first = fix.title, second), remedy }, steps))
    }

    /// A fix must cure its finding, bring no warning or error, and leave no pod worse off than it would be without it.
    fn judge(&self, finding: &Finding, steps: &Steps, budget: &mut Budget) -> Result<Verdict, Failure> {
        let Some(Ok(unfixed)) = &self.unfixed else { return Err(Failure::OutOfBudget) };
        let Rehearsal { findings, outcome, refusals } = self.stage.rehearse(steps, budget)?;
        let count = |findings: &[Finding], like: &Finding, least: Severity| {
            findings.iter().filter(|other| other.is_like(like) && other.severity >= least).count()
        };
        let is_cured = count(&findings, finding, Severity::Info) < count(&self.findings, finding, Severity::Info);
        let is_new = |found: &Finding| {
            let count = |findings| count(findings, found, found.severity);
            found.severity > Severity::Info && count(&findings) > count(&self.findings).max(count(&unfixed.findings))
        };
        if let Some(left) = findings.iter().find(|found| is_new(found) || (!is_cured && found.is_like(finding))) {
            let is_in_same_text =
                steps.text.as_ref().map(|(source, _)| *source) == left.place.map(|place| place.source);
            let suits = |fix: &&Fix| match fix.remedy {
                Remedy::Edit { .. } => is_in_same_text,
                Remedy::Run(_) => steps.text.is_none(),
            };
            let forms = left.proposals.first().filter(|_| left.is_about_same(finding));
            return Ok(Verdict::Failed(forms.into_iter().flatten().filter(suits).cloned().collect()));
        }
        if refusals > unfixed.refusals {
            return Ok(Verdict::Failed(Vec::new()));
        }
        let Some((outcome, unfixed)) = outcome.zip(unfixed.outcome.as_ref()) else { return Ok(Verdict::Passed) };
        let outcome = outcome.compared_with(unfixed);
        Ok(match (outcome.new_troubles.is_empty(), is_stalled(&outcome, finding)) {
            (true, false) => Verdict::Passed,
            (true, true) => Verdict::Stalled,
            (false, true) if self.stage.diagnostics.is_some() => Verdict::Failed(unstick(&outcome, finding, budget)),
            (false, _) => Verdict::Failed(Vec::new()),
        })
    }
}

fn is_stalled(outcome: &Outcome, finding: &Finding) -> bool {
    outcome.troubles.iter().any(|trouble| {
        let label = format!("{}/{}", trouble.workload.kind.to_ascii_lowercase(), trouble.workload.name);
        trouble.kind == TroubleKind::Outdated && trouble.namespace == finding.namespace && label == finding.object
    })
}

/// A StatefulSet that is stuck shows only once the draft has been applied.
fn unstick(outcome: &Outcome, finding: &Finding, budget: &mut Budget) -> Vec<Fix> {
    let survey = Survey::of_cluster(&outcome.cluster, &[]);
    budget.spend(survey.work);
    let is_stuck = |found: &Finding| found.rule == stateful_set_stuck::RULE.name && found.is_about_same(finding);
    survey.findings.into_iter().filter(is_stuck).flat_map(|found| found.proposals).flatten().collect()
}

/// The one edit that turns a text into another.
fn difference(old: &str, new: &str) -> TextEdit {
    let same = |(one, other): (char, char)| (one == other).then_some(one.len_utf8());
    let start: usize = old.chars().zip(new.chars()).map_while(same).sum();
    let tail: usize = old[start..].chars().rev().zip(new[start..].chars().rev()).map_while(same).sum();
    TextEdit { range: start..old.len() - tail, text: new[start..new.len() - tail].to_owned() }
}
