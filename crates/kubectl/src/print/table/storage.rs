//! The columns of claims, volumes, storage classes and the CSI kinds.

use schedlab_api::{Kind, Object, Time, Value};

use super::{Cells, Table};
use crate::fields::{Fields, joined, or, plain};
use crate::storage::{access_modes, bound_size_and_modes, claim_of, class_of};

pub fn cells(kind: &Kind) -> Option<Cells> {
    Some(match (&*kind.group, &*kind.name) {
        ("", "PersistentVolumeClaim") => claim,
        ("", "PersistentVolume") => volume,
        ("storage.k8s.io", "StorageClass") => class,
        ("storage.k8s.io", "CSIDriver") => driver,
        ("storage.k8s.io", "CSINode") => node,
        ("storage.k8s.io", "VolumeAttachment") => attachment,
        _ => return None,
    })
}

fn phase(object: &Value, table: &mut Table) {
    let is_deleted = !object.at("metadata.deletionTimestamp").is_null();
    table.cell("STATUS", if is_deleted { "Terminating" } else { or(object.text_at("status.phase"), "Pending") });
}

fn classes(object: &Value, table: &mut Table) {
    table.cell("STORAGECLASS", class_of(object));
    table.cell("VOLUMEATTRIBUTESCLASS", object.at("spec.volumeAttributesClassName").as_str().unwrap_or("<unset>"));
}

fn age_and_mode(object: &Value, now: Time, table: &mut Table) {
    table.age(object, now);
    if table.wide {
        table.cell("VOLUMEMODE", or(object.text_at("spec.volumeMode"), "<unset>"));
    }
}

fn claim(claim: &Value, now: Time, table: &mut Table) {
    let (size, modes) = bound_size_and_modes(claim);
    phase(claim, table);
    table.cell("VOLUME", claim.text_at("spec.volumeName"));
    table.cell("CAPACITY", size);
    table.cell("ACCESS MODES", &modes);
    classes(claim, table);
    age_and_mode(claim, now, table);
}

fn volume(volume: &Value, now: Time, table: &mut Table) {
    table.cell("CAPACITY", volume.text_at("spec.capacity.storage"));
    table.cell("ACCESS MODES", &access_modes(volume.at("spec")));
    table.cell("RECLAIM POLICY", volume.text_at("spec.persistentVolumeReclaimPolicy"));
    phase(volume, table);
    table.cell("CLAIM", &claim_of(volume));
    classes(volume, table);
    table.cell("REASON", volume.text_at("status.reason"));
    age_and_mode(volume, now, table);
}

fn switch(header: &str, value: &Value, table: &mut Table) {
    table.cell(header, if value.flag() { "true" } else { "false" });
}

fn class(class: &Value, now: Time, table: &mut Table) {
    table.cell("PROVISIONER", class.text_at("provisioner"));
    table.cell("RECLAIMPOLICY", class.text_at("reclaimPolicy"));
    table.cell("VOLUMEBINDINGMODE", class.text_at("volumeBindingMode"));
    switch("ALLOWVOLUMEEXPANSION", class.at("allowVolumeExpansion"), table);
    table.age(class, now);
}

fn driver(driver: &Value, now: Time, table: &mut Table) {
    let spec = driver.at("spec");
    for field in ["attachRequired", "podInfoOnMount", "storageCapacity"] {
        switch(&field.to_ascii_uppercase(), spec.at(field), table);
    }
    let audiences = joined(spec.items_at("tokenRequests"), ",", &|request| plain(request.at("audience")));
    table.cell("TOKENREQUESTS", if spec.at("tokenRequests").is_null() { "<unset>" } else { &audiences });
    switch("REQUIRESREPUBLISH", spec.at("requiresRepublish"), table);
    table.optional("MODES", &joined(spec.items_at("volumeLifecycleModes"), ",", &plain));
    table.age(driver, now);
}

fn node(node: &Value, now: Time, table: &mut Table) {
    table.cell("DRIVERS", &node.items_at("spec.drivers").len().to_string());
    table.age(node, now);
}

fn attachment(attachment: &Value, now: Time, table: &mut Table) {
    table.cell("ATTACHER", attachment.text_at("spec.attacher"));
    table.cell("PV", attachment.text_at("spec.source.persistentVolumeName"));
    table.cell("NODE", attachment.text_at("spec.nodeName"));
    switch("ATTACHED", attachment.at("status.attached"), table);
    table.age(attachment, now);
}
