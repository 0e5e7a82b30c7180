//! Output that is not written by `printable` alone: JSON, and the argument parser's own.

use std::io::{self, Write};

use schedlab_protocol::printable;
use serde::Serialize;

use crate::failure::tell;

/// Writes a value as one line of JSON, in which nothing can drive a terminal.
pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", printable(&serde_json::to_string(value)?))
}

/// Prints help, or an error in the call, and exits. Either may repeat an argument or an environment variable.
pub fn exit_with_usage(error: &clap::Error) -> ! {
    let is_safe = |text: &str| printable(text) == text;
    let mut given = std::env::args_os().chain(std::env::var_os("SCHEDLAB_URL"));
    if given.all(|word| is_safe(&word.to_string_lossy())) {
        error.exit();
    }
    // Without the parser's colours, the whole text can be spelled out.
    let plain = error.render().to_string();
    if error.use_stderr() {
        tell(plain.trim_end());
    } else {
        // If this fails, the reader has gone.
        let _ = write!(io::stdout(), "{}", printable(&plain));
    }
    std::process::exit(error.exit_code())
}
