//! PgBouncer before the database, and nginx before the replicas.

use rustix::process::Signal;
use tokio_postgres::Config;

use super::daemon::{Daemon, Home, free_port};

pub struct Proxy {
    /// What callers use in place of what it stands before.
    pub address: String,
    _daemon: Daemon,
    _home: Home,
}

/// In transaction mode, with so few sessions that every client gets another's. It logs in under
/// the service's own name, which makes it as hard as can be to tell from a direct connection.
pub async fn pgbouncer(url: &str) -> Proxy {
    let (home, port, database) = (Home::new(), free_port(), url.parse::<Config>().unwrap());
    let (name, database_port) = (database.get_dbname().unwrap(), database.get_ports()[0]);
    let password = String::from_utf8_lossy(database.get_password().unwrap_or(b"none"));
    let settings = format!(
        "[databases]
games = host=127.0.0.1 port={database_port} dbname={name} user=postgres password={password} application_name=snakeladder
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
server_login_retry = 1
"
    );
    home.write("pgbouncer.ini", &settings);
    let daemon = home.start("pgbouncer pgbouncer.ini", port, Signal::KILL).await;
    let address = format!("postgres://postgres@127.0.0.1:{port}/games");
    Proxy { address, _daemon: daemon, _home: home }
}

pub async fn nginx(replicas: &[String]) -> Proxy {
    let (home, port) = (Home::new(), free_port());
    let servers: String =
        replicas.iter().map(|at| format!("server {at} fail_timeout=1s;")).collect();
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    let settings = format!(
        "daemon off; master_process off; pid pid; error_log stderr; events {{}}
         http {{
             access_log off; {folders}
             upstream replicas {{ {servers} keepalive 64; }}
             server {{ listen 127.0.0.1:{port} http2; location / {{ grpc_pass grpc://replicas; }} }}
         }}"
    );
    home.write("nginx.conf", &settings);
    let daemon = home.start("nginx -e stderr -p . -c nginx.conf", port, Signal::KILL).await;
    Proxy { address: format!("127.0.0.1:{port}"), _daemon: daemon, _home: home }
}
