//! A network between a client and the service, which a test can break.

use std::{
    io::{Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::Arc,
    thread,
};

use parking_lot::Mutex;

pub struct Relay {
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
}

struct State {
    service: SocketAddr,
    clients: Vec<TcpStream>,
    loses_replies: bool,
}

impl Relay {
    pub fn to(service: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = State { service, clients: Vec::new(), loses_replies: false };
        let (address, state) = (listener.local_addr().unwrap(), Arc::new(Mutex::new(state)));
        let shared = state.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Ok(service) = TcpStream::connect(shared.lock().service) else { continue };
                shared.lock().clients.push(client.try_clone().unwrap());
                pump(client.try_clone().unwrap(), service.try_clone().unwrap(), || false);
                let shared = shared.clone();
                pump(service, client, move || shared.lock().loses_replies);
            }
        });
        Self { address, state }
    }

    pub fn lose_replies(&self) {
        self.state.lock().loses_replies = true;
    }

    /// Cuts every connection. New ones work, and lead to `service`.
    pub fn reconnect_to(&self, service: SocketAddr) {
        let mut state = self.state.lock();
        state.clients.drain(..).for_each(|client| drop(client.shutdown(Shutdown::Both)));
        (state.service, state.loses_replies) = (service, false);
    }
}

fn pump(mut from: TcpStream, mut to: TcpStream, is_lost: impl Fn() -> bool + Send + 'static) {
    thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut bytes)
            && (is_lost() || to.write_all(&bytes[..count]).is_ok())
        {}
        to.shutdown(Shutdown::Both)
    });
}
