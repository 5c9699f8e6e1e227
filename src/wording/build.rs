//! The build script: turns each Fluent file in `catalogues` into a table, so that a click parses none.
//!
//! Each English message becomes a method of `Language`, whose parameters are its arguments in alphabetical
//! order. So code that names a missing message, or leaves out an argument, does not compile.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Term, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

const FOLDER: &str = "src/wording/catalogues";

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
type Messages = BTreeMap<String, Pattern<String>>;

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    if let Err(error) = write_catalogues() {
        println!("cargo::error={error}");
    }
}

fn write_catalogues() -> Result<()> {
    let english = read("en")?;
    let mut rust = String::from("impl Language {\n");
    let mut arguments = BTreeMap::new();
    for (index, (id, pattern)) in english.iter().enumerate() {
        let names = arguments.entry(id).or_insert(Vec::from_iter(arguments_of(pattern)));
        let (parameters, values): (String, String) = names.iter().map(|name| parameter(name)).unzip();
        let method = id.replace('-', "_");
        writeln!(rust, "pub fn {method}(self, {parameters}) -> String {{ self.write({index}, &[{values}]) }}")?;
    }

    rust += "}\nstatic CATALOGUES: &[Catalogue] = &[\n";
    for code in codes()? {
        let mut messages = read(&code)?;
        writeln!(rust, "Catalogue {{ code: {code:?}, messages: &[")?;
        for (&id, names) in &arguments {
            let parts = messages.remove(id).map_or(Ok("&[]".to_owned()), |pattern| parts(&pattern, names));
            writeln!(rust, "{},", parts.map_err(|error| format!("{code}.ftl, in {id}: {error}"))?)?;
        }
        rust += "] },\n";
        if let Some(id) = messages.keys().next() {
            return Err(format!("{code}.ftl: {id} is no message of en.ftl").into());
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogues.rs"), rust + "];\n")?)
}

/// The names of the files, with English first.
fn codes() -> Result<Vec<String>> {
    let mut codes = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        codes.extend(name.strip_suffix(".ftl").filter(|code| !code.starts_with('.')).map(str::to_owned));
    }
    // Browsers write a language with hyphens, so no other name could ever be chosen.
    if let Some(code) = codes.iter().find(|code| code.contains(|c: char| !c.is_ascii_alphanumeric() && c != '-')) {
        return Err(format!("{code}.ftl: name it as browsers name the language, such as pt-BR.ftl").into());
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    Ok(codes)
}

fn read(code: &str) -> Result<Messages> {
    let text = fs::read_to_string(format!("{FOLDER}/{code}.ftl")).map_err(|error| format!("{code}.ftl: {error}"))?;
    let text = text.trim_start_matches('\u{FEFF}').to_owned();
    let mut messages = Messages::new();
    for entry in fluent_syntax::parser::parse(text).unwrap_or_else(|(resource, _)| resource).body {
        match entry {
            Entry::Message(Message { id, value: Some(pattern), attributes, .. }) if attributes.is_empty() => {
                let None = messages.insert(id.name.clone(), pattern) else {
                    return Err(format!("{code}.ftl: {} is given twice", id.name).into());
                };
            }
            Entry::Message(Message { id, .. }) | Entry::Term(Term { id, .. }) => {
                return Err(format!("{code}.ftl, in {}: the game has no use for terms and attributes", id.name).into());
            }
            // A message with nothing after its `=` counts as missing.
            Entry::Junk { content } if !content.trim_end().ends_with('=') => {
                return Err(format!("{code}.ftl: cannot read {:?}", content.trim()).into());
            }
            _ => {}
        }
    }
    Ok(messages)
}

/// An argument's name gives its type. This is its parameter, and the `Value` that is made of it.
fn parameter(name: &str) -> (String, String) {
    match name {
        "name" => ("name: &Name, ".to_owned(), "Value::Isolated(name.as_str()), ".to_owned()),
        "key" | "text" => (format!("{name}: &str, "), format!("Value::Isolated({name}), ")),
        // Templates pass their variables by reference.
        _ => (format!("{name}: impl Borrow<u64>, "), format!("Value::Number(*{name}.borrow()), ")),
    }
}

fn arguments_of(pattern: &Pattern<String>) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => names.extend(variable(inline)),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                names.extend(variable(selector));
                names.extend(variants.iter().flat_map(|variant| arguments_of(&variant.value)));
            }
            PatternElement::TextElement { .. } => {}
        }
    }
    names
}

fn variable(expression: &InlineExpression<String>) -> Option<&str> {
    if let InlineExpression::VariableReference { id } = expression { Some(&id.name) } else { None }
}

/// A pattern as a slice of `Part`s, in Rust.
fn parts(pattern: &Pattern<String>, names: &[&str]) -> Result<String> {
    let place = |inline: &InlineExpression<String>| {
        let place = names.iter().position(|&name| variable(inline) == Some(name));
        place.ok_or_else(|| {
            format!("only text in quotes and the English message's arguments may stand in braces: {names:?}")
        })
    };
    let mut rust = String::from("&[");
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => write!(rust, "Part::Text({:?}), ", value.replace('\n', " "))?,
            PatternElement::Placeable { expression: Expression::Inline(InlineExpression::StringLiteral { value }) } => {
                // An empty one adds no part, so that a message of nothing else counts as missing.
                if !value.is_empty() {
                    write!(rust, "Part::Text({:?}), ", unescape_unicode_to_string(value))?;
                }
            }
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                write!(rust, "Part::Value({}), ", place(inline)?)?;
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                write!(rust, "Part::Plural({}, &[", place(selector)?)?;
                // The default comes last, where it takes what the others leave.
                for variant in variants.iter().filter(|v| !v.default).chain(variants.iter().filter(|v| v.default)) {
                    write!(rust, "({}, {}), ", form(&variant.key)?, parts(&variant.value, names)?)?;
                }
                rust += "]), ";
            }
        }
    }
    Ok(rust + "]")
}

fn form(key: &VariantKey<String>) -> Result<String> {
    match key {
        VariantKey::Identifier { name } if ["zero", "one", "two", "few", "many", "other"].contains(&name.as_str()) => {
            Ok(format!("PluralCategory::{}{}", name[..1].to_uppercase(), &name[1..]))
        }
        _ => Err("a plural form must be zero, one, two, few, many or other".into()),
    }
}
