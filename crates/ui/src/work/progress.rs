//! How far a learner has come in a lesson. Parts are known by the keys of their commands, not by their places.

use schedlab_message::Message;
use schedlab_protocol::Cursor;
use schedlab_protocol::lesson::{Block, Choice, Lesson};
use schedlab_protocol::prose::{Snippet, plain_text};
use serde::{Deserialize, Serialize};

/// One try at a lesson.
#[derive(Default)]
pub struct Attempt {
    pub id: String,
    pub progress: Progress,
    /// Progress from the first release, until the lesson's text has come and it can be converted.
    pub first_progress: Option<FirstProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Each question's key, with the text of the choice that was made.
    guesses: Vec<(String, String)>,
    pub skipped: Vec<String>,
    pub earned: Earned,
}

/// The part of the progress that rests on the script, and so goes back and forth with Undo.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Earned {
    runs: Vec<Ran>,
    goals: Vec<String>,
    /// When the latest goal was met, which may be long after the script's end.
    pub present: Cursor,
}

/// A Run button that has been pressed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ran {
    key: String,
    /// What showed that the learner's cluster did not do what the lesson says.
    pub departure: Option<Message>,
}

/// A save holds a message's English alone, and must still equal the work that it was made from.
impl PartialEq for Ran {
    fn eq(&self, other: &Ran) -> bool {
        self.key == other.key
            && self.departure.as_ref().map(Message::english) == other.departure.as_ref().map(Message::english)
    }
}

/// Progress as the first release stored it: one record for each lesson, with blocks known by number.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FirstProgress {
    pub goals_met: usize,
    /// Each block that was run, with the number of the choice if one was made.
    pub answers: Vec<(usize, Option<usize>)>,
    pub skipped_to: usize,
}

impl Progress {
    pub fn ran(&self, run: &Snippet) -> Option<&Ran> {
        self.earned.runs.iter().find(|ran| ran.key == run.key)
    }

    /// The first run of a block is the one that answers its question.
    pub fn record_run(&mut self, key: String, departure: Option<Message>) {
        if self.earned.runs.iter().all(|ran| ran.key != key) {
            self.earned.runs.push(Ran { key, departure });
        }
    }

    pub fn has_chosen(&self, run: &Snippet, choice: &Choice) -> bool {
        self.guesses.contains(&(run.key.clone(), plain_text(&choice.label)))
    }

    pub fn guess(&mut self, key: String, label: String) {
        self.guesses.retain(|(question, _)| *question != key);
        self.guesses.push((key, label));
    }

    pub fn has_met(&self, test: &Snippet) -> bool {
        self.earned.goals.contains(&test.key)
    }

    pub fn meet(&mut self, test: &Snippet, cursor: Cursor) {
        self.earned.goals.push(test.key.clone());
        self.earned.present = self.earned.present.max(cursor);
    }

    /// The first question or goal that hides what follows it, by its place among the blocks and its key.
    pub fn obstacle<'a>(&self, lesson: &'a Lesson) -> Option<(usize, &'a str)> {
        lesson.blocks.iter().enumerate().find_map(|(index, block)| {
            let snippet = match block {
                Block::Question { run, .. } if self.ran(run).is_none() => run,
                Block::Goal { test, .. } if !self.has_met(test) => test,
                _ => return None,
            };
            (!self.skipped.contains(&snippet.key)).then_some((index, snippet.key.as_str()))
        })
    }

    /// How many of the blocks are shown.
    pub fn shown(&self, lesson: &Lesson) -> usize {
        self.obstacle(lesson).map_or(lesson.blocks.len(), |(index, _)| index + 1)
    }

    /// The first goal that is not met, by its place among the blocks.
    pub fn next_goal<'a>(&self, lesson: &'a Lesson) -> Option<(usize, &'a Snippet)> {
        goals(lesson).find(|(_, test)| !self.has_met(test))
    }

    /// The same, once it is shown. Before that it may happen to hold, although the lesson has not set the scene for it.
    pub fn watched_goal<'a>(&self, lesson: &'a Lesson) -> Option<(usize, &'a Snippet)> {
        self.next_goal(lesson).filter(|(index, _)| *index < self.shown(lesson))
    }

    pub fn is_complete(&self, lesson: &Lesson) -> bool {
        self.obstacle(lesson).is_none() && self.next_goal(lesson).is_none()
    }
}

/// Each goal's test, with its place among the blocks.
pub fn goals(lesson: &Lesson) -> impl Iterator<Item = (usize, &Snippet)> {
    lesson.blocks.iter().enumerate().filter_map(|(index, block)| match block {
        Block::Goal { test, .. } => Some((index, test)),
        _ => None,
    })
}

impl Attempt {
    /// Converts progress from the first release. An answer counts only if its commands are in this work's script.
    pub fn migrate(&mut self, lesson: &Lesson, script: &str) {
        let Some(first) = self.first_progress.take() else { return };
        let progress = &mut self.progress;
        for (_, test) in goals(lesson).take(first.goals_met) {
            progress.meet(test, Cursor::default());
        }
        for (index, choice) in first.answers {
            let Some(Block::Question { run, choices, .. }) = lesson.blocks.get(index) else { continue };
            // A later command may have split a `sleep`.
            if run.text.lines().find(|line| !line.starts_with("sleep")).is_none_or(|line| script.contains(line.trim()))
            {
                progress.record_run(run.key.clone(), None);
                if let Some(choice) = choice.and_then(|choice| choices.get(choice)) {
                    progress.guess(run.key.clone(), plain_text(&choice.label));
                }
            }
        }
        while let Some((_, key)) = progress.obstacle(lesson).filter(|(index, _)| *index < first.skipped_to) {
            progress.skipped.push(key.to_owned());
        }
    }
}
