//! The library's files do not import each other in a circle.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each module's text, by its file's path without `.rs` or `/mod.rs`.
fn read_modules(folder: &Path, modules: &mut BTreeMap<PathBuf, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            read_modules(&path, modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let module = if path.ends_with("mod.rs") { folder.to_owned() } else { path.with_extension("") };
            modules.insert(module, fs::read_to_string(&path).unwrap());
        }
    }
}

/// What `module` names through `crate::` and `super::`, outside comments and the tests at its end.
fn named_paths(module: &Path, text: &str) -> Vec<PathBuf> {
    let lines = text.lines().take_while(|line| !matches!(*line, "mod tests {" | "#[test]"));
    let code = Vec::from_iter(lines.map(|line| line.split("//").next().unwrap())).join(" ");
    let ends_path = |c: char| !c.is_alphanumeric() && !"_:".contains(c);
    let mut paths = Vec::new();
    for (prefix, base) in [("crate::", Path::new("src")), ("super::", module.parent().unwrap())] {
        for rest in code.split(prefix).skip(1) {
            let (stem, after) = rest.split_at(rest.find(ends_path).unwrap_or(rest.len()));
            let list = after.strip_prefix('{').filter(|_| stem.is_empty() || stem.ends_with(':'));
            let leaves = list.map_or("", |list| list.split(';').next().unwrap()).split(ends_path);
            paths.extend(leaves.map(|leaf| base.join(format!("{stem}{leaf}").replace("::", "/"))));
        }
    }
    paths
}

/// The modules that are left when those that import nothing, or that nothing imports, are taken away in turn.
/// A module may use what its parents define or re-export.
fn in_circles(modules: &BTreeMap<PathBuf, String>) -> Vec<&Path> {
    let mut imports = Vec::new();
    for (module, text) in modules {
        for path in named_paths(module, text) {
            let used = path.ancestors().find_map(|path| modules.get_key_value(path)).map(|(used, _)| used);
            imports.extend(used.filter(|used| !module.starts_with(used)).map(|used| (module, used)));
        }
    }
    loop {
        let before = imports.clone();
        imports.retain(|(user, used)| {
            before.iter().any(|(_, other)| other == user) && before.iter().any(|(other, _)| other == used)
        });
        if imports.len() == before.len() {
            let mut left = Vec::from_iter(imports.into_iter().map(|(user, _)| user.as_path()));
            left.dedup();
            return left;
        }
    }
}

#[test]
fn imports_run_one_way() {
    let mut modules = BTreeMap::new();
    read_modules(Path::new("src"), &mut modules);
    assert_eq!(in_circles(&modules), [] as [&Path; 0]);

    *modules.get_mut(Path::new("src/bench/cell")).unwrap() = "use super::{Row, awkward::all};".to_owned();
    assert_eq!(in_circles(&modules), ["src/bench/awkward", "src/bench/cell"].map(Path::new));
}
