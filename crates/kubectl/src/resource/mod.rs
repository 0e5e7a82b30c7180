//! From a command's words, `-f` and selectors to the objects that it works on.

mod identity;
pub mod kinds;
pub mod manifest;

use schedlab_api::selector::FieldTerm;
use schedlab_api::{ApiError, FieldSelector, Kind, Object, Selector, StatusReason, Value};
use schedlab_cluster::{Cluster, Query};

use crate::args::Args;
use crate::failure::{Failure, quoted};
use crate::fields::{Fields, controller, or};
use crate::session::Session;
pub use identity::Identity;
use manifest::Manifest;

pub const NO_NAME: &str = "resource name may not be empty";
/// How `label`, `annotate` and `set env` say that no object was named.
pub const NO_OBJECTS: &str = "one or more resources must be specified as <resource> <name> or <resource>/<name>";

/// An object that a command works on.
#[derive(Clone)]
pub struct Target {
    pub kind: Kind,
    pub object: Value,
}

impl Target {
    pub fn name(&self) -> &str {
        self.object.name()
    }

    pub fn namespace(&self) -> &str {
        self.object.namespace()
    }

    pub fn key(&self) -> String {
        key(self.namespace(), self.name())
    }

    /// The object as messages name it, such as `deployment.apps/web`.
    pub fn reference(&self) -> String {
        // The server answers a Binding with a Status, which has no name.
        if self.kind == Kind::BINDING && self.name().is_empty() {
            return "status/<unknown>".into();
        }
        format!("{}/{}", self.kind.qualified_name(), self.name())
    }

    /// The dotted path of the pod spec in this object, for kinds that have one.
    pub fn pod_spec_path(&self) -> Option<String> {
        Some(format!("{}.spec", self.kind.template_pointer()?.replace('/', ".")))
    }
}

/// One object by its name, or those of a kind that the selectors match.
#[derive(Clone)]
pub struct Request {
    pub kind: Kind,
    pub name: Option<String>,
    pub query: Query,
}

impl Request {
    pub fn named(kind: &Kind, namespace: &str, name: &str) -> Request {
        Request { kind: kind.clone(), name: Some(name.into()), query: in_namespace(namespace) }
    }

    pub fn namespace(&self) -> &str {
        self.query.namespace.as_deref().unwrap_or_default()
    }

    pub fn fetch(&self, cluster: &Cluster) -> Result<Vec<Target>, ApiError> {
        let mut targets = Vec::new();
        self.visit(cluster, &mut |target| targets.push(target))?;
        Ok(targets)
    }

    /// Hands over the objects one by one. A pod is many times larger as JSON, so only one is kept so at a time.
    fn visit(&self, cluster: &Cluster, visitor: &mut dyn FnMut(Target)) -> Result<(), ApiError> {
        let mut visit = |object| visitor(Target { kind: self.kind.clone(), object });
        match &self.name {
            Some(name) => visit(cluster.get(&self.kind, self.namespace(), name)?),
            None if self.kind == Kind::POD => {
                cluster.select_pods(&self.query)?.iter().for_each(|pod| visit(cluster.pod_object(pod)))
            }
            None => cluster.list(&self.kind, &self.query)?.into_iter().for_each(visit),
        }
        Ok(())
    }

    /// The failure of [`Request::fetch`], with where else a missing object can be found.
    pub fn failure(&self, error: ApiError, cluster: &Cluster) -> Failure {
        if error.reason == StatusReason::BadRequest {
            let term =
                |term: &FieldTerm| format!("{}{}{}", term.field, if term.equal { "=" } else { "!=" }, term.value);
            let fields: Vec<String> = self.query.fields.terms.iter().map(term).collect();
            return unlistable(error, &self.kind, &self.query.labels.to_string(), &fields.join(","));
        }
        let is_missing = error.reason == StatusReason::NotFound;
        let failure = Failure::from(error);
        let Some(name) = self.name.as_deref().filter(|_| is_missing && self.kind.namespaced) else { return failure };
        let namespaces = cluster.list(&Kind::NAMESPACE, &Query::default()).unwrap_or_default();
        match namespaces.iter().find(|namespace| cluster.get(&self.kind, namespace.name(), name).is_ok()) {
            Some(namespace) => failure.hint(&format!("there is one in another namespace: add -n {}", namespace.name())),
            None => failure,
        }
    }
}

