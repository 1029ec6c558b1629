//! Holds the imports inside `app` to its layers.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;

/// From the bottom up. The files of `app` itself are above them all.
const LAYERS: [&str; 5] = ["runtime", "shared", "battles", "player_data", "features"];

/// A file, as its module's path below `app`.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

fn read_sources(folder: &Path, module: &[String], into: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = if name == "mod" {
            module.to_vec()
        } else {
            [module, std::slice::from_ref(&name)].concat()
        };
        if ["tests", "rigs"].contains(&name.as_str()) {
            continue;
        } else if path.is_dir() {
            read_sources(&path, &own, into);
        } else {
            let source = fs::read_to_string(path).unwrap();
            let code = source.split("mod tests {").next().unwrap().lines();
            into.insert(own, code.filter(|line| !line.trim().starts_with("//")).collect());
        }
    }
}

/// The paths that `code` names, with one level of braces opened.
fn paths(code: &str) -> Vec<String> {
    let pattern = Regex::new(r"((?:\w+::)+)(?:\{([^}]*)\}|(\w+))").unwrap();
    let mut paths = Vec::new();
    for found in pattern.captures_iter(code) {
        let ends = found.get(2).or(found.get(3)).unwrap().as_str().split(',');
        paths.extend(
            ends.filter_map(|end| Some(found[1].to_owned() + end.split_whitespace().next()?)),
        );
    }
    paths
}

fn imports_of(sources: &BTreeMap<Module, String>) -> Imports {
    let target = |from: &Module, path: &str| {
        let (mut module, rest) =
            match (path.strip_prefix("crate::app::"), path.starts_with("super::")) {
                (Some(rest), _) => (Vec::new(), rest),
                (None, true) => {
                    let up = path.matches("super::").count();
                    (
                        from[..from.len().checked_sub(up)?].to_vec(),
                        path.trim_start_matches("super::"),
                    )
                }
                (None, false) => (from.clone(), path),
            };
        module.extend(rest.split("::").map(str::to_owned));
        (0..=module.len())
            .rev()
            .map(|length| module[..length].to_vec())
            .find(|it| sources.contains_key(it))
    };
    let of = |(from, code): (&Module, &String)| {
        let targets = paths(code).into_iter().filter_map(|path| target(from, &path));
        (from.clone(), targets.filter(|to| to != from).collect())
    };
    sources.iter().map(of).collect()
}

/// Each import that points up, or from one feature to another, and each file that is in a circle.
fn faults(mut imports: Imports) -> Vec<String> {
    let height = |module: &Module| {
        LAYERS
            .iter()
            .position(|layer| module.first().is_some_and(|it| it == layer))
            .unwrap_or(LAYERS.len())
    };
    let feature = |module: &Module| module.get(1).filter(|_| module[0] == "features").cloned();
    let mut faults = Vec::new();
    for (from, to) in imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to))) {
        if height(to) > height(from) || feature(from).zip(feature(to)).is_some_and(|(a, b)| a != b)
        {
            faults.push(format!("{} imports {}", from.join("::"), to.join("::")));
        }
    }
    let is_leaf =
        |imports: &Imports, all: &BTreeSet<Module>| all.iter().all(|it| !imports.contains_key(it));
    while let Some((leaf, _)) = imports.iter().find(|(_, all)| is_leaf(&imports, all)) {
        imports.remove(&leaf.clone());
    }
    faults.extend(imports.keys().map(|module| format!("{} leads to a circle", module.join("::"))));
    faults
}

#[test]
fn imports_point_down_and_make_no_circle() {
    let mut sources = BTreeMap::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app"), &[], &mut sources);
    let imports = imports_of(&sources);

    assert!(imports.values().flatten().count() > 200);
    assert_eq!(faults(imports), [""; 0]);
}

#[test]
fn an_import_that_points_up_or_across_or_back_is_found() {
    let faults_in = |files: [(&str, &str); 2]| {
        let module = |path: &str| path.split("::").map(str::to_owned).collect();
        faults(imports_of(&files.map(|(path, code)| (module(path), code.to_owned())).into()))
    };

    let up = faults_in([("shared::a", "use crate::app::features::b::B;"), ("features::b", "")]);
    let across = faults_in([("features::a", "use super::{b, c};"), ("features::b", "")]);
    let back = faults_in([("shared::a", "super::b::f()"), ("shared::b", "use super::a::A;")]);

    assert_eq!(up, ["shared::a imports features::b"]);
    assert_eq!(across, ["features::a imports features::b"]);
    assert_eq!(back, ["shared::a leads to a circle", "shared::b leads to a circle"]);
}
