# The adventure.

## Fighters

fighter-stats = [LVL: { $level }, HP: { $hp }, MP: { $mp }, STR: { $str }, DEF: { $def }]
hero-heading = { $hero } · LVL { $level }
hero-fights-at = (fights at { $level })
hero-fallen = { $hero } has fallen
foe-dead = { $foe }, defeated
foe-tamed = { $foe }, tamed
foe-elite = Elite
foe-boss = Boss
foe-golden = Golden
meter-hp = { $value }/{ $most } HP
meter-mp = { $value }/{ $most } MP
meter-exp = { $value }/{ $most } EXP
meter-exp-top = { $exp } EXP, the top level

## The board

board-title = Round { $round } · { $habitat }
board-title-boss = Round { $round } · { $habitat } · Boss fight
board-exp-only = EXP only
board-scene = { $habitat }: the heroes face { $foes }
board-welcome = Welcome to the wild, { $hero }!
board-turn-hero = { $hero }, it is your turn.
board-turn-foe = { $foe } is attacking…
board-aim = { $hero } is aiming { $what }. Choose a target.
board-first-hint = Choose a creature to attack. A cure or a potion does not end your turn.
board-low-cure = Your HP is low. Cure or a potion does not end your turn.
board-low-item = Your HP is low. A healing item does not end your turn.
board-tame-hint = Taming spends a snare and your turn, whether it works or not.
board-overdue = { $hero } seems to be away. Any member may skip their turn or drop them.
board-charging = { $foe } is about to unleash its big attack. Guard, or bring it down first!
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
board-tame = Tame { $foe } · { $chance }%
board-tame-one-of = Tame · up to { $chance }%
board-flee = Flee
board-spells = Cast a spell…
board-items = Use an item…
board-skip = Skip
board-drop = Drop
board-next-round = Next round
board-save = Save
board-try-again = Try again

won-run = { $rounds ->
        [one] The first round of the run is yours.
       *[other] That makes { $rounds } rounds in a row.
    } The next is harder, and pays more.
won-exp = +{ $exp } EXP
won-level = Level { $level }
won-boss = The boss has fallen: { $foe }!
won-gear = Gear is for a creature, not a hero: fit it with { CMD("creature equip") }.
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

## Parties

lobby-title = A party is gathering
lobby-waiting = It takes { $least } to { $most } heroes. Anyone here can join.
lobby-ready = Any member can begin, with the button or { CMD("start") }. There is room for { $most } heroes, and latecomers enter at the next round.
lobby-solo-waits = Your solo run waits: after Leave, { CMD("start") } returns you to it.
lobby-heroes = Heroes ({ $heroes }/{ $most })
lobby-join = Join
lobby-leave = Leave
lobby-begin = Begin
lobby-closed = The lobby has closed
party-join = Join the party
party-leave = Leave the party
party-ping = { $hero }, your party is waiting for your move.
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
bag-title = Your bag
bag-items = Items
bag-gear = Gear
bag-empty = None. Creatures drop items when they fall.
bag-limit = The bag holds { $most } of each item.

## Saves

slot-empty = Slot { $slot }: empty
slot-full = Slot { $slot }: level { $level }, after round { $round }, { $when }
slot-replace = Replace slot { $slot }
slot-load = Load slot { $slot } (level { $level })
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
camp-next = Round { $round } is next.
camp-exp-only = A run from a save earns EXP only: no coins, finds, taming or records.

## Refusals

refused-no-adventure = You are not on an adventure. { CMD("start") } begins one.
refused-only-trainer-battle = That command is for adventures. Your trainer battle is played with the buttons on its board, Flee among them.
refused-finished = That run is over. { CMD("start") } brings your present board, or begins a new run.
refused-stale = That button is from an earlier move, so nothing was done. Use the board as it is now; { CMD("start") } brings it back.
refused-not-yours = That is someone else's adventure. { CMD("start") } gives you your own.
refused-not-in-party = You are not in this party. Join it, or go alone with { CMD("start") }.
refused-already-in-party = You are already in this party. { CMD("start") } brings its board back.
refused-solo-elsewhere = Your adventure is in { $channel }. { CMD("start") } moves it here.
refused-in-party = You are in the party in { $channel }, and your other adventures wait. Play there, or leave it with { CMD("flee") }.
refused-party-full = This party is full: it takes { $most } heroes. Go alone with { CMD("start") }, or gather a party in another channel.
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
        [spell] { $typed } does not name one spell.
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
refused-nothing-to-guard = Guarding answers a boss's warning, and there is none now. Attack instead.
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
command-start-mode = Alone, or with this channel's party
command-start-name = The name that the game calls you
command-attack = Attack a creature
command-attack-target = Its number or name; the first one alive if left out
command-cure = Heal yourself or an ally, for MP, and keep your turn
command-cure-target = Whom to heal
command-cast = Cast a spell
command-cast-spell = One of the spells that you know
command-cast-target = A creature's number or name, or a hero's
command-use = Use an item from your bag
command-use-item = One of the items that you carry
command-use-target = A creature's number or name, or a hero's
command-tame = Throw a snare at a wounded creature to make it yours
command-tame-target = Its number or name; the weakest if left out
command-guard = Brace for the big attack that a boss has announced
command-flee = Leave your adventure, and keep your EXP
command-stats = See your hero's stats and spells
command-list = List players or creatures
command-list-players = The heroes in your fight, or else this server's players
command-list-creatures = The creatures in your fight, or else your own
command-bag = See your items, gear and coins
command-save = Keep your level, EXP and round, after a won round
command-save-slot = 1 to 3; the first free one if left out
command-load = Go back to a save, between solo rounds
command-load-slot = 1 to 3; your latest save if left out
choice-solo = solo
choice-party = party
