use schedlab_kubectl::edit_target;

use crate::{Terminal, words};

const POD: &str =
    "apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\nspec:\n  containers:\n  - name: app\n    image: nginx\n";

#[test]
fn an_error_in_a_file_names_its_line_and_column() {
    let in_list =
        "apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: Pod\n  metadata: {name: a}\n  sepc: {}\n";
    let cases = [
        ("an invalid value", format!("{POD}  restartPolicy: Sometimes\n"), "at f.yaml:9:3 (spec.restartPolicy)"),
        (
            "an unknown field",
            format!("{POD}    nodeSelector: {{}}\n"),
            "at f.yaml:9:5 (spec.containers[0].nodeSelector)",
        ),
        ("a wrong type", format!("{POD}  priority: high\n"), "at f.yaml:9:3 (spec.priority)"),
        ("a later document", format!("{POD}---\n{}", POD.replace("web", "Web")), "at f.yaml:13:3 (metadata.name)"),
        ("an item of a List", in_list.into(), "at f.yaml:7:3 (sepc)"),
        ("broken YAML", format!("{POD}   bad: indent\n"), "at f.yaml:9:"),
        ("a label that is not text", POD.replace("web\n", "web\n  labels: {a: 1}\n"), "at f.yaml:5:12"),
        ("a kind in the wrong group", POD.replace("v1", "apps/v1"), "hint: write apiVersion: v1 and kind: Pod"),
    ];
    for (case, text, expected) in cases {
        let mut terminal = Terminal::new();
        terminal.files.insert("f.yaml".into(), text.into());
        let error = terminal.error("apply -f f.yaml");
        assert!(error.contains(expected), "{case}: {error}");
    }
}

#[test]
fn a_mistake_gets_a_hint_and_changes_nothing() {
    let cases = [
        ("gte pods", "did you mean \"get\"?"),
        ("rollout staus deploy/web", "did you mean \"status\"?"),
        ("get pdos", "did you mean \"pods\"?"),
        ("delete pod web --froce", "did you mean \"force\"?"),
        ("get pods -o yml", "did you mean \"yaml\"?"),
        ("explain pod.spec.toleration", "did you mean \"tolerations\"?"),
        ("get pod web -n kube-system", "add -n default"),
        ("taint node node01 ghost-", "node node01 has no taints"),
        ("set image pod/web app=nginx:2", "the containers are: web"),
        ("logs web -f", "kubectl logs is not simulated"),
        ("-n default exec -it web -- sh", "kubectl exec is not simulated"),
        ("run shell --image=busybox -it", "the flag -i is not simulated"),
        ("apply --server-side -f f.yaml", "the flag --server-side is not simulated"),
        ("apply -f https://example.com/f.yaml", "is not fetched, and the scenario has no file \"f.yaml\""),
        ("delete pod web --wait=perhaps", "must be true or false"),
        ("drain node01 --timeout=30", "a duration with a unit"),
        ("edit pod web", "needs an editor"),
    ];
    let mut terminal = Terminal::after(&["run web --image=nginx"]);
    let version = terminal.cluster.version();
    for (line, expected) in cases {
        let error = terminal.error(line);
        assert!(error.contains(expected), "{line}: {error}");
        assert_eq!(terminal.cluster.version(), version, "{line}");
    }
}

#[test]
fn replace_with_force_deletes_nothing_when_its_file_is_broken() {
    let mut terminal = Terminal::after(&["run web --image=nginx"]);
    terminal.files.insert("f.yaml".into(), format!("{POD}---\n[").into());
    terminal.error("replace --force -f f.yaml");
    assert!(terminal.cluster.pod("default", "web").is_some_and(|pod| !pod.is_terminating()));
}

#[test]
fn the_text_of_edit_is_saved_by_replace() {
    let mut terminal = Terminal::after(&["create deployment web --image=nginx"]);
    let (file, text) = edit_target(&words("-n default edit deploy/web"), &terminal.cluster).unwrap().unwrap();
    assert_eq!(file, "deployment-web.yaml");
    terminal.files.insert(file, text.replace("replicas: 1", "replicas: 3").into());
    terminal.output("replace -f deployment-web.yaml");
    assert_eq!(terminal.output("get pods -o name").lines().count(), 3);
    assert!(edit_target(&words("edit pod ghost"), &terminal.cluster).unwrap().unwrap_err().contains("NotFound"));
    assert_eq!(edit_target(&words("get pod edit"), &terminal.cluster), None);
}

#[test]
fn a_json_patch_cannot_grow_without_bound() {
    let mut terminal = Terminal::after(&["create configmap settings --from-literal=a=b"]);
    let doubling = (0..40).map(|copy| format!(r#"{{"op":"copy","from":"/data","path":"/data/{copy}"}}"#));
    let deepening = (0..200).map(|_| r#"{"op":"copy","from":"/data","path":"/data/a"}"#.to_owned());
    for (operations, expected) in [(doubling.collect::<Vec<_>>(), "3 MiB"), (deepening.collect(), "too deep")] {
        let error = terminal.error(&format!("patch configmap settings --type=json -p [{}]", operations.join(",")));
        assert!(error.contains(expected), "{error}");
    }
}
