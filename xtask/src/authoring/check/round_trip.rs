//! The rule that every argument and result of the samples survives the trip to a language and back.
//!
//! A build for each problem would be slow. So the types of all problems become the fields of a few
//! records, and each language builds only `solve(value)`, which returns such a record as it came.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::Finding;
use super::scratch::{build_function, indented_error, scratch_source};
use crate::calls::notation::write_value;
use crate::calls::wire::{self, Arguments, WireError};
use crate::calls::{Call, Field, Method, Parameter, Passing, Record, Signature, Type, Value};
use crate::catalogue::cases::Case;
use crate::catalogue::workspace::Workspace;
use crate::judge::Rules;
use crate::judge::function::{Recording, drive};
use crate::language::{Bridge, Language};
use crate::process::Limits;
use crate::support::files;
use crate::support::text::excerpt;

/// Java allows a constructor 255 words, and a `long` takes two.
const MAX_FIELDS: usize = 100;
const TIME_LIMIT: Duration = Duration::from_secs(20);
const MEMORY_LIMIT_MB: u64 = 512;

/// The different values that samples have, by type.
#[derive(Default)]
pub(super) struct SampleValues(Vec<ValuesOfType>);

struct ValuesOfType {
    ty: Type,
    /// Never empty.
    values: Vec<Value>,
}

/// Types that can be defined in one file, since their names do not clash.
pub(super) struct TypeGroup<'a>(Vec<&'a ValuesOfType>);

impl SampleValues {
    pub fn collect(&mut self, bridge: &Bridge, rules: &Rules, sample: &Case) -> Result<()> {
        let damaged = |_| anyhow!("the calls of {} are damaged", sample.place());
        let recording = Recording::of(bridge, &*rules.prepare(&sample.input)?)?;
        let bytes = files::read(&recording.arguments)?;
        let arguments = Arguments::split(&bridge.signature, &bytes).map_err(damaged)?;
        let results = recording.results.unwrap_or_default();
        for (index, result) in arguments.split_results(&results).into_iter().enumerate() {
            let (method, call) = (arguments.method(index), arguments.call(index).map_err(damaged)?);
            for (parameter, value) in method.parameters.iter().zip(call.arguments) {
                self.add(&parameter.ty, value);
            }
            let outputs = wire::read_result(method, result).map_err(damaged)?;
            for (ty, value) in method.outputs().into_iter().zip(outputs) {
                self.add(ty, value);
            }
        }
        Ok(())
    }

    pub fn extend(&mut self, other: SampleValues) {
        for ValuesOfType { ty, values } in other.0 {
            values.into_iter().for_each(|value| self.add(&ty, value));
        }
    }

    fn add(&mut self, ty: &Type, value: Value) {
        match self.0.iter_mut().find(|entry| entry.ty == *ty) {
            Some(entry) if entry.values.contains(&value) => {}
            Some(entry) => entry.values.push(value),
            None => self.0.push(ValuesOfType { ty: ty.clone(), values: vec![value] }),
        }
    }

    pub fn groups(&self) -> Vec<TypeGroup<'_>> {
        let mut groups: Vec<TypeGroup> = Vec::new();
        for entry in &self.0 {
            match groups.iter_mut().find(|group| group.has_room_for(&entry.ty)) {
                Some(group) => group.0.push(entry),
                None => groups.push(TypeGroup(vec![entry])),
            }
        }
        groups
    }
}

/// Returns the names that a file has to define for `ty`, each with the type that it belongs to.
fn names_in(ty: &Type) -> BTreeMap<String, Type> {
    let (mut parts, mut names) = (Vec::new(), BTreeMap::new());
    ty.add_with_parts(&mut parts);
    for part in parts {
        if let Type::Enum(it) = &part {
            for variant in &it.variants {
                names.insert(variant.name.clone(), part.clone());
            }
        }
        if let Some(name) = part.defined_name() {
            names.insert(name.to_string(), part.clone());
        }
    }
    names
}

