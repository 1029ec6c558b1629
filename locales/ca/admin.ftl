admin-you-are-banned = Els moderadors t'han vetat del joc en aquest servidor. Encara pots usar { CMD("data export") } i { CMD("data delete") }.
admin-not-moderator = Això és per als moderadors: cal el permís de gestionar el servidor, o el rol de moderador del joc.
admin-needs-flag = Això és per als moderadors. Inicia el joc amb --admin per ser-ne un.
admin-role-needs-manager = Només qui pot gestionar el servidor pot triar el rol de moderador. No ha canviat res.
admin-nothing-to-change = No ha canviat res. Afegeix una opció per cada cosa que vulguis canviar.
admin-out-of-range = L'opció { $option } ha d'estar entre { $least } i { $most }, i { $given } en queda fora.
admin-gone = Això ja no existeix, així que no s'ha fet res.
admin-delete = Elimina

## Players

admin-bot = Un bot no pot jugar. Tria una persona.
admin-already-plays = { $player } ja juga aquí. { CMD("admin player edit") } modifica un jugador.
admin-player-created = { $player } ja forma part del joc.
admin-player-saved = Canvis desats: { $player }.
admin-saves-lowered = Les seves partides desades d'un nivell superior s'han abaixat a aquest.
admin-level = Nivell { $level }
admin-player-question = Vols eliminar { $player }? Perd heroi, criatures, equips i historial, i surt dels seus combats. Tens 7 dies per restaurar-ho. No impedeix que torni a començar: un veto, sí.
admin-player-deleted = S'ha eliminat el jugador.
admin-player-deleted-banned = S'ha eliminat el jugador, i el veto es manté.
admin-found = { $count ->
        [0] Cap jugador trobat
        [one] 1 jugador trobat
       *[other] { $count } jugadors trobats
    }
admin-found-banned = amb veto
admin-found-narrow = Aquests són els primers. Escriu més lletres del nom per trobar els altres.
admin-banned = { $player } ara té un veto. Surt dels seus combats, i se n'amaguen els noms, el lema i les imatges.
admin-unban = Treu el veto
admin-unbanned = { $player } pot tornar a jugar.
admin-ban-yourself = No et pots vetar a tu, perquè no ho podries desfer.
admin-is-banned = { $player } té un veto. { CMD("admin player unban") } el treu.
admin-not-banned = { $player } no té cap veto. { CMD("admin player search") } mostra qui en té.

## Creatures and teams

admin-owned = { $name } ({ $code }, pertany a { $owner })
admin-saved = Canvis desats: { $what }.
admin-deleted = S'ha eliminat: { $what }.
admin-creature-question = Vols eliminar { $what }? El seu equipament torna a la bossa. Tens 7 dies per restaurar-la.
admin-team-question = Vols eliminar { $what }? Les seves criatures es queden. Tens 7 dies per restaurar-lo.
admin-which = Hi ha més d'una coincidència. Indica'n el codi, amb el #.
admin-code-or-name = { $typed } és alhora un codi i un nom, així que no ha canviat res. Indica el codi que vulguis, tal com surt aquí.
admin-no-creature = Cap criatura d'aquí no té el nom o el codi { $typed }. { CMD("creature search") } mostra els codis, que comencen per #.
admin-no-team = Cap equip d'aquí no té el nom o el codi { $typed }. Indica l'àlies de l'amo per veure'n els equips.

## Battles

admin-battles = Combats en curs
admin-battles-none = No n'hi ha cap.
admin-battles-menu = Acaba un combat
admin-battle-kind-solo = Aventura en solitari
admin-battle-kind-party = Colla
admin-battle-kind-challenge = Repte
admin-battle-kind-trainer = Combat d'entrenadors
admin-battle-question = Vols acabar { $battle }? No comptarà per a ningú.
admin-battle-end = Acaba el combat
admin-battle-ended = S'ha acabat: { $battle }. No compta per a ningú.
admin-no-battle = Aquí no hi ha cap combat en curs amb aquest número. { CMD("admin battle list") } mostra els que hi ha.
admin-board-title = Combat cancel·lat
admin-board-ended = Un moderador ha acabat aquest combat. No compta per a ningú, i conserves el que havies guanyat.
admin-board-over = Aquest combat ha acabat
admin-board-stands = El que s’hi va guanyar o perdre es manté.
admin-board-withdrawn = Un jugador ha deixat el joc, així que aquest combat no compta per a ningú.

