//! TLS and mutual TLS. Each handshake uses the latest files that were good together.

use std::{io, sync::Arc, time::Duration};

use rustls::{
    InconsistentKeys, RootCertStore, ServerConfig,
    crypto::{CryptoProvider, ring},
    pki_types::{
        CertificateDer, PrivateKeyDer,
        pem::{self, PemObject},
    },
    server::{WebPkiClientVerifier, danger::ClientCertVerifier},
};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    time::timeout,
};
use tokio_rustls::{TlsAcceptor, server::TlsStream};

use super::Options;
use crate::{
    files::decode_lossy,
    reloading::{File, FileError, Reloading},
};

const TIME_FOR_HANDSHAKE: Duration = Duration::from_secs(10);

pub type Tls = Reloading<TlsAcceptor>;

pub fn open(options: &Options) -> Result<Option<Arc<Tls>>, FileError> {
    let (Some(chain), Some(key)) = (&options.tls_cert, &options.tls_key) else { return Ok(None) };
    let pair = [("--tls-cert", chain.as_path()), ("--tls-key", key.as_path())];
    let client_ca = options.tls_client_ca.as_deref().map(|path| ("--tls-client-ca", path));
    let parse = |files: &[File]| acceptor(&files[0], &files[1], files.get(2));
    Reloading::open(pair.into_iter().chain(client_ca), parse).map(Some)
}

pub async fn handshake<Socket: AsyncRead + AsyncWrite + Unpin>(
    tls: &Tls,
    socket: Socket,
) -> io::Result<TlsStream<Socket>> {
    let accept = tls.now().accept(socket);
    timeout(TIME_FOR_HANDSHAKE, accept).await?
}

/// It has its own cache of sessions, so none resumes that an authority now removed had vouched for.
fn acceptor(chain: &File, key: &File, client_ca: Option<&File>) -> Result<TlsAcceptor, FileError> {
    #[expect(deprecated, reason = "ring lacks post-quantum algorithms, but tonic uses it already")]
    let provider = Arc::new(ring::default_provider());
    let verifier = match client_ca {
        Some(authorities) => verifier(authorities, provider.clone())?,
        None => WebPkiClientVerifier::no_client_auth(),
    };
    let mut config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .expect("ring has the default versions")
        .with_client_cert_verifier(verifier)
        .with_single_cert(certificates(chain)?, private_key(key)?)
        .map_err(|error| match error {
            rustls::Error::InconsistentKeys(InconsistentKeys::KeyMismatch) => {
                key.fault("it is not the key of the first certificate in --tls-cert")
            }
            rustls::Error::InvalidCertificate(cause) => {
                chain.fault(format!("its first certificate is not valid X.509 v3 ({cause})"))
            }
            _ => key.fault("it must be an RSA (2048 to 4096 bits), P-256, P-384 or Ed25519 key"),
        })?;
    config.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
    Ok(Arc::new(config).into())
}

fn verifier(
    authorities: &File,
    provider: Arc<CryptoProvider>,
) -> Result<Arc<dyn ClientCertVerifier>, FileError> {
    let mut roots = RootCertStore::empty();
    for certificate in certificates(authorities)? {
        roots.add(certificate).map_err(|error| authorities.fault(error))?;
    }
    let verifier = WebPkiClientVerifier::builder_with_provider(roots.into(), provider);
    verifier.build().map_err(|error| authorities.fault(error))
}

fn certificates(file: &File) -> Result<Vec<CertificateDer<'static>>, FileError> {
    let text = decode_lossy(&file.bytes);
    let all = CertificateDer::pem_slice_iter(text.as_bytes()).collect::<Result<Vec<_>, _>>();
    all.and_then(|all| if all.is_empty() { Err(pem::Error::NoItemsFound) } else { Ok(all) })
        .map_err(|error| pem_fault(file, &error, "certificate"))
}

fn private_key(file: &File) -> Result<PrivateKeyDer<'static>, FileError> {
    PrivateKeyDer::from_pem_slice(decode_lossy(&file.bytes).as_bytes())
        .map_err(|error| pem_fault(file, &error, "unencrypted private key"))
}

/// In other words than the parser's, which can quote a line of a private key.
fn pem_fault(file: &File, error: &pem::Error, wanted: &str) -> FileError {
    match error {
        pem::Error::NoItemsFound => file.fault(format!("it holds no {wanted} in PEM")),
        _ => file.fault("its PEM is damaged, encrypted or cut short"),
    }
}
