trail-name = Ruta diaria
trail-scored = Hoy es la misma expedición para todos. Este intento es el que puntúa.
trail-practice = Ya has hecho el intento que puntúa hoy, así que este es de práctica.
trail-lent = Te prestan un héroe, una bolsa y a { $companions }.
trail-score = { $score } puntos
trail-figures = { $score } puntos · { $rounds ->
        [one] 1 ronda ganada
       *[other] { $rounds } rondas ganadas
    }
trail-cleared = ¡Superada!
trail-counted = Ese era el intento que puntúa. Hay una ruta nueva cada día, a medianoche UTC.
trail-not-counted = Era de práctica, y no cambia la clasificación.
trail-practise = Practicar
trail-replay = La mejor de ayer
trail-replaying = Repetición de la mejor expedición del día
trail-skip = Resultado
trail-own-tier = La ruta diaria tiene la misma dificultad para todos. No indiques ninguna.
trail-no-save = La ruta diaria no se guarda en ranuras. Conserva tu posición por sí sola.
trail-stale = Ese botón es de una jugada anterior, así que no se ha hecho nada. Trae de vuelta el tablero de la ruta para seguir.
trail-two-runs = Estás en la ruta diaria y en otra expedición, así que no se ha hecho nada. Usa Más en el tablero de la que quieras dejar.
trail-between-rounds = No hay ninguna ronda en curso. Elige un camino en el tablero de la ruta.
trail-gone = Ese intento ya no se conserva.
trail-rules-changed = El juego ha cambiado desde esa expedición, y no se puede repetir.
choice-daily = daily (ruta diaria)
admin-battle-kind-trail = Ruta diaria
ranking-board-daily = Ruta diaria
ranking-title-daily = La ruta de hoy
ranking-by-daily = Por los puntos del primer intento de cada cual.
ranking-unranked-daily = Con { CMD("start mode:daily") } entras aquí.
