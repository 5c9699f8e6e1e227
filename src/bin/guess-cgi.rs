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

const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"];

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

    let output = guess::respond_at(method, &query, SystemTime::now, || SysRng.try_next_u64().ok()).into_cgi();

    // The output ends in a newline, so the line buffer hands all of it to one write.
    match io::stdout().write_all(output.as_bytes()) {
        // A closed pipe only means that the client has left.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => fail("write the page", &error),
        _ => ExitCode::SUCCESS,
    }
}

/// The first line of standard input, or enough of it to show that it is too long.
fn piped_query() -> io::Result<Vec<u8>> {
    let enough = 2 * (guess::LONGEST_QUERY + "\u{FEFF}\r\n".len());
    let mut line = Vec::new();
    io::stdin().lock().take(enough as u64).read_until(b'\n', &mut line)?;
    // A query is ASCII, so UTF-16 only adds a mark and zeros to it.
    line.retain(|&byte| byte != 0);
    let line = BYTE_ORDER_MARKS.iter().find_map(|mark| line.strip_prefix(*mark)).unwrap_or(&line);
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    Ok(line.strip_suffix(b"\r").unwrap_or(line).to_vec())
}

fn fail(action: &str, error: &io::Error) -> ExitCode {
    // Unlike eprintln!, this does not panic if standard error is closed too.
    let _ = writeln!(io::stderr(), "guess-cgi: cannot {action}: {error}");
    ExitCode::FAILURE
}
