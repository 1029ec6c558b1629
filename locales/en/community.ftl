## Raids

titan-tide-mother = Tide Mother
titan-old-furnace = Old Furnace
titan-walking-wood = Walking Wood
titan-thunderhead = Thunderhead
titan-stone-watcher = Stone Watcher
titan-deep-eye = Deep Eye
raid-name = Raid
raid-title = Raid: { $titan }
raid-phase = { $element } for now. Weak to: { $others }
raid-members = { $members ->
        [one] { $members } raider
       *[other] { $members } raiders
    } · leaves { $when }
raid-is-down = The titan has fallen to { $members ->
        [one] { $members } raider
       *[other] { $members } raiders
    }. The next comes { $when }.
raid-attempts-left = { $left ->
        [one] { $left } attempt
       *[other] { $left } attempts
    } left today
raid-next-attempts = No attempts left today. More come { $when }.
raid-own-damage = Your damage: { $damage }
raid-opening = { $player } has left you an opening: +{ $percent }% damage
raid-prize = { $coins } coins or more an attempt, and { $young } if it falls
raid-attack = Attack
raid-resume = Back to the fight
raid-again = Attack again
raid-board = Raid · turn { $turn } of { $turns }
raid-terms = Everybody has { $turns } turns at level { $level }, a lent bag and their own companions. Cancel the titan's big attack to leave the next raider an opening.
raid-fell = { $titan } has fallen!
raid-left = { $titan } has left with the week
raid-knocked-out = { $titan } has knocked you out
raid-attempt-over = { $titan } still stands
raid-dealt = You took { $damage } off the server's bar.
raid-opening-left = You have left the next raider an opening.
raid-reward = The raid is over
raid-reward-fell = { $titan } fell. { $attempts ->
        [one] Your attempt pays
       *[other] Your { $attempts } attempts pay
    } { $coins } coins.
raid-reward-left = { $titan } got away. { $attempts ->
        [one] Your attempt pays
       *[other] Your { $attempts } attempts pay
    } { $coins } coins.
raid-young-owed = { $young } waits until you have room. Then open { CMD("raid") }.
outing-stale = That board has moved on.
stake-raid = The attempt is spent. The damage that you have done still counts.
stake-sighting = You get no second try at this creature.
home-next-raid = Help your server against { $titan }.
bestiary-where-titan = Raid: the young of { $titan }
bestiary-raid = Take part in its { CMD("raid") }, and it is yours if the titan falls.

## Sightings

sighting-name = Sighting
sighting-title = A wild { $creature }!
sighting-invite = Everybody gets one try to tame it, in private. It leaves { $when }.
sighting-approach = Try to tame it
sighting-hint = Wound it, then throw a snare. Do not finish it off.
sighting-tamed = You have tamed { $creature }!
sighting-beaten = You beat { $creature }, and did not tame it
sighting-escaped = { $creature } got away
sighting-gone = That creature has left. Another will come.
sighting-tried = You have had your try at this one. Another will come.
home-next-sighting = A wild creature is here for a few minutes.

## News

news-heading = Wildclash news
news-more = And { $count } more.
news-first-clear = { $player } is the first here to clear tier { $tier }.
news-golden = { $player } has tamed a golden { $creature }.
news-champion = { $player } has beaten the league's champion.
news-trail = { $player } won yesterday's trail, with a score of { $score }.
news-season = Season { $season } is over.
news-season-won = Season { $season } is over, and { $player } came first.
news-titan-came = { $titan } is this week's titan.
news-titan-fell = { $titan } has fallen to { $members ->
        [one] { $members } raider
       *[other] { $members } raiders
    }. Last blow: { $player }.

## Trades

trade-title = Trade
trade-about = Swap up to { $most } creatures a side. Nothing moves until both of you confirm.
trade-nobody = Nobody else on this page plays here yet.
trade-with = Trade with…
trade-call = { $other }, { $player } would like to trade with you.
trade-terms = Gear stays behind. Bond and rating start again. It lapses { $when }.
trade-gives = { $player } gives
trade-confirmed = ✅ { $player } has agreed to give
trade-nothing = Nothing
trade-designed = Designed by a player
trade-golden = Golden
trade-tamed = Tamed
trade-catalogue = From the catalogue
trade-look = Look at…
trade-choose = Choose
trade-confirm = Confirm
trade-own = Your offer: { $count } of { $most }
trade-own-help = When it is right, press Confirm on the trade in the channel.
trade-menu = Offer or take back…
trade-offer = Offer { $creature }
trade-take-back = Take back { $creature }
trade-changed = The offer has changed, so nobody has confirmed it. Look at it again before you do.
trade-made = Traded
trade-gets = { $player } gets { $creatures }
trade-cancelled = { $player } has called off the trade. Nothing has moved.
trade-lapsed = The trade has lapsed. Nothing has moved.
trade-off = The moderators have turned trading off here.
trade-yourself = A trade takes two. Name another player.
trade-unavailable = That player cannot trade here. Name another.
trade-over = That trade is over. Open another with { CMD("trade") }.
trade-not-yours = That trade is between two others. Open your own with { CMD("trade") }.
trade-too-many = A side gives { $most } creatures at most. Take one back first.
trade-empty = Nothing is on offer yet. Choose a creature first.
trade-held-adventure = { $creature } is with you on an adventure. Finish that or { CMD("flee") } it first.
trade-held-battle = { $creature } is in a battle. It can be traded once that is over.
trade-held-errand = { $creature } is on an errand. Bring it home in { CMD("errands") } first.
trade-held-cup = { $creature } is locked in a cup. It can be traded once that is over.
trade-others-held = A creature of { $player } is not free just now. They can press Confirm to see why.
trade-no-room = { $player } would have more than { $most } creatures. They must give more, or release some.
trade-no-room-pictures = { $player } would have more than { $most } creatures with an uploaded picture. Give one of those an emoji first.
creature-first-tamed = First tamed by { $player }
creature-first-owned = First owned by { $player }

## A server's own species

locals-title = This server's own
locals-none = This server has no species of its own.
locals-where = { $habitat }, from level { $level }, and in sightings
locals-retired = No longer met in the wild
locals-gone = That species is gone. Open { CMD("bestiary") } again.
creature-race-of-server = Its race is its species, which is this server's own. Give it a name instead.
import-rule-local = Only a creature with a race and no species has a talent of its own.

## Reports

report-button = Report
report-question = Report this to the moderators? They will see that it is from you.
report-sent = The moderators have your report.
report-own = That is your own. You can change it from { CMD("home") }.
report-gone = That creature is gone already.
report-already = You have reported that today. The moderators have it.
report-too-many = You have made today's { $most } reports. Tell a moderator in person, or report it tomorrow.

## Commands

command-raid = Fight this week's titan with the whole server.
command-trade = Swap creatures with another player.
command-trade-player = Whom to trade with
trade-held-restart = You have begun again today, so { $creature } can be traded from tomorrow.
trade-void = The trade is off. Nothing has moved.
