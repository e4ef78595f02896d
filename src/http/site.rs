//! The addresses at which the page can be reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use http::{Request, header::HOST, uri::Authority};
use tonic::body::Body;

use super::asset::Asset;

/// Where the page is served.
#[derive(Clone, Copy)]
pub struct Site {
    pub listener: SocketAddr,
}

impl Site {
    /// The address to open: one that works on other devices too, if there is one.
    pub fn address(self) -> SocketAddr {
        let loopback = SocketAddr::from((Ipv4Addr::LOCALHOST, self.listener.port()));
        let local = if self.listener.ip().is_unspecified() { loopback } else { self.listener };
        self.network_address().unwrap_or(local)
    }

    /// The address that another device can use, if there is one. A home's or a school's network is
    /// preferred to the ranges that VPNs and containers tend to take.
    fn network_address(self) -> Option<SocketAddr> {
        let (ip, port) = (self.listener.ip().to_canonical(), self.listener.port());
        if !ip.is_unspecified() {
            return (!ip.is_loopback()).then_some(self.listener);
        }
        let interfaces = if_addrs::get_if_addrs().ok()?;
        let usable = interfaces.iter().filter(|interface| interface.is_oper_up());
        likeliest(usable.map(if_addrs::Interface::ip)).map(|ip| SocketAddr::new(ip, port))
    }

    /// A page that was opened as `localhost` cannot put that name in an invitation, and asks for a
    /// better one. A page that was opened by any other name has one, and is told nothing.
    pub(super) fn description(self, request: &Request<Body>) -> Asset {
        let address = is_for_loopback(request).then(|| self.network_address()).flatten();
        let description = serde_json::json!({
            "loopbackOnly": self.listener.ip().to_canonical().is_loopback(),
            "networkAddress": address.map(|address| address.to_string()),
        });
        Asset::json(&description)
    }
}

fn is_for_loopback(request: &Request<Body>) -> bool {
    let header = || Authority::try_from(request.headers().get(HOST)?.as_bytes()).ok();
    request.uri().authority().cloned().or_else(header).is_some_and(|authority| {
        let host = authority.host().trim_matches(['[', ']']);
        let is_local = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified();
        host.rsplit('.').next() == Some("localhost") || host.parse().is_ok_and(is_local)
    })
}

fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Option<IpAddr> {
    let rank = |address| match address {
        IpAddr::V4(ip) if ip.is_loopback() || ip.is_link_local() => None,
        IpAddr::V4(ip) => Some(match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ => 2,
        }),
        IpAddr::V6(_) => None,
    };
    addresses.filter_map(|address| Some((rank(address)?, address))).min().map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_names_the_home_network() {
        let best = |list: &str| likeliest(list.split(' ').map(|ip| ip.parse().unwrap()));
        let address = |ip: &str| ip.parse().ok();
        assert_eq!(best("127.0.0.1 172.17.0.1 10.8.0.2 192.168.1.7"), address("192.168.1.7"));
        assert_eq!(best("172.17.0.1 10.20.0.5 fd00::2"), address("10.20.0.5"));
        assert_eq!(best("169.254.3.3 172.20.10.2"), address("172.20.10.2"));
        assert_eq!(best("127.0.0.1 ::1 169.254.3.3"), None);
    }

    #[test]
    fn a_listener_on_one_address_is_reached_there_or_not_at_all() {
        let reach = |at: &str| Site { listener: at.parse().unwrap() }.network_address();
        assert_eq!(reach("192.168.1.7:80"), "192.168.1.7:80".parse().ok());
        assert_eq!(reach("127.0.0.1:80"), None);
        assert_eq!(reach("[::1]:80"), None);
    }
}
