//! What an import takes for granted about an object. It is kept on the object, so every answer that reads that says so.

use schedlab_api::{Object, Value};
use schedlab_message::{Message, message};

/// The annotation that says it in English, for those who read the object.
pub(crate) const ASSUMED: &str = "schedlab/assumed";
/// The annotation that says it as data: a keyword and names, with a space between them.
const ASSUMPTION: &str = "schedlab/assumption";

/// One such thing.
pub(crate) enum Assumption<'a> {
    RuntimeClass(&'a str),
    PriorityClass(&'a str),
    /// `None` for the default one.
    StorageClass(Option<&'a str>),
    Revision(&'a str),
    /// A claim's name, and the zone of its pods if they have one.
    Claim(&'a str, Option<&'a str>),
    /// The same, for a claim that lacks only its volume.
    Volume(&'a str, Option<&'a str>),
    Operator {
        kind: &'a str,
        name: &'a str,
        pods: usize,
    },
    Resize(&'a str),
    RunTimes {
        is_in_utc: bool,
    },
    Autoscaler,
}

impl Assumption<'_> {
    /// Notes it on an object.
    pub fn write(&self, object: &mut Value) {
        let words = match *self {
            Self::RuntimeClass(name) => format!("runtime-class {name}"),
            Self::PriorityClass(name) => format!("priority-class {name}"),
            Self::StorageClass(name) => format!("storage-class {}", name.unwrap_or_default()),
            Self::Revision(name) => format!("revision {name}"),
            Self::Claim(name, zone) => format!("claim {name} {}", zone.unwrap_or_default()),
            Self::Volume(name, zone) => format!("volume {name} {}", zone.unwrap_or_default()),
            Self::Operator { kind, name, pods } => format!("operator {kind} {name} {pods}"),
            Self::Resize(name) => format!("resize {name}"),
            Self::RunTimes { is_in_utc } => format!("run-times {}", if is_in_utc { "" } else { "zoned" }),
            Self::Autoscaler => "autoscaler".to_owned(),
        };
        let annotations = &mut object["metadata"]["annotations"];
        annotations[ASSUMED] = sentence(&words).unwrap_or_default().english().into();
        annotations[ASSUMPTION] = words.trim_end().into();
    }

    /// What is noted on an object, as a sentence.
    pub fn of(object: &Value) -> Option<Message> {
        Self::in_metadata(&object["metadata"])
    }

    /// The same from its `metadata`. A note that lacks its data is quoted as it stands.
    pub fn in_metadata(metadata: &Value) -> Option<Message> {
        let note = metadata["annotations"][ASSUMED].as_str()?;
        sentence(metadata["annotations"][ASSUMPTION].text()).or_else(|| Some(message!("caveat-noted", note)))
    }
}

fn sentence(words: &str) -> Option<Message> {
    Some(match words.split_whitespace().collect::<Vec<_>>()[..] {
        ["runtime-class", name] => message!("caveat-lacks-runtime-class", name),
        ["priority-class", name] => message!("caveat-lacks-priority-class", name),
        ["storage-class", name] => message!("caveat-lacks-storage-class", name),
        ["storage-class"] => message!("caveat-lacks-default-storage-class"),
        ["revision", name] => message!("caveat-lacks-revision", name),
        ["claim", name, zone] => message!("caveat-lacks-claim-in-zone", name, zone),
        ["claim", name] => message!("caveat-lacks-claim", name),
        ["volume", name, zone] => message!("caveat-lacks-volume-in-zone", name, zone),
        ["volume", name] => message!("caveat-lacks-volume", name),
        ["operator", kind, name, pods] => message!("caveat-operator", kind, name, count = pods.parse::<i64>().ok()?),
        ["resize", pod] => message!("caveat-was-resizing", pod),
        ["run-times"] => message!("caveat-run-times"),
        ["run-times", "zoned"] => message!("caveat-run-times-and-zones"),
        ["autoscaler"] => message!("caveat-autoscaler"),
        _ => return None,
    })
}
