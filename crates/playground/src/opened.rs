//! The tabs that typed commands open: `vi FILE`, and `-f URL` when the scenario has no file for the address.

use schedlab_kubectl::{file_for_address, missed_address};
use schedlab_protocol::OpenedTab;
use schedlab_scenario::{Entry, Program, Script, edited_file, unopened_file};

/// More would bury the user's own tabs.
const MAX_TABS: usize = 10;

/// Takes out the commands that only open an editor, since they have no place in a script.
pub(crate) fn take_editors(commands: &mut Vec<String>) -> Vec<OpenedTab> {
    let mut tabs = Vec::new();
    commands.retain(|command| file_opened_by(command).map(|name| add(&mut tabs, &name, None)).is_none());
    tabs
}

fn file_opened_by(command: &str) -> Option<String> {
    let script = Script::parse(Some(command).filter(|command| !command.contains(['\n', '$', '`', '>', '<']))?).ok()?;
    let [command] = script.commands() else { return None };
    match command.stages() {
        [stage] if matches!(stage.program, Program::Editor(_)) => edited_file(&stage.args).map(str::to_owned),
        _ => None,
    }
}

/// Adds the files that commands asked for as they ran, whose names may have come from variables.
pub(crate) fn add_wanted(tabs: &mut Vec<OpenedTab>, entries: &[&Entry]) {
    for line in entries.iter().flat_map(|entry| entry.stderr.lines()) {
        let address = missed_address(line);
        if let Some(name) = address.and_then(file_for_address).or_else(|| unopened_file(line)) {
            add(tabs, name, address);
        }
    }
}

fn add(tabs: &mut Vec<OpenedTab>, name: &str, address: Option<&str>) {
    tabs.retain(|tab| tab.name != name);
    if tabs.len() < MAX_TABS {
        tabs.push(OpenedTab { name: name.to_owned(), address: address.map(str::to_owned) });
    }
}
