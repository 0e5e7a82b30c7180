//! Tests of the advice. Each rule fires, stays quiet, and is shown to cure a scenario that fails without it.

mod affinity;
mod budgets;
mod controllers;
mod fixes;
mod room;
mod sources;
mod spread;
mod tolerations;
mod trials;
mod volumes;

use schedlab_advisor::{Finding, Remedy, TextEdit, advise, review};
use schedlab_scenario::{Files, Run, Script, command_line, write_file_command};

#[track_caller]
fn play(text: &str) -> Run {
    let script = Script::parse(text).unwrap_or_else(|error| panic!("{error} in:\n{text}"));
    let mut run = Run::new(0, Files::new());
    run.finish(&script, &mut ()).unwrap_or_else(|halt| panic!("{halt} in:\n{text}"));
    run
}

/// The transcript, if a command of the script fails.
#[track_caller]
fn failure_of(text: &str) -> Option<String> {
    let run = play(text);
    let entries = || run.transcript().entries();
    let show = || entries().map(|entry| format!("$ {}\n{}{}", entry.head, entry.stdout, entry.stderr)).collect();
    entries().any(|entry| entry.exit_code.is_some_and(|code| code != 0)).then(show)
}

fn edited(text: &str, edits: &[TextEdit]) -> String {
    schedlab_assist::apply_edits(text, edits)
}

fn lines(commands: &[Vec<String>]) -> String {
    Vec::from_iter(commands.iter().map(|words| command_line(words))).join("\n")
}

fn indented(text: &str, spaces: usize) -> String {
    text.lines().map(|line| format!("{:spaces$}{line}\n", "")).collect()
}

/// A pod spec with these fields, and one container unless they name their own.
fn pod_spec(fields: &str) -> String {
    let containers = if fields.contains("containers:") { "" } else { "containers:\n- {name: main, image: app}" };
    format!("{fields}\n{containers}").trim().to_owned()
}

/// A Pod labelled `app=NAME`.
fn pod(name: &str, fields: &str) -> String {
    let metadata = format!("metadata:\n  name: {name}\n  labels: {{app: {name}}}");
    format!("---\napiVersion: v1\nkind: Pod\n{metadata}\nspec:\n{}", indented(&pod_spec(fields), 2))
}

/// A workload of the apps group whose pods are labelled `app=NAME`.
fn workload(kind: &str, name: &str, own_field: &str, fields: &str) -> String {
    format!(
        "---\napiVersion: apps/v1\nkind: {kind}\nmetadata:\n  name: {name}\nspec:\n  {own_field}\n  selector:\n    \
         matchLabels: {{app: {name}}}\n  template:\n    metadata:\n      labels: {{app: {name}}}\n    spec:\n{}",
        indented(&pod_spec(fields), 6)
    )
}

fn deployment(name: &str, replicas: u32, fields: &str) -> String {
    workload("Deployment", name, &format!("replicas: {replicas}"), fields)
}

fn daemon_set(name: &str, fields: &str) -> String {
    workload("DaemonSet", name, "minReadySeconds: 0", fields)
}

/// A manifest, the commands that make its cluster, and the rule that it is meant to try.
struct Case {
    rule: &'static str,
    setup: String,
    manifest: String,
}

/// Every case also shows that each fix which is offered on it is sound, whatever its rule.
#[track_caller]
fn case(rule: &'static str, setup: &str, manifest: String) -> Case {
    assert!(schedlab_advisor::rule_names().any(|name| name == rule), "there is no rule {rule}");
    let case = Case { rule, setup: format!("{setup}\n"), manifest };
    trials::assert_fixes_are_sound(&case);
    case
}

impl Case {
    /// The script that makes the cluster and applies a manifest.
    fn applying(&self, manifest: &str) -> String {
        format!("{}{}kubectl apply -f app.yaml\nsleep 5\n", self.setup, write_file_command("app.yaml", manifest))
    }