/// Text that tells objects of one kind apart, and sorts them by namespace and name.
pub fn key(namespace: &str, name: &str) -> String {
    format!("{namespace} {name}")
}

/// Everything in a namespace.
pub fn in_namespace(namespace: &str) -> Query {
    Query { namespace: Some(namespace.into()), ..Query::default() }
}

/// The objects of a kind that an owner controls.
pub fn owned(kind: &Kind, owner: &Value, cluster: &Cluster) -> Vec<Value> {
    let query = Query { labels: Selector::from_value(owner.at("spec.selector")), ..in_namespace(owner.namespace()) };
    let mut objects = cluster.list(kind, &query).unwrap_or_default();
    objects.retain(|object| controller(object).text_at("uid") == owner.uid());
    objects
}

/// The namespace of `-n`, or else of the context.
pub fn namespace<'a>(args: &'a Args, cluster: &'a Cluster) -> &'a str {
    or(args.text("namespace"), cluster.context_namespace())
}

/// What kubectl prints when a list is empty.
pub fn nothing_found(args: &Args, cluster: &Cluster, requests: &[Request]) -> String {
    if args.is_on("all-namespaces") || requests.iter().any(|request| !request.kind.namespaced) {
        return "No resources found".into();
    }
    format!("No resources found in {} namespace.", namespace(args, cluster))
}

/// What a type without a name stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum BareType {
    /// Every object of the type, as for `get`.
    Lists,
    /// Nothing, unless there is `--all` or a selector, as for `delete`.
    NeedsSelector,
}

/// Reads `TYPE NAME…`, `TYPE,TYPE`, `TYPE/NAME…` or `-f`.
pub fn requests(args: &Args, words: &[String], bare: BareType, session: &mut Session) -> Result<Vec<Request>, Failure> {
    if args.get("filename").is_none() {
        return requests_from_words(args, words, bare, session.cluster);
    }
    if !words.is_empty() {
        return Err("when paths, URLs, or stdin is provided as input, you may not specify a resource by arguments \
                    as well"
            .into());
    }
    let mut requests = Vec::new();
    for Manifest { target, origin } in manifest::load(args, session)? {
        if target.name().is_empty() {
            let context = if args.command.path == "delete" {
                format!("error when deleting {}: ", quoted(&origin.file))
            } else {
                String::new()
            };
            session.fail(origin.refusal("metadata", format!("{context}{NO_NAME}")));
        } else {
            requests.push(Request::named(&target.kind, target.namespace(), target.name()));
        }
    }
    Ok(requests)
}

pub fn requests_from_words(
    args: &Args,
    words: &[String],
    bare: BareType,
    cluster: &Cluster,
) -> Result<Vec<Request>, Failure> {
    let has_selector = !args.text("selector").is_empty() || !args.text("field-selector").is_empty();
    if has_selector && args.is_on("all") {
        check_all_with_selector(args)?;
    }
    args.require_objects(words, "You must provide one or more resources by argument or filename.")?;
    let named = match words {
        [types] if !types.contains('/') => {
            let kinds = kinds::resolve_list(types, cluster)?;
            if bare == BareType::NeedsSelector && !has_selector && !args.is_on("all") {
                let failure = Failure::new("resource(s) were provided, but no name was specified");
                return Err(failure.hint("name the objects, or choose them with -l"));
            }
            return kinds.into_iter().map(|kind| listing(kind, args, cluster)).collect();
        }
        _ => kinds_and_names(words, cluster)?,
    };
    if has_selector || args.is_on("all") {
        return Err("name cannot be provided when a selector is specified".into());
    }
    if args.is_on("all-namespaces") && named.iter().any(|(kind, _)| kind.namespaced) {
        return Err("a resource cannot be retrieved by name across all namespaces".into());
    }
    if named.iter().any(|(_, name)| name.is_empty()) {
        return Err(NO_NAME.into());
    }
    Ok(named.iter().map(|(kind, name)| Request::named(kind, namespace(args, cluster), name)).collect())
}

