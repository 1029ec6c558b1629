//! `deploy/` under a real systemd, in a container. `tests/systemd-trial.sh` runs these.

use std::process::Stdio;
use std::time::Duration;

use tokio::process::{Child, Command};

use crate::play::{ATTACK, board, turn};
use crate::standin::{Player, Setup, TOKEN, World};

const BOOT_TRIES: u32 = 120;

/// A booted Debian that shares only the network, and forgets everything when it is dropped.
struct Machine {
    container: Child,
    init: String,
}

impl Machine {
    /// The releases are in `/root/new` and `/root/old`, with settings that lead to the stand-in.
    async fn boot(world: &World) -> Self {
        let setting = |name| std::env::var(name).expect("tests/systemd-trial.sh sets it");
        let container = Command::new("systemd-nspawn")
            .args(["--boot", "--volatile=overlay", "--register=no", "--keep-unit"])
            .args(["--quiet", "--console=passive", "--kill-signal=SIGKILL"])
            .arg(format!("--directory={}", setting("TRIAL_ROOT")))
            .arg(format!("--bind-ro={}:/mnt/new", setting("TRIAL_NEW")))
            .arg(format!("--bind-ro={}:/mnt/old", setting("TRIAL_OLD")))
            .stdin(Stdio::null())
            .spawn()
            .expect("systemd-nspawn is installed");
        let mut machine = Self { container, init: String::new() };
        machine.await_systemd().await;
        let (address, authority) = world.stand_in();
        machine
            .must(&format!(
                "echo '{authority}' >/etc/authority.pem && cp -r /mnt/new /mnt/old /root &&
                 printf 'DISCORD_ADDRESS={address}\nDISCORD_CA_FILE=/etc/authority.pem\n' |
                 tee -a /root/new/.env.example /root/old/.env.example"
            ))
            .await;
        machine
    }

    async fn await_systemd(&mut self) {
        let parent = self.container.id().expect("the container runs").to_string();
        for _ in 0..BOOT_TRIES {
            let init = Command::new("pgrep").args(["-x", "-P", &parent, "systemd"]).output();
            let init = init.await.expect("pgrep is installed").stdout;
            self.init = String::from_utf8_lossy(&init).trim().to_owned();
            if !self.init.is_empty() && self.run("systemctl is-system-running").await.is_ok() {
                return;
            }
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
        panic!("systemd did not come up");
    }

    /// Runs a line of shell inside, as root, and returns all that it wrote.
    async fn run(&self, line: &str) -> Result<String, String> {
        let output = Command::new("nsenter")
            .args(["--all", "--target", &self.init, "sh", "-c", &format!("exec 2>&1; {line}")])
            .env_clear()
            .env("PATH", "/usr/local/bin:/usr/sbin:/usr/bin")
            .output();
        let output = output.await.expect("nsenter is installed");
        let text = String::from_utf8_lossy(&output.stdout).into_owned();
        if output.status.success() { Ok(text) } else { Err(text) }
    }

    async fn must(&self, line: &str) -> String {
        self.run(line).await.unwrap_or_else(|output| panic!("`{line}` failed:\n{output}"))
    }

    /// Runs a line that starts the bot, and waits until it has logged in.
    async fn start(&self, world: &World, line: &str) {
        world.gateway(|it| it.last_login = None);
        self.must(line).await;
        world.connected().await;
    }

    async fn assert_quiet_log(&self) {
        let log = self.must("journalctl --unit wildclash --output cat").await;
        assert!(log.contains("INFO"), "{log}");
        assert!(!["WARN", "ERROR", TOKEN].iter().any(|it| log.contains(it)), "{log}");
    }
}

impl Drop for Machine {
    /// Told to stop, `systemd-nspawn` kills all that is inside, and removes its mounts.
    fn drop(&mut self) {
        if let Some(id) = self.container.id() {
            std::process::Command::new("kill").arg(id.to_string()).status().expect("it is told");
        }
    }
}

fn set_token(file: &str) -> String {
    format!("sed -i 's/^DISCORD_TOKEN=$/DISCORD_TOKEN={TOKEN}/' {file}")
}

async fn attack(player: &Player) {
    player.press_on(&turn(player).await, ATTACK).await.assert_says(" attacked");
}

#[tokio::test]
#[ignore = "needs root and a container: run tests/systemd-trial.sh"]
async fn a_fresh_install_plays_in_its_sandbox_backs_up_and_restores() {
    let world = World::new(Setup::default());
    let (machine, ada) = (Machine::boot(&world).await, world.player("Ada"));

    let refusal = machine.run("/root/new/deploy/install.sh").await.unwrap_err();
    assert!(refusal.contains("DISCORD_TOKEN"), "{refusal}");
    machine.must(&set_token("/etc/wildclash.env")).await;
    machine.start(&world, "/root/new/deploy/install.sh").await;
    ada.run("start").await;
    board(&ada, "a picture", |board| !board.files.is_empty()).await;

    let status = "cat /proc/$(systemctl show wildclash --property MainPID --value)/status";
    let status = machine.must(status).await;
    for confined in ["Seccomp:\t2", "NoNewPrivs:\t1", "CapBnd:\t0000000000000000"] {
        assert!(status.contains(confined), "{status}");
    }
    machine.must("systemctl is-active wildclash-backup.timer && wildclashctl check").await;
    machine.must("systemctl start wildclash-backup && systemctl stop wildclash").await;
    machine.must("wildclashctl restore /var/lib/wildclash/backups/*.db").await;
    machine.start(&world, "systemctl start wildclash").await;

    attack(&ada).await;
    machine.assert_quiet_log().await;
}

#[tokio::test]
#[ignore = "needs root and a container: run tests/systemd-trial.sh"]
async fn an_upgrade_keeps_the_settings_and_a_battle_under_way() {
    let world = World::new(Setup::default());
    let (machine, ada) = (Machine::boot(&world).await, world.player("Ada"));
    machine.must(&set_token("/root/old/.env.example")).await;
    machine.start(&world, "/root/old/deploy/install.sh").await;
    ada.run("start").await;
    let old_board = turn(&ada).await;
    let settings = machine.must("cat /etc/wildclash.env").await;
    // What the earlier version got wrong is not on trial.
    world.take_problems();

    machine.start(&world, "/root/new/deploy/install.sh").await;

    ada.press_on(&old_board, ATTACK).await.assert_says(" attacked");
    assert!(machine.must("wildclash --version").await.contains(env!("CARGO_PKG_VERSION")));
    assert_eq!(machine.must("cat /etc/wildclash.env").await, settings);
    machine.must("ls /var/lib/wildclash/wildclash.db.before-*").await;
    machine.must("systemctl start wildclash-backup").await;
    machine.assert_quiet_log().await;
}
