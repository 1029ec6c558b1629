records-house = La Casa
records-computer-easy = Màquina (fàcil)
records-computer-normal = Màquina (normal)
records-computer-hard = Màquina (difícil)
records-versus = { $home } vs. { $away }
records-rating = Puntuació { $rating } ({ $change })
records-replay = Repetició
records-result = Resultat
records-still-telling = El teu duel encara s'està narrant. Deixa que s'acabi, o prem Resultat per saltar al final.
records-no-fight = Aquesta lluita no és a l'historial d'aquest servidor. { CMD("history") } mostra les teves.
records-expired = Aquesta lluita ja no es pot repetir: les repeticions es guarden { $days } dies. El resultat continua a { CMD("history") }.

stakes-rated = Lluita puntuable.
stakes-house = Amistosa: no hi ha cap rival puntuable lliure, així que entra la Casa.
stakes-computer = Amistosa: les lluites contra la màquina no puntuen.
stakes-daily-limit = Amistosa: aquests rivals ja han disputat avui les { $most } lluites puntuables d'aquest tipus.

## Rankings

ranking-button = Classificació
ranking-boards = Una altra classificació o ordre…
ranking-board-players = Jugadors
ranking-board-creatures = Criatures
ranking-board-teams = Equips
ranking-board-trainers = Entrenadors
ranking-board-heroes = Herois
ranking-title-players = Classificació de jugadors
ranking-title-creatures = Classificació de criatures
ranking-title-teams = Classificació d'equips
ranking-title-trainers = Classificació d'entrenadors
ranking-title-heroes = Classificació d'herois
ranking-by-players = Per victòries puntuables menys derrotes, i després 🧭 rondes.
ranking-by-creatures = Per puntuació en duels individuals.
ranking-by-teams = Per puntuació en duels per equips.
ranking-by-trainers = Per puntuació en combats d'entrenadors.
ranking-by-heroes = Per nivell, i després per millor expedició.
ranking-by-wins = Per victòries, i després per puntuació.
ranking-empty = Aquí encara no hi ha ningú. El primer lloc és lliure.
ranking-owned = { $name } ({ $owner })
ranking-net = { $net } · { $score }
ranking-rating = { $rating } · { $score }
ranking-hero = Rècord { $run } · { $wins }V { $losses }D
ranking-own = El teu lloc: { $place }/{ $total }
ranking-unranked = Encara no hi tens lloc
ranking-unranked-players = Un combat puntuable, o una ronda d'aventura, t'hi posa.
ranking-unranked-creatures = Un { CMD("duel solo") } puntuable hi posa una criatura teva. Puntua si el rival també ha fet duels.
ranking-unranked-teams = Un { CMD("duel team") } puntuable hi posa un equip teu. Puntua si el rival també ha fet duels.
ranking-unranked-trainers = Un { CMD("battle") } contra una altra persona t'hi posa.
ranking-unranked-heroes = Amb { CMD("start") } hi entra el teu heroi.
ranking-my-page = La meva pàgina
ranking-sort-rating = Per puntuació
ranking-sort-wins = Per victòries
ranking-choice-rating = Puntuació
ranking-choice-wins = Victòries

## History

history-button = Historial
history-title = Lluites · { $player }
history-with = Amb { $creature }
history-against = Contra { $rival }
history-count = { $fights ->
        [one] Una lluita.
       *[other] { $fights } lluites, de la més recent a la més antiga.
    }
history-empty = No s'ha trobat cap lluita acabada.
history-expired = Les repeticions es guarden { $days } dies.
history-won = Victòria contra { $rival }
history-lost = Derrota contra { $rival }
history-drew = Empat amb { $rival }
history-kind-solo = Duel individual
history-kind-team = Duel per equips
history-kind-trainer = Combat d'entrenadors
history-stakes-rated = Puntuable
history-stakes-house = Amistós: contra la Casa
history-stakes-computer = Amistós: contra la màquina
history-stakes-daily-limit = Amistós: límit diari superat
history-replay = Mira { $number }
history-replay-menu = Repetició o filtre…
history-stale = Un jugador o una criatura d'aquesta cerca ja no existeix. Torna a cercar amb { CMD("history") }.
history-not-theirs = { $typed } no identifica una de les criatures que té { $owner }. { CMD("creature search") } dona el codi de cada criatura.

news-title = Mentre no hi eres
news-count = { $duels ->
        [one] Les teves criatures han tingut un combat.
       *[other] Les teves criatures han tingut { $duels } combats.
    }
news-duel = Entra a l'arena
news-watch = { $duels ->
        [one] Mira'l
       *[other] Mira l'últim
    }

## Commands

command-ranking = Mira qui encapçala aquest servidor, i quin lloc hi tens
command-ranking-board = Quina classificació; per defecte, la de jugadors
command-ranking-sort = Com s'ha d'ordenar; per defecte, per puntuació
command-ranking-page = La pàgina que vols obrir
command-history = Cerca lluites acabades i mira'n la repetició
command-history-player = De qui són les lluites; per defecte, les teves
command-history-creature = Només les d'aquesta criatura: un nom, o el codi de qualsevol
command-history-against = Només les disputades contra aquest jugador
records-short-score = { $wins }V { $losses }D { $draws }E
stakes-absent = Amistós: el rival no ha entrat a l'arena.
stakes-double = Amistós: el rival és absent.
stakes-cup = Partida de copa: no canvia la puntuació.
history-stakes-absent = Amistós: rival fora de l'arena
history-stakes-double = Amistós: rival absent
history-stakes-cup = Partida de copa
records-double = Doble de { $player }
history-only = Només { $own }
command-history-against-creature = Només els combats contra aquesta criatura: tria-la o dona'n el codi
ranking-season-ends = acaba { $when }

## Medals

medal-news = La temporada s'ha acabat
medal-title = { $place ->
        [1] Or de la temporada { $season }
        [2] Plata de la temporada { $season }
       *[other] Bronze de la temporada { $season }
    }
stakes-voided = Amistosa: la moderació n'ha anul·lat la puntuació.
history-stakes-voided = Anul·lada per la moderació