/// Verbs differ in how they take `--all` beside a selector.
fn check_all_with_selector(args: &Args) -> Result<(), &'static str> {
    match args.command.path {
        "scale" | "wait" => Ok(()),
        "delete" => Err("setting 'all' parameter but found a non empty selector."),
        "taint" => Err("setting 'all' parameter with a non empty selector is prohibited"),
        _ if args.text("selector").is_empty() => Err("cannot set --all and --field-selector at the same time"),
        _ => Err("cannot set --all and --selector at the same time"),
    }
}

fn kinds_and_names<'w>(words: &'w [String], cluster: &Cluster) -> Result<Vec<(Kind, &'w str)>, Failure> {
    if let [types, names @ ..] = words
        && words.iter().all(|word| !word.contains('/'))
    {
        let kinds = kinds::resolve_list(types, cluster)?;
        return Ok(kinds.iter().flat_map(|kind| names.iter().map(|name| (kind.clone(), name.as_str()))).collect());
    }
    let pair = |word: &'w String| match word.split_once('/') {
        Some((_, name)) if name.contains('/') => {
            Err("arguments in resource/name form may not have more than one slash".into())
        }
        Some((kind, name)) if kind.is_empty() || name.is_empty() || kind.contains(',') => {
            Err("arguments in resource/name form must have a single resource and name".into())
        }
        Some((kind, name)) => Ok((kinds::resolve(kind, cluster)?, name)),
        None => Err(Failure::new(
            "there is no need to specify a resource type as a separate argument when passing arguments in \
             resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource \
             resource/<resource_name>'",
        )),
    };
    words.iter().map(pair).collect()
}

/// Lists a kind under the command's namespace and selectors.
pub fn listing(kind: Kind, args: &Args, cluster: &Cluster) -> Result<Request, Failure> {
    let (labels, fields) = (args.text("selector"), args.text("field-selector"));
    let unreadable = |message| unlistable(ApiError::new(StatusReason::BadRequest, message), &kind, labels, fields);
    let query = Query {
        namespace: (kind.namespaced && !args.is_on("all-namespaces")).then(|| namespace(args, cluster).into()),
        labels: Selector::parse(labels).map_err(unreadable)?,
        fields: FieldSelector::parse(fields).map_err(unreadable)?,
    };
    Ok(Request { kind, name: None, query })
}

fn unlistable(error: ApiError, kind: &Kind, labels: &str, fields: &str) -> Failure {
    let (resource, labels, fields) = (kinds::resource_text(kind), quoted(labels), quoted(fields));
    let context =
        format!("Unable to find \"{resource}\" that match label selector {labels}, field selector {fields}: ");
    Failure::from_server(error, context)
}

/// Fetches what was asked for. An object that is missing fails the command, and does not stop the others.
pub fn fetch(requests: &[Request], ignore_not_found: bool, session: &mut Session) -> Vec<Target> {
    let mut targets = Vec::new();
    visit(requests, ignore_not_found, session, &mut |target| targets.push(target));
    targets
}

/// As [`fetch`], for a verb that needs only to know which objects they are.
pub fn identify(requests: &[Request], ignore_not_found: bool, session: &mut Session) -> Vec<Identity> {
    let mut identities = Vec::new();
    visit(requests, ignore_not_found, session, &mut |target| identities.push(Identity::of(&target)));
    identities
}

fn visit(requests: &[Request], ignore_not_found: bool, session: &mut Session, visitor: &mut dyn FnMut(Target)) {
    for request in requests {
        match request.visit(session.cluster, visitor) {
            Ok(()) => {}
            Err(error) if ignore_not_found && error.reason == StatusReason::NotFound => {}
            Err(error) => session.fail(request.failure(error, session.cluster)),
        }
    }
}

/// The objects that a verb is to change: the cluster's, or with `--local` those in the files.
pub fn targets(args: &Args, words: &[String], session: &mut Session) -> Result<Vec<Target>, Failure> {
    if !args.is_on("local") {
        let requests = requests(args, words, BareType::NeedsSelector, session)?;
        return Ok(fetch(&requests, false, session));
    }
    if !words.is_empty() || args.get("filename").is_none() {
        return Err("you must specify resources by --filename when --local is set".into());
    }
    Ok(manifest::load(args, session)?.into_iter().map(|manifest| manifest.target).collect())
}
