use super::*;

fn folder_with(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

fn settings(file: impl AsRef<[u8]>) -> Result<Settings, Error> {
    let environment = HashMap::from([("DATA_DIR".into(), "/var".into())]);
    Settings::read(folder_with(&[(".env", file.as_ref())]).path(), environment)
}

fn discord(file: &str) -> Result<Discord, Error> {
    settings(file)?.discord()
}

#[test]
fn a_token_is_found_however_it_was_pasted() {
    for file in [
        "DISCORD_TOKEN=a.b-c",
        "\u{feff}DISCORD_TOKEN=a.b-c\r\n\r\n# Done.\r\n",
        "# Old Macs\rDISCORD_TOKEN=a.b-c\r",
        "DISCORD_TOKEN = \"a.b-c\" # mine",
        "DISCORD_TOKEN='Bot a.b-c'",
        "export DISCORD_TOKEN=a.b-c # mine",
        "DISCORD_TOKEN=“a.b-c”\u{a0}",
        "DISCORD_TOKEN=a.b-c\nDISCORD_GUILD_ID=\nDISCORD_TOKEN=",
    ] {
        assert_eq!(discord(file).unwrap().token.expose(), "a.b-c", "{file:?}");
    }
}

#[test]
fn an_error_names_the_place_and_never_the_value() {
    let error = |file| discord(file).unwrap_err().to_string();

    assert_eq!(error("\r\nsecret.token"), format!("line 2 of .env {}", Flaw::Syntax));
    assert!(error("DISCORD_TOKEN=").starts_with("DISCORD_TOKEN is not set"));
    assert!(
        error("DISCORD_TOKEN=t\nDISCORD_GUILD_ID=secret")
            .starts_with("DISCORD_GUILD_ID is not valid")
    );
    assert!(!error("DISCORD_TOKEN=my secret").contains("secret"));
}

#[test]
fn a_port_alone_serves_metrics_to_this_machine_only() {
    let address = |value| settings(format!("METRICS_ADDR={value}"))?.metrics();

    assert_eq!(address("9184").unwrap(), "127.0.0.1:9184".parse().ok());
    assert_eq!(address("localhost:9184").unwrap(), "127.0.0.1:9184".parse().ok());
    assert_eq!(address("[::]:9184").unwrap(), "[::]:9184".parse().ok());
    assert_eq!(address("").unwrap(), None);
    assert!(address("yes").is_err());
}

#[test]
fn every_name_in_the_example_is_known_and_a_misspelt_one_is_not() {
    let example = include_str!("../../.env.example")
        .lines()
        .map(|line| line.strip_prefix('#').filter(|rest| !rest.starts_with(' ')).unwrap_or(line));
    let names = |file: &str| settings(file).unwrap().check_names();

    names(&example.collect::<Vec<_>>().join("\n")).unwrap();
    assert!(matches!(names("log_format=json\nDATABSE_URL=x"), Err(Error::UnknownName(2))));
}

#[test]
fn half_a_stand_in_is_refused_lest_a_test_reach_discord() {
    assert!(matches!(discord("DISCORD_TOKEN=t\nDISCORD_CA_FILE=ca.pem"), Err(Error::HalfAStandIn)));
}

#[test]
fn a_file_reads_alike_in_each_encoding_that_notepad_offers() {
    let text = "# Configuración\r\nDATABASE_URL=a.db # aquí\r\n";
    let marked = format!("\u{feff}{text}");
    let wide = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
    let ansi = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();

    for file in [ansi, marked.clone().into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        assert_eq!(settings(file).unwrap().get("DATABASE_URL"), Some("a.db"));
    }
}

#[test]
fn a_value_is_read_as_it_was_meant() {
    for (file, meant) in [
        ("DATABASE_URL=${DATA_DIR}/a.db", "/var/a.db"),
        ("DATABASE_URL=$DATA_DIR/a.db", "/var/a.db"),
        ("DATABASE_URL=${DATA_DIR:-data}/a.db", "/var/a.db"),
        ("DATABASE_URL=${NOPE:-data}/a.db", "data/a.db"),
        ("DATABASE_URL=a$.db", "a$.db"),
        ("my_dir=/srv\nDATABASE_URL=\"${my_dir}/a.db\"", "/srv/a.db"),
        ("DIR=/srv\nDATABASE_URL=$DIR/a.db", "/srv/a.db"),
        ("DATABASE_URL=$$NOPE/a.db # not $NOPE", "$NOPE/a.db"),
        (r"DATABASE_URL='C:\new\My Game.db'", r"C:\new\My Game.db"),
        ("DATABASE_URL=\"/home/o'neil/#1.db\" # mine", "/home/o'neil/#1.db"),
        ("DATABASE_URL=a.db\ndatabase_url='a.db'", "a.db"),
    ] {
        let settings = settings(file).unwrap();

        assert_eq!(settings.get("DATABASE_URL"), Some(meant), "{file}");
        assert!(settings.check_names().is_ok(), "{file}");
    }
}

#[test]
fn a_line_that_could_be_misread_is_refused_by_its_number() {
    for (line, flaw) in [
        (&b"DATABASE_URL=sqlite://${NOPE}/secret.db"[..], Flaw::Unset),
        (b"DATABASE_URL=$NOPE/secret.db", Flaw::Unset),
        (b"DATABASE_URL=${DATA_DIR:-${NOPE}/secret.db}", Flaw::Nested),
        (b"DATABASE_URL=${NOPE:-$DATA_DIR}/secret.db", Flaw::Nested),
        (b"DISCORD_TOKEN=my$secret", Flaw::Unset),
        (b"DATABASE_URL=a$1secret.db", Flaw::Unset),
        (b"DATABASE_URL=secret${}.db", Flaw::Unset),
        (b"DATABASE_URL=$LATER/secret.db", Flaw::Unset),
        (b"DATABASE_URL=${DATA_DIR/secret.db", Flaw::Syntax),
        (b"DATABASE_URL=\"secret.db", Flaw::Syntax),
        (b"DATABASE_URL=my secret.db", Flaw::Syntax),
        (b"DATABASE_URL=o'secret.db # mine", Flaw::Syntax),
        (br#"DATABASE_URL="C:\new""#, Flaw::Syntax),
        (br"DATABASE_URL=C:\games\secret.db", Flaw::Syntax),
        (b"log_format=secret", Flaw::Repeated),
        (b"DATABASE_URL=secr\xe9t.db", Flaw::NotText),
        (b"D\0A\0T\0A\0", Flaw::Syntax),
        (b"DATABASE_URL: secret.db", Flaw::Syntax),
        (b"$env:DATABASE_URL='secret.db'", Flaw::Syntax),
        ("DATABASE_URL\u{200b}=secret.db".as_bytes(), Flaw::Syntax),
    ] {
        let file = [b"LOG_FORMAT=json\r\n\r\n", line, b"\r\nLATER=\"x\"\r\n"].concat();

        let error = settings(file).err().map(|error| error.to_string());

        assert_eq!(error, Some(format!("line 3 of .env {flaw}")), "{}", line.escape_ascii());
    }
}

#[test]
fn settings_saved_under_another_name_are_found_and_named() {
    let (example, filled) = (include_bytes!("../../.env.example"), b"DISCORD_TOKEN=secret");
    let error = |files: &[(&str, &[u8])]| {
        let folder = folder_with(&[&[(".env.example", &example[..])], files].concat());
        Settings::read(folder.path(), HashMap::new()).unwrap().discord().unwrap_err()
    };

    for name in [".env.txt", "env", "env.txt", ".env.TXT"] {
        assert!(matches!(error(&[(name, filled)]), Error::Misnamed(it) if it == name), "{name}");
    }
    assert!(matches!(error(&[(".env.txt", b"a mess")]), Error::Misnamed(_)));
    assert!(matches!(error(&[(".env", example), (".env.txt", filled)]), Error::Misnamed(_)));
    assert!(matches!(error(&[("env.sh", b"A=b"), ("notes.txt", filled)]), Error::NoToken));
}

#[test]
fn a_privacy_policy_is_at_a_web_address() {
    let url = |value: &str| settings(format!("PRIVACY_URL='{value}'"))?.privacy_url();
    let long = format!("https://example.com/{}", "x".repeat(LONGEST_URL));

    assert_eq!(url("").unwrap(), None);
    assert_eq!(url("HTTPS://Example.com/p#bot").unwrap().unwrap(), "https://example.com/p#bot");
    for wrong in ["example.com", "file:///p", "https://", "http://a:b@c.d", "http://a.b/c d", &long]
    {
        assert!(matches!(url(wrong), Err(Error::Invalid { name: "PRIVACY_URL", .. })), "{wrong}");
    }
}
