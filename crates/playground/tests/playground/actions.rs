use schedlab_protocol::*;

use crate::{API, Page, file, three_nodes};

fn taint(old: Option<&str>, new: Option<&str>) -> NodeChange {
    NodeChange::Taint { old: old.map(str::to_owned), new: new.map(str::to_owned) }
}

fn label(old: Option<&str>, new: Option<&str>) -> NodeChange {
    NodeChange::Label { old: old.map(str::to_owned), new: new.map(str::to_owned) }
}

fn on_gpu(change: NodeChange) -> Click {
    Click::Node { node: "gpu".to_owned(), change }
}

fn add_node(name: &str, labels: &str) -> Click {
    Click::AddNode { name: name.to_owned(), labels: labels.to_owned(), control_plane: false }
}

#[test]
fn each_click_becomes_a_command_that_works() {
    let gpu = Some("gpu=a100:NoSchedule");
    let cases = [
        (on_gpu(taint(None, Some(" k:NoExecute "))), "kubectl taint node gpu k:NoExecute"),
        (on_gpu(taint(gpu, None)), "kubectl taint node gpu gpu:NoSchedule-"),
        (on_gpu(taint(gpu, Some("gpu=t4:NoSchedule"))), "kubectl taint node gpu gpu=t4:NoSchedule --overwrite"),
        (on_gpu(taint(gpu, Some("gpu:NoExecute"))), "kubectl taint node gpu gpu:NoSchedule- gpu:NoExecute"),
        (on_gpu(label(None, Some("disk=ssd"))), "kubectl label node gpu disk=ssd"),
        (on_gpu(label(Some("kubernetes.io/os=linux"), Some("os="))), "kubectl label node gpu kubernetes.io/os- os="),
        (on_gpu(NodeChange::Capacity("cpu=8, memory=1Gi".to_owned())), "lab set capacity gpu cpu=8,memory=1Gi"),
        (
            on_gpu(NodeChange::Condition { kind: "Ready".to_owned(), status: false }),
            "lab set condition gpu Ready=False",
        ),
        (on_gpu(NodeChange::Cordon(true)), "kubectl cordon gpu"),
        (on_gpu(NodeChange::Connect(false)), "lab stop node gpu"),
        (on_gpu(NodeChange::Drain), "kubectl drain gpu --ignore-daemonsets"),
        (on_gpu(NodeChange::Delete), "kubectl delete node gpu"),
        (add_node("", "a=b, c=d"), "lab add node worker-1 --labels=a=b,c=d"),
        (Click::ConnectGroup { key: "zone".to_owned(), value: "y".to_owned(), connected: false }, "lab stop node b"),
    ];
    for (click, expected) in cases {
        let mut page = Page::open(&three_nodes());
        let update = page.act(Action::Click(vec![click]));
        assert_eq!((page.last_line(), update.notice), (expected, None));
        let entry = page.view.terminal.items.last().unwrap();
        assert_eq!((entry.command.as_str(), entry.exit_code), (expected, Some(0)));
    }
}

#[test]
fn deleting_a_pod_names_its_namespace_unless_that_is_the_current_one() {
    let mut page =
        Page::open("kubectl run p --image=x\nkubectl config set-context --current --namespace=kube-system\n");
    page.act(Action::Click(vec![Click::DeletePod(page.view.nodes.pending.items[0].pod.clone())]));
    assert_eq!(page.last_line(), "kubectl delete pod p -n default");
    assert_eq!(page.view.nodes.pod_count, 0);
}

