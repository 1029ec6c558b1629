# Duels in the arena.

duel-solo-button = Solo duel
duel-team-button = Team duel
duel-again = Duel again

duel-replay = Replay of a duel fought { $when }
duel-motto = { $who }: { $motto }
duel-house-motto = Step right up.
duel-terrain-of = Terrain: { $habitat }, home ground of { $host }.
duel-terrain-random = Terrain: { $habitat }, drawn by lot.
duel-picture = The two sides face each other. Terrain: { $habitat }.
duel-potential = Potential { $total }
duel-log = The fight

## A solo duel

duel-at-home = { $creature } is on its own habitat: +1 attack and +1 defence.
duel-kaito = { $creature } unleashes Kaito's attack: +{ $bonus }!
duel-first = { $creature } has extreme speed, and strikes first!
duel-together = They leap at the same instant!
duel-kills = { $creature } strikes { $target } down: attack { $attack } against defence { $defence }.
duel-held = { $creature } cannot break through: attack { $attack } against defence { $defence }.
duel-too-slow = { $creature } falls before it can strike back.

## A team duel

duel-pass = Pass { $pass }
duel-clash-knockout = { $creature } knocks out { $target }, { $attack } against { $defence }.
duel-clash-outsped = { $creature } strikes first and fells { $target }, { $attack } against { $defence }.
duel-clash-both-stand = { $creature } beats { $target } on points. Both stand.
duel-clash-both-fall = { $creature } beats { $target } on points, but both fall.
duel-clash-both-stand-level = { $creature } and { $target } hold each other off.
duel-clash-both-fall-level = { $creature } and { $target } fall together.

## The verdict

duel-won = { $winner } wins the duel!
duel-drawn = The duel is a draw
duel-reason-knockout = { $creature } wins by knockout.
duel-reason-margin = { $creature } wins on points: its margin of attack over defence is { $most }, against { $least }.
duel-reason-attack = Both stand, and { $creature } wins on points: the higher attack, { $most } against { $least }.
duel-reason-defence = Both fall, and { $creature } wins on points: the higher defence, { $most } against { $least }.
duel-reason-wiped-out = { $loser } has nobody left standing.
duel-reason-outnumbered = { $loser } is outnumbered, { $most } to { $least }, and cannot go on.
duel-reason-survivors = More are left standing at the end: { $most } to { $least }.
duel-reason-clashes = The survivors are level, so clashes won decide it: { $most } to { $least }.
duel-reason-draw = Nothing tells the two sides apart.

## Refusals

duel-not-yours = That creature or team is gone, or is not yours. { CMD("duel solo") } and { CMD("duel team") } send in your own.
duel-nobody-ready = You have no creature that is ready to fight. Make one ready with { CMD("creature edit") }, or take one with { CMD("creature add") }.
duel-resting = { $count ->
        [one] { $names } is not ready to fight. Make it ready with { CMD("creature edit") }.
       *[other] { $names } are not ready to fight. Make them ready with { CMD("creature edit") }.
    }
duel-too-few = A team duel takes { $least } to { $most } creatures, and { $team } has { $size }. Add more with { CMD("team add") }.

## Commands

command-duel = Send a creature or a team into the arena
command-duel-solo = Send one creature against another player's
command-duel-solo-creature = Which creature; your best rated if left out
command-duel-team = Send a team against another player's of the same size
command-duel-team-team = Which team; your active one if left out
duel-friend-unready = { $name } has too few creatures that are ready for that. Leave out the rival, and one is drawn.
command-duel-solo-against = A player to meet in a friendly, even if they are away
command-duel-team-against = A player to meet in a friendly, even if they are away
duel-friend-unseen = { $player } has no team that has fought, and a line-up is secret until it does. Try a solo duel against them.
