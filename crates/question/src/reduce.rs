//! Drops what it can from a sketch: workloads, nodes, single steps, and then fields.

use std::ops::Range;
use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Object, Value};
use schedlab_explanation::answer::Subject;

use crate::judge::{Judge, size};
use crate::plain::without_import;
use crate::sketch::{IMPORT, Sketch, Step, is_among, remove};

/// Without these, an object is refused or is another object.
const ESSENTIAL: &str = "apiVersion containers image kind matchLabels maxUnavailable metadata \
    minAvailable name namespace ownerReferences selector spec status template type";
/// The items of these lists are rules. A part of a rule would be another rule, so each stays whole or goes whole.
const RULES: &str = "limits matchExpressions nodeSelectorTerms ownerReferences ports rules taints tolerations \
    preferredDuringSchedulingIgnoredDuringExecution requiredDuringSchedulingIgnoredDuringExecution \
    topologySpreadConstraints";
/// Stands for a workload's own labels, which can go while those of its template stay.
const OWN_LABELS: &str = "/metadata/labels";
/// A sketch of at most this many steps is cheap to run, so it is worth other seeds and a look at each field.
const SMALL: usize = 150;
/// A workload keeps up to this many replicas, since fewer would not make the script any shorter.
const FEW_REPLICAS: i64 = 6;

/// The smallest sketch so far that gives the same answer.
pub(crate) struct Reduction<'a> {
    judge: &'a Judge,
    pub best: Sketch,
    /// How many of its commands fail. A smaller sketch may not have more.
    pub failures: usize,
    /// When the meter reaches this, the best is good enough.
    limit: u64,
    /// How many seeds a candidate gets. Any change renames pods, and so breaks ties in another way.
    seeds: u64,
    has_changed: bool,
}

/// A field, or one item of the list in it, in the objects of one owner or of all.
struct Field {
    owner: Option<Rc<Subject>>,
    name: String,
    item: Option<Value>,
}

