## Raids

titan-tide-mother = Madre Marea
titan-old-furnace = Viejo Horno
titan-walking-wood = Bosque Andante
titan-thunderhead = Nubarrón
titan-stone-watcher = Vigía de Piedra
titan-deep-eye = Ojo Abisal
raid-name = Asalto
raid-title = Asalto: { $titan }
raid-phase = Ahora es de { $element }. Le vence: { $others }
raid-members = { $members ->
        [one] { $members } participante
       *[other] { $members } participantes
    } · se va { $when }
raid-is-down = El titán ha caído ante { $members ->
        [one] { $members } participante
       *[other] { $members } participantes
    }. El siguiente llega { $when }.
raid-attempts-left = Hoy { $left ->
        [one] te queda { $left } intento
       *[other] te quedan { $left } intentos
    }
raid-next-attempts = Hoy no te quedan intentos. Tendrás más { $when }.
raid-own-damage = Tu daño: { $damage }
raid-opening = { $player } te ha dejado una brecha: +{ $percent } % de daño
raid-prize = { $coins } monedas o más por intento, y { $young } si cae
raid-attack = Atacar
raid-resume = Volver a la pelea
raid-again = Atacar otra vez
raid-board = Asalto · turno { $turn } de { $turns }
raid-terms = Todos tienen { $turns } turnos a nivel { $level }, una bolsa prestada y sus compañeros. Anula el gran ataque del titán para dejar una brecha al siguiente.
raid-fell = ¡Ha caído { $titan }!
raid-left = { $titan } se ha ido con la semana
raid-knocked-out = { $titan } te ha derribado
raid-attempt-over = { $titan } sigue en pie
raid-dealt = Has quitado { $damage } de la barra del servidor.
raid-opening-left = Has dejado una brecha a quien venga después.
raid-reward = El asalto ha terminado
raid-reward-fell = Cayó { $titan }. { $attempts ->
        [one] Tu intento te da
       *[other] Tus { $attempts } intentos te dan
    } { $coins } monedas.
raid-reward-left = Escapó { $titan }. { $attempts ->
        [one] Tu intento te da
       *[other] Tus { $attempts } intentos te dan
    } { $coins } monedas.
raid-young-owed = { $young } espera a que tengas sitio. Entonces abre { CMD("raid") }.
outing-stale = Ese tablero ya ha avanzado.
stake-raid = El intento se gasta. El daño que has hecho cuenta igual.
stake-sighting = No tendrás otro intento con esta criatura.
home-next-raid = Ayuda a tu servidor contra { $titan }.
bestiary-where-titan = Asalto: la cría de { $titan }
bestiary-raid = Participa en su { CMD("raid") }, y será tuya si el titán cae.

## Sightings

sighting-name = Avistamiento
sighting-title = ¡Aparece { $creature }!
sighting-invite = Todo el mundo tiene un intento de domarla, en privado. Se va { $when }.
sighting-approach = Intentar domarla
sighting-hint = Hiérela y lanza una trampa. No la remates.
sighting-tamed = ¡Has domado a { $creature }!
sighting-beaten = Has vencido a { $creature }, sin domarla
sighting-escaped = { $creature } se ha escapado
sighting-gone = Esa criatura ya se ha ido. Vendrá otra.
sighting-tried = Ya has tenido tu intento con esta. Vendrá otra.
home-next-sighting = Hay una criatura salvaje por aquí durante unos minutos.

## News

news-heading = Noticias de Wildclash
news-more = Y { $count } más.
news-first-clear = { $player } ha superado el grado { $tier } antes que nadie.
news-golden = { $player } ha domado una criatura dorada: { $creature }.
news-champion = { $player } ha vencido a la campeona de la liga.
news-trail = { $player } ganó la ruta de ayer, con { $score } puntos.
news-season = La temporada { $season } ha terminado.
news-season-won = La temporada { $season } ha terminado, y ha ganado { $player }.
news-titan-came = { $titan } es el titán de esta semana.
news-titan-fell = { $titan } ha caído ante { $members ->
        [one] { $members } participante
       *[other] { $members } participantes
    }. Último golpe: { $player }.

## Trades

