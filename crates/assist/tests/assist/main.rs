//! Text in, and diagnostics, repairs, completions and hovers out.

mod configuration;
mod damage;
mod diagnostics;
mod editing;
mod versions;

use schedlab_api::{Release, Value, yaml};
use schedlab_assist::{Diagnostic, Hover};

const DEPLOYMENT: &str = include_str!("deployment.yaml");

fn check(text: &str) -> Vec<Diagnostic> {
    schedlab_assist::check(text, Release::default())
}

fn hover(text: &str, offset: usize) -> Option<Hover> {
    schedlab_assist::hover(text, offset, Release::default())
}

/// A Pod whose spec ends with `rest`.
fn pod(rest: &str) -> String {
    format!(
        "apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\nspec:\n  containers:\n  - name: app\n    image: nginx\n{rest}"
    )
}

fn meaning(text: &str) -> Option<Vec<Value>> {
    Some(yaml::load(text).ok()?.into_iter().map(|document| document.value).collect())
}

#[track_caller]
fn only_diagnostic(text: &str) -> Diagnostic {
    let mut found = check(text);
    assert_eq!(found.len(), 1, "{text}\n{found:#?}");
    found.remove(0)
}

/// The text after the first fix of its only diagnostic, which must leave nothing to report.
#[track_caller]
fn repaired(text: &str) -> String {
    let diagnostic = only_diagnostic(text);
    let fixed = diagnostic.fixes.first().unwrap_or_else(|| panic!("no fix for {diagnostic:?} in\n{text}")).apply(text);
    assert_eq!(check(&fixed), [], "{fixed}");
    fixed
}