## Seasons

admin-season = Temporada { $season }
admin-season-question = Vols acabar la temporada { $season }? Les classificacions s'arxiven, i els tres millors de cadascuna reben monedes i un títol. Després comencen de zero, amb cada puntuació a { $rating }. Els historials, els nivells i les pertinences es conserven. No es pot desfer.
admin-season-end = Acaba la temporada
admin-season-menu = Mira una temporada anterior
admin-season-begun = Els millors tenen el seu premi, i ha començat la temporada { $season }.
admin-season-ended = Classificació final del { $date }
admin-season-empty = No havia lluitat ningú.
admin-season-share = Comparteix
admin-season-over = La temporada { $season } ja s'ha acabat. { CMD("admin season") } mostra l'actual.
admin-no-season = { $ended ->
        [0] Encara no s'ha acabat cap temporada, així que no hi ha arxiu.
        [one] Només s'ha acabat la temporada 1. Indica aquest número.
       *[other] L'arxiu té les temporades d'1 a { $ended }. Indica'n una.
    }

## Settings

admin-settings = Configuració del servidor
admin-settings-saved = Configuració del servidor desada
admin-settings-language = Llengua dels taulers compartits: { $language }
admin-settings-role = Moderadors: qui pot gestionar el servidor, i { $role }
admin-settings-no-role = Moderadors: només qui pot gestionar el servidor
admin-uploads-on = Imatges pujades: permeses
admin-uploads-off = Imatges pujades: rebutjades, i les anteriors, amagades
admin-unhide = Un pas més
admin-unhide-steps = Discord encara amaga /admin a { $role }. En un ordinador, obre la configuració del servidor, ves a les integracions, tria aquest bot, tria /admin i afegeix-hi el rol.

## The log

admin-log = Registre de moderació
admin-log-empty = Encara no s'ha fet res.
admin-did-player-create = { $moderator } ha donat d'alta { $player }
admin-did-player-edit = { $moderator } ha editat { $player }
admin-did-player-delete = { $moderator } ha eliminat { $player }
admin-did-player-search = { $moderator } ha cercat jugadors
admin-did-player-ban = { $moderator } ha vetat { $player }
admin-did-player-unban = { $moderator } ha tret el veto a { $player }
admin-did-player-import = { $moderator } ha importat { $player }
admin-did-creature-edit = { $moderator } ha editat una criatura a { $player }
admin-did-creature-delete = { $moderator } ha eliminat una criatura a { $player }
admin-did-team-rename = { $moderator } ha canviat el nom d'un equip a { $player }
admin-did-team-delete = { $moderator } ha eliminat un equip a { $player }
admin-did-battle-list = { $moderator } ha consultat els combats
admin-did-battle-end = { $moderator } ha acabat un combat
admin-did-season-end = { $moderator } ha acabat una temporada
admin-did-season-view = { $moderator } ha consultat les temporades
admin-did-settings-view = { $moderator } ha consultat la configuració
admin-did-settings-edit = { $moderator } ha canviat la configuració
admin-did-log-view = { $moderator } ha llegit el registre
admin-did-refused = S'ha rebutjat { $moderator }, per no tenir permís

## Commands