#[test]
fn bad_input_is_refused_with_its_cause_and_changes_nothing() {
    let click = |click| Action::Click(vec![click]);
    let cases = [
        (click(on_gpu(taint(Some("gpu=a100:NoSchedule"), Some("gpu:Noexecute")))), "Noexecute"),
        (click(on_gpu(taint(None, Some("--all:NoExecute")))), "`--all` is not a valid key"),
        (click(on_gpu(taint(None, Some("gpu=t4:NoSchedule")))), "already has"),
        (click(on_gpu(label(None, Some("kubernetes.io/os-")))), "key=value"),
        (click(on_gpu(label(None, Some("a=b\nkubectl delete node a")))), "not a valid value"),
        (click(on_gpu(NodeChange::Capacity("cpu=lots".to_owned()))), "lots"),
        (click(add_node("--control-plane", "")), "cannot be a node's name"),
        (click(add_node("a", "")), "already a node called `a`"),
        (Action::Run("echo a\nkubeclt get pods".to_owned()), "Line 2, column 1"),
        (Action::Apply(file("api.yaml", "a: 1\nb: [\n")), "`api.yaml`, line "),
        (Action::Replay(file("api.yaml", "a:\n\tb: 2\n")), "`api.yaml`, line 2"),
        (Action::SetScript("sleep soon".into()), "Line 1, column 7"),
        (Action::OpenLink("v=1&seed=0&script=eNpL".to_owned(), None), "cut off"),
        (Action::Import(file("dump.yaml", "items: [")), "dump.yaml"),
    ];
    let mut page = Page::open(&three_nodes());
    let before = page.view.clone();
    for (action, cause) in cases {
        let Update { scenario, outcome, notice, view, .. } = page.act(action);
        let text = notice.unwrap().text;
        assert!(text.contains(cause), "{text}");
        assert_eq!((scenario, outcome), (None, Outcome::Refused), "{text}");
        assert_eq!(View { revision: before.revision, ..view }, before);
    }
}

#[test]
fn the_terminal_strips_prompts_asks_for_more_and_records_commands_that_fail() {
    let mut page = Page::open("");
    assert_eq!(page.run("cat > f <<EOF\ntext").outcome, Outcome::Incomplete);
    let update = page.run("$ lab add node a\nnode/a created\n$ kubectl cordon typo\n");
    assert_eq!(&*page.scenario.script, "lab add node a\nkubectl cordon typo\n");
    assert!(update.notice.unwrap().text.ends_with("was not run: `node/a created`"));
    assert_eq!(page.view.terminal.items[1].exit_code, Some(1));
}

#[test]
fn apply_now_writes_the_file_only_if_it_changed() {
    let mut page = Page::open(&three_nodes());
    page.act(Action::Apply(file("api.yaml", API)));
    assert_eq!(*page.scenario.script, three_nodes() + "kubectl apply -f api.yaml\n");

    let awkward = format!("{}# EOF\n# $HOME `id`", API.replace("replicas: 1", "replicas: 3"));
    page.viewport.file = Some("-my file.yaml".to_owned());
    assert_eq!(page.act(Action::Apply(file("-my file.yaml", &awkward))).notice, None);
    assert_eq!(page.view.nodes.pod_count, 3);
    assert_eq!(page.view.file, Some(file("-my file.yaml", &format!("{awkward}\n"))));
}

#[test]
fn applying_a_scheduler_configuration_gives_it_to_the_scheduler() {
    let text = "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n";
    let mut page = Page::open(&three_nodes());
    assert_eq!(page.act(Action::Apply(file("mine.yaml", text))).notice, None);
    assert_eq!(page.last_line(), "lab set scheduler -f mine.yaml");
    let notice = page.act(Action::Apply(file("mine.yaml", &format!("{text}parallelism: 0\n")))).notice.unwrap();
    assert!(notice.severity == Severity::Error && notice.text.contains("at mine.yaml:3:1"), "{}", notice.text);
}

#[test]
fn a_field_that_cannot_be_updated_offers_to_replace_the_object() {
    let pod = |extra: &str| {
        file(
            "p.yaml",
            &format!(
                "{{apiVersion: v1, kind: Pod, metadata: {{name: p}}, spec: {{containers: [{{name: c, image: x}}]{extra}}}}}"
            ),
        )
    };
    let mut page = Page::open("lab add node a\n");
    page.act(Action::Apply(pod("")));
    let notice = page.act(Action::Apply(pod(", nodeSelector: {disk: ssd}"))).notice.unwrap();
    assert_eq!(notice.severity, Severity::Error);
    let Remedy::Act(replace) = notice.offers[0].remedy.clone() else { panic!("{notice:?}") };
    page.act(replace);
    assert_eq!(page.last_line(), "kubectl replace --force -f p.yaml");
    page.act(Action::FinishWaiting);
    assert_eq!((page.view.cursor.at, page.view.nodes.pending.total), (1_000, 1));

    let misspelt = page.act(Action::Apply(pod(", nodeSelectr: {}"))).notice.unwrap();
    assert_eq!((misspelt.severity, misspelt.offers.len()), (Severity::Error, 0));
}