    fn own(&self, findings: Vec<Finding>) -> Vec<Finding> {
        findings.into_iter().filter(|finding| finding.rule == self.rule).collect()
    }

    /// The rule's findings on a manifest before it is applied.
    fn drafted(&self, manifest: &str) -> Vec<Finding> {
        self.own(review(play(&self.setup).cluster(), &[manifest]))
    }

    /// Its findings once the manifest has been applied.
    fn live(&self, files: &[&str]) -> Vec<Finding> {
        self.own(advise(play(&self.applying(&self.manifest)).cluster(), files))
    }

    /// Asserts one finding, the same for the draft and the live object, with what it underlines and part of its text.
    #[track_caller]
    fn fires(&self, underlined: &str, words: &str) -> Finding {
        let found = self.drafted(&self.manifest);
        let [finding] = &found[..] else { panic!("{found:#?} for:\n{}", self.manifest) };
        let span = finding.place.unwrap().span;
        assert_eq!(&self.manifest[span.start..span.end], underlined);
        assert!(finding.text.contains(words), "{}", finding.text);
        let gist = |finding: &Finding| (finding.text.clone(), finding.place, finding.severity);
        assert_eq!(self.live(&[&self.manifest]).iter().map(gist).collect::<Vec<_>>(), [gist(finding)]);
        finding.clone()
    }

    #[track_caller]
    fn is_quiet(&self) {
        assert_eq!(failure_of(&self.applying(&self.manifest)), None);
        assert_eq!(self.drafted(&self.manifest), []);
        assert_eq!(self.live(&[&self.manifest]), []);
    }

    /// Asserts that the goal's commands fail as things are, and succeed after the fix with this title: as offered on the
    /// draft, and as offered on a live object without a file. A Pod or Job cannot be patched, so it gets no such offer.
    #[track_caller]
    fn is_cured_by(&self, title: &str, goal: &str) {
        let remedy = |findings: Vec<Finding>| {
            findings.into_iter().flat_map(|finding| finding.fixes).find(|fix| fix.title.starts_with(title))
        };
        let drafted = self.drafted(&self.manifest);
        match remedy(drafted.clone()).unwrap_or_else(|| panic!("no fix `{title}` in {drafted:#?}")).remedy {
            Remedy::Edit { edits, .. } => {
                let fixed = edited(&self.manifest, &edits);
                assert_eq!(self.drafted(&fixed), [], "{fixed}");
                self.assert_cure(&self.applying(&fixed), goal);
            }
            Remedy::Run(commands) => self.is_cured_after(&lines(&commands), goal),
        }
        match remedy(self.live(&[])).map(|fix| fix.remedy) {
            Some(Remedy::Run(commands)) => self.is_cured_after(&lines(&commands), goal),
            other => assert!(other.is_none() && self.manifest.contains("kind: Pod\n"), "{other:?}"),
        }
    }

    /// The same for commands that follow the advice.
    #[track_caller]
    fn is_cured_after(&self, commands: &str, goal: &str) {
        self.assert_cure(&format!("{}{commands}\n", self.applying(&self.manifest)), goal);
    }

    #[track_caller]
    fn assert_cure(&self, cured: &str, goal: &str) {
        let uncured = format!("{}sleep 60\n{goal}\n", self.applying(&self.manifest));
        assert!(failure_of(&uncured).is_some(), "the goal is met without the fix:\n{uncured}");
        let cured = format!("{cured}sleep 60\n");
        assert_eq!(self.own(advise(play(&cured).cluster(), &[])), [], "{cured}");
        if let Some(transcript) = failure_of(&format!("{cured}{goal}\n")) {
            panic!("{cured}\n{transcript}");
        }
    }
}

/// The goal that a workload has just this many pods, all running.
fn running(name: &str, count: u32) -> String {
    format!(
        "lab expect pods -l app={name} --state=Running --count={count}\nlab expect pods -l app={name} --count={count}"
    )
}
