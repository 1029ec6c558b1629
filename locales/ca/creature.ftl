## A creature's card

creature-stats = PV { $hp } · ATC { $attack } · DEF { $defence }
creature-record = Puntuació { $rating } · { $wins }V { $losses }D { $draws }E
creature-race-unknown = Exemplar únic
creature-picture = { $creature } al seu hàbitat: { $habitat }
creature-owner = Pertany a { $owner }
creature-is-ready = A punt per lluitar
creature-is-resting = Descansa
creature-in-team = A l'equip { $team }
creature-joined = { $creature } s'ha unit a tu!
creature-saved = Canvis desats.
creature-relearnt = Canvis desats. Ara sap els primers moviments del seu nou element.
creature-untouched = No ha canviat res. Indica a { CMD("creature edit") } què vols canviar, com ara el nom o l'atac.

creature-duel-button = Duel
creature-moves-button = Moviments
creature-equip-button = Equipa
creature-rest-button = Descansa
creature-ready-button = Prepara
creature-delete-button = Elimina
creature-list-button = Les meves criatures
creature-done-button = Fet
creature-join-entry = Afegeix a { $team }

creature-delete-question = Vols eliminar { $creature } i el seu historial? No es pot desfer.
creature-delete-leaves = Deixarà l'equip { $team }.
creature-delete-gear = El seu equipament tornarà a la teva motxilla.
creature-deleted = { $creature } ha tornat a la natura.
creature-deleted-bond = { $heir } ha guanyat { $points } de vincle.
creature-delete-bond = { $heir } guanyarà { $points } de vincle.
creature-delete-errand = Fa un encàrrec, i no en portarà res.
creature-delete-haul = Abans es recull el que ha portat del seu encàrrec.
creature-is-companion = Company
creature-is-partner = El teu inseparable
creature-too-many-pictures = { $most } de les teves criatures tenen una imatge pujada, que és el màxim. Canvia la d'alguna per un emoji, amb { CMD("creature edit") }.

## Moves

creature-move = +{ $base } · { $precision }%
creature-effect-quick = ràpid
creature-effect-drain = drena
creature-effect-recoil = retrocés
creature-effect-weaken = afebleix
creature-effect-ailment = malaltia
creature-signature = distintiu
creature-moves-known = Sap
creature-moves-new = Aprendrà
creature-moves-forget = Quin moviment ha d'oblidar?
creature-moves-key = Els moviments són per als combats d'entrenadors. Cadascun indica el dany que afegeix i quant encerta. Les criatures corpulentes fallen més.
creature-learn-menu = Aprèn un moviment…
creature-learnt = Ha après { $move }.

## Gear

