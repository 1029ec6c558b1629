## Cups

cups-button = Cups
cups-menu = Join, or look at a cup…
cups-none = There has been no cup yet. Create the first.
cups-none-ask = There has been no cup yet. A moderator can create one.
cup-nameless = Cup #{ $number }
cup-prize = prize 🪙 { $coins }
cup-starts = Starts { $time }, { $when }
cup-entered = Entered: { $count } ({ $least } to { $most })
cup-you-are-in = You are in.
cup-join = Join
cup-join-named = Join { $cup }
cup-leave = Leave
cup-play = Play
cup-start-now = Start now
cup-fight-now = Fight the round now
cup-host-menu = Run this cup…
cup-entrants = Entrants
cup-matches = Matches
cup-replay-menu = Replay a duel…
cup-cancel = Call it off
cup-cancel-question = Call off { $cup }? Nobody wins it, and no prize is paid.
cup-which = Several cups are running. Which one?
cup-void = Cup called off
cup-void-too-few = Fewer than { $least } had joined by its start.
cup-void-called-off = The cup has been called off, and nobody wins it.

## The bracket

cup-final = Final
cup-semi-finals = Semi-finals
cup-quarter-finals = Quarter-finals
cup-round-of = Round of { $players }
cup-fought = begins { $when }
cup-deadline = press Play; time is up { $when }
cup-beat = { $winner } beat { $loser }
cup-waited = { $winner } goes through: { $loser } did not come
cup-seeded = { $winner }, the higher seed, passes { $loser }
cup-bye = { $winner } has a bye
cup-picture = The bracket, with each player's seed.
cup-call = { $players }: your cup match is open. Press Play.
cup-match-begins = { $player }, your match with { $rival } begins.
cup-won = { $winner } wins { $cup }!
cup-you-won = You have won { $cup }!
cup-trophy = Its trophy is on your profile.

## Creating one

cup-new = New cup
cup-create = Create
cup-created = The cup is open. Join it on its message.
cup-format-menu = Another format…
cup-start-menu = Another start…
cup-prize-menu = A prize…
cup-zone-question = What time is it for you now?
cup-zone-why = The start depends on your time zone. Everybody will see it in their own.
cup-zone-menu = My clock says…
cup-zone-odd-menu = Other zones…

## Refusals

cup-refused-moderators = Only moderators create cups here. They can let anybody, with { CMD("admin settings open_cups:true") }.
cup-refused-prize-right = Only a moderator's cup has a prize. Leave it out: the winner still gets a trophy.
cup-refused-prize = A prize is 0 to { $most } coins.
cup-refused-unreadable = That start cannot be read. Write it like “in 2 hours”, “tomorrow 18:00” or “12 March 8pm”.
cup-refused-no-unit = Is that minutes, hours, or a time of day? Write it like “in 20 minutes” or “20:00”.
cup-refused-no-hour = At what time of day, exactly? Write it like “tomorrow 20:00” or “Friday 8am”.
cup-refused-day-or-month = Which number is the month? Write its name, like “4 March 18:00”.
cup-refused-past = That is { $time }, which has passed. Give a later start, like “in 15 minutes” or “tomorrow 18:00”.
cup-refused-far = That is { $time }. A cup starts within { $days } days: give an earlier start.
cup-refused-name = A cup of that name is running. Choose another name.
cup-refused-many = { $most } cups are running here, which is the most. Wait for one to end.
cup-refused-one-each = A cup of yours is running. Wait for its end, or use { CMD("cup cancel") }.
cup-refused-plan = That cup has been created, or another has been planned since. { CMD("cup create") } begins anew.
cup-refused-unknown = No recent cup here is called { $typed }.
cup-refused-several = That fits several cups. Give the number of one: { $numbers }.
cup-refused-none = No cup is running here.
cup-refused-over = That cup is over.
cup-refused-host = Only the cup's creator or a moderator can do that.
cup-refused-entered = You are in this cup already.
cup-refused-not-entered = You are not in this cup. Join one that has not begun.
cup-refused-begun = This cup has begun, so its players are fixed. Whoever does not play a live match is out.
cup-refused-full = This cup is full, with { $most } players. A place opens if one leaves.
cup-refused-few = A cup needs { $least } players, and this one has { $count }. Wait for more.
cup-refused-moved-on = The cup has moved on since then. Look at it again.
cup-refused-no-match = You have no match to play now. If you are still in, you are mentioned when your next one opens.
cup-refused-ready = You are ready. Unless your rival comes, you go through { $when }.

## Commands

command-cup = Knock-out cups for 3 to 32 players
command-cup-create = Create a cup in this channel
command-cup-create-name = Its name, up to 24 characters
command-cup-create-format = Arena needs nobody online, and the others are played live; by default arena
command-cup-create-starts = When, like “in 2 hours” or “Friday 20:00”; by default in 15 minutes
command-cup-create-prize = Coins for the winner; for moderators only
command-cup-show = Show a cup and its bracket, or list them
command-cup-show-cup = Which cup; the one that is running if left out
command-cup-cancel = Call off a cup, after asking
command-cup-cancel-cup = Which cup; the one that is running if left out
cup-cancel-named = Call off { $cup }
cup-refused-hour-or-length = Is that a time of day, or how long to wait? Write it like 20:00, or like "in 20 hours".
cup-rival-came = { $player }, { $rival } came for your match while you were busy. Finish up and press Play again before the deadline.
