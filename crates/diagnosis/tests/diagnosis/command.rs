//! `lab why` itself: its operands, its text and its JSON.

use schedlab_api::Value;

use crate::play;

const CLUSTER: &str = "lab add node w1 w2 w3 w4 w5 --taints=team=a:NoSchedule
kubectl create namespace shop
kubectl create deployment web --image=web
kubectl create deployment cart --image=cart -n shop
kubectl run job --image=bare
sleep 5
";

/// What the command prints, on either stream.
#[track_caller]
fn why(arguments: &str) -> String {
    let run = play(&format!("{CLUSTER}lab why {arguments}"));
    let entry = run.transcript().entries().next_back().unwrap();
    assert_eq!(entry.exit_code == Some(0), entry.stderr.is_empty());
    format!("{}{}", entry.stdout, entry.stderr)
}

#[track_caller]
fn subjects(arguments: &str) -> Vec<String> {
    let answer: Value = serde_json::from_str(&why(&format!("{arguments} -o json"))).unwrap();
    let items = answer["items"].as_array().cloned().unwrap_or(vec![answer]);
    let text = |item: &Value, key: &str| item["subject"][key].as_str().unwrap().to_owned();
    items.iter().map(|item| format!("{}/{}", text(item, "kind"), text(item, "name"))).collect()
}

#[test]
fn operands_are_read_as_kubectl_reads_them() {
    for arguments in ["deployment/web", "deploy web", "deployments.apps/web", "web", "deployments", "-l app=web"] {
        assert_eq!(subjects(arguments), ["deployment/web"], "{arguments}");
    }
    assert_eq!(subjects("job"), ["pod/job"]);
    assert_eq!(subjects("cart -A"), ["deployment/cart"]);
    assert_eq!(subjects("deploy -A"), ["deployment/web", "deployment/cart"]);
    assert_eq!(subjects("deploy/web no/w1 job"), ["deployment/web", "node/w1", "pod/job"]);
    assert_eq!(subjects(""), ["deployment/web", "deployment/cart", "pod/job"]);
    assert_eq!(subjects("-n shop"), ["deployment/cart"]);
    assert!(subjects("pods -l app=web")[0].starts_with("pod/web-"));
}

#[test]
fn a_mistake_gets_the_likeliest_correction() {
    for (arguments, expected) in [
        ("cart", "Did you mean `-n shop`?"),
        ("sts/web", "Did you mean `deployment/web`?"),
        ("deploy/wbe", "Did you mean `web`?"),
        ("deplyment/web", "Did you mean `deployment`?"),
        ("service web", "cannot explain a `service`"),
        ("web -l a=b", "not both"),
        ("-n nowhere", "namespaces \"nowhere\" not found"),
        ("web -o yaml", "not supported"),
    ] {
        assert!(why(arguments).contains(expected), "{arguments}: {}", why(arguments));
    }
}

#[test]
fn the_text_has_a_short_lead_grouped_nodes_and_commands() {
    let text = why("deployment/web");
    assert!(text.split("\n\n").next().unwrap().lines().count() <= 3, "{text}");
    assert!(text.contains("  w1, w2, w3 and 2 more  blocked  "), "{text}");
    assert!(text.contains("\n  kubectl patch deployment/web "), "{text}");
    assert_eq!(why("-n kube-system"), "Nothing is wrong in the namespace `kube-system`.\n");
}

#[test]
fn every_reason_in_the_json_has_a_code() {
    let answer: Value = serde_json::from_str(&why("deployment/web -o json")).unwrap();
    assert_eq!((&answer["isWrong"], &answer["lead"][0]["code"]), (&true.into(), &"workload-short".into()));
    assert_eq!(
        (&answer["fixes"][0]["code"], &answer["nodes"][4]["outcome"]),
        (&"remedy-tolerate".into(), &"blocked".into())
    );
    let pod: Value = serde_json::from_str(&why("job -o json")).unwrap();
    for key in ["pod", "namespace", "source", "summary", "attempt", "now", "replacedBy", "feasible", "scores"] {
        assert!(pod.get(key).is_some(), "{key}");
    }
}

#[test]
fn asking_changes_nothing() {
    let rest = "kubectl taint node --all team-\nkubectl scale deploy/web --replicas=7\nsleep 9\nkubectl get pods,events -A -o yaml";
    let last = |script: String| play(&script).transcript().entries().next_back().unwrap().stdout.clone();
    assert_eq!(last(format!("{CLUSTER}lab why web job node/w1\nlab why\n{rest}")), last(format!("{CLUSTER}{rest}")));
}

#[test]
fn an_answer_repeats_the_caveats_that_bear_on_it() {
    let script = format!("{CLUSTER}kubectl label namespace default pod-security.kubernetes.io/enforce=baseline\n");
    for arguments in ["deployment/web", "job", ""] {
        let run = play(&format!("{script}lab why {arguments}"));
        let text = &run.transcript().entries().next_back().unwrap().stdout;
        assert_eq!(text.matches("Pod Security is not simulated").count(), 1, "{text}");
    }
}

#[test]
fn a_long_list_is_cut_short_and_shows_every_kind() {
    let nodes: Vec<String> = (0..30).map(|number| format!("lost{number}")).collect();
    let run =
        play(&format!("{CLUSTER}lab add node {0} --taints=a:NoSchedule\nlab stop node {0}\nlab why", nodes.join(" ")));
    let text = &run.transcript().entries().next_back().unwrap().stdout;
    assert!(text.starts_with("33 things are wrong.") && text.contains("Not shown here: "), "{text}");
    assert!(text.contains("\ndeployment/cart -n shop\n") && text.lines().count() < 80, "{text}");
}
