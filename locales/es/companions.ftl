# Companions, bond, evolution and errands.

## Companions

companions-title = Compañeros
companions-by-default = Van contigo de aventura: los de más vínculo, de elementos distintos.
companions-chosen = Van contigo de aventura.
companions-changed = Guardado. Una aventura en curso conserva los compañeros que ya tiene.
companions-none = No tienes ninguna criatura en casa. Consigue una con { CMD("creature add") }.
companions-next-place = El nivel { $level } abre otro puesto.
companions-change = Cambiar { $place }
companions-reset = Automático
companions-place = Compañero { $place }
companions-advice = Un golpe de un elemento superior anula la intención de una criatura, así que conviene llevar elementos distintos.
companions-menu = Elige una criatura…
bond-rank = Vínculo { $rank }
refused-place-closed = Ese puesto se abre en el nivel { $level }. Hasta entonces, elige para los anteriores.
refused-named-twice = { $creature } solo puede ocupar un puesto. Indica una criatura distinta para cada uno.

## Evolution

evolution-at = Evoluciona con vínculo { $rank }
evolution-ready = Ya puede evolucionar
evolutions-due = { $count ->
        [one] { $names } ya puede evolucionar: mira { CMD("companions") }.
       *[other] { $names } ya pueden evolucionar: mira { CMD("companions") }.
    }
evolve-button = Evolucionar
evolve-menu = Evolucionar una criatura…
evolve-question = ¿Dejar que { $creature } evolucione?
evolve-terms = Toma para siempre los valores, movimientos y talento de la nueva forma, y conserva lo demás.
evolve-later = Ahora no
evolved = ¡{ $creature } ha evolucionado a { $form }!
evolved-keeps-picture = Su ficha conserva la imagen que le pusiste.
evolved-card = Su ficha
refused-no-form = { $creature } no puede tomar esa forma, así que nada ha cambiado. Puede que ya haya evolucionado.
refused-low-bond = { $creature } evoluciona con vínculo { $needs }, y tiene { $has }. Gana rondas en su compañía, o dale recados.

## Errands

errands-button = Recados
errands-title = Recados · { $away } de { $most }
errands-intro = Envía a un hábitat una criatura que no sea tu compañera. Vuelve con vínculo y monedas, y a veces con la pista de una guarida rara. Lo que traiga te espera.
errands-no-spare = No te sobra ninguna criatura. Consigue una con { CMD("creature add") }.
errands-next-place = En el nivel { $level } podrás enviar una más.
errands-send-menu = Enviar una criatura…
errands-recall-menu = Hacer volver a una…
errands-leads = { $count ->
        [one] Tienes una pista. Tu próxima aventura ofrece una guarida rara en la ronda 2: { $habitat }.
       *[other] Tienes { $count } pistas. Tu próxima aventura ofrece una guarida rara en la ronda 2: { $habitat }.
    }
errands-back = { $count ->
        [one] { $names } ha vuelto de un recado, y te trae algo.
       *[other] { $names } han vuelto de sus recados, y te traen algo.
    }
errand-plan = Un recado para { $creature }
errand-at-home = Su propio hábitat, donde encuentra más.
errand-hours = { $hours } { $hours ->
        [one] hora
       *[other] horas
    }
errand-pay = { $bond } de vínculo y { coins }
errand-lead-hint = Cuanto más tiempo pase allí, más fácil es que dé con la guarida de este hábitat.
errand-habitat-menu = Otro hábitat…
errand-sent = { $creature } se ha puesto en camino.
errand-due = vuelve { $when }
errand-until = Está de recado, y vuelve { $when }
errand-waiting = Ha vuelto de un recado: recoge lo que trae con { CMD("errands") }
errand-brought = { $creature } ha traído { $pay }.
errand-found-den = Ha encontrado la pista de una guarida rara: { $habitat }
errand-recall-question = ¿Hacer volver ya a { $creature }? No traerá nada.
errand-recall-button = Hacer volver
errand-recalled = { $creature } ya está en casa.
refused-on-errand = { $creature } está de recado, y vuelve { $when }. Espera, o haz que vuelva.
refused-uncollected = { $creature } ha vuelto de un recado. Recoge antes lo que trae, con { CMD("errands") }.
refused-errand-companion = { $creature } está entre tus compañeros. Envía a otra criatura, o dale su puesto a otra.
refused-errand-many = A tu nivel, el máximo de recados a la vez es { $most }. Espera a que vuelva una criatura, o hazla volver.
refused-errand-habitat = { $habitat } se abre en el nivel { $level }. Elige otro hábitat.
refused-errand-length = Elige uno de estos números de horas: { $lengths }.
refused-errand-who = Un recado necesita una criatura. Indica también una, o elígela en el menú.
refused-errand-over = Ese recado de { $creature } ya ha terminado, así que nada ha cambiado.

## Commands

command-companions = Mira o elige las criaturas que van contigo de aventura, y hazlas evolucionar
command-companions-first = Tu primer compañero
command-companions-second = Tu segundo compañero
command-companions-third = Tu tercer compañero, cuando tu nivel abra su puesto
command-errands = Envía criaturas de recado unas horas, y recoge lo que traen
command-errands-creature = La criatura que envías; omítela para ver quién está fuera
command-errands-habitat = Adónde va; a su propio hábitat si se omite
command-errands-hours = Cuántas horas; omítelas para ver qué trae cada duración
