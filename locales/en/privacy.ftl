# Exporting, erasing and importing a player's data.

data-export-title = Your data
data-export-whole = { $file } holds everything that is stored about you here.
data-export-cut = { $file } holds your hero, creatures and teams in full, but a file can only be so large. { $rows ->
        [one] One old entry of your history is
       *[other] { $rows } old entries of your history are
    } left out. Whoever hosts the bot can give you those.
data-export-hint = A moderator of any server can import it, and so can the terminal game.

data-question = Erase everything that is stored about you here? Your hero, creatures, teams, pictures and records go for good, and you leave your battles.
data-question-hint = Opponents keep an anonymous entry in their histories. To keep a copy, use { CMD("data export") } first.
data-delete = Delete
data-erased = Your data has been erased.
data-erased-hint = If you play again, you begin as a new player.
data-only-ban = All that is kept of you is your account's id, because it is banned here.
data-kept-log = The moderators' log keeps your account's id beside each of your uses of { CMD("admin") }, until that is { $days } days old.
data-nothing = Nothing is stored about you here.
data-outdated = That question was about an earlier player of yours, so nothing was erased. Use { CMD("data delete") } again.
data-just-erased = Your player has just been erased, so nothing was done.

## Importing

import-done = { $player } has been imported
import-summary = A level { $level } hero with { $creatures } { $creatures ->
        [one] creature
       *[other] creatures
    } and { $teams } { $teams ->
        [one] team
       *[other] teams
    }.
import-no-pictures = This server has turned uploads off, so { $pictures ->
        [one] one picture was
       *[other] { $pictures } pictures were
    } left out.
import-terminal-only = On Discord a moderator imports players, with { CMD("admin player import") }.
import-would-replace = { $player } already plays here, with a level { $level } hero and { $creatures } { $creatures ->
        [one] creature
       *[other] creatures
    }. To replace all that for good, give the command again with replace:True.
import-unreadable = That file cannot be read as an export: { $reason }. Nothing has changed. Mend it, or make a new one with { CMD("data export") }.
import-version = That export is of format { $version }, which this version of the game cannot read. Ask whoever hosts the bot to upgrade it.
import-no-player = That export holds no player. Make a new one with { CMD("data export") }, in the server where they play.
# $place is a path in the file, and $reason one or more whole sentences.
import-breach = That file breaks a rule at { $place }. { $reason } Nothing has changed: mend the file and import it again.
import-rule-range = It must be { $least } to { $most }, and it is { $given }.
import-rule-seconds = It is a time in seconds. Times are in milliseconds: add three zeros.
import-rule-many = There are { $has }, and the most is { $most }.
import-rule-repeated = An earlier entry has the same one.
import-rule-nameless = A creature without a species needs a name.
import-rule-signature = The signature of its species is { $signature }, and it can have no other.
import-rule-no-signature = A creature without a species has no signature.
import-rule-untamed = Only a tamed creature, which has its species' signature, can be golden.
import-rule-slot = That piece of gear is not worn there.
import-rule-base64 = A picture must be written in Base64.
import-rule-badge = Badges are won in order, and an earlier one is missing.
import-rule-active = Exactly one team must be active, and the file has { $active }.
import-rule-member = No creature in the file has the number { $number }.
import-rule-twice = Creature { $number } already has a place in a team.
import-rule-errand = Creature { $number } is on an errand, so it cannot be a companion.
import-rule-unseen = The bestiary does not have that species.
import-rule-guardian = Only a guardian that the bestiary has as tamed can be owed.
import-rule-boons = It must give the number of copies of each boon.

## Commands

command-data = Get or erase what is stored about you
command-data-export = Get everything that is stored about you here, as a file
command-data-delete = Erase everything that is stored about you here
data-kept-today = Today's limits keep your account's id until midnight UTC.
