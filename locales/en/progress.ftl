# The daily reward, quests, the shop and the bestiary.

purse = You have { coins }.

## The day

daily-button = Daily
daily-title = Day { $days } of your streak
daily-paid = Here are today's { coins }.
daily-claimed = You have already claimed today's { coins }.
daily-next = The next day begins { $when }, and pays { coins }.
daily-quests = Today's quests
quest-win-round = Win { $goal } adventure { $goal ->
        [one] round
       *[other] rounds
    }
quest-kill = Kill { $goal } wild { $goal ->
        [one] creature
       *[other] creatures
    }
quest-cast = Cast { $goal } { $goal ->
        [one] spell
       *[other] spells
    }
quest-tame = Tame { $goal } { $goal ->
        [one] creature
       *[other] creatures
    }
quest-beat-boss = Defeat { $goal } { $goal ->
        [one] boss
       *[other] bosses
    }
quest-use-item = Use { $goal } { $goal ->
        [one] item
       *[other] items
    }
quest-duel = Start { $goal } arena { $goal ->
        [one] duel
       *[other] duels
    }
quest-win-duel = Win { $goal } arena { $goal ->
        [one] duel
       *[other] duels
    }
quest-win-battle = Win { $goal } trainer { $goal ->
        [one] battle
       *[other] battles
    }
quest-complete = Quest complete: { $task }

## The shop

shop-title = Shop
shop-menu = Buy one…
shop-owned = (you have { $owned })
shop-bought = You bought { $ware } ×{ $quantity } for { coins }.
shop-gear-hint = Gear is put on from a creature's card.
shop-weapon = +{ $bonus } attack for one creature
shop-armour = +{ $bonus } defence for one creature
refused-shop-unknown = { $typed } does not name one thing in the shop. Choose one of these: { $names }.
refused-shop-what = A quantity needs an item. Name one too, or open the shop.
refused-shop-stale = You have bought something since that card was shown, so nothing more was charged. Open the shop again.
refused-shop-quantity = You cannot buy { $asked }. Choose a quantity from 1 to { $most }.
refused-shop-room = { $ware }: your bag holds { $most }, and you have { $owned }. Buy fewer, or use some first.
refused-shop-dear = That costs { coins }, and you have { $has }. Won rounds, quests and { CMD("daily") } pay more.

## The bestiary

bestiary-button = Bestiary
bestiary-title = Bestiary · { $element }
bestiary-totals = Seen { $seen } and tamed { $tamed } of { $all }
bestiary-menu = Look at a species…
bestiary-back = Back to the bestiary
bestiary-unknown = not yet seen
bestiary-catalogued = in the catalogue
bestiary-seen = seen
bestiary-tamed = tamed
bestiary-golden = tamed, and golden too
bestiary-status = { $element } · { $habitat } · { $status }
bestiary-where-wild = { $habitat }, from level { $level }
bestiary-where-prize = A prize of the league
bestiary-take = Anyone can take one with { CMD("creature add") }. A tamed one can also learn its signature.
bestiary-tame = Wound one on an adventure, then { CMD("tame") } it.
bestiary-win = Beat its trainer in the { CMD("league") }.
bestiary-drops = Drops: { $items }
bestiary-build = { $hp } HP · attack { $attack } · defence { $defence }
bestiary-ability = Ability: { $ability }
bestiary-moves = Moves: { $moves }
bestiary-signature = Signature: { $signature }
bestiary-scene = { $species } at home: { $habitat }
refused-bestiary-unknown = No species is called { $typed }. The bestiary lists the ones that you know.
refused-bestiary-claimed = You have claimed every reward that your bestiary has earned. Tame more species for the next.
bestiary-where-tier = { $habitat }, from level { $level } and tier { $tier }
bestiary-where-den = { $habitat }: its den, from tier { $tier }
bestiary-where-guardian = { $habitat }: its guardian, from tier { $tier }
bestiary-where-evolved = From { $from }, at bond { $rank }
bestiary-den = Take the path to its den, and { CMD("tame") } it. A lead from { CMD("errands") } finds the den at any tier.
bestiary-clear = Beat it at that tier or a higher one, and it joins you.
bestiary-evolve = Raise that creature's bond, then evolve it in { CMD("companions") }.
bestiary-best-tier = Tier { $tier } cleared beside it
bestiary-elements = Look at an element…
bestiary-element-total = Tamed { $tamed } of { $all }
bestiary-goal = { $count } tamed: { $reward }
bestiary-goal-element = All of { $element }: { $reward }
bestiary-complete = You have tamed every species.
bestiary-claim = Claim rewards
bestiary-claimed = Your bestiary's rewards
bestiary-no-room = A golden creature waits for room. Claim it after { CMD("creature delete") }.
bestiary-of = The bestiary of { $player }
bestiary-owned = yours, but not yet tamed in the wild
bestiary-yours = yours
bestiary-untamed = You own { $count } more. Each counts once you tame its species.
bestiary-kin = Moves, other forms…
bestiary-facts = Moves and drops

## News

news-welcome-back = Welcome back!
news-daily = { CMD("daily") } has { coins } for you, as day { $days } of your streak.
news-guardian-owed = The guardian { $species } is yours, and joins you as soon as { CMD("creature delete") } makes room.
news-version-title = New since you last played
news-version =
    🏠 Everything is a few taps away, and you can choose a partner: { CMD("home") }
    🤝 Your creatures fight beside you, grow their bond and evolve: { CMD("companions") }
    🌲 Adventures have paths, boons, guardians and tiers: { CMD("start") }
    🧺 Spare creatures run errands while you are away: { CMD("errands") }
    📖 There are new species, and rewards for taming them: { CMD("bestiary") }

## Commands

command-daily = Claim today's coins, and see today's three quests
command-shop = Buy items, snares and gear with your coins
command-shop-item = What to buy; leave it out to look around
command-shop-quantity = How many; one if left out
command-bestiary = See the species that you have met and tamed
command-bestiary-species = One species to look at
