//! Opening, saving and sharing work, and the first visit's tour.

use std::rc::Rc;

use schedlab_protocol::{Action, Cursor, File, Link, PodState, Request, Scenario};

use super::looking::first_viewport;
use super::{Origin, State};
use crate::lesson::FRAGMENT_PREFIX;
use crate::message::{Console, Dialog, Effect, Look, Question, Sharing};
use crate::options::Options;
use crate::samples;
use crate::work::Work;

/// How the work stands with the browser's storage.
#[derive(Default)]
pub struct Saving {
    /// The user has changed this scenario. Until then it is a link's or a sample's, and there is nothing to save.
    owned: bool,
    /// There are changes that the last save lacks.
    pub due: bool,
    /// Storage is full or denied.
    pub failing: bool,
}

impl Saving {
    /// Notes a change that is only worth saving along with the user's own work.
    pub(super) fn touch(&mut self) {
        self.due |= self.owned;
    }
}

/// How far a newcomer has come with the line that says what to try.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tour {
    Offered,
    Watching,
    Watched,
    #[default]
    Over,
}

impl State {
    /// The page as it opens: on the link, else on the saved work, else on the tour.
    pub fn start(options: Options, fragment: String, saved: Option<Work>) -> (Self, Vec<Effect>) {
        let mut state = Self { viewport: first_viewport(options.panels), ..Self::default() };
        if !options.panels.terminal {
            state.console = Console::Script;
        }
        // A link that cannot be opened leaves the page on whatever is put in place here.
        match saved {
            Some(work) => state.take_work(work),
            None if options.embedded && !fragment.is_empty() => {}
            None => state.take_tour(),
        }
        state.options = options;
        state.look();
        state.open_link(fragment);
        if let Some(at) = state.options.start {
            state.enqueue(Action::Seek(Cursor::after(at)), Origin::Page);
        }
        let effects = state.take_effects();
        (state, effects)
    }

    pub(super) fn first_view_shown(&mut self) {
        if self.options.autoplay {
            self.clock.play();
        }
    }

    fn take_tour(&mut self) {
        self.title = samples::TOUR_TITLE.into();
        self.scenario = Scenario { script: samples::TOUR.into(), seed: 0 };
        self.cursor = samples::TOUR_START;
        self.tour = Tour::Offered;
    }

    fn take_work(&mut self, work: Work) {
        self.title = work.title;
        self.scenario = Scenario { script: work.script, seed: work.seed.parse().unwrap_or_default() };
        self.cursor = Cursor { at: work.at, step: work.step };
        self.editors.drafts = work.drafts;
        self.editors.script_draft = work.script_draft;
        self.saving.owned = true;
        if let Some(id) = work.lesson {
            self.enter_lesson(id);
        }
    }

    /// Saves the present work for the last time, and clears the page for other work.
    pub(super) fn leave_work(&mut self, title: String) {
        self.save();
        self.effects.push(Effect::StartNewWork);
        self.clear(title);
    }

    fn clear(&mut self, title: String) {
        let drafts = std::mem::take(&mut self.editors).drafts;
        self.remember(drafts);
        self.title = title;
        self.saving.owned = false;
        self.viewport = first_viewport(self.options.panels);
        self.prompt.cleared = 0;
        self.tour = Tour::Over;
        self.close_lesson();
        self.dialog = None;
        self.spotlight = None;
        self.clock.pause();
        self.look();
    }

    pub(super) fn open_script(&mut self, title: String, script: Rc<str>) {
        self.leave_work(title);
        self.effects.push(Effect::ClearFragment);
        self.scenario_replaced();
        if *script == *samples::TOUR {
            self.take_tour();
        } else {
            self.scenario = Scenario { script, seed: 0 };
            self.cursor = Cursor::default();
            self.enqueue(Action::ToEnd, Origin::Page);
        }
    }

    pub(super) fn resume(&mut self, work: Work) {
        self.clear(String::new());
        self.effects.push(Effect::ClearFragment);
        self.take_work(work);
        self.saving.touch();
        self.scenario_replaced();
    }

