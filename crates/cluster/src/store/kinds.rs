//! The kinds that are not built in.

use schedlab_api::{Kind, Object, Release};

use crate::object::Stored;

/// Those that have been defined or used.
#[derive(Clone, Default)]
pub(crate) struct CustomKinds(Vec<Kind>);

impl CustomKinds {
    /// The built-in kinds of a release, and then these.
    pub fn all(&self, release: Release) -> Vec<Kind> {
        Kind::builtins().iter().filter(|kind| kind.is_served_in(release)).chain(&self.0).cloned().collect()
    }

    /// The kind that a manifest names. A kind of a group that Kubernetes does not own needs no definition.
    pub fn resolve(&self, api_version: &str, kind: &str, release: Release) -> Option<Kind> {
        Kind::builtin(api_version, kind).filter(|kind| kind.is_served_in(release)).or_else(|| {
            let custom = Kind::custom(api_version, kind);
            let is_foreign =
                custom.group.contains('.') && !Kind::builtins().iter().any(|builtin| builtin.group == custom.group);
            self.find(&custom).cloned().or((is_foreign && !kind.is_empty()).then_some(custom))
        })
    }

    fn find(&self, kind: &Kind) -> Option<&Kind> {
        self.0.iter().find(|known| known.group == kind.group && known.name == kind.name)
    }

    pub(super) fn learn_from(&mut self, object: &Stored) {
        let kind = if object.is(&Kind::CUSTOM_RESOURCE_DEFINITION) {
            let (spec, names) = (&object.body()["spec"], &object.body()["spec"]["names"]);
            let api_version = format!("{}/{}", spec["group"].text(), spec["versions"][0]["name"].text());
            Kind {
                plural: names["plural"].text().to_owned().into(),
                namespaced: spec["scope"] != "Cluster",
                ..Kind::custom(&api_version, names["kind"].text())
            }
        } else if Kind::builtins().iter().any(|builtin| object.is(builtin)) {
            return;
        } else {
            Kind::clone(&object.kind)
        };
        if self.find(&kind).is_none() {
            self.0.push(kind);
        }
    }
}
