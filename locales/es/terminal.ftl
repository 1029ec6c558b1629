terminal-welcome = Te damos la bienvenida a Wildclash
terminal-intro =
    Escribe un comando, como { CMD("attack 1") }, o el texto de un [botón]. Tab autocompleta.
    { CMD("help") } enseña a jugar, { CMD("commands") } los muestra todos y { CMD("quit") } sale.
terminal-goodbye = Hasta pronto. Todo está guardado, y el juego seguirá donde lo dejaste.
terminal-commands = Comandos
terminal-syntax =
    Indica una opción por su posición o por su nombre: { CMD("start party") } o { CMD("start mode:party") }.
    Las comillas dobles agrupan varias palabras. Para un hechizo o un objeto basta su nombre.
    { CMD("as") } y un nombre le pasan el teclado a otro jugador.
terminal-channel = otra partida
terminal-this-channel = esta partida
terminal-yes = sí
terminal-no = no

terminal-ask-name = Jugador { $number }, tu nombre o correo electrónico:
terminal-ask-another = Jugador { $number }, tu nombre (o solo Intro para empezar):
terminal-ask-password = Contraseña de { $name }:
terminal-newcomer = Es la primera vez que { $name } juega aquí.
terminal-new-password = Elige una contraseña (o solo Intro para no usar ninguna):
terminal-repeat-password = Escríbela otra vez:
terminal-passwords-differ = Las dos contraseñas no coinciden. Inténtalo de nuevo.
terminal-new-email = Un correo electrónico para iniciar sesión (o solo Intro para no usar ninguno):
terminal-too-many = En un grupo caben { $most } jugadores como máximo. Nombra a menos.
refused-password-length = Una contraseña debe tener de { $least } a { $most } caracteres, y esa tiene { $has }. Elige otra, o déjala vacía.
refused-not-an-email = { $typed } no es un correo electrónico. Escribe uno como ada@example.com, o déjalo vacío.
refused-unknown-email = Nadie inicia sesión como { $typed }. Revisa la dirección, o escribe un nombre para crear un jugador.
refused-login-taken = Otro jugador ya usa { $typed }. Elige otra cosa.
refused-wrong-password = Contraseña incorrecta. Inténtalo de nuevo, o juega con otro nombre.

terminal-too-long = Esa línea tiene más de { $most } bytes. Escribe una más corta.
terminal-unknown = { $typed } no es un comando, hechizo, objeto ni botón. { CMD("commands") } muestra lo que puedes escribir.
terminal-several = { $typed } coincide con más de un botón. Escribe más letras de su texto.
terminal-same-label = { $typed } es el texto de más de un botón, así que no ha cambiado nada. En el orden en que aparecen, son { $labels }.
terminal-not-offered = { $typed } no está disponible ahora. Escribe una de estas opciones, o un comando: { $labels }
terminal-misfit = { $words } no encaja ahí. Escríbelo así: { $usage }
terminal-incomplete = Falta algo. Escríbelo así: { $usage }
terminal-cannot-read = No se puede leer { $file }: { $reason }. Revisa el nombre del archivo.
terminal-cannot-write = No se puede escribir { $file }: { $reason }. Elige otro nombre.

time-just-now = ahora mismo
time-soon = en un momento
time-ago = hace { $span }
time-in = dentro de { $span }
time-minutes = { $count } { $count ->
        [one] minuto
       *[other] minutos
    }
time-hours = { $count } { $count ->
        [one] hora
       *[other] horas
    }
time-days = { $count } { $count ->
        [one] día
       *[other] días
    }
