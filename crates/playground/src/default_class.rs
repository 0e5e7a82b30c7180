//! The offer of a default StorageClass, for a claim that names no class.

use schedlab_api::{Kind, Object, Value};
use schedlab_cluster::{Cluster, Pod, Query};
use schedlab_message::{Message, message};
use schedlab_protocol::{Action, Offer, Remedy};
use schedlab_scenario::quote;

const DEFAULT_MARK: &str = "storageclass.kubernetes.io/is-default-class";
const MAX_OFFERS: usize = 2;

/// Offers the classes that can make volumes, or else a new one. Nothing, unless a claim of the pod waits for one.
pub(crate) fn offers(cluster: &Cluster, pod: &Pod) -> Vec<Offer> {
    if !cluster.volumes_of(pod).iter().any(|volume| volume.awaits_default_class) {
        return Vec::new();
    }
    let classes = cluster.list(&Kind::STORAGE_CLASS, &Query::default()).unwrap_or_default();
    if classes.iter().any(|class| class.annotation(DEFAULT_MARK) == Some("true")) {
        return Vec::new();
    }
    let provisioning = classes.iter().filter(|class| class["provisioner"] != "kubernetes.io/no-provisioner");
    let offers: Vec<Offer> = provisioning.take(MAX_OFFERS).map(|class| promote(class.name())).collect();
    if offers.is_empty() { vec![add(&classes)] } else { offers }
}

fn offer(label: Message, commands: String) -> Offer {
    Offer { label, remedy: Remedy::Act(Action::Run(commands)) }
}

fn promote(name: &str) -> Offer {
    let command = format!("kubectl annotate storageclass {} {DEFAULT_MARK}=true --overwrite", quote(name));
    offer(message!("offer-make-default-class", name), command)
}

fn add(classes: &[Value]) -> Offer {
    let mut name = "standard".to_owned();
    while classes.iter().any(|class| class.name() == name) {
        name += "-csi";
    }
    let commands = format!(
        "kubectl apply -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: {name}
  annotations:
    {DEFAULT_MARK}: \"true\"
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
EOF
"
    );
    offer(message!("offer-add-default-class"), commands)
}
