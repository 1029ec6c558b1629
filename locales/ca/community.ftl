## Raids

titan-tide-mother = Mare Marea
titan-old-furnace = Vell Forn
titan-walking-wood = Bosc Caminant
titan-thunderhead = Nuvolada
titan-stone-watcher = Guaita de Pedra
titan-deep-eye = Ull Abissal
raid-name = Assalt
raid-title = Assalt: { $titan }
raid-phase = Ara és de tipus { $element }. El venç: { $others }
raid-members = { $members ->
        [one] { $members } participant
       *[other] { $members } participants
    } · marxa { $when }
raid-is-down = El tità ha caigut davant { $members ->
        [one] de { $members } participant
       *[other] de { $members } participants
    }. El següent arriba { $when }.
raid-attempts-left = Avui { $left ->
        [one] et queda { $left } intent
       *[other] et queden { $left } intents
    }
raid-next-attempts = Avui no et queden intents. En tindràs més { $when }.
raid-own-damage = El teu dany: { $damage }
raid-opening = { $player } t'ha deixat una bretxa: +{ $percent } % de dany
raid-prize = { $coins } monedes o més per intent, i { $young } si cau
raid-attack = Atacar
raid-resume = Tornar a la lluita
raid-again = Tornar a atacar
raid-board = Assalt · torn { $turn } de { $turns }
raid-terms = Tothom té { $turns } torns a nivell { $level }, una bossa prestada i els seus companys. Anul·la el gran atac del tità per deixar una bretxa al següent.
raid-fell = Ha caigut { $titan }!
raid-left = { $titan } ha marxat amb la setmana
raid-knocked-out = { $titan } t'ha tombat
raid-attempt-over = { $titan } encara aguanta
raid-dealt = Has tret { $damage } de la barra del servidor.
raid-opening-left = Has deixat una bretxa a qui vingui després.
raid-reward = L'assalt s'ha acabat
raid-reward-fell = Va caure { $titan }. { $attempts ->
        [one] El teu intent et dona
       *[other] Els teus { $attempts } intents et donen
    } { $coins } monedes.
raid-reward-left = Va escapar { $titan }. { $attempts ->
        [one] El teu intent et dona
       *[other] Els teus { $attempts } intents et donen
    } { $coins } monedes.
raid-young-owed = { $young } espera que tinguis lloc. Llavors obre { CMD("raid") }.
outing-stale = Aquell tauler ja ha avançat.
stake-raid = L'intent es gasta. El dany que has fet compta igualment.
stake-sighting = No tindràs cap altre intent amb aquesta criatura.
home-next-raid = Ajuda el teu servidor contra { $titan }.
bestiary-where-titan = Assalt: la cria de { $titan }
bestiary-raid = Participa al seu { CMD("raid") }, i serà teva si el tità cau.

## Sightings

sighting-name = Albirament
sighting-title = Apareix { $creature }!
sighting-invite = Tothom té un intent de domar-la, en privat. Marxa { $when }.
sighting-approach = Intentar domar-la
sighting-hint = Fereix-la i llança-li un parany. No la rematis.
sighting-tamed = Has domat { $creature }!
sighting-beaten = Has vençut { $creature }, sense domar-la
sighting-escaped = { $creature } s'ha escapat
sighting-gone = Aquella criatura ja ha marxat. En vindrà una altra.
sighting-tried = Ja has tingut el teu intent amb aquesta. En vindrà una altra.
home-next-sighting = Hi ha una criatura salvatge per aquí durant uns minuts.

## News

news-heading = Notícies de Wildclash
news-more = I { $count } més.
news-first-clear = { $player } ha superat el grau { $tier } abans que ningú.
news-golden = { $player } ha domat una criatura daurada: { $creature }.
news-champion = { $player } ha vençut la campiona de la lliga.
news-trail = { $player } va guanyar la ruta d'ahir, amb { $score } punts.
news-season = La temporada { $season } s'ha acabat.
news-season-won = La temporada { $season } s'ha acabat, i ha guanyat { $player }.
news-titan-came = { $titan } és el tità d'aquesta setmana.
news-titan-fell = { $titan } ha caigut davant { $members ->
        [one] de { $members } participant
       *[other] de { $members } participants
    }. Últim cop: { $player }.

## Trades

