## A team's card

team-starters = Iniciales
team-size = { $size } de { $most } miembros
team-line-up = Alineación
team-potential-parts = Ataque { $attack } + defensa { $defence } + equipamiento { $gear }
team-habitat = Hábitat predilecto: { $habitat }
team-picture = Los miembros de { $team }, sobre una barra con su potencial
team-secret = Solo tú puedes ver esta alineación, hasta que luche.
team-is-empty = Aún no tiene miembros. Añade hasta seis.
team-is-resting = No está listo: un miembro descansa
team-is-ready = Listo para luchar
team-is-active = Listo para luchar, y es tu equipo activo

team-created = Equipo creado.
team-renamed = Equipo renombrado.
team-activated = Este equipo luchará por ti, salvo que indiques otro.
team-placed = { $creature } ocupa ahora el puesto { $position }.
team-moved = { $creature } ha llegado desde { $from }.
team-moved-several = Han llegado { $count } criaturas de otros equipos.
team-left = { $creature } ha dejado el equipo.

team-battle-button = Combate
team-use-button = Activar
team-use-menu = Activa un equipo…
team-use-entry = Usar { $team }
team-ready-button = Preparar a todos
team-list-button = Mis equipos
team-swap-button = Sustituir a { $creature }
team-add-menu = Añadir una criatura…
team-add-entry = Añadir a { $creature }
team-lead-menu = Poner al frente…
team-lead-entry = Abrir con { $creature }
team-remove-menu = Quitar un miembro…
team-remove-entry = Quitar a { $creature }

team-delete-question = ¿Eliminar el equipo { $team } y su historial? Conservas sus criaturas.
team-deleted = El equipo { $team } ya no existe.
team-heir = Tu equipo activo es ahora { $team }.

## The list

team-list = Tus equipos ({ $count } de { $most })
team-list-hint = La estrella marca tu equipo activo.
team-open-menu = Ver un equipo…

## Refusals

team-none = No tienes ningún equipo. { CMD("team create") } crea uno.
team-not-owned = No tienes ningún equipo llamado { $typed }. { CMD("team list") } muestra los tuyos.
team-gone = Ese equipo ya no existe, o no es tuyo.
team-too-many = Tienes { $most } equipos, que es el máximo. Haz sitio con { CMD("team delete") }.
team-name-taken = Ya tienes un equipo llamado { $name }. Elige otro nombre.
team-twice = { $creature } aparece dos veces. Cada criatura ocupa un solo puesto en el equipo.
team-full = { $team } tiene { $most } miembros, que es el máximo. Elige a cuál sustituir.
team-no-position = Los puestos van de 1 a { $most }, y { $given } queda fuera.
team-already-member = { $creature } ya está en ese equipo. Para cambiar su puesto, indica uno en { CMD("team add") }.
team-not-member = { $creature } ya no está en ese equipo.
team-in-none = { $creature } no está en ningún equipo. Dale uno con { CMD("team add") }.

## Commands

command-team = Forma equipos con tus criaturas
command-team-create = Crea un equipo de hasta seis criaturas
command-team-create-name = Su nombre, de hasta 24 caracteres
command-team-create-first = La criatura que va al frente
command-team-create-second = Su segunda criatura
command-team-create-third = Su tercera criatura
command-team-create-fourth = Su cuarta criatura
command-team-create-fifth = Su quinta criatura
command-team-create-sixth = Su sexta criatura
command-team-show = Muestra uno de tus equipos, con su alineación
command-team-show-team = Por defecto, tu equipo activo
command-team-list = Muestra tus equipos
command-team-add = Pon una criatura en un equipo, o cámbiala de puesto
command-team-add-creature = Su nombre o código
command-team-add-team = { command-team-show-team }
command-team-add-position = Su puesto en la alineación; por defecto, el último
command-team-remove = Saca una criatura de su equipo
command-team-remove-creature = { command-team-add-creature }
command-team-rename = Cambia el nombre de uno de tus equipos
command-team-rename-team = El equipo que quieres renombrar
command-team-rename-name = Su nuevo nombre, de hasta 24 caracteres
command-team-use = Elige el equipo que lucha por ti por defecto
command-team-use-team = El equipo que quieres activar
command-team-delete = Elimina uno de tus equipos, tras confirmarlo
command-team-delete-team = El equipo que quieres eliminar. Conservas sus criaturas
team-more-menu = Más: nombre, nuevo equipo…
