# The adventure.

## Fighters

fighter-stats = [LVL: { $level }, HP: { $hp }, MP: { $mp }, STR: { $str }, DEF: { $def }]
hero-heading = { $hero } · LVL { $level }
hero-fallen = { $hero } has fallen
foe-elite = Elite
foe-boss = Boss
foe-golden = Golden
meter-hp = { $value }/{ $most } HP
meter-mp = { $value }/{ $most } MP
meter-exp = { $value }/{ $most } EXP
meter-exp-top = { $exp } EXP, the top level
foe-guardian = Guardian
foe-rare = Rare
foe-shelled = shelled
foe-alert = alert
foe-burning = burns { $damage }
foe-exposed = exposed
hero-guarding = on guard
hero-covering = covers { $ally }
hero-shield = shield { $amount }
hero-shelter = takes −{ $percent }%
hero-focus = deals +{ $percent }%
hero-boon-goal = boon at { $hp } HP
mp = { $mp } MP

## The board

board-title = Round { $round } of { $rounds }
board-exp-only = EXP only
board-scene = { $habitat }: the heroes face { $foes }
board-welcome = Welcome to the wild, { $hero }!
board-turn-hero = { $hero }, your turn
board-turn-foe = { $foe } is acting…
board-aim = { $hero } is aiming { $what }. Choose a target.
board-low-cure = Your HP is low. Cure or a potion does not end your turn.
board-low-item = Your HP is low. A healing item does not end your turn.
board-overdue = Away: { $heroes }. Skip, or drop them under More.
board-waiting = { $hero } enters at the next round
board-creatures = { $creatures ->
        [one] Creature
       *[other] Creatures
    }
board-heroes = { $heroes ->
        [one] Hero
       *[other] Heroes
    }
board-order = Turn order
board-log = Log
board-cure = Cure
board-guard = Guard
board-tame = Tame { $chance }%
board-tame-new = Tame { $chance }% (new)
board-flee = Flee
board-skip = Skip
board-drop = Drop
board-next-round = Next round
board-save = Save
board-try-again = Try again
board-title-endless = Round { $round }
board-attack = Attack
board-cover = Cover an ally
board-swap = { $joined } in place of { $left }
board-menu = Spell or item…
board-menu-all = Companion, spell or item…
board-more = More
board-ahead = Choose ahead
board-share = Share
aim-cancels = cancels
aim-strong = strong
aim-weak = weak
aim-new = new
call-cancels = cancels { $foes }
call-damage = { $damage } damage
call-damage-at-best = { $damage } damage at best
call-resting = { $turns ->
        [one] Rests for { $turns } more turn
       *[other] Rests for { $turns } more turns
    }
brief-hit = hit { $target } for { $damage }
brief-took = took { $damage }
brief-missed = missed
brief-shelled = shelled
brief-mended = mended
brief-rallied = rallied
brief-enraged = grew stronger
brief-lost-turn = lost its turn
more-guardian = The guardian of this run: { $name }
more-companions = Your companions
more-rules = Boons and rules

won-exp = +{ $exp } EXP
won-bond = +{ $points } bond
fled-cleared = { $hero } went home with tier { $tier } cleared, after { $rounds } rounds in a row.
lost-run = The run ended in round { $round }. Level and EXP are kept.
fled-title = The run is over
fled-run = { $hero } fled{ $rounds ->
        [0] {""}
        [one] {" "}after winning { $rounds } round
       *[other] {" "}after winning { $rounds } rounds
    }. Level and EXP are kept.
fled-new-run = New adventure
fled-new-party = New party
abandoned-title = The party went home
abandoned-run = It stood idle for ten minutes and gave way to a new one. Level and EXP are kept.

## Forks, tiers and clears

fork-pick = { $owed ->
        [one] Pick a boon:
       *[other] Pick a boon ({ $owed } to go):
    }
