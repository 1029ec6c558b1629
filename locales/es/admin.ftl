admin-you-are-banned = Los moderadores te han vetado del juego en este servidor. Aún puedes usar { CMD("data export") } y { CMD("data delete") }.
admin-not-moderator = Eso es para moderadores: requiere Gestionar servidor, o el rol de moderador del juego.
admin-needs-flag = Eso es para moderadores. Inicia el juego con --admin para serlo.
admin-role-needs-manager = Solo un miembro con Gestionar servidor puede elegir el rol de moderador. No ha cambiado nada.
admin-nothing-to-change = No ha cambiado nada. Añade una opción por cada cosa que quieras cambiar.
admin-out-of-range = La opción { $option } va de { $least } a { $most }, y { $given } queda fuera.
admin-gone = Eso ya no existe, así que no se ha hecho nada.
admin-delete = Eliminar

## Players

admin-bot = Un bot no puede jugar. Elige a una persona.
admin-already-plays = { $player } ya juega aquí. { CMD("admin player edit") } modifica a un jugador.
admin-player-created = { $player } ya forma parte del juego.
admin-player-saved = Se han guardado los cambios de { $player }.
admin-saves-lowered = Sus partidas guardadas de un nivel superior se han bajado a este.
admin-level = Nivel { $level }
admin-player-question = ¿Eliminar a { $player }? Pierde héroe, criaturas, equipos e historial, y sale de sus combates. Tienes 7 días para restaurarlo. No impide que empiece de nuevo: un veto, sí.
admin-player-deleted = Se ha eliminado al jugador.
admin-player-deleted-banned = Se ha eliminado al jugador, y su veto se mantiene.
admin-found = { $count ->
        [0] Ningún jugador encontrado
        [one] 1 jugador encontrado
       *[other] { $count } jugadores encontrados
    }
admin-found-banned = con veto
admin-found-narrow = Estos son los primeros. Escribe más letras del nombre para encontrar a los demás.
admin-banned = Se ha vetado a { $player }. Sale de sus combates, y sus nombres, lema e imágenes quedan ocultos.
admin-unban = Quitar el veto
admin-unbanned = { $player } puede volver a jugar.
admin-ban-yourself = No puedes vetarte a ti, porque no podrías deshacerlo.
admin-is-banned = { $player } tiene un veto. { CMD("admin player unban") } lo quita.
admin-not-banned = { $player } no tiene ningún veto. { CMD("admin player search") } muestra quién sí.

## Creatures and teams

admin-owned = { $name } ({ $code }) de { $owner }
admin-saved = Cambios guardados: { $what }.
admin-deleted = Se ha eliminado: { $what }.
admin-creature-question = ¿Eliminar { $what }? Su equipamiento vuelve a la bolsa. Tienes 7 días para restaurarla.
admin-team-question = ¿Eliminar { $what }? Sus criaturas se quedan. Tienes 7 días para restaurarlo.
admin-which = ¿Cuál? Indica su código, con el #.
admin-code-or-name = { $typed } es a la vez un código y un nombre, así que no ha cambiado nada. Indica el código que quieras, tal como aparece aquí.
admin-no-creature = Ninguna criatura de aquí tiene el nombre o el código { $typed }. { CMD("creature search") } muestra los códigos, que empiezan por #.
admin-no-team = Ningún equipo de aquí tiene el nombre o el código { $typed }. Indica el alias de su dueño para ver sus equipos.

## Battles

admin-battles = Combates en curso
admin-battles-none = No hay ninguno.
admin-battles-menu = Terminar un combate
admin-battle-kind-solo = Aventura en solitario
admin-battle-kind-party = Grupo
admin-battle-kind-challenge = Reto
admin-battle-kind-trainer = Combate de entrenadores
admin-battle-question = ¿Terminar { $battle }? No contará para nadie.
admin-battle-end = Terminar combate
admin-battle-ended = Ha terminado: { $battle }. No cuenta para nadie.
admin-no-battle = Aquí no hay ningún combate en curso con ese número. { CMD("admin battle list") } muestra los que hay.
admin-board-title = Combate cancelado
admin-board-ended = Un moderador ha terminado este combate. No cuenta para nadie, y conservas lo que habías ganado.
admin-board-over = Este combate ha terminado
admin-board-stands = Lo que se ganó o se perdió en él se mantiene.
admin-board-withdrawn = Un jugador ha dejado el juego, así que este combate no cuenta para nadie.

