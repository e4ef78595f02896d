//! Each `sslmode` connects exactly where `psql` does.

use std::{fs, process::Command};

use rcgen::{BasicConstraints, CertificateParams, DnType, IsCa, KeyPair, date_time_ymd};
use tempfile::TempDir;

use crate::{
    common::{authority, binary},
    rig::Cluster,
};

const MODES: [&str; 6] = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];

fn named(common_name: &str, hosts: &[&str]) -> CertificateParams {
    let hosts: Vec<_> = hosts.iter().map(|host| host.to_string()).collect();
    let mut params = CertificateParams::new(hosts).unwrap();
    params.distinguished_name.push(DnType::CommonName, common_name);
    params
}

struct Bench {
    cluster: Cluster,

    folder: TempDir,
}

impl Bench {
    /// `access` is the first word of `pg_hba.conf`: `host`, `hostssl` or `hostnossl`.
    async fn serve(&mut self, access: &str, identity: Option<(String, &KeyPair)>) {
        self.cluster.crash();
        self.cluster.write("pg_hba.conf", &format!("{access} all all 127.0.0.1/32 trust"));
        self.cluster
            .write("postgresql.auto.conf", &format!("fsync = off\nssl = {}", identity.is_some()));
        if let Some((certificate, key)) = identity {
            self.cluster.write("server.crt", &certificate);
            self.cluster.write("server.key", &key.serialize_pem());
        }
        self.cluster.start().await;
    }

    /// The modes that connect, with this root certificate.
    fn modes(&self, root: Option<&str>) -> Vec<&str> {
        let file = self.folder.path().join("root.pem");
        match root {
            Some(root) => fs::write(&file, root).unwrap(),
            None => _ = fs::remove_file(&file),
        }
        let connects = |mode: &&str| {
            let url = format!("{}?sslmode={mode}&sslrootcert=root.pem", self.cluster.url());
            let run = |command: &mut Command| command.current_dir(&self.folder).output().unwrap();
            let theirs = run(Command::new("psql").args([&url, "-Xc", ""])).status.success();
            let ours = run(binary().args(["copy", "--from", &url, "--to", "none.db"])).stderr;
            let ours = String::from_utf8(ours).unwrap();
            // Only one who has connected finds the database empty.
            assert_eq!(ours.contains("there is no store"), theirs, "{mode}: {ours}");
            theirs
        };
        MODES.into_iter().filter(connects).collect()
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn each_sslmode_connects_where_libpq_does() {
    let mut bench = Bench { cluster: Cluster::new(), folder: TempDir::new().unwrap() };
    let (ours, stranger, key) =
        (authority("ours"), authority("other"), KeyPair::generate().unwrap());
    let (root, other_root) = (ours.pem(), stranger.pem());
    let signed =
        |params: CertificateParams| Some((params.signed_by(&key, &ours).unwrap().pem(), &key));
    let good = || named("database", &["127.0.0.1"]);

    bench.serve("host", None).await;
    assert_eq!(bench.modes(Some(&root)), MODES[..3]);
    bench.serve("hostnossl", signed(good())).await;
    assert_eq!(bench.modes(Some(&root)), MODES[..3]);

    bench.serve("hostssl", signed(good())).await;
    assert_eq!(bench.modes(Some(&root)), MODES[1..]);
    assert_eq!(bench.modes(None), MODES[1..4]);
    assert_eq!(bench.modes(Some(&other_root)), MODES[..0]);

    bench.serve("hostssl", signed(named("127.0.0.1", &["127.0.0.2"]))).await;
    assert_eq!(bench.modes(Some(&root)), MODES[1..5]);
    bench.serve("hostssl", signed(named("127.0.0.1", &[]))).await;
    assert_eq!(bench.modes(Some(&root)), MODES[1..]);

    // Its own root, as PostgreSQL's manual makes one.
    let mut own = named("127.0.0.1", &[]);
    own.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    for (last_year, modes) in [(4000, &MODES[1..]), (2001, &[])] {
        own.not_after = date_time_ymd(last_year, 1, 1);
        let certificate = own.self_signed(&key).unwrap().pem();
        bench.serve("hostssl", Some((certificate.clone(), &key))).await;
        assert_eq!(bench.modes(Some(&certificate)), modes);
    }
}
