# The clauses of the lines that say what a boon, a talent or a path does. A clause begins in lower
# case and has no full stop. A whole line, of up to three clauses, has at most 100 characters.

## Modifiers. $change is $amount with its sign, and $way is that sign as a word.

modifier-attack-damage = attack damage { $change }%
modifier-spell-damage = spell damage { $change }%
modifier-companion-damage = companions' damage { $change }%
modifier-superior-damage = companions' damage with the superior element { $change }%
modifier-talent-power = strength of talents { $change }%
modifier-item-power = strength of items (not snares) { $change }%
modifier-healing = healing by spells { $change }%
modifier-damage-taken = damage taken { $change }%
modifier-smash-damage = damage from smashes and big attacks { $change }%
modifier-call-cost = MP to call a companion { $change }%
modifier-critical-chance = critical chance { $change } points
modifier-through-guard = { $way ->
        [down] your guard stops another { $amount }% of a hit
       *[up] your guard lets another { $amount }% of a hit through
    }
modifier-boon-threshold = { $way ->
    [down] earn a boon with { $amount }% less of your max HP
   *[up] a boon needs { $amount }% more of your max HP
  }
modifier-rest = companions rest { $amount ->
        [one] { $amount } turn
       *[other] { $amount } turns
    } { $way ->
        [down] less
       *[up] longer
    }
modifier-patience = creatures start growing stronger { $amount ->
        [one] { $amount } turn
       *[other] { $amount } turns
    } { $way ->
        [down] sooner
       *[up] later
    }
modifier-escorts = a boss brings { $amount } { $way ->
        [down] fewer
       *[up] more
    } { $amount ->
        [one] creature
       *[other] creatures
    }
modifier-bag-limit = limit on each item that you begin with { $change }
begin-with-items = begin with at most { $most } of each item, snares aside
begin-with-boon = begin with { $boon }

## What sets off a boon. A colon and an effect follow.

when-round-start = as a round begins
when-guard = when you guard
when-block = when a creature hits your guard
when-attack = when your attack hits
when-critical = on a critical hit
when-call = when you call a companion
when-call-of = when you call { $element ->
        [water] a water
        [fire] a fire
        [plant] a plant
        [electric] an electric
       *[flying] a flying
    } companion
when-cancel = when you cancel an intent
when-kill = when you kill a creature
when-item = when you use an item (not a snare)
when-healing-spell = after a healing spell
when-attack-spell = after an attack spell

## Effects. Damage is measured by the hero's maximum HP, never by the target's.

does-heal = recover { $amount }% of your max HP
does-heal-all = heal every standing hero by { $amount }% of your max HP
does-drain = recover { $amount }% of the hit's damage as HP
does-mana = recover { $amount }% of your max MP
does-shield = gain a shield of { $amount }% of your max HP
does-shelter = take { $amount }% less damage until your next turn
does-focus = your next hit does { $amount }% more damage
does-rouse = resting companions are ready { $amount ->
        [one] { $amount } turn
       *[other] { $amount } turns
    } sooner
does-strike = deal { $amount }% of your max HP as damage
does-finish = deal { $amount }% of your max HP to a target left at half HP or less
does-splash = deal { $amount }% of your max HP to the other creatures
does-blast = deal { $amount }% of your max HP to every creature
does-burn = burn the target for { $amount }% of your max HP a turn
does-weaken = the target's next attack does { $amount }% less damage
does-expose = the target takes { $amount }% more damage this round
does-stun = { $amount }% chance to cancel the target's intent
does-stun-surely = cancel the target's intent
does-lure = chance to tame the target +{ $amount } points
gives-heal = recover { $points } HP
gives-heal-all = heal every standing hero by { $points } HP
gives-mana = recover { $points } MP
gives-shield = gain a shield of { $points }
gives-strike = deal { $points } damage
gives-finish = deal { $points } more to a target left at half HP or less
gives-splash = deal { $points } to the other creatures
gives-blast = deal { $points } to every creature
gives-burn = burn the target for { $points } a turn

no-talent = no talent
hit-power = hits { $amount }% { $way ->
        [down] softer
       *[up] harder
    }

## Paths

cost-hp = begin with { $percent }% less HP
cost-mp = begin with { $percent }% less MP
cost-rest = companions begin with { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } of rest
cost-might = creatures hit { $percent }% harder
for-a-prize = prize: { $prize }
prize-boon = a boon
prize-redraw = a redraw of boons
prize-coins = the round's coins ×{ $times }
prize-bond = the round's bond ×{ $times }
prize-rare = a chance to tame { $species }

## What a level opens

unlock-habitat = A new habitat: { $habitat }
unlock-family = A new family of boons: { $family }
unlock-boon = A new boon: { $boon }
unlock-companions = Room for { $count ->
        [one] { $count } companion
       *[other] { $count } companions
    }
unlock-errands = { $count ->
        [one] { $count } errand
       *[other] { $count } errands
    } at a time
unlock-redraws = { $count ->
        [one] { $count } redraw
       *[other] { $count } redraws
    } of boons in every run
unlock-starting-boons = { $count ->
        [one] { $count } boon
       *[other] { $count } boons
    } to begin every run with
unlock-third-path = A third path wherever there is a choice

## Help, one line when an idea first matters

idea-intents = Each creature shows what it will do next, and about how hard. Choose one to attack.
idea-guardian = A guardian repeats a pattern of its own. Beat it to clear the tier.
idea-blow = A big attack hits every hero. Guard against it, or win first.
idea-bolt = This golden creature leaves on its next turn. Tame it, kill it or cancel its intent now.
idea-guard = A smash is coming. Guard spends your turn, and lets only { $percent }% of the damage through.
idea-companions = Call a companion to strike with its element. It costs MP and your turn, then rests { $turns } turns.
idea-cancel = This marks a companion with the superior element. Its hit cancels the intent: that turn is lost.
idea-alert = A creature that has just lost a turn is alert: its next intent cannot be cancelled.
idea-shell = A creature in its shell takes only { $percent }% of the damage until its next turn.
idea-sap = A sap also drains { $percent }% of your max MP, unless you guard.
idea-rage = The fight has dragged on: creatures now grow { $percent }% stronger every turn.
idea-taming = A snare may tame a wounded creature, and spends your turn. The lower its HP, the likelier.
idea-swap = The creature that you tamed can take a companion's place for this run. It costs no turn.
idea-boons = Pick a boon: it lasts for the run. End a round with { $percent }% of your HP or more to earn another.
idea-paths = Choose a path. Each says what waits there, and the harder ones have a prize.
