# Trainer battles.

command-battle = Six against six: challenge a player, or battle the computer
command-battle-opponent = The player to challenge; leave it out to battle the computer
command-battle-team = The team to bring; by default your active one
command-battle-difficulty = How well the computer plays; by default normal
difficulty-easy = easy
difficulty-normal = normal
difficulty-hard = hard

trainer-motto-easy = Which button does what, again?
trainer-motto-normal = Hit hard, and ask later.
trainer-motto-hard = I have seen how this ends.

## Challenges

challenge-line = { $home } challenges { $away } to a battle, six against six.
challenge-mention = { $away }, { $home } challenges you to a battle!
challenge-lapses = It lapses { $when }.
challenge-footer = Accept brings your active team. To bring another, challenge back with it.
challenge-accept = Accept
challenge-decline = Decline
challenge-withdraw = Withdraw
challenge-declined = { $away } declined the challenge from { $home }.
challenge-withdrawn = { $home } withdrew the challenge to { $away }.
challenge-lapsed = The challenge from { $home } to { $away } has lapsed.
challenge-button = Challenge
challenge-somebody = Challenge a player
challenge-intro = A player is mentioned in this channel, and has five minutes to accept.
challenge-nobody = Nobody else plays here yet. { CMD("battle") } can challenge any member of the server.
challenge-menu = Choose a rival…

## The board

trainer-versus = { $home } vs { $away }
trainer-scene = { $home } faces { $away }.
trainer-hp = { $hp }/{ $most } HP
trainer-fainted = fainted
trainer-ailing = ailing
trainer-weakened = weakened
trainer-stats = attack { $attack } · defence { $defence }
trainer-match-up = { $superior } beats { $inferior }
trainer-edge-superior = has the edge
trainer-edge-inferior = at a disadvantage
trainer-switch = { $trainer }: switch to…
trainer-send-out = { $trainer }: send out…
trainer-teams = Teams
trainer-log = Log
trainer-flee = Flee
trainer-reminder = { $trainer }, it is your turn. A move is played for you { $when }.
trainer-reminder-forfeit = { $trainer }, it is your turn. Unless you choose, you forfeit the battle { $when }.
trainer-moved = { $trainer }, your battle has moved to { $channel }. { CMD("battle") } brings it back here.

trainer-elements = Elements
trainer-rules = Moves
trainer-rule-damage = A hit does its power plus { $least } to { $most }: doubled with the edge, halved against it, and otherwise lessened by defence.
trainer-rule-order = Switches go first, then quick moves, then extreme speed, then the creature with less maximum HP.
trainer-rule-drain = Drain gives back { $percent }% of the HP taken.
trainer-rule-recoil = Recoil costs { $percent }% of the HP taken.
trainer-rule-weaken = A weakened creature has { $power } less power until it is switched out.
trainer-rule-ailment = An ailing creature loses { $hp } HP after each turn on the field.

## The log

