//! `--watch`: a row for each object that has changed since the last settled instant.

use std::collections::BTreeMap;
use std::rc::Rc;

use schedlab_api::{Object, StatusReason, Time, json};
use schedlab_cluster::Cluster;

use super::View;
use crate::args::Args;
use crate::failure::Failure;
use crate::resource::{Request, Target};
use crate::session::Session;
use crate::waiter::{Step, Task};

#[derive(Clone)]
pub struct Watch {
    request: Request,
    view: View,
    marks_changes: bool,
    /// The cluster's version at the last poll.
    version: Option<u64>,
    /// The objects as they were last seen, by namespace and name.
    seen: Rc<BTreeMap<String, Target>>,
}

impl Watch {
    pub fn new(request: Request, view: View, args: &Args, session: &Session) -> Result<Watch, Failure> {
        let mut present = request.fetch(session.cluster).map_err(|error| request.failure(error, session.cluster))?;
        if !args.is_on("watch-only") {
            present.clear();
        }
        let seen = Rc::new(present.into_iter().map(|target| (target.key(), target)).collect());
        Ok(Watch { request, view, marks_changes: args.is_on("output-watch-events"), version: None, seen })
    }

    fn show(&mut self, change: &str, target: &Target, session: &mut Session) -> Result<(), Failure> {
        let prints_names = self.view.takes_pods();
        match self.view.table() {
            Some(table) if self.marks_changes => table.cell("EVENT", &format!("{change:8}")),
            None if self.marks_changes && !prints_names => {
                let object = json!({"type": change, "object": target.object});
                return self.view.add(&Target { kind: target.kind.clone(), object }, session);
            }
            _ => {}
        }
        self.view.add(target, session)
    }
}

impl Task for Watch {
    fn poll(&mut self, session: &mut Session) -> Result<Step, Failure> {
        if self.version.replace(session.cluster.version()) == Some(session.cluster.version()) {
            return Ok(Step::Waiting);
        }
        let present = match self.request.fetch(session.cluster) {
            Err(error) if error.reason == StatusReason::NotFound => Vec::new(),
            result => result?,
        };
        let before = self.seen.clone();
        let mut seen = BTreeMap::new();
        let mut has_changed = false;
        for target in present {
            let earlier = before.get(&target.key()).filter(|earlier| earlier.object.uid() == target.object.uid());
            if earlier.is_none_or(|earlier| earlier.object != target.object) {
                self.show(if earlier.is_some() { "MODIFIED" } else { "ADDED" }, &target, session)?;
                has_changed = true;
            }
            seen.insert(target.key(), target);
        }
        for (_, gone) in before.iter().filter(|(key, _)| !seen.contains_key(*key)) {
            self.show("DELETED", gone, session)?;
            has_changed = true;
        }
        // Checkpoints share the old map for as long as it is still true.
        if has_changed {
            self.seen = Rc::new(seen);
            self.view.flush(session.stdout);
        }
        Ok(Step::Waiting)
    }

    fn deadline(&self) -> Option<Time> {
        None
    }

    fn waiting_for(&self, _: &Cluster) -> String {
        format!("Watching {} until interrupted.", self.request.kind.plural)
    }
}
