//! `lab import`, on a dump of a real Kubernetes 1.34.3 control plane.
//!
//! In that cluster `w3` had been cut off for a minute, `trainer` fitted nowhere, a Job that the dump leaves out had
//! finished, and `web` had been rolled out once for a change of one environment value. Everything private in it
//! contains `hunter2`.

use schedlab_api::{Value, json, yaml};
use schedlab_scenario::import::sanitize;
use schedlab_scenario::privacy::Screen;
use schedlab_scenario::{Run, write_file_command};

use crate::{assert_fails, assert_succeeds, last, play};

const DUMP: &str = include_str!("dump.yaml");

fn importing(dump: &str) -> String {
    write_file_command("dump.yaml", dump) + "lab import dump.yaml\n"
}

fn real_objects() -> Vec<Value> {
    yaml::load(DUMP).unwrap().remove(0).value["items"].as_array().unwrap().clone()
}

fn placements(run: &Run) -> Vec<Value> {
    let mut pods: Vec<Value> =
        run.cluster().pods().map(|pod| json!([pod.name(), pod.node(), pod.is_terminating()])).collect();
    pods.sort_by_key(Value::to_string);
    pods
}

#[test]
fn nothing_private_survives_and_the_summary_says_so() {
    let clean = sanitize(DUMP).unwrap();
    for private in ["hunter2", "aHVudGVyMi", "last-applied", "10.244."] {
        assert!(DUMP.contains(private) && !clean.text.contains(private), "{private}");
    }
    let report = last(&importing(DUMP)).stdout;
    assert!(report.contains("Left out 1 object (Secret 1)") && report.contains("Only what scheduling needs"));
    let everything = last(&(importing(DUMP) + "kubectl get all,secrets -A -o yaml")).stdout;
    assert!(everything.contains("nginx") && !everything.contains("hunter2"));
}

#[test]
fn sanitizing_twice_or_from_json_gives_the_same_text() {
    let clean = sanitize(DUMP).unwrap().text;
    assert_eq!(sanitize(&clean).unwrap().text, clean);
    assert_eq!(sanitize(&format!("{:#}", json!({"kind": "List", "items": real_objects()}))).unwrap().text, clean);
}

#[test]
fn pods_stay_where_they_are_and_no_controller_adds_or_replaces_one() {
    let pods = real_objects().into_iter().filter(|object| object["kind"] == "Pod");
    let mut real: Vec<Value> =
        pods.map(|pod| json!([pod["metadata"]["name"], pod["spec"]["nodeName"], false])).collect();
    real.sort_by_key(Value::to_string);
    for dump in [DUMP, &sanitize(DUMP).unwrap().text] {
        assert_eq!(placements(&play(&(importing(dump) + "sleep 120"))), real);
    }
}

#[test]
fn the_imported_cluster_goes_on_from_where_the_real_one_was() {
    assert_succeeds(&format!(
        "{}lab expect node w3 --ready=false --taint=node.kubernetes.io/unreachable:NoExecute --for=1m
         lab expect nodes --ready --count=3
         lab expect statefulset db -n shop --ready
         lab expect rs -n shop --count=2
         lab why trainer | grep -i cpu
         kubectl scale statefulset db -n shop --replicas=3
         lab expect pod db-2 -n shop --state=Running --within=10
         lab expect pods -n shop -l app=web --on=w3 --state=Terminating --count=1.. --within=5m
         lab start node w3
         lab expect deployment web -n shop --ready --within=1m",
        importing(DUMP)
    ));
}

#[test]
fn ages_count_back_from_the_last_thing_that_happened_in_the_dump() {
    let age = last(&format!("sleep 7d\n{}kubectl get pod trainer --no-headers | grep -oE '[0-9]+s$'", importing(DUMP)))
        .stdout;
    assert_eq!(age, "52s\n", "w3 became NotReady 52 s after the pod was made");
}

#[test]
fn a_script_loses_what_is_private_in_every_dump_that_it_imports_and_nothing_else() {
    let sanitize_script = |script: &str| Screen::default().script(script);
    let kept = "cat > web.yaml <<'EOF'\nenv: mine\nEOF\n";
    let ways = [
        importing(DUMP),
        format!("lab import - <<'EOF'\n{DUMP}EOF\n"),
        format!("cat <<'EOF' | lab import -\n{DUMP}EOF\n"),
        format!("cat >> d <<'EOF'\n{DUMP}EOF\nlab import - < ./d\n"),
        write_file_command("d", DUMP) + "cat d | lab import -\n",
    ];
    for way in ways {
        let clean = sanitize_script(&format!("{kept}{way}# The end.\n")).unwrap();
        assert!(!clean.contains("hunter2") && clean.starts_with(kept) && clean.ends_with("# The end.\n"));
        assert_eq!(play(&clean).cluster().nodes().count(), 4);
        assert_eq!(sanitize_script(&clean).unwrap(), clean);
    }
    assert!(
        sanitize_script(&importing("secret: [")).unwrap_err().starts_with("line 1: `dump.yaml` seems to be a dump")
    );
}

#[test]
fn what_is_not_a_dump_is_refused() {
    assert_fails(&importing("NAME READY\nweb 1/1"), "Take a dump with");
    assert_fails(&importing("items: ["), "dump.yaml: ");
}
