## Fighters

fighter-stats = [NV: { $level }, PV: { $hp }, PM: { $mp }, FOR: { $str }, DEF: { $def }]
hero-heading = { $hero } · NV { $level }
hero-fallen = { $hero } ha caigut
foe-elite = Elit
foe-boss = Cap
foe-golden = D'or
meter-hp = { $value }/{ $most } PV
meter-mp = { $value }/{ $most } PM
meter-exp = { $value }/{ $most } EXP
meter-exp-top = { $exp } EXP, nivell màxim
foe-guardian = Guardià
foe-rare = Rara
foe-shelled = amb cuirassa
foe-alert = alerta
foe-burning = crema { $damage }
foe-exposed = exposada
hero-guarding = en guàrdia
hero-covering = cobreix { $ally }
hero-shield = escut { $amount }
hero-shelter = rep −{ $percent }%
hero-focus = fa +{ $percent }%
hero-boon-goal = do amb { $hp } PV
mp = { $mp } PM

## The board

board-title = Ronda { $round } de { $rounds }
board-exp-only = Només EXP
board-scene = { $habitat }: els herois s'enfronten a { $foes }
board-welcome = Les terres salvatges t'esperen, { $hero }!
board-turn-hero = { $hero }, et toca
board-turn-foe = { $foe } està actuant…
board-aim = { $hero } farà servir { $what }. Tria un objectiu.
board-low-cure = Et queden pocs PV. Curar-te o beure una poció no gasta el torn.
board-low-item = Et queden pocs PV. Un objecte curatiu no gasta el torn.
board-overdue = Absent: { $heroes }. Salta-li el torn, o expulsa des de Més.
board-waiting = { $hero } entra a la ronda següent
board-creatures = { $creatures ->
        [one] Criatura
       *[other] Criatures
    }
board-heroes = { $heroes ->
        [one] Heroi
       *[other] Herois
    }
board-order = Ordre dels torns
board-log = Registre
board-cure = Cura
board-guard = Cobreix-te
board-tame = Doma { $chance }%
board-tame-new = Doma { $chance }% (nova)
board-flee = Fuig
board-skip = Salta
board-drop = Expulsa
board-next-round = Ronda següent
board-save = Desa
board-try-again = Torna-hi
board-title-endless = Ronda { $round }
board-attack = Atac
board-cover = Cobreix un aliat
board-swap = { $joined } en lloc de { $left }
board-menu = Encanteri o objecte…
board-menu-all = Company, encanteri o objecte…
board-more = Més
board-ahead = Tria abans
board-share = Comparteix
aim-cancels = anul·la
aim-strong = fort
aim-weak = feble
aim-new = nova
call-cancels = anul·la { $foes }
call-damage = { $damage } de dany
call-damage-at-best = fins a { $damage } de dany
call-resting = { $turns ->
        [one] Descansa { $turns } torn més
       *[other] Descansa { $turns } torns més
    }
brief-hit = ha tret { $damage } a { $target }
brief-took = ha rebut { $damage }
brief-missed = ha fallat
brief-shelled = s'ha cuirassat
brief-mended = ha curat
brief-rallied = ha arengat
brief-enraged = s'ha enfurit
brief-lost-turn = ha perdut el torn
more-guardian = El guardià d'aquesta expedició: { $name }
more-companions = Els teus companys
more-rules = Dons i regles

won-exp = +{ $exp } EXP
won-bond = +{ $points } de vincle
fled-cleared = { $hero } ha tornat a casa amb el grau { $tier } superat, després de { $rounds } rondes seguides.
lost-run = L'expedició s'ha acabat a la ronda { $round }. El nivell i l'EXP es conserven.
fled-title = Fi de l'expedició
fled-run = { $hero } ha fugit{ $rounds ->
        [0] {""}
        [one] {" "}després de guanyar { $rounds } ronda
       *[other] {" "}després de guanyar { $rounds } rondes
    }. El nivell i l'EXP es conserven.
fled-new-run = Nova aventura
fled-new-party = Nova colla
abandoned-title = La colla ha tornat a casa
abandoned-run = Ha estat deu minuts inactiva i ha deixat pas a una altra. El nivell i l'EXP es conserven.

