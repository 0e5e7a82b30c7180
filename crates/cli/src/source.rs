//! What a command is given to play: a file, standard input, or a link in an argument or in either of those.

use std::path::Path;

use schedlab_protocol::lesson::is_lesson_link;
use schedlab_protocol::saved_link;
use schedlab_scenario::import::is_cluster_dump;
use schedlab_scenario::{Files, Run, Script};
use schedlab_session::lesson_link;
use schedlab_session::link::{Link, LinkError};

use crate::failure::{Failure, tell};
use crate::input::{parse_script, read_text};
use crate::lesson;

/// A script, a lesson or a dump.
pub struct Source {
    /// What errors call it.
    pub name: String,
    pub text: String,
    pub origin: Origin,
}

pub enum Origin {
    File,
    /// Its script has been moved into the source's text.
    Link(Link),
    LessonLink,
}

impl Source {
    /// Everything that a link holds is in its text, so nothing is fetched.
    pub fn read(argument: &Path) -> Result<Source, Failure> {
        let given = argument.display().to_string();
        let is_bare_link = saved_link::is_address(&given) || given.starts_with('#');
        if is_bare_link && !given.contains(char::is_whitespace) {
            return Source::unpack(given.split_once('#').unwrap_or_default().1).map_err(Failure::Unreadable);
        }
        match saved_link::at_start(&given) {
            Some(fragment) => Source::unpack(&fragment).map_err(Failure::Unreadable),
            None => Source::of_file(given, read_text(argument)?),
        }
    }

    fn of_file(name: String, text: String) -> Result<Source, Failure> {
        let in_prose = || saved_link::in_prose(&name, &text).filter(|_| is_prose(&name, &text));
        let Some(fragment) = saved_link::at_start(&text).or_else(in_prose) else {
            return Ok(Source { name, text, origin: Origin::File });
        };
        if text.matches("#v=").nth(1).is_some() {
            tell(&format!("note: {name} holds more than one link, and only the first is read"));
        }
        Source::unpack(&fragment).map_err(|problem| Failure::Unreadable(format!("{name}: {problem}")))
    }

    fn unpack(fragment: &str) -> Result<Source, String> {
        if is_lesson_link(fragment) {
            let text = lesson_link::open(fragment).map_err(|problem| problem.to_string())?;
            return Ok(Source { name: "the link's lesson".to_owned(), text, origin: Origin::LessonLink });
        }
        let mut link = Link::parse(&format!("#{fragment}")).map_err(|error| error.to_string())?;
        let text = std::mem::take(&mut link.script);
        Ok(Source { name: "the link's script".to_owned(), text, origin: Origin::Link(link) })
    }

    /// The same for a command that cannot play a lesson.
    pub fn read_scenario(argument: &Path) -> Result<Source, Failure> {
        let source = Source::read(argument)?;
        match source.origin {
            Origin::LessonLink => Err(Failure::Unreadable(LinkError::Lesson.to_string())),
            Origin::File | Origin::Link(_) => Ok(source),
        }
    }

    pub fn is_lesson(&self) -> bool {
        match self.origin {
            Origin::File => lesson::is_lesson(&self.name, &self.text),
            Origin::Link(_) => false,
            Origin::LessonLink => true,
        }
    }

    pub fn link(&self) -> Option<&Link> {
        if let Origin::Link(link) = &self.origin { Some(link) } else { None }
    }

    /// The seed that applies unless the user gives another.
    pub fn seed(&self) -> u64 {
        self.link().map_or(0, |link| link.seed)
    }

    /// Parses the script, and warns if a link no longer gives what its sender saw.
    pub fn open_script(&self) -> Result<Script, Failure> {
        let script = parse_script(&self.name, &self.text)?;
        if let Some(link @ Link { cursor: Some(cursor), outcome: Some(_), .. }) = self.link() {
            let mut run = Run::new(link.seed, Files::new());
            if let Some(warning) = run.reach(&script, *cursor).ok().and_then(|()| link.outcome_warning(&run)) {
                tell(&format!("warning: {warning}"));
            }
        }
        Ok(script)
    }
}

/// Whether a text is none of the things that may merely mention a link. A script with a mistake in it is still one, as
/// long as it begins with a command.
fn is_prose(name: &str, text: &str) -> bool {
    let first_words = text.lines().position(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#'));
    Script::parse(text).is_err_and(|error| Some(error.line) == first_words.map(|index| index + 1))
        && !lesson::is_lesson(name, text)
        && !is_cluster_dump(text)
}
