use schedlab_api::yaml;
use schedlab_assist::Severity;

use crate::{DEPLOYMENT, check, meaning, only_diagnostic, pod, repaired};

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines().map(|line| change(line.len() - line.trim_start().len(), line.trim_start()) + "\n").collect()
}

fn curly(text: &str) -> String {
    text.split('"')
        .enumerate()
        .map(|(index, part)| if index % 2 == 1 { format!("“{part}”") } else { part.to_owned() })
        .collect()
}

#[test]
fn damage_is_named_and_one_safe_fix_restores_the_meaning() {
    let cases = [
        ("tab", each_line(DEPLOYMENT, |indent, line| "\t".repeat(indent / 2) + line)),
        ("tab", each_line(DEPLOYMENT, |indent, line| "\t".repeat(indent / 4) + &" ".repeat(indent % 4) + line)),
        ("tab", each_line(DEPLOYMENT, |indent, line| "\t".repeat(indent / 8) + &" ".repeat(indent % 8) + line)),
        ("invisible-character", DEPLOYMENT.replace(' ', "\u{a0}")),
        ("invisible-character", DEPLOYMENT.replace("  ", "\u{a0} ")),
        ("invisible-character", DEPLOYMENT.replace("value: ", "value:\u{a0}")),
        ("invisible-character", DEPLOYMENT.replace("image: envoy", "image: envoy\u{200b}")),
        ("invisible-character", DEPLOYMENT.replace("replicas", "\u{feff}replicas")),
        ("curly-quotes", curly(DEPLOYMENT)),
        ("curly-quotes", DEPLOYMENT.replace("\"gold\"", "\"gold”")),
        ("curly-quotes", DEPLOYMENT.replace("envoy", "‘envoy’")),
        ("missing-space", DEPLOYMENT.replace("key: \"tier\"", "key:\"tier\"")),
        ("missing-space", DEPLOYMENT.replace("value: ", "value:")),
        ("missing-space", DEPLOYMENT.replace(": \"", ":\"")),
        ("missing-space", DEPLOYMENT.replace("disk: \"ssd\"", "disk:ssd")),
        ("missing-space", DEPLOYMENT.replace("effect: ", "effect:")),
        ("missing-space", DEPLOYMENT.replace("operator: Exists", "operator:Exists")),
        ("missing-space", DEPLOYMENT.replace("name: web", "name:web")),
        ("look-alike-character", DEPLOYMENT.replace("- ", "– ")),
        ("look-alike-character", DEPLOYMENT.replace("effect: ", "effect：")),
        ("code-fence", format!("```yaml\n{DEPLOYMENT}```\n")),
        ("lost-indentation", each_line(DEPLOYMENT, |_, line| line.to_owned())),
        ("misaligned", each_line(DEPLOYMENT, |indent, line| " ".repeat(indent + 4) + line).trim_start().to_owned()),
    ];
    for (code, text) in cases {
        for text in [text.replace('\n', "\r\n"), format!("{}---\n{text}", pod("")), text] {
            let diagnostic = only_diagnostic(&text);
            assert_eq!(diagnostic.code, code, "{text}");
            assert_eq!(meaning(&repaired(&text)).unwrap().pop(), meaning(DEPLOYMENT).unwrap().pop(), "{text}");
            assert!(diagnostic.fixes.len() == 1 && diagnostic.fixes[0].is_safe, "{diagnostic:#?}");
        }
    }
}

#[test]
fn any_line_that_is_one_space_off_is_harmless_or_repaired() {
    for (number, line) in DEPLOYMENT.lines().enumerate() {
        for moved in [Some(format!(" {line}")), line.strip_prefix(' ').map(str::to_owned)].into_iter().flatten() {
            let mut lines: Vec<&str> = DEPLOYMENT.lines().collect();
            lines[number] = &moved;
            let text = lines.join("\n") + "\n";
            if meaning(&text) != meaning(DEPLOYMENT) {
                assert_eq!(only_diagnostic(&text).code, "misaligned", "{text}");
                assert_eq!(meaning(&repaired(&text)), meaning(DEPLOYMENT), "{text}");
            }
        }
    }
}

#[test]
fn several_kinds_of_damage_are_repaired_one_after_another() {
    let mut text =
        curly(&each_line(DEPLOYMENT, |indent, line| "\t".repeat(indent / 2) + line)).replace("cpu: ", "cpu:\u{a0}");
    assert_eq!(check(&text).len(), 3);
    for _ in 0..3 {
        text = check(&text)[0].fixes[0].apply(&text);
    }
    assert_eq!(text, DEPLOYMENT);
}

#[test]
fn lost_indentation_with_two_readings_offers_both_and_calls_neither_safe() {
    let text = each_line(&pod("    resources:\n      limits:\n        cpu: 1\n"), |_, line| line.to_owned());
    let fixes: Vec<_> =
        only_diagnostic(&text).fixes.into_iter().map(|fix| (fix.title.to_string(), fix.is_safe)).collect();
    let title = |parent| (format!("Restore the indentation, with `resources` (line 9) under `{parent}`"), false);
    assert_eq!(fixes, [title("containers"), title("spec")]);
}

