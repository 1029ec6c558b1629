profile-registered = Desde: { $date }, { $ago }
profile-hero = Héroe de nivel { $level }
profile-rounds = Rondas: { $won } ganadas, { $lost } perdidas · mejor racha { $best }
profile-duels = Duelos: { $score }
profile-trainer = Combates: { $score } · { $rating } puntos
profile-level = Nivel { $level }
profile-trophies = { $count } { $count ->
        [one] trofeo
       *[other] trofeos
    }
profile-badges = Medallas { $badges }
profile-scene = La ficha de { $player }
players-title = Jugadores
players-menu = Ver un perfil…

settings-title = Tus ajustes
settings-saved = Ajustes guardados
settings-alias = Alias: { $alias }
settings-motto = Lema: { $motto }
settings-language = Idioma: { $language }
settings-language-menu = Idioma…

## Commands

command-profile = Mira el nivel, el lema y los resultados de un jugador
command-profile-player = De quién es el perfil; por defecto, el tuyo
command-settings = Mira o cambia tu alias, tu lema y tu idioma
command-settings-alias = El nombre con el que te llama el juego, de 2 a 24 caracteres
command-settings-motto = Tu grito de guerra, de hasta 100 caracteres
command-settings-language = El idioma de tus tableros y de tus respuestas
command-help = Aprende a jugar, página a página
command-help-topic = La página que abrir
command-about = Versión, código fuente y créditos
choice-english = English (inglés)
choice-spanish = Español
choice-catalan = Català (catalán)
choice-automatic = Automático
title-newcomer = Principiante
title-adventurer = Trotamundos
title-tamer = Domafieras
title-slayer = Matagigantes
title-champion = As de la liga
title-legend = Leyenda
settings-data-menu = Más: mis datos…
settings-export = Exportar mis datos
settings-erase = Borrar mis datos
