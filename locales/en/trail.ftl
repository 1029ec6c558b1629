trail-name = Daily trail
trail-scored = The same run for everyone here today. This try is your scored one.
trail-practice = You have had today's scored try, so this one is practice.
trail-lent = You are lent a hero, a bag and { $companions }.
trail-score = { $score } points
trail-figures = { $score } points · { $rounds ->
        [one] 1 round won
       *[other] { $rounds } rounds won
    }
trail-cleared = Cleared!
trail-counted = That was your scored try. There is a new trail every day, at midnight UTC.
trail-not-counted = That was practice, and changes no ranking.
trail-practise = Practise
trail-replay = Yesterday's best
trail-replaying = Replay of the day's best run
trail-skip = Result
trail-own-tier = The daily trail has the same tier for everyone. Leave the tier out.
trail-no-save = The daily trail has no saves. It keeps your place by itself.
trail-stale = That button is from an earlier move, so nothing was done. Bring the trail's board back to go on.
trail-two-runs = You are on the daily trail and on another run, so nothing was done. Use More on the board of the one that you want to leave.
trail-between-rounds = No round is under way. Choose a path on the trail's board.
trail-gone = That try is no longer kept.
trail-rules-changed = The game has changed since that run, so it cannot be replayed.
choice-daily = daily
admin-battle-kind-trail = Daily trail
ranking-board-daily = Daily
ranking-title-daily = Today's trail
ranking-by-daily = By the points of each player's first try.
ranking-unranked-daily = { CMD("start mode:daily") } puts you here.
