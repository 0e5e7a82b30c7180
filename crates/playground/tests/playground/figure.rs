use super::*;

fn drawn(script: &str, choose: fn(&mut FigureQuery)) -> Figure {
    let mut query = FigureQuery { scenario: Scenario { script: script.into(), seed: 0 }, ..FigureQuery::default() };
    choose(&mut query);
    let Response::Figure(figure) = Page::open("").ask(Request::Figure(query)) else { panic!() };
    figure
}

#[test]
fn nodes_are_chosen_by_name_or_by_label() {
    let cards = |choose| {
        let svg = drawn(&three_nodes(), choose).svg;
        ["a", "b", "gpu"]
            .map(|node| svg.contains(&format!("There is a node {node}.")) || svg.contains(&format!(">{node}<")))
    };
    assert_eq!(cards(|_| ()), [true; 3]);
    assert_eq!(cards(|query| query.nodes = "a, gpu".into()), [true, false, true]);
    assert_eq!(cards(|query| query.nodes = "zone=y".into()), [false, true, false]);
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    let refusal = |script: &str, choose| {
        let figure = drawn(script, choose);
        assert_eq!(&*figure.svg, "");
        figure.warnings[0].code().to_owned()
    };
    let many: String = (0..13).map(|index| format!("lab add node n{index}\n")).collect();
    assert_eq!(refusal(&many, |_| ()), "drawing-too-large");
    assert_eq!(refusal("", |_| ()), "drawing-empty");
    assert_eq!(refusal(&three_nodes(), |query| query.from = "soon".into()), "drawing-not-a-time");
    assert_eq!(
        refusal(&three_nodes(), |query| (query.from, query.to) = ("0:09".into(), "5".into())),
        "drawing-backwards"
    );
    assert_eq!(refusal(&three_nodes(), |query| query.nodes = "c".into()), "drawing-unknown-node");
}
