//! The storage that a draft's pod would find, once the claims that come with the draft had been made.

use schedlab_api::{Kind, Object, Value, json};

use crate::{Budget, Cluster, WriteOptions};

/// Long enough for a claim that binds at once to get its volume.
const SECONDS_TO_BIND: i64 = 2;
const WORK_TO_BIND: u64 = 50_000;

/// The kinds that a claim depends on, then claims.
const KINDS: [Kind; 6] = [
    Kind::CSI_DRIVER,
    Kind::CSI_NODE,
    Kind::CSI_STORAGE_CAPACITY,
    Kind::STORAGE_CLASS,
    Kind::PERSISTENT_VOLUME,
    Kind::PERSISTENT_VOLUME_CLAIM,
];

/// A copy of the cluster a moment after the draft's claims and its storage `companions` were created, if there are any.
/// The draft's claim templates are replaced by references to the claims made from them.
pub(crate) fn with_draft_storage(
    cluster: &Cluster,
    kind: &Kind,
    draft: &mut Value,
    companions: &[(Kind, Value)],
) -> Option<Cluster> {
    let namespace = draft.namespace().to_owned();
    let claims = claims_from_templates(cluster, kind, draft).unwrap_or_default();
    if claims.is_empty() && !companions.iter().any(|(kind, _)| KINDS.contains(kind)) {
        return None;
    }
    let mut future = cluster.clone();
    for kind in &KINDS {
        let written = companions.iter().filter(|(own, _)| own == kind).map(|(_, object)| object);
        for mut object in written.chain(claims.iter().filter(|_| *kind == Kind::PERSISTENT_VOLUME_CLAIM)).cloned() {
            if kind.namespaced && object.namespace().is_empty() && object["metadata"].is_object() {
                object["metadata"]["namespace"] = namespace.as_str().into();
            }
            // One that exists stays as it is, and one that is refused is reported in the text.
            _ = future.create(kind, object, WriteOptions::default());
        }
    }
    _ = future.advance(cluster.now().plus_seconds(SECONDS_TO_BIND), &mut Budget::new(WORK_TO_BIND));
    Some(future)
}

/// The claims of the next pod: one for each ephemeral volume, and for each of a StatefulSet's templates.
fn claims_from_templates(cluster: &Cluster, kind: &Kind, draft: &mut Value) -> Option<Vec<Value>> {
    let (name, namespace) = (draft.name().to_owned(), draft.namespace().to_owned());
    let templates = draft["spec"]["volumeClaimTemplates"].items().to_vec();
    let first = draft["spec"]["ordinals"]["start"].int().clamp(0, i32::MAX.into());
    let pod =
        (first..).map(|ordinal| format!("{name}-{ordinal}")).find(|pod| cluster.pod(&namespace, pod).is_none())?;
    let spec = draft.pointer_mut(&format!("{}/spec", kind.template_pointer()?))?.as_object_mut()?;
    let (mut volumes, mut claims) = (spec.get("volumes").map_or(&[][..], Value::items).to_vec(), Vec::new());
    let mut claim = |volume: &str, claim: String, template: &Value| {
        let metadata = json!({"name": claim, "annotations": template["metadata"]["annotations"]});
        claims.push(json!({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": metadata, "spec": template["spec"]}));
        json!({"name": volume, "persistentVolumeClaim": {"claimName": claim}})
    };
    for volume in volumes.iter_mut().filter(|volume| volume["ephemeral"].is_object()) {
        let own = volume["name"].text();
        *volume = claim(own, format!("{name}-{own}"), &volume["ephemeral"]["volumeClaimTemplate"]);
    }
    for template in &templates {
        volumes.retain(|volume| volume["name"] != template.name());
        volumes.push(claim(template.name(), format!("{}-{pod}", template.name()), template));
    }
    if !claims.is_empty() {
        spec.insert("volumes".to_owned(), volumes.into());
    }
    Some(claims)
}
