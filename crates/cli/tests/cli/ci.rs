//! `--strict`, `--quiet` and `--seeds`, and the manual's recipe for CI.

use serde_json::json;

use crate::{Output, Sandbox};

const MANUAL: &str = include_str!("../../../../docs/cli.md");

const WEB: &str = "\
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: web}}
      containers:
        - {name: web, image: 'nginx:1.27', resources: {requests: {cpu: 100m, memory: 64Mi}}}
";

/// Its one pod lands on `a` or `b` by a tie.
const LUCKY: &str = "lab add node a b\nkubectl run web --image=web\nlab expect pod web --on=a\n";

fn run(script: &str, flags: &[&str]) -> Output {
    Sandbox::new().with("test.sh", script).call(&[&["run", "test.sh"], flags].concat())
}

/// The script and the commands of the recipe.
fn recipe() -> (&'static str, Vec<Vec<&'static str>>) {
    let mut blocks = MANUAL.split("## In CI").nth(1).unwrap().split("```sh\n").skip(1);
    let [script, commands] = [(); 2].map(|()| blocks.next().unwrap().split("```").next().unwrap());
    (script, commands.lines().map(|line| line.split_whitespace().skip(1).collect()).collect())
}

#[test]
fn the_recipe_goes_red_after_an_invalid_manifest_or_a_fault_that_selects_no_node() {
    let (script, commands) = recipe();
    let play = |script: &str, other: &str| {
        let sandbox =
            Sandbox::new().with("test.sh", script).with("manifests/web.yaml", WEB).with("manifests/z.yaml", other);
        let [lint, run] = commands.as_slice() else { panic!("{commands:?}") };
        (sandbox.call(lint), sandbox.call(run))
    };
    let valid = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\n";
    let (lint, run) = play(script, valid);
    lint.assert(0, "");
    assert_eq!((run.status, run.stdout.as_str(), run.stderr.as_str()), (0, "", ""));
    let (lint, run) = play(script, &valid.replace("settings", "Not_A_Name"));
    lint.assert(1, "z.yaml");
    run.assert(1, "test.sh: line 3: a command failed: kubectl apply -f .");
    let (_, run) = play(&script.replace("stop node -l topology.kubernetes.io/zone=a", "stop node -l zone=a"), valid);
    run.assert(1, "no node matches `zone=a`");
}

#[test]
fn strict_fails_on_any_failed_command_and_the_default_on_none() {
    let cases = [
        ("kubectl get pod none 2>/dev/null", Some("a command failed")),
        ("kubectl get pod none &", Some("a command failed")),
        ("cat < none", Some("a command failed")),
        ("kubectl get pod none | wc -l", Some("a command failed before a pipe")),
        ("kubectl get pods | grep none", Some("grep found nothing")),
        ("timeout 5 kubectl get pods -w | grep -q none", Some("grep found nothing")),
        ("timeout 5 kubectl wait --for=delete pod/web", Some("a command was stopped before it finished")),
        ("kubectl wait --for=delete pod/web &", Some("a command was stopped before it finished")),
        ("lab stop node -l zone=z", Some("a command failed")),
        ("lab set usage pod -l app=none memory=1Gi", Some("a command failed")),
        ("kubectl drain -l zone=z", Some("a selector matched nothing")),
        ("kubectl cordon --selector zone=z", Some("a selector matched nothing")),
        ("kubectl taint node -l zone=z x:NoExecute", Some("a selector matched nothing")),
        ("kubectl label node -l zone=z x=y", Some("a selector matched nothing")),
        ("kubectl -n default delete pods -l app=none > /dev/null", Some("a selector matched nothing")),
        ("kubectl delete pods -l app=none --ignore-not-found", None),
        ("kubectl delete pods -l run=web > /dev/null", None),
        ("kubectl drain -l zone=a --force", None),
        ("kubectl get pods -l app=none", None),
        ("kubectl get pods | grep none | wc -l", None),
        ("timeout 5 kubectl get pods -w | grep web", None),
        ("timeout 60 kubectl get pods -w | head -1", None),
        ("kubectl get pods -w &", None),
    ];
    for (command, fault) in cases {
        let script = format!("lab add node a --labels=zone=a\nkubectl run web --image=web\n{command}\necho last\n");
        run(&script, &[]).assert(0, "last");
        let strict = run(&script, &["--strict"]);
        strict.assert(fault.is_some().into(), "last");
        assert_eq!(
            strict.stderr,
            fault.map_or(String::new(), |it| format!("error: test.sh: line 3: {it}: {command}\n"))
        );
    }
}

