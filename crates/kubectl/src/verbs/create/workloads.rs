//! `kubectl create deployment`, `job` and `cronjob`.

use schedlab_api::{Kind, Object, Value, json};

use super::{CHECKS, generate};
use crate::args::Args;
use crate::command::Command;
use crate::failure::Failure;
use crate::fields::{Fields, or, strings};
use crate::flags::{self, Flag};
use crate::resource::{self, BareType};
use crate::session::Session;

const IMAGE: Flag = Flag::text("image", "The container's image");

pub static DEPLOYMENT: Command = Command {
    path: "create deployment",
    aliases: &["deploy"],
    summary: "Create a Deployment",
    examples: "web --image=nginx --replicas=3",
    flags: &[
        &[
            IMAGE,
            Flag::integer("replicas", "The number of pods").short('r'),
            Flag::integer("port", "The container's port"),
        ],
        CHECKS,
        flags::WRITE,
    ],
    takes_trailing: true,
    run: |args, session| generate(Kind::DEPLOYMENT, args, session, &|object, _| deployment(object, args)),
    ..Command::GROUP
};

pub static JOB: Command = Command {
    path: "create job",
    summary: "Create a Job",
    examples: "report --image=busybox -- sleep 30\nnow --from=cronjob/nightly",
    flags: &[&[IMAGE, Flag::text("from", "Copy the job of this CronJob, as in cronjob/nightly")], CHECKS, flags::WRITE],
    takes_trailing: true,
    run: |args, session| generate(Kind::JOB, args, session, &|object, session| job(object, args, session)),
    ..Command::GROUP
};

pub static CRON_JOB: Command = Command {
    path: "create cronjob",
    aliases: &["cj"],
    summary: "Create a CronJob",
    examples: "tick --image=busybox --schedule='*/5 * * * *' -- sleep 30",
    flags: &[
        &[IMAGE, Flag::text("schedule", "When to run, in cron's format"), Flag::text("restart", "OnFailure or Never")],
        CHECKS,
        flags::WRITE,
    ],
    takes_trailing: true,
    run: |args, session| generate(Kind::CRON_JOB, args, session, &|object, _| cron_job(object, args)),
    ..Command::GROUP
};

fn container(name: &str, image: &str, args: &Args) -> Value {
    let mut container = json!({"name": name, "image": image, "resources": {}});
    container.put_items("command", strings(&args.trailing));
    container
}

/// A container's name from its image: `example.com/team/my_app:v2` gives `my-app-` and five letters.
fn name_from_image(image: &str) -> String {
    let name = image.rsplit('/').next().unwrap_or(image);
    let name = name.split([':', '@']).next().unwrap_or(name);
    if !name.contains(['_', '.']) {
        return name.into();
    }
    // kubectl adds random letters to a name that it had to change. These come from the image, so that runs repeat.
    const LETTERS: &[u8; 27] = b"bcdfghjklmnpqrstvwxz2456789";
    let hash = image.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    let letters = (0..5).map(|place| char::from(LETTERS[(hash / 27_u32.pow(place) % 27) as usize]));
    format!("{}-{}", name.replace(['_', '.'], "-"), letters.collect::<String>())
}

fn deployment(object: &mut Value, args: &Args) -> Result<(), Failure> {
    args.required("image")?;
    let images = args.list("image");
    if images.len() > 1 && !args.trailing.is_empty() {
        return Err("cannot specify multiple --image options and command".into());
    }
    let mut containers: Vec<Value> =
        images.iter().map(|image| container(&name_from_image(image), image, args)).collect();
    if let (Some(first), Some(port @ 0..)) = (containers.first_mut(), args.integer("port")) {
        first.put("ports", json!([{"containerPort": port}]));
    }
    let labels = json!({"app": object.name()});
    for path in ["metadata.labels", "spec.selector.matchLabels", "spec.template.metadata.labels"] {
        object.put(path, labels.clone());
    }
    object.put("spec.replicas", args.integer("replicas").unwrap_or(1));
    object.put("spec.template.spec.containers", containers);
    object.put_empty_maps(&["spec.strategy", "status"]);
    Ok(())
}

fn job_spec(name: &str, image: &str, restart_policy: &str, args: &Args) -> Value {
    let pod = json!({"containers": [container(name, image, args)], "restartPolicy": restart_policy});
    json!({"template": {"metadata": {}, "spec": pod}})
}

fn job(object: &mut Value, args: &Args, session: &Session) -> Result<(), Failure> {
    object.put_empty_maps(&["status"]);
    match (args.text("image"), args.text("from")) {
        (image, "") if !image.is_empty() => object.put("spec", job_spec(object.name(), image, "Never", args)),
        ("", from) if !from.is_empty() => {
            if !args.trailing.is_empty() {
                return Err("cannot specify --from and command".into());
            }
            let requests =
                resource::requests_from_words(args, &[from.into()], BareType::NeedsSelector, session.cluster)?;
            for source in
                requests.iter().map(|request| request.fetch(session.cluster)).collect::<Result<Vec<_>, _>>()?.concat()
            {
                if source.kind != Kind::CRON_JOB {
                    let failure =
                        Failure::new(format!("unknown object type {}", resource::kinds::go_type(&source.kind)));
                    return Err(failure.hint("--from takes a CronJob, as in cronjob/nightly"));
                }
                copy_job(&source.object, object);
            }
        }
        _ => return Err("either --image or --from must be specified".into()),
    }
    Ok(())
}

fn copy_job(cron_job: &Value, job: &mut Value) {
    let template = cron_job.at("spec.jobTemplate");
    job.put_key("metadata.annotations", "cronjob.kubernetes.io/instantiate", "manual");
    for path in ["metadata.annotations", "metadata.labels"] {
        template.entries_at(path).into_iter().for_each(|(key, value)| job.put_key(path, key, value.clone()));
    }
    let (name, uid) = (cron_job.name(), cron_job.uid());
    let owner = json!({"apiVersion": "batch/v1", "kind": "CronJob", "name": name, "uid": uid, "controller": true});
    job.put("metadata.ownerReferences", vec![owner]);
    job.put("spec", template.at("spec").clone());
}

fn cron_job(object: &mut Value, args: &Args) -> Result<(), Failure> {
    let name = object.name().to_owned();
    let spec = job_spec(&name, args.required("image")?, or(args.text("restart"), "OnFailure"), args);
    object.put("spec.jobTemplate.spec", spec);
    object.put("spec.jobTemplate.metadata.name", name);
    object.put("spec.schedule", args.required("schedule")?);
    object.put_empty_maps(&["status"]);
    Ok(())
}
