//! Someone at a terminal, who presses keys and reads the screen.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::support::{Sandbox, eventually};
use crate::terminal::open_terminal;

pub struct Player {
    pub child: Child,
    keyboard: File,
    display: Arc<Mutex<vt100::Parser>>,
}

/// `xtask practice`, untouched by the tester's own terminal and editor.
pub fn practice(sandbox: &Sandbox) -> Command {
    let mut command = sandbox.command("practice");
    command.env("TERM", "xterm").env_remove("NO_COLOR").env_remove("VISUAL").env_remove("EDITOR");
    command
}

fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count).unwrap()
}

impl Player {
    pub fn open(sandbox: &Sandbox) -> Self {
        Player::start(practice(sandbox))
    }

    /// On a terminal of 80 by 24, which controls it.
    pub fn start(mut command: Command) -> Self {
        let (keyboard, program) = open_terminal(80);
        command.stdin(program.try_clone().unwrap()).stdout(program.try_clone().unwrap());
        // SAFETY: both calls may be made between `fork` and `exec`, and take no pointers.
        unsafe {
            command.stderr(program).pre_exec(|| {
                libc::setsid();
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            });
        }
        let child = command.spawn().unwrap();
        let display = Arc::new(Mutex::new(vt100::Parser::new(cells(24), cells(80), 0)));
        let (mut output, shared) = (keyboard.try_clone().unwrap(), display.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut bytes) {
                shared.lock().unwrap().process(&bytes[..length]);
            }
        });
        Player { child, keyboard, display }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> vt100::Screen {
        self.display.lock().unwrap().screen().clone()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.waits(text, |screen| screen.contains(text))
    }

    #[track_caller]
    pub fn sees_no(&mut self, text: &str) -> &mut Self {
        self.waits(&format!("the end of {text}"), |screen| !screen.contains(text))
    }

    #[track_caller]
    fn waits(&mut self, what: &str, is_there: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_there(&self.screen().contents()) {
            assert!(
                Instant::now() < deadline,
                "waited for {what:?}:\n{}",
                self.screen().contents()
            );
            std::thread::sleep(Duration::from_millis(10));
        }
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.display.lock().unwrap().screen_mut().set_size(cells(rows), cells(columns));
        let size = libc::winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        // SAFETY: the pointer is to a live value of the type that this request takes.
        unsafe { libc::ioctl(self.keyboard.as_raw_fd(), libc::TIOCSWINSZ, &size) };
        self
    }

    pub fn signal(&mut self, signal: i32) -> &mut Self {
        // SAFETY: `kill` takes no pointers.
        unsafe { libc::kill(self.child.id() as i32, signal) };
        self
    }

    /// Waits until the terminal is as a shell needs it.
    #[track_caller]
    pub fn has_terminal_back(&mut self) -> &mut Self {
        eventually("the terminal to be given back", || {
            // SAFETY: zero is valid for `termios`, and the pointer is to a live one.
            let modes = unsafe {
                let mut modes: libc::termios = std::mem::zeroed();
                libc::tcgetattr(self.keyboard.as_raw_fd(), &mut modes);
                modes.c_lflag
            };
            let (cooked, screen) = (libc::ECHO | libc::ICANON | libc::ISIG, self.screen());
            modes & cooked == cooked
                && !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
        });
        self
    }

    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        eventually("the end", || self.child.try_wait().unwrap().is_some());
        self.has_terminal_back();
        self.child.wait().unwrap()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
