## Fighters

fighter-stats = [NV: { $level }, PV: { $hp }, PM: { $mp }, FUE: { $str }, DEF: { $def }]
hero-heading = { $hero } · NV { $level }
hero-fallen = { $hero } ha caído
foe-elite = Élite
foe-boss = Jefe
foe-golden = De oro
meter-hp = { $value }/{ $most } PV
meter-mp = { $value }/{ $most } PM
meter-exp = { $value }/{ $most } EXP
meter-exp-top = { $exp } EXP, nivel máximo
foe-guardian = Guardián
foe-rare = Rara
foe-shelled = con coraza
foe-alert = alerta
foe-burning = arde { $damage }
foe-exposed = expuesta
hero-guarding = en guardia
hero-covering = cubre a { $ally }
hero-shield = escudo { $amount }
hero-shelter = recibe −{ $percent }%
hero-focus = causa +{ $percent }%
hero-boon-goal = don con { $hp } PV
mp = { $mp } PM

## The board

board-title = Ronda { $round } de { $rounds }
board-exp-only = Solo EXP
board-scene = { $habitat }: los héroes se enfrentan a { $foes }
board-welcome = ¡Las tierras salvajes te esperan, { $hero }!
board-turn-hero = { $hero }, te toca
board-turn-foe = { $foe } está actuando…
board-aim = { $hero } va a usar { $what }. Elige un objetivo.
board-low-cure = Te quedan pocos PV. Curarte o beber una poción no gasta tu turno.
board-low-item = Te quedan pocos PV. Un objeto curativo no gasta tu turno.
board-overdue = Ausente: { $heroes }. Salta su turno, o expulsa desde Más.
board-waiting = { $hero } entra en la próxima ronda
board-creatures = { $creatures ->
        [one] Criatura
       *[other] Criaturas
    }
board-heroes = { $heroes ->
        [one] Héroe
       *[other] Héroes
    }
board-order = Orden de turnos
board-log = Registro
board-cure = Cura
board-guard = Cubrirse
board-tame = Domar { $chance }%
board-tame-new = Domar { $chance }% (nueva)
board-flee = Huir
board-skip = Saltar
board-drop = Expulsar
board-next-round = Otra ronda
board-save = Guardar
board-try-again = Reintentar
board-title-endless = Ronda { $round }
board-attack = Ataque
board-cover = Cubrir a un aliado
board-swap = { $joined } en lugar de { $left }
board-menu = Hechizo u objeto…
board-menu-all = Compañero, hechizo u objeto…
board-more = Más
board-ahead = Elegir antes
board-share = Compartir
aim-cancels = anula
aim-strong = fuerte
aim-weak = débil
aim-new = nueva
call-cancels = anula a { $foes }
call-damage = { $damage } de daño
call-damage-at-best = hasta { $damage } de daño
call-resting = { $turns ->
        [one] Descansa { $turns } turno más
       *[other] Descansa { $turns } turnos más
    }
brief-hit = quitó { $damage } a { $target }
brief-took = sufrió { $damage }
brief-missed = falló
brief-shelled = se acorazó
brief-mended = curó
brief-rallied = arengó
brief-enraged = se enfureció
brief-lost-turn = perdió el turno
more-guardian = El guardián de esta expedición: { $name }
more-companions = Tus compañeros
more-rules = Dones y reglas

won-exp = +{ $exp } EXP
won-bond = +{ $points } de vínculo
fled-cleared = { $hero } volvió a casa con el grado { $tier } superado, tras { $rounds } rondas seguidas.
lost-run = La expedición terminó en la ronda { $round }. El nivel y la EXP se conservan.
fled-title = Fin de la expedición
fled-run = { $hero } huyó{ $rounds ->
        [0] {""}
        [one] {" "}tras ganar { $rounds } ronda
       *[other] {" "}tras ganar { $rounds } rondas
    }. El nivel y la EXP se conservan.
fled-new-run = Nueva aventura
fled-new-party = Nuevo grupo
abandoned-title = El grupo volvió a casa
abandoned-run = Estuvo diez minutos inactivo y dejó paso a otro. El nivel y la EXP se conservan.

