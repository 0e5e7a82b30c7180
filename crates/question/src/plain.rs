//! Turns an import into the manifests that its users would have written, and leaves the placing to the scheduler.

use schedlab_api::{Object, Value, json};

use crate::sketch::{ADD_NODE, APPLY, IMPORT, SETTLING, Sketch, Step, is_among, remove, retain, subject_of};
use crate::snapshot::drop_taints;

const SET_BY_CONTROLLERS: &str =
    "batch.kubernetes.io/controller-uid batch.kubernetes.io/job-name controller-uid job-name";

/// The ways to write a sketch without its import, the simplest first. There are none if it has no import.
pub(crate) fn without_import(sketch: &Sketch) -> Vec<Sketch> {
    let Some(last) = sketch.steps.iter().rposition(|step| step.is(&IMPORT)) else { return Vec::new() };
    let (start, rest) = sketch.steps.split_at(last + 1);
    let has_volumes = start.iter().any(|step| step.kind().starts_with("PersistentVolume"));
    let ways = [false, true].into_iter().filter(|keeps_volumes| has_volumes || !keeps_volumes);
    ways.map(|keeps_volumes| sketch.with([&manifests(start, keeps_volumes), rest].concat())).collect()
}

/// Unless it `keeps_volumes`, each class makes them anew.
fn manifests(steps: &[Step], keeps_volumes: bool) -> Vec<Step> {
    let is_waiting = |step: &Step| {
        let mut pods = steps.iter().filter(|other| other.owner == step.owner && other.kind() == "Pod").peekable();
        let has_no_pod = pods.peek().is_none() && step.body()["spec"]["template"].is_object();
        has_no_pod || pods.any(|pod| pod.body()["spec"]["nodeName"].is_null())
    };
    // What was placed goes first, then what befell the nodes, and then what found no place.
    let (mut nodes, mut placed, mut faults, mut waiting) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for step in steps {
        let mut object = step.body().clone();
        let is_template_claim = || step.kind() == "PersistentVolumeClaim" && is_made_by_a_set(step.body(), steps);
        placed.splice(..0, image_faults(step.body()));
        if step.is(&ADD_NODE) {
            nodes.push(step.clone());
        } else if !step.is(&IMPORT) {
            faults.push(step.clone());
        } else if step.kind() == "Node" {
            faults.extend(faults_of(&object));
            drop_taints(&mut object, "node.kubernetes.io/");
            nodes.push(Step::reading(&ADD_NODE, object));
        } else if subject_of(&object) == *step.owner
            && (keeps_volumes || !(step.kind() == "PersistentVolume" || is_template_claim()))
        {
            as_written(&mut object, keeps_volumes);
            if step.body()["metadata"]["ownerReferences"][0]["kind"] == "Node" {
                placed
                    .push(Step::reading(&["lab", "add", "static-pod", step.body()["spec"]["nodeName"].text()], object));
                continue;
            }
            (if is_waiting(step) { &mut waiting } else { &mut placed }).push(Step::reading(&APPLY, object));
        }
    }
    let pause = vec![Step::sleep(SETTLING)];
    [nodes, placed, pause.clone(), faults, waiting, pause].concat()
}

fn is_made_by_a_set(claim: &Value, steps: &[Step]) -> bool {
    steps.iter().map(Step::body).any(|set| {
        let mut templates = set["spec"]["volumeClaimTemplates"].items().iter();
        templates.any(|template| claim.name().starts_with(&format!("{}-{}-", template.name(), set.name())))
    })
}

/// The commands that give a pod's images the faults which its status shows.
fn image_faults(pod: &Value) -> Vec<Step> {
    let fault = |status: &Value| {
        let fault = match status["state"]["waiting"]["reason"].text() {
            "CrashLoopBackOff" => "crash",
            "ErrImagePull" | "ImagePullBackOff" => "pull-error",
            _ => return None,
        };
        let container = pod["spec"]["containers"].items().iter().find(|it| it["name"] == status["name"])?;
        Some(Step::command(&["lab", "set", "image", container["image"].text(), fault]))
    };
    pod["status"]["containerStatuses"].items().iter().filter_map(fault).collect()
}

fn faults_of(node: &Value) -> Vec<Step> {
    let (name, conditions) = (node.name(), node["status"]["conditions"].items());
    let mut steps =
        Vec::from_iter(node["spec"]["unschedulable"].flag().then(|| Step::command(&["kubectl", "cordon", name])));
    if conditions.iter().any(|condition| condition["status"] == "Unknown") {
        steps.extend([Step::command(&["lab", "stop", "node", name]), Step::sleep(6 * SETTLING)]);
    } else {
        let settings = conditions.iter().map(|it| format!("{}={}", it["type"].text(), it["status"].text()));
        steps.extend(settings.map(|setting| Step::command(&["lab", "set", "condition", name, &setting])));
    }
    steps
}

/// Takes out what the server and the controllers have added.
fn as_written(object: &mut Value, keeps_volumes: bool) {
    remove(object, "", "status");
    retain(object, "/metadata", &|key, _| is_among(key, "name namespace labels annotations"));
    retain(object, "/metadata/annotations", &|key, _| {
        !key.starts_with("pv.") && !key.starts_with("volume.kubernetes.io/")
    });
    match object["kind"].text() {
        "Pod" => retain(object, "/spec", &|key, _| !is_among(key, "nodeName overhead preemptionPolicy priority")),
        "Job" => {
            retain(object, "/spec", &|key, _| !is_among(key, "manualSelector selector"));
            for labels in ["/metadata/labels", "/spec/template/metadata/labels"] {
                retain(object, labels, &|key, _| !is_among(key, SET_BY_CONTROLLERS));
            }
        }
        "PersistentVolumeClaim" if !keeps_volumes => _ = remove(object, "/spec", "volumeName"),
        // A volume that an import made up has no source, and the API server wants one.
        "PersistentVolume" if !object["spec"].entries().any(|(key, _)| is_among(key, "csi hostPath local nfs")) => {
            object["spec"]["hostPath"] = json!({"path": "/data"});
        }
        _ => {}
    }
}
