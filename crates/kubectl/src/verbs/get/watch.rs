//! `--watch`: a row for each object that has changed since the last settled instant.

use std::collections::BTreeMap;
use std::rc::Rc;

use schedlab_api::{ApiError, Kind, Object, StatusReason, Time, json};
use schedlab_cluster::Cluster;
use schedlab_message::{Message, message};

use super::View;
use crate::args::Args;
use crate::failure::Failure;
use crate::resource::{self, Request, Target};
use crate::session::Session;
use crate::waiter::{Step, Task};

#[derive(Clone)]
pub struct Watch {
    request: Request,
    view: View,
    marks_changes: bool,
    /// The cluster's version at the last poll.
    version: Option<(u64, Option<Time>)>,
    /// The objects as they were last seen, by namespace and name.
    seen: Rc<BTreeMap<String, Rc<Seen>>>,
}

/// An object as it was last seen.
struct Seen {
    target: Target,
    /// For a pod, its uid and version, which tell that it has not changed without its JSON being built.
    stamp: Option<(u64, u64, Option<Time>)>,
}

impl Watch {
    pub fn new(request: Request, view: View, args: &Args, session: &Session) -> Result<Watch, Failure> {
        let marks_changes = args.is_on("output-watch-events");
        let mut watch = Watch { request, view, marks_changes, version: None, seen: Rc::default() };
        let present = watch.present(session.cluster).map_err(|error| watch.request.failure(error, session.cluster))?;
        if args.is_on("watch-only") {
            watch.seen = Rc::new(present);
        }
        Ok(watch)
    }

    /// The objects that are being watched now. One that has not changed keeps its earlier entry.
    fn present(&self, cluster: &Cluster) -> Result<BTreeMap<String, Rc<Seen>>, ApiError> {
        let mut present = BTreeMap::new();
        if self.request.kind == Kind::POD && self.request.name.is_none() {
            for pod in cluster.select_pods(&self.request.query)? {
                cluster.charge_read(1);
                let (key, stamp) = (
                    resource::key(pod.namespace(), pod.name()),
                    Some((pod.uid(), pod.version(), pod.next_status_change(cluster.now()))),
                );
                let unchanged = self.seen.get(&key).filter(|earlier| earlier.stamp == stamp).cloned();
                let anew =
                    || Rc::new(Seen { target: Target { kind: Kind::POD, object: cluster.pod_object(pod) }, stamp });
                present.insert(key, unchanged.unwrap_or_else(anew));
            }
            return Ok(present);
        }
        for target in self.request.fetch(cluster)? {
            let unchanged =
                self.seen.get(&target.key()).filter(|earlier| earlier.target.object == target.object).cloned();
            present.insert(target.key(), unchanged.unwrap_or_else(|| Rc::new(Seen { target, stamp: None })));
        }
        Ok(present)
    }

    fn show(&mut self, change: &str, target: &Target, session: &mut Session) -> Result<(), Failure> {
        let prints_whole_objects = self.view.prints_whole_objects();
        match self.view.table() {
            Some(table) if self.marks_changes => table.cell("EVENT", &format!("{change:8}")),
            None if self.marks_changes && prints_whole_objects => {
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
        let version = (session.cluster.version(), session.cluster.next_status_change());
        if self.version.replace(version) == Some(version) {
            return Ok(Step::Waiting);
        }
        let present = match self.present(session.cluster) {
            Err(error) if error.reason == StatusReason::NotFound => BTreeMap::new(),
            result => result?,
        };
        let before = self.seen.clone();
        let mut has_changed = false;
        for (key, now) in &present {
            let change = match before.get(key) {
                Some(earlier) if Rc::ptr_eq(earlier, now) => continue,
                Some(earlier) if earlier.target.object.uid() == now.target.object.uid() => "MODIFIED",
                _ => "ADDED",
            };
            self.show(change, &now.target, session)?;
            has_changed = true;
        }
        for (_, gone) in before.iter().filter(|(key, _)| !present.contains_key(*key)) {
            self.show("DELETED", &gone.target, session)?;
            has_changed = true;
        }
        // Checkpoints share the old map for as long as it is still true.
        if has_changed {
            self.seen = Rc::new(present);
            self.view.flush(session.stdout);
        }
        Ok(Step::Waiting)
    }

    fn deadline(&self) -> Option<Time> {
        None
    }

    fn waiting_for(&self, _: &Cluster) -> Message {
        message!("waiting-watch", resource = self.request.kind.plural)
    }
}
