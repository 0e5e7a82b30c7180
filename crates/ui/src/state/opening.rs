//! Going from one piece of work to another, and keeping the tab's address on the one that is open.

use std::rc::Rc;

use schedlab_message::{Message, message};
use schedlab_protocol::lesson::lesson_stem;
use schedlab_protocol::question::asked_in;
use schedlab_protocol::saved_link::{self, FIREFOX_LIMIT};
use schedlab_protocol::{Action, Cursor, Drafts, File, Notice, Scenario, Severity};

use super::{Origin, Screen, State, Tour};
use crate::event::{Console, Dialog, Effect, Look, Write};
use crate::language::words;
use crate::samples;
use crate::work::keeper::{Errand, Report};
use crate::work::{Address, History, Move, Sample, Saved, Wanted, Work};

/// How many pieces of work keep their undo history after they are left.
const MOST_PARKED: usize = 8;

#[derive(Default)]
pub struct Navigation {
    /// What the tab's history says now.
    address: Address,
    /// The link, the lesson or the large save that is on its way. Any later choice takes its place.
    opening: Option<(Wanted, Move)>,
    /// The lesson that could not be downloaded.
    pub failed: Option<(Wanted, Move)>,
    /// Why an embed has nothing to show.
    pub embed_failure: Option<Message>,
    /// The undo histories of work that was left. Each is good only for exactly that work.
    parked: Vec<(Saved, History)>,
}

impl Navigation {
    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// How the history is to move, if this is what is being waited for. The wait is then over.
    pub(super) fn arrived(&mut self, wanted: &Wanted) -> Option<Move> {
        self.opening.take_if(|(awaited, _)| awaited == wanted).map(|(_, movement)| movement)
    }
}

impl State {
    pub(super) fn navigated(&mut self, address: Address) {
        self.navigation.address = address.clone();
        if self.turn > 0 && address == self.work.address() {
            self.stay_on_work();
        } else if self.drill.home.as_ref().is_some_and(|home| home.work.address() == address) {
            self.leave_fault();
        } else if !self.options.embedded {
            self.open(address.wishes(), Move::Replace);
        } else if address.fragment.is_empty() {
            self.open_fresh(Wanted::Sample(Sample::Tour), Move::Stay);
        } else if let Some(id) = address.lesson() {
            self.open_fresh(Wanted::Lesson(id.to_owned()), Move::Stay);
        } else {
            self.open_fresh(Wanted::Link(address.fragment), Move::Stay);
        }
    }

    /// Sets out for the first of these that is there.
    pub(super) fn open(&mut self, mut wishes: Vec<Wanted>, movement: Move) {
        // An embed has no saves to look through.
        if self.options.embedded {
            if let Some(wanted) = wishes.pop() {
                self.open_fresh(wanted, movement);
            }
            return;
        }
        self.give_up_opening();
        self.screen.dialog = None;
        // While the keeper looks, a save must not put the old work's address on the entry that the browser has gone to.
        if movement == Move::Replace {
            self.navigation.opening = Some((Wanted::Latest, movement));
        }
        self.save();
        self.keep(Errand::Find(wishes, movement));
    }

    pub(super) fn kept(&mut self, report: Report) {
        match report {
            Report::Saved { turn, slot, is_failing } => self.saved(turn, slot, is_failing),
            Report::Found(slot, ..) if self.work.slot.as_ref().is_some_and(|own| own.id == slot.id) => {
                self.stay_on_work()
            }
            Report::Found(slot, first_progress, movement) => {
                self.switch(Work::from_slot(slot, first_progress), movement)
            }
            Report::Fresh(wanted, movement) => self.open_fresh(wanted, movement),
            Report::Loading(id, movement) => self.navigation.opening = Some((Wanted::Saved(id), movement)),
            Report::Loaded(id) => {
                let wanted = Wanted::Saved(id);
                if let Some(movement) = self.navigation.arrived(&wanted) {
                    self.open(vec![wanted], movement);
                }
            }
            Report::Failing(is_failing) => self.is_saving_failing = is_failing,
            Report::Missing => {
                let text = message!("page-work-missing");
                self.opening_failed(Notice { severity: Severity::Error, text, offers: Vec::new() });
            }
            Report::Listed(saved) => self.screen.saved = saved,
        }
    }

