//! Claims and volumes in plain sentences.

use schedlab_api::{Labels, Operator, Requirement};

use super::{Mount, Standing, Volume};

const HOSTNAME: &str = "kubernetes.io/hostname";

/// What a label divides the nodes into, if it is a well-known one. Drivers have zone labels of their own.
fn domain_noun(key: &str) -> Option<&'static str> {
    let noun = ["zone", "region"].into_iter().find(|noun| key.rsplit('/').next() == Some(noun));
    noun.or((key == HOSTNAME).then_some("node"))
}

fn requirement_in_words(requirement: &Requirement) -> String {
    match domain_noun(&requirement.key).filter(|_| requirement.operator == Operator::In) {
        Some(noun) => format!("{noun} `{}`", requirement.values.join("` or `")),
        None => format!("nodes with `{requirement}`"),
    }
}

/// Alternative lists of requirements, such as "zone `a` or zone `b`".
pub(crate) fn places_in_words<'a>(terms: impl Iterator<Item = &'a [Requirement]>) -> String {
    let term = |term: &[Requirement]| term.iter().map(requirement_in_words).collect::<Vec<_>>().join(" and ");
    let places: Vec<_> = terms.map(term).filter(|place| !place.is_empty()).collect();
    if places.is_empty() { "no node".to_owned() } else { places.join(" or ") }
}

/// Where a node is, by the label of a requirement that it does not meet.
pub(crate) fn node_in_words(key: &str, node: &Labels) -> String {
    match (node.get(key), domain_noun(key)) {
        (None, _) => format!("the node has no `{key}` label"),
        (Some(value), Some("node")) => format!("this is `{value}`"),
        (Some(value), Some(noun)) => format!("the node is in {noun} `{value}`"),
        (Some(value), None) => format!("the node has `{key}={value}`"),
    }
}

impl Volume {
    /// The only place where it can be used, such as "zone `a`".
    pub fn place(&self) -> Option<String> {
        match &self.node_terms {
            Some(terms) => Some(places_in_words(terms.iter().map(|term| &term.expressions[..]))),
            None => self.zones().first().map(requirement_in_words),
        }
    }
}

impl Mount {
    /// Says that the volume keeps the pod to a place, without a full stop.
    pub(crate) fn tied_to(&self, volume: &Volume, place: &str) -> String {
        format!("The claim `{}` ties the pod to {place}, where its volume `{}` is", self.claim_name, volume.name)
    }

    /// A sentence on where its volume keeps the pod, if it does.
    pub fn tie(&self) -> Option<String> {
        let volume = self.volume.as_ref()?;
        Some(self.tied_to(volume, &volume.place()?) + ".")
    }

    /// Why no node can take the pod, and what the claim waits for.
    pub fn obstacle(&self) -> Option<String> {
        let volume = self.claim.as_ref().and_then(|claim| claim.volume.as_deref()).unwrap_or_default();
        let fault = match self.standing {
            Standing::Missing if self.is_ephemeral => "has not been made for the pod yet".to_owned(),
            Standing::Missing => "does not exist".to_owned(),
            Standing::Terminating => "is being deleted, so no new pod may use it".to_owned(),
            Standing::Foreign => "was not made for this pod, so its ephemeral volume cannot use it".to_owned(),
            Standing::Unbound => format!("is not bound: {}", self.awaited()?),
            Standing::Bound if self.volume.is_some() => return None,
            Standing::Lost | Standing::Bound => format!("has lost its volume `{volume}`"),
            Standing::WaitsForConsumer => return None,
        };
        Some(format!("The claim `{}` {fault}.", self.claim_name))
    }

    /// What an unbound claim waits for.
    fn awaited(&self) -> Option<String> {
        let claim = self.claim.as_ref()?;
        let suiting = format!("a free volume of at least {} that suits it", claim.request);
        Some(match (&claim.volume, claim.class.as_deref(), &self.class) {
            (Some(name), ..) => match &self.volume {
                None => format!("it names the volume `{name}`, which does not exist"),
                Some(volume) if volume.claim.is_some() && !volume.is_for(claim) => {
                    format!("it names the volume `{name}`, which belongs to another claim")
                }
                Some(_) => format!("it names the volume `{name}`, which does not offer what it asks for"),
            },
            (_, None, _) => format!("it names no class, so it waits for a default StorageClass, or for {suiting}"),
            (_, Some(""), _) => format!("it asks for no class, so it waits for {suiting}"),
            (_, Some(name), None) => {
                format!("it waits for the StorageClass `{name}`, which does not exist, or for {suiting}")
            }
            (_, Some(name), Some(class)) if class.provisions() && claim.selector.is_none() => {
                format!("it waits for `{}` to make a volume of the class `{name}`", class.provisioner)
            }
            (_, Some(name), Some(_)) => format!("the class `{name}` makes no volume for it, so it waits for {suiting}"),
        })
    }
}
