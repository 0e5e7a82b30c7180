//! `Value` behaves as `serde_json`'s does, although its copies share their maps.

use schedlab_api::{Value, json};

use crate::Dice;

fn arbitrary(dice: &mut Dice, depth: usize) -> serde_json::Value {
    let text =
        |dice: &mut Dice| dice.text(&["a", "B", "0", "é", "\"", "\\", "\n", "\u{1}", "\u{8}", "<", "&", "/", "~"], 3);
    match dice.below(if depth == 0 { 6 } else { 10 }) {
        0 => serde_json::Value::Null,
        1 => (dice.below(2) == 0).into(),
        2 => [0, -7, i64::MIN, i64::MAX][dice.below(4)].into(),
        3 => [0.5, -1.25e-300, 1e21][dice.below(3)].into(),
        4 | 5 => text(dice).into(),
        6 => (0..dice.below(4)).map(|_| arbitrary(dice, depth - 1)).collect(),
        _ => (0..dice.below(5)).map(|_| (text(dice), arbitrary(dice, depth - 1))).collect(),
    }
}

#[test]
fn json_is_read_written_and_pointed_into_as_serde_json_does() {
    let mut dice = Dice(1);
    for _ in 0..1000 {
        let text = arbitrary(&mut dice, 3).to_string();
        let (mut own, model): (Value, serde_json::Value) = (text.parse().unwrap(), text.parse().unwrap());
        let text = model.to_string();
        assert_eq!(own.to_string(), text);
        assert_eq!(serde_json::to_string(&own).unwrap(), text);
        assert_eq!(format!("{own:#}"), format!("{model:#}"));
        assert_eq!(own.to_go_json(), text.replace('&', "\\u0026").replace('<', "\\u003c"));
        assert!(own.json_length_bound() >= text.len(), "{text}");
        for _ in 0..20 {
            let pointer = dice.text(&["/", "/", "/", "a", "B", "0", "1", "+", "~0", "~1"], 4);
            let expected = model.pointer(&pointer).map(ToString::to_string);
            assert_eq!(own.pointer(&pointer).map(ToString::to_string), expected, "{pointer} in {text}");
            assert_eq!(own.pointer_mut(&pointer).map(|found| found.to_string()), expected, "{pointer} in {text}");
        }
    }
}

#[test]
fn a_map_of_any_size_changes_without_touching_its_copies() {
    let mut dice = Dice(2);
    for keys in [3, 30, 300] {
        let (mut own, mut model) = (schedlab_api::Map::new(), serde_json::Map::new());
        for turn in 0..600 {
            let (copy, before) = (Value::from(own.clone()), serde_json::to_string(&model).unwrap());
            let key = dice.below(keys).to_string();
            match dice.below(8) {
                0 => assert_eq!(json!(own.remove(&key)), json!(model.remove(&key))),
                1 => {
                    own.retain(|known, _| *known != key);
                    model.retain(|known, _| *known != key);
                }
                2 => {
                    assert_eq!(json!(own.entry(&key).or_insert(json!(1))), json!(model.entry(&key).or_insert(1.into())))
                }
                3 => assert_eq!(
                    json!(own.get_mut(&key).map(Value::take)),
                    json!(model.get_mut(&key).map(serde_json::Value::take))
                ),
                _ => assert_eq!(json!(own.insert(key.clone(), turn.into())), json!(model.insert(key, turn.into()))),
            }
            let (now, after) = (Value::from(own.clone()), serde_json::to_string(&model).unwrap());
            assert_eq!((now.to_string(), copy.to_string()), (after.clone(), before.clone()));
            assert_eq!(now == copy, before == after);
            assert_eq!(now, after.parse::<Value>().unwrap());
        }
    }
}

#[test]
fn a_literal_takes_expressions_as_keys_and_values() {
    let (name, absent) = (String::from("web"), None::<i64>);
    let value =
        json!({"b": [null, -1, ["x", "y"].join("-"), {}], name.to_uppercase(): {name: absent}, "a": (1, "pair"),});
    assert_eq!(value.to_string(), r#"{"WEB":{"web":null},"a":[1,"pair"],"b":[null,-1,"x-y",{}]}"#);
}
