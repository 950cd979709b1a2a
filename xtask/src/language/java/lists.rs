//! Lets a file have a `List` wherever its starter has an array.

use super::spelling::TypeNames;
use crate::calls::Type;

const LIST_CLASSES: [&str; 3] = ["List", "ArrayList", "Collection"];

/// An argument or a field that the file declares with a `List` at some level.
pub struct ListValue {
    /// The argument's variable, or the field's name.
    pub name: String,
    /// The declared type, as a driver writes it.
    pub type_name: String,
    /// For each level, the outermost first, whether it is a list and not an array.
    levels: Vec<bool>,
}

impl ListValue {
    /// Returns `None` if the type that was `declared` for a value of type `ty` has no list.
    pub fn of(name: String, declared: &str, ty: &Type, types: &TypeNames) -> Option<Self> {
        let classes = list_classes(declared);
        let levels: Vec<bool> = classes.iter().map(Option::is_some).collect();
        let type_name = with_lists(ty, &classes, types)?;
        levels.contains(&true).then_some(ListValue { name, type_name, levels })
    }

    pub fn adapter(&self) -> String {
        format!("adapt_{}", self.name)
    }

    /// The driver's method that converts the array that was read.
    pub fn definition(&self) -> String {
        let levels: Vec<String> = self.levels.iter().map(bool::to_string).collect();
        let (ty, name, levels) = (&self.type_name, self.adapter(), levels.join(", "));
        format!(
            "{ty} {name}(java.lang.Object array) {{ return whetstone.Lists.of(array, {levels}); }}\n"
        )
    }
}

/// Returns `[None, Some("List")]` for `List<int[]>[]`. The arrays inside the last list are left out.
fn list_classes(declared: &str) -> Vec<Option<&str>> {
    let (mut classes, mut rest) = (Vec::new(), declared);
    loop {
        if let Some(item) = rest.strip_suffix("[]") {
            classes.push(None);
            rest = item;
        } else if let Some((class, item)) = rest.trim_start_matches("java.util.").split_once('<')
            && LIST_CLASSES.contains(&class)
        {
            classes.push(Some(class));
            rest = item.strip_suffix('>').unwrap_or(item);
        } else {
            break;
        }
    }
    while classes.last() == Some(&None) {
        classes.pop();
    }
    classes
}

/// Returns `None` if `ty` has fewer levels than `classes`.
fn with_lists(ty: &Type, classes: &[Option<&str>], types: &TypeNames) -> Option<String> {
    let Some((class, inner)) = classes.split_first() else { return Some(types.boxed(ty)) };
    let item = match ty {
        Type::Option(item) => return with_lists(item, classes, types),
        Type::List(item) | Type::Array(item, _) => with_lists(item, inner, types)?,
        Type::Grid(item) => with_lists(&Type::List(item.clone()), inner, types)?,
        _ => return None,
    };
    Some(match class {
        Some(class) => format!("java.util.{class}<{item}>"),
        None => item + "[]",
    })
}
