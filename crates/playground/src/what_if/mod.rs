//! The drill behind the What if tab, run a slice at a time on a copy of the cluster.

mod grid;
mod wording;

use schedlab_cluster::{Budget, OutOfBudget};
use schedlab_drill::{Baseline, Fault, Fix, FixSearch, Outcome, Row, Settling, Trial, Verdict};
use schedlab_message::{Message, message};
use schedlab_protocol::{CellDetail, CellName, Cursor, FaultScenario, Grid, GridQuery, Scenario};
use schedlab_question::Question;
use schedlab_session::Session;

use crate::convert::count;
use crate::fixes;

/// A drill of one moment. It needs nothing more from the session that it began in.
pub(crate) struct Drill {
    /// The scenario up to that moment, which a fault's commands follow.
    script: String,
    seed: u64,
    clock: String,
    label: String,
    stage: Stage,
    faults: Vec<Fault>,
    notes: Vec<Message>,
    /// Those of the first faults.
    outcomes: Vec<Outcome>,
    fix: Option<(CellName, FixStage)>,
}

enum Stage {
    Settling(Box<Settling>),
    /// With the trial of the next fault, if it has begun.
    Trying(Baseline, Option<Box<Trial>>),
}

enum FixStage {
    Seeking(Box<FixSearch>),
    Done(Option<Fix>),
}

impl Drill {
    /// Begins at the cursor of a session whose work is done.
    pub(crate) fn new(session: &Session, label: &str) -> Drill {
        Drill {
            script: session.text_until_cursor(),
            seed: session.seed(),
            clock: session.run().cursor().at.clock(),
            label: label.to_owned(),
            stage: Stage::Settling(Box::new(Settling::new(session.run()))),
            faults: Vec::new(),
            notes: Vec::new(),
            outcomes: Vec::new(),
            fix: None,
        }
    }

    /// Does as much of what the query asks as the budget allows, and shows how far it has come.
    pub(crate) fn answer(&mut self, query: &GridQuery, budget: &mut Budget) -> Grid {
        let has_budget = query.detail.as_ref().is_none_or(|name| self.seek_fix(name, budget).is_ok());
        if has_budget && query.goes_on {
            // The page asks again until the grid says that it is finished.
            _ = self.try_faults(budget);
        }
        let baseline = self.baseline();
        let (columns, rows) = baseline.map(|it| grid::of(&self.outcomes, it.cluster(), query)).unwrap_or_default();
        Grid {
            clock: self.clock.clone(),
            is_finished: baseline.is_some() && self.outcomes.len() == self.faults.len(),
            tried: count(self.outcomes.len()),
            faults: count(self.faults.len()),
            columns,
            rows,
            detail: query.detail.as_ref().and_then(|name| self.detail(name)),
            notes: self.notes.clone(),
        }
    }

    /// The scenario that shows a cell.
    pub(crate) fn open(&self, name: &CellName) -> Option<FaultScenario> {
        let (outcome, _, row) = self.find(name)?;
        Some(FaultScenario {
            title: wording::title(&outcome.fault, 1, &str::to_owned),
            scenario: Scenario { script: [&*self.script, &outcome.script].concat().into(), seed: self.seed },
            cursor: Cursor::after(row.hurts_at),
            workload: row.workload.clone(),
        })
    }

    /// What a cell answers.
    pub(crate) fn question(&self, name: &CellName) -> Option<Question> {
        let (outcome, _, row) = self.find(name)?;
        Some(Question { subject: row.workload.clone(), fault: Some(outcome.fault.clone()) })
    }

    fn baseline(&self) -> Option<&Baseline> {
        match &self.stage {
            Stage::Settling(_) => None,
            Stage::Trying(baseline, _) => Some(baseline),
        }
    }

    fn find(&self, name: &CellName) -> Option<(&Outcome, usize, &Row)> {
        let outcome = self.outcomes.get(name.fault as usize)?;
        let (index, row) = outcome.rows.iter().enumerate().find(|(_, row)| row.workload == name.workload)?;
        Some((outcome, index, row))
    }

    fn try_faults(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        loop {
            match &mut self.stage {
                Stage::Settling(settling) => {
                    let baseline = settling.advance(budget)?;
                    (self.faults, self.notes) = (baseline.faults(&self.label), baseline.notes(&self.label));
                    self.stage = Stage::Trying(baseline, None);
                }
                Stage::Trying(baseline, trial) => {
                    let Some(fault) = self.faults.get(self.outcomes.len()) else { return Ok(()) };
                    let outcome = trial.get_or_insert_with(|| Box::new(Trial::new(baseline, fault))).advance(budget)?;
                    self.outcomes.push(outcome);
                    *trial = None;
                }
            }
        }
    }

    fn seek_fix(&mut self, name: &CellName, budget: &mut Budget) -> Result<(), OutOfBudget> {
        if self.fix.as_ref().is_none_or(|(known, _)| known != name) {
            let search = self.baseline().zip(self.find(name)).map(|(baseline, (outcome, index, _))| {
                FixStage::Seeking(Box::new(FixSearch::new(baseline, outcome, &[index])))
            });
            self.fix = search.map(|search| (name.clone(), search));
        }
        if let Some((_, stage)) = &mut self.fix
            && let FixStage::Seeking(search) = stage
        {
            *stage = FixStage::Done(search.advance(budget)?.pop().flatten());
        }
        Ok(())
    }

    fn detail(&self, name: &CellName) -> Option<CellDetail> {
        let (outcome, _, row) = self.find(name)?;
        let title = wording::title(&outcome.fault, 1, &str::to_owned);
        let mut detail = CellDetail { name: name.clone(), title, cause: row.cause.clone(), ..CellDetail::default() };
        match &self.fix.as_ref()?.1 {
            FixStage::Seeking(_) => detail.is_seeking_fix = true,
            FixStage::Done(None) => {
                detail.result = (row.verdict > Verdict::Degraded).then(|| message!("whatif-no-fix"))
            }
            FixStage::Done(Some(fix)) => {
                detail.result = Some(wording::fix(fix));
                detail.commands = fixes::script(&fix.commands);
                detail.offer = (!fix.is_after_fault).then(|| fixes::offer(&message!("whatif-make-fix"), &fix.commands));
            }
        }
        Some(detail)
    }
}
