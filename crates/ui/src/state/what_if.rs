//! The What if tab: the drill's grid, and the way to one of its faults and back.
//!
//! An opened fault is a piece of work of its own, so the user's script is never touched.

use schedlab_message::{Message, message};
use schedlab_protocol::{
    Cursor, Drafts, FaultScenario, Grid, GridQuery, Request, Response, Scenario, Severity, Tab, Viewport, Window,
};

use super::State;
use crate::components::ZONE_LABEL;
use crate::event::{Effect, Look, Topic, WhatIf};
use crate::language::plain_words;
use crate::work::{Address, Move, Work};

const FIRST_COLUMNS: Window = Window { start: 0, count: 6 };

pub struct Drill {
    /// What the next question will ask.
    pub query: GridQuery,
    /// The question that is under way, and the one that `grid` answers.
    asked: Option<GridQuery>,
    shown: Option<GridQuery>,
    pub grid: Option<Grid>,
    /// The label whose values are lost together.
    pub label: String,
    /// What was drilled.
    origin: Option<(Scenario, Cursor)>,
    /// Why the engine cannot go on with it.
    pub problem: Option<Message>,
    is_opening: bool,
    /// Set while one of its faults is open.
    pub home: Option<Box<Home>>,
}

/// The work that was drilled, and how it was left.
pub struct Home {
    /// The name of the fault that is open in its place.
    pub fault: Message,
    pub(super) work: Work,
    pub(super) turn: u32,
    viewport: Viewport,
}

impl Default for Drill {
    fn default() -> Drill {
        Drill {
            query: GridQuery { columns: FIRST_COLUMNS, ..GridQuery::default() },
            asked: None,
            shown: None,
            grid: None,
            label: ZONE_LABEL.to_owned(),
            origin: None,
            problem: None,
            is_opening: false,
            home: None,
        }
    }
}

impl Drill {
    /// Whether there are trials left, and the user has not cancelled them.
    pub fn is_running(&self) -> bool {
        self.query.goes_on && self.problem.is_none() && self.grid.as_ref().is_none_or(|grid| !grid.is_finished)
    }

    pub(super) fn is_opening(&self) -> bool {
        self.is_opening
    }

    pub(super) fn show_columns(&mut self, window: Window) {
        (self.query.columns, self.query.detail) = (window, None);
    }

    pub(super) fn answered(&mut self, answer: Result<Response, Message>) {
        let asked = self.asked.take();
        match answer {
            // Another drill has been asked for meanwhile.
            _ if self.query.start.is_some() => {}
            Ok(Response::Grid(grid)) => {
                (self.grid, self.shown) = (Some(*grid), asked.map(|asked| GridQuery { start: None, ..asked }));
            }
            Ok(Response::Failed(problem)) | Err(problem) => self.problem = Some(problem),
            Ok(_) => {}
        }
    }

    fn start(&mut self) {
        let (start, search) = (Some(self.label.clone()), std::mem::take(&mut self.query.search));
        self.query = GridQuery { start, goes_on: true, columns: FIRST_COLUMNS, search, detail: None };
        (self.grid, self.shown, self.origin, self.problem, self.home) = Default::default();
    }

    /// The same drill for another piece of work, which will get no answer to what was asked before.
    fn carried_over(self) -> Drill {
        Drill { asked: None, is_opening: false, ..self }
    }
}

impl State {
    /// Why the grid is not about what the page shows, if it is not.
    pub fn drill_outdated(&self) -> Option<Message> {
        let ((scenario, cursor), grid) = self.drill.origin.as_ref().zip(self.drill.grid.as_ref())?;
        if self.drill.home.is_some() {
            Some(message!("whatif-of-other-work"))
        } else if scenario != self.work.scenario() {
            Some(message!("whatif-scenario-changed"))
        } else {
            (*cursor != self.work.cursor).then(|| message!("whatif-moment-changed", clock = grid.clock))
        }
    }