#[test]
fn of_two_readings_a_field_comes_before_a_label_of_its_name() {
    let sound = pod("").replace("  name: web\n", "  name: web\n  labels:\n    app: web\n  namespace: shop\n");
    let text = each_line(&sound, |_, line| line.to_owned());
    let fixes = only_diagnostic(&text).fixes;
    assert_eq!((fixes.len(), fixes[0].apply(&text)), (2, sound));
    assert!(fixes[0].title.ends_with("`namespace` (line 7) under `metadata`"), "{}", fixes[0].title);
}

#[test]
fn indentation_that_is_partly_lost_is_restored_by_the_first_fix() {
    let lines: Vec<&str> = DEPLOYMENT.lines().collect();
    let flattened = |range: std::ops::Range<usize>| -> String {
        let each =
            lines.iter().enumerate().map(|(index, line)| if range.contains(&index) { line.trim_start() } else { line });
        each.flat_map(|line| [line, "\n"]).collect()
    };
    let mut texts: Vec<String> = (6..lines.len() - 3)
        .step_by(3)
        .flat_map(|at| [flattened(at..lines.len()), flattened(at..at + 4), flattened(0..at)])
        .collect();
    texts.extend([1, 2, 4].map(|most| each_line(DEPLOYMENT, |indent, line| " ".repeat(indent.min(most)) + line)));
    for text in texts {
        let found = check(&text);
        let fix = found.first().and_then(|first| first.fixes.first()).unwrap_or_else(|| panic!("{text}{found:#?}"));
        assert_eq!(meaning(&fix.apply(&text)), meaning(DEPLOYMENT), "{text}{found:#?}");
    }
}

#[test]
fn lost_indentation_prefers_the_reading_that_gets_no_warning() {
    let sound = pod("  restartPolicy: Never\n");
    let text = each_line(&sound, |_, line| line.to_owned());
    assert_eq!((only_diagnostic(&text).fixes.len(), repaired(&text)), (1, sound));
}

#[test]
fn an_unrendered_template_is_named_and_has_no_fix() {
    for (line, severity) in [
        ("  nodeName: {{ .Values.node }}\n", Severity::Error),
        ("  {{- if .Values.spread }}\n", Severity::Error),
        ("  nodeName: node-{{ number }}\n", Severity::Error),
        ("    workingDir: \"/{{ .Release.Name }}\"\n", Severity::Warning),
    ] {
        let diagnostic = only_diagnostic(&pod(line));
        assert_eq!((diagnostic.code, diagnostic.span.line, diagnostic.severity), ("unrendered-template", 9, severity));
        assert_eq!(diagnostic.fixes, []);
    }
}

#[test]
fn sound_yaml_that_resembles_damage_is_left_alone() {
    let text = pod(r#"    args:
    - host:8080
    - "it’s “fine”"
    - “Hello”, she said
    - prix : 10 € – 说明：好
    - Node {{ $labels.node }} is down
    - first line
      - second line
      key:value
    - |
      key:"value"
       – “quoted” {{ .Values.x }}
      	tabbed
    - 'two
      lines:“here”'
    workingDir:
      c:/data
    command: [a:b, "c",
      d]  # “comment” {{ x }}
"#
    .replace("prix : 10 €", "prix 10\u{a0}€")
    .as_str());
    assert_eq!(check(&text), []);
    assert_eq!(yaml::load_with_warnings(&text).2, Vec::<String>::new());
}

#[test]
fn a_bare_fragment_is_offered_a_pod() {
    let toleration = "  tolerations:\n  - key: gpu\n    operator: Exists\n";
    let affinity = "  affinity:\n    podAffinity:\n      requiredDuringSchedulingIgnoredDuringExecution:\n      - topologyKey: zone\n        labelSelector: {}\n";
    let resources = "    resources:\n      requests:\n        cpu: 1\n";
    let cases = [
        (toleration.to_owned(), toleration),
        ("tolerations:\n- key: gpu\n  operator: Exists".to_owned(), toleration),
        ("tolerations:\n- key: gpu\noperator: Exists\n".to_owned(), toleration),
        ("# From a blog.\n- key: gpu\n  operator: Exists\n".to_owned(), toleration),
        (format!("spec:\n{toleration}"), toleration),
        ("spec:\n    tolerations:\n    - {key: gpu, operator: Exists}\n".to_owned(), toleration),
        (affinity.to_owned(), affinity),
        (affinity.replace("  affinity:\n", ""), affinity),
        (resources.to_owned(), resources),
    ];
    for (fragment, rest) in cases {
        assert_eq!(only_diagnostic(&fragment).code, "fragment");
        let expected = pod(rest).replace("web", "example").replace("name: app", "name: main");
        assert_eq!(meaning(&repaired(&fragment)), meaning(&expected), "{fragment}");
    }
}
