## A creature's card

creature-stats = HP { $hp } · ATK { $attack } · DEF { $defence }
creature-record = Rating { $rating } · { $wins }W { $losses }L { $draws }D
creature-race-unknown = One of a kind
creature-picture = { $creature } in its habitat: { $habitat }
creature-owner = Belongs to { $owner }
creature-is-ready = Ready to fight
creature-is-resting = Resting
creature-in-team = In the team { $team }
creature-joined = { $creature } has joined you!
creature-saved = Saved.
creature-relearnt = Saved. It now knows the first moves of its new element.
creature-untouched = Nothing has changed. Give { CMD("creature edit") } what to change, such as a name or an attack.

creature-duel-button = Duel
creature-moves-button = Moves
creature-equip-button = Equip
creature-rest-button = Rest
creature-ready-button = Ready
creature-delete-button = Delete
creature-list-button = My creatures
creature-done-button = Done
creature-join-entry = Add to { $team }

creature-delete-question = Delete { $creature } and its record? This cannot be undone.
creature-delete-leaves = It will leave the team { $team }.
creature-delete-gear = Its gear will return to your bag.
creature-deleted = { $creature } has gone back to the wild.
creature-deleted-bond = { $heir } gained { $points } bond.
creature-delete-bond = { $heir } will gain { $points } bond.
creature-delete-errand = It is on an errand, which will bring nothing.
creature-delete-haul = What it has brought from its errand is collected first.
creature-is-companion = Companion
creature-is-partner = Your partner
creature-too-many-pictures = { $most } of your creatures have an uploaded picture, which is the most. Give one of them an emoji instead, with { CMD("creature edit") }.

## Moves

creature-move = +{ $base } · { $precision }%
creature-effect-quick = quick
creature-effect-drain = drains
creature-effect-recoil = recoil
creature-effect-weaken = weakens
creature-effect-ailment = ailment
creature-signature = signature
creature-moves-known = Knows
creature-moves-new = To learn
creature-moves-forget = Which move makes way?
creature-moves-key = Moves are for trainer battles. Each shows the damage that it adds and how often it lands. Bulky creatures miss more.
creature-learn-menu = Learn a move…
creature-learnt = It has learnt { $move }.

## Gear

creature-gear-worn = Wearing
creature-gear-spare = In your bag
creature-no-spare-gear = Your bag holds no spare gear. Bosses drop it, and { CMD("shop") } sells it.
creature-wear-button = Equip { $gear }
creature-take-off-button = Take off { $gear }
creature-weapon-none = None
creature-weapon-dagger = Dagger (+1 attack)
creature-weapon-sword = Sword (+2 attack)
creature-armour-none = None
creature-armour-buckler = Buckler (+1 defence)
creature-armour-breastplate = Breastplate (+2 defence)

## Lists

creature-list = Your creatures ({ $count } of { $most })
creature-list-empty = You have none. Take one from the catalogue, or design one.
creature-list-menu = Design, take, share or sort…
creature-open-menu = Look at a creature…
creature-sort-entry = Sort by { $sort }
creature-sort-name = name
creature-sort-newest = newest
creature-sort-bond = bond
creature-sort-element = element
creature-sort-hp = HP
creature-sort-attack = attack
creature-sort-defence = defence
creature-sort-rating = rating
creature-sort-wins = wins
creature-catalogue = Catalogue
creature-catalogue-intro = These are free to take. The other species are tamed or won.
creature-take-menu = Take a creature…
creature-found = { $count } { $count ->
        [one] creature
       *[other] creatures
    } found
creature-found-many = The newest { $count } of many
creature-found-none = No creature in this server matches. Search with fewer filters.

## Refusals

creature-not-owned = You have no creature called { $typed }. { CMD("creature list") } shows yours.
creature-gone = That creature is gone, or is not yours.
creature-too-many = You have { $most } creatures, which is the most. { CMD("creature delete") } makes room.
creature-name-taken = You already have a creature called { $name }. Choose another name.
creature-no-species = There is no species called { $typed }. Choose one from the catalogue.
creature-not-free = { $species } is not in the catalogue. It can only be tamed or won.
creature-race-fixed = Its race is its species, { $species }, which cannot be changed. Only a creature made with { CMD("creature create") } has a race of your choosing.
creature-out-of-range = { $stat ->
        [hp] HP
        [attack] Attack
       *[defence] Defence
    } goes from { $least } to { $most }, and { $given } is outside that.
