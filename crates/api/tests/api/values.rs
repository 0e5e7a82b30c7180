use std::time::Duration;

use schedlab_api::cron::Schedule;
use schedlab_api::object::scaled;
use schedlab_api::quantity::QuantityError;
use schedlab_api::time::parse_duration;
use schedlab_api::{Kind, Quantity, Taint, Time, Toleration, json, names};

use crate::{Dice, value};

#[test]
fn quantities_have_a_canonical_form_and_round_up() {
    for (text, canonical, milli, whole) in [
        ("0.5", "500m", 500, 1),
        ("1000m", "1", 1000, 1),
        ("1.5Gi", "1536Mi", 1_610_612_736_000, 1_610_612_736),
        ("0.1Gi", "107374182400m", 107_374_182_400, 107_374_183),
        ("0.5Ki", "512", 512_000, 512),
        ("1024", "1024", 1_024_000, 1024),
        ("12e3", "12e3", 12_000_000, 12_000),
        ("1E", "1E", i64::MAX, 1_000_000_000_000_000_000),
        ("1e-12", "1e-9", 1, 1),
        ("-.0015", "-1500u", -2, -1),
        ("0e2000000000", "0", 0, 0),
        ("9999999999999999999999999999999999999999Ei", "9223372036854775807", i64::MAX, i64::MAX),
    ] {
        let quantity = Quantity::parse(text).unwrap();
        assert_eq!((quantity.to_string().as_str(), quantity.milli(), quantity.value()), (canonical, milli, whole));
    }
}

#[test]
fn malformed_quantities_say_why() {
    use QuantityError::{Format, Suffix, TooLarge};
    for (text, error) in
        [("", Format), ("1GB", Format), ("1 Gi", Format), ("1.2.3", Format), ("1K", Suffix), ("1e30", TooLarge)]
    {
        assert_eq!(Quantity::parse(text), Err(error), "{text}");
    }
}

#[test]
fn a_quantity_survives_printing() {
    let mut dice = Dice(1);
    for _ in 0..3000 {
        let text = dice.text(&["0", "1", "7", "000", "1024", "."], 6)
            + &dice.text(&["m", "n", "Ki", "Gi", "E", "e-3", "e7"], 1);
        if let Ok(quantity) = Quantity::parse(&text) {
            assert_eq!(Quantity::parse(&quantity.to_string()), Ok(quantity), "{text}");
        }
    }
}

#[test]
fn times_are_written_and_read() {
    for (seconds, timestamp, clock, weekday) in [
        (40, "2025-01-01T00:00:40Z", "0:40", 3),
        (3723, "2025-01-01T01:02:03Z", "1:02:03", 3),
        (259_205, "2025-01-04T00:00:05Z", "3d 0:00:05", 6),
        (-26_524_800, "2024-02-29T00:00:00Z", "-307d 0:00:00", 4),
    ] {
        let time = Time::ZERO.plus_seconds(seconds);
        assert_eq!(
            (time.timestamp().as_str(), time.clock().as_str(), time.civil().weekday),
            (timestamp, clock, weekday)
        );
        assert_eq!(Time::from_timestamp(timestamp), Some(time));
    }
    assert_eq!(Time::from_timestamp("2025-01-01T01:30:00.25+01:30"), Some(Time(250)));
    for impossible in ["2025-02-29T00:00:00Z", "2025-01-01T000:00:0004+02250211201:00", "00-1-01T00:0:0.020+1:0"] {
        assert_eq!(Time::from_timestamp(impossible), None);
    }
    assert_eq!(Time(5).plus_seconds(i64::MAX), Time(i64::MAX));
}

#[test]
fn durations_are_read_as_go_reads_them() {
    for (text, milliseconds) in [("0", 0), ("1m30s", 90_000), ("1.5h", 5_400_000), (".5s", 500), ("250ms", 250)] {
        assert_eq!(parse_duration(text), Some(Duration::from_millis(milliseconds)), "{text}");
    }
    for text in ["", "5", "s", ".s", "-1s", "1d", "1.2.3s", "9999999999h"] {
        assert_eq!(parse_duration(text), None, "{text}");
    }
}

#[test]
fn schedules_fire_next_at_the_right_time() {
    for (schedule, next) in [
        ("* * * * *", Some("2025-01-01T00:01:00Z")),
        ("5/20 3-4 * * *", Some("2025-01-01T03:05:00Z")),
        ("@weekly", Some("2025-01-05T00:00:00Z")),
        ("0 0 10 * FRI", Some("2025-01-03T00:00:00Z")),
        ("0 0 29 feb ?", Some("2028-02-29T00:00:00Z")),
        ("@every 90s", Some("2025-01-01T00:01:30Z")),
        ("0 0 30 2 *", None),
    ] {
        let time = Schedule::parse(schedule).unwrap().next_after(Time(500));
        assert_eq!(time.map(Time::timestamp).as_deref(), next, "{schedule}");
    }
    assert_eq!(Schedule::parse("0 0 * * 7").unwrap_err(), "end of range (7) above maximum (6): 7");
    assert_eq!(Schedule::parse("* * * * *").unwrap().next_after(Time(i64::MAX)), None);
}

#[test]
fn tolerations_match_by_key_value_and_effect() {
    let taint = Taint::parse("tier=gold:NoExecute").unwrap();
    for (written, described, tolerates) in [
        ("{operator: Exists}", "op=Exists", true),
        ("{key: tier, value: gold}", "tier=gold", true),
        (
            "{key: tier, operator: Exists, effect: NoExecute, tolerationSeconds: 0}",
            "tier:NoExecute op=Exists for 0s",
            true,
        ),
        ("{key: tier}", "tier", false),
        ("{key: tier, value: gold, effect: NoSchedule}", "tier=gold:NoSchedule", false),
    ] {
        let toleration = Toleration::from_value(&value(written));
        assert_eq!((toleration.to_string().as_str(), toleration.tolerates(&taint)), (described, tolerates));
        assert_eq!(Toleration::from_value(&toleration.to_value()), toleration);
    }
}

#[test]
fn percentages_round_as_asked() {
    assert_eq!(
        [scaled(&json!("25%"), 10, true), scaled(&json!("25%"), 10, false), scaled(&json!(4), 10, true)],
        [3, 2, 4]
    );
}

#[test]
fn custom_kinds_get_regular_plurals() {
    let plurals =
        ["Widget", "Policy", "Gateway", "Prometheus"].map(|name| Kind::custom("a.io/v1", name).qualified_plural());
    assert_eq!(plurals, ["widgets.a.io", "policies.a.io", "gateways.a.io", "prometheuses.a.io"]);
}

#[test]
fn only_a_close_word_is_suggested() {
    let nearest = |word| names::nearest(word, ["get", "taint", "tolerations"]);
    assert_eq!(
        ["gte", "TAINT", "toleration", "run"].map(nearest),
        [Some("get"), Some("taint"), Some("tolerations"), None]
    );
}
