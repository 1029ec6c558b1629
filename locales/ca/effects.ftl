## Modifiers

modifier-attack-damage = dany d'atac { $change }%
modifier-spell-damage = dany d'encanteris { $change }%
modifier-companion-damage = dany dels companys { $change }%
modifier-superior-damage = dany dels companys amb element superior { $change }%
modifier-talent-power = efecte dels talents { $change }%
modifier-item-power = efecte d'objectes (no paranys) { $change }%
modifier-healing = curació màgica { $change }%
modifier-damage-taken = dany rebut { $change }%
modifier-smash-damage = dany de patacades i grans atacs { $change }%
modifier-call-cost = PM per cridar un company { $change }%
modifier-critical-chance = prob. de crític { $change } punts
modifier-through-guard = { $way ->
        [down] la teva guàrdia atura un altre { $amount }% del cop
       *[up] la teva guàrdia deixa passar un altre { $amount }% del cop
    }
modifier-boon-threshold = { $way ->
    [down] un do exigeix un { $amount }% menys dels teus PV màx.
   *[up] un do exigeix un { $amount }% més dels teus PV màx.
  }
modifier-rest = els companys descansen { $amount ->
        [one] { $amount } torn
       *[other] { $amount } torns
    } { $way ->
        [down] menys
       *[up] més
    }
modifier-patience = les criatures comencen a enfortir-se { $amount ->
        [one] { $amount } torn
       *[other] { $amount } torns
    } { $way ->
        [down] abans
       *[up] més tard
    }
modifier-escorts = cada cap porta { $amount ->
        [one] { $amount } criatura
       *[other] { $amount } criatures
    } { $way ->
        [down] menys
       *[up] més
    }
modifier-bag-limit = límit inicial de cada objecte { $change }
begin-with-items = comences amb { $most } de cada objecte com a màxim, tret dels paranys
begin-with-boon = comences amb { $boon }

## What sets off a boon

when-round-start = en començar la ronda
when-guard = en cobrir-te
when-block = si una criatura et colpeja la guàrdia
when-attack = en encertar un atac
when-critical = amb un crític
when-call = en cridar un company
when-call-of = en cridar un company { $element ->
        [water] d'aigua
        [fire] de foc
        [plant] de planta
        [electric] elèctric
       *[flying] volador
    }
when-cancel = en anul·lar una intenció
when-kill = en abatre una criatura
when-item = en usar un objecte (no paranys)
when-healing-spell = amb un encanteri curatiu
when-attack-spell = amb un encanteri de dany

## Effects

does-heal = recuperes un { $amount }% dels teus PV màx.
does-heal-all = cures a cada heroi dempeus un { $amount }% dels teus PV màx.
does-drain = recuperes com a PV un { $amount }% del dany del cop
does-mana = recuperes un { $amount }% dels teus PM màx.
does-shield = guanyes un escut del { $amount }% dels teus PV màx.
does-shelter = reps un { $amount }% menys de dany fins al teu proper torn
does-focus = el teu proper cop fa un { $amount }% més de dany
does-rouse = els companys que descansen tornen { $amount ->
        [one] { $amount } torn
       *[other] { $amount } torns
    } abans
does-strike = infligeixes un { $amount }% dels teus PV màx. com a dany
does-finish = infligeixes un { $amount }% dels teus PV màx. si a l'objectiu li queda mitja vida o menys
does-splash = infligeixes un { $amount }% dels teus PV màx. a la resta
does-blast = infligeixes un { $amount }% dels teus PV màx. a cada criatura
does-burn = l'objectiu crema ({ $amount }% dels teus PV màx./torn)
does-weaken = el proper atac de l'objectiu fa un { $amount }% menys de dany
does-expose = l'objectiu rep un { $amount }% més de dany aquesta ronda
does-stun = { $amount }% de probabilitat d'anul·lar-li la intenció
does-stun-surely = anul·les la intenció de l'objectiu
does-lure = probabilitat de domar l'objectiu +{ $amount } punts
gives-heal = recuperes { $points } PV
gives-heal-all = cures { $points } PV a cada heroi dempeus
gives-mana = recuperes { $points } PM
gives-shield = guanyes un escut de { $points }
gives-strike = infligeixes { $points } de dany
gives-finish = infligeixes { $points } més si a l'objectiu li queda mitja vida o menys
gives-splash = infligeixes { $points } a la resta de criatures
gives-blast = infligeixes { $points } a cada criatura
gives-burn = l'objectiu crema ({ $points } per torn)

no-talent = sense talent
hit-power = colpeja un { $amount }% més { $way ->
        [down] fluix
       *[up] fort
    }

## Paths

cost-hp = comences amb un { $percent }% menys de PV
cost-mp = comences amb un { $percent }% menys de PM
cost-rest = els companys comencen amb { $turns ->
        [one] { $turns } torn
       *[other] { $turns } torns
    } de descans
cost-might = les criatures colpegen un { $percent }% més fort
for-a-prize = premi: { $prize }
prize-boon = un do
prize-redraw = un canvi de dons
prize-coins = monedes de la ronda ×{ $times }
prize-bond = vincle de la ronda ×{ $times }
prize-rare = l'ocasió de domar { $species }

## What a level opens

unlock-habitat = Un hàbitat nou: { $habitat }
unlock-family = Una família de dons nova: { $family }
unlock-boon = Un do nou: { $boon }
unlock-companions = Lloc per a { $count ->
        [one] { $count } company
       *[other] { $count } companys
    }
unlock-errands = { $count ->
        [one] { $count } encàrrec
       *[other] { $count } encàrrecs
    } alhora
unlock-redraws = { $count ->
        [one] { $count } canvi
       *[other] { $count } canvis
    } de dons a cada expedició
unlock-starting-boons = { $count ->
        [one] { $count } do
       *[other] { $count } dons
    } en començar cada expedició
unlock-third-path = Un tercer camí sempre que es pugui triar

## Help, one line when an idea first matters

idea-intents = Cada criatura mostra què farà, i amb quanta força. Tria quina vols atacar.
idea-guardian = Un guardià repeteix la seva pròpia pauta. Venç-lo per superar el grau.
idea-blow = Un gran atac colpeja tots els herois. Cobreix-te, o guanya abans.
idea-bolt = Aquesta criatura d'or fugirà al proper torn. Doma-la, abat-la o anul·la-li la intenció ara.
idea-guard = Ve una patacada. Cobrir-te gasta el torn, i només deixa passar un { $percent }% del dany.
idea-companions = Crida un company: colpeja amb el seu element. Gasta PM i el torn, i descansa { $turns } torns.
idea-cancel = Assenyala un company d'element superior. El seu cop anul·la la intenció: es perd aquell torn.
idea-alert = Una criatura que acaba de perdre un torn està alerta: no se li pot anul·lar la intenció.
idea-shell = Una criatura amb cuirassa només rep un { $percent }% del dany fins al seu proper torn.
idea-sap = Una xuclada també et pren un { $percent }% dels PM màxims, tret que et cobreixis.
idea-rage = El combat s'allarga: ara les criatures guanyen un { $percent }% de força cada torn.
idea-taming = Un parany pot domar una criatura ferida, i gasta el torn. Com menys PV té, més fàcil és.
idea-swap = La criatura que has domat pot rellevar un company en aquesta expedició. No gasta el torn.
idea-boons = Tria un do: dura tota l'expedició. Acaba una ronda amb un { $percent }% dels PV o més i en tindràs un altre.
idea-paths = Tria un camí. Cadascun diu què t'hi espera, i els més durs tenen premi.
