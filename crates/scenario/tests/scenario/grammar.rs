//! What a script may say, and what it is told when it says something else.

use std::time::Duration;

use schedlab_scenario::{CommandKind, Script, command_line, seconds, split_paste, write_file_command};

use crate::random::Random;
use crate::{assert_fails, assert_prints, parse};

#[test]
fn words_are_split_and_unquoted_as_in_bash() {
    let cases: [(&str, &[&str]); 11] = [
        ("echo  a\tb # comment", &["a", "b"]),
        ("echo a#b '#c'", &["a#b", "#c"]),
        (r#"echo 'a "b' "c 'd" e\ f '' x'y'"z""#, &["a \"b", "c 'd", "e f", "", "xyz"]),
        (r#"echo "\" \\ \$ \n" '\n $HOME `id`'"#, &[r#"" \ $ \n"#, r"\n $HOME `id`"]),
        (r"echo $'a\nb\'' a$ '$'x", &["a\nb'", "a$", "$x"]),
        ("echo a \\\n  b c\\\nd", &["a", "b", "cd"]),
        ("echo 'two\r\nlines' \\\r\n end\r\n", &["two\nlines", "end"]),
        ("echo jsonpath={.items[*].metadata.name} {..name}", &["jsonpath={.items[*].metadata.name}", "{..name}"]),
        ("echo '| & ; > ( “quoted”'", &["| & ; > ( “quoted”"]),
        ("echo n2>/dev/null", &["n2"]),
        ("\u{feff}echo 日本語", &["日本語"]),
    ];
    for (text, words) in cases {
        assert_eq!(parse(text).commands()[0].stages()[0].args, words, "{text}");
    }
}

#[test]
fn a_command_knows_its_line_its_text_and_where_its_words_end() {
    let text = "# note\n\n  timeout 2.5 k apply \\\n  -f - <<EOF & # note\nx\nEOF\nsleep 1m 0.25";
    let script = parse(text);
    let [first, second] = script.commands() else { panic!("there are not two commands") };
    assert_eq!((first.line, &*first.head), (3, "timeout 2.5 k apply -f - <<EOF &"));
    assert_eq!(&text[first.range.clone()], "  timeout 2.5 k apply \\\n  -f - <<EOF & # note\nx\nEOF\n");
    assert_eq!(&text[first.words.clone()], "timeout 2.5 k apply \\\n  -f - <<EOF &");
    assert_eq!((first.background, first.timeout), (true, Some(Duration::from_millis(2500))));
    assert!(second.line == 7 && second.kind == CommandKind::Sleep(Duration::from_millis(60_250)));
}

#[test]
fn here_documents_and_redirections_work_in_each_of_their_usual_forms() {
    let cases = [
        ("cat > f <<'EOF'\n$HOME \\$\n EOF\nEOF\ncat f", "$HOME \\$\n EOF\n"),
        ("cat <<\"END\" >./f\na\nEND\ncat f", "a\n"),
        ("cat << EOF\n\\$HOME costs 5$ \\\\ \\n a\\\nb\nEOF", "$HOME costs 5$ \\ \\n ab\n"),
        ("cat <<-EOF\n\ta\n\tEOF", "a\n"),
        ("  cat <<EOF\n  a:\n    b\n\n  EOF", "a:\n  b\n\n"),
        ("  cat <<EOF\n  a\nEOF", "  a\n"),
        ("cat <<EOF | sort\r\nb\r\na\r\nEOF\r\n", "a\nb\n"),
        ("echo a |\n  # why\n  wc -l", "1\n"),
        ("echo a > f\necho b >> f\necho c >> g\ncat f g", "a\nb\nc\n"),
        ("echo a > f\nwc -l < f", "1\n"),
        ("echo a > f\nsort f > f\ncat f", ""),
        ("cat missing 2>&1 | wc -l", "1\n"),
        ("cat missing 2>/dev/null | wc -l", "0\n"),
        ("echo a > /dev/null\nls", ""),
        ("k run web --image=web --dry-run=client -o yaml | grep -v status | k apply -f -", "pod/web created\n"),
    ];
    for (script, expected) in cases {
        assert_prints(script, expected);
    }
    assert_fails("sort < missing", "missing: No such file");
}

#[test]
fn what_is_not_supported_is_refused_with_its_place_and_cause() {
    let cases = [
        ("echo a\nkubctl get pods", (2, 1), "Did you mean `kubectl`? Supported: kubectl, k, lab"),
        ("k get pods | less", (1, 14), "not a supported command"),
        ("for ((i=0; i<3; i++)); do echo; done", (1, 5), "seq 1 5"),
        ("for n 1 2; do echo; done", (1, 1), "for NAME in WORDS"),
        ("echo a; done", (1, 9), "out of place"),
        ("for n in a; do kubctl; done", (1, 16), "Did you mean `kubectl`?"),
        ("for n in a; do echo & done", (1, 21), "after `done`"),
        ("for n in a; do echo; done | sort", (1, 27), ">> FILE"),
        ("ls | while read f; do echo; done", (1, 6), "for x in"),
        ("set -euo pipefail", (1, 1), "Leave this line out"),
        ("case a in a) echo;; esac", (1, 1), "if ["),
        ("echo 'é' \"é $(date)\"", (1, 15), "`date` is not"),
        ("echo \"$1\"", (1, 7), "no arguments"),
        ("cat <<EOF\na: ${B/c/d}\nEOF", (2, 4), "<<'EOF'"),
        ("cat <<EOF\n$(echo\nEOF", (2, 1), "never closed"),
        ("echo a & echo b", (1, 8), "a line of its own"),
        ("echo a > {b,c}", (1, 10), "takes one"),
        ("echo a;; echo b", (1, 8), "must come before"),
        ("true; lab use kubernetes 1.36", (1, 7), "stand alone"),
        ("k get pods \\ \n -A", (1, 12), "space after"),
        ("k get\u{a0}pods", (1, 6), "non-breaking space"),
        ("echo “a”", (1, 6), "curly quote"),
        ("k get pods –A", (1, 12), "typographic dash"),
        ("# note\recho a\r", (1, 7), "carriage return"),
        ("$ k get pods", (1, 1), "prompt"),
        ("sleep soon", (1, 7), "not a length of time"),
        ("sleep -1", (1, 7), "not a length of time"),
        ("sleep nan", (1, 7), "not a length of time"),
        ("sleep 5 &", (1, 1), "must stand alone"),
        ("timeout 5", (1, 1), "needs seconds and a command"),
        ("echo a >", (1, 8), "file name"),
        ("cat > web.yaml", (1, 1), "nothing to write"),
        ("| sort", (1, 1), "must come before"),
        ("lab expcet pod web", (1, 5), "Did you mean `expect`?"),
        ("lab expect pod web --state=Runing", (1, 5), "Did you mean `Running`?"),
    ];
    for (text, place, cause) in cases {
        let error = Script::parse(text).err().unwrap_or_else(|| panic!("{text} was accepted"));
        assert!(
            (error.line, error.column) == place && error.message.contains(cause) && !error.incomplete,
            "{text}: {error}"
        );
    }
}

#[test]
fn a_command_that_more_lines_could_complete_says_so() {
    let cases = [
        ("echo 'a\nb", (1, 6)),
        ("echo \\\n", (1, 6)),
        ("echo |", (1, 6)),
        ("echo &&\n", (1, 6)),
        ("echo $(echo a", (1, 6)),
        ("echo `echo", (1, 6)),
        ("for i in 1 2", (1, 1)),
        ("for i in 1 2; do\n  echo", (1, 1)),
        ("if true; then", (1, 1)),
        ("cat <<EOF\na", (1, 5)),
        ("cat <<EOF\nEOF \n", (2, 1)),
    ];
    for (text, place) in cases {
        let error = Script::parse(text).err().unwrap_or_else(|| panic!("{text} was accepted"));
        assert!((error.line, error.column) == place && error.incomplete, "{text}: {error}");
    }
}

const AWKWARD: &[&str] = &[
    "echo",
    "cat",
    "k",
    "sleep",
    "EOF",
    "EOF2",
    "<<",
    "'",
    "\"",
    "\\",
    "$",
    "$'",
    "`",
    " ",
    " ",
    "\n",
    "\n",
    "\r",
    "\t",
    "|",
    "&",
    ">",
    "2>",
    "#",
    "{",
    ",",
    "}",
    "1",
    "é",
    "’",
    "–",
    "\u{feff}",
    "\0",
    "$ ",
    "> ",
    "$(",
    ")",
    "${",
    "$((",
    ";",
    "&&",
    "for a in ",
    "do ",
    "done",
    "a=",
    "..",
];

#[test]
fn any_words_and_any_file_read_back_as_they_were_written() {
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let words = ["echo".to_owned(), random.text(AWKWARD, 6), random.text(AWKWARD, 6)];
        let (name, text) = (format!("f{}", random.text(AWKWARD, 4)), random.text(AWKWARD, 12));
        let script = parse(&(write_file_command(&name, &text) + &command_line(&words)));
        let [write, echo] = script.commands() else { panic!("seed {seed} does not give two commands") };
        let CommandKind::WriteFile { name: read_name, text: read_text } = &write.kind else { panic!("seed {seed}") };
        let without_returns = |text: &str| text.lines().map(|line| line.replace('\r', "")).collect::<Vec<_>>();
        assert_eq!((read_name, without_returns(read_text)), (&name, without_returns(&text)), "seed {seed}");
        assert_eq!(echo.stages()[0].args, words[1..], "seed {seed}");
    }
}

#[test]
fn any_text_is_read_or_refused_at_a_place_within_it() {
    for seed in 0..5000 {
        let text = Random::new(seed).text(AWKWARD, 14);
        assert!(split_paste(&text).commands.concat().len() <= text.len(), "{text:?}");
        match Script::parse(&text) {
            Ok(script) => assert!(script.commands().iter().all(|command| text.get(command.range.clone()).is_some())),
            Err(error) => assert!(error.line <= text.split('\n').count(), "{text:?}"),
        }
    }
}

#[test]
fn seconds_read_back_to_the_millisecond() {
    for millis in [0, 1, 10, 250, 1000, 1001, 30_000, 100_000, 946_080_000_123] {
        let duration = Duration::from_millis(millis);
        assert!(parse(&format!("sleep {}", seconds(duration))).commands()[0].kind == CommandKind::Sleep(duration));
    }
}
