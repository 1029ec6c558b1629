# Profiles and settings.

profile-registered = Registered on { $date }, { $ago }
profile-hero = Level { $level } hero
profile-rounds = Rounds: { $won } won, { $lost } lost
profile-best-run = Best run: { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
profile-duels = Arena duels
profile-trainer = Trainer battles
profile-rating = Rating: { $rating }
players-title = Players

settings-title = Your settings
settings-saved = Settings saved
settings-alias = Alias: { $alias }
settings-motto = Motto: { $motto }
settings-language = Language: { $language }
settings-hint = Change them with { CMD("settings") } and its options alias, motto and language.

## Commands

command-profile = See a player's level, motto and records
command-profile-player = Whose profile; yours if left out
command-settings = See or change your alias, motto and language
command-settings-alias = The name that the game calls you, 2 to 24 characters
command-settings-motto = Your battle cry, up to 100 characters
command-settings-language = The language of the replies that only you see
command-help = Learn the game, a page at a time
command-help-topic = The page to open
command-about = Version, source and credits
choice-english = English
choice-spanish = Español (Spanish)
choice-catalan = Català (Catalan)
choice-automatic = Automatic
