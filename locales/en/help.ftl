# The manual. A page is one message, and each of its lines is a line on the card.

help-contents = Go to a page…

help-title-basics = Basics
help-basics =
    Type { CMD("start") } and you are in a fight. Choose a creature to attack, and win rounds to level up.

    🏠 { CMD("home") } leads to everything, by tapping.
    🧭 { CMD("start") } goes on an adventure, and always brings your board back.
    🏕️ { CMD("start mode:party") } gathers up to four heroes in this channel.
    🎮 { CMD("battle") } is six against six, with a friend or the computer.
    🏟️ { CMD("duel team") } sends your team into the arena.
    📅 { CMD("daily") } pays coins and shows three quests.

    You already have a hero, ten creatures and a team. Every move is stored as you make it. Leave whenever you like: your turn will wait.

help-title-adventure = Adventure
help-adventure =
    Each creature shows its intent: what it will do next, and how hard.

    ⚔️ { CMD("attack") } hits one.
    🛡️ { CMD("guard") } spends your turn, and stops most of the damage.
    🔥 { CMD("cast") } casts a spell, or calls a companion.
    💚 { CMD("cure") } heals for MP, and you keep your turn.
    🧪 { CMD("use") } uses an item. Healing ones cost no turn.
    🪤 { CMD("tame") } throws a snare at a wounded creature.
    🏃 { CMD("flee") } ends the run. On the board it is under More.

    Each round restores your HP and MP. When you fall the run is over, but level and EXP are kept.

help-title-runs = Paths, boons and tiers
help-runs =
    🧭 After a won round, choose a path. Next round takes the plain one. Elites, dens and events are harder, and have a prize.

    🎁 A boon lasts for the run. Earn one by beating elites or a boss, or by ending a round with most of your HP.

    👑 Every fourth round has a boss, and round 12 a guardian. Beat it to clear the tier and open the next, up to 20. Then stop, or go on for the record.

    { CMD("start tier:1") } chooses a tier. Higher ones are harder and pay more.

help-title-companions = Companions
help-companions =
    🐾 { CMD("companions") } chooses the two creatures that go with you, or three from level 5.

    Calling one costs MP and your turn, and then it rests. It strikes with its element and uses its species' talent. The superior element cancels the target's intent.

    💞 Won rounds earn bond, which strengthens a talent. With enough, many species can evolve, if you agree.

    🧺 { CMD("errands") } sends other creatures away for some hours, for bond, coins or a lead to a rare den. What they bring waits for you.

help-title-party = Party
help-party =
    { CMD("start mode:party") } opens this channel's lobby, or joins it. With two to four heroes, any member begins with { CMD("start") }.

    The party fights at its lowest hero's level. Each hero picks their own boons, and most votes pick the path.

    ⏩ Choose ahead, and your move is played when your turn comes.
    🛡️ { CMD("guard") } with an ally's name covers them.

    A fallen hero returns next round if the party wins. After a minute, an absent one can be skipped or dropped. Your solo run waits until you leave with { CMD("flee") }.

help-title-trail = Daily trail
help-trail =
    🗺️ { CMD("start mode:daily") } is one run a day, the same for everyone in this server. It lends you a hero, a bag and companions, so all start equal. Each week has a twist.

    Your first try is scored, and later ones are practice. You play in private, and your own run waits.

    Share posts an emoji for each round, and spoils nothing.

    🏆 { CMD("ranking board:daily") } has the day's places, and a replay of yesterday's best.

help-title-saves = Saves
help-saves =
    You never need to save: every move is stored as it happens.

    { CMD("save") } keeps your level, EXP, round, tier and boons in one of three slots, after a won round. { CMD("load") } goes back there, between solo rounds. It asks before it lowers your level, and can be undone from { CMD("stats") }.

    A load never touches your bag, coins, creatures or records. The run that it resumes earns EXP only.

