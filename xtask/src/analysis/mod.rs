//! What many runs tell about a solver: where it fails, and what it costs.

pub mod bench;
pub mod complexity;
pub mod complexity_rule;
pub mod growth;
pub mod shrink;
pub mod solve_time;
pub mod stress;
