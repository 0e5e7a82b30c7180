//! VolumeBinding: a pod goes where its bound volumes can be reached, and where its other claims can get one.
//!
//! Upstream: `plugins/volumebinding/volume_binding.go`.

mod supply;

use std::rc::Rc;

use schedlab_api::release::changes::control_plane::STORAGE_CAPACITY_SCORING;
use schedlab_api::{FieldError, Labels, Object, Release, Value};
use schedlab_explanation::why::{NodeVerdict, Obstacle, Reason};
use schedlab_message::message;
use supply::{Lack, Supply, supplies};

use super::utilization_shape;
use crate::framework::{Objection, Plugin, PreFilter, Scope, State};
use crate::snapshot::NodeView;
use crate::storage::{Catalog, Item, Mount, Reservation, Standing, Volume, node_in_words};
use crate::{Candidate, ClusterEvent, NodeSpec, PodSpec, Point, Registration, Snapshot};

/// Its entry in the registry.
pub const PLUGIN: Registration = Registration {
    new,
    without_pre_filter: Some("not found"),
    judges_storage: true,
    ..Registration::new(
        "VolumeBinding",
        &[Point::PreFilter, Point::Filter, Point::PreScore, Point::Score, Point::Reserve, Point::PreBind],
    )
};

/// An objection's details have a bit for each of these.
const PHRASES: [&str; 4] = [
    "node(s) didn't match PersistentVolume's node affinity",
    "node(s) didn't find available persistent volumes to bind",
    "node(s) did not have enough free storage",
    "node(s) unavailable due to one or more pvc(s) bound to non-existent pv(s)",
];
const OUT_OF_REACH: u32 = 1;
const NO_VOLUME: u32 = 2;
const NO_ROOM: u32 = 4;
const VOLUME_IS_GONE: u32 = 8;

struct VolumeBinding {
    timeout_seconds: i64,
    /// The score for each utilization, in the releases that score.
    shape: Option<Rc<[(i64, i64)]>>,
}

fn new(args: &Value, release: Release, errors: &mut Vec<FieldError>) -> Rc<dyn Plugin> {
    let timeout_seconds = args["bindTimeoutSeconds"].as_i64().unwrap_or(600);
    if timeout_seconds < 0 {
        let why = "invalid BindTimeoutSeconds, should not be a negative value";
        errors.push(FieldError::invalid("bindTimeoutSeconds", &args["bindTimeoutSeconds"], why));
    }
    if !args["shape"].is_null() && !release.has(STORAGE_CAPACITY_SCORING) {
        let why = "unexpected field `shape`, remove it or turn on the feature gate StorageCapacityScoring";
        errors.push(FieldError::invalid("shape", &args["shape"], why));
    }
    let shape = release.has(STORAGE_CAPACITY_SCORING).then(|| match args["shape"].items() {
        [] => Rc::from([(0, 100), (100, 0)]),
        _ => utilization_shape::read(&args["shape"], "shape", release, errors).into(),
    });
    Rc::new(VolumeBinding { timeout_seconds, shape })
}

/// Upstream's words, if the claim is in no state to be used.
fn refusal(mount: &Mount, candidate: &Candidate) -> Option<String> {
    let (name, namespace) = (&mount.claim_name, &candidate.shape.namespace);
    Some(match mount.standing {
        Standing::Missing if mount.is_ephemeral => {
            format!("waiting for ephemeral volume controller to create the persistentvolumeclaim \"{name}\"")
        }
        Standing::Missing => format!("persistentvolumeclaim \"{name}\" not found"),
        Standing::Lost => {
            let volume = mount.claim.as_ref()?.volume.as_deref().unwrap_or_default();
            format!("persistentvolumeclaim \"{name}\" bound to non-existent persistentvolume \"{volume}\"")
        }
        Standing::Terminating => format!("persistentvolumeclaim \"{name}\" is being deleted"),
        Standing::Foreign => {
            format!("PVC {namespace}/{name} was not created for pod {namespace}/{} (pod is not owner)", candidate.name)
        }
        Standing::Unbound | Standing::WaitsForConsumer | Standing::Bound => return None,
    })
}

