//! The streaming reader and the packed form must give what the general reader gives.

use schedlab_api::{Value, json, yaml};
use schedlab_scenario::import::{Dump, Reader, is_packed, members, sanitize};
use schedlab_scenario::privacy::Screen;
use schedlab_scenario::write_file_command;

use crate::random::Random;
use crate::{assert_fails, play, show};

const DUMP: &str = include_str!("dump.yaml");
const SHOP: &str = include_str!("dumps/shop.yaml");
const CLOUD: &str = include_str!("dumps/cloud-cluster.yaml");

fn objects_of(text: &str) -> Vec<Value> {
    yaml::load(text).unwrap().iter().flat_map(|document| members(&document.value).to_vec()).collect()
}

fn list(objects: &[Value]) -> Value {
    json!({"apiVersion": "v1", "items": objects, "kind": "List"})
}

/// The ways in which these objects may have been printed and saved.
fn printings(objects: &[Value]) -> Vec<String> {
    let block = yaml::to_string(&list(objects));
    let indented: String = yaml::to_string(&json!(objects)).lines().map(|line| format!("  {line}\n")).collect();
    let (first, second) = objects.split_at(objects.len() / 2);
    vec![
        format!("\u{feff}{}", block.replace('\n', "\r\n")),
        format!("# A comment.\n---\nkind: List\nitems:\n\n{indented}"),
        format!("{:#}\r\n", list(objects)),
        list(objects).to_string(),
        format!("{:#}\u{feff}{}\n", list(first), list(second)),
        objects.iter().map(|object| format!("{object}\n")).collect(),
        objects.iter().map(|object| format!("---\n{}", yaml::to_string(object))).collect(),
        block,
    ]
}

fn streamed(text: &str, random: &mut Random) -> Dump {
    let (mut reader, mut rest, most) = (Reader::default(), text, random.pick(&[3, 200, 20_000]));
    while !rest.is_empty() {
        let end = (1 + random.below(most)..).find(|&end| end >= rest.len() || rest.is_char_boundary(end)).unwrap();
        let piece;
        (piece, rest) = rest.split_at(end.min(rest.len()));
        reader.push(piece).unwrap();
    }
    reader.finish().unwrap()
}

/// Puts an awkward value, or none, somewhere below the top of an object.
fn disturb(value: &mut Value, random: &mut Random) {
    let words = [
        "",
        "no",
        "Null",
        "1e3",
        "0x1f",
        "010",
        "5d8f",
        "1:30",
        "a: b",
        "a #b",
        "a:",
        "- a",
        "it's",
        "\"",
        "\\",
        "?",
        "é🚀",
        "a\n\n# b\n- c\n",
        "t5",
        "@1",
        "=2",
        "a-",
        "2026-01-01T00:00:00Z",
        "2026-01-01T00:00:00.5Z",
        "items",
        "}],",
    ];
    let word = if random.one_in(9) { "a long line ".repeat(20) } else { random.pick(&words).to_owned() };
    let (count, goes_on) = (value.as_object().map_or(0, |fields| fields.len()), !random.one_in(4));
    match value {
        Value::Object(fields) if count > 0 && goes_on => {
            disturb(fields.values_mut().nth(random.below(count)).unwrap(), random)
        }
        Value::Object(fields) if random.one_in(2) => drop(fields.insert(word, json!({"items": [1]}))),
        Value::Array(items) if !items.is_empty() && goes_on => disturb(&mut items[0], random),
        _ if random.one_in(3) => {
            *value = [json!(null), json!({}), json!([]), json!([[1]]), json!(-0.5)][random.below(5)].clone()
        }
        _ => *value = word.into(),
    }
}

