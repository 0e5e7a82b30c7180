//! Tests that play a script, ask why, and check the answer's codes, arguments and fixes.

mod budgets;
mod command;
mod controllers;
mod missing;
mod nodes;
mod questions;
mod rollouts;

use schedlab_api::{Value, json};
use schedlab_explanation::answer::{Answer, Subject};
use schedlab_message::Argument;
use schedlab_scenario::{Files, Run, Script, command_line};

#[track_caller]
fn play(text: &str) -> Run {
    let mut run = Run::new(0, Files::new());
    let script = Script::parse(text).unwrap_or_else(|error| panic!("{error} in:\n{text}"));
    run.finish(&script, &mut ()).unwrap_or_else(|halt| panic!("{halt} in:\n{text}"));
    run
}

/// The command that applies an object.
fn apply(object: Value) -> String {
    format!("kubectl apply -f - <<'EOF'\n{object}\nEOF\n")
}

/// The command that applies a workload whose pods have the label `app=NAME`, and the image `NAME:1` in `main`.
fn workload(kind: &str, name: &str, mut spec: Value, mut pod: Value) -> String {
    pod["containers"] = json!([pod["containers"][0]]);
    pod["containers"][0]["name"] = "main".into();
    pod["containers"][0]["image"] = format!("{name}:1").into();
    if kind == "Job" {
        pod["restartPolicy"] = "Never".into();
    } else {
        spec["selector"] = json!({"matchLabels": {"app": name}});
    }
    spec["template"] = json!({"metadata": {"labels": {"app": name}}, "spec": pod});
    let version = if kind == "Job" { "batch/v1" } else { "apps/v1" };
    apply(json!({"apiVersion": version, "kind": kind, "metadata": {"name": name}, "spec": spec}))
}

/// A pod's spec with one container that requests this much CPU.
fn requesting(cpu: &str) -> Value {
    json!({"containers": [{"resources": {"requests": {"cpu": cpu}}}]})
}

/// An answer, and the script that led to it.
struct Asked {
    answer: Answer,
    script: String,
}

#[track_caller]
fn ask(script: &str, about: &str) -> Asked {
    let (run, (kind, name)) = (play(script), about.split_once('/').unwrap());
    let subject = Subject::new(kind, "default", name);
    let mut answer = schedlab_diagnosis::why(run.cluster(), &subject).unwrap();
    answer.fixes = schedlab_diagnosis::tried_fixes(run.cluster(), &subject);
    Asked { answer, script: script.to_owned() }
}

impl Asked {
    /// The lead begins with lines of these codes.
    #[track_caller]
    fn leads(&self, codes: &[&str]) -> &Self {
        let lead: Vec<&str> = self.answer.lead.iter().map(|reason| reason.text.code()).collect();
        assert!(lead.len() <= 3 && lead.starts_with(codes), "{lead:?} is not {codes:?}: {:#?}", self.answer);
        self
    }

    /// A line has this code, and these among its arguments.
    #[track_caller]
    fn says(&self, code: &str, arguments: &[(&str, &str)]) -> &Self {
        let mut lines = self.answer.lead.iter().chain(&self.answer.details).chain(&self.answer.caveats);
        let line =
            lines.find(|line| line.text.code() == code).unwrap_or_else(|| panic!("no {code}: {:#?}", self.answer));
        for (name, expected) in arguments {
            let value = match line.text.argument(name).unwrap_or_else(|| panic!("{code} has no {name}")) {
                Argument::Text(text) => text.clone(),
                Argument::Number(number) => number.to_string(),
                Argument::Message(message) => message.to_string(),
            };
            assert_eq!(value, *expected, "{name} of {code}");
        }
        self
    }

    #[track_caller]
    fn is_wrong(&self, expected: bool) -> &Self {
        assert_eq!(self.answer.is_wrong, expected, "{:#?}", self.answer);
        self
    }

    /// The fixes begin with these, and each of them, typed into the script, leaves the subject not wrong.
    #[track_caller]
    fn offers(&self, codes: &[&str]) -> &Self {
        let offered: Vec<&str> = self.answer.fixes.iter().map(|fix| fix.title.code()).collect();
        assert!(offered.starts_with(codes) && offered.is_empty() == codes.is_empty(), "{offered:?} is not {codes:?}");
        for fix in &self.answer.fixes {
            let commands: Vec<String> = fix.commands.iter().map(|words| command_line(words)).collect();
            let run = play(&format!("{}\n{}\nsleep 1200", self.script, commands.join("\n")));
            let after = schedlab_diagnosis::why(run.cluster(), &self.answer.subject);
            assert!(after.as_ref().is_none_or(|after| !after.is_wrong), "{commands:?}: {after:#?}");
        }
        self
    }
}
