//! `guess serve`: the CGI executable's pages over HTTP.
//!
//! A client for whom there is no room waits in the kernel's queue, and loses nothing. Meanwhile the server is
//! crowded: each answer ends its connection, and a client that is not asking is given only a moment to do so.

use std::io::ErrorKind::{AddrInUse, FileTooLarge, UnexpectedEof};
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::pin::pin;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{CONNECTION, HOST};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode, Version, http};
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::task::{JoinSet, yield_now};
use tokio::time::{sleep, timeout};

/// With `BUFFER`, this bounds memory.
const CONNECTIONS: usize = 512;
/// How many more may wait.
const QUEUE: u32 = 4096;
/// Room for the longest address that hyper reads, 64 KiB, so that it gets our 414 page.
const BUFFER: usize = 72 * 1024;
/// How much the system queues for a client that does not read. It holds any ordinary page.
const SEND_QUEUE: u32 = 64 * 1024;
/// Silence is counted in ticks, not read off a clock, so a pause of the server's is never blamed on a client.
const TICK: Duration = Duration::from_millis(100);
const TICKS_TO_ASK: u32 = 100;
const TICKS_IN_A_CROWD: u32 = 3;
const TIME_TO_FINISH: Duration = Duration::from_secs(1);

static IS_CROWDED: AtomicBool = AtomicBool::new(false);

pub fn run(address: SocketAddr) -> io::Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(serve(address))
}

async fn serve(address: SocketAddr) -> io::Result<()> {
    let listener = listen(address).map_err(|error| cannot_listen(address, &error))?;
    let stop = stop_signal()?;
    // The server is of use even if nobody reads this.
    let _ = writeln!(io::stdout(), "{}", where_to_play(listener.local_addr()?));

    let mut open = JoinSet::new();
    tokio::select! {
        () = admit(listener, &mut open) => {}
        () = stop => {}
    }
    IS_CROWDED.store(true, Relaxed);
    let _ = timeout(TIME_TO_FINISH, open.join_all()).await;
    Ok(())
}

async fn admit(listener: TcpListener, open: &mut JoinSet<()>) {
    loop {
        while open.try_join_next().is_some() {}
        IS_CROWDED.store(false, Relaxed);
        // Accepting fails when the process is out of file descriptors, which is just another way to be full.
        if open.len() < CONNECTIONS
            && let Ok((stream, _)) = listener.accept().await
        {
            open.spawn(attend(stream));
            continue;
        }
        IS_CROWDED.store(true, Relaxed);
        tokio::select! {
            Some(_) = open.join_next() => {}
            () = sleep(TICK) => {}
        }
    }
}

async fn attend(stream: TcpStream) {
    let silent_ticks = AtomicU32::new(0);
    let service = service_fn(|mut request: Request<Incoming>| {
        silent_ticks.store(0, Relaxed);
        async move {
            // A client that sends many requests at once gets one answer a turn, like everyone else.
            yield_now().await;
            // The ticks go on meanwhile, so a body that trickles in counts as silence.
            let body = if request.method() == Method::POST { read(request.body_mut()).await } else { Ok(Vec::new()) };
            answer(&request, body)
        }
    });
    let mut http = http1::Builder::new();
    let mut connection =
        pin!(http.max_buf_size(BUFFER).half_close(true).serve_connection(TokioIo::new(stream), service));
    while timeout(TICK, &mut connection).await.is_err() {
        let patience = if IS_CROWDED.load(Relaxed) { TICKS_IN_A_CROWD } else { TICKS_TO_ASK };
        if silent_ticks.fetch_add(1, Relaxed) >= patience {
            break;
        }
    }
}

async fn read(body: &mut Incoming) -> io::Result<Vec<u8>> {
    if body.size_hint().lower() > crate::LONGEST_QUERY as u64 {
        return Err(FileTooLarge.into());
    }
    let (mut body, mut bytes) = (Limited::new(body, crate::LONGEST_QUERY), Vec::new());
    // Not `collect`, which would keep the whole buffer that each piece arrived in.
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|error| if error.is::<LengthLimitError>() { FileTooLarge } else { UnexpectedEof })?;
        bytes.extend(frame.into_data().unwrap_or_default());
    }
    Ok(bytes)
}

/// Like any CGI program, the game answers at whatever path it is reached by.
fn answer(request: &Request<Incoming>, body: io::Result<Vec<u8>>) -> http::Result<Response<Full<Bytes>>> {
    let mut head = Response::builder();
    if IS_CROWDED.load(Relaxed) {
        head = head.header(CONNECTION, "close");
    }
    // RFC 9112 §3.2.
    let hosts = request.headers().get_all(HOST).iter().count();
    if hosts > 1 || (hosts == 0 && request.version() == Version::HTTP_11) {
        return head.status(StatusCode::BAD_REQUEST).body("A request needs exactly one Host header.\n".into());
    }
    let (method, uri) = (request.method().as_str(), request.uri());
    let mut game = crate::Request::new(method.as_bytes(), uri.query().unwrap_or_default().as_bytes());
    for (name, value) in request.headers() {
        game = game.header(name.as_str(), value.as_bytes());
    }
    // A target in absolute form wins over Host (RFC 9112 §3.2.2).
    if let Some(authority) = uri.authority() {
        game = game.header(HOST.as_str(), authority.as_str().as_bytes()).https(uri.scheme_str() == Some("https"));
    }
    let page = game.body(|| body).path(uri.path().as_bytes()).on_this_host().respond();
    let head = page.headers().fold(head, |head, (name, value)| head.header(name, value));
    head.status(page.status()).body(page.into_body().into())
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this allows a quick restart. On Windows it would allow two servers on one port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_QUEUE)?;
    // What a client does not read, the system drops too, even after the connection is closed.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&socket).set_tcp_user_timeout(Some(TICK * TICKS_TO_ASK))?;
    socket.bind(address)?;
    socket.listen(QUEUE)
}

/// What players can type. Listening everywhere, that is this machine's address on each of its networks.
fn where_to_play(listening: SocketAddr) -> String {
    const HOW_TO_STOP: &str = "(Ctrl-C stops the server)";
    let url = |host: IpAddr| format!("http://{}/", SocketAddr::new(host, listening.port()));
    // Scripts read this line.
    let only = |host: IpAddr| format!("Play at {} {HOW_TO_STOP}", url(host));
    if !listening.ip().is_unspecified() {
        return only(listening.ip());
    }
    let mut networks = if_addrs::get_if_addrs().unwrap_or_default();
    networks.retain(|network| network.is_oper_up() && !network.is_loopback() && !network.is_link_local());
    networks.retain(|network| network.ip().is_ipv4() || listening.is_ipv6());
    match networks.as_slice() {
        [] => only(Ipv4Addr::LOCALHOST.into()),
        [network] => only(network.ip()),
        several => {
            let lines: String = several.iter().map(|one| format!("\n  {} on {}", url(one.ip()), one.name)).collect();
            format!("Play at the address on the players' network {HOW_TO_STOP}:{lines}")
        }
    }
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> io::Error {
    let cause = match error.kind() {
        AddrInUse => "that port is already in use".to_owned(),
        _ => error.to_string(),
    };
    io::Error::other(format!(
        "Cannot listen on {address}: {cause}.\nChoose another with --listen; 127.0.0.1:0 takes any free port."
    ))
}

/// Catches SIGTERM from the moment of the call, not only once it is awaited. SIGINT is left to the system,
/// so that Ctrl-C stops a loop around the server, and one that was started to ignore it does.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move { terminate.recv().await.unwrap_or_default() })
}

/// Other systems have no SIGTERM.
#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(std::future::pending())
}