## Forks, tiers and clears

fork-pick = { $owed ->
        [one] Elige un don:
       *[other] Elige un don (te quedan { $owed }):
    }
fork-menu = Elegir un don…
fork-menu-paths = Elegir un don u otro camino…
fork-menu-swap = Relevar a un compañero…
fork-redraw = Cambiar dones
fork-redraws = Otros tres dones. Cambios que quedan: { $left }
fork-next = Hacia la ronda { $round }:
fork-owed = Con don por elegir: { $heroes }
fork-panel = Mis dones
fork-awaited = Falta el voto de: { $heroes }
path-elite = Élites
path-den = Guarida
path-guardian = Guardián: { $name }
tier-name = Grado { $tier }
tier-menu = Elegir un grado…
tier-menu-anew = Nueva expedición en un grado…
tier-pay = Paga el { $percent }%
tier-strength = criaturas al { $percent }%
clear-title = ¡Grado { $tier } superado!
clear-guardian = Ha caído el guardián: { $name }.
clear-opens = El grado { $tier } está abierto.
clear-scene = Los héroes han vencido a { $name }

## Parties

lobby-title = Se está formando un grupo
lobby-waiting = Hacen falta de { $least } a { $most } héroes. Cualquiera puede unirse.
lobby-ready = Cualquier miembro puede empezar, con el botón o con { CMD("start") }. Caben { $most } héroes, y quien llegue tarde entra en la ronda siguiente.
lobby-solo-waits = Si tienes una expedición en solitario, espera a que salgas.
lobby-heroes = Héroes ({ $heroes }/{ $most })
lobby-join = Unirse
lobby-leave = Salir
lobby-begin = Empezar
lobby-closed = La sala se ha cerrado
party-join = Unirse al grupo
party-leave = Dejar el grupo
party-ping = { $heroes }, { $count ->
        [one] tu grupo espera tu jugada
       *[other] el grupo espera esas decisiones
    }.
party-ping-again = { $hero }, la jugada que elegiste ya no es posible. { $reason }
panel-choose = Elige una jugada ahora, y se hará cuando llegue tu turno.
panel-chosen = En tu turno: { $what }
panel-keeps-turn = Eso no termina tu turno, así que se te pedirá otra jugada.
panel-take-back = Retirarla
panel-refresh = Actualizar
panel-renewed = Eso era de una ronda anterior, así que no se ha hecho nada.
panel-vote = No tienes ningún don por elegir. Vota un camino en el tablero.
drop-question = ¿Expulsar a { $hero } del grupo? Conserva lo que ha ganado y puede volver a unirse.
drop-done = { $hero } ya no está en el grupo.
flee-question = ¿Huir y terminar esta expedición?
flee-yes = Sí, huir
leave-question = ¿Dejar el grupo?
leave-yes = Sí, dejarlo
stake-defeat = Abandonas la ronda { $round }, y cuenta como derrota.
stake-round = Abandonas la ronda { $round }.
stake-streak = Pierdes tu racha de { $rounds ->
        [one] { $rounds } ronda ganada
       *[other] { $rounds } rondas ganadas
    }.
stake-party = Nadie más puede seguir luchando, así que la expedición del grupo termina.
stake-kept = Conservas el nivel, la EXP, las monedas y la mochila.
stake-trail = Así termina el intento puntuado de hoy, con { $score } puntos. Los demás de hoy serán de práctica.
stake-changed = La expedición ha avanzado desde la pregunta, así que no se ha hecho nada.
left-party = Has dejado el grupo, con toda la EXP que ganaste.
left-solo = Has huido y tu expedición ha terminado. El nivel y la EXP se conservan.

## The log

