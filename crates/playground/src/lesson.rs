//! Opens a lesson's link, makes one, and rehearses a lesson. None of it touches the open scenario.

use schedlab_lesson::{LessonError, Snippet, read_steps, rehearse};
use schedlab_message::{Message, message};
use schedlab_protocol::lesson::LessonQuery;
use schedlab_protocol::{Link, Response, ShareQuery};
use schedlab_scenario::ScriptError;
use schedlab_scenario::privacy::Choices;
use schedlab_session::lesson_link::{self, SharedLesson};
use schedlab_session::share::Refusal;

pub(crate) fn answer(query: LessonQuery) -> Response {
    let answer = match query {
        LessonQuery::Unpack(fragment) => Ok(match lesson_link::open(&fragment) {
            Ok(text) => Response::Unpacked { id: lesson_link::fragment_of(&text), text },
            Err(problem) => Response::Failed(problem),
        }),
        LessonQuery::Share { text, snippets, query } => {
            read_steps(&snippets).map(|_| Response::Link(link(&text, &snippets, &query)))
        }
        LessonQuery::Rehearse(snippets) => read_steps(&snippets).map(|steps| Response::Remarks(rehearse(&steps))),
    };
    answer.unwrap_or_else(|ScriptError { line, message, .. }| {
        Response::Remarks(vec![LessonError { line, message: Message::verbatim(message) }.into_remark()])
    })
}

fn link(text: &str, snippets: &[Snippet], query: &ShareQuery) -> Link {
    let choices = Choices { keeps_dumps: query.keeps_dumps, omits_secrets: query.omits_secrets };
    let (dumps, problem) = match SharedLesson::new(text, snippets, choices) {
        Ok(SharedLesson { fragment, dumps, secrets, changes_outcome }) => {
            let warning = lesson_link::length_warning(&fragment);
            return Link { fragment, warning, dumps, secrets, changes_outcome, ..Link::default() };
        }
        Err(Refusal::Script(problem)) => (Vec::new(), problem),
        Err(Refusal::Dump { dumps, message }) => (dumps, message),
        Err(Refusal::Link(error)) => (Vec::new(), error.message()),
    };
    Link { dumps, warning: Some(message!("link-unreadable-dump", problem)), ..Link::default() }
}
