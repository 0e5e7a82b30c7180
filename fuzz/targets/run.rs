//! Any script must run on a small cluster without a panic, which covers kubectl's flags and patches too.
#![no_main]

use schedlab_cluster::Budget;
use schedlab_scenario::{Files, Run, Script};

const SETUP: &str =
    "lab add node a b\nkubectl create deployment web --image=nginx\nkubectl run solo --image=nginx\nsleep 3\n";

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(script) = Script::parse(&format!("{SETUP}{text}")) {
        let _ = Run::new(0, Files::new()).run_to_end(&script, &mut Budget::new(20_000));
    }
});
