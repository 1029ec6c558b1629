## Cups

cups-button = Copes
cups-menu = Apunta-t'hi o mira una copa…
cups-none = Encara no hi ha hagut cap copa. Crea la primera.
cups-none-ask = Encara no hi ha hagut cap copa. La moderació en pot crear una.
cup-nameless = Copa #{ $number }
cup-prize = premi 🪙 { $coins }
cup-starts = Comença el { $time }, { $when }
cup-entered = Inscrits: { $count } (de { $least } a { $most })
cup-you-are-in = Hi ets.
cup-join = Unir-s'hi
cup-join-named = Unir-se a { $cup }
cup-leave = Sortir
cup-play = Jugar
cup-start-now = Començar ara
cup-fight-now = Jugar ara la ronda
cup-host-menu = Dirigir la copa…
cup-entrants = Inscrits
cup-matches = Partides
cup-replay-menu = Repetir un duel…
cup-cancel = Suspendre-la
cup-cancel-question = Vols suspendre { $cup }? Ningú no la guanya i no es paga el premi.
cup-which = Hi ha diverses copes en marxa. Quina?
cup-void = Copa suspesa
cup-void-too-few = En començar hi havia menys de { $least } inscrits.
cup-void-called-off = La copa s'ha suspès i ningú no la guanya.

## The bracket

cup-final = Final
cup-semi-finals = Semifinals
cup-quarter-finals = Quarts de final
cup-round-of = Ronda de { $players }
cup-fought = comença { $when }
cup-deadline = prem Jugar; el termini acaba { $when }
cup-beat = { $winner } ha guanyat { $loser }
cup-waited = Passa { $winner }: { $loser } no ha vingut
cup-seeded = { $winner }, millor cap de sèrie, supera { $loser }
cup-bye = { $winner } passa sense jugar
cup-picture = El quadre, amb el número de cada jugador.
cup-call = { $players }: la vostra partida de copa és oberta. Premeu Jugar.
cup-match-begins = { $player }, comença la partida amb { $rival }.
cup-won = { $winner } guanya { $cup }!
cup-you-won = Has guanyat { $cup }!
cup-trophy = El trofeu és al teu perfil.

## Creating one

cup-new = Nova copa
cup-create = Crear
cup-created = La copa és oberta. Uneix-t'hi des del seu missatge.
cup-format-menu = Un altre format…
cup-start-menu = Un altre inici…
cup-prize-menu = Un premi…
cup-zone-question = Quina hora és per a tu ara?
cup-zone-why = L'inici depèn de la teva zona horària. Cadascú el veurà en la seva.
cup-zone-menu = El meu rellotge marca…
cup-zone-odd-menu = Altres zones…

## Refusals

cup-refused-moderators = Aquí només crea copes la moderació. Ho pot permetre a tothom amb { CMD("admin settings open_cups:true") }.
cup-refused-prize-right = Només les copes de la moderació tenen premi. Treu-lo: qui guanyi tindrà igualment un trofeu.
cup-refused-prize = Un premi va de 0 a { $most } monedes.
cup-refused-unreadable = No s'entén aquest inici. Escriu-lo com «d'aquí a 2 hores», «demà 18:00» o «12 de març 20:00».
cup-refused-no-unit = Són minuts, hores o una hora del dia? Escriu-ho com «d'aquí a 20 minuts» o «20:00».
cup-refused-no-hour = A quina hora, exactament? Escriu-ho com «demà 20:00» o «divendres 8:00».
cup-refused-day-or-month = Quin número és el mes? Escriu-ne el nom, com «4 de març 18:00».
cup-refused-past = Això és el { $time }, que ja ha passat. Dona un inici posterior, com «d'aquí a 15 minuts» o «demà 18:00».
cup-refused-far = Això és el { $time }. Una copa comença en { $days } dies com a molt: dona un inici anterior.
cup-refused-name = Ja hi ha una copa en marxa amb aquest nom. Tria'n un altre.
cup-refused-many = Aquí hi ha { $most } copes en marxa, que és el màxim. Espera que n'acabi una.
cup-refused-one-each = Ja tens una copa en marxa. Espera que acabi o fes servir { CMD("cup cancel") }.
cup-refused-plan = Aquesta copa ja s'ha creat, o n'has planejat una altra després. { CMD("cup create") } torna a començar.
cup-refused-unknown = Aquí no hi ha cap copa recent que es digui { $typed }.
cup-refused-several = Això encaixa amb diverses copes. Dona el número d'una: { $numbers }.
cup-refused-none = Aquí no hi ha cap copa en marxa.
cup-refused-over = Aquesta copa s'ha acabat.
cup-refused-host = Això només ho pot fer qui ha creat la copa o la moderació.
cup-refused-entered = Ja ets en aquesta copa.
cup-refused-not-entered = No ets en aquesta copa. Uneix-te a una que no hagi començat.
cup-refused-begun = Aquesta copa ja ha començat i els jugadors estan fixats. Qui no juga la partida en directe queda fora.
cup-refused-full = Aquesta copa és plena, amb { $most } jugadors. Hi haurà lloc si algú en surt.
cup-refused-few = Una copa necessita { $least } jugadors, i aquesta en té { $count }. Espera que n'hi hagi més.
cup-refused-moved-on = La copa ha avançat des d'aleshores. Torna-la a mirar.
cup-refused-no-match = Ara no tens cap partida. Si continues a la copa, se't mencionarà quan s'obri la següent.
cup-refused-ready = Ja estàs a punt. Si el teu rival no ve, passes { $when }.

## Commands

command-cup = Copes per eliminació, de 3 a 32 jugadors
command-cup-create = Crea una copa en aquest canal
command-cup-create-name = El seu nom, de fins a 24 caràcters
command-cup-create-format = A l'arena no cal ser en línia, i la resta es juga en directe; per defecte, arena
command-cup-create-starts = Quan, com «d'aquí a 2 hores» o «divendres 20:00»; per defecte, d'aquí a 15 minuts
command-cup-create-prize = Monedes per a qui guanyi; només per a la moderació
command-cup-show = Mostra una copa i el seu quadre, o la llista
command-cup-show-cup = Quina copa; si s'omet, la que està en marxa
command-cup-cancel = Suspèn una copa, després de preguntar
command-cup-cancel-cup = Quina copa; si s'omet, la que està en marxa
cup-cancel-named = Suspendre { $cup }
cup-refused-hour-or-length = És una hora del dia o el que cal esperar? Escriu-ho com 20:00 o com "d'aquí a 20 hores".
cup-rival-came = { $player }, { $rival } ha vingut al vostre combat i no estaves lliure. Acaba i torna a prémer Jugar abans del termini.