help-title-creatures = Creatures
help-creatures =
    Your creatures fight in adventures, trainer battles and the arena. You can own 250.

    🐾 { CMD("creature list") } shows yours, and { CMD("creature search") } everybody's.
    📖 { CMD("creature add") } takes one from the catalogue.
    🎨 { CMD("creature create") } designs your own, with an emoji or a picture.
    🔧 { CMD("creature edit") }, { CMD("creature moves") } and { CMD("creature equip") } change one.

    A creature has 300 to 500 HP, and 11 points of attack and defence, or 9 with an ability. More HP costs precision. Tamed and won creatures can learn a move of another element.

help-title-teams = Teams
help-teams =
    A team is up to six of your creatures, in order. You can have ten, and the active one fights unless you name another.

    👥 { CMD("team show") } and { CMD("team list") } show them.
    ➕ { CMD("team create") }, { CMD("team add") } and { CMD("team remove") } build them.
    ⭐ { CMD("team use") } makes one active.

    A creature is in one team at a time. Nobody sees your line-up until its fight begins.

help-title-arena = Arena
help-arena =
    { CMD("duel solo") } and { CMD("duel team") } send your creatures against another player's, who need not be online, or against the house.

    A creature kills another if its attack is greater than the other's defence. On its own habitat it has one more of each, and gear adds to both.

    🏆 { CMD("ranking") } shows who is on top.
    📜 { CMD("history") } finds past fights, and replays them.

    The first three fights of a kind each day between two players are rated.

help-title-battles = Trainer battles
help-battles =
    { CMD("battle") } is six against six: name an opponent, or play the computer. Each turn both trainers choose in secret, a move or a switch.

    The superior element does double damage, and the inferior half:
    💧 Water beats fire.
    🔥 Fire beats plant.
    🌿 Plant beats water and electric.
    ⚡ Electric beats water and flying.
    🪶 Flying beats plant.

    Switches go first, so read your rival and switch to what beats them.

help-title-progress = Progress
help-progress =
    📅 { CMD("daily") } pays coins, more for a streak, and shows three quests.
    🛒 { CMD("shop") } sells items, snares and gear.
    📖 { CMD("bestiary") } shows every species, and where to find the ones that you lack. A few that you meet are golden.
    🏅 { CMD("league") } has five leaders and a champion, each with a badge and a rare species to win.

    Levels open habitats, spells and families of boons, and bosses drop gear.

help-title-profile = Profile
help-profile =
    Each server is a world of its own, and your account is your login.

    { CMD("profile") } shows your records, or another player's.
    { CMD("settings") } changes your alias, your motto and your language.
    { CMD("start private:true") } plays where only you can see.
    { CMD("list players") } shows who else plays here.
    { CMD("data export") } gives you all that is stored about you, and { CMD("data delete") } erases it.

    Moderators manage the game with { CMD("admin") }.

about-game = A battle game of adventures, trainer battles and an arena.
about-source = Free software under the MIT licence. Source: { $address }
about-source-from-host = Free software under the MIT licence. Whoever hosts this bot can give you its source.
about-authors = Made by the Wildclash authors.
about-policy = The privacy policy of this bot's host: { $address }
about-credits-title = Credits
about-credits =
    Built with serenity, poise, tokio, sqlx and SQLite.
    Pictures use Twemoji, © Twitter, Inc. and other contributors, under CC BY 4.0.
help-title-cups = Formats and cups
help-cups =
    🃏 { CMD("battle format:draft") }: pick six in turns from a lent pool.
    🎲 { CMD("battle format:random") } lends two even teams.
    📣 { CMD("battle open:true") } challenges anybody.
    🤝 A friend who is away can be fought from Friendlies, under Fights in { CMD("home") }.
    🏆 { CMD("cup show") } has this server's cups. An arena cup plays itself. In the others, press Play when you are called.
help-title-together = Raids and trades
help-together =
    🌋 { CMD("raid") }: each week a titan comes, with one HP bar for the whole server.
    ⚔️ You have two private attempts a day, with your companions. Levels are matched.
    🎁 Everybody who takes part is paid, and gets the titan's young if it falls.
    👀 Wild creatures appear in the game's channel, if the moderators have named one. Everybody gets a try.
    🔁 { CMD("trade") } swaps up to three creatures a side, once both have confirmed.
