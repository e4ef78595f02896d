//! Finds the address that a request came from, through the proxies that the operator trusts.

use std::net::{IpAddr, SocketAddr};

use http::HeaderMap;
use ipnet::IpNet;

use crate::workers::ClientAddress;

#[derive(Default)]
pub struct TrustedProxies(pub Vec<IpNet>);

impl TrustedProxies {
    /// Each proxy adds its own peer to the end of `X-Forwarded-For`, and a caller can write the
    /// rest. So the list is read backwards, for as long as whoever wrote the entry is trusted.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> ClientAddress {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let entries = lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b','));
        let (mut hops, mut client) = (entries.map_while(parse_hop), peer);
        while self.0.iter().any(|proxies| proxies.contains(&client.to_canonical()))
            && let Some(hop) = hops.next()
        {
            client = hop;
        }
        client.into()
    }
}

/// Some proxies add the port.
fn parse_hop(entry: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(entry).ok()?.trim();
    text.parse().or_else(|_| text.parse().map(|socket: SocketAddr| socket.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> ClientAddress {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn only_what_a_trusted_proxy_added_is_believed() {
        let proxies = TrustedProxies(vec!["10.0.0.0/8".parse().unwrap()]);
        for (peer, lines, client) in [
            ("192.0.2.1", &["192.0.2.9"][..], "192.0.2.1"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("::ffff:10.0.0.1", &["192.0.2.9"], "192.0.2.9"),
            ("10.0.0.1", &["192.0.2.7, 192.0.2.9:4711"], "192.0.2.9"),
            ("10.0.0.1", &["192.0.2.7", "192.0.2.9,10.0.0.2"], "192.0.2.9"),
            ("10.0.0.1", &["junk, [2001:db8::1]:443"], "2001:db8::1"),
            ("10.0.0.1", &["192.0.2.7, unknown"], "10.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", line.parse().unwrap());
            }
            let found = proxies.client(peer.parse().unwrap(), &headers);
            assert!(found == address(client), "{peer} with {lines:?}");
        }
    }

    #[test]
    fn an_address_is_a_whole_one_in_ipv4_and_a_64_in_ipv6() {
        assert!(address("2001:db8:0:1::1") == address("2001:db8:0:1:ffff::2"));
        assert!(address("2001:db8:0:1::1") != address("2001:db8:0:2::1"));
        assert!(address("::ffff:192.0.2.1") == address("192.0.2.1"));
        assert!(address("::ffff:192.0.2.1") != address("::ffff:192.0.2.2"));
    }
}
