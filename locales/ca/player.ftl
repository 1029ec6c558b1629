profile-registered = Des de: { $date }, { $ago }
profile-hero = Heroi de nivell { $level }
profile-rounds = Rondes: { $won } guanyades, { $lost } perdudes · millor ratxa { $best }
profile-duels = Duels: { $score }
profile-trainer = Combats: { $score } · { $rating } punts
profile-level = Nivell { $level }
profile-trophies = { $count } { $count ->
        [one] trofeu
       *[other] trofeus
    }
profile-badges = Medalles { $badges }
profile-scene = La fitxa de { $player }
players-title = Jugadors
players-menu = Mira un perfil…

settings-title = La teva configuració
settings-saved = Configuració desada
settings-alias = Àlies: { $alias }
settings-motto = Lema: { $motto }
settings-language = Llengua: { $language }
settings-language-menu = Idioma…

## Commands

command-profile = Mira el nivell, el lema i els resultats d'un jugador
command-profile-player = De qui és el perfil; per defecte, el teu
command-settings = Mira o canvia el teu àlies, el lema i la llengua
command-settings-alias = El nom que et dona el joc, de 2 a 24 caràcters
command-settings-motto = El teu crit de guerra, de fins a 100 caràcters
command-settings-language = L'idioma dels teus taulers i de les teves respostes
command-help = Aprèn a jugar, pàgina a pàgina
command-help-topic = La pàgina que vols obrir
command-about = Versió, codi font i crèdits
choice-english = English (anglès)
choice-spanish = Español (castellà)
choice-catalan = Català
choice-automatic = Automàtica
title-newcomer = Principiant
title-adventurer = Rodamon
title-tamer = Domaferes
title-slayer = Matagegants
title-champion = As de la lliga
title-legend = Llegenda
settings-data-menu = Més: les meves dades…
settings-export = Exporta les meves dades
settings-erase = Esborra les meves dades