impl Plugin for VolumeBinding {
    fn pre_filter(&self, candidate: &Candidate, snapshot: &Snapshot) -> PreFilter {
        let mounts = Mount::of(candidate, snapshot.storage());
        let unbound = || {
            let is_unbound = mounts.iter().any(|mount| mount.standing == Standing::Unbound);
            is_unbound.then(|| "pod has unbound immediate PersistentVolumeClaims".to_owned())
        };
        let why = mounts.iter().find_map(|mount| refusal(mount, candidate)).or_else(unbound);
        why.map_or(PreFilter::AllNodes, PreFilter::Refuse)
    }

    fn prepare(&self, candidate: &Candidate, snapshot: &Snapshot) -> Option<Box<dyn State>> {
        (!candidate.shape.spec.claims.is_empty()).then(|| Box::new(self.claims(candidate, snapshot)) as _)
    }

    fn reserve(&self, candidate: &Candidate, node: &NodeSpec, snapshot: &Snapshot) -> Option<Reservation> {
        let Claims { waiting, .. } = self.claims(candidate, snapshot);
        let choice = |(mount, supply): (&Mount, Supply)| {
            let volume = if let Supply::Existing(volume) = supply { Some(volume.name.clone()) } else { None };
            Some((mount.claim.clone()?, volume))
        };
        let claims: Vec<_> = supplies(&waiting, node, snapshot.storage()).into_iter().filter_map(choice).collect();
        let has_chosen = !claims.is_empty() && candidate.profile.runs(&PLUGIN, Point::Filter);
        has_chosen.then_some(Reservation { claims, timeout_seconds: self.timeout_seconds })
    }

    fn queueing_hint(&self, candidate: &Candidate, event: ClusterEvent, _: &Snapshot) -> bool {
        let ClusterEvent::Storage { old, new: Some(new) } = event else { return event.may_be_new_or_relabelled_node() };
        match (old, new) {
            (_, Item::Claim(claim)) => candidate.uses(claim),
            (_, Item::Volume(_)) | (None, Item::Class(_) | Item::CsiNode(_) | Item::Capacity(_)) => true,
            (Some(Item::Class(old)), Item::Class(new)) => old.topologies != new.topologies,
            (Some(Item::CsiNode(old)), Item::CsiNode(new)) => old.migrated_plugins != new.migrated_plugins,
            (Some(Item::Capacity(old)), Item::Capacity(new)) => new.largest > old.largest,
            // Upstream looks only at the pod's inline volumes, and not at the drivers of its claims.
            (Some(Item::Driver(old)), Item::Driver(new)) if old.reports_capacity && !new.reports_capacity => {
                candidate.shape.spec.json["volumes"].items().iter().any(|volume| volume["csi"]["driver"] == *new.name)
            }
            _ => false,
        }
    }

    fn advantage(&self, _: &PodSpec, _: &NodeVerdict) -> Option<Reason> {
        let text = message!("score-storage");
        Some(PLUGIN.reason(text, Some("spec.volumes".to_owned())))
    }
}

impl VolumeBinding {
    fn claims(&self, candidate: &Candidate, snapshot: &Snapshot) -> Claims {
        let (mut waiting, mut others) = (Vec::<Mount>::new(), Vec::new());
        let size = |mount: &Mount| mount.claim.as_ref().map(|claim| claim.request);
        for mount in Mount::of(candidate, snapshot.storage()) {
            if mount.standing != Standing::WaitsForConsumer {
                others.push(mount);
            } else if waiting.iter().all(|other| other.claim_name != mount.claim_name) {
                waiting.insert(waiting.partition_point(|other| size(other) <= size(&mount)), mount);
            }
        }
        Claims { waiting, others, shape: self.shape.clone() }
    }
}

#[derive(Clone)]
struct Claims {
    /// Those that wait for the pod to have a node, the smallest first.
    waiting: Vec<Mount>,
    others: Vec<Mount>,
    shape: Option<Rc<[(i64, i64)]>>,
}

impl Claims {
    /// The bytes asked for and on offer, by class. Existing volumes count if the pod gets any, and else the room for new ones.
    fn usage<'a>(&'a self, node: &NodeSpec, catalog: &'a Catalog) -> Vec<(&'a str, i64, i64)> {
        let supplies = supplies(&self.waiting, node, catalog);
        let binds = supplies.iter().any(|(_, supply)| matches!(supply, Supply::Existing(_)));
        let mut usage = Vec::<(&str, i64, i64)>::new();
        for (mount, supply) in supplies {
            let Some(claim) = &mount.claim else { continue };
            let known = usage.iter().position(|(class, ..)| *class == claim.class_name());
            let (_, asked, offered) = known.map(|place| usage[place]).unwrap_or_default();
            let offered = match supply {
                Supply::Existing(volume) => offered.saturating_add(volume.capacity.value()),
                Supply::New(Some(room)) if !binds => room.free.value(),
                _ => continue,
            };
            known.map(|place| usage.remove(place));
            usage.push((claim.class_name(), asked.saturating_add(claim.request.value()), offered));
        }
        usage
    }
}

