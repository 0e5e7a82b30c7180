//! `kubectl create namespace`, `priorityclass`, `poddisruptionbudget` and `quota`.

use schedlab_api::{Kind, Operator, Quantity, Selector, Value, json};

use super::{CHECKS, generate};
use crate::args::Args;
use crate::command::Command;
use crate::failure::Failure;
use crate::fields::{Fields, int_or_string, or, strings};
use crate::flags::{self, Flag};
use crate::print::sort;

pub static NAMESPACE: Command = Command {
    path: "create namespace",
    aliases: &["ns"],
    summary: "Create a namespace",
    examples: "shop",
    flags: &[CHECKS, flags::WRITE],
    run: |args, session| {
        generate(Kind::NAMESPACE, args, session, &|object, _| {
            object.put_empty_maps(&["spec", "status"]);
            Ok(())
        })
    },
    ..Command::GROUP
};

pub static PRIORITY_CLASS: Command = Command {
    path: "create priorityclass",
    aliases: &["pc"],
    summary: "Create a PriorityClass",
    examples: "gold --value=1000\npatient --value=500 --preemption-policy=Never",
    flags: &[
        &[
            Flag::integer("value", "The priority; higher goes first"),
            Flag::switch("global-default", "Give it to pods that name no class"),
            Flag::text("preemption-policy", "PreemptLowerPriority or Never"),
            Flag::text("description", "What the class is for"),
        ],
        CHECKS,
        flags::WRITE,
    ],
    run: |args, session| generate(Kind::PRIORITY_CLASS, args, session, &|object, _| priority_class(object, args)),
    ..Command::GROUP
};

pub static DISRUPTION_BUDGET: Command = Command {
    path: "create poddisruptionbudget",
    aliases: &["pdb"],
    summary: "Create a PodDisruptionBudget",
    examples: "web --selector=app=web --min-available=2",
    flags: &[
        &[
            Flag::text("selector", "The pods that it covers"),
            Flag::text("min-available", "How many must stay, or a percentage"),
            Flag::text("max-unavailable", "How many may be away, or a percentage"),
        ],
        CHECKS,
        flags::WRITE,
    ],
    run: |args, session| generate(Kind::POD_DISRUPTION_BUDGET, args, session, &|object, _| budget(object, args)),
    ..Command::GROUP
};

pub static QUOTA: Command = Command {
    path: "create quota",
    aliases: &["resourcequota"],
    summary: "Create a ResourceQuota",
    examples: "compute --hard=pods=10,requests.cpu=4\nidle --hard=pods=2 --scopes=BestEffort",
    flags: &[
        &[
            Flag::text("hard", "The limits, as resource=quantity with commas between"),
            Flag::text("scopes", "The scopes that a pod must all match to be counted"),
        ],
        CHECKS,
        flags::WRITE,
    ],
    run: |args, session| generate(Kind::RESOURCE_QUOTA, args, session, &|object, _| quota(object, args)),
    ..Command::GROUP
};

fn quota(object: &mut Value, args: &Args) -> Result<(), Failure> {
    let parts = |flag| args.text(flag).split(',').filter(move |_| !args.text(flag).is_empty());
    object.put_empty_maps(&["spec", "status"]);
    for limit in parts("hard") {
        let Some((resource, amount)) = limit.split_once('=').filter(|(_, amount)| !amount.contains('=')) else {
            return Err(format!("Invalid argument syntax {limit}, expected <resource>=<value>").into());
        };
        let amount = Quantity::parse(amount).map_err(|error| error.to_string())?;
        object.put_key("spec.hard", resource, amount.to_string());
    }
    let scopes: Vec<_> = parts("scopes").collect();
    if scopes.contains(&"") {
        return Err("invalid resource quota scope \"\"".into());
    }
    object.put_items("spec.scopes", strings(&scopes));
    Ok(())
}

fn priority_class(object: &mut Value, args: &Args) -> Result<(), Failure> {
    object.put("value", args.integer("value").unwrap_or(0));
    object.put("preemptionPolicy", or(args.text("preemption-policy"), "PreemptLowerPriority"));
    object.put_text("description", args.text("description"));
    if args.is_on("global-default") {
        object.put("globalDefault", true);
    }
    Ok(())
}

fn budget(object: &mut Value, args: &Args) -> Result<(), Failure> {
    if args.text("selector").is_empty() {
        return Err("a selector must be specified".into());
    }
    let (field, amount) = match (args.text("min-available"), args.text("max-unavailable")) {
        ("", "") => return Err("one of min-available or max-unavailable must be specified".into()),
        (amount, "") => ("spec.minAvailable", amount),
        ("", amount) => ("spec.maxUnavailable", amount),
        _ => return Err("min-available and max-unavailable cannot be both specified".into()),
    };
    if amount.strip_suffix('%').unwrap_or(amount).parse::<u32>().is_err() {
        return Err(format!("invalid format specified for {amount}: write a number or a percentage").into());
    }
    object.put(field, int_or_string(amount));
    object.put("spec.selector", label_selector(args.text("selector"))?);
    for count in ["currentHealthy", "desiredHealthy", "disruptionsAllowed", "expectedPods"] {
        object.put_key("status", count, 0);
    }
    Ok(())
}

/// A selector's text as a LabelSelector: `a=b` under `matchLabels`, and the rest under `matchExpressions`.
fn label_selector(text: &str) -> Result<Value, Failure> {
    let mut selector = Value::Null;
    let mut expressions = Vec::new();
    let refused = |message| Failure::new(message).hint("use =, in or notin");
    for requirement in Selector::parse(text)?.requirements() {
        let key = requirement.key.as_str();
        let written =
            |sign: &str| text.replace(' ', "").split(',').any(|term| term.starts_with(&format!("{key}{sign}")));
        let operator = match (requirement.operator, requirement.values.as_slice()) {
            (Operator::In, [value]) if written("=") => {
                selector.put_key("matchLabels", key, value.as_str());
                continue;
            }
            (Operator::In, _) => "In",
            (Operator::NotIn, _) if !written("!=") => "NotIn",
            (Operator::Exists, _) => "Exists",
            (Operator::DoesNotExist, _) => "DoesNotExist",
            (Operator::NotIn, _) => return Err(refused("\"!=\" is not a valid label selector operator")),
            (Operator::Gt, _) => return Err(refused("\"gt\" isn't supported in label selectors")),
            (Operator::Lt, _) => return Err(refused("\"lt\" isn't supported in label selectors")),
        };
        let mut expression = json!({"key": key, "operator": operator});
        expression.put_items("values", strings(&requirement.values));
        expressions.push(expression);
    }
    selector.put_items("matchExpressions", sort::by_text(expressions, &|expression| expression.text_at("key").into()));
    Ok(selector)
}
