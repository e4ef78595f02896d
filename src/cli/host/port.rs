//! Finds a port that nothing else answers on.

use std::{
    io::ErrorKind,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, TcpListener},
};

const USUAL: u16 = 8100;
const MAX_TRIED: usize = 20;

/// One from `preferred` on, or else 0, which has the system choose.
pub fn first_free(ip: IpAddr, preferred: Option<u16>) -> u16 {
    let mut ports = (preferred.unwrap_or(USUAL)..=u16::MAX).take(MAX_TRIED);
    ports.find(|port| is_free(ip, *port)).unwrap_or(0)
}

/// Another program can have the port on `localhost` alone, and would then get the host's link.
fn is_free(ip: IpAddr, port: u16) -> bool {
    [ip, Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()].into_iter().all(|ip| {
        let refusal = TcpListener::bind((ip, port)).err().map(|error| error.kind());
        !matches!(refusal, Some(ErrorKind::AddrInUse | ErrorKind::PermissionDenied))
    })
}
