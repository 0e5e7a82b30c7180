use schedlab_api::{Value, json};
use schedlab_kubectl::jsonpath::JsonPath;

use crate::Terminal;

#[test]
fn a_jsonpath_that_nests_or_multiplies_is_stopped() {
    let nested = (0..60).fold(json!(1), |inner, _| json!([inner]));
    let cases = [
        ("{range @}".repeat(100_000), "nests more than"),
        (format!("{{{}}}", "[0,0,0,0]".repeat(50)), "too much work"),
        (format!("{{{}}}", "..*".repeat(30)), "too much work"),
        ("{range [0,0,0,0]}".repeat(30), "too much work"),
    ];
    for (template, expected) in cases {
        let error = JsonPath::parse(&template).and_then(|path| path.render(&nested)).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_go_template_that_nests_or_multiplies_is_stopped() {
    let mut terminal = Terminal::new();
    let cases = [
        ("{{if .}}".repeat(100_000), "nests more than"),
        (format!("{{{{{}", "(".repeat(100_000) + "}}"), "nests more than"),
        ("{{$a := printf \"%9999s\" 1}}".to_owned() + &"{{$a := printf \"%s%s\" $a $a}}".repeat(20), "too much work"),
        ("{{range $.items}}".repeat(28) + &"{{end}}".repeat(28), "too much work"),
    ];
    for (template, expected) in cases {
        terminal.files.insert("t".into(), template.into());
        let error = terminal.error("get nodes -o go-template-file=t");
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn no_mix_of_template_tokens_panics() {
    let tokens: Vec<&str> =
        "{ } {{ }} . .. [ ] [?( ) * @ $ ' \" \\ : , - 9223372036854775807 0 a é == < range end if | := len"
            .split(' ')
            .chain([" "])
            .collect();
    let object: Value = json!({"a": [{"a": 1}, null, "é"]});
    let (mut terminal, mut state, mut rendered) = (Terminal::new(), 1_u64, 0);
    for round in 0..20_000 {
        let mut token = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            tokens[(state >> 33) as usize % tokens.len()]
        };
        let inside: String = (0..1 + round % 7).map(|_| token()).collect();
        rendered +=
            usize::from(JsonPath::parse(&format!("{{{inside}}}")).and_then(|path| path.render(&object)).is_ok());
        if round % 20 == 0 {
            terminal.files.insert("t".into(), format!("{{{{{inside}}}}}").into());
            terminal.start("get namespace default -o go-template-file=t");
        }
    }
    assert!(rendered > 1_000, "only {rendered} templates were valid");
}

#[test]
fn a_value_cannot_break_a_table_or_steer_the_terminal() {
    let mut terminal =
        Terminal::after(&[r#"patch node node01 -p {"metadata":{"annotations":{"a":"x\ty\u001b[2J\nz"}}}"#]);
    let table = terminal.output("get nodes -o custom-columns=A:.metadata.annotations.a,NAME:.metadata.name");
    assert_eq!(table, "A            NAME\nx y [2J...   node01\n<none>       node02\n");
    assert!(!terminal.output("describe node node01").contains('\x1b'));
}

#[test]
fn a_list_that_is_written_an_item_at_a_time_reads_as_a_whole_one() {
    let mut terminal = Terminal::after(&["create deployment web --image=nginx --replicas=3"]);
    let as_json = terminal.output("get pods -o json");
    let list = schedlab_api::yaml::load(&as_json).unwrap().remove(0).value;
    assert_eq!(list["items"].as_array().map(Vec::len), Some(3));
    assert!(as_json.contains("\n        },\n        {\n            \"apiVersion\": \"v1\",\n"), "{as_json}");
    assert_eq!(terminal.output("get pods -o yaml"), schedlab_api::yaml::to_string(&list));
}