## Seasons

admin-season = Temporada { $season }
admin-season-question = ¿Terminar la temporada { $season }? Las clasificaciones se archivan, y los tres mejores de cada una reciben monedas y un título. Luego empiezan de cero, con cada puntuación en { $rating }. Los historiales, los niveles y las pertenencias se conservan. No se puede deshacer.
admin-season-end = Terminar temporada
admin-season-menu = Ver una temporada anterior
admin-season-begun = Los mejores tienen su premio, y ha empezado la temporada { $season }.
admin-season-ended = Clasificación final del { $date }
admin-season-empty = Nadie había luchado.
admin-season-share = Compartir
admin-season-over = La temporada { $season } ya terminó. { CMD("admin season") } muestra la actual.
admin-no-season = { $ended ->
        [0] Aún no ha terminado ninguna temporada, así que no hay archivo.
        [one] Solo ha terminado la temporada 1. Indica ese número.
       *[other] El archivo tiene las temporadas de la 1 a la { $ended }. Indica una de ellas.
    }

## Settings

admin-settings = Ajustes del servidor
admin-settings-saved = Ajustes del servidor guardados
admin-settings-language = Idioma de los tableros compartidos: { $language }
admin-settings-role = Moderadores: Gestionar servidor, y también { $role }
admin-settings-no-role = Moderadores: solo Gestionar servidor
admin-uploads-on = Imágenes subidas: permitidas
admin-uploads-off = Imágenes subidas: rechazadas, y las anteriores, ocultas
admin-unhide = Un paso más
admin-unhide-steps = Discord aún le oculta /admin a { $role }. En la versión de escritorio, abre Ajustes del servidor, luego Integraciones, elige este bot, elige /admin y añade el rol.

## The log

admin-log = Registro de moderación
admin-log-empty = Todavía no se ha hecho nada.
admin-did-player-create = { $moderator } dio de alta a { $player }
admin-did-player-edit = { $moderator } editó a { $player }
admin-did-player-delete = { $moderator } eliminó a { $player }
admin-did-player-search = { $moderator } buscó jugadores
admin-did-player-ban = { $moderator } vetó a { $player }
admin-did-player-unban = { $moderator } le quitó el veto a { $player }
admin-did-player-import = { $moderator } importó a { $player }
admin-did-creature-edit = { $moderator } editó una criatura de { $player }
admin-did-creature-delete = { $moderator } eliminó una criatura de { $player }
admin-did-team-rename = { $moderator } renombró un equipo de { $player }
admin-did-team-delete = { $moderator } eliminó un equipo de { $player }
admin-did-battle-list = { $moderator } consultó los combates
admin-did-battle-end = { $moderator } terminó un combate
admin-did-season-end = { $moderator } terminó una temporada
admin-did-season-view = { $moderator } consultó las temporadas
admin-did-settings-view = { $moderator } consultó los ajustes
admin-did-settings-edit = { $moderator } cambió los ajustes
admin-did-log-view = { $moderator } leyó el registro
admin-did-refused = Se rechazó a { $moderator }, por no tener permiso

## Commands