impl<'a> Reduction<'a> {
    /// `None` unless the sketch gives the same answer, on its own seed or one of the next.
    pub async fn starting_from(judge: &'a Judge, sketch: Sketch, limit: u64) -> Option<Reduction<'a>> {
        let mut reduction =
            Reduction { judge, best: sketch.clone(), failures: usize::MAX, limit, seeds: 1, has_changed: false };
        reduction.offer(sketch, 4).await.then_some(reduction)
    }

    pub fn is_out_of_work(&self) -> bool {
        self.judge.meter.spent() > self.limit
    }

    pub async fn run(&mut self) {
        while std::mem::take(&mut self.has_changed) && !self.is_out_of_work() {
            self.seeds = if self.depends_on_chance().await { 3 } else { 1 };
            // Where each node needs its own pods to be full, few workloads can go before the nodes have.
            if self.best.steps.len() > SMALL {
                self.drop_steps(kinds).await;
                self.drop_steps(nodes).await;
            }
            self.drop_steps(workloads).await;
            self.drop_steps(nodes).await;
            for sketch in without_import(&self.best) {
                if self.offer(sketch, 12).await {
                    break;
                }
            }
            // What is left goes faster once the large cuts are all made.
            if self.has_changed && self.best.steps.len() > SMALL {
                continue;
            }
            self.drop_steps(single_steps).await;
            self.lower_replicas().await;
            self.drop_fields(false).await;
            self.drop_fields(true).await;
        }
    }

    /// Takes a candidate if it gives the same answer on one of so many seeds.
    async fn offer(&mut self, candidate: Sketch, seeds: u64) -> bool {
        for later in 0..if candidate.steps.len() <= SMALL { seeds } else { 1 } {
            let (candidate, before) = (candidate.reseeded(later), self.judge.meter.spent());
            if !self.is_out_of_work()
                && let Some((played, _)) = self.judge.try_out(&candidate, self.failures).await
            {
                self.judge.expect_work(self.judge.meter.spent() - before);
                self.judge.meter.smallest.set(size(played.run.cluster()));
                (self.best, self.failures, self.has_changed) = (candidate, played.failures(), true);
                return true;
            }
        }
        false
    }

    async fn depends_on_chance(&self) -> bool {
        for later in (1..=4).filter(|_| self.best.steps.len() <= SMALL) {
            if self.judge.try_out(&self.best.reseeded(later), self.failures).await.is_none() {
                return true;
            }
        }
        false
    }

    /// Tries all the cuts at once, and halves each range that fails. `apply` is given those that have been made too.
    async fn bisect(&mut self, count: usize, apply: &dyn Fn(&[usize]) -> Option<Vec<Step>>) {
        let (mut made, mut ranges) = (Vec::new(), Vec::from_iter((count > 0).then_some(0..count)));
        while let Some(Range { start, end }) = ranges.pop().filter(|_| !self.is_out_of_work()) {
            let before = made.len();
            made.extend(start..end);
            let is_taken = match apply(&made) {
                Some(steps) if is_same(&steps, &self.best.steps) => true,
                Some(steps) => self.offer(self.best.with(steps), if end - start == 1 { self.seeds } else { 1 }).await,
                None => false,
            };
            if !is_taken {
                made.truncate(before);
                let middle = start.midpoint(end);
                ranges.extend([start..middle, middle..end].into_iter().filter(|_| end - start > 1));
            }
        }
    }

    /// `group` gives the indexes of the steps that go together.
    async fn drop_steps(&mut self, group: fn(&Sketch) -> Vec<Vec<usize>>) {
        let (groups, steps) = (group(&self.best), self.best.steps.clone());
        let without = |cuts: &[usize]| {
            let mut is_kept = vec![true; steps.len()];
            cuts.iter().flat_map(|cut| &groups[*cut]).for_each(|index| is_kept[*index] = false);
            let kept: Vec<Step> =
                steps.iter().zip(is_kept).filter(|(_, it)| *it).map(|(step, _)| step.clone()).collect();
            // A cluster without nodes would suggest a cause that is not there.
            let has_node = |steps: &[Step]| steps.iter().any(|step| step.kind() == "Node");
            (has_node(&kept) == has_node(&steps)).then_some(kept)
        };
        self.bisect(groups.len(), &without).await;
    }

    async fn lower_replicas(&mut self) {
        for index in 0..self.best.steps.len() {
            let replicas = self.best.steps[index].body()["spec"]["replicas"].int();
            for fewer in [2, FEW_REPLICAS, replicas / 2].into_iter().filter(|_| replicas > FEW_REPLICAS) {
                let (mut steps, mut object) = (self.best.steps.clone(), self.best.steps[index].body().clone());
                object["spec"]["replicas"] = fewer.into();
                steps[index] = steps[index].with(object);
                if self.offer(self.best.with(steps), 1).await {
                    break;
                }
            }
        }
    }

    /// A field goes from all objects at once, or from all of one owner, so that templates and pods stay alike.
    async fn drop_fields(&mut self, is_by_owner: bool) {
        let (steps, mut fields) = (self.best.steps.clone(), Vec::new());
        for step in steps.iter().take(SMALL) {
            let owner = is_by_owner.then(|| step.owner.clone());
            find_fields(step.body(), "", &mut |name, item| {
                let is_known = |it: &Field| it.name == name && it.owner == owner && it.item.as_ref() == item;
                if (is_by_owner || item.is_none()) && !fields.iter().any(is_known) {
                    fields.push(Field { owner: owner.clone(), name: name.to_owned(), item: item.cloned() });
                }
            });
        }
        fields.push(Field { owner: None, name: OWN_LABELS.to_owned(), item: None });
        // Later ranges are tried first, and a field should be tried before its parts.
        fields.reverse();
        let without = |cuts: &[usize]| {
            let trim = |step: &Step| {
                let cuts = cuts.iter().map(|cut| &fields[*cut]);
                let cuts: Vec<&Field> =
                    cuts.filter(|it| it.owner.as_ref().is_none_or(|it| *it == step.owner)).collect();
                let mut object = step.body().clone();
                if cuts.iter().any(|it| it.name == OWN_LABELS)
                    && object["spec"]["template"].is_object()
                    && !step.is(&IMPORT)
                {
                    remove(&mut object, "/metadata", "labels");
                }
                strip(&mut object, "", false, &cuts)?;
                (object == *step.body())
                    .then(|| step.clone())
                    .or_else(|| selects_its_pods(&object).then(|| step.with(object)))
            };
            steps.iter().map(trim).collect()
        };
        self.bisect(fields.len(), &without).await;
    }
}

fn is_same(one: &[Step], other: &[Step]) -> bool {
    one.len() == other.len() && one.iter().zip(other).all(|(one, other)| one.object == other.object)
}

/// An import takes a workload that does not, and its controller then makes pods without end.
fn selects_its_pods(object: &Value) -> bool {
    let (selector, template) = (&object["spec"]["selector"], &object["spec"]["template"]);
    let has = |(key, value): (&String, &Value)| template["metadata"]["labels"][key] == *value;
    template.is_null() || selector["matchLabels"].entries().all(has)
}

/// Each owner's objects, and each other command.
fn workloads(sketch: &Sketch) -> Vec<Vec<usize>> {
    grouped(sketch, &|index, step| {
        if step.object.is_some() { format!("{} {}", step.owner.namespace, step.owner) } else { index.to_string() }
    })
}

/// The objects of all the owners of a kind.
fn kinds(sketch: &Sketch) -> Vec<Vec<usize>> {
    grouped(sketch, &|_, step| step.owner.kind.clone())
}

/// The steps with the same key, in the script's order. Nodes, time and the subject are in no group.
fn grouped(sketch: &Sketch, key: &dyn Fn(usize, &Step) -> String) -> Vec<Vec<usize>> {
    let (mut groups, mut places) = (Vec::<Vec<usize>>::new(), BTreeMap::new());
    for (index, step) in sketch.steps.iter().enumerate() {
        if !step.words.is_empty() && step.kind() != "Node" && *step.owner != sketch.owner {
            let place = *places.entry(key(index, step)).or_insert(groups.len());
            groups.resize(groups.len().max(place + 1), Vec::new());
            groups[place].push(index);
        }
    }
    groups
}

/// Each node, with its pods and the commands that name it. In a large sketch, also the workloads that are only there.
fn nodes(sketch: &Sketch) -> Vec<Vec<usize>> {
    let steps = || sketch.steps.iter().enumerate();
    let mut groups = BTreeMap::new();
    groups.extend(steps().filter(|(_, step)| step.kind() == "Node").map(|(_, step)| (step.body().name(), Vec::new())));
    for (index, step) in steps() {
        let own = match step.kind() {
            "Node" | "CSINode" => step.body().name(),
            _ => step.body()["spec"]["nodeName"].text(),
        };
        for name in step.words.iter().skip(2).map(|word| word.trim_start_matches("node/")).chain([own]) {
            groups.get_mut(name).into_iter().for_each(|group: &mut Vec<usize>| group.push(index));
        }
    }
    for workload in workloads(sketch).into_iter().filter(|_| sketch.steps.len() > SMALL) {
        let mut homes = workload.iter().filter_map(|index| sketch.steps[*index].body()["spec"]["nodeName"].as_str());
        let only = homes.next().filter(|first| homes.all(|home| home == *first));
        only.and_then(|home| groups.get_mut(home)).into_iter().for_each(|group| group.extend(&workload));
    }
    groups.into_values().collect()
}

fn single_steps(sketch: &Sketch) -> Vec<Vec<usize>> {
    (0..sketch.steps.len()).filter(|index| sketch.steps[*index].kind() != "Node").map(|index| vec![index]).collect()
}

/// Tells of each field that might go, and of each item of a list that has several.
fn find_fields(value: &Value, name: &str, found: &mut dyn FnMut(&str, Option<&Value>)) {
    for item in value.items() {
        if value.items().len() > 1 {
            found(name, Some(item));
        }
        if !is_among(name, RULES) {
            find_fields(item, "", found);
        }
    }
    for (key, inner) in value.entries().filter(|_| name != "matchLabels") {
        if !is_among(key, ESSENTIAL) {
            found(key, None);
        }
        find_fields(inner, key, found);
    }
}

/// Makes the cuts in the value of the field `name`, and says whether it changed. `None` if a selector would be emptied,
/// since it would then select everything.
fn strip(value: &mut Value, name: &str, is_in_rule: bool, cuts: &[&Field]) -> Option<bool> {
    let mut has_changed = false;
    match value {
        Value::Array(items) => {
            let is_cut = |item: &Value| cuts.iter().any(|cut| cut.name == name && cut.item.as_ref() == Some(item));
            let count = items.len();
            items.retain(|item| is_in_rule || !is_cut(item));
            has_changed = items.len() < count;
            for item in items {
                has_changed |= strip(item, "", is_in_rule || is_among(name, RULES), cuts)?;
            }
        }
        Value::Object(fields) => {
            let is_selector = name == "matchLabels";
            for key in Vec::from_iter(fields.keys().cloned()) {
                // A label leaves a selector only when it leaves every object.
                let applies = |cut: &&Field| if is_selector { cut.owner.is_none() } else { !is_in_rule };
                let inner = fields.get_mut(&key)?;
                let is_cut = cuts.iter().any(|cut| cut.name == key && cut.item.is_none() && applies(cut));
                let is_trimmed = !is_cut && strip(inner, &key, is_in_rule, cuts)?;
                if is_cut || is_trimmed && inner.entries().next().is_none() && inner.items().is_empty() {
                    fields.remove(&key);
                }
                has_changed |= is_cut || is_trimmed;
            }
            if is_selector && has_changed && fields.is_empty() {
                return None;
            }
        }
        _ => {}
    }
    Some(has_changed)
}
