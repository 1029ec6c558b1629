## A creature's card

creature-stats = PV { $hp } · ATQ { $attack } · DEF { $defence }
creature-record = Puntuación { $rating } · { $wins }V { $losses }D { $draws }E
creature-race-unknown = Ejemplar único
creature-picture = { $creature } en su hábitat: { $habitat }
creature-owner = Pertenece a { $owner }
creature-is-ready = A punto para luchar
creature-is-resting = Descansa
creature-in-team = En el equipo { $team }
creature-joined = ¡{ $creature } se ha unido a ti!
creature-saved = Cambios guardados.
creature-relearnt = Cambios guardados. Ahora conoce los primeros movimientos de su nuevo elemento.
creature-untouched = No ha cambiado nada. Indica en { CMD("creature edit") } qué cambiar, como el nombre o el ataque.

creature-duel-button = Duelo
creature-moves-button = Movimientos
creature-equip-button = Equipar
creature-rest-button = Descansar
creature-ready-button = Preparar
creature-delete-button = Eliminar
creature-list-button = Mis criaturas
creature-done-button = Listo
creature-join-entry = Añadir a { $team }

creature-delete-question = ¿Eliminar a { $creature } y su historial? No se puede deshacer.
creature-delete-leaves = Dejará el equipo { $team }.
creature-delete-gear = Su equipamiento volverá a tu mochila.
creature-deleted = { $creature } ha vuelto a la naturaleza.
creature-deleted-bond = { $heir } ha ganado { $points } de vínculo.
creature-delete-bond = { $heir } ganará { $points } de vínculo.
creature-delete-errand = Está de recado, y no traerá nada.
creature-delete-haul = Antes se recoge lo que ha traído de su recado.
creature-is-companion = Compañero
creature-is-partner = Tu inseparable
creature-too-many-pictures = { $most } de tus criaturas tienen una imagen subida, que es el máximo. Cambia la de alguna por un emoji, con { CMD("creature edit") }.

## Moves

creature-move = +{ $base } · { $precision }%
creature-effect-quick = rápido
creature-effect-drain = drena
creature-effect-recoil = retroceso
creature-effect-weaken = debilita
creature-effect-ailment = dolencia
creature-signature = distintivo
creature-moves-known = Conoce
creature-moves-new = Va a aprender
creature-moves-forget = ¿Qué movimiento debe olvidar?
creature-moves-key = Los movimientos son para los combates de entrenadores. Cada uno indica el daño que añade y cuánto acierta. Las criaturas corpulentas fallan más.
creature-learn-menu = Aprender un movimiento…
creature-learnt = Ha aprendido { $move }.

## Gear

creature-gear-worn = Lleva
creature-gear-spare = En tu mochila
creature-no-spare-gear = No tienes equipamiento libre en la mochila. Los jefes lo sueltan, y se vende en { CMD("shop") }.
creature-wear-button = Equipar { $gear }
creature-take-off-button = Quitar { $gear }
creature-weapon-none = Ninguna
creature-weapon-dagger = Daga (+1 de ataque)
creature-weapon-sword = Espada (+2 de ataque)
creature-armour-none = Ninguna
creature-armour-buckler = Broquel (+1 de defensa)
creature-armour-breastplate = Coraza (+2 de defensa)

## Lists

creature-list = Tus criaturas ({ $count } de { $most })
creature-list-empty = No tienes ninguna. Toma una del catálogo, o diseña la tuya.
creature-list-menu = Diseñar, compartir, ordenar…
creature-open-menu = Ver una criatura…
creature-sort-entry = Ordenar por { $sort }
creature-sort-name = nombre
creature-sort-newest = más recientes
creature-sort-bond = vínculo
creature-sort-element = elemento
creature-sort-hp = PV
creature-sort-attack = ataque
creature-sort-defence = defensa
creature-sort-rating = puntuación
creature-sort-wins = victorias
creature-catalogue = Catálogo
creature-catalogue-intro = Estas son gratis. Las demás especies se doman o se ganan.
creature-take-menu = Adoptar una criatura…
creature-found = { $count } { $count ->
        [one] criatura encontrada
       *[other] criaturas encontradas
    }
