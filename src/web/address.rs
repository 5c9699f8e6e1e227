//! The game's own address. It is a good guess and never a fact, so it is only ever shown as text.

use url::{Host, Url};

use super::link::Link;

/// Where a request says that it went.
#[derive(Default)]
pub struct Origin<'a> {
    pub is_https: bool,
    pub host: &'a [u8],
    pub path: &'a [u8],
    /// The administrator's word, which overrides the rest.
    pub fixed: Option<String>,
}

/// The whole address of one page.
pub struct Address {
    pub text: String,
    /// Whether only this machine can open it.
    pub is_local: bool,
}

impl Origin<'_> {
    pub fn address_of(&self, link: &Link) -> Option<Address> {
        let mut url = match &self.fixed {
            Some(fixed) => Url::parse(fixed).ok()?,
            None => self.requested()?,
        };
        if !["http", "https"].contains(&url.scheme()) || !url.username().is_empty() || url.password().is_some() {
            return None;
        }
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
        let host = str::from_utf8(self.host).ok().filter(|host| !host.contains(['/', '\\', '?', '#']))?;
        let path = str::from_utf8(self.path).ok().filter(|path| path.starts_with('/'))?;
        let mut url = Url::parse(&format!("{}://{host}", if self.is_https { "https" } else { "http" })).ok()?;
        url.set_path(path.split('?').next()?);
        Some(url)
    }
}
