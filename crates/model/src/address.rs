//! Where an endpoint is. Its text may go further: see `destination`.

use std::net::IpAddr;

use http::Uri;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub host: String,
    pub port: Option<u16>,
    pub is_https: bool,
    pub locality: Locality,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Locality {
    ThisComputer,
    /// Another computer on the local network. What is sent to it has left this one.
    Network,
    Internet,
}

impl Address {
    /// Refuses a user, query or fragment, which could hold a key or disguise the host.
    pub fn parse(text: &str) -> Option<Self> {
        if text.contains(['@', '?', '#', '\\', '%']) {
            return None;
        }
        let uri: Uri = text.parse().ok()?;
        let is_https = match uri.scheme_str()? {
            "http" => false,
            "https" => true,
            _ => return None,
        };
        let host = uri.host().filter(|host| !host.is_empty())?.to_ascii_lowercase();
        let locality = match host.trim_matches(['[', ']']).parse() {
            Ok(ip) if IpAddr::is_loopback(&ip) => Locality::ThisComputer,
            Ok(IpAddr::V4(ip)) if ip.is_private() || ip.is_link_local() => Locality::Network,
            Ok(IpAddr::V6(ip)) if ip.is_unique_local() => Locality::Network,
            _ if host == "localhost" => Locality::ThisComputer,
            _ if host.ends_with(".local") => Locality::Network,
            _ => Locality::Internet,
        };
        Some(Self { host, port: uri.port_u16(), is_https, locality })
    }

    /// Whether others on the network could read what is sent to it.
    pub fn is_exposed(&self) -> bool {
        !self.is_https && self.locality != Locality::ThisComputer
    }
}

#[cfg(test)]
mod tests {
    use super::{Locality::*, *};

    #[test]
    fn only_a_loopback_address_is_this_computer() {
        for (text, locality) in [
            ("http://LocalHost:11434/v1", Some(ThisComputer)),
            ("http://127.0.0.1:8080", Some(ThisComputer)),
            ("http://[::1]:1234/v1/", Some(ThisComputer)),
            ("http://192.168.1.7:8080/v1", Some(Network)),
            ("http://gpu.local/v1", Some(Network)),
            ("https://localhost.example.org/v1", Some(Internet)),
            ("https://127.0.0.1.example.org", Some(Internet)),
            ("http://localhost@example.org", None),
            ("http://example.org\\.localhost", None),
            ("https://example.org/v1?key=abc", None),
            ("localhost:11434", None),
            ("file:///v1", None),
            ("", None),
        ] {
            assert_eq!(Address::parse(text).map(|it| it.locality), locality, "{text}");
        }
    }
}