## Forks, tiers and clears

fork-pick = { $owed ->
        [one] Tria un do:
       *[other] Tria un do (te'n queden { $owed }):
    }
fork-menu = Tria un do…
fork-menu-paths = Tria un do o un altre camí…
fork-menu-swap = Relleva un company…
fork-redraw = Canvia els dons
fork-redraws = Tres dons diferents. Canvis que queden: { $left }
fork-next = Cap a la ronda { $round }:
fork-owed = Amb do per triar: { $heroes }
fork-panel = Els meus dons
fork-awaited = Falta el vot de: { $heroes }
path-elite = Elits
path-den = Cau
path-guardian = Guardià: { $name }
tier-name = Grau { $tier }
tier-menu = Tria un grau…
tier-menu-anew = Nova expedició en un grau…
tier-pay = Paga el { $percent }%
tier-strength = criatures al { $percent }%
clear-title = Grau { $tier } superat!
clear-guardian = Ha caigut el guardià: { $name }.
clear-opens = El grau { $tier } és obert.
clear-scene = Els herois han vençut { $name }

## Parties

lobby-title = S'està formant una colla
lobby-waiting = Calen entre { $least } i { $most } herois. Tothom s'hi pot unir.
lobby-ready = Qualsevol membre pot començar, amb el botó o amb { CMD("start") }. Hi caben { $most } herois, i qui arribi tard entra a la ronda següent.
lobby-solo-waits = Si tens una expedició en solitari, espera que surtis.
lobby-heroes = Herois ({ $heroes }/{ $most })
lobby-join = Uneix-t'hi
lobby-leave = Surt
lobby-begin = Comença
lobby-closed = La sala s'ha tancat
party-join = Uneix-te a la colla
party-leave = Deixa la colla
party-ping = { $heroes }, la colla espera { $count ->
        [one] la teva jugada
       *[other] les vostres decisions
    }.
party-ping-again = { $hero }, la jugada que has triat ja no és possible. { $reason }
panel-choose = Tria una jugada ara, i es farà quan arribi el teu torn.
panel-chosen = Al teu torn: { $what }
panel-keeps-turn = Això no acaba el teu torn, així que se't demanarà una altra jugada.
panel-take-back = Retira-la
panel-refresh = Actualitza
panel-renewed = Això era d'una ronda anterior, així que no s'ha fet res.
panel-vote = No tens cap do per triar. Vota un camí al tauler.
drop-question = Vols expulsar { $hero } de la colla? Conserva el que ha guanyat i s'hi pot tornar a unir.
drop-done = { $hero } ja no és a la colla.
flee-question = Vols fugir i acabar aquesta expedició?
flee-yes = Sí, fuig
leave-question = Vols deixar la colla?
leave-yes = Sí, deixa-la
stake-defeat = Abandones la ronda { $round }, i compta com a derrota.
stake-round = Abandones la ronda { $round }.
stake-streak = Perds la ratxa de { $rounds ->
        [one] { $rounds } ronda guanyada
       *[other] { $rounds } rondes guanyades
    }.
stake-party = Ningú més no pot continuar lluitant, així que l'expedició de la colla s'acaba.
stake-kept = Conserves el nivell, l'EXP, les monedes i la motxilla.
stake-trail = Així s'acaba l'intent puntuat d'avui, amb { $score } punts. Els altres d'avui seran de pràctica.
stake-changed = L'expedició ha avançat des de la pregunta, així que no s'ha fet res.
left-party = Has deixat la colla, amb tota l'EXP que has guanyat.
left-solo = Has fugit i la teva expedició s'ha acabat. El nivell i l'EXP es conserven.

## The log

log-title = Registre de la ronda { $round }
log-empty = Encara no ha passat res.
log-cut = La ronda és tan llarga que ja no se'n guarden les línies més antigues, tret de les de recompenses.
log-hit = { $by } ha atacat "{ $target }" amb "{ $action }" i ha fet { $damage } de dany
log-critical = { $hit }. Cop crític!
log-missed = { $by } ha atacat "{ $target }" amb "{ $action }" i ha fallat
log-cast = { $hero } ha llançat "{ $spell }"
log-used = { $hero } ha usat "{ $item }"
log-recovered-hp = { $hero } ha recuperat { $hp } PV
log-recovered-mp = { $hero } ha recuperat { $mp } PM
log-recovered-both = { $hero } ha recuperat { $hp } PV i { $mp } PM
log-killed = { $hero } ha abatut "{ $foe }"
log-died = { $hero } ha mort... "Fi de la partida"
log-earned = { $hero } ha guanyat { $exp } EXP
log-levelled = { $hero } ha pujat al nivell { $level }
log-learned = { $hero } ha après "{ $spell }"
log-found = { $hero } ha trobat "{ $item }"
log-paid = { $hero } ha guanyat { coins }
log-tamed = { $hero } ha domat "{ $foe }"
log-broke-free = "{ $foe }" s'ha escapat del parany que ha llançat { $hero }
log-charging = "{ $foe }" està agafant forces
log-guarded = { $hero } es posa en guàrdia
log-left = { $hero } ha marxat
log-skipped = { $hero } no hi era, i fa un atac bàsic
log-began = Comença la ronda { $round }
log-covered = { $hero } cobreix { $ally }
log-called = { $hero } ha cridat "{ $companion }"
log-cancelled = { $hero } ha anul·lat la intenció de "{ $foe }": { $intent }
log-talent = El company que ha cridat { $hero } ha usat "{ $talent }"
log-boon = Ha actuat el do "{ $boon }" que té { $hero }
log-affected = { $effect ->
        [shield] { $target } ha guanyat un escut de { $amount }
        [shelter] { $target } rep un { $amount }% menys de dany fins al seu proper torn
        [focus] { $target } farà un { $amount }% més amb el proper cop
        [rouse] { $target } escurça en { $amount } el descans dels seus companys
        [burn] "{ $target }" crema: { $amount } més de dany cada torn
        [weaken] El proper atac de "{ $target }" fa un { $amount }% menys
        [expose] "{ $target }" rep un { $amount }% més de dany
       *[lure] Un parany té { $amount } punts més d'atrapar "{ $target }"
    }
log-absorbed = L'escut que duu { $hero } n'ha absorbit { $damage }
log-burned = "{ $foe }" ha rebut { $damage } de dany per cremada
log-sapped = "{ $foe }" ha xuclat { $mp } PM a { $hero }
log-shelled = "{ $foe }" s'ha ficat dins la cuirassa
log-mended = "{ $foe }" ha curat { $hp } PV a "{ $target }"
log-rallied = "{ $foe }" ha arengat les criatures, que piquen un { $percent }% més fort
log-enraged = "{ $foe }" ha guanyat un { $percent }% de força
log-bolted = "{ $foe }" ha fugit
log-lost-turn = "{ $foe }" ha perdut el torn
log-swapped = { $hero } ara porta "{ $joined }" en lloc de "{ $left }"
log-opened = Novetat per a { $hero } · { $what }
log-bonded = { $hero } ha guanyat { $points } de vincle amb { $companion }
log-a-companion = un company
log-boon-for-health = { $hero } ha guanyat un do, per acabar amb bona salut
log-boon-as-prize = { $hero } ha guanyat un do, com a premi de la ronda
log-earned-redraw = { $hero } ha guanyat un canvi de dons
log-picked = { $hero } ha triat "{ $boon }"
log-redrew = { $hero } ha demanat altres dons
log-voted = { $hero } ha votat pel camí { $path }
log-abstained = { $hero } no hi era: si tenia un do es queda el primer, i no vota
log-asked-again = La jugada que { $hero } havia triat ja no és possible
log-won = Ronda guanyada!
log-lost = Fi de la partida

## Stats and bag

stats-strength = FOR: { $str } · DEF: { $def }
stats-lowered = Aquests són els teus atributs a nivell { $level }, el d'aquesta ronda.
stats-spells = Encanteris
stats-next-spell = { $spell }, a nivell { $level }
spell-detail = { $mp } PM · { $effect }
effect-heal = Cura { $least }–{ $most } PV a un heroi; no gasta el torn
effect-heal-all = Cura { $least }–{ $most } PV a cada heroi; no gasta el torn
effect-strike = { $least }–{ $most } de dany a una criatura
effect-strike-all = { $least }–{ $most } de dany a cada criatura
effect-hp = Restaura un { $percent }% dels PV
effect-mp = Restaura un { $percent }% dels PM
effect-restore = Restaura tots els PV i PM
effect-blast = Colpeja totes les criatures; gasta el torn
effect-snare = Pot domar una criatura ferida; gasta el torn
effect-cover = Protegeix un aliat en comptes de tu; gasta el torn
bag-title = La teva motxilla
bag-items = Objectes
bag-gear = Equipament
bag-empty = No en tens cap. Les criatures en deixen anar quan cauen.
bag-limit = A la motxilla hi caben { $most } unitats de cada objecte.

## Saves

slot-empty = Ranura { $slot }: buida
slot-full = Ranura { $slot }: nivell { $level }, després de la ronda { $round }, grau { $tier }, { $when }
slot-replace = Substitueix la ranura { $slot }
slot-load = Carrega la ranura { $slot } (nivell { $level })
slot-save = Desa a la ranura { $slot }
slots-taken = Totes les ranures estan ocupades. Quina vols substituir?
slots-changed = No s'ha substituït res, perquè les ranures poden haver canviat des de la pregunta. Quina vols substituir?
saved-title = Partida desada a la ranura { $slot }
saved-hint = { CMD("load") } torna a aquest punt, entre rondes en solitari.
saved-file = Partida desada a { $file }. Per tornar a aquest punt, escriu { CMD("load") } i el nom del fitxer.
load-lowers = Aquesta partida et baixa del nivell { $from } al nivell { $to }. Després, Desfés et portarà al nivell { $level }, ronda { $round }. La vols carregar?
load-gives-up = Tens { $exp } EXP, abans de la ronda { $next }, i si carregues perds aquest punt per sempre: Desfés continuarà portant-te al nivell { $level }, ronda { $round }. La vols carregar?
undo-lowers = Desfer-ho et porta del nivell { $from } ({ $had } EXP) al nivell { $to } ({ $exp } EXP), ronda { $round }, per sempre, i acaba l'expedició que tinguis en curs. Vols tornar enrere igualment?
load-anyway = Sí, carrega-la
undo-anyway = Sí, torna enrere
load-undo = Desfés · al nivell { $level }, ronda { $round }
loaded = Partida carregada. Ets al nivell { $level }.
camp-title = De tornada al campament
camp-title-new = En marxa
camp-exp-only = Una expedició carregada només dona EXP: ni monedes, ni troballes, ni domes, ni rècords.

## Refusals

refused-no-adventure = No ets en cap aventura. { CMD("start") } en comença una.
refused-only-trainer-battle = Aquesta ordre és per a les aventures. El teu combat d'entrenadors es juga amb els botons del seu tauler, també per fugir.
refused-finished = Aquella expedició ja s'ha acabat. { CMD("start") } et porta el tauler actual o en comença una altra.
refused-stale = Aquest botó és d'una jugada anterior, així que no s'ha fet res. Fes servir el tauler actual; { CMD("start") } te'l torna a portar.
refused-stale-private = Aquest tauler s'ha quedat enrere. Recupera'l i torna a triar.
refused-not-yours = Aquesta aventura és d'algú altre. { CMD("start") } et dona la teva.
refused-not-in-party = No ets d'aquesta colla. Uneix-t'hi, o ves pel teu compte amb { CMD("start") }.
refused-already-in-party = Ja ets d'aquesta colla. { CMD("start") } en torna a portar el tauler.
refused-solo-elsewhere = La teva aventura és a { $channel }. { CMD("start") } la porta aquí.
refused-in-party = Ets a la colla que juga a { $channel }, i les teves altres aventures s'esperen. Juga allà, o deixa-la amb { CMD("flee") }.
refused-party-full = Aquesta colla és plena: hi caben { $most } herois. Ves pel teu compte amb { CMD("start") }, o forma una colla en un altre canal.
refused-party-public = Una colla juga al canal, així que no pot ser privada. Treu una de les dues opcions.
refused-too-few = Una colla necessita almenys { $least } herois. Espera que algú s'hi uneixi, o surt i ves pel teu compte amb { CMD("start") }.
refused-not-overdue = Ningú no ha fet esperar la colla un minut. Tingues una mica de paciència.
refused-own-turn = És el teu torn. Fes la teva jugada, o marxa amb { CMD("flee") }.
refused-game-over = Aquesta expedició s'ha acabat. Torna-hi amb { CMD("start") }.
refused-between-rounds = No hi ha cap ronda en curs. { CMD("start") } comença la següent.
refused-next-round = Entres a la ronda següent. Espera que s'acabi aquesta.
refused-fallen = Has caigut. Tornaràs a la ronda següent si la colla guanya.
refused-turn-hero = No és el teu torn: ara juga { $hero }. Espera el teu.
refused-turn-foe = No és el teu torn: una criatura està atacant. Torna-ho a provar d'aquí a un segon.
refused-no-target = Aquest objectiu no existeix. Encara en combat: { $living }.
refused-target-down = { $target } és fora de combat, així que tria un altre objectiu. Encara en combat: { $living }.
refused-unknown-target = Cap objectiu no es diu { $typed }. Tria'n un d'aquests: { $choices }.
refused-several-targets = { $typed } podria ser { $choices }. Indica el número de la criatura, o escriu més lletres del nom.
refused-unknown-name = { $kind ->
        [spell] { $typed } no identifica un encanteri ni cap company.
       *[item] { $typed } no identifica un objecte.
    } Tria'n un d'aquests: { $names }.
refused-needs-foe = Això es fa servir contra una criatura. Tria'n una d'aquestes: { $living }.
refused-needs-hero = Això és per als herois. Indica'n un, o no posis cap objectiu.
refused-full-hp = { $hero } té tots els PV, així que no s'ha gastat res. Val més que ataquis.
refused-full-mp = { $hero } té tots els PM, així que no s'ha gastat res. Guarda-ho per a després.
refused-not-learned = Aprendràs { $spell } a nivell { $level }. { CMD("stats") } mostra els encanteris que saps.
refused-low-mp = Això costa { $needs } PM i en tens { $has }. Ataca o usa un objecte.
refused-none-left = { $item }: no te'n queda cap. { CMD("bag") } mostra què portes.
refused-unhurt = { $foe } no té ni una esgarrinxada i s'escaparia del parany. Primer fes-li mal.
refused-untameable = { $foe } no es deixa domar. Hauràs de vèncer.
refused-tame-after-load = Una expedició carregada només dona EXP, així que no s'hi pot domar res. Fes-ho a la pròxima.
refused-tame-full = Tens { $most } criatures, que és el màxim, així que no s'ha llançat cap parany. Fes lloc amb { CMD("creature delete") }.
refused-no-tier = El grau { $tier } no existeix. Tria'n un del 0 al { $most }.
refused-tier-closed = El grau { $tier } encara no és obert. Supera el { $highest }, el més alt que ho és, per obrir el següent.
refused-other-tier = Hi ha una expedició de grau { $tier } en curs. Continua amb { CMD("start") }, o acaba-la abans amb { CMD("flee") }.
refused-not-packed = { $item }: en aquesta expedició no en queden. El que has aconseguit des que va començar espera la següent.
refused-no-ally = No hi ha cap aliat dret per cobrir. { CMD("guard") }, sense res més, et cobreix a tu.
refused-no-companion = No portes aquest company en aquesta expedició. Tria'n un del menú del tauler.
refused-resting = { $companion } descansa { $turns ->
        [one] { $turns } torn més
       *[other] { $turns } torns més
    }, així que no s'ha gastat res. Fes una altra jugada.
refused-no-recruit = Només una criatura domada en aquesta ronda pot rellevar un company. Doma'n una primer.
refused-mid-round = Els dons i els camins es trien entre rondes. Guanya aquesta primer.
refused-no-offer = No tens cap do per triar. Tria un camí.
refused-not-offered = { $boon } ja no s'ofereix, així que no has agafat res. Tria un dels tres que sí.
refused-no-redraws = No et queden canvis. Tria un d'aquests dons.
refused-no-path = Aquest camí ja no hi és. Tria'n un dels que mostra el tauler.
refused-slot = La ranura { $slot } no existeix. Tria un número entre 1 i { $slots }.
refused-save-now = Pots desar just després de guanyar una ronda. De tota manera, cada jugada queda guardada, i pots plegar quan vulguis.
refused-no-saves = No tens cap partida desada. { CMD("save") } en crea una després de guanyar una ronda.
refused-empty-slot = La ranura { $slot } és buida. Tria'n una altra.
refused-no-undo = No hi ha cap càrrega per desfer. { CMD("start") } continua des d'aquí.
refused-load-mid-round = Pots carregar entre rondes. Acaba aquesta, o dona-la per perduda amb { CMD("flee") }.
refused-load-in-party = Les partides desades són per jugar en solitari. Primer deixa la colla amb { CMD("flee") }.
refused-load-outdated = El teu heroi ha canviat des d'aquella pregunta, així que no s'ha carregat res. Torna a usar { CMD("load") }.
refused-not-a-save = Això no és una partida de Wildclash ({ $detail }). Tria un fitxer creat amb { CMD("save") }.
refused-newer-save = Aquesta partida té el format { $version }, d'un Wildclash més nou. Actualitza'l per carregar-la.
refused-impossible-save = Aquesta partida està malmesa: el camp { $field } pot valer { $most } com a màxim. Tria un altre fitxer.

## Commands

command-start = Surt d'aventura, recupera el tauler o comença la ronda següent
command-start-mode = En solitari, amb la colla d'aquest canal o la ruta d'avui
command-start-name = El nom que et dona el joc
command-start-tier = La dificultat de l'expedició; per defecte, l'últim grau que has jugat
command-start-private = Si només tu veus les teves expedicions en solitari; es recorda
command-attack = Ataca una criatura
command-attack-target = El seu número o nom; per defecte, la primera amb vida
command-cure = Cura't o cura un aliat, a canvi de PM i sense gastar el torn
command-cure-target = Qui vols curar
command-cast = Llança un encanteri o crida un company
command-cast-spell = Un encanteri que sàpigues, o el nom d'un company
command-cast-target = El número o el nom d'una criatura, o el nom d'un heroi
command-use = Usa un objecte de la motxilla
command-use-item = Un dels objectes que portes
command-use-target = El número o el nom d'una criatura, o el nom d'un heroi
command-tame = Llança un parany a una criatura ferida per fer-la teva
command-tame-target = El seu número o nom; per defecte, la més feble
command-guard = Gasta el torn per rebre molt menys dany fins al següent
command-guard-target = Un aliat per cobrir en comptes de tu
command-flee = Deixa l'aventura i conserva l'EXP
command-stats = Mira els atributs i els encanteris del teu heroi
command-list = Mostra jugadors o criatures
command-list-players = Els herois de la teva lluita o, si no, els jugadors d'aquest servidor
command-list-creatures = Les criatures de la teva lluita o, si no, les teves
command-bag = Mira els teus objectes, l'equipament i les monedes
command-save = Desa el nivell, l'EXP, la ronda, el grau i els dons després de guanyar una ronda
command-save-slot = D'1 a 3; per defecte, la primera lliure
command-load = Torna a una partida desada, entre rondes en solitari
command-load-slot = D'1 a 3; per defecte, la més recent

# The manual spells these choices in English, as in mode:party, so they keep that word.
choice-solo = solo (en solitari)
choice-party = party (en colla)
refused-trail-private = La ruta diària sempre és privada, per no revelar res. Treu aquesta opció.
saves-title = Partides
saves-hint = Pots desar després de guanyar una ronda, i carregar entre rondes en solitari.
saves-save-menu = Desa…
saves-load-menu = Carrega…