trade-title = Intercanvi
trade-about = Intercanvieu fins a { $most } criatures per banda. No es mou res fins que tots dos confirmeu.
trade-nobody = En aquesta pàgina no hi ha ningú més que jugui aquí.
trade-with = Intercanviar amb…
trade-call = { $other }, { $player } vol intercanviar amb tu.
trade-terms = L'equipament es queda. Vincle i puntuació tornen a començar. Caduca { $when }.
trade-gives = { $player } dona
trade-confirmed = ✅ { $player } accepta donar
trade-nothing = Res
trade-designed = Dissenyada per algú
trade-golden = Daurada
trade-tamed = Domada
trade-catalogue = Del catàleg
trade-look = Veure…
trade-choose = Triar
trade-confirm = Confirmar
trade-own = La teva oferta: { $count } de { $most }
trade-own-help = Quan estigui bé, prem Confirmar a l'intercanvi del canal.
trade-menu = Oferir o retirar…
trade-offer = Oferir { $creature }
trade-take-back = Retirar { $creature }
trade-changed = L'oferta ha canviat, així que ningú no l'ha confirmada. Revisa-la abans de fer-ho.
trade-made = Intercanvi fet
trade-gets = { $player } rep { $creatures }
trade-cancelled = { $player } ha cancel·lat l'intercanvi. No s'ha mogut res.
trade-lapsed = L'intercanvi ha caducat. No s'ha mogut res.
trade-off = La moderació ha desactivat aquí els intercanvis.
trade-yourself = Un intercanvi és cosa de dos. Tria una altra persona.
trade-unavailable = Aquella persona no pot intercanviar aquí. Tria'n una altra.
trade-over = Aquell intercanvi s'ha acabat. Obre'n un altre amb { CMD("trade") }.
trade-not-yours = Aquell intercanvi és de dues altres persones. Obre el teu amb { CMD("trade") }.
trade-too-many = Cada banda dona { $most } criatures com a màxim. Retira'n una abans.
trade-empty = Encara no s'ofereix res. Tria abans una criatura.
trade-held-adventure = { $creature } t'acompanya en una aventura. Acaba-la abans, o fes servir { CMD("flee") }.
trade-held-battle = { $creature } és en un combat. La podràs intercanviar quan s'acabi.
trade-held-errand = { $creature } fa un encàrrec. Porta-la abans a casa a { CMD("errands") }.
trade-held-cup = { $creature } està inscrita en una copa. La podràs intercanviar quan s'acabi.
trade-others-held = Una criatura de { $player } no està lliure ara. Pot prémer Confirmar per veure per què.
trade-no-room = { $player } tindria més de { $most } criatures. N'ha de donar més, o alliberar-ne alguna.
trade-no-room-pictures = { $player } tindria més de { $most } criatures amb imatge pujada. Poseu abans un emoji a alguna.
creature-first-tamed = La va domar { $player }
creature-first-owned = Abans era de { $player }

## A server's own species

locals-title = Les d'aquest servidor
locals-none = Aquest servidor no té espècies pròpies.
locals-where = { $habitat }, des del nivell { $level }, i en albiraments
locals-retired = Ja no apareix en llibertat
locals-gone = Aquella espècie ja no existeix. Torna a obrir { CMD("bestiary") }.
creature-race-of-server = La seva raça és la seva espècie, pròpia d'aquest servidor. Posa-li un nom, en canvi.
import-rule-local = Només una criatura amb raça i sense espècie té un talent propi.

## Reports

report-button = Denunciar
report-question = Vols denunciar-ho a la moderació? Veuran que ve de tu.
report-sent = La moderació ha rebut la teva denúncia.
report-own = Això és teu. Ho pots canviar des de { CMD("home") }.
report-gone = Aquella criatura ja no existeix.
report-already = Ja ho has denunciat avui. La moderació ho té.
report-too-many = Ja has fet les { $most } denúncies d'avui. Avisa la moderació, o denuncia-ho demà.

## Commands

command-raid = Lluita contra el tità de la setmana amb tot el servidor.
command-trade = Intercanvia criatures amb una altra persona.
command-trade-player = Amb qui vols intercanviar
trade-held-restart = Avui has tornat a començar, així que podràs intercanviar { $creature } a partir de demà.
trade-void = L'intercanvi s'ha anul·lat. No s'ha mogut res.
