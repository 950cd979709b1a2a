//! How a language writes the names and the values of a signature.

use crate::calls::{Enum, Field, Method, Signature, Type, Variant};

pub struct Spelling {
    /// The word for an option with no value.
    pub null: &'static str,
    /// The word for a missing node.
    pub no_node: &'static str,
    /// The words for false and true.
    pub booleans: [&'static str; 2],
    /// Whether a character is in single quotes.
    pub has_characters: bool,
    /// The text before and after the value of an option that has one.
    pub some: [&'static str; 2],
    /// What stands between the records of a list.
    pub comma: &'static str,
    pub parameter: fn(&str) -> String,
    pub field: fn(&str) -> String,
    pub constant: fn(&str) -> String,
    /// The name of the function, a constructor or a method, as a call has it.
    pub method: fn(&Signature, &Method) -> String,
    /// A variant's name, as code outside its enum has it.
    pub variant: fn(&Signature, &Enum, &Variant) -> String,
    /// Formats a record, or a variant of an enum with data.
    pub compound: fn(&Compound) -> String,
}

/// A record or a variant, whose fields have been formatted.
pub struct Compound<'a> {
    pub ty: &'a Type,
    pub name: String,
    pub variant: Option<&'a Variant>,
    pub fields: Vec<(&'a Field, String)>,
    /// Inside a list, the names of the fields would only repeat.
    pub is_in_list: bool,
}

impl Compound<'_> {
    /// The values alone, with commas.
    pub fn values(&self) -> String {
        self.labelled(|_| String::new())
    }

    /// The values with commas, each after the `label` for its field's name.
    pub fn labelled(&self, label: impl Fn(&str) -> String) -> String {
        let parts = self.fields.iter().map(|(field, text)| label(&field.name) + text);
        parts.collect::<Vec<_>>().join(", ")
    }

    /// Like [`labelled`](Self::labelled), but with no labels inside a list.
    pub fn brief(&self, label: impl Fn(&str) -> String) -> String {
        if self.is_in_list { self.values() } else { self.labelled(label) }
    }
}

impl Spelling {
    /// The notation of stored cases and of JSON, which belongs to no language.
    pub const STORED: Spelling = Spelling {
        null: "null",
        no_node: "null",
        booleans: ["false", "true"],
        has_characters: false,
        some: ["", ""],
        comma: ",",
        parameter: str::to_string,
        field: str::to_string,
        constant: str::to_string,
        method: |signature, method| signature.name_of(method).to_string(),
        variant: |_, _, variant| format!("\"{}\"", variant.name),
        compound: as_json,
    };

    /// What most programming languages share.
    pub const CODE: Spelling = Spelling { comma: ", ", has_characters: true, ..Spelling::STORED };

    /// Returns `doc` with each name in backticks spelt for this language.
    pub fn reword(&self, doc: &str, signature: &Signature) -> String {
        let mut pieces: Vec<String> = doc.split('`').map(String::from).collect();
        for code in pieces.iter_mut().skip(1).step_by(2) {
            *code = self
                .respell(code, signature)
                .unwrap_or_else(|| self.respell_within(code, signature));
        }
        pieces.join("`")
    }

    /// Respells the names of several words in an expression, such as `most_copies[i]`. A name of
    /// one word may be a part of a string there, unless it opens a call.
    fn respell_within(&self, code: &str, signature: &Signature) -> String {
        let is_boundary = |letter: char| !letter.is_alphanumeric() && letter != '_';
        let mut spelt = String::new();
        for piece in code.split_inclusive(is_boundary) {
            let word = piece.trim_end_matches(is_boundary);
            let opens_call = spelt.is_empty() && piece.ends_with('(');
            let name = self.respell(word, signature).filter(|_| opens_call || word.contains('_'));
            spelt += name.as_deref().unwrap_or(word);
            spelt += &piece[word.len()..];
        }
        spelt
    }

    fn respell(&self, code: &str, signature: &Signature) -> Option<String> {
        let types = signature.types();
        if let Ok(truth) = code.parse::<bool>() {
            return Some(self.booleans[usize::from(truth)].to_string());
        }
        // A language that has `None` also uses it for a missing node.
        if code == "None" && self.null != "None" {
            let has_option = types.iter().any(|ty| matches!(ty, Type::Option(_)));
            return Some(if has_option { self.null } else { self.no_node }.to_string());
        }
        if let Some(letter) = code.strip_prefix("b'") {
            return Some(format!("'{letter}"));
        }
        if signature.constants.iter().any(|constant| constant.name == code) {
            return Some((self.constant)(code));
        }
        let methods = &signature.methods;
        if methods.iter().flat_map(|method| &method.parameters).any(|it| it.name == code) {
            return Some((self.parameter)(code));
        }
        if let Some(method) = methods.iter().find(|method| method.name == code) {
            return Some((self.method)(signature, method));
        }
        types.iter().find_map(|ty| match ty {
            Type::Record(record) if record.fields.iter().any(|field| field.name == code) => {
                Some((self.field)(code))
            }
            _ if ty.node_fields().contains(&code) => Some((self.field)(code)),
            Type::Enum(it) => {
                let name = code.strip_prefix(&format!("{}::", it.name)).unwrap_or(code);
                let variant = it.variants.iter().find(|variant| variant.name == name)?;
                Some((self.variant)(signature, it, variant))
            }
            _ => None,
        })
    }
}

fn as_json(compound: &Compound) -> String {
    let Compound { name, variant, fields, is_in_list, .. } = compound;
    let values: Vec<&str> = fields.iter().map(|(_, text)| text.as_str()).collect();
    let entries: Vec<String> =
        fields.iter().map(|(field, text)| format!("\"{}\":{text}", field.name)).collect();
    let object = format!("{{{}}}", entries.join(","));
    match (variant, &fields[..]) {
        (None, _) if *is_in_list => format!("[{}]", values.join(",")),
        (None, _) => object,
        (Some(_), []) => name.clone(),
        (Some(_), [(field, text)]) if field.member == "0" => format!("{{{name}:{text}}}"),
        (Some(_), _) => format!("{{{name}:{object}}}"),
    }
}
