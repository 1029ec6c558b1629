# Companions, bond, evolution and errands.

## Companions

companions-title = Companions
companions-by-default = These go on your adventures: your best bonded, of different elements.
companions-chosen = These go on your adventures.
companions-changed = Saved. A run under way keeps the companions that it has.
companions-none = You have no creature at home. { CMD("creature add") } gives you one.
companions-next-place = Level { $level } opens another place.
companions-change = Change { $place }
companions-reset = Automatic
companions-place = Companion { $place }
companions-advice = A hit of a superior element cancels a creature's intent, so different elements answer more.
companions-menu = Choose a creature…
bond-rank = Bond { $rank }
refused-place-closed = That place opens at level { $level }. Until then, choose for the earlier ones.
refused-named-twice = { $creature } can take only one place. Name a different creature for each.

## Evolution

evolution-at = Evolves at bond { $rank }
evolution-ready = Ready to evolve
evolutions-due = { $count ->
        [one] { $names } is ready to evolve: see { CMD("companions") }.
       *[other] { $names } are ready to evolve: see { CMD("companions") }.
    }
evolve-button = Evolve
evolve-menu = Evolve a creature…
evolve-question = Let { $creature } evolve?
evolve-terms = It takes the new form's stats, moves and talent for good, and keeps all else.
evolve-later = Not now
evolved = { $creature } evolved into { $form }!
evolved-keeps-picture = Its card keeps the picture that you gave it.
evolved-card = Its card
refused-no-form = { $creature } has no such form to take, so nothing has changed. It may have evolved already.
refused-low-bond = { $creature } evolves at bond { $needs }, and has { $has }. Win rounds with it as a companion, or send it on errands.

## Errands

errands-button = Errands
errands-title = Errands · { $away } of { $most }
errands-intro = Send a creature that is not a companion to a habitat. It comes back with bond and coins, and sometimes a lead to a rare den. What it brings waits for you.
errands-no-spare = You have no creature to spare. { CMD("creature add") } gives you one.
errands-next-place = Level { $level } lets you send one more.
errands-send-menu = Send a creature…
errands-recall-menu = Call one back…
errands-leads = { $count ->
        [one] You have a lead. Your next run offers a rare den in round 2: { $habitat }.
       *[other] You have { $count } leads. Your next run offers a rare den in round 2: { $habitat }.
    }
errands-back = { $count ->
        [one] { $names } is back from an errand, with something for you.
       *[other] { $names } are back from their errands, with something for you.
    }
errand-plan = An errand for { $creature }
errand-at-home = Its own habitat, where it finds more.
errand-hours = { $hours } { $hours ->
        [one] hour
       *[other] hours
    }
errand-pay = { $bond } bond and { coins }
errand-lead-hint = The longer it stays, the likelier it is to find the way to this habitat's den.
errand-habitat-menu = Another habitat…
errand-sent = { $creature } has set off.
errand-due = back { $when }
errand-until = On an errand, and back { $when }
errand-waiting = Back from an errand: { CMD("errands") } collects what it brought
errand-brought = { $creature } brought { $pay }.
errand-found-den = It found a lead to a rare den: { $habitat }
errand-recall-question = Call { $creature } back now? It will bring nothing.
errand-recall-button = Call back
errand-recalled = { $creature } is home again.
refused-on-errand = { $creature } is on an errand, and is back { $when }. Wait, or call it back.
refused-uncollected = { $creature } is back from an errand. Collect what it brought first, with { CMD("errands") }.
refused-errand-companion = { $creature } is one of your companions. Send another creature, or give its place to one.
refused-errand-many = At your level, no more than { $most } can be away at once. Wait for one, or call one back.
refused-errand-habitat = { $habitat } opens at level { $level }. Choose another habitat.
refused-errand-length = Choose one of these numbers of hours: { $lengths }.
refused-errand-who = An errand needs a creature. Name one too, or choose it from the menu.
refused-errand-over = That errand of { $creature } has ended, so nothing has changed.

## Commands

command-companions = See or choose the creatures that go on your adventures, and evolve them
command-companions-first = Your first companion
command-companions-second = Your second companion
command-companions-third = Your third companion, once your level opens its place
command-errands = Send spare creatures away for some hours, and collect what they bring
command-errands-creature = The creature to send; leave it out to see who is away
command-errands-habitat = Where it goes; its own habitat if left out
command-errands-hours = For how long; leave it out to see what each length brings