fork-menu = Pick a boon…
fork-menu-paths = Pick a boon, or another path…
fork-menu-swap = Change a companion…
fork-redraw = Redraw
fork-redraws = Three other boons. Redraws left: { $left }
fork-next = On to round { $round }:
fork-owed = A boon to pick: { $heroes }
fork-panel = My picks
fork-awaited = Yet to vote: { $heroes }
path-elite = Elites
path-den = Den
path-guardian = Guardian: { $name }
tier-name = Tier { $tier }
tier-menu = Choose a tier…
tier-menu-anew = New run at a tier…
tier-pay = Pays { $percent }%
tier-strength = creatures at { $percent }%
clear-title = Tier { $tier } cleared!
clear-guardian = The guardian has fallen: { $name }.
clear-opens = Tier { $tier } is open.
clear-scene = The heroes have beaten { $name }

## Parties

lobby-title = A party is gathering
lobby-waiting = It takes { $least } to { $most } heroes. Anyone here can join.
lobby-ready = Any member can begin, with the button or { CMD("start") }. There is room for { $most } heroes, and latecomers enter at the next round.
lobby-solo-waits = A solo run, if you have one, waits until you leave.
lobby-heroes = Heroes ({ $heroes }/{ $most })
lobby-join = Join
lobby-leave = Leave
lobby-begin = Begin
lobby-closed = The lobby has closed
party-join = Join the party
party-leave = Leave the party
party-ping = { $heroes }, your party is waiting for { $count ->
        [one] your move
       *[other] your choices
    }.
party-ping-again = { $hero }, the move that you chose can no longer be made. { $reason }
panel-choose = Choose a move now, and it is played when your turn comes.
panel-chosen = On your turn: { $what }
panel-keeps-turn = That does not end your turn, so you will be asked for another move.
panel-take-back = Take it back
panel-refresh = Refresh
panel-renewed = That was for an earlier round, so nothing was done.
panel-vote = You have no boon to pick. Vote for a path on the board.
drop-question = Drop { $hero } from the party? They keep what they have earned, and can join again.
drop-done = { $hero } is no longer in the party.
flee-question = Flee, and end this run?
flee-yes = Yes, flee
leave-question = Leave the party?
leave-yes = Yes, leave
stake-defeat = You give up round { $round }, and it counts as a defeat.
stake-round = You give up round { $round }.
stake-streak = You lose your streak of { $rounds ->
        [one] { $rounds } won round
       *[other] { $rounds } won rounds
    }.
stake-party = Nobody else can fight on, so the party's run ends.
stake-kept = You keep your level, EXP, coins and bag.
stake-trail = This ends today's scored try at { $score } points. Later tries today are practice.
stake-changed = The run has moved on since you were asked, so nothing was done.
left-party = You left the party, with all the EXP that you earned.
left-solo = You fled, and your run is over. Level and EXP are kept.

## The log

log-title = The log of round { $round }
log-empty = Nothing has happened yet.
log-cut = The round is so long that its oldest lines are no longer kept, except those that tell of a gain.
log-hit = { $by } attacked with "{ $action }" to "{ $target }" and inflicted { $damage } damage points
log-critical = { $hit }. A critical hit!
log-missed = { $by } attacked with "{ $action }" to "{ $target }" and missed
log-cast = { $hero } cast "{ $spell }"
log-used = { $hero } used "{ $item }"
log-recovered-hp = { $hero } recovered { $hp } HP
log-recovered-mp = { $hero } recovered { $mp } MP
log-recovered-both = { $hero } recovered { $hp } HP and { $mp } MP
log-killed = { $hero } killed "{ $foe }"
log-died = { $hero } died... "Game Over"
log-earned = { $hero } earned { $exp } EXP
log-levelled = { $hero } reached level { $level }
log-learned = { $hero } learned "{ $spell }"
log-found = { $hero } found "{ $item }"
log-paid = { $hero } earned { coins }
log-tamed = { $hero } tamed "{ $foe }"
log-broke-free = "{ $foe }" broke free of { $hero }'s snare
log-charging = "{ $foe }" is gathering its strength
log-guarded = { $hero } is on guard
log-left = { $hero } left
log-skipped = { $hero } was away, and makes a plain attack
log-began = Round { $round } begins
log-covered = { $hero } covers { $ally }
log-called = { $hero } called "{ $companion }"
log-cancelled = { $hero } cancelled the intent of "{ $foe }": { $intent }
log-talent = { $hero }'s companion used "{ $talent }"
log-boon = { $hero }'s boon "{ $boon }" acted
log-affected = { $effect ->
        [shield] { $target } gained a shield of { $amount }
        [shelter] { $target } takes { $amount }% less damage until their next turn
        [focus] { $target }'s next strike does { $amount }% more
        [rouse] { $target }'s companions have { $amount } less to rest
        [burn] "{ $target }" burns for { $amount } more each turn
        [weaken] The next attack of "{ $target }" does { $amount }% less
        [expose] "{ $target }" takes { $amount }% more damage
       *[lure] A snare is { $amount } points more likely to hold "{ $target }"
    }
