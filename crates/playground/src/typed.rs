//! Runs what was typed or pasted at the terminal's prompt.

use schedlab_message::{Message, message};
use schedlab_protocol::{Draft, File, Notice, OpenedTab, Outcome, Severity};
use schedlab_scenario::{
    Command, CommandKind, Entry, Paste, Program, Script, Stage, command_line, file_name, split_paste,
    write_file_command,
};
use schedlab_session::{Session, written_file};

use crate::action::{Continuation, Refusal, Report, check_size, insert};
use crate::apply::EDIT_PREFIX;
use crate::convert::lines;
use crate::opened;
use crate::release::{self, Switch};
use crate::review::Afterwards;

/// What is left to do when the commands have run.
pub(crate) struct Typed {
    written: Vec<File>,
    /// The pasted lines that were taken for output.
    output: Vec<String>,
    /// A `kubectl edit`, and the commands that were pasted after it.
    edit: Option<(Command, String)>,
    /// The files that `vi` and its kin were to open.
    tabs: Vec<OpenedTab>,
}

pub(crate) fn run(session: &mut Session, text: &str, drafts: &[Draft]) -> Result<Continuation, Refusal> {
    check_size(text, &|limit| message!("notice-paste-too-large", limit))?;
    run_paste(session, split_paste(text), drafts)
}

pub(crate) fn run_paste(session: &mut Session, mut paste: Paste, drafts: &[Draft]) -> Result<Continuation, Refusal> {
    let release = release::take_from(&mut paste);
    let script = match Script::parse(&paste.commands.join("\n")) {
        Err(error) if error.incomplete => return Ok(Refusal::from(error).report(Outcome::Incomplete)),
        parsed => parsed?,
    };
    if let Some(release) = release {
        return Ok(Switch::begin(session, release, paste));
    }
    let Paste { mut commands, output } = paste;
    let is_edit = |stage: &Stage| {
        stage.program == Program::Kubectl
            && schedlab_kubectl::edit_target(&stage.args, session.run().cluster()).is_some()
    };
    let edit = script
        .commands()
        .iter()
        .enumerate()
        .find(|(_, command)| command.possible_stages().any(is_edit) && session.run().lone_stage(command).is_some());
    // The commands after an edit must wait until it is saved.
    let edit =
        edit.map(|(index, command)| (command.clone(), commands.drain(index..).skip(1).collect::<Vec<_>>().join("\n")));
    let written = unwritten_tabs(session, &script, commands.len(), drafts);
    let tabs = opened::take_editors(&mut commands);
    let writes: String = written.iter().map(|file| write_file_command(&file.name, &file.text)).collect();
    insert(session, &(writes + &commands.join("\n")), Afterwards::Typed(Typed { written, output, edit, tabs }))
}

/// The editor's tabs that the first `count` commands read, if they would not find the text that the user sees there.
fn unwritten_tabs(session: &Session, typed: &Script, count: usize, drafts: &[Draft]) -> Vec<File> {
    let later = session.script().commands().iter().skip(session.run().next_command());
    let coming = later.filter_map(|command| match &command.kind {
        CommandKind::WriteFile { name, text } if !session.run().files().contains_key(name) => {
            Some(File { name: name.clone(), text: text.clone() })
        }
        _ => None,
    });
    let mut tabs: Vec<File> = Vec::new();
    for tab in drafts.iter().map(Draft::to_file).chain(coming) {
        let mut before_rewrite =
            typed.commands().iter().take(count).take_while(|command| written_file(command) != Some(&tab.name));
        let is_read = before_rewrite.any(|command| {
            let names_it = command.pipelines().iter().any(|pipeline| {
                pipeline.input_file.as_ref() == Some(&tab.name)
                    || pipeline.stages.iter().any(|stage| reads(stage, &tab))
            });
            // The name may be in a variable.
            names_it
                || command.head.contains('$')
                    && session.run().lone_stage(command).is_some_and(|stage| reads(&stage, &tab))
        });
        if is_read && tabs.iter().all(|known| known.name != tab.name) {
            tabs.push(tab);
        }
    }
    tabs
}

fn reads(stage: &Stage, file: &File) -> bool {
    let mut paths = stage.args.iter().filter_map(|word| word.rsplit('=').next()).flat_map(|list| list.split(','));
    let is_folder = |path: &str| stage.program == Program::Kubectl && matches!(path, "." | "./");
    // While its tab is empty, an address has no file yet.
    let is_its_address = |word: &String| {
        let address = word.find("http").and_then(|start| word.get(start..)).unwrap_or_default();
        address.split(',').any(|address| schedlab_kubectl::file_for_address(address) == Some(&file.name))
            && !file.text.trim().is_empty()
    };
    !matches!(stage.program, Program::Rm | Program::Echo | Program::Editor(_) | Program::Absent(_))
        && (paths.any(|path| file_name(path) == file.name || is_folder(path)) || stage.args.iter().any(is_its_address))
}

impl Typed {
    pub(crate) fn report(mut self, session: &Session, entries: &[&Entry]) -> Report {
        let mut report = match self.output.as_slice() {
            [] => Report::default(),
            [first, ..] => {
                Report::saying(Severity::Info, message!("notice-pasted-output", first, count = self.output.len()))
            }
        };
        opened::add_wanted(&mut self.tabs, entries);
        if let Some(OpenedTab { name, address }) = self.tabs.first() {
            let text = match address {
                Some(_) => message!("tab-awaits-text", file = name),
                None => message!("tab-opened", file = name),
            };
            let texts: Vec<_> = report.notice.map(|notice| notice.text).into_iter().chain([text]).collect();
            report = Report { outcome: Outcome::Tabs(self.tabs), ..Report::saying(Severity::Info, lines(&texts)) };
        }
        if let Some((command, rest)) = self.edit {
            // The commands before it may have set its variables.
            let args = session.run().lone_stage(&command).map(|stage| stage.args).unwrap_or_default();
            match schedlab_kubectl::edit_target(&args, session.run().cluster()) {
                Some(Ok((name, text))) => {
                    if !rest.is_empty() {
                        report = Report::saying(Severity::Info, message!("notice-rest-of-paste"));
                    }
                    let file = File { name: format!("{EDIT_PREFIX}{name}"), text: text.into() };
                    report.outcome = Outcome::Edit { file, rest };
                }
                failure => {
                    let text = Message::verbatim(failure.and_then(Result::err).unwrap_or_default());
                    report.notice = Some(Notice { severity: Severity::Error, text, offers: Vec::new() });
                    report.outcome = Outcome::Stopped(format!("kubectl {}\n{rest}", command_line(&args)));
                }
            }
        }
        Report { written: self.written, ..report }
    }
}
