//! Finds what is private in a script, before it goes into a link or into embed code.
//!
//! A dump is known by what is in it, whatever reads it, and is cut down. Any other Secret or environment value is the
//! author's own text, so it is only named unless they ask to leave it out.

mod arguments;
mod compound;
mod values;

use std::rc::Rc;

use schedlab_api::compact::BTreeSet;
use schedlab_api::limits::MAX_LINK_BYTES;
use schedlab_api::yaml;
use schedlab_message::{Message, message};

use crate::import::{self, Dump};
use crate::script::write::{with_pipeline, write_file_command};
use crate::script::{Command, CommandKind, Pipeline, Program, Script};

/// What the sender has asked for. By default, dumps are cut down and the rest stays.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    pub keeps_dumps: bool,
    pub omits_secrets: bool,
}

/// Looks through the texts of one scenario, and notes what it finds.
#[derive(Default)]
pub struct Screen {
    choices: Choices,
    /// Where there are dumps with more in them than scheduling needs: a file's name in backticks, or a line.
    pub dumps: Vec<Message>,
    /// The other private values, each by its name and its place, such as "Secret `db` in `app.yaml`".
    pub secrets: Vec<Message>,
}

/// What the script does with a text.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    /// With `alone`, nothing but `lab import` reads it or adds to it.
    Imported {
        alone: bool,
    },
    /// `kubectl create secret` reads it.
    SecretSource,
    Other,
}

/// What the script does with its files and variables.
struct Uses {
    imported: BTreeSet<String>,
    only_imported: BTreeSet<String>,
    secret_sources: BTreeSet<String>,
    private_variables: BTreeSet<String>,
}

impl Uses {
    fn of(script: &Script) -> Uses {
        let (imported, secret_sources) = (import::imported_files(script), arguments::secret_sources(script));
        let only_imported = import::files_only_imported(script);
        let of_files = Uses { imported, only_imported, secret_sources, private_variables: BTreeSet::new() };
        Uses { private_variables: compound::private_variables(script, &of_files), ..of_files }
    }

    fn of_file(&self, file: &str) -> Use {
        match (self.imported.contains(file), self.secret_sources.contains(file)) {
            (true, _) => Use::Imported { alone: self.only_imported.contains(file) },
            (_, true) => Use::SecretSource,
            _ => Use::Other,
        }
    }
}

impl Screen {
    pub fn new(choices: Choices) -> Screen {
        Screen { choices, ..Screen::default() }
    }

    /// The script as it may be shared. A dump that cannot be read is an error, since nobody can tell what is in it.
    pub fn script(&mut self, text: &str) -> Result<String, Message> {
        let script = Script::parse(text).map_err(|error| Message::verbatim(error.to_string()))?;
        self.commands(text, &script, &script)
    }

    /// The same for some of the commands of `whole`, whose others may say what a file is for.
    pub fn part_of(&mut self, whole: &Script, text: &str) -> Result<String, Message> {
        self.commands(text, &Script::parse(text).map_err(|error| Message::verbatim(error.to_string()))?, whole)
    }

    fn commands(&mut self, text: &str, script: &Script, whole: &Script) -> Result<String, Message> {
        let uses = Uses::of(whole);
        let (mut screened, mut copied_to) = (String::new(), 0);
        for command in script.commands() {
            let edits = self.command(command, text, &uses);
            for (range, rewritten) in
                edits.map_err(|problem| message!("privacy-at-line", line = command.line, problem))?
            {
                // What lies inside an earlier edit has gone with it.
                if range.start >= copied_to {
                    screened.extend([&text[copied_to..range.start], &rewritten]);
                    copied_to = range.end;
                }
            }
        }
        Ok(screened + &text[copied_to..])
    }

    /// A file that is in no script yet, as it may be shared.
    pub fn file(&mut self, name: &str, text: &Rc<str>) -> Result<Rc<str>, Message> {
        Ok(self
            .text(text, &Message::verbatim(format!("`{name}`")), Use::Other)?
            .map_or_else(|| Rc::clone(text), Rc::from))
    }

    /// The changes that the command needs in `script`.
    fn command(&mut self, command: &Command, script: &str, uses: &Uses) -> Result<compound::Edits, Message> {
        let place = message!("privacy-line", line = command.line);
        let rewritten = match &command.kind {
            CommandKind::WriteFile { name, text } => {
                let screened = self.text(text, &Message::verbatim(format!("`{name}`")), uses.of_file(name))?;
                screened.map(|text| write_file_command(name, &text))
            }
            CommandKind::Pipeline(original) => {
                let pipeline = self.pipeline(original, &place, uses)?;
                (pipeline != **original).then(|| with_pipeline(command, &pipeline))
            }
            CommandKind::Compound(compound) => return self.compound(compound, script, &place, uses),
            CommandKind::Sleep(_) | CommandKind::Wait => None,
        };
        Ok(Vec::from_iter(rewritten.map(|text| (command.range.clone(), text))))
    }

