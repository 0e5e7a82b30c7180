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
    pub driver: &'static str,
    /// Whether the scheduler counts its disks against a node's limit.
    is_limited: bool,
    /// Whether its disks are attached to a node before they are mounted.
    is_attached: bool,
}

const fn disk(source: &'static str, disk: &'static str, plugin: &'static str, driver: &'static str) -> InTree {
    InTree { source, disk, plugin, driver, is_limited: true, is_attached: true }
}

static IN_TREE: [InTree; 7] = [
    disk("awsElasticBlockStore", "volumeID", "kubernetes.io/aws-ebs", "ebs.csi.aws.com"),
    disk("gcePersistentDisk", "pdName", "kubernetes.io/gce-pd", "pd.csi.storage.gke.io"),
    disk("azureDisk", "diskURI", "kubernetes.io/azure-disk", "disk.csi.azure.com"),
    disk("cinder", "volumeID", "kubernetes.io/cinder", "cinder.csi.openstack.org"),
    InTree {
        is_attached: false,
        ..disk("portworxVolume", "volumeID", "kubernetes.io/portworx-volume", "pxd.portworx.com")
    },
    InTree {
        is_limited: false,
        ..disk("vsphereVolume", "volumePath", "kubernetes.io/vsphere-volume", "csi.vsphere.vmware.com")
    },
    InTree {
        is_limited: false,
        is_attached: false,
        ..disk("azureFile", "shareName", "kubernetes.io/azure-file", "file.csi.azure.com")
    },
];

impl InTree {
    fn find(volume: &Value) -> Option<(&'static Self, &str)> {
        IN_TREE.iter().find_map(|each| Some((each, volume.get(each.source)?[each.disk].text())))
    }

    /// The plugin and the disk of a pod's volume, or of a PersistentVolume's spec, if it counts against a limit.
    pub(crate) fn of(volume: &Value) -> Option<(&'static Self, &str)> {
        Self::find(volume).filter(|(plugin, _)| plugin.is_limited)
    }

    /// The same, if it has to be attached.
    pub fn attached(volume: &Value) -> Option<(&'static Self, &str)> {
        Self::find(volume).filter(|(plugin, _)| plugin.is_attached)
    }

    /// The plugin with a name such as `kubernetes.io/aws-ebs`.
    pub fn of_provisioner(name: &str) -> Option<&'static Self> {
        IN_TREE.iter().find(|each| each.plugin == name)
    }

    /// The same, if its disks count against a limit.
    pub(crate) fn named(plugin: &str) -> Option<&'static Self> {
        Self::of_provisioner(plugin).filter(|plugin| plugin.is_limited)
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
