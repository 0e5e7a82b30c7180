//! Share just this question: the search for a short link, a slice at a time.

use schedlab_message::message;
use schedlab_protocol::question::{Asked, Search};
use schedlab_question::{Question, Shrinking};
use schedlab_session::Session;

use crate::what_if::Drill;

/// The search under way, if there is one. It works on a copy, so it outlasts any step.
#[derive(Default)]
pub(crate) struct Questions(Option<(Asked, Shrinking)>);

impl Questions {
    /// Goes on with the search for `asked`, or begins it. There is no `session` while a step is under way.
    pub(crate) fn advance(&mut self, asked: Option<Asked>, session: Option<&Session>, drill: Option<&Drill>) -> Search {
        let known = self.0.take().filter(|(known, _)| Some(known) == asked.as_ref());
        let (asked, mut shrinking) = match (known, asked.zip(session)) {
            (Some(known), _) => known,
            (None, Some((asked, session))) => {
                let question = match &asked {
                    Asked::Why(subject) => Some(Question { subject: subject.clone(), fault: None }),
                    Asked::Cell(name) => drill.and_then(|drill| drill.question(name)),
                };
                let Some(question) = question else { return Search::Failed(message!("whatif-lost")) };
                (asked, Shrinking::new(session.script().clone(), session.run().clone(), question))
            }
            (None, None) => return Search::Working(Default::default()),
        };
        let search = shrinking.advance();
        self.0 = matches!(search, Search::Working(_)).then_some((asked, shrinking));
        search
    }
}
