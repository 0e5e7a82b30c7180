//! Prints the table of types that `schedlab_api::schema` reads, from the Go source of every release, oldest first:
//!
//! ```sh
//! cargo run --manifest-path tools/schema/Cargo.toml -- 33=DIR 34=DIR … > crates/api/src/schema/types.txt
//! ```
//!
//! Each `DIR` holds that release's `api` and `apimachinery`, as `staging/src/k8s.io` in Kubernetes' source does.

mod go;
mod table;

use std::collections::BTreeSet;
use std::error::Error;

use table::Table;

const PACKAGES: [&str; 9] = [
    "api/core/v1",
    "api/apps/v1",
    "api/batch/v1",
    "api/node/v1",
    "api/policy/v1",
    "api/scheduling/v1",
    "api/storage/v1",
    "api/autoscaling/v2",
    "apimachinery/pkg/apis/meta/v1",
];

/// Packages that only some releases have, and that the kinds borrow structs from.
const BORROWED_FROM: [&str; 1] = ["api/scheduling/v1alpha3"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut releases = Vec::new();
    for argument in std::env::args().skip(1) {
        let (minor, folder) = argument.split_once('=').ok_or("write each release as MINOR=DIR, such as 36=k8s.io")?;
        let read = |package| {
            let path = format!("{folder}/{package}/types.go");
            std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))
        };
        let mut types = go::Types::default();
        for source in PACKAGES.map(read).into_iter().chain(BORROWED_FROM.map(read).into_iter().filter(Result::is_ok)) {
            types.read(&source?);
        }
        releases.push((minor.to_owned(), table::of(&types)?));
    }
    for name in releases.iter().flat_map(|(_, table)| table.keys()).collect::<BTreeSet<_>>() {
        print_struct(name, &releases);
    }
    Ok(())
}

/// Prints each form of each field once, with the releases that have it if those are not all that have the struct.
fn print_struct(name: &str, releases: &[(String, Table)]) {
    println!("{name}");
    let forms: Vec<_> = releases.iter().filter_map(|(minor, table)| Some((minor, table.get(name)?))).collect();
    for field in forms.iter().flat_map(|(_, fields)| fields.keys()).collect::<BTreeSet<_>>() {
        for run in forms.chunk_by(|(_, one), (_, next)| one.get(field) == next.get(field)) {
            let ((first, fields), (last, _)) = (run[0], run[run.len() - 1]);
            let Some(line) = fields.get(field) else { continue };
            let since = if first == forms[0].0 { String::new() } else { format!(" since={first}") };
            let until = if last == forms[forms.len() - 1].0 { String::new() } else { format!(" until={last}") };
            println!(" {field} {line}{since}{until}");
        }
    }
}
