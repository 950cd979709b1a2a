//! The runner's folders are its map, and imports point down it.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// From the top down, as docs/architecture.md lists them.
const LAYERS: [&str; 11] = [
    "cli",
    "report",
    "practice",
    "authoring",
    "analysis",
    "judge",
    "language",
    "calls",
    "catalogue",
    "process",
    "support",
];

fn source_dir() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each Rust file of a layer, with its text.
fn sources(layer: &str) -> Vec<(PathBuf, String)> {
    let mut sources = Vec::new();
    for entry in WalkDir::new(source_dir().join(layer)) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            sources.push((path, text));
        }
    }
    sources
}

#[test]
fn main_is_the_only_file_outside_a_layer() {
    for entry in fs::read_dir(source_dir()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(name == "main.rs" || LAYERS.contains(&name.as_str()), "{name} is in no layer");
    }
}

#[test]
fn imports_point_down() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        for (path, text) in sources(layer) {
            let path = path.display();
            assert!(!text.contains("use crate::{"), "{path}: import one layer on each line");
            for higher in &LAYERS[..depth] {
                for start in ["crate", "super::super"] {
                    let import = format!("{start}::{higher}");
                    assert!(!text.contains(&import), "{path} uses {import}, which is above it");
                }
            }
        }
    }
}

#[test]
fn the_manual_lists_the_layers_in_order() {
    let manual = fs::read_to_string(source_dir().join("../../docs/architecture.md")).unwrap();
    let rows = manual.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("/` |"));
    let listed: Vec<&str> = rows.map(|(folder, _)| folder).collect();
    assert_eq!(listed, LAYERS);
}
