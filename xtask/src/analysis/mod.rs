//! What many runs tell about a solver: where it fails, and what it costs.

pub mod bench;
pub mod growth;
pub mod hunt;
pub mod lag;
pub mod lag_rule;
pub mod stress;
