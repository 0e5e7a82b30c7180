//! A cluster that JavaScript runs commands on. The shapes that it returns are declared in `npm/src/types.ts`.

use schedlab_api::Release;
use schedlab_scenario::{Event, Files, HaltCause, Listener, Run, Script, Stream, WorkLimit};
use serde::Serialize;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

/// A run, and the script that it has been given so far.
#[wasm_bindgen]
pub struct Simulation {
    script: Script,
    run: Run,
}

#[wasm_bindgen]
impl Simulation {
    /// An empty cluster. The seed is text because a JavaScript number cannot hold 64 bits.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &str, kubernetes: Option<String>, work_limit: Option<String>) -> Result<Simulation, JsError> {
        let seed = seed.parse().map_err(|_| {
            JsError::new(&format!("the seed must be a whole number from 0 to {}, not `{seed}`", u64::MAX))
        })?;
        let release =
            kubernetes.as_deref().map(Release::parse).transpose().map_err(|message| JsError::new(&message))?;
        let limit =
            work_limit.as_deref().map(WorkLimit::parse).transpose().map_err(|message| JsError::new(&message))?;
        let run = Run::of_release(seed, release.unwrap_or_default(), Files::new());
        Ok(Simulation { script: Script::default(), run: run.with_work_limit(limit.unwrap_or_default()) })
    }

    /// Simulated seconds since the beginning.
    pub fn seconds(&self) -> f64 {
        self.run.cursor().at.seconds()
    }

    /// Runs `commands` to their end and returns a result for each. If they cannot be read or would never end, the
    /// simulation stays as it was.
    pub fn run(&mut self, commands: &str) -> Result<JsValue, JsError> {
        let first = self.script.commands().len();
        let commands = Script::parse(commands)?;
        if first > 0 {
            commands.check_as_sequel()?;
        }
        self.script.append(commands);
        let mut run = self.run.clone();
        let mut results = Results { first, results: Vec::new() };
        if let Err(halt) = run.finish(&self.script, &mut results) {
            self.script.truncate(first);
            let HaltCause::WorkLimit(higher) = halt.cause else { return Err(halt.into()) };
            return Err(JsError::new(&format!(
                "{halt}. To allow more work, give createSimulation `workLimit: {higher}`"
            )));
        }
        self.run = run;
        to_javascript(&results.results)
    }

    /// Every pod, oldest first.
    pub fn pods(&self) -> Result<JsValue, JsError> {
        let pods = self.run.cluster().pods().map(|pod| Pod {
            namespace: pod.namespace(),
            name: pod.name(),
            workload: Workload { kind: &pod.workload().kind, name: &pod.workload().name },
            node: pod.node(),
            status: pod.status_text(self.run.cluster().now()),
            ready: pod.is_ready(),
            eviction: self
                .run
                .cluster()
                .eviction(pod)
                .map(|timer| Eviction { due: timer.due.seconds(), taint: timer.taint.to_string() }),
        });
        to_javascript(&pods.collect::<Vec<_>>())
    }
}

fn to_javascript(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

#[derive(Serialize)]
struct Pod<'a> {
    namespace: &'a str,
    name: &'a str,
    workload: Workload<'a>,
    node: Option<&'a str>,
    status: &'a str,
    ready: bool,
    eviction: Option<Eviction>,
}

#[derive(Serialize)]
struct Workload<'a> {
    kind: &'a str,
    name: &'a str,
}

#[derive(Serialize)]
struct Eviction {
    due: f64,
    taint: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CommandResult {
    line: usize,
    exit_code: Option<i32>,
    stdout: String,
    stderr: String,
}

/// Collects the whole output of the commands from index `first` on, which the run's bounded transcript may not hold.
struct Results {
    first: usize,
    results: Vec<CommandResult>,
}

impl Results {
    fn of(&mut self, command: usize) -> Option<&mut CommandResult> {
        self.results.get_mut(command.checked_sub(self.first)?)
    }
}

impl Listener for Results {
    fn hear(&mut self, event: Event<'_>) {
        match event {
            Event::Started { source, .. } => self.results.push(CommandResult {
                line: source.line,
                exit_code: None,
                stdout: String::new(),
                stderr: String::new(),
            }),
            Event::Printed { command, stream, text } => {
                if let Some(result) = self.of(command) {
                    if stream == Stream::Stdout { &mut result.stdout } else { &mut result.stderr }.push_str(text);
                }
            }
            Event::Finished { command, exit_code, .. } => {
                if let Some(result) = self.of(command) {
                    result.exit_code = Some(exit_code);
                }
            }
        }
    }
}
