profile-registered = Juega desde el { $date }, { $ago }
profile-hero = Héroe de nivel { $level }
profile-rounds = Rondas ganadas: { $won }, perdidas: { $lost }
profile-best-run = Mejor expedición: { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }
profile-duels = Duelos en la arena
profile-trainer = Combates de entrenadores
profile-rating = Puntuación: { $rating }
players-title = Jugadores

settings-title = Tus ajustes
settings-saved = Ajustes guardados
settings-alias = Alias: { $alias }
settings-motto = Lema: { $motto }
settings-language = Idioma: { $language }
settings-hint = Cámbialos con { CMD("settings") } y sus opciones alias, motto (lema) y language (idioma).

## Commands

command-profile = Mira el nivel, el lema y los resultados de un jugador
command-profile-player = De quién es el perfil; por defecto, el tuyo
command-settings = Mira o cambia tu alias, tu lema y tu idioma
command-settings-alias = El nombre con el que te llama el juego, de 2 a 24 caracteres
command-settings-motto = Tu grito de guerra, de hasta 100 caracteres
command-settings-language = El idioma de las respuestas que solo ves tú
command-help = Aprende a jugar, página a página
command-help-topic = La página que abrir
command-about = Versión, código fuente y créditos
choice-english = English (inglés)
choice-spanish = Español
choice-catalan = Català (catalán)
choice-automatic = Automático