command-admin = Modera el juego en este servidor
command-admin-player = Gestiona jugadores
command-admin-player-create = Convierte a un miembro en jugador
command-admin-player-create-player = El miembro
command-admin-player-create-alias = Su alias; por defecto, su nombre visible
command-admin-player-create-motto = Su lema
command-admin-player-create-level = El nivel de su héroe, de 1 a 100
command-admin-player-create-coins = Cuántas monedas tiene
command-admin-player-edit = Cambia el alias, el lema, el nivel o las monedas de un jugador
command-admin-player-edit-player = El jugador
command-admin-player-edit-alias = Su nuevo alias
command-admin-player-edit-motto = Su nuevo lema
command-admin-player-edit-level = El nivel de su héroe, de 1 a 100
command-admin-player-edit-coins = Cuántas monedas tiene
command-admin-player-delete = Borra a un jugador y todo lo que tiene, tras confirmarlo
command-admin-player-delete-player = El jugador
command-admin-player-search = Busca jugadores, o muéstralos todos
command-admin-player-search-name = Parte de un alias, o el ID de una cuenta
command-admin-player-search-banned = Solo los vetados, o solo los no vetados
command-admin-player-ban = Impide jugar a un miembro, y oculta sus nombres y sus imágenes
command-admin-player-ban-player = El miembro
command-admin-player-unban = Deja que un miembro vetado vuelva a jugar
command-admin-player-unban-player = El miembro
command-admin-player-import = Asigna a un miembro el jugador de un archivo exportado
command-admin-player-import-player = El miembro
command-admin-player-import-file = El archivo creado con /data export
command-admin-player-import-replace = Importar ya, sin vista previa, en lugar de todo lo que tenga
command-admin-creature = Gestiona las criaturas de cualquiera
command-admin-creature-edit = Modifica la criatura de cualquiera
command-admin-creature-edit-creature = Su nombre o código
command-admin-creature-edit-name = Su nuevo nombre
command-admin-creature-edit-race = La raza de una criatura diseñada
command-admin-creature-edit-element = Su elemento; uno nuevo reinicia sus movimientos
command-admin-creature-edit-habitat = Su hábitat
command-admin-creature-edit-hp = De 300 a 500
command-admin-creature-edit-attack = De 0 a 10
command-admin-creature-edit-defence = De 1 a 10
command-admin-creature-edit-ability = Su habilidad
command-admin-creature-edit-emoji = Un emoji, que además quita su imagen subida
command-admin-creature-edit-image = Una imagen nueva
command-admin-creature-edit-ready = Si puede luchar
command-admin-creature-delete = Elimina la criatura de cualquiera, tras confirmarlo
command-admin-creature-delete-creature = Su nombre o código
command-admin-team = Gestiona los equipos de cualquiera
command-admin-team-rename = Cambia el nombre del equipo de cualquiera
command-admin-team-rename-team = Escribe su nombre o el alias de su dueño, y elígelo
command-admin-team-rename-name = Su nuevo nombre
command-admin-team-delete = Elimina el equipo de cualquiera, tras confirmarlo
command-admin-team-delete-team = Escribe su nombre o el alias de su dueño, y elígelo
command-admin-battle = Gestiona los combates en curso
command-admin-battle-list = Muestra los combates en curso
command-admin-battle-end = Termina un combate sin que cuente para nadie
command-admin-battle-end-battle = Escribe su número o el alias de un jugador, y elígelo
command-admin-season = Termina la temporada y premia a los mejores, tras preguntar, o consulta una anterior
command-admin-season-archive = El número de la temporada anterior que quieres ver
command-admin-settings = Mira o cambia los ajustes de este servidor
command-admin-settings-language = El idioma de los tableros compartidos
command-admin-settings-moderator-role = Un rol que también puede usar /admin; elige everyone para ninguno
command-admin-settings-uploads = Si los jugadores pueden subir imágenes
command-admin-log = Mira quién ha usado /admin, y para qué
admin-private-runs-on = Expediciones en solitario: privadas, salvo que cada cual diga otra cosa
admin-private-runs-off = Expediciones en solitario: en el canal, salvo que cada cual diga otra cosa
command-admin-settings-private-runs = Si las expediciones en solitario son privadas para quien no ha elegido
admin-monthly-seasons-on = Temporadas: cada una acaba al empezar el mes
admin-monthly-seasons-off = Temporadas: las termina la moderación
admin-open-cups-on = Copas: las crea cualquiera
admin-open-cups-off = Copas: las crea la moderación
admin-did-cup-create = { $moderator } creó una copa
admin-did-cup-cancel = { $moderator } canceló una copa
admin-battle-kind-draft = Draft
admin-battle-kind-cup = Copa
command-admin-settings-monthly-seasons = Si la temporada acaba sola al empezar cada mes
command-admin-settings-open-cups = Si cualquiera puede crear una copa, sin premio
admin-season-archiving = La temporada { $season } ha terminado. Su archivo y sus premios estarán listos en unos minutos como mucho.
