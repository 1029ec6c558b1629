//! Ctrl-C, and the SIGTERM that a service manager sends.

use std::io;

use tokio_util::sync::CancellationToken;

/// A token that is cancelled by the first such signal from now on.
pub fn listen() -> io::Result<CancellationToken> {
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()?];

    let stop = CancellationToken::new();
    for mut signal in signals {
        let stop = stop.clone();
        tokio::spawn(async move {
            signal.recv().await;
            stop.cancel();
        });
    }
    Ok(stop)
}

/// Drops `work` at a signal, which lets it clear away its half-written files.
pub async fn or_interrupted(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let finished = listen()?.run_until_cancelled_owned(work).await;
    finished.unwrap_or_else(|| Err(anyhow::anyhow!("interrupted, with no file left half written")))
}
