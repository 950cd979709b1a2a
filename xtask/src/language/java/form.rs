//! Telling a Java attempt that is only a function from a whole program.

use super::names::{is_in_word, tokens};
use super::outline::Outline;
use crate::calls::Signature;
use crate::language::Form;
use crate::language::function::is_among;

/// The ways to standard input, besides `System.in`.
const READERS: &str =
    "FileDescriptor File FileInputStream FileReader FileChannel Files RandomAccessFile";

/// Classes of the JDK that need no import of their own, and read no input.
const HARMLESS: &str = "AbstractList AbstractMap ArrayDeque ArrayList Arrays AtomicBoolean \
    AtomicInteger AtomicLong BigDecimal BigInteger BitSet Boolean BufferedOutputStream \
    BufferedWriter Byte Character Collection Collections Collectors Comparable Comparator Deque \
    Double DoubleStream Entry EnumMap EnumSet Float Function HashMap HashSet Hashtable \
    IdentityHashMap IntStream Integer Iterable Iterator LinkedHashMap LinkedHashSet LinkedList \
    List Locale Long LongStream Map Math Number Object Objects Optional OptionalInt OptionalLong \
    OutputStreamWriter Pattern PrintStream PrintWriter PriorityQueue Queue Random Runnable \
    Runtime Set Short SimpleEntry SplittableRandom Stack Stream StrictMath String StringBuffer \
    StringBuilder StringJoiner StringTokenizer System Thread ThreadLocalRandom TreeMap TreeSet \
    Vector";

pub fn form_of(text: &str, signature: &Signature) -> Form {
    let tokens = tokens(text);
    let outline = Outline::of(&tokens);
    let has_entry = match &signature.class {
        Some(class) => outline.class(class).is_some(),
        None => outline.solver().is_some(),
    };
    let types = signature.types();
    let is_from_another_file = |name: &str| {
        !types.iter().any(|ty| ty.defined_name() == Some(name)) && !is_known(name, &outline)
    };

    let (mut has_main, mut may_read) = (false, false);
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["void", "main", ..] => has_main = true,
            ["extends" | "implements", name, ..]
                if is_class_name(name) && is_from_another_file(name) =>
            {
                // It may inherit both its `main` and its reading.
                has_main |= tokens[at] == "extends" && !has_entry_of_arity(&tokens, signature);
                may_read = true;
            }
            ["System", ".", "in" | "console" | "inheritedChannel" | "*", ..] => may_read = true,
            ["import", "static", root, ..] | ["import", root, ".", ..] if root != "java" => {
                may_read = true
            }
            [name, "." | "(", ..] | [name, ":", ":", ..] if is_class_name(name) => {
                let is_method = tokens[at + 1] == "(" && !is_constructed(&tokens, at);
                may_read |= is_among(name, READERS) && outline.class(name).is_none();
                may_read |= !is_method && !is_member(&tokens, at) && is_from_another_file(name);
            }
            _ => {}
        }
    }

    if has_main && (may_read || !has_entry) {
        Form::Program
    } else if has_entry {
        Form::Function
    } else {
        Form::Neither
    }
}

/// Whether the file has the class, or a `solve` that takes arguments if it has to.
fn has_entry_of_arity(tokens: &[&str], signature: &Signature) -> bool {
    tokens.windows(3).any(|three| match (three, &signature.class) {
        (["class", name, _], Some(class)) => name == class,
        (["solve", "(", next], None) => {
            (*next == ")") == signature.methods[0].parameters.is_empty()
        }
        _ => false,
    })
}

/// By convention. `N` and `MOVES` are variables.
fn is_class_name(word: &str) -> bool {
    let is_capitalised = word.starts_with(is_in_word) && !word.starts_with(char::is_lowercase);
    let is_number = word.starts_with(|c: char| c.is_ascii_digit());
    is_capitalised && !is_number && (word.to_uppercase() != word || word == "IO")
}

fn is_constructed(tokens: &[&str], mut at: usize) -> bool {
    while at >= 2 && tokens[at - 1] == "." {
        at -= 2;
    }
    tokens[..at].last() == Some(&"new")
}

/// Whether the name at `at` is reached through a class, or through the JDK's packages.
fn is_member(tokens: &[&str], mut at: usize) -> bool {
    while at >= 2 && tokens[at - 1] == "." {
        at -= 2;
        if tokens[at] == "java" || is_class_name(tokens[at]) {
            return true;
        }
    }
    false
}

fn is_known(name: &str, outline: &Outline) -> bool {
    outline.class(name).is_some()
        || outline.path_of(name).is_some_and(|path| path.starts_with("java."))
        || is_among(name, HARMLESS)
        || name.ends_with("Exception")
        || name.ends_with("Error")
}
