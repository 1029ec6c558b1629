purse = Tens { coins }.

## The day

daily-button = Premi diari
daily-title = Dia { $days } de la teva ratxa
daily-paid = Aquí tens la paga d'avui: { coins }.
daily-claimed = Ja has cobrat la paga d'avui: { coins }.
daily-next = El pròxim dia comença { $when }, i dona { coins }.
daily-quests = Missions d'avui
quest-win-round = Guanya { $goal } { $goal ->
        [one] ronda
       *[other] rondes
    } d'aventura
quest-kill = Abat { $goal } { $goal ->
        [one] criatura salvatge
       *[other] criatures salvatges
    }
quest-cast = Llança { $goal } { $goal ->
        [one] encanteri
       *[other] encanteris
    }
quest-tame = Doma { $goal } { $goal ->
        [one] criatura
       *[other] criatures
    }
quest-beat-boss = Derrota { $goal } { $goal ->
        [one] cap
       *[other] caps
    }
quest-use-item = Usa { $goal } { $goal ->
        [one] objecte
       *[other] objectes
    }
quest-duel = Comença { $goal } { $goal ->
        [one] duel
       *[other] duels
    } a l'arena
quest-win-duel = Guanya { $goal } { $goal ->
        [one] duel
       *[other] duels
    } a l'arena
quest-win-battle = Guanya { $goal } { $goal ->
        [one] combat
       *[other] combats
    } d'entrenadors
quest-complete = Missió complerta: { $task }

## The shop

shop-title = Botiga
shop-menu = Compra una unitat…
shop-owned = (en tens { $owned })
shop-bought = Has comprat { $ware } ×{ $quantity } per { coins }.
shop-gear-hint = L'equipament es posa des de la fitxa d'una criatura.
shop-weapon = +{ $bonus } d'atac per a una criatura
shop-armour = +{ $bonus } de defensa per a una criatura
refused-shop-unknown = { $typed } no identifica un article de la botiga. Tria'n un d'aquests: { $names }.
refused-shop-what = La quantitat necessita un article. Indica també quin, o obre la botiga.
refused-shop-stale = Has comprat alguna cosa des que es va mostrar aquest missatge, així que no s'ha cobrat res més. Torna a obrir la botiga.
refused-shop-quantity = No en pots comprar { $asked }. Tria una quantitat entre 1 i { $most }.
refused-shop-room = { $ware }: a la motxilla n'hi caben { $most }, i en tens { $owned }. Compra'n menys, o gasta'n abans.
refused-shop-dear = Això costa { coins }, i en tens { $has }. Aconsegueix-ne més amb rondes guanyades, missions i { CMD("daily") }.

## The bestiary

bestiary-button = Bestiari
bestiary-title = Bestiari · { $element }
bestiary-totals = Vistes: { $seen } · domades: { $tamed } · total: { $all }
bestiary-menu = Mira una espècie…
bestiary-back = Torna al bestiari
bestiary-unknown = per descobrir
bestiary-catalogued = al catàleg
bestiary-seen = espècie vista
bestiary-tamed = espècie domada
bestiary-golden = espècie domada, també d'or
bestiary-status = { $element } · { $habitat } · { $status }
bestiary-where-wild = { $habitat }, a partir del nivell { $level }
bestiary-where-prize = Un premi de la lliga
bestiary-take = Tothom en pot adoptar una amb { CMD("creature add") }. Si la domes, també pot aprendre el seu moviment distintiu.
bestiary-tame = Fereix-ne una en una aventura, i després usa { CMD("tame") }.
bestiary-win = Venç qui l'entrena a { CMD("league") }.
bestiary-drops = Deixa anar: { $items }
bestiary-build = { $hp } PV · atac { $attack } · defensa { $defence }
bestiary-ability = Habilitat: { $ability }
bestiary-moves = Moviments: { $moves }
bestiary-signature = Distintiu: { $signature }
bestiary-scene = { $species } al seu hàbitat: { $habitat }
refused-bestiary-unknown = Cap espècie no es diu { $typed }. El bestiari mostra les que coneixes.
refused-bestiary-claimed = Ja has cobrat tots els premis del teu bestiari. Doma més espècies per al següent.
bestiary-where-tier = { $habitat }, a partir del nivell { $level } i el grau { $tier }
bestiary-where-den = { $habitat }: cau, a partir del grau { $tier }
bestiary-where-guardian = { $habitat }: guardià, a partir del grau { $tier }
bestiary-where-evolved = De { $from }, amb vincle { $rank }
bestiary-den = Pren el camí del seu cau, i usa { CMD("tame") }. Una pista de { CMD("errands") } hi porta en qualsevol grau.
bestiary-clear = Venç-la en aquest grau o en un de més alt, i s'unirà a tu.
bestiary-evolve = Puja el vincle d'aquesta criatura, i fes-la evolucionar a { CMD("companions") }.
bestiary-best-tier = Has superat amb ella el grau { $tier }
bestiary-elements = Mira un element…
bestiary-element-total = Domades: { $tamed } de { $all }
bestiary-goal = { $count } domades: { $reward }
bestiary-goal-element = { $element }, totes: { $reward }
bestiary-complete = Has domat totes les espècies.
bestiary-claim = Cobra els premis
bestiary-claimed = Els premis del teu bestiari
bestiary-no-room = Una criatura d'or espera que hi hagi lloc. Cobra-la després d'usar { CMD("creature delete") }.
bestiary-of = El bestiari de { $player }
bestiary-owned = la tens, però encara no l'has domat
bestiary-yours = teva
bestiary-untamed = En tens { $count } més. Cadascuna compta quan domis la seva espècie.
bestiary-kin = Moviments, formes…
bestiary-facts = Moviments i botí

## News

news-welcome-back = Quina alegria tornar-te a veure!
news-daily = { CMD("daily") } té { coins } per a tu, com a dia { $days } de la teva ratxa.
news-guardian-owed = El guardià { $species } és teu, i s'unirà a tu tan bon punt facis lloc amb { CMD("creature delete") }.
news-version-title = Novetats des de la teva última partida
news-version =
    🏠 Tot és a pocs tocs, i pots triar el teu inseparable: { CMD("home") }
    🤝 Les teves criatures lluiten al teu costat, guanyen vincle i evolucionen: { CMD("companions") }
    🌲 Les aventures tenen camins, dons, guardians i graus: { CMD("start") }
    🧺 Les altres criatures fan encàrrecs mentre no hi ets: { CMD("errands") }
    📖 Hi ha espècies noves, i premis per domar-les: { CMD("bestiary") }

## Commands

command-daily = Cobra les monedes d'avui i mira les tres missions del dia
command-shop = Compra objectes, paranys i equipament amb les teves monedes
command-shop-item = Què vols comprar; omet-ho per fer-hi un cop d'ull
command-shop-quantity = Quantes unitats; per defecte, una
command-bestiary = Mira les espècies que has vist i domat
command-bestiary-species = L'espècie que vols veure
