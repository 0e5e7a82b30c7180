//! The sizes past which input is refused. They sit above real use, and below them cost grows in step with the input.

/// The largest file that the command line reads.
pub const MAX_FILE_BYTES: usize = 128 << 20;

/// The largest file that the page reads.
pub const MAX_PAGE_FILE_BYTES: usize = 32 << 20;

/// The most that a link may inflate to.
pub const MAX_LINK_BYTES: usize = 4 << 20;

/// The largest object, as JSON, that the API server reads. This one is Kubernetes' own.
pub const MAX_REQUEST_BYTES: usize = 3 << 20;

/// How deeply lists, maps and other brackets may nest.
pub const MAX_DEPTH: usize = 100;

/// The most nodes in a cluster.
pub const MAX_NODES: usize = 10_000;

/// The most pods in a cluster.
pub const MAX_PODS: usize = 300_000;
