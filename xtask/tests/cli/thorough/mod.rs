//! The tests that build or wait the most. The README's command skips them, and CI runs them.

mod adding;
mod bench;
mod bundle;
mod check;
mod checkers;
mod functions;
mod generators;
mod hardening;
mod install;
mod interrupted;
mod mid_write;
mod model_answer;
mod own_tests;
mod signature;
mod stress;
mod systems;
mod verdicts;
