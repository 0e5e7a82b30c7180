//! Variables, substitutions, lists and loops.

use schedlab_api::Time;
use schedlab_scenario::privacy::{Choices, Screen};
use schedlab_scenario::{Script, split_paste};

use crate::{assert_fails, assert_prints, assert_succeeds, last, play};

fn output(text: &str) -> String {
    play(text).transcript().entries().flat_map(|entry| [&*entry.stdout, &entry.stderr]).collect()
}

#[test]
fn scripts_print_what_they_print_in_bash() {
    let cases = [
        (r#"A='x  y'; echo $A "$A" [$A] a${A}b "$B" $B '' end"#, "x y x  y [x y] ax yb   end\n"),
        (r#"A=' x '; for w in a$A"b" ""$A $A""; do echo "[$w]"; done"#, "[a]\n[x]\n[b]\n[]\n[x]\n[x]\n[]\n"),
        (r#"A=1 B=$A; echo $B; export A=2 B=$A; echo $A $B; A+=0; unset B; echo $A "[$B]""#, "1\n2 1\n20 []\n"),
        (r"A=1; A=2 echo $A; echo $A; B=$(A=3; echo $A); echo $A $B", "1\n1\n1 3\n"),
        (r#"V='a b'; export W=$V; X=$V; echo "$W|$X"; C='echo hi'; $C; $NONE; echo $?"#, "a b|a b\nhi\n0\n"),
        (
            r#"E=; echo ${E:-d} [${E-d}] ${U-u v} "${U:-a  b}" ${U:-"a  b"} [${E:+p}] ${E+p} ${N:=5} $N ${#N} ${U:-$N}"#,
            "d [] u v a  b a  b [] p 5 5 1 5\n",
        ),
        (
            r#"P=node/a.b.c; echo ${P#node/} "${P##*.}" ${P%.*} ${P%%.*} ${P#x} ${P#"*"} ${P%?}"#,
            "a.b.c c node/a.b node/a node/a.b.c node/a.b.c node/a.b.\n",
        ),
        (
            r"i=3; echo $((i+1)) $(( $i * (2 + 1) )) $((7/2)) $((-7%3)) $((2**3**2)) $((i>2 && !0)) $((010)) $((u)) $((1-2-3))",
            "4 9 3 -1 512 1 8 0 -4\n",
        ),
        (
            r#"echo {a,b{1,2},}x {5..1..2} {-1..1} {08..10} {a..e..2} {a{1,2}} {1..a} {a,"b c"} \{a,b} {,} x{a,b"#,
            "ax b1x b2x x 5 3 1 -1 0 1 08 09 10 a c e {a1} {a2} {1..a} a b c {a,b} x{a,b\n",
        ),
        (r"a=0 a1=one a2=two; echo $a{1,2} ${a}{1,2} {$a,z}", "one two 01 02 0 z\n"),
        (
            "echo \"$(echo \"a  $(echo ')')\")\" `echo b; echo c` \"`echo \"d  e\"`\" $(echo f # g\n)",
            "a  ) b c d  e f\n",
        ),
        (r"false; echo $? $(true) $?; X=$(false); echo $?; false; X=1; echo $?; ! true; echo $?", "1 0\n1\n0\n1\n"),
        (r"false && echo a || echo b && echo c; true || echo d; false && { echo e; echo f; }; echo $?", "b\nc\n1\n"),
        (r"false; for i in; do echo; done; echo $?; for i in 1; do false; done; echo $?", "0\n1\n"),
        (
            r"for i in 1 2 3 4; do if [ $i = 2 ]; then continue; elif [ $i -gt 3 ]; then break; else echo $i; fi; done",
            "1\n3\n",
        ),
        (
            r"i=0; while [ $i -lt 2 ]; do i=$((i+1)); echo w$i; done; until test $i -eq 0; do i=$((i-1)); done; echo $i $?",
            "w1\nw2\n0 0\n",
        ),
        (r#"if false; then echo a; fi; echo $?; [ -z "" ] && [ ! -f none ] && [ a != b ] && echo yes"#, "0\nyes\n"),
        (
            r#"echo > a.yaml; echo > b.yaml; for f in *.yaml '*.yaml' *.no; do echo "$f"; done"#,
            "a.yaml\nb.yaml\n*.yaml\n*.no\n",
        ),
        (r"for do in do done; do echo $do fi; done", "do fi\ndone fi\n"),
        (
            "A='1  2'\ncat <<EOF && cat <<'END'\n$A \"$A\" '$A' \\$A \\\" $(echo x) `echo y` $((1+1)) a\\\nb\nEOF\n$A\nEND",
            "1  2 \"1  2\" '1  2' $A \\\" x y 2 ab\n$A\n",
        ),
        ("X=$(cat <<EOF\na\n\nEOF\n)\necho \"[$X]\"", "[a]\n"),
        ("true &&\n  # why\n  echo a ||\n  echo b", "a\n"),
        (r#"F=out; echo a > $F.txt; echo b >> "$F.txt"; cat < $F.txt"#, "a\nb\n"),
        (
            r#"echo "a 'b c' d\ e" | xargs -n1 echo; seq 5 | xargs -n2; seq 2 | xargs -I% echo %-%; echo a,b | xargs -d, -n1 echo"#,
            "a\nb c\nd e\n1 2\n3 4\n5\n1-1\n2-2\na\nb\n\n",
        ),
        (
            r"seq 3 | xargs -L2 echo; true | xargs echo x; true | xargs -r echo y; echo a | xargs false; echo $?",
            "1 2\n3\nx\n123\n",
        ),
    ];
    for (script, expected) in cases {
        assert_eq!(output(script), expected, "{script}");
    }
}

#[test]
fn time_passes_in_loops_and_substitutions() {
    let cases = [
        ("for i in 1 2 3; do sleep $i; done", 6, 0),
        ("X=$(sleep 2; echo 3) && sleep $X", 5, 0),
        ("timeout 7 { while true; do sleep 2; done; }", 7, 124),
        ("T=4; timeout $T kubectl get pods -w; sleep 1", 5, 0),
        ("sleep 60; lab add node a; k run p --image=x; echo p | xargs k wait --for=condition=Ready pod", 62, 0),
        ("for i in 1 2; do sleep 5; done &\nwait", 10, 0),
    ];
    for (script, seconds, exit_code) in cases {
        let entry = last(script);
        assert_eq!((entry.finished, entry.exit_code), (Some(Time(seconds * 1000)), Some(exit_code)), "{script}");
    }
    assert_prints("A=1\nA=2 && sleep 1 &\nwait\necho $A", "1\n");
}

#[test]
fn the_cluster_settles_between_the_commands_of_a_line() {
    assert_succeeds("lab add node n{1..50}\nlab expect nodes --count=50");
    assert_prints(
        "lab add node a; k create deploy w --image=x > /dev/null; k get po -o name | wc -l",
        "node/a added\n1\n",
    );
}

#[test]
fn a_goal_is_missed_wherever_it_stands() {
    for script in [
        "lab expect pod a || true",
        "for p in a; do lab expect pod $p; done; true",
        "F=--no; lab expect pod $F",
        "echo a | xargs lab expect pod",
    ] {
        assert_eq!(play(script).missed_goals(), 1, "{script}");
    }
}

#[test]
fn expansion_has_limits() {
    assert_fails("A=x; while true; do A=$A$A; done", "more than 4 MiB");
    assert_fails("for a in {1..999}; do for b in {1..999}; do continue; done; done", "100000 commands");
    assert_fails("A=$(seq 60000); echo $A $A", "100000 words");
    assert_fails("while true; do sleep 300000d; done", "1000 years");
    let nested = |open: &str, close: &str| format!("echo {}a{}", open.repeat(5000), close.repeat(5000));
    let scripts = ["echo {1..999999999}".to_owned(), format!("echo {}", "{a,b}".repeat(40)), "{ ".repeat(5000)];
    for script in scripts.into_iter().chain([nested("$(echo ", ")"), nested("{a,", "}"), nested("${A:-", "}")]) {
        let error = Script::parse(&script).err().unwrap();
        assert!(error.message.contains("the limit") && !error.incomplete, "{error}");
    }
}

#[test]
fn what_cannot_be_known_fails_when_it_runs() {
    assert_prints("alias k=kubectl", "");
    assert_fails("alias kgp='kubectl get pods'", "Use a variable");
    assert_fails("echo pod-$RANDOM", "`$RANDOM` has no value");
    assert_fails("echo $((i++))", "i=$((i + 1))");
    assert_fails("echo $((1 / 0)); echo on", "division by 0");
    assert_fails("C=kubctl; $C get pods", "Did you mean `kubectl`?");
    assert_fails("echo a > $NONE", "ambiguous redirect");
    assert_fails("echo a | xargs sh -c 'echo $0'", "for x in");
}

#[test]
fn a_pasted_loop_is_one_command() {
    let paste = split_paste("$ for i in 1 2; do\n>   echo $i\n> done\n1\n2\n$ export A=b@c # mail\n");
    assert_eq!(paste.commands, ["for i in 1 2; do\n  echo $i\ndone", "export A=b@c # mail"]);
    assert_eq!(paste.output, ["1", "2"]);
}

#[test]
fn private_values_are_found_in_variables_and_loops() {
    let scripts = [
        "A=hunter2\nB=x$A\nk create secret generic s --from-literal=p=$B",
        "for v in hunter2 b; do k create secret generic s-$((1)) --from-literal=\"p=$v\"; done",
        "for kv in p=hunter2; do k create secret generic s --from-literal=$kv; done",
        "F='--from-literal=p=hunter2'; k create secret generic s $F",
        "export DB_PASSWORD=hunter2",
        "true && k run web --image=x --env={A,B}=hunter2",
        "X=$(k create secret generic s --from-literal=p=hunter2)",
        "echo s | xargs k create secret generic --from-literal=p=hunter2",
        "V=hunter2\nfor n in a; do\n  k apply -f - <<EOF\n  apiVersion: v1\n  kind: Secret\n  metadata: {name: s$n}\n  stringData: {p: $V, q: hunter2}\n  EOF\ndone",
    ];
    for script in scripts {
        let mut screen = Screen::default();
        assert_eq!(screen.script(script).unwrap(), script);
        assert!(!screen.secrets.is_empty(), "{script}");
        let text = Screen::new(Choices { omits_secrets: true, ..Choices::default() }).script(script).unwrap();
        assert!(!text.contains("hunter2"), "{text}");
        // A whole `key=value` is left out, so that one command fails.
        assert_eq!(output(&text) == output(script), !script.contains("$kv"), "{text}");
    }
    let mut screen = Screen::default();
    screen.script("KEY=disk; for n in a b; do k label node $n $KEY=ssd; k get secret $n; done").unwrap();
    assert_eq!(screen.secrets, [""; 0]);
}

#[test]
fn a_here_document_is_the_same_whether_it_is_taken_whole_or_line_by_line() {
    let pieces = ["a", " ", "\n", "\n", "$x", "\\", "`", "'", "é", "xEND", "END."];
    for number in 0..300_usize {
        let piece = |place| pieces[number.wrapping_mul(7919) / pieces.len().pow(place) % pieces.len()];
        let text = (0..6).map(piece).collect::<String>() + "\n";
        // Windows line ends and `<<-` are read line by line.
        let script = format!("cat <<'END'\n{text}END\n");
        for script in [script.replace('\n', "\r\n"), script.replace("<<", "<<-"), script] {
            assert_prints(&script, &text);
        }
    }
}