log-absorbed = { $hero }'s shield took { $damage } of it
log-burned = "{ $foe }" burned for { $damage } damage points
log-sapped = "{ $foe }" drained { $mp } MP from { $hero }
log-shelled = "{ $foe }" withdrew into its shell
log-mended = "{ $foe }" mended "{ $target }" by { $hp } HP
log-rallied = "{ $foe }" rallied the creatures, who hit { $percent }% harder
log-enraged = "{ $foe }" grew { $percent }% stronger
log-bolted = "{ $foe }" bolted
log-lost-turn = "{ $foe }" lost its turn
log-swapped = { $hero } took "{ $joined }" along in place of "{ $left }"
log-opened = New for { $hero } · { $what }
log-bonded = { $hero } gained { $points } bond with { $companion }
log-a-companion = a companion
log-boon-for-health = { $hero } earned a boon, for ending in good health
log-boon-as-prize = { $hero } earned a boon, as this round's prize
log-earned-redraw = { $hero } earned a redraw of boons
log-picked = { $hero } picked "{ $boon }"
log-redrew = { $hero } asked for other boons
log-voted = { $hero } voted for path { $path }
log-abstained = { $hero } was away: any boon is the first on offer, and they cast no vote
log-asked-again = The move that { $hero } chose ahead can no longer be made
log-won = You won the round!
log-lost = Game Over

## Stats and bag

stats-strength = STR: { $str } · DEF: { $def }
stats-lowered = These are your stats at level { $level }, where this round is fought.
stats-spells = Spells
stats-next-spell = { $spell }, at level { $level }
spell-detail = { $mp } MP · { $effect }
effect-heal = Heals one hero by { $least }–{ $most } HP; you keep your turn
effect-heal-all = Heals every hero by { $least }–{ $most } HP; you keep your turn
effect-strike = { $least }–{ $most } damage to one creature
effect-strike-all = { $least }–{ $most } damage to every creature
effect-hp = Restores { $percent }% of HP
effect-mp = Restores { $percent }% of MP
effect-restore = Restores all HP and MP
effect-blast = Hits every creature; ends your turn
effect-snare = May tame a wounded creature; ends your turn
effect-cover = Guards an ally in place of you; ends your turn
bag-title = Your bag
bag-items = Items
bag-gear = Gear
bag-empty = None. Creatures drop items when they fall.
bag-limit = The bag holds { $most } of each item.

## Saves

slot-empty = Slot { $slot }: empty
slot-full = Slot { $slot }: level { $level }, after round { $round }, tier { $tier }, { $when }
slot-replace = Replace slot { $slot }
slot-load = Load slot { $slot } (level { $level })
slot-save = Save in slot { $slot }
slots-taken = Every slot is taken. Which one should this save replace?
slots-changed = Nothing was replaced, because the slots may have changed since you were asked. Which one should this save replace?
saved-title = Saved in slot { $slot }
saved-hint = { CMD("load") } comes back to this point, between solo rounds.
saved-file = Saved to { $file }. To come back to this point, type { CMD("load") } and the file's name.
load-lowers = This save takes you from level { $from } down to level { $to }. Undo will then lead to level { $level }, round { $round }. Load it?
load-gives-up = You are at { $exp } EXP, before round { $next }, and this load gives that up for good: Undo will still lead to level { $level }, round { $round }. Load it?
undo-lowers = Undo takes you from level { $from } ({ $had } EXP) to level { $to } ({ $exp } EXP), round { $round }, for good, and ends any run that you are on. Go back anyway?
load-anyway = Yes, load it
undo-anyway = Yes, go back
load-undo = Undo · to level { $level }, round { $round }
loaded = Loaded. You are at level { $level }.
camp-title = Back at camp
camp-title-new = Setting out
camp-exp-only = A run from a save earns EXP only: no coins, finds, taming or records.