trainer-log-empty = Nothing has happened yet.
trainer-log-turn = Turn { $turn }
trainer-log-chosen = { $trainer } has chosen.
trainer-log-switched = { $trainer } called back { $from }. Go, { $creature }!
trainer-log-sent-out = { $trainer } sent out { $creature }!
trainer-log-missed = { $creature } used { $used }, but missed.
trainer-log-hit = { $creature } used { $used } for { $damage } damage.
trainer-log-hit-superior = { $creature } used { $used } for { $damage } damage. A crushing blow!
trainer-log-hit-inferior = { $creature } used { $used } for { $damage } damage. It glanced off…
trainer-log-kaito = (Kaito's attack: +{ $bonus })
trainer-log-drained = { $creature } drained { $hp } HP.
trainer-log-recoiled = { $creature } lost { $hp } HP to recoil.
trainer-log-suffered = { $creature } lost { $hp } HP to its ailment.
trainer-log-weakened = { $creature } was weakened.
trainer-log-afflicted = { $creature } is ailing.
trainer-log-fainted = { $trainer }'s { $creature } fainted!
trainer-log-lapsed = { $trainer } ran out of time ({ $count } of { $most }).

## Endings

trainer-victory = Victory for { $trainer }!
trainer-defeat = Defeat for { $trainer }
trainer-draw = A draw
trainer-won-knockout = { $winner } defeated { $loser }, who has no creature left.
trainer-won-surrender = { $loser } fled, and { $winner } wins.
trainer-won-forfeit = { $loser } ran out of time too often, and { $winner } wins.
trainer-won-turn-limit = The turns ran out, and { $winner } has more HP left than { $loser }.
trainer-drawn-knockout = The last two creatures fell together.
trainer-drawn-turn-limit = The turns ran out, and both sides have the same HP left.
trainer-void = No contest
trainer-void-undelivered = The board could not be delivered for a day. The battle counts for nobody.
trainer-void-deserted = Both trainers have left. The battle counts for nobody.
trainer-flee-question = Flee from the battle? { $rival } wins, and it counts as your defeat.
trainer-surrender = Surrender
trainer-surrendered = You fled from the battle.
trainer-rematch = Rematch
trainer-replay = Replay
trainer-result = Result
trainer-quick = Battle the computer
trainer-resume = Bring my battle here

## Refusals

trainer-refused-yourself = You cannot challenge yourself. Name another player, or battle the computer.
trainer-refused-bot = Bots take no challenges. Name a player, or battle the computer.
trainer-refused-unavailable = That player cannot be challenged. Name another, or battle the computer.
trainer-refused-difficulty = Only the computer has a difficulty. Leave out either the opponent or the difficulty.
trainer-refused-busy = You are in a battle already. Finish it, or flee from it, first.
trainer-refused-rival-busy = { $name } is in another battle. Try again when it is over.
trainer-refused-rival-unready = { $name }'s team is no longer ready. Accept once they have readied it, or decline.
trainer-refused-challenge-over = That challenge is no longer open. { CMD("battle") } makes a new one, or brings back your battle.
trainer-refused-own-challenge = That is your own challenge. Wait for the answer, or withdraw it.
trainer-refused-others-challenge = That challenge is for somebody else. { CMD("battle") } makes one of your own.
trainer-refused-finished = That battle is over. { CMD("battle") } begins another.
trainer-refused-spectator = That is somebody else's battle. { CMD("battle") } begins your own.
trainer-refused-rivals-row = Those are your rival's controls. Yours have the colour that is beside your name.
trainer-refused-rival-choosing = You have moved the board once for this choice, and your rival has yet to choose. It stays in { $channel } until they have.
trainer-refused-moved-once = You have moved the board once for this choice, and it is now in { $channel }. Choose there, or here.
trainer-refused-stale = The battle has moved on since then. Choose again on its newest board.
trainer-refused-chosen = You have chosen already, and your choice stands. Wait for your rival.
trainer-refused-not-awaited = Your rival is sending out their next creature. Choose once it is out.
trainer-refused-must-switch = Your creature has fainted. Send out the next from your menu.
trainer-refused-not-offered = That is not among your choices. Choose one that the board offers.
trainer-waits = { $trainer } waits.
trainer-moves-key = Your moves: damage, precision, effect
trainer-brief-hit = { $used } { $damage }
trainer-brief-in = comes in
trainer-clock = { $seconds } s

## Formats and friendlies

command-battle-format = Your own team, a draft, or two lent teams; by default your own
command-battle-rival-team = One of your own teams, for the computer to play
command-battle-open = Challenge whoever accepts first
format-own = Own teams
format-draft = Draft
format-random = Random teams
format-arena = Arena
format-about-own = Each brings their active team.
format-about-draft = Pick six in turns from one lent pool. Nothing that you own counts.
format-about-random = Two lent teams of like strength.
format-about-arena = Active teams duel by themselves: nobody need be online.
challenge-title-own = A challenge
challenge-title-draft = A challenge: draft
challenge-title-random = A challenge: random teams
challenge-anyone = anybody
challenge-open = Open challenge
challenge-double = Fight their double
friendlies-title = Friendlies
friendlies-intro = Fight a friend who is away. The computer plays the last team that they fought with, or a lent one. They hear of it later, and nothing is rated.
friendlies-double = Battle the double of…
friendlies-team = Team duel against…
friendlies-solo = Solo duel against…
friendlies-own = Battle a team of your own…
trainer-unpaid = No coins: it ended too early.
trainer-full-hp = { $hp } HP
trainer-refused-open = An open challenge is for anybody. Leave out either the opponent or open.
trainer-refused-rival-team = Only the computer can be given one of your teams. Leave out either the rival's team or the challenge.
trainer-refused-lent = That format lends both teams. Leave out either the format or the team.
draft-turn = { $trainer } picks.
draft-picked = { $trainer } picked { $creature }.
draft-key = Attack/defence. Your first pick leads.
draft-menu = Pick…
draft-pool = The pool
draft-order = One pick, and then two each.
draft-reminder = { $trainer }, it is your pick. One is made for you { $when }.
draft-refused-turn = It is your rival's pick. Yours comes when the board points at you.
draft-refused-taken = That one has been taken. Pick one that is left.
draft-refused-over = That draft is over. { CMD("battle") } brings back your battle, or begins another.
