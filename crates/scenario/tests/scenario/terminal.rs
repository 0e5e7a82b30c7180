//! Completion and pasting.

use schedlab_scenario::{complete, split_paste};

use crate::play;

#[test]
fn completion_knows_programs_verbs_names_and_files() {
    let run = play("lab add node worker1 worker2\nkubectl run web --image=web\necho > 'my pod.yaml'");
    let cases: [(&str, usize, &[&str]); 13] = [
        ("kub", 0, &["kubectl"]),
        ("k get pods | so", 13, &["sort"]),
        ("timeout 5 k drain wor", 18, &["worker1", "worker2"]),
        ("lab st", 4, &["start", "stop"]),
        ("lab stop ", 9, &["node", "scheduler"]),
        ("lab stop node ", 14, &["worker1", "worker2"]),
        ("lab why ", 8, &["web"]),
        ("lab expect pod w", 15, &["web"]),
        ("lab add node a --con", 15, &["--control-plane"]),
        ("lab set condition worker1 Ready=F", 26, &["Ready=False"]),
        ("cat m", 4, &["'my pod.yaml'"]),
        ("echo é > 'my ", 10, &["'my pod.yaml'"]),
        ("echo # m", 8, &[]),
    ];
    for (line, start, candidates) in cases {
        let completion = complete(line, &run);
        assert_eq!(
            (completion.start, completion.candidates),
            (start, candidates.iter().map(|&text| text.into()).collect()),
            "{line}"
        );
    }
}

#[test]
fn a_paste_is_cut_into_whole_commands_without_prompts_or_output() {
    let cases: [(&str, &[&str]); 19] = [
        ("# note\nk get pods\r\n\r\nsleep 5", &["k get pods", "sleep 5"]),
        ("$ k get pods\nNAME READY\nweb 1/1 (it's up)\n$\n$ sleep 5\n", &["k get pods", "sleep 5"]),
        ("$ k run web \\\n  --image=web\npod/web created\n", &["k run web \\\n  --image=web"]),
        ("$ cat <<'EOF'\n$ text\n\nEOF\n$ text\n", &["cat <<'EOF'\n$ text\n\nEOF", "text"]),
        ("$ cat <<EOF\n> a:\n>   b\n> EOF\na:\n  b\n$ ls", &["cat <<EOF\na:\n  b\nEOF", "ls"]),
        ("    cat <<EOF\n    a:\n      b\n    EOF\n    ls\n", &["cat <<EOF\na:\n  b\nEOF", "ls"]),
        ("helm install $X <<EOF\nls\nEOF\nls", &["helm install $X <<EOF\nls\nEOF", "ls"]),
        (
            "ana@laptop:~/k8s$ k get pods\nNAME\nana@laptop:~/k8s$ helm list\nana@laptop:~$",
            &["k get pods", "helm list"],
        ),
        ("[root@master ~]# k get no\nroot@master:/# ls\ncontrolplane $ sleep 1", &["k get no", "ls", "sleep 1"]),
        (
            "PS C:\\Users\\ana> kubectl get pods\n% ls\n(base) ana@mac ~ % sleep 1",
            &["kubectl get pods", "ls", "sleep 1"],
        ),
        ("# kubectl get pods\nNAME   READY\n# Now wait.\n# sleep 5\n", &["kubectl get pods", "sleep 5"]),
        ("# kubectl delete pod web\nkubectl get pods # all $ of them", &["kubectl get pods # all $ of them"]),
        ("# sort them first", &[]),
        ("kubectl get pods\nNAME   READY\ncat    1/1\n$ sleep 5", &["kubectl get pods", "sleep 5"]),
        ("$ k get pods\ncat    1/1\nkubectl get nodes\nsleep 5", &["k get pods", "kubectl get nodes", "sleep 5"]),
        ("ls\nclear\n$ clear\n$ ls", &["ls", "ls"]),
        ("echo a@b > file\necho ~ $ ls", &["echo a@b > file", "echo ~ $ ls"]),
        ("helm list\nls", &["helm list", "ls"]),
        ("ls\ncat <<EOF\nunfinished\n", &["ls", "cat <<EOF\nunfinished"]),
    ];
    for (paste, commands) in cases {
        assert_eq!(split_paste(paste).commands, commands, "{paste}");
    }
}

#[test]
fn lines_that_are_taken_for_output_are_given_back() {
    assert_eq!(split_paste("$ k get pods\nNAME   READY\n\nhelm list\n").output, ["NAME   READY", "helm list"]);
}
