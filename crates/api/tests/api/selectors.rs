use schedlab_api::{FieldSelector, Labels, Selector};

use crate::value;

#[test]
fn a_parsed_selector_matches_and_prints_as_in_kubectl() {
    let labels = Labels::from_value(&value("{app: web, cores: '8', empty: ''}"));
    for (text, printed, matches) in [
        ("", "", true),
        (" cores > 4 , app == web ", "app=web,cores>4", true),
        ("app in (web, api, web)", "app in (api,web)", true),
        ("tier notin (a),tier!=b,!tier", "tier notin (a),tier!=b,!tier", true),
        ("empty=,empty in ()", "empty=,empty in ()", true),
        ("app<3", "app<3", false),
        ("tier", "tier", false),
    ] {
        let selector = Selector::parse(text).unwrap();
        assert_eq!((selector.to_string().as_str(), selector.matches(&labels)), (printed, matches));
    }
}

#[test]
fn a_malformed_selector_says_what_it_expected() {
    for (text, ending) in [
        ("env in prod", "found 'prod' expected: '('"),
        ("a=b,", "found '', expected: identifier after ','"),
        ("a b", "found 'b', expected: in, notin, =, ==, !=, gt, lt"),
        ("a in (b", "found '', expected: ',' or ')'"),
        ("!a=b", "found '=', expected: ',' or 'end of string'"),
        ("a>b", "the value must be an integer"),
    ] {
        let error = Selector::parse(text).unwrap_err();
        assert!(error.ends_with(ending), "{text}: {error}");
    }
}

#[test]
fn an_absent_label_selector_selects_nothing_and_an_empty_one_everything() {
    let holder = value("{empty: {}}");
    let matches = |name| Selector::from_value(&holder[name]).matches(&Labels::default());
    assert_eq!(["absent", "empty"].map(matches), [false, true]);
}

#[test]
fn field_selectors_have_three_operators_and_escapes() {
    let terms = FieldSelector::parse(r"a=1,b==,c!=x\,y").unwrap().terms;
    let terms: Vec<_> = terms.iter().map(|term| (term.field.as_str(), term.value.as_str(), term.equal)).collect();
    assert_eq!(terms, [("a", "1", true), ("b", "", true), ("c", "x,y", false)]);
    assert_eq!(FieldSelector::parse("a").unwrap_err(), "invalid selector: 'a'; can't understand 'a'");
}
