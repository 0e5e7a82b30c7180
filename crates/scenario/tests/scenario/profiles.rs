use crate::{assert_fails, assert_prints, last};

const HEAD: &str = "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n";

fn written(body: &str) -> String {
    format!("cat > mine.yaml <<'EOF'\n{HEAD}{body}\nEOF\n")
}

#[test]
fn a_configuration_comes_from_a_file_a_pipe_or_a_here_document() {
    let body = "profiles: [{schedulerName: default-scheduler}, {schedulerName: mine}]";
    for script in [
        written(body) + "lab set scheduler --filename=./mine.yaml",
        written(body) + "cat mine.yaml | lab set scheduler -f -",
        format!("lab set scheduler -f - <<'EOF'\n{HEAD}{body}\nEOF"),
    ] {
        assert_prints(&script, "scheduler configured: default-scheduler, mine\n");
    }
}

#[test]
fn a_refusal_names_its_place() {
    let set = |body: &str| written(body) + "lab set scheduler -f mine.yaml";
    assert_fails(
        &set("profiles:\n- plugin: {}"),
        "unknown field \"profiles[0].plugin\"\n  at mine.yaml:4:3\nhint: did",
    );
    assert_fails(&set("extenders: [{}]"), "extenders are not simulated");
    assert_fails(&set("a: b: c"), "at mine.yaml:3:");
    assert_fails("lab set scheduler -f /dev/null", "is empty");
    assert_fails("lab set scheduler -f gone.yaml", "No such file");
    assert_fails("lab set scheduler mine.yaml", "usage: lab set scheduler -f FILE");
}

#[test]
fn later_documents_get_a_warning() {
    let entry = last(&(written("---\nkind: Pod") + "lab set scheduler -f mine.yaml"));
    assert!(entry.exit_code == Some(0) && entry.stderr.contains("only the first document"), "{entry:?}");
}

#[test]
fn kubectl_points_to_the_command() {
    for verb in ["apply", "create"] {
        assert_fails(&format!("{}kubectl {verb} -f mine.yaml", written("")), "`lab set scheduler -f mine.yaml`");
    }
}

#[test]
fn the_longest_back_off_does_not_overflow() {
    let longest = written(&format!("podInitialBackoffSeconds: {0}\npodMaxBackoffSeconds: {0}", i64::MAX));
    let script = "lab set scheduler -f mine.yaml\nkubectl run web --image=nginx\nlab add node a\nsleep 400\n";
    assert_prints(&format!("{longest}{script}kubectl get pods -o name"), "pod/web\n");
}

#[test]
fn the_starters_of_the_page_put_replicas_on_one_node() {
    for (starter, name) in [
        (include_str!("../../../ui/samples/bin-packing.yaml"), "default-scheduler"),
        (include_str!("../../../ui/samples/second-scheduler.yaml"), "packer"),
    ] {
        let spec = format!(
            "{{schedulerName: {name}, containers: [{{name: c, image: x, resources: {{requests: {{cpu: 500m}}}}}}]}}"
        );
        let script = format!(
            "lab add node a b c\nlab set scheduler -f - <<'EOF'\n{starter}EOF\nkubectl apply -f - <<'EOF'\n\
             {{apiVersion: apps/v1, kind: ReplicaSet, metadata: {{name: web}}, spec: {{replicas: 3, \
             selector: {{matchLabels: {{app: web}}}}, template: {{metadata: {{labels: {{app: web}}}}, spec: {spec}}}}}}}\nEOF\n\
             kubectl get pods -o custom-columns=NODE:.spec.nodeName --no-headers"
        );
        let nodes = last(&script).stdout;
        assert!(["a\n", "b\n", "c\n"].iter().any(|node| nodes == node.repeat(3)), "{nodes}");
    }
}
