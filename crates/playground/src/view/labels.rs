//! Which of a node's labels its card shows. A node of a managed cluster has dozens, and few of them matter.

use schedlab_api::compact::BTreeSet;
use schedlab_cluster::Node;
use schedlab_protocol::{LabelChip, LabelShown};
use schedlab_session::Session;

pub(super) const ZONE: &str = "topology.kubernetes.io/zone";
pub(super) const HOSTNAME: &str = "kubernetes.io/hostname";

const USUAL: [&str; 6] =
    [HOSTNAME, "kubernetes.io/os", "kubernetes.io/arch", "beta.kubernetes.io/os", "beta.kubernetes.io/arch", ZONE];

/// With no more labels than this besides the usual ones, none is folded.
const FEW: usize = 4;

/// The keys that some pod's rule reads, or that the script's own commands set.
pub(super) struct KeysInUse(BTreeSet<String>);

impl KeysInUse {
    pub(super) fn of(session: &Session) -> KeysInUse {
        let (mut keys, mut shapes) = (BTreeSet::<&str>::new(), BTreeSet::new());
        for spec in session.run().cluster().pods().filter(|pod| shapes.insert(pod.shape().id)).map(|pod| pod.spec()) {
            let preferred = spec.preferred_node_terms.iter().map(|(_, term)| term);
            let terms = spec.required_node_terms.iter().flatten().chain(preferred);
            keys.extend(terms.flat_map(|term| &term.expressions).map(|requirement| requirement.key.as_str()));
            keys.extend(spec.node_selector.iter().map(|(key, _)| key));
            keys.extend(spec.pod_terms.iter().map(|term| term.topology_key.as_str()));
            keys.extend(spec.spread.iter().map(|constraint| constraint.topology_key.as_str()));
        }
        let stages = session.script().commands().iter().flat_map(|command| command.possible_stages());
        for word in stages.filter(|stage| stage.args.iter().any(|word| word == "label")).flat_map(|stage| &stage.args) {
            keys.extend(word.split_once('=').map(|(key, _)| key));
        }
        KeysInUse(keys.into_iter().map(str::to_owned).collect())
    }
}

/// A node's labels. `in_use` is asked only if there are many.
pub(super) fn chips<'a>(node: &Node, in_use: impl FnOnce() -> &'a KeysInUse) -> Vec<LabelChip> {
    let is_crowded = node.labels().iter().filter(|(key, _)| !USUAL.contains(key)).count() > FEW;
    let in_use = is_crowded.then(in_use);
    let chip = |(key, value): (&str, &str)| {
        let shown = match in_use {
            _ if USUAL.contains(&key) => LabelShown::Usual,
            Some(KeysInUse(keys)) if !keys.contains(key) => LabelShown::Folded,
            _ => LabelShown::Yes,
        };
        LabelChip { label: format!("{key}={value}"), shown }
    };
    node.labels().iter().map(chip).collect()
}
