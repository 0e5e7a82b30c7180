//! `-f URL`. Nothing is fetched: the scenario's file of the same base name stands for the address.

use crate::failure::{Failure, quoted};

const SCHEMES: [&str; 2] = ["http://", "https://"];

const MISSING: &str = " is not fetched, and the scenario has no file ";

/// The name of the file that stands for an `http` or `https` address: the last part of its path, or else its host.
pub fn file_for_address(address: &str) -> Option<&str> {
    let rest = SCHEMES.iter().find_map(|scheme| address.strip_prefix(scheme))?;
    let name = rest.split(['?', '#']).next()?.rsplit('/').find(|part| !part.is_empty())?;
    (!address.contains(|c: char| c.is_whitespace() || c.is_control())).then_some(name)
}

pub(crate) fn missing(address: &str, name: &str) -> Failure {
    Failure::new(format!("{address}{MISSING}{}", quoted(name))).note(
        "  Copy the text at that address into a file of that name, then run this again.\n  \
         A script writes it with `cat > FILE <<'EOF'`. The schedlab command takes a downloaded one with -f FILE.",
    )
}

/// The address whose file kubectl missed, if this is the line in which it said so.
pub fn missed_address(line: &str) -> Option<&str> {
    line.strip_prefix("error: ")?.split_once(MISSING).map(|(address, _)| address)
}
