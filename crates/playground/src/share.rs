//! Makes share links, and the script for embed code.

use schedlab_message::message;
use schedlab_protocol::saved_link::CHROMIUM_LIMIT;
use schedlab_protocol::{Link, Scenario, ShareQuery};
use schedlab_scenario::privacy::Choices;
use schedlab_scenario::{Cursor, Run};
use schedlab_session::link::length_warning;
use schedlab_session::share::{Refusal, Shared};

/// The link to `cursor` in `scenario`. It records the outcome if `run`, which stands at that cursor, is given.
pub(crate) fn link(scenario: &Scenario, query: &ShareQuery, cursor: Cursor, run: Option<&Run>) -> Link {
    let choices = Choices { keeps_dumps: query.keeps_dumps, omits_secrets: query.omits_secrets };
    let refused = |warning| Link { warning: Some(warning), ..Link::default() };
    let mut shared =
        match Shared::new(&scenario.script, &query.drafts.clone().unwrap_or_default(), scenario.seed, choices) {
            Ok(shared) => shared,
            Err(Refusal::Script(problem)) => return refused(message!("link-unreadable-script", problem)),
            Err(Refusal::Dump { dumps, message }) => {
                return Link { dumps, ..refused(message!("link-unreadable-dump", problem = message)) };
            }
            Err(Refusal::Link(error)) => return refused(error.message()),
        };
    match run {
        _ if query.drafts.is_some() => {}
        Some(run) => shared.open_at(run),
        None => shared.link.cursor = Some(cursor),
    }
    let Shared { link, dumps, secrets, changes_outcome, .. } = shared;
    let fragment = link.to_fragment();
    let warning = length_warning(&fragment);
    // What no browser opens is not offered. Its script still is.
    let fragment = if fragment.len() > CHROMIUM_LIMIT { String::new() } else { fragment };
    Link { warning, fragment, script: link.script.into(), dumps, secrets, changes_outcome }
}
