//! `guess serve`: the CGI executable's pages over HTTP.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response, http};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;
use tokio::task::{JoinHandle, yield_now};
use tokio::time::{sleep, timeout};

/// With `BUFFER`, this bounds memory. One connection more closes the oldest, so
/// idle and slow clients cannot lock a player out.
const CONNECTIONS: usize = 512;
/// Room for the longest address that hyper reads, 64 KiB, so that it gets our 414 page.
const BUFFER: usize = 72 * 1024;
/// How much the system queues for a client that does not read. It holds any ordinary page.
const SEND_QUEUE: u32 = 64 * 1024;
const TIME_TO_ASK: Duration = Duration::from_secs(10);
/// A connection that has begun no request in this long is dropped. It catches what
/// `TIME_TO_ASK` cannot: a client that asks, but does not read the answers.
const TIME_TO_READ: Duration = Duration::from_secs(12);
const TIME_TO_FINISH: Duration = Duration::from_secs(1);

pub fn run(address: SocketAddr) -> io::Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(serve(address))
}

async fn serve(address: SocketAddr) -> io::Result<()> {
    let listener = listen(address).map_err(|error| cannot_listen(address, &error))?;
    let mut stop = Box::pin(stop_signal()?);
    // The server is of use even if nobody reads this.
    let _ = writeln!(io::stdout(), "Play at {} (Ctrl-C stops the server)", urls(listener.local_addr()?).join(" or "));

    let stopping = watch::Sender::new(());
    let mut open: VecDeque<JoinHandle<_>> = VecDeque::new();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        open.retain(|connection| !connection.is_finished());
        // Accepting fails when the process is out of file descriptors, which has the same cure.
        if (open.len() >= CONNECTIONS || accepted.is_err())
            && let Some(oldest) = open.pop_front()
        {
            oldest.abort();
        }
        match accepted {
            Ok((stream, _)) => open.push_back(tokio::spawn(attend(stream, stopping.subscribe()))),
            Err(_) => sleep(Duration::from_millis(1)).await,
        }
    }
    drop(listener);
    stopping.send_replace(());
    let _ = timeout(TIME_TO_FINISH, stopping.closed()).await;
    Ok(())
}

async fn attend(mut stream: TcpStream, mut stopping: watch::Receiver<()>) {
    let has_asked = AtomicBool::new(true);
    let service = service_fn(|request: Request<Incoming>| {
        has_asked.store(true, Relaxed);
        async move {
            // A client that sends many requests at once gets one answer a turn, like everyone else.
            yield_now().await;
            answer(&request)
        }
    });
    let stalled = async {
        while has_asked.swap(false, Relaxed) {
            sleep(TIME_TO_READ).await;
        }
    };
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIME_TO_ASK).max_buf_size(BUFFER).half_close(true);
    let mut connection = http.serve_connection(TokioIo::new(&mut stream), service);
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => {
            std::pin::Pin::new(&mut connection).graceful_shutdown();
            let _ = connection.await;
            return;
        }
        () = stalled => drop(connection),
    }
    // Closed in the usual way, its queue would outlive it.
    let _ = stream.set_zero_linger();
}

fn answer(request: &Request<Incoming>) -> http::Result<Response<Full<Bytes>>> {
    let (method, query) = (request.method().as_str(), request.uri().query().unwrap_or_default());
    let page = match request.uri().path() {
        "/" => crate::respond_at(method.as_bytes(), query.as_bytes(), SystemTime::now, super::random),
        _ => crate::web::wrong_path(query),
    };
    let head = page.headers().fold(Response::builder(), |head, (name, value)| head.header(name, value));
    head.status(page.status()).body(page.into_body().into())
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this allows a quick restart. On Windows it would allow two servers on one port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_QUEUE)?;
    socket.bind(address)?;
    socket.listen(1024)
}

/// What players can type. Listening everywhere, that is this machine's addresses on its networks.
fn urls(listening: SocketAddr) -> Vec<String> {
    let mut hosts = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let reachable = interfaces
            .filter(|interface| interface.is_oper_up() && !interface.is_loopback() && !interface.is_link_local());
        hosts = reachable.map(|interface| interface.ip()).filter(|ip| ip.is_ipv4() || listening.is_ipv6()).collect();
    }
    if hosts.is_empty() {
        hosts.push(IpAddr::V4(Ipv4Addr::LOCALHOST));
    }
    hosts.into_iter().map(|host| format!("http://{}/", SocketAddr::new(host, listening.port()))).collect()
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> io::Error {
    let cause = match error.kind() {
        ErrorKind::AddrInUse => "that port is already in use".to_owned(),
        _ => error.to_string(),
    };
    io::Error::other(format!(
        "Cannot listen on {address}: {cause}.\nChoose another with --listen; 127.0.0.1:0 takes any free port."
    ))
}

/// Catches the signals from the moment of the call, not only once it is awaited.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Elsewhere Ctrl-C simply ends the process, which has nothing to save.
#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(std::future::pending())
}
