//! The links in `tests/links`, which must open for ever. Its README says how to add to them.

use std::fs;
use std::path::PathBuf;

use schedlab_session::link::Link;
use schedlab_session::{ENGINE_REVISION, Goal, Session};

use crate::{after, go, shared_tests};

/// The files in the corpus with this extension, in order of name.
fn files(extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(shared_tests("links")).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    paths.sort();
    paths
}

fn open(link: &Link) -> Session {
    let mut session = Session::new(link.script.as_str().into(), link.seed).unwrap();
    let goal = link.cursor.map_or(session.end_goal(), Goal::Cursor);
    go(&mut session, goal);
    session
}

#[test]
fn every_link_opens_at_its_moment_with_its_script_and_any_changed_outcome_has_a_new_revision() {
    let mut opened = 0;
    for list in files("txt") {
        for line in fs::read_to_string(&list).unwrap().lines().filter(|line| !line.starts_with('#')) {
            let (scenario, url) = line.split_once(' ').unwrap();
            let link = Link::parse(url).unwrap_or_else(|error| panic!("{scenario} in {list:?}: {error}"));
            assert_eq!(link.script, fs::read_to_string(list.with_file_name(scenario)).unwrap());
            let session = open(&link);
            let run = session.run();
            assert!(link.cursor.is_none_or(|cursor| cursor.at == run.cursor().at));
            for entry in run.transcript().entries() {
                let is_interrupted = entry.head.starts_with("timeout");
                assert!(is_interrupted || entry.exit_code.unwrap_or(0) == 0, "{scenario}: {}", entry.stderr);
            }
            assert!(
                link.engine != Some(ENGINE_REVISION) || link.outcome_warning(run).is_none(),
                "{scenario} has a new outcome. If that is meant, see tests/links/README.md"
            );
            opened += 1;
        }
    }
    assert!(opened >= files("sh").len() && opened > 0);
}

#[test]
#[ignore = "writes the current revision's links into tests/links"]
fn pin_links() {
    let mut list = format!("# Links made by engine revision {ENGINE_REVISION}: each scenario's end, and its middle.\n");
    for path in files("sh") {
        let script = fs::read_to_string(&path).unwrap();
        let mut session = open(&Link::new(&script, 0, None).unwrap());
        for _ in 0..2 {
            let url = Link::capture(&script, 0, session.run()).unwrap().to_url("https://example.test/schedlab/");
            list += &format!("{} {url}\n", path.file_name().unwrap().display());
            let middle = after(session.run().cursor().at.seconds() / 2.0);
            go(&mut session, Goal::Cursor(middle));
        }
    }
    fs::write(shared_tests(&format!("links/revision-{ENGINE_REVISION}.txt")), list).unwrap();
}