#[test]
fn every_printing_in_any_pieces_gives_the_same_objects_and_they_survive_packing() {
    let all = [DUMP, SHOP].map(objects_of).concat();
    for seed in 0..12 {
        let random = &mut Random::new(seed);
        let mut objects: Vec<Value> = all.iter().filter(|_| random.one_in(3)).cloned().collect();
        if random.one_in(2) {
            objects.reverse();
        }
        for object in &mut objects {
            for part in ["metadata", "spec", "spec", "status"] {
                object.get_mut(part).filter(|_| random.one_in(2)).into_iter().for_each(|part| disturb(part, random));
            }
        }
        let expected = Dump::of(&mut objects.iter().cloned()).unwrap();
        let (kept, packed) = (Vec::from_iter(expected.objects()), expected.packed_text());
        // Alone, an object has no owner to be packed against.
        for (index, object) in kept.iter().enumerate().filter(|(_, object)| object["kind"] == "Pod") {
            let original = objects
                .iter()
                .find(|each| each["kind"] == "Pod" && each["metadata"]["name"] == object["metadata"]["name"]);
            let alone = Dump::of(&mut original.cloned().into_iter()).unwrap().objects().next();
            let is_named_once =
                kept.iter().filter(|other| other["metadata"]["name"] == object["metadata"]["name"]).count() == 1;
            assert!(!is_named_once || alone.as_ref() == Some(object), "seed {seed}, object {index}");
        }
        assert_eq!(Vec::from_iter(Dump::read(&packed).unwrap().objects()), kept, "seed {seed}");
        for (way, text) in printings(&objects).iter().enumerate() {
            assert_eq!(streamed(text, random).packed_text(), packed, "seed {seed}, printing {way}");
        }
    }
}

#[test]
fn importing_the_packed_form_gives_what_the_whole_dump_gives() {
    let commands = "lab import d\nkubectl get all,nodes,pv,pvc -A -o json\nkubectl delete pods -A --all --wait=false\nsleep 600\nkubectl get pods -A -o wide\n";
    for dump in [DUMP, SHOP, CLOUD] {
        let packed = Dump::read(dump).unwrap().packed_text();
        let [whole, kept] = [dump, &packed].map(|text| show(&play(&(write_file_command("d", text) + commands))));
        assert!(whole == kept && whole.contains("Compared"));
        assert!(packed.len() * 3 < dump.len());
    }
}

/// Links and saved work hold this format, so the file is never written again.
#[test]
fn version_1_of_the_packed_form_still_opens() {
    let stored = include_str!("dumps/shop.packed-1");
    let names = |dump: Dump| Vec::from_iter(dump.objects());
    assert_eq!(names(Dump::read(&stored.replace('\n', " \r\n")).unwrap()), names(Dump::read(SHOP).unwrap()));
    let importing = |text: &str| write_file_command("d", text) + "lab import d\n";
    assert_fails(&importing(&stored.replace("packed-dump 1", "packed-dump 2")), "a newer release");
    assert_fails(&importing(&stored[..stored.len() / 2]), "is cut off at line");
    assert_fails(&importing(&stored.replacen("\n1 0 ", "\n1 0 @99 ", 1)), "of this packed dump is damaged");
}

#[test]
fn an_old_replica_set_that_differs_only_in_what_is_dropped_stays_old_in_any_order() {
    let mut objects = objects_of(DUMP);
    for _ in 0..2 {
        let dump = Dump::read(&list(&objects).to_string()).unwrap();
        let marked = Vec::from_iter(dump.objects().filter(|object| object.to_string().contains("dropped-difference")));
        assert!(matches!(&marked[..], [old] if old["kind"] == "ReplicaSet" && old["spec"]["replicas"] == 0));
        objects.reverse();
    }
}

#[test]
fn a_list_that_is_cut_off_anywhere_is_named_as_such() {
    let (objects, random) = (&objects_of(DUMP)[..6], &mut Random::new(0));
    for text in [yaml::to_string(&list(objects)), format!("{:#}", list(objects)), list(objects).to_string()] {
        let last = text.trim_end().len() - 1;
        let second_item = text.match_indices("apiVersion").nth(2).unwrap().0;
        for end in (0..40).map(|_| second_item + random.below(last - second_item)).chain(last - 14..=last) {
            let problem = Dump::read(&text[..end]).err().unwrap_or_else(|| panic!("{}", &text[..end]));
            let expected = format!("it is cut off at line {}.", text[..end].lines().count());
            assert!(problem.starts_with(&expected), "{problem} at {:?}", &text[end - 40..end]);
        }
    }
}

#[test]
fn an_error_has_the_place_that_the_general_reader_gives() {
    let objects = &objects_of(DUMP)[..6];
    let [block, pretty, one_line] =
        [yaml::to_string(&list(objects)), format!("{:#}", list(objects)), list(objects).to_string()];
    let damaged = |text: &str, sound: &str, damage: &str| {
        let at = text.rfind(sound).unwrap();
        [&text[..at], damage, &text[at + sound.len()..]].concat()
    };
    let cases = [
        damaged(&block, "\n  kind", "\n  \tkind"),
        damaged(&block, "\n  metadata:", "\n  metadata: a: b"),
        damaged(&block, "kind: List", "kind: [List}"),
        damaged(&pretty, "\"metadata\": {", "\"metadata\": {]"),
        damaged(&one_line, "\"metadata\":{", "\"metadata\":{,,"),
    ];
    for text in cases {
        let mut reader = Reader::default();
        let fault = reader.push(&text).and_then(|()| reader.finish()).err().unwrap();
        assert_eq!(schedlab_message::Message::from(fault), yaml::load(&text).unwrap_err().to_string().as_str());
    }
}

