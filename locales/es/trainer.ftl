command-battle = Seis contra seis: reta a un jugador o combate contra la máquina
command-battle-opponent = El jugador al que retas; omítelo para combatir contra la máquina
command-battle-team = El equipo que llevas; por defecto, el activo
command-battle-difficulty = Lo bien que juega la máquina; por defecto, normal
difficulty-easy = fácil
difficulty-normal = normal
difficulty-hard = difícil

trainer-motto-easy = ¿Para qué era este botón?
trainer-motto-normal = Primero pega, luego pregunta.
trainer-motto-hard = Ya he visto cómo acaba esto.

## Challenges

challenge-line = { $home } reta a { $away } a un combate de seis contra seis.
challenge-mention = { $away }, ¡{ $home } te reta a un combate!
challenge-lapses = Caduca { $when }.
challenge-footer = Si aceptas, llevas tu equipo activo. Para llevar otro, devuelve el reto con él.
challenge-accept = Aceptar
challenge-decline = Rechazar
challenge-withdraw = Retirar
challenge-declined = { $away } rechazó el reto de { $home }.
challenge-withdrawn = { $home } retiró su reto a { $away }.
challenge-lapsed = El reto de { $home } a { $away } ha caducado.
challenge-button = Retar
challenge-somebody = Retar a alguien
challenge-intro = Se menciona a tu rival en este canal, y tiene cinco minutos para aceptar.
challenge-nobody = Aún no juega nadie más aquí. Con { CMD("battle") } puedes retar a cualquier miembro del servidor.
challenge-menu = Elige rival…

## The board

trainer-versus = { $home } vs. { $away }
trainer-scene = { $home } se enfrenta a { $away }.
trainer-hp = { $hp }/{ $most } PV
trainer-fainted = fuera de combate
trainer-ailing = con dolencia
trainer-weakened = débil
trainer-stats = ataque { $attack } · defensa { $defence }
trainer-match-up = { $superior } vence a { $inferior }
trainer-edge-superior = con ventaja
trainer-edge-inferior = en desventaja
trainer-switch = { $trainer }: cambiar a…
trainer-send-out = { $trainer }: sacar a…
trainer-teams = Equipos
trainer-log = Registro
trainer-flee = Huir
trainer-reminder = { $trainer }, te toca. Se jugará un movimiento por ti { $when }.
trainer-reminder-forfeit = { $trainer }, te toca. Si no eliges, perderás el combate { $when }.
trainer-moved = { $trainer }, tu combate se ha trasladado a { $channel }. { CMD("battle") } lo trae de vuelta aquí.

trainer-elements = Elementos
trainer-rules = Movimientos
trainer-rule-damage = Un golpe causa su potencia más entre { $least } y { $most }: el doble con ventaja, la mitad en desventaja y, si no, reducido por la defensa.
trainer-rule-order = Primero van los cambios, luego los movimientos rápidos, luego la velocidad extrema y luego la criatura con menos PV máximos.
trainer-rule-drain = Drenar devuelve un { $percent }% de los PV quitados.
trainer-rule-recoil = El retroceso cuesta un { $percent }% de los PV quitados.
trainer-rule-weaken = Una criatura débil tiene { $power } menos de potencia hasta que se retira.
trainer-rule-ailment = Una criatura con dolencia pierde { $hp } PV tras cada turno en el campo.

## The log

trainer-log-empty = Todavía no ha pasado nada.
trainer-log-turn = Turno { $turn }
trainer-log-chosen = { $trainer } ya ha elegido.
trainer-log-switched = { $trainer } retiró a { $from }. ¡Adelante, { $creature }!
trainer-log-sent-out = ¡{ $trainer } sacó a { $creature }!
trainer-log-missed = { $creature } usó { $used }, pero falló.
trainer-log-hit = { $creature } usó { $used }: { $damage } de daño.
trainer-log-hit-superior = { $creature } usó { $used }: { $damage } de daño. ¡Un golpe demoledor!
trainer-log-hit-inferior = { $creature } usó { $used }: { $damage } de daño. Apenas un roce…
trainer-log-kaito = (Ataque de Kaito: +{ $bonus })
trainer-log-drained = { $creature } drenó { $hp } PV.
trainer-log-recoiled = { $creature } perdió { $hp } PV por el retroceso.
trainer-log-suffered = { $creature } perdió { $hp } PV por su dolencia.
trainer-log-weakened = { $creature } perdió fuerza.
trainer-log-afflicted = { $creature } sufre una dolencia.
trainer-log-fainted = ¡{ $trainer } perdió a { $creature }!
trainer-log-lapsed = { $trainer } se quedó sin tiempo ({ $count } de { $most }).

## Endings

trainer-victory = ¡Victoria para { $trainer }!
trainer-defeat = Derrota para { $trainer }
trainer-draw = Empate
trainer-won-knockout = { $winner } derrotó a { $loser }, que se quedó sin criaturas.
trainer-won-surrender = { $loser } huyó, y gana { $winner }.
trainer-won-forfeit = { $loser } agotó su tiempo, y gana { $winner }.
trainer-won-turn-limit = Se acabaron los turnos, y { $winner } conserva más PV que { $loser }.
trainer-drawn-knockout = Las dos últimas criaturas cayeron a la vez.
trainer-drawn-turn-limit = Se acabaron los turnos, y ambos bandos conservan los mismos PV.
trainer-void = Combate nulo
trainer-void-undelivered = No se pudo entregar el tablero durante un día. El combate no cuenta para nadie.
trainer-void-deserted = Ambos entrenadores se han ido. El combate no cuenta para nadie.
trainer-flee-question = ¿Huir del combate? Ganará { $rival }, y contará como derrota tuya.
trainer-surrender = Rendirse
trainer-surrendered = Has huido del combate.
trainer-rematch = Revancha
trainer-replay = Repetición
trainer-result = Resultado
trainer-quick = Contra la máquina
trainer-resume = Traer mi combate aquí

