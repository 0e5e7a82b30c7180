//! The small programs. The expected output is that of GNU's, with `LC_ALL=C`.

use crate::{assert_fails, assert_prints, last};

const PODS: &str = "cat > f <<'EOF'\nweb-1 Running 10\nweb-2 Pending 9\ndb Running 2\nweb Error 10\na+b (x) [y]\nEOF\n";

#[test]
fn grep_selects_and_shows_what_its_flags_ask_for() {
    let cases = [
        ("Pending", "web-2 Pending 9\n"),
        ("-i ERROR", "web Error 10\n"),
        ("-vc web", "2\n"),
        ("-cw -e Run -e db", "1\n"),
        ("-ow 'web-.'", "web-1\nweb-2\n"),
        ("-cx 'db Running 2'", "1\n"),
        ("-n db", "3:db Running 2\n"),
        ("-A1 -e web-1 -e Error", "web-1 Running 10\nweb-2 Pending 9\n--\nweb Error 10\na+b (x) [y]\n"),
        ("-nB 2 Error", "2-web-2 Pending 9\n3-db Running 2\n4:web Error 10\n"),
        ("-C1 db", "web-2 Pending 9\ndb Running 2\nweb Error 10\n"),
        ("-oF '(x) ['", "(x) [\n"),
        ("-q db", ""),
    ];
    for (args, expected) in cases {
        assert_prints(&format!("{PODS}cat f | grep {args}"), expected);
    }
    assert_eq!(last(&format!("{PODS}grep Gone f")).exit_code, Some(1));
}

#[test]
fn patterns_are_posix_basic_or_extended_and_match_leftmost_longest() {
    let cases = [
        ("", "a+b (x)", "a+b (x) aab", "a+b (x)"),
        ("", r"a\+b\|\(x\)\{2\}", "aab a+b xxx", "aab xx"),
        ("", "*a^b$c", "*a^b$c", "*a^b$c"),
        ("", r"^*\.$", "*.", "*."),
        ("-E", "a|ab|abc", "abcab", "abc ab"),
        ("-E", "^(Name|Node):", "Node: Name:", "Node:"),
        ("-E", "[0-9]{2,3}m?", "1 22m 4444", "22m 444"),
        ("-E", "a{,2}b{", "aaab{", "aab{"),
        ("-E", "[]a-]+|[^[:alnum:] ]", "a-] x_", "a-] _"),
        ("-E", r"\<\w+\s\S\b", "to be x", "be x"),
        ("-E", "x*", "axxb", "xx"),
        ("-iE", "[^a-y]", "aBzZ", "z Z"),
        ("-wE", "ab|abc", "abcd abc _ab", "abc"),
        ("", "本.", "日本語", "本語"),
    ];
    for (flags, pattern, line, matches) in cases {
        let found = last(&format!("echo '{line}' | grep -o {flags} '{pattern}'")).stdout;
        assert_eq!(found.lines().collect::<Vec<_>>().join(" "), matches, "{pattern}");
    }
}

#[test]
fn lines_are_counted_sorted_grouped_and_cut() {
    let cases = [
        ("wc -l f", "5 f\n"),
        ("echo -n a | wc -l", "0\n"),
        ("head -2 f | tail -n 1", "web-2 Pending 9\n"),
        ("tail -n +5 f", "a+b (x) [y]\n"),
        ("head -n0 f", ""),
        ("echo -n a | tail -1", "a"),
        ("echo -e 'b\\nB\\na\\nb' | sort", "B\na\nb\nb\n"),
        ("echo -e 'b\\na\\nb' | sort -ru", "b\na\n"),
        ("head -3 f | sort -n -k3", "db Running 2\nweb-2 Pending 9\nweb-1 Running 10\n"),
        ("head -3 f | sort -k2,2 -u", "web-2 Pending 9\nweb-1 Running 10\n"),
        ("grep -oE '[RP][a-z]+' f | sort | uniq -c | sort -rn", "      2 Running\n      1 Pending\n"),
        ("echo -e 'a\\na\\nb\\na' | uniq", "a\nb\na\n"),
        ("echo -e 'a\\na\\nb\\na' | uniq -d", "a\n"),
    ];
    for (command, expected) in cases {
        assert_prints(&format!("{PODS}{command}"), expected);
    }
}

#[test]
fn files_are_listed_and_removed_by_name_wildcard_or_directory() {
    let files = "echo 1 > b.yaml\necho 2 > a.yaml\necho 3 > notes\necho 4 > old/c.yaml\n";
    let cases = [
        ("ls", "a.yaml\nb.yaml\nnotes\nold/c.yaml\n"),
        ("ls -l old", "        2 old/c.yaml\n"),
        ("cat *.yaml", "2\n1\n"),
        ("rm *.yaml ./notes\nls", "old/c.yaml\n"),
        ("rm -rf old missing\nls", "a.yaml\nb.yaml\nnotes\n"),
    ];
    for (command, expected) in cases {
        assert_prints(&format!("{files}{command}"), expected);
    }
}

#[test]
fn what_a_tool_cannot_do_fails_that_command_and_says_why() {
    let cases = [
        ("grep -P a f", "-P is not supported. Supported: -A|--after-context"),
        ("grep --ignorecase a f", "Did you mean `--ignore-case`?"),
        ("grep -E '(a' f", "unmatched ("),
        ("grep '[a' f", "unmatched ["),
        (r"grep '\(a\)\1' f", "back-references"),
        ("grep a", "nothing to read"),
        ("grep a f f", "only one file"),
        ("wc f", "wc -l"),
        ("head -n x f", "not a whole number"),
        ("sort -k2.1 f", "not supported"),
        ("rm missing", "No such file"),
    ];
    for (command, cause) in cases {
        assert_fails(&format!("{PODS}{command}"), cause);
    }
}