impl State for Claims {
    fn scope(&self) -> Scope {
        Scope::Pod
    }

    fn filter(&self, view: NodeView) -> Option<Objection> {
        let node = view.spec()?;
        let bound = self.others.iter().filter(|mount| mount.standing == Standing::Bound).find_map(|mount| {
            let Some(volume) = &mount.volume else { return Some(VOLUME_IS_GONE) };
            (!volume.is_reachable_from(&node.labels)).then_some(OUT_OF_REACH)
        });
        let unbound = supplies(&self.waiting, node, view.storage).into_iter().find_map(|(_, supply)| match supply {
            Supply::Lacking(Lack::Room) => Some(NO_ROOM),
            Supply::Lacking(_) => Some(NO_VOLUME),
            _ => None,
        });
        let details = bound.unwrap_or(0) | unbound.unwrap_or(0);
        (details != 0).then_some(Objection { details, ..Objection::unresolvable("") })
    }

    fn phrases(&self, objection: Objection) -> Vec<String> {
        let raised = PHRASES.iter().enumerate().filter(|(bit, _)| objection.details & 1 << bit != 0);
        raised.map(|(_, phrase)| (*phrase).to_owned()).collect()
    }

    fn reasons(&self, view: NodeView, _: &Snapshot) -> Vec<Reason> {
        let Some(node) = view.spec() else { return Vec::new() };
        let bound = self.others.iter().filter_map(|mount| match mount.obstacle() {
            Some(text) => Some(PLUGIN.objection(
                Obstacle::Claim { name: mount.claim_name.to_string() },
                text,
                Some(mount.field()),
            )),
            None => out_of_reach(mount, mount.volume.as_ref()?, &node.labels),
        });
        let unbound = supplies(&self.waiting, node, view.storage).into_iter().filter_map(|(mount, supply)| {
            let Supply::Lacking(lack) = supply else { return None };
            let text = lack.in_words(mount, node, view.storage)?;
            let headline = matches!(lack, Lack::Provisioner)
                .then(|| Box::new(message!("headline-no-volume", claim = mount.claim_name)));
            let obstacle = match lack {
                Lack::Elsewhere => Obstacle::VolumeElsewhere,
                Lack::Topology => Obstacle::Label,
                Lack::Provisioner | Lack::Room => Obstacle::Other,
            };
            Some(Reason { headline, ..PLUGIN.objection(obstacle, text, Some(mount.field())) })
        });
        bound.chain(unbound).collect()
    }

    fn scores(&self) -> bool {
        self.shape.is_some() && !self.waiting.is_empty()
    }

    /// The mean of the classes' scores.
    fn score(&self, view: NodeView) -> i32 {
        let Some((shape, node)) = self.shape.as_ref().zip(view.spec()) else { return 0 };
        let score = |&(_, asked, offered): &(&str, i64, i64)| {
            let percent = if offered <= 0 || asked > offered { 100 } else { asked.saturating_mul(100) / offered };
            utilization_shape::score_on(shape, percent)
        };
        let usage = self.usage(node, view.storage);
        let (sum, classes) = (usage.iter().map(score).sum::<i64>(), usage.len() as i64);
        (sum + classes / 2).checked_div(classes).unwrap_or(0) as i32
    }
}

fn out_of_reach(mount: &Mount, volume: &Volume, node: &Labels) -> Option<Reason> {
    let terms = volume.node_terms.as_ref().filter(|_| !volume.is_reachable_from(node))?;
    let unmet = terms.iter().flat_map(|term| &term.expressions).find(|each| !each.admits(node.get(&each.key)));
    let text = match unmet {
        Some(unmet) => {
            let (claim, place, node) = (&mount.claim_name, volume.place()?, node_in_words(&unmet.key, node));
            message!("filter-volume-affinity", claim, place, volume = volume.name, node)
        }
        None => mount.tie()?,
    };
    let reason = PLUGIN.objection(Obstacle::VolumeElsewhere, text, Some(mount.field()));
    Some(Reason { label: unmet.map(|each| each.key.clone()), ..reason })
}
