//! Taints, and the tolerations that match them.

use std::fmt;

use crate::{Map, Object, Value, names};

/// The key of the taint on a node whose kubelet reports that it is not ready.
pub const NOT_READY: &str = "node.kubernetes.io/not-ready";
/// The key of the taint on a node whose kubelet has fallen silent.
pub const UNREACHABLE: &str = "node.kubernetes.io/unreachable";
/// The key of the taint on a cordoned node.
pub const UNSCHEDULABLE: &str = "node.kubernetes.io/unschedulable";
/// The key of the taint with which an administrator declares a node dead.
pub const OUT_OF_SERVICE: &str = "node.kubernetes.io/out-of-service";
/// The key of the taint, and of the label, on a control-plane node.
pub const CONTROL_PLANE: &str = "node-role.kubernetes.io/control-plane";

/// What a taint does to pods that do not tolerate it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Effect {
    /// They are not scheduled to the node.
    NoSchedule,
    /// The node scores lower for them.
    PreferNoSchedule,
    /// They are not scheduled to the node, and those on it are evicted.
    NoExecute,
}

impl Effect {
    /// Every effect, in the order in which the API lists them.
    pub const ALL: [Effect; 3] = [Effect::NoSchedule, Effect::PreferNoSchedule, Effect::NoExecute];

    /// The name that the API gives it.
    pub fn as_str(self) -> &'static str {
        match self {
            Effect::NoSchedule => "NoSchedule",
            Effect::PreferNoSchedule => "PreferNoSchedule",
            Effect::NoExecute => "NoExecute",
        }
    }

    /// The effect with exactly this name.
    pub fn parse(text: &str) -> Option<Effect> {
        Effect::ALL.into_iter().find(|effect| effect.as_str() == text)
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

/// A mark on a node that repels pods.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Taint {
    /// With the effect, it identifies the taint on its node.
    pub key: String,
    /// May be empty.
    pub value: String,
    /// What happens to pods that do not tolerate it.
    pub effect: Effect,
}

impl Taint {
    /// Reads an item of a node's `spec.taints`. It is `None` without a valid effect.
    pub fn from_value(value: &Value) -> Option<Taint> {
        let effect = Effect::parse(value["effect"].text())?;
        Some(Taint { key: value["key"].text().to_owned(), value: value["value"].text().to_owned(), effect })
    }

    /// The taint as an item of `spec.taints`.
    pub fn to_value(&self) -> Value {
        without_empty(&[("key", &self.key), ("value", &self.value), ("effect", self.effect.as_str())]).into()
    }

    /// Reads `key=value:Effect` or `key:Effect`, with kubectl's messages.
    pub fn parse(text: &str) -> Result<Taint, String> {
        match Taint::parse_parts(text)? {
            (key, value, Some(effect)) => Ok(Taint { key: key.to_owned(), value: value.to_owned(), effect }),
            _ => Err(format!("invalid taint spec: {text}")),
        }
    }

    /// Reads a key, a value and an effect as [`Taint::parse`] does, and also a bare key, which names taints to remove.
    pub fn parse_parts(text: &str) -> Result<(&str, &str, Option<Effect>), String> {
        let malformed = || format!("invalid taint spec: {text}");
        let (key, value, effect) = match text.split_once(':') {
            None => (text, "", None),
            Some((_, effect)) if effect.contains(':') => return Err(malformed()),
            Some((pair, effect)) => {
                let effect = Effect::parse(effect)
                    .ok_or_else(|| format!("invalid taint effect: {effect}, unsupported taint effect"))?;
                let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
                (key, value, Some(effect))
            }
        };
        if value.contains('=') {
            return Err(malformed());
        }
        match [names::label_value(value), names::label_key(key)].iter().find(|problems| !problems.is_empty()) {
            Some(problems) => Err(format!("{}, {}", malformed(), problems.join("; "))),
            None => Ok((key, value, effect)),
        }
    }
}

/// `key=value:Effect`, or `key:Effect`.
impl fmt::Display for Taint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let equals = if self.value.is_empty() { "" } else { "=" };
        write!(formatter, "{}{equals}{}:{}", self.key, self.value, self.effect)
    }
}

