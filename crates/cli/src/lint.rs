//! `schedlab lint`.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use schedlab_advisor::{Finding, Fix, Remedy, Severity, advise, review};
use schedlab_api::Release;
use schedlab_message::message;
use schedlab_protocol::printable;
use schedlab_scenario::import::{Origin, is_packed};
use schedlab_scenario::{CommandKind, Files, Run, Script, command_line, file_name};
use serde_json::{Value, json};

use crate::failure::{Failure, tell};
use crate::input::{Limit, manifests_at, parse_script, read_text};
use crate::large_dump;
use crate::output::write_json;

const EXAMPLES: &str = "\
Examples:
  schedlab lint manifests/                 advice that needs no nodes
  schedlab lint manifests/ nodes.yaml      with the output of `kubectl get nodes -o yaml`
  schedlab lint manifests/ cluster.sh      on the cluster that a script ends with
  helm template . | schedlab lint -

The exit status is 1 if there is an error among the findings, or with --strict a warning.";

/// Say what will go wrong with manifests, and how to fix it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Print one JSON object a line for each finding
    #[arg(long)]
    json: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// The Kubernetes release, unless a script names its own [default: without a script, that of the nodes; or 1.34]
    #[arg(long, value_name = "1.NN", value_parser = Release::parse)]
    kubernetes: Option<Release>,
    #[command(flatten)]
    limit: Limit,
    /// Manifests, directories of them, - for standard input, and at most one script, whose name ends in .sh
    #[arg(required = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
}

/// A text of manifests, and where it stands in its file.
struct Source {
    file: String,
    text: String,
    lines_before: usize,
    /// The file is this packed dump. `text` was written from it, so its lines mean nothing to the user.
    packed: Option<String>,
}

pub fn lint(arguments: &Arguments) -> Result<(), Failure> {
    let (scripts, manifests): (Vec<_>, Vec<_>) =
        arguments.paths.iter().partition(|path| path.extension().is_some_and(|extension| extension == "sh"));
    if scripts.len() > 1 {
        return Err(Failure::Unreadable(
            "there is more than one script among the paths. Lint them one at a time".to_owned(),
        ));
    }
    let mut sources = read_manifests(&manifests)?;
    let manifest_count = sources.len();
    let run = match scripts.first() {
        Some(path) => play(path, arguments, &mut sources)?,
        None => Run::of_release(0, arguments.kubernetes.unwrap_or_else(|| release_of_nodes(&sources)), Files::new()),
    };
    let texts: Vec<&str> = sources.iter().map(|source| &*source.text).collect();
    let mut findings = review(run.cluster(), &texts[..manifest_count]);
    if !scripts.is_empty() {
        // The script may have applied the manifests, which have had their say.
        let identity = |finding: &Finding| (finding.rule, finding.namespace.clone(), finding.object.clone());
        let reviewed: BTreeSet<_> = findings.iter().map(identity).collect();
        findings
            .extend(advise(run.cluster(), &texts).into_iter().filter(|finding| !reviewed.contains(&identity(finding))));
    }
    let mut output = BufWriter::new(io::stdout().lock());
    for finding in &findings {
        if arguments.json {
            write_json(&mut output, &as_json(finding, &sources))?;
        } else {
            writeln!(output, "{}", printable(&as_text(finding, &sources)))?;
        }
    }
    output.flush()?;
    conclude(&findings, arguments)
}

/// The release that is nearest to that of the newest node among the manifests.
fn release_of_nodes(sources: &[Source]) -> Release {
    let Some(origin) = sources.iter().filter_map(|source| Origin::of_text(&source.text)).max() else {
        return Release::default();
    };
    if let Some(note) = origin.note(origin.release()) {
        tell(&format!("note: {note}"));
    }
    origin.release()
}

fn read_manifests(paths: &[&PathBuf]) -> Result<Vec<Source>, Failure> {
    let (mut sources, mut seen) = (Vec::new(), BTreeSet::new());
    for given in paths {
        for path in manifests_at(given)? {
            if seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
                let (file, mut text, mut packed) = (path.display().to_string(), read_text(&path)?, None);
                if is_packed(&text) {
                    let manifests = large_dump::manifests(&text);
                    let manifests = manifests.map_err(|problem| Failure::Unreadable(format!("{file}: {problem}")))?;
                    packed = Some(std::mem::replace(&mut text, manifests));
                }
                sources.push(Source { file, text, lines_before: 0, packed });
            }
        }
    }
    Ok(sources)
}

