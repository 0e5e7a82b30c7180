//! A script's commands must lie within its text, and any text must survive being quoted or written to a file.
#![no_main]

use schedlab_scenario::{CommandKind, Script, quote, split_paste, write_file_command};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(script) = Script::parse(text) {
        for command in script.commands() {
            assert!(text.get(command.range.clone()).is_some() && text.get(command.words.clone()).is_some());
        }
    }
    split_paste(text);

    let echo = Script::parse(&format!("echo {}\n", quote(text))).expect("a quoted word parses");
    assert_eq!(echo.commands()[0].stages()[0].args, [text]);

    let script = Script::parse(&write_file_command("file", text)).expect("a written file parses");
    let [command] = script.commands() else { panic!("the text escaped from its here-document") };
    let CommandKind::WriteFile { text: written, .. } = &command.kind else { panic!("no file is written") };
    // Line endings become LF.
    assert_eq!(written.replace(['\r', '\n'], ""), text.replace(['\r', '\n'], ""));
});
