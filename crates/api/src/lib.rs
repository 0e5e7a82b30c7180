//! Kubernetes objects, and how the API server reads, defaults and validates them. Internal: it may change in any
//! release.
//!
//! An object is a JSON [`Value`] with sorted keys. The parts that scheduling compares often have types of their own.

mod byte_set;
pub mod compact;
pub mod cron;
pub mod decode;
pub mod defaults;
pub mod error;
pub mod hints;
pub mod kind;
pub mod labels;
pub mod limits;
pub mod names;
pub mod object;
pub mod quantity;
pub mod release;
pub mod resources;
pub mod schema;
pub mod selector;
pub mod taint;
pub mod time;
pub mod validate;
pub mod value;
pub mod yaml;

pub use error::{ApiError, FieldError, StatusReason};
pub use kind::Kind;
pub use labels::Labels;
pub use object::Object;
pub use quantity::Quantity;
pub use release::{Gate, Release};
pub use resources::container_totals;
pub use selector::{FieldSelector, Operator, Requirement, Selector};
pub use taint::{Effect, Taint, Toleration, TolerationOperator};
pub use time::Time;
pub use value::{Map, Value};
