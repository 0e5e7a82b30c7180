//! A packed dump is no file to read. In its place the editor has a tab for each workload that the user looks at.
//!
//! The tab holds what `kubectl edit` would show, and its name says which object that is: `web.shop.deployment.yaml`.

use schedlab_cluster::{Cluster, Pod};
use schedlab_protocol::{File, Viewport};
use schedlab_scenario::Run;
use schedlab_scenario::import::is_packed;

/// More tabs than this no longer fit. One that was changed is a draft or a file, and stays.
const MOST_REMEMBERED: usize = 4;

/// The names of the tabs that the user has opened, oldest first.
#[derive(Default)]
pub(crate) struct WorkloadTabs(Vec<String>);

impl WorkloadTabs {
    /// Those that were opened, and the selection's. If the editor `is_empty`, there is one to begin with.
    pub(crate) fn files(&mut self, run: &Run, viewport: &Viewport, is_empty: bool) -> Vec<File> {
        if !has_packed_dump(run) {
            return Vec::new();
        }
        let cluster = run.cluster();
        let first = || {
            let own = cluster.pods().find(|pod| pod.namespace() != "kube-system");
            own.or_else(|| cluster.pods().next()).filter(|_| is_empty).map(name_for_pod)
        };
        let open = viewport.file.clone().or_else(|| self.0.is_empty().then(first)?);
        if let Some(open) = open.filter(|name| !self.0.contains(name) && text_of(name, cluster).is_some()) {
            self.0.drain(..usize::from(self.0.len() == MOST_REMEMBERED));
            self.0.push(open);
        }
        let selected = match (&viewport.selected, &viewport.subject) {
            (Some(pod), _) => cluster.pod(&pod.namespace, &pod.name).map(name_for_pod),
            (None, Some(subject)) => Some(name_for(&subject.kind, &subject.namespace, &subject.name)),
            (None, None) => None,
        };
        let names = self.0.iter().chain(selected.as_ref().filter(|name| !self.0.contains(name)));
        let unwritten = names.filter(|name| !run.files().contains_key(*name));
        unwritten.filter_map(|name| Some(File { name: name.clone(), text: text_of(name, cluster)?.into() })).collect()
    }
}

/// Whether a file is such a tab, so that saving it replaces its object.
pub(crate) fn is_one(name: &str, run: &Run) -> bool {
    has_packed_dump(run) && text_of(name, run.cluster()).is_some()
}

fn has_packed_dump(run: &Run) -> bool {
    run.files().values().any(|text| is_packed(text))
}

fn name_for_pod(pod: &Pod) -> String {
    name_for(&pod.workload().kind, pod.namespace(), &pod.workload().name)
}

fn name_for(kind: &str, namespace: &str, name: &str) -> String {
    format!("{name}.{namespace}.{}.yaml", kind.to_ascii_lowercase())
}

fn text_of(file: &str, cluster: &Cluster) -> Option<String> {
    let (rest, kind) = file.strip_suffix(".yaml")?.rsplit_once('.')?;
    let (name, namespace) = rest.rsplit_once('.').filter(|(_, namespace)| !namespace.is_empty())?;
    let arguments = ["edit".to_owned(), format!("{kind}/{name}"), format!("--namespace={namespace}")];
    schedlab_kubectl::edit_target(&arguments, cluster)?.ok().map(|(_, text)| text)
}