command-admin = Modera el joc en aquest servidor
command-admin-player = Gestiona jugadors
command-admin-player-create = Converteix un membre en jugador
command-admin-player-create-player = El membre
command-admin-player-create-alias = El seu àlies; per defecte, el seu nom visible
command-admin-player-create-motto = El seu lema
command-admin-player-create-level = El nivell del seu heroi, d'1 a 100
command-admin-player-create-coins = Quantes monedes té
command-admin-player-edit = Canvia l'àlies, el lema, el nivell o les monedes d'un jugador
command-admin-player-edit-player = El jugador
command-admin-player-edit-alias = L'àlies nou
command-admin-player-edit-motto = El lema nou
command-admin-player-edit-level = El nivell del seu heroi, d'1 a 100
command-admin-player-edit-coins = Quantes monedes té
command-admin-player-delete = Esborra un jugador i tot el que té, després de confirmar-ho
command-admin-player-delete-player = El jugador
command-admin-player-search = Cerca jugadors, o mostra'ls tots
command-admin-player-search-name = Part d'un àlies, o l'ID d'un compte
command-admin-player-search-banned = Només els vetats, o només els no vetats
command-admin-player-ban = Impedeix que un membre jugui, i amaga'n els noms i les imatges
command-admin-player-ban-player = El membre
command-admin-player-unban = Deixa que un membre vetat torni a jugar
command-admin-player-unban-player = El membre
command-admin-player-import = Assigna a un membre el jugador d'un fitxer exportat
command-admin-player-import-player = El membre
command-admin-player-import-file = El fitxer creat amb /data export
command-admin-player-import-replace = Importa ara, sense vista prèvia, en lloc de tot el que tingui
command-admin-creature = Gestiona les criatures de qualsevol
command-admin-creature-edit = Modifica la criatura de qualsevol
command-admin-creature-edit-creature = El seu nom o codi
command-admin-creature-edit-name = El nom nou
command-admin-creature-edit-race = La raça d'una criatura dissenyada
command-admin-creature-edit-element = El seu element; un de nou en reinicia els moviments
command-admin-creature-edit-habitat = El seu hàbitat
command-admin-creature-edit-hp = De 300 a 500
command-admin-creature-edit-attack = De 0 a 10
command-admin-creature-edit-defence = D'1 a 10
command-admin-creature-edit-ability = La seva habilitat
command-admin-creature-edit-emoji = Un emoji, que també en treu la imatge pujada
command-admin-creature-edit-image = Una imatge nova
command-admin-creature-edit-ready = Si pot lluitar
command-admin-creature-delete = Elimina la criatura de qualsevol, després de confirmar-ho
command-admin-creature-delete-creature = El seu nom o codi
command-admin-team = Gestiona els equips de qualsevol
command-admin-team-rename = Canvia el nom de l'equip de qualsevol
command-admin-team-rename-team = Escriu-ne el nom o l'àlies de l'amo, i tria'l
command-admin-team-rename-name = El nom nou
command-admin-team-delete = Elimina l'equip de qualsevol, després de confirmar-ho
command-admin-team-delete-team = Escriu-ne el nom o l'àlies de l'amo, i tria'l
command-admin-battle = Gestiona els combats en curs
command-admin-battle-list = Mostra els combats en curs
command-admin-battle-end = Acaba un combat sense que compti per a ningú
command-admin-battle-end-battle = Escriu-ne el número o l'àlies d'un jugador, i tria'l
command-admin-season = Acaba la temporada i premia els millors, després de preguntar, o consulta'n una d'anterior
command-admin-season-archive = El número de la temporada anterior que vols veure
command-admin-settings = Mira o canvia la configuració d'aquest servidor
command-admin-settings-language = La llengua dels taulers compartits
command-admin-settings-moderator-role = Un rol que també pot usar /admin; tria everyone si no en vols cap
command-admin-settings-uploads = Si els jugadors poden pujar imatges
command-admin-log = Mira qui ha usat /admin, i per a què
admin-private-runs-on = Expedicions en solitari: privades, llevat que cadascú digui el contrari
admin-private-runs-off = Expedicions en solitari: al canal, llevat que cadascú digui el contrari
command-admin-settings-private-runs = Si les expedicions en solitari són privades per a qui no ha triat
admin-monthly-seasons-on = Temporades: cadascuna acaba en començar el mes
admin-monthly-seasons-off = Temporades: les acaba la moderació
admin-open-cups-on = Copes: les crea qualsevol
admin-open-cups-off = Copes: les crea la moderació
admin-did-cup-create = { $moderator } ha creat una copa
admin-did-cup-cancel = { $moderator } ha cancel·lat una copa
admin-battle-kind-draft = Draft
admin-battle-kind-cup = Copa
command-admin-settings-monthly-seasons = Si la temporada acaba sola en començar cada mes
command-admin-settings-open-cups = Si qualsevol pot crear una copa, sense premi
admin-season-archiving = La temporada { $season } s'ha acabat. L'arxiu i els premis estaran a punt en uns minuts com a molt.
