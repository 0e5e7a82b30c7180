//! Taking a lesson. The progress is part of the work, so it is saved, undone and left along with the script.

use std::rc::Rc;

use schedlab_message::{Message, message};
use schedlab_protocol::lesson::{Block, Chapter, Lesson, is_lesson_link};
use schedlab_protocol::prose::{Role, Snippet};
use schedlab_protocol::{Action, Goal, GoalState, LessonRun, Notice, Severity};

use super::State;
use super::opening::unseeded;
use crate::event::{Console, Effect, Learn};
use crate::language::words;
use crate::lesson::{Course, Download};
use crate::work::keeper::Errand;
use crate::work::progress::{Attempt, Progress};
use crate::work::{Address, Move, Wanted};

/// What the page has of the lessons' text.
#[derive(Default)]
pub struct Reading {
    pub chapters: Download<Vec<Chapter>>,
    /// The open work's lesson.
    pub course: Download<Course>,
    /// The key of the latest Run button, and what its commands printed.
    pub output: Option<(String, String)>,
}

impl State {
    /// The open lesson and the learner's progress in it, once its text has come.
    pub fn lesson(&self) -> Option<(&Course, &Progress)> {
        Some((self.screen.reading.course.as_ref()?.as_ref().ok()?, &self.work.lesson.as_ref()?.progress))
    }

    pub(super) fn learn(&mut self, event: Learn) {
        match event {
            Learn::Chapters(chapters) => {
                self.screen.reading.chapters = Some(chapters);
                self.effects.push(Effect::Focus(
                    ".lesson-menu [aria-current], .lesson-menu:not(:has([aria-current])) a:not(.done)",
                ));
            }
            Learn::Arrived(id, course) => self.lesson_arrived(id, course),
            Learn::Guess { question, label } => self.change_progress(|progress| progress.guess(question, label)),
            Learn::Run(key) => self.run_block(key),
            Learn::Skip => {
                let Some((index, key)) = self.lesson().and_then(|(course, progress)| progress.obstacle(&course.lesson))
                else {
                    return;
                };
                let key = key.to_owned();
                self.change_progress(|progress| progress.skipped.push(key));
                self.lesson_advanced(index + 1, true);
            }
            Learn::StartOver => {
                if let Some(Ok(course)) = self.screen.reading.course.clone() {
                    let has_attempt = self.work.slot.is_some();
                    self.begin_lesson(course, Move::Push);
                    // Unless the new attempt has a save too, the lesson would open on the old one.
                    if has_attempt {
                        self.work.own();
                    }
                }
            }
            Learn::Leave => {
                let mut work = self.work.without_lesson();
                work.own();
                self.switch(work, Move::Push);
            }
        }
    }

    pub(super) fn fetch_chapters(&mut self) {
        self.screen.reading.chapters.take_if(|chapters| chapters.is_err());
        self.effects.push(Effect::FetchChapters);
    }

    fn lesson_arrived(&mut self, id: String, course: Result<Rc<Course>, Message>) {
        let wanted = Wanted::Lesson(id.clone());
        match (self.navigation.arrived(&wanted), course) {
            // Links that differ in their packing, or in what stuck to their end, lead to the same progress.
            (Some(movement), Ok(course)) if course.listing.id != id => {
                self.open(vec![Wanted::Lesson(course.listing.id.clone())], movement)
            }
            (Some(movement), Ok(course)) => self.begin_lesson(course, movement),
            (Some(movement), Err(text)) => {
                // A link holds its own lesson, so it fares no better next time unless a download failed.
                let may_pass = !is_lesson_link(&id) || text.code().starts_with("download-");
                self.navigation.failed = may_pass.then_some((wanted, movement));
                self.opening_failed(Notice { severity: Severity::Error, text, offers: Vec::new() });
            }
            (None, course) if self.work.lesson.as_ref().is_some_and(|attempt| attempt.id == id) => {
                self.take_course(course)
            }
            (None, _) => {}
        }
    }

    fn begin_lesson(&mut self, course: Rc<Course>, movement: Move) {
        let Course { listing, lesson, linked_text, .. } = &*course;
        let title = match linked_text {
            Some(_) => words(&message!("linked-title", title = lesson.title)),
            None => lesson.title.clone(),
        };
        let mut work = unseeded(&title, lesson.setup.text.as_str().into(), Address::of_lesson(&listing.id));
        work.lesson = Some(Attempt { id: listing.id.clone(), ..Attempt::default() });
        self.begin(work, movement);
        self.take_course(Ok(course));
    }

