//! Tests that play the page's part.

mod actions;
mod figure;
mod import;
mod releases;
mod tabs;
mod typing;
mod views;
mod what_if;
mod why;

use schedlab_playground::Playground;
use schedlab_protocol::*;

const API: &str = "\
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 1
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      containers: [{name: api, image: nginx, resources: {requests: {cpu: 1, memory: 2560Mi}}}]
      tolerations:
      - {key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 30}
";

/// `api` runs on `a`. The other nodes come later: `b` is free, and `gpu` is tainted.
fn three_nodes() -> String {
    format!(
        "lab add node a --labels=zone=x\ncat > api.yaml <<'EOF'\n{API}EOF\nkubectl apply -f api.yaml\n\
         lab add node b --labels=zone=y\nlab add node gpu --taints=gpu=a100:NoSchedule\nsleep 10\n"
    )
}

fn file(name: &str, text: &str) -> File {
    File { name: name.to_owned(), text: text.into() }
}

/// What the page keeps, and the engine that it talks to.
struct Page {
    engine: Playground,
    scenario: Scenario,
    engine_has_scenario: bool,
    viewport: Viewport,
    view: View,
}

impl Page {
    /// A page at the end of `script`.
    fn open(script: &str) -> Page {
        let window = Window { start: 0, count: 50 };
        let viewport = Viewport {
            nodes: NodeQuery { groups: window, pending: window, pods_per_card: 8, ..NodeQuery::default() },
            panel: PanelQuery { rows: window, ..PanelQuery::default() },
            terminal_entries: 50,
            ..Viewport::default()
        };
        let scenario = Scenario { script: script.into(), seed: 0 };
        let mut page = Page {
            engine: Playground::default(),
            scenario,
            engine_has_scenario: false,
            viewport,
            view: View::default(),
        };
        page.act(Action::ToEnd);
        page
    }

    fn ask(&mut self, request: Request) -> Response {
        let response = self.engine.handle(wire::decode(&wire::encode(&request)).unwrap());
        wire::decode(&wire::encode(&response)).unwrap()
    }

    fn begin(&mut self, action: Action) -> Response {
        let scenario = (!std::mem::replace(&mut self.engine_has_scenario, true)).then(|| self.scenario.clone());
        let (revision, cursor, viewport) = (self.view.revision + 1, self.view.cursor, self.viewport.clone());
        self.ask(Request::Step(Box::new(Step { revision, scenario, cursor, action, viewport })))
    }

    fn accept(&mut self, response: Response) -> Update {
        let Response::Updated(update) = response else { panic!("{response:?}") };
        assert_eq!(update.view.revision, self.view.revision + 1);
        self.view = update.view.clone();
        self.scenario = update.scenario.clone().unwrap_or(self.scenario.clone());
        *update
    }

    fn act(&mut self, action: Action) -> Update {
        let mut response = self.begin(action);
        while let Response::Working(_) = response {
            response = self.ask(Request::Continue);
        }
        self.accept(response)
    }

    fn run(&mut self, commands: &str) -> Update {
        self.act(Action::Run(commands.to_owned()))
    }

    fn change(&mut self, node: &str, change: NodeChange) -> Update {
        self.act(Action::Click(vec![Click::Node { node: node.to_owned(), change }]))
    }

    fn crash(&mut self) {
        (self.engine, self.engine_has_scenario) = (Playground::default(), false);
    }

    fn last_line(&self) -> &str {
        self.scenario.script.lines().last().unwrap()
    }

    fn card(&self, node: &str) -> &NodeCard {
        self.view.nodes.groups.items.iter().flat_map(|group| &group.cards).find(|card| card.name == node).unwrap()
    }

    /// Selects the first pod on the node.
    fn select(&mut self, node: &str) {
        self.viewport.selected = Some(self.card(node).pods[0].pod.clone());
        self.act(Action::Look);
    }

    fn panel(&mut self, tab: Tab) -> Panel {
        self.viewport.panel.tab = tab;
        self.act(Action::Look).view.panel
    }
}
