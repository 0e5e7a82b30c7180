//! `seq`, `sed`, `cut`, `tr`, `cp` and `mv`. The expected output is that of GNU's, with `LC_ALL=C`.

use crate::{assert_fails, assert_prints, last};

const FILE: &str = "cat > f <<'EOF'\naaa bab a,b\n  name: web/x\nabcd\tx\n\nlast  a-b\nEOF\n";

#[track_caller]
fn assert_all_print(cases: &[(&str, &str)]) {
    for (commands, expected) in cases {
        assert_prints(&format!("{FILE}{commands}"), expected);
    }
}

#[test]
fn seq_counts_up_down_and_in_decimals() {
    assert_all_print(&[
        ("seq 3", "1\n2\n3\n"),
        ("seq 3 -1 1", "3\n2\n1\n"),
        ("seq 3 1", ""),
        ("seq -w 8 10", "08\n09\n10\n"),
        ("seq -w -1 1", "-1\n00\n01\n"),
        ("seq -s, 0 0.25 1", "0.00,0.25,0.50,0.75,1.00\n"),
        ("seq 1 2.5", "1\n2\n"),
        ("seq -f n%02g 2", "n01\nn02\n"),
    ]);
}

#[test]
fn sed_substitutes() {
    assert_all_print(&[
        ("sed -n 's/a/X/2p' f", "aXa bab a,b\nlast  X-b\n"),
        ("sed -n '1s/a/X/2gp' f", "aXX bXb X,b\n"),
        ("sed -n 's|WEB/|<&>|Ip' f", "  name: <web/>x\n"),
        (r"sed -En 's/([a-z]+): (.*)/\2=\1/p' f", "  web/x=name\n"),
        (r"echo abcd | sed -r 's/(a|ab)(c|bcd)?/\1,\2/'", "a,bcd\n"),
        (r"echo banana | sed 's/\(.*\)\(a.*\)/\2-\1/'", "a-banan\n"),
        ("echo axxb | sed 's/x*/-/g'", "-a-b-\n"),
        (r"echo a b | sed -e 's/ /\n/' -e 's/a\nb/\&/'", "&\n"),
        ("echo a/b | sed 's/[/]/_/;s/^/#/'", "#a_b\n"),
        ("echo -n a | sed p", "a\na"),
    ]);
}

#[test]
fn sed_selects_deletes_and_adds_lines() {
    assert_all_print(&[
        ("sed '2,$d' f", "aaa bab a,b\n"),
        ("sed -n '$p' f", "last  a-b\n"),
        ("sed -n '/name/,+1p' f", "  name: web/x\nabcd\tx\n"),
        ("sed -n '0,/a/s//X/p' f", "Xaa bab a,b\n"),
        ("sed '/web/!d' f", "  name: web/x\n"),
        ("sed -n '/web/{s/e/E/;p}' f", "  namE: web/x\n"),
        (r"sed -n '/web/a\  x: 1' f", "  x: 1\n"),
        ("sed '1i top' f | head -2", "top\naaa bab a,b\n"),
        ("sed '2,4c new' f", "aaa bab a,b\nnew\nlast  a-b\n"),
        ("sed 1q f", "aaa bab a,b\n"),
        ("sed -n '$=' f", "5\n"),
    ]);
}

#[test]
fn sed_edits_files_in_place() {
    assert_all_print(&[
        ("sed -i 2,5d f\ncat f", "aaa bab a,b\n"),
        ("sed -i.bak -n 2p f\ncat f f.bak", "  name: web/x\naaa bab a,b\n  name: web/x\nabcd\tx\n\nlast  a-b\n"),
        ("cp f g\nsed -ni '$p' f g\ncat f g", "last  a-b\nlast  a-b\n"),
    ]);
}

#[test]
fn cut_and_tr_reshape_lines() {
    assert_all_print(&[
        ("cut -d: -f2- f", "aaa bab a,b\n web/x\nabcd\tx\n\nlast  a-b\n"),
        ("cut -sd: -f1 f", "  name\n"),
        ("cut -c2-3,1 f", "aaa\n  n\nabc\n\nlas\n"),
        ("echo a=b=c | cut -d= -f3,1", "a=c\n"),
        ("echo a b c | cut -d' ' --complement -f2", "a c\n"),
        ("head -1 f | tr a-z A-Z", "AAA BAB A,B\n"),
        ("tr -d '[:space:]' < f", "aaababa,bname:web/xabcdxlasta-b"),
        (r"tr -cs a-z '\012' < f", "aaa\nbab\na\nb\nname\nweb\nx\nabcd\nx\nlast\na\nb\n"),
        ("echo a/b c | tr ' /' -_", "a_b-c\n"),
        ("echo abc | tr abc x", "xxx\n"),
    ]);
}

#[test]
fn files_and_folders_are_copied_and_moved() {
    assert_all_print(&[
        ("cp f g\nmv ./f h\nls", "g\nh\n"),
        ("echo 1 > g\ncp g f\ncat f", "1\n"),
        ("echo 1 > g\ncp -n f g\ncat g", "1\n"),
        ("cp f a/\ncp f g\nmv f g a\ncp -r a b\nmv a b\nls", "b/a/f\nb/a/g\nb/f\nb/g\n"),
        ("sed -i '' 2,5d f\ncat f", "aaa bab a,b\n"),
    ]);
}

#[test]
fn faults_and_limits_are_named() {
    let cases = [
        ("seq 999999999999", "more than 1000000 numbers"),
        ("seq 1 0 3", "invalid Zero increment"),
        ("seq 1e3", "`1e3` is not supported"),
        ("seq -f %e 3", "format is not supported"),
        ("sed 's/a/b' f", "-e expression #1, char 5: unterminated `s' command"),
        (r"sed -e p -e 's/a/\1/' f", r"#2, char 7: invalid reference \1"),
        ("sed y/a/b/ f", "`y` is not supported"),
        (r"sed 's/a/\U&/' f", r"\U is not supported"),
        ("sed -z p f", "-z is not supported"),
        ("cut -f0 f", "numbered from 1"),
        ("cut -f1 missing f", "missing: No such file"),
        ("tr a '[b*]' < f", "not supported"),
        ("cp missing g", "cannot stat 'missing'"),
        ("mv f ./f", "the same file"),
        ("cp f a/\ncp -r a a/b", "into itself"),
    ];
    for (command, cause) in cases {
        assert_fails(&format!("{FILE}{command}"), cause);
    }
    assert_eq!(["true", "false", "sed p missing"].map(|command| last(command).exit_code), [Some(0), Some(1), Some(2)]);
}
