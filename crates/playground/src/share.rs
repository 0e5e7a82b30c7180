//! Makes share links.

use schedlab_protocol::Scenario;
use schedlab_scenario::import::sanitize_script;
use schedlab_scenario::{Cursor, Run};
use schedlab_session::link::{Link, length_warning};

/// The link to `cursor` in `scenario`. It records the outcome if `run`, which stands at that cursor, is given.
pub(crate) fn link(scenario: &Scenario, cursor: Cursor, run: Option<&Run>) -> schedlab_protocol::Link {
    match fragment(scenario, cursor, run) {
        Ok(fragment) => schedlab_protocol::Link { warning: length_warning(&fragment), fragment },
        Err(refusal) => schedlab_protocol::Link { fragment: String::new(), warning: Some(refusal) },
    }
}

fn fragment(scenario: &Scenario, cursor: Cursor, run: Option<&Run>) -> Result<String, String> {
    // A dump may have been pasted into a file and imported by hand, with its secrets still in it.
    let script = sanitize_script(&scenario.script)?;
    let link = match run {
        Some(run) => Link::capture(&script, scenario.seed, run),
        None => Link::new(&script, scenario.seed, Some(cursor)),
    };
    Ok(link.map_err(|error| error.to_string())?.to_fragment())
}