## Refusals

trainer-refused-yourself = No puedes retarte a ti. Nombra a otro jugador, o combate contra la máquina.
trainer-refused-bot = Los bots no aceptan retos. Nombra a un jugador, o combate contra la máquina.
trainer-refused-unavailable = No se puede retar a ese jugador. Nombra a otro, o combate contra la máquina.
trainer-refused-difficulty = Solo la máquina tiene dificultad. Omite el rival o la dificultad.
trainer-refused-busy = Ya estás en un combate. Termínalo o huye primero.
trainer-refused-rival-busy = { $name } está en otro combate. Inténtalo cuando termine.
trainer-refused-rival-unready = El equipo de { $name } ya no está listo. Acepta cuando lo prepare, o rechaza el reto.
trainer-refused-challenge-over = Ese reto ya no está abierto. { CMD("battle") } lanza otro, o trae de vuelta tu combate.
trainer-refused-own-challenge = Ese reto es tuyo. Espera la respuesta, o retíralo.
trainer-refused-others-challenge = Ese reto es para otra persona. Lanza el tuyo con { CMD("battle") }.
trainer-refused-finished = Ese combate ya terminó. { CMD("battle") } empieza otro.
trainer-refused-spectator = Ese combate es de otra persona. { CMD("battle") } empieza el tuyo.
trainer-refused-rivals-row = Esos controles son de tu rival. Los tuyos tienen el color que aparece junto a tu nombre.
trainer-refused-rival-choosing = Ya has trasladado el tablero una vez en esta elección, y tu rival aún tiene que elegir. Se queda en { $channel } hasta que lo haga.
trainer-refused-moved-once = Ya has trasladado el tablero una vez en esta elección, y ahora está en { $channel }. Elige allí o aquí.
trainer-refused-stale = El combate ha avanzado desde entonces. Elige de nuevo en su tablero más reciente.
trainer-refused-chosen = Ya has elegido, y tu elección se mantiene. Espera a tu rival.
trainer-refused-not-awaited = Tu rival está sacando su próxima criatura. Elige cuando haya salido.
trainer-refused-must-switch = Tu criatura está fuera de combate. Saca la siguiente desde tu menú.
trainer-refused-not-offered = Esa no es una de tus opciones. Elige una de las que ofrece el tablero.
trainer-waits = { $trainer } espera.
trainer-moves-key = Tus movimientos: daño, precisión, efecto
trainer-brief-hit = { $used } { $damage }
trainer-brief-in = entra
trainer-clock = { $seconds } s

## Formats and friendlies

command-battle-format = Tu equipo, un draft o dos equipos prestados; por defecto, tu equipo
command-battle-rival-team = Uno de tus equipos, para que lo lleve la máquina
command-battle-open = Reta a quien acepte primero
format-own = Equipos propios
format-draft = Draft
format-random = Equipos al azar
format-arena = Arena
format-about-own = Cada cual lleva su equipo activo.
format-about-draft = Elegid seis por turnos de un grupo prestado. No cuenta lo que tengas.
format-about-random = Dos equipos prestados de fuerza parecida.
format-about-arena = Los equipos activos luchan solos: no hace falta estar en línea.
challenge-title-own = Un reto
challenge-title-draft = Un reto: draft
challenge-title-random = Un reto: equipos al azar
challenge-anyone = cualquiera
challenge-open = Reto abierto
challenge-double = Contra su doble
friendlies-title = Amistosos
friendlies-intro = Lucha contra alguien ausente. La máquina lleva el último equipo con el que luchó, o uno prestado. Esa persona se entera después, y nada es puntuable.
friendlies-double = Combate contra el doble de…
friendlies-team = Duelo de equipos contra…
friendlies-solo = Duelo individual contra…
friendlies-own = Combate contra un equipo tuyo…
trainer-unpaid = Sin monedas: acabó muy pronto.
trainer-full-hp = { $hp } PV
trainer-refused-open = Un reto abierto es para cualquiera. Quita el rival o la opción de reto abierto.
trainer-refused-rival-team = Solo la máquina puede llevar uno de tus equipos. Quita el equipo rival o el reto.
trainer-refused-lent = Ese formato presta los dos equipos. Quita el formato o el equipo.
draft-turn = Elige { $trainer }.
draft-picked = { $trainer } eligió a { $creature }.
draft-key = Ataque/defensa. Tu primera sale antes.
draft-menu = Elige…
draft-pool = Las criaturas
draft-order = Una elección, y luego dos cada cual.
draft-reminder = { $trainer }, te toca elegir. Se elegirá por ti { $when }.
draft-refused-turn = Le toca elegir a tu rival. A ti te toca cuando el tablero te señale.
draft-refused-taken = Esa ya está elegida. Elige una de las que quedan.
draft-refused-over = Ese draft ha terminado. { CMD("battle") } trae de vuelta tu combate o empieza otro.
