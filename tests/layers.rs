//! A module uses only those below it, and the rules stay pure.

use std::{fs, path::Path};

/// From the top down.
const LAYERS: [&str; 19] = [
    "cli",
    "server",
    "http",
    "grpc",
    "access",
    "maintenance",
    "feeds",
    "games",
    "scope",
    "workers",
    "error",
    "store",
    "files",
    "proto",
    "boards",
    "rules",
    "language",
    "reloading",
    "metrics",
];

/// The code of each file under `path`, less its comments and its tests.
fn sources(path: &Path) -> Vec<(String, String)> {
    if path.file_stem().is_some_and(|name| name == "tests" || name == "testing") {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return Vec::new();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    let code: Vec<_> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
    vec![(path.display().to_string(), code.join("\n"))]
}

fn sources_of(layer: &str) -> Vec<(String, String)> {
    let folder = Path::new("src").join(layer);
    sources(&if folder.is_dir() { folder } else { folder.with_extension("rs") })
}

/// The first name of each path that begins with `crate::`, also within braces.
fn modules_used(code: &str) -> Vec<String> {
    let name =
        |path: &str| path.trim_start().chars().take_while(char::is_ascii_alphanumeric).collect();
    let mut used = Vec::new();
    for path in code.split("crate::").skip(1) {
        let Some(group) = path.strip_prefix('{') else {
            used.push(name(path));
            continue;
        };
        used.push(name(group));
        let mut depth = 0;
        for (at, character) in group.char_indices() {
            match character {
                '{' => depth += 1,
                '}' if depth == 0 => break,
                '}' => depth -= 1,
                ',' if depth == 0 => used.push(name(&group[at + 1..])),
                _ => {}
            }
        }
    }
    used.retain(|name: &String| !name.is_empty());
    used
}

#[test]
fn paths_are_found_however_they_are_grouped() {
    let code = "use crate::{games::{a, cli}, store};\nfn f() { crate::grpc::g() }";
    assert_eq!(modules_used(code), ["games", "store", "grpc"]);
}

#[test]
fn a_module_uses_only_those_below_it() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        for (file, code) in sources_of(layer) {
            for used in modules_used(&code) {
                assert!(LAYERS[depth..].contains(&used.as_str()), "{file} uses {used}");
            }
        }
    }
}

#[test]
fn the_rules_have_no_io_clock_chance_async_or_protobuf() {
    let impure =
        ["async", "tokio", "prost", "rand::", "SystemTime", "Instant", "fs::", "io::", "metrics"];
    for (file, code) in sources_of("rules") {
        assert_eq!(impure.iter().find(|word| code.contains(*word)), None, "in {file}");
    }
}

#[test]
fn only_the_store_knows_a_database() {
    for layer in LAYERS.iter().filter(|layer| **layer != "store") {
        for (file, code) in sources_of(layer) {
            assert!(!code.contains("rusqlite") && !code.contains("tokio_postgres"), "in {file}");
        }
    }
}
