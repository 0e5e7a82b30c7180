//! `--watch`: a row for each object that has changed since the last settled instant.

use std::rc::Rc;

use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_api::selector::FieldTerm;
use schedlab_api::{ApiError, Kind, Object, StatusReason, Time, json};
use schedlab_cluster::{Bookmark, Cluster, Pod};
use schedlab_message::{Message, message};

use super::View;
use crate::args::Args;
use crate::failure::Failure;
use crate::resource::{self, Request, Target};
use crate::session::Session;
use crate::waiter::{Step, Task};

/// Finding one object's events reads the whole log, so for more objects than this it is cheaper to list them all.
const MAX_SUBJECTS_OF_EVENTS: usize = 1000;

/// Objects by namespace and name.
type Objects = BTreeMap<String, Rc<Seen>>;

#[derive(Clone)]
pub struct Watch {
    request: Request,
    view: View,
    marks_changes: bool,
    /// The cluster's version at the last poll.
    version: Option<(u64, Option<Time>)>,
    bookmark: Option<Bookmark>,
    /// The objects as they were last seen. Checkpoints share them for as long as nothing changes.
    seen: Rc<Objects>,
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
        let mut watch = Watch { request, view, marks_changes, version: None, bookmark: None, seen: Rc::default() };
        let present = watch.present(session.cluster).map_err(|error| watch.request.failure(error, session.cluster))?;
        if args.is_on("watch-only") {
            watch.seen = Rc::new(present);
        }
        Ok(watch)
    }

    /// The objects that are being watched now.
    fn present(&self, cluster: &Cluster) -> Result<Objects, ApiError> {
        let mut present = Objects::new();
        if self.request.kind == Kind::POD && self.request.name.is_none() {
            present.extend(cluster.select_pods(&self.request.query)?.into_iter().map(|pod| self.see_pod(pod, cluster)));
        } else {
            present.extend(self.request.fetch(cluster)?.into_iter().map(|target| self.see(target)));
        }
        Ok(present)
    }

    /// The same for only those that may have changed, with the keys that such objects had. `None` if any may have.
    fn changed(&self, cluster: &Cluster) -> Option<(Objects, BTreeSet<String>)> {
        let Request { kind, name: None, query } = &self.request else { return None };
        let changed = cluster.inspect().changed_since(self.bookmark, kind)?;
        if *kind == Kind::EVENT && changed.len() > MAX_SUBJECTS_OF_EVENTS {
            return None;
        }
        let (mut present, mut keys) = (Objects::new(), BTreeSet::new());
        for (namespace, name) in changed.iter().filter_map(|key| key.split_once('/')) {
            if kind.namespaced && query.namespace.as_ref().is_some_and(|wanted| wanted != namespace) {
                continue;
            }
            let key = resource::key(namespace, name);
            if *kind == Kind::EVENT {
                // An event's name begins with that of its subject.
                let alike = self.seen.range(key.clone()..).take_while(|(own, _)| own.starts_with(&key));
                let own = alike.filter(|(_, seen)| seen.target.object["involvedObject"]["name"] == name);
                keys.extend(own.map(|(key, _)| key.clone()));
                let mut request = self.request.clone();
                request.query.namespace = Some(namespace.into());
                let term = FieldTerm { field: "involvedObject.name".into(), value: name.into(), equal: true };
                request.query.fields.terms.insert(0, term);
                present.extend(request.fetch(cluster).ok()?.into_iter().map(|target| self.see(target)));
                continue;
            }
            let found = if *kind == Kind::POD {
                let pod = cluster.pod(namespace, name).filter(|pod| query.labels.matches(pod.labels()));
                pod.map(|pod| self.see_pod(pod, cluster))
            } else {
                cluster.get(kind, namespace, name).ok().map(|object| self.see(Target { kind: kind.clone(), object }))
            };
            present.extend(found.filter(|(_, seen)| query.admits(&seen.target.object)));
            keys.insert(key);
        }
        Some((present, keys))
    }

    /// An object's key and entry. One that has not changed keeps its earlier entry.
    fn see(&self, target: Target) -> (String, Rc<Seen>) {
        let key = target.key();
        let unchanged = self.seen.get(&key).filter(|earlier| earlier.target.object == target.object).cloned();
        (key, unchanged.unwrap_or_else(|| Rc::new(Seen { target, stamp: None })))
    }

    fn see_pod(&self, pod: &Pod, cluster: &Cluster) -> (String, Rc<Seen>) {
        cluster.charge_read(1);
        let key = resource::key(pod.namespace(), pod.name());
        let stamp = Some((pod.uid(), pod.version(), pod.next_status_change(cluster.now())));
        let unchanged = self.seen.get(&key).filter(|earlier| earlier.stamp == stamp).cloned();
        let anew = || Rc::new(Seen { target: Target { kind: Kind::POD, object: cluster.pod_object(pod) }, stamp });
        (key, unchanged.unwrap_or_else(anew))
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
        let (present, mut gone) = match self.changed(session.cluster) {
            Some(changed) => changed,
            None => match self.present(session.cluster) {
                Err(error) if error.reason != StatusReason::NotFound => return Err(error.into()),
                present => (present.unwrap_or_default(), self.seen.keys().cloned().collect()),
            },
        };
        self.bookmark = session.cluster.inspect().bookmark();
        let mut has_changed = false;
        for (key, now) in present {
            gone.remove(&key);
            let change = match self.seen.get(&key) {
                Some(earlier) if Rc::ptr_eq(earlier, &now) => continue,
                Some(earlier) if earlier.target.object.uid() == now.target.object.uid() => "MODIFIED",
                _ => "ADDED",
            };
            self.show(change, &now.target, session)?;
            Rc::make_mut(&mut self.seen).insert(key, now);
            has_changed = true;
        }
        for key in gone {
            let Some(last) = self.seen.get(&key).cloned() else { continue };
            self.show("DELETED", &last.target, session)?;
            Rc::make_mut(&mut self.seen).remove(&key);
            has_changed = true;
        }
        if has_changed {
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