log-title = Registro de la ronda { $round }
log-empty = Todavía no ha pasado nada.
log-cut = La ronda es tan larga que ya no se guardan sus líneas más antiguas, salvo las de recompensas.
log-hit = { $by } atacó con "{ $action }" a "{ $target }" y causó { $damage } de daño
log-critical = { $hit }. ¡Golpe crítico!
log-missed = { $by } atacó con "{ $action }" a "{ $target }" y falló
log-cast = { $hero } lanzó "{ $spell }"
log-used = { $hero } usó "{ $item }"
log-recovered-hp = { $hero } recuperó { $hp } PV
log-recovered-mp = { $hero } recuperó { $mp } PM
log-recovered-both = { $hero } recuperó { $hp } PV y { $mp } PM
log-killed = { $hero } acabó con "{ $foe }"
log-died = { $hero } murió... "Fin de la partida"
log-earned = { $hero } ganó { $exp } EXP
log-levelled = { $hero } subió al nivel { $level }
log-learned = { $hero } aprendió "{ $spell }"
log-found = { $hero } encontró "{ $item }"
log-paid = { $hero } ganó { coins }
log-tamed = { $hero } domó a "{ $foe }"
log-broke-free = "{ $foe }" escapó de la trampa de { $hero }
log-charging = "{ $foe }" está reuniendo fuerzas
log-guarded = { $hero } se pone en guardia
log-left = { $hero } se marchó
log-skipped = { $hero } no estaba, y lanza un ataque básico
log-began = Empieza la ronda { $round }
log-covered = { $hero } cubre a { $ally }
log-called = { $hero } llamó a "{ $companion }"
log-cancelled = { $hero } anuló la intención de "{ $foe }": { $intent }
log-talent = El compañero de { $hero } usó "{ $talent }"
log-boon = Actuó el don "{ $boon }" de { $hero }
log-affected = { $effect ->
        [shield] { $target } ganó un escudo de { $amount }
        [shelter] { $target } recibe un { $amount }% menos de daño hasta su próximo turno
        [focus] El próximo golpe de { $target } hace un { $amount }% más
        [rouse] A los compañeros de { $target } les queda { $amount } menos de descanso
        [burn] "{ $target }" arde: { $amount } más de daño cada turno
        [weaken] El próximo ataque de "{ $target }" hace un { $amount }% menos
        [expose] "{ $target }" recibe un { $amount }% más de daño
       *[lure] Una trampa tiene { $amount } puntos más de atrapar a "{ $target }"
    }
log-absorbed = El escudo de { $hero } absorbió { $damage }
log-burned = "{ $foe }" sufrió { $damage } de daño por quemadura
log-sapped = "{ $foe }" sorbió { $mp } PM a { $hero }
log-shelled = "{ $foe }" se metió en su coraza
log-mended = "{ $foe }" curó { $hp } PV a "{ $target }"
log-rallied = "{ $foe }" arengó a las criaturas, que golpean un { $percent }% más fuerte
log-enraged = "{ $foe }" se hizo un { $percent }% más fuerte
log-bolted = "{ $foe }" huyó
log-lost-turn = "{ $foe }" perdió el turno
log-swapped = { $hero } lleva ahora a "{ $joined }" en lugar de "{ $left }"
log-opened = Novedad para { $hero } · { $what }
log-bonded = { $hero } ganó { $points } de vínculo con { $companion }
log-a-companion = un compañero
log-boon-for-health = { $hero } ganó un don, por acabar con buena salud
log-boon-as-prize = { $hero } ganó un don, como premio de la ronda
log-earned-redraw = { $hero } ganó un cambio de dones
log-picked = { $hero } eligió "{ $boon }"
log-redrew = { $hero } pidió otros dones
log-voted = { $hero } votó por el camino { $path }
log-abstained = { $hero } no estaba: si tenía un don se queda el primero, y no vota
log-asked-again = La jugada que { $hero } eligió antes ya no es posible
log-won = ¡Ronda ganada!
log-lost = Fin de la partida

## Stats and bag