/// How a toleration compares its value with a taint's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TolerationOperator {
    /// The values must be the same.
    #[default]
    Equal,
    /// Any value will do.
    Exists,
    /// The taint's value must be a greater number than the toleration's.
    Gt,
    /// The taint's value must be a lesser number than the toleration's.
    Lt,
}

impl TolerationOperator {
    /// The name that the API gives it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Equal => "Equal",
            Self::Exists => "Exists",
            Self::Gt => "Gt",
            Self::Lt => "Lt",
        }
    }

    /// Where a taint's number must be from the toleration's, `above` or `below`, if the operator compares numbers.
    pub fn side(self) -> Option<&'static str> {
        match self {
            Self::Gt => Some("above"),
            Self::Lt => Some("below"),
            Self::Equal | Self::Exists => None,
        }
    }
}

/// Whether a text is a whole number in its one plain spelling: no plus sign, and no zero in front.
pub(crate) fn is_decimal(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    text == "0" || digits.starts_with(|first| first != '0') && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The value of a taint or a toleration as `Gt` and `Lt` read it.
pub fn number(value: &str) -> Option<i64> {
    value.parse().ok().filter(|_| is_decimal(value))
}

/// A pod's permission to ignore some taints.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Toleration {
    /// Empty matches every key.
    pub key: String,
    /// How `value` is compared.
    pub operator: TolerationOperator,
    /// What the taint's value is compared with.
    pub value: String,
    /// `None` matches every effect.
    pub effect: Option<Effect>,
    /// How long a NoExecute taint is tolerated; `None` is for ever.
    pub seconds: Option<i64>,
}

impl Toleration {
    /// Reads an item of a pod's `spec.tolerations` that has passed validation.
    pub fn from_value(value: &Value) -> Toleration {
        let others = [TolerationOperator::Exists, TolerationOperator::Gt, TolerationOperator::Lt];
        Toleration {
            key: value["key"].text().to_owned(),
            operator: others.into_iter().find(|operator| value["operator"] == operator.as_str()).unwrap_or_default(),
            value: value["value"].text().to_owned(),
            effect: Effect::parse(value["effect"].text()),
            seconds: value["tolerationSeconds"].as_i64(),
        }
    }

    /// The toleration as an item of `spec.tolerations`.
    pub fn to_value(&self) -> Value {
        let operator = self.operator.as_str();
        let effect = self.effect.map_or("", Effect::as_str);
        let mut map =
            without_empty(&[("key", &self.key), ("operator", operator), ("value", &self.value), ("effect", effect)]);
        if let Some(seconds) = self.seconds {
            map.insert("tolerationSeconds".to_owned(), seconds.into());
        }
        map.into()
    }

    /// Whether the toleration matches the taint, for however long.
    pub fn tolerates(&self, taint: &Taint) -> bool {
        self.effect.is_none_or(|effect| effect == taint.effect)
            && (self.key.is_empty() || self.key == taint.key)
            && self.accepts_value(&taint.value)
    }

    /// Whether the toleration matches a taint's value, whatever its key and effect.
    pub fn accepts_value(&self, value: &str) -> bool {
        let numbers = || number(value).zip(number(&self.value));
        match self.operator {
            TolerationOperator::Equal => self.value == value,
            TolerationOperator::Exists => true,
            TolerationOperator::Gt => numbers().is_some_and(|(found, bound)| found > bound),
            TolerationOperator::Lt => numbers().is_some_and(|(found, bound)| found < bound),
        }
    }
}

/// As `kubectl describe` prints it: `key=value:Effect for 30s`, `key:Effect op=Exists`.
impl fmt::Display for Toleration {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.key)?;
        if !self.value.is_empty() {
            write!(formatter, "={}", self.value)?;
        }
        if let Some(effect) = self.effect {
            write!(formatter, ":{effect}")?;
        }
        if self.operator == TolerationOperator::Exists && self.value.is_empty() {
            formatter.write_str(if self.key.is_empty() && self.effect.is_none() {
                "op=Exists"
            } else {
                " op=Exists"
            })?;
        }
        self.seconds.map_or(Ok(()), |seconds| write!(formatter, " for {seconds}s"))
    }
}

fn without_empty(fields: &[(&str, &str)]) -> Map<String, Value> {
    let mut map = Map::new();
    for &(name, text) in fields.iter().filter(|(_, text)| !text.is_empty()) {
        map.insert(name.to_owned(), text.into());
    }
    map
}
