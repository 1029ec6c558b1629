duel-solo-button = Duel individual
duel-team-button = Duel per equips
duel-again = Un altre duel

duel-replay = Repetició d'un duel disputat { $when }
duel-motto = { $who }: { $motto }
duel-house-motto = Passeu, passeu.
duel-terrain-of = Terreny: { $habitat }, on { $host } juga a casa.
duel-terrain-random = Terreny: { $habitat }, per sorteig.
duel-picture = Els dos bàndols, cara a cara. Terreny: { $habitat }.
duel-potential = Potencial { $total }
duel-log = La lluita

## A solo duel

duel-at-home = { $creature } és al seu hàbitat: +1 d'atac i +1 de defensa.
duel-kaito = { $creature } desferma l'atac de Kaito: +{ $bonus }!
duel-first = { $creature } té velocitat extrema i colpeja primer!
duel-together = Salten al mateix instant!
duel-kills = { $creature } abat { $target }: atac { $attack } contra defensa { $defence }.
duel-held = { $creature } no aconsegueix obrir bretxa: atac { $attack } contra defensa { $defence }.
duel-too-slow = { $creature } cau abans de poder-s'hi tornar.

## A team duel

duel-pass = Assalt { $pass }
duel-clash-knockout = { $creature } noqueja { $target }, { $attack } contra { $defence }.
duel-clash-outsped = { $creature } s'avança i abat { $target }, { $attack } contra { $defence }.
duel-clash-both-stand = { $creature } venç { $target } per punts. No cau ningú.
duel-clash-both-fall = { $creature } venç { $target } per punts, però cauen alhora.
duel-clash-both-stand-level = { $creature } i { $target } es mantenen a ratlla.
duel-clash-both-fall-level = { $creature } i { $target } cauen alhora.

## The verdict

duel-won = { $winner } guanya el duel!
duel-drawn = El duel acaba en empat
duel-reason-knockout = { $creature } guanya per KO.
duel-reason-margin = { $creature } guanya per punts: el seu marge d'atac sobre defensa és { $most }, contra { $least }.
duel-reason-attack = No cau ningú, i { $creature } guanya per punts: més atac, { $most } contra { $least }.
duel-reason-defence = Cauen alhora, i { $creature } guanya per punts: més defensa, { $most } contra { $least }.
duel-reason-wiped-out = { $loser } ja no té ningú dempeus.
duel-reason-outnumbered = { $loser } està en inferioritat, { $most } a { $least }, i no pot continuar.
duel-reason-survivors = Al final li queden més criatures dempeus: { $most } a { $least }.
duel-reason-clashes = Hi ha empat a supervivents, així que decideixen els xocs guanyats: { $most } a { $least }.
duel-reason-draw = Res no separa els dos bàndols.

## Refusals

duel-not-yours = Aquesta criatura o aquest equip ja no existeix, o no et pertany. Envia-hi els teus amb { CMD("duel solo") } o { CMD("duel team") }.
duel-nobody-ready = No tens cap criatura a punt per lluitar. Prepara'n una amb { CMD("creature edit") }, o adopta'n una amb { CMD("creature add") }.
duel-resting = { $count ->
        [one] { $names } està descansant. Prepara aquesta criatura amb { CMD("creature edit") }.
       *[other] { $names } estan descansant. Prepara aquestes criatures amb { CMD("creature edit") }.
    }
duel-too-few = Un duel per equips demana de { $least } a { $most } criatures, i { $team } en té { $size }. Afegeix-n'hi més amb { CMD("team add") }.

## Commands

command-duel = Envia una criatura o un equip a l'arena
command-duel-solo = Envia una criatura contra la d'un altre jugador
command-duel-solo-creature = Quina criatura; per defecte, la de més puntuació
command-duel-team = Envia un equip contra un de la mateixa mida d'un altre jugador
command-duel-team-team = Quin equip; per defecte, l'actiu
duel-friend-unready = { $name } no té prou criatures a punt per a això. Omet el rival i se'n sortejarà un.
command-duel-solo-against = Amb qui fer un amistós, encara que no hi sigui
command-duel-team-against = Amb qui fer un amistós, encara que no hi sigui
duel-friend-unseen = { $player } no té cap equip que hagi lluitat, i fins llavors és secret. Prova un duel individual.
