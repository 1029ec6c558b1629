# Profiles and settings.

profile-registered = Since { $date }, { $ago }
profile-hero = Level { $level } hero
profile-rounds = Rounds: { $won } won, { $lost } lost · best run { $best }
profile-duels = Duels: { $score }
profile-trainer = Battles: { $score } · rating { $rating }
profile-level = Level { $level }
profile-trophies = { $count } { $count ->
        [one] trophy
       *[other] trophies
    }
profile-badges = Badges { $badges }
profile-scene = The card of { $player }
players-title = Players
players-menu = Look at a player…

settings-title = Your settings
settings-saved = Settings saved
settings-alias = Alias: { $alias }
settings-motto = Motto: { $motto }
settings-language = Language: { $language }
settings-language-menu = Language…

## Commands

command-profile = See a player's level, motto and records
command-profile-player = Whose profile; yours if left out
command-settings = See or change your alias, motto and language
command-settings-alias = The name that the game calls you, 2 to 24 characters
command-settings-motto = Your battle cry, up to 100 characters
command-settings-language = The language of your own boards and replies
command-help = Learn the game, a page at a time
command-help-topic = The page to open
command-about = Version, source and credits
choice-english = English
choice-spanish = Español (Spanish)
choice-catalan = Català (Catalan)
choice-automatic = Automatic
title-newcomer = Newcomer
title-adventurer = Adventurer
title-tamer = Tamer
title-slayer = Giant slayer
title-champion = Champion
title-legend = Legend
settings-data-menu = More: my data…
settings-export = Export my data
settings-erase = Delete my data
