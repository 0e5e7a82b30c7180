//! Typed views of what CSI drivers tell the scheduler.

use std::rc::Rc;

use schedlab_api::{Object, Quantity, Selector, Value};

/// A volume plugin that was once part of Kubernetes, and whose work a CSI driver does.
#[derive(Debug, PartialEq)]
pub struct InTree {
    /// Its field in a volume.
    source: &'static str,
    /// The field there that names the disk.
    disk: &'static str,
    pub(crate) plugin: &'static str,
    pub(crate) driver: &'static str,
}

const fn in_tree(source: &'static str, disk: &'static str, plugin: &'static str, driver: &'static str) -> InTree {
    InTree { source, disk, plugin, driver }
}

static IN_TREE: [InTree; 5] = [
    in_tree("awsElasticBlockStore", "volumeID", "kubernetes.io/aws-ebs", "ebs.csi.aws.com"),
    in_tree("gcePersistentDisk", "pdName", "kubernetes.io/gce-pd", "pd.csi.storage.gke.io"),
    in_tree("azureDisk", "diskURI", "kubernetes.io/azure-disk", "disk.csi.azure.com"),
    in_tree("cinder", "volumeID", "kubernetes.io/cinder", "cinder.csi.openstack.org"),
    in_tree("portworxVolume", "volumeID", "kubernetes.io/portworx-volume", "pxd.portworx.com"),
];

impl InTree {
    /// The plugin and the disk of a pod's volume, or of a PersistentVolume's spec.
    pub(crate) fn of(volume: &Value) -> Option<(&'static Self, &str)> {
        IN_TREE.iter().find_map(|each| Some((each, volume.get(each.source)?[each.disk].text())))
    }

    pub(crate) fn named(plugin: &str) -> Option<&'static Self> {
        IN_TREE.iter().find(|each| each.plugin == plugin)
    }
}

/// The drivers on one node.
#[derive(Debug, PartialEq)]
pub struct CsiNode {
    pub name: Rc<str>,
    /// Each with the number of volumes that it can attach, if there is a limit.
    pub drivers: Vec<(String, Option<i64>)>,
    /// The in-tree plugins whose volumes go to a driver there, with commas between them.
    pub migrated_plugins: String,
}

impl CsiNode {
    /// Reads a CSINode.
    pub fn new(node: &Value) -> Self {
        let driver = |driver: &Value| (driver["name"].text().to_owned(), driver["allocatable"]["count"].as_i64());
        let migrated = node.annotation("storage.alpha.kubernetes.io/migrated-plugins");
        Self {
            name: node.name().into(),
            drivers: node["spec"]["drivers"].items().iter().map(driver).collect(),
            migrated_plugins: migrated.unwrap_or_default().to_owned(),
        }
    }

    pub(crate) fn limit(&self, driver: &str) -> Option<i64> {
        self.drivers.iter().find(|(name, _)| name == driver)?.1
    }

    pub(crate) fn has_migrated(&self, in_tree: &InTree) -> bool {
        self.migrated_plugins.split(',').any(|plugin| plugin == in_tree.plugin)
    }
}

/// What a driver asks of the scheduler.
#[derive(Debug, PartialEq)]
pub struct Driver {
    pub name: Rc<str>,
    /// A new volume needs a CSIStorageCapacity with room for it.
    pub reports_capacity: bool,
    /// A node whose CSINode does not list it cannot take its volumes.
    pub must_be_installed: bool,
}

impl Driver {
    /// Reads a CSIDriver.
    pub fn new(driver: &Value) -> Self {
        Self {
            name: driver.name().into(),
            reports_capacity: driver["spec"]["storageCapacity"].flag(),
            must_be_installed: driver["spec"]["preventPodSchedulingIfMissing"].flag(),
        }
    }
}

/// The room for new volumes of one class on some nodes.
#[derive(Debug, PartialEq)]
pub struct Capacity {
    pub namespace: Rc<str>,
    pub name: Rc<str>,
    pub class: Rc<str>,
    pub nodes: Selector,
    pub free: Quantity,
    /// The size of the largest volume that can be made.
    pub largest: Option<Quantity>,
}

impl Capacity {
    /// Reads a CSIStorageCapacity.
    pub fn new(capacity: &Value) -> Self {
        let free = Quantity::from_value(&capacity["capacity"]);
        Self {
            namespace: capacity.namespace().into(),
            name: capacity.name().into(),
            class: capacity["storageClassName"].text().into(),
            nodes: capacity.get("nodeTopology").map_or_else(Selector::nothing, Selector::from_value),
            free: free.unwrap_or_default(),
            largest: Quantity::from_value(&capacity["maximumVolumeSize"]).or(free),
        }
    }
}

/// A volume that is attached to a node, or is about to be.
#[derive(Debug, PartialEq)]
pub struct Attachment {
    pub name: Rc<str>,
    pub driver: Rc<str>,
    pub node: Rc<str>,
    pub volume: Rc<str>,
}

impl Attachment {
    /// Reads a VolumeAttachment.
    pub fn new(attachment: &Value) -> Self {
        let spec = &attachment["spec"];
        Self {
            name: attachment.name().into(),
            driver: spec["attacher"].text().into(),
            node: spec["nodeName"].text().into(),
            volume: spec["source"]["persistentVolumeName"].text().into(),
        }
    }
}
