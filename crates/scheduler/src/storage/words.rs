//! Claims and volumes in plain sentences.

use schedlab_api::{Labels, Operator, Requirement};

use schedlab_message::{Message, message, names};

use super::{Mount, Standing, Volume};

const HOSTNAME: &str = "kubernetes.io/hostname";

/// What a well-known label divides the nodes into.
#[derive(Clone, Copy, PartialEq)]
enum Domain {
    Node,
    Zone,
    Region,
}

/// Drivers have zone labels of their own.
fn domain(key: &str) -> Option<Domain> {
    match key.rsplit('/').next() {
        Some("zone") => Some(Domain::Zone),
        Some("region") => Some(Domain::Region),
        _ => (key == HOSTNAME).then_some(Domain::Node),
    }
}

fn either(first: Message, second: Message) -> Message {
    message!("storage-place-or", first, second)
}

/// Joins a few, and counts the rest.
fn join(items: &mut dyn Iterator<Item = Message>, pair: fn(Message, Message) -> Message) -> Option<Message> {
    const LISTED: usize = 6;
    let listed = (&mut *items).take(LISTED).reduce(pair)?;
    Some(match items.count() {
        0 => listed,
        count => pair(listed, message!("list-more", count)),
    })
}

fn requirement_in_words(requirement: &Requirement) -> Message {
    let values = join(&mut requirement.values.iter().map(|value| names([value])), either).unwrap_or_default();
    match domain(&requirement.key).filter(|_| requirement.operator == Operator::In) {
        Some(Domain::Node) => message!("storage-place-node", values),
        Some(Domain::Zone) => message!("storage-place-zone", values),
        Some(Domain::Region) => message!("storage-place-region", values),
        None => message!("storage-place-labelled", rule = requirement.to_string()),
    }
}

/// Alternative lists of requirements, such as "zone `a` or zone `b`".
pub(crate) fn places_in_words<'a>(terms: impl Iterator<Item = &'a [Requirement]>) -> Message {
    let both = |most, last| message!("list-and", most, last);
    let mut places = terms.filter_map(|term| join(&mut term.iter().map(requirement_in_words), both));
    join(&mut places, either).unwrap_or_else(|| message!("storage-place-none"))
}

/// A sentence on where a node is, by the label of a requirement that it does not meet.
pub(crate) fn node_in_words(key: &str, node: &Labels) -> Message {
    match (node.get(key), domain(key)) {
        (None, _) => message!("storage-node-no-label", key),
        (Some(value), Some(Domain::Node)) => message!("storage-node-name", value),
        (Some(value), Some(Domain::Zone)) => message!("storage-node-zone", value),
        (Some(value), Some(Domain::Region)) => message!("storage-node-region", value),
        (Some(value), None) => message!("storage-node-label", key, value),
    }
}

impl Volume {
    /// The only place where it can be used, such as "zone `a`".
    pub fn place(&self) -> Option<Message> {
        match &self.node_terms {
            Some(terms) => Some(places_in_words(terms.iter().map(|term| &term.expressions[..]))),
            None => self.zones().first().map(requirement_in_words),
        }
    }
}

impl Mount {
    /// A sentence on where its volume keeps the pod, if it does.
    pub fn tie(&self) -> Option<Message> {
        let volume = self.volume.as_ref()?;
        Some(message!("storage-tie", claim = self.claim_name, place = volume.place()?, volume = volume.name))
    }

    /// Why no node can take the pod, and what the claim waits for.
    pub fn obstacle(&self) -> Option<Message> {
        let volume = self.claim.as_ref().and_then(|claim| claim.volume.as_deref()).unwrap_or_default();
        let claim = &self.claim_name;
        Some(match self.standing {
            Standing::Missing if self.is_ephemeral => message!("storage-claim-not-made", claim),
            Standing::Missing => message!("storage-claim-missing", claim),
            Standing::Terminating => message!("storage-claim-terminating", claim),
            Standing::Foreign => message!("storage-claim-foreign", claim),
            Standing::Unbound => self.awaited()?,
            Standing::Bound if self.volume.is_some() => return None,
            Standing::Lost | Standing::Bound => message!("storage-claim-lost", claim, volume),
            Standing::WaitsForConsumer => return None,
        })
    }

    /// What an unbound claim waits for.
    fn awaited(&self) -> Option<Message> {
        let unbound = self.claim.as_ref()?;
        let (claim, size) = (&self.claim_name, unbound.request.to_string());
        Some(match (&unbound.volume, unbound.class.as_deref(), &self.class) {
            (Some(volume), ..) => match &self.volume {
                None => message!("storage-unbound-volume-missing", claim, volume),
                Some(named) if named.claim.is_some() && !named.is_for(unbound) => {
                    message!("storage-unbound-volume-taken", claim, volume)
                }
                Some(_) => message!("storage-unbound-volume-unsuitable", claim, volume),
            },
            (_, None, _) => message!("storage-unbound-no-default-class", claim, size),
            (_, Some(""), _) => message!("storage-unbound-classless", claim, size),
            (_, Some(class), None) => message!("storage-unbound-class-missing", claim, class, size),
            (_, Some(class), Some(maker)) if maker.provisions() && unbound.selector.is_none() => {
                message!("storage-unbound-provisioning", claim, provisioner = maker.provisioner, class)
            }
            (_, Some(class), Some(_)) => message!("storage-unbound-class-makes-none", claim, class, size),
        })
    }
}
