# Catalan, addressing the player as tu. No sentence agrees in gender with a variable, or puts
# before one a word that would elide: "de" and the articles.

someone = Algú
cancel = Cancel·la
cancelled = S'ha cancel·lat. No ha canviat res.
page = Pàgina { $number }/{ $pages }
page-previous = Anterior
page-next = Següent
start-button = Surt d'aventura
help-button = Ajuda
next-creatures = Les meves criatures
next-duel = Duel a l'arena
next-league = Lliga
coins = { $coins } { $coins ->
        [one] moneda
       *[other] monedes
    }
board-follows = El teu tauler és de camí.

language-en = English
language-es = Español
language-ca = Català
language-automatic = automàtica

habitat-forest = Bosc
habitat-mountain = Muntanya
habitat-sea = Mar
habitat-desert = Desert
habitat-sky = Cel
habitat-cave = Cova

element-water = Aigua
element-fire = Foc
element-plant = Planta
element-electric = Elèctric
element-flying = Volador

ability-none = Cap
ability-extreme-speed = Velocitat extrema
ability-kaitos-attack = Atac de Kaito

gear-dagger = Daga
gear-sword = Espasa
gear-buckler = Broquer
gear-breastplate = Cuirassa
weapon-with-bonus = { $gear } (+{ $bonus } d'atac)
armour-with-bonus = { $gear } (+{ $bonus } de defensa)

## Refusals

text-field-alias = Un àlies
text-field-motto = Un lema
text-field-name = Un nom
text-field-race = Una raça
refused-text-length = { $field } ha de tenir entre { $least } i { $most } caràcters, i n'has escrit { $has }.
refused-text-control = { $field } no pot contenir caràcters de control. Torna a escriure el text sense posar-n'hi.
refused-text-dense = { $field } no pot contenir tants signes apilats ni emojis units. Posa-n'hi menys.
refused-no-player = Aquí ningú no juga com a { $typed }. { CMD("list players") } mostra qui hi juga.
refused-several = Podria ser { $names }. Escriu més lletres del nom, o el nom sencer tal com surt aquí.
refused-ambiguous = { $typed } vol dir més d'una cosa aquí, així que no ha canviat res. Escriu { $meanings }.
refused-meaning = { $reference } per a { $name }
refused-never-played = { $name } encara no ha jugat aquí. Pot començar amb { CMD("start") }.
refused-upload-size = Aquest fitxer ocupa { $has } KiB, i el màxim són { $most } KiB. Envia'n un de més petit.
refused-upload-unreachable = No s'ha pogut baixar el fitxer. Torna'l a adjuntar.
refused-unknown-control = Aquest control és d'una altra versió del joc. { CMD("start") } o { CMD("help") } te'n donen de nous.
refused-unknown-command = Aquesta ordre ha canviat. Recarrega Discord i torna-la a escriure.
refused-outside-server = A Wildclash s'hi juga en un servidor. Usa aquesta ordre en un dels seus canals.
refused-too-fast = Vas massa de pressa. Espera l'última resposta i torna-ho a provar.
refused-overloaded = Ara mateix el joc està saturat. No ha canviat res: torna-ho a provar d'aquí a un moment.
battle-cancelled = Aquest combat ha fallat i s'ha cancel·lat. No compta per a ningú, i conserves el que has guanyat. { CMD("start") } en comença un altre.
fault = Alguna cosa ha fallat per part nostra, i no ha canviat res. Torna-ho a provar d'aquí a un moment; si es repeteix, avisa qui allotja el bot.
fault-after-change = S'ha fet i s'ha desat, però alguna cosa ha fallat per part nostra en mostrar-ho. No cal repetir-ho.
fault-unknown-result = Alguna cosa ha fallat per part nostra. Pot ser que el que has demanat s'hagi fet, així que comprova-ho abans de repetir-ho.
aside-kept = Aquest combat s'ha apartat, perquè aquesta versió del joc no el pot llegir. Es conserva, i continuarà quan qui allotja el bot n'instal·li una que pugui. Mentrestant, els seus jugadors queden lliures per a d'altres.
aside-taken = Aquell combat es conserva, però un de posterior n'ocupa el lloc. Acaba'l o abandona'l primer.
aside-over = Aquell combat ja s'ha acabat.
aside-back = El combat ha tornat al seu tauler.
aside-play-on = Continua jugant
refused-no-attach = Cal adjuntar un fitxer, i aquí el bot no té permís per adjuntar-ne. Prova-ho en un altre canal, o parla amb un moderador.
content-unknown = Desconegut
stock-motto-0 = La fortuna somriu als salvatges.
stock-motto-1 = Urpes fora, cap ben alt.
stock-motto-2 = He portat el berenar.
stock-motto-3 = Una ronda més.
stock-motto-4 = Passes curtes, dents llargues.
stock-motto-5 = El mapa només és una pista.
stock-motto-6 = El fang es renta.
stock-motto-7 = Rugim a l'alba.
stock-motto-8 = Ningú no es queda enrere.
stock-motto-9 = Pota discreta arriba lluny.
stock-motto-10 = Ho he fet expressament.
stock-motto-11 = Les tempestes fan salut.
refused-player-gone = Aquesta persona ja no juga aquí.
refused-form-late = El formulari no s'ha pogut obrir a temps. No ha canviat res: torna a prémer el botó.
text-field-reason = Un motiu
