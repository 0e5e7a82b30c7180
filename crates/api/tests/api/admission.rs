use schedlab_api::{Kind, Object, Release, Value, decode, defaults, json, schema, validate};

use crate::{Dice, value};

fn pod(spec: &str) -> Value {
    value(&format!("{{metadata: {{name: web}}, spec: {{containers: [{{name: app, image: nginx}}], {spec}}}}}"))
}

fn stored(kind: &Kind, object: Value) -> Value {
    let mut object = decode::decode(kind, object, true, Release::default()).unwrap();
    defaults::apply(kind, &mut object, Release::default());
    object
}

#[test]
fn decoding_drops_what_go_would_and_keeps_what_it_would_not() {
    let written = pod("hostNetwork: false, hostUsers: false, nodeName: '', tolerations: [], affinity: {}, os: null, \
        overhead: {cpu: 0.0001, memory: 1024Mi}, nodeSelector: {a: null}, colour: red");
    let expected = json!({
        "containers": [{"name": "app", "image": "nginx", "resources": {}}], "hostUsers": false, "affinity": {},
        "overhead": {"cpu": "1m", "memory": "1Gi"}, "nodeSelector": {"a": ""},
    });
    assert_eq!(decode::decode(&Kind::POD, written, false, Release::default()).unwrap()["spec"], expected);
}

#[test]
fn an_unreadable_field_gets_the_servers_words_and_a_hint() {
    for (spec, words, hint) in [
        ("toleration: []", "unknown field \"spec.toleration\"", "did you mean \"tolerations\"?"),
        ("image: nginx", "unknown field \"spec.image\"", "\"image\" belongs under spec.containers"),
        (
            "tolerations: [{value: on}]",
            "bool into Go struct field Toleration.spec.tolerations.value of type string",
            "put it in quotes",
        ),
        (
            "priority: 3000000000",
            "number 3000000000 into Go struct field PodSpec.spec.priority of type int32",
            "at most 2147483647",
        ),
        ("nodeSelector: disk:ssd", "PodSpec.spec.nodeSelector of type map[string]string", "a space after the colon"),
        ("overhead: {memory: 512MiB}", "quantities must match", "did you mean 512Mi?"),
    ] {
        let message = decode::decode(&Kind::POD, pod(spec), true, Release::default()).unwrap_err().message;
        assert!(message.contains(words) && message.ends_with(hint), "{message}");
    }
}

#[test]
fn of_a_custom_kind_only_the_metadata_is_checked() {
    let kind = Kind::custom("example.com/v1", "Pod");
    let object = stored(&kind, value("{metadata: {name: Bad}, spec: {anything: [null]}}"));
    assert_eq!(object["spec"], json!({"anything": [null]}));
    assert_eq!(
        validate::create(&kind, &object, Release::default()).iter().map(|error| &error.path).collect::<Vec<_>>(),
        ["metadata.name"]
    );
}

#[test]
fn only_a_pod_gets_requests_from_limits_and_host_ports_from_the_host_network() {
    let template =
        "{spec: {hostNetwork: true, containers: [{ports: [{containerPort: 80}], resources: {limits: {cpu: 1}}}]}}";
    let observe = |template: &Value| {
        let container = &template["spec"]["containers"][0];
        json!([container["resources"]["requests"]["cpu"], container["ports"][0]["hostPort"]])
    };
    assert_eq!(observe(&stored(&Kind::POD, value(template))), json!(["1", 80]));
    let deployment = stored(&Kind::DEPLOYMENT, json!({"spec": {"template": value(template)}}));
    assert_eq!(observe(&deployment["spec"]["template"]), json!([null, null]));
}

