// Records the calls that an input makes, and replays their results. Appended to a driver.

/// An argument of at most this size is sent with every call, so each call has a copy of its own.
const ALWAYS_SENT_BYTES: usize = 2048;
/// An attempt may change an argument that is not read-only. So a larger one is still sent with
/// every call, until its repeats add up to this size.
const RESENT_BYTES: usize = 16 << 20;
/// Once this much of one argument has been compared and found unchanged, an unchanged address is
/// trusted, and the contents are compared only now and then.
const COMPARED_BYTES: usize = 256 << 20;

#[derive(Default)]
struct Log {
    calls: usize,
    arguments: Writer,
    results: Writer,
    /// The last value of each argument that can repeat, by method and position.
    last_values: std::collections::BTreeMap<(usize, usize), LastValue>,
    /// Once the reference has panicked, results are made up so that the other calls are still seen.
    has_panicked: bool,
    /// Where the results come from in a replay.
    replay: Option<Reader>,
}

#[derive(Default)]
struct LastValue {
    bytes: Vec<u8>,
    address_and_size: (usize, usize),
    /// How many calls have shared this value since it was sent.
    times_shared: usize,
    /// How much of this parameter has been sent although it had not changed.
    resent_bytes: usize,
}

/// Gives `work` the one log. The library may call from a thread of its own.
fn with_log<T>(work: impl FnOnce(&mut Log) -> T) -> T {
    static LOG: std::sync::Mutex<Option<Log>> = std::sync::Mutex::new(None);
    let mut log = LOG.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    work(log.get_or_insert_with(Log::default))
}

impl Log {
    /// Logs an argument that can repeat: 1 and its value, or 0 to share the last call's value.
    fn repeatable<T: Encode + ?Sized>(
        &mut self,
        key: (usize, usize),
        value: &T,
        is_read_only: bool,
    ) {
        let last = self.last_values.entry(key).or_default();
        let address_and_size =
            (value as *const T as *const u8 as usize, std::mem::size_of_val(value));
        last.times_shared += 1;
        let is_trusted =
            last.times_shared * last.bytes.len() > COMPARED_BYTES && last.times_shared > 16;
        if is_trusted
            && address_and_size == last.address_and_size
            && !last.times_shared.is_power_of_two()
        {
            return self.arguments.word(0);
        }

        let start = self.arguments.bytes.len();
        self.arguments.word(1);
        value.encode(&mut self.arguments);
        let bytes = &self.arguments.bytes[start..];
        if bytes.len() <= ALWAYS_SENT_BYTES || *bytes != last.bytes {
            *last = LastValue { bytes: bytes.to_vec(), address_and_size, times_shared: 0, ..*last };
        } else if is_read_only || last.resent_bytes > RESENT_BYTES {
            self.arguments.bytes.truncate(start);
            self.arguments.word(0);
        } else {
            last.resent_bytes += bytes.len();
            last.times_shared = 0;
        }
    }

    /// Returns the reference's result, or a value of all zeros once the reference has panicked.
    fn call_reference<T: Decode>(&mut self, reference: impl FnOnce() -> T) -> T {
        self.calls += 1;
        if !self.has_panicked {
            match std::panic::catch_unwind(std::panic::AssertUnwindSafe(reference)) {
                Ok(result) => return result,
                Err(_) => self.has_panicked = true,
            }
        }
        T::decode(&mut Reader { file: None })
    }

    fn save(&self, paths: &[std::ffi::OsString]) -> std::io::Result<()> {
        let mut arguments = File::create(&paths[0])?;
        arguments.write_all(&(self.calls as i64).to_le_bytes())?;
        arguments.write_all(&self.arguments.bytes)?;
        std::fs::write(&paths[1], &self.results.bytes)?;
        let int = self.arguments.widest_int.max(self.results.widest_int);
        let long = self.arguments.widest_long.max(self.results.widest_long);
        let (calls, answered) = (self.calls, !self.has_panicked);
        let facts = format!(
            r#""calls":{calls},"answered":{answered},"widest_int":{int},"widest_long":{long}"#
        );
        std::fs::write(&paths[2], format!("{{{facts}}}"))
    }
}

/// Takes `record` or `replay` and its paths, or else the two paths of a driver.
pub fn bridge(arguments: &[std::ffi::OsString]) {
    let (step, paths) = (&arguments[0], &arguments[1..]);
    if step == "replay" {
        with_log(|log| log.replay = Some(Reader::open(&paths[0])));
        run_library();
    } else if step == "record" {
        let printed = std::panic::catch_unwind(run_library);
        with_log(|log| {
            // The printer may panic on a made-up result. The calls are still worth saving.
            if printed.is_err() && !log.has_panicked {
                std::process::exit(101);
            }
            log.save(paths).expect("room for the calls");
        });
    } else {
        drive(arguments);
    }
}