    /// The pipeline as it may be shared.
    fn pipeline(&mut self, original: &Pipeline, place: &Message, uses: &Uses) -> Result<Pipeline, Message> {
        let used = match &original.output {
            _ if import::imports(original) => Use::Imported { alone: import::only_imports(original) },
            Some(output) => uses.of_file(&output.file),
            None => Use::Other,
        };
        let mut pipeline = original.clone();
        if let Some(text) = &original.here_document
            && let Some(screened) = self.text(text, place, used)?
        {
            pipeline.here_document = Some(screened.into());
        }
        for stage in &mut pipeline.stages {
            if stage.program == Program::Echo {
                let used = if matches!(used, Use::Imported { .. }) { Use::Other } else { used };
                for word in stage.args.iter_mut().filter(|word| !matches!(word.as_str(), "-n" | "-e")) {
                    if let Some(screened) = self.text(word, place, used)? {
                        *word = screened;
                    }
                }
            } else if matches!(stage.program, Program::Kubectl | Program::Xargs) {
                let (mut blanked, mut names) = (stage.args.clone(), Vec::new());
                arguments::blank(&mut blanked, &mut names);
                if self.found(names, place) {
                    stage.args = blanked;
                }
            }
        }
        Ok(pipeline)
    }

    /// The new text of a file or a here-document, if it must change.
    fn text(&mut self, text: &str, place: &Message, used: Use) -> Result<Option<String>, Message> {
        if used == Use::SecretSource {
            let names = Vec::from_iter((!text.trim().is_empty()).then(|| message!("privacy-secret-value")));
            return Ok(self.found(names, place).then(String::new));
        }
        if import::is_packed(text) || matches!(used, Use::Imported { .. }) {
            return self.dump(text, place, used == Use::Imported { alone: true });
        }
        let documents = match yaml::load(text) {
            Ok(documents) => documents,
            Err(_) if has_any_key(text, &["uid", "resourceVersion"]) => return self.dump(text, place, false),
            Err(_) => {
                let is_suspect = has_any_key(text, &["env", "data", "stringData"]);
                let names = Vec::from_iter(is_suspect.then(|| message!("privacy-suspect")));
                return Ok(self.found(names, place).then(|| "# Left out: it is not valid YAML.\n".to_owned()));
            }
        };
        // An earlier release left more in a dump that it cut down, such as `hostIP`.
        if text.starts_with(&import::heading()) || documents.iter().any(|document| import::is_dump(&document.value)) {
            return self.dump(text, place, false);
        }
        let (mut objects, mut names): (Vec<_>, _) =
            (documents.into_iter().map(|each| each.value).collect(), Vec::new());
        objects.iter_mut().for_each(|object| values::blank(object, &mut names));
        Ok(self.found(names, place).then(|| objects.iter().map(yaml::to_string).collect::<Vec<_>>().join("---\n")))
    }

    /// The new text of a dump, if it must change. Only `lab import` can read a packed one.
    fn dump(&mut self, text: &str, place: &Message, may_pack: bool) -> Result<Option<String>, Message> {
        let dump = match Dump::read_to_share(text) {
            Ok(dump) => dump,
            Err(problem) => {
                self.dumps.push(place.clone());
                let message = message!("privacy-unreadable-dump", place, problem);
                return if self.choices.keeps_dumps { Ok(None) } else { Err(message) };
            }
        };
        let cut = match may_pack {
            _ if import::is_packed(text) => dump.packed_text(),
            true => dump.text(),
            false => dump.plain_text(usize::MAX).unwrap_or_default(),
        };
        if cut == text {
            return Ok(None);
        } else if may_pack && dump.plain_text(text.len()).is_some_and(|plain| plain == text) {
            // Nothing in it is private, so it changes only to make room.
            return Ok((text.len() > MAX_LINK_BYTES / 4).then_some(cut));
        }
        self.dumps.push(place.clone());
        Ok((!self.choices.keeps_dumps).then_some(cut))
    }

    /// Notes private values, and says whether there are any to leave out.
    fn found(&mut self, names: Vec<Message>, place: &Message) -> bool {
        for secret in names.iter().map(|name| message!("privacy-value-in-place", value = name, place)) {
            if !self.secrets.contains(&secret) {
                self.secrets.push(secret);
            }
        }
        self.choices.omits_secrets && !names.is_empty()
    }
}

/// For text that does not parse: whether it has one of these keys, in YAML or in JSON.
fn has_any_key(text: &str, keys: &[&str]) -> bool {
    let mut before_colons = text.split(':').map(|piece| piece.trim_end_matches('"'));
    before_colons.any(|piece| keys.contains(&piece.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default()))
}
