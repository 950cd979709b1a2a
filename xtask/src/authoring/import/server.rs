//! The HTTP server of `listen`: loopback only, with a thread for each client.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::companion::CompanionTask;

/// The extension tries these ports by default. Popular editor plug-ins use the last ones.
const PORTS: [u16; 7] = [10043, 10045, 10042, 6174, 4244, 1327, 27121];
const MAX_BODY_MIB: usize = 16;
const MAX_HEAD_BYTES: usize = 16 << 10;
const TIMEOUT: Duration = Duration::from_secs(10);

pub enum Arrival {
    /// A problem. The client waits until the [`PendingResponse`] is sent.
    Task(Box<CompanionTask>, PendingResponse),
    /// The reason why a request was refused.
    Refused(String),
}

pub struct PendingResponse(TcpStream);

/// Why a request brought no task.
enum RequestError {
    /// An HTTP status line, and the reason.
    Refused(&'static str, String),
    Connection(io::Error),
}

impl From<io::Error> for RequestError {
    fn from(error: io::Error) -> Self {
        RequestError::Connection(error)
    }
}

/// Starts serving on `port`, or else on the first free default port. Returns the port in use.
pub fn start(port: Option<u16>) -> Result<(u16, Receiver<Arrival>)> {
    let listeners = match port {
        Some(port) => bind(port)
            .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?,
        None => {
            let free = PORTS.into_iter().find_map(|port| bind(port).ok());
            free.context("the extension's usual ports are all in use; choose one with --port")?
        }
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
            // The process is out of files or threads, until a stalled client times out.
            thread::sleep(Duration::from_millis(100));
        }
    }
}

fn serve(mut stream: TcpStream, arrivals: &Sender<Arrival>) -> io::Result<()> {
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.set_write_timeout(Some(TIMEOUT))?;
    match receive(&mut stream) {
        Ok(task) => _ = arrivals.send(Arrival::Task(Box::new(task), PendingResponse(stream))),
        Err(RequestError::Connection(error)) => return Err(error),
        Err(RequestError::Refused(status, reason)) => {
            _ = arrivals.send(Arrival::Refused(reason.clone()));
            respond(&mut stream, status, &reason)?;
            // Closing with the body unread would reset the connection, and lose the response.
            stream.shutdown(std::net::Shutdown::Write)?;
            io::copy(&mut stream.take((4 * MAX_BODY_MIB as u64) << 20), &mut io::sink())?;
        }
    }
    Ok(())
}

fn receive(stream: &mut TcpStream) -> Result<CompanionTask, RequestError> {
    let bad_request = |reason| RequestError::Refused("400 Bad Request", reason);
    let mut bytes = Vec::new();
    loop {
        let mut chunk = [0; 4096];
        match stream.read(&mut chunk)? {
            0 => return Err(RequestError::Connection(ErrorKind::UnexpectedEof.into())),
            length => bytes.extend(&chunk[..length]),
        }
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        let body_start = match request.parse(&bytes) {
            Ok(httparse::Status::Complete(head_length)) => head_length,
            Ok(httparse::Status::Partial) if bytes.len() < MAX_HEAD_BYTES => continue,
            _ => return Err(bad_request("it is not HTTP, or its head is too long".into())),
        };
        let length = body_length(&request)?;
        if header(&request, "expect").is_some() {
            stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
        }
        let mut body = Vec::new();
        bytes[body_start..].chain(stream).take(length as u64).read_to_end(&mut body)?;
        return CompanionTask::parse(&body).map_err(|error| bad_request(format!("{error:#}")));
    }
}

fn header(request: &httparse::Request, name: &str) -> Option<String> {
    let header = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
    Some(String::from_utf8_lossy(header.value).trim().to_lowercase())
}

/// Returns the length of the body, or the reason to refuse the request.
fn body_length(request: &httparse::Request) -> Result<usize, RequestError> {
    let refuse = |status, reason| Err(RequestError::Refused(status, reason));
    // A page in a sandboxed frame gives `null`; an extension gives a scheme of its own.
    let origin = header(request, "origin").unwrap_or_default();
    if origin.starts_with("http") || origin == "null" {
        return refuse("403 Forbidden", format!("it comes from a web page ({origin})"));
    }
    if request.method != Some("POST") {
        return refuse("405 Method Not Allowed", "only POST is served".into());
    }
    match header(request, "content-length").and_then(|length| length.parse().ok()) {
        Some(length) if length <= MAX_BODY_MIB << 20 => Ok(length),
        Some(_) => refuse("413 Content Too Large", format!("its body is over {MAX_BODY_MIB} MiB")),
        None => refuse("411 Length Required", "it has no Content-Length".into()),
    }
}

impl PendingResponse {
    /// The extension does not wait for the response, so a failure to send it is ignored.
    pub fn send(mut self, stored: bool) {
        if stored {
            _ = respond(&mut self.0, "200 OK", "stored");
        } else {
            _ = respond(&mut self.0, "422 Unprocessable Content", "not stored; see the terminal");
        }
    }
}

fn respond(stream: &mut TcpStream, status: &str, text: &str) -> io::Result<()> {
    let headers = "Content-Type: text/plain; charset=utf-8\r\nConnection: close";
    let length = text.len() + 1;
    let head = format!("HTTP/1.1 {status}\r\n{headers}\r\nContent-Length: {length}");
    stream.write_all(format!("{head}\r\n\r\n{text}\n").as_bytes())
}
