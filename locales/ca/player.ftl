profile-registered = Data d'alta: { $date }, { $ago }
profile-hero = Heroi de nivell { $level }
profile-rounds = Rondes guanyades: { $won }, perdudes: { $lost }
profile-best-run = Millor expedició: { $rounds } { $rounds ->
        [one] ronda
       *[other] rondes
    }
profile-duels = Duels a l'arena
profile-trainer = Combats d'entrenadors
profile-rating = Puntuació: { $rating }
players-title = Jugadors

settings-title = La teva configuració
settings-saved = Configuració desada
settings-alias = Àlies: { $alias }
settings-motto = Lema: { $motto }
settings-language = Llengua: { $language }
settings-hint = Canvia-ho amb { CMD("settings") } i les opcions alias, motto (lema) i language (llengua).

## Commands

command-profile = Mira el nivell, el lema i els resultats d'un jugador
command-profile-player = De qui és el perfil; per defecte, el teu
command-settings = Mira o canvia el teu àlies, el lema i la llengua
command-settings-alias = El nom que et dona el joc, de 2 a 24 caràcters
command-settings-motto = El teu crit de guerra, de fins a 100 caràcters
command-settings-language = La llengua de les respostes que només veus tu
command-help = Aprèn a jugar, pàgina a pàgina
command-help-topic = La pàgina que vols obrir
command-about = Versió, codi font i crèdits
choice-english = English (anglès)
choice-spanish = Español (castellà)
choice-catalan = Català
choice-automatic = Automàtica
