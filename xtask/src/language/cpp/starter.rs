//! A signature as C++ spells it, and the file that an attempt starts from.

use heck::ToSnakeCase;

use crate::calls::{Constant, Enum, Field, Method, Parameter, Passing, Signature, Type, Variant};
use crate::language::function::{Spelling, is_name_taken, prefixed, unreserved};

/// Together they compile in a third of the time of the whole library.
const HEADERS: &str = "algorithm array climits cmath deque functional iostream list map numeric \
    optional queue set stack stdexcept string unordered_map unordered_set utility vector";

/// With the macros that have names in lower case.
const KEYWORDS: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch \
    char char8_t char16_t char32_t class co_await co_return co_yield compl concept const \
    const_cast consteval constexpr constinit continue decltype default delete do double \
    dynamic_cast else enum explicit export extern false float for friend goto if inline int long \
    mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public \
    register reinterpret_cast requires return short signed sizeof static static_assert \
    static_cast struct switch template this thread_local throw true try typedef typeid typename \
    typeof union unsigned using virtual void volatile wchar_t while xor xor_eq \
    assert errno linux main stderr stdin stdout unix";

const BODY: &str = "throw std::logic_error(\"TODO\");";
const LINE_WIDTH: usize = 100;

const LIST_NODE: &str = "struct ListNode {
    int val;
    ListNode* next;

    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};
";

const TREE_NODE: &str = "struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};
";

pub fn of(signature: &Signature) -> String {
    let mut parts = vec![includes(signature)];
    for constant in &signature.constants {
        parts.push(constant_definition(constant, signature));
    }
    for ty in signature.types() {
        if let Some(text) = definition(&ty, signature) {
            parts.push(text);
        }
    }
    let mut functions = Vec::new();
    for method in &signature.methods {
        let doc = comment(&method.doc, signature);
        functions.push(format!("{doc}{} {{\n    {BODY}\n}}\n", heading(method, signature)));
    }
    match &signature.class {
        Some(class) => {
            let doc = comment(&signature.doc, signature);
            let members = prefixed("    ", &functions.join("\n"));
            parts.push(format!("{doc}class {class} {{\npublic:\n{members}}};\n"));
        }
        None => parts.extend(functions),
    }
    parts.join("\n")
}

pub fn includes(signature: &Signature) -> String {
    let mut headers: Vec<&str> = HEADERS.split_whitespace().collect();
    if signature.types().iter().any(|ty| matches!(ty, Type::Enum(it) if !it.is_plain())) {
        headers.push("variant");
        headers.sort();
    }
    headers.iter().map(|header| format!("#include <{header}>\n")).collect()
}

pub fn constant_definition(constant: &Constant, signature: &Signature) -> String {
    let Constant { name, doc, ty, value } = constant;
    let ty = if i32::try_from(*value).is_ok() { type_name(ty) } else { "long long".into() };
    format!("{}constexpr {ty} {name} = {value};\n", comment(doc, signature))
}

/// None for a type that C++ has already.
pub fn definition(ty: &Type, signature: &Signature) -> Option<String> {
    match ty {
        Type::LinkedList => Some(LIST_NODE.into()),
        Type::Tree => Some(TREE_NODE.into()),
        Type::Record(it) => Some(structure(&it.name, &it.doc, &it.fields, signature)),
        Type::Enum(it) if it.is_plain() => Some(enum_class(it, signature)),
        Type::Enum(it) => Some(variant_of_structs(it, signature)),
        _ => None,
    }
}

fn structure(name: &str, doc: &str, fields: &[Field], signature: &Signature) -> String {
    let mut body = String::new();
    for field in fields {
        body += &comment(&field.doc, signature);
        body += &format!("{} {};\n", type_name(&field.ty), member(&field.name));
    }
    if !body.is_empty() {
        body = format!("\n{}", prefixed("    ", &body));
    }
    format!("{}struct {name} {{{body}}};\n", comment(doc, signature))
}

fn enum_class(it: &Enum, signature: &Signature) -> String {
    let mut body = String::new();
    for variant in &it.variants {
        body += &format!("{}{},\n", comment(&variant.doc, signature), member(&variant.name));
    }
    let doc = comment(&it.doc, signature);
    format!("{doc}enum class {} {{\n{}}};\n", it.name, prefixed("    ", &body))
}

