records-house = La Casa
records-computer-easy = Máquina (fácil)
records-computer-normal = Máquina (normal)
records-computer-hard = Máquina (difícil)
records-versus = { $home } vs. { $away }
records-rating = Puntuación { $rating } ({ $change })
records-replay = Repetición
records-result = Resultado
records-still-telling = Tu duelo aún se está narrando. Deja que termine, o pulsa Resultado para saltar al final.
records-no-fight = Esa pelea no está en el historial de este servidor. { CMD("history") } muestra las tuyas.
records-expired = Esa pelea ya no se puede repetir: las repeticiones se guardan { $days } días. Su resultado sigue en { CMD("history") }.

stakes-rated = Pelea puntuable.
stakes-house = Amistosa: no hay rival puntuable libre, así que entra la Casa.
stakes-computer = Amistosa: las peleas contra la máquina no puntúan.
stakes-daily-limit = Amistosa: estos rivales ya han librado hoy sus { $most } peleas puntuables de este tipo.

## Rankings

ranking-button = Clasificación
ranking-boards = Otra clasificación u orden…
ranking-board-players = Jugadores
ranking-board-creatures = Criaturas
ranking-board-teams = Equipos
ranking-board-trainers = Entrenadores
ranking-board-heroes = Héroes
ranking-title-players = Clasificación de jugadores
ranking-title-creatures = Clasificación de criaturas
ranking-title-teams = Clasificación de equipos
ranking-title-trainers = Clasificación de entrenadores
ranking-title-heroes = Clasificación de héroes
ranking-by-players = Por victorias puntuables menos derrotas, y luego 🧭 rondas.
ranking-by-creatures = Por puntuación en duelos individuales.
ranking-by-teams = Por puntuación en duelos por equipos.
ranking-by-trainers = Por puntuación en combates de entrenadores.
ranking-by-heroes = Por nivel, y luego por mejor expedición.
ranking-by-wins = Por victorias, y luego por puntuación.
ranking-empty = Aquí todavía no hay nadie. El primer puesto está libre.
ranking-owned = { $name } ({ $owner })
ranking-net = { $net } · { $score }
ranking-rating = { $rating } · { $score }
ranking-hero = Récord { $run } · { $wins }V { $losses }D
ranking-own = Tu puesto: { $place } de { $total }
ranking-unranked = Aún no tienes puesto
ranking-unranked-players = Un combate puntuable, o una ronda de aventura, te pone aquí.
ranking-unranked-creatures = Un { CMD("duel solo") } puntuable pone aquí una criatura tuya. Puntúa si el rival también ha hecho duelos.
ranking-unranked-teams = Un { CMD("duel team") } puntuable pone aquí un equipo tuyo. Puntúa si el rival también ha hecho duelos.
ranking-unranked-trainers = Un { CMD("battle") } contra otra persona te pone aquí.
ranking-unranked-heroes = Con { CMD("start") } entra tu héroe.
ranking-my-page = Mi página
ranking-sort-rating = Por puntuación
ranking-sort-wins = Por victorias
ranking-choice-rating = Puntuación
ranking-choice-wins = Victorias

## History

history-button = Historial
history-title = Peleas de { $player }
history-with = Con { $creature }
history-against = Contra { $rival }
history-count = { $fights ->
        [one] Una pelea.
       *[other] { $fights } peleas, de la más reciente a la más antigua.
    }
history-empty = No se han encontrado peleas terminadas.
history-expired = Las repeticiones se guardan { $days } días.
history-won = Victoria contra { $rival }
history-lost = Derrota ante { $rival }
history-drew = Empate con { $rival }
history-kind-solo = Duelo individual
history-kind-team = Duelo por equipos
history-kind-trainer = Combate de entrenadores
history-stakes-rated = Puntuable
history-stakes-house = Amistoso: contra la Casa
history-stakes-computer = Amistoso: contra la máquina
history-stakes-daily-limit = Amistoso: límite diario superado
history-replay = Ver { $number }
history-replay-menu = Repetición o filtro…
history-stale = Un jugador o una criatura de esa búsqueda ya no existe. Busca de nuevo con { CMD("history") }.
history-not-theirs = { $typed } no identifica una criatura de { $owner }. { CMD("creature search") } da el código de cada criatura.

news-title = Mientras no estabas
news-count = { $duels ->
        [one] Tus criaturas han tenido un combate.
       *[other] Tus criaturas han tenido { $duels } combates.
    }
news-duel = Entrar en la arena
news-watch = { $duels ->
        [one] Verlo
       *[other] Ver el último
    }

## Commands

command-ranking = Mira quién lidera este servidor, y cuál es tu puesto
command-ranking-board = Qué clasificación; por defecto, la de jugadores
command-ranking-sort = Cómo ordenarla; por defecto, por puntuación
command-ranking-page = La página que abrir
command-history = Busca peleas terminadas y mira su repetición
command-history-player = De quién son las peleas; por defecto, las tuyas
command-history-creature = Solo las de esta criatura: un nombre, o el código de cualquiera
command-history-against = Solo las libradas contra este jugador
records-short-score = { $wins }V { $losses }D { $draws }E
stakes-absent = Amistoso: el rival no ha entrado en la arena.
stakes-double = Amistoso: el rival está ausente.
stakes-cup = Partida de copa: no cambia la puntuación.
history-stakes-absent = Amistoso: rival fuera de la arena
history-stakes-double = Amistoso: rival ausente
history-stakes-cup = Partida de copa
records-double = Doble de { $player }
history-only = Solo { $own }
command-history-against-creature = Solo los combates contra esta criatura: elígela o da su código
ranking-season-ends = acaba { $when }

## Medals

medal-news = La temporada ha terminado
medal-title = { $place ->
        [1] Oro de la temporada { $season }
        [2] Plata de la temporada { $season }
       *[other] Bronce de la temporada { $season }
    }
stakes-voided = Amistosa: la moderación ha anulado su puntuación.
history-stakes-voided = Anulada por la moderación
