//! All calls mixed, on paths that start alike and a drive that is often nearly full.

use testgen::Gen;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// The drive gets many files before the other calls begin.
    Many,
    /// Few paths and small sizes, so that limits are often met exactly.
    Few,
    /// Some more paths, and more room.
    Mixed,
    /// Few paths, and numbers up to their limits.
    Greatest,
}

/// A method comes as often as it is listed.
const METHODS: &str = concat!(
    "write write write write copy_file copy_file remove remove file_size free_space",
    " folder_size list_folder search search",
    " set_quota set_quota set_owner set_owner set_owner set_owner used_by used_by",
    " backup backup backup restore restore restore drop_backup free_space free_space",
);
const NAMES: [&str; 6] = ["a", "a", "ab", "b", "bab", "zzzzzzzzz"];
const USERS: [&str; 4] = ["ann", "constructor", "bo", "abcdefghijkl"];

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Many, Few, Mixed, Greatest]);
    let count = gen.length(1, 36, 1_000);
    let (path_count, deepest) = match shape {
        Many => (count.div_ceil(3), 6),
        Mixed => (gen.grow(2, 5, 20), 3),
        Few | Greatest => (gen.grow(2, 3, 5), 2),
    };
    let paths: Vec<_> = (0..path_count).map(|_| path(gen, deepest)).collect();
    let unit: u64 = if shape == Greatest { 100_000_000_000 } else { 1 };
    let room = match shape {
        Many | Mixed => 3 * path_count as u64,
        Few => gen.int(4..=12),
        Greatest => 10,
    };
    let methods: Vec<_> = METHODS.split(' ').collect();
    let users = &USERS[..gen.grow(1, 2, USERS.len())];
    let mut backups = 0usize;

    gen.line([room * unit, count as u64]);
    for index in 0..count {
        let is_filling = index < path_count * 2 / 3;
        let method = match gen.pick(&methods) {
            _ if is_filling => "write",
            // The 20 backups are spread over the whole input.
            "backup" if backups >= (4 + index / 50).min(20) => "free_space",
            "drop_backup" if count > 200 && gen.chance(0.5) => "restore",
            method => method,
        };
        // A user is added before the other calls begin.
        let method = if index == path_count * 2 / 3 { "set_quota" } else { method };
        let path = if is_filling { paths[index].clone() } else { gen.pick(&paths) };
        let user = if index < 12 { users[0] } else { gen.pick(users) };
        let arguments = match method {
            "write" => format!("{path} {}", unit * gen.pick(&[0, 1, 1, 2, 2, 3, 4, 10])),
            "copy_file" => format!("{path} {}", gen.pick(&paths)),
            "free_space" => String::new(),
            "folder_size" | "list_folder" => folder(gen, &path),
            "search" => {
                let text = gen.pick(&["\"\"", "\"\"", "a", "b", "ab", "ba", "zz"]);
                format!("{} {text} {}", folder(gen, &path), gen.pick(&[0, 1, 2, 3, 20, 20]))
            }
            "set_quota" => format!("{user} {}", unit * gen.pick(&[0, 1, 2, 2, 3, 3, 4, 6, 10])),
            "set_owner" => format!("{path} {user}"),
            "used_by" => user.to_string(),
            "backup" => {
                backups += 1;
                folder(gen, &path)
            }
            "restore" | "drop_backup" => {
                backups.saturating_sub(gen.pick(&[0, 1, 1, 1, 2, 2, 3, 4])).to_string()
            }
            _ => path,
        };
        gen.line([format!("{method} {arguments}").trim_end()]);
    }
}

fn path(gen: &mut Gen, deepest: usize) -> String {
    let mut path = String::new();
    for _ in 0..gen.int(1..=deepest) {
        path.push('/');
        path.push_str(gen.pick(&NAMES));
    }
    path.truncate(30);
    path.trim_end_matches('/').to_string()
}

/// A folder that holds `path`, or now and then one with the same name as the file.
fn folder(gen: &mut Gen, path: &str) -> String {
    if path.len() < 30 && gen.chance(0.1) {
        return format!("{path}/");
    }
    let slashes: Vec<_> = path.match_indices('/').map(|(index, _)| index).collect();
    path[..=gen.pick(&slashes)].to_string()
}

fn main() {
    testgen::run(generate);
}
