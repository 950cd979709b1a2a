pub mod bundle;
pub mod cargo;
pub mod starter;