stats-strength = FUE: { $str } · DEF: { $def }
stats-lowered = Estos son tus atributos a nivel { $level }, al que se lucha esta ronda.
stats-spells = Hechizos
stats-next-spell = { $spell }, a nivel { $level }
spell-detail = { $mp } PM · { $effect }
effect-heal = Cura { $least }–{ $most } PV a un héroe; no gasta tu turno
effect-heal-all = Cura { $least }–{ $most } PV a cada héroe; no gasta tu turno
effect-strike = { $least }–{ $most } de daño a una criatura
effect-strike-all = { $least }–{ $most } de daño a cada criatura
effect-hp = Restaura un { $percent }% de los PV
effect-mp = Restaura un { $percent }% de los PM
effect-restore = Restaura todos los PV y PM
effect-blast = Golpea a todas las criaturas; gasta tu turno
effect-snare = Puede domar a una criatura herida; gasta tu turno
effect-cover = Protege a un aliado en vez de a ti; gasta tu turno
bag-title = Tu mochila
bag-items = Objetos
bag-gear = Equipamiento
bag-empty = Ninguno. Las criaturas sueltan objetos al caer.
bag-limit = En la mochila caben { $most } de cada objeto.

## Saves

slot-empty = Ranura { $slot }: vacía
slot-full = Ranura { $slot }: nivel { $level }, tras la ronda { $round }, grado { $tier }, { $when }
slot-replace = Sobrescribir la { $slot }
slot-load = Cargar la { $slot } (nivel { $level })
slot-save = Guardar en la ranura { $slot }
slots-taken = Todas las ranuras están ocupadas. ¿Cuál quieres sobrescribir?
slots-changed = No se ha sobrescrito nada, porque las ranuras pueden haber cambiado desde la pregunta. ¿Cuál quieres sobrescribir?
saved-title = Partida guardada en la ranura { $slot }
saved-hint = { CMD("load") } vuelve a este punto, entre rondas en solitario.
saved-file = Partida guardada en { $file }. Para volver a este punto, escribe { CMD("load") } y el nombre del archivo.
load-lowers = Esta partida te baja del nivel { $from } al { $to }. Después, Deshacer te llevará al nivel { $level }, ronda { $round }. ¿Quieres cargarla?
load-gives-up = Tienes { $exp } EXP, antes de la ronda { $next }, y al cargar pierdes ese punto para siempre: Deshacer seguirá llevándote al nivel { $level }, ronda { $round }. ¿Quieres cargarla?
undo-lowers = Deshacer te lleva del nivel { $from } ({ $had } EXP) al nivel { $to } ({ $exp } EXP), ronda { $round }, para siempre, y termina la expedición que tengas en curso. ¿Quieres volver de todos modos?
load-anyway = Sí, cargar
undo-anyway = Sí, volver
load-undo = Deshacer · al nivel { $level }, ronda { $round }
loaded = Partida cargada. Estás en el nivel { $level }.
camp-title = De vuelta en el campamento
camp-title-new = En marcha
camp-exp-only = Una expedición cargada solo da EXP: ni monedas, ni hallazgos, ni domas, ni récords.

## Refusals