#[test]
fn a_live_pod_accepts_few_changes_and_a_gated_pod_a_few_more() {
    for (old, new, refused) in [
        ("tolerations: [{key: a}]", "tolerations: [{key: b}, {key: a}]", None),
        ("tolerations: [{key: a}]", "tolerations: [{key: b}]", Some("spec.tolerations")),
        ("nodeSelector: {a: b}", "nodeSelector: {a: b, c: d}", Some("spec")),
        ("schedulingGates: [{name: g}], nodeSelector: {a: b}", "nodeSelector: {a: b, c: d}", None),
        ("schedulingGates: [{name: g}], nodeSelector: {a: b}", "nodeSelector: {a: c}", Some("spec.nodeSelector")),
        ("activeDeadlineSeconds: 5", "activeDeadlineSeconds: 6", Some("spec.activeDeadlineSeconds")),
    ] {
        let errors = validate::update(
            &Kind::POD,
            &stored(&Kind::POD, pod(old)),
            &stored(&Kind::POD, pod(new)),
            Release::default(),
        );
        assert_eq!(
            errors.iter().map(|error| error.path.as_str()).collect::<Vec<_>>(),
            Vec::from_iter(refused),
            "{new}"
        );
    }
}

#[test]
fn a_refused_update_names_the_field_that_changed() {
    let [old, new] = ["nodeSelector: {a: b}", "nodeSelector: {a: c}"].map(|spec| stored(&Kind::POD, pod(spec)));
    assert!(
        validate::update(&Kind::POD, &old, &new, Release::default())[0]
            .message
            .ends_with("This update changes spec.nodeSelector.a.")
    );
}

#[test]
fn what_would_affect_placement_and_is_not_simulated_gets_a_warning() {
    let warnings = validate::warnings(
        &Kind::POD,
        &pod("volumes: [{emptyDir: {}}, {ephemeral: {}}], resourceClaims: [{name: a}]"),
        Release::default(),
    );
    let paths: Vec<_> = warnings.iter().map(|warning| warning.split(':').next().unwrap()).collect();
    assert_eq!(paths, ["spec.resourceClaims"]);
}

/// A value that mostly has the given type.
fn arbitrary(dice: &mut Dice, of: schema::Type) -> Value {
    match of.shape() {
        _ if dice.below(40) == 0 => json!([null, [], {}, "x", 1.5])[dice.below(5)].clone(),
        schema::Shape::Struct(fields) => {
            let mut entries = json!({});
            for field in fields {
                if matches!(field.name, "spec" | "template") || dice.below(fields.len()) < 3 {
                    entries[field.name] = arbitrary(dice, field.value_type);
                }
            }
            entries
        }
        schema::Shape::List(item) => json!([arbitrary(dice, item), arbitrary(dice, item)]),
        schema::Shape::Map(item) => json!({dice.text(&["cpu", "hugepages-", "0", "a/b"], 2): arbitrary(dice, item)}),
        schema::Shape::Bool => json!(dice.below(2) == 0),
        schema::Shape::String => json!(dice.text(&["Always", "Indexed", "RollingUpdate", "é", "%"], 1)),
        _ => json!([0, -1, 1, i32::MAX, i32::MIN, i64::MAX, i64::MIN])[dice.below(7)].clone(),
    }
}

#[test]
fn any_object_is_stored_in_a_form_that_storing_again_does_not_change() {
    let mut dice = Dice(3);
    for (kind, root) in
        Kind::builtins().iter().filter_map(|kind| Some((kind, schema::root_in(kind, Release::default())?)))
    {
        let mut previous = json!({});
        for _ in 0..40 {
            let mut object = arbitrary(&mut dice, root);
            decode::normalize(kind, &mut object, Release::default());
            object = stored(kind, object);
            assert_eq!(stored(kind, object.clone()), object, "{}", object.name());
            let errors = validate::create(kind, &object, Release::default()).into_iter().chain(validate::update(
                kind,
                &previous,
                &object,
                Release::default(),
            ));
            assert!(errors.into_iter().all(|error| !error.path.is_empty()));
            previous = object;
        }
    }
}