creature-gear-worn = Porta
creature-gear-spare = A la motxilla
creature-no-spare-gear = No tens equipament lliure a la motxilla. Els caps en deixen anar, i { CMD("shop") } en ven.
creature-wear-button = Equipa { $gear }
creature-take-off-button = Treu { $gear }
creature-weapon-none = Cap
creature-weapon-dagger = Daga (+1 d'atac)
creature-weapon-sword = Espasa (+2 d'atac)
creature-armour-none = Cap
creature-armour-buckler = Broquer (+1 de defensa)
creature-armour-breastplate = Cuirassa (+2 de defensa)

## Lists

creature-list = Les teves criatures ({ $count }/{ $most })
creature-list-empty = No en tens cap. Agafa'n una del catàleg, o dissenya la teva.
creature-list-menu = Dissenya, comparteix, ordena…
creature-open-menu = Mira una criatura…
creature-sort-entry = Ordena per { $sort }
creature-sort-name = nom
creature-sort-newest = més recents
creature-sort-bond = vincle
creature-sort-element = element
creature-sort-hp = PV
creature-sort-attack = atac
creature-sort-defence = defensa
creature-sort-rating = puntuació
creature-sort-wins = victòries
creature-catalogue = Catàleg
creature-catalogue-intro = Aquestes són de franc. Les altres espècies es domen o es guanyen.
creature-take-menu = Adopta una criatura…
creature-found = { $count } { $count ->
        [one] criatura trobada
       *[other] criatures trobades
    }
creature-found-many = Les { $count } més recents, entre moltes
creature-found-none = Cap criatura d'aquest servidor no hi coincideix. Cerca amb menys filtres.

## Refusals

creature-not-owned = No tens cap criatura que es digui { $typed }. { CMD("creature list") } mostra les teves.
creature-gone = Aquesta criatura ja no existeix, o no és teva.
creature-too-many = Tens { $most } criatures, que és el màxim. Fes lloc amb { CMD("creature delete") }.
creature-name-taken = Ja tens una criatura que es diu { $name }. Tria un altre nom.
creature-no-species = No hi ha cap espècie que es digui { $typed }. Tria'n una del catàleg.
creature-not-free = L'espècie { $species } no és al catàleg. Només es pot domar o guanyar.
creature-race-fixed = La seva raça és la seva espècie, { $species }, i no es pot canviar. Només tries la raça de les criatures fetes amb { CMD("creature create") }.
creature-out-of-range = { $stat ->
        [hp] Els PV han d'estar
        [attack] L'atac ha d'estar
       *[defence] La defensa ha d'estar
    } entre { $least } i { $most }, i { $given } en queda fora.
creature-over-budget = Atac { $attack } + defensa { $defence } fan { $sum }. El màxim és { $most }.
creature-over-ability = Atac { $attack } + defensa { $defence } fan { $sum }. Amb una habilitat, el màxim és { $most }.
creature-move-count = Una criatura sap { $count } moviments, no { $given }.
creature-move-repeated = Ja sap { $move }. Tria un altre moviment.
creature-move-foreign = { $move } és d'element { $its }, i aquesta criatura és d'element { $element }. Tria un moviment del seu element.
creature-moves-changed = Els seus moviments han canviat des d'aleshores. { CMD("creature moves") } mostra els actuals.
creature-not-in-bag = No tens cap { $gear } a la motxilla. Els caps deixen anar equipament, i { CMD("shop") } en ven.
creature-not-emoji = { $typed } no és un únic emoji estàndard. Indica'n un com 🐉, o puja una imatge.
creature-uploads-off = Aquest servidor ha desactivat les imatges pujades. Posa-li un emoji.
creature-image-pixels = Aquesta imatge fa { $width } × { $height }, i el màxim per a un fitxer així són { $most } milions de píxels. Envia'n una de més petita, o una captura de pantalla.
creature-image-memory = Obrir aquesta imatge demana més de { $most } MiB de memòria. Envia'n una de més petita, o una captura de pantalla.
creature-image-heif = Aquesta imatge és HEIC o AVIF, i el joc no la pot obrir. Desa-la com a JPEG o PNG, o envia'n una captura de pantalla.
creature-image-rare-jpeg = Aquesta imatge és un tipus de JPEG poc habitual, i el joc no la pot obrir. Torna-la a desar com a JPEG o PNG, o envia'n una captura de pantalla.
creature-image-format = Aquest fitxer no és una imatge PNG, JPEG, WebP ni GIF. Envia'n una en algun d'aquests formats.
creature-image-damaged = Aquesta imatge està malmesa o incompleta. Torna-la a desar, o envia'n una altra.
creature-not-code = { $typed } no és un codi. El codi d'una criatura surt a la seva fitxa, i s'assembla a #K7QX.
creature-empty-range = { $stat ->
        [attack] Cap atac no pot ser
       *[defence] Cap defensa no pot ser
    } com a mínim { $least } i com a màxim { $most }. Intercanvia els dos nombres.
creature-search-forgotten = Aquesta cerca és massa antiga per continuar-la. Torna a usar { CMD("creature search") }.

## Commands

command-creature = Col·lecciona, dissenya i equipa criatures
command-creature-add = Adopta una criatura del catàleg
command-creature-add-species = La seva espècie
command-creature-add-name = Un nom propi, de fins a 24 caràcters
command-creature-create = Dissenya la teva pròpia criatura
command-creature-create-name = El seu nom, de fins a 24 caràcters
command-creature-create-race = Què és, amb les teves paraules
command-creature-create-element = El seu element, que en decideix els moviments
command-creature-create-habitat = On és més forta a l'arena
command-creature-create-hp = De 300 a 500. Una criatura corpulenta falla més
command-creature-create-attack = De 0 a 10. Amb la defensa, 11 com a màxim, o 9 si té habilitat
command-creature-create-defence = D'1 a 10. Amb l'atac, 11 com a màxim, o 9 si té habilitat
command-creature-create-ability = Un talent, que costa 2 punts d'atac i defensa
command-creature-create-emoji = L'emoji que la representa
command-creature-create-image = La seva imatge: PNG, JPEG, WebP o GIF
command-creature-edit = Modifica una de les teves criatures
command-creature-edit-creature = El seu nom o codi
command-creature-edit-name = Un nom nou, de fins a 24 caràcters
command-creature-edit-race = Què és, si l'has dissenyada tu
command-creature-edit-element = Un element nou, que en reinicia els moviments
command-creature-edit-habitat = { command-creature-create-habitat }
command-creature-edit-hp = { command-creature-create-hp }
command-creature-edit-attack = { command-creature-create-attack }
command-creature-edit-defence = { command-creature-create-defence }
command-creature-edit-ability = { command-creature-create-ability }
command-creature-edit-emoji = Un emoji nou, que també treu la imatge pujada
command-creature-edit-image = { command-creature-create-image }
command-creature-edit-ready = Si pot sortir a lluitar, o ser triada com a rival
command-creature-moves = Tria els quatre moviments d'una criatura
command-creature-moves-creature = { command-creature-edit-creature }
command-creature-equip = Dona a una criatura una arma o una armadura de la motxilla
command-creature-equip-creature = { command-creature-edit-creature }
command-creature-equip-weapon = L'arma que empunyarà
command-creature-equip-armour = L'armadura que portarà
command-creature-delete = Elimina una de les teves criatures, després de confirmar-ho
command-creature-delete-creature = { command-creature-edit-creature }
command-creature-show = Mostra la fitxa d'una criatura
command-creature-show-creature = El nom d'una de les teves, o el codi de qualsevol
command-creature-list = Mostra les teves criatures
command-creature-list-sort = Com s'han d'ordenar
command-creature-search = Cerca entre les criatures d'aquest servidor
command-creature-search-name = Part del seu nom
command-creature-search-code = El seu codi
command-creature-search-race = Part de la seva raça o espècie
command-creature-search-element = El seu element
command-creature-search-habitat = El seu hàbitat
command-creature-search-ability = La seva habilitat
command-creature-search-min-attack = L'atac mínim, sense equipament
command-creature-search-max-attack = L'atac màxim, sense equipament
command-creature-search-min-defence = La defensa mínima, sense equipament
command-creature-search-max-defence = La defensa màxima, sense equipament
command-creature-search-owner = El jugador a qui pertany
creature-more-menu = Més: nom, moviments…
creature-design-button = Dissenya
creature-partner-button = Fes-la el meu inseparable
creature-collection = Les criatures de { $player }
creature-collection-size = Criatures: { $count } · D'or: { $golden }
creature-search = Cerca criatures
creature-search-anew = Cerca nova
creature-narrow-menu = Afina la cerca…
creature-min-attack = Atac { $least } o més
creature-min-defence = Defensa { $least } o més
design-hint = Cada tria es desa a l'instant. Més PV resten precisió.
design-nature-menu = Element o hàbitat…
design-points-menu = Atac, defensa o habilitat…
design-hp-menu = PV…
design-face-menu = Imatge…
design-element = Element: n'aprèn els moviments
design-habitat = Hàbitat: +1 d'atac i de defensa als duels d'allà
design-points = Atac { $attack }, defensa { $defence }
design-hp = { $hp } PV
design-face = Imatge { $number }
design-none = Dos punts més d'atac i defensa
design-extreme-speed = Colpeja primer, i té dos punts menys
design-kaitos-attack = De +1 a +3 d'atac a l'atzar, i dos punts menys