impl TypeGroup<'_> {
    fn has_room_for(&self, ty: &Type) -> bool {
        let wanted = names_in(ty);
        let mut taken = self.0.iter().flat_map(|entry| names_in(&entry.ty));
        let clashes = taken.any(|(name, owner)| wanted.get(&name).is_some_and(|it| *it != owner));
        self.0.len() < MAX_FIELDS && !clashes
    }

    /// Returns the signature `solve(value: AllTypes) -> AllTypes`.
    fn signature(&self) -> Signature {
        let mut fields = Vec::new();
        for (index, entry) in self.0.iter().enumerate() {
            let (name, ty) = (format!("field{index}"), entry.ty.clone());
            fields.push(Field { member: name.clone(), name, doc: String::new(), ty });
        }
        let name = "AllTypes".to_string();
        let (doc, path) = (String::new(), Some(name.clone()));
        let all = Type::Record(Arc::new(Record { name: name.clone(), doc, fields, path }));
        let parameter = Parameter {
            is_read_only: false,
            name: "value".to_string(),
            ty: all.clone(),
            passing: Passing::Owned,
            rust: name.clone(),
        };
        let solve = Method {
            name: "solve".to_string(),
            doc: String::new(),
            receiver: None,
            parameters: vec![parameter],
            result: Some(all),
            rust_result: name,
        };
        Signature { methods: vec![solve], ..Signature::default() }
    }

    /// Returns the fields of one call's record. A type with few values repeats them.
    fn fields(&self, call: usize) -> Vec<Value> {
        self.0.iter().map(|entry| entry.values[call % entry.values.len()].clone()).collect()
    }

    /// Returns enough calls to send every value.
    fn calls(&self) -> Vec<Call> {
        let count = self.0.iter().map(|entry| entry.values.len()).max().unwrap_or(0);
        let call = |index| Call { method: 0, arguments: vec![Value::Record(self.fields(index))] };
        (0..count).map(call).collect()
    }

    /// Sends the values to `language` and back. Returns a description of what went wrong, if
    /// anything did.
    fn send(
        &self,
        workspace: &Workspace,
        language: Language,
        folder: &str,
    ) -> Result<Option<String>> {
        let signature = Arc::new(self.signature());
        let starter = language.function_starter(&signature).unwrap_or_default();
        let source = scratch_source(workspace, folder, language, returning_value(&starter))?;
        let name = files::shown(&source.path);
        let program = match build_function(workspace, source, &signature)? {
            Ok(program) => program,
            Err(error) => {
                return Ok(Some(format!("{name} does not compile{}", indented_error(&error))));
            }
        };

        let bytes = wire::write_calls(&signature, &self.calls());
        let scratch = workspace.cache("running").stage()?;
        let path = scratch.dir.join("arguments");
        files::create(&path, &bytes)?;
        let (run, returned) =
            drive(&program, &signature, &path, Limits::judged(TIME_LIMIT, MEMORY_LIMIT_MB))?;
        if !run.succeeded() {
            let stderr = excerpt::stderr_beneath(&run.stderr);
            return Ok(Some(format!("{name} failed ({}){stderr}", run.ending)));
        }
        let first_change = self.first_change(&signature, &bytes, &returned);
        Ok(first_change.map(|first_change| format!("{name} returned {first_change}")))
    }

    /// Describes the first value that came back different from how it was `sent`.
    fn first_change(&self, signature: &Signature, sent: &[u8], returned: &[u8]) -> Option<String> {
        let arguments = Arguments::split(signature, sent).expect("they were written here");
        let results = arguments.split_results(returned);
        for (call, result) in results.iter().enumerate() {
            let outputs = match wire::read_result(&signature.methods[0], result) {
                Ok(outputs) => outputs,
                Err(WireError::BadResult(what)) => return Some(what),
                Err(_) => return Some("half a result".to_string()),
            };
            let [Value::Record(fields)] = &outputs[..] else {
                unreachable!("its type is a record")
            };
            for ((entry, sent), back) in self.0.iter().zip(self.fields(call)).zip(fields) {
                if sent != *back {
                    let (sent, back) =
                        (write_value(&entry.ty, &sent), write_value(&entry.ty, back));
                    return Some(format!("{back} for {sent}"));
                }
            }
        }
        if results.len() < arguments.count() {
            return Some(format!("only {} of {} results", results.len(), arguments.count()));
        }
        None
    }
}

/// Gives the starter a body that returns its argument, and is valid in every language but Rust.
fn returning_value(starter: &str) -> String {
    let mut text = String::new();
    for line in starter.lines() {
        if line.contains("TODO") {
            let indent = &line[..line.len() - line.trim_start().len()];
            text += &format!("{indent}return value;\n");
        } else {
            text += &format!("{line}\n");
        }
    }
    text
}

pub(super) fn send_all(
    workspace: &Workspace,
    language: Language,
    groups: &[TypeGroup],
) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        // The dot keeps this folder's name from clashing with a problem's.
        if let Some(fault) = group.send(workspace, language, &format!("trip.{}", index + 1))? {
            findings.push(Finding::Fault(fault));
        }
    }
    Ok(findings)
}
