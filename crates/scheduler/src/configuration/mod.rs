//! A KubeSchedulerConfiguration.

use std::rc::Rc;

use crate::Profile;

/// How the scheduler is set up.
pub struct Configuration {
    pub profiles: Vec<Rc<Profile>>,
    pub initial_backoff_seconds: i64,
    pub max_backoff_seconds: i64,
}

impl Default for Configuration {
    fn default() -> Self {
        Self { profiles: vec![Rc::default()], initial_backoff_seconds: 1, max_backoff_seconds: 10 }
    }
}
