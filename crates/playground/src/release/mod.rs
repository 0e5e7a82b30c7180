//! Changes a scenario's Kubernetes release, and says what that changed.

mod differences;
mod menu;

use schedlab_api::Release;
use schedlab_message::message;
use schedlab_protocol::{Action, Notice, Offer, Remedy};
use schedlab_scenario::{Cursor, Paste, Run, Script, with_release};
use schedlab_session::link::Link;
use schedlab_session::{Goal, Session};

pub(crate) use self::menu::menu;
use crate::action::{Continuation, Refusal};

/// The release that the session's script runs on.
pub(crate) fn of(session: &Session) -> Release {
    session.script().release().unwrap_or_default()
}

fn command(release: Release) -> String {
    format!("lab use kubernetes {release}")
}

/// Takes each `lab use kubernetes` out of a paste, and gives the release of the last.
pub(crate) fn take_from(paste: &mut Paste) -> Option<Release> {
    let mut last = None;
    paste.commands.retain(|command| {
        let named = Script::parse(command).ok().and_then(|script| script.release());
        last = named.or(last);
        named.is_none()
    });
    last
}

/// A button that goes from one release to another.
pub(crate) fn offer(present: Release, wanted: Release) -> Offer {
    let gate = wanted.changed_gates().find(|gate| wanted.is_on(*gate) && !present.is_on(*gate));
    let label = match gate {
        Some(gate) if wanted.name() == present.name() => message!("offer-turn-on-gate", gate = gate.name()),
        Some(gate) => message!("offer-use-release-with-gate", release = wanted.name(), gate = gate.name()),
        None => message!("offer-use-release", release = wanted.name()),
    };
    Offer { label, remedy: Remedy::Act(Action::Run(command(wanted))) }
}

/// Gives a link's script the release that an embed asks for, unless it names its own.
pub(crate) fn set_default(link: &mut Link, words: &str) -> Result<(), Refusal> {
    // A script that cannot be read stays as it is, so that its error has the line that its author sees.
    if !Script::parse(&link.script).is_ok_and(|script| script.release().is_none()) {
        return Ok(());
    }
    let (version, gates) = words.split_once("--feature-gates=").unwrap_or((words, ""));
    let release = Release::parse(version.trim()).and_then(|release| release.with_gates(gates));
    let release = release.map_err(|problem| message!("switch-bad-option", problem))?;
    link.script = with_release(&link.script, release);
    (link.cursor, link.outcome) = (link.cursor.map(after_new_first_command), None);
    Ok(())
}

/// Sets out for just after `lab use kubernetes` if the session stands before it, where no command may go in.
pub(crate) fn leave_beginning(session: &mut Session) -> bool {
    let is_before = session.run().next_command() == 0 && session.script().release().is_some();
    if is_before {
        session.seek(Goal::Start(0));
    }
    is_before
}

fn carry_on(notice: Notice, rest: Paste) -> Continuation {
    let next = if rest.commands.is_empty() { Continuation::default() } else { Continuation::Paste(rest) };
    Continuation::Noted(notice, Box::new(next))
}

fn after_new_first_command(cursor: Cursor) -> Cursor {
    Cursor { step: cursor.step.saturating_add(u32::from(cursor.at.0 == 0)), ..cursor }
}

/// A change of release that is under way. The two are compared at the script's end, or at the cursor if that is later.
pub(crate) struct Switch {
    release: Release,
    /// Where the user is.
    cursor: Cursor,
    /// What was pasted along with the command.
    rest: Paste,
    /// The run on the old release, once the script has been changed.
    before: Option<Before>,
}

struct Before {
    run: Run,
    /// How many commands the script has gained at its beginning.
    added: usize,
}

impl Switch {
    pub(crate) fn begin(session: &mut Session, release: Release, rest: Paste) -> Continuation {
        if session.script().release() == Some(release) {
            let text = message!("switch-already", release = release.to_string());
            return carry_on(Notice { text, ..Notice::default() }, rest);
        }
        let cursor = session.run().cursor();
        if session.run().next_command() < session.script().commands().len() {
            session.seek(session.end_goal());
        }
        Continuation::Switch(Box::new(Switch { release, cursor, rest, before: None }))
    }

    pub(crate) fn has_changed_script(&self) -> bool {
        self.before.is_some()
    }

    pub(crate) fn advance(mut self: Box<Self>, session: &mut Session) -> Result<Continuation, Refusal> {
        let Some(before) = &self.before else {
            let (run, added) = (session.run().clone(), usize::from(session.script().release().is_none()));
            let same_moment = |cursor| if added > 0 { after_new_first_command(cursor) } else { cursor };
            session.set_script(with_release(session.text(), self.release).into())?;
            session.seek(Goal::Cursor(same_moment(run.cursor())));
            (self.cursor, self.before) = (same_moment(self.cursor), Some(Before { run, added }));
            return Ok(Continuation::Switch(self));
        };
        let notice = differences::notice(&before.run, session.run(), before.added);
        session.seek(Goal::Cursor(self.cursor));
        Ok(carry_on(notice, self.rest))
    }
}
