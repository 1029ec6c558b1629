purse = Tienes { coins }.

## The day

daily-button = Premio diario
daily-title = Día { $days } de tu racha
daily-paid = Aquí tienes lo de hoy: { coins }.
daily-claimed = Ya has cobrado lo de hoy: { coins }.
daily-next = El próximo día empieza { $when }, y da { coins }.
daily-quests = Misiones de hoy
quest-win-round = Gana { $goal } { $goal ->
        [one] ronda
       *[other] rondas
    } de aventura
quest-kill = Acaba con { $goal } { $goal ->
        [one] criatura salvaje
       *[other] criaturas salvajes
    }
quest-cast = Lanza { $goal } { $goal ->
        [one] hechizo
       *[other] hechizos
    }
quest-tame = Doma { $goal } { $goal ->
        [one] criatura
       *[other] criaturas
    }
quest-beat-boss = Derrota a { $goal } { $goal ->
        [one] jefe
       *[other] jefes
    }
quest-use-item = Usa { $goal } { $goal ->
        [one] objeto
       *[other] objetos
    }
quest-duel = Inicia { $goal } { $goal ->
        [one] duelo
       *[other] duelos
    } en la arena
quest-win-duel = Gana { $goal } { $goal ->
        [one] duelo
       *[other] duelos
    } en la arena
quest-win-battle = Gana { $goal } { $goal ->
        [one] combate
       *[other] combates
    } de entrenadores
quest-complete = Misión cumplida: { $task }

## The shop

shop-title = Tienda
shop-menu = Comprar una unidad…
shop-owned = (tienes { $owned })
shop-bought = Has comprado { $ware } ×{ $quantity } por { coins }.
shop-gear-hint = El equipo se pone desde la ficha de una criatura.
shop-weapon = +{ $bonus } de ataque para una criatura
shop-armour = +{ $bonus } de defensa para una criatura
refused-shop-unknown = { $typed } no identifica un artículo de la tienda. Elige entre estos: { $names }.
refused-shop-what = La cantidad necesita un artículo. Indica también cuál, o abre la tienda.
refused-shop-stale = Has comprado algo desde que se mostró ese mensaje, así que no se ha cobrado nada más. Abre la tienda de nuevo.
refused-shop-quantity = No puedes comprar { $asked }. Elige una cantidad de 1 a { $most }.
refused-shop-room = { $ware }: en tu mochila caben { $most }, y tienes { $owned }. Compra menos, o gasta antes alguna unidad.
refused-shop-dear = Eso cuesta { coins }, y tienes { $has }. Consigue más con rondas ganadas, misiones y { CMD("daily") }.

## The bestiary

bestiary-button = Bestiario
bestiary-title = Bestiario · { $element }
bestiary-totals = Vistas: { $seen } · domadas: { $tamed } · de { $all }
bestiary-menu = Ver una especie…
bestiary-back = Volver al bestiario
bestiary-unknown = sin descubrir
bestiary-catalogued = en el catálogo
bestiary-seen = especie vista
bestiary-tamed = especie domada
bestiary-golden = especie domada, también de oro
bestiary-status = { $element } · { $habitat } · { $status }
bestiary-where-wild = { $habitat }, desde el nivel { $level }
bestiary-where-prize = Un premio de la liga
bestiary-take = Cualquiera puede adoptar una con { CMD("creature add") }. Si la domas, también puede aprender su movimiento distintivo.
bestiary-tame = Hiere a una en una aventura, y luego usa { CMD("tame") }.
bestiary-win = Vence a quien la entrena en { CMD("league") }.
bestiary-drops = Suelta: { $items }
bestiary-build = { $hp } PV · ataque { $attack } · defensa { $defence }
bestiary-ability = Habilidad: { $ability }
bestiary-moves = Movimientos: { $moves }
bestiary-signature = Distintivo: { $signature }
bestiary-scene = { $species } en su hábitat: { $habitat }
refused-bestiary-unknown = Ninguna especie se llama { $typed }. El bestiario muestra las que conoces.
refused-bestiary-claimed = Ya has cobrado todos los premios de tu bestiario. Doma más especies para el siguiente.
bestiary-where-tier = { $habitat }, desde el nivel { $level } y el grado { $tier }
bestiary-where-den = { $habitat }: guarida, desde el grado { $tier }
bestiary-where-guardian = { $habitat }: guardián, desde el grado { $tier }
bestiary-where-evolved = De { $from }, con vínculo { $rank }
bestiary-den = Toma el camino a su guarida, y usa { CMD("tame") }. Una pista de { CMD("errands") } lleva a ella en cualquier grado.
bestiary-clear = Véncela en ese grado o en uno más alto, y se unirá a ti.
bestiary-evolve = Sube el vínculo de esa criatura, y hazla evolucionar en { CMD("companions") }.
bestiary-best-tier = Has superado con ella el grado { $tier }
bestiary-elements = Ver un elemento…
bestiary-element-total = Domadas: { $tamed } de { $all }
bestiary-goal = { $count } domadas: { $reward }
bestiary-goal-element = Todas las de { $element }: { $reward }
bestiary-complete = Has domado todas las especies.
bestiary-claim = Cobrar premios
bestiary-claimed = Los premios de tu bestiario
bestiary-no-room = Una criatura de oro espera a que haya sitio. Cóbrala después de usar { CMD("creature delete") }.
bestiary-of = El bestiario de { $player }
bestiary-owned = la tienes, pero aún no la has domado
bestiary-yours = tuya
bestiary-untamed = Tienes { $count } más. Cada una cuenta cuando domes su especie.
bestiary-kin = Movimientos, formas…
bestiary-facts = Movimientos y botín

## News

news-welcome-back = ¡Qué bien verte de nuevo!
news-daily = { CMD("daily") } tiene { coins } para ti, como día { $days } de tu racha.
news-guardian-owed = El guardián { $species } es tuyo, y se unirá a ti en cuanto hagas sitio con { CMD("creature delete") }.
news-version-title = Novedades desde tu última partida
news-version =
    🏠 Todo está a pocos toques, y puedes elegir tu inseparable: { CMD("home") }
    🤝 Tus criaturas luchan a tu lado, ganan vínculo y evolucionan: { CMD("companions") }
    🌲 Las aventuras tienen caminos, dones, guardianes y grados: { CMD("start") }
    🧺 Las demás criaturas hacen recados mientras no estás: { CMD("errands") }
    📖 Hay especies nuevas, y premios por domarlas: { CMD("bestiary") }

## Commands

command-daily = Cobra las monedas de hoy y mira las tres misiones del día
command-shop = Compra objetos, trampas y equipamiento con tus monedas
command-shop-item = Qué comprar; omítelo para echar un vistazo
command-shop-quantity = Cuántas unidades; por defecto, una
command-bestiary = Mira las especies que has visto y domado
command-bestiary-species = La especie que quieres ver
