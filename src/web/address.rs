//! The game's own address. It is a good guess and never a fact, so it is only ever shown as text.

use url::{Host, Url};

use super::link::Link;

/// Where a request says that it went.
#[derive(Default)]
pub struct Origin<'a> {
    pub is_https: bool,
    /// Whether a proxy says that it was reached over HTTPS.
    pub is_forwarded_https: bool,
    pub host: &'a [u8],
    pub path: &'a [u8],
    /// The administrator's word, which overrides the rest. It is asked only by pages that show an address.
    pub fixed: Option<fn() -> Option<Url>>,
}

/// The whole address of one page.
pub struct Address {
    pub text: String,
    /// Whether only this machine can open it.
    pub is_local: bool,
}

impl Origin<'_> {
    pub fn address_of(&self, link: &Link) -> Option<Address> {
        let mut url = self.fixed.and_then(|fixed| fixed()).or_else(|| self.requested())?;
        url.set_fragment(None);
        url.set_query(link.to_string().strip_prefix('?'));
        let is_local = match url.host()? {
            Host::Domain(name) => name.trim_end_matches('.').rsplit('.').next() == Some("localhost"),
            Host::Ipv4(ip) => ip.is_loopback() || ip.is_unspecified(),
            Host::Ipv6(ip) => ip.is_loopback() || ip.is_unspecified(),
        };
        Some(Address { text: url.into(), is_local })
    }

    fn requested(&self) -> Option<Url> {
        let host = str::from_utf8(self.host).ok().filter(|host| !host.contains(['/', '\\', '?', '#', '@']))?;
        let path = str::from_utf8(self.path).ok().filter(|path| path.starts_with('/'))?;
        let scheme = if self.is_https || self.is_forwarded_https { "https" } else { "http" };
        let mut url = Url::parse(&format!("{scheme}://{host}")).ok()?;
        url.set_path(path.split('?').next()?);
        Some(url)
    }
}