## Refusals

refused-no-adventure = You are not on an adventure. { CMD("start") } begins one.
refused-only-trainer-battle = That command is for adventures. Your trainer battle is played with the buttons on its board, Flee among them.
refused-finished = That run is over. { CMD("start") } brings your present board, or begins a new run.
refused-stale = That button is from an earlier move, so nothing was done. Use the board as it is now; { CMD("start") } brings it back.
refused-stale-private = That board has fallen behind. Bring it back, and choose again.
refused-not-yours = That is someone else's adventure. { CMD("start") } gives you your own.
refused-not-in-party = You are not in this party. Join it, or go alone with { CMD("start") }.
refused-already-in-party = You are already in this party. { CMD("start") } brings its board back.
refused-solo-elsewhere = Your adventure is in { $channel }. { CMD("start") } moves it here.
refused-in-party = You are in the party in { $channel }, and your other adventures wait. Play there, or leave it with { CMD("flee") }.
refused-party-full = This party is full: it takes { $most } heroes. Go alone with { CMD("start") }, or gather a party in another channel.
refused-party-public = A party plays in the channel, so it cannot be private. Leave out either the mode or private.
refused-too-few = A party takes at least { $least } heroes. Wait for someone to join, or leave and go alone with { CMD("start") }.
refused-not-overdue = Nobody has kept the party waiting for a minute. Give them a moment.
refused-own-turn = It is your own turn. Make your move, or leave with { CMD("flee") }.
refused-game-over = This run is over. { CMD("start") } tries again.
refused-between-rounds = No round is under way. { CMD("start") } begins the next.
refused-next-round = You enter at the next round. Wait for this one to end.
refused-fallen = You have fallen. You return next round if the party wins.
refused-turn-hero = It is not your turn: { $hero } is to move. Wait for yours.
refused-turn-foe = It is not your turn: a creature is attacking. Try again in a second.
refused-no-target = There is no such target. Still fighting: { $living }.
refused-target-down = { $target } is out of the fight, so choose another target. Still fighting: { $living }.
refused-unknown-target = No target is called { $typed }. Choose one of these: { $choices }.
refused-several-targets = { $typed } could be { $choices }. Give a creature's number, or more of the name.
refused-unknown-name = { $kind ->
        [spell] { $typed } does not name one spell or companion.
       *[item] { $typed } does not name one item.
    } Choose one of these: { $names }.
refused-needs-foe = That is aimed at a creature. Choose one of these: { $living }.
refused-needs-hero = That is for heroes. Name one, or leave the target out.
refused-full-hp = { $hero } is at full HP, so nothing was spent. Attack instead.
refused-full-mp = { $hero } is at full MP, so nothing was spent. Keep it for later.
refused-not-learned = You learn { $spell } at level { $level }. { CMD("stats") } lists the spells that you know.
refused-low-mp = That takes { $needs } MP and you have { $has }. Attack, or use an item.
refused-none-left = { $item }: you have none left. { CMD("bag") } shows what you carry.
refused-unhurt = { $foe } is unhurt and would shrug off a snare. Wound it first.
refused-untameable = { $foe } cannot be tamed. Defeat it instead.
refused-tame-after-load = A run from a save earns EXP only, so nothing can be tamed in it. Tame in your next run.
refused-tame-full = You own { $most } creatures, which is the most, so no snare was thrown. Make room with { CMD("creature delete") }.
refused-no-tier = There is no tier { $tier }. Choose one from 0 to { $most }.
refused-tier-closed = Tier { $tier } is not open yet. Clear tier { $highest }, the highest that is, to open the next.
refused-other-tier = A run at tier { $tier } is under way. Play on with { CMD("start") }, or end it first with { CMD("flee") }.
refused-not-packed = { $item }: this run has none left. What you got since it began waits for your next run.
refused-no-ally = There is no standing ally to cover. { CMD("guard") } alone guards you.
refused-no-companion = You have no such companion in this run. Choose one from the board's menu.
refused-resting = { $companion } is resting for { $turns ->
        [one] { $turns } more turn
       *[other] { $turns } more turns
    }, so nothing was spent. Make another move.
