//! PersistentVolumeClaims: what they are bound to, or wait for.

use std::rc::Rc;

use schedlab_api::{Kind, Labels, Object, Quantity, json};
use schedlab_cluster::{Inspected, Pod};
use schedlab_explanation::why::Reason;
use schedlab_message::{Message, message, names};
use schedlab_scheduler::storage::{AccessModes, Claim, Mount, Standing};
use schedlab_scheduler::{PodSpec, Shape};

use crate::case::{Case, workload_of};
use crate::diagnosis::{Diagnosis, Health};
use crate::troubles::{self, Ailment};

/// How many volumes that do not suit a claim are told of.
const MOST_VOLUMES: usize = 4;

/// The claim as a pod that mounted it would find it.
fn mount(case: &Case, claim: Inspected) -> Option<Mount> {
    let spec = PodSpec::new(json!({"volumes": [{"persistentVolumeClaim": {"claimName": claim.name()}}]}));
    let shape = Shape { id: 0, namespace: claim.namespace().into(), labels: Labels::default(), spec: Rc::new(spec) };
    Mount::all(&shape, "", 0, case.cluster.snapshot().storage()).pop()
}

pub(super) fn examine<'a>(case: &Case<'a>, claim: Inspected<'a>, found: &mut Diagnosis<'a>) {
    let Some(mount) = mount(case, claim) else { return };
    let mut users: Vec<&Pod> = case.inspector.pods_using(claim.namespace(), claim.name());
    users.retain(|pod| !pod.is_finished());
    let (subject, count, pods) = (found.label(), users.len(), names(users.iter().map(|pod| pod.name())));
    let class = mount.claim.as_ref().map_or("", |claim| claim.class_name());
    let ailing = |wanted: &[Ailment]| {
        users.iter().find_map(|pod| Some((*pod, Ailment::of(case, pod).filter(|ailment| wanted.contains(ailment))?)))
    };
    let mut follow = None;
    match (mount.standing, mount.obstacle()) {
        (Standing::Terminating, _) if count > 0 => {
            found.stands(Health::Wrong, message!("pvc-deleted-in-use", subject, count, pods))
        }
        (standing, Some(obstacle)) => {
            let is_on_its_way = standing == Standing::Unbound
                && mount.class.as_ref().is_some_and(|class| class.provisions())
                && mount.claim.as_ref().is_some_and(|claim| claim.volume.is_none() && claim.selector.is_none())
                && case.now < claim.created().plus_seconds(60);
            found.stands(if is_on_its_way { Health::Underway } else { Health::Wrong }, obstacle);
        }
        (Standing::WaitsForConsumer, _) => {
            found.stands(Health::Held, message!("pvc-waits-for-pod", subject, class));
            follow = ailing(&[Ailment::Unscheduled, Ailment::Unmounted, Ailment::Landing]);
            if count == 0 {
                found.cause(message!("pvc-unused-is-normal"));
            }
        }
        _ => {
            found.stands(Health::Well, message!("pvc-bound", subject, volume = claim.spec()["volumeName"].text()));
            found.causes.extend(mount.tie().map(Reason::from));
            follow = ailing(&[Ailment::Unmounted, Ailment::Unscheduled]);
        }
    }
    if let Some((pod, ailment)) = follow.filter(|_| case.is_thorough) {
        let status = pod.status_text(case.now);
        found.causes.insert(0, message!("pvc-pod-waits", pod = pod.name(), status).into());
        let object = found.object.take();
        troubles::follow(case, ailment, pod, found);
        found.object = object;
        found.worsen(Health::Held);
    }
    let makes_volumes = mount.class.as_ref().is_some_and(|class| class.provisions());
    let is_free = matches!(mount.standing, Standing::Unbound | Standing::WaitsForConsumer) && !makes_volumes;
    if let Some(wanted) =
        mount.claim.as_ref().filter(|_| is_free && (case.is_thorough || found.health == Health::Wrong))
    {
        let volumes = case.inspector.objects(&Kind::PERSISTENT_VOLUME, None);
        case.cluster.charge_read(volumes.len() / 4);
        let named =
            volumes.into_iter().filter(|volume| wanted.volume.as_deref().is_none_or(|name| name == volume.name()));
        found.causes.extend(named.filter_map(|volume| mismatch(wanted, volume)).take(MOST_VOLUMES).map(Reason::from));
    }
    if count > 0 && mount.standing != Standing::Terminating {
        found.detail(message!("pvc-used-by", count, pods));
    }
    users.iter().for_each(|pod| found.relate(workload_of(pod)));
    found.pods = users;
}

/// Why a volume that nobody uses is not given to a claim.
fn mismatch(claim: &Claim, object: Inspected) -> Option<Message> {
    let (volume, spec) = (object.name(), object.spec());
    let (size, class) =
        (Quantity::from_value(&spec["capacity"]["storage"]).unwrap_or_default(), spec["storageClassName"].text());
    let holder = spec["claimRef"]["name"].as_str();
    Some(match object.status()["phase"].text() {
        "Bound" => return None,
        "Released" | "Failed" => message!("pvc-volume-released", volume, claim = holder.unwrap_or_default()),
        _ if holder.is_some_and(|name| *name != *claim.name) => {
            message!("pvc-volume-reserved", volume, claim = holder?)
        }
        _ if class != claim.class_name() => {
            let [has, wanted] = [class, claim.class_name()].map(|name| format!("storageClassName: \"{name}\""));
            message!("pvc-volume-differs", volume, has, wanted)
        }
        _ if size < claim.request => {
            message!("pvc-volume-small", volume, size = size.to_string(), wanted = claim.request.to_string())
        }
        _ if !AccessModes::new(&spec["accessModes"]).contains(claim.modes) => {
            message!(
                "pvc-volume-modes",
                volume,
                has = names(AccessModes::new(&spec["accessModes"]).names()),
                wanted = names(claim.modes.names())
            )
        }
        _ if (spec["volumeMode"] == "Block") != claim.is_block => {
            let mode = |is_block| if is_block { "volumeMode: Block" } else { "volumeMode: Filesystem" };
            message!("pvc-volume-differs", volume, has = mode(!claim.is_block), wanted = mode(claim.is_block))
        }
        _ => {
            let selector = claim.selector.as_ref().filter(|selector| !selector.matches(&object.body().labels()))?;
            message!("pvc-volume-labels", volume, selector = selector.to_string())
        }
    })
}
