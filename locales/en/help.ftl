# The manual. A page is one message, and each of its lines is a line on the card.

help-contents = Go to a page…

help-title-basics = Basics
help-basics =
    Type { CMD("start") } and you are in a fight. Choose a creature to attack, and win rounds to level up.

    🧭 { CMD("start") } goes on an adventure, and always brings your board back.
    🏕️ { CMD("start mode:party") } gathers up to four heroes in this channel.
    📊 { CMD("stats") }, { CMD("bag") } and { CMD("profile") } show how you are doing.

    Every move is stored as you make it. Leave whenever you like: your turn will wait.

help-title-adventure = Adventure
help-adventure =
    Each round restores your HP and MP, and brings new creatures. Rounds won in a row make a run, which gets harder and pays more.

    ⚔️ { CMD("attack") } hits a creature, by number or name.
    💚 { CMD("cure") } heals for MP, and you keep your turn.
    🔥 { CMD("cast") } casts a spell. You learn more as you level up.
    🧪 { CMD("use") } uses an item. Healing items cost no turn either.
    🛡️ { CMD("guard") } answers a boss's warning. A boss leads every fourth round.
    🏃 { CMD("flee") } ends the run.

    When you fall, the run is over, but level and EXP are kept.

help-title-party = Party
help-party =
    { CMD("start mode:party") } opens this channel's lobby, or joins it. With two to four heroes, any member begins with { CMD("start") }.

    The party fights at its lowest hero's level, so everybody matters. You keep your own spells and earn EXP for your own level; allies get half of every kill.

    A fallen hero returns next round if the party wins. A hero who is away for a minute can be skipped or dropped. Your solo run waits until you leave with { CMD("flee") }.

help-title-saves = Saves
help-saves =
    You never need to save: every move is stored as it happens.

    { CMD("save") } keeps your level, EXP and round in one of three slots, after a won round. { CMD("load") } goes back there, between solo rounds. It asks before it lowers your level, and can be undone from { CMD("stats") }.

    A load never touches your bag, coins, creatures or records. The run that it resumes earns EXP only.

help-title-profile = Profile
help-profile =
    Each server is a world of its own, and your account is your login.

    { CMD("profile") } shows your records, or another player's.
    { CMD("settings") } changes your alias, your motto and your language.
    { CMD("list players") } shows who else plays here.

about-game = A battle game of adventures, trainer battles and an arena.
about-source = Free software under the MIT licence. Source: { $address }
about-source-from-host = Free software under the MIT licence. Whoever hosts this bot can give you its source.
about-credits-title = Credits
about-credits =
    Built with serenity, poise, tokio, sqlx and SQLite.
    Pictures use Twemoji, © Twitter, Inc. and other contributors, under CC BY 4.0.
