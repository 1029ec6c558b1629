//! The floor: what a request costs a poise bot that does nothing but reply with one embed.

use crate::rig::Rig;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context as _, Error, Result, ensure};
use poise::CreateReply;
use serenity::all::{ClientBuilder, CreateEmbed, GatewayIntents, HttpBuilder};

use crate::crowd::drum;
use crate::rig::Bench;
use crate::standin::TOKEN;
use crate::window::{Reading, Usage};

/// Long enough for its connections to be open.
const WARM_UP: Duration = Duration::from_secs(1);

/// Starts this program as the floor.
pub async fn start(bench: &Bench) -> Result<Rig> {
    let mut rig = bench.rig()?;
    rig.world.launch.program = std::env::current_exe()?;
    rig.world.launch.arguments = vec!["floor".to_owned()];
    rig.world.start_bot().await;
    Ok(rig)
}

/// Sends it `rate` commands a second.
pub async fn measure(rig: &Rig, rate: f64, length: Duration) -> Result<Usage> {
    let player = rig.world.player("Ada");
    let command = |_| player.run("reply").send();
    drum(rate, WARM_UP, command).await;
    let start = Reading::take(rig)?;
    let tally = drum(rate, length, command).await;
    let usage = start.until_now(rig)?;
    ensure!(tally.unanswered == 0, "the floor left {} commands unanswered", tally.unanswered);
    Ok(usage)
}

/// It has only the stand-in's token, and trusts only the stand-in's authority.
#[tokio::main]
pub async fn serve() -> Result<()> {
    let setting = |name| std::env::var(name).context("only the steady scenario starts the floor");
    let address: SocketAddr = setting("DISCORD_ADDRESS")?.parse()?;
    let authority = std::fs::read(setting("DISCORD_CA_FILE")?)?;
    let client = reqwest::Client::builder()
        .use_rustls_tls()
        .no_proxy()
        .resolve("discord.com", address)
        .tls_built_in_root_certs(false)
        .add_root_certificate(reqwest::Certificate::from_pem(&authority)?)
        .build()?;
    let http = HttpBuilder::new(TOKEN).client(client).build();
    http.set_application_id(http.get_current_application_info().await?.id);
    poise::builtins::register_globally(&http, &[reply()]).await?;
    let gateway = http.get_bot_gateway().await?;

    let framework = poise::Framework::builder()
        .options(poise::FrameworkOptions { commands: vec![reply()], ..Default::default() })
        .initialize_owners(false)
        .setup(|_, _, _| Box::pin(async { Ok(()) }))
        .build();
    let builder = ClientBuilder::new_with_http(http, GatewayIntents::empty());
    let mut client = builder.framework(framework).await?;
    // serenity falls back on the real gateway if its own look-up fails.
    *client.ws_url.lock().await = gateway.url;
    Ok(client.start().await?)
}

/// Replies with one embed
#[poise::command(slash_command, install_context = "Guild")]
async fn reply(ctx: poise::Context<'_, (), Error>) -> Result<()> {
    let embed = CreateEmbed::new().title("The floor").description("This is all that it does.");
    ctx.send(CreateReply::default().embed(embed)).await?;
    Ok(())
}