#[test]
fn quiet_prints_only_what_went_wrong_with_its_line() {
    let script = "lab add node a\nkubectl cordon b\nlab expect node a\nlab expect node b\n";
    let output = run(script, &["--quiet"]);
    output.assert(1, "test.sh: line 2: kubectl cordon b\n  Error from server (NotFound)");
    output.assert(
        1,
        "test.sh: line 4: lab expect node b\n  expectation not met at 0:00: there is no node b\n  [exit 1]\n",
    );
    assert!(!output.stdout.contains("node a"), "{}", output.stdout);
    let lines: Vec<_> =
        run(script, &["-q", "--json"]).json_lines().iter().map(|result| result["line"].clone()).collect();
    assert_eq!(lines, [2, 4]);
    run("kubectl cordon b\n", &["--quiet"]).assert(0, "line 1");
}

#[test]
fn seeds_counts_the_runs_that_fail_and_gives_one_to_repeat() {
    let failing: Vec<u64> = (5..25).filter(|seed| run(LUCKY, &["--seed", &seed.to_string()]).status == 1).collect();
    assert!((2..=18).contains(&failing.len()), "{failing:?}");
    let output = run(LUCKY, &["--seeds=20", "--seed=5"]);
    output.assert(1, &format!("failed on {} of 20 seeds: {}, {}", failing.len(), failing[0], failing[1]));
    output.assert(1, "expectation not met at 0:00: web is ContainerCreating on b");
    output.assert(1, &format!("To repeat it: schedlab run --seed {} test.sh\n", failing[0]));
    let rows = run(LUCKY, &["--seeds=20", "--seed=5", "--json"]).json_lines();
    let outcomes: Vec<_> = rows.iter().map(|row| json!([row["seed"], row["exitCode"]])).collect();
    assert_eq!(outcomes, Vec::from_iter((5..25).map(|seed| json!([seed, i32::from(failing.contains(&seed))]))));
    assert_eq!(run(LUCKY, &["--seeds=20", "--seed=5", "--json", "--quiet"]).json_lines().len(), failing.len());
}

#[test]
fn seeds_takes_links_and_lessons_and_no_zero() {
    let sure = LUCKY.replace("--on=a", "--on=a,b");
    run(&sure, &["--seeds=3"]).assert(0, "passed on 3 of 3 seeds, from 0 to 2\n");
    run(&sure, &["--seeds=3", "--seed=18446744073709551615"]).assert(0, "passed on 3 of 3");
    run(&sure, &["--seeds=0"]).assert(2, "--seeds");
    run("lab add node a\n", &["--seeds=2"]).assert(0, "warning: the script has no `lab expect`");
    run("cat none\n", &["--seeds=2", "--strict"]).assert(1, "To repeat it: schedlab run --seed 0 --strict test.sh");
    let lesson =
        include_str!("../../../../docs/lessons.md").split("````").nth(1).unwrap().strip_prefix("markdown\n").unwrap();
    let broken = lesson.replace("kubectl uncordon worker-1", "sleep 1");
    let sandbox = Sandbox::new().with("test.sh", sure).with("good.md", lesson).with("bad.md", broken);
    let link = sandbox.call(&["link", "--seed=7", "test.sh"]).stdout;
    sandbox.call(&["run", "--seeds=3", link.trim()]).assert(0, "from 7 to 9");
    sandbox.call(&["run", "--seeds=3", "good.md"]).assert(0, "passed on 3 of 3");
    sandbox.call(&["run", "--seeds=3", "bad.md"]).assert(1, "bad.md: line 34: goal missed");
    assert_eq!(sandbox.call(&["run", "--quiet", "good.md"]).stdout, "");
}