creature-over-budget = Attack { $attack } + defence { $defence } is { $sum }. The most is { $most }.
creature-over-ability = Attack { $attack } + defence { $defence } is { $sum }. The most is { $most } with an ability.
creature-move-count = A creature knows { $count } moves, not { $given }.
creature-move-repeated = It already knows { $move }. Choose another move.
creature-move-foreign = The element of { $move } is { $its }, and this creature's is { $element }. Choose a move of its own element.
creature-moves-changed = Its moves have changed since then. { CMD("creature moves") } shows them as they are.
creature-not-in-bag = Your bag holds no { $gear }. Bosses drop gear, and { CMD("shop") } sells it.
creature-not-emoji = { $typed } is not one standard emoji. Give one such as 🐉, or upload an image.
creature-uploads-off = This server has turned uploaded pictures off. Give it an emoji instead.
creature-image-pixels = That image is { $width } × { $height }, and the most for a file like it is { $most } million pixels. Send a smaller one, or a screenshot of it.
creature-image-memory = That image takes more than { $most } MiB of memory to open. Send a smaller one, or a screenshot of it.
creature-image-heif = That image is HEIC or AVIF, which the game cannot open. Save it as JPEG or PNG, or send a screenshot of it.
creature-image-rare-jpeg = That image is a rare kind of JPEG, which the game cannot open. Save it again as JPEG or PNG, or send a screenshot of it.
creature-image-format = That file is not a PNG, JPEG, WebP or GIF image. Send one of those.
creature-image-damaged = That image is damaged or cut short. Save it again, or send another.
creature-not-code = { $typed } is not a code. A creature's code is on its card, and looks like #K7QX.
creature-empty-range = { $stat ->
        [attack] No attack is
       *[defence] No defence is
    } at least { $least } and at most { $most }. Swap the two numbers.
creature-search-forgotten = That search is too old to go on with. Run { CMD("creature search") } again.

## Commands

command-creature = Collect, design and equip creatures
command-creature-add = Take a creature from the catalogue
command-creature-add-species = Its species
command-creature-add-name = A name of its own, up to 24 characters
command-creature-create = Design a creature of your own
command-creature-create-name = Its name, up to 24 characters
command-creature-create-race = Your own word for what it is
command-creature-create-element = Its element, which decides its moves
command-creature-create-habitat = Where it is stronger in the arena
command-creature-create-hp = 300 to 500. A bulky creature misses more often
command-creature-create-attack = 0 to 10. With defence, at most 11, or 9 with an ability
command-creature-create-defence = 1 to 10. With attack, at most 11, or 9 with an ability
command-creature-create-ability = A talent, which costs 2 points of attack and defence
command-creature-create-emoji = The emoji that stands for it
command-creature-create-image = A picture of it: PNG, JPEG, WebP or GIF
command-creature-edit = Change one of your creatures
command-creature-edit-creature = Its name or code
command-creature-edit-name = A new name, up to 24 characters
command-creature-edit-race = Your own word for a creature that you designed
command-creature-edit-element = A new element, which resets its moves
command-creature-edit-habitat = { command-creature-create-habitat }
command-creature-edit-hp = { command-creature-create-hp }
command-creature-edit-attack = { command-creature-create-attack }
command-creature-edit-defence = { command-creature-create-defence }
command-creature-edit-ability = { command-creature-create-ability }
command-creature-edit-emoji = A new emoji, which also removes an uploaded picture
command-creature-edit-image = { command-creature-create-image }
command-creature-edit-ready = Whether it can be sent to fight, or drawn as an opponent
command-creature-moves = Choose a creature's four moves
command-creature-moves-creature = { command-creature-edit-creature }
command-creature-equip = Give a creature a weapon or armour from your bag
command-creature-equip-creature = { command-creature-edit-creature }
command-creature-equip-weapon = The weapon to wield
command-creature-equip-armour = The armour to wear
command-creature-delete = Delete one of your creatures, after asking
command-creature-delete-creature = { command-creature-edit-creature }
command-creature-show = Show a creature's card
command-creature-show-creature = The name of one of yours, or the code of anybody's
command-creature-list = List your creatures
command-creature-list-sort = What to sort them by
command-creature-search = Search this server's creatures
command-creature-search-name = Part of its name
command-creature-search-code = Its code
command-creature-search-race = Part of its race or species
command-creature-search-element = Its element
command-creature-search-habitat = Its habitat
command-creature-search-ability = Its ability
command-creature-search-min-attack = The least attack, without gear
command-creature-search-max-attack = The most attack, without gear
command-creature-search-min-defence = The least defence, without gear
command-creature-search-max-defence = The most defence, without gear
command-creature-search-owner = The player whom it belongs to
creature-more-menu = More: rename, moves, gear…
creature-design-button = Design
creature-partner-button = Make it my partner
creature-collection = The creatures of { $player }
creature-collection-size = Creatures: { $count } · Golden: { $golden }
creature-search = Search creatures
creature-search-anew = New search
creature-narrow-menu = Narrow it down…
creature-min-attack = Attack { $least } or more
creature-min-defence = Defence { $least } or more
design-hint = Each choice is saved at once. More HP costs precision.
design-nature-menu = Element or habitat…
design-points-menu = Attack, defence or ability…
design-hp-menu = HP…
design-face-menu = Picture…
design-element = Element: it learns that element's moves
design-habitat = Habitat: +1 attack and +1 defence in duels there
design-points = Attack { $attack }, defence { $defence }
design-hp = { $hp } HP
design-face = Picture { $number }
design-none = Two more points of attack and defence
design-extreme-speed = It strikes first, and has two points less
design-kaitos-attack = +1 to +3 attack at random, and two points less