#[test]
fn an_item_may_use_an_anchor_of_another() {
    let item = |name: &str, labels: &str| {
        format!("- apiVersion: v1\n  kind: Node\n  metadata:\n    name: {name}\n    labels: {labels}\n")
    };
    let dump = Dump::read(&format!("kind: List\nitems:\n{}{}", item("a", "&both {b: c}"), item("b", "*both"))).unwrap();
    assert!(dump.objects().map(|node| node["metadata"]["labels"]["b"].clone()).eq(["c", "c"]));
}

#[test]
fn no_address_reaches_a_link_by_any_path() {
    let address = "10.9.8.7";
    let container =
        json!({"name": "c", "image": "i", "ports": [{"containerPort": 1, "hostPort": 1, "hostIP": address}]});
    let spec = json!({"containers": [container], "initContainers": [container], "ephemeralContainers": [container], "hostAliases": [{"ip": address}]});
    let metadata = json!({"name": "a", "uid": "1", "annotations": {"example.com/ip": address}});
    let template = json!({"template": {"metadata": metadata, "spec": spec}});
    let status = json!({"hostIP": address, "hostIPs": [{"ip": address}], "podIP": address, "message": address,
        "addresses": [{"address": address}], "conditions": [{"type": "PodScheduled", "status": "False", "message": address}]});
    let kinds = [
        ("v1", "Node", json!({"podCIDR": address, "providerID": address})),
        ("v1", "Service", json!({"clusterIP": address, "externalIPs": [address]})),
        ("v1", "PersistentVolume", json!({"nfs": {"server": address}, "iscsi": {"targetPortal": address}})),
        ("v1", "Pod", spec),
        ("batch/v1", "CronJob", json!({"jobTemplate": {"spec": template}})),
    ];
    let workloads = ["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "ControllerRevision"];
    let objects: Vec<Value> = (kinds.into_iter().chain(workloads.map(|kind| ("apps/v1", kind, template.clone()))))
        .map(|(version, kind, spec)| json!({"apiVersion": version, "kind": kind, "metadata": metadata, "spec": spec, "data": {"spec": spec}, "status": status}))
        .collect();
    let kept = Dump::of(&mut objects.iter().cloned()).unwrap();
    // The first is what an earlier release cut a dump down to, and the second has been edited.
    let leaky =
        [kept.plain_text(usize::MAX).unwrap(), kept.packed_text()].map(|text| text.replace("198.18.0.2", address));
    for dump in printings(&objects).into_iter().chain(leaky) {
        assert!(dump.contains(address) && !sanitize(&dump).unwrap().text.contains(address));
        for commands in ["lab import d\n", ""] {
            let shared = Screen::default().script(&(write_file_command("d", &dump) + commands)).unwrap();
            assert!(!shared.contains(address) && shared.contains("198.18.0.2"), "{shared}");
        }
        assert!(!Screen::default().file("draft", &dump.as_str().into()).unwrap().contains(address));
    }
}

#[test]
fn a_dump_is_packed_for_a_link_only_if_it_is_long_and_is_imported() {
    let shared = |dump: &str, commands: &str| {
        let mut screen = Screen::default();
        let script = screen.script(&(write_file_command("d", dump) + commands)).unwrap();
        (is_packed(script.split_once('\n').unwrap().1), screen.dumps.len())
    };
    assert_eq!(shared(CLOUD, "lab import d\n"), (true, 1));
    for reading in ["kubectl apply -f d", "grep -v zone d | lab import -", "echo '#' >> d; lab import d"] {
        assert_eq!(shared(CLOUD, reading), (false, 1), "{reading}");
    }
    assert_eq!(shared(&list(&objects_of(DUMP)[..2]).to_string(), "lab import d\n"), (false, 1));
    assert_eq!(shared(&Dump::read(CLOUD).unwrap().plain_text(usize::MAX).unwrap(), "lab import d\n"), (false, 0));
}