creature-found-many = Las { $count } más recientes, entre muchas
creature-found-none = Ninguna criatura de este servidor coincide. Busca con menos filtros.

## Refusals

creature-not-owned = No tienes ninguna criatura llamada { $typed }. { CMD("creature list") } muestra las tuyas.
creature-gone = Esa criatura ya no existe, o no es tuya.
creature-too-many = Tienes { $most } criaturas, que es el máximo. Haz sitio con { CMD("creature delete") }.
creature-name-taken = Ya tienes una criatura llamada { $name }. Elige otro nombre.
creature-no-species = No hay ninguna especie llamada { $typed }. Elige una del catálogo.
creature-not-free = La especie { $species } no está en el catálogo. Solo se puede domar o ganar.
creature-race-fixed = Su raza es su especie, { $species }, y no se puede cambiar. Solo eliges la raza de las criaturas hechas con { CMD("creature create") }.
creature-out-of-range = { $stat ->
        [hp] Los PV van
        [attack] El ataque va
       *[defence] La defensa va
    } de { $least } a { $most }, y { $given } queda fuera.
creature-over-budget = Ataque { $attack } + defensa { $defence } suman { $sum }. El máximo es { $most }.
creature-over-ability = Ataque { $attack } + defensa { $defence } suman { $sum }. Con una habilidad, el máximo es { $most }.
creature-move-count = Una criatura conoce { $count } movimientos, no { $given }.
creature-move-repeated = Ya conoce { $move }. Elige otro movimiento.
creature-move-foreign = El elemento de { $move } es { $its }, y el de esta criatura es { $element }. Elige un movimiento de su elemento.
creature-moves-changed = Sus movimientos han cambiado desde entonces. { CMD("creature moves") } muestra los actuales.
creature-not-in-bag = { $gear }: no hay en tu mochila. Los jefes sueltan equipamiento, y se vende en { CMD("shop") }.
creature-not-emoji = { $typed } no es un único emoji estándar. Indica uno como 🐉, o sube una imagen.
creature-uploads-off = Este servidor ha desactivado las imágenes subidas. Ponle un emoji.
creature-image-pixels = Esa imagen mide { $width } × { $height }, y el máximo para un archivo así es de { $most } millones de píxeles. Envía una más pequeña, o una captura de pantalla.
creature-image-memory = Abrir esa imagen requiere más de { $most } MiB de memoria. Envía una más pequeña, o una captura de pantalla.
creature-image-heif = Esa imagen es HEIC o AVIF, y el juego no puede abrirla. Guárdala como JPEG o PNG, o envía una captura de pantalla.
creature-image-rare-jpeg = Esa imagen es un tipo de JPEG poco común, y el juego no puede abrirla. Guárdala de nuevo como JPEG o PNG, o envía una captura de pantalla.
creature-image-format = Ese archivo no es una imagen PNG, JPEG, WebP ni GIF. Envía una en alguno de esos formatos.
creature-image-damaged = Esa imagen está dañada o incompleta. Guárdala de nuevo, o envía otra.
creature-not-code = { $typed } no es un código. El código de una criatura está en su ficha, y se parece a #K7QX.
creature-empty-range = { $stat ->
        [attack] Ningún ataque puede ser
       *[defence] Ninguna defensa puede ser
    } como mínimo { $least } y como máximo { $most }. Intercambia los dos números.
creature-search-forgotten = Esa búsqueda es demasiado antigua para continuarla. Usa { CMD("creature search") } otra vez.

## Commands

