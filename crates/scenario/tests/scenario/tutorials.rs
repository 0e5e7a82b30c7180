//! What tutorials do on real machines, and what is offered in its place.

use schedlab_scenario::split_paste;

use crate::{assert_fails, assert_prints, assert_succeeds, last};

const POD: &str = "kubectl run web --image=nginx --dry-run=client -o yaml > web.yaml\n";

#[test]
fn a_program_that_has_no_counterpart_names_what_does_the_same() {
    let cases = [
        ("ssh -i key root@node01", "`lab stop node node01`"),
        ("ssh node01 'sudo systemctl restart kubelet'", "`lab start node node01`"),
        ("systemctl stop kubelet", "`lab stop node NODE`"),
        ("sudo systemctl enable --now kubelet", "`lab start node NODE`"),
        ("k get pods -o json | jq -r '.items[] | .spec.nodeName'", "`-o jsonpath='{.items[*].spec.nodeName}'`"),
        ("k get pods | awk '{ print $3 }'", "`tr -s ' ' | cut -d' ' -f3`"),
        (
            "echo | sudo tee /etc/kubernetes/manifests/a.yaml",
            "lab add static-pod NODE -f /etc/kubernetes/manifests/a.yaml",
        ),
        ("sudo vi /etc/kubernetes/manifests/a.yaml", "lab add static-pod"),
        ("mv /etc/kubernetes/manifests/kube-scheduler.yaml /tmp/", "`lab stop scheduler`"),
        ("rm /etc/kubernetes/manifests/a.yaml", "lab remove static-pod"),
        ("nano web.yaml", "cat > web.yaml <<'EOF'"),
    ];
    for (command, advice) in cases {
        assert_fails(command, advice);
        assert_prints(&format!("{command}\necho next"), "next\n");
    }
}

#[test]
fn a_write_among_the_static_pods_gives_a_command_that_starts_it() {
    let path = "/etc/kubernetes/manifests/web.yaml";
    let writes = [
        format!("cat web.yaml > {path}"),
        "sudo cp web.yaml /etc/kubernetes/manifests".to_owned(),
        "mv web.yaml /etc/kubernetes/manifests/".to_owned(),
        format!("cat > {path} <<'EOF'\n{}EOF", last(&format!("{POD}cat web.yaml")).stdout),
    ];
    for write in writes {
        let script = format!("lab add node a\n{POD}{write}\n");
        let warning = last(&script).stderr;
        let offered = warning.split('`').nth(1).unwrap_or_default().replace("NODE", "a");
        assert_eq!(offered, format!("lab add static-pod a -f {path}"), "{write}");
        assert_succeeds(&format!("{script}{offered}\nkubectl get pod web-a"));
        assert_prints(&format!("{script}echo next"), "next\n");
    }
}

#[test]
fn an_address_stands_for_the_file_of_its_base_name() {
    assert_prints(&format!("{POD}k apply -f 'https://example.test/a/web.yaml?at=x/y#top'"), "pod/web created\n");
    assert_prints(&format!("{POD}mv web.yaml a/\nk create -f http://example.test/web.yaml"), "pod/web created\n");
    assert_fails(&format!("{POD}k apply -f https://example.test/db.yaml"), "has no file \"db.yaml\"");
    assert_fails(&format!("{POD}k apply -f ftp://example.test/web.yaml"), "does not exist");
}

#[test]
fn a_paste_tells_the_shell_from_output() {
    let cases: [(&str, &[&str]); 8] = [
        ("$ ls\na\nN=3\nexport A=b\npod=$(ls)\n$k get pods", &["ls", "N=3", "export A=b", "pod=$(ls)", "$k get pods"]),
        ("$ for i in 1 2; do\n> echo $i\n> done\n1\n2\n$ ls", &["for i in 1 2; do\necho $i\ndone", "ls"]),
        ("$ ls\nfor i in 1 2\ndo\n  echo $i\ndone\n1", &["ls", "for i in 1 2\ndo\n  echo $i\ndone"]),
        (
            "$ ssh a\nroot@a:~# sudo systemctl stop kubelet\nroot@a:~# exit\n$ ls",
            &["ssh a", "systemctl stop kubelet", "ls"],
        ),
        ("ls\nexit", &["ls", "exit"]),
        ("$ ls\ntrue\nminikube\napp=web\nseq 3\nvi a.yaml", &["ls", "seq 3", "vi a.yaml"]),
        ("minikube $ ls\nweb.yaml", &["ls"]),
        ("sudo kubectl get pods", &["kubectl get pods"]),
    ];
    for (paste, commands) in cases {
        assert_eq!(split_paste(paste).commands, commands, "{paste}");
    }
}