trade-title = Intercambio
trade-about = Intercambiad hasta { $most } criaturas por lado. Nada se mueve hasta que ambos confirméis.
trade-nobody = En esta página no hay nadie más que juegue aquí.
trade-with = Intercambiar con…
trade-call = { $other }, { $player } quiere intercambiar contigo.
trade-terms = El equipamiento se queda. Vínculo y puntuación vuelven a empezar. Caduca { $when }.
trade-gives = { $player } da
trade-confirmed = ✅ { $player } acepta dar
trade-nothing = Nada
trade-designed = Diseñada por alguien
trade-golden = Dorada
trade-tamed = Domada
trade-catalogue = Del catálogo
trade-look = Ver…
trade-choose = Elegir
trade-confirm = Confirmar
trade-own = Tu oferta: { $count } de { $most }
trade-own-help = Cuando esté bien, pulsa Confirmar en el intercambio del canal.
trade-menu = Ofrecer o retirar…
trade-offer = Ofrecer { $creature }
trade-take-back = Retirar { $creature }
trade-changed = La oferta ha cambiado, así que nadie la ha confirmado. Revísala antes de hacerlo.
trade-made = Intercambio hecho
trade-gets = { $player } recibe { $creatures }
trade-cancelled = { $player } ha cancelado el intercambio. No se ha movido nada.
trade-lapsed = El intercambio ha caducado. No se ha movido nada.
trade-off = La moderación ha desactivado aquí los intercambios.
trade-yourself = Un intercambio es cosa de dos. Elige a otra persona.
trade-unavailable = Esa persona no puede intercambiar aquí. Elige a otra.
trade-over = Ese intercambio ha terminado. Abre otro con { CMD("trade") }.
trade-not-yours = Ese intercambio es de otras dos personas. Abre el tuyo con { CMD("trade") }.
trade-too-many = Cada lado da { $most } criaturas como mucho. Retira una antes.
trade-empty = Aún no se ofrece nada. Elige antes una criatura.
trade-held-adventure = { $creature } te acompaña en una aventura. Termínala antes, o usa { CMD("flee") }.
trade-held-battle = { $creature } está en un combate. Podrás intercambiarla cuando acabe.
trade-held-errand = { $creature } está de recado. Tráela antes a casa en { CMD("errands") }.
trade-held-cup = { $creature } está inscrita en una copa. Podrás intercambiarla cuando acabe.
trade-others-held = Una criatura de { $player } no está libre ahora. Puede pulsar Confirmar para ver por qué.
trade-no-room = { $player } tendría más de { $most } criaturas. Debe dar más, o liberar alguna.
trade-no-room-pictures = { $player } tendría más de { $most } criaturas con imagen subida. Ponedle antes un emoji a alguna.
creature-first-tamed = La domó { $player }
creature-first-owned = Antes fue de { $player }

## A server's own species

locals-title = Las de este servidor
locals-none = Este servidor no tiene especies propias.
locals-where = { $habitat }, desde el nivel { $level }, y en avistamientos
locals-retired = Ya no aparece en libertad
locals-gone = Esa especie ya no existe. Vuelve a abrir { CMD("bestiary") }.
creature-race-of-server = Su raza es su especie, propia de este servidor. Ponle un nombre en su lugar.
import-rule-local = Solo una criatura con raza y sin especie tiene un talento propio.

## Reports

report-button = Denunciar
report-question = ¿Denunciarlo a la moderación? Verán que viene de ti.
report-sent = La moderación ha recibido tu denuncia.
report-own = Eso es tuyo. Puedes cambiarlo desde { CMD("home") }.
report-gone = Esa criatura ya no existe.
report-already = Ya lo has denunciado hoy. La moderación lo tiene.
report-too-many = Ya has hecho las { $most } denuncias de hoy. Avisa a la moderación, o denúncialo mañana.

## Commands

command-raid = Lucha contra el titán de la semana con todo el servidor.
command-trade = Intercambia criaturas con otra persona.
command-trade-player = Con quién intercambiar
trade-held-restart = Hoy has vuelto a empezar, así que podrás intercambiar a { $creature } desde mañana.
trade-void = El intercambio se ha anulado. No se ha movido nada.
