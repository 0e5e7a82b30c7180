//! Tests of seeking, editing and links.

mod corpus;
mod edit;
mod link;
mod loops;
mod seek;

use std::path::{Path, PathBuf};

use schedlab_api::{Time, Value, json};
use schedlab_cluster::{Budget, Query};
use schedlab_scenario::{Cursor, Files, Run, Script};
use schedlab_session::{Goal, Session};

/// Two pods that tolerate the taint on their only node for 30 s, as do their replacements, for ever.
const EVICTION_LOOP: &str = "\
lab add node a
cat > api.yaml <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 2
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      containers: [{name: api, image: nginx}]
      tolerations: [{key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 30}]
EOF
kubectl apply -f api.yaml
sleep 10
kubectl taint node a maintenance:NoExecute
";

/// A path under the repository's `tests` directory.
fn shared_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests").join(path)
}

/// The moment when all that is due at this many seconds has happened.
fn after(seconds: f64) -> Cursor {
    Cursor::end_of(Time((seconds * 1000.0).round() as i64))
}

/// Does the session's work, in slices as small as the page's.
fn settle(session: &mut Session) {
    while session.work(15_000).is_err() {}
}

fn go(session: &mut Session, goal: Goal) {
    session.seek(goal);
    settle(session);
}

/// A session at `cursor` that has looked a minute ahead.
fn open(script: &str, cursor: Cursor) -> Session {
    let mut session = Session::new(script.into(), 0).unwrap();
    go(&mut session, Goal::Cursor(cursor));
    session.look_ahead(session.run().cursor().at.plus_seconds(60), 200_000);
    session
}

/// The run that goes to `cursor` in one piece, without a checkpoint.
fn run_straight(script: &str, seed: u64, cursor: Cursor) -> Run {
    let mut run = Run::new(seed, Files::new());
    run.run_to(&Script::parse(script).unwrap(), cursor, &mut Budget::new(u64::MAX)).unwrap();
    run
}

/// All that a user can see of a run.
fn everything(run: &Run) -> Value {
    let cluster = run.cluster();
    // Events are compared in brief, since a long run has so many.
    let kinds = cluster.kinds().into_iter().filter(|kind| kind.name != "Event");
    let objects: Vec<_> = kinds.map(|kind| cluster.list(&kind, &Query::default()).ok()).collect();
    let events = cluster.events().iter().rev().take(200);
    let events: Vec<_> = events.map(|event| format!("{} {} {}", event.at.0, event.name, event.message())).collect();
    let transcript: Vec<_> = run
        .transcript()
        .entries()
        .map(|entry| {
            json!([
                entry.head,
                entry.started.0,
                entry.finished.map(|at| at.0),
                entry.exit_code,
                entry.stdout,
                entry.stderr
            ])
        })
        .collect();
    let timers: Vec<_> = cluster.pods().map(|pod| cluster.eviction(pod).map(|timer| timer.due.0)).collect();
    json!({
        "cursor": [run.cursor().at.0, run.cursor().step],
        "objects": objects,
        "events": [cluster.events().total(), events],
        "timers": timers,
        "files": run.files(),
        "transcript": transcript,
    })
}

/// Checks that a session, however it came to its cursor, shows what running straight there shows.
#[track_caller]
fn assert_is_true_to_its_script(session: &Session) {
    let (text, cursor) = (session.text(), session.run().cursor());
    let straight = run_straight(text, session.seed(), cursor);
    let (found, expected) = (everything(session.run()), everything(&straight));
    if found != expected {
        let (found, expected) = (format!("{found:#}"), format!("{expected:#}"));
        let difference = found.lines().zip(expected.lines()).find(|(found, expected)| found != expected);
        panic!("{difference:?} at {cursor:?} in:\n{text}");
    }
}

/// SplitMix64, for seeded property tests.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ (mixed >> 31)) % bound
    }
}