    fn open_fresh(&mut self, wanted: Wanted, movement: Move) {
        self.give_up_opening();
        match &wanted {
            Wanted::Sample(sample) => return self.open_sample(*sample, movement),
            Wanted::Lesson(id) if self.work.address() == Address::of_lesson(id) => return self.stay_on_work(),
            Wanted::Lesson(id) => self.effects.push(Effect::FetchLesson(id.clone())),
            Wanted::Link(fragment) => {
                self.act(Action::OpenLink(fragment.clone(), self.options.release.clone()), Origin::Page)
            }
            Wanted::Saved(_) | Wanted::Latest => return,
        }
        self.navigation.opening = Some((wanted, movement));
    }

    fn open_sample(&mut self, sample: Sample, movement: Move) {
        let origin = Address { sample: Some(sample), ..Address::default() };
        match sample {
            Sample::Blank => {
                self.begin(unseeded(&words(&message!("starter-blank-title")), samples::BLANK.into(), origin), movement)
            }
            Sample::Tour => {
                let mut work = unseeded(&words(&message!("starter-tour-title")), samples::TOUR.into(), origin);
                work.cursor = samples::TOUR_START;
                self.switch(work, movement);
                self.screen.tour = Tour::Offered;
            }
        }
    }

    /// Opens new work at the end of its script.
    pub(super) fn begin(&mut self, work: Work, movement: Move) {
        self.switch(work, movement);
        self.enqueue(Action::ToEnd, Origin::Page);
    }

    /// Leaves the open work in its own save, and shows this in its place.
    pub(super) fn switch(&mut self, work: Work, movement: Move) {
        self.take_work(work, movement);
        self.scenario_replaced();
    }

    /// The undo history that this work had when it was left.
    pub(super) fn unpark(&mut self, work: &Work) -> Option<History> {
        let (parked, own) = (&mut self.navigation.parked, work.to_saved());
        let index = parked.iter().position(|(saved, _)| saved.is_same_work(&own))?;
        Some(parked.remove(index).1)
    }

    /// The same as [`State::switch`] for work that the engine is showing already. Gives the work that was left.
    pub(super) fn take_work(&mut self, mut work: Work, movement: Move) -> Work {
        self.save();
        if work.slot.is_some()
            && let Some(history) = self.unpark(&work)
        {
            work.history = history;
        }
        let mut left = std::mem::replace(&mut self.work, work);
        let parked = &mut self.navigation.parked;
        parked.insert(0, (left.to_saved(), std::mem::take(&mut left.history)));
        parked.truncate(MOST_PARKED);

        self.turn += 1;
        let notice = self.screen.notice.take().filter(|_| movement == Move::Stay);
        self.screen = Screen { notice, ..Screen::first(self.options.panels) };
        self.drill = Default::default();
        self.prompt.cleared = 0;
        self.clock.pause();
        self.steps.forget_queue();
        (self.navigation.opening, self.navigation.embed_failure) = (None, None);
        if movement != Move::Stay {
            self.navigation.failed = None;
            // Two entries for the same unchanged sample would make Back seem to do nothing.
            let is_there = self.work.address() == self.navigation.address && self.work.address() != Address::default();
            self.show_address(if is_there { Move::Replace } else { movement });
        }
        self.effects.extend(self.work.lesson.as_ref().map(|attempt| Effect::FetchLesson(attempt.id.clone())));
        left
    }

