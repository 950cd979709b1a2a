//! How each type of the standard library is read and written.

use super::scanner::Scanner;

/// The names of a tuple's fields, where it is written as an object.
const PLACES: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

/// A type that can be an argument or a result.
pub trait Notation: Sized {
    fn read(from: &mut Scanner) -> Result<Self, String>;

    fn write(&self, out: &mut String);

    /// A `Vec` of this type. Only bytes differ, as they stand for text.
    fn read_vec(from: &mut Scanner) -> Result<Vec<Self>, String> {
        read_list(from)
    }

    fn write_vec(items: &[Self], out: &mut String) {
        write_list(items, out);
    }
}

/// A value as the notation has it, such as `[1,null,"a"]`.
pub fn written(value: &impl Notation) -> String {
    let mut out = String::new();
    value.write(&mut out);
    out
}

fn read_list<T: Notation>(from: &mut Scanner) -> Result<Vec<T>, String> {
    if !matches!(from.peek(), Some('[' | '(')) {
        return Err(from.expected("a list in square brackets"));
    }
    let mut items = Vec::new();
    from.items(|from| {
        items.push(T::read(from)?);
        Ok(())
    })?;
    Ok(items)
}

fn write_list<T: Notation>(items: &[T], out: &mut String) {
    out.push('[');
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        item.write(out);
    }
    out.push(']');
}

fn read_integer<T: std::str::FromStr>(from: &mut Scanner, name: &str) -> Result<T, String> {
    let start = *from;
    let number = from.word().replace('_', "").parse();
    number.map_err(|_| start.expected(&format!("a whole number that fits `{name}`")))
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Notation for $type {
            fn read(from: &mut Scanner) -> Result<Self, String> {
                read_integer(from, stringify!($type))
            }

            fn write(&self, out: &mut String) {
                out.push_str(&self.to_string());
            }
        }
    )*};
}

integers!(i8, i16, u16, i32, u32, i64, u64, isize, usize);

impl Notation for u8 {
    fn read(from: &mut Scanner) -> Result<Self, String> {
        read_integer(from, "u8")
    }

    fn write(&self, out: &mut String) {
        out.push_str(&self.to_string());
    }

    fn read_vec(from: &mut Scanner) -> Result<Vec<u8>, String> {
        Ok(from.quoted()?.into_bytes())
    }

    fn write_vec(bytes: &[u8], out: &mut String) {
        String::from_utf8_lossy(bytes).into_owned().write(out);
    }
}

macro_rules! floats {
    ($($type:ty),*) => {$(
        impl Notation for $type {
            fn read(from: &mut Scanner) -> Result<Self, String> {
                let start = *from;
                match from.word().parse::<$type>() {
                    Ok(number) if number.is_finite() => Ok(number),
                    _ => Err(start.expected("a number")),
                }
            }

            fn write(&self, out: &mut String) {
                out.push_str(&format!("{self:?}"));
            }
        }
    )*};
}

floats!(f32, f64);

impl Notation for bool {
    fn read(from: &mut Scanner) -> Result<Self, String> {
        let start = *from;
        match from.word() {
            "true" | "True" => Ok(true),
            "false" | "False" => Ok(false),
            _ => Err(start.expected("`true` or `false`")),
        }
    }

    fn write(&self, out: &mut String) {
        out.push_str(&self.to_string());
    }
}

impl Notation for String {
    fn read(from: &mut Scanner) -> Result<Self, String> {
        from.quoted()
    }

    fn write(&self, out: &mut String) {
        out.push('"');
        for letter in self.chars() {
            match letter {
                '"' => out.push_str("\\\""),
                '\\' => out.push_str("\\\\"),
                '\u{8}' => out.push_str("\\b"),
                '\u{c}' => out.push_str("\\f"),
                '\n' => out.push_str("\\n"),
                '\r' => out.push_str("\\r"),
                '\t' => out.push_str("\\t"),
                '\0'..='\u{1f}' => out.push_str(&format!("\\u{:04x}", letter as u32)),
                _ => out.push(letter),
            }
        }
        out.push('"');
    }
}

impl Notation for char {
    fn read(from: &mut Scanner) -> Result<Self, String> {
        let start = *from;
        from.quoted()?.parse().map_err(|_| start.expected("one character in quotes"))
    }

    fn write(&self, out: &mut String) {
        self.to_string().write(out);
    }
}

impl<T: Notation> Notation for Vec<T> {
    fn read(from: &mut Scanner) -> Result<Self, String> {
        T::read_vec(from)
    }

    fn write(&self, out: &mut String) {
        T::write_vec(self, out);
    }
}

impl<T: Notation, const N: usize> Notation for [T; N] {
    fn read(from: &mut Scanner) -> Result<Self, String> {
        let start = *from;
        read_list(from)?.try_into().map_err(|_| start.expected(&format!("a list of exactly {N}")))
    }

    fn write(&self, out: &mut String) {
        write_list(self, out);
    }
}

impl<T: Notation> Notation for Option<T> {
    fn read(from: &mut Scanner) -> Result<Self, String> {
        if from.take_null() {
            return Ok(None);
        }
        Ok(Some(T::read(from)?))
    }

    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }
}

/// Passes a tuple of `length` fields, and gives the place of each.
fn find_fields<'a>(from: &mut Scanner<'a>, length: usize) -> Result<Vec<Scanner<'a>>, String> {
    let start = *from;
    let mut fields = Vec::new();
    from.items(|from| {
        let mut index = Some(fields.len());
        if start.peek() == Some('{') {
            let name = from.name()?;
            index = PLACES.iter().position(|place| place.eq_ignore_ascii_case(&name));
            from.expect(':')?;
        }
        fields.push((index, *from));
        from.skip_value()
    })?;
    fields.sort_by_key(|(index, _)| *index);
    if !fields.iter().map(|(index, _)| *index).eq((0..length).map(Some)) {
        return Err(start.expected(&format!("a list of exactly {length}")));
    }
    Ok(fields.into_iter().map(|(_, field)| field).collect())
}

macro_rules! tuple {
    ($length:literal: $($type:ident $index:tt),*) => {
        impl<$($type: Notation),*> Notation for ($($type),*) {
            fn read(from: &mut Scanner) -> Result<Self, String> {
                let mut fields = find_fields(from, $length)?;
                Ok(($($type::read(&mut fields[$index])?),*))
            }

            fn write(&self, out: &mut String) {
                out.push_str(&format!("[{}]", [$(written(&self.$index)),*].join(",")));
            }
        }
    };
}

tuple!(2: A 0, B 1);
tuple!(3: A 0, B 1, C 2);
tuple!(4: A 0, B 1, C 2, D 3);
tuple!(5: A 0, B 1, C 2, D 3, E 4);
tuple!(6: A 0, B 1, C 2, D 3, E 4, F 5);
