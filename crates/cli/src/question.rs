//! `schedlab link --why`: a link that holds just one question.

use std::io::{self, IsTerminal, Write};

use schedlab_drill::Fault;
use schedlab_protocol::Subject;
use schedlab_protocol::question::{Search, Shrunk};
use schedlab_question::{Question, Shrinking};
use schedlab_scenario::{Run, Script, quote};
use schedlab_session::link::url_at;
use serde_json::Value;

use crate::failure::{Failure, tell};

#[derive(clap::Args)]
#[group(id = "question")]
pub struct Arguments {
    /// Keep only what gives the same answer about this pod, workload, budget, claim or node
    #[arg(long, value_name = "[NAMESPACE/]KIND/NAME", conflicts_with_all = ["keep_dumps", "omit_secrets"])]
    pub why: Option<String>,
    /// Ask what this fault does to that workload, as the drill names it: 'lose node/a1', 'drain node/a1', 'lose LABEL=VALUE' or upgrade
    #[arg(long, value_name = "FAULT", requires = "why", value_parser = parse_fault)]
    fault: Option<Fault>,
    /// Replace the names, labels, taints and images in that question
    #[arg(long, requires = "why")]
    neutral_names: bool,
}

/// Prints the link to the question about the moment where `run` stands, and tells what it holds.
pub fn link(arguments: &Arguments, script: Script, run: Run, base: &str) -> Result<(), Failure> {
    let asked = arguments.why.as_deref().unwrap_or_default();
    let question = Question { subject: find(asked, &run)?, fault: arguments.fault.clone() };
    let shrunk = shrink(Shrinking::new(script, run, question))?;
    let link = shrunk.link(arguments.neutral_names).map_err(|problem| Failure::Unmet(problem.to_string()))?;
    let url = url_at(base, &link.fragment);
    link.script.lines().for_each(|line| tell(&format!("  {line}")));
    tell(&format!("note: {}", shrunk.summary()));
    link.answer.iter().for_each(|sentence| tell(&format!("  {sentence}")));
    if !arguments.neutral_names {
        tell("note: the link holds the names in this script. Add --neutral-names to replace them");
    }
    shrunk.warnings(url.len()).iter().for_each(|warning| tell(&format!("warning: {warning}")));
    Ok(writeln!(io::stdout(), "{}", schedlab_protocol::printable(&url))?)
}

fn shrink(mut shrinking: Shrinking) -> Result<Shrunk, Failure> {
    let (is_watched, mut shown) = (io::stderr().is_terminal(), None);
    let show = |text: &str| _ = is_watched && write!(io::stderr(), "\r\x1b[K{text}").is_ok();
    let end = loop {
        match shrinking.advance() {
            Search::Working(size) if shown.replace(size) != Some(size) => show(&size.progress()),
            Search::Working(_) => {}
            Search::Done(shrunk) => break Ok(*shrunk),
            Search::Failed(problem) => break Err(Failure::Unmet(problem.to_string())),
        }
    };
    show("");
    end
}

/// The subject that `lab why` takes these words for. Without a namespace, it may be in any.
fn find(asked: &str, run: &Run) -> Result<Subject, Failure> {
    let scopes = match asked.split_once('/').filter(|(_, rest)| rest.contains('/')) {
        Some((namespace, rest)) => vec![format!("{} -n {}", quote(rest), quote(namespace))],
        None => vec![quote(asked), format!("{} -A", quote(asked))],
    };
    let mut problem = String::new();
    for scope in scopes {
        let (mut copy, script) = (run.branch(), Script::parse(&format!("lab why {scope} -o json")).unwrap_or_default());
        copy.finish(&script, &mut ()).map_err(|halt| Failure::halted("--why", &halt))?;
        let Some(entry) = copy.transcript().entry(0) else { continue };
        let answer: Value = serde_json::from_str(&entry.stdout).unwrap_or_default();
        let answers = answer["items"].as_array().map_or(std::slice::from_ref(&answer), Vec::as_slice);
        let mut subjects: Vec<Subject> =
            answers.iter().filter_map(|it| serde_json::from_value(it["subject"].clone()).ok()).collect();
        problem = match subjects.as_slice() {
            [_] => return Ok(subjects.remove(0)),
            [] if entry.stderr.is_empty() => "there is no such thing".to_owned(),
            [] => entry.stderr.trim().trim_start_matches("error: ").to_owned(),
            [first, ..] => format!("there are {}. Name one, such as {}/{first}", subjects.len(), first.namespace),
        };
    }
    Err(Failure::Unreadable(format!("--why {asked}: {problem}")))
}

fn parse_fault(written: &str) -> Result<Fault, String> {
    let (verb, target) = written.trim().split_once(' ').unwrap_or((written.trim(), ""));
    match (verb, target.strip_prefix("node/"), target.split_once('=')) {
        ("upgrade", ..) if target.is_empty() => Ok(Fault::Upgrade),
        ("lose", _, Some((label, value))) => Ok(Fault::LoseGroup { label: label.into(), value: value.into() }),
        ("lose", Some(node), _) => Ok(Fault::LoseNode(node.into())),
        ("drain", Some(node), _) => Ok(Fault::Drain(node.into())),
        _ => Err("write 'lose node/NAME', 'lose LABEL=VALUE', 'drain node/NAME' or upgrade".to_owned()),
    }
}