refused-no-adventure = No estás en ninguna aventura. { CMD("start") } empieza una.
refused-only-trainer-battle = Ese comando es para las aventuras. Tu combate de entrenadores se juega con los botones de su tablero, también para huir.
refused-finished = Esa expedición ya terminó. { CMD("start") } trae tu tablero actual o empieza otra.
refused-stale = Ese botón es de una jugada anterior, así que no se ha hecho nada. Usa el tablero actual; { CMD("start") } lo trae de vuelta.
refused-stale-private = Ese tablero se ha quedado atrás. Recupéralo y vuelve a elegir.
refused-not-yours = Esa aventura es de otra persona. { CMD("start") } te da la tuya.
refused-not-in-party = No estás en este grupo. Únete, o ve por tu cuenta con { CMD("start") }.
refused-already-in-party = Ya estás en este grupo. { CMD("start") } trae su tablero de vuelta.
refused-solo-elsewhere = Tu aventura está en { $channel }. { CMD("start") } la trae aquí.
refused-in-party = Estás en el grupo de { $channel }, y tus otras aventuras esperan. Juega allí, o déjalo con { CMD("flee") }.
refused-party-full = Este grupo está lleno: caben { $most } héroes. Ve por tu cuenta con { CMD("start") }, o forma un grupo en otro canal.
refused-party-public = Un grupo juega en el canal, así que no puede ser privado. Quita una de las dos opciones.
refused-too-few = Un grupo necesita al menos { $least } héroes. Espera a que alguien se una, o sal y ve por tu cuenta con { CMD("start") }.
refused-not-overdue = Nadie lleva un minuto haciendo esperar al grupo. Ten un poco de paciencia.
refused-own-turn = Es tu propio turno. Haz tu jugada, o vete con { CMD("flee") }.
refused-game-over = Esta expedición ha terminado. Inténtalo de nuevo con { CMD("start") }.
refused-between-rounds = No hay ninguna ronda en curso. { CMD("start") } empieza la siguiente.
refused-next-round = Entras en la próxima ronda. Espera a que termine esta.
refused-fallen = Has caído. Volverás en la próxima ronda si el grupo gana.
refused-turn-hero = No es tu turno: le toca a { $hero }. Espera el tuyo.
refused-turn-foe = No es tu turno: una criatura está atacando. Prueba de nuevo en un segundo.
refused-no-target = Ese objetivo no existe. Aún en pie: { $living }.
refused-target-down = { $target } está fuera de combate, así que elige otro objetivo. Aún en pie: { $living }.
refused-unknown-target = Ningún objetivo se llama { $typed }. Elige entre estos: { $choices }.
refused-several-targets = { $typed } podría ser { $choices }. Indica el número de la criatura, o escribe más letras del nombre.
refused-unknown-name = { $kind ->
        [spell] { $typed } no identifica un hechizo ni un compañero.
       *[item] { $typed } no identifica un objeto.
    } Elige entre estos: { $names }.
refused-needs-foe = Eso se usa contra una criatura. Elige entre estas: { $living }.
refused-needs-hero = Eso es para héroes. Nombra a uno, o no indiques objetivo.
refused-full-hp = { $hero } tiene todos sus PV, así que no se ha gastado nada. Mejor ataca.
refused-full-mp = { $hero } tiene todos sus PM, así que no se ha gastado nada. Guárdalo para después.
refused-not-learned = Aprenderás { $spell } a nivel { $level }. { CMD("stats") } muestra los hechizos que conoces.
refused-low-mp = Eso cuesta { $needs } PM y tienes { $has }. Ataca o usa un objeto.
refused-none-left = { $item }: no te quedan. { CMD("bag") } muestra lo que llevas.
refused-unhurt = { $foe } no tiene ni un rasguño y se libraría de la trampa. Hazle daño primero.
refused-untameable = { $foe } no se deja domar. Tendrás que vencer.
refused-tame-after-load = Una expedición cargada solo da EXP, así que en ella no se puede domar. Hazlo en la próxima.
refused-tame-full = Tienes { $most } criaturas, que es el máximo, así que no se ha lanzado la trampa. Haz sitio con { CMD("creature delete") }.
refused-no-tier = El grado { $tier } no existe. Elige uno del 0 al { $most }.
refused-tier-closed = El grado { $tier } aún no está abierto. Supera el { $highest }, el más alto que lo está, para abrir el siguiente.
refused-other-tier = Hay una expedición de grado { $tier } en curso. Sigue con { CMD("start") }, o termínala antes con { CMD("flee") }.
refused-not-packed = { $item }: en esta expedición no quedan. Lo que has conseguido desde que empezó espera a la siguiente.
refused-no-ally = No hay ningún aliado en pie al que cubrir. { CMD("guard") }, sin más, te cubre a ti.
refused-no-companion = No llevas a ese compañero en esta expedición. Elige uno del menú del tablero.
refused-resting = { $companion } descansa { $turns ->
        [one] { $turns } turno más
       *[other] { $turns } turnos más
    }, así que no se ha gastado nada. Haz otra jugada.
