duel-solo-button = Duelo individual
duel-team-button = Duelo por equipos
duel-again = Otro duelo

duel-replay = Repetición de un duelo librado { $when }
duel-motto = { $who }: { $motto }
duel-house-motto = Pasen y vean.
duel-terrain-of = Terreno: { $habitat }, donde { $host } juega en casa.
duel-terrain-random = Terreno: { $habitat }, por sorteo.
duel-picture = Los dos bandos, frente a frente. Terreno: { $habitat }.
duel-potential = Potencial { $total }
duel-log = La pelea

## A solo duel

duel-at-home = { $creature } está en su hábitat: +1 de ataque y +1 de defensa.
duel-kaito = ¡{ $creature } desata el ataque de Kaito: +{ $bonus }!
duel-first = ¡{ $creature } tiene velocidad extrema y golpea primero!
duel-together = ¡Saltan en el mismo instante!
duel-kills = { $creature } derriba a { $target }: ataque { $attack } contra defensa { $defence }.
duel-held = { $creature } no logra abrir brecha: ataque { $attack } contra defensa { $defence }.
duel-too-slow = { $creature } cae antes de poder responder.

## A team duel

duel-pass = Asalto { $pass }
duel-clash-knockout = { $creature } noquea a { $target }, { $attack } contra { $defence }.
duel-clash-outsped = { $creature } se adelanta y derriba a { $target }, { $attack } contra { $defence }.
duel-clash-both-stand = { $creature } vence a { $target } por puntos. Nadie cae.
duel-clash-both-fall = { $creature } vence a { $target } por puntos, pero caen a la vez.
duel-clash-both-stand-level = { $creature } contra { $target }: nadie cede.
duel-clash-both-fall-level = { $creature } contra { $target }: caen a la vez.

## The verdict

duel-won = ¡{ $winner } gana el duelo!
duel-drawn = El duelo acaba en empate
duel-reason-knockout = { $creature } gana por nocaut.
duel-reason-margin = { $creature } gana por puntos: su margen de ataque sobre defensa es de { $most }, frente a { $least }.
duel-reason-attack = Nadie cae, y { $creature } gana por puntos: más ataque, { $most } contra { $least }.
duel-reason-defence = Caen a la vez, y { $creature } gana por puntos: más defensa, { $most } contra { $least }.
duel-reason-wiped-out = A { $loser } no le queda nadie en pie.
duel-reason-outnumbered = { $loser } está en inferioridad, { $most } a { $least }, y no puede seguir.
duel-reason-survivors = Al final le quedan más criaturas en pie: { $most } a { $least }.
duel-reason-clashes = Hay empate a supervivientes, así que deciden los choques ganados: { $most } a { $least }.
duel-reason-draw = Nada separa a los dos bandos.

## Refusals

duel-not-yours = Esa criatura o ese equipo ya no existe, o no te pertenece. Envía a los tuyos con { CMD("duel solo") } o { CMD("duel team") }.
duel-nobody-ready = No tienes ninguna criatura lista para luchar. Prepara una con { CMD("creature edit") }, o consigue una con { CMD("creature add") }.
duel-resting = { $count ->
        [one] { $names } está descansando. Prepara a esa criatura con { CMD("creature edit") }.
       *[other] { $names } están descansando. Prepara a esas criaturas con { CMD("creature edit") }.
    }
duel-too-few = Un duelo por equipos requiere de { $least } a { $most } criaturas, y { $team } tiene { $size }. Añade más con { CMD("team add") }.

## Commands

command-duel = Envía una criatura o un equipo a la arena
command-duel-solo = Envía una criatura contra la de otro jugador
command-duel-solo-creature = Qué criatura; por defecto, la de mayor puntuación
command-duel-team = Envía un equipo contra uno del mismo tamaño de otro jugador
command-duel-team-team = Qué equipo; por defecto, el activo
duel-friend-unready = { $name } no tiene bastantes criaturas listas para eso. Omite el rival y se sorteará uno.
command-duel-solo-against = Con quién hacer un amistoso, aunque no esté
command-duel-team-against = Con quién hacer un amistoso, aunque no esté
duel-friend-unseen = { $player } no tiene ningún equipo que haya luchado, y hasta entonces es secreto. Prueba un duelo individual.
