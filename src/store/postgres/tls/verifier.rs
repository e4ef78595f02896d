//! Checks as much of a server's certificate as the mode asks for.
//!
//! PostgreSQL's manual has people make certificates that the web's rules forbid: one that is its
//! own root, one with its host only in the common name, one of version 1. libpq takes them.

use rustls::{
    CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, ServerName, UnixTime},
    server::ParsedCertificate,
};
use x509_cert::{
    Certificate, TbsCertificate,
    der::{Decode, Encode, oid::db::rfc4519::COMMON_NAME},
    ext::pkix::SubjectAltName,
};

#[derive(Debug)]
pub struct Verifier {
    /// With none, any certificate will do.
    roots: Option<Vec<CertificateDer<'static>>>,
    anchors: RootCertStore,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    pub fn new(
        roots: Option<Vec<CertificateDer<'static>>>,
        checks_name: bool,
        provider: &CryptoProvider,
    ) -> Self {
        let mut anchors = RootCertStore::empty();
        anchors.add_parsable_certificates(roots.iter().flatten().cloned());
        Self { roots, anchors, checks_name, algorithms: provider.signature_verification_algorithms }
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        host: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        let (parsed, fields) = (ParsedCertificate::try_from(certificate)?, fields(certificate)?);
        if roots.contains(certificate) {
            check_dates(&fields, now)?;
        } else {
            let (anchors, algorithms) = (&self.anchors, self.algorithms.all);
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                anchors,
                intermediates,
                now,
                algorithms,
            )?;
        }
        if self.checks_name && !has_only_common_name(&fields, &host.to_str()) {
            verify_server_name(&parsed, host)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = fields(certificate)?.subject_public_key_info.to_der();
        let key = key.map_err(|_| CertificateError::BadEncoding)?.into();
        crypto::verify_tls13_signature_with_raw_key(message, &key, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

fn fields(certificate: &[u8]) -> Result<TbsCertificate, CertificateError> {
    let certificate = Certificate::from_der(certificate);
    Ok(certificate.map_err(|_| CertificateError::BadEncoding)?.tbs_certificate)
}

fn check_dates(fields: &TbsCertificate, now: UnixTime) -> Result<(), CertificateError> {
    if now.as_secs() < fields.validity.not_before.to_unix_duration().as_secs() {
        Err(CertificateError::NotValidYet)
    } else if now.as_secs() > fields.validity.not_after.to_unix_duration().as_secs() {
        Err(CertificateError::Expired)
    } else {
        Ok(())
    }
}

/// Whether the certificate has no alternative names, and `host` as its common name.
fn has_only_common_name(fields: &TbsCertificate, host: &str) -> bool {
    let mut subject = fields.subject.0.iter().flat_map(|part| part.0.iter());
    let name = subject.find(|attribute| attribute.oid == COMMON_NAME);
    let wildcard = host.split_once('.').map(|(_, domain)| format!("*.{domain}"));
    let mut patterns = [Some(host), wildcard.as_deref()].into_iter().flatten();
    matches!(fields.get::<SubjectAltName>(), Ok(None))
        && name.is_some_and(|name| {
            patterns.any(|pattern| name.value.value().eq_ignore_ascii_case(pattern.as_bytes()))
        })
}
