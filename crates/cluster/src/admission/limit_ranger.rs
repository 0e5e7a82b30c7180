//! LimitRanger: a namespace's default requests and limits, and its bounds on containers, pods and claims.
//!
//! Upstream: `plugin/pkg/admission/limitranger/admission.go`.

use schedlab_api::{ApiError, Kind, Object, Quantity, Value, container_totals, json};

use super::{Admission, Request};
use crate::object::Stored;
use crate::store::Store;

pub(crate) const ANNOTATION: &str = "kubernetes.io/limit-ranger";
const CLAIM: &str = "PersistentVolumeClaim";

pub(super) struct LimitRanger;

/// The rules of each LimitRange in the request's namespace.
fn ranges<'a>(request: Request, store: &'a Store) -> impl Iterator<Item = &'a [Value]> + use<'a> {
    let ranges = store.objects().listed(&Kind::LIMIT_RANGE, Some(request.namespace));
    ranges.map(|range| range.body()["spec"]["limits"].items())
}

impl Admission for LimitRanger {
    fn reads(&self, object: &Stored) -> bool {
        object.is(&Kind::LIMIT_RANGE)
    }

    fn mutate(&self, request: Request, pod: &mut Value, store: &Store) -> Result<(), ApiError> {
        if request.creates(&Kind::POD) {
            let rules = ranges(request, store).flatten();
            rules.filter(|rule| rule["type"] == "Container").for_each(|rule| fill_defaults(pod, rule));
        }
        Ok(())
    }

    fn validate(&self, request: Request, object: &Value, store: &Store) -> Result<(), ApiError> {
        let is_claim = request.kind.group.is_empty() && request.kind.name == CLAIM;
        let is_leaving = || {
            let stored = store.objects().named(request.kind, request.namespace, request.name);
            stored.is_some_and(|claim| claim.deletion.is_some())
        };
        if !request.creates(&Kind::POD) && (!is_claim || is_leaving()) {
            return Ok(());
        }
        for rules in ranges(request, store) {
            let mut breaches = Vec::new();
            for rule in rules.iter().filter(|rule| (rule["type"] == CLAIM) == is_claim) {
                for resources in bounded_by(rule, &object["spec"]) {
                    check(rule, &resources, &mut breaches);
                }
            }
            match &breaches[..] {
                [] => {}
                [only] => return Err(request.forbid(only)),
                several => return Err(request.forbid(&format!("[{}]", several.join(", ")))),
            }
        }
        Ok(())
    }
}

/// Gives each container the amounts that it lacks, and says so in an annotation.
fn fill_defaults(pod: &mut Value, rule: &Value) {
    let mut notes = Vec::new();
    for (list, noun) in [("containers", "container"), ("initContainers", "init container")] {
        for container in pod["spec"].get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            for (side, word, source) in [("requests", "request", "defaultRequest"), ("limits", "limit", "default")] {
                let mut filled = Vec::new();
                for (resource, amount) in rule[source].entries() {
                    if container["resources"][side][resource].is_null() {
                        container["resources"][side][resource] = amount.clone();
                        filled.push(resource.as_str());
                    }
                }
                if !filled.is_empty() {
                    notes.push(format!("{} {word} for {noun} {}", filled.join(", "), container["name"].text()));
                }
            }
        }
    }
    if !notes.is_empty() {
        pod["metadata"]["annotations"][ANNOTATION] = format!("LimitRanger plugin set: {}", notes.join("; ")).into();
    }
}

/// Each set of `requests` and `limits` that a rule applies to.
fn bounded_by(rule: &Value, spec: &Value) -> Vec<Value> {
    let of_pod = |side: &str| {
        let mut totals = container_totals(spec, side);
        let own = spec["resources"][side].entries().filter(|(name, _)| matches!(name.as_str(), "cpu" | "memory"));
        own.for_each(|(name, amount)| totals[name] = amount.clone());
        totals
    };
    match rule["type"].text() {
        "Container" => {
            let containers = spec["containers"].items().iter().chain(spec["initContainers"].items());
            containers.map(|container| container["resources"].clone()).collect()
        }
        "Pod" => vec![json!({"requests": of_pod("requests"), "limits": of_pod("limits")})],
        CLAIM => vec![json!({"requests": spec["resources"]["requests"]})],
        _ => Vec::new(),
    }
}

/// An amount that may be missing, and whether it is a `request` or a `limit`.
type Side = (&'static str, Option<Quantity>);

/// Adds the ways in which `resources` breaks a rule, each only once.
fn check(rule: &Value, resources: &Value, breaches: &mut Vec<String>) {
    let per = rule["type"].text();
    for bound in ["min", "max", "maxLimitRequestRatio"] {
        for (name, allowed) in rule[bound].entries() {
            let allowed = Quantity::from_value(allowed).unwrap_or_default();
            let request: Side = ("request", Quantity::from_value(&resources["requests"][name]));
            let limit: Side = ("limit", Quantity::from_value(&resources["limits"][name]));
            let usage = |word: &str, how: String| format!("{word} {name} usage per {per} is {allowed}{how}");
            let breach = match bound {
                "min" => beyond([request, limit], &|amount| amount < allowed).map(|how| usage("minimum", how)),
                "max" => {
                    let sides = if per == CLAIM { [request, limit] } else { [limit, request] };
                    beyond(sides, &|amount| amount > allowed).map(|how| usage("maximum", how))
                }
                _ if per == CLAIM => None,
                _ => too_steep([request, limit], allowed)
                    .map(|how| format!("{name} max limit to request ratio per {per} is {allowed}, but {how}")),
            };
            breaches.extend(breach.filter(|breach| !breaches.contains(breach)));
        }
    }
}

/// The end of the message, if the first side is missing or either is out of bounds.
fn beyond(sides: [Side; 2], is_out: &dyn Fn(Quantity) -> bool) -> Option<String> {
    if let (side, None) = sides[0] {
        return Some(format!(".  No {side} is specified"));
    }
    let describe = |(side, amount): Side| Some(format!(", but {side} is {}", amount.filter(|each| is_out(*each))?));
    sides.into_iter().find_map(describe)
}

/// The end of the message, if the limit is too many times the request, or there is no such ratio.
fn too_steep(sides: [Side; 2], allowed: Quantity) -> Option<String> {
    if let Some((side, _)) = sides.iter().find(|(_, amount)| amount.unwrap_or_default().milli() == 0) {
        return Some(format!("no {side} is specified or {side} is 0"));
    }
    let [request, limit] = sides.map(|(_, amount)| amount.unwrap_or_default().milli() as f64);
    let ratio = limit / request;
    (ratio * 1000.0 > allowed.milli() as f64).then(|| format!("provided ratio is {ratio:.6}"))
}
