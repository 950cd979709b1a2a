// The fixed part of a Rust driver. The runner's `calls::wire` describes the format.
// The files in this folder are not modules of the runner: they are pasted into generated programs.

use std::fs::File;
use std::io::{BufReader, Read, Write};

pub struct Reader {
    /// Without a file, every word reads as 0.
    file: Option<BufReader<File>>,
}

#[derive(Default)]
pub struct Writer {
    bytes: Vec<u8>,
    /// Why the last value could not be written, such as a tree with a cycle.
    invalid: Option<&'static str>,
    /// The largest `u32` or `usize` written so far.
    widest_int: u64,
    /// The largest absolute value of a 64-bit number written so far.
    widest_long: u64,
}

impl Reader {
    fn open(path: &std::ffi::OsStr) -> Reader {
        let file = File::open(path).expect("a file of calls");
        Reader { file: Some(BufReader::with_capacity(1 << 16, file)) }
    }

    #[inline]
    fn word(&mut self) -> i64 {
        let mut word = [0; 8];
        if let Some(file) = &mut self.file {
            file.read_exact(&mut word).expect("as many results as calls");
        }
        i64::from_le_bytes(word)
    }
}

impl Writer {
    #[inline]
    fn word(&mut self, word: i64) {
        self.bytes.extend_from_slice(&word.to_le_bytes());
    }
}

pub trait Encode {
    fn encode(&self, out: &mut Writer);

    fn encode_all(items: &[Self], out: &mut Writer)
    where
        Self: Sized,
    {
        out.word(items.len() as i64);
        for item in items {
            item.encode(out);
        }
    }
}

pub trait Decode: Sized {
    fn decode(from: &mut Reader) -> Self;

    fn decode_all(from: &mut Reader) -> Vec<Self> {
        (0..from.word()).map(|_| Self::decode(from)).collect()
    }
}

macro_rules! scalar {
    ($type:ty, |$value:ident, $out:ident| $encode:expr, |$word:ident| $decode:expr) => {
        impl Encode for $type {
            fn encode(&self, $out: &mut Writer) {
                let $value = *self;
                let word = $encode;
                $out.word(word);
            }
        }
        impl Decode for $type {
            fn decode(from: &mut Reader) -> Self {
                let $word = from.word();
                $decode
            }
        }
    };
}

scalar!(bool, |value, out| value as i64, |word| word != 0);
scalar!(char, |value, out| value as i64, |word| char::from_u32(word as u32).expect("a character"));
scalar!(f32, |value, out| (value as f64).to_bits() as i64, |word| f64::from_bits(word as u64)
    as f32);
scalar!(f64, |value, out| value.to_bits() as i64, |word| f64::from_bits(word as u64));
scalar!(i8, |value, out| value as i64, |word| word as i8);
scalar!(i16, |value, out| value as i64, |word| word as i16);
scalar!(u16, |value, out| value as i64, |word| word as u16);
scalar!(i32, |value, out| value as i64, |word| word as i32);
scalar!(u32, |value, out| out.int(value as u64), |word| word as u32);
scalar!(usize, |value, out| out.int(value as u64), |word| word as usize);
scalar!(isize, |value, out| out.int(value.unsigned_abs() as u64) * value.signum() as i64, |word| {
    word as isize
});
scalar!(
    i64,
    |value, out| {
        out.long(value.unsigned_abs().min(i64::MAX as u64));
        value
    },
    |word| word
);
scalar!(
    u64,
    |value, out| {
        out.long(value);
        value as i64
    },
    |word| word as u64
);

impl Writer {
    fn int(&mut self, size: u64) -> i64 {
        self.widest_int = self.widest_int.max(size);
        size as i64
    }

    fn long(&mut self, size: u64) {
        self.widest_long = self.widest_long.max(size);
    }
}

// One byte is a number, and a run of them is text.
impl Encode for u8 {
    fn encode(&self, out: &mut Writer) {
        out.word(*self as i64);
    }

    fn encode_all(text: &[u8], out: &mut Writer) {
        out.word(text.len() as i64);
        out.bytes.extend_from_slice(text);
        out.bytes.resize(out.bytes.len().next_multiple_of(8), 0);
    }
}

impl Decode for u8 {
    fn decode(from: &mut Reader) -> u8 {
        from.word() as u8
    }

    fn decode_all(from: &mut Reader) -> Vec<u8> {
        let length = from.word() as usize;
        let mut text = vec![0; length.next_multiple_of(8)];
        if let Some(file) = &mut from.file {
            file.read_exact(&mut text).expect("a whole text");
        }
        text.truncate(length);
        text
    }
}

impl Encode for str {
    fn encode(&self, out: &mut Writer) {
        u8::encode_all(self.as_bytes(), out);
    }
}

impl Encode for String {
    fn encode(&self, out: &mut Writer) {
        self.as_str().encode(out);
    }
}

impl Decode for String {
    fn decode(from: &mut Reader) -> String {
        String::from_utf8(u8::decode_all(from)).expect("UTF-8")
    }
}

