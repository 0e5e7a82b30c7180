//! What may go into a link.

use schedlab_scenario::privacy::{Choices, Screen};
use schedlab_scenario::{Script, write_file_command};

const DUMP: &str = include_str!("dump.yaml");

fn screened(script: &str, choices: Choices) -> (String, Screen) {
    let mut screen = Screen::new(choices);
    (screen.script(script).unwrap(), screen)
}

#[test]
fn a_dump_is_cut_down_whatever_reads_it_unless_it_is_to_be_kept() {
    let secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: db, uid: 1-2}\nstringData: {password: hunter2}\n";
    let nodes = "kind: List\nitems:\n- {apiVersion: v1, kind: Node, metadata: {name: a, annotations: {b: hunter2}}}\n";
    for dump in [DUMP, secret, nodes] {
        let file = write_file_command("dump.yaml", dump);
        let scripts = [
            file.clone(),
            format!("{file}lab import dmup.yaml\n"),
            format!("{file}kubectl apply -f .\n"),
            format!("timeout 5 kubectl apply -f - <<'EOF' 2>&1 | grep x > out &\n{dump}EOF\n"),
        ];
        for script in scripts {
            let (text, screen) = screened(&script, Choices::default());
            assert!(!text.contains("hunter2") && screen.dumps.len() == 1, "{text}");
            assert_eq!(text.lines().next(), script.lines().next());
            assert_eq!(screened(&script, Choices { keeps_dumps: true, ..Choices::default() }).0, script);
        }
    }
}

#[test]
fn a_dump_that_is_cut_off_is_refused() {
    let script = write_file_command("d.json", r#"{"items": [{"metadata": {"uid": "1"}, "data": {"a": "hunter2"#);
    assert!(Screen::default().script(&script).unwrap_err().contains("`d.json` seems to be a dump"));
}

#[test]
fn every_other_private_value_is_named_and_can_be_left_out() {
    let file = |text| write_file_command("a.yaml", text);
    let env = r#"{"spec":{"containers":[{"name":"a","env":[{"name":"TOKEN","value":"hunter2"}]}]}}"#;
    let cases = [
        (file("kind: Secret\nmetadata: {name: db}\nstringData: {password: hunter2}"), "Secret `db` in `a.yaml`"),
        (file(env), "environment value `TOKEN` in `a.yaml`"),
        (file("env:\n- name: A\n value: hunter2"), "values that may be private in `a.yaml`"),
        (file("hunter2") + "kubectl create secret generic db --from-file=key=a.yaml", "a Secret's value in `a.yaml`"),
        ("echo -n hunter2 > p\nk create secret generic db --from-file p".into(), "a Secret's value in line 1"),
        ("k create secret generic db --from-literal=pw=hunter2".into(), "Secret entry `pw` in line 1"),
        ("k create secret generic db --from-literal pw=hunter2".into(), "Secret entry `pw` in line 1"),
        (r#"k patch secret/db -p '{"stringData":{"a":"hunter2"}}'"#.into(), "a Secret's value in line 1"),
        ("k run web --image=x --env=TOKEN=hunter2 -l a=b".into(), "environment value `TOKEN` in line 1"),
        ("k set env deploy -l a=b TOKEN=hunter2".into(), "environment value `TOKEN` in line 1"),
        (format!("k run web --image=x --overrides='{env}'"), "environment value `TOKEN` in line 1"),
        (format!("echo '{env}' | k apply -f -"), "environment value `TOKEN` in line 1"),
        (
            r#"k patch pod a --type=json -p '[{"op":"add","path":"/x/env/-","value":{"name":"T","value":"hunter2"}}]'"#
                .into(),
            "environment value `T` in line 1",
        ),
    ];
    for (script, name) in cases {
        let (text, screen) = screened(&script, Choices::default());
        assert_eq!(text, script);
        assert_eq!(screen.secrets, [name]);
        let (text, _) = screened(&script, Choices { omits_secrets: true, ..Choices::default() });
        assert!(!text.contains("hunter2"), "{text}");
        assert_eq!(Script::parse(&text).unwrap().commands().len(), Script::parse(&script).unwrap().commands().len());
        assert_eq!(screened(&text, Choices::default()).1.secrets, [""; 0], "{text}");
    }
}

#[test]
fn a_script_with_nothing_private_draws_no_warning() {
    let script = write_file_command("a.yaml", "metadata: {labels: {env: prod}}\nenv: [{name: A, valueFrom: {b: c}}]")
        + "k label node a env=prod\nk create configmap c --from-literal=a=b\nk get secret -l a=b\n";
    let (text, screen) = screened(&script, Choices { omits_secrets: true, ..Choices::default() });
    assert_eq!((text, screen.dumps, screen.secrets), (script, vec![], vec![]));
}