    pub(super) fn what_if(&mut self, event: WhatIf) {
        let drill = &mut self.drill;
        match event {
            WhatIf::Start => {
                drill.start();
                self.pause();
            }
            WhatIf::GroupBy(label) => {
                drill.label = label;
                self.what_if(WhatIf::Start);
            }
            WhatIf::Cancel => drill.query.goes_on = false,
            WhatIf::Resume => drill.query.goes_on = true,
            WhatIf::Search(search) => {
                drill.query.search = search;
                drill.show_columns(FIRST_COLUMNS);
            }
            WhatIf::Detail(name) => {
                drill.query.detail = Some(name).filter(|name| drill.query.detail.as_ref() != Some(name))
            }
            WhatIf::Open(_) if self.options.read_only || drill.is_opening => {}
            WhatIf::Open(name) => {
                drill.is_opening = true;
                self.ask(Topic::Fault, Request::OpenFault(name));
            }
            WhatIf::Return => self.leave_fault(),
        }
    }

    pub(super) fn send_grid(&mut self) {
        let drill = &mut self.drill;
        let is_first = drill.origin.is_none() && drill.query.start.is_none();
        if is_first && self.screen.viewport.panel.tab == Tab::WhatIf && !self.clock.is_playing() {
            drill.start();
        }
        let is_seeking_fix = drill.grid.iter().flat_map(|grid| &grid.detail).any(|detail| detail.is_seeking_fix);
        let has_work = drill.is_running() || is_seeking_fix || drill.shown.as_ref() != Some(&drill.query);
        let has_drill = drill.origin.is_some() || drill.query.start.is_some();
        if has_drill && has_work && drill.asked.is_none() && drill.problem.is_none() {
            let query = drill.query.clone();
            if drill.query.start.take().is_some() {
                drill.origin = Some((self.work.scenario().clone(), self.work.cursor));
            }
            drill.asked = Some(query.clone());
            self.ask(Topic::Grid, Request::Grid(query));
        }
    }

    pub(super) fn fault_arrived(&mut self, answer: Result<Response, Message>) {
        self.drill.is_opening = false;
        match answer {
            Ok(Response::Fault(fault)) => self.open_fault(fault),
            Ok(Response::Failed(problem)) | Err(problem) => {
                self.screen.notify(Severity::Error, problem.clone());
                self.drill.problem = Some(problem);
            }
            Ok(_) => {}
        }
    }

    fn open_fault(&mut self, FaultScenario { title: fault, scenario, cursor, workload }: FaultScenario) {
        let mut drill = std::mem::take(&mut self.drill).carried_over();
        let title = plain_words(&message!("whatif-work-title", fault));
        let mut work = Work::new(&title, scenario, Drafts::default(), Address::default());
        work.cursor = cursor;
        let (turn, viewport) = (self.turn, self.screen.viewport.clone());
        // From one fault to another, Back still leads straight to the user's work.
        let left = self.take_work(work, if drill.home.is_some() { Move::Replace } else { Move::Push });
        drill.home = Some(Box::new(match drill.home.take() {
            Some(home) => Home { fault, ..*home },
            None => Home { fault, work: left, turn, viewport },
        }));
        self.drill = drill;
        self.scenario_replaced();
        self.change_viewport(Look::Ask(workload));
        self.effects.push(Effect::Focus(".panels .panel"));
    }

    /// Goes back to the work that was drilled, if one of its faults is open.
    pub(super) fn leave_fault(&mut self) {
        let Some(home) = self.drill.home.take() else { return };
        let Home { mut work, viewport, .. } = *home;
        let drill = std::mem::take(&mut self.drill).carried_over();
        work.history = self.unpark(&work).unwrap_or_default();
        self.switch(work, Move::Replace);
        (self.drill, self.screen.viewport) = (drill, viewport);
        self.screen.to_reveal = vec![".panels"];
        self.effects.push(Effect::Focus(".panels .panel"));
    }
}
