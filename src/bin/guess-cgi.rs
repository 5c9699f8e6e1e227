//! The whole web game as a CGI program: a request in the environment, a page on standard output.
//!
//! It never looks at its arguments, because Apache fills them from the query (RFC 3875 §4.4).

use std::env;
use std::ffi::OsString;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};
use std::process::ExitCode;
use std::time::SystemTime;

use rand::TryRng;
use rand::rngs::SysRng;

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

fn main() -> ExitCode {
    // Variables are taken as bytes, since a server passes on whatever a client sent.
    let [method, query, gateway] = ["REQUEST_METHOD", "QUERY_STRING", "GATEWAY_INTERFACE"]
        .map(|name| env::var_os(name).map(OsString::into_encoded_bytes));
    let is_piped = method.is_none() && query.is_none() && gateway.is_none() && !io::stdin().is_terminal();
    let query = match if is_piped { piped_query() } else { Ok(query.unwrap_or_default()) } {
        Ok(query) => query,
        Err(error) => return fail("read the query", &error),
    };
    let method = method.as_deref().filter(|method| !method.is_empty()).unwrap_or(b"GET");

    let output = guess::respond_at(method, &query, SystemTime::now(), || SysRng.try_next_u64().ok()).into_cgi();

    // The output ends in a newline, so the line buffer hands all of it to one write.
    match io::stdout().write_all(output.as_bytes()) {
        // A closed pipe only means that the client has left.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => fail("write the page", &error),
        _ => ExitCode::SUCCESS,
    }
}

/// The first line of standard input, or enough of it to show that it is too long.
fn piped_query() -> io::Result<Vec<u8>> {
    let enough = BYTE_ORDER_MARK.len() + guess::LONGEST_QUERY + "\r\n".len();
    let mut line = Vec::new();
    io::stdin().lock().take(enough as u64).read_until(b'\n', &mut line)?;
    let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line);
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    Ok(line.strip_suffix(b"\r").unwrap_or(line).to_vec())
}

fn fail(action: &str, error: &io::Error) -> ExitCode {
    // Unlike eprintln!, this does not panic if standard error is closed too.
    let _ = writeln!(io::stderr(), "guess-cgi: cannot {action}: {error}");
    ExitCode::FAILURE
}
