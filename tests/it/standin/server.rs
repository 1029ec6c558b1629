//! Listening on loopback: REST over TLS, and the gateway in the clear.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{any, get};
use axum::serve::{Listener, ListenerExt};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer};
use tokio_rustls::server::TlsStream;

use super::state::Discord;
use super::{gateway, rest};

/// It stops listening when dropped.
pub struct Server {
    pub address: SocketAddr,
    /// The certificate of the authority to trust, as PEM.
    pub authority: String,
    /// Dropping them stops the server.
    _tasks: JoinSet<io::Result<()>>,
}

impl Server {
    pub fn start(discord: &Discord) -> anyhow::Result<Self> {
        let (authority, acceptor) = certify()?;
        let (secure, clear) = (listen()?, listen()?);
        let address = secure.local_addr()?;
        discord.lock().gateway.url = format!("ws://{}", clear.local_addr()?);

        let rest = Router::new()
            .route("/attachments/{id}/{name}", get(rest::download))
            .fallback(any(rest::api))
            .layer(DefaultBodyLimit::max(25 << 20))
            .with_state(discord.clone());
        let gateway = Router::new().fallback(any(gateway::upgrade)).with_state(discord.clone());
        let secure = Tls { listener: secure, acceptor, handshakes: JoinSet::new() };
        let clear = clear.tap_io(|stream| drop(stream.set_nodelay(true)));
        let mut tasks = JoinSet::new();
        tasks.spawn(axum::serve(secure, rest).into_future());
        tasks.spawn(axum::serve(clear, gateway).into_future());
        Ok(Self { address, authority, _tasks: tasks })
    }
}

fn listen() -> io::Result<TcpListener> {
    let socket = TcpSocket::new_v4()?;
    socket.bind((Ipv4Addr::LOCALHOST, 0).into())?;
    socket.listen(4096)
}

/// A new authority, and a certificate from it for Discord's names.
fn certify() -> anyhow::Result<(String, TlsAcceptor)> {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "The stand-in's authority");
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate()?)?;

    let key = KeyPair::generate()?;
    let names = ["discord.com", "cdn.discordapp.com"].map(String::from);
    let certificate = CertificateParams::new(names)?.signed_by(&key, &authority)?;
    let key = PrivatePkcs8KeyDer::from(key.serialize_der());
    #[allow(deprecated, reason = "ring lacks post-quantum keys, which loopback does not need")]
    let mut config = ServerConfig::builder()
        .with_no_client_auth()
        .with_single_cert(vec![certificate.into()], key.into())?;
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok((authority.pem(), Arc::new(config).into()))
}

/// Shakes hands side by side, so that a slow client holds up no other.
struct Tls {
    listener: TcpListener,
    acceptor: TlsAcceptor,
    handshakes: JoinSet<io::Result<(TlsStream<TcpStream>, SocketAddr)>>,
}

impl Listener for Tls {
    type Io = TlsStream<TcpStream>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        loop {
            tokio::select! {
                (stream, peer) = Listener::accept(&mut self.listener) => {
                    let _ = stream.set_nodelay(true);
                    let handshake = self.acceptor.accept(stream);
                    self.handshakes.spawn(async move { Ok((handshake.await?, peer)) });
                }
                Some(finished) = self.handshakes.join_next() => {
                    if let Ok(Ok(connection)) = finished {
                        return connection;
                    }
                }
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}
