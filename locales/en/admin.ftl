# Moderating a server.

admin-you-are-banned = The moderators have banned you from the game here. You can still use { CMD("data export") } and { CMD("data delete") }.
admin-not-moderator = That is for moderators: it takes Manage Server, or the game's moderator role.
admin-needs-flag = That is for moderators. Start the game with --admin to be one.
admin-role-needs-manager = Only a member with Manage Server can name the moderator role. Nothing has changed.
admin-nothing-to-change = Nothing was changed. Add an option for each thing to change.
admin-out-of-range = The option { $option } takes { $least } to { $most }, and { $given } is outside that.
admin-gone = That is no longer here, so nothing was done.
admin-delete = Delete

## Players

admin-bot = A bot cannot play. Pick a person.
admin-already-plays = { $player } already plays here. { CMD("admin player edit") } changes a player.
admin-player-created = { $player } is now a player.
admin-player-saved = { $player } has been changed.
admin-saves-lowered = Their saves of a higher level have been lowered to this one.
admin-level = Level { $level }
admin-player-question = Delete { $player }? Their hero, creatures, teams and records go, and they leave their battles. You have 7 days to restore them. It does not stop them from beginning again: a ban does.
admin-player-deleted = The player has been deleted.
admin-player-deleted-banned = The player has been deleted, and stays banned.
admin-found = { $count ->
        [0] No players found
        [one] 1 player found
       *[other] { $count } players found
    }
admin-found-banned = banned
admin-found-narrow = These are the first. Type more of the name to find the others.
admin-banned = { $player } is banned. They are out of their battles, and their names, motto and pictures are hidden.
admin-unban = Unban
admin-unbanned = { $player } can play again.
admin-ban-yourself = You cannot ban yourself, because you could not undo it.
admin-is-banned = { $player } is banned. { CMD("admin player unban") } lifts the ban.
admin-not-banned = { $player } is not banned. { CMD("admin player search") } shows who is.

## Creatures and teams. $what is an admin-owned.

admin-owned = { $name } ({ $code }) of { $owner }
admin-saved = Saved: { $what }.
admin-deleted = Deleted: { $what }.
admin-creature-question = Delete { $what }? Its gear returns to its owner's bag. You have 7 days to restore it.
admin-team-question = Delete { $what }? Its creatures stay. You have 7 days to restore it.
admin-which = Which one? Give its code, with the #.
admin-code-or-name = { $typed } is the code of one and the name of another, so nothing has changed. Give the code of the one you mean, just as it is written here.
admin-no-creature = No creature here has the name or the code { $typed }. { CMD("creature search") } shows codes, which begin with #.
admin-no-team = No team here has the name or the code { $typed }. Give its owner's alias to see their teams.

## Battles

admin-battles = Battles under way
admin-battles-none = There are none.
admin-battles-menu = End a battle
admin-battle-kind-solo = Solo adventure
admin-battle-kind-party = Party
admin-battle-kind-challenge = Challenge
admin-battle-kind-trainer = Trainer battle
admin-battle-question = End { $battle }? It will count for nobody.
admin-battle-end = End battle
admin-battle-ended = Ended: { $battle }. It counts for nobody.
admin-no-battle = No battle with that number is under way here. { CMD("admin battle list") } shows those that are.
admin-board-title = Battle called off
admin-board-ended = A moderator ended this battle. It counts for nobody, and what you had earned is kept.
admin-board-over = This battle is over
admin-board-stands = Whatever was won or lost in it stands.
admin-board-withdrawn = A player has left the game, so this battle counts for nobody.

## Seasons

admin-season = Season { $season }
admin-season-question = End season { $season }? The rankings are archived, and the best three of each get coins and a title. Then they begin anew, with every rating at { $rating }. All-time records, levels and belongings stay. This cannot be undone.
admin-season-end = End season
admin-season-menu = Look at an earlier season
admin-season-begun = The best have been rewarded, and season { $season } has begun.
admin-season-ended = Final standings on { $date }
admin-season-empty = None had fought.
admin-season-share = Share
admin-season-over = Season { $season } has already ended. { CMD("admin season") } shows the present one.
admin-no-season = { $ended ->
        [0] No season has ended yet, so there is no archive.
        [one] Only season 1 has ended. Give that number.
       *[other] The archive holds seasons 1 to { $ended }. Give one of those.
    }

## Settings

admin-settings = Server settings
admin-settings-saved = Server settings saved
admin-settings-language = Language of shared boards: { $language }
admin-settings-role = Moderators: Manage Server, and { $role }
admin-settings-no-role = Moderators: Manage Server only
admin-uploads-on = Uploaded pictures: allowed
admin-uploads-off = Uploaded pictures: refused, and earlier ones hidden
admin-unhide = One more step
admin-unhide-steps = Discord still hides /admin from { $role }. On a computer, open Server Settings, then Integrations, pick this bot, pick /admin, and add the role.

## The log

