trail-name = Ruta diària
trail-scored = Avui és la mateixa expedició per a tothom. Aquest intent és el que puntua.
trail-practice = Ja has fet l'intent que puntua avui, així que aquest és de pràctica.
trail-lent = Et deixen un heroi, una bossa i { $companions }.
trail-score = { $score } punts
trail-figures = { $score } punts · { $rounds ->
        [one] 1 ronda guanyada
       *[other] { $rounds } rondes guanyades
    }
trail-cleared = Superada!
trail-counted = Aquest era l'intent que puntua. Hi ha una ruta nova cada dia, a mitjanit UTC.
trail-not-counted = Era de pràctica, i no canvia la classificació.
trail-practise = Practica
trail-replay = La millor d'ahir
trail-replaying = Repetició de la millor expedició del dia
trail-skip = Resultat
trail-own-tier = La ruta diària té la mateixa dificultat per a tothom. No n'indiquis cap.
trail-no-save = La ruta diària no es desa en ranures. Conserva la teva posició tota sola.
trail-stale = Aquest botó és d'una jugada anterior, així que no s'ha fet res. Torna a obrir el tauler de la ruta per continuar.
trail-two-runs = Ets a la ruta diària i en una altra expedició, així que no s'ha fet res. Fes servir Més al tauler de la que vulguis deixar.
trail-between-rounds = No hi ha cap ronda en curs. Tria un camí al tauler de la ruta.
trail-gone = Aquest intent ja no es conserva.
trail-rules-changed = El joc ha canviat des d'aquella expedició, i no es pot repetir.
choice-daily = daily (ruta diària)
admin-battle-kind-trail = Ruta diària
ranking-board-daily = Ruta diària
ranking-title-daily = La ruta d'avui
ranking-by-daily = Pels punts del primer intent de cadascú.
ranking-unranked-daily = Amb { CMD("start mode:daily") } hi entres.
