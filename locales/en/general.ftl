# Words that many screens share.
#
# These files hold no markup. { CMD("start") } marks a command to type, which stays in English.

someone = Someone
cancel = Cancel
cancelled = Cancelled. Nothing has changed.
page = Page { $number } of { $pages }
page-previous = Previous
page-next = Next
start-button = Go adventuring
help-button = Help
next-creatures = My creatures
next-duel = Arena duel
next-league = League
coins = { $coins } { $coins ->
        [one] coin
       *[other] coins
    }
board-follows = Your board is on its way.

language-en = English
language-es = Español
language-ca = Català
language-automatic = automatic

habitat-forest = Forest
habitat-mountain = Mountain
habitat-sea = Sea
habitat-desert = Desert
habitat-sky = Sky
habitat-cave = Cave

element-water = Water
element-fire = Fire
element-plant = Plant
element-electric = Electric
element-flying = Flying

ability-none = None
ability-extreme-speed = Extreme speed
ability-kaitos-attack = Kaito's attack

gear-dagger = Dagger
gear-sword = Sword
gear-buckler = Buckler
gear-breastplate = Breastplate
weapon-with-bonus = { $gear } (+{ $bonus } attack)
armour-with-bonus = { $gear } (+{ $bonus } defence)

## Refusals

text-field-alias = An alias
text-field-motto = A motto
text-field-name = A name
text-field-race = A race
refused-text-length = { $field } takes { $least } to { $most } characters, and that one has { $has }.
refused-text-control = { $field } cannot hold control characters. Type it again without them.
refused-text-dense = { $field } cannot hold so many stacked marks or joined emoji. Use fewer.
refused-no-player = Nobody here plays as { $typed }. { CMD("list players") } shows who does.
refused-several = That could be { $names }. Type more of the name, or all of it as it is written here.
refused-ambiguous = { $typed } means more than one thing here, so nothing has changed. Type { $meanings }.
refused-meaning = { $reference } for { $name }
refused-never-played = { $name } has not played here yet. They can begin with { CMD("start") }.
refused-upload-size = That file has { $has } KiB, and the most is { $most } KiB. Send a smaller one.
refused-upload-unreachable = The file could not be downloaded. Attach it again.
refused-unknown-control = That control is from another version of the game. { CMD("start") } or { CMD("help") } gives you fresh ones.
refused-unknown-command = That command has changed. Reload Discord and type it again.
refused-outside-server = Wildclash is played in a server. Use this command in one of its channels.
refused-too-fast = You are going too fast. Wait for your last answer, then try again.
refused-overloaded = The game is too busy right now. Nothing has changed: try again in a moment.
battle-cancelled = That battle broke and has been cancelled. It counts for nobody, and what you earned is kept. { CMD("start") } begins a new one.
fault = Something went wrong on our side, and nothing has changed. Try again in a moment; if it keeps happening, tell whoever hosts the bot.
fault-after-change = That was done and saved, but something went wrong on our side while showing it. There is no need to do it again.
fault-unknown-result = Something went wrong on our side. What you asked for may have been done, so look before you try again.
aside-kept = This battle has been set aside, since this version of the game cannot read it. It is kept, to play on once whoever hosts the bot installs one that can. Its players are free for others meanwhile.
aside-taken = That battle is kept, but a later one has taken its place. Finish or leave that one first.
aside-over = That battle is over.
aside-back = The battle is back on its board.
aside-play-on = Play on
refused-no-attach = This needs a file attached, and the bot lacks the Attach Files permission here. Try another channel, or ask a moderator.
# A species, move, item or leader that only another version of the game has.
content-unknown = Unknown
stock-motto-0 = Fortune favours the wild.
stock-motto-1 = Claws out, chin up.
stock-motto-2 = I brought snacks.
stock-motto-3 = One more round.
stock-motto-4 = Small steps, big teeth.
stock-motto-5 = The map is only a hint.
stock-motto-6 = Mud washes off.
stock-motto-7 = We roar at dawn.
stock-motto-8 = Nobody is left behind.
stock-motto-9 = Quiet paws go far.
stock-motto-10 = I meant to do that.
stock-motto-11 = Storms are good for you.
refused-player-gone = That player is no longer here.
refused-form-late = The form could not be opened in time. Nothing has changed: press the button again.
text-field-reason = A reason