    fn take_course(&mut self, course: Result<Rc<Course>, Message>) {
        if self.lesson().is_some() {
            return;
        }
        let script = self.work.scenario().script.clone();
        if let (Ok(course), Some(attempt)) = (&course, &mut self.work.lesson) {
            attempt.migrate(&course.lesson, &script);
        }
        self.screen.reading.course = Some(course);
        self.effects.push(Effect::Focus(".lesson h2"));
        let obstacle = self.lesson().filter(|(_, progress)| **progress != Progress::default());
        if let Some(last) = obstacle.map(|(course, progress)| progress.shown(&course.lesson).saturating_sub(1)) {
            self.show_step(last, false);
        }
        self.look();
    }

    fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        if let Some(attempt) = &mut self.work.lesson {
            change(&mut attempt.progress);
            self.work.own();
        }
    }

    fn run_block(&mut self, key: String) {
        let Some((course, progress)) = self.lesson().filter(|_| !self.steps.has_block(&key)) else { return };
        let Some(run) = lesson_run(&course.lesson, &key) else { return };
        let action = Action::RunBlock(Box::new(LessonRun { not_before: progress.earned.present, ..run }));
        self.console = Console::Terminal;
        self.act_for_block(action, key);
    }

    /// A Run button's commands have run, and the work has recorded that.
    pub(super) fn block_ran(&mut self, key: String, output: String) {
        let holds_key = |block: &Block| block.snippets().iter().any(|snippet| snippet.key == key);
        let index = self.lesson().and_then(|(course, _)| course.lesson.blocks.iter().position(holds_key));
        self.screen.reading.output = Some((key, output));
        self.lesson_advanced(index.unwrap_or_default(), false);
    }

    /// The goal that the engine is to check.
    pub(super) fn goal(&self) -> Option<Goal> {
        let (course, progress) = self.lesson()?;
        let (index, test) = progress.watched_goal(&course.lesson)?;
        Some(Goal { number: index as u32, script: test.text.as_str().into() })
    }

    /// Ticks the goal off if the latest view says that it is met.
    pub(super) fn check_goal(&mut self) {
        let Some((index, test)) = self.lesson().and_then(|(course, progress)| progress.watched_goal(&course.lesson))
        else {
            return;
        };
        let status = self.screen.view.goal.as_ref();
        if status.is_some_and(|status| status.number as usize == index && status.state == GoalState::Met) {
            let (test, cursor) = (test.clone(), self.work.cursor);
            self.change_progress(|progress| progress.meet(&test, cursor));
            self.lesson_advanced(index, false);
        }
    }

    /// There is more to read, from the block with this index on.
    fn lesson_advanced(&mut self, index: usize, takes_focus: bool) {
        // Only the menu shows what is done, and it has no lesson from a link.
        let listed = self.lesson().filter(|(course, _)| course.linked_text.is_none());
        if let Some((course, _)) = listed.filter(|(course, progress)| progress.is_complete(&course.lesson)) {
            self.keep(Errand::Complete(course.listing.id.clone()));
        }
        self.pause();
        self.look();
        self.show_step(index, takes_focus);
    }

    /// Scrolls to a block. One past the last is the lesson's ending.
    fn show_step(&mut self, index: usize, takes_focus: bool) {
        self.effects.push(Effect::ShowStep { index, takes_focus });
    }
}

/// What the engine needs to run the block with this key. Only a question has checks.
fn lesson_run(lesson: &Lesson, key: &str) -> Option<LessonRun> {
    let played = || {
        lesson
            .blocks
            .iter()
            .flat_map(Block::snippets)
            .filter(|snippet| matches!(snippet.role, Role::Run | Role::Solution))
    };
    let mut run =
        LessonRun { commands: played().find(|snippet| snippet.key == key)?.text.clone(), ..LessonRun::default() };
    let earlier = [&lesson.setup].into_iter().chain(played().take_while(|snippet| snippet.key != key));
    run.reference = earlier.map(|snippet| snippet.text.as_str()).collect();
    let is_question = |block: &&Block| matches!(block, Block::Question { run, .. } if run.key == key);
    if let Some(question) = lesson.blocks.iter().find(is_question) {
        let checks = question.snippets().into_iter().skip(1).take_while(|snippet| snippet.role == Role::Check);
        run.checks = checks.map(|check: &Snippet| check.text.clone()).collect();
    }
    Some(run)
}