refused-no-recruit = Only a creature that you tamed in this round can take a companion's place. Tame one first.
refused-mid-round = Boons and paths are chosen between rounds. Win this one first.
refused-no-offer = You have no boon to pick. Choose a path instead.
refused-not-offered = { $boon } is no longer on offer, so nothing was taken. Pick one of the three that are.
refused-no-redraws = You have no redraws left. Pick one of these boons.
refused-no-path = That path is no longer there. Choose one that the board shows.
refused-slot = There is no slot { $slot }. Choose one from 1 to { $slots }.
refused-save-now = You can save right after winning a round. Every move is stored anyway, so you can stop whenever you like.
refused-no-saves = You have no saves. { CMD("save") } makes one after a won round.
refused-empty-slot = Slot { $slot } is empty. Choose another.
refused-no-undo = There is no load to undo. { CMD("start") } goes on from here.
refused-load-mid-round = You can load between rounds. Finish this one, or give it up with { CMD("flee") }.
refused-load-in-party = Saves are for solo runs. Leave your party with { CMD("flee") } first.
refused-load-outdated = Your hero has changed since that question, so nothing was loaded. Use { CMD("load") } again.
refused-not-a-save = That is not a Wildclash save ({ $detail }). Choose a file that { CMD("save") } wrote.
refused-newer-save = That save is in format { $version }, from a newer Wildclash. Upgrade to load it.
refused-impossible-save = That save is damaged: its { $field } can be { $most } at most. Choose another file.

## Commands

command-start = Go on an adventure, bring your board back, or start the next round
command-start-mode = Alone, with this channel's party, or today's trail
command-start-name = The name that the game calls you
command-start-tier = How hard the run is; the tier that you last played if left out
command-start-private = Whether only you see your solo runs; it is remembered
command-attack = Attack a creature
command-attack-target = Its number or name; the first one alive if left out
command-cure = Heal yourself or an ally, for MP, and keep your turn
command-cure-target = Whom to heal
command-cast = Cast a spell, or call a companion
command-cast-spell = A spell that you know, or a companion's name
command-cast-target = A creature's number or name, or a hero's
command-use = Use an item from your bag
command-use-item = One of the items that you carry
command-use-target = A creature's number or name, or a hero's
command-tame = Throw a snare at a wounded creature to make it yours
command-tame-target = Its number or name; the weakest if left out
command-guard = Spend your turn to take far less damage until your next
command-guard-target = An ally to cover instead of yourself
command-flee = Leave your adventure, and keep your EXP
command-stats = See your hero's stats and spells
command-list = List players or creatures
command-list-players = The heroes in your fight, or else this server's players
command-list-creatures = The creatures in your fight, or else your own
command-bag = See your items, gear and coins
command-save = Keep your level, EXP, round, tier and boons, after a won round
command-save-slot = 1 to 3; the first free one if left out
command-load = Go back to a save, between solo rounds
command-load-slot = 1 to 3; your latest save if left out
choice-solo = solo
choice-party = party
refused-trail-private = The daily trail is always private, so that it spoils nothing. Leave out private.
saves-title = Saves
saves-hint = You can save after a won round, and load between solo rounds.
saves-save-menu = Save…
saves-load-menu = Load…
