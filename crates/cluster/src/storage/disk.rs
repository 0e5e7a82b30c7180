//! The storage behind a volume, as a CSI driver knows it.
//!
//! Upstream: `pkg/volume/csi/csi_plugin.go` and `k8s.io/csi-translation-lib`.

use std::rc::Rc;

use schedlab_api::{Kind, Object};
use schedlab_scheduler::storage::{AccessModes, InTree};

use crate::object::Stored;
use crate::store::Store;

#[derive(Clone, Debug)]
pub(crate) struct Disk {
    /// The name of its PersistentVolume.
    pub volume: Rc<str>,
    pub driver: Rc<str>,
    pub handle: Rc<str>,
    /// Whether only one node at a time may have it.
    pub is_exclusive: bool,
}

impl Disk {
    /// `None` for a volume that has no driver, such as a local one.
    pub fn of(volume: &Stored) -> Option<Self> {
        let spec = &volume.body()["spec"];
        let own = spec["csi"]["driver"].as_str().map(|driver| (driver, spec["csi"]["volumeHandle"].text()));
        let migrated = || InTree::attached(spec).map(|(plugin, disk)| (plugin.driver, disk));
        let (driver, handle) = own.or_else(migrated)?;
        let is_exclusive = !AccessModes::new(&spec["accessModes"]).allows_many_nodes();
        Some(Self { volume: volume.name.clone(), driver: driver.into(), handle: handle.into(), is_exclusive })
    }

    /// It does unless its CSIDriver says otherwise.
    pub fn needs_attaching(&self, store: &Store) -> bool {
        let driver = store.objects().named(&Kind::CSI_DRIVER, "", &self.driver);
        driver.is_none_or(|driver| driver.body()["spec"]["attachRequired"] != false)
    }

    /// Its name in a node's status.
    pub fn unique_name(&self) -> String {
        format!("kubernetes.io/csi/{}^{}", self.driver, self.handle)
    }
}
