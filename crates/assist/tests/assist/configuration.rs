use schedlab_assist::{Severity, Vocabulary, complete};

use crate::{hover, only_diagnostic, repaired};

/// A KubeSchedulerConfiguration whose only profile goes on with `rest`, from line 5.
fn profile(rest: &str) -> String {
    format!(
        "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\nprofiles:\n\
         - schedulerName: default-scheduler\n{rest}"
    )
}

const FIT: &str = "  pluginConfig:\n  - name: NodeResourcesFit\n    args:\n";

#[test]
fn the_faults_of_a_configuration_are_at_their_lines() {
    for (rest, line, severity, words) in [
        (format!("{FIT}      scoringStrategy:\n        type: Fullest\n"), 9, Severity::Error, "Unsupported value"),
        (
            "  plugins:\n    score:\n      enabled:\n      - name: NodePorts\n".to_owned(),
            8,
            Severity::Error,
            "not extend",
        ),
        ("  plugins:\n    score:\n      disabled:\n      - name: Mine\n".to_owned(), 8, Severity::Warning, "no plugin"),
        ("  schedulerName: mine\n".to_owned(), 5, Severity::Error, "already set"),
    ] {
        let found = only_diagnostic(&profile(&rest));
        assert!((found.span.line, found.severity) == (line, severity) && found.message.contains(words), "{found:?}");
    }
}

#[test]
fn a_slip_in_the_arguments_of_a_plugin_is_repaired() {
    let written = |field: &str| profile(&format!("{FIT}      {field}: {{type: MostAllocated}}\n"));
    assert_eq!(repaired(&written("scoringStrategi")), written("scoringStrategy"));
}

#[test]
fn completion_and_hover_know_plugins_and_their_arguments() {
    let options = |rest: &str| {
        let text = profile(rest);
        Vec::from_iter(complete(&text, text.len(), &Vocabulary::default()).options.into_iter().map(|each| each.label))
    };
    assert_eq!(options(&format!("{FIT}      scor")), ["scoringStrategy"]);
    assert_eq!(options(&format!("{FIT}      scoringStrategy:\n        type: Most")), ["MostAllocated"]);
    assert_eq!(options("  plugins:\n    bind:\n      enabled:\n      - name: "), ["DefaultBinder"]);
    let text = profile(&format!("{FIT}      scoringStrategy: {{}}\n"));
    assert!(hover(&text, text.find("scoringStrategy").unwrap()).unwrap().text.contains("MostAllocated"));
}
