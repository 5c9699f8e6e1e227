//! `guess serve`: the CGI executable's pages over HTTP.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;
use std::time::{Duration, SystemTime};

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response, http};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

/// With `BUFFER`, this bounds memory. One connection more closes the oldest, so
/// idle and slow clients cannot lock a player out.
const CONNECTIONS: usize = 512;
/// Room for the longest address that hyper reads, 64 KiB, so that it gets our 414 page.
const BUFFER: usize = 72 * 1024;
const TIME_TO_ASK: Duration = Duration::from_secs(10);
const TIME_TO_FINISH: Duration = Duration::from_secs(1);

pub fn run(address: SocketAddr) -> io::Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(serve(address))
}

async fn serve(address: SocketAddr) -> io::Result<()> {
    let listener = TcpListener::bind(address).await.map_err(|error| cannot_listen(address, &error))?;
    let mut stop = Box::pin(stop_signal()?);
    // The server is of use even if nobody reads this.
    let _ = writeln!(io::stdout(), "Play at http://{}/ (Ctrl-C stops the server)", listener.local_addr()?);

    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIME_TO_ASK).max_buf_size(BUFFER).half_close(true);
    let graceful = GracefulShutdown::new();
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
            Ok((stream, _)) => {
                let connection = http.serve_connection(TokioIo::new(stream), service_fn(answer));
                open.push_back(tokio::spawn(graceful.watch(connection)));
            }
            Err(_) => sleep(Duration::from_millis(1)).await,
        }
    }
    drop(listener);
    let _ = timeout(TIME_TO_FINISH, graceful.shutdown()).await;
    Ok(())
}

async fn answer(request: Request<Incoming>) -> http::Result<Response<Full<Bytes>>> {
    if request.uri().path() != "/" {
        let missing = Response::builder().status(404).header("Content-Type", "text/plain; charset=utf-8");
        return missing.body("There is no such page. The game is at /\n".into());
    }
    let query = request.uri().query().unwrap_or_default();
    let page =
        crate::respond_at(request.method().as_str().as_bytes(), query.as_bytes(), SystemTime::now(), super::random);
    let head = page.headers().fold(Response::builder(), |head, (name, value)| head.header(name, value));
    head.status(page.status()).body(page.into_body().into())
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