admin-log = Moderators' log
admin-log-empty = Nothing has been done yet.
admin-did-player-create = { $moderator } created the player { $player }
admin-did-player-edit = { $moderator } edited { $player }
admin-did-player-delete = { $moderator } deleted { $player }
admin-did-player-search = { $moderator } searched the players
admin-did-player-ban = { $moderator } banned { $player }
admin-did-player-unban = { $moderator } unbanned { $player }
admin-did-player-import = { $moderator } imported { $player }
admin-did-creature-edit = { $moderator } edited a creature of { $player }
admin-did-creature-delete = { $moderator } deleted a creature of { $player }
admin-did-team-rename = { $moderator } renamed a team of { $player }
admin-did-team-delete = { $moderator } deleted a team of { $player }
admin-did-battle-list = { $moderator } listed the battles
admin-did-battle-end = { $moderator } ended a battle
admin-did-season-end = { $moderator } ended a season
admin-did-season-view = { $moderator } looked at the seasons
admin-did-settings-view = { $moderator } looked at the settings
admin-did-settings-edit = { $moderator } changed the settings
admin-did-log-view = { $moderator } read the log
admin-did-refused = { $moderator } was refused, for lack of the right

## Commands

command-admin = Moderate the game in this server
command-admin-player = Manage players
command-admin-player-create = Make a member a player
command-admin-player-create-player = The member
command-admin-player-create-alias = Their alias; by default their display name
command-admin-player-create-motto = Their motto
command-admin-player-create-level = Their hero's level, 1 to 100
command-admin-player-create-coins = How many coins they have
command-admin-player-edit = Change a player's alias, motto, level or coins
command-admin-player-edit-player = The player
command-admin-player-edit-alias = Their new alias
command-admin-player-edit-motto = Their new motto
command-admin-player-edit-level = Their hero's level, 1 to 100
command-admin-player-edit-coins = How many coins they have
command-admin-player-delete = Erase a player and all that they own, after asking
command-admin-player-delete-player = The player
command-admin-player-search = Find players, or list them all
command-admin-player-search-name = Part of an alias, or an account's id
command-admin-player-search-banned = Only those who are banned, or only those who are not
command-admin-player-ban = Keep a member from playing, and hide their names and pictures
command-admin-player-ban-player = The member
command-admin-player-unban = Let a banned member play again
command-admin-player-unban-player = The member
command-admin-player-import = Give a member the player in an exported file
command-admin-player-import-player = The member
command-admin-player-import-file = The file that /data export made
command-admin-player-import-replace = Import at once, with no preview, in place of all that they have
command-admin-creature = Manage anybody's creatures
command-admin-creature-edit = Change anybody's creature
command-admin-creature-edit-creature = Its name or its code
command-admin-creature-edit-name = Its new name
command-admin-creature-edit-race = The race of a designed creature
command-admin-creature-edit-element = Its element; a new one resets its moves
command-admin-creature-edit-habitat = Its habitat
command-admin-creature-edit-hp = 300 to 500
command-admin-creature-edit-attack = 0 to 10
command-admin-creature-edit-defence = 1 to 10
command-admin-creature-edit-ability = Its ability
command-admin-creature-edit-emoji = An emoji, which also removes its uploaded picture
command-admin-creature-edit-image = A new picture
command-admin-creature-edit-ready = Whether it can fight
command-admin-creature-delete = Delete anybody's creature, after asking
command-admin-creature-delete-creature = Its name or its code
command-admin-team = Manage anybody's teams
command-admin-team-rename = Rename anybody's team
command-admin-team-rename-team = Type its name or its owner's alias, and pick it
command-admin-team-rename-name = Its new name
command-admin-team-delete = Delete anybody's team, after asking
command-admin-team-delete-team = Type its name or its owner's alias, and pick it
command-admin-battle = Manage the battles under way
command-admin-battle-list = List the battles under way
command-admin-battle-end = End a battle so that it counts for nobody
command-admin-battle-end-battle = Type its number or a player's alias, and pick it
command-admin-season = End the season and reward its best, after asking, or look at an earlier one
command-admin-season-archive = The number of an earlier season to look at
command-admin-settings = See or change this server's settings
command-admin-settings-language = The language of shared boards
command-admin-settings-moderator-role = A role that may also use /admin; pick everyone for none
command-admin-settings-uploads = Whether players may upload pictures
command-admin-log = See who has used /admin, and for what
admin-private-runs-on = Solo runs: private, unless a player says otherwise
admin-private-runs-off = Solo runs: in the channel, unless a player says otherwise
command-admin-settings-private-runs = Whether solo runs are private for players who have not chosen
admin-monthly-seasons-on = Seasons: each ends as a month begins
admin-monthly-seasons-off = Seasons: ended by a moderator
admin-open-cups-on = Cups: anybody creates them
admin-open-cups-off = Cups: moderators create them
admin-did-cup-create = { $moderator } created a cup
admin-did-cup-cancel = { $moderator } called off a cup
admin-battle-kind-draft = Draft
admin-battle-kind-cup = Cup
command-admin-settings-monthly-seasons = Whether a season ends by itself as each month begins
command-admin-settings-open-cups = Whether any player may create a cup, without a prize
admin-season-archiving = Season { $season } is over. Its archive and its rewards will be ready in a few minutes at most.