    pub(super) fn open_link(&mut self, fragment: String) {
        if let Some(id) = fragment.strip_prefix(FRAGMENT_PREFIX).filter(|_| !self.options.embedded) {
            self.open_lesson(id);
        } else if !fragment.is_empty() {
            self.notice = None;
            self.act(Action::OpenLink(fragment), Origin::Page);
        }
    }

    pub(super) fn file_arrived(&mut self, file: File) {
        if self.options.read_only {
            return;
        }
        if self.dialog == Some(Dialog::Import) {
            self.act(Action::Import(file), Origin::Form);
        } else if file.name.ends_with(".sh") {
            // It starts as a draft, so that a script with a mistake in it is there to be mended.
            self.open_script(file.name, "".into());
            self.editors.script_draft = Some(file.text.clone());
            self.console = Console::Script;
            self.act(Action::SetScript(file.text), Origin::Script);
        } else {
            self.start_draft(file);
        }
    }

    /// The work is the user's from its first change, and a reload must then show it and not the link.
    pub(super) fn edited(&mut self) {
        if self.options.embedded {
            return;
        }
        if !self.saving.due {
            self.effects.push(Effect::ClearFragment);
        }
        self.saving.owned = true;
        self.saving.due = true;
    }

    pub(super) fn move_cursor(&mut self, cursor: Cursor) {
        if std::mem::replace(&mut self.cursor, cursor) != cursor && !self.clock.is_playing() {
            self.saving.touch();
        }
    }

    pub(super) fn save(&mut self) {
        self.effects.extend(self.unsaved_work().map(Effect::Save));
        self.saving.due = false;
    }

    /// The work, if the last save lacks any of it.
    pub fn unsaved_work(&self) -> Option<Work> {
        let is_unsaved = self.saving.due || (self.saving.owned && self.clock.is_playing());
        is_unsaved.then(|| Work {
            title: self.title.clone(),
            script: self.scenario.script.clone(),
            seed: self.scenario.seed.to_string(),
            at: self.cursor.at,
            step: self.cursor.step,
            drafts: self.editors.drafts.clone(),
            script_draft: self.editors.script_draft.clone(),
            lesson: self.lesson.as_ref().map(|lesson| lesson.id.clone()),
        })
    }

    pub(super) fn download_script(&mut self) {
        self.download(File { name: "scenario.sh".into(), text: self.script_text() });
    }

    pub(super) fn download(&mut self, file: File) {
        self.dialog.take_if(|dialog| *dialog != Dialog::Share);
        self.effects.push(Effect::Download(file));
    }

    pub(super) fn share(&mut self, purpose: Sharing) {
        self.clock.pause();
        self.effects.push(Effect::Ask(Question::Share(purpose), Request::Share));
    }

    pub(super) fn linked(&mut self, purpose: Sharing, link: Link) {
        self.link = link;
        self.copied = false;
        match purpose {
            Sharing::Embed if !self.link.fragment.is_empty() => self.dialog = Some(Dialog::Embed),
            Sharing::Copy | Sharing::Embed => {
                self.dialog = Some(Dialog::Share);
                if !self.link.fragment.is_empty() {
                    self.effects.push(Effect::CopyLink(self.link.fragment.clone()));
                }
            }
            Sharing::Playground => {}
        }
    }

    pub(super) fn start_tour(&mut self) {
        self.tour = Tour::Watching;
        self.act(Action::Run(samples::TOUR_COMMAND.into()), Origin::Page);
        self.clock.play();
    }

    /// Selects the pod that counts down, and stops the clock once its replacement runs.
    pub(super) fn follow_tour(&mut self) {
        let cards = self.view.nodes.groups.items.iter().flat_map(|group| &group.cards);
        let mut pods = cards.flat_map(|card| &card.pods);
        match self.tour {
            Tour::Offered if *self.scenario.script != *samples::TOUR => self.tour = Tour::Over,
            Tour::Watching if self.steps.is_idle() => {
                match pods.find(|pod| pod.countdown.is_some() || pod.state != PodState::Ready) {
                    Some(pod) if pod.countdown.is_some() && self.viewport.selected.is_none() => {
                        self.change_viewport(Look::Select(Some(pod.pod.clone())));
                    }
                    Some(_) => {}
                    None => {
                        self.tour = Tour::Watched;
                        self.clock.pause();
                        self.saving.touch();
                    }
                }
            }
            _ => {}
        }
    }
}
