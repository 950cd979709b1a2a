//! The HTTP end of `listen`: loopback only, with a thread for each client.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::companion::Task;

/// The extension tries these with no set-up. Popular editors' plug-ins hold the last ones.
const PORTS: [u16; 7] = [10043, 10045, 10042, 6174, 4244, 1327, 27121];
const MAX_BODY_MIB: usize = 16;
const MAX_HEAD_BYTES: usize = 16 << 10;
const PATIENCE: Duration = Duration::from_secs(10);

pub enum Arrival {
    /// The client has its answer once the [`Reply`] is sent.
    Task(Box<Task>, Reply),
    /// Why a request was turned away.
    Refused(String),
}

pub struct Reply(TcpStream);

/// An HTTP status line, and the reason.
type Refusal = (&'static str, String);

/// Serves on the port, or on the first default one that is free, and tells which.
pub fn start(port: Option<u16>) -> Result<(u16, Receiver<Arrival>)> {
    let listeners = match port {
        Some(port) => bind(port)
            .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?,
        None => match PORTS.into_iter().find_map(|port| bind(port).ok()) {
            Some(listeners) => listeners,
            None => bail!("the extension's usual ports are all in use; choose one with --port"),
        },
    };
    let port = listeners[0].local_addr()?.port();
    let (sender, arrivals) = mpsc::channel();
    for listener in listeners {
        let sender = sender.clone();
        thread::spawn(move || accept(&listener, &sender));
    }
    Ok((port, arrivals))
}

/// `localhost` may mean either address, and a machine may lack the second.
fn bind(port: u16) -> io::Result<Vec<TcpListener>> {
    let v4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, v4.local_addr()?.port())) {
        Ok(v6) => Ok(vec![v4, v6]),
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
        Err(_) => Ok(vec![v4]),
    }
}

fn accept(listener: &TcpListener, arrivals: &Sender<Arrival>) {
    for stream in listener.incoming() {
        let arrivals = arrivals.clone();
        let served = stream
            .and_then(|stream| thread::Builder::new().spawn(move || serve(stream, &arrivals)));
        if served.is_err() {
            // Out of files or threads, until a stalled client times out.
            thread::sleep(Duration::from_millis(100));
        }
    }
}

fn serve(mut stream: TcpStream, arrivals: &Sender<Arrival>) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    match receive(&mut stream)? {
        Ok(task) => _ = arrivals.send(Arrival::Task(Box::new(task), Reply(stream))),
        Err((status, reason)) => {
            _ = arrivals.send(Arrival::Refused(reason.clone()));
            respond(&mut stream, status, &reason)?;
            // To close with its body unread would reset the connection, and lose our answer.
            stream.shutdown(std::net::Shutdown::Write)?;
            io::copy(&mut stream.take((4 * MAX_BODY_MIB as u64) << 20), &mut io::sink())?;
        }
    }
    Ok(())
}

fn receive(stream: &mut TcpStream) -> io::Result<Result<Task, Refusal>> {
    let mut bytes = Vec::new();
    let (head, start) = loop {
        let mut chunk = [0; 4096];
        match stream.read(&mut chunk)? {
            0 => return Err(ErrorKind::UnexpectedEof.into()),
            length => bytes.extend(&chunk[..length]),
        }
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes) {
            Ok(httparse::Status::Complete(start)) => break (Head::vet(&request), start),
            Ok(httparse::Status::Partial) if bytes.len() < MAX_HEAD_BYTES => {}
            _ => {
                return Ok(Err((
                    "400 Bad Request",
                    "it is not HTTP, or its head is too long".into(),
                )));
            }
        }
    };
    let head = match head {
        Ok(head) => head,
        Err(refusal) => return Ok(Err(refusal)),
    };
    if head.awaits_go_ahead {
        stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    let mut body = Vec::new();
    bytes[start..].chain(stream).take(head.body_length as u64).read_to_end(&mut body)?;
    Ok(Task::parse(&body).map_err(|error| ("400 Bad Request", format!("{error:#}"))))
}

struct Head {
    body_length: usize,
    awaits_go_ahead: bool,
}

impl Head {
    fn vet(request: &httparse::Request) -> Result<Self, Refusal> {
        let header = |name: &str| {
            let found =
                request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
            found.map(|header| String::from_utf8_lossy(header.value).trim().to_lowercase())
        };
        // A page in a sandboxed frame gives `null`; an extension gives a scheme of its own.
        if let Some(origin) =
            header("origin").filter(|from| from.starts_with("http") || from == "null")
        {
            return Err(("403 Forbidden", format!("it comes from a web page ({origin})")));
        }
        if request.method != Some("POST") {
            return Err(("405 Method Not Allowed", "only POST is served".into()));
        }
        match header("content-length").and_then(|length| length.parse().ok()) {
            None => Err(("411 Length Required", "it has no Content-Length".into())),
            Some(length) if length > MAX_BODY_MIB << 20 => {
                Err(("413 Content Too Large", format!("its body is over {MAX_BODY_MIB} MiB")))
            }
            Some(body_length) => {
                Ok(Head { body_length, awaits_go_ahead: header("expect").is_some() })
            }
        }
    }
}

impl Reply {
    /// The extension does not wait for this, so a failure to send it is none.
    pub fn send(mut self, stored: bool) {
        _ = match stored {
            true => respond(&mut self.0, "200 OK", "stored"),
            false => {
                respond(&mut self.0, "422 Unprocessable Content", "not stored; see the terminal")
            }
        };
    }
}

fn respond(stream: &mut TcpStream, status: &str, text: &str) -> io::Result<()> {
    let headers = "Content-Type: text/plain; charset=utf-8\r\nConnection: close";
    let length = text.len() + 1;
    stream.write_all(
        format!("HTTP/1.1 {status}\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{text}\n")
            .as_bytes(),
    )
}