    /// The engine has opened a link.
    pub(super) fn link_opened(&mut self, fragment: &str, scenario: Scenario, drafts: Drafts) {
        let movement = self.navigation.arrived(&Wanted::Link(fragment.to_owned())).unwrap_or(Move::Replace);
        // A link from a file may be too long for the address bar. A save then gives the work its address.
        let is_too_long = fragment.len() > FIREFOX_LIMIT && movement == Move::Push;
        let origin = if is_too_long { Address::default() } else { Address::of_link(fragment) };
        let mut work = Work::new(&words(&message!("starter-link-title")), scenario, drafts, origin);
        if is_too_long {
            work.own();
        }
        self.take_work(work, movement);
        asked_in(fragment).into_iter().for_each(|subject| self.change_viewport(Look::Ask(subject)));
        match self.options.start {
            Some(at) => self.enqueue(Action::Seek(Cursor::after(at)), Origin::Page),
            None => self.look(),
        }
    }

    /// The engine has imported a dump.
    pub(super) fn imported(&mut self, dump: &File, scenario: Scenario) {
        self.work.draft_was_written(dump);
        let mut work = Work::new(
            &words(&message!("starter-import-title", file = dump.name)),
            scenario,
            Drafts::default(),
            Address::default(),
        );
        work.own();
        self.take_work(work, Move::Push);
        self.look();
    }

    /// What was on its way cannot be opened. The page stays on its work, or turns to some if it has none yet.
    pub(super) fn opening_failed(&mut self, notice: Notice) {
        self.navigation.opening = None;
        if self.options.embedded {
            self.navigation.embed_failure = Some(notice.text);
            self.effects.push(Effect::ReportToHost { has_failed: true });
            return;
        }
        self.screen.notice = Some((Origin::Page, notice));
        if self.turn == 0 {
            self.keep(Errand::Find(Address::default().wishes(), Move::Stay));
        }
    }

    fn give_up_opening(&mut self) {
        if let Some((Wanted::Link(_), _)) = self.navigation.opening.take() {
            self.scenario_replaced();
        }
    }

    /// The user has chosen the open work over whatever was on its way.
    pub(super) fn stay_on_work(&mut self) {
        self.give_up_opening();
        self.show_own_address();
    }

    pub(super) fn show_own_address(&mut self) {
        let is_elsewhere = self.navigation.opening.as_ref().is_some_and(|(_, movement)| *movement != Move::Push);
        if !is_elsewhere && self.navigation.address != self.work.address() {
            self.show_address(Move::Replace);
        }
    }

    fn show_address(&mut self, movement: Move) {
        self.navigation.address = self.work.address();
        self.keep(Errand::Show(self.work.address(), movement));
    }

    pub(super) fn file_arrived(&mut self, file: File) {
        if self.options.read_only {
            return;
        }
        if self.screen.dialog == Some(Dialog::Import) {
            self.import(file);
        } else if let Some(fragment) = link_in(&file) {
            let lesson = Address::of_link(&fragment).lesson().map(|id| Wanted::Lesson(id.to_owned()));
            self.open(vec![lesson.unwrap_or(Wanted::Link(fragment))], Move::Push);
        } else if lesson_stem(&file.name).is_some() && !self.options.embedded {
            self.write(Write::Open(Some(file.text)));
        } else if file.name.ends_with(".sh") {
            // It starts as a draft, so that a script with a mistake in it is there to be fixed.
            let mut work = unseeded(&file.name, "".into(), Address::default());
            work.type_script(file.text.clone());
            self.switch(work, Move::Push);
            self.show_console(Console::Script);
            self.act(Action::SetScript(file.text), Origin::Script);
        } else {
            self.start_draft(file, None);
        }
    }
}

fn link_in(File { name, text }: &File) -> Option<String> {
    saved_link::at_start(text).or_else(|| saved_link::in_prose(name, text))
}

pub(super) fn unseeded(title: &str, script: Rc<str>, origin: Address) -> Work {
    Work::new(title, Scenario { script, seed: 0 }, Drafts::default(), origin)
}
