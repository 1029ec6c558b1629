## Modifiers

modifier-attack-damage = daño de ataque { $change }%
modifier-spell-damage = daño de hechizos { $change }%
modifier-companion-damage = daño de compañeros { $change }%
modifier-superior-damage = daño de compañeros con elemento superior { $change }%
modifier-talent-power = efecto de talentos { $change }%
modifier-item-power = efecto de objetos (no trampas) { $change }%
modifier-healing = curación mágica { $change }%
modifier-damage-taken = daño recibido { $change }%
modifier-smash-damage = daño de mazazos y grandes ataques { $change }%
modifier-call-cost = PM por llamar a un compañero { $change }%
modifier-critical-chance = prob. de crítico { $change } puntos
modifier-through-guard = { $way ->
        [down] tu guardia detiene otro { $amount }% del golpe
       *[up] tu guardia deja pasar otro { $amount }% del golpe
    }
modifier-boon-threshold = { $way ->
    [down] un don exige un { $amount }% menos de tus PV máx.
   *[up] un don exige un { $amount }% más de tus PV máx.
  }
modifier-rest = los compañeros descansan { $amount ->
        [one] { $amount } turno
       *[other] { $amount } turnos
    } { $way ->
        [down] menos
       *[up] más
    }
modifier-patience = las criaturas empiezan a fortalecerse { $amount ->
        [one] { $amount } turno
       *[other] { $amount } turnos
    } { $way ->
        [down] antes
       *[up] después
    }
modifier-escorts = cada jefe trae { $amount ->
        [one] { $amount } criatura
       *[other] { $amount } criaturas
    } { $way ->
        [down] menos
       *[up] más
    }
modifier-bag-limit = límite inicial de cada objeto { $change }
begin-with-items = empiezas con { $most } de cada objeto como mucho, salvo las trampas
begin-with-boon = empiezas con { $boon }

## What sets off a boon

when-round-start = al empezar la ronda
when-guard = al cubrirte
when-block = si una criatura golpea tu guardia
when-attack = al acertar un ataque
when-critical = con un crítico
when-call = al llamar a un compañero
when-call-of = al llamar a un compañero { $element ->
        [water] de agua
        [fire] de fuego
        [plant] de planta
        [electric] eléctrico
       *[flying] volador
    }
when-cancel = al anular una intención
when-kill = al abatir a una criatura
when-item = al usar un objeto (no trampas)
when-healing-spell = tras un hechizo curativo
when-attack-spell = tras un hechizo de daño

## Effects

does-heal = recuperas un { $amount }% de tus PV máx.
does-heal-all = curas a cada héroe en pie un { $amount }% de tus PV máx.
does-drain = recuperas como PV un { $amount }% del daño del golpe
does-mana = recuperas un { $amount }% de tus PM máx.
does-shield = ganas un escudo del { $amount }% de tus PV máx.
does-shelter = recibes un { $amount }% menos de daño hasta tu próximo turno
does-focus = tu próximo golpe hace un { $amount }% más de daño
does-rouse = los compañeros que descansan vuelven { $amount ->
        [one] { $amount } turno
       *[other] { $amount } turnos
    } antes
does-strike = infliges un { $amount }% de tus PV máx. como daño
does-finish = infliges un { $amount }% de tus PV máx. si al objetivo le queda media vida o menos
does-splash = infliges un { $amount }% de tus PV máx. a las demás criaturas
does-blast = infliges un { $amount }% de tus PV máx. a cada criatura
does-burn = el objetivo arde ({ $amount }% de tus PV máx. por turno)
does-weaken = el próximo ataque del objetivo hace un { $amount }% menos de daño
does-expose = el objetivo recibe un { $amount }% más de daño esta ronda
does-stun = { $amount }% de probabilidad de anular su intención
does-stun-surely = anulas la intención del objetivo
does-lure = probabilidad de domar al objetivo +{ $amount } puntos
gives-heal = recuperas { $points } PV
gives-heal-all = curas { $points } PV a cada héroe en pie
gives-mana = recuperas { $points } PM
gives-shield = ganas un escudo de { $points }
gives-strike = infliges { $points } de daño
gives-finish = infliges { $points } más si al objetivo le queda media vida o menos
gives-splash = infliges { $points } a las demás criaturas
gives-blast = infliges { $points } a cada criatura
gives-burn = el objetivo arde ({ $points } por turno)

no-talent = sin talento
hit-power = golpea un { $amount }% más { $way ->
        [down] flojo
       *[up] fuerte
    }

## Paths

cost-hp = empiezas con un { $percent }% menos de PV
cost-mp = empiezas con un { $percent }% menos de PM
cost-rest = los compañeros empiezan con { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } de descanso
cost-might = las criaturas golpean un { $percent }% más fuerte
for-a-prize = premio: { $prize }
prize-boon = un don
prize-redraw = un cambio de dones
prize-coins = monedas de la ronda ×{ $times }
prize-bond = vínculo de la ronda ×{ $times }
prize-rare = la ocasión de domar a { $species }

## What a level opens

unlock-habitat = Un nuevo hábitat: { $habitat }
unlock-family = Una nueva familia de dones: { $family }
unlock-boon = Un don nuevo: { $boon }
unlock-companions = Sitio para { $count ->
        [one] { $count } compañero
       *[other] { $count } compañeros
    }
unlock-errands = { $count ->
        [one] { $count } recado
       *[other] { $count } recados
    } a la vez
unlock-redraws = { $count ->
        [one] { $count } cambio
       *[other] { $count } cambios
    } de dones en cada expedición
unlock-starting-boons = { $count ->
        [one] { $count } don
       *[other] { $count } dones
    } al empezar cada expedición
unlock-third-path = Un tercer camino siempre que se pueda elegir

## Help, one line when an idea first matters

idea-intents = Cada criatura muestra qué va a hacer, y con cuánta fuerza. Elige a cuál atacar.
idea-guardian = Un guardián repite su propia pauta. Véncelo para superar el grado.
idea-blow = Un gran ataque alcanza a todos los héroes. Cúbrete, o vence antes.
idea-bolt = Esta criatura de oro huirá en su próximo turno. Dómala, abátela o anula su intención ya.
idea-guard = Viene un mazazo. Cubrirse gasta tu turno, y solo deja pasar un { $percent }% del daño.
idea-companions = Llama a un compañero: golpea con su elemento. Gasta PM y tu turno, y descansa { $turns } turnos.
idea-cancel = Señala a un compañero de elemento superior. Su golpe anula la intención: se pierde ese turno.
idea-alert = Una criatura que acaba de perder un turno está alerta: su intención no se puede anular.
idea-shell = Una criatura con coraza solo recibe un { $percent }% del daño hasta su próximo turno.
idea-sap = Un sorbo también te quita un { $percent }% de tus PM máximos, salvo que te cubras.
idea-rage = El combate se alarga: ahora las criaturas ganan un { $percent }% de fuerza cada turno.
idea-taming = Una trampa puede domar a una criatura herida, y gasta tu turno. Con menos PV, es más fácil.
idea-swap = La criatura que has domado puede relevar a un compañero en esta expedición. No gasta tu turno.
idea-boons = Elige un don: dura toda la expedición. Acaba una ronda con un { $percent }% de PV o más para ganar otro.
idea-paths = Elige un camino. Cada uno dice qué te espera, y los más duros tienen premio.
