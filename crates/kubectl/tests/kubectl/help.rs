use crate::Terminal;

/// The lines under a heading of a help text.
fn section<'h>(help: &'h str, heading: &str) -> Vec<&'h str> {
    help.lines()
        .skip_while(|line| *line != heading)
        .skip(1)
        .take_while(|line| !line.is_empty())
        .map(str::trim)
        .collect()
}

#[test]
fn every_command_has_help_and_its_examples_use_flags_that_exist() {
    let mut terminal = Terminal::new();
    let (mut unvisited, mut examples) = (vec![String::new()], 0);
    while let Some(path) = unvisited.pop() {
        let help = terminal.output(&format!("{path} --help"));
        assert_eq!(help, terminal.output(&format!("help {path}")));
        let names = section(&help, "Commands:").into_iter().filter_map(|line| line.split(' ').next());
        unvisited.extend(names.map(|name| format!("{path} {name}")));
        for example in section(&help, "Examples:") {
            let line = example.strip_prefix("kubectl ").unwrap().split(" -- ").next().unwrap();
            terminal.output(&format!("{line} --help"));
            examples += 1;
        }
    }
    assert!(examples > 50, "only {examples} examples were found");
}

#[test]
fn explain_gives_a_scheduling_fields_type_values_and_meaning() {
    let text = Terminal::new().output("explain deploy.spec.template.spec.tolerations");
    for expected in ["GROUP:      apps", "FIELD: tolerations <[]Toleration>", "enum: Equal, Exists", "taint"] {
        assert!(text.contains(expected), "{expected} is not in {text}");
    }
}
