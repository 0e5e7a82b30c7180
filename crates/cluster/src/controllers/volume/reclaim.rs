//! What the binder does with a volume whose claim is gone: it follows the reclaim policy.
//!
//! Upstream: `pkg/controller/volume/persistentvolume/pv_controller.go` and `pkg/volume/hostpath/host_path.go`.

use std::rc::Rc;

use schedlab_api::Object;

use super::PROVISIONED_BY;
use super::binder::{SOURCE, set_phase, unbind};
use crate::object::Stored;
use crate::storage::{Disk, VolumePhase, VolumeStatus};
use crate::store::Store;
use crate::{Cascade, server};

pub(super) fn reclaim(volume: &Rc<Stored>, store: &mut Store) {
    if VolumePhase::of(volume) != VolumePhase::Failed {
        set_phase(volume, VolumePhase::Released, store);
    }
    let spec = &volume.body()["spec"];
    match spec["persistentVolumeReclaimPolicy"].text() {
        "Delete" => delete(volume, store),
        "Recycle" if spec["hostPath"].is_object() || spec["nfs"].is_object() => {
            store.report((&**volume).into(), SOURCE, "VolumeRecycled", "Volume recycled".into());
            unbind(volume, store);
        }
        "Recycle" => fail(volume, "VolumeFailedRecycle", "No recycler plugin found for the volume!".to_owned(), store),
        _ => {}
    }
}

/// A volume that has a driver is left to it. Kubernetes itself can delete only a host's directory under `/tmp`.
fn delete(volume: &Rc<Stored>, store: &mut Store) {
    let maker = volume.body().annotation(PROVISIONED_BY).unwrap_or_default();
    if Disk::of(volume).is_some() || !maker.is_empty() && !maker.starts_with("kubernetes.io/") {
        return;
    }
    let why = match volume.body()["spec"]["hostPath"]["path"].as_str() {
        Some(path) if path.split_once("/tmp/").is_some_and(|(_, rest)| !rest.is_empty()) => {
            return server::delete_object(store, volume.uid, Cascade::Background);
        }
        Some(path) => format!("host_path deleter only supports /tmp/.+ but received provided {path}"),
        None => format!(
            "error getting deleter volume plugin for volume \"{}\": no deletable volume plugin matched",
            volume.name
        ),
    };
    fail(volume, "VolumeFailedDelete", why, store);
}

fn fail(volume: &Rc<Stored>, reason: &'static str, message: String, store: &mut Store) {
    if VolumePhase::of(volume) != VolumePhase::Failed {
        store.warn((&**volume).into(), SOURCE, reason, message.as_str().into());
        store.set_status(volume, VolumeStatus { phase: VolumePhase::Failed, message: Some(message), since: store.now });
    }
}
