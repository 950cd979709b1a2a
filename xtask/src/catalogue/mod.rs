//! What is on disk: the workspace, its problems, their settings, pages and cases.

pub mod cases;
pub mod checker;
pub mod lessons;
pub mod mistakes;
pub mod package;
pub mod pages;
pub mod parts;
pub mod problem;
pub mod quiz;
pub mod selection;
pub mod settings;
pub mod settings_file;
pub mod transaction;
pub mod workspace;
