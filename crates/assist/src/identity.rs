//! Whether `apiVersion` and `kind` name something that exists.

use schedlab_api::error::quoted;
use schedlab_api::{Kind, Release, names};
use schedlab_message::{Message, message, sentences};

use crate::change::Change;
use crate::diagnostic::{Diagnostic, Fix, mark};
use crate::manifest::Candidate;
use crate::{retired, wording};

/// Why the candidate is not an object of a known or custom kind, if it is not.
pub(crate) fn check(text: &str, candidate: &Candidate, release: Release) -> Option<Diagnostic> {
    let &Candidate { api_version, kind, node, value } = candidate;
    if !value.is_object() {
        return Some(Diagnostic::error("not-an-object", mark(node), message!("assist-not-an-object")));
    }
    if let Some(missing) = [("apiVersion", api_version), ("kind", kind)].iter().find(|(_, word)| word.is_empty()) {
        return Some(missing_field(candidate, missing.0));
    }
    let group = api_version.rsplit_once('/').map_or("", |(group, _)| group);
    let is_custom = group.contains('.') && !Kind::builtins().iter().any(|known| known.group == group);
    let builtin = Kind::builtin(api_version, kind);
    if is_custom || builtin.as_ref().is_some_and(|kind| kind.is_served_in(release)) {
        return None;
    }
    let mut said = vec![message!("assist-unknown-kind", release = release.name(), kind, version = api_version)];
    if let Some(later) = builtin.and_then(|kind| kind.later_release(release)) {
        said.extend([message!("assist-kind-came-later", release = later.name()), wording::use_release(later)]);
        let diagnostic = Diagnostic::error("unknown-kind", mark(node.nearest("kind").0), sentences(&said));
        return Some(Diagnostic { wanted_release: Some(later), ..diagnostic });
    }
    let meant = names::nearest(
        kind,
        Kind::builtins().iter().filter(|known| known.is_served_in(release)).map(|known| &*known.name),
    );
    let known = meant.and_then(|meant| Kind::builtins().iter().find(|known| known.name == meant));
    let field = if meant == Some(kind) { "apiVersion" } else { "kind" };
    let fix = known.and_then(|known| conversion(text, candidate, known, &mut said));
    Some(Diagnostic::error("unknown-kind", mark(node.nearest(field).0), sentences(&said)).with_fixes(fix))
}

/// Says which kind and version were meant, and gives the repair that makes the whole object one of those.
fn conversion(text: &str, candidate: &Candidate, known: &Kind, said: &mut Vec<Message>) -> Option<Fix> {
    let &Candidate { api_version, kind, node, value } = candidate;
    let (version, mut changes) = (known.api_version(), Vec::new());
    if known.name != kind {
        said.push(message!("assist-did-you-mean", meant = quoted(&known.name)));
        changes.push(Change::Set("/kind".to_owned(), (*known.name).into()));
    }
    let mut title = message!("assist-fix-change-to", text = known.name);
    let moves = Kind::builtin(api_version, &known.name).is_none();
    if moves {
        said.push(message!("assist-kind-version", kind = known.name, version));
        let Some(more) = retired::conversion(known, api_version, value) else {
            said.push(message!("assist-kind-rewrite"));
            return None;
        };
        said.extend(
            retired::loses_on_delete(known, api_version, value).then(|| message!("assist-kind-rolling-update")),
        );
        title = match (changes.is_empty(), more.is_empty()) {
            (true, true) => message!("assist-fix-change-to", text = version),
            (true, false) => message!("assist-fix-convert", version),
            (false, _) => message!("assist-fix-convert", version = format!("{version} {}", known.name)),
        };
        changes.push(Change::Set("/apiVersion".to_owned(), version.into()));
        changes.extend(more);
    }
    // The items of a PodList have neither field.
    node.find("kind").zip(node.find("apiVersion"))?;
    // Defaults differ between versions, so a move from an older one deserves a look.
    let is_safe = !moves || !(api_version.contains("beta") || api_version.contains("alpha"));
    Some(Fix { title, edits: candidate.manifest().edits(text, &changes)?, is_safe })
}

fn missing_field(candidate: &Candidate, name: &str) -> Diagnostic {
    let is_slip = |key: &str| key != name && names::nearest(key, [name]).is_some();
    match candidate.node.children().find(|entry| entry.key().is_some_and(is_slip)).and_then(|entry| entry.key_span()) {
        Some(span) => Diagnostic::error("not-an-object", span, message!("assist-not-set-misspelled", field = name))
            .with_fixes([Fix::change_to(span, name, true)]),
        None => {
            let message = message!("assist-not-set", field = name);
            Diagnostic::error("not-an-object", mark(candidate.node.nearest(name).0), message)
        }
    }
}