/// Runs a script, which can use each manifest by its path or by its name, and adds its here-documents to the sources.
fn play(path: &Path, arguments: &Arguments, sources: &mut Vec<Source>) -> Result<Run, Failure> {
    let (name, text) = (path.display().to_string(), read_text(path)?);
    let script = parse_script(&name, &text)?;
    let mut files = Files::new();
    for source in sources.iter() {
        let own_name = Path::new(&source.file).file_name().unwrap_or_default().to_string_lossy();
        let text = source.packed.as_ref().unwrap_or(&source.text).as_str();
        files.entry(own_name.into_owned()).or_insert_with(|| text.into());
        files.insert(file_name(&source.file).to_owned(), text.into());
    }
    let mut run =
        Run::of_release(0, arguments.kubernetes.unwrap_or_default(), files).with_work_limit(arguments.limit.work);
    run.finish(&script, &mut ()).map_err(|halt| Failure::halted(&name, &halt))?;
    sources.extend(here_documents(&name, &text, &script));
    Ok(run)
}

fn here_documents<'a>(name: &'a str, text: &'a str, script: &'a Script) -> impl Iterator<Item = Source> {
    script.commands().iter().filter_map(move |command| {
        let document = match &command.kind {
            CommandKind::WriteFile { text, .. } => text,
            CommandKind::Pipeline(pipeline) => pipeline.here_document.as_ref()?,
            _ => return None,
        };
        let continuations = text.get(command.words.clone())?.matches('\n').count();
        let lines_before = command.line + continuations;
        Some(Source { file: name.to_owned(), text: document.to_string(), lines_before, packed: None })
    })
}

/// The file, line and column.
fn position<'a>(finding: &Finding, sources: &'a [Source]) -> Option<(&'a str, usize, usize)> {
    let place = finding.place?;
    let source = sources.get(place.source).filter(|source| source.packed.is_none())?;
    Some((&source.file, source.lines_before + place.span.line, place.span.column))
}

fn severity_name(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info => "info",
    }
}

fn command_of(fix: &Fix) -> Option<String> {
    match &fix.remedy {
        Remedy::Run(commands) => Some(Vec::from_iter(commands.iter().map(|words| command_line(words))).join("\n")),
        Remedy::Edit { .. } => None,
    }
}

fn as_text(finding: &Finding, sources: &[Source]) -> String {
    let lead = position(finding, sources).map(|(file, line, column)| format!("{file}:{line}:{column}: "));
    let mut text = format!("{}{}[{}]", lead.unwrap_or_default(), severity_name(finding.severity), finding.rule);
    if !finding.title.is_empty() {
        text += &format!(" {}: {}", finding.object, finding.title);
    }
    text += &format!("\n  {}", finding.text);
    for fix in &finding.fixes {
        text += &format!("\n  fix: {}", fix.title);
        text.extend(command_of(fix).map(|command| format!("\n    {}", command.replace('\n', "\n    "))));
    }
    if finding.has_untried_fixes() {
        text += &format!("\n  {}", message!("advice-untried"));
    }
    text
}

fn as_json(finding: &Finding, sources: &[Source]) -> Value {
    let position = position(finding, sources);
    let unless_empty = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let fixes = finding.fixes.iter().map(|fix| json!({"title": fix.title, "command": command_of(fix)}));
    json!({
        "rule": finding.rule,
        "code": finding.code(),
        "severity": severity_name(finding.severity),
        "message": finding.text,
        "object": unless_empty(&finding.object),
        "namespace": unless_empty(&finding.namespace),
        "file": position.map(|(file, ..)| file),
        "line": position.map(|(_, line, _)| line),
        "column": position.map(|(.., column)| column),
        "fixes": fixes.collect::<Value>(),
    })
}

fn conclude(findings: &[Finding], arguments: &Arguments) -> Result<(), Failure> {
    let count = |severity| {
        let count = findings.iter().filter(|finding| finding.severity == severity).count();
        format!("{count} {}{}", severity_name(severity), if count == 1 { "" } else { "s" })
    };
    let summary = format!("found {} and {}", count(Severity::Error), count(Severity::Warning));
    let least = if arguments.strict { Severity::Warning } else { Severity::Error };
    if findings.iter().any(|finding| finding.severity >= least) {
        return Err(Failure::Unmet(summary));
    }
    if !arguments.json {
        tell(&summary);
    }
    Ok(())
}
