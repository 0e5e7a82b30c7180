//! `lab set scheduler`: restarts the scheduler with a KubeSchedulerConfiguration.

use schedlab_api::yaml::{self, Document};
use schedlab_cluster::scheduler::configuration::{Configuration, Remark, warnings};

use super::{Call, DONE, Outcome, Verb};
use crate::options::Flag;

pub(super) const SET: Verb = Verb {
    words: &["set", "scheduler"],
    usage: "-f FILE",
    help: "Restart the scheduler with a KubeSchedulerConfiguration. `-f -` reads a pipe or a here-document.

The file replaces the whole configuration, and pods stay where they are. A faulty file changes nothing.
A file with only apiVersion and kind brings the defaults back.",
    flags: &[Flag::valued("filename").short('f')],
    run: set,
};

fn set(mut call: Call) -> Outcome {
    let paths: Vec<&str> = call.options.values("filename").collect();
    let (name, text) = match (paths.as_slice(), call.options.operands.as_slice()) {
        (["-"], []) => ("STDIN", call.stdin.ok_or("there is no pipe or here-document to read")?.into()),
        ([path], []) => (*path, call.world.disk.read(path)?),
        _ => return Err(SET.misused("name one file, with -f")),
    };
    call.printed.bytes_handled += text.len();
    // Like kube-scheduler, this reads only the first document.
    let (documents, error) = yaml::load_prefix(&text);
    let Some(document) = documents.first() else {
        return Err(match error {
            Some(error) => {
                format!("yaml: line {0}: {1}\n  at {name}:{0}:{2}", error.line, error.message, error.column)
            }
            None => format!("{name} is empty"),
        });
    };
    let release = call.world.cluster.release();
    let shown = |remark: &Remark| describe(remark, name, document);
    let configuration = Configuration::from_yaml(&document.value, document.root(), release)
        .map_err(|faults| faults.iter().map(shown).collect::<Vec<_>>().join("\nerror: "))?;
    let mut warnings: Vec<String> = warnings(&document.value, release).iter().map(shown).collect();
    if documents.len() > 1 || error.is_some() {
        warnings.push(format!("the scheduler reads only the first document of {name}"));
    }
    call.printed.stderr.extend(warnings.iter().map(|warning| format!("Warning: {warning}\n")));
    let names: Vec<&str> = configuration.profiles.iter().map(|profile| profile.name()).collect();
    call.say(&format!("scheduler configured: {}", names.join(", ")));
    call.world.cluster.configure_scheduler(configuration);
    DONE
}

fn describe(remark: &Remark, file: &str, document: &Document) -> String {
    let span = document.span_of(&remark.path);
    let hint = remark.hint.as_ref().map(|hint| format!("\nhint: {hint}")).unwrap_or_default();
    format!("{}\n  at {file}:{}:{}{hint}", remark.message, span.line, span.column)
}