command-creature = Colecciona, diseña y equipa criaturas
command-creature-add = Adopta una criatura del catálogo
command-creature-add-species = Su especie
command-creature-add-name = Un nombre propio, de hasta 24 caracteres
command-creature-create = Diseña tu propia criatura
command-creature-create-name = Su nombre, de hasta 24 caracteres
command-creature-create-race = Qué es, con tus propias palabras
command-creature-create-element = Su elemento, que decide sus movimientos
command-creature-create-habitat = Dónde es más fuerte en la arena
command-creature-create-hp = De 300 a 500. Una criatura corpulenta falla más
command-creature-create-attack = De 0 a 10. Con la defensa, 11 como máximo, o 9 si tiene habilidad
command-creature-create-defence = De 1 a 10. Con el ataque, 11 como máximo, o 9 si tiene habilidad
command-creature-create-ability = Un talento, que cuesta 2 puntos de ataque y defensa
command-creature-create-emoji = El emoji que la representa
command-creature-create-image = Su imagen: PNG, JPEG, WebP o GIF
command-creature-edit = Modifica una de tus criaturas
command-creature-edit-creature = Su nombre o código
command-creature-edit-name = Un nombre nuevo, de hasta 24 caracteres
command-creature-edit-race = Qué es, si la diseñaste tú
command-creature-edit-element = Un elemento nuevo, que reinicia sus movimientos
command-creature-edit-habitat = { command-creature-create-habitat }
command-creature-edit-hp = { command-creature-create-hp }
command-creature-edit-attack = { command-creature-create-attack }
command-creature-edit-defence = { command-creature-create-defence }
command-creature-edit-ability = { command-creature-create-ability }
command-creature-edit-emoji = Un emoji nuevo, que además quita la imagen subida
command-creature-edit-image = { command-creature-create-image }
command-creature-edit-ready = Si puede salir a luchar, o ser elegida como rival
command-creature-moves = Elige los cuatro movimientos de una criatura
command-creature-moves-creature = { command-creature-edit-creature }
command-creature-equip = Dale a una criatura un arma o una armadura de tu mochila
command-creature-equip-creature = { command-creature-edit-creature }
command-creature-equip-weapon = El arma que empuñará
command-creature-equip-armour = La armadura que llevará
command-creature-delete = Elimina una de tus criaturas, tras confirmarlo
command-creature-delete-creature = { command-creature-edit-creature }
command-creature-show = Muestra la ficha de una criatura
command-creature-show-creature = El nombre de una de las tuyas, o el código de cualquiera
command-creature-list = Muestra tus criaturas
command-creature-list-sort = Cómo ordenarlas
command-creature-search = Busca entre las criaturas de este servidor
command-creature-search-name = Parte de su nombre
command-creature-search-code = Su código
command-creature-search-race = Parte de su raza o especie
command-creature-search-element = Su elemento
command-creature-search-habitat = Su hábitat
command-creature-search-ability = Su habilidad
command-creature-search-min-attack = El ataque mínimo, sin equipamiento
command-creature-search-max-attack = El ataque máximo, sin equipamiento
command-creature-search-min-defence = La defensa mínima, sin equipamiento
command-creature-search-max-defence = La defensa máxima, sin equipamiento
command-creature-search-owner = El jugador al que pertenece
creature-more-menu = Más: nombre, movimientos…
creature-design-button = Diseñar
creature-partner-button = Hacerla mi inseparable
creature-collection = Las criaturas de { $player }
creature-collection-size = Criaturas: { $count } · De oro: { $golden }
creature-search = Buscar criaturas
creature-search-anew = Nueva búsqueda
creature-narrow-menu = Afinar la búsqueda…
creature-min-attack = Ataque { $least } o más
creature-min-defence = Defensa { $least } o más
design-hint = Cada elección se guarda al momento. Más PV restan precisión.
design-nature-menu = Elemento o hábitat…
design-points-menu = Ataque, defensa o habilidad…
design-hp-menu = PV…
design-face-menu = Imagen…
design-element = Elemento: aprende sus movimientos
design-habitat = Hábitat: +1 de ataque y de defensa en los duelos allí
design-points = Ataque { $attack }, defensa { $defence }
design-hp = { $hp } PV
design-face = Imagen { $number }
design-none = Dos puntos más de ataque y defensa
design-extreme-speed = Golpea primero, y tiene dos puntos menos
design-kaitos-attack = De +1 a +3 de ataque al azar, y dos puntos menos
