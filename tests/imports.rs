//! Within a crate, no files or folders import each other in a loop. Between crates, Cargo sees to
//! it.
//!
//! It follows `use` items and paths that start with `crate`, `super`, `self` or a child module. It
//! does not see into macros, nor a method that is called with no import. Tests may import anything.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};

/// The names from a crate's root down to one of its files.
type Module = Vec<String>;

/// Each file of a crate, and the paths that it names, counted from the crate's root.
type Mentions = BTreeMap<Module, Vec<Module>>;

/// Collects one file's paths and the files that it declares.
struct FileReader {
    /// The module being read, which is deeper than the file inside `mod name { … }`.
    scope: Module,
    children: Vec<String>,
    mentions: Vec<Module>,
}

impl FileReader {
    fn mention(&mut self, path: &[String]) {
        let mut absolute = self.scope.clone();
        for name in path {
            match name.as_str() {
                "crate" => absolute.clear(),
                "super" => _ = absolute.pop(),
                "self" => {}
                _ => absolute.push(name.clone()),
            }
        }
        self.mentions.push(absolute);
    }

    fn mention_tree(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.mention_tree(&with(&path.ident), &path.tree),
            syn::UseTree::Name(name) => self.mention(&with(&name.ident)),
            syn::UseTree::Rename(rename) => self.mention(&with(&rename.ident)),
            syn::UseTree::Glob(_) => self.mention(prefix),
            syn::UseTree::Group(group) => {
                group
                    .items
                    .iter()
                    .for_each(|tree| self.mention_tree(prefix, tree));
            }
        }
    }
}

impl Visit<'_> for FileReader {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let name = module.ident.to_string();
        match module.content {
            _ if name == "tests" || name == "testing" => {}
            None => self.children.push(name),
            Some(_) => {
                self.scope.push(name);
                visit::visit_item_mod(self, module);
                self.scope.pop();
            }
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.mention_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A lone name is a variable, a type in scope, or the `super` of `pub(super)`.
        if path.segments.len() > 1 {
            let names: Vec<_> = path
                .segments
                .iter()
                .map(|segment| segment.ident.to_string())
                .collect();
            self.mention(&names);
        }
        visit::visit_path(self, path);
    }
}

fn read_module(source: &dyn Fn(&Module) -> String, module: Module, all: &mut Mentions) {
    let mut reader = FileReader {
        scope: module.clone(),
        children: Vec::new(),
        mentions: Vec::new(),
    };
    reader.visit_file(&syn::parse_file(&source(&module)).unwrap());

    for child in reader.children {
        read_module(source, [module.clone(), vec![child]].concat(), all);
    }
    all.insert(module, reader.mentions);
}

/// In each folder, which of its entries imports which. A subfolder is one entry, and so is
/// `mod.rs`.
fn arrows(all: &Mentions) -> BTreeSet<(String, String)> {
    let mut arrows = BTreeSet::new();
    for (from, mentions) in all {
        for mention in mentions {
            let mut to = &mention[..];
            while !all.contains_key(to) {
                to = &to[..to.len() - 1];
            }

            let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
            let entry = |module: &[String]| module[..module.len().min(shared + 1)].join("::");
            let in_folder = |module| format!("{} in {}/", entry(module), from[..shared].join("/"));
            if from != to {
                arrows.insert((in_folder(from), in_folder(to)));
            }
        }
    }
    arrows
}

/// The arrows that are part of a loop.
fn loops(source: &dyn Fn(&Module) -> String) -> Vec<String> {
    let mut all = Mentions::new();
    read_module(source, Module::new(), &mut all);
    let arrows = arrows(&all);

    let leads = |from: &String, to: &String| {
        let mut reached = BTreeSet::from([from]);
        let mut waiting = vec![from];
        while let Some(entry) = waiting.pop() {
            let next = arrows.iter().filter(|arrow| arrow.0 == *entry);
            waiting.extend(
                next.map(|arrow| &arrow.1)
                    .filter(|next| reached.insert(next)),
            );
        }
        reached.contains(to)
    };
    let in_a_loop = arrows.iter().filter(|(from, to)| leads(to, from));
    in_a_loop
        .map(|(from, to)| format!("{from} → {to}"))
        .collect()
}

fn source_in(folder: &Path, module: &Module) -> String {
    let stem = folder.join(module.join("/"));
    let candidates = [
        stem.join("lib.rs"),
        stem.join("mod.rs"),
        stem.with_extension("rs"),
    ];
    fs::read_to_string(candidates.iter().find(|file| file.is_file()).unwrap()).unwrap()
}

#[test]
fn no_crate_has_a_loop_of_imports() {
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    let members = fs::read_dir(root.join("crates"))
        .unwrap()
        .map(|entry| entry.unwrap().path());

    let mut found = String::new();
    for package in members.chain([root]) {
        for arrow in loops(&|module| source_in(&package.join("src"), module)) {
            found += &format!("{}: {arrow}\n", package.display());
        }
    }
    assert!(found.is_empty(), "\n{found}");
}

#[test]
fn a_loop_is_found_through_a_folder_and_through_a_parent() {
    let loops_with = |leaf: &str| {
        loops(&|module| {
            let source = match module.join("::").as_str() {
                "" => "mod a; mod b;",
                "a" => "use crate::b::other::Thing;",
                "b" => "mod leaf; mod other; fn f() { leaf::g() }",
                "b::leaf" => leaf,
                _ => "",
            };
            source.to_owned()
        })
    };

    assert_eq!(loops_with("use super::other::Thing;"), [""; 0]);
    assert_eq!(
        loops_with("fn g() { crate::a::h() }"),
        ["a in / → b in /", "b in / → a in /"]
    );
    assert_eq!(loops_with("use super::{f, other};").len(), 2);
}
