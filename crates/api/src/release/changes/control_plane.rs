//! Changes in the scheduler and the controllers.

use super::Change;

/// FailedScheduling says `no new claims to deallocate` of a pod that has no claims.
pub const NO_NEW_CLAIMS_REMARK: Change = Change::since(34).until(36);
