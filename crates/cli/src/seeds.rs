//! `schedlab run --seeds`: the same run on many seeds, to see whether it passes by luck.

use std::io::{self, IsTerminal, Write};

use schedlab_scenario::{Files, WorkLimit};
use serde_json::json;

use crate::failure::{Failure, tell};
use crate::output::write_json;
use crate::parallel;
use crate::report::{Format, Report, Showing};
use crate::run::{Arguments, Plan};
use crate::source::Source;

/// How many of the failing seeds the summary names.
const SEEDS_LISTED: usize = 10;

/// Runs on `count` seeds in a row, and shows what goes wrong on the first that fails.
pub fn run(arguments: &Arguments, source: &Source, plan: &Plan, count: u32) -> Result<(), Failure> {
    if !arguments.strict && !plan.has_goals() {
        tell("warning: the script has no `lab expect`, so there is little that a seed can fail");
    }
    let (setting, name, count) = (&arguments.setting, &source.name, count as usize);
    let first_seed = setting.seed.unwrap_or(source.seed());
    let seed_at = |index: usize| first_seed.wrapping_add(index as u64);
    let files = setting.load_files(plan.opening())?;
    let play = |plan: &Plan, files: &Files, seed: u64, showing: Showing| {
        let mut run = setting.start_with(seed, files.clone());
        plan.play(name, &mut run, Report::new(Format::Transcript).judging(name, showing, arguments.strict))
    };
    // Neither a parsed script nor the files can be shared between threads, so each makes its own from the text.
    let texts: Vec<(&String, &str)> = files.iter().map(|(name, text)| (name, &**text)).collect();
    let (text, is_lesson) = (&source.text, source.is_lesson());
    let prepare = || {
        (
            Plan::parse(name, text, is_lesson),
            Files::from_iter(texts.iter().map(|&(name, text)| (name.clone(), text.into()))),
        )
    };
    let work = |(plan, files): &mut (Result<Plan, Failure>, Files), index: usize| match plan {
        Ok(plan) => play(plan, files, seed_at(index), Showing::Nothing).err().map(|failure| failure.to_string()),
        Err(failure) => Some(failure.to_string()),
    };
    let shows_progress = io::stderr().is_terminal() && !arguments.json && !arguments.quiet;
    let (mut failing, mut first_error) = (Vec::new(), None);
    parallel::in_order(count, prepare, work, |index, error| {
        let seed = seed_at(index);
        if arguments.json && (error.is_some() || !arguments.quiet) {
            let line = json!({"seed": seed, "exitCode": i32::from(error.is_some()), "error": error});
            write_json(&mut io::stdout(), &line)?;
        }
        failing.extend(error.is_some().then_some(seed));
        first_error = first_error.take().or(error);
        if shows_progress {
            let progress = format!("{} of {count} seeds, {} failed", index + 1, failing.len());
            let (shown, width) = (if index + 1 < count { &*progress } else { "" }, progress.len());
            // Progress is not worth failing for.
            let _ = write!(io::stderr(), "\r{shown:width$}\r");
        }
        Ok::<(), Failure>(())
    })?;
    let Some((&seed, error)) = failing.first().zip(first_error) else {
        if !arguments.json && !arguments.quiet {
            writeln!(
                io::stdout(),
                "passed on {count} of {count} seeds, from {} to {}",
                seed_at(0),
                seed_at(count - 1)
            )?;
        }
        return Ok(());
    };
    if !arguments.json
        && let Err(failure @ Failure::Output(_)) = play(plan, &files, seed, Showing::Failures)
    {
        return Err(failure);
    }
    let listed: Vec<String> = failing.iter().take(SEEDS_LISTED).map(u64::to_string).collect();
    Err(Failure::Unmet(format!(
        "failed on {} of {count} seeds: {}{}\nOn seed {seed}: {error}\nTo repeat it: {}",
        failing.len(),
        listed.join(", "),
        if failing.len() > SEEDS_LISTED { ", …" } else { "" },
        repetition(arguments, seed),
    )))
}

/// The command that prints one seed's whole transcript.
fn repetition(arguments: &Arguments, seed: u64) -> String {
    let mut words = Vec::from(["schedlab", "run", "--seed", &seed.to_string()].map(str::to_owned));
    words.extend(arguments.strict.then(|| "--strict".to_owned()));
    words.extend(arguments.setting.kubernetes.map(|release| format!("--kubernetes={}", release.name())));
    let limit = arguments.setting.limit.work;
    words.extend((limit != WorkLimit::default()).then(|| format!("--work-limit={limit}")));
    words.extend(arguments.setting.paths.iter().flat_map(|path| ["-f".to_owned(), path.display().to_string()]));
    words.push(arguments.script.display().to_string());
    shell_words::join(words)
}
