# Spanish for both sides of the Atlantic, addressing the player as tú. No sentence agrees in gender
# with a variable, or puts an article before a name.

someone = Alguien
cancel = Cancelar
cancelled = Cancelado. No ha cambiado nada.
page = Página { $number } de { $pages }
page-previous = Anterior
page-next = Siguiente
start-button = Ir de aventura
help-button = Ayuda
next-creatures = Mis criaturas
next-duel = Duelo en la arena
next-league = Liga
coins = { $coins } { $coins ->
        [one] moneda
       *[other] monedas
    }
board-follows = Tu tablero está en camino.

language-en = English
language-es = Español
language-ca = Català
language-automatic = automático

habitat-forest = Bosque
habitat-mountain = Montaña
habitat-sea = Mar
habitat-desert = Desierto
habitat-sky = Cielo
habitat-cave = Cueva

element-water = Agua
element-fire = Fuego
element-plant = Planta
element-electric = Eléctrico
element-flying = Volador

ability-none = Ninguna
ability-extreme-speed = Velocidad extrema
ability-kaitos-attack = Ataque de Kaito

gear-dagger = Daga
gear-sword = Espada
gear-buckler = Broquel
gear-breastplate = Coraza
weapon-with-bonus = { $gear } (+{ $bonus } de ataque)
armour-with-bonus = { $gear } (+{ $bonus } de defensa)

## Refusals

text-field-alias = Un alias
text-field-motto = Un lema
text-field-name = Un nombre
text-field-race = Una raza
refused-text-length = { $field } debe tener de { $least } a { $most } caracteres, y has escrito { $has }.
refused-text-control = { $field } no puede contener caracteres de control. Vuelve a escribir el texto sin ellos.
refused-text-dense = { $field } no puede contener tantos signos apilados ni emojis unidos. Usa menos.
refused-no-player = Aquí nadie juega como { $typed }. { CMD("list players") } muestra quién juega.
refused-several = Podría ser { $names }. Escribe más letras del nombre, o el nombre entero tal como aparece aquí.
refused-ambiguous = { $typed } significa más de una cosa aquí, así que no ha cambiado nada. Escribe { $meanings }.
refused-meaning = { $reference } para { $name }
refused-never-played = { $name } aún no ha jugado aquí. Puede empezar con { CMD("start") }.
refused-upload-size = Ese archivo ocupa { $has } KiB, y el máximo es de { $most } KiB. Envía uno más pequeño.
refused-upload-unreachable = No se ha podido descargar el archivo. Adjúntalo de nuevo.
refused-unknown-control = Ese control es de otra versión del juego. { CMD("start") } o { CMD("help") } te dan unos nuevos.
refused-unknown-command = Ese comando ha cambiado. Recarga Discord y escríbelo de nuevo.
refused-outside-server = Wildclash se juega en un servidor. Usa este comando en uno de sus canales.
refused-too-fast = Vas demasiado rápido. Espera la última respuesta y vuelve a intentarlo.
refused-overloaded = El juego está saturado ahora mismo. No ha cambiado nada: inténtalo de nuevo en un momento.
battle-cancelled = Ese combate ha fallado y se ha cancelado. No cuenta para nadie, y conservas lo que ganaste. { CMD("start") } empieza otro.
fault = Algo ha fallado por nuestra parte, y no ha cambiado nada. Inténtalo de nuevo en un momento; si se repite, avisa a quien aloja el bot.
fault-after-change = Se ha hecho y se ha guardado, pero algo ha fallado por nuestra parte al mostrarlo. No hace falta repetirlo.
fault-unknown-result = Algo ha fallado por nuestra parte. Puede que lo que pediste se haya hecho, así que compruébalo antes de repetirlo.
aside-kept = Este combate se ha apartado, porque esta versión del juego no puede leerlo. Se conserva, y seguirá cuando quien aloja el bot instale una que pueda. Mientras tanto, sus jugadores quedan libres para otros.
aside-taken = Ese combate se conserva, pero otro posterior ocupa su lugar. Termina o abandona ese primero.
aside-over = Ese combate ya ha terminado.
aside-back = El combate ha vuelto a su tablero.
aside-play-on = Seguir jugando
refused-no-attach = Esto requiere adjuntar un archivo, y aquí el bot no tiene el permiso Adjuntar archivos. Prueba en otro canal, o habla con un moderador.
content-unknown = Desconocido
stock-motto-0 = La fortuna sonríe a los salvajes.
stock-motto-1 = Garras fuera, cabeza alta.
stock-motto-2 = He traído la merienda.
stock-motto-3 = Una ronda más.
stock-motto-4 = Pasos cortos, dientes largos.
stock-motto-5 = El mapa es solo una pista.
stock-motto-6 = El barro se lava.
stock-motto-7 = Rugimos al alba.
stock-motto-8 = Nadie se queda atrás.
stock-motto-9 = Pata sigilosa llega lejos.
stock-motto-10 = Lo he hecho a propósito.
stock-motto-11 = Las tormentas sientan bien.
refused-player-gone = Esa persona ya no juega aquí.
refused-form-late = El formulario no ha podido abrirse a tiempo. No ha cambiado nada: vuelve a pulsar el botón.
text-field-reason = Un motivo