#[test]
fn replay_changes_the_past_and_comes_back_to_the_same_cursor() {
    let mut page = Page::open(&(three_nodes() + "kubectl taint node a maintenance:NoExecute\nsleep 5\n"));
    let cursor = page.view.cursor;
    page.act(Action::Replay(file("api.yaml", &API.replace("30}", "45}"))));
    assert_eq!(page.view.cursor, cursor);
    assert_eq!(page.card("a").pods[0].countdown, Some(Countdown { started: 10_000, due: 55_000 }));

    let notice = page.act(Action::Replay(file("api.yaml", &API.replace("replicas", "replica")))).notice.unwrap();
    assert!(notice.text.contains("spec.replica"), "{notice:?}");
}

#[test]
fn kubectl_edit_opens_a_draft_whose_saving_can_remove_a_field() {
    let mut page = Page::open(&three_nodes());
    let update = page.run("kubectl edit node a");
    let Outcome::Edit { file: draft, .. } = update.outcome else { panic!("{:?}", update.notice) };
    assert_eq!(update.scenario, None);
    let edited = draft.text.replace("    zone: x\n", "");
    page.run("kubectl cordon a");
    page.viewport.drafts =
        vec![Draft { name: draft.name.clone(), text: edited.as_str().into(), base: Some(draft.text) }];
    assert_eq!(page.act(Action::Apply(file(&draft.name, &edited))).notice, None);
    assert!(page.card("a").cordoned);
    assert!(!page.card("a").labels.iter().any(|chip| chip.label == "zone=x"));
    assert_eq!(page.run("kubectl edit node typo").outcome, Outcome::Stopped("kubectl edit node typo\n".into()));
}

#[test]
fn a_command_that_blocks_in_the_past_leaves_the_future_at_its_times_and_what_it_breaks_is_flagged() {
    let mut page = Page::open("lab add node a\nkubectl run p --image=x\nsleep 20\nkubectl label pod p x=y\necho z\n");
    page.act(Action::Seek(Cursor::after(5_000)));
    page.run("kubectl delete pod p");
    assert!(page.scenario.script.contains("sleep 5\nkubectl delete pod p &\nsleep 15\n"));
    assert_eq!(page.view.future_commands, 2);
    let [Failure { line: 6, message, .. }] = page.view.future_failures.as_slice() else { panic!("{:?}", page.view) };
    assert!(message.contains("not found"));
    page.act(Action::DiscardFailing);
    assert!(page.scenario.script.ends_with("sleep 15\necho z\n"));
}

#[test]
fn a_blocked_drain_says_what_it_waits_for_and_ends_once_the_user_relaxes_the_budget() {
    let mut page = Page::open(&(three_nodes() + "kubectl create pdb api --selector=app=api --min-available=1\n"));
    page.change("a", NodeChange::Drain);
    page.act(Action::FinishWaiting);
    assert_eq!(page.view.cursor.at, 10_000);
    page.act(Action::Advance(7_000));
    assert!(page.view.waiting[0].reason.contains("budget"), "{:?}", page.view.waiting);
    page.run("kubectl delete pdb api");
    assert!(page.scenario.script.ends_with("--ignore-daemonsets &\nsleep 7\nkubectl delete pdb api\n"));
    page.act(Action::Advance(10_000));
    assert_eq!((page.view.waiting.len(), page.card("a").pod_count, page.card("b").pod_count), (0, 0, 1));
}

#[test]
fn a_link_opens_at_the_same_state_and_says_when_the_outcome_differs() {
    let mut page = Page::open(&three_nodes());
    page.act(Action::Reseed);
    page.act(Action::Advance(2_500));
    let Response::Link(Link { fragment, warning: None, .. }) = page.ask(Request::Share(ShareQuery::default())) else {
        panic!()
    };
    let mut visitor = Page::open("");
    assert_eq!(visitor.act(Action::OpenLink(fragment.clone(), None)).notice, None);
    assert_eq!(
        (&visitor.scenario, visitor.view.cursor, &visitor.view.nodes),
        (&page.scenario, page.view.cursor, &page.view.nodes)
    );

    let update = visitor.act(Action::OpenLink(fragment.replace("seed=1", "seed=2"), None));
    assert_eq!(
        (update.outcome, update.notice.unwrap().severity),
        (Outcome::Opened(Drafts::default()), Severity::Warning)
    );
}

