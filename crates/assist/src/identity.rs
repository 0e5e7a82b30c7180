//! Whether `apiVersion` and `kind` name something that exists.

use schedlab_api::{Kind, Release, names};

use crate::diagnostic::{Diagnostic, Fix, mark};
use crate::manifest::Candidate;

/// Why the candidate is not an object of a known or custom kind, if it is not.
pub(crate) fn check(candidate: &Candidate, release: Release) -> Option<Diagnostic> {
    let &Candidate { api_version, kind, node, value } = candidate;
    if !value.is_object() {
        let message = "This is not a Kubernetes object, which is a map with apiVersion, kind and metadata.";
        return Some(Diagnostic::error("not-an-object", mark(node), message.to_owned()));
    }
    if let Some(missing) = [("apiVersion", api_version), ("kind", kind)].iter().find(|(_, text)| text.is_empty()) {
        return Some(missing_field(candidate, missing.0));
    }
    let group = api_version.rsplit_once('/').map_or("", |(group, _)| group);
    let is_custom = group.contains('.') && !Kind::builtins().iter().any(|known| known.group == group);
    let builtin = Kind::builtin(api_version, kind);
    if is_custom || builtin.as_ref().is_some_and(|kind| kind.is_served_in(release)) {
        return None;
    }
    let problem = format!("Kubernetes {} has no kind \"{kind}\" in version \"{api_version}\"", release.name());
    if let Some(later) = builtin.and_then(|kind| kind.later_release(release)) {
        let message = format!("{problem}. It came with {}; to use it, {}.", later.name(), later.how_to_use());
        let diagnostic = Diagnostic::error("unknown-kind", mark(node.nearest("kind").0), message);
        return Some(Diagnostic { wanted_release: Some(later), ..diagnostic });
    }
    let meant = names::nearest(
        kind,
        Kind::builtins().iter().filter(|known| known.is_served_in(release)).map(|known| &*known.name),
    );
    let (field, advice, fix) = match meant.and_then(|meant| Kind::builtins().iter().find(|known| known.name == meant)) {
        Some(known) if known.name == kind => {
            let version = known.api_version();
            // An object written for an older version may need other changes too.
            ("apiVersion", format!("; a {kind} is in {version}."), Some((version, !api_version.contains("beta"))))
        }
        Some(known) => ("kind", format!("; did you mean \"{}\"?", known.name), Some((known.name.to_string(), true))),
        None => ("kind", ".".to_owned(), None),
    };
    let fix =
        fix.zip(node.find(field)).map(|((text, is_safe), field)| Fix::change_to(field.value_span(), &text, is_safe));
    Some(Diagnostic::error("unknown-kind", mark(node.nearest(field).0), problem + &advice).with_fixes(fix))
}

fn missing_field(candidate: &Candidate, name: &str) -> Diagnostic {
    let is_slip = |key: &str| key != name && names::nearest(key, [name]).is_some();
    match candidate.node.children().find(|entry| entry.key().is_some_and(is_slip)).and_then(|entry| entry.key_span()) {
        Some(span) => {
            Diagnostic::error("not-an-object", span, format!("{name} is not set; did you mean \"{name}\" here?"))
                .with_fixes([Fix::change_to(span, name, true)])
        }
        None => {
            let message = format!("{name} is not set. Every object needs apiVersion and kind, such as v1 and Pod.");
            Diagnostic::error("not-an-object", mark(candidate.node.nearest(name).0), message)
        }
    }
}
