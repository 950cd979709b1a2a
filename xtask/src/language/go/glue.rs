//! The part of a driver that depends on the signature: a reader and a writer for each type, and
//! `whetstoneCall`, which makes one call.

use super::names::{self, exported, has_nil, is_passed_by_pointer, parameter_type, type_name};
use crate::calls::{Enum, Field, Passing, Signature, Type};

const LIST: &str = include_str!("list.go.in");
const TREE: &str = include_str!("tree.go.in");

struct Glue<'a> {
    signature: &'a Signature,
    /// A type's place in this list is the number in the names of its reader and its writer.
    types: Vec<Type>,
}

pub fn glue(signature: &Signature) -> String {
    let glue = Glue { signature, types: signature.types() };
    let mut text = String::new();
    for (number, ty) in glue.types.iter().enumerate() {
        text += &glue.reader_and_writer(number, ty);
    }
    text + &glue.calls()
}

impl Glue<'_> {
    fn calls(&self) -> String {
        let mut variables = String::new();
        let mut body = String::new();
        if let Some(class) = &self.signature.class {
            variables += &format!("var whetstoneObject *{class}\n");
            body += "switch whetstoneReadWord() {\n";
            for index in 0..self.signature.methods.len() {
                body += &format!("case {index}:\n{}", self.call(index, &mut variables));
            }
            body += "}\n";
        } else {
            body = self.call(0, &mut variables);
        }
        format!("{variables}\nfunc whetstoneCall() {{\n{body}}}\n")
    }

    /// The statements that call one method. It adds to `variables` what has to outlive them.
    fn call(&self, index: usize, variables: &mut String) -> String {
        let method = &self.signature.methods[index];
        let (mut before, mut after) = (String::new(), String::new());
        let mut arguments = Vec::new();
        for (position, parameter) in method.parameters.iter().enumerate() {
            let name = format!("whetstoneArgument{index}_{position}");
            let value = self.read(&parameter.ty);
            if parameter.can_repeat() {
                *variables += &format!("var {name} {}\n", parameter_type(parameter));
                before += &format!("if whetstoneReadBool() {{ {name} = {value} }}\n");
            } else {
                before += &format!("{name} := {value}\n");
            }
            if parameter.passing == Passing::Changed {
                after += &self.write(&parameter.ty, &name);
            }
            arguments.push(if is_passed_by_pointer(parameter) { format!("&{name}") } else { name });
        }
        let arguments = arguments.join(", ");
        let call = match &self.signature.class {
            None => format!("solve({arguments})"),
            Some(class) if index == 0 => format!("whetstoneObject = New{class}({arguments})"),
            Some(_) => format!("whetstoneObject.{}({arguments})", exported(&method.name)),
        };
        let Some(result) = &method.result else { return format!("{before}{call}\n{after}") };
        // With its type spelt out, a float cannot pass for an int by being cut short.
        let (ty, write) = (type_name(result), self.write(result, "result"));
        format!("{before}var result {ty} = {call}\n{write}{after}")
    }

    /// An expression.
    fn read(&self, ty: &Type) -> String {
        match ty {
            Type::Bool => "whetstoneReadBool()".into(),
            Type::Float => "whetstoneReadFloat()".into(),
            Type::Text => "whetstoneReadText()".into(),
            Type::LinkedList => "whetstoneReadList()".into(),
            Type::Tree => "whetstoneReadTree()".into(),
            _ if ty.is_scalar() => format!("{}(whetstoneReadWord())", type_name(ty)),
            _ => format!("whetstoneRead{}()", self.number(ty)),
        }
    }

    /// A statement.
    fn write(&self, ty: &Type, value: &str) -> String {
        match ty {
            Type::Bool => format!("whetstoneWriteBool({value})\n"),
            Type::Float => format!("whetstoneWriteFloat({value})\n"),
            Type::Text => format!("whetstoneWriteText({value})\n"),
            Type::LinkedList => format!("whetstoneWriteList({value})\n"),
            Type::Tree => format!("whetstoneWriteTree({value})\n"),
            _ if ty.is_scalar() => format!("whetstoneWriteWord(int64({value}))\n"),
            _ => format!("whetstoneWrite{}({value})\n", self.number(ty)),
        }
    }

    fn number(&self, ty: &Type) -> usize {
        self.types.iter().position(|known| known == ty).expect("a type of the signature")
    }

    /// Empty for a type that driver.go deals with.
    fn reader_and_writer(&self, number: usize, ty: &Type) -> String {
        let name = type_name(ty);
        let (reader, writer) = match ty {
            Type::LinkedList => return LIST.to_string(),
            Type::Tree => return TREE.to_string(),
            Type::List(item) | Type::Array(item, _) => (
                format!("{}return value\n", read_slice("value", &name, &self.read(item))),
                write_slice("value", "item", &self.write(item, "item")),
            ),
            Type::Grid(item) => {
                let row = read_slice("row", &format!("[]{}", type_name(item)), &self.read(item));
                let row = format!("func() []{} {{\n{row}return row\n}}()", type_name(item));
                let write_row = write_slice("row", "item", &self.write(item, "item"));
                (
                    format!("{}return value\n", read_slice("value", &name, &row)),
                    write_slice("value", "row", &write_row),
                )
            }
            Type::Option(item) => self.option(item),
            Type::Record(record) => (
                format!("return {}\n", self.read_struct(&name, &record.fields)),
                self.write_fields("value", &record.fields),
            ),
            Type::Enum(it) if !it.is_plain() => self.variants(it),
            _ => return String::new(),
        };
        format!(
            "func whetstoneRead{number}() {name} {{\n{reader}}}\n\n\
             func whetstoneWrite{number}(value {name}) {{\n{writer}}}\n\n"
        )
    }

    /// The bodies of its reader and its writer.
    fn option(&self, item: &Type) -> (String, String) {
        let (address, content) =
            if has_nil(item) { ("value", "value") } else { ("&value", "*value") };
        let (read, write) = (self.read(item), self.write(item, content));
        (
            format!(
                "if !whetstoneReadBool() {{ return nil }}\nvalue := {read}\nreturn {address}\n"
            ),
            format!("whetstoneWriteBool(value != nil)\nif value != nil {{\n{write}}}\n"),
        )
    }

    /// The bodies of its reader and its writer. A pointer to a variant is as good as the variant.
    fn variants(&self, it: &Enum) -> (String, String) {
        let mut reader = "switch whetstoneReadWord() {\n".to_string();
        let mut writer = String::new();
        let mut all = Vec::new();
        for (index, variant) in it.variants.iter().enumerate() {
            let name = names::variant(it, variant);
            reader +=
                &format!("case {index}: return {}\n", self.read_struct(&name, &variant.fields));
            let fields = self.write_fields(&format!("value.({name})"), &variant.fields);
            writer += &format!(
                "if it, _ := value.(*{name}); it != nil {{ value = *it }}\n\
                 if _, is := value.({name}); is {{\nwhetstoneWriteWord({index})\n{fields}return\n}}\n"
            );
            all.push(name);
        }
        writer += &format!("whetstoneRefuseVariant(value, \"{}\")\n", all.join(", "));
        (reader + "}\nreturn nil\n", writer)
    }

    /// An expression. Go makes the calls in it from left to right.
    fn read_struct(&self, name: &str, fields: &[Field]) -> String {
        let mut values = Vec::new();
        for field in fields {
            values.push(format!("{}: {}", exported(&field.name), self.read(&field.ty)));
        }
        format!("{name}{{{}}}", values.join(", "))
    }

    fn write_fields(&self, value: &str, fields: &[Field]) -> String {
        let mut text = String::new();
        for field in fields {
            text += &self.write(&field.ty, &format!("{value}.{}", exported(&field.name)));
        }
        text
    }
}

/// Statements that declare `slice` and fill it. Even an empty one is not nil.
fn read_slice(slice: &str, ty: &str, read_item: &str) -> String {
    format!(
        "{slice} := make({ty}, whetstoneReadWord())\n\
         for i := range {slice} {{ {slice}[i] = {read_item} }}\n"
    )
}

fn write_slice(slice: &str, item: &str, write_item: &str) -> String {
    format!(
        "whetstoneWriteCount(len({slice}))\nfor _, {item} := range {slice} {{\n{write_item}}}\n"
    )
}