impl<T: Encode + ?Sized> Encode for &T {
    fn encode(&self, out: &mut Writer) {
        T::encode(self, out);
    }
}

impl Decode for &str {
    fn decode(from: &mut Reader) -> Self {
        String::decode(from).leak()
    }
}

impl<T: Decode> Decode for &[T] {
    fn decode(from: &mut Reader) -> Self {
        T::decode_all(from).leak()
    }
}

impl<T: Encode> Encode for [T] {
    fn encode(&self, out: &mut Writer) {
        T::encode_all(self, out);
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, out: &mut Writer) {
        T::encode_all(self, out);
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(from: &mut Reader) -> Self {
        T::decode_all(from)
    }
}

impl<T: Encode, const N: usize> Encode for [T; N] {
    fn encode(&self, out: &mut Writer) {
        out.word(N as i64);
        for item in self {
            item.encode(out);
        }
    }
}

impl<T: Decode, const N: usize> Decode for [T; N] {
    fn decode(from: &mut Reader) -> Self {
        from.word();
        std::array::from_fn(|_| T::decode(from))
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, out: &mut Writer) {
        out.word(self.is_some() as i64);
        if let Some(value) = self {
            value.encode(out);
        }
    }
}

impl<T: Decode> Decode for Option<T> {
    fn decode(from: &mut Reader) -> Self {
        (from.word() != 0).then(|| T::decode(from))
    }
}

impl<T: Encode> Encode for std::ops::Range<T> {
    fn encode(&self, out: &mut Writer) {
        (&self.start, &self.end).encode(out);
    }
}

impl<T: Decode> Decode for std::ops::Range<T> {
    fn decode(from: &mut Reader) -> Self {
        T::decode(from)..T::decode(from)
    }
}

macro_rules! tuple {
    ($($type:ident $index:tt),*) => {
        impl<$($type: Encode),*> Encode for ($($type,)*) {
            fn encode(&self, out: &mut Writer) {
                $(self.$index.encode(out);)*
            }
        }
        impl<$($type: Decode),*> Decode for ($($type,)*) {
            fn decode(from: &mut Reader) -> Self {
                ($($type::decode(from),)*)
            }
        }
    };
}

tuple!();
tuple!(A 0, B 1);
tuple!(A 0, B 1, C 2);
tuple!(A 0, B 1, C 2, D 3);
tuple!(A 0, B 1, C 2, D 3, E 4);
tuple!(A 0, B 1, C 2, D 3, E 4, F 5);

/// The file of results.
pub struct Results {
    file: File,
    out: Writer,
    calls: usize,
    /// Where the current call's result starts in `out`.
    result_start: usize,
    /// The time spent in the calls themselves, if it is measured.
    time: Option<std::time::Duration>,
}

impl Results {
    #[inline(always)]
    fn timed<T>(&mut self, call: impl FnOnce() -> T) -> T {
        let start = self.time.map(|_| std::time::Instant::now());
        let result = std::hint::black_box(call());
        self.time = self.time.zip(start).map(|(time, start)| time + start.elapsed());
        result
    }

    fn start_result(&mut self) {
        self.result_start = self.out.bytes.len();
        self.out.word(0);
    }

    fn end_result(&mut self) {
        if let Some(reason) = self.out.invalid {
            self.out.bytes.truncate(self.result_start);
            (1, reason).encode(&mut self.out);
            self.flush();
            std::process::exit(0);
        }
        self.calls += 1;
        if self.calls <= CALLS_FLUSHED || self.out.bytes.len() > 1 << 16 {
            self.flush();
        }
    }

    fn flush(&mut self) {
        self.file.write_all(&self.out.bytes).expect("room for the results");
        self.out.bytes.clear();
    }
}

/// The driver: makes the calls in one file, and writes their results to another. Given a third
/// file, it writes there how many nanoseconds the calls took.
pub fn drive(paths: &[std::ffi::OsString]) {
    let file = File::create(&paths[1]).expect("a file for the results");
    let time = paths.get(2).map(|_| std::time::Duration::ZERO);
    let mut results = Results { file, out: Writer::default(), calls: 0, result_start: 0, time };
    make_calls(&mut Reader::open(&paths[0]), &mut results);
    results.flush();
    if let Some(time) = results.time {
        std::fs::write(&paths[2], time.as_nanos().to_string()).expect("room for the time");
    }
}

/// Calls `start` with the program's arguments, on the stack that the runner asks for.
pub fn start_on_large_stack(start: fn(&[std::ffi::OsString])) {
    let work = move || start(&std::env::args_os().skip(1).collect::<Vec<_>>());
    let wanted = std::env::var("XTASK_STACK_BYTES").ok().and_then(|bytes| bytes.parse().ok());
    let Some(bytes) = wanted else { return work() };
    let thread = std::thread::Builder::new().name("main".to_string()).stack_size(bytes);
    if thread.spawn(work).expect("room for a stack").join().is_err() {
        std::process::exit(101);
    }
}