fn variant_of_structs(it: &Enum, signature: &Signature) -> String {
    let (mut text, mut names) = (String::new(), Vec::new());
    for variant in &it.variants {
        let name = struct_name(it, variant, signature);
        text += &structure(&name, &variant.doc, &variant.fields, signature);
        text += "\n";
        names.push(name);
    }
    text += &comment(&it.doc, signature);
    text + &format!("using {} = std::variant<{}>;\n", it.name, names.join(", "))
}

/// The variant's own name, with its enum's in front if something else has that name.
fn struct_name(owner: &Enum, variant: &Variant, signature: &Signature) -> String {
    let is_taken = variant.name == "Solution" || is_name_taken(owner, variant, signature);
    if is_taken { format!("{}{}", owner.name, variant.name) } else { variant.name.clone() }
}

/// A function, a method or a constructor, up to its body.
pub fn heading(method: &Method, signature: &Signature) -> String {
    let start = match &signature.class {
        Some(class) if method.name == "new" && method.parameters.len() == 1 => {
            format!("explicit {class}")
        }
        Some(class) if method.name == "new" => class.clone(),
        _ => {
            let result = method.result.as_ref().map_or("void".into(), type_name);
            format!("{result} {}", member(&method.name))
        }
    };
    let parameters: Vec<String> = method.parameters.iter().map(parameter).collect();
    let one_line = format!("{start}({})", parameters.join(", "));
    if one_line.len() + " {".len() <= LINE_WIDTH {
        return one_line;
    }
    format!("{start}(\n    {}\n)", parameters.join(",\n    "))
}

fn parameter(parameter: &Parameter) -> String {
    let (ty, name) = (type_name(&parameter.ty), member(&parameter.name));
    let is_small = parameter.ty.is_scalar() || ty.ends_with('*');
    match parameter.passing {
        Passing::Changed => format!("{ty}& {name}"),
        Passing::Borrowed if !is_small => format!("const {ty}& {name}"),
        _ => format!("{ty} {name}"),
    }
}

pub fn type_name(ty: &Type) -> String {
    match ty {
        Type::Bool => "bool".into(),
        Type::Integer(integer) if integer.is_long => "long long".into(),
        Type::Integer(_) => "int".into(),
        Type::Float => "double".into(),
        Type::Char => "char".into(),
        Type::Text => "std::string".into(),
        Type::List(item) | Type::Array(item, _) => format!("std::vector<{}>", type_name(item)),
        Type::Grid(item) => format!("std::vector<std::vector<{}>>", type_name(item)),
        Type::Option(item) => format!("std::optional<{}>", type_name(item)),
        Type::Record(record) => record.name.clone(),
        Type::Enum(it) => it.name.clone(),
        Type::LinkedList => "ListNode*".into(),
        Type::Tree => "TreeNode*".into(),
    }
}

pub fn member(name: &str) -> String {
    unreserved(name.to_snake_case(), KEYWORDS)
}

fn variant_in_docs(it: &Enum, variant: &Variant) -> String {
    if it.is_plain() {
        format!("{}::{}", it.name, member(&variant.name))
    } else {
        variant.name.clone()
    }
}

fn comment(doc: &str, signature: &Signature) -> String {
    let has_optional = signature.types().iter().any(|ty| matches!(ty, Type::Option(_)));
    let null = if has_optional { "std::nullopt" } else { "nullptr" };
    let spelling = Spelling { null, member, variant: variant_in_docs, constant: str::to_string };
    let mut text = spelling.reword(doc, signature);
    let width = LINE_WIDTH - "/// ".len();
    if text.lines().any(|line| line.chars().count() > width) {
        let paragraphs: Vec<String> = text
            .split("\n\n")
            .map(|lines| textwrap::fill(&lines.replace('\n', " "), width))
            .collect();
        text = paragraphs.join("\n\n");
    }
    // A backslash at the end would draw the next line into the comment.
    prefixed("/// ", &text).replace("\\\n", "\\.\n")
}
