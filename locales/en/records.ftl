# Finished fights, rankings and history.

records-house = The House
records-computer-easy = Computer (easy)
records-computer-normal = Computer (normal)
records-computer-hard = Computer (hard)
records-versus = { $home } vs { $away }
records-rating = Rating { $rating } ({ $change })
records-replay = Replay
records-result = Result
records-still-telling = Your duel is still being told. Let it end, or press Result on it to skip ahead.
records-no-fight = That fight is not in this server's records. { CMD("history") } lists yours.
records-expired = That fight can no longer be told: replays are kept for { $days } days. Its result stays in { CMD("history") }.

stakes-rated = Rated fight.
stakes-house = Friendly: no rated opponent is free, so the House steps in.
stakes-computer = Friendly: fights against the computer are not rated.
stakes-daily-limit = Friendly: these two have had today's { $most } rated fights of this kind.

## Rankings

ranking-button = Ranking
ranking-boards = Another ranking or order…
ranking-board-players = Players
ranking-board-creatures = Creatures
ranking-board-teams = Teams
ranking-board-trainers = Trainers
ranking-board-heroes = Heroes
ranking-title-players = Ranking of players
ranking-title-creatures = Ranking of creatures
ranking-title-teams = Ranking of teams
ranking-title-trainers = Ranking of trainers
ranking-title-heroes = Ranking of heroes
ranking-by-players = By rated wins less losses, then 🧭 rounds.
ranking-by-creatures = By rating in solo duels.
ranking-by-teams = By rating in team duels.
ranking-by-trainers = By rating in trainer battles.
ranking-by-heroes = By level, then by best run.
ranking-by-wins = By wins, then by rating.
ranking-empty = Nobody is ranked here yet. First place is there for the taking.
ranking-owned = { $name } ({ $owner })
ranking-net = { $net } · { $score }
ranking-rating = { $rating } · { $score }
ranking-hero = Best run { $run } · { $wins }W { $losses }L
ranking-own = Your place: { $place } of { $total }
ranking-unranked = You have no place yet
ranking-unranked-players = A rated fight, or a round of an adventure, puts you here.
ranking-unranked-creatures = A rated { CMD("duel solo") } puts a creature of yours here. A duel is rated if its rival has entered the arena.
ranking-unranked-teams = A rated { CMD("duel team") } puts a team of yours here. A duel is rated if its rival has entered the arena.
ranking-unranked-trainers = One { CMD("battle") } against a player puts you here.
ranking-unranked-heroes = { CMD("start") } puts your hero here.
ranking-my-page = My page
ranking-sort-rating = Sort by rating
ranking-sort-wins = Sort by wins
ranking-choice-rating = Rating
ranking-choice-wins = Wins

## History

history-button = History
history-title = Fights of { $player }
history-with = With { $creature }
history-against = Against { $rival }
history-count = { $fights ->
        [one] One fight.
       *[other] { $fights } fights, newest first.
    }
history-empty = No finished fights were found.
history-expired = Replays are kept for { $days } days.
history-won = Won against { $rival }
history-lost = Lost to { $rival }
history-drew = Drew with { $rival }
history-kind-solo = Solo duel
history-kind-team = Team duel
history-kind-trainer = Trainer battle
history-stakes-rated = Rated
history-stakes-house = Friendly: against the House
history-stakes-computer = Friendly: against the computer
history-stakes-daily-limit = Friendly: past the daily limit
history-replay = Replay { $number }
history-replay-menu = Replay, or narrow down…
history-stale = A player or a creature in that search is gone. Search again with { CMD("history") }.
history-not-theirs = { $typed } does not name one creature of { $owner }. { CMD("creature search") } gives each creature's code.

news-title = While you were away
news-count = { $duels ->
        [one] Your creatures have had a fight.
       *[other] Your creatures have had { $duels } fights.
    }
news-duel = Enter the arena
news-watch = { $duels ->
        [one] Watch it
       *[other] Watch the last
    }

## Commands

command-ranking = See who leads this server, and your own place
command-ranking-board = What to rank; players if left out
command-ranking-sort = What to rank by; rating if left out
command-ranking-page = The page to open
command-history = Search finished fights, and replay them
command-history-player = Whose fights; yours if left out
command-history-creature = Only this creature's: a name, or any creature's code
command-history-against = Only those against this player
records-short-score = { $wins }W { $losses }L { $draws }D
stakes-absent = Friendly: the rival has not entered the arena.
stakes-double = Friendly: the rival is away.
stakes-cup = A cup match: it moves no rating.
history-stakes-absent = Friendly: rival not in the arena
history-stakes-double = Friendly: rival away
history-stakes-cup = Cup match
records-double = { $player }'s double
history-only = Only { $own }
command-history-against-creature = Only those against this creature: pick it, or give its code
ranking-season-ends = ends { $when }

## Medals

medal-news = The season has ended
medal-title = { $place ->
        [1] Winner of season { $season }
        [2] Runner-up of season { $season }
       *[other] Third of season { $season }
    }
stakes-voided = Friendly: a moderator has taken back its rating.
history-stakes-voided = Voided by a moderator
