//! Changes in the kubelet.

use super::Change;

/// A static pod that names a Secret, a ConfigMap or another object of the API is refused.
pub const STATIC_PODS_REFER_TO_NOTHING: Change = Change::since(34);