refused-no-recruit = Solo una criatura domada en esta ronda puede relevar a un compañero. Doma una primero.
refused-mid-round = Los dones y los caminos se eligen entre rondas. Gana esta primero.
refused-no-offer = No tienes ningún don por elegir. Elige un camino.
refused-not-offered = { $boon } ya no se ofrece, así que no has cogido nada. Elige uno de los tres que sí.
refused-no-redraws = No te quedan cambios. Elige uno de estos dones.
refused-no-path = Ese camino ya no está. Elige uno de los que muestra el tablero.
refused-slot = La ranura { $slot } no existe. Elige una de la 1 a la { $slots }.
refused-save-now = Puedes guardar justo después de ganar una ronda. Aun así, cada jugada queda registrada, y puedes parar cuando quieras.
refused-no-saves = No tienes partidas guardadas. { CMD("save") } crea una tras ganar una ronda.
refused-empty-slot = La ranura { $slot } está vacía. Elige otra.
refused-no-undo = No hay ninguna carga que deshacer. { CMD("start") } sigue desde aquí.
refused-load-mid-round = Puedes cargar entre rondas. Termina esta, o dala por perdida con { CMD("flee") }.
refused-load-in-party = Las partidas guardadas son para jugar en solitario. Deja antes tu grupo con { CMD("flee") }.
refused-load-outdated = Tu héroe ha cambiado desde esa pregunta, así que no se ha cargado nada. Usa { CMD("load") } otra vez.
refused-not-a-save = Eso no es una partida de Wildclash ({ $detail }). Elige un archivo creado con { CMD("save") }.
refused-newer-save = Esa partida usa el formato { $version }, de un Wildclash más reciente. Actualízalo para cargarla.
refused-impossible-save = Esa partida está dañada: su campo { $field } no puede pasar de { $most }. Elige otro archivo.

## Commands

command-start = Sal de aventura, recupera tu tablero o empieza la siguiente ronda
command-start-mode = En solitario, con el grupo de este canal o la ruta de hoy
command-start-name = El nombre con el que te llama el juego
command-start-tier = La dificultad de la expedición; por defecto, el último grado que jugaste
command-start-private = Si solo tú ves tus expediciones en solitario; se recuerda
command-attack = Ataca a una criatura
command-attack-target = Su número o nombre; por defecto, la primera con vida
command-cure = Cúrate o cura a un aliado, a cambio de PM y sin gastar tu turno
command-cure-target = A quién curar
command-cast = Lanza un hechizo o llama a un compañero
command-cast-spell = Un hechizo que conozcas, o el nombre de un compañero
command-cast-target = El número o nombre de una criatura, o el nombre de un héroe
command-use = Usa un objeto de tu mochila
command-use-item = Uno de los objetos que llevas
command-use-target = El número o nombre de una criatura, o el nombre de un héroe
command-tame = Lanza una trampa a una criatura herida para hacerla tuya
command-tame-target = Su número o nombre; por defecto, la más débil
command-guard = Gasta tu turno para recibir mucho menos daño hasta el siguiente
command-guard-target = Un aliado al que cubrir en vez de a ti
command-flee = Deja tu aventura y conserva tu EXP
command-stats = Mira los atributos y hechizos de tu héroe
command-list = Muestra jugadores o criaturas
command-list-players = Los héroes de tu pelea o, si no, los jugadores de este servidor
command-list-creatures = Las criaturas de tu pelea o, si no, las tuyas
command-bag = Mira tus objetos, tu equipamiento y tus monedas
command-save = Guarda tu nivel, EXP, ronda, grado y dones tras ganar una ronda
command-save-slot = De 1 a 3; por defecto, la primera libre
command-load = Vuelve a una partida guardada, entre rondas en solitario
command-load-slot = De 1 a 3; por defecto, la más reciente

# The manual spells these choices in English, as in mode:party, so they keep that word.
choice-solo = solo (en solitario)
choice-party = party (en grupo)
refused-trail-private = La ruta diaria siempre es privada, para no desvelar nada. Quita esa opción.
saves-title = Partidas
saves-hint = Puedes guardar tras ganar una ronda, y cargar entre rondas en solitario.
saves-save-menu = Guardar…
saves-load-menu = Cargar…
