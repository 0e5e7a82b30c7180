//! Why about anything, and its tried fixes.

use super::*;

#[test]
fn a_stalled_rollout_is_listed_explained_and_cured_by_its_fix() {
    let mut page = Page::open(&format!("lab add node a --capacity=memory=4Gi\ncat > api.yaml <<'EOF'\n{API}EOF\n"));
    page.run("kubectl apply -f api.yaml\nsleep 10\necho");
    assert_eq!(page.panel(Tab::Why), Panel::Wrong(Slice::default(), None));
    page.run("kubectl set image deployment/api api=nginx:2\nsleep 30\necho");
    let api = Subject::new("deployment", "default", "api");
    let Panel::Wrong(wrong, None) = page.panel(Tab::Why) else { panic!() };
    assert_eq!(Vec::from_iter(wrong.items.iter().map(|answer| &answer.subject)), [&api]);

    page.viewport.subject = Some(api.clone());
    let Panel::Answer(answer, None) = page.panel(Tab::Why) else { panic!() };
    assert!(answer.is_wrong && (1..=3).contains(&answer.lead.len()));
    assert!(answer.related.iter().any(|subject| subject.kind == "pod"));
    let Response::Fixes(fixes) = page.ask(Request::Fixes(api)) else { panic!() };
    let Remedy::Act(fix) = fixes[0].remedy.clone() else { panic!() };
    page.act(fix);
    page.act(Action::Advance(120_000));
    assert!(matches!(page.panel(Tab::Why), Panel::Answer(answer, None) if !answer.is_wrong));
}

#[test]
fn tied_nodes_share_a_row_after_the_chosen_one() {
    let mut page = Page::open("lab add node a\nlab add node b\nlab add node c\nkubectl run p --image=x\n");
    page.viewport.selected = Some(PodName { namespace: "default".into(), name: "p".into() });
    let Panel::Why(why) = page.panel(Tab::Why) else { panic!() };
    assert_eq!(why.tied, 3);
    assert_eq!(
        Vec::from_iter(why.then.items.iter().map(|row| (row.chosen, row.others.len()))),
        [(true, 0), (false, 1)]
    );
}

#[test]
fn on_a_large_cluster_the_answer_waits_for_the_clock_and_says_so() {
    let mut page = Page::open("kubectl create deployment web --image=x --replicas=250\n");
    page.viewport.is_playing = true;
    assert!(matches!(page.act(Action::Advance(5000)).view.panel, Panel::Wrong(_, Some(clock)) if clock == "0:00"));
    page.viewport.is_playing = false;
    assert!(matches!(page.panel(Tab::Why), Panel::Wrong(_, None)));
}

#[test]
fn a_large_cluster_is_searched_in_slices_after_the_view() {
    let mut page = Page::open(
        "lab add node n{1..300}\nkubectl create deployment web --image=web --replicas=1800\n\
         kubectl create pdb lost --selector=app=none --min-available=1\nsleep 5\n",
    );
    let catch_up = |page: &mut Page| {
        assert!(matches!(page.view.panel, Panel::Wrong(_, Some(_))), "{:?}", page.view.panel);
        let slices = std::iter::repeat_with(|| page.engine.handle(Request::Search));
        assert!(slices.take_while(|slice| *slice == Response::Searched(false)).count() > 1);
        page.act(Action::Look);
        let Panel::Wrong(answers, None) = &page.view.panel else { panic!("{:?}", page.view.panel) };
        Vec::from_iter(answers.items.iter().map(|answer| answer.subject.to_string()))
    };
    assert_eq!(catch_up(&mut page), ["pdb/lost"]);
    page.act(Action::Run("kubectl delete pdb lost\nkubectl create pdb other --selector=a=b --min-available=1".into()));
    assert_eq!(catch_up(&mut page), ["pdb/other"]);

    assert_eq!(page.view.advice_count, 0);
    page.viewport.panel.tab = Tab::Advice;
    page.act(Action::Look);
    assert!(page.view.advice_count > 0);
}
