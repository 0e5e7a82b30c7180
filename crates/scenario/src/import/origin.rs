//! Which Kubernetes release a dump comes from.

use schedlab_api::{Object, Release, Value, yaml};
use schedlab_message::{Message, message};

use super::{Dump, is_node, members};

/// The release of a dump's newest kubelet. Its control plane is at least as new.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    minor: u32,
}

impl Origin {
    /// `None` unless the text has a node that gives its kubelet's version.
    pub fn of_text(text: &str) -> Option<Origin> {
        if !text.contains("kubeletVersion") {
            return None;
        }
        Dump::read_any(text).map_or_else(
            |_| yaml::load_prefix(text).0.iter().filter_map(|document| Origin::of(members(&document.value))).max(),
            |dump| dump.origin,
        )
    }

    pub(crate) fn of(objects: &[Value]) -> Option<Origin> {
        let minor = |node: &Value| Release::minor_of(node["status"]["nodeInfo"]["kubeletVersion"].text());
        objects.iter().filter(|object| is_node(object)).filter_map(minor).max().map(|minor| Origin { minor })
    }

    /// The nearest release that is simulated.
    pub fn release(self) -> Release {
        Release::nearest(self.minor)
    }

    /// What to tell someone who runs the dump on `used`, unless that is its own release.
    pub fn note(self, used: Release) -> Option<Message> {
        let (own, nearest, used) = (format!("1.{}", self.minor), self.release().name(), used.name());
        (own != used).then(|| match used == nearest {
            true => message!("dump-nearest-release", own, used),
            false => message!("dump-other-release", own, used, nearest),
        })
    }
}
