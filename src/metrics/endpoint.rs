//! `/healthz` and `/metrics`, served at `METRICS_ADDR`.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use tokio::net::TcpListener;
use tokio::time::timeout;

use super::METRICS;
use crate::store::Store;
use crate::store::health;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
#[error(
    "cannot listen on METRICS_ADDR ({0}): set it to a free port on this machine, or leave it out"
)]
pub struct CannotListen(#[from] io::Error);

/// A port that is taken but not yet answered, so that a clash is found before Discord is asked.
pub struct Endpoint {
    listener: TcpListener,
    address: SocketAddr,
}

impl Endpoint {
    pub async fn bind(address: SocketAddr) -> Result<Self, CannotListen> {
        let listener = TcpListener::bind(address).await?;
        Ok(Self { address: listener.local_addr()?, listener })
    }

    /// Answers until the process ends.
    pub fn spawn(self, store: Store) {
        tracing::info!("metrics are at http://{}/metrics", self.address);
        let routes = Router::new().route("/healthz", get(healthz)).route("/metrics", get(metrics));
        tokio::spawn(axum::serve(self.listener, routes.with_state(store)).into_future());
    }
}

async fn healthz(State(store): State<Store>) -> (StatusCode, String) {
    let trouble = match timeout(DATABASE_TIMEOUT, health::try_storing(&store)).await {
        Ok(Err(error)) => format!("no move can be stored: {error}"),
        Err(_) => "the database does not answer".to_owned(),
        Ok(Ok(())) if METRICS.connected.get() == 0 => "not connected to Discord".to_owned(),
        Ok(Ok(())) => return (StatusCode::OK, "ok\n".to_owned()),
    };
    (StatusCode::SERVICE_UNAVAILABLE, trouble + "\n")
}

async fn metrics(State(store): State<Store>) -> Result<impl IntoResponse, StatusCode> {
    if let Some((open, timed)) = battles(&store).await {
        METRICS.battles.set(open);
        METRICS.timed_battles.set(timed);
    }
    let mut text = String::new();
    encode(&mut text, &METRICS.registry()).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], text))
}

async fn battles(store: &Store) -> Option<(i64, i64)> {
    let counted = async { health::battles(&mut *store.read().await?).await };
    timeout(DATABASE_TIMEOUT, counted).await.ok()?.ok()
}
