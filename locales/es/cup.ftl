## Cups

cups-button = Copas
cups-menu = Apúntate o mira una copa…
cups-none = Aún no ha habido ninguna copa. Crea la primera.
cups-none-ask = Aún no ha habido ninguna copa. La moderación puede crear una.
cup-nameless = Copa #{ $number }
cup-prize = premio 🪙 { $coins }
cup-starts = Empieza el { $time }, { $when }
cup-entered = Inscritos: { $count } (de { $least } a { $most })
cup-you-are-in = Estás dentro.
cup-join = Unirse
cup-join-named = Unirse a { $cup }
cup-leave = Salir
cup-play = Jugar
cup-start-now = Empezar ya
cup-fight-now = Jugar ya la ronda
cup-host-menu = Dirigir la copa…
cup-entrants = Inscritos
cup-matches = Partidas
cup-replay-menu = Repetir un duelo…
cup-cancel = Suspenderla
cup-cancel-question = ¿Suspender { $cup }? Nadie la gana y no se paga el premio.
cup-which = Hay varias copas en marcha. ¿Cuál?
cup-void = Copa suspendida
cup-void-too-few = Al empezar había menos de { $least } inscritos.
cup-void-called-off = La copa se ha suspendido y nadie la gana.

## The bracket

cup-final = Final
cup-semi-finals = Semifinales
cup-quarter-finals = Cuartos de final
cup-round-of = Ronda de { $players }
cup-fought = empieza { $when }
cup-deadline = pulsa Jugar; el plazo acaba { $when }
cup-beat = { $winner } ganó a { $loser }
cup-waited = Pasa { $winner }: { $loser } no vino
cup-seeded = { $winner }, mejor cabeza de serie, supera a { $loser }
cup-bye = { $winner } pasa sin jugar
cup-picture = El cuadro, con el número de cada jugador.
cup-call = { $players }: vuestra partida de copa está abierta. Pulsad Jugar.
cup-match-begins = { $player }, empieza tu partida con { $rival }.
cup-won = ¡{ $winner } gana { $cup }!
cup-you-won = ¡Has ganado { $cup }!
cup-trophy = El trofeo está en tu perfil.

## Creating one

cup-new = Nueva copa
cup-create = Crear
cup-created = La copa está abierta. Únete desde su mensaje.
cup-format-menu = Otro formato…
cup-start-menu = Otro comienzo…
cup-prize-menu = Un premio…
cup-zone-question = ¿Qué hora es para ti ahora?
cup-zone-why = El comienzo depende de tu zona horaria. Cada cual lo verá en la suya.
cup-zone-menu = Mi reloj marca…
cup-zone-odd-menu = Otras zonas…

## Refusals

cup-refused-moderators = Aquí solo crea copas la moderación. Puede permitírselo a cualquiera con { CMD("admin settings open_cups:true") }.
cup-refused-prize-right = Solo las copas de la moderación tienen premio. Quítalo: quien gane tendrá igualmente un trofeo.
cup-refused-prize = Un premio va de 0 a { $most } monedas.
cup-refused-unreadable = No se entiende ese comienzo. Escríbelo como «en 2 horas», «mañana 18:00» o «12 de marzo 20:00».
cup-refused-no-unit = ¿Son minutos, horas o una hora del día? Escríbelo como «en 20 minutos» o «20:00».
cup-refused-no-hour = ¿A qué hora, exactamente? Escríbelo como «mañana 20:00» o «viernes 8:00».
cup-refused-day-or-month = ¿Qué número es el mes? Escribe su nombre, como «4 de marzo 18:00».
cup-refused-past = Eso es el { $time }, que ya ha pasado. Da un comienzo posterior, como «en 15 minutos» o «mañana 18:00».
cup-refused-far = Eso es el { $time }. Una copa empieza en { $days } días como mucho: da un comienzo anterior.
cup-refused-name = Ya hay una copa en marcha con ese nombre. Elige otro.
cup-refused-many = Aquí hay { $most } copas en marcha, que es el máximo. Espera a que acabe una.
cup-refused-one-each = Ya tienes una copa en marcha. Espera a que acabe o usa { CMD("cup cancel") }.
cup-refused-plan = Esa copa ya se ha creado, o has planeado otra después. { CMD("cup create") } empieza de nuevo.
cup-refused-unknown = Aquí no hay ninguna copa reciente llamada { $typed }.
cup-refused-several = Eso encaja con varias copas. Da el número de una: { $numbers }.
cup-refused-none = Aquí no hay ninguna copa en marcha.
cup-refused-over = Esa copa ha terminado.
cup-refused-host = Eso solo puede hacerlo quien creó la copa o la moderación.
cup-refused-entered = Ya estás en esta copa.
cup-refused-not-entered = No estás en esta copa. Únete a una que no haya empezado.
cup-refused-begun = Esta copa ya ha empezado y sus jugadores están fijados. Quien no juega su partida en directo queda fuera.
cup-refused-full = Esta copa está llena, con { $most } jugadores. Habrá sitio si alguien sale.
cup-refused-few = Una copa necesita { $least } jugadores, y esta tiene { $count }. Espera a que haya más.
cup-refused-moved-on = La copa ha avanzado desde entonces. Vuelve a mirarla.
cup-refused-no-match = Ahora no tienes partida. Si sigues en la copa, se te mencionará cuando se abra la siguiente.
cup-refused-ready = Ya estás a punto. Si tu rival no viene, pasas { $when }.

## Commands

command-cup = Copas por eliminación, de 3 a 32 jugadores
command-cup-create = Crea una copa en este canal
command-cup-create-name = Su nombre, de hasta 24 caracteres
command-cup-create-format = En la arena no hace falta estar en línea, y el resto se juega en directo; por defecto, arena
command-cup-create-starts = Cuándo, como «en 2 horas» o «viernes 20:00»; por defecto, en 15 minutos
command-cup-create-prize = Monedas para quien gane; solo para la moderación
command-cup-show = Muestra una copa y su cuadro, o la lista
command-cup-show-cup = Qué copa; si se omite, la que está en marcha
command-cup-cancel = Suspende una copa, tras preguntar
command-cup-cancel-cup = Qué copa; si se omite, la que está en marcha
cup-cancel-named = Suspender { $cup }
cup-refused-hour-or-length = ¿Es una hora del día o lo que hay que esperar? Escríbelo como 20:00 o como "en 20 horas".
cup-rival-came = { $player }, { $rival } ha venido a vuestro combate y no estabas libre. Termina y vuelve a pulsar Jugar antes del plazo.