#[test]
fn nothing_secret_in_an_imported_dump_reaches_the_script_or_a_link() {
    let dump = "\
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Secret, metadata: {name: s, namespace: default}, stringData: {password: hunter2}}
- apiVersion: v1
  kind: Pod
  metadata: {name: p, namespace: default}
  spec: {containers: [{name: c, image: x, env: [{name: PASSWORD, value: hunter2}], args: [hunter2]}]}
";
    let mut page = Page::open(&three_nodes());
    let notice = page.act(Action::Import(file("dump.yaml", dump))).notice.unwrap();
    assert_eq!((notice.severity, page.view.nodes.node_count, page.view.nodes.pod_count), (Severity::Info, 0, 1));
    assert!(!page.scenario.script.contains("hunter2"));

    let mut by_hand = Page::open(&format!("cat > dump.yaml <<'EOF'\n{dump}EOF\nlab import dump.yaml\n"));
    let Response::Link(link) = by_hand.ask(Request::Share(ShareQuery::default())) else { panic!() };
    assert_eq!(page.act(Action::OpenLink(link.fragment, None)).notice, None);
    assert!(page.scenario.script.contains("dump.yaml") && !page.scenario.script.contains("hunter2"));
}

#[test]
fn another_seed_breaks_a_tie_the_other_way_and_keeps_the_pod_selected() {
    let mut page = Page::open("lab add node a b\nkubectl create deployment web --image=x\n");
    for _ in 0..4 {
        let (from, to) = if page.card("a").pod_count == 1 { ("a", "b") } else { ("b", "a") };
        page.select(from);
        let update = page.act(Action::Reseed);
        assert_eq!(update.select.as_ref(), Some(&page.card(to).pods[0].pod));
    }
}

#[test]
fn a_restarted_engine_carries_on_from_the_pages_state_alone() {
    let mut page = Page::open(&three_nodes());
    page.change("a", taint(None, Some("maintenance:NoExecute")));
    page.run("kubectl get pods -w");
    page.act(Action::Advance(12_000));
    page.select("a");
    let before = page.view.clone();
    page.crash();
    assert_eq!(page.act(Action::Look).scenario, None);
    assert_eq!(View { revision: before.revision, ..page.view.clone() }, before);
    page.crash();
    page.act(Action::Interrupt);
    assert_eq!(page.last_line(), "timeout 12 kubectl get pods -w");
}

#[test]
fn a_saved_script_that_cannot_be_read_is_kept_until_it_is_mended() {
    let mut page = Page::open("lab add node a\nsleep soon\n");
    for _ in 0..2 {
        let update = page.run("echo a");
        assert_eq!((update.scenario, update.outcome), (None, Outcome::Refused));
        assert!(update.notice.unwrap().text.contains("line 2"));
    }
    page.act(Action::SetScript("lab add node a\nsleep 1\n".into()));
    assert_eq!((page.view.nodes.node_count, page.view.cursor.at), (1, 1_000));

    let mut page = Page::open("sleep soon");
    page.act(Action::SetScript("".into()));
    assert_eq!(&*page.scenario.script, "");
}

#[test]
fn long_work_reports_progress_and_can_be_cancelled_without_losing_the_edit() {
    let endless = three_nodes().replace("30}", "0}") + "kubectl taint node --all maintenance:NoExecute\n";
    let mut page = Page::open(&endless);
    let Response::Working(progress) = page.begin(Action::Run("sleep 10950d".to_owned())) else { panic!() };
    assert!(progress.text.starts_with("Simulated "), "{progress:?}");
    assert!(matches!(page.ask(Request::Share(ShareQuery::default())), Response::Link(_)));
    assert!(matches!(page.ask(Request::Continue), Response::Working(_)));
    let cancelled = page.ask(Request::Cancel);
    page.accept(cancelled);
    assert_eq!(page.last_line(), "sleep 10950d");
    assert!(page.view.cursor.at > 10_000);
    assert!(matches!(page.ask(Request::Continue), Response::Failed(_)));
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let mut page = Page::open("");
    let update = page.act(Action::Apply(file("big.yaml", &"[".repeat((32 << 20) + 1))));
    assert!(update.outcome == Outcome::Refused && update.notice.unwrap().text.contains("32 MiB"));
}
